"""The `diff` and `inbox` verbs, and the diffs that a person confirms before a write.

The verbs only read. `approve` and `reject` are in `service/write.py`.
"""

from functools import cache
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.events import Reported
from inforce.core.results import Diff, InboxItem
from inforce.ledger import log
from inforce.ledger.inbox_queries import open_or_upcoming, unended_memberships
from inforce.ledger.view import View
from inforce.rules import add_and_approve
from inforce.rules.diff_and_inbox import build_diff, build_inbox, policy_review_item
from inforce.rules.groups import Groups
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.hazards import find_hazards
from inforce.service.key_resolver import KeyResolver, open_resolver
from inforce.service.membership_moves import MembershipMoves
from inforce.service.reader_access import asking_for_own, require_reviewable
from inforce.service.session import Session
from inforce.service.trial_rulings import TrialRulings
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
        return proposal_diff(session, asking_for_own(view, [name]).with_visibility(None), name)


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
    rulings = TrialRulings(view, work, trial)
    moves, diffs = MembershipMoves(rulings), []
    for proposal in proposals:
        admitted = trial.entry(proposal.id)
        in_slot = view.of_slot(proposal.slot) if proposal.slot else []
        was, would_be, after = rulings.compare(proposal, proposal.scope, admitted.start, in_slot)
        slot_after = [entry for entry in after if entry.where == proposal.where]
        warnings = moves.warnings(admitted) if proposal.is_membership else []
        if proposal.kind is Kind.CONSTRAINT:
            from inforce.service.pattern_warnings import pattern_warnings

            warnings += pattern_warnings(proposal, [work.entry(id) for id in proposal.supersedes])
        diffs.append(build_diff(trial, proposal, was, would_be, slot_after, warnings))
    return tuple(diffs)


def inbox(session: Session) -> tuple[InboxItem, ...]:
    with open_resolver(session) as resolver:
        warnings = () if resolver.view.visibility or session.bound else find_hazards(session, resolver.view)
        return (*warnings, *inbox_items_among(resolver, None))


def inbox_items_among(resolver: KeyResolver, entries: list[Entry] | None) -> tuple[InboxItem, ...]:
    """The items for `entries`, or for all if that is None, after the call for a review of the policy."""
    if entries is None:
        entries = open_or_upcoming(resolver.view, resolver.snapshot.now)
    due = None if resolver.view.visibility else review_due(resolver.view)
    return (*filter(None, [due]), *items_of_records(resolver, entries))


def items_of_records(resolver: KeyResolver, entries: list[Entry]) -> list[InboxItem]:
    """The items for `entries`, which must include every open or upcoming entry of each key that they cover."""
    groups = Groups(resolver.snapshot, cache(lambda: unended_memberships(resolver.view, resolver.snapshot.now)))
    return build_inbox(entries, groups, lambda key, scope, as_of: resolver.resolve(key, scope, as_of, None))


def review_due(view: View) -> InboxItem | None:
    """The inbox item that calls for a review of the policy, if enough rulings have been reported."""
    since, current = view.policy_set(view.head.policy_version)
    events = (logged.event for _, logged in log.reports(view.connection, view.namespace, since))
    return policy_review_item([event for event in events if isinstance(event, Reported)], current.policy)
