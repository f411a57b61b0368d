"""Tells who did what to one record, and why, from the versions of its entry."""

from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.service.session import Session


class Act(StrEnum):
    PROPOSED = auto()
    WROTE = auto()
    VOTED = auto()
    APPROVED = auto()
    REJECTED = auto()
    ENDED = auto()
    WITHDREW = auto()
    RESTORED = auto()


class Deed(NamedTuple):
    """One thing that was done to a record. For `ENDED`, `ends` is the end that was set."""

    act: Act
    actor: str
    at: datetime
    reason: str | None
    ends: datetime | None = None


def story_of(session: Session, id: str) -> list[Deed]:
    """The steps, the first one first. The caller has made sure that the actor may see the record."""
    with session.reading() as view:
        versions = view.versions(id)
        if not versions or versions[-1][1].erased:
            return []
        # A reason may be about what a limited reader is not shown, as may an end that is still to come.
        steps, earlier = list[Deed](), None
        for position, entry in versions:
            stamp = view.stamp(position)
            for act, reason in _acts(earlier, entry, stamp.actor):
                ends = entry.retirement.at if act is Act.ENDED and entry.retirement else None
                if not (view.visibility and ends and view.visibility.hides_time(ends)):
                    steps.append(Deed(act, stamp.actor, stamp.recorded, None if view.hides else reason, ends))
            earlier = entry
        return steps


def _acts(was: Entry | None, entry: Entry, actor: str) -> Iterator[tuple[Act, str | None]]:
    """An approver's reason takes the place of the proposer's in the record, so each is read where it first appears."""
    new_reason = entry.reason if was is None or entry.reason != was.reason else None
    if entry.approved and not (was and was.approved):
        yield Act.APPROVED, new_reason
    elif was is None:
        yield Act.PROPOSED if entry.pending else Act.WROTE, new_reason
    elif entry.pending and actor in entry.voters and (entry.voters != was.voters or new_reason):
        yield Act.VOTED, new_reason
    closures = {Act.REJECTED: "rejection", Act.ENDED: "retirement", Act.WITHDREW: "retraction"}
    for act, name in closures.items():
        old, new = was and getattr(was, name), getattr(entry, name)
        if new and new != old:
            yield act, new.reason
        elif old and not new:
            yield Act.RESTORED, None
