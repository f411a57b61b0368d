"""Raised text, which must not run into the number before it: 15 with a footnote 2 is not 152."""

import re

_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_MARK = re.compile(r"[\[(]?(?:\d{1,3}|[a-z]|[*†‡§]+)[\])]?(?:, ?\w{1,3})*")
_LENGTH = re.compile(r"(?<![^\W\d])(?:[kcdm]?m|ft|yd|mi)$")
_BASE = re.compile(r"[\d.] ?[x×*·] ?10$")


def superscript(before: str, raised: str) -> str | None:
    """What raised text adds to the words `before` it: a power in raised digits, or itself. None for a footnote mark."""
    mark, before = raised.strip(), before[-20:]
    if (mark in ("2", "3") and _LENGTH.search(before)) or _BASE.search(before) or re.fullmatch(r"[-−]\d+", mark):
        return raised.translate(_RAISED)
    return None if _MARK.fullmatch(mark) else raised


def spelled_out(before: str, raised: str) -> str:
    """Raised text as it stands in a document, where a footnote mark is kept, apart and in brackets."""
    if raised.startswith("["):
        return f" {raised}" if before[-1:].isdigit() else raised
    kept = superscript(before, raised)
    return f" [{raised.strip().strip('()')}]" if kept is None else kept
