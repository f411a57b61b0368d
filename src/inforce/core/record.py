"""`Record` and `Evidence`: a record as callers see it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from inforce.core.enums import Action, Certainty, Kind, Priority, State, Status

WITHHELD_TEXT = "Withheld: this subject is blocked."  # The text of a redacted claim.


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


def is_redacted(record: Record) -> bool:
    return record.value is None and record.text == WITHHELD_TEXT
