"""`diff` and `inbox`, and the diffs that a person confirms before a write.

What is amiss around a sound log, for `verify` and the inbox: a wrong clock, and a ledger that git tracks.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.events import Reported
from inforce.core.limits import SHOWN
from inforce.core.results import Diff, InboxItem
from inforce.core.time import LONGEST_STEP_BACK, moment_text
from inforce.ledger import log
from inforce.ledger.candidates import elevations
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View
from inforce.rules import write
from inforce.rules.query import Question, Vantage
from inforce.rules.resolve import resolve
from inforce.rules.review import build_diff, build_inbox, policy_review_item
from inforce.rules.transaction import Draft
from inforce.service import locations
from inforce.service.permissions import require_reviewable
from inforce.service.read import Judge, judging
from inforce.service.session import Session
from inforce.validation.arguments import id_argument

_DIFFS_SHOWN = 10


def hazards(session: Session, view: View) -> Iterator[InboxItem]:
    yield from _wrong_clock(session, view)
    yield from _steps_back(session, view)
    yield from (InboxItem("tracked", None, (), reason, None) for reason in tracked_by_git(session))


def tracked_by_git(session: Session) -> Iterator[str]:
    store = session.ledger.database.dialect
    if isinstance(store, SQLite) and store.file and locations.tracks(file := store.file):
        yield (
            "The ledger is tracked by git, so a checkout can undo decisions and erasures. "
            f"Run `git rm --cached {file}`. Earlier commits keep their copies, with whatever was erased since."
        )


def _wrong_clock(session: Session, view: View) -> Iterator[InboxItem]:
    now, zone = session.time(), session.ledger.rules(view).policy.zone
    if not (ahead := view.positions_after(now, LONGEST_STEP_BACK)):
        return
    standing = [one.as_record(now) for one in _written_at(view, ahead) if not one.gone][:SHOWN]
    if standing or ahead[-1] == view.head.position:
        first = view.stamp(ahead[0])
        more = f", and {len(ahead) - 1:,} more after it" if len(ahead) > 1 else ""
        reason = (
            f"Position {first.position} was written at {moment_text(first.recorded, zone)}{more}, but the clock says "
            f"{moment_text(now, zone)}, and rulings follow the clock. If it is wrong, set it. If it was wrong then, "
            "`revert` those writes and make them again."
        )
        yield InboxItem("clock", None, tuple(standing), reason, None)


def _steps_back(session: Session, view: View) -> Iterator[InboxItem]:
    """Once the clock has passed both times, it cannot tell which was wrong. To mend either side ends the report."""
    now, zone = session.time(), session.ledger.rules(view).policy.zone
    for run in view.steps_back(LONGEST_STEP_BACK)[-SHOWN:]:
        before, first = view.stamp(run[0] - 1), view.stamp(run[0])
        earlier = _written_at(view, [before.position])
        if before.recorded - now > LONGEST_STEP_BACK or (earlier and all(one.reverted for one in earlier)):
            continue
        if standing := [one.as_record(now) for one in _written_at(view, run) if not _is_dealt_with(one, run)]:
            more = f", with {len(run) - 1:,} more after it" if len(run) > 1 else ""
            reason = (
                f"Position {first.position} was written at {moment_text(first.recorded, zone)}{more}, but the one "
                f"before it at {moment_text(before.recorded, zone)}. A clock was wrong, so records may start at the "
                "wrong time. `revert` the writes that have the wrong date, and make them again."
            )
            yield InboxItem("clock", None, tuple(standing[:SHOWN]), reason, None)


def _is_dealt_with(entry: Entry, run: range) -> bool:
    """Whether a later write has closed or replaced it."""
    closures = (one.position for one in (entry.rejection, entry.retirement) if one)
    successors = (one.position for one in (*entry.named_by, entry.displaced_by) if one)
    return entry.gone or any(position > run[-1] for position in (*closures, *successors))


def _written_at(view: View, positions: Sequence[int]) -> list[Entry]:
    """The records that the last of these wrote or changed."""
    events = (event for at in positions[-SHOWN:] for event in log.events_at(view.connection, view.namespace, at))
    return list(view.entries(list(dict.fromkeys(filter(None, map(log.record_of, events))))))


class Approvals(NamedTuple):
    """The records that a transaction approves or votes for: how many, and a few of them."""

    total: int
    diffs: tuple[Diff, ...]


def diff(session: Session, id: object) -> Diff:
    name = id_argument(id)
    with session.reading() as view:
        require_reviewable(view, "diff", name)
        return proposal_diff(session, view.whole, name)


def proposal_diff(session: Session, view: View, id: str) -> Diff:
    draft = session.draft(view)
    proposal = draft.entry(id)
    write.require_status(draft, proposal, proposal.pending, "diff", "pending")
    return _diffs(view, draft, [proposal])[0]


def approvals_in(view: View, draft: Draft) -> Approvals:
    ids = draft.approvals()
    shown = [draft.entry(id) for id in ids[:_DIFFS_SHOWN]]
    return Approvals(draft.earlier_approvals + len(ids), _diffs(view, draft, shown))


def _diffs(view: View, draft: Draft, proposals: list[Entry]) -> tuple[Diff, ...]:
    trial = draft
    if waiting := [proposal for proposal in proposals if proposal.pending]:
        trial = draft.fork()
        trial.extend(draft.events)
        for proposal in waiting:
            write.admit(trial, proposal)
    vantage = Vantage(view.position, draft.stamp.recorded, draft.policy, view.head.policy_version, trial.find)
    diffs = []
    for proposal in proposals:
        question = Question.about(proposal.key, proposal.scope, trial.entry(proposal.id).start, None, vantage)
        stored = {entry.id: entry for entry in view.of_subject(proposal.subject)} if proposal.subject else {}
        changed = {id: entry for id, entry in trial.changed.items() if entry.subject == proposal.subject}
        after = list((stored | changed).values()) if proposal.subject else [trial.entry(proposal.id)]
        raised = elevations(view, question)
        was, would_be = (resolve(entries, raised, question) for entries in (stored.values(), after))
        diffs.append(build_diff(trial, proposal, was, would_be, [one for one in after if one.where == proposal.where]))
    return tuple(diffs)


def inbox(session: Session) -> tuple[InboxItem, ...]:
    with judging(session) as judge:
        amiss = () if judge.view.sight else hazards(session, judge.view)
        return (*amiss, *waiting_among(judge, judge.view.open_at(judge.vantage.now)))


def waiting_among(judge: Judge, entries: list[Entry]) -> tuple[InboxItem, ...]:
    """`entries` are all that are open, or all of some keys."""
    items = build_inbox(entries, judge.vantage, lambda key, scope: judge.rule(key, scope, None, None))
    return (*filter(None, [None if judge.view.sight else review_due(judge.view)]), *items)


def review_due(view: View) -> InboxItem | None:
    since, current = view.policy_set(view.head.policy_version)
    events = (logged.event for _, logged in log.reports(view.connection, view.namespace, since))
    return policy_review_item([event for event in events if isinstance(event, Reported)], current.policy)
