"""The verbs on a change, which is several proposals under one name. Its rules are in `rules/change_sets.py`."""

from collections.abc import Sequence

from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.input_limits import validate_name
from inforce.core.record import Record
from inforce.core.results import ChangeDiff
from inforce.ledger.view import View
from inforce.rules import change_sets
from inforce.rules.unit_of_work import UnitOfWork
from inforce.service.diff_and_inbox import build_diffs
from inforce.service.reader_access import asking_for_own, require_reachable_change, require_reviewable
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.validation.arguments import id_argument, parse_argument
from inforce.validation.records import RawFields


def diff_change(session: Session, name: object) -> ChangeDiff:
    with session.reading() as view:
        work = session.new_work(view)
        proposals = change_sets.proposals_of(work, _reviewable_name(view, work, "diff", name))
        voters = (voter for voter in proposals[0].voters if all(voter in other.voters for other in proposals))
        approvers = change_sets.approvers_of(work, proposals)
        return ChangeDiff(
            name=proposals[0].change or "",
            diffs=build_diffs(
                asking_for_own(view, [entry.id for entry in proposals]).with_visibility(None), work, proposals
            ),
            approvers=tuple(filter(approvers.includes, voters)),
            quorum=approvers.quorum,
            mark=change_sets.mark_of(work, proposals),
        )


def approve_change(session: Session, name: object, terms: RawFields, seen: object) -> tuple[Record, ...]:
    """What `terms` give serves the proposals that lack it."""
    given = seen if isinstance(seen, list | tuple) else [] if seen is None else [seen]
    marks = parse_argument("mark in `seen`", lambda: list(map(validate_name, given)), InvalidArgument)
    with session.transaction("approve_change") as (view, work):
        validator = validator_for(session, work)
        entries = change_sets.approve_change(
            work,
            _reviewable_name(view, work, "approve", name),
            lambda proposal: validator.details_in_change(proposal, terms),
            marks,
        )
        return tuple(view.trimmed(entry).as_record(work.stamp.recorded) for entry in entries)


def approve_each(
    session: Session, ids: object, terms: RawFields, seen: object, only_where_lacking: bool = False
) -> tuple[Record, ...]:
    """Approves several proposals that need not be a change, all or none."""
    if not (names := _ids_argument("ids", ids)):
        raise InvalidArgument("`ids` is empty; name at least one proposal.")
    known = () if seen is None else _ids_argument("seen", seen)
    with session.transaction("approve") as (view, work):
        for name in names:
            require_reviewable(view, "approve", name)
        validator = validator_for(session, work)
        details = validator.details_in_change if only_where_lacking else validator.approval_details
        work.prefetch(names)
        entries = change_sets.approve_each(work, names, lambda proposal: details(proposal, terms), known)
        return tuple(view.trimmed(entry).as_record(work.stamp.recorded) for entry in entries)


def _ids_argument(argument: str, ids: object) -> Sequence[str]:
    if not isinstance(ids, list | tuple):
        raise InvalidArgument(f"`{argument}` must be a list of ids.")
    return list(dict.fromkeys(map(id_argument, ids)))


def reject_change(session: Session, name: object, reason: object) -> tuple[Record, ...]:
    with session.transaction("reject_change") as (view, work):
        change = _reachable_name(view, work, name)
        entries = change_sets.reject_change(work, change, lambda: validator_for(session, work).reason(reason))
        return tuple(view.trimmed(entry).as_record(work.stamp.recorded) for entry in entries)


def _reachable_name(view: View, work: UnitOfWork, name: object) -> str:
    change = parse_argument("name of a change", lambda: validate_name(name), NotFound)
    require_reachable_change(view, change, work.proposals_in(change))
    return change


def _reviewable_name(view: View, work: UnitOfWork, verb: str, name: object) -> str:
    change = _reachable_name(view, work, name)
    for proposal in work.proposals_in(change) if view.hides else ():
        require_reviewable(view, verb, proposal.id)
    return change
