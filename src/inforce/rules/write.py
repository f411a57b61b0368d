"""The verbs that add or admit a record. Each checks in the documented order of errors, then appends to a draft.

`elevate`: granting temporary authority. `ranking` applies it.
"""

from collections.abc import Callable, Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.content import Content, Heading, check_span, fingerprint
from inforce.core.entry import Entry
from inforce.core.enums import Kind, Status
from inforce.core.errors import IdTaken, InvalidRecord, InvalidTransition, Overlap
from inforce.core.events import Added, Approved, Voted
from inforce.core.limits import SHOWN, excerpt
from inforce.core.names import is_agent
from inforce.core.record import Evidence
from inforce.core.results import StaleProposal
from inforce.core.time import FOREVER, moment_text
from inforce.rules.approval import Panel, require_covering_scope, require_person, why_approval_is_needed
from inforce.rules.authority import is_open
from inforce.rules.erasure import salted
from inforce.rules.transaction import Draft

_SETTLED_BY_DECISIONS = ("correction", "current_state")


class Statement(NamedTuple):
    """A record as it was read. `misquoted` says that its evidence names a file that lacks the quote."""

    content: Content
    misquoted: bool


class Submission(NamedTuple):
    """`read` is put off because an unknown id, a missing right and a taken id are reported before a faulty field."""

    heading: Heading
    read: Callable[[], Statement]


class Terms(NamedTuple):
    """What an approver agrees to."""

    effective: datetime | None
    evidence: Evidence | None
    reason: str | None
    misquoted: bool


def propose(draft: Draft, submission: Submission) -> Entry:
    superseded = linked(draft, submission.heading)
    if repeated := _repeat_of(draft, submission):
        return repeated
    content = submission.read().content
    require_covering_scope(content, superseded, draft.policy)
    draft.append(Added(content, fingerprint(content), Status.PENDING))
    return draft.entry(content.id)


def remember(draft: Draft, submission: Submission) -> Entry:
    superseded = linked(draft, submission.heading)
    if repeated := _repeat_of(draft, submission):
        return repeated
    content = submission.read().content
    _require_admissible(draft, content, superseded)
    status = Status.PENDING if approval_needed(draft, content, superseded) else Status.NOTED
    mark = fingerprint(content)
    if status is Status.NOTED and not is_agent(draft.stamp.actor):
        content = replace(content, supersedes=_joined(content.supersedes, _respelled_line(draft, content)))
    draft.append(Added(content, mark, status))
    return draft.entry(content.id)


def decide(draft: Draft, submission: Submission) -> Entry:
    superseded = linked(draft, submission.heading)
    panel = Panel.of(draft.policy, submission.heading.subject, superseded)
    panel.require_seat(draft.stamp.actor)
    if repeated := _repeat_of(draft, submission):
        return repeated
    content, misquoted = submission.read()
    _require_admissible(draft, content, superseded)
    panel.require_support(content, misquoted)
    _refuse_overlap(draft, content)
    draft.append(Added(content, fingerprint(content), Status.PENDING, voters=(draft.stamp.actor,)))
    if panel.quorum == 1:
        admit(draft, draft.entry(content.id))
    return draft.entry(content.id)


def revise(draft: Draft, submission: Submission) -> Entry:
    """`decide` if that is needed and allowed, else `remember`."""
    superseded = linked(draft, submission.heading)
    allowed = Panel.of(draft.policy, submission.heading.subject, superseded).seats(draft.stamp.actor)
    verb = decide if allowed and approval_needed(draft, submission.read().content, superseded) else remember
    return verb(draft, submission)


def require_revisable(draft: Draft, original: Entry, verb: str, changed: Collection[str]) -> None:
    """Refuses a copy that would bring back what was closed meanwhile. `changed` names the fields that were given."""
    copyable = not original.erased and original.kind is not Kind.ELEVATION
    require_status(draft, original, copyable, verb, "neither erased nor an elevation")
    is_over = original.end <= max(draft.stamp.recorded, original.start) and original.ends != original.expires
    if original.rejection or original.retraction:
        require_status(draft, original, "value" in changed or "text" in changed, verb, "still open")
    elif original.pending:
        if not changed and (original.named_by or admitted_since(draft, original)):
            raise InvalidTransition(f"Another record was admitted after {original.id} was proposed; see its `diff`.")
    elif is_over and "effective" not in changed:  # With a date, it mends the past.
        fate = f"was replaced by {original.superseded_by}" if original.superseded_by else "has ended"
        raise InvalidTransition(
            f"{original.id} {fate}, and `{verb}` would bring it back. Use the record in force, or write a new one."
        )


def imposed_end(original: Entry) -> datetime | None:
    """The end that a retirement or a successor gives it, and that its line would not give to a copy."""
    ends = [original.retirement.at] if original.retirement else []
    ends += [] if original.in_line else [successor.at for successor in original.named_by]
    return min(*ends, original.expires or FOREVER) if ends and original.live else None


def approve(draft: Draft, id: str, read_terms: Callable[[Entry], Terms], seen: str | None) -> Entry:
    proposal = draft.entry(id)
    superseded = [draft.entry(other) for other in proposal.supersedes]
    panel = Panel.of(draft.policy, proposal.subject, superseded)
    panel.require_seat(draft.stamp.actor)
    require_status(draft, proposal, proposal.pending, "approve", "pending")
    terms = read_terms(proposal)
    agreed = replace(proposal, effective=terms.effective, evidence=terms.evidence, reason=terms.reason)
    if terms.effective or not proposal.over_by:
        check_span(terms.effective or draft.stamp.recorded, proposal.expires)
    panel.require_support(agreed, terms.misquoted)
    if (newer := admitted_since(draft, proposal)) and seen != newer.id:
        raise StaleProposal(
            f"{newer.id} was admitted to this line after {proposal.id} was proposed, so approving would change "
            f"{excerpt(newer.statement)} to {excerpt(proposal.statement)}. To go ahead, approve with seen={newer.id}."
        )
    earlier_votes = proposal.voters if _voted_on(agreed) == _voted_on(proposal) else ()
    voters = tuple(dict.fromkeys([*filter(panel.seats, earlier_votes), draft.stamp.actor]))
    if replace(agreed, voters=voters) != proposal:
        draft.append(Voted(id, voters, terms.effective, terms.evidence, terms.reason))
    if len(voters) >= panel.quorum:
        admit(draft, draft.entry(id))
    return draft.entry(id)


def admit(draft: Draft, proposal: Entry) -> None:
    """Approves without any check."""
    replaced = _joined(proposal.supersedes, _settled_by(draft, proposal), _respelled_line(draft, proposal))
    if overtaking := _overtaking_note(draft, proposal):
        replaced = _joined(replaced, [overtaking.id])
    draft.append(Approved(proposal.id, replaced))


def linked(draft: Draft, heading: Heading) -> list[Entry]:
    """The records that it supersedes. All that it links to must exist."""
    draft.prefetch([*heading.supersedes, *heading.derived_from])
    for id in heading.derived_from:
        draft.entry(id)
    return [draft.entry(id) for id in heading.supersedes]


def approval_needed(draft: Draft, content: Content, superseded: list[Entry]) -> str | None:
    return why_approval_is_needed(content, draft.stamp.actor, draft.policy, superseded, _line_at_start(draft, content))


def in_force_in_line(claims: Iterable[Entry], content: Content, start: datetime) -> Iterable[Entry]:
    """Those of a slot's claims that are of the record's line and in force at its start."""
    same_type = (claim for claim in claims if content.in_line and claim.source_type == content.source_type)
    return (claim for claim in same_type if claim.in_line and claim.in_force(start))


def admitted_since(draft: Draft, proposal: Entry) -> Entry | None:
    """The last record that makes a proposal stale."""
    if not proposal.in_line or proposal.slot is None:
        return _overtaking_note(draft, proposal)
    newer = (
        claim
        for claim in draft.stored.claims_admitted_after(proposal.slot, proposal.position)
        if claim.in_line and claim.source_type == proposal.source_type and not claim.hint
    )
    return max(newer, key=lambda claim: (claim.admitted, claim.recency), default=None)


def _overtaking_note(draft: Draft, proposal: Entry) -> Entry | None:
    """Notes without a key form no line. This is the one that has since replaced what the proposal would."""
    for id in proposal.supersedes if proposal.subject is None else ():
        latest, passed = draft.entry(id), {proposal.id}
        while latest.named_by and latest.named_by[-1].id not in passed:
            latest = draft.entry(latest.named_by[-1].id)
            passed.add(latest.id)
        is_rival = latest.id not in proposal.supersedes and (latest.subject, latest.where) == (None, proposal.where)
        if is_rival and latest.live and (latest.admitted or 0) > proposal.position:
            return latest
    return None


def require_status(draft: Draft, entry: Entry, holds: bool, verb: str, needed: str) -> None:
    if not holds:
        status = entry.status(draft.stamp.recorded)
        raise InvalidTransition(f"The status of {entry.id} is {status}, and `{verb}` takes a record that is {needed}.")


def id_taken(id: str) -> IdTaken:
    return IdTaken(f"The id {excerpt(id)} belongs to a record with other content. Use another id, or `revise` it.")


def was_written_as(draft: Draft, existing: Entry, content: Content) -> bool:
    mark = fingerprint(content)
    return existing.fingerprint == mark or (
        existing.erased and existing.fingerprint == salted(mark, draft.stored.salt())
    )


def _repeat_of(draft: Draft, submission: Submission) -> Entry | None:
    """The record that this write repeats, if it does."""
    id = submission.heading.id
    if id is None or (existing := draft.find(id)) is None:
        return None
    try:
        same = was_written_as(draft, existing, submission.read().content)
    except InvalidRecord:
        same = False
    if not same:
        raise id_taken(id)
    return existing


def _require_admissible(draft: Draft, content: Content, superseded: list[Entry]) -> None:
    check_span(content.effective or draft.stamp.recorded, content.expires)
    require_covering_scope(content, superseded, draft.policy)


def _voted_on(content: Content) -> tuple[object, ...]:
    return content.effective, content.evidence and (content.evidence.ref, content.evidence.quote)


def _line_at_start(draft: Draft, content: Content) -> Iterable[Entry]:
    if content.in_line and content.slot:
        start = content.effective or draft.stamp.recorded
        yield from in_force_in_line(draft.claims_in_any_spelling(content.slot, start), content, start)


def _respelled_line(draft: Draft, content: Content) -> list[str]:
    """Claims that would be of its line, had their scope's value not become an alias since. It must name them."""
    line = _line_at_start(draft, content) if draft.strays else ()
    return sorted(claim.id for claim in line if claim.where != content.where)


def _joined(*ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id for group in ids for id in group))


def _refuse_overlap(draft: Draft, content: Content) -> None:
    start = content.effective or draft.stamp.recorded
    rivals = sorted(
        claim.id
        for claim in _line_at_start(draft, content)
        if claim.approved and claim.start == start and claim.meaning != content.meaning
        if claim.id not in content.supersedes
    )
    if rivals:
        raise Overlap(
            f"Another value is already approved from {moment_text(start, draft.policy.zone)}, in "
            f"{', '.join(rivals[:SHOWN])}. Name it in `supersedes` to replace it, or give another `effective`."
        )


def _settled_by(draft: Draft, decision: Entry) -> list[str]:
    """The corrections and notes that a decision puts an end to."""
    if decision.source_type != "decision" or decision.kind is not Kind.CLAIM or decision.temporary:
        return []
    if decision.slot is None or decision.over_by:
        return []
    start = decision.effective or draft.stamp.recorded
    claims = draft.claims_in_any_spelling(decision.slot, start)
    notes = [claim for claim in claims if claim.source_type in _SETTLED_BY_DECISIONS]
    settled = [note for note in notes if note.in_force(start)]
    # A note superseded at its own start displaces nothing, so the one before it would otherwise come back.
    undone = {note.source_type for note in settled if note.start == start}
    settled += [
        note
        for note in notes
        if note.live and note.source_type in undone and note.displaced_by and note.displaced_by.at == start
    ]
    return sorted(note.id for note in settled)


def elevate(draft: Draft, until: str | None, read: Callable[[], Content]) -> Entry:
    ends_with = draft.entry(until) if until is not None else None
    require_person(draft.stamp.actor, "grant temporary authority")
    content = read()
    if existing := draft.find(content.id):
        if not was_written_as(draft, existing, content):
            raise id_taken(content.id)
        return existing
    now = draft.stamp.recorded
    latest = now + draft.policy.max_elevation
    if content.elevation and content.elevation.outranks == content.source_type:
        raise InvalidRecord("A source type cannot outrank itself; give another one in `outranks`.")
    if not content.where:
        raise InvalidRecord("Temporary authority needs a scope, such as service=payments; it never holds everywhere.")
    if content.expires is None and ends_with is None:
        raise InvalidRecord("Temporary authority needs an end: give `expires`, or the id of a record in `until`.")
    if ends_with and not is_open(ends_with, now):
        raise InvalidRecord(f"`until` names {until}, whose status is {ends_with.status(now)}; name one that is open.")
    if content.expires and content.expires > latest:
        limit = moment_text(latest, draft.policy.zone)
        raise InvalidRecord(f"The policy's max_elevation allows no end after {limit}; give an earlier `expires`.")
    check_span(now, content.expires)
    bounded = replace(content, expires=content.expires or latest)
    draft.append(Added(bounded, fingerprint(content), Status.APPROVED, voters=(draft.stamp.actor,)))
    return draft.entry(content.id)
