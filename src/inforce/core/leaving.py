"""What becomes of a record when its entry leaves a file, and when it comes back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from inforce.core.admission import may_withdraw, why_approval_is_needed
from inforce.core.content import Content
from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.events import Event, Restored, Retired, Retracted
from inforce.core.mirror import Mirror
from inforce.core.pairing import mirror_of
from inforce.core.scope import contradicts
from inforce.core.terms import Status


@dataclass(frozen=True)
class Keeper:
    """The actor of a sync. Unless it is `attended`, nobody confirms what it reads.

    `as_at` gives a record as it was at a position.
    """

    draft: Draft
    attended: bool
    as_at: Callable[[str, int], Entry | None] = lambda id, position: None
    _approved: dict[str, list[Entry]] = field(default_factory=dict)

    def stands(self, entry: Entry) -> bool:
        """Whether it still speaks for its entry: as a proposal, as what the file rejects, or in force from now on."""
        if entry.admitted is None:
            return entry.pending or (not entry.gone and mirror_of(entry).status is Status.REJECTED)
        return entry.live and entry.end > max(self.draft.stamp.recorded, entry.start)

    def may_alter(self, entry: Entry) -> bool:
        guarded = entry.approved or (entry.admitted is not None and (not entry.is_claim or self.holds_back(entry)))
        return (self.attended or not guarded) and may_withdraw(self.draft.stamp.actor, entry, self.draft.policy)

    def holds_back(self, content: Content, superseded: Sequence[Entry] = ()) -> bool:
        """An agent may have written what nobody confirms, so that waits wherever an agent's note could not count."""
        if self.attended:
            return False
        if why_approval_is_needed(content, "agent:", self.draft.policy, superseded, ()):
            return True
        now = self.draft.stamp.recorded
        if content.slot is None or content.soft:
            return False
        respelled = self.draft.policy.respelled
        # A note also overrules a decision for a wider or a narrower scope.
        rivals = (*self.draft.claims(content.slot, now), *self._approved_claims(content.slot.subject))
        differing = (one for one in rivals if one.approved and one.end > now and one.meaning != content.meaning)
        return any(not contradicts(respelled(one.where), respelled(content.where)) for one in differing)

    def _approved_claims(self, subject: str) -> list[Entry]:
        if subject not in self._approved:
            stored = self.draft.stored.unended([subject], self.draft.stamp.recorded)
            self._approved[subject] = [one for one in stored if one.approved and one.is_claim and one.live]
        return self._approved[subject]

    def ending(self, entry: Entry, mirror: Mirror, undone: bool = False) -> Event | None:
        """None if a person must decide. An approval that the file did not give does not go with its entry.

        What is `undone` gives back what it displaced.
        """
        if not self.may_alter(entry) or (entry.approved and mirror.status is Status.PENDING):
            return None
        reason = f"It is no longer in {mirror.file}."
        if entry.admitted is None or undone:
            return Retracted(entry.id, reason, by_sync=True)
        return Retired(entry.id, self.draft.stamp.recorded, reason, by_sync=True)

    def copies(self, entry: Entry) -> Iterator[Entry]:
        """What `revise` and `confirm` made of it, one after the other."""
        while entry.named_by and (copy := self.draft.entry(entry.named_by[0].id)).mirror is None:
            if (copy.subject, copy.source_type) != (entry.subject, entry.source_type):
                return
            yield (entry := copy)

    def can_return(self, entry: Entry) -> bool:
        """Whether this very record can speak for its entry again, so that no new one is needed."""
        if entry.erased or not (left := mirror_of(entry).left):
            return True
        retired_by_hand = entry.retirement and entry.retirement.position >= left and not entry.retirement.by_sync
        overtaken = any(successor.position >= left for successor in entry.named_by)
        if retired_by_hand or overtaken or any(self.restoring(copy) for copy in self.copies(entry)):
            return False
        if self.restoring(entry) is None:
            return True
        actor, policy = self.draft.stamp.actor, self.draft.policy
        noted = entry.admitted is not None and not entry.approved
        return self.may_alter(entry) and not (noted and why_approval_is_needed(entry, actor, policy, (), ()))

    def restoring(self, entry: Entry) -> Restored | None:
        """Lifts what a sync ended. What a person ended stays ended."""
        closures = entry.retirement, entry.retraction
        retirement, retraction = (None if closure and closure.by_sync else closure for closure in closures)
        if entry.erased or (retirement, retraction) == closures:
            return None
        if entry.retirement and not retirement and (was := self.as_at(entry.id, entry.retirement.position - 1)):
            retirement = None if was.retirement and was.retirement.by_sync else was.retirement
        return Restored(entry.id, entry.rejection, retirement, retraction, "Its entry is back.", by_sync=True)
