"""The verbs that end a record (`reject`, `retire`, `retract`, `erase`), and `revert`, which undoes a transaction."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import TypeAlias

from inforce.core.entry import Closure, Entry
from inforce.core.errors import InvalidRecord, InvalidTransition
from inforce.core.events import (
    Erased,
    Event,
    Mirrored,
    PolicySet,
    Rejected,
    Renamed,
    Reported,
    Restored,
    Retired,
    Retracted,
    Voted,
)
from inforce.core.time import format_moment
from inforce.rules.add_and_approve import require_status
from inforce.rules.approvers import may_withdraw, require_authority
from inforce.rules.unit_of_work import UnitOfWork

# Read late, because a faulty reason is reported after an unknown id, a missing right and a wrong status.
ReadReason: TypeAlias = Callable[[], str | None]


def reject(work: UnitOfWork, id: str, read_reason: ReadReason) -> Entry:
    """Turns down a pending record."""
    (entry,) = reject_together(work, [id], read_reason)
    void_votes_for_rest(work, [entry])
    return entry


def void_votes_for_rest(work: UnitOfWork, closed: Iterable[Entry]) -> None:
    """Votes for a change were for the whole, and so are void once a part has left it."""
    for change in sorted({entry.change for entry in closed if entry.change}):
        voted = (part for part in work.proposals_in(change) if part.voters)
        work.extend([Voted(part.id, (), part.effective, part.evidence, part.reason) for part in voted])


def reject_together(work: UnitOfWork, ids: Sequence[str], read_reason: ReadReason) -> list[Entry]:
    for id in ids:
        entry = _load_withdrawable(work, id, "reject")
        require_status(work, entry, entry.pending, "reject", "pending")
    reason = read_reason()
    work.extend([Rejected(id, reason) for id in ids])
    return list(map(work.entry, ids))


def retire(work: UnitOfWork, id: str, read_effective: Callable[[], datetime | None], read_reason: ReadReason) -> Entry:
    """Ends a record at the given time, or now. It stays right for the time before."""
    entry = _load_withdrawable(work, id, "retire")
    require_status(work, entry, entry.live, "retire", "admitted")
    effective, reason = read_effective() or work.stamp.recorded, read_reason()
    if effective <= entry.start <= work.stamp.recorded:
        raise InvalidRecord(
            f"{id} has been in force since {format_moment(entry.start, work.policy.zone)} and cannot be retired at or "
            "before that. Give a later `effective`, or `retract` it if it was never right."
        )
    if entry.retirement is None or effective < entry.retirement.at:
        work.append(Retired(id, effective, reason))
    return work.entry(id)


def retract(work: UnitOfWork, id: str, read_reason: ReadReason) -> Entry:
    """Withdraws a record as never having been right."""
    entry = _load_withdrawable(work, id, "retract")
    require_status(work, entry, entry.live, "retract", "admitted")
    work.append(Retracted(id, read_reason()))
    return work.entry(id)


def erase(work: UnitOfWork, id: str, read_reason: ReadReason) -> Entry:
    """Appends the event that erases a record's content."""
    entry = work.entry(id)
    require_authority(work.stamp.actor, work.policy.domain(entry.subject), f"erase {id}")
    require_status(work, entry, not entry.erased, "erase", "not erased yet")
    work.append(Erased(id, read_reason()))
    return work.entry(id)


def _load_withdrawable(work: UnitOfWork, id: str, verb: str) -> Entry:
    entry = work.entry(id)
    if not may_withdraw(work.stamp.actor, entry, work.policy):
        require_authority(work.stamp.actor, work.policy.domain(entry.subject), f"{verb} {id}")
    return entry


class Reversal:
    """Undoes a transaction whose events are of these `kinds`, a part of its records at a time."""

    def __init__(self, kinds: Collection[type[Event]], reason: str | None) -> None:
        if PolicySet in kinds:
            raise InvalidTransition("That transaction set the policy. Use `policy rollback` to undo it.")
        if Reported in kinds:
            raise InvalidTransition("That transaction is a report, which changed no record. `policy apply` answers it.")
        self._kinds, self._reason = kinds, reason
        self._has_undone = False
        self._closed: dict[str | None, Entry] = {}  # For each change, one of its proposals that no longer waits.

    def undo(self, work: UnitOfWork, before: Mapping[str, Entry], after: Mapping[str, Entry]) -> None:
        """Undoes some of the records, given as they were before and after the transaction."""
        _require_right_to_revert(work, after)
        if Renamed in self._kinds:
            raise InvalidTransition("That transaction renamed a key. Use `rename` to give it its former name back.")
        if Erased in self._kinds:
            raise InvalidTransition("An erasure cannot be reverted. Write the record again if it is still needed.")
        events = [_undo_event(before.get(id), entry, work.entry(id), self._reason) for id, entry in after.items()]
        events += [_undo_move(before[id], entry, work.entry(id)) for id, entry in after.items() if id in before]
        self._has_undone |= any(events)
        waiting = [id for id in after if work.entry(id).pending]
        work.extend([event for event in events if event])
        self._closed |= {entry.change: entry for entry in map(work.entry, waiting) if not entry.pending}

    def finish(self, work: UnitOfWork) -> None:
        """Ends the last part."""
        if not self._has_undone:
            raise InvalidTransition("Nothing of that transaction is left to undo: it was reverted or overtaken since.")
        void_votes_for_rest(work, self._closed.values())


def _require_right_to_revert(work: UnitOfWork, after: Mapping[str, Entry]) -> None:
    work.prefetch([*after, *(id for entry in after.values() for id in entry.supersedes)])
    for entry in after.values():
        for touched in (entry, *map(work.entry, entry.supersedes if entry.admitted else ())):
            # Its key may have been renamed since, and the domain of the present name owns it.
            subject = touched.subject if (latest := work.entry(touched.id)).erased else latest.subject
            require_authority(work.stamp.actor, work.policy.domain(subject), f"revert a change to {touched.id}")


def _undo_event(before: Entry | None, after: Entry, latest: Entry, reason: str | None) -> Event | None:
    """The event that puts one record back as it was `before`. What a later transaction changed again is left alone."""
    if latest.erased:
        return None
    if before is None or (before.admitted is None and after.admitted is not None):
        return None if latest.retraction else Retracted(latest.id, reason, by_revert=True)
    if _votes_of(before) != _votes_of(after) and before.mirror == after.mirror:
        return _votes_of(before) if latest.pending and _votes_of(latest) == _votes_of(after) else None
    rejection, retirement, retraction = (
        was if current == became else current
        for was, became, current in zip(_closures(before), _closures(after), _closures(latest), strict=True)
    )
    if latest.admitted is not None:
        rejection = None
    restored = (rejection, retirement, retraction)
    return None if restored == _closures(latest) else Restored(latest.id, *restored, reason)


def _undo_move(before: Entry, after: Entry, latest: Entry) -> Mirrored | None:
    """The event that resets a record's link to its file, or None if the link is unchanged or changed again since."""
    was, became, current = ((entry.mirror, entry.aliases) for entry in (before, after, latest))
    if was == became or current != became:
        return None
    evidence = before.evidence if before.evidence != after.evidence == latest.evidence else None
    return Mirrored(latest.id, before.mirror, evidence, None if before.aliases == latest.aliases else before.aliases)


def _votes_of(entry: Entry) -> Voted:
    return Voted(entry.id, entry.voters, entry.effective, entry.evidence, entry.reason)


def _closures(entry: Entry) -> tuple[Closure | None, Closure | None, Closure | None]:
    return entry.rejection, entry.retirement, entry.retraction
