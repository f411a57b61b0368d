"""Draws a ruling, and the results of `recall`, `guard` and `govern`."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from inforce.cli.render.common import (
    count_text,
    is_multiline,
    label_grid,
    multiline_text,
    new_table,
    plain_text,
    provenance_rows,
    record_line,
    statement_lines,
    statement_text,
    status_text,
)
from inforce.core.enums import RELIABLE, Action, Kind
from inforce.core.input_limits import LONG_TEXT
from inforce.core.recall import Recall
from inforce.core.record import PersonalRecord, Record, is_redacted, personal_label
from inforce.core.ruling import WORDS_ONLY_NOTE, Ruling, matched_patterns
from inforce.core.scope import scope_text
from inforce.core.time import format_moment
from inforce.core.value import format_statement
from inforce.features.guard.results import GovernedHit, Misstatement

_GROUP_ORDER = (
    "blocked",
    "gates",
    "conflicts",
    "pending",
    "upcoming",
    "overruled",
    "exceptions",
    "history",
    "rejected",
)
_MAX_LISTED = 5

_LABELS = {
    "blocked": "rule",
    "gates": "gate",
    "conflicts": "conflict",
    "exceptions": "exception",
    **{name: name for name in ("pending", "upcoming", "overruled", "history", "rejected")},
}


def show_ruling(ruling: Ruling, explain: bool = False) -> RenderableType:
    zone = ZoneInfo(ruling.trace.timezone)
    parts: list[RenderableType] = [_headline(ruling), label_grid(_detail_rows(ruling, zone, list_groups=not explain))]
    if explain:
        parts += [Text(), *_explanation(ruling, zone)]
    return Group(*parts)


def _headline(ruling: Ruling, is_related: bool = False) -> Text:
    record, key = ruling.record, (ruling.record and ruling.record.key) or ruling.trace.key
    line = Text.assemble(status_text(ruling.action, "bold"), plain_text(f"  {key}" if key else ""))
    if is_related and record and ruling.action in (*RELIABLE, Action.ANSWER_CONTEXT):
        if record.value is None and ruling.reading and ruling.reading.passage:
            return multiline_text(ruling.reading.passage, most=300)
        return Text.assemble(plain_text(f"{key} = " if key else ""), statement_text(record, 80))
    if record and ruling.action in RELIABLE and not (_needs_lines(record) or _standalone_passage(ruling)):
        joint = "  " if not key else " = " if record.value is not None else ": "
        return Text.assemble(line, joint, statement_text(record, 600 if ruling.reading else None, "bold"))
    if ruling.abstention:
        return Text.assemble(line, f"{':' if key else ' '} abstains ({ruling.abstention.reason})")
    return Text.assemble(line, "  no constraint forbids it") if ruling.action is Action.ANSWER and not record else line


def _needs_lines(record: Record) -> bool:
    return is_multiline(format_statement(record.value, record.unit, record.text))


def _standalone_passage(ruling: Ruling) -> str | None:
    """The answering passage, if the winner's text is so long that the passage is shown instead."""
    record = ruling.record
    is_long = record and record.value is None and len(record.text or "") > LONG_TEXT
    return ruling.reading.passage if is_long and ruling.reading else None


def _detail_rows(ruling: Ruling, zone: tzinfo, list_groups: bool) -> Iterator[tuple[str, Text | str]]:
    record, trace = ruling.record, ruling.trace
    if isinstance(record, PersonalRecord):
        yield "from", "your personal memory"
    if long_text_passage := _standalone_passage(ruling):
        yield "says", multiline_text(long_text_passage, "bold")
    elif record and ruling.action in RELIABLE and _needs_lines(record):
        yield "says", statement_lines(record, 600 if ruling.reading else None, "bold")
    if ruling.reading and ruling.reading.key:
        yield "read as", f"{ruling.reading.key}, {scope_text(trace.scope)}, as of {format_moment(trace.as_of, zone)}"
    if ruling.abstention:
        yield "missing", ruling.abstention.missing
        yield "who settles", ruling.abstention.owner or "any person"
    else:
        yield from (("why", reason) for reason in trace.reasons)
    if record and record.kind is Kind.CLAIM and ruling.action is not Action.BLOCK:
        if ruling.action not in RELIABLE:
            yield "unconfirmed", statement_lines(record, 300)
        if (
            not long_text_passage
            and (passage := ruling.reading and ruling.reading.passage)
            and len(passage) < len(record.text or "") / 2
        ):
            yield "passage", passage
        if record.value is not None and record.text:
            yield "text", multiline_text(record.text, most=600)
        yield from provenance_rows(record, zone)
    elif record and record not in ruling.blocked:
        yield "id", record.id
    yield from (("elevation", record_line(elevation, zone)) for elevation in trace.elevations)
    yield from (("membership", record_line(membership, zone, 300)) for membership in trace.memberships)
    for name in _GROUP_ORDER[:2] if ruling.action is Action.BLOCK or not list_groups else _GROUP_ORDER:
        group, constraints = getattr(ruling, name), name in _GROUP_ORDER[:2]
        yield from (
            (personal_label(member) + name, record_line(member, zone, None if constraints else 80))
            for member in group[: None if constraints else _MAX_LISTED]
        )
        if name in ruling.truncated or (len(group) > _MAX_LISTED and not constraints):
            yield name, Text("and more", "dim")
    for other in ruling.related:
        is_sure_match = other.reading and other.reading.match == "sure"
        whose = personal_label(other.record) if other.record else ""
        yield whose + ("also" if is_sure_match else "related"), _headline(other, is_related=True)
    if ruling.reading:
        notes = ruling.reading.notes
        shown = notes if not list_groups else notes[notes.index(WORDS_ONLY_NOTE) :] if WORDS_ONLY_NOTE in notes else ()
        yield from (("matching", note) for note in shown)
        yield from (("matched", pattern) for pattern in (matched_patterns(ruling) if list_groups else ()))


def _explanation(ruling: Ruling, zone: tzinfo) -> Iterator[RenderableType]:
    trace = ruling.trace
    for verdict in ruling.verdicts:
        record = verdict.record
        yield Text.assemble("  ", status_text(verdict.action), "  ", record_line(record, zone, 40))
        why = f"{personal_label(record)}{record.status} {record.source_type}; step {verdict.step}: {verdict.reason}"
        yield Padding(plain_text(why), (0, 0, int(verdict is ruling.verdicts[-1]), 6), expand=False)
    asked = f"{scope_text(trace.scope)}, as of {format_moment(trace.as_of, zone)}, at {trace.risk} risk"
    yield label_grid(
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
        rows = list(_recall_rows(recall, ruling, ZoneInfo(ruling.trace.timezone)))
        parts += [_recall_headline(ruling), label_grid(rows), Text()]
    if recall.omitted:
        parts += [Text(f"Not shown: {count_text(recall.omitted, 'more rule')}.", "yellow"), Text()]
    return Group(*parts[:-1])


def _recall_headline(ruling: Ruling) -> Text:
    """The first line of a recalled ruling. It reads "in force" for `answer`, because `recall` claims no answer."""
    is_rule = ruling.action is Action.BLOCK and not any(is_redacted(verdict.record) for verdict in ruling.verdicts)
    standing = (
        Text("in force", "bold green")
        if ruling.action is Action.ANSWER or is_rule
        else status_text(ruling.action, "bold")
    )
    return Text.assemble(standing, plain_text(f"  {ruling.trace.key}" if ruling.trace.key else ""))


def _recall_rows(recall: Recall, ruling: Ruling, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    governing = [("says", ruling.record)] if ruling.record and ruling.record.kind is Kind.CLAIM else []
    others = [(label, record) for name, label in _LABELS.items() for record in getattr(ruling, name)]
    for label, record in (*governing, *others):
        if record.id in recall.passages:
            yield label, _value_and_passage(record, recall.passages[record.id])
            yield label, _source_line(record, zone)
        if label == "says" and record.id in recall.background:
            yield "background", recall.background[record.id]
    yield from (("membership", record_line(membership, zone, 300)) for membership in ruling.trace.memberships)
    if any(is_redacted(verdict.record) for verdict in ruling.verdicts) and ruling.action is Action.BLOCK:
        yield "withheld", "The subject is blocked."
    elif governing or ruling.action is Action.WARN:
        yield from (("why", reason) for reason in ruling.trace.reasons)


def _value_and_passage(record: Record, passage: str) -> Text:
    value = (
        None if record.value is None else multiline_text(format_statement(record.value, record.unit, None), "bold", 600)
    )
    return Text("\n").join(filter(None, [value, multiline_text(passage)]))


def _source_line(record: Record, zone: tzinfo) -> Text:
    place = (record.evidence and record.evidence.ref) or f"by {record.author}"
    start = (record.effective or record.recorded).astimezone(zone).date()
    facts = [
        personal_label(record) + record.source_type,
        str(start),
        *([scope_text(record.scope)] if record.scope else []),
        record.id,
    ]
    return plain_text(f"{place}  ({', '.join(facts)})", "dim")


def show_misstatements(misstatements: Sequence[Misstatement], zone: tzinfo) -> RenderableType:
    parts: list[RenderableType] = []
    for misstatement in misstatements:
        governs = record_line(misstatement.governing, zone) if misstatement.governing else "nothing"
        parts.append(Text.assemble((misstatement.kind, "bold red"), "  ", plain_text(misstatement.passage, most=300)))
        parts.append(
            label_grid(
                [("why", misstatement.reason), ("states", record_line(misstatement.record, zone)), ("governs", governs)]
            )
        )
    return Group(*parts)


def show_hits(hits: Sequence[GovernedHit]) -> RenderableType:
    listing = new_table("status", "action", "ref", "text", "why")
    for hit in hits:
        status = f"{hit.status}, added" if hit.added else hit.status
        action = status_text(hit.action) if hit.action else ""
        listing.add_row(
            status, action, plain_text(hit.ref or ""), plain_text(hit.text, most=80), plain_text(hit.reason)
        )
    return listing
