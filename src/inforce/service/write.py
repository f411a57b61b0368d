"""The verbs that write: each reads its arguments, lets the core decide, and commits."""

from collections.abc import Callable

from inforce.core.entry import Entry
from inforce.core.errors import NotFound
from inforce.core.events import OF_NO_RECORD
from inforce.core.policy import Policy
from inforce.core.record import Record
from inforce.core.results import StaleProposal, Transaction
from inforce.ledger import log
from inforce.ledger.view import View
from inforce.rules import retire as closing
from inforce.rules import write
from inforce.rules.transaction import Draft
from inforce.service.permissions import require_in_reach, require_reviewable, require_writable
from inforce.service.review import proposal_diff
from inforce.service.session import Session
from inforce.sources.documents.formats import text_in
from inforce.validation.arguments import id_argument
from inforce.validation.records import EvidenceFiles, Given, Intake

_ADDING = {"propose": write.propose, "decide": write.decide, "remember": write.remember}
_CLOSING = {"reject": closing.reject, "retract": closing.retract}


def intake_for(session: Session, draft: Draft) -> Intake:
    return intake_under(session, draft.policy)


def intake_under(session: Session, policy: Policy) -> Intake:
    return Intake(policy, EvidenceFiles(session.home, policy.evidence_root, text_in))


def _write(session: Session, verb: str, act: Callable[[View, Draft, Intake], Entry]) -> Record:
    with session.transaction(verb) as (view, draft):
        entry = act(view, draft, intake_for(session, draft))
        return view.trimmed(entry).as_record(draft.stamp.recorded if draft.events else session.now(view))


def add(session: Session, verb: str, fields: Given) -> Record:
    if fields.get("source_type") is None:
        fields = {**fields, "source_type": "current_state" if verb == "remember" else "decision"}

    def act(view: View, draft: Draft, intake: Intake) -> Entry:
        submission = intake.submission(fields)
        require_writable(view, verb, submission.heading)
        return _ADDING[verb](draft, submission)

    return _write(session, verb, act)


def approve(session: Session, id: object, terms: Given, seen: object) -> Record:
    name, last_seen = id_argument(id), None if seen is None else id_argument(seen)

    def act(view: View, draft: Draft, intake: Intake) -> Entry:
        require_reviewable(view, "approve", name)
        try:
            return write.approve(draft, name, lambda proposal: intake.terms(proposal, terms), last_seen)
        except StaleProposal as stale:
            stale.diff = proposal_diff(session, view.whole, name)
            raise

    return _write(session, "approve", act)


def revise(session: Session, verb: str, id: object, changes: Given) -> Record:
    def act(view: View, draft: Draft, intake: Intake) -> Entry:
        original = _entry(view, draft, id)
        shown = view.trimmed(original)  # An error must not name a successor that is hidden.
        write.require_revisable(draft, shown, verb, [name for name in changes if changes[name] is not None])
        submission = intake.revision(shown, changes, draft.stamp.recorded)
        require_writable(view, verb, submission.heading)
        return (write.remember if view.sight and view.sight.reader.hide else write.revise)(draft, submission)

    return _write(session, verb, act)


def close(session: Session, verb: str, id: object, reason: object) -> Record:
    def act(view: View, draft: Draft, intake: Intake) -> Entry:
        return _CLOSING[verb](draft, _entry(view, draft, id).id, lambda: intake.reason(reason))

    return _write(session, verb, act)


def retire(session: Session, id: object, effective: object, reason: object) -> Record:
    def act(view: View, draft: Draft, intake: Intake) -> Entry:
        name = _entry(view, draft, id).id
        return closing.retire(draft, name, lambda: intake.effective(effective), lambda: intake.reason(reason))

    return _write(session, "retire", act)


def _entry(view: View, draft: Draft, id: object) -> Entry:
    require_in_reach(view, [name := id_argument(id)])
    return draft.entry(name)


def elevate(session: Session, fields: Given) -> Record:
    until = None if fields["until"] is None else id_argument(fields["until"])
    return _write(
        session, "elevate", lambda _, draft, intake: write.elevate(draft, until, lambda: intake.elevation(fields))
    )


def revert(session: Session, position: object, reason: object) -> Transaction:
    with session.transaction("revert") as (view, draft):
        if type(position) is not int or not 0 <= position <= view.head.position:
            raise NotFound(f"A position is a whole number from 0 to {view.head.position}; `log` lists them.")
        events = log.events_at(view.connection, view.namespace, position)
        ids = {event.id: None for event in events if not isinstance(event, OF_NO_RECORD)}
        before, after = ({entry.id: entry for entry in view.at(at).entries(ids)} for at in (position - 1, position))
        closing.revert(draft, events, before, after, intake_for(session, draft).reason(reason))
    with session.ledger.reading() as view:
        return log.transactions(view.connection, view.namespace, draft.stamp.position)[0]
