"""Converts superscripts so that they do not run into the number before them: 15 with a footnote 2 is not 152."""

import re

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_FOOTNOTE_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-z]|[*†‡§]+)[\])]?(?:, ?\w{1,3})*")
_LENGTH_UNIT = re.compile(r"(?<![^\W\d])(?:[kcdm]?m|ft|yd|mi)$")
_TIMES_TEN = re.compile(r"[\d.] ?[x×*·] ?10$")


def convert_superscript(before: str, raised: str) -> str | None:
    """Converts `raised` text that follows the text `before`.

    An exponent becomes Unicode superscript digits, a footnote mark gives None, and other text is returned unchanged.
    """
    mark, before = raised.strip(), before[-20:]
    if (
        (mark in ("2", "3") and _LENGTH_UNIT.search(before))
        or _TIMES_TEN.search(before)
        or re.fullmatch(r"[-−]\d+", mark)
    ):
        return raised.translate(_RAISED)
    return None if _FOOTNOTE_MARK.fullmatch(mark) else raised


def render_superscript(before: str, raised: str) -> str:
    """Renders raised text for a document, where a footnote mark is kept, set apart and in brackets."""
    if raised.startswith("["):
        return f" {raised}" if before[-1:].isdigit() else raised
    converted = convert_superscript(before, raised)
    return f" [{raised.strip().strip('()')}]" if converted is None else converted
