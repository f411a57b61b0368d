"""`load`: importing rows once."""

from collections import Counter
from typing import Any

from inforce.app.arguments import term_argument
from inforce.app.rows import read_defaults, rows_of, warnings_of
from inforce.app.session import Session
from inforce.app.write import intake_for
from inforce.core import importing
from inforce.core.errors import InvalidArgument
from inforce.core.reports import LoadReport
from inforce.core.terms import Overlaps
from inforce.intake.records import Given
from inforce.sources.reading import read_table
from inforce.sources.table import Layout


def load(session: Session, data: Any, layout: Layout, overlaps: object, dry_run: bool, defaults: Given) -> LoadReport:
    mode = term_argument("option overlaps", Overlaps, overlaps, InvalidArgument)
    defaults = {"source_type": "decision", **read_defaults(defaults)}
    table = read_table(data, layout, defaults)
    with session.transaction("load", dry_run) as (_, draft):
        rows = list(rows_of(table, defaults, intake_for(session, draft)))
        outcome = importing.load(draft, rows, mode)
        statuses = Counter(str(draft.entry(row.content.id).status(draft.stamp.recorded)) for row in outcome.added)
        return LoadReport(
            rows=len(rows),
            added=len(outcome.added),
            unchanged=len(outcome.unchanged),
            statuses=dict(sorted(statuses.items())),
            conflicts=outcome.conflicts,
            warnings=tuple(warnings_of(outcome, draft)),
            unused_columns=tuple(table.unused_columns),
            encoding=table.encoding,
            dry_run=dry_run,
            position=draft.stamp.position if draft.events and not dry_run else None,
        )
