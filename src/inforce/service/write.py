"""The verbs that write, such as `propose`, `approve` and `retire`: each validates, applies the rules, and commits.

The rules themselves are in `rules/add_and_approve.py` and `rules/end_and_revert.py`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion, NotAuthorized, NotFound
from inforce.core.policy import Policy
from inforce.core.record import Record
from inforce.core.results import StaleProposal, Transaction
from inforce.core.scope import canonical_scope
from inforce.ledger import log
from inforce.ledger.prepared_statements import batched
from inforce.ledger.transaction_list import transactions
from inforce.ledger.view import View
from inforce.rules import add_and_approve
from inforce.rules import end_and_revert as closing
from inforce.rules.add_and_approve import Submission
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.diff_and_inbox import proposal_diff
from inforce.service.key_resolver import caller_scope
from inforce.service.reader_access import asking_for_own, require_reachable, require_reviewable, require_writable
from inforce.service.session import Session
from inforce.sources.documents.formats import extract_text
from inforce.validation.arguments import id_argument, scope_argument
from inforce.validation.records import EvidenceFiles, RawFields, RecordValidator

_ADDING_VERBS = {
    "propose": add_and_approve.propose,
    "decide": add_and_approve.decide,
    "remember": add_and_approve.remember,
}
_CLOSING_VERBS = {"reject": closing.reject, "retract": closing.retract}


def validator_for(session: Session, work: UnitOfWork) -> RecordValidator:
    return validator_under(session, work.policy, lru_cache(work.stored.current_key), work.stored.holds_text)


def validator_under(
    session: Session,
    policy: Policy,
    current_key: Callable[[str], str],
    holds_text: Callable[[str, str], bool] | None = None,
) -> RecordValidator:
    files = EvidenceFiles(session.home, policy.evidence_root, extract_text)
    return RecordValidator(policy, files, current_key, holds_text or session.holds_text)


def _write(session: Session, verb: str, act: Callable[[View, UnitOfWork, RecordValidator], Entry]) -> Record:
    """Runs `act` in a transaction, and returns its record as the actor may see it."""
    with session.transaction(verb) as (view, work):
        entry = act(view, work, validator_for(session, work))
        return view.trimmed(entry).as_record(work.stamp.recorded if work.events else session.now(view))


def add(session: Session, verb: str, fields: RawFields) -> Record:
    """Writes a new record with `propose`, `decide` or `remember`."""
    if fields.get("source_type") is None:
        fields = {**fields, "source_type": "current_state" if verb == "remember" else "decision"}

    def act(view: View, work: UnitOfWork, validator: RecordValidator) -> Entry:
        return _ADDING_VERBS[verb](work, new_submission(session, view, work, verb, fields))

    return _write(session, verb, act)


def new_submission(session: Session, view: View, work: UnitOfWork, verb: str, fields: RawFields) -> Submission:
    """The submission of a new record, unless the actor's limits forbid it."""
    submission = validator_for(session, work).submission(_within_bounds(session, work, fields))
    require_writable(_asking(view, work, fields), verb, submission.header)
    return submission


def approve(session: Session, id: object, terms: RawFields, seen: object) -> Record:
    name, last_seen = id_argument(id), None if seen is None else id_argument(seen)

    def act(view: View, work: UnitOfWork, validator: RecordValidator) -> Entry:
        require_reviewable(view, "approve", name)
        try:
            return add_and_approve.approve(
                work, name, lambda proposal: validator.approval_details(proposal, terms), last_seen
            )
        except StaleProposal as stale:
            stale.diff = proposal_diff(session, view.with_visibility(None), name)
            raise

    return _write(session, "approve", act)


def revise(session: Session, verb: str, id: object, changes: RawFields) -> Record:
    """Writes a copy of a record with changes, which supersedes it."""

    def act(view: View, work: UnitOfWork, validator: RecordValidator) -> Entry:
        submission, original = copy_submission(session, view, work, verb, id, changes), work.entry(id_argument(id))
        may_not_approve = view.visibility and view.visibility.reader.hide
        copy = (add_and_approve.remember if may_not_approve else add_and_approve.revise)(work, submission)
        if original.pending and original.change:  # The copy takes its place in the change.
            closing.reject(work, original.id, lambda: f"Revised as {copy.id}.")
        return copy

    return _write(session, verb, act)


def copy_submission(
    session: Session, view: View, work: UnitOfWork, verb: str, id: object, changes: RawFields
) -> Submission:
    """The submission of a changed copy of a record, unless the record's state or the actor's limits forbid it."""
    view = asking_for_own(_asking(view, work, changes), [id_argument(id)])
    original = _reachable_entry(view, work, id)
    shown = view.trimmed(original)  # An error must not name a successor that is hidden.
    if view.privacy and view.privacy.narrowed(original) is not original:
        raise NotAuthorized(f"The record holds for others too, so `{verb}` cannot copy it. Write a new record.")
    add_and_approve.require_revisable(work, shown, verb, [name for name in changes if changes[name] is not None])
    submission = validator_for(session, work).revision(
        shown, _within_bounds(session, work, changes) if "scope" in changes else changes, work.stamp.recorded
    )
    require_writable(view, verb, submission.header)
    return submission


def close(session: Session, verb: str, id: object, reason: object) -> Record:
    """Rejects or retracts a record, as `verb` says."""

    def act(view: View, work: UnitOfWork, validator: RecordValidator) -> Entry:
        return _CLOSING_VERBS[verb](work, _reachable_entry(view, work, id).id, lambda: validator.reason(reason))

    return _write(session, verb, act)


def retire(session: Session, id: object, effective: object, reason: object) -> Record:
    def act(view: View, work: UnitOfWork, validator: RecordValidator) -> Entry:
        name = _reachable_entry(view, work, id).id
        return closing.retire(work, name, lambda: validator.effective(effective), lambda: validator.reason(reason))

    return _write(session, "retire", act)


def _within_bounds(session: Session, work: UnitOfWork, fields: RawFields) -> RawFields:
    """The fields with the scope of the caller's token."""
    if not session.bound:
        return fields
    if fields.get("within"):
        session.require_unbound("change a membership")
    return {**fields, "scope": caller_scope(session, fields.get("scope"), work.policy)}


def _asking(view: View, work: UnitOfWork, fields: RawFields) -> View:
    """The view for a write, which asks for the scope that it gives. A faulty scope is reported with the rest."""
    with suppress(InvalidQuestion):
        for name in ("scope", "within") if view.privacy else ():
            view = view.asking(canonical_scope(scope_argument(fields.get(name), work.policy)))
    return view


def _reachable_entry(view: View, work: UnitOfWork, id: object) -> Entry:
    require_reachable(view, [name := id_argument(id)])
    return work.entry(name)


def elevate(session: Session, fields: RawFields) -> Record:
    until = None if fields["until"] is None else id_argument(fields["until"])

    def act(view: View, work: UnitOfWork, validator: RecordValidator) -> Entry:
        require_reachable(view, [until] if until else [])
        return add_and_approve.elevate(work, until, lambda: validator.elevation(_within_bounds(session, work, fields)))

    return _write(session, "elevate", act)


def revert(session: Session, position: object, reason: object) -> Transaction:
    with session.transaction_in_parts("revert", session.rehearses) as (view, parts):
        work = parts.new_part()
        reversal, position = _reversal_of(session, view, work, position, reason)
        for ids in batched(_ids_at(view, position), log.PART):
            if work.events:
                session.require_served_right("revert", work)
                parts.write_part(work)
            work = parts.new_part()
            reversal.undo(work, *_versions_around(view, position, ids))
        reversal.finish(work)
        session.require_served_right("revert", work)
        parts.add_part(work)
    with session.ledger.reading() as view:
        return transactions(view, work.stamp.position, work.stamp.position)[0]


def revert_into(session: Session, view: View, work: UnitOfWork, position: object, reason: object) -> dict[str, Entry]:
    """Appends all the events that undo a transaction, and returns its records as they were before it."""
    reversal, position = _reversal_of(session, view, work, position, reason)
    before, after = _versions_around(view, position, _ids_at(view, position))
    reversal.undo(work, before, after)
    reversal.finish(work)
    return before


def _reversal_of(
    session: Session, view: View, work: UnitOfWork, position: object, reason: object
) -> tuple[closing.Reversal, int]:
    if type(position) is not int or not 0 <= position <= view.head.position:
        raise NotFound(f"A position is a whole number from 0 to {view.head.position}; `log` lists them.")
    kinds = log.kinds_at(view.connection, view.namespace, position)
    return closing.Reversal(kinds, validator_for(session, work).reason(reason)), position


def _ids_at(view: View, position: int) -> Iterator[str]:
    """An id may come again in a later part, where nothing of it is left to undo."""
    return (id for _, id in log.record_ids(view.connection, view.namespace, position, position))


def _versions_around(view: View, position: int, ids: Iterable[str]) -> tuple[dict[str, Entry], dict[str, Entry]]:
    """The records before and after a position. `View.at` would take the head for the present, with its parts."""
    wanted = dict.fromkeys(ids)
    before, after = (
        {entry.id: entry for entry in replace(view.unrestricted, past=past).entries(wanted)}
        for past in (position - 1, position)
    )
    return before, after
