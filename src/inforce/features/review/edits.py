"""A reviewer's writes that take more than one verb, each in one transaction."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec.structs import astuple
from msgspec.structs import replace as changed

from inforce.core.content import Content, fingerprint
from inforce.core.entry import Entry
from inforce.core.enums import Status
from inforce.core.errors import NotAuthorized
from inforce.core.events import Added
from inforce.core.record import Record
from inforce.ledger import log
from inforce.ledger.view import View
from inforce.rules import add_and_approve, end_and_revert
from inforce.rules.add_and_approve import ApprovalDetails, Submission
from inforce.rules.approvers import Approvers
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service import change_sets as change_verbs
from inforce.service import write
from inforce.service.reader_access import require_reachable
from inforce.service.session import Session
from inforce.validation.records import RawFields, random_id


def submit(view: View, work: UnitOfWork, submission: Submission, decides: bool, any_start: bool = False) -> Entry:
    """Proposes a record or, if the actor `decides`, admits it as far as the actor may.

    If the same is proposed already, no second proposal is made, and deciding is a vote for that one. With `any_start`
    that holds even if the two start at different times.
    """
    content, misquoted, _ = submission.read()
    twins = (
        proposal
        for proposal in view.pending_at(content.subject, content.where)
        if _terms(proposal) == _terms(content) and (any_start or proposal.effective == content.effective)
    )
    if not (twin := min(twins, key=lambda proposal: proposal.position, default=None)):
        return (add_and_approve.revise if decides else add_and_approve.propose)(work, submission)
    if not (
        decides and Approvers.of(work.policy, twin.subject, map(work.entry, twin.supersedes)).includes(work.stamp.actor)
    ):
        return twin
    evidence, misquoted = (twin.evidence, False) if twin.has_evidence else (content.evidence, misquoted)
    details = ApprovalDetails(content.effective, evidence, content.reason or twin.reason, misquoted)
    newer = add_and_approve.admitted_since(work, twin)  # The effect has shown it.
    return add_and_approve.approve(work, twin.id, lambda _: details, newer.id if newer else None)


def _terms(content: Content) -> tuple[object, ...]:
    said = content.meaning, content.text, content.kind, content.handling, content.matches
    return *said, content.source_type, content.expires, content.temporary, content.change, {*content.supersedes}


def add(session: Session, fields: RawFields, decides: bool) -> Record:
    """Writes a new record."""
    verb = "remember" if decides else "propose"
    with session.transaction("decide" if decides and fields["source_type"] == "decision" else verb) as (view, work):
        submission = write.new_submission(session, view, work, verb, fields)
        return view.trimmed(submit(view, work, submission, _may_decide(view, decides))).as_record(work.stamp.recorded)


def _may_decide(view: View, decides: bool) -> bool:
    return decides and not (view.visibility and view.visibility.reader.hide)


def revise(session: Session, id: str, changes: RawFields, decides: bool, was_wrong: bool = False) -> Record:
    """Replaces a record with a changed copy. If it `was_wrong`, it is also retracted once the copy is admitted."""
    verb = "revise" if changes.keys() - {"id"} else "confirm"
    with session.transaction(verb if decides else "propose") as (view, work):
        require_reachable(view, [id])
        if was_wrong:  # What it replaced must not return.
            changes = {**changes, "supersedes": view.trimmed(work.entry(id)).supersedes}
        submission = write.copy_submission(session, view, work, verb, id, changes)
        copy = submit(view, work, submission, _may_decide(view, decides))
        if was_wrong and copy.live:
            end_and_revert.retract(work, id, lambda: copy.reason)
        return view.trimmed(work.entry(copy.id)).as_record(work.stamp.recorded)


def approve(session: Session, id: str, terms: RawFields) -> Record:
    """Approves a proposal. Here and below, a record that was admitted after it counts as seen, in the effect."""
    return write.approve(session, id, terms, next(iter(_admitted_since(session, [id])), None))


def approve_change(session: Session, name: str, terms: RawFields) -> tuple[Record, ...]:
    with session.reading() as view:
        ids = [proposal.id for proposal in view.proposals_in(name)]
    return change_verbs.approve_change(session, name, terms, _admitted_since(session, ids))


def approve_all(session: Session, ids: Sequence[str], terms: RawFields) -> tuple[Record, ...]:
    """Approves several proposals, all or none. `terms` serve those that lack them."""
    return change_verbs.approve_each(session, ids, terms, _admitted_since(session, ids), only_where_lacking=True)


def _admitted_since(session: Session, ids: Sequence[str]) -> list[str]:
    with session.reading() as view:
        work = session.new_work(view)
        newer = (add_and_approve.admitted_since(work, entry) for entry in list(view.entries(ids)) if entry.pending)
        return [entry.id for entry in newer if entry]


def reject_all(session: Session, ids: Sequence[str], reason: str | None) -> tuple[Record, ...]:
    with session.transaction("reject") as (view, work):
        require_reachable(view, ids)
        work.prefetch(ids)
        why = write.validator_for(session, work).reason(reason)
        entries = [end_and_revert.reject(work, id, lambda: why) for id in ids]
        return tuple(view.trimmed(entry).as_record(work.stamp.recorded) for entry in entries)


def undo(session: Session, position: int) -> None:
    """Takes back one of the actor's own writes. Proposals that it approved wait in the inbox again, as copies."""
    with session.ledger.reading() as view:
        if not 0 < position <= view.head.position or view.stamp(position).actor != session.actor:
            raise NotAuthorized("You can undo only what you did yourself.")
        events = log.events_at(view.connection, view.namespace, position)
        proposed = [event.id for event in events if isinstance(event, Added) and event.status is Status.PENDING]
        only_proposed = len(proposed) == len(events)
    if only_proposed:  # Anyone may take back a proposal of their own, while `revert` takes an approver.
        reject_all(session, proposed, "Undone.")
        return
    # A server asks for an admin before a revert, so that nobody undoes the work of others.
    with replace(session, served=False).transaction("revert") as (view, work):
        before = write.revert_into(session, view, work, position, "Undone.")
        approved = [entry for entry in before.values() if entry.pending and work.entry(entry.id).reverted]
        work.extend([_proposed_again(entry, session.actor) for entry in approved if entry.id in work.changed])


def _proposed_again(proposal: Entry, actor: str) -> Added:
    """The log cannot make an approved record pending again. The copy's author is the actor, so it names the first."""
    credit = None if proposal.author == actor else f"First proposed by {proposal.author}."
    content = Content(*astuple(proposal)[: len(Content.__struct_fields__)])
    copy = changed(content, id=random_id(), reason=" ".join(filter(None, [content.reason, credit])) or None)
    return Added(copy, fingerprint(copy), Status.PENDING, mirror=proposal.mirror)
