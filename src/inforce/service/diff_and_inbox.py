"""The `diff` and `inbox` verbs, and the diffs that a person confirms before a write.

The verbs only read. `approve` and `reject` are in `service/write.py`.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.events import Reported
from inforce.core.results import Diff, InboxItem
from inforce.core.scope import Pair
from inforce.core.scope_values import is_set
from inforce.ledger import log
from inforce.ledger.entry_queries import fetch_candidates, fetch_elevations, snapshot_after, snapshot_of
from inforce.ledger.view import View
from inforce.rules import add_and_approve
from inforce.rules.diff_and_inbox import build_diff, build_inbox, policy_review_item
from inforce.rules.resolve import resolve
from inforce.rules.ruling_input import KeyQuery
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.hazards import find_hazards
from inforce.service.key_resolver import KeyResolver, open_resolver
from inforce.service.reader_access import require_reviewable
from inforce.service.session import Session
from inforce.validation.arguments import id_argument

_DIFFS_SHOWN = 10


class ApprovalSummary(NamedTuple):
    """The records that a transaction approves or votes for: how many, and a few of them."""

    total: int
    diffs: tuple[Diff, ...]


def diff(session: Session, id: object) -> Diff:
    name = id_argument(id)
    with session.reading() as view:
        require_reviewable(view, "diff", name)
        return proposal_diff(session, view.unrestricted, name)


def proposal_diff(session: Session, view: View, id: str) -> Diff:
    work = session.new_work(view)
    proposal = work.entry(id)
    add_and_approve.require_status(work, proposal, proposal.pending, "diff", "pending")
    return build_diffs(view, work, [proposal])[0]


def summarize_approvals(view: View, work: UnitOfWork) -> ApprovalSummary:
    ids = work.approvals()
    shown = [work.entry(id) for id in ids[:_DIFFS_SHOWN]]
    return ApprovalSummary(work.earlier_approvals + len(ids), build_diffs(view, work, shown))


def build_diffs(view: View, work: UnitOfWork, proposals: list[Entry]) -> tuple[Diff, ...]:
    """Builds the proposals' diffs, by admitting the pending ones in a fork of `work` that is never committed."""
    trial = work
    if waiting := [proposal for proposal in proposals if proposal.pending]:
        trial = work.fork()
        trial.extend(work.events)
        for proposal in waiting:
            add_and_approve.admit(trial, proposal)
    snapshot = snapshot_after(view, trial)
    stored_now, changed = snapshot_of(view, work.stamp.recorded, work.policy, work.aliases), _ChangedEntries(trial)
    diffs = []
    for proposal in proposals:
        admitted = trial.entry(proposal.id)
        asked, question = (
            KeyQuery.about(proposal.key, proposal.scope, admitted.start, None, state)
            for state in (stored_now, snapshot)
        )
        in_slot = view.of_slot(proposal.slot) if proposal.slot else []
        stored = [entry for query in (asked, question) for entry in fetch_candidates(view, query, work.aliases)]
        before = {entry.id: entry for entry in (*stored, *in_slot)}
        after = {id: trial.changed.get(id, entry) for id, entry in before.items()}
        after |= {entry.id: entry for entry in (admitted, *changed.near(proposal, question))}
        elevations = fetch_elevations(view, question)
        # A membership has no key, so there is no ruling on it.
        was, would_be = (
            resolve([] if proposal.is_membership else entries.values(), elevations, query)
            for entries, query in ((before, asked), (after, question))
        )
        slot_after = [entry for entry in after.values() if entry.where == proposal.where]
        diffs.append(build_diff(trial, proposal, was, would_be, slot_after))
    return tuple(diffs)


class _ChangedEntries:
    """The keyed entries that a transaction changes, by one value of their scope, since a table may bring thousands."""

    def __init__(self, work: UnitOfWork) -> None:
        self._filed: dict[tuple[str, Pair | None], list[Entry]] = defaultdict(list)
        for entry in work.changed.values():
            if entry.subject:
                self._filed[
                    entry.subject, min((pair for pair in entry.where if not is_set(pair[1])), default=None)
                ].append(entry)

    def near(self, proposal: Entry, question: KeyQuery) -> Iterator[Entry]:
        """At least those of the proposal's key that hold for its scope."""
        for pair in (None, *question.expanded.pairs) if proposal.subject else ():
            yield from self._filed.get((proposal.subject or "", pair), ())


def inbox(session: Session) -> tuple[InboxItem, ...]:
    with open_resolver(session) as resolver:
        warnings = () if resolver.view.visibility else find_hazards(session, resolver.view)
        return (*warnings, *inbox_items_among(resolver, resolver.view.open_at(resolver.snapshot.now)))


def inbox_items_among(resolver: KeyResolver, entries: list[Entry]) -> tuple[InboxItem, ...]:
    """The inbox items for `entries`, which must include every open entry of each key that they cover."""
    items = build_inbox(entries, resolver.snapshot, lambda key, scope: resolver.resolve(key, scope, None, None))
    return (*filter(None, [None if resolver.view.visibility else review_due(resolver.view)]), *items)


def review_due(view: View) -> InboxItem | None:
    """The inbox item that calls for a review of the policy, if enough rulings have been reported."""
    since, current = view.policy_set(view.head.policy_version)
    events = (logged.event for _, logged in log.reports(view.connection, view.namespace, since))
    return policy_review_item([event for event in events if isinstance(event, Reported)], current.policy)
