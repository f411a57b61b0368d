"""A longer text as a title and statements, each able to stand alone. Markup, links and filing details say nothing."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from inforce.text.lexicon import DECISION, WHAT, WHY, patterns_of
from inforce.text.question import SENTENCE, in_pieces, sentences_of

_pattern = patterns_of(
    FILING=r"status|date|deciders?|decision[ -]makers|authors?|consulted|informed|tags?|technical story|links"
    r"|references|related|see also|more information|source type|epistemic status|verification required",
)
REFERS_BACK = _pattern(r"^(?:this|that|these|those|he|she|his|her)\b|\b(?:it|its|they|them|their)\b")
_FILING_LINE = _pattern(r"FILING ?:(?: \S+){0,6}$|(?:super[sc]eded by|super[sc]edes|amends|amended by)(?: \S+){0,8}$")
_FILING_SECTION = _pattern(r"FILING\W*")
# What was so before, or was only considered.
_BACKGROUND = _pattern(r"\b(?:context|problem|background|options?|alternatives?|drivers|pros|cons|rejected)\b")
_PLAIN_PART = _pattern(
    r"(?:decision(?: outcome)?|(?:\w+ )?consequences|rationale|how to apply|implementation.*|impact)\W*"
)
_LEADING_IN = _pattern(
    r":[\W_]{0,9}$|because$|\b(?:the following|as follows|below)\b|^[\W_]*(?:these|here (?:is|are))\b"
)
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_BULLET = re.compile(r"(\s*)(?:[-*+]|\d{1,9}[.)]) +")
_LABEL = re.compile(r"([A-Z][\w /-]{1,30}): +")
_FENCE = re.compile(r"\s*(```|~~~)")
_LINKS = re.compile(
    r"!\[[^\[\]]{0,500}\]\([^()]{0,1000}\)|\[([^\[\]]{0,500})\]\([^()]{0,1000}\)|<https?://[^<> ]{0,1000}>"
)
_MARKUP = re.compile(r"\*\*|__|`|^[> ]+|^(?:https?://\S++ ?)++$|^\[[^\]]+\]: \S+$")
_TITLE, _LEAD, _CODE = 150, 200, 300  # Characters.
_FRAGMENT, _LABEL_WORDS = 3, 8  # Words.


class Statement(NamedTuple):
    """`lines` are the numbers of those that it was read from, and `context` of its headings and its lead-in."""

    words: str
    is_background: bool = False
    lines: range = range(1)
    context: tuple[int, ...] = ()
    is_decision: bool = False
    is_code: bool = False


class _Line(NamedTuple):
    number: int
    text: str


class _Lead(NamedTuple):
    """Words that what follows completes, and the numbers of their lines."""

    words: str = ""
    lines: tuple[int, ...] = ()


class Outline(NamedTuple):
    """The title, if there is one, is also the first statement. `passages` are the statements under it.

    In a decision record, `decision` has the places of the statements that say what was decided.
    """

    title: str
    statements: tuple[Statement, ...]
    passages: tuple[str, ...]
    decision: tuple[int, ...]


def is_document(text: str | None) -> bool:
    return text is not None and "\n" in text.strip()


@lru_cache(maxsize=256)
def outline_of(text: str) -> Outline:
    lines = text.strip().splitlines()
    first = _plain(lines[0].lstrip("# "))
    is_title = 0 < len(first) <= _TITLE and first[-1] not in ".!:。" and not _BULLET.match(lines[0])
    is_title = is_title and not _FILING_LINE.match(first) and not _FENCE.match(lines[0])
    statements = tuple(_Reader().statements([_Line(*line) for line in enumerate(lines)][is_title:]))
    decision = tuple(at for at, one in enumerate(statements, is_title) if one.is_decision)
    if not is_title:
        return Outline("", statements, tuple(one.words for one in statements), decision)
    passages = (first, *(f"{first}: {one.words}" for one in statements))
    return Outline(first, (Statement(first), *statements), passages, decision)


def _plain(line: str) -> str:
    return " ".join(_MARKUP.sub("", _LINKS.sub(lambda link: link[1] or "", line).strip()).split())


def _is_a_sentence(line: str) -> bool:
    return len(_LINKS.sub("", line).split()) > _FRAGMENT + bool(_BULLET.match(line))


def _leads_in(line: str, last_sentence: str) -> bool:
    """Whether a list after this line would say nothing without it, as after "These aren't ok"."""
    is_a_label = len(line.split()) <= _LABEL_WORDS and not re.search(r"[.!?。][\W_]*$", line)
    return is_a_label or bool(_LEADING_IN.search(last_sentence))


def _tail(words: str) -> str:
    return words if len(words) <= _LEAD else words[-_LEAD:].partition(" ")[2]


class _Reader:
    """`lead` is the sentence that a list, a table or code completes, and `parent` the item that holds others."""

    def __init__(self) -> None:
        self.headings: list[tuple[int, str, int]] = []  # Level, name and line.
        self.lead = self.parent = _Lead()
        self.before = self.first = ""
        self.label = ""  # Of the paragraph or item, as in "Context: ...".

    def statements(self, lines: list[_Line]) -> Iterator[Statement]:
        for (kind, block), (_, following) in pairwise([*_blocks(lines), ("", [_Line(0, "# end")])]):
            if kind == "heading" and (found := _HEADING.match(block[0].text)):
                level, name, after = len(found[1]), _plain(found[2]), _HEADING.match(following[0].text)
                if after and len(after[1]) <= level and _is_a_sentence(found[2]):  # It heads nothing, so it is all.
                    yield from (Statement(piece, lines=_span(block)) for piece in in_pieces(name))
                above = [one for one in self.headings if one[0] < level]
                self.headings = [*above, (level, name[:SENTENCE], block[0].number)]
                self.lead, self.before, self.label = _Lead(), "", ""
            else:
                is_filing = self.headings and _FILING_SECTION.fullmatch(self.headings[-1][1])
                block = [line for line in block if not is_filing or kind == "table" or _is_a_sentence(line.text)]
                read = {"code": self._code, "table": self._table, "list": self._list}.get(kind, self._paragraph)
                yield from (one for one in read(block) if one)

    def _stated(self, words: str, lines: list[_Line], lead: tuple[int, ...] = ()) -> Statement | None:
        if not re.search(r"\w", words):
            return None
        names = [name for _, name, _ in self.headings]
        topic = names[-1] if names and not _PLAIN_PART.fullmatch(names[-1]) else ""
        headed = [name.lower().strip("0123456789.: ") for name in names]
        gives_reasons = any(WHY.fullmatch(name) and name != "rationale" for name in headed)
        is_background = gives_reasons or any(map(_BACKGROUND.search, [*names, self.label]))
        decides = any(DECISION.fullmatch(name) for name in (*headed, self.label.lower())) or any(
            map(WHAT.fullmatch, headed)
        )
        is_decision = decides and not is_background
        if topic.lower().startswith(("context", "background", "problem")):
            topic = ""
        if len(names) > 1 and not any(form.search(names[-2]) for form in (_PLAIN_PART, _BACKGROUND)):
            topic = f"{names[-2]}: {topic}".rstrip(": ")
        words = f"{topic[:_LEAD].rstrip(':')}: {words}" if topic else words
        context = (*(one[2] for one in self.headings[-2:]), *lead)
        return Statement(words, is_background, _span(lines), context, is_decision)

    def _paragraph(self, block: list[_Line]) -> Iterator[Statement | None]:
        for line in block:
            lead, self.lead = self.lead.lines if self.lead.words else (), _Lead()
            if not _FILING_LINE.match(words := _plain(line.text)):
                yield from (self._stated(sentence, [line], lead) for sentence in self._sentences(words))
                self.lead = _Lead(_tail(self.before) if _leads_in(words, self.before) else "", (line.number,))

    def _sentences(self, line: str) -> Iterator[str]:
        label = _LABEL.match(line)
        self.label = label[1] if label and len(label[1].split()) <= 2 else ""
        gives_reason = bool(label and label[1].lower() in ("why", "reason", "rationale"))
        if label and (gives_reason or _PLAIN_PART.fullmatch(label[1])):
            line = line[label.end() :]
        for at, sentence in enumerate(sentences_of(line)):
            before = _tail(self.before)
            if gives_reason and at == 0:
                yield f"{_tail(self.first)} Why: {sentence}".lstrip()
            else:
                yield (
                    f"{before} {sentence}".lstrip()
                    if REFERS_BACK.search(sentence) or before.endswith("?")
                    else sentence
                )
            self.before, self.first = sentence, self.first or sentence

    def _completing(self, words: str, lines: list[_Line], *also: int) -> Iterator[Statement | None]:
        for piece in in_pieces(words):
            yield self._stated(f"{self.lead.words} {piece}".lstrip(), lines, (*self.lead.lines, *also))

    def _list(self, block: list[_Line]) -> Iterator[Statement | None]:
        self.parent = _Lead("", self.lead.lines)
        items = [(line, *_item(line.text)) for line in block]
        items = [(line, indent, words) for line, indent, words in items if words and not _FILING_LINE.match(words)]
        if items and all(len(words.split()) <= _FRAGMENT for *_, words in items) and len(items) <= 20:
            yield from self._completing(", ".join(words for *_, words in items), block)
            return
        for line, indent, words in items:
            self.before, lead = "", self.parent if indent and self.parent.words else self.lead
            context = self.parent.lines if indent or indent is None else self.lead.lines
            for at, sentence in enumerate(self._sentences(words)):
                yield self._stated(f"{lead.words} {sentence}".lstrip() if at == 0 else sentence, [line], context)
            self.before = ""
            if indent == "":
                holds_others = words.endswith(":") or len(words.split()) <= _FRAGMENT
                self.parent = _Lead(_tail(words) if holds_others else "", (*self.lead.lines, line.number))

    def _table(self, block: list[_Line]) -> Iterator[Statement | None]:
        head, *rows = ([_plain(cell) for cell in line.text.strip().strip("|").split("|")] for line in block)
        for line, cells in [] if all(map(_FILING_SECTION.fullmatch, head)) else zip(block[1:], rows, strict=True):
            named = zip(head, cells, strict=False)
            said = [f"{name[:_LEAD]}: {cell}".lstrip(": ") for name, cell in named if cell.strip("-: ")]
            if said and not _FILING_SECTION.fullmatch(cells[0]):
                yield from self._completing(", ".join(said), [line], block[0].number)

    def _code(self, block: list[_Line]) -> Iterator[Statement | None]:
        code = " ".join(" ".join(line.text for line in block if not _FENCE.match(line.text)).split())
        for start in range(0, len(code), _CODE):
            words = f"{self.lead.words or _tail(self.before)} {code[start : start + _CODE]}".lstrip()
            yield (one := self._stated(words, block, self.lead.lines)) and one._replace(is_code=True)


def _span(lines: list[_Line]) -> range:
    return range(lines[0].number, lines[-1].number + 1)


def _item(line: str) -> tuple[str | None, str]:
    """The indent of its bullet, if it has one, and its words."""
    bullet = _BULLET.match(line)
    return (bullet[1], _plain(line[bullet.end() :])) if bullet else (None, _plain(line))


def _blocks(lines: list[_Line]) -> Iterator[tuple[str, list[_Line]]]:
    block: list[_Line] = []
    kind = fence = ""
    for number, line in lines:
        mark = _FENCE.match(line)
        if fence or mark:
            own = "code"
            fence = "" if mark and mark[1] == fence else fence or (mark[1] if mark else "")
        elif not line.strip():
            continue
        elif line.startswith(("  ", "\t")) and kind == "list":
            own = kind
        elif line.startswith(("    ", "\t")):
            own = "code"
        elif _BULLET.match(line):
            own = "list"
        else:
            own = "heading" if _HEADING.match(line) else "table" if line.lstrip().startswith("|") else "paragraph"
        if block and (own != kind or own == "heading"):
            yield kind, block
            block = []
        kind = own
        block.append(_Line(number, line))
    if block:
        yield kind, block
