"""The events of the log, and what each does to one record.

An event holds the outcome of a write and not its request, so replaying it consults no policy.
"""

from datetime import datetime
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from inforce.core.content import Content, Mirror
from inforce.core.entry import Closure, Entry
from inforce.core.enums import Action, Complaint, Overlaps, Risk, Status
from inforce.core.policy import Policy
from inforce.core.record import Evidence


class TransactionStamp(NamedTuple):
    """The position, time and actor that all events of one transaction share."""

    position: int
    recorded: datetime
    actor: str


class _Event(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="event"):
    """The base of the events. Each one's tag and field names are stored, and must never change."""


class Added(_Event, frozen=True, tag="added"):
    """A new record was written."""

    content: Content
    fingerprint: str
    status: Status  # Pending, noted, approved or rejected.
    voters: tuple[str, ...] = ()
    imported: Overlaps | None = None
    as_history: bool = False
    mirror: Mirror | None = None

    @property
    def id(self) -> str:
        return self.content.id

    def entry(self, stamp: TransactionStamp) -> Entry:
        """The entry that the event creates."""
        admitted = self.status is Status.NOTED or self.status is Status.APPROVED
        content = self.content
        if admitted and content.effective is None:
            content = replace(content, effective=stamp.recorded)
        rejected = self.status is Status.REJECTED
        return Entry(
            *astuple(content),
            fingerprint=self.fingerprint,
            author=stamp.actor,
            position=stamp.position,
            recorded=stamp.recorded,
            voters=self.voters,
            admitted=stamp.position if admitted else None,
            approved_at=stamp.recorded if self.status is Status.APPROVED else None,
            imported=self.imported if admitted else None,
            over_by=stamp.recorded if self.as_history else None,
            rejection=Closure(stamp.position, stamp.recorded, self.content.reason) if rejected else None,
            mirror=self.mirror,
        )


class Voted(_Event, frozen=True, tag="voted"):
    """The votes for a pending record changed. The event holds all voters, and the terms that they agreed to."""

    id: str
    voters: tuple[str, ...]
    effective: datetime | None
    evidence: Evidence | None
    reason: str | None

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(entry, voters=self.voters, effective=self.effective, evidence=self.evidence, reason=self.reason)


class Approved(_Event, frozen=True, tag="approved"):
    """A pending record reached its quorum. `supersedes` is the final list of what it replaces."""

    id: str
    supersedes: tuple[str, ...]

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(
            entry,
            supersedes=self.supersedes,
            effective=entry.effective or stamp.recorded,
            admitted=stamp.position,
            approved_at=stamp.recorded,
        )


class Rejected(_Event, frozen=True, tag="rejected"):
    """A pending record was turned down."""

    id: str
    reason: str | None

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(entry, rejection=Closure(stamp.position, stamp.recorded, self.reason))


class Retired(_Event, frozen=True, tag="retired"):
    """A record stops being in force at `effective`."""

    id: str
    effective: datetime
    reason: str | None
    by_sync: bool = False

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(entry, retirement=Closure(stamp.position, self.effective, self.reason, by_sync=self.by_sync))


class Retracted(_Event, frozen=True, tag="retracted"):
    """A record was withdrawn as never having been right."""

    id: str
    reason: str | None
    by_revert: bool = False
    by_sync: bool = False

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(
            entry, retraction=Closure(stamp.position, stamp.recorded, self.reason, self.by_revert, self.by_sync)
        )


class Erased(_Event, frozen=True, tag="erased"):
    """A record's content was erased.

    `seals` has the position, step and seal of each earlier event that the erasure redacted.
    """

    id: str
    reason: str | None
    seals: tuple[tuple[int, int, str], ...] = ()

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return entry.without_content()


class Restored(_Event, frozen=True, tag="restored"):
    """A record's rejection, retirement and retraction were reset to earlier values.

    A revert does this, and so does a sync that finds a removed entry back in its file.
    """

    id: str
    rejection: Closure | None
    retirement: Closure | None
    retraction: Closure | None
    reason: str | None
    by_sync: bool = False

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(entry, rejection=self.rejection, retirement=self.retirement, retraction=self.retraction)


class Mirrored(_Event, frozen=True, tag="mirrored"):
    """`sync` found that a record's entry has left its file, come back or moved.

    A move may bring a new place and new titles.
    """

    id: str
    mirror: Mirror | None
    evidence: Evidence | None = None
    aliases: tuple[str, ...] | None = None

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        aliases = entry.aliases if self.aliases is None else self.aliases
        return replace(entry, mirror=self.mirror, evidence=self.evidence or entry.evidence, aliases=aliases)


class Renamed(_Event, frozen=True, tag="renamed"):
    """A record was moved to another key, as were all others of its key. Only an erasure leaves `key` as None."""

    id: str
    key: str | None
    subject: str
    reason: str | None

    def apply_to(self, entry: Entry, stamp: TransactionStamp) -> Entry:
        return replace(entry, key=None if entry.erased else self.key, subject=self.subject)


class PolicySet(_Event, frozen=True, tag="policy"):
    """A new version of the policy was applied."""

    version: int
    policy: Policy
    reason: str | None


class Reported(_Event, frozen=True, tag="reported"):
    """A ruling was reported as too loose or too rigid.

    The ruling was made at `position`, and `cites` holds the ids of the records that it showed.
    """

    kind: Complaint
    position: int
    action: Action
    risk: Risk
    cites: tuple[str, ...]
    question: str | None
    note: str | None


RecordEvent: TypeAlias = (
    Added | Voted | Approved | Rejected | Retired | Retracted | Erased | Restored | Mirrored | Renamed
)
Event: TypeAlias = RecordEvent | PolicySet | Reported
NON_RECORD_EVENTS = (PolicySet, Reported)
