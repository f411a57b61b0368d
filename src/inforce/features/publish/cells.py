"""Markdown tables, whose cells are escaped so that stored text stays text, and the functions that read them back."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from inforce.sources.pattern_cells import code_span, split_patterns

# Ranges, and not Unicode's categories, which differ between releases of Python.
_UNSEEN = (
    "\x00-\x1f\x7f-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ufeff\ufff9-\ufffb"
    "\U000e0000-\U000e007f"
)
# Within a word, `_` is not markup. At the start of a word, `@` makes some agents read the file that the word names.
_SPECIAL = re.compile(
    rf"(?P<unseen>[{_UNSEEN}])|(?P<entity>[<>]|&(?=[#A-Za-z]))"
    r"|[\\`*\[\]|~]|(?<![A-Za-z0-9])[_@]|_(?![A-Za-z0-9])"
)
_MAY_BE_SPECIAL = re.compile(rf"[{_UNSEEN}<>&\\`*\[\]|~_@]")  # Far quicker to search for.
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000e00[0-7][0-9a-f]|[nrt])|\\(\W|_)|(&#?\w{1,8};)")
_CELL = re.compile(r"((?:[^\\|]++|\\.)*+)\|")


def escape_cell(text: str) -> str:
    """Escapes text for a Markdown cell, so that it can act as neither markup nor a reference to a file."""
    return _SPECIAL.sub(_escape_match, text) if _MAY_BE_SPECIAL.search(text) else text


def _escape_match(match: re.Match[str]) -> str:
    if match["unseen"]:
        return match[0].encode("unicode_escape").decode()
    return html.escape(match[0]) if match["entity"] else "\\" + match[0]


def unescape_cell(text: str) -> str:
    return _ESCAPE.sub(
        lambda match: match[0].encode().decode("unicode_escape") if match[1] else match[2] or html.unescape(match[3]),
        text,
    )


def escape_list(names: Iterable[str]) -> str:
    """Joins names into one cell, escaping the commas within them."""
    return ", ".join([escape_cell(name).replace(",", "&#44;") for name in names])


def unescape_list(text: str) -> list[str]:
    return [unescape_cell(name) for name in text.split(", ")]


def render_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Renders a Markdown table from cells that are escaped already, or "None." if there are no rows."""
    return table_of_lines(headers, [render_lines(rows)])


def render_lines(rows: Iterable[Sequence[str]]) -> str:
    return "\n".join([f"| {' | '.join(cells)} |" for cells in rows])


def table_of_lines(headers: Sequence[str], parts: Iterable[str]) -> str:
    """Puts the header over texts that `render_lines` gave."""
    if not (filled := list(filter(None, parts))):
        return "None.\n"
    return "\n".join([render_lines([headers, ["---"] * len(headers)]), *filled, ""])


def parse_table_lines(text: str) -> Iterator[tuple[str, ...]]:
    """Yields the cells of every header and row, still escaped, whatever an editor has padded them with."""
    for line in text.split("\n"):
        if (line := line.lstrip(" \t>")).startswith("|"):
            cells, offset = [], 1
            while match := _CELL.match(line, offset):
                cells.append(match[1].strip())
                offset = match.end()
            if "".join(cells).strip("-:") or "" in cells:
                yield tuple(cells) or (line,)


def escape_patterns(patterns: Iterable[str]) -> str:
    """Joins patterns into one cell. A backslash before a pipe is doubled, or it would undo the pipe's own escape."""
    visible = (re.sub(f"(?P<unseen>[{_UNSEEN}])", _escape_match, pattern) for pattern in patterns)
    return re.sub(r"(?<!\\)(\\*)\|", r"\1\1\\|", ", ".join(map(code_span, visible)))


def unescape_patterns(cell: str) -> list[str]:
    return split_patterns(re.sub(r"(?<!\\)(\\*)\1\\\|", r"\1|", cell))
