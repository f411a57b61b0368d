"""What becomes of a record when its entry leaves a file, and when it comes back."""

from dataclasses import dataclass

from inforce.core.admission import may_withdraw, why_approval_is_needed
from inforce.core.content import Content
from inforce.core.draft import Draft
from inforce.core.entry import Closure, Entry
from inforce.core.events import Event, Restored, Retired, Retracted
from inforce.core.pairing import mirror_of
from inforce.core.terms import Status

_GONE = "It is no longer in"


@dataclass(frozen=True)
class Keeper:
    """The actor of a sync. Unless it is `attended`, nobody confirms what it reads."""

    draft: Draft
    attended: bool

    def stands(self, entry: Entry) -> bool:
        """Whether it still speaks for its entry: as a proposal, as what the file rejects, or in force from now on."""
        if entry.admitted is None:
            return entry.pending or (not entry.gone and mirror_of(entry).status is Status.REJECTED)
        return entry.live and entry.end > max(self.draft.stamp.recorded, entry.start)

    def may_alter(self, entry: Entry) -> bool:
        guarded = entry.approved or (entry.admitted is not None and self.holds_back(entry))
        return (self.attended or not guarded) and may_withdraw(self.draft.stamp.actor, entry, self.draft.policy)

    def holds_back(self, content: Content) -> bool:
        """An agent may have written what nobody confirms, so that waits if an agent's note of it would."""
        return not self.attended and bool(why_approval_is_needed(content, "agent:", self.draft.policy, (), ()))

    def ending(self, entry: Entry, undone: bool = False) -> Event | None:
        """None if a person must decide. An approval that the file did not give does not go with its entry.

        What is `undone` gives back what it displaced.
        """
        mirror = mirror_of(entry)
        if not self.may_alter(entry) or (entry.approved and mirror.status is Status.PENDING):
            return None
        reason = f"{_GONE} {mirror.file}."
        if entry.admitted is None or undone:
            return Retracted(entry.id, reason)
        return Retired(entry.id, self.draft.stamp.recorded, reason)

    def can_return(self, entry: Entry) -> bool:
        """Whether this very record can speak for its entry again, so that no new one is needed."""
        if entry.erased or not (left := mirror_of(entry).left):
            return True
        if any(successor.position >= left for successor in entry.named_by):
            return False
        if self.restoring(entry) is None:
            return True
        actor, policy = self.draft.stamp.actor, self.draft.policy
        noted = entry.admitted is not None and not entry.approved
        return self.may_alter(entry) and not (noted and why_approval_is_needed(entry, actor, policy, (), ()))

    def restoring(self, entry: Entry) -> Restored | None:
        """Lifts what ended it while it was away. What a person ended while the file had it stays ended."""

        def kept(closure: Closure | None) -> Closure | None:
            return None if closure and closure.position >= mirror_of(entry).left > 0 else closure

        retirement = kept(entry.retirement)
        by_sync = entry.retraction and (entry.retraction.reason or "").startswith(_GONE)
        retraction = None if by_sync else entry.retraction
        if entry.erased or (retirement, retraction) == (entry.retirement, entry.retraction):
            return None
        return Restored(entry.id, entry.rejection, retirement, retraction, "Its entry is back.", by_sync=True)
