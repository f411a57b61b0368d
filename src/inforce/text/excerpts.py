"""Builds verbatim excerpts of a record's text: a passage with its heading and the sentence that introduces it."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from itertools import pairwise

from inforce.core.entry import Entry
from inforce.core.input_limits import LONG_TEXT
from inforce.text.outline import Outline, is_document, parse_outline
from inforce.text.passages import outline_in, passages_of
from inforce.text.sentences import split_sentences
from inforce.text.terms import tokens_of

_MAX_LINE_CHARS = 450  # A longer line is split into sentences.
_TARGET_CHARS = 200  # Neighbouring pieces are added until an excerpt is this long.
_MAX_DRIFT = 4  # Markup can shift a passage by so many pieces from its estimated position.
_MAX_AFTER_LEAD_IN = 30  # Statements after a lead-in that may be shown with it.
_HEADING_OR_LEAD_IN = re.compile(r"^#|:[\W_]{0,9}$")
_ELLIPSIS = " … "
# Markup that is removed, because it costs tokens and carries no information.
_TABLE_RULE = re.compile(r"\|[ :|]*+-[ :|-]*+")
_PADDING = re.compile(r"(?<! ) {2,}+\|")
_INNER_LINK = re.compile(r"\[([^\[\]]{1,300})\]\((?:#[^()]{0,300}|/[^()]{30,1000})\)")


class Excerpts:
    """A text split into pieces, from which excerpts are chosen.

    A piece is a line or, of a long line, a sentence. An excerpt is a set of indices of pieces.
    """

    def __init__(self, text: str, outline: Outline | None) -> None:
        self._outline, self._is_short = outline, len(text) <= LONG_TEXT
        lines = text.strip().splitlines() if outline or is_document(text) else [text]
        self._lines: list[int] = []
        self._pieces: list[str] = []
        for number, line in enumerate(lines):
            line = "" if _TABLE_RULE.fullmatch(line) else _INNER_LINK.sub(r"\1", _PADDING.sub(" |", line))
            for piece in filter(str.strip, [line] if len(line) <= _MAX_LINE_CHARS else split_sentences(line)):
                self._lines.append(number)
                self._pieces.append(piece)

    def around(self, part: int, passage: str, share: float, bare: bool) -> set[int]:
        """Return the pieces that show passage number `part`. `share` is how far into the text it lies, from 0 to 1.

        A `bare` excerpt has the passage's headings and lead-in, but no neighbouring sentences.
        """
        outline, everything = self._outline, range(len(self._pieces))
        if self._is_short and not bare and not (outline and outline.decision):
            return set(everything)
        if not outline:
            return self._pieces_near(everything, passage, share, bare)
        if outline.title and part == 0:
            return self.opening()
        statement = outline.statements[part]
        first = last = part
        while first and outline.statements[first - 1].lines == statement.lines:
            first -= 1
        while last + 1 < len(outline.statements) and outline.statements[last + 1].lines == statement.lines:
            last += 1
        selected = self._pieces_near(
            self._pieces_in_lines(statement.lines), passage, (part - first + 0.5) / (last - first + 1), bare
        )
        introduced = (
            later.lines
            for later in outline.statements[last + 1 : last + _MAX_AFTER_LEAD_IN]
            if statement.lines[-1] in later.context
        )
        return self._with_context(
            selected | self._first_pieces(index for lines in introduced for index in self._pieces_in_lines(lines))
        )

    def opening(self) -> set[int]:
        """Return the first pieces of the text or, in a decision record, of the decision."""
        outline = self._outline
        if not (outline and outline.decision):
            everything = range(len(self._pieces))
            return set(everything) if self._is_short else self._first_pieces(everything)
        stated = [outline.statements[index] for index in outline.decision]
        indices = self._pieces_in_lines(range(stated[0].lines.start, stated[-1].lines.stop))
        deciding = {line for statement in stated for line in statement.lines}
        return self._with_context(self._first_pieces(index for index in indices if self._lines[index] in deciding))

    def beside(self, indices: Collection[int]) -> set[int]:
        """Return the pieces next to an excerpt. A decision record gives none, since they may be only background."""
        if self._outline and self._outline.decision:
            return set()
        shown = [index for index in indices if index or len(indices) == 1]
        near = {index + step for index in shown for step in (-1, 1) if 0 <= index + step < len(self._pieces)}
        # A heading or a lead-in without what follows it would only mislead.
        return self._with_context(
            {index for index in near - set(indices) if self._lines[index] not in self._lead_in_lines}
        )

    def text(self, indices: Collection[int]) -> str:
        """Join the pieces into one line, with an ellipsis for each gap. Code keeps its line breaks."""
        ordered = sorted(indices)
        words = [self._piece_text(index) for index in ordered[:1]]
        for before, index in pairwise(ordered):
            if before == 0 and self._outline and self._outline.title:
                joint = " " if words[0].endswith("?") else ": "
            elif index > before + 1:
                joint = _ELLIPSIS
            else:
                joint = "\n" if self._lines[index] in self._code and self._lines[before] in self._code else " "
            words += [joint, self._piece_text(index)]
        return "".join(words)

    def _piece_text(self, index: int) -> str:
        piece = self._pieces[index]
        if self._lines[index] in self._code:
            return piece.rstrip()
        return " ".join((piece.lstrip("# ") if index == 0 and self._outline and self._outline.title else piece).split())

    @cached_property
    def _code(self) -> set[int]:
        spans = (
            {statement.lines for statement in self._outline.statements if statement.is_code} if self._outline else ()
        )
        return {line for span in spans for line in span}

    def _pieces_in_lines(self, lines: range) -> range:
        return range(bisect_left(self._lines, lines.start), bisect_left(self._lines, lines.stop))

    @cached_property
    def _contexts(self) -> dict[int, tuple[int, ...]]:
        """For each line number, the line numbers of its headings and its lead-in."""
        spans = {statement.lines: statement.context for statement in self._outline.statements} if self._outline else {}
        title = (0,) if self._outline and self._outline.title else ()
        return {line: (*title, *context) for lines, context in spans.items() for line in lines}

    @cached_property
    def _lead_in_lines(self) -> set[int]:
        return {
            line for line, piece in zip(self._lines, self._pieces, strict=True) if _HEADING_OR_LEAD_IN.search(piece)
        }

    def _with_context(self, indices: set[int]) -> set[int]:
        """Add the headings and lead-ins of the pieces. Only the last sentence of a long lead-in is added."""
        lines = {line for index in indices for line in self._contexts.get(self._lines[index], ())}
        return indices | {index for line in lines for index in self._pieces_in_lines(range(line, line + 1))[-1:]}

    def _first_pieces(self, indices: Iterable[int]) -> set[int]:
        selected: set[int] = set()
        for index in indices:
            if self._length(selected) >= _TARGET_CHARS:
                break
            selected.add(index)
        return selected

    def _pieces_near(self, indices: range, passage: str, share: float, bare: bool) -> set[int]:
        if not indices or (not bare and len(indices) <= LONG_TEXT and self._length(indices) <= LONG_TEXT):
            return set(indices)
        guess, words = int(share * len(indices)), set(tokens_of(passage))

        def overlap(index: int) -> tuple[float, int]:
            piece_tokens = tokens_of(self._pieces[index])
            return len(words.intersection(piece_tokens)) / (len(piece_tokens) + 1), index

        best = max(indices[max(0, guess - _MAX_DRIFT) : guess + _MAX_DRIFT + 1], key=overlap)
        # A passage that refers back spans two sentences, and `best` may be either, so its neighbours are tried.
        selected = {
            index
            for index in (best - 1, best, best + 1)
            if index in indices and (index == best or overlap(index)[0] > 0.7)
        }
        return (
            selected
            if bare
            else selected | self._first_pieces(index for index in (*selected, best + 1, best - 1) if index in indices)
        )

    def _length(self, indices: Iterable[int]) -> int:
        return sum(len(self._pieces[index]) for index in indices)


def excerpts_of(entry: Entry) -> Excerpts:
    return _cached_excerpts(entry.text or "", outline_in(entry) is not None)


@lru_cache(maxsize=256)
def _cached_excerpts(text: str, is_outlined: bool) -> Excerpts:
    return Excerpts(text, parse_outline(text) if is_outlined else None)


def pieces_for_passage(entry: Entry, part: int, bare: bool = False) -> set[int]:
    """Return the indices of the pieces that show the record's passage number `part`."""
    passages = passages_of(entry)
    return excerpts_of(entry).around(part, passages[part], (part + 0.5) / len(passages), bare) if entry.text else set()
