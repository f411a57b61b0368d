"""A ruling on a terminal.

What `recall` found, on a terminal: each passage under its place.

What `guard` and `govern` found, for a terminal.
"""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from inforce.cli.render.common import (
    brief,
    counted,
    has_lines,
    labelled,
    lines,
    plain,
    provenance,
    says,
    says_in_lines,
    table,
    term,
)
from inforce.core.enums import RELIABLE, Action, Kind
from inforce.core.limits import LONG_TEXT
from inforce.core.recall import Recall
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import WORDS_ALONE, Ruling
from inforce.core.scope import scope_text
from inforce.core.time import moment_text
from inforce.core.value import statement
from inforce.features.guard.results import GovernedHit, Misstatement

_ORDER = ("blocked", "gates", "conflicts", "pending", "upcoming", "overruled", "exceptions", "history", "rejected")
_LISTED = 5

_LABELS = {
    "blocked": "rule",
    "gates": "gate",
    "conflicts": "conflict",
    "exceptions": "exception",
    **{name: name for name in ("pending", "upcoming", "overruled", "history", "rejected")},
}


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


def show_recall(recall: Recall) -> RenderableType:
    parts: list[RenderableType] = []
    for ruling in recall.rulings:
        rows = list(_rows(recall, ruling, ZoneInfo(ruling.trace.timezone)))
        parts += [_recall_headline(ruling), labelled(rows), Text()]
    if recall.omitted:
        parts += [Text(f"Not shown: {counted(recall.omitted, 'more rule')}.", "yellow"), Text()]
    return Group(*parts[:-1])


def _recall_headline(ruling: Ruling) -> Text:
    """`recall` claims no answer, so what may be relied on is only said to be in force."""
    is_rule = ruling.action is Action.BLOCK and not any(is_redacted(verdict.record) for verdict in ruling.verdicts)
    standing = (
        Text("in force", "bold green") if ruling.action is Action.ANSWER or is_rule else term(ruling.action, "bold")
    )
    return Text.assemble(standing, plain(f"  {ruling.trace.key}" if ruling.trace.key else ""))


def _rows(recall: Recall, ruling: Ruling, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    governing = [("says", ruling.record)] if ruling.record and ruling.record.kind is Kind.CLAIM else []
    others = [(label, record) for name, label in _LABELS.items() for record in getattr(ruling, name)]
    for label, record in (*governing, *others):
        if record.id in recall.passages:
            yield label, _said(record, recall.passages[record.id])
            yield label, _place(record, zone)
        if label == "says" and record.id in recall.background:
            yield "background", recall.background[record.id]
    if any(is_redacted(verdict.record) for verdict in ruling.verdicts) and ruling.action is Action.BLOCK:
        yield "withheld", "The subject is blocked."
    elif governing or ruling.action is Action.WARN:
        yield from (("why", reason) for reason in ruling.trace.reasons)


def _said(record: Record, passage: str) -> Text:
    value = None if record.value is None else lines(statement(record.value, record.unit, None), "bold", 600)
    return Text("\n").join(filter(None, [value, lines(passage)]))


def _place(record: Record, zone: tzinfo) -> Text:
    place = (record.evidence and record.evidence.ref) or f"by {record.author}"
    start = (record.effective or record.recorded).astimezone(zone).date()
    facts = [record.source_type, str(start), *([scope_text(record.scope)] if record.scope else []), record.id]
    return plain(f"{place}  ({', '.join(facts)})", "dim")


def show_misstatements(found: Sequence[Misstatement], zone: tzinfo) -> RenderableType:
    parts: list[RenderableType] = []
    for one in found:
        governs = brief(one.governing, zone) if one.governing else "nothing"
        parts.append(Text.assemble((one.kind, "bold red"), "  ", plain(one.passage, most=300)))
        parts.append(labelled([("why", one.reason), ("states", brief(one.record, zone)), ("governs", governs)]))
    return Group(*parts)


def show_hits(hits: Sequence[GovernedHit]) -> RenderableType:
    listing = table("status", "action", "ref", "text", "why")
    for hit in hits:
        status = f"{hit.status}, added" if hit.added else hit.status
        action = term(hit.action) if hit.action else ""
        listing.add_row(status, action, plain(hit.ref or ""), plain(hit.text, most=80), plain(hit.reason))
    return listing
