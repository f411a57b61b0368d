"""A draft as remarks: each sentence, list item or table cell, with the words that lead up to it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from inforce.text.numbers import normalised
from inforce.text.question import SENTENCE, in_pieces, phrasing_of, sentences_of

_LINE = re.compile(r"[^\r\n]+|(?<=\n)(?=\r?\n)")
_BULLET = re.compile(r"\s*(?:>\s*)*(?:(?P<heading>#{1,6})|[-*+•]|\d{1,3}[.)])?\s+")
_EMPHASIS = re.compile(r"\*+|`|(?<!\w)_+|(?<!_)_++(?!\w)|\x1b\[[\d;]*m")  # Markdown's, and a terminal's colours.
_RULE = re.compile(r"[\s|:-]+")
_HEADING, _LABEL = 80, 200  # Characters.
_COLUMNS = 30  # Each cell is read with its row's subject and notes, so a wider row is read as prose.
_LEADING = 2  # Sentences.


class Remark(NamedTuple):
    """`passage` is as it was typed, at `start`; `text` is plain. `before` holds earlier sentences, nearest first."""

    passage: str
    start: int
    text: str
    heading: str
    before: tuple[str, ...]
    after: str = ""

    @property
    def context(self) -> list[str]:
        return [*self.before, *filter(None, [self.heading])]


def remarks_in(draft: str, question: str | None = None) -> list[Remark]:
    if question and len(question) > 2 * SENTENCE:  # Every remark is read with it.
        question = phrasing_of(question).text
    found = list(_remarks(draft, [question] if question else []))
    return [one._replace(after=after.text) for one, after in pairwise(found)] + found[-1:]


def _remarks(draft: str, asked: list[str]) -> Iterator[Remark]:
    heading, earlier, headers = "", list[str](), None
    for line in _LINE.finditer(draft):
        if 1 < line[0].count("|") <= _COLUMNS:
            cells = [_plain(cell) for cell in line[0].strip().strip("|").split("|")]
            if headers and not _RULE.fullmatch(line[0]):
                said = _cells_as_sentences(headers, cells)
                yield from (Remark(line[0], line.start(), text, heading, tuple(asked)) for text in said)
            headers = headers or [cell[:_HEADING] for cell in cells]
            continue
        headers, marker = None, _BULLET.match(line[0])
        at = line.start() + (marker.end() if marker else 0)
        if marker and marker[0].strip():  # The items of a list are about different things.
            earlier = []
        sentences = sentences_of(draft[at : line.end()])
        for sentence in sentences:
            start = draft.index(sentence.split()[0], at)
            for word in sentence.split():
                at = draft.index(word, at) + len(word)
            yield Remark(draft[start:at], start, text := _plain(sentence), heading, (*earlier, *asked))
            earlier = [text, *earlier][:_LEADING]
        if sentences and _is_heading(line[0], earlier[0], bool(marker and marker["heading"])):
            heading, earlier = earlier[0].rstrip(":"), []


def _is_heading(line: str, last: str, marked: bool) -> bool:
    bold = line.strip().startswith("**") and line.strip().endswith("**")
    return len(last) <= _HEADING and (marked or bold or last.endswith(":"))


def _cells_as_sentences(headers: list[str], cells: list[str]) -> Iterator[str]:
    """The first cell of a row names its subject, and a column of remarks may label its values."""
    pairs = list(zip(headers, cells, strict=False))[1:]
    notes = "".join(f" ({cell})" for header, cell in pairs if re.search(r"(?i)status|note|comment", header) and cell)
    for header, cell in pairs:
        lead = f"{cells[0][:_LABEL]} {header.lower()}"
        yield from (f"{lead}: {piece}{notes[:SENTENCE]}" for piece in in_pieces(cell))


def _plain(text: str) -> str:
    return normalised(_EMPHASIS.sub("", text).strip())
