"""Parses a longer text into a title and statements, each of which can stand alone.

Markup, links and metadata such as the status and the authors are left out.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from inforce.text.lexicon import DECISION_HEADING, WHAT_HEADING, WHY_HEADING, pattern_compiler
from inforce.text.sentences import MAX_SENTENCE_CHARS, split_if_long, split_sentences

_pattern = pattern_compiler(
    FILING=r"status|date|deciders?|decision[ -]makers|authors?|consulted|informed|tags?|technical story|links"
    r"|references|related|see also|more information|source type|epistemic status|verification required",
)
REFERS_BACK = _pattern(r"^(?:this|that|these|those|he|she|his|her)\b|\b(?:it|its|they|them|their)\b")
_METADATA_LINE = _pattern(r"FILING ?:(?: \S+){0,6}$|(?:super[sc]eded by|super[sc]edes|amends|amended by)(?: \S+){0,8}$")
_METADATA_SECTION = _pattern(r"FILING\W*")
# Headings of sections that describe the earlier state, or options that were not chosen.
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
_MAX_TITLE_CHARS, _MAX_LEAD_IN_CHARS, _MAX_CODE_CHARS = 150, 200, 300
_MAX_FRAGMENT_WORDS, _MAX_LABEL_WORDS = 3, 8


class OutlineStatement(NamedTuple):
    """A sentence, list item, table row or piece of code, with the words that it needs to stand alone.

    `lines` are the numbers of the lines that it was read from, and `context` those of its headings and its lead-in.
    """

    words: str
    is_background: bool = False
    lines: range = range(1)
    context: tuple[int, ...] = ()
    is_decision: bool = False
    is_code: bool = False


class _NumberedLine(NamedTuple):
    number: int
    text: str


class _LeadIn(NamedTuple):
    """The words that introduce a list, a table or code, and the numbers of their lines."""

    words: str = ""
    lines: tuple[int, ...] = ()


class Outline(NamedTuple):
    """A document as a list of statements.

    The title, if there is one, is also the first statement. `passages` has the text of each statement, prefixed with
    the title. In a decision record, `decision` has the indices of the statements that say what was decided.
    """

    title: str
    statements: tuple[OutlineStatement, ...]
    passages: tuple[str, ...]
    decision: tuple[int, ...]


def is_document(text: str | None) -> bool:
    """Whether the text has several lines."""
    return text is not None and "\n" in text.strip()


@lru_cache(maxsize=256)
def parse_outline(text: str) -> Outline:
    lines = text.strip().splitlines()
    first = _strip_markup(lines[0].lstrip("# "))
    is_title = 0 < len(first) <= _MAX_TITLE_CHARS and first[-1] not in ".!:。" and not _BULLET.match(lines[0])
    is_title = is_title and not _METADATA_LINE.match(first) and not _FENCE.match(lines[0])
    statements = tuple(_OutlineParser().statements([_NumberedLine(*line) for line in enumerate(lines)][is_title:]))
    decision = tuple(index for index, statement in enumerate(statements, is_title) if statement.is_decision)
    if not is_title:
        return Outline("", statements, tuple(statement.words for statement in statements), decision)
    passages = (first, *(f"{first}: {statement.words}" for statement in statements))
    return Outline(first, (OutlineStatement(first), *statements), passages, decision)


def _strip_markup(line: str) -> str:
    return " ".join(_MARKUP.sub("", _LINKS.sub(lambda link: link[1] or "", line).strip()).split())


def _is_a_sentence(line: str) -> bool:
    return len(_LINKS.sub("", line).split()) > _MAX_FRAGMENT_WORDS + bool(_BULLET.match(line))


def _leads_in(line: str, last_sentence: str) -> bool:
    """Whether the line introduces the list after it, as "These aren't ok" does."""
    is_a_label = len(line.split()) <= _MAX_LABEL_WORDS and not re.search(r"[.!?。][\W_]*$", line)
    return is_a_label or bool(_LEADING_IN.search(last_sentence))


def _tail(words: str) -> str:
    return words if len(words) <= _MAX_LEAD_IN_CHARS else words[-_MAX_LEAD_IN_CHARS:].partition(" ")[2]


class _OutlineParser:
    """Turns lines into statements, and keeps track of the headings and lead-ins above them.

    `lead` introduces the current list, table or code, and `parent` is the list item above nested items. `before` is the
    previous sentence, and `first` the document's first sentence.
    """

    def __init__(self) -> None:
        self.headings: list[tuple[int, str, int]] = []  # Level, name and line.
        self.lead = self.parent = _LeadIn()
        self.before = self.first = ""
        self.label = ""  # Of the paragraph or item, as in "Context: ...".

    def statements(self, lines: list[_NumberedLine]) -> Iterator[OutlineStatement]:
        for (kind, block), (_, following) in pairwise([*_split_blocks(lines), ("", [_NumberedLine(0, "# end")])]):
            if kind == "heading" and (match := _HEADING.match(block[0].text)):
                level, name, after = len(match[1]), _strip_markup(match[2]), _HEADING.match(following[0].text)
                if after and len(after[1]) <= level and _is_a_sentence(match[2]):  # A heading with no body.
                    yield from (OutlineStatement(piece, lines=_line_range(block)) for piece in split_if_long(name))
                above = [heading for heading in self.headings if heading[0] < level]
                self.headings = [*above, (level, name[:MAX_SENTENCE_CHARS], block[0].number)]
                self.lead, self.before, self.label = _LeadIn(), "", ""
            else:
                is_metadata = self.headings and _METADATA_SECTION.fullmatch(self.headings[-1][1])
                block = [line for line in block if not is_metadata or kind == "table" or _is_a_sentence(line.text)]
                read = {"code": self._code, "table": self._table, "list": self._list}.get(kind, self._paragraph)
                yield from (statement for statement in read(block) if statement)

    def _statement(self, words: str, lines: list[_NumberedLine], lead: tuple[int, ...] = ()) -> OutlineStatement | None:
        if not re.search(r"\w", words):
            return None
        names = [name for _, name, _ in self.headings]
        topic = names[-1] if names and not _PLAIN_PART.fullmatch(names[-1]) else ""
        headed = [name.lower().strip("0123456789.: ") for name in names]
        gives_reasons = any(WHY_HEADING.fullmatch(name) and name != "rationale" for name in headed)
        is_background = gives_reasons or any(map(_BACKGROUND.search, [*names, self.label]))
        decides = any(DECISION_HEADING.fullmatch(name) for name in (*headed, self.label.lower())) or any(
            map(WHAT_HEADING.fullmatch, headed)
        )
        is_decision = decides and not is_background
        if topic.lower().startswith(("context", "background", "problem")):
            topic = ""
        if len(names) > 1 and not any(form.search(names[-2]) for form in (_PLAIN_PART, _BACKGROUND)):
            topic = f"{names[-2]}: {topic}".rstrip(": ")
        words = f"{topic[:_MAX_LEAD_IN_CHARS].rstrip(':')}: {words}" if topic else words
        context = (*(heading[2] for heading in self.headings[-2:]), *lead)
        return OutlineStatement(words, is_background, _line_range(lines), context, is_decision)

    def _paragraph(self, block: list[_NumberedLine]) -> Iterator[OutlineStatement | None]:
        for line in block:
            lead, self.lead = self.lead.lines if self.lead.words else (), _LeadIn()
            if not _METADATA_LINE.match(words := _strip_markup(line.text)):
                yield from (self._statement(sentence, [line], lead) for sentence in self._sentences(words))
                self.lead = _LeadIn(_tail(self.before) if _leads_in(words, self.before) else "", (line.number,))

    def _sentences(self, line: str) -> Iterator[str]:
        label = _LABEL.match(line)
        self.label = label[1] if label and len(label[1].split()) <= 2 else ""
        gives_reason = bool(label and label[1].lower() in ("why", "reason", "rationale"))
        if label and (gives_reason or _PLAIN_PART.fullmatch(label[1])):
            line = line[label.end() :]
        for index, sentence in enumerate(split_sentences(line)):
            before = _tail(self.before)
            if gives_reason and index == 0:
                yield f"{_tail(self.first)} Why: {sentence}".lstrip()
            else:
                yield (
                    f"{before} {sentence}".lstrip()
                    if REFERS_BACK.search(sentence) or before.endswith("?")
                    else sentence
                )
            self.before, self.first = sentence, self.first or sentence

    def _after_lead_in(self, words: str, lines: list[_NumberedLine], *also: int) -> Iterator[OutlineStatement | None]:
        for piece in split_if_long(words):
            yield self._statement(f"{self.lead.words} {piece}".lstrip(), lines, (*self.lead.lines, *also))

    def _list(self, block: list[_NumberedLine]) -> Iterator[OutlineStatement | None]:
        self.parent = _LeadIn("", self.lead.lines)
        items = [(line, *_parse_item(line.text)) for line in block]
        items = [(line, indent, words) for line, indent, words in items if words and not _METADATA_LINE.match(words)]
        if items and all(len(words.split()) <= _MAX_FRAGMENT_WORDS for *_, words in items) and len(items) <= 20:
            yield from self._after_lead_in(", ".join(words for *_, words in items), block)
            return
        for line, indent, words in items:
            self.before, lead = "", self.parent if indent and self.parent.words else self.lead
            context = self.parent.lines if indent or indent is None else self.lead.lines
            for index, sentence in enumerate(self._sentences(words)):
                yield self._statement(f"{lead.words} {sentence}".lstrip() if index == 0 else sentence, [line], context)
            self.before = ""
            if indent == "":
                holds_others = words.endswith(":") or len(words.split()) <= _MAX_FRAGMENT_WORDS
                self.parent = _LeadIn(_tail(words) if holds_others else "", (*self.lead.lines, line.number))

    def _table(self, block: list[_NumberedLine]) -> Iterator[OutlineStatement | None]:
        head, *rows = ([_strip_markup(cell) for cell in line.text.strip().strip("|").split("|")] for line in block)
        for line, cells in [] if all(map(_METADATA_SECTION.fullmatch, head)) else zip(block[1:], rows, strict=True):
            named = zip(head, cells, strict=False)
            labelled_cells = [
                f"{name[:_MAX_LEAD_IN_CHARS]}: {cell}".lstrip(": ") for name, cell in named if cell.strip("-: ")
            ]
            if labelled_cells and not _METADATA_SECTION.fullmatch(cells[0]):
                yield from self._after_lead_in(", ".join(labelled_cells), [line], block[0].number)

    def _code(self, block: list[_NumberedLine]) -> Iterator[OutlineStatement | None]:
        code = " ".join(" ".join(line.text for line in block if not _FENCE.match(line.text)).split())
        for start in range(0, len(code), _MAX_CODE_CHARS):
            words = f"{self.lead.words or _tail(self.before)} {code[start : start + _MAX_CODE_CHARS]}".lstrip()
            yield (statement := self._statement(words, block, self.lead.lines)) and statement._replace(is_code=True)


def _line_range(lines: list[_NumberedLine]) -> range:
    return range(lines[0].number, lines[-1].number + 1)


def _parse_item(line: str) -> tuple[str | None, str]:
    """Return the indent of a list item's bullet, or None if the line has no bullet, and the item's text."""
    bullet = _BULLET.match(line)
    return (bullet[1], _strip_markup(line[bullet.end() :])) if bullet else (None, _strip_markup(line))


def _split_blocks(lines: list[_NumberedLine]) -> Iterator[tuple[str, list[_NumberedLine]]]:
    block: list[_NumberedLine] = []
    kind = fence = ""
    for number, line in lines:
        mark = _FENCE.match(line)
        if fence or mark:
            line_kind = "code"
            fence = "" if mark and mark[1] == fence else fence or (mark[1] if mark else "")
        elif not line.strip():
            continue
        elif line.startswith(("  ", "\t")) and kind == "list":
            line_kind = kind
        elif line.startswith(("    ", "\t")):
            line_kind = "code"
        elif _BULLET.match(line):
            line_kind = "list"
        else:
            line_kind = "heading" if _HEADING.match(line) else "table" if line.lstrip().startswith("|") else "paragraph"
        if block and (line_kind != kind or line_kind == "heading"):
            yield kind, block
            block = []
        kind = line_kind
        block.append(_NumberedLine(number, line))
    if block:
        yield kind, block
