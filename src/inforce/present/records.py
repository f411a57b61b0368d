"""Records, the inbox and the log on a terminal."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.core.moments import moment_text
from inforce.core.record import Record
from inforce.core.reports import InboxItem, Transaction
from inforce.core.scope import scope_text
from inforce.core.terms import Certainty, Priority, State, Status
from inforce.present.cells import brief, counted, labelled, plain, provenance, says, says_in_lines, span, table, term


def show_written(record: Record, zone: tzinfo) -> Text:
    if record.status is Status.ERASED:
        return Text.assemble(term(record.status, "bold"), "  ", plain(record.id))
    subject = f"{record.key}{' = ' if record.value is not None else ': '}" if record.key else ""
    line = Text.assemble(term(record.status, "bold"), "  ", plain(subject), brief(record, zone))
    if record.status is Status.PENDING and record.approvers:
        line.append(plain(f"  so far approved by {', '.join(record.approvers)}"))
    return line


def show_record(record: Record, zone: tzinfo) -> RenderableType:
    return labelled(_fields(record, zone))


def _fields(record: Record, zone: tzinfo) -> Iterator[tuple[str, Text | str]]:
    if record.key:
        yield "key", record.key
    if record.value is not None:
        yield "value", says_in_lines(record)
    if record.text:
        yield "text", record.text
    yield from provenance(record, zone)
    unusual = {
        "kind": record.kind,
        "reason": record.reason,
        "temporary": "yes" if record.temporary else None,
        "certainty": None if record.certainty is Certainty.SETTLED else record.certainty,
        "confidence": None if record.confidence == 1 else f"{record.confidence:g}",
        "state": None if record.state is State.ACTIVE else record.state,
        "priority": None if record.priority is Priority.NONE else record.priority,
        "handling": record.handling,
        "verify with": record.verify_with,
        "aliases": ", ".join(record.aliases),
        "votes": ", ".join(record.approvers) if record.status is Status.PENDING else None,
        "supersedes": ", ".join(record.supersedes),
        "superseded by": record.superseded_by,
        "derived from": ", ".join(record.derived_from),
    }
    yield from ((label, value) for label, value in unusual.items() if value)
    yield "recorded", f"{moment_text(record.recorded, zone)} by {record.author}, at position {record.position}"


def show_records(records: Sequence[Record], zone: tzinfo) -> RenderableType:
    listing = table("id", "key", "says", "scope", "status", "effective")
    for record in records:
        cells = (plain(record.key or ""), says(record, 60), plain(scope_text(record.scope)), term(record.status))
        listing.add_row(plain(record.id), *cells, span(record, zone))
    return listing


def show_inbox(items: Sequence[InboxItem], zone: tzinfo) -> RenderableType:
    parts: list[RenderableType] = []
    for item in items:
        owner = f"  (for {item.owner})" if item.owner else ""
        parts.append(
            Text.assemble(
                (item.kind, "bold"), "  ", plain(item.key or ("no key" if item.records else "")), plain(owner, "dim")
            )
        )
        lines = [Text.assemble(brief(record, zone), plain(f"  by {record.author}", "dim")) for record in item.records]
        parts.append(labelled(("", line) for line in (*lines, plain(item.reason))))
    return Group(*parts)


def show_log(transactions: Sequence[Transaction], zone: tzinfo) -> RenderableType:
    listing = table("position", "recorded", "actor", "verb", "records", "reason")
    for one in transactions:
        about = ", ".join(one.ids) if len(one.ids) <= 2 else counted(len(one.ids), "record")
        when = moment_text(one.recorded, zone)
        listing.add_row(
            str(one.position), when, plain(one.actor), one.verb, plain(about), plain(one.reason or "", most=60)
        )
    return listing
