"""The verbs that end a record, and `revert`, which undoes a transaction."""

from collections.abc import Callable, Mapping, Sequence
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
    Reported,
    Restored,
    Retired,
    Retracted,
    Voted,
)
from inforce.core.time import moment_text
from inforce.rules.approval import may_withdraw, require_authority
from inforce.rules.transaction import Draft
from inforce.rules.write import require_status

# Read late, because a faulty reason is reported after an unknown id, a missing right and a wrong status.
ReadReason: TypeAlias = Callable[[], str | None]


def reject(draft: Draft, id: str, read_reason: ReadReason) -> Entry:
    entry = _withdrawable(draft, id, "reject")
    require_status(draft, entry, entry.pending, "reject", "pending")
    draft.append(Rejected(id, read_reason()))
    return draft.entry(id)


def retire(draft: Draft, id: str, read_effective: Callable[[], datetime | None], read_reason: ReadReason) -> Entry:
    entry = _withdrawable(draft, id, "retire")
    require_status(draft, entry, entry.live, "retire", "admitted")
    effective, reason = read_effective() or draft.stamp.recorded, read_reason()
    if effective <= entry.start <= draft.stamp.recorded:
        raise InvalidRecord(
            f"{id} has been in force since {moment_text(entry.start, draft.policy.zone)} and cannot be retired at or "
            "before that. Give a later `effective`, or `retract` it if it was never right."
        )
    if entry.retirement is None or effective < entry.retirement.at:
        draft.append(Retired(id, effective, reason))
    return draft.entry(id)


def retract(draft: Draft, id: str, read_reason: ReadReason) -> Entry:
    entry = _withdrawable(draft, id, "retract")
    require_status(draft, entry, entry.live, "retract", "admitted")
    draft.append(Retracted(id, read_reason()))
    return draft.entry(id)


def erase(draft: Draft, id: str, read_reason: ReadReason) -> Entry:
    entry = draft.entry(id)
    require_authority(draft.stamp.actor, draft.policy.domain(entry.subject), f"erase {id}")
    require_status(draft, entry, not entry.erased, "erase", "not erased yet")
    draft.append(Erased(id, read_reason()))
    return draft.entry(id)


def _withdrawable(draft: Draft, id: str, verb: str) -> Entry:
    entry = draft.entry(id)
    if not may_withdraw(draft.stamp.actor, entry, draft.policy):
        require_authority(draft.stamp.actor, draft.policy.domain(entry.subject), f"{verb} {id}")
    return entry


def revert(
    draft: Draft, events: Sequence[Event], before: Mapping[str, Entry], after: Mapping[str, Entry], reason: str | None
) -> None:
    """Undoes the transaction that made `events`, given its records as they were before and after it."""
    if any(isinstance(event, PolicySet) for event in events):
        raise InvalidTransition("That transaction set the policy. Use `policy rollback` to undo it.")
    if any(isinstance(event, Reported) for event in events):
        raise InvalidTransition("That transaction is a report, which changed no record. `policy apply` answers it.")
    draft.prefetch([*after, *(id for entry in after.values() for id in entry.supersedes)])
    for entry in after.values():
        for touched in (entry, *map(draft.entry, entry.supersedes if entry.admitted else ())):
            require_authority(
                draft.stamp.actor, draft.policy.domain(touched.subject), f"revert a change to {touched.id}"
            )
    if any(isinstance(event, Erased) for event in events):
        raise InvalidTransition("An erasure cannot be reverted. Write the record again if it is still needed.")
    undoing = [_undo(before.get(id), entry, draft.entry(id), reason) for id, entry in after.items()]
    undoing += [_move_back(before[id], entry, draft.entry(id)) for id, entry in after.items() if id in before]
    if not any(undoing):
        raise InvalidTransition("Nothing of that transaction is left to undo: it was reverted or overtaken since.")
    draft.extend([event for event in undoing if event])


def _undo(before: Entry | None, after: Entry, now: Entry, reason: str | None) -> Event | None:
    """What a later transaction changed again is left as that one made it."""
    if now.erased:
        return None
    if before is None or (before.admitted is None and after.admitted is not None):
        return None if now.retraction else Retracted(now.id, reason, by_revert=True)
    if _ballot(before) != _ballot(after) and before.mirror == after.mirror:
        return _ballot(before) if now.pending and _ballot(now) == _ballot(after) else None
    rejection, retirement, retraction = (
        was if current == became else current
        for was, became, current in zip(_closures(before), _closures(after), _closures(now), strict=True)
    )
    if now.admitted is not None:
        rejection = None
    restored = (rejection, retirement, retraction)
    return None if restored == _closures(now) else Restored(now.id, *restored, reason)


def _move_back(before: Entry, after: Entry, now: Entry) -> Mirrored | None:
    was, became, current = ((entry.mirror, entry.aliases) for entry in (before, after, now))
    if was == became or current != became:
        return None
    evidence = before.evidence if before.evidence != after.evidence == now.evidence else None
    return Mirrored(now.id, before.mirror, evidence, None if before.aliases == now.aliases else before.aliases)


def _ballot(entry: Entry) -> Voted:
    return Voted(entry.id, entry.voters, entry.effective, entry.evidence, entry.reason)


def _closures(entry: Entry) -> tuple[Closure | None, Closure | None, Closure | None]:
    return entry.rejection, entry.retirement, entry.retraction
