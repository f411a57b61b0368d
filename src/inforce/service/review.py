"""The `diff` and `inbox` verbs, the diffs that a person confirms before a write, and warnings about the store."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.events import Reported
from inforce.core.limits import MAX_SHOWN
from inforce.core.results import Diff, InboxItem
from inforce.core.time import LONGEST_STEP_BACK, format_moment
from inforce.ledger import log
from inforce.ledger.candidates import fetch_elevations
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View
from inforce.rules import write
from inforce.rules.query import KeyQuery, Snapshot
from inforce.rules.resolve import resolve
from inforce.rules.review import build_diff, build_inbox, policy_review_item
from inforce.rules.transaction import UnitOfWork
from inforce.service import locations
from inforce.service.permissions import require_reviewable
from inforce.service.read import KeyResolver, open_resolver
from inforce.service.session import Session
from inforce.validation.arguments import id_argument

_DIFFS_SHOWN = 10


def find_hazards(session: Session, view: View) -> Iterator[InboxItem]:
    """Yields what is wrong around a sound log, for `verify` and the inbox: a wrong clock, or a ledger in git."""
    yield from _future_write_items(session, view)
    yield from _clock_step_items(session, view)
    yield from (InboxItem("tracked", None, (), reason, None) for reason in git_tracking_warnings(session))


def git_tracking_warnings(session: Session) -> Iterator[str]:
    store = session.ledger.database.dialect
    if isinstance(store, SQLite) and store.file and locations.is_tracked_by_git(file := store.file):
        yield (
            "The ledger is tracked by git, so a checkout can undo decisions and erasures. "
            f"Run `git rm --cached {file}`. Earlier commits keep their copies, with whatever was erased since."
        )


def _future_write_items(session: Session, view: View) -> Iterator[InboxItem]:
    """Reports writes that are dated well after the clock's present time."""
    now, zone = session.time(), session.ledger.active_policy(view).policy.zone
    if not (ahead := view.positions_after(now, LONGEST_STEP_BACK)):
        return
    standing = [entry.as_record(now) for entry in _entries_written_at(view, ahead) if not entry.gone][:MAX_SHOWN]
    if standing or ahead[-1] == view.head.position:
        first = view.stamp(ahead[0])
        more = f", and {len(ahead) - 1:,} more after it" if len(ahead) > 1 else ""
        reason = (
            f"Position {first.position} was written at {format_moment(first.recorded, zone)}{more}, but the clock says "
            f"{format_moment(now, zone)}, and rulings follow the clock. If it is wrong, set it. If it was wrong then, "
            "`revert` those writes and make them again."
        )
        yield InboxItem("clock", None, tuple(standing), reason, None)


def _clock_step_items(session: Session, view: View) -> Iterator[InboxItem]:
    """Reports writes that are dated well before the one that they follow.

    Once the clock has passed both times, it cannot tell which was wrong. To mend either side ends the report.
    """
    now, zone = session.time(), session.ledger.active_policy(view).policy.zone
    for run in view.steps_back(LONGEST_STEP_BACK)[-MAX_SHOWN:]:
        before, first = view.stamp(run[0] - 1), view.stamp(run[0])
        earlier = _entries_written_at(view, [before.position])
        if before.recorded - now > LONGEST_STEP_BACK or (earlier and all(entry.reverted for entry in earlier)):
            continue
        if standing := [
            entry.as_record(now) for entry in _entries_written_at(view, run) if not _is_dealt_with(entry, run)
        ]:
            more = f", with {len(run) - 1:,} more after it" if len(run) > 1 else ""
            reason = (
                f"Position {first.position} was written at {format_moment(first.recorded, zone)}{more}, but the one "
                f"before it at {format_moment(before.recorded, zone)}. A clock was wrong, so records may start at the "
                "wrong time. `revert` the writes that have the wrong date, and make them again."
            )
            yield InboxItem("clock", None, tuple(standing[:MAX_SHOWN]), reason, None)


def _is_dealt_with(entry: Entry, run: range) -> bool:
    """Whether a later write has closed or replaced it."""
    closures = (closure.position for closure in (entry.rejection, entry.retirement) if closure)
    successors = (succession.position for succession in (*entry.named_by, entry.displaced_by) if succession)
    return entry.gone or any(position > run[-1] for position in (*closures, *successors))


def _entries_written_at(view: View, positions: Sequence[int]) -> list[Entry]:
    """The records that the last few of these positions wrote or changed."""
    events = (
        event
        for position in positions[-MAX_SHOWN:]
        for event in log.events_at(view.connection, view.namespace, position)
    )
    return list(view.entries(list(dict.fromkeys(filter(None, map(log.record_of, events))))))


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
    write.require_status(work, proposal, proposal.pending, "diff", "pending")
    return _build_diffs(view, work, [proposal])[0]


def summarize_approvals(view: View, work: UnitOfWork) -> ApprovalSummary:
    ids = work.approvals()
    shown = [work.entry(id) for id in ids[:_DIFFS_SHOWN]]
    return ApprovalSummary(work.earlier_approvals + len(ids), _build_diffs(view, work, shown))


def _build_diffs(view: View, work: UnitOfWork, proposals: list[Entry]) -> tuple[Diff, ...]:
    trial = work
    if waiting := [proposal for proposal in proposals if proposal.pending]:
        trial = work.fork()
        trial.extend(work.events)
        for proposal in waiting:
            write.admit(trial, proposal)
    snapshot = Snapshot(view.position, work.stamp.recorded, work.policy, view.head.policy_version, trial.find)
    diffs = []
    for proposal in proposals:
        question = KeyQuery.about(proposal.key, proposal.scope, trial.entry(proposal.id).start, None, snapshot)
        stored = {entry.id: entry for entry in view.of_subject(proposal.subject)} if proposal.subject else {}
        changed = {id: entry for id, entry in trial.changed.items() if entry.subject == proposal.subject}
        after = list((stored | changed).values()) if proposal.subject else [trial.entry(proposal.id)]
        in_force_elevations = fetch_elevations(view, question)
        was, would_be = (resolve(entries, in_force_elevations, question) for entries in (stored.values(), after))
        diffs.append(
            build_diff(trial, proposal, was, would_be, [entry for entry in after if entry.where == proposal.where])
        )
    return tuple(diffs)


def inbox(session: Session) -> tuple[InboxItem, ...]:
    with open_resolver(session) as resolver:
        warnings = () if resolver.view.visibility else find_hazards(session, resolver.view)
        return (*warnings, *inbox_items_among(resolver, resolver.view.open_at(resolver.snapshot.now)))


def inbox_items_among(resolver: KeyResolver, entries: list[Entry]) -> tuple[InboxItem, ...]:
    """The inbox items for `entries`, which are all that are open, or all of some keys."""
    items = build_inbox(entries, resolver.snapshot, lambda key, scope: resolver.resolve(key, scope, None, None))
    return (*filter(None, [None if resolver.view.visibility else review_due(resolver.view)]), *items)


def review_due(view: View) -> InboxItem | None:
    """The inbox item that calls for a review of the policy, if enough rulings have been reported."""
    since, current = view.policy_set(view.head.policy_version)
    events = (logged.event for _, logged in log.reports(view.connection, view.namespace, since))
    return policy_review_item([event for event in events if isinstance(event, Reported)], current.policy)
