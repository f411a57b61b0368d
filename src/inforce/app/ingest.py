"""`load`: importing rows once."""

from collections import Counter
from typing import Any

from inforce.app.arguments import term_argument
from inforce.app.rows import SAMPLE_ROWS, read_defaults, rows_of, warnings_of
from inforce.app.session import Session
from inforce.app.write import intake_for
from inforce.core import importing
from inforce.core.draft import Draft
from inforce.core.errors import InvalidArgument
from inforce.core.record import Record
from inforce.core.reports import LoadReport
from inforce.core.terms import Overlaps
from inforce.intake.progress import tracked
from inforce.intake.records import Given
from inforce.sources.reading import read_table
from inforce.sources.sending import SentTable
from inforce.sources.table import Layout, Table


def load(session: Session, data: Any, layout: Layout, overlaps: object, dry_run: bool, defaults: Given) -> LoadReport:
    session.require_full_sight("use `load`")
    mode = term_argument("option overlaps", Overlaps, overlaps, InvalidArgument)
    table, defaults = table_of(data, layout, defaults), _row_defaults(defaults)
    session = session.importing_for(table.author)
    # The rules and the commit count nothing, so they are tracked as one step of unknown length.
    [report] = [_imported(session, one, mode, dry_run, defaults) for one in tracked(iter([table]), "Importing")]
    return report


def table_of(data: Any, layout: Layout, defaults: Given) -> Table:
    return data.table() if isinstance(data, SentTable) else read_table(data, layout, _row_defaults(defaults))


def _row_defaults(given: Given) -> Given:
    return {"source_type": "decision", **read_defaults(given)}


def _imported(session: Session, table: Table, mode: Overlaps, dry_run: bool, defaults: Given) -> LoadReport:
    with session.transaction("load", dry_run) as (_, draft):
        rows = list(tracked(rows_of(table, defaults, intake_for(session, draft)), "Checking rows", len(table.rows)))
        outcome = importing.load(draft, rows, mode)
        statuses = Counter(str(draft.entry(row.content.id).status(draft.stamp.recorded)) for row in outcome.added)
        return LoadReport(
            rows=len(rows),
            added=len(outcome.added),
            unchanged=len(outcome.unchanged),
            statuses=dict(sorted(statuses.items())),
            conflicts=outcome.conflicts,
            warnings=(*table.warnings, *warnings_of(outcome, draft)),
            unused_columns=tuple(table.unused_columns),
            encoding=table.encoding,
            dry_run=dry_run,
            position=draft.stamp.position if draft.events and not dry_run else None,
            sample=_sample(table, outcome, draft) if dry_run else (),
        )


def _sample(table: Table, outcome: importing.Outcome, draft: Draft) -> tuple[Record, ...]:
    ids = {row.place: row.content.id for row in (*outcome.added, *outcome.unchanged)}
    return tuple(draft.entry(ids[row.place]).as_record(draft.stamp.recorded) for row in table.rows[:SAMPLE_ROWS])
