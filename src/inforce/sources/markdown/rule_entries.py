"""Makes constraints of the prohibitions in an instruction file, and of any rule that has patterns beside it."""

import re
from bisect import bisect_right, insort
from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from inforce.core.enums import Status
from inforce.core.policy import DOCUMENT
from inforce.sources.markdown.build_entries import ParsedEntry, plain_rule_text, prohibitions_in_row, quote_of
from inforce.sources.markdown.chunks import drop_struck_from_lines
from inforce.sources.markdown.parse_lines import (
    BULLET,
    LineKind,
    MalformedMarkdown,
    MarkdownLine,
    cells_of,
    normalize_label,
    strip_bullet,
)
from inforce.sources.markdown.pattern_lines import indent_of
from inforce.sources.pattern_cells import CODE_SPAN
from inforce.text.instructions import (
    CROSS_MARKS,
    as_rule,
    banned_item,
    heads_bans,
    is_a_condition,
    is_an_exception,
    leans_back,
    under_condition,
)
from inforce.text.prohibitions import without_emphasis
from inforce.text.sentences import split_sentences

_CROSSED = re.compile(rf"[\s*_]*(?:[{CROSS_MARKS}]|:x:|:no_entry(?:_sign)?:)")
_TICKED = re.compile(r"[\s*_]*[✅✓✔]")
_OPENING_MARK = re.compile(r"^(?:\[[ xX]\]|:[a-z_]+:) ")
_BOLD = re.compile(r"\W{0,3}\*\*[^*]+\*\*:?")
_POINTS_AHEAD = re.compile(r"(?!.*\b(?:instead|fine|allowed|safe|ok)\b).*\b(?:these|following)\b", re.IGNORECASE)
_INHERITED = ("scope", "effective", "expires", "through", "status", "state")
_line_of = attrgetter("line")
_MAX_LOOKED_BACK = 50  # Entries.
_MAX_CONTEXT = 300  # Characters of a heading or a lead-in that a rule repeats.


class _Lead(NamedTuple):
    """A heading, a lead-in or an outer bullet."""

    words: str
    bans: bool  # Whether the items under it are forbidden.
    depth: int  # Negative for a heading or a paragraph.


class _RuleFinder:
    """Walks a file's lines, and keeps track of what each stands under."""

    def __init__(self) -> None:
        self.rules: list[tuple[MarkdownLine, str]] = []
        self._leads: list[_Lead] = []
        self._columns: list[str] = []
        self._follows_a_rule = False  # Whether an exception would now be one to the last rule.

    def read(self, line: MarkdownLine) -> None:
        if line.kind is LineKind.ROW:
            self.rules += [(line, rule) for rule in self._rules_in_row(line)]
            return
        self._columns = []
        if not line.text or line.kind in (LineKind.CODE, LineKind.RULE):
            return
        marked = strip_bullet(line)
        quoted = BULLET.match(marked) if line.kind is LineKind.TEXT else None
        marked = marked[quoted.end() if quoted else 0 :]
        sentences = sentences_of(marked)
        is_heading, is_item = line.kind is LineKind.HEADING, bool(quoted or BULLET.match(line.text))
        depth = line.level - 10 if is_heading else 0 if quoted else indent_of(line)
        before = self._leads
        self._leads = [lead for lead in before if lead.depth < depth]
        if not sentences:
            return
        is_lead = is_heading or sentences[-1].endswith(":") or bool(_BOLD.fullmatch(marked))
        words = sentences[-1].rstrip(":")
        is_crossed = bool(_CROSSED.match(marked))
        bans = is_lead and (heads_bans(words) or (is_crossed and len(words.split()) < 3 and "`" not in words))
        outer = self._leads[-1] if self._leads else _Lead("", False, 0)
        if not (is_heading or is_item or bans) and outer.bans and (not is_lead or _POINTS_AHEAD.match(words)):
            self._read_sentences(line, sentences, None)  # The heading still holds for the list that follows.
            return
        under = outer.words if outer.bans and is_item else "" if is_crossed and not is_heading else None
        self._read_sentences(line, sentences[: -1 if bans else None], None if _TICKED.match(marked) else under)
        if is_lead or is_item:
            self._leads.append(_Lead(words[:_MAX_CONTEXT], bans, depth))

    def _read_sentences(self, line: MarkdownLine, sentences: list[str], ban: str | None) -> None:
        """`ban` is the lead under which the first sentence names something forbidden."""
        context = next((lead.words for lead in reversed(self._leads) if not lead.bans), "")
        for index, sentence in enumerate(sentences):
            if self._follows_a_rule and (index or line.kind is LineKind.INNER) and is_an_exception(sentence):
                ruled, text = self.rules[-1]
                self.rules[-1] = ruled, f"{text.rstrip('.')}. {sentence}"
                continue
            rule = banned_item(ban, sentence) if ban is not None and not index else as_rule(sentence)
            follows_a_rule = self._follows_a_rule
            self._follows_a_rule = bool(rule) or (follows_a_rule and line.kind is LineKind.INNER)
            if not rule:
                continue
            if leans_back(rule) and index and follows_a_rule and self.rules[-1][0] is line:
                rule = f"{self.rules.pop()[1]} {rule}"
            elif leans_back(rule) and (index or context):
                rule = f"{sentences[index - 1]} {rule}" if index else f"{context.rstrip('.')}: {rule}"
            elif is_a_condition(context):
                rule = under_condition(context, rule)
            self.rules.append((line, rule))

    def _rules_in_row(self, row: MarkdownLine) -> Iterator[str]:
        cells = [" ".join(sentences_of(cell)) or cell.strip(":-") for cell in cells_of(row)]
        columns = self._columns
        self._columns = columns or [
            "Never" if _CROSSED.match(raw) or heads_bans(cell) else cell
            for raw, cell in zip(cells_of(row), cells, strict=True)
        ]
        is_banned = bool(self._leads) and self._leads[-1].bans
        for rule in prohibitions_in_row(columns, cells, is_banned, lambda cell: banned_item("Forbidden", cell) or ""):
            if as_rule(rule):
                yield f"{cells[0]}: {rule}" if leans_back(rule) and cells[0] not in rule else rule


def sentences_of(marked: str) -> list[str]:
    """Splits Markdown into plain sentences. Code stays as it is written, whatever stars and full stops it has."""
    spans: list[str] = []

    def hide(span: re.Match[str]) -> str:
        spans.append(span[0])
        return f"`\0{len(spans) - 1}`"

    plain = without_emphasis(plain_rule_text(_OPENING_MARK.sub("", CODE_SPAN.sub(hide, marked))))
    # The dot of a name such as ".env" is no decoration.
    plain = f".{plain}" if plain and marked.lstrip("*_").startswith(f".{plain[0]}") else plain
    return [
        re.sub(r"`\0(\d+)`|\0", lambda at: spans[int(at[1])] if at[1] else "", part) for part in split_sentences(plain)
    ]


def build_rules(lines: list[MarkdownLine], entries: Sequence[ParsedEntry]) -> list[ParsedEntry]:
    """Builds a constraint for each prohibition of an instruction file, whose statements are the `entries`."""
    finder, in_order = _RuleFinder(), sorted(entries, key=_line_of)
    for line in drop_struck_from_lines(lines):
        finder.read(line)
    return [_build_rule(line, text, in_order) for line, text in finder.rules]


def _build_rule(line: MarkdownLine, text: str, entries: Sequence[ParsedEntry]) -> ParsedEntry:
    """Builds a constraint, with the scope, dates and status of the entry that its line is part of."""
    owner = _owner_of(line, entries)
    around = owner.cells if owner else {}
    cells = {name: around[name] for name in _INHERITED if name in around}
    if around.get("source_type") == "archive":
        cells["status"] = Status.HISTORY
    elif around.get("source_type") == "unresolved":
        cells["status"] = Status.PENDING
    # As a correction it forbids an act, and no fact. With a `handling` it never answers in the place of its section.
    cells |= {"source_type": "correction", "handling": "block", "text": text}
    return ParsedEntry(line.number, cells, quote_of([line]))


def _owner_of(line: MarkdownLine, entries: Sequence[ParsedEntry]) -> ParsedEntry | None:
    """The last entry that starts at or before the line, passing over bullets that have left the line's section."""
    end = bisect_right(entries, line.number, key=_line_of)
    earlier = entries[max(0, end - _MAX_LOOKED_BACK) : end]
    opening = line.text.strip()[:40]
    holding = [entry for entry in earlier if entry.line == line.number or opening in str(entry.cells.get("text"))]
    return max(holding or earlier, key=_line_of, default=None)


def _is_a_constraint(cells: Mapping[str, Any]) -> bool:
    if "kind" in cells:
        return normalize_label(str(cells["kind"])) == "constraint"
    source_type = normalize_label(str(cells.get("source_type", DOCUMENT)))
    return "value" not in cells and (source_type == "correction" or "handling" in cells)


def attach_patterns(
    entries: list[ParsedEntry], lines: list[MarkdownLine], by_line: Mapping[int, Mapping[str, list[str]]]
) -> list[ParsedEntry]:
    """Gives each rule its patterns. A line that has patterns is one constraint, whatever its wording."""
    entries = sorted(entries, key=_line_of) if by_line else entries
    for line in drop_struck_from_lines([line for line in lines if line.number in by_line]):
        if "matches" not in by_line[line.number]:
            raise MalformedMarkdown(line.number, "The rule has examples and no patterns; add a line `Matches:`.")
        words = "; ".join(filter(None, cells_of(line))) if line.kind is LineKind.ROW else strip_bullet(line)
        if not (text := " ".join(sentences_of(words))):
            continue  # It is struck through.
        rules = [entry for entry in entries if entry.line == line.number and _is_a_constraint(entry.cells)]
        if not rules and (owner := _owner_of(line, entries)) and _is_a_constraint(owner.cells):
            is_whole = owner.cells.keys() & {"kind", "id"} or owner.is_whole_file or text in owner.cells["text"]
            rules = [owner] if is_whole else []
        if not rules:
            rules = [_build_rule(line, text, entries)]
            insort(entries, rules[0], key=_line_of)
        first, *others = rules
        if others:
            first.cells["text"] = " ".join(rule.cells["text"] for rule in rules)
            entries = [entry for entry in entries if not any(entry is other for other in others)]
        for column, calls in by_line[line.number].items():
            first.cells[column] = [*first.cells.get(column, ()), *calls]
    return entries


def line_of_only_rule(entries: Sequence[ParsedEntry], lines: Sequence[MarkdownLine]) -> MarkdownLine:
    """The line that the patterns in a file's front matter belong to."""
    rules = [entry for entry in entries if _is_a_constraint(entry.cells)]
    texts = [line for line in lines if line.text and line.kind is not LineKind.CODE]
    start = rules[0].line if rules else 0
    texts = [
        line for line in texts if line.number == start or (line.number > start and line.kind is not LineKind.HEADING)
    ]
    if len(rules) > 1 or not texts:
        cause = "`matches` in front matter needs a file with one rule; write a line `Matches:` under each rule instead."
        raise MalformedMarkdown(1, cause)
    return texts[0]
