"""Markdown tables in which stored text stays text, and reading their cells back."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

NO_KEY = "*no key*"  # A key's own asterisks are escaped.
# Ranges, and not Unicode's categories, which differ between releases of Python.
_UNSEEN = (
    "\x00-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb"
    "\U000e0000-\U000e007f"
)
# Within a word `_` is no mark. At the start of one, `@` makes some agents read the file that it names.
_SPECIAL = re.compile(
    rf"(?P<unseen>[{_UNSEEN}])|(?P<entity>[<>]|&(?=[#A-Za-z]))"
    r"|[\\`*\[\]|~]|(?<![A-Za-z0-9])[_@]|_(?![A-Za-z0-9])"
)
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000e00[0-7][0-9a-f]|[nrt])|\\(\W|_)|(&#?\w{1,8};)")
_CELL = re.compile(r"((?:[^\\|]++|\\.)*+)\|")


def cell(text: str) -> str:
    return _SPECIAL.sub(_escaped, text)


def _escaped(found: re.Match[str]) -> str:
    if found["unseen"]:
        return found[0].encode("unicode_escape").decode()
    return html.escape(found[0]) if found["entity"] else "\\" + found[0]


def uncell(text: str) -> str:
    return _ESCAPE.sub(
        lambda found: found[0].encode().decode("unicode_escape") if found[1] else found[2] or html.unescape(found[3]),
        text,
    )


def listed(names: Iterable[str]) -> str:
    return ", ".join(cell(name).replace(",", "&#44;") for name in names)


def unlisted(text: str) -> list[str]:
    return [uncell(name) for name in text.split(", ")]


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The cells are escaped already."""
    lines = [f"| {' | '.join(cells)} |\n" for cells in (headers, ["---"] * len(headers), *rows)]
    return "".join(lines) if len(lines) > 2 else "None.\n"


def table_lines(text: str) -> Iterator[tuple[str, ...]]:
    """The cells of every header and row, still escaped, whatever an editor has padded them with."""
    for line in text.split("\n"):
        if (line := line.lstrip(" \t>")).startswith("|"):
            cells, at = [], 1
            while found := _CELL.match(line, at):
                cells.append(found[1].strip())
                at = found.end()
            if "".join(cells).strip("-:") or "" in cells:
                yield tuple(cells) or (line,)
