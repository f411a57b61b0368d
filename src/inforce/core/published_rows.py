"""One row of a publication. It says of itself whether it is in force, since a reader may see it alone."""

from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.limits import SHOWN
from inforce.core.policy import Policy
from inforce.core.terms import RELIABLE, AbstentionReason, Action, Kind

# An abstention's own words may quote another record, or a rejected value.
_ABSTENTIONS = {
    AbstentionReason.CONFLICT: "conflict: claims of equal authority differ",
    AbstentionReason.UNRESOLVED: "it is an open question",
    AbstentionReason.NEEDS_SCOPE: "only narrower scopes have a record",
    AbstentionReason.MISSING_EVIDENCE: "a proposal awaits evidence and approval",
    AbstentionReason.PENDING_ONLY: "a proposal awaits approval",
    AbstentionReason.NOT_YET: "its first record has not started",
    AbstentionReason.ENDED: "its last record was replaced, has ended or is archived",
    AbstentionReason.REJECTED: "what was proposed was rejected",
}


class Standing(StrEnum):
    APPROVED = auto()
    NOTED = auto()
    HINT = auto()
    PENDING = auto()
    UPCOMING = auto()
    REPLACED = auto()
    ENDED = auto()
    ARCHIVED = auto()
    OVERRULED = auto()
    REJECTED = auto()

    @classmethod
    def of(cls, admitted: Entry) -> "Standing":
        return cls.APPROVED if admitted.approved else cls.HINT if admitted.hint else cls.NOTED


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """`action` is a ruling's, or the force of a constraint. `related` are the other records that the row tells of."""

    key: str | None
    scope: dict[str, str]
    status: Standing | None = None
    action: Action | None = None
    value: Any = None
    unit: str | None = None
    text: str | None = None
    effective: datetime | None = None
    ends: datetime | None = None
    reasons: tuple[str, ...] = ()
    owner: str | None = None
    source_type: str | None = None
    author: str | None = None
    approvers: tuple[str, ...] = ()
    evidence: str | None = None
    id: str
    related: tuple[str, ...] = ()


def record_row(entry: Entry, status: Standing, policy: Policy) -> Row:
    text = f"{entry.source_type} outranks {entry.elevation.outranks}" if entry.elevation else entry.text
    return Row(
        key=entry.key,
        scope=dict(sorted(entry.scope.items())),
        status=status,
        action=entry.force if entry.kind is Kind.CONSTRAINT else None,
        value=entry.value,
        unit=entry.unit,
        text=text,
        effective=entry.effective,
        ends=entry.ends or entry.expires,
        owner=policy.domain(entry.subject).who_settles,
        source_type=entry.source_type,
        author=entry.author,
        approvers=entry.voters if entry.approved else (),
        evidence=entry.evidence.ref if entry.evidence else None,
        id=entry.id,
    )


def ruling_row(finding: Finding, record: Entry) -> Row:
    return replace(
        record_row(record, Standing.of(record), finding.question.vantage.policy),
        scope=dict(sorted(finding.question.scope.items())),
        action=finding.action,
        reasons=cautions(finding),
        related=_narrowing(finding, record),
    )


def withheld_row(finding: Finding) -> Row:
    """A ruling without its value."""
    group = finding.groups[finding.gap.group] if finding.gap and finding.gap.group else []
    first = finding.record or group[0]
    reasons = ("a note that was not reviewed governs",) if finding.action in RELIABLE else cautions(finding)
    rivals = [entry.id for entry in finding.groups["conflicts"][1:]]
    return Row(
        key=first.key,
        scope=dict(sorted(finding.question.scope.items())),
        action=finding.action,
        reasons=reasons,
        owner=finding.question.domain.who_settles,
        id=first.id,
        related=tuple(dict.fromkeys([*rivals, *_narrowing(finding, first)])),
    )


def cautions(finding: Finding) -> tuple[str, ...]:
    reasons = [_ABSTENTIONS[finding.gap.reason]] if finding.gap else []
    reasons += [limit.reason for limit in finding.limits_shown]
    if finding.action in RELIABLE:
        if finding.groups["blocked"]:
            reasons.append("a constraint limits what may be done with it")
        if finding.elevations:
            reasons.append("temporary authority changes the order of source types")
        if len(upcoming := finding.groups["upcoming"]) > SHOWN:  # The soonest was not read.
            reasons.append("other records start later")
        elif starts := [entry.start for entry in upcoming if not entry.hint]:
            reasons.append(f"another record starts {finding.question.vantage.when(min(starts))}")
    return tuple(dict.fromkeys(reasons))


def _narrowing(finding: Finding, shown: Entry) -> tuple[str, ...]:
    """The records whose scope the row shows, where that is narrower than its own record's."""
    where, ids = finding.question.where, []
    unexplained = where - shown.where
    for entry in sorted([*finding.entries, *finding.elevations], key=lambda entry: entry.id) if unexplained else ():
        if entry.where <= where and entry.where & unexplained:
            ids.append(entry.id)
            unexplained -= entry.where
    return tuple(ids)
