"""The verbs that add or approve a record: `propose`, `remember`, `decide`, `revise`, `approve` and `elevate`.

Each verb raises its errors in the documented order, and then appends its events to a unit of work. `approve` counts a
vote, and `admit` turns a proposal into an approved record. Who may approve is decided in `rules/approvers.py`.
"""

from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.content import Content, RecordHeader, fingerprint, validate_span
from inforce.core.entry import Entry
from inforce.core.enums import Kind, Status
from inforce.core.errors import IdTaken, InvalidRecord, InvalidTransition, Overlap
from inforce.core.events import Added, Approved, Voted
from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.core.names import is_agent
from inforce.core.record import Evidence
from inforce.core.results import StaleProposal
from inforce.core.scope import has_sets, scope_as_text
from inforce.core.time import FOREVER, format_moment
from inforce.rules.approvers import Approvers, require_covering_scope, require_person, why_approval_is_needed
from inforce.rules.authority import is_open
from inforce.rules.erasure import salt_digest
from inforce.rules.unit_of_work import UnitOfWork

_SETTLED_BY_DECISIONS = ("correction", "current_state")


class ValidatedContent(NamedTuple):
    """The content of a new record after validation.

    `misquoted` says that its evidence names a file that lacks the quote. If the record was given a former name of its
    key, `before_renaming` is the content with that.
    """

    content: Content
    misquoted: bool
    before_renaming: Content | None = None


class Submission(NamedTuple):
    """A record that a caller wants to write: its header, and a function that validates the rest.

    `read` is put off because an unknown id, a missing right and a taken id are reported before a faulty field.
    """

    header: RecordHeader
    read: Callable[[], ValidatedContent]


class ApprovalDetails(NamedTuple):
    """The start, evidence and reason that an approver agrees to."""

    effective: datetime | None
    evidence: Evidence | None
    reason: str | None
    misquoted: bool


def propose(work: UnitOfWork, submission: Submission) -> Entry:
    """Adds a record that waits for approval."""
    superseded = load_superseded(work, submission.header)
    if repeated := _find_repeated(work, submission):
        return repeated
    content, _, before_renaming = submission.read()
    require_covering_scope(content, superseded, work.policy)
    work.append(Added(content, fingerprint(before_renaming or content), Status.PENDING))
    return work.entry(content.id)


def remember(work: UnitOfWork, submission: Submission) -> Entry:
    """Adds a record that is in force at once, or that waits for approval if the policy demands that."""
    superseded = load_superseded(work, submission.header)
    if repeated := _find_repeated(work, submission):
        return repeated
    content, _, before_renaming = submission.read()
    _require_admissible(work, content, superseded)
    status = Status.PENDING if approval_needed(work, content, superseded) else Status.NOTED
    original_fingerprint = fingerprint(before_renaming or content)
    if status is Status.NOTED and not is_agent(work.stamp.actor):
        content = replace(content, supersedes=_merge_ids(content.supersedes, _aliased_line_ids(work, content)))
    work.append(Added(content, original_fingerprint, status))
    return work.entry(content.id)


def decide(work: UnitOfWork, submission: Submission) -> Entry:
    """Adds a record with its author's vote, and approves it if one vote is enough."""
    superseded = load_superseded(work, submission.header)
    approvers = Approvers.of(work.policy, submission.header.subject, superseded)
    approvers.require_member(work.stamp.actor)
    if repeated := _find_repeated(work, submission):
        return repeated
    content, misquoted, before_renaming = submission.read()
    if content.change:
        raise InvalidRecord("A change is approved whole. `propose` each of its records, and then use `approve_change`.")
    _require_admissible(work, content, superseded)
    approvers.require_evidence(content, misquoted)
    _refuse_overlap(work, content)
    work.append(Added(content, fingerprint(before_renaming or content), Status.PENDING, voters=(work.stamp.actor,)))
    if approvers.quorum == 1:
        admit(work, work.entry(content.id))
    return work.entry(content.id)


def revise(work: UnitOfWork, submission: Submission) -> Entry:
    """Writes a record with `decide` if it needs approval and the actor may give it, and else with `remember`."""
    superseded = load_superseded(work, submission.header)
    allowed = Approvers.of(work.policy, submission.header.subject, superseded).includes(work.stamp.actor)
    decides = allowed and approval_needed(work, content := submission.read().content, superseded) and not content.change
    verb = decide if decides else remember
    return verb(work, submission)


def require_revisable(work: UnitOfWork, original: Entry, verb: str, changed: Collection[str]) -> None:
    """Refuses to copy a record if the copy would revive something that has been closed or replaced.

    `changed` names the fields that the caller gave.
    """
    copyable = not original.erased and original.kind is not Kind.ELEVATION
    require_status(work, original, copyable, verb, "neither erased nor an elevation")
    is_over = original.end <= max(work.stamp.recorded, original.start) and original.ends != original.expires
    if original.rejection or original.retraction:
        require_status(work, original, "value" in changed or "text" in changed, verb, "still open")
    elif original.pending:
        if original.change and not changed:
            raise _part_of_a_change(original)
        if not changed and (original.named_by or admitted_since(work, original)):
            raise InvalidTransition(f"Another record was admitted after {original.id} was proposed; see its `diff`.")
    elif is_over and "effective" not in changed:  # A copy with an `effective` date corrects the past, and is allowed.
        fate = f"was replaced by {original.superseded_by}" if original.superseded_by else "has ended"
        raise InvalidTransition(
            f"{original.id} {fate}, and `{verb}` would bring it back. Use the record in force, or write a new one."
        )


def imposed_end(original: Entry) -> datetime | None:
    """The end that a revised copy must inherit as `expires`, or None.

    This is the original's retirement or, for a record outside any line, the start of a record that supersedes it.
    """
    ends = [original.retirement.at] if original.retirement else []
    ends += [] if original.in_line else [successor.at for successor in original.named_by]
    return min(*ends, original.expires or FOREVER) if ends and original.live else None


def approve(work: UnitOfWork, id: str, read_details: Callable[[Entry], ApprovalDetails], seen: str | None) -> Entry:
    """Adds the actor's vote to a proposal, and admits the proposal once it has its quorum."""
    proposal = work.entry(id)
    superseded = [work.entry(other) for other in proposal.supersedes]
    approvers = Approvers.of(work.policy, proposal.subject, superseded)
    approvers.require_member(work.stamp.actor)
    require_status(work, proposal, proposal.pending, "approve", "pending")
    if proposal.change:
        raise _part_of_a_change(proposal)
    agreed = checked_terms(work, proposal, read_details(proposal), approvers)
    if (newer := admitted_since(work, proposal)) and seen != newer.id:
        raise StaleProposal(
            f"{newer.id} was admitted to this line after {proposal.id} was proposed, so approving would change "
            f"{excerpt(newer.statement)} to {excerpt(proposal.statement)}. To go ahead, approve with seen={newer.id}."
        )
    if len(cast_vote(work, proposal, agreed, approvers)) >= approvers.quorum:
        admit(work, work.entry(id))
    return work.entry(id)


def _part_of_a_change(proposal: Entry) -> InvalidTransition:
    return InvalidTransition(
        f"{proposal.id} is part of the change {excerpt(proposal.change)}, which is approved whole, by `approve_change`."
    )


def checked_terms(work: UnitOfWork, proposal: Entry, details: ApprovalDetails, approvers: Approvers) -> Entry:
    """The proposal with what the approver gave. Raises unless it can be approved so."""
    agreed = replace(proposal, effective=details.effective, evidence=details.evidence, reason=details.reason)
    if details.effective or not proposal.over_by:
        validate_span(details.effective or work.stamp.recorded, proposal.expires)
    approvers.require_evidence(agreed, details.misquoted)
    return agreed


def cast_vote(work: UnitOfWork, proposal: Entry, agreed: Entry, approvers: Approvers) -> tuple[str, ...]:
    """Adds the actor's vote for the `agreed` terms, and returns all the votes that count for those."""
    earlier_votes = proposal.voters if _vote_terms(agreed) == _vote_terms(proposal) else ()
    voters = tuple(dict.fromkeys([*filter(approvers.includes, earlier_votes), work.stamp.actor]))
    if replace(agreed, voters=voters) != proposal:
        work.append(Voted(proposal.id, voters, agreed.effective, agreed.evidence, agreed.reason))
    return voters


def admit(work: UnitOfWork, proposal: Entry) -> None:
    """Approves a proposal without any check, and adds every record that the proposal ends to its `supersedes`."""
    replaced = _merge_ids(proposal.supersedes, _notes_ended_by(work, proposal), _aliased_line_ids(work, proposal))
    if overtaking := _newer_keyless_successor(work, proposal):
        replaced = _merge_ids(replaced, [overtaking.id])
    work.append(Approved(proposal.id, replaced))


def load_superseded(work: UnitOfWork, header: RecordHeader) -> list[Entry]:
    """Returns the records that a new record supersedes. Raises `NotFound` if any id in the header is unknown."""
    work.prefetch([*header.supersedes, *header.derived_from])
    for id in header.derived_from:
        work.entry(id)
    return [work.entry(id) for id in header.supersedes]


def approval_needed(work: UnitOfWork, content: Content, superseded: list[Entry]) -> str | None:
    """The reason why the record needs approval, or None if it can simply be noted."""
    return why_approval_is_needed(content, work.stamp.actor, work.policy, superseded, _line_at_start(work, content))


def in_force_in_line(claims: Iterable[Entry], content: Content, start: datetime) -> Iterable[Entry]:
    """Filters a slot's claims to those that are of the record's line and in force at `start`."""
    same_type = (claim for claim in claims if content.in_line and claim.line_type == content.line_type)
    return (claim for claim in same_type if claim.in_line and claim.in_force(start))


def admitted_since(work: UnitOfWork, proposal: Entry) -> Entry | None:
    """The last record admitted to the proposal's line since the proposal was made. Such a record makes it stale."""
    if not proposal.in_line or proposal.slot is None:
        return _newer_keyless_successor(work, proposal)
    newer = (
        claim
        for claim in work.stored.claims_admitted_after(proposal.slot, proposal.position)
        if claim.in_line and claim.line_type == proposal.line_type and not claim.hint
    )
    return max(newer, key=lambda claim: (claim.admitted, claim.recency), default=None)


def _newer_keyless_successor(work: UnitOfWork, proposal: Entry) -> Entry | None:
    """For a keyless proposal, the note admitted since then that already replaces what the proposal supersedes.

    Keyless notes form no line, so the note is found by following `named_by`.
    """
    for id in proposal.supersedes if proposal.subject is None else ():
        latest, visited = work.entry(id), {proposal.id}
        while latest.named_by and latest.named_by[-1].id not in visited:
            latest = work.entry(latest.named_by[-1].id)
            visited.add(latest.id)
        is_rival = latest.id not in proposal.supersedes and (latest.subject, latest.where) == (None, proposal.where)
        if is_rival and latest.live and (latest.admitted or 0) > proposal.position:
            return latest
    return None


def require_status(work: UnitOfWork, entry: Entry, holds: bool, verb: str, needed: str) -> None:
    """Raises `InvalidTransition` unless `holds`. `needed` names the status that the verb takes."""
    if not holds:
        status = entry.status(work.stamp.recorded)
        raise InvalidTransition(f"The status of {entry.id} is {status}, and `{verb}` takes a record that is {needed}.")


def id_taken(id: str) -> IdTaken:
    return IdTaken(f"The id {excerpt(id)} belongs to a record with other content. Use another id, or `revise` it.")


def was_written_as(work: UnitOfWork, existing: Entry, content: Content, before_renaming: Content | None = None) -> bool:
    """Whether the existing record was written with this content, even if it has been erased since."""
    as_written = (content, replace(content, where=scope_as_text(content.scope)), *filter(None, [before_renaming]))
    marks = set(map(fingerprint, as_written))
    return existing.fingerprint in marks or (
        existing.erased and any(existing.fingerprint == salt_digest(mark, work.stored.salt()) for mark in marks)
    )


def _find_repeated(work: UnitOfWork, submission: Submission) -> Entry | None:
    """The existing record with the same id and content, if any. Raises `IdTaken` if its content differs."""
    id = submission.header.id
    if id is None or (existing := work.find(id)) is None:
        return None
    try:
        validated = submission.read()
        same = was_written_as(work, existing, validated.content, validated.before_renaming)
    except InvalidRecord:
        same = False
    if not same:
        raise id_taken(id)
    return existing


def _require_admissible(work: UnitOfWork, content: Content, superseded: list[Entry]) -> None:
    validate_span(content.effective or work.stamp.recorded, content.expires)
    require_covering_scope(content, superseded, work.policy)


def _vote_terms(content: Content) -> tuple[object, ...]:
    """The fields whose change makes earlier votes void."""
    return content.effective, content.evidence and (content.evidence.ref, content.evidence.quote)


def _line_at_start(work: UnitOfWork, content: Content) -> Iterable[Entry]:
    """Yields the claims of the record's line that are in force when the record starts."""
    if content.in_line and content.slot:
        start = content.effective or work.stamp.recorded
        for where in {content.where, scope_as_text(content.scope)}:  # An earlier release stored "10..49" as text.
            claims = work.claims_in_any_spelling(replace(content.slot, where=where), start)
            yield from in_force_in_line(claims, content, start)


def _aliased_line_ids(work: UnitOfWork, content: Content) -> list[str]:
    """The ids of claims that would be in the record's line, but are stored under an alias of its scope value.

    The record does not displace those claims, so it must name them in `supersedes`.
    """
    line = _line_at_start(work, content) if work.aliases or has_sets(content.where) else ()
    return sorted(claim.id for claim in line if claim.where != content.where)


def _merge_ids(*ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for group in ids for id in group))


def _refuse_overlap(work: UnitOfWork, content: Content) -> None:
    start = content.effective or work.stamp.recorded
    rivals = sorted(
        claim.id
        for claim in _line_at_start(work, content)
        if claim.approved and claim.start == start and claim.meaning != content.meaning
        if claim.id not in content.supersedes
    )
    if rivals:
        raise Overlap(
            f"Another value is already approved from {format_moment(start, work.policy.zone)}, in "
            f"{', '.join(rivals[:MAX_SHOWN])}. Name it in `supersedes` to replace it, or give another `effective`."
        )


def _notes_ended_by(work: UnitOfWork, decision: Entry) -> list[str]:
    """The ids of the corrections and notes that a decision puts an end to."""
    if decision.source_type != "decision" or decision.kind is not Kind.CLAIM or decision.temporary:
        return []
    if decision.slot is None or decision.over_by:
        return []
    start = decision.effective or work.stamp.recorded
    claims = work.claims_in_any_spelling(decision.slot, start)
    notes = [claim for claim in claims if claim.source_type in _SETTLED_BY_DECISIONS]
    settled = [note for note in notes if note.in_force(start)]
    # A note that is superseded at its start displaces nothing, so its predecessor must be superseded too.
    undone = {note.source_type for note in settled if note.start == start}
    settled += [
        note
        for note in notes
        if note.live and note.source_type in undone and note.displaced_by and note.displaced_by.at == start
    ]
    return sorted(note.id for note in settled)


def elevate(work: UnitOfWork, until: str | None, read: Callable[[], Content]) -> Entry:
    """Grants temporary authority to a source type, within one scope and for a limited time."""
    ends_with = work.entry(until) if until is not None else None
    require_person(work.stamp.actor, "grant temporary authority")
    content = read()
    if existing := work.find(content.id):
        if not was_written_as(work, existing, content):
            raise id_taken(content.id)
        return existing
    now = work.stamp.recorded
    latest = now + work.policy.max_elevation
    if content.elevation and content.elevation.outranks == content.source_type:
        raise InvalidRecord("A source type cannot outrank itself; give another one in `outranks`.")
    if not content.where:
        raise InvalidRecord("Temporary authority needs a scope, such as service=payments; it never holds everywhere.")
    if content.expires is None and ends_with is None:
        raise InvalidRecord("Temporary authority needs an end: give `expires`, or the id of a record in `until`.")
    if ends_with and not is_open(ends_with, now):
        raise InvalidRecord(f"`until` names {until}, whose status is {ends_with.status(now)}; name one that is open.")
    if content.expires and content.expires > latest:
        limit = format_moment(latest, work.policy.zone)
        raise InvalidRecord(f"The policy's max_elevation allows no end after {limit}; give an earlier `expires`.")
    validate_span(now, content.expires)
    bounded = replace(content, expires=content.expires or latest)
    work.append(Added(bounded, fingerprint(content), Status.APPROVED, voters=(work.stamp.actor,)))
    return work.entry(content.id)
