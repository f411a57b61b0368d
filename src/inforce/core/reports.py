"""What the verbs return that is neither a record nor a ruling."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from inforce.core.errors import InforceError
from inforce.core.record import Record


@dataclass(frozen=True, slots=True)
class Diff:
    """A proposal beside the record that governs at its start, and what approving it now would lead to.

    `timeline` holds the claims of its key and scope as they would then be, oldest first. `gaps` are the periods in
    which none of them would be in force; the last may have no end. `overruled_by` are the records that would govern in
    its place or contradict it. `stale_since` is the record to name in `approve(seen=...)`.
    """

    proposed: Record
    current: Record | None
    effective: datetime
    timeline: tuple[Record, ...]
    gaps: tuple[tuple[datetime, datetime | None], ...]
    overruled_by: tuple[Record, ...]
    stale_since: Record | None
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class InboxItem:
    """What waits for a person.

    `kind` is `clock`, `tracked`, `policy_review`,
    `proposal`, `removal`, `conflict`, `doubt`, `open_question`, `stale` or `disagreement`.
    """

    kind: str
    key: str | None
    records: tuple[Record, ...]
    reason: str
    owner: str | None


@dataclass(frozen=True, slots=True)
class LoadReport:
    """`added` counts the new records and `statuses` splits them up. `position` is None if nothing was written.

    After a dry run, `sample` holds the first rows as they would be read.
    """

    rows: int
    added: int
    unchanged: int
    statuses: dict[str, int]
    conflicts: int
    warnings: tuple[str, ...]
    unused_columns: tuple[str, ...]
    encoding: str | None
    dry_run: bool
    position: int | None
    sample: tuple[Record, ...] = ()


@dataclass(frozen=True, slots=True)
class SyncReport:
    """The counts from `entries` to `unchanged` are of entries; `statuses` splits up the new records.

    `waiting` holds the ids of removed entries that stay in force until a person retires them. `proposed_order` is the
    order of authority that the folder's index proposes, if the policy has another. `position` is None if nothing was
    written. After a dry run, `sample` holds the first new records.
    """

    files: int
    entries: int
    added: int = 0
    revised: int = 0
    retired: int = 0
    restored: int = 0
    moved: int = 0
    unchanged: int = 0
    statuses: dict[str, int] = field(default_factory=dict)
    conflicts: int = 0
    waiting: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    proposed_order: tuple[str, ...] | None = None
    unused_columns: tuple[str, ...] = ()
    encoding: str | None = None
    dry_run: bool = False
    position: int | None = None
    sample: tuple[Record, ...] = ()


@dataclass(frozen=True, slots=True)
class Transaction:
    """One write in the log. `hash` covers it and all before it."""

    position: int
    recorded: datetime
    actor: str
    verb: str
    ids: tuple[str, ...]
    reason: str | None
    hash: str


@dataclass(frozen=True, slots=True)
class PolicyVersion:
    """`settings` has the shape of the policy file, with every default filled in, and can be applied again."""

    version: int
    author: str
    recorded: datetime
    position: int
    reason: str | None
    settings: dict[str, Any]


class StaleProposal(InforceError):
    """The proposal's line changed after it was made. `diff` shows it beside what is current now."""

    diff: Diff | None = None
