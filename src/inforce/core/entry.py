"""`Entry`, the internal form of a record: its content, and all that the ledger knows of it at one position."""

from collections.abc import Iterable
from datetime import datetime
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.content import Content, Mirror
from inforce.core.enums import Kind, Overlaps, Status
from inforce.core.names import is_agent
from inforce.core.record import Record
from inforce.core.time import FOREVER


class Closure(Struct, frozen=True):
    """A rejection, retirement or retraction: the `position` of its write, when it takes effect, and why."""

    position: int
    at: datetime
    reason: str | None = None
    by_revert: bool = False
    by_sync: bool = False


class Succession(Struct, frozen=True, order=True, gc=False):
    """A successor of a record: the record `id`, admitted at `position`, takes over at the time `at`."""

    at: datetime
    position: int
    id: str


class Entry(Content, frozen=True, omit_defaults=True, kw_only=True):
    """A record's content with its state, as derived from the events up to one position. Callers get a `Record`."""

    fingerprint: str  # A digest of the content as written, by which a repeated write is recognised.
    author: str
    position: int
    recorded: datetime
    voters: tuple[str, ...] = ()  # The actors who voted to approve the record.
    admitted: int | None = None  # The position at which the record was admitted.
    approved_at: datetime | None = None
    imported: Overlaps | None = None  # The `overlaps` option of the import that admitted the record, if any did.
    over_by: datetime | None = None  # For a row imported as history: the time of the import, its latest possible end.
    rejection: Closure | None = None
    retirement: Closure | None = None
    retraction: Closure | None = None
    erased: bool = False
    mirror: Mirror | None = None
    # The remaining fields are derived, and `rules.displacement` keeps them up to date.
    named_by: tuple[Succession, ...] = ()  # The records whose `supersedes` names this record, the earliest first.
    displaced_by: Succession | None = None  # The later claim of the same line that displaces this record.
    superseded_by: str | None = None  # The id of the successor that ends this record, by either route.
    ends: datetime | None = None  # The earliest of expiry, retirement and a successor's start.

    @property
    def start(self) -> datetime:
        return self.effective or self.recorded

    @property
    def end(self) -> datetime:
        return self.ends or FOREVER

    @property
    def recency(self) -> tuple[datetime, int, str]:
        """The sort key for "later": by `effective`, then by admission, then by id."""
        return self.effective or self.recorded, self.admitted or self.position, self.id

    @property
    def approved(self) -> bool:
        return self.approved_at is not None

    @property
    def hint(self) -> bool:
        """Whether the record is an agent's note that nobody has approved."""
        return self.admitted is not None and self.approved_at is None and is_agent(self.author)

    @property
    def solid(self) -> bool:
        """Whether the record is neither a summary, a preference nor a hint."""
        return not self.soft and not self.hint

    @property
    def gone(self) -> bool:
        """Whether the record was erased or retracted."""
        return self.erased or self.retraction is not None

    @property
    def reverted(self) -> bool:
        return self.retraction is not None and self.retraction.by_revert

    @property
    def pending(self) -> bool:
        return self.admitted is None and self.rejection is None and not self.gone

    @property
    def counts(self) -> bool:
        """Whether the record takes part in displacement: it was admitted and not retracted. It may be erased."""
        return self.admitted is not None and self.retraction is None

    @property
    def live(self) -> bool:
        """Whether the record was admitted, and has been neither erased nor retracted. It need not be in force."""
        return self.admitted is not None and not self.gone

    @property
    def takes_effect(self) -> bool:
        """Whether there is any instant at which the record is in force."""
        return self.live and not self.archived and self.start < self.end

    @property
    def is_claim(self) -> bool:
        return self.kind is Kind.CLAIM

    def covers(self, moment: datetime) -> bool:
        """Whether the moment lies between the record's start and its end."""
        return self.start <= moment < self.end

    def in_force(self, moment: datetime) -> bool:
        return self.live and not self.archived and self.covers(moment)

    def status(self, now: datetime) -> Status:
        if self.erased:
            return Status.ERASED
        if self.retraction:
            return Status.RETRACTED
        if self.admitted is None:
            return Status.REJECTED if self.rejection else Status.PENDING
        if self.archived or (self.ends is not None and self.ends <= max(now, self.start)):
            return Status.HISTORY
        return Status.APPROVED if self.approved_at else Status.NOTED

    def without_content(self) -> "Entry":
        """The entry after erasure: its content is removed, and the fields that displacement needs are kept."""
        return replace(
            self,
            erased=True,
            key=None,
            value=None,
            unit=None,
            text=None,
            scope={},
            evidence=None,
            reason=None,
            verify_with=None,
            aliases=(),
            elevation=None,
            within={},
            change=None,
            matches=(),
            must_match=(),
            must_not_match=(),
            mirror=self.mirror and self.mirror.redacted(),
            rejection=_without_reason(self.rejection),
            retirement=_without_reason(self.retirement),
            retraction=_without_reason(self.retraction),
        )

    def as_record(self, now: datetime) -> Record:
        """The public form of the entry, with its status at `now`."""
        record = object.__new__(Record)
        # A frozen dataclass's own __init__ sets each field through a call, which would be most of a ruling's time.
        vars(record).update(
            id=self.id,
            key=self.key,
            value=Decimal(self.value) if type(self.value) is int else self.value,
            unit=self.unit,
            text=self.statement if self.within else self.text,
            source_type=self.source_type,
            kind=self.kind,
            scope=self.scope,
            effective=self.effective,
            expires=self.expires,
            temporary=self.temporary,
            evidence=self.evidence,
            supersedes=self.supersedes,
            reason=self.reason,
            certainty=self.certainty,
            confidence=self.confidence,
            state=self.state,
            priority=self.priority,
            handling=self.handling,
            verify_with=self.verify_with,
            derived_from=self.derived_from,
            aliases=self.aliases,
            recorded=self.recorded,
            position=self.position,
            author=self.author,
            approvers=self.voters,
            approved_at=self.approved_at,
            status=self.status(now),
            superseded_by=self.superseded_by,
            ends=self.ends,
            within=self.within,
            change=self.change,
            matches=self.matches,
            must_match=self.must_match,
            must_not_match=self.must_not_match,
        )
        return record


def _without_reason(closure: Closure | None) -> Closure | None:
    return closure and replace(closure, reason=None)


def latest_first(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(sorted(entries, key=lambda entry: entry.recency, reverse=True))
