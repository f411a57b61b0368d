"""Splits a draft answer into remarks: each sentence, list item or table cell, with the words that lead up to it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from inforce.text.numbers import normalise_numbers
from inforce.text.question import parse_question
from inforce.text.sentences import MAX_SENTENCE_CHARS, split_if_long, split_sentences

_LINE = re.compile(r"[^\r\n]+|(?<=\n)(?=\r?\n)")
_BULLET = re.compile(r"\s*(?:>\s*)*(?:(?P<heading>#{1,6})|[-*+•]|\d{1,3}[.)])?\s+")
_EMPHASIS = re.compile(r"\*+|`|(?<!\w)_+|(?<!_)_++(?!\w)|\x1b\[[\d;]*m")  # Markdown's, and a terminal's colours.
_TABLE_RULE = re.compile(r"[\s|:-]+")
_MAX_HEADING_CHARS, _MAX_LABEL_CHARS = 80, 200
_MAX_COLUMNS = 30  # Each cell is read with its row's subject and notes, so a wider row is read as prose.
_CONTEXT_SENTENCES = 2


class Remark(NamedTuple):
    """A sentence, list item or table cell of a draft, with its context.

    `passage` is the remark as typed, at the offset `start`, and `text` is the remark without markup. `before` holds the
    earlier sentences, nearest first, and `after` is the text of the next remark.
    """

    passage: str
    start: int
    text: str
    heading: str
    before: tuple[str, ...]
    after: str = ""

    @property
    def context(self) -> list[str]:
        return [*self.before, *filter(None, [self.heading])]


def split_remarks(draft: str, question: str | None = None) -> list[Remark]:
    if question and len(question) > 2 * MAX_SENTENCE_CHARS:  # Every remark is read with it.
        question = parse_question(question).text
    remarks = list(_iter_remarks(draft, [question] if question else []))
    return [remark._replace(after=after.text) for remark, after in pairwise(remarks)] + remarks[-1:]


def _iter_remarks(draft: str, questions: list[str]) -> Iterator[Remark]:
    heading, earlier, headers = "", list[str](), None
    for line in _LINE.finditer(draft):
        if 1 < line[0].count("|") <= _MAX_COLUMNS:
            cells = [_strip_markup(cell) for cell in line[0].strip().strip("|").split("|")]
            if headers and not _TABLE_RULE.fullmatch(line[0]):
                cell_sentences = _cells_as_sentences(headers, cells)
                yield from (Remark(line[0], line.start(), text, heading, tuple(questions)) for text in cell_sentences)
            headers = headers or [cell[:_MAX_HEADING_CHARS] for cell in cells]
            continue
        headers, marker = None, _BULLET.match(line[0])
        position = line.start() + (marker.end() if marker else 0)
        if marker and marker[0].strip():  # The items of a list are about different things.
            earlier = []
        sentences = split_sentences(draft[position : line.end()])
        for sentence in sentences:
            start = draft.index(sentence.split()[0], position)
            for word in sentence.split():
                position = draft.index(word, position) + len(word)
            yield Remark(draft[start:position], start, text := _strip_markup(sentence), heading, (*earlier, *questions))
            earlier = [text, *earlier][:_CONTEXT_SENTENCES]
        if sentences and _is_heading(line[0], earlier[0], bool(marker and marker["heading"])):
            heading, earlier = earlier[0].rstrip(":"), []


def _is_heading(line: str, last: str, marked: bool) -> bool:
    bold = line.strip().startswith("**") and line.strip().endswith("**")
    return len(last) <= _MAX_HEADING_CHARS and (marked or bold or last.endswith(":"))


def _cells_as_sentences(headers: list[str], cells: list[str]) -> Iterator[str]:
    """Yield a sentence for each cell of a row.

    Each sentence starts with the row's first cell, as its subject, and ends with any status or comment of the row.
    """
    pairs = list(zip(headers, cells, strict=False))[1:]
    notes = "".join(f" ({cell})" for header, cell in pairs if re.search(r"(?i)status|note|comment", header) and cell)
    for header, cell in pairs:
        lead = f"{cells[0][:_MAX_LABEL_CHARS]} {header.lower()}"
        yield from (f"{lead}: {piece}{notes[:MAX_SENTENCE_CHARS]}" for piece in split_if_long(cell))


def _strip_markup(text: str) -> str:
    return normalise_numbers(_EMPHASIS.sub("", text).strip())
