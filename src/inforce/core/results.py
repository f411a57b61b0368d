"""The result types of the public API, other than records and rulings, and helpers that summarise a ruling."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from inforce.core.enums import Action, Risk
from inforce.core.errors import InforceError
from inforce.core.record import Record
from inforce.core.ruling import RECORD_GROUPS, Ruling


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
class ChangeDiff:
    """The proposals of a change, each beside the record that it would replace if all were approved now.

    `approvers` have voted for all of them, and `quorum` votes are needed. Give `mark` as `seen` to `approve_change`, to
    approve just what is shown here.
    """

    name: str
    diffs: tuple[Diff, ...]
    approvers: tuple[str, ...]
    quorum: int
    mark: str


@dataclass(frozen=True, slots=True)
class InboxItem:
    """Something that waits for a person.

    `kind` is `clock`, `tracked`, `policy_review`, `change`, `proposal`, `removal`, `conflict`, `doubt`,
    `open_question`, `source_changed`, `stale`, `disagreement`, `contradiction` or `unchecked`. A `change` has all its
    proposals, and `unchecked` names a key whose scopes cross too often to be searched for conflicts. A `conflict` may
    have yet to start: it begins with the latest of its records.
    """

    kind: str
    key: str | None
    records: tuple[Record, ...]
    reason: str
    owner: str | None


@dataclass(frozen=True, slots=True)
class LoadReport:
    """The result of `load`.

    `added` counts the new records and `statuses` splits them up. `position` is None if nothing was written.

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
    """The result of `sync`.

    The counts from `entries` to `unchanged` are of entries; `statuses` splits up the new records.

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
    """One version of the policy.

    `settings` has the shape of the policy file, with every default filled in, and can be applied again.
    """

    version: int
    author: str
    recorded: datetime
    position: int
    reason: str | None
    settings: dict[str, Any]


class StaleProposal(InforceError):
    """The proposal's line changed after it was made. `diff` shows it beside what is current now."""

    diff: Diff | None = None


@dataclass(frozen=True, slots=True)
class Copy:
    """A file outside the memory that holds some of its content.

    `kind` is `publication`, `backup`, `export` or `scenario`.
    """

    kind: str
    path: str


@dataclass(frozen=True)
class Erasure(Record):
    """What is left of an erased record. `copies` are the files that still hold its content."""

    copies: tuple[Copy, ...]
    warnings: tuple[str, ...]

    __hash__ = Record.__hash__


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """The end of a log that was found sound. As text it is `POSITION:HASH`, for keeping elsewhere."""

    position: int
    hash: str
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return f"{self.position}:{self.hash}"


@dataclass(frozen=True, slots=True)
class TransferReport:
    """The result of an export or an import.

    `records` counts those that are not erased. `position` and `hash` are those of the last transaction.

    `format` is `jsonl`, `csv` or `xlsx`, and `warnings` name what needs a look, such as a cell that was cut.
    """

    path: str
    format: str
    records: int
    position: int
    hash: str
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class SettingChange:
    """One setting that differs between two policies."""

    setting: str
    old: Any
    new: Any


@dataclass(frozen=True)
class Preview:
    """What a transaction is about to do, for a person to confirm.

    `diffs` and `reverted` show the first few of `approvals` and `reversals`.

    `overrides` counts the approved records and constraints that it ends or overrules, and `overridden` shows a few.
    """

    approvals: int
    diffs: tuple[Diff, ...]
    reversals: int
    reverted: tuple[Record, ...]
    erased: tuple[str, ...]
    settings: tuple[SettingChange, ...]
    timezone: str
    overrides: int = 0
    overridden: tuple[Record, ...] = ()

    @property
    def needs_confirmation(self) -> bool:
        return bool(self.approvals or self.reversals or self.erased or self.settings or self.overrides)

    @property
    def confirmed_parts(self) -> tuple[object, ...]:
        """The parts of the preview that must be unchanged when the confirmed write runs.

        Generated ids and the current time are left out, since they differ on each run.
        """
        pairs = ((diff.proposed, diff.current) for diff in self.diffs)
        changes = [(new.key, new.value, new.text, new.evidence, old and old.id) for new, old in pairs]
        overridden = self.overrides, [record.id for record in self.overridden]
        return self.approvals, changes, self.reversals, self.erased, self.settings, overridden


class RulingRequest(NamedTuple):
    """The arguments of a call that gives a ruling.

    `question` is the key, the question or the act, as `verb` is `get`, `ask` or `check`.
    """

    verb: str
    question: str
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None


@dataclass(frozen=True, slots=True)
class LoggedRuling:
    """A logged call and the outcome of its ruling, without the content of any record.

    `id` is a digest of the call and the whole ruling. `cites` are the ids of all the records that it showed.
    `bound` is the scope to which the caller's token was bound.
    """

    id: str
    actor: str
    verb: str
    question: str
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None
    known_at: datetime
    position: int
    action: Action
    record: str | None
    cites: tuple[str, ...]
    bound: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Impact:
    """A ruling that another policy would alter.

    `log_id` names the logged ruling, and is None for a ruling on the memory as it is now. `before` or `after` is None
    where that policy refuses the question, because the policy does not declare the question's scope.
    """

    question: str
    scope: dict[str, str]
    risk: Risk | None
    log_id: str | None
    before: Ruling | None
    after: Ruling | None


@dataclass(frozen=True, slots=True)
class Report:
    """A recorded complaint about a ruling.

    `scenario` is YAML for `inforce test`, which fails until the ruling is what the report asks for.
    """

    kind: str
    position: int
    review_due: bool
    scenario: str
    warnings: tuple[str, ...]


def request_of(logged: LoggedRuling) -> RulingRequest:
    return RulingRequest(logged.verb, logged.question, logged.scope, logged.as_of, logged.risk)


def cited_ids(ruling: Ruling) -> tuple[str, ...]:
    """The ids of all the records that a ruling shows, each once."""
    return tuple(dict.fromkeys(record.id for record in records_of(ruling)))


def records_of(ruling: Ruling) -> Iterator[Record]:
    """All the records that a ruling holds, the governing one first. A record may come several times."""
    if ruling.record:
        yield ruling.record
    for records in (
        *(getattr(ruling, name) for name in RECORD_GROUPS),
        ruling.trace.elevations,
        ruling.trace.memberships,
    ):
        yield from records
    yield from (verdict.record for verdict in ruling.verdicts)
    yield from ruling.abstention.candidates if ruling.abstention else ()
    for related in ruling.related:
        yield from records_of(related)


def outcome_of(ruling: Ruling | None) -> object:
    """The parts of a ruling that a caller acts on. Two rulings that agree in these count as the same."""
    if ruling is None:
        return None
    return ruling.action, ruling.record and ruling.record.id, ruling.abstention and ruling.abstention.reason


class NotReproduced(InforceError):
    """A logged ruling does not come out as it was given. `ruling` is what comes out, if anything does."""

    ruling: Ruling | None = None
