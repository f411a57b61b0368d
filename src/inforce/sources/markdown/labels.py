"""Labelled values in Markdown, however they are set: `Status: x`, in a list, in a table or under a heading."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.sources.markdown.lines import BULLET, Line, Part
from inforce.text.dates import MONTH
from inforce.text.patterns import patterns_of

LINK = re.compile(r"!?\[(?P<words>[^\[\]]{0,500})\]\((?P<target>[^()\s]{0,1000})[^()]{0,200}\)")
STRUCK = re.compile(r"~~[^~]*~~")
_LABELLED = re.compile(r"[*_`]{0,3}(?P<label>[^\s:*`|\[][^:*`|\[]{0,79}?)[*_`]{0,3} ?:(?:[*_]{1,3}(?=\s|$))?(?:\s+|$)")
_DECORATION = re.compile(r"^(?::[a-z_]+:|[^\w\[(`*\"'“.$€£@/~-])+|(?::[a-z_]+:|[^\w\])`*\"'”.?!%+#/]){1,20}$")
_EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])[*_](?=\S)|(?<=\S)[*_](?![\w*])")
_pattern = patterns_of(
    MONTH=rf"{MONTH}\.?",
    DAY=r"\d\d?(?:st|nd|rd|th|\.)?",
    CLOCK=r"[T ]\d\d?:\d\d(?::\d\d(?:\.\d{1,6})?)?(?: ?[ap]m)?(?: ?Z| ?UTC| ?[+-]\d\d:?\d\d)?",
)
DATE = _pattern(
    r"(?<![\w.])(?:(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d\d?/\d\d?/\d\d"
    r"|DAY[ -](?:of )?MONTH,?[ -]\d{4}|MONTH DAY,? \d{4})CLOCK?"
    r"|MONTH,? \d{4}|(?:19|20)\d\d-(?:0\d|1[012]))(?![\w-]|\.\d)"
)


class Labelled(NamedTuple):
    """`name` is the label in lower case, with single spaces."""

    name: str
    value: str
    line: Line


def bare(text: str) -> str:
    """Without emphasis, the targets of links, or emoji at either end."""
    words = _EMPHASIS.sub("", LINK.sub(r"\g<words>", text) if "](" in text else text)
    return " ".join(_DECORATION.sub("", words.strip()).split())


def name_of(label: str) -> str:
    return " ".join(re.split(r"[\s_-]+", bare(label).lower()))


def unbulleted(line: Line) -> str:
    found = BULLET.match(line.text) if line.part in (Part.ITEM, Part.INNER) else None
    return line.text[found.end() if found else 0 :].lstrip(" \t>")


def label_in(line: Line) -> tuple[str, str] | None:
    """The label as it is written, and the rest of the line."""
    if line.part is Part.CODE or ":" not in line.text[:100]:
        return None
    text = unbulleted(line)
    found = _LABELLED.match(text)
    return (bare(found["label"]), text[found.end() :]) if found else None


def cells_of(row: Line) -> list[str]:
    return [cell.strip() for cell in row.text.strip().strip("|").split("|")]


def labelled(lines: Sequence[Line]) -> Iterator[Labelled]:
    for at, line in enumerate(lines):
        if line.part is Part.ROW:
            yield from _in_table(lines, at)
        elif (label := label_in(line)) and label[1]:
            yield Labelled(name_of(label[0]), label[1], line)
        elif (label or line.part is Part.HEADING or _is_bold(line)) and len(line.text) < 40:
            yield Labelled(name_of(label[0] if label else line.text), _under(lines, at), line)


def _is_bold(line: Line) -> bool:
    return line.part is Part.TEXT and line.text.startswith("**") and line.text.endswith("**")


def _under(lines: Sequence[Line], at: int) -> str:
    """A heading's section, or the paragraph or list that follows a label."""
    found: list[str] = []
    for following in range(at + 1, min(len(lines), at + 100)):
        line, sectioned = lines[following], lines[at].part is Part.HEADING
        if line.part is Part.HEADING or (not sectioned and found and (not line.text or _is_bold(line))):
            break
        if not sectioned and line.part is lines[at].part and label_in(line):
            break
        found += filter(None, [line.text.strip()])
    return "\n".join(found)


def _in_table(lines: Sequence[Line], at: int) -> Iterator[Labelled]:
    """Names down the left of two columns, or across the top of one row."""
    cells = cells_of(lines[at])
    rows = [line for line in lines[at : at + 4] if line.part is Part.ROW]
    across = len(rows) == 3 and rows[2] is lines[at + 2] and (at == 0 or lines[at - 1].part is not Part.ROW)
    if len(cells) == 2 and len(cells[1]) < 200 and not (across and {"status", "date"} <= set(map(name_of, cells))):
        yield Labelled(name_of(cells[0]), cells[1], lines[at])
    if across:
        pairs = zip(cells, cells_of(rows[2]), strict=False)
        yield from (Labelled(name_of(name), value, rows[2]) for name, value in pairs)
