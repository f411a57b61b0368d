"""`Ruling`, the answer to a question, with its parts and the two ways of writing it as text for a model.

Each line of such a text starts with a fixed label, and all stored text is a JSON string.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple, NoReturn
from zoneinfo import ZoneInfo

from inforce.core.enums import RELIABLE, AbstentionReason, Action, Kind, Risk, Status
from inforce.core.input_limits import LONG_TEXT
from inforce.core.names import is_agent
from inforce.core.prompt_budget import DATA_NOTICE, DropOrder, PromptLine, quote_clipped, truncate_to_budget
from inforce.core.record import Record, is_redacted, personal_label
from inforce.core.scope import canonical_scope, has_value, lies_within, single_values
from inforce.core.time import format_moment
from inforce.core.value import format_value, is_number, quoted

RECORD_GROUPS = (
    "pending",
    "upcoming",
    "history",
    "rejected",
    "overruled",
    "conflicts",
    "exceptions",
    "gates",
    "blocked",
)
WORDS_ONLY_NOTE = "matched by words alone, so a record in other words may have been missed"
MATCHED_NOTE = "it matches the pattern "  # Follows the id of a constraint, and is followed by the pattern.
LAPSED_SUFFIX = "that is over"  # Ends the reason for words such as "today" whose time has passed.
ONLY_NEAR_REASON = "it is only near what was asked"
# These notes mark related rulings that the prompt shows although they are not the answer.
NEAREST_NOTE = "it is among the nearest in force, and may not answer"
AHEAD_NOTE = "it is later or ranks higher, and may change the answer"

_DEFAULT_SCOPE_LABEL, _WIDER_SCOPE_LABEL = "outside that scope", "wider default"


_MAX_REF_LENGTH = 40  # Characters, beyond which a path loses its outer folders.


_CAVEATS = {
    Action.WARN: "in doubt",
    Action.ANSWER_CONTEXT: "background only",
    Action.VERIFY_FIRST: "verify first",
}


_CONSTRAINT_LABELS = {Action.BLOCK: "binding rule", Action.VERIFY_FIRST: "verify first", Action.WARN: "caution"}


_OUT_OF_FORCE_LABELS = {
    "pending": "pending, not in force",
    "upcoming": "upcoming, not yet in force",
    "overruled": "overruled",
    "history": "no longer in force",
    "rejected": "rejected",
}

_GUIDANCE = {
    Action.ANSWER: "Give this value. Pending, upcoming and past values are not current.",
    Action.WARN: "Give this value, and say why it is in doubt. Pending, upcoming and past values are not current.",
    Action.ANSWER_CONTEXT: "This is background. Do not present it as the answer.",
    Action.ARCHIVE_ONLY: "Nothing is in force. Speak of past values as past.",
    Action.VERIFY_FIRST: "Give no value as settled. Say what must be checked.",
    Action.BLOCK: "Do not do or disclose this.",
}
_GUIDANCE_FOR_ACTS = {
    Action.ANSWER: "No constraint that was found forbids this act.",
    Action.WARN: "Read the constraints below, and go ahead only if they allow it.",
    Action.VERIFY_FIRST: "Do not go ahead yet. Say what must be checked.",
}
_MAX_ASIDE_LENGTH = 300  # Characters of a long text that is not the answer.
_MAX_EXCEPTIONS = 3
_DROP_ORDER = DropOrder(
    context=("history", "rejected", "overruled", "exception", "upcoming", "also", "near"),
    details=(
        *(
            "subject",
            "guidance",
            "data",
            "evidence",
            "membership",
            "pending",
            "matching",
            "matched",
            "ahead",
            "conflict",
            "elevation",
            "why",
            "text",
        ),
        *("missing", "owner", "effective", "scope", "id", "abstention", "value", "passage"),
    ),
    constraints=("gate", "blocked"),
)


@dataclass(frozen=True, slots=True)
class Abstention:
    """Why no record governs. `owner` is None where the policy names nobody: then any person can settle it."""

    reason: AbstentionReason
    key: str | None
    candidates: tuple[Record, ...]
    missing: str
    owner: str | None


@dataclass(frozen=True, slots=True)
class Verdict:
    """What may be done with one candidate, and the step of the ruling that decided so."""

    record: Record
    action: Action
    reason: str
    step: str


@dataclass(frozen=True, slots=True)
class Trace:
    """How a ruling came about. The same call with its `scope`, `as_of`, `known_at` and `risk` replays it.

    `position` is what the ledger held at `known_at`. A source is given as `SOURCE_TYPE:ID`, and `blocked_actions`
    holds the words of the blocking constraints. `log_id` is set if the policy has rulings logged. `memberships` are
    those through which a record holds for the scope.
    """

    claim: str | None
    winning_source: str | None
    conflicting_sources: tuple[str, ...]
    allowed_action: Action
    reasons: tuple[str, ...]
    blocked_actions: tuple[str, ...]
    verification_required: bool
    would_change: tuple[str, ...]
    elevations: tuple[Record, ...]
    key: str | None
    scope: dict[str, str]
    as_of: datetime
    known_at: datetime
    risk: Risk
    timezone: str
    policy_version: int
    position: int
    log_id: str | None = None
    memberships: tuple[Record, ...] = ()


@dataclass(frozen=True, slots=True)
class Reading:
    """How `ask` or `check` read a question.

    `intent` is `fact` or `permission`, `match` is `sure`, `unsure` or `none`, and `method` is `words` or `models`.
    `notes` say why a record was taken to match, what is in doubt, and whether the models were unavailable. `passage` is
    the part of the record that answers, if the record may be relied on. In a related ruling, and in the rulings of
    `recall`, `passage` is the part that is shown.
    """

    question: str
    intent: str
    key: str | None
    scope: dict[str, str]
    as_of: datetime | None
    match: str
    method: str
    notes: tuple[str, ...] = ()
    passage: str | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    """The record that governs, and what may be done with it.

    `value`, `unit` and `text` are set only when the action is `answer` or `warn`. Each tuple of records shows at most
    20, latest first, and `truncated` names those that were cut. Where it has records of a private scope that was not
    asked for, `for_prompt` is the ruling without them, from which `to_prompt` writes.
    """

    action: Action
    status: Status
    value: Any
    unit: str | None
    text: str | None
    record: Record | None
    pending: tuple[Record, ...]
    upcoming: tuple[Record, ...]
    history: tuple[Record, ...]
    rejected: tuple[Record, ...]
    overruled: tuple[Record, ...]
    conflicts: tuple[Record, ...]
    exceptions: tuple[Record, ...]
    gates: tuple[Record, ...]
    blocked: tuple[Record, ...]
    truncated: tuple[str, ...]
    abstention: Abstention | None
    verdicts: tuple[Verdict, ...]
    trace: Trace
    reading: Reading | None = None
    related: tuple[Ruling, ...] = ()
    for_prompt: Ruling | None = field(default=None, compare=False, repr=False)

    def __bool__(self) -> NoReturn:
        raise TypeError("A ruling is neither true nor false; look at `ruling.action`.")

    def to_prompt(self, budget: int | None = None) -> str:
        """The text for a model, in at most `budget` characters. Stored text appears only as JSON strings."""
        return render_prompt(self if self.for_prompt is None else self.for_prompt, budget)


def adds_to_the_answer(related: Ruling) -> bool:
    """Whether a related ruling is a sure match that may be relied on, and so is shown beside the answer."""
    return related.action is Action.ANSWER and related.reading is not None and related.reading.match == "sure"


def matched_patterns(ruling: Ruling) -> list[str]:
    """The patterns by which the ruling's constraints matched a tool call."""
    notes = ruling.reading.notes if ruling.reading else ()
    return [pattern for note in notes if (pattern := note.partition(f": {MATCHED_NOTE}")[2])]


def breach_lines(action: Action, constraint: Record) -> str:
    """The lines of a prompt which say that a constraint blocks or gates an act."""
    label, guidance = ("blocked", _GUIDANCE) if action is Action.BLOCK else ("gate", _GUIDANCE_FOR_ACTS)
    rule = PromptLine(
        label, f"{quote_clipped(constraint.text, 4000)} ({personal_label(constraint)}id {quoted(constraint.id)})"
    )
    return "\n".join(
        map(str, [PromptLine("action", action), PromptLine("guidance", guidance[action]), DATA_NOTICE, rule])
    )


class CompactLine(NamedTuple):
    """One line of the compact form of a ruling.

    `label` is written by inforce, and `content` is quoted stored text. Under a budget, lines that are `in_force` get
    room first.
    """

    label: str
    content: str = ""
    in_force: bool = True
    is_constraint: bool = False
    is_proposal: bool = False

    def __str__(self) -> str:
        return f"{self.label}: {self.content}" if self.content else self.label


@dataclass(frozen=True)
class CompactWriter:
    """Writes a ruling in the compact form that `recall` uses, with one line for each record.

    Only the records that have a passage are shown. `terse` leaves out reasons.
    """

    ruling: Ruling
    passages: Mapping[str, str]
    background: Mapping[str, str]
    terse: bool = False

    def lines(self) -> Iterator[CompactLine]:
        ruling, record = self.ruling, self.ruling.record
        if ruling.action is Action.BLOCK and any(is_redacted(verdict.record) for verdict in ruling.verdicts):
            why = "".join(f" ({quoted(reason)})" for reason in ruling.trace.reasons[: not self.terse])
            yield CompactLine(f"- blocked, and withheld{why}", quoted(ruling.trace.key) if ruling.trace.key else "")
        elif record and record.kind is Kind.CLAIM and record.id in self.passages:
            yield CompactLine(f"- {self._origin(record)}{self._caveat()}", self._quoted_content(record))
            if words := self.background.get(record.id):
                yield CompactLine("  its background, not what was decided", quoted(words), in_force=False)
        elif conflicts := self._shown(ruling.conflicts):
            more = ", and there are more" if len(conflicts) < len(ruling.conflicts) else ""
            yield CompactLine(f"- conflict, so none of these is settled{more}")
            yield from (CompactLine(f"  {self._origin(side)}", self._quoted_content(side)) for side in conflicts)
        for constraint in self._shown((*ruling.blocked, *ruling.gates)):
            force = constraint.handling or (Action.BLOCK if constraint in ruling.blocked else Action.VERIFY_FIRST)
            label = (
                "open question"
                if constraint.source_type == "unresolved" and not constraint.handling
                else _CONSTRAINT_LABELS[force]
            )
            label = "caution" if self._has_lapsed(constraint) else label
            yield CompactLine(
                f"- {label}, {self._origin(constraint)}", self._quoted_content(constraint), is_constraint=True
            )
        if ruling.action is not Action.BLOCK:
            yield from self._context_lines("  " if record or ruling.conflicts else "- ")
        else:
            yield from self._out_of_force_lines("pending", "- ", Kind.CONSTRAINT)
        for membership in ruling.trace.memberships:
            yield CompactLine(f"{'  ' if ruling.verdicts else '- '}membership", quoted(membership.text))

    def _context_lines(self, indent: str) -> Iterator[CompactLine]:
        exceptions = self._shown(self.ruling.exceptions)
        yield from (
            CompactLine(f"{indent}exception, {self._origin(exception)}", self._quoted_content(exception))
            for exception in exceptions
        )
        if exceptions and len(exceptions) < len(self.ruling.exceptions):
            yield CompactLine("  there are more exceptions; give the scope")
        for default in filter(self._is_the_default, self._shown(self.ruling.overruled)):
            label = _DEFAULT_SCOPE_LABEL if self._has_fewer_names(default) else _WIDER_SCOPE_LABEL
            yield CompactLine(f"{indent}{label}, {self._origin(default)}", self._quoted_content(default))
        for group in _OUT_OF_FORCE_LABELS:
            yield from self._out_of_force_lines(group, indent, *Kind)

    def _out_of_force_lines(self, group: str, indent: str, *kinds: Kind) -> Iterator[CompactLine]:
        for record in self._shown(getattr(self.ruling, group)):
            if record.kind in kinds and not (group == "overruled" and self._is_the_default(record)):
                label = f"{indent}{_OUT_OF_FORCE_LABELS[group]}, {self._origin(record)}"
                yield CompactLine(label, self._quoted_content(record), in_force=False, is_proposal=group == "pending")

    def _is_the_default(self, overruled: Record) -> bool:
        """Whether the overruled record is a wider-scoped default, to which the winner is an exception."""
        if not (winner := self.ruling.record) or self._has_fewer_names(overruled):
            return winner is not None
        own, wider = canonical_scope(winner.scope), canonical_scope(overruled.scope)
        reach = own
        for _ in self.ruling.trace.memberships:  # Each round takes one step outwards.
            for membership in self.ruling.trace.memberships:
                if any(has_value(single_values(reach), pair) for pair in canonical_scope(membership.scope)):
                    reach |= canonical_scope(membership.within)
        return own != wider and lies_within(reach, wider)

    def _has_fewer_names(self, record: Record) -> bool:
        return self.ruling.record is not None and record.scope.keys() < self.ruling.record.scope.keys()

    def _shown(self, records: Iterable[Record]) -> list[Record]:
        return [record for record in records if record.id in self.passages]

    def _origin(self, record: Record) -> str:
        """The record's source type, dates, source and scope."""
        is_hint = is_agent(record.author) and record.approved_at is None
        source = _shorten_ref((record.evidence and record.evidence.ref) or record.author, self.passages[record.id])
        facts = [f"agent's {record.source_type}" if is_hint else record.source_type, self._span(record)]
        facts.append(quoted(source))
        origin = personal_label(record) + " ".join([*facts, *([f"for {quoted(record.scope)}"] if record.scope else [])])
        return f"lapsed, {origin}" if self._has_lapsed(record) else origin

    def _has_lapsed(self, record: Record) -> bool:
        return any(
            LAPSED_SUFFIX in verdict.reason for verdict in self.ruling.verdicts if verdict.record.id == record.id
        )

    def _span(self, record: Record) -> str:
        zone = ZoneInfo(self.ruling.trace.timezone)
        start = (record.effective or record.recorded).astimezone(zone).date()
        return f"{start} until {format_moment(record.ends, zone)}" if record.ends else str(start)

    def _caveat(self) -> str:
        if not (caveat := _CAVEATS.get(self.ruling.action)):
            return ""
        reasons = () if self.terse else self.ruling.trace.reasons[:1]
        return "".join([f", {caveat}", *(f" ({quoted(reason)})" for reason in reasons)])

    def _quoted_content(self, record: Record) -> str:
        passage = self.passages[record.id]
        key = [quoted(record.key)] if record.key and (record.value is not None or passage == record.text) else []
        if record.value is None:
            return ": ".join([*key, quoted(passage)])
        value = format_value(record.value) if is_number(record.value) else quote_clipped(record.value, LONG_TEXT)
        words = [quoted(words) for words in (record.unit, passage) if words]
        return " ".join([*(f"{name} =" for name in key), value, *words])


def _shorten_ref(ref: str, passage: str) -> str:
    """Shortens a reference by its outer folders and by a heading that the passage repeats.

    A URL keeps its folders, so that it can be cited.
    """
    place, _, heading = ref.partition("#")
    ref = place if heading and heading in passage else ref
    folders = 0 if "://" in ref else place.count("/")
    while len(ref) > _MAX_REF_LENGTH and folders:
        ref, folders = ref.partition("/")[2], folders - 1
    return ref[: 5 * _MAX_REF_LENGTH]


def shorten(words: str, max_length: int | None) -> str:
    """Cuts text at a word boundary to `max_length` characters, and marks the cut."""
    return words if max_length is None or len(words) <= max_length else f"{words[:max_length].rsplit(' ', 1)[0]} …"


def render_prompt(ruling: Ruling, budget: int | None) -> str:
    return truncate_to_budget(lambda clip: _RulingPromptWriter(ruling, clip).lines(), budget, _DROP_ORDER)


@dataclass(frozen=True)
class _RulingPromptWriter:
    """Writes a ruling in the full form that `to_prompt` gives.

    `clip` is the most characters of one stored text. Constraints are shown whole or not at all.
    """

    ruling: Ruling
    clip: int | None

    def lines(self) -> Iterator[PromptLine]:
        ruling, trace = self.ruling, self.ruling.trace
        yield PromptLine("action", ruling.action)
        on_an_act = ruling.reading and ruling.reading.intent == "permission" and not ruling.record
        yield PromptLine("guidance", (on_an_act and _GUIDANCE_FOR_ACTS.get(ruling.action)) or _GUIDANCE[ruling.action])
        yield DATA_NOTICE
        if trace.key:
            yield PromptLine("subject", f"{self._quote(trace.key)} as of {self._format_time(ruling.trace.as_of)}")
        if ruling.record:
            yield from self._governing_lines(ruling.record)
        if abstention := ruling.abstention:
            yield PromptLine("abstention", abstention.reason)
            yield PromptLine("missing", self._quote(abstention.missing))
            yield PromptLine("owner", self._quote(abstention.owner) if abstention.owner else "any person")
        elif trace.reasons:
            yield PromptLine("why", self._quote("; ".join(trace.reasons)))
        yield from (PromptLine("elevation", self._quote(record.text)) for record in trace.elevations)
        yield from (PromptLine("membership", self._quote(record.text)) for record in trace.memberships)
        named = canonical_scope(trace.scope).union(*(canonical_scope(record.within) for record in trace.memberships))
        for name, label in (("blocked", "blocked"), ("gates", "gate")):
            for record in getattr(ruling, name):
                is_named = lies_within(named, canonical_scope(record.scope))
                scope = "" if is_named else f", only for the scope {quoted(record.scope)}"
                unclipped = _RulingPromptWriter(ruling, None)._describe(record)
                yield PromptLine(label, f"{unclipped} ({personal_label(record)}id {quoted(record.id)}{scope})")
            if name in ruling.truncated:
                yield PromptLine(label, "more are in force than are shown")
        yield from (PromptLine("matched", self._quote(pattern)) for pattern in matched_patterns(ruling))
        if ruling.reading and WORDS_ONLY_NOTE in ruling.reading.notes:
            yield PromptLine("matching", WORDS_ONLY_NOTE)
        if not (on_an_act and ruling.action in RELIABLE and not ruling.pending):
            yield from self._context_lines()
        yield from self._related_lines(AHEAD_NOTE, "ahead", "later or of higher authority, and may change the answer")
        yield from self._related_lines(NEAREST_NOTE, "near", "in force, and may not answer")

    def _related_lines(self, note: str, label: str, meaning: str) -> Iterator[PromptLine]:
        """The lines for the related rulings that have this note, in the compact form."""
        with_note = [related for related in self.ruling.related if related.reading and note in related.reading.notes]
        for index, ruling in enumerate(with_note if self.ruling.action is not Action.BLOCK else ()):
            shown = (*ruling.conflicts, *ruling.exceptions[:_MAX_EXCEPTIONS], *ruling.gates)
            passages = {record.id: shorten(record.text or "", _MAX_ASIDE_LENGTH) for record in shown}
            if ruling.record and ruling.reading:
                passages[ruling.record.id] = shorten(ruling.reading.passage or "", self.clip)
            if ruling.trace.reasons == (ONLY_NEAR_REASON,):  # The line's label already gives this caveat.
                ruling = replace(ruling, action=Action.ANSWER)
            body = "; ".join(str(line).lstrip("- ") for line in CompactWriter(ruling, passages, {}).lines())
            yield PromptLine(label, body if index else f"({meaning}) {body}")

    def _governing_lines(self, record: Record) -> Iterator[PromptLine]:
        ruling = self.ruling
        if record.kind is Kind.CLAIM and ruling.action is not Action.BLOCK:
            caveat = "" if ruling.action in (Action.ANSWER, Action.WARN) else "not to be relied on: "
            passage = ruling.reading and ruling.reading.passage
            has_sections = record.source_type == "decision" and "\n#" in (record.text or "")  # As an ADR has.
            if passage and (self._is_long(record) or (has_sections and record.value is None)):
                yield PromptLine("passage", quoted(passage))
            else:
                if passage and len(passage) < len(record.text or "") / 2:
                    yield PromptLine("passage", quoted(passage))
                yield PromptLine("value", caveat + self._value(record))
            if record.value is not None and record.text:
                yield PromptLine("text", self._text(record))
        yield PromptLine(
            "id", f"{self._quote(record.id)} ({personal_label(record)}{record.status} {record.source_type})"
        )
        yield PromptLine("scope", self._quote(record.scope) if record.scope else "everywhere")
        yield PromptLine("effective", self._span(record))
        if record.evidence is None:
            yield PromptLine("evidence", "none")
        elif self._is_long(record) and ruling.action is not Action.BLOCK:  # The quote is just the text's start.
            yield PromptLine("evidence", self._quote(record.evidence.ref))
        elif ruling.action is not Action.BLOCK:
            checked = "verified" if record.evidence.verified else "unverified"
            yield PromptLine(
                "evidence", f"{self._quote(record.evidence.ref)} says {self._quote(record.evidence.quote)} ({checked})"
            )

    def _context_lines(self) -> Iterator[PromptLine]:
        ruling = self.ruling
        if ruling.action is Action.BLOCK:
            return  # Another value of a blocked subject may be as confidential as the one that governs.
        labels = {"conflicts": "conflict", "exceptions": "exception"}
        for name in ("pending", "conflicts", "upcoming", "exceptions", "overruled", "history", "rejected"):
            label = labels.get(name, name)
            for record in getattr(ruling, name):
                scope = f", scope {self._quote(record.scope)}" if record.scope else ""
                span = f", effective {self._span(record)}" if record.effective else ""
                id = f"{personal_label(record)}id {self._quote(record.id)}"
                yield PromptLine(label, f"{self._describe(record)} ({id}{scope}{span})")
            if name in ruling.truncated:
                yield PromptLine(label, "there are more")
            elif name in ("pending", "conflicts") and not getattr(ruling, name):
                yield PromptLine(label, "none")
        for other in ruling.related:
            if other.record and other.reading and adds_to_the_answer(other):
                passage = other.reading.passage if self._is_long(other.record) else None
                body = self._quote(passage) if passage else self._describe(other.record)
                yield PromptLine("also", f"{body} ({personal_label(other.record)}id {self._quote(other.record.id)})")

    def _describe(self, record: Record) -> str:
        both = record.kind is Kind.CONSTRAINT and record.value is not None and record.text
        return f"{self._value(record)} {self._quote(record.text)}" if both else self._value(record)

    def _value(self, record: Record) -> str:
        if record.value is None:
            return self._text(record)
        value = format_value(record.value) if is_number(record.value) else self._quote(record.value)
        return f"{value} {self._quote(record.unit)}" if record.unit else value

    def _text(self, record: Record) -> str:
        clip = min(self.clip or _MAX_ASIDE_LENGTH, _MAX_ASIDE_LENGTH) if self._is_long(record) else self.clip
        return quote_clipped(record.text, clip)

    def _is_long(self, record: Record) -> bool:
        """Whether the text is too long to show whole in answer to a question in words. `get` does show it whole."""
        return self.ruling.reading is not None and record.kind is Kind.CLAIM and len(record.text or "") > LONG_TEXT

    def _span(self, record: Record) -> str:
        start = self._format_time(record.effective or record.recorded)
        return f"{start} until {self._format_time(record.ends)}" if record.ends else start

    def _format_time(self, moment: datetime) -> str:
        return format_moment(moment, ZoneInfo(self.ruling.trace.timezone))

    def _quote(self, stored: object) -> str:
        return quote_clipped(stored, self.clip)
