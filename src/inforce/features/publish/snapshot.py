"""What is published at one position and moment: a row for each ruling, and for each record that is not in force.

One row of a publication. It says of itself whether it is in force, since a reader may see it alone.

The scopes in which a key's ruling is published, so that the narrowest row that fits a question is its ruling.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum, auto
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, STRICTNESS, AbstentionReason, Action, Kind, Status
from inforce.core.limits import SHOWN
from inforce.core.policy import Policy
from inforce.core.record import Record, is_redacted
from inforce.core.redaction import without_excerpts
from inforce.core.ruling import OVER
from inforce.core.scope import Where, where_of
from inforce.core.time import TICK
from inforce.rules.query import Question, Vantage, is_stale
from inforce.rules.resolve import Finding, resolve
from inforce.rules.review import respelled, scopes_to_try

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

Rule: TypeAlias = Callable[[str, dict[str, str]], Finding]
# By the names of a scope, then by the scope: what its row says.
_Outcomes: TypeAlias = dict[frozenset[str], dict[Where, object]]

_BLOCKED = ("its subject is blocked",)
_BEFORE_ALL = datetime(1, 1, 2, tzinfo=UTC)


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


def rulings_on(
    subject: str, entries: Sequence[Entry], elevations: Sequence[Entry], vantage: Vantage, rule: Rule
) -> Iterator[Finding]:
    """A scope is left out where the wider rows already say the same. `entries` are the key's, in a fixed order."""
    published: _Outcomes = {}
    for scope in _scopes(entries, elevations, vantage):
        finding = rule(subject, scope)
        if finding.gap and finding.gap.reason is AbstentionReason.NO_RECORD:
            continue
        outcome, wider = _outcome(finding), _narrowest_wider(published, finding.question.where)
        if not wider or any(other != outcome for other in wider):
            published.setdefault(frozenset(scope), {})[finding.question.where] = outcome
            yield finding


def _scopes(entries: Sequence[Entry], elevations: Sequence[Entry], vantage: Vantage) -> list[dict[str, str]]:
    """Those of its records and of temporary authority, and those in which two of them cross; the wider first."""
    spelled = [respelled(entry, vantage.policy) for entry in entries]
    bearing = [entry for entry in spelled if entry.pending or entry.in_force(vantage.now)]
    if len({entry.source_type for entry in bearing}) > 1:
        bearing += [respelled(entry, vantage.policy) for entry in elevations]
    scopes = {entry.where: entry.scope for entry in spelled if entry.is_claim}
    scopes |= {where_of(scope): scope for scope in scopes_to_try(bearing)}
    return [scopes[where] for where in sorted(scopes, key=lambda where: (len(where), sorted(where)))]


def _outcome(finding: Finding) -> object:
    rivals = sorted(entry.id for entry in finding.groups["conflicts"])
    return finding.record and finding.record.id, rivals, finding.action, cautions(finding)


def _narrowest_wider(published: _Outcomes, where: Where) -> list[object]:
    given = dict(where)
    fitting = {
        wider: outcomes[wider]
        for names, outcomes in published.items()
        if names < given.keys() and (wider := frozenset((name, given[name]) for name in names)) in outcomes
    }
    return [outcome for wider, outcome in fitting.items() if not any(wider < other for other in fitting)]


@dataclass
class Edition:
    """Only `approved` and `notes` hold values to rely on. `withheld` are the rulings that give no approved one.

    `unsettled` are those of them that give none at all, on a key that more than hints and proposals speak of.
    """

    policy: Policy
    policy_version: int
    approved: list[Row] = field(default_factory=list)
    withheld: list[Row] = field(default_factory=list)
    unsettled: list[Row] = field(default_factory=list)
    notes: list[Row] = field(default_factory=list)
    constraints: list[Row] = field(default_factory=list)
    pending: list[Row] = field(default_factory=list)
    upcoming: list[Row] = field(default_factory=list)
    history: list[Row] = field(default_factory=list)
    elevations: list[Row] = field(default_factory=list)


def edition_of(entries: Iterable[Entry], vantage: Vantage, rule: Rule) -> Edition:
    """`entries` are all that the ledger holds, and `rule` rules on a key in a scope."""
    edition = Edition(vantage.policy, vantage.policy_version)
    kept = sorted((entry for entry in entries if not entry.gone), key=_order)
    overruled: set[str] = set()
    for finding in _rulings(kept, vantage, rule):
        _add_ruling(edition, finding)
        overruled.update(claim.id for claim in finding.groups["overruled"])
    overruled -= {row.id for row in (*edition.approved, *edition.notes)}
    for entry in kept:
        _add_record(edition, entry, vantage, entry.id in overruled)
    edition.constraints.sort(key=lambda row: -STRICTNESS[row.action] if row.action else 0)
    return edition


def _order(entry: Entry) -> tuple[object, ...]:
    return entry.subject is None, entry.subject or "", sorted(entry.where), entry.recency


def _rulings(entries: Sequence[Entry], vantage: Vantage, rule: Rule) -> Iterator[Finding]:
    elevations = [entry for entry in entries if entry.kind is Kind.ELEVATION and entry.in_force(vantage.now)]
    by_subject: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.subject is not None and entry.kind is not Kind.ELEVATION:
            by_subject.setdefault(entry.subject, []).append(entry)
    for subject, own in by_subject.items():
        yield from rulings_on(subject, own, elevations, vantage, rule)
    for entry in entries:
        if entry.subject is None and entry.is_claim and entry.in_force(vantage.now):
            # Only a question in words can tell which other records are its rivals.
            scope = respelled(entry, vantage.policy).scope
            yield resolve([entry], (), Question.about(None, scope, vantage.now, None, vantage))


def _add_ruling(edition: Edition, finding: Finding) -> None:
    record = finding.record
    if record is None or finding.action not in RELIABLE:
        edition.withheld.append(row := withheld_row(finding))
        if any(entry.live and not entry.hint for entry in finding.entries):
            edition.unsettled.append(row)
    elif record.approved:
        edition.approved.append(ruling_row(finding, record))
    else:
        edition.notes.append(ruling_row(finding, record))
        if any(claim.approved for claim in finding.claims):  # Or a reader of the approved values would miss it.
            edition.withheld.append(withheld_row(finding))


def _add_record(edition: Edition, entry: Entry, vantage: Vantage, overruled: bool) -> None:
    status, policy = entry.status(vantage.now), vantage.policy
    if entry.kind is Kind.ELEVATION:
        if entry.in_force(vantage.now) and vantage.now - entry.start < policy.max_elevation:
            edition.elevations.append(record_row(entry, Standing.of(entry), policy))
    elif status is Status.PENDING:
        edition.pending.append(record_row(entry, Standing.PENDING, policy))
    elif status is Status.REJECTED:
        edition.history.append(record_row(entry, Standing.REJECTED, policy))
    elif status is Status.HISTORY:
        ended = Standing.ARCHIVED if entry.archived else Standing.REPLACED if entry.superseded_by else Standing.ENDED
        edition.history.append(record_row(entry, ended, policy))
    elif entry.start > vantage.now:
        edition.upcoming.append(record_row(entry, Standing.UPCOMING, policy))
    elif not entry.is_claim:
        edition.constraints.append(_dated(record_row(entry, Standing.of(entry), policy), entry, vantage))
    elif overruled:
        edition.history.append(record_row(entry, Standing.OVERRULED, policy))


def _dated(row: Row, constraint: Entry, vantage: Vantage) -> Row:
    question = _present(vantage)
    if not (words := question.relative_time_of(constraint)):
        return row
    if question.has_lapsed(constraint):
        return replace(row, action=Action.WARN, reasons=(f"{words}; {OVER}",))
    return replace(row, reasons=(str(words),))


def _present(vantage: Vantage) -> Question:
    return Question.about(None, {}, vantage.now, None, vantage)


def withhold(edition: Edition, redacted: Mapping[str, Record]) -> None:
    """Takes out what is blocked. `redacted` has, by id, what may be shown of each record that loses anything."""

    def shown(row: Row) -> Row:
        if not (record := redacted.get(row.id)):
            return row
        value, source = None if record.value is None else row.value, record.evidence and record.evidence.ref
        reasons = tuple(map(without_excerpts, row.reasons))
        return replace(row, value=value, unit=record.unit, text=record.text, evidence=source, reasons=reasons)

    for rows in (edition.approved, edition.notes):
        blocked = [row for row in rows if row.id in redacted and is_redacted(redacted[row.id])]
        rows[:] = [shown(row) for row in rows if not (row.id in redacted and is_redacted(redacted[row.id]))]
        for row in blocked:
            empty = Row(key=row.key, scope=row.scope, action=Action.BLOCK, reasons=_BLOCKED, owner=row.owner, id=row.id)
            edition.withheld.append(empty)
            edition.unsettled += [] if row.status is Standing.HINT else [empty]
    for rows in (edition.constraints, edition.pending, edition.upcoming, edition.history):
        rows[:] = map(shown, rows)


def last_turn(entries: Iterable[Entry], vantage: Vantage) -> datetime:
    """The latest moment at which time alone may have changed a ruling. From then until now, all are the same."""
    turns, now, policy, question = [_BEFORE_ALL], vantage.now, vantage.policy, _present(vantage)
    for entry in (entry for entry in entries if entry.live and entry.start <= now):
        turns += [moment for moment in (entry.start, entry.end) if moment <= now]
        if entry.in_force(now):
            stale_after = policy.rule(entry.source_type).stale_after
            if stale_after is not None and entry.is_claim and is_stale(entry, now, policy):
                turns.append(entry.start + stale_after + TICK)
            if words := question.relative_time_of(entry):
                days = (day + timedelta(days=1) for day in (words.written, words.last_day) if day)
                midnights = (datetime.combine(day, time(), policy.zone).astimezone(UTC) for day in days)
                turns += [moment for moment in midnights if moment <= now]
            if entry.elevation and now - entry.start >= policy.max_elevation:
                turns.append(entry.start + policy.max_elevation)
    return max(turns)
