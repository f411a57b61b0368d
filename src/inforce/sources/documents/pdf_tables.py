"""The tables of a PDF's page. One without rules shows by the gutters that run down between its columns."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeAlias

from pdfplumber.page import Page

from inforce.sources.documents.converted import BULLETS

Box: TypeAlias = dict[str, Any]  # A character, a word or a drawing, as the library gives it.
_Gutter: TypeAlias = tuple[float, float]
WORD_GAP = 0.15  # This and the following are in heights of a word.
_WIDE, _NARROW, _APART = 1.5, 0.55, 3.2
_MARKER = re.compile(rf"[{BULLETS}o*–—-]|\(?\w{{1,3}}[.)]|\d+(?:\.\d+)*\.")


class Table(NamedTuple):
    words: list[Box]
    rows: list[list[str]]


def middle(box: Box) -> float:
    return float(box["top"] + box["bottom"]) / 2


def ruled_tables(page: Page, words: list[Box]) -> Iterator[Table]:
    """A frame around a note is none."""
    for table in page.find_tables() if page.lines or page.rects else ():
        left, top, right, bottom = table.bbox
        rows = [[cell or "" for cell in row] for row in table.extract(x_tolerance_ratio=WORD_GAP) if any(row)]
        within = [word for word in words if left <= word["x0"] + 1 <= right and top <= middle(word) <= bottom]
        if within and sum(sum(map(bool, row)) > 1 for row in rows) > 1:
            yield Table(within, rows)


def aligned_tables(lines: Sequence[list[Box]]) -> Iterator[Table]:
    done = 0
    for at, line in enumerate(lines):
        if at < done or not (gutters := _wide_gaps(line)):
            continue
        start, end = at, at + 1
        while end < len(lines) and (narrowed := _narrowed(gutters, lines[end], lines[end - 1])):
            gutters, end = narrowed, end + 1
        while start > done and (narrowed := _narrowed(gutters, lines[start - 1], lines[start])):
            gutters, start = narrowed, start - 1
        gutters = _gutters([word for line in lines[start:end] for word in line]) if end - start > 2 else gutters
        cells = [_cells(line, gutters) for line in lines[start:end]]
        # A short line before or after it fits in the first column too.
        while cells and not any(cells[0][1:]):
            cells, start = cells[1:], start + 1
        while cells and not any(cells[-1][1:]):
            if _step(lines[end - 2], lines[end - 1]) <= 1.5 and not cells[-1][0].endswith("."):
                break  # It is the rest of a cell.
            cells, end = cells[:-1], end - 1
        if sum(sum(map(bool, row)) > 1 for row in cells) > 1:
            done = end
            yield Table([word for line in lines[start:end] for word in line], _rows(lines[start:end], cells))


def _wide_gaps(line: list[Box]) -> list[_Gutter]:
    words = line[1:] if _MARKER.fullmatch(line[0]["text"]) else line
    return [
        (one["x1"], other["x0"]) for one, other in pairwise(words) if other["x0"] - one["x1"] > _WIDE * one["height"]
    ]


def _gutters(words: list[Box]) -> list[_Gutter]:
    """The strips that no word reaches into."""
    ordered = sorted(words, key=lambda word: word["x0"])
    reached = accumulate((word["x1"] for word in ordered), max)
    gaps = zip(reached, ordered[1:], strict=False)
    return [(left, word["x0"]) for left, word in gaps if word["x0"] - left >= _NARROW * word["height"]]


def _step(one: list[Box], other: list[Box]) -> float:
    return abs(middle(one[0]) - middle(other[0])) / (float(one[0]["height"]) or 1)


def _narrowed(gutters: list[_Gutter], line: list[Box], neighbour: list[Box]) -> list[_Gutter] | None:
    """What the line leaves free of each gutter. None if it closes one, or is no part of the table."""
    height = line[0]["height"]
    if _step(line, neighbour) > _APART or height > 1.15 * neighbour[0]["height"]:
        return None
    narrowed = []
    for left, right in gutters:
        within = [word for word in line if word["x1"] > left and word["x0"] < right]
        free = zip([left, *(word["x1"] for word in within)], [*(word["x0"] for word in within), right], strict=True)
        widest = max(free, key=lambda gap: gap[1] - gap[0])
        if widest[1] - widest[0] < _NARROW * height:
            return None
        narrowed.append(widest)
    return narrowed


def _cells(line: list[Box], gutters: list[_Gutter]) -> list[str]:
    cells: list[list[str]] = [[] for _ in range(len(gutters) + 1)]
    for word in line:
        cells[bisect_right([left for left, _ in gutters], word["x0"])].append(word["text"])
    return [" ".join(cell) for cell in cells]


def _rows(lines: Sequence[list[Box]], cells: list[list[str]]) -> list[list[str]]:
    """The lines of a cell that wraps stand closer than rows do. Where all are as close, the words must tell."""
    steps = [_step(*pair) for pair in pairwise(lines)]
    least = min((step for step in steps if step > 0.9), default=1)
    is_spaced = any(step > 1.08 * least for step in steps[1:])
    rows = cells[:1]
    for step, row in zip(steps, cells[1:], strict=True):
        looks_new = bool(row[0] and any(row[1:])) and not all(cell[0].islower() for cell in row if cell)
        if step > 1.08 * least if is_spaced else looks_new:
            rows.append(row)
        else:
            rows[-1] = [f"{above} {below}".strip() for above, below in zip(rows[-1], row, strict=True)]
    return rows
