"""Rules on a key as it is stored, and as it would be after a transaction that is only tried."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.scope import Pair
from inforce.core.scope_values import is_set
from inforce.ledger.entry_queries import fetch_candidates, fetch_elevations, snapshot_after, snapshot_of
from inforce.ledger.view import View
from inforce.rules.resolve import Resolution, resolve
from inforce.rules.ruling_input import KeyQuery
from inforce.rules.unit_of_work import UnitOfWork


class Comparison(NamedTuple):
    """Two rulings on one question, and the entries that were read for it, as they would be."""

    was: Resolution
    would_be: Resolution
    entries: list[Entry]


class TrialRulings:
    """`trial` is `work` with its proposals admitted."""

    def __init__(self, view: View, work: UnitOfWork, trial: UnitOfWork) -> None:
        self.view, self.trial = view, trial
        self.before = snapshot_of(view, work.stamp.recorded, work.policy, work.aliases)
        self.after = snapshot_after(view, trial)
        self._moves_members = any(entry.is_membership for entry in trial.changed.values())
        # The changed entries are filed under one value of their scope, since a table may bring thousands.
        self._changed: dict[tuple[str, Pair | None], list[Entry]] = defaultdict(list)
        for entry in trial.changed.values():
            if entry.subject:
                pair = min((pair for pair in entry.where if not is_set(pair[1])), default=None)
                self._changed[entry.subject, pair].append(entry)

    def compare(self, record: Entry, scope: dict[str, str], as_of: datetime, also: Sequence[Entry] = ()) -> Comparison:
        """Rules on the record's key. `also` are stored entries to read besides those that a ruling needs."""
        asked, question = (KeyQuery.about(record.key, scope, as_of, None, state) for state in (self.before, self.after))
        queries = (asked, question) if self._moves_members else (asked,)
        stored = [entry for query in queries for entry in fetch_candidates(self.view, query, self.trial.aliases)]
        before = {entry.id: entry for entry in (*stored, *also)}
        after = {id: self.trial.changed.get(id, entry) for id, entry in before.items()}
        after |= {entry.id: entry for entry in (self.trial.entry(record.id), *self._changed_near(record, question))}
        elevations = fetch_elevations(self.view, question)
        # A membership has no key, so there is no ruling on it.
        was, would_be = (
            resolve([] if record.is_membership else entries.values(), elevations, query)
            for entries, query in ((before, asked), (after, question))
        )
        return Comparison(was, would_be, list(after.values()))

    def _changed_near(self, record: Entry, question: KeyQuery) -> Iterator[Entry]:
        """At least those of the record's key that hold for the question's scope."""
        for pair in (None, *question.expanded.reach) if record.subject else ():
            yield from self._changed.get((record.subject or "", pair), ())
