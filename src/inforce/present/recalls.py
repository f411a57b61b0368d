"""What `recall` found, on a terminal: each passage under its place."""

from collections.abc import Iterator
from datetime import tzinfo
from zoneinfo import ZoneInfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.recall import Recall
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import Ruling
from inforce.core.scope import scope_text
from inforce.core.terms import Action, Kind
from inforce.core.value import statement
from inforce.present.cells import counted, labelled, lines, plain, term

_LABELS = {
    "blocked": "rule",
    "gates": "gate",
    "conflicts": "conflict",
    "exceptions": "exception",
    **{name: name for name in ("pending", "upcoming", "overruled", "history", "rejected")},
}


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
