"""`load`: importing rows once, a part at a time and in one transaction."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from msgspec.structs import replace

from inforce.core.enums import Overlaps
from inforce.core.errors import InforceError, InvalidArgument, refuse_rows
from inforce.core.limits import SHOWN
from inforce.core.names import fold
from inforce.core.progress import tracked
from inforce.core.record import Record
from inforce.core.results import LoadReport
from inforce.features.ingest import rows as importing
from inforce.features.ingest.match_entries import salted_rows
from inforce.features.ingest.rows import SAMPLE_ROWS, Remarks, read_defaults, rows_of
from inforce.ledger import scope_index
from inforce.ledger.view import View
from inforce.rules.transaction import Draft
from inforce.service.session import Session
from inforce.service.write import intake_for
from inforce.sources.read import read_table
from inforce.sources.spool import Spool
from inforce.sources.table import Layout, RawRow, Table
from inforce.sources.table_builder import merging, owners_in
from inforce.sources.upload import SentTable
from inforce.text.tokens import phrase_of
from inforce.validation.arguments import term_argument
from inforce.validation.records import Given


def load(session: Session, data: Any, layout: Layout, overlaps: object, dry_run: bool, defaults: Given) -> LoadReport:
    session.require_full_sight("use `load`")
    mode = term_argument("option overlaps", Overlaps, overlaps, InvalidArgument)
    with closing(Spool()) as spool:
        table = table_of(data, layout, defaults, spool)
        return _imported(session.importing_for(table.author), table, mode, dry_run, _row_defaults(defaults))


def table_of(data: Any, layout: Layout, defaults: Given, spool: Spool | None = None) -> Table:
    return data.table() if isinstance(data, SentTable) else read_table(data, layout, _row_defaults(defaults), spool)


def _row_defaults(given: Given) -> Given:
    return {"source_type": "decision", **read_defaults(given)}


def _imported(session: Session, table: Table, mode: Overlaps, dry_run: bool, defaults: Given) -> LoadReport:
    tally = _Tally()
    with session.transaction_in_parts("load", dry_run) as (view, parts):
        intake, salt = intake_for(session, parts.draft()), view.salt()
        for raw in _tracked_parts(table):
            apart, draft = _kept_apart(view, table, list(raw.values())), parts.draft()
            rows = salted_rows(list(rows_of(table, apart, defaults, intake)), draft, salt)
            numbers = {row.place: number for number, row in raw.items()}
            try:
                tally.add(importing.admit(draft, rows, mode), draft, numbers)
            except InforceError as error:
                if not error.faults:
                    raise
                tally.faults += [(numbers[one.place], one.place, type(error)(one.message)) for one in error.faults]
            # The other parts are still checked, so that one refusal names all that is wrong.
            if not tally.faults and not (tally.conflicts and mode is Overlaps.REFUSE):
                parts.keep(draft)
        if tally.faults:
            raise refuse_rows([fault[1:] for fault in sorted(tally.faults, key=lambda fault: fault[0])])
        importing.require_no_overlap(mode, tally.conflicts, tally.clashes)
    return LoadReport(
        rows=table.size,
        added=tally.statuses.total(),
        unchanged=tally.unchanged,
        statuses=dict(sorted(tally.statuses.items())),
        conflicts=tally.conflicts,
        warnings=(*table.warnings, *tally.remarks),
        unused_columns=tuple(table.unused_columns),
        encoding=table.encoding,
        dry_run=dry_run,
        position=parts.stamp.position if tally.statuses and not dry_run else None,
        sample=tuple(record for _, record in sorted(tally.sample.items())) if dry_run else (),
    )


def _kept_apart(view: View, table: Table, rows: list[RawRow]) -> list[RawRow]:
    """With a fault for each row of a file or another memory whose owner this memory has in another letter case."""
    owners = [list(owners_in(row.fields.get("scope"))) if row.words or table.author else [] for row in rows]
    given = {pair for some in owners for pair in some}
    held = {(one.name, one.spelling) for one in scope_index.held_values(view, {phrase_of(id) for _, id in given})}
    alike = {(name, fold(id)) for name, id in held}
    faults = {}
    for name, id in given - held:
        if (pair := (name, fold(id))) in alike:
            spellings = (one.scope.get(name) for one in view.with_scope(pair) if not one.gone)
            if other := next((one for one in spellings if one and fold(one) == pair[1]), None):
                faults[name, id] = f"{merging(name, other, id)} (the first is in the memory already)"
    found = (next((faults[pair] for pair in some if pair in faults), None) for some in owners)
    return [replace(row, fault=row.fault or fault) if fault else row for row, fault in zip(rows, found, strict=True)]


def _tracked_parts(table: Table) -> Iterator[dict[int, RawRow]]:
    steps = iter(tracked(range(table.size), "Importing", table.size))
    for part in table.parts():
        next(steps, None)
        yield part
        list(islice(steps, max(0, len(part) - 1)))
    next(steps, None)


@dataclass
class _Tally:
    """What the parts come to. `faults` and `sample` go by the numbers of the rows."""

    statuses: Counter[str] = field(default_factory=Counter)
    unchanged: int = 0
    conflicts: int = 0
    clashes: list[str] = field(default_factory=list)
    remarks: Remarks = field(default_factory=Remarks)
    sample: dict[int, Record] = field(default_factory=dict)
    faults: list[tuple[int, str, InforceError]] = field(default_factory=list)

    def add(self, outcome: importing.Outcome, draft: Draft, numbers: dict[str, int]) -> None:
        now = draft.stamp.recorded
        self.statuses.update(str(draft.changed[row.content.id].status(now)) for row in outcome.added)
        self.unchanged += len(outcome.unchanged)
        self.conflicts += outcome.conflicts
        self.clashes += outcome.clashes[: SHOWN - len(self.clashes)]
        self.remarks.add(outcome, draft, numbers)
        for row in (*outcome.added, *outcome.unchanged):
            if (number := numbers[row.place]) < SAMPLE_ROWS:
                self.sample[number] = draft.entry(row.content.id).as_record(now)
