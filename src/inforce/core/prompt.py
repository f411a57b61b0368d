"""A ruling as text for a model. Each line starts with a label of ours, and all stored text is a JSON string."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from inforce.core.compact import CompactWriter, shortened
from inforce.core.fitting import ONLY_DATA, Line, Room, clipped, fitted
from inforce.core.limits import LONG_TEXT
from inforce.core.moments import moment_text
from inforce.core.record import Record
from inforce.core.ruling import AHEAD, NEAREST, ONLY_NEAR, WORDS_ALONE, Ruling, adds_to_the_answer
from inforce.core.scope import where_of
from inforce.core.terms import RELIABLE, Action, Kind
from inforce.core.value import is_number, quoted, value_text

_GUIDANCE = {
    Action.ANSWER: "Give this value. Pending, upcoming and past values are not current.",
    Action.WARN: "Give this value, and say why it is in doubt. Pending, upcoming and past values are not current.",
    Action.ANSWER_CONTEXT: "This is background. Do not present it as the answer.",
    Action.ARCHIVE_ONLY: "Nothing is in force. Speak of past values as past.",
    Action.VERIFY_FIRST: "Give no value as settled. Say what must be checked.",
    Action.BLOCK: "Do not do or disclose this.",
}
_ON_AN_ACT = {
    Action.ANSWER: "No constraint that was found forbids this act.",
    Action.WARN: "Read the constraints below, and go ahead only if they allow it.",
    Action.VERIFY_FIRST: "Do not go ahead yet. Say what must be checked.",
}
_ASIDE = 300  # Characters of a long text that is not the answer.
_EXCEPTIONS = 3
_ROOM = Room(
    context=("history", "rejected", "overruled", "exception", "upcoming", "also", "near"),
    details=(
        *(
            "subject",
            "guidance",
            "data",
            "evidence",
            "pending",
            "matching",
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


def prompt_of(ruling: Ruling, budget: int | None) -> str:
    return fitted(lambda clip: _Writer(ruling, clip).lines(), budget, _ROOM)


@dataclass(frozen=True)
class _Writer:
    """`clip` is the most characters of one stored text. Constraints are shown whole or not at all."""

    ruling: Ruling
    clip: int | None

    def lines(self) -> Iterator[Line]:
        ruling, trace = self.ruling, self.ruling.trace
        yield Line("action", ruling.action)
        on_an_act = ruling.reading and ruling.reading.intent == "permission" and not ruling.record
        yield Line("guidance", (on_an_act and _ON_AN_ACT.get(ruling.action)) or _GUIDANCE[ruling.action])
        yield ONLY_DATA
        if trace.key:
            yield Line("subject", f"{self._data(trace.key)} as of {self._when(ruling.trace.as_of)}")
        if ruling.record:
            yield from self._governing(ruling.record)
        if abstention := ruling.abstention:
            yield Line("abstention", abstention.reason)
            yield Line("missing", self._data(abstention.missing))
            yield Line("owner", self._data(abstention.owner) if abstention.owner else "any person")
        elif trace.reasons:
            yield Line("why", self._data("; ".join(trace.reasons)))
        yield from (Line("elevation", self._data(record.text)) for record in trace.elevations)
        for name, label in (("blocked", "blocked"), ("gates", "gate")):
            for record in getattr(ruling, name):
                is_named = where_of(record.scope) <= where_of(trace.scope)
                scope = "" if is_named else f", only for the scope {quoted(record.scope)}"
                yield Line(label, f"{_Writer(ruling, None)._says(record)} (id {quoted(record.id)}{scope})")
            if name in ruling.truncated:
                yield Line(label, "more are in force than are shown")
        if ruling.reading and WORDS_ALONE in ruling.reading.notes:
            yield Line("matching", WORDS_ALONE)
        if not (on_an_act and ruling.action in RELIABLE and not ruling.pending):
            yield from self._others()
        yield from self._beside(AHEAD, "ahead", "later or of higher authority, and may change the answer")
        yield from self._beside(NEAREST, "near", "in force, and may not answer")

    def _beside(self, note: str, label: str, meaning: str) -> Iterator[Line]:
        """The related rulings with that note, as `recall` writes them."""
        found = [one for one in self.ruling.related if one.reading and note in one.reading.notes]
        for at, ruling in enumerate(found if self.ruling.action is not Action.BLOCK else ()):
            shown = (*ruling.conflicts, *ruling.exceptions[:_EXCEPTIONS], *ruling.gates)
            passages = {record.id: shortened(record.text or "", _ASIDE) for record in shown}
            if ruling.record and ruling.reading:
                passages[ruling.record.id] = shortened(ruling.reading.passage or "", self.clip)
            if ruling.trace.reasons == (ONLY_NEAR,):  # The label says so.
                ruling = replace(ruling, action=Action.ANSWER)
            said = "; ".join(str(line).lstrip("- ") for line in CompactWriter(ruling, passages, {}).lines())
            yield Line(label, said if at else f"({meaning}) {said}")

    def _governing(self, record: Record) -> Iterator[Line]:
        ruling = self.ruling
        if record.kind is Kind.CLAIM and ruling.action is not Action.BLOCK:
            caveat = "" if ruling.action in (Action.ANSWER, Action.WARN) else "not to be relied on: "
            passage = ruling.reading and ruling.reading.passage
            has_sections = record.source_type == "decision" and "\n#" in (record.text or "")  # Context, and options.
            if passage and (self._is_long(record) or (has_sections and record.value is None)):
                yield Line("passage", quoted(passage))
            else:
                if passage and len(passage) < len(record.text or "") / 2:
                    yield Line("passage", quoted(passage))
                yield Line("value", caveat + self._value(record))
            if record.value is not None and record.text:
                yield Line("text", self._text(record))
        yield Line("id", f"{self._data(record.id)} ({record.status} {record.source_type})")
        yield Line("scope", self._data(record.scope) if record.scope else "everywhere")
        yield Line("effective", self._span(record))
        if record.evidence is None:
            yield Line("evidence", "none")
        elif self._is_long(record) and ruling.action is not Action.BLOCK:  # Its quote is only the opening.
            yield Line("evidence", self._data(record.evidence.ref))
        elif ruling.action is not Action.BLOCK:
            checked = "verified" if record.evidence.verified else "unverified"
            yield Line(
                "evidence", f"{self._data(record.evidence.ref)} says {self._data(record.evidence.quote)} ({checked})"
            )

    def _others(self) -> Iterator[Line]:
        ruling = self.ruling
        if ruling.action is Action.BLOCK:
            return  # Another value of a blocked subject may be as confidential as the one that governs.
        labels = {"conflicts": "conflict", "exceptions": "exception"}
        for name in ("pending", "conflicts", "upcoming", "exceptions", "overruled", "history", "rejected"):
            label = labels.get(name, name)
            for record in getattr(ruling, name):
                scope = f", scope {self._data(record.scope)}" if record.scope else ""
                span = f", effective {self._span(record)}" if record.effective else ""
                yield Line(label, f"{self._says(record)} (id {self._data(record.id)}{scope}{span})")
            if name in ruling.truncated:
                yield Line(label, "there are more")
            elif name in ("pending", "conflicts") and not getattr(ruling, name):
                yield Line(label, "none")
        for other in ruling.related:
            if other.record and other.reading and adds_to_the_answer(other):
                passage = other.reading.passage if self._is_long(other.record) else None
                said = self._data(passage) if passage else self._says(other.record)
                yield Line("also", f"{said} (id {self._data(other.record.id)})")

    def _says(self, record: Record) -> str:
        both = record.kind is Kind.CONSTRAINT and record.value is not None and record.text
        return f"{self._value(record)} {self._data(record.text)}" if both else self._value(record)

    def _value(self, record: Record) -> str:
        if record.value is None:
            return self._text(record)
        value = value_text(record.value) if is_number(record.value) else self._data(record.value)
        return f"{value} {self._data(record.unit)}" if record.unit else value

    def _text(self, record: Record) -> str:
        return clipped(record.text, min(self.clip or _ASIDE, _ASIDE) if self._is_long(record) else self.clip)

    def _is_long(self, record: Record) -> bool:
        """A question in words is not answered with a whole document, though `get` gives one."""
        return self.ruling.reading is not None and record.kind is Kind.CLAIM and len(record.text or "") > LONG_TEXT

    def _span(self, record: Record) -> str:
        start = self._when(record.effective or record.recorded)
        return f"{start} until {self._when(record.ends)}" if record.ends else start

    def _when(self, moment: datetime) -> str:
        return moment_text(moment, ZoneInfo(self.ruling.trace.timezone))

    def _data(self, stored: object) -> str:
        return clipped(stored, self.clip)
