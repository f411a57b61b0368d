"""Excerpts of a record's text, in its own words: a passage with its heading and lead-in, and without the rest."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from itertools import pairwise

from inforce.core.entry import Entry
from inforce.core.limits import LONG_TEXT
from inforce.text.outline import Outline, is_document, outline_of
from inforce.text.passages import outline_in, passages_of
from inforce.text.question import sentences_of
from inforce.text.terms import tokens_of

_LINE = 450  # Characters. A longer line is shown by its sentences,
_ENOUGH = 200  # with their neighbours up to this length.
_DRIFT = 4  # Markup can shift a sentence by so many places from where its passage is counted.
_LED = 30  # Statements after a lead-in that may be shown with it.
_LEADS = re.compile(r"^#|:[\W_]{0,9}$")
_GAP = " … "
# What takes room, and tells a model nothing.
_TABLE_RULE = re.compile(r"\|[ :|]*+-[ :|-]*+")
_PADDING = re.compile(r"(?<! ) {2,}+\|")
_INNER_LINK = re.compile(r"\[([^\[\]]{1,300})\]\((?:#[^()]{0,300}|/[^()]{30,1000})\)")


class Excerpts:
    """A text in pieces, which are its lines or, of a long line, the sentences. An excerpt is a set of their places."""

    def __init__(self, text: str, outline: Outline | None) -> None:
        self._outline, self._is_short = outline, len(text) <= LONG_TEXT
        lines = text.strip().splitlines() if outline or is_document(text) else [text]
        self._lines: list[int] = []
        self._pieces: list[str] = []
        for number, line in enumerate(lines):
            line = "" if _TABLE_RULE.fullmatch(line) else _INNER_LINK.sub(r"\1", _PADDING.sub(" |", line))
            for piece in filter(str.strip, [line] if len(line) <= _LINE else sentences_of(line)):
                self._lines.append(number)
                self._pieces.append(piece)

    def around(self, part: int, passage: str, share: float, bare: bool) -> set[int]:
        """The pieces that show a passage, which is the `part`th, and a `share` of the way through the text.

        A `bare` excerpt has its headings and its lead-in, and no neighbours.
        """
        outline, everything = self._outline, range(len(self._pieces))
        if self._is_short and not bare and not (outline and outline.decision):
            return set(everything)
        if not outline:
            return self._near(everything, passage, share, bare)
        if outline.title and part == 0:
            return self.opening()
        statement = outline.statements[part]
        first = last = part
        while first and outline.statements[first - 1].lines == statement.lines:
            first -= 1
        while last + 1 < len(outline.statements) and outline.statements[last + 1].lines == statement.lines:
            last += 1
        own = self._near(self._places(statement.lines), passage, (part - first + 0.5) / (last - first + 1), bare)
        led = (one.lines for one in outline.statements[last + 1 : last + _LED] if statement.lines[-1] in one.context)
        return self._with_context(own | self._leading(at for lines in led for at in self._places(lines)))

    def opening(self) -> set[int]:
        """The start of the text or, of a decision record, the start of its decision."""
        outline = self._outline
        if not (outline and outline.decision):
            everything = range(len(self._pieces))
            return set(everything) if self._is_short else self._leading(everything)
        stated = [outline.statements[at] for at in outline.decision]
        places = self._places(range(stated[0].lines.start, stated[-1].lines.stop))
        deciding = {line for statement in stated for line in statement.lines}
        return self._with_context(self._leading(at for at in places if self._lines[at] in deciding))

    def beside(self, places: Collection[int]) -> set[int]:
        """The pieces that continue an excerpt, unless they may be background to a decision."""
        if self._outline and self._outline.decision:
            return set()
        shown = [at for at in places if at or len(places) == 1]
        near = {at + step for at in shown for step in (-1, 1) if 0 <= at + step < len(self._pieces)}
        # A heading or a lead-in without what follows it would only mislead.
        return self._with_context({at for at in near - set(places) if self._lines[at] not in self._leads})

    def text(self, places: Collection[int]) -> str:
        """On one line, but for code. An ellipsis stands for what is left out."""
        ordered = sorted(places)
        words = [self._words(at) for at in ordered[:1]]
        for before, at in pairwise(ordered):
            if before == 0 and self._outline and self._outline.title:
                joint = " " if words[0].endswith("?") else ": "
            elif at > before + 1:
                joint = _GAP
            else:
                joint = "\n" if self._lines[at] in self._code and self._lines[before] in self._code else " "
            words += [joint, self._words(at)]
        return "".join(words)

    def _words(self, at: int) -> str:
        piece = self._pieces[at]
        if self._lines[at] in self._code:
            return piece.rstrip()
        return " ".join((piece.lstrip("# ") if at == 0 and self._outline and self._outline.title else piece).split())

    @cached_property
    def _code(self) -> set[int]:
        spans = {one.lines for one in self._outline.statements if one.is_code} if self._outline else ()
        return {line for span in spans for line in span}

    def _places(self, lines: range) -> range:
        return range(bisect_left(self._lines, lines.start), bisect_left(self._lines, lines.stop))

    @cached_property
    def _contexts(self) -> dict[int, tuple[int, ...]]:
        """For each line, those of its headings and its lead-in."""
        spans = {one.lines: one.context for one in self._outline.statements} if self._outline else {}
        title = (0,) if self._outline and self._outline.title else ()
        return {line: (*title, *context) for lines, context in spans.items() for line in lines}

    @cached_property
    def _leads(self) -> set[int]:
        return {line for line, piece in zip(self._lines, self._pieces, strict=True) if _LEADS.search(piece)}

    def _with_context(self, places: set[int]) -> set[int]:
        """Of a lead-in, the last sentence is the one that leads in."""
        lines = {line for at in places for line in self._contexts.get(self._lines[at], ())}
        return places | {at for line in lines for at in self._places(range(line, line + 1))[-1:]}

    def _leading(self, places: Iterable[int]) -> set[int]:
        taken: set[int] = set()
        for at in places:
            if self._length(taken) >= _ENOUGH:
                break
            taken.add(at)
        return taken

    def _near(self, places: range, passage: str, share: float, bare: bool) -> set[int]:
        if not places or (not bare and len(places) <= LONG_TEXT and self._length(places) <= LONG_TEXT):
            return set(places)
        guess, words = int(share * len(places)), set(tokens_of(passage))

        def fit(at: int) -> tuple[float, int]:
            own = tokens_of(self._pieces[at])
            return len(words.intersection(own)) / (len(own) + 1), at

        best = max(places[max(0, guess - _DRIFT) : guess + _DRIFT + 1], key=fit)
        # A passage that refers back holds the sentence before it, so either may have been taken for it.
        taken = {at for at in (best - 1, best, best + 1) if at in places and (at == best or fit(at)[0] > 0.7)}
        return taken if bare else taken | self._leading(at for at in (*taken, best + 1, best - 1) if at in places)

    def _length(self, places: Iterable[int]) -> int:
        return sum(len(self._pieces[at]) for at in places)


def excerpts_of(entry: Entry) -> Excerpts:
    return _excerpts(entry.text or "", outline_in(entry) is not None)


@lru_cache(maxsize=256)
def _excerpts(text: str, is_outlined: bool) -> Excerpts:
    return Excerpts(text, outline_of(text) if is_outlined else None)


def places_of(entry: Entry, part: int, bare: bool = False) -> set[int]:
    """The pieces that show one of the record's passages."""
    passages = passages_of(entry)
    return excerpts_of(entry).around(part, passages[part], (part + 0.5) / len(passages), bare) if entry.text else set()
