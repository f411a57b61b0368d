"""`Record` and `Evidence`: a record as callers see it."""

from dataclasses import dataclass, field, fields, is_dataclass, replace
from datetime import datetime
from typing import Any, TypeVar, cast

from inforce.core.enums import Action, Certainty, Kind, Priority, State, Status

WITHHELD_TEXT = "Withheld: this subject is blocked."  # The text of a redacted claim.

_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Evidence:
    """Where a reviewer can check a record, and the words that support it.

    `verified` is set by the ledger when it found the quote in a file under the policy's `evidence_root`.
    """

    ref: str | None = None
    quote: str | None = None
    verified: bool = False


@dataclass(frozen=True)
class Record:
    """A record and what the ledger knew of it when it was read. Times are in UTC.

    `ends` is when it stops governing, for whatever cause; `expires` is the end that its author gave. In `scope`,
    a range or a list is text, such as `10..49` or `[DE, AT]`. `within` is the group of a membership, and `change`
    the name under which the record was proposed together with others.
    """

    id: str
    key: str | None
    value: Any
    unit: str | None
    text: str | None
    source_type: str
    kind: Kind
    scope: dict[str, str]
    effective: datetime | None
    expires: datetime | None
    temporary: bool
    evidence: Evidence | None
    supersedes: tuple[str, ...]
    reason: str | None
    certainty: Certainty
    confidence: float
    state: State
    priority: Priority
    handling: Action | None
    verify_with: str | None
    derived_from: tuple[str, ...]
    aliases: tuple[str, ...]
    recorded: datetime
    position: int
    author: str
    approvers: tuple[str, ...]
    approved_at: datetime | None
    status: Status
    superseded_by: str | None
    ends: datetime | None
    within: dict[str, str] = field(default_factory=dict, kw_only=True)
    change: str | None = field(default=None, kw_only=True)
    matches: tuple[str, ...] = field(default=(), kw_only=True)
    must_match: tuple[str, ...] = field(default=(), kw_only=True)
    must_not_match: tuple[str, ...] = field(default=(), kw_only=True)

    def __hash__(self) -> int:
        return hash((self.id, self.position))


@dataclass(frozen=True, eq=False)
class PersonalRecord(Record):
    """A record of the personal memory, in the result of a read on a project."""

    personal: bool = field(default=True, kw_only=True)


def as_personal(result: _Result) -> _Result:
    """The result with each of its records marked as personal."""
    if isinstance(result, tuple):
        return cast("_Result", tuple(map(as_personal, result)))
    if not is_dataclass(result) or isinstance(result, type):
        return result
    parts = {part.name: getattr(result, part.name) for part in fields(result)}
    if isinstance(result, Record):
        return cast("_Result", PersonalRecord(**parts))
    return replace(result, **{name: as_personal(part) for name, part in parts.items()})


def personal_label(record: Record) -> str:
    """The word that stands before a personal record's id or source type, and else nothing."""
    return "personal " if isinstance(record, PersonalRecord) else ""


def is_redacted(record: Record) -> bool:
    return record.value is None and record.text == WITHHELD_TEXT
