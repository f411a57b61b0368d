"""`diff` and `inbox`, and the diffs that a person confirms before a write."""

from typing import NamedTuple

from inforce.app.arguments import id_argument
from inforce.app.hazards import hazards
from inforce.app.query import Judge, judging
from inforce.app.reaching import require_reviewable
from inforce.app.session import Session
from inforce.core import writes
from inforce.core.complaints import review_of
from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.events import Reported
from inforce.core.question import Question, Vantage
from inforce.core.reports import Diff, InboxItem
from inforce.core.resolve import resolve
from inforce.core.review import diff_of, inbox_of
from inforce.ledger import chain
from inforce.ledger.candidates import elevations
from inforce.ledger.view import View

_DIFFS_SHOWN = 10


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
    writes.require_status(draft, proposal, proposal.pending, "diff", "pending")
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
            writes.admit(trial, proposal)
    vantage = Vantage(view.position, draft.stamp.recorded, draft.policy, view.head.policy_version, trial.find)
    diffs = []
    for proposal in proposals:
        question = Question.about(proposal.key, proposal.scope, trial.entry(proposal.id).start, None, vantage)
        stored = {entry.id: entry for entry in view.of_subject(proposal.subject)} if proposal.subject else {}
        changed = {id: entry for id, entry in trial.changed.items() if entry.subject == proposal.subject}
        after = list((stored | changed).values()) if proposal.subject else [trial.entry(proposal.id)]
        raised = elevations(view, question)
        was, would_be = (resolve(entries, raised, question) for entries in (stored.values(), after))
        diffs.append(diff_of(trial, proposal, was, would_be, [one for one in after if one.where == proposal.where]))
    return tuple(diffs)


def inbox(session: Session) -> tuple[InboxItem, ...]:
    with judging(session) as judge:
        amiss = () if judge.view.sight else hazards(session, judge.view)
        return (*amiss, *waiting_among(judge, judge.view.open_at(judge.vantage.now)))


def waiting_among(judge: Judge, entries: list[Entry]) -> tuple[InboxItem, ...]:
    """`entries` are all that are open, or all of some keys."""
    items = inbox_of(entries, judge.vantage, lambda key, scope: judge.rule(key, scope, None, None))
    return (*filter(None, [None if judge.view.sight else review_due(judge.view)]), *items)


def review_due(view: View) -> InboxItem | None:
    since, current = view.policy_set(view.head.policy_version)
    events = (logged.event for _, logged in chain.reports(view.connection, view.namespace, since))
    return review_of([event for event in events if isinstance(event, Reported)], current.policy)
