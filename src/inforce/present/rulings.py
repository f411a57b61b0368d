"""A ruling on a terminal."""

from collections.abc import Iterator
from datetime import tzinfo
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from inforce.core.limits import LONG_TEXT
from inforce.core.moments import moment_text
from inforce.core.record import Record
from inforce.core.ruling import WORDS_ALONE, Ruling
from inforce.core.scope import scope_text
from inforce.core.terms import RELIABLE, Action, Kind
from inforce.core.value import statement
from inforce.present.cells import brief, has_lines, labelled, lines, plain, provenance, says, says_in_lines, term

_ORDER = ("blocked", "gates", "conflicts", "pending", "upcoming", "overruled", "exceptions", "history", "rejected")
_LISTED = 5


def show_ruling(ruling: Ruling, explain: bool = False) -> RenderableType:
    zone = ZoneInfo(ruling.trace.timezone)
    parts: list[RenderableType] = [_headline(ruling), labelled(_details(ruling, zone, listed=not explain))]
    if explain:
        parts += [Text(), *_explanation(ruling, zone)]
    return Group(*parts)


def _headline(ruling: Ruling, near: bool = False) -> Text:
    record, key = ruling.record, (ruling.record and ruling.record.key) or ruling.trace.key
    line = Text.assemble(term(ruling.action, "bold"), plain(f"  {key}" if key else ""))
    if near and record and ruling.action in (*RELIABLE, Action.ANSWER_CONTEXT):
        if record.value is None and ruling.reading and ruling.reading.passage:
            return lines(ruling.reading.passage, most=300)
        return Text.assemble(plain(f"{key} = " if key else ""), says(record, 80))
    if record and ruling.action in RELIABLE and not (_needs_lines(record) or _passage_alone(ruling)):
        joint = "  " if not key else " = " if record.value is not None else ": "
        return Text.assemble(line, joint, says(record, 600 if ruling.reading else None, "bold"))
    if ruling.abstention:
        return Text.assemble(line, f"{':' if key else ' '} abstains ({ruling.abstention.reason})")
    return Text.assemble(line, "  no constraint forbids it") if ruling.action is Action.ANSWER and not record else line


def _needs_lines(record: Record) -> bool:
    return has_lines(statement(record.value, record.unit, record.text))


def _passage_alone(ruling: Ruling) -> str | None:
    """The passage that answers, where it stands for a long text."""
    record = ruling.record
    is_long = record and record.value is None and len(record.text or "") > LONG_TEXT
    return ruling.reading.passage if is_long and ruling.reading else None


def _details(ruling: Ruling, zone: tzinfo, listed: bool) -> Iterator[tuple[str, Text | str]]:
    record, trace = ruling.record, ruling.trace
    if alone := _passage_alone(ruling):
        yield "says", lines(alone, "bold")
    elif record and ruling.action in RELIABLE and _needs_lines(record):
        yield "says", says_in_lines(record, 600 if ruling.reading else None, "bold")
    if ruling.reading and ruling.reading.key:
        yield "read as", f"{ruling.reading.key}, {scope_text(trace.scope)}, as of {moment_text(trace.as_of, zone)}"
    if ruling.abstention:
        yield "missing", ruling.abstention.missing
        yield "who settles", ruling.abstention.owner or "any person"
    else:
        yield from (("why", reason) for reason in trace.reasons)
    if record and record.kind is Kind.CLAIM and ruling.action is not Action.BLOCK:
        if ruling.action not in RELIABLE:
            yield "unconfirmed", says_in_lines(record, 300)
        if (
            not alone
            and (passage := ruling.reading and ruling.reading.passage)
            and len(passage) < len(record.text or "") / 2
        ):
            yield "passage", passage
        if record.value is not None and record.text:
            yield "text", lines(record.text, most=600)
        yield from provenance(record, zone)
    elif record and record not in ruling.blocked:
        yield "id", record.id
    yield from (("elevation", brief(elevation, zone)) for elevation in trace.elevations)
    for name in _ORDER[:2] if ruling.action is Action.BLOCK or not listed else _ORDER:
        group, constraints = getattr(ruling, name), name in _ORDER[:2]
        yield from (
            (name, brief(one, zone, None if constraints else 80)) for one in group[: None if constraints else _LISTED]
        )
        if name in ruling.truncated or (len(group) > _LISTED and not constraints):
            yield name, Text("and more", "dim")
    for other in ruling.related:
        adds = other.reading and other.reading.match == "sure"
        yield "also" if adds else "related", _headline(other, near=True)
    if ruling.reading:
        notes = ruling.reading.notes
        shown = notes if not listed else notes[notes.index(WORDS_ALONE) :] if WORDS_ALONE in notes else ()
        yield from (("matching", note) for note in shown)


def _explanation(ruling: Ruling, zone: tzinfo) -> Iterator[RenderableType]:
    trace = ruling.trace
    for verdict in ruling.verdicts:
        record = verdict.record
        yield Text.assemble("  ", term(verdict.action), "  ", brief(record, zone, 40))
        why = f"{record.status} {record.source_type}; step {verdict.step}: {verdict.reason}"
        yield Padding(plain(why), (0, 0, int(verdict is ruling.verdicts[-1]), 6), expand=False)
    asked = f"{scope_text(trace.scope)}, as of {moment_text(trace.as_of, zone)}, at {trace.risk} risk"
    yield labelled(
        [
            *(("cut", f"{name}: the latest 20 are shown") for name in ruling.truncated),
            ("asked", asked),
            *(("would change", change) for change in trace.would_change),
            ("ledger", f"position {trace.position}, policy version {trace.policy_version}"),
        ]
    )
