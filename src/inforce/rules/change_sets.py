"""A change is the pending proposals that share a `change` name. They are approved or rejected together.

Proposals that share none can also be approved in one transaction, by `approve_each`.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from inforce.core.content import Content
from inforce.core.entry import Entry
from inforce.core.errors import InforceError, NotFound, Overlap
from inforce.core.input_limits import excerpt
from inforce.core.results import StaleProposal
from inforce.core.time import format_moment
from inforce.core.value import digest, encode
from inforce.rules.add_and_approve import ApprovalDetails, admit, admitted_since, approve, cast_vote, checked_terms
from inforce.rules.approvers import Approvers
from inforce.rules.end_and_revert import ReadReason, reject_together
from inforce.rules.unit_of_work import UnitOfWork


def proposals_of(work: UnitOfWork, name: str) -> list[Entry]:
    """The proposals of a change, in the order written. Raises `NotFound` if none is pending."""
    if not (proposals := work.proposals_in(name)):
        raise no_such_change(name)
    return proposals


def no_such_change(name: str) -> NotFound:
    return NotFound(f"No pending proposal belongs to a change named {excerpt(name)}. `inbox` lists what waits.")


def approvers_of(work: UnitOfWork, proposals: Sequence[Content]) -> Approvers:
    """Those who may approve all of the proposals, with the highest quorum among them."""
    each = (_own_approvers(work, proposal) for proposal in proposals)
    return Approvers(tuple(dict.fromkeys(domain for approvers in each for domain in approvers.domains)))


def _own_approvers(work: UnitOfWork, proposal: Content) -> Approvers:
    """A link to a record that is yet to be written adds no approvers: that is a proposal of the same change."""
    return Approvers.of(work.policy, proposal.subject, filter(None, map(work.find, proposal.supersedes)))


def mark_of(work: UnitOfWork, proposals: Sequence[Entry]) -> str:
    """A digest that differs once a proposal has joined or left the change, or a record was admitted under one.

    It also differs once a vote has given a start or evidence. Quotes stay out of it, since they may be blocked.
    """
    terms = [(proposal.id, proposal.effective, proposal.evidence and proposal.evidence.ref) for proposal in proposals]
    newer = (admitted_since(work, proposal) for proposal in proposals)
    return digest(encode([terms, [entry.id for entry in newer if entry]]))[:16]


def approve_change(
    work: UnitOfWork, name: str, read_details: Callable[[Entry], ApprovalDetails], seen: Collection[str]
) -> list[Entry]:
    """Adds the actor's vote to each proposal, and admits them all once the same approvers have voted for each."""
    proposals = proposals_of(work, name)
    for proposal in proposals:
        with _naming(proposal):
            _own_approvers(work, proposal).require_member(work.stamp.actor)
    agreed = []
    for proposal in proposals:
        with _naming(proposal):
            agreed.append(checked_terms(work, proposal, read_details(proposal), _own_approvers(work, proposal)))
    _require_seen(work, name, proposals, seen)
    _refuse_overlaps(work, agreed)
    return vote_for_all(work, proposals, agreed)


def vote_for_all(work: UnitOfWork, proposals: Sequence[Entry], agreed: Sequence[Entry]) -> list[Entry]:
    """The last step of `approve_change`, after its checks. `agreed` has each proposal with the terms of the vote."""
    approvers = approvers_of(work, proposals)
    votes = [set(cast_vote(work, *pair, approvers)) for pair in zip(proposals, agreed, strict=True)]
    if len(set.intersection(*votes)) >= approvers.quorum:
        for proposal in proposals:
            admit(work, work.entry(proposal.id))
    return [work.entry(proposal.id) for proposal in proposals]


def approve_each(
    work: UnitOfWork, ids: Sequence[str], read_details: Callable[[Entry], ApprovalDetails], seen: Collection[str]
) -> list[Entry]:
    """Approves each proposal as `approve` does, under its own quorum. `seen` holds the ids that make any stale."""
    for id in ids:
        with _naming(proposal := work.entry(id)):
            newer = admitted_since(work, proposal)
            approve(work, id, read_details, newer.id if newer and newer.id in seen else None)
    _refuse_overlaps(work, approved := [work.entry(id) for id in ids])
    return approved


def reject_change(work: UnitOfWork, name: str, read_reason: ReadReason) -> list[Entry]:
    return reject_together(work, [proposal.id for proposal in proposals_of(work, name)], read_reason)


@contextmanager
def _naming(proposal: Entry) -> Iterator[None]:
    """Says in an error which of the proposals it is about."""
    try:
        yield
    except InforceError as error:
        raise type(error)(f"Nothing was approved. The proposal {proposal.id}: {error}") from None


def _require_seen(work: UnitOfWork, name: str, proposals: Sequence[Entry], seen: Collection[str]) -> None:
    """`seen` holds the mark of the change as it is now, or the id of each record that makes a proposal stale."""
    newer = {entry.id for proposal in proposals if (entry := admitted_since(work, proposal))}
    if (mark := mark_of(work, proposals)) in seen or newer == set(seen):
        return
    if unseen := sorted(newer.difference(seen)):
        cause = f"{unseen[0]} was admitted to the line of one of its proposals after that was made"
    else:
        cause = "its proposals are no longer those that were seen"
    raise StaleProposal(f"Look at the change {excerpt(name)} again: {cause}. To go ahead, approve with seen={mark}.")


def _refuse_overlaps(work: UnitOfWork, proposals: Sequence[Entry]) -> None:
    for other, proposal, start in find_ties(work, proposals):
        raise Overlap(
            f"{other.id} and {proposal.id} give one key and scope two values from "
            f"{format_moment(start, work.policy.zone)}. `reject` one of them, or give it another `effective`."
        )


def find_ties(work: UnitOfWork, proposals: Sequence[Content]) -> Iterator[tuple[Content, Content, datetime]]:
    """Yields two values for one line with the start that they share, of which chance would pick the winner."""
    replaced = {id for proposal in proposals for id in proposal.supersedes}
    first: dict[object, Content] = {}
    for proposal in proposals:
        if proposal.in_line and proposal.id not in replaced:
            start = proposal.effective or work.stamp.recorded
            other = first.setdefault((proposal.slot, proposal.line_type, start), proposal)
            if other.meaning != proposal.meaning:
                yield other, proposal, start
