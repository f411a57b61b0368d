"""Implements `load`, which imports rows once, a part at a time and in a single transaction."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from msgspec.structs import replace

from inforce.core.enums import Overlaps
from inforce.core.errors import InforceError, InvalidArgument, combine_row_errors
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.names import fold
from inforce.core.progress import track_progress
from inforce.core.record import Record
from inforce.core.results import LoadReport
from inforce.features.ingest.import_rows import (
    SAMPLE_ROWS,
    ImportOutcome,
    ImportRow,
    ImportWarnings,
    admit_rows,
    read_defaults,
    require_no_overlap,
    validate_rows,
)
from inforce.features.ingest.match_entries import salt_rows
from inforce.features.ingest.proposed_rows import ProposedRows
from inforce.ledger import scope_index
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.reader_access import require_links_reachable
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.sources.read_table import read_table
from inforce.sources.spool import Spool
from inforce.sources.table import Layout, RawRow, Table
from inforce.sources.table_builder import case_clash_message, owner_ids_in
from inforce.sources.upload import SentTable
from inforce.text.tokens import phrase_of
from inforce.validation.arguments import enum_argument
from inforce.validation.records import RawFields

_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # More than a part holds.


def load(
    session: Session, data: Any, layout: Layout, overlaps: object, dry_run: bool, defaults: RawFields
) -> LoadReport:
    session.require_unrestricted("use `load`")
    mode = enum_argument("option overlaps", Overlaps, overlaps, InvalidArgument)
    with session.ledger.reading() as view:
        policy = session.ledger.active_policy(view).policy
    with _collecting_seldom(), closing(Spool(policy.resolve_aliases)) as spool:
        table = table_of(data, layout, defaults, spool)
        return _import_table(session.importing_for(table.author), table, mode, dry_run, _row_defaults(defaults))


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Keeps Python's garbage collector from searching each part again and again. The rows hold no cycles."""
    young, *older = gc.get_threshold()
    if not 0 < young < _OBJECTS_BETWEEN_COLLECTIONS:  # The program has chosen so, or another import is under way.
        yield
        return
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *older)
    try:
        yield
    finally:
        gc.set_threshold(young, *older)


def table_of(data: Any, layout: Layout, defaults: RawFields, spool: Spool | None = None) -> Table:
    """Returns the table that a client sent, or reads it from a path or from mappings."""
    return data.table() if isinstance(data, SentTable) else read_table(data, layout, _row_defaults(defaults), spool)


def _row_defaults(defaults: RawFields) -> RawFields:
    return {"source_type": "decision", **read_defaults(defaults)}


def _import_table(session: Session, table: Table, mode: Overlaps, dry_run: bool, defaults: RawFields) -> LoadReport:
    totals = _LoadTotals(ProposedRows(mode))
    with session.transaction_in_parts("load", dry_run) as (view, parts):
        validator, salt = validator_for(session, parts.new_part()), view.salt()
        for raw in _tracked_parts(table):
            checked, work = _flag_owner_clashes(view.unrestricted, table, list(raw.values())), parts.new_part()
            rows = salt_rows(list(validate_rows(table, checked, defaults, validator)), work, salt)
            require_links_reachable(view, (row.content for row in rows if isinstance(row, ImportRow)))
            numbers = {row.place: number for number, row in raw.items()}
            try:
                totals.add(admit_rows(work, rows, mode), work, numbers)
            except InforceError as error:
                if not error.faults:
                    raise
                totals.faults += [
                    (numbers[fault.place], fault.place, type(error)(fault.message)) for fault in error.faults
                ]
            # The other parts are still checked, so that one refusal names all that is wrong.
            if not totals.faults and not (totals.conflicts and mode is Overlaps.REFUSE):
                parts.add_part(work)
        if totals.faults:
            raise combine_row_errors([fault[1:] for fault in sorted(totals.faults, key=lambda fault: fault[0])])
        require_no_overlap(mode, totals.conflicts, totals.clashes)
        totals.proposed.require_no_overlap()
    return LoadReport(
        rows=table.size,
        added=totals.statuses.total(),
        unchanged=totals.unchanged,
        statuses=dict(sorted(totals.statuses.items())),
        conflicts=totals.conflicts,
        warnings=(*table.warnings, *totals.warnings, *(() if dry_run else totals.proposed.next_steps())),
        unused_columns=tuple(table.unused_columns),
        encoding=table.encoding,
        dry_run=dry_run,
        position=parts.stamp.position if totals.statuses and not dry_run else None,
        sample=tuple(record for _, record in sorted(totals.sample.items())) if dry_run else (),
    )


def _flag_owner_clashes(view: View, table: Table, rows: list[RawRow]) -> list[RawRow]:
    """Adds a fault to each row whose user, agent or run id differs only in letter case from an id in the memory.

    Only rows from a file or from another memory are checked.
    """
    owners = [list(owner_ids_in(row.fields.get("scope"))) if row.words or table.author else [] for row in rows]
    row_owners = {pair for pairs in owners for pair in pairs}
    held = {
        (held_value.name, held_value.spelling)
        for held_value in scope_index.held_values(view, {phrase_of(id) for _, id in row_owners})
    }
    alike = {(name, fold(id)) for name, id in held}
    faults = {}
    for name, id in row_owners - held:
        if (pair := (name, fold(id))) in alike:
            spellings = (entry.scope.get(name) for entry in view.with_scope(pair) if not entry.gone)
            if other := next((spelling for spelling in spellings if spelling and fold(spelling) == pair[1]), None):
                faults[name, id] = f"{case_clash_message(name, other, id)} (the first is in the memory already)"
    row_faults = (next((faults[pair] for pair in pairs if pair in faults), None) for pairs in owners)
    return [
        replace(row, fault=row.fault or fault) if fault else row for row, fault in zip(rows, row_faults, strict=True)
    ]


def _tracked_parts(table: Table) -> Iterator[dict[int, RawRow]]:
    """Yields the table's parts, and advances the progress bar by the rows of each."""
    steps = iter(track_progress(range(table.size), "Importing", table.size))
    for part in table.parts():
        next(steps, None)
        yield part
        list(islice(steps, max(0, len(part) - 1)))
    next(steps, None)


@dataclass
class _LoadTotals:
    """The totals over all parts of an import. The integers in `sample` and `faults` are row numbers."""

    proposed: ProposedRows
    statuses: Counter[str] = field(default_factory=Counter)
    unchanged: int = 0
    conflicts: int = 0
    clashes: list[str] = field(default_factory=list)
    warnings: ImportWarnings = field(default_factory=ImportWarnings)
    sample: dict[int, Record] = field(default_factory=dict)
    faults: list[tuple[int, str, InforceError]] = field(default_factory=list)

    def add(self, outcome: ImportOutcome, work: UnitOfWork, numbers: dict[str, int]) -> None:
        now = work.stamp.recorded
        self.statuses.update(str(work.changed[row.content.id].status(now)) for row in outcome.added)
        self.unchanged += len(outcome.unchanged)
        self.conflicts += outcome.conflicts
        self.clashes += outcome.clashes[: MAX_SHOWN - len(self.clashes)]
        self.warnings.add(outcome, work, numbers)
        self.proposed.add(outcome, work)
        for row in (*outcome.added, *outcome.unchanged):
            if (number := numbers[row.place]) < SAMPLE_ROWS:
                self.sample[number] = work.entry(row.content.id).as_record(now)
