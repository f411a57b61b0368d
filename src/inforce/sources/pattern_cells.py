"""Reads a constraint's patterns and examples from a cell of a table, or from a line of Markdown."""

import re
from itertools import count

from inforce.calls.notation import TOOLS

PATTERN_COLUMNS = ("matches", "must_match", "must_not_match")
CODE_SPAN = re.compile(r"(?<!`)(`{1,3})(?!`)(.{1,2000}?)(?<!`)\1(?!`)")

_CALL = rf"!?(?:(?:{'|'.join(TOOLS)})\(|(?:WebFetch|WebSearch)$|mcp__)"
_OPENS_WITH_A_CALL = re.compile(_CALL)
_BETWEEN_CALLS = re.compile(rf"(?<=\))[,;] ?(?={_CALL})")


def code_span(pattern: str) -> str:
    """Sets a pattern off as Markdown does, since it may hold any separator. `split_patterns` reads it back."""
    runs = set(map(len, re.findall("`+", pattern)))
    fence, space = "`" * next(length for length in count(1) if length not in runs), " " if runs else ""
    return fence + space + pattern + space + fence


def split_patterns(cell: str) -> list[str]:
    """Splits a cell into its code spans or its lines. A comma or a semicolon separates only two whole calls."""
    if cell.lstrip().startswith("`"):
        return [span[2].strip() for span in CODE_SPAN.finditer(cell)]
    return [call for line in cell.splitlines() for call in _BETWEEN_CALLS.split(line.strip()) if call]


def holds_patterns(cell: object) -> bool:
    """Whether a cell under the plain word "Matches" is such as `Bash(rm *)`, and not a count of games."""
    items = split_patterns(cell) if isinstance(cell, str) else cell if isinstance(cell, list | tuple) else ()
    return any(isinstance(item, str) and _OPENS_WITH_A_CALL.match(item) for item in items)
