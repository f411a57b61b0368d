"""Analyses the layout of a PDF's pages: lines in reading order, tables, and running headers and footers.

A table without drawn borders is found by its gutters, the empty vertical strips between its columns.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise, starmap
from typing import Any, NamedTuple, TypeAlias

from pdfplumber.page import Page

from inforce.sources.documents.converted import BULLETS
from inforce.sources.superscripts import render_superscript

Box: TypeAlias = dict[str, Any]  # A character, a word or a drawing, as the library gives it.
_Gutter: TypeAlias = tuple[float, float]
WORD_GAP = 0.15  # This and the next three are multiples of a word's height.
_WIDE_GAP, _MIN_GUTTER, _MAX_ROW_DISTANCE = 1.5, 0.55, 3.2
_MARKER = re.compile(rf"[{BULLETS}o*–—-]|\(?\w{{1,3}}[.)]|\d+(?:\.\d+)*\.")

_PAGE_NUMBER = re.compile(r"\W*(?:page )?(?:\d+|[ivx]+)(?: ?(?:/|of) ?\d+)?\W*", re.IGNORECASE)
_MARGIN, _EDGE = 0.12, 0.06  # Shares of a page's height.
_MAX_STRIKE_SEARCH = 40  # Points of a character's height in which a line through it is looked for.


class PdfTable(NamedTuple):
    """A table on a page: the words that it covers, and their text by row and cell."""

    words: list[Box]
    rows: list[list[str]]


def vertical_middle(box: Box) -> float:
    return float(box["top"] + box["bottom"]) / 2


def find_ruled_tables(page: Page, words: list[Box]) -> Iterator[PdfTable]:
    """Finds the tables that are drawn with rules. A frame around a note is not a table."""
    for table in page.find_tables() if page.lines or page.rects else ():
        left, top, right, bottom = table.bbox
        rows = [[cell or "" for cell in row] for row in table.extract(x_tolerance_ratio=WORD_GAP) if any(row)]
        within = [word for word in words if left <= word["x0"] + 1 <= right and top <= vertical_middle(word) <= bottom]
        if within and sum(sum(map(bool, row)) > 1 for row in rows) > 1:
            yield PdfTable(within, rows)


def find_aligned_tables(lines: Sequence[list[Box]]) -> Iterator[PdfTable]:
    """Finds the tables whose columns are only aligned, without rules."""
    done = 0
    for index, line in enumerate(lines):
        if index < done or not (gutters := _wide_gaps(line)):
            continue
        start, end = index, index + 1
        while end < len(lines) and (narrowed := _narrow_gutters(gutters, lines[end], lines[end - 1])):
            gutters, end = narrowed, end + 1
        while start > done and (narrowed := _narrow_gutters(gutters, lines[start - 1], lines[start])):
            gutters, start = narrowed, start - 1
        gutters = _gutters([word for line in lines[start:end] for word in line]) if end - start > 2 else gutters
        cells = [_split_cells(line, gutters) for line in lines[start:end]]
        # Trim short lines above and below the table, which happen to fit in its first column.
        while cells and not any(cells[0][1:]):
            cells, start = cells[1:], start + 1
        while cells and not any(cells[-1][1:]):
            if _line_distance(lines[end - 2], lines[end - 1]) <= 1.5 and not cells[-1][0].endswith("."):
                break  # It is the rest of a cell.
            cells, end = cells[:-1], end - 1
        if sum(sum(map(bool, row)) > 1 for row in cells) > 1:
            done = end
            yield PdfTable(
                [word for line in lines[start:end] for word in line], _join_wrapped_rows(lines[start:end], cells)
            )


def _wide_gaps(line: list[Box]) -> list[_Gutter]:
    words = line[1:] if _MARKER.fullmatch(line[0]["text"]) else line
    return [
        (word["x1"], following["x0"])
        for word, following in pairwise(words)
        if following["x0"] - word["x1"] > _WIDE_GAP * word["height"]
    ]


def _gutters(words: list[Box]) -> list[_Gutter]:
    """Returns the vertical strips that no word overlaps, each as its left and right edge."""
    ordered = sorted(words, key=lambda word: word["x0"])
    reached = accumulate((word["x1"] for word in ordered), max)
    gaps = zip(reached, ordered[1:], strict=False)
    return [(left, word["x0"]) for left, word in gaps if word["x0"] - left >= _MIN_GUTTER * word["height"]]


def _line_distance(first: list[Box], second: list[Box]) -> float:
    return abs(vertical_middle(first[0]) - vertical_middle(second[0])) / (float(first[0]["height"]) or 1)


def _narrow_gutters(gutters: list[_Gutter], line: list[Box], neighbour: list[Box]) -> list[_Gutter] | None:
    """Narrows each gutter to the part that the line's words leave empty.

    Returns None if the line closes a gutter, or is too tall or too far from its `neighbour` to be a row of the table.
    """
    height = line[0]["height"]
    if _line_distance(line, neighbour) > _MAX_ROW_DISTANCE or height > 1.15 * neighbour[0]["height"]:
        return None
    narrowed = []
    for left, right in gutters:
        within = [word for word in line if word["x1"] > left and word["x0"] < right]
        free = zip([left, *(word["x1"] for word in within)], [*(word["x0"] for word in within), right], strict=True)
        widest = max(free, key=lambda gap: gap[1] - gap[0])
        if widest[1] - widest[0] < _MIN_GUTTER * height:
            return None
        narrowed.append(widest)
    return narrowed


def _split_cells(line: list[Box], gutters: list[_Gutter]) -> list[str]:
    cells: list[list[str]] = [[] for _ in range(len(gutters) + 1)]
    for word in line:
        cells[bisect_right([left for left, _ in gutters], word["x0"])].append(word["text"])
    return [" ".join(cell) for cell in cells]


def _join_wrapped_rows(lines: Sequence[list[Box]], cells: list[list[str]]) -> list[list[str]]:
    """Joins the lines of wrapped cells into rows.

    A wider line spacing starts a new row. If the spacing is even, a row starts at a line that fills the first cell and
    another, unless all its cells start in lower case.
    """
    steps = [_line_distance(*pair) for pair in pairwise(lines)]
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


class TextStyle(NamedTuple):
    """The font, size and colour of a line of text."""

    size: float
    font: str
    colour: str
    bold: bool
    italic: bool
    mono: bool


@dataclass(eq=False)
class TextLine:
    """A line of text on a page, or a whole table, which then has `rows`. Lengths are in points."""

    page: int
    text: str
    style: TextStyle
    is_uniform: bool  # Whether the whole line is alike in being bold or monospaced.
    top: float
    left: float
    right: float
    first_width: float  # The width of the first word.
    from_edge: float  # The distance to the top or bottom edge, as a share of the page's height.
    margin: float = 0  # The right edge of the line's column.
    rows: list[list[str]] = field(default_factory=list)


def extract_lines(page: Page) -> list[TextLine]:
    """Extracts a page's lines in reading order. A table counts as one line."""
    upright = page.filter(lambda box: box["object_type"] != "char" or not _is_slanted(box))
    _fix_superscripts(upright.chars)
    _mark_struck(upright.chars, [*page.lines, *page.rects])
    words = upright.extract_words(x_tolerance_ratio=WORD_GAP, return_chars=True)
    ruled = list(find_ruled_tables(upright, words))
    dots = [box for box in (*page.curves, *page.rects) if 1.5 < box["width"] < 7 and 1.5 < box["height"] < 7]
    columns = list(_split_columns(_without_table_words(ruled, _group_into_lines(words)), page))
    lines: list[TextLine] = []
    for column in columns:
        tables = list(find_aligned_tables([line for line in column if _may_be_a_row(page, line)]))
        text_lines = [_build_line(page, line_words, dots) for line_words in _without_table_words(tables, column)]
        inner = [line for line in text_lines if line.from_edge > _EDGE]
        margin = max((line.right for line in inner), default=0)
        if inner and len(columns) == 1 and margin < 0.7 * page.width:  # All lines are short.
            margin = max(margin, page.width - min(line.left for line in inner))
        for line in text_lines:
            line.margin = margin
        lines += sorted([*text_lines, *(_table_as_line(page, table) for table in tables)], key=lambda line: line.top)
    for table in (_table_as_line(page, table) for table in ruled):
        lines.insert(next((index for index, line in enumerate(lines) if line.top > table.top), len(lines)), table)
    return lines


def _fix_superscripts(chars: list[Box]) -> None:
    """Rewrites small raised characters right after a word, so that a footnote mark joins no number."""
    index = 1
    while index < len(chars):
        end = index
        while end < len(chars) and _is_raised(chars[end], chars[end - 1], chars[index - 1]):
            end += 1
        if run := chars[index:end]:
            before, raised = (
                "".join(char["text"] for char in span) for span in (chars[max(0, index - 20) : index], run)
            )
            run[0]["text"] = render_superscript(before, raised)
            for char in run[1:]:
                char["text"] = ""
        index = end + 1


def _is_raised(char: Box, last: Box, base: Box) -> bool:
    size, rise = base["size"], base["bottom"] - char["bottom"]
    is_beside = abs(char["x0"] - last["x1"]) < 0.2 * size and not (base["text"].isspace() or char["text"].isspace())
    return bool(is_beside and char["size"] < 0.85 * size and 0.2 * size < rise < size)


def _mark_struck(chars: list[Box], drawings: list[Box]) -> None:
    """Puts `~~` around each run of characters that a thin line of about the same length crosses."""
    strokes = defaultdict(list)
    for box in drawings:
        if box["height"] < 2 < box["width"]:
            strokes[int(vertical_middle(box))].append(box)
    crossed = defaultdict(list)
    for char in chars if strokes else ():
        heights = range(int(char["top"] + 0.3 * char["height"]), int(char["top"] + 0.7 * char["height"]) + 1)
        near = (box for height in heights[:_MAX_STRIKE_SEARCH] for box in strokes.get(height, ()))
        centre = (char["x0"] + char["x1"]) / 2
        if char["text"].strip() and (stroke := next((box for box in near if box["x0"] < centre < box["x1"]), None)):
            crossed[stroke["x0"], stroke["x1"], stroke["top"]].append(char)
    for (left, right, _), run in crossed.items():
        first, last = min(run, key=lambda char: char["x0"]), max(run, key=lambda char: char["x1"])
        if max(first["x0"] - left, right - last["x1"]) < first["height"]:
            first["text"] = f"~~{first['text']}"
            last["text"] += "~~"


def _without_table_words(tables: list[PdfTable], lines: list[list[Box]]) -> list[list[Box]]:
    taken = {id(word) for table in tables for word in table.words}
    return [remaining for line in lines if (remaining := [word for word in line if id(word) not in taken])]


def _may_be_a_row(page: Page, words: list[Box]) -> bool:
    """Whether a line may be a table's row. Code and running headers have wide gaps too."""
    line = _build_line(page, words)
    return line.from_edge > _EDGE and not (line.style.mono and line.is_uniform)


def _table_as_line(page: Page, table: PdfTable) -> TextLine:
    text = " ".join(cell for row in table.rows for cell in row)
    return replace(_build_line(page, table.words), text=text, from_edge=0.5, rows=table.rows)


def watermark_of(page: Page) -> str:
    return "".join(char["text"] for char in page.chars if _is_slanted(char))


def find_running_lines(lines: Sequence[TextLine]) -> set[TextLine]:
    """Finds the running headers and footers: page numbers, small print at the edge, and what other pages repeat."""
    sizes = Counter(line.style.size for line in lines)
    usual = max(sizes, key=sizes.__getitem__, default=0)
    pages = len({line.page for line in lines})
    outer = [line for line in lines if line.from_edge < _MARGIN]
    pages_by_key = defaultdict(set)
    for line in outer:
        for key in _repeat_keys(line):
            pages_by_key[key].add(line.page)

    def is_running(line: TextLine) -> bool:
        repeats = any(len(pages_by_key[key]) >= max(2, min(3, pages - 1)) for key in _repeat_keys(line))
        is_small = line.from_edge < _EDGE and line.style.size < usual
        return bool(_PAGE_NUMBER.fullmatch(line.text)) or is_small or (repeats and line.style.size <= usual + 1)

    return set(filter(is_running, outer))


def _repeat_keys(line: TextLine) -> Iterator[object]:
    """Yields keys that a running header or footer shares with its repeats on other pages.

    A key is the line's vertical position with its text. A number in the text may differ if it rises with the page
    number.
    """
    height = round(line.top / 3)
    yield height, line.text
    for number in re.finditer(r"\b\d{1,4}\b", line.text):
        rest = line.text[: number.start()] + line.text[number.end() :]
        at_an_end = not number.start() or number.end() == len(line.text)
        yield height, int(number[0]) - line.page, "" if at_an_end and line.from_edge < 0.08 else rest


def _is_slanted(char: Box) -> bool:
    """Whether a character's baseline slopes, as in a watermark. Italics have a level baseline."""
    along, up = char["matrix"][:2]
    return bool(abs(up) > 0.2 * abs(along))


def _group_into_lines(words: list[Box]) -> list[list[Box]]:
    lines: list[list[Box]] = []
    for word in sorted(words, key=vertical_middle):
        if not lines or vertical_middle(word) - vertical_middle(lines[-1][0]) > 0.55 * max(
            word["height"], lines[-1][0]["height"]
        ):
            lines.append([])
        lines[-1].append(word)
    return [sorted(line, key=lambda word: word["x0"]) for line in lines]


def _split_columns(lines: list[list[Box]], page: Page) -> Iterator[list[list[Box]]]:
    """Splits a page's lines into columns, in reading order. A line that spans both columns ends them."""
    half = int(page.bbox[0] + page.bbox[2]) // 2
    extents = [(word["x0"] - 3, word["x1"] + 3) for line in lines for word in line]
    centre = min(range(half - 30, half + 30, 2), key=lambda x: (sum(a < x < b for a, b in extents), abs(x - half)))

    def spans(line: list[Box]) -> bool:
        return any(word["x0"] - 3 < centre < word["x1"] + 3 for word in line)

    whole: list[list[Box]] = []
    for is_spanning, group in groupby(lines, spans):
        run = list(group)
        # What stands above the second column, such as a heading, is no part of the first.
        beside = (index for index, line in enumerate(run) if line[-1]["x0"] > centre and not is_spanning)
        start = next(beside, len(run))
        whole, run = [*whole, *run[:start]], run[start:]
        words = [word for line in run for word in line]
        halves = [
            _group_into_lines([word for word in words if (word["x0"] > centre) == side]) for side in (False, True)
        ]
        # The cells of a table are shorter than lines of prose.
        if all(len(side) >= 4 and 2 * sum(len(line) >= 5 for line in side) > len(side) for side in halves):
            yield from filter(None, [whole, *halves])
            whole = []
        else:
            whole += run
    yield from filter(None, [whole])


def _build_line(page: Page, words: list[Box], dots: Sequence[Box] = ()) -> TextLine:
    """Builds a line from its words.

    `dots` are small drawings, such as the bullets that a browser prints.
    """
    chars = [char for word in words for char in word["chars"]]
    letters = [char for char in chars if char["text"].isalnum()] or chars
    styles = Counter((char["size"], char["fontname"], str(char["non_stroking_color"])) for char in letters)
    style = _parse_style(*styles.most_common(1)[0][0])
    top = min(char["top"] for char in letters)
    first, left = words[0], words[0]["x0"]
    text = " ".join(word["text"] for word in words)
    beside = (dot for dot in dots if abs(vertical_middle(dot) - vertical_middle(first)) < style.size / 2)
    if dot := next((dot for dot in beside if 0 < left - dot["x1"] < 2 * style.size), None):
        text, left = f"• {text}", dot["x0"]
    height = (vertical_middle(first) - page.bbox[1]) / page.height
    return TextLine(
        page=page.page_number,
        text=text,
        style=style,
        is_uniform=all(
            (variant.bold, variant.mono) == (style.bold, style.mono) for variant in starmap(_parse_style, styles)
        ),
        top=top,
        left=left,
        right=words[-1]["x1"],
        first_width=first["x1"] - first["x0"],
        from_edge=min(height, 1 - height),
    )


def _parse_style(size: float, font: str, colour: str) -> TextStyle:
    name = font.rpartition("+")[2].lower()
    marks = ("bold|black|heavy|demi|-medi|bx\\d", "italic|oblique|-ital|ti\\d", "mono|courier|consol|menlo|monl|tt\\d")
    bold, italic, mono = (bool(re.search(mark, name)) for mark in marks)
    return TextStyle(round(2 * size) / 2, re.split("[-,]", name)[0], colour, bold, italic, mono)
