"""TODO"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from zoneinfo import ZoneInfo

from inforce.core.fitting import clipped
from inforce.core.limits import LONG_TEXT
from inforce.core.moments import moment_text
from inforce.core.names import is_agent
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import OVER, Ruling
from inforce.core.terms import Action, Kind
from inforce.core.value import is_number, quoted, value_text

_ELSEWHERE = "outside that scope"


_SOURCE = 40  # Characters, beyond which a path loses its outer folders.


_CAVEATS = {
    Action.WARN: "in doubt",
    Action.ANSWER_CONTEXT: "background only",
    Action.VERIFY_FIRST: "verify first",
}


_FORCES = {Action.BLOCK: "binding rule", Action.VERIFY_FIRST: "verify first", Action.WARN: "caution"}


_OUT_OF_FORCE = {
    "pending": "pending, not in force",
    "upcoming": "upcoming, not yet in force",
    "overruled": "overruled",
    "history": "no longer in force",
    "rejected": "rejected",
}


class CompactLine(NamedTuple):
    """`label` is ours, and `said` is stored. Lines that are `in_force` get their room before any other."""

    label: str
    said: str = ""
    in_force: bool = True
    is_constraint: bool = False
    is_proposal: bool = False

    def __str__(self) -> str:
        return f"{self.label}: {self.said}" if self.said else self.label


@dataclass(frozen=True)
class CompactWriter:
    """The lines of one ruling. Of its records, those that have a passage are shown. `terse` leaves out reasons."""

    ruling: Ruling
    passages: Mapping[str, str]
    background: Mapping[str, str]
    terse: bool = False

    def lines(self) -> Iterator[CompactLine]:
        ruling, record = self.ruling, self.ruling.record
        if ruling.action is Action.BLOCK and any(is_redacted(one.record) for one in ruling.verdicts):
            why = "".join(f" ({quoted(reason)})" for reason in ruling.trace.reasons[: not self.terse])
            yield CompactLine(f"- blocked, and withheld{why}", quoted(ruling.trace.key) if ruling.trace.key else "")
        elif record and record.kind is Kind.CLAIM and record.id in self.passages:
            yield CompactLine(f"- {self._origin(record)}{self._caveat()}", self._said(record))
            if words := self.background.get(record.id):
                yield CompactLine("  its background, not what was decided", quoted(words), in_force=False)
        elif conflicts := self._shown(ruling.conflicts):
            more = ", and there are more" if len(conflicts) < len(ruling.conflicts) else ""
            yield CompactLine(f"- conflict, so none of these is settled{more}")
            yield from (CompactLine(f"  {self._origin(one)}", self._said(one)) for one in conflicts)
        for one in self._shown((*ruling.blocked, *ruling.gates)):
            force = one.handling or (Action.BLOCK if one in ruling.blocked else Action.VERIFY_FIRST)
            label = "open question" if one.source_type == "unresolved" and not one.handling else _FORCES[force]
            label = "caution" if self._has_lapsed(one) else label
            yield CompactLine(f"- {label}, {self._origin(one)}", self._said(one), is_constraint=True)
        if ruling.action is not Action.BLOCK:
            yield from self._others("  " if record or ruling.conflicts else "- ")
        else:
            yield from self._out_of_force("pending", "- ", Kind.CONSTRAINT)

    def _others(self, indent: str) -> Iterator[CompactLine]:
        exceptions = self._shown(self.ruling.exceptions)
        yield from (CompactLine(f"{indent}exception, {self._origin(one)}", self._said(one)) for one in exceptions)
        if exceptions and len(exceptions) < len(self.ruling.exceptions):
            yield CompactLine("  there are more exceptions; give the scope")
        for one in filter(self._is_the_default, self._shown(self.ruling.overruled)):
            yield CompactLine(f"{indent}{_ELSEWHERE}, {self._origin(one)}", self._said(one))
        for group in _OUT_OF_FORCE:
            yield from self._out_of_force(group, indent, *Kind)

    def _out_of_force(self, group: str, indent: str, *kinds: Kind) -> Iterator[CompactLine]:
        for one in self._shown(getattr(self.ruling, group)):
            if one.kind in kinds and not (group == "overruled" and self._is_the_default(one)):
                label = f"{indent}{_OUT_OF_FORCE[group]}, {self._origin(one)}"
                yield CompactLine(label, self._said(one), in_force=False, is_proposal=group == "pending")

    def _is_the_default(self, overruled: Record) -> bool:
        return self.ruling.record is not None and overruled.scope.keys() < self.ruling.record.scope.keys()

    def _shown(self, records: Iterable[Record]) -> list[Record]:
        return [record for record in records if record.id in self.passages]

    def _origin(self, record: Record) -> str:
        """Its kind, date, source and scope."""
        is_hint = is_agent(record.author) and record.approved_at is None
        source = _short_ref((record.evidence and record.evidence.ref) or record.author, self.passages[record.id])
        facts = [f"agent's {record.source_type}" if is_hint else record.source_type, self._span(record)]
        facts.append(quoted(source))
        origin = " ".join([*facts, *([f"for {quoted(record.scope)}"] if record.scope else [])])
        return f"lapsed, {origin}" if self._has_lapsed(record) else origin

    def _has_lapsed(self, record: Record) -> bool:
        return any(OVER in one.reason for one in self.ruling.verdicts if one.record.id == record.id)

    def _span(self, record: Record) -> str:
        zone = ZoneInfo(self.ruling.trace.timezone)
        start = (record.effective or record.recorded).astimezone(zone).date()
        return f"{start} until {moment_text(record.ends, zone)}" if record.ends else str(start)

    def _caveat(self) -> str:
        if not (caveat := _CAVEATS.get(self.ruling.action)):
            return ""
        reasons = () if self.terse else self.ruling.trace.reasons[:1]
        return "".join([f", {caveat}", *(f" ({quoted(reason)})" for reason in reasons)])

    def _said(self, record: Record) -> str:
        passage = self.passages[record.id]
        key = [quoted(record.key)] if record.key and (record.value is not None or passage == record.text) else []
        if record.value is None:
            return ": ".join([*key, quoted(passage)])
        value = value_text(record.value) if is_number(record.value) else clipped(record.value, LONG_TEXT)
        words = [quoted(words) for words in (record.unit, passage) if words]
        return " ".join([*(f"{one} =" for one in key), value, *words])


def _short_ref(ref: str, passage: str) -> str:
    """A reference without the heading that its passage repeats. A URL stays whole, so that it can be cited."""
    place, _, heading = ref.partition("#")
    ref = place if heading and heading in passage else ref
    folders = 0 if "://" in ref else place.count("/")
    while len(ref) > _SOURCE and folders:
        ref, folders = ref.partition("/")[2], folders - 1
    return ref[: 5 * _SOURCE]


def shortened(words: str, most: int | None) -> str:
    return words if most is None or len(words) <= most else f"{words[:most].rsplit(' ', 1)[0]} …"
