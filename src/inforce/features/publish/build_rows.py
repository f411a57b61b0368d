"""Works out what is published at one position and moment: a row for each ruling, and for each record not in force.

A key gets rows for enough scopes that, for any scope asked about, the narrowest row that fits gives the memory's
ruling.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, STRICTNESS, AbstentionReason, Action, Kind, Status
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.policy import Policy
from inforce.core.record import Record, is_redacted
from inforce.core.redaction import redact_excerpts
from inforce.core.ruling import LAPSED_SUFFIX
from inforce.core.scope import EVERYWHERE, CanonicalScope, canonical_scope, has_sets, scope_as_text
from inforce.core.scope_values import amounts_of, is_range, list_text
from inforce.core.time import FOREVER, TICK
from inforce.rules.groups import Groups, spelled_members
from inforce.rules.memberships import group_of
from inforce.rules.resolve import Resolution, resolve
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.rules.scope_crossings import find_crossings, is_plain, with_current_scope

# Fixed wording is published, because an abstention's message may quote another record or a rejected value.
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

ResolveKey: TypeAlias = Callable[[str, dict[str, str]], Resolution]
# The outcomes of a key's rows so far, indexed by the set of scope names and then by the scope.
_Outcomes: TypeAlias = dict[frozenset[str], dict[CanonicalScope, object]]

_BLOCKED = ("its subject is blocked",)
BEFORE_ALL = datetime(1, 1, 2, tzinfo=UTC)


class RowStatus(StrEnum):
    """The status that a published row shows for its record."""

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
    def of(cls, admitted: Entry) -> "RowStatus":
        return cls.APPROVED if admitted.approved else cls.HINT if admitted.hint else cls.NOTED


class PublishedRow(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """One row of a publication. Each row carries its status, since a reader may see it without its heading.

    `action` is a ruling's action, or a constraint's force. `related` are the ids of conflicting claims, and of records
    that narrowed the row's scope. `within` is a membership's group, and `change` the change that a proposal is part of.
    """

    key: str | None
    scope: dict[str, str]
    within: dict[str, str] = {}
    status: RowStatus | None = None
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
    change: str | None = None
    id: str
    related: tuple[str, ...] = ()


def record_row(entry: Entry, status: RowStatus, policy: Policy) -> PublishedRow:
    text = f"{entry.source_type} outranks {entry.elevation.outranks}" if entry.elevation else entry.text
    return PublishedRow(
        key=entry.key,
        scope=_in_order(entry.scope),
        within=entry.within,
        status=status,
        action=entry.force if entry.kind is Kind.CONSTRAINT else None,
        value=entry.value,
        unit=entry.unit,
        text=entry.statement if entry.is_membership else text,
        effective=entry.effective,
        ends=entry.ends or entry.expires,
        owner=policy.domain(entry.subject).who_settles,
        source_type=entry.source_type,
        author=entry.author,
        approvers=entry.voters if entry.approved else (),
        evidence=entry.evidence.ref if entry.evidence else None,
        change=entry.change if entry.pending else None,
        id=entry.id,
    )


def _in_order(scope: dict[str, str]) -> dict[str, str]:
    return dict(sorted(scope.items())) if len(scope) > 1 else scope


def ruling_row(resolution: Resolution, record: Entry) -> PublishedRow:
    return replace(
        record_row(record, RowStatus.of(record), resolution.query.snapshot.policy),
        scope=_in_order(resolution.query.scope),
        action=resolution.action,
        reasons=cautions(resolution),
        related=_narrowing_ids(resolution, record),
    )


def withheld_row(resolution: Resolution) -> PublishedRow:
    """Returns the row for a ruling, without its value."""
    group = (
        resolution.groups[resolution.abstention.group] if resolution.abstention and resolution.abstention.group else []
    )
    first = resolution.record or group[0]
    reasons = ("a note that was not reviewed governs",) if resolution.action in RELIABLE else cautions(resolution)
    rivals = [entry.id for entry in resolution.groups["conflicts"][1:]]
    return PublishedRow(
        key=first.key,
        scope=_in_order(resolution.query.scope),
        action=resolution.action,
        reasons=reasons,
        owner=resolution.query.domain.who_settles,
        id=first.id,
        related=tuple(dict.fromkeys([*rivals, *_narrowing_ids(resolution, first)])),
    )


def cautions(resolution: Resolution) -> tuple[str, ...]:
    """Returns the reasons for caution that a ruling's row shows, in words that quote no other record."""
    reasons = [_ABSTENTIONS[resolution.abstention.reason]] if resolution.abstention else []
    reasons += [limit.reason for limit in resolution.limits_shown]
    if resolution.action in RELIABLE:
        if resolution.groups["blocked"]:
            reasons.append("a constraint limits what may be done with it")
        if resolution.elevations:
            reasons.append("temporary authority changes the order of source types")
        if len(upcoming := resolution.groups["upcoming"]) > MAX_SHOWN:  # The list was cut, and may lack the soonest.
            reasons.append("other records start later")
        elif starts := [entry.start for entry in upcoming if not entry.hint]:
            reasons.append(f"another record starts {resolution.query.snapshot.format_moment(min(starts))}")
    return tuple(dict.fromkeys(reasons))


def _narrowing_ids(resolution: Resolution, shown: Entry) -> tuple[str, ...]:
    """Returns the ids of the records that account for the row's scope being narrower than that of `shown`."""
    query, ids = resolution.query, []
    if not query.scope:
        return ()
    explained = {name for name, _ in shown.where & (query.where | scope_as_text(query.scope))}
    unexplained = query.scope.keys() - explained
    if not unexplained:
        return ()
    for entry in sorted([*resolution.entries, *resolution.elevations], key=lambda entry: entry.id):
        names = {name for name, _ in entry.where - shown.where}
        if query.expanded.lies_in(entry.where) and names & unexplained:
            ids.append(entry.id)
            unexplained -= names
    return (*ids, *(entry.id for entry in resolution.memberships))


def rulings_on(
    subject: str, entries: Sequence[Entry], elevations: Sequence[Entry], groups: Groups, resolve_key: ResolveKey
) -> Iterator[Resolution]:
    """Yields a key's ruling in each scope where it differs from the rulings of the next wider scopes.

    `entries` are the key's entries, in a fixed order.
    """
    snapshot = groups.snapshot
    spelled = [with_current_scope(entry, snapshot.policy) for entry in entries] if snapshot.policy.scopes else entries
    relevant = [entry for entry in spelled if entry.in_force(snapshot.now) or entry.pending]
    if elevations and len({entry.source_type for entry in relevant}) > 1:
        relevant += [with_current_scope(entry, snapshot.policy) for entry in elevations]
    scoped = list({entry.where: entry for entry in (*spelled, *relevant) if entry.where}.values())
    plain = is_plain(scoped, groups)
    canonical = scope_as_text if plain else canonical_scope
    crossings = find_crossings(relevant, groups, each_member=True).scopes if len(scoped) > 1 else []
    current = {canonical(scope): scope for scope in (*(entry.scope for entry in relevant), *crossings)}
    claimed = {
        canonical(entry.scope) if entry.scope else EVERYWHERE: entry.scope for entry in spelled if entry.is_claim
    }
    scopes = claimed | current
    published: _Outcomes = {}
    for where in sorted(scopes, key=lambda where: (len(where), scope_order(where, amounts=not plain))):
        resolution = resolve_key(subject, scopes[where])
        if resolution.abstention and resolution.abstention.reason is AbstentionReason.NO_RECORD:
            continue
        if not plain:
            # Among ranges, lists and groups, a row that repeats a wider one still tells a reader which of two applies.
            if where in current or not resolution.record or cautions(resolution):
                yield resolution
            continue
        outcome, wider = _outcome(resolution), _narrowest_wider(published, where)
        if not wider or any(other != outcome for other in wider):
            published.setdefault(frozenset(scopes[where]), {})[where] = outcome
            yield resolution


@lru_cache(maxsize=1024)
def scope_order(where: CanonicalScope, *, amounts: bool = False) -> tuple[tuple[object, ...], ...]:
    """Sorts ranges by their numbers, and with `amounts` single amounts among them."""
    spans = ((name, value, (amounts or is_range(value)) and amounts_of(name, value)) for name, value in sorted(where))
    return tuple((name, 1, span.dimension, span, value) if span else (name, 0, value) for name, value, span in spans)


def _outcome(resolution: Resolution) -> object:
    rivals = sorted([entry.id for entry in resolution.groups["conflicts"]])
    return resolution.record and resolution.record.id, rivals, resolution.action, cautions(resolution)


def _narrowest_wider(published: _Outcomes, where: CanonicalScope) -> list[object]:
    """Returns the outcomes of the narrowest published scopes that are wider than `where`."""
    values = dict(where)
    fitting = {
        wider: outcomes[wider]
        for names, outcomes in published.items()
        if names < values.keys() and (wider := frozenset((name, values[name]) for name in names)) in outcomes
    }
    return [outcome for wider, outcome in fitting.items() if not any(wider < other for other in fitting)]


@dataclass
class PublishedState:
    """The rows of a publication or of a run of its keys, by group, with the policy.

    Only `approved` and `notes` hold values to rely on. `withheld` has the rulings that give no approved value.
    `unsettled` has those of `withheld` that give no value at all, if the key has an admitted record that is not a hint.
    The groups named `blocked` stand in for rows whose values are blocked, and follow `withheld` or `unsettled`.
    """

    policy: Policy
    policy_version: int
    has_groups_or_sets: bool = False
    has_documents: bool = False
    approved: list[PublishedRow] = field(default_factory=list)
    withheld: list[PublishedRow] = field(default_factory=list)
    unsettled: list[PublishedRow] = field(default_factory=list)
    blocked_approved: list[PublishedRow] = field(default_factory=list)
    blocked_notes: list[PublishedRow] = field(default_factory=list)
    blocked_notes_of_people: list[PublishedRow] = field(default_factory=list)
    notes: list[PublishedRow] = field(default_factory=list)
    constraints: list[PublishedRow] = field(default_factory=list)
    pending: list[PublishedRow] = field(default_factory=list)
    upcoming: list[PublishedRow] = field(default_factory=list)
    history: list[PublishedRow] = field(default_factory=list)
    elevations: list[PublishedRow] = field(default_factory=list)
    memberships: list[PublishedRow] = field(default_factory=list)
    patterns: dict[str, tuple[str, ...]] = field(default_factory=dict)  # By the id of their constraint.
    instructed: set[str] = field(default_factory=set)  # The ids of the records that instruction files gave.


def build_state(
    entries: Iterable[Entry], elevations: Sequence[Entry], groups: Groups, resolve_key: ResolveKey
) -> PublishedState:
    """Builds the rows of some keys from their `entries`, none of them gone. `resolve_key` rules on a key in a scope."""
    snapshot, present = groups.snapshot, sorted(entries, key=_sort_key)
    state = PublishedState(snapshot.policy, snapshot.policy_version)
    state.has_groups_or_sets = any(entry.is_membership or has_sets(entry.where) for entry in present)
    overruled: set[str] = set()
    for resolution in _rulings(present, elevations, groups, resolve_key):
        _add_ruling(state, resolution)
        overruled.update(claim.id for claim in resolution.groups["overruled"])
    overruled -= {row.id for row in (*state.approved, *state.notes)}
    for entry in present:
        if entry.is_membership and entry.in_force(snapshot.now):
            _add_membership(state, entry, groups)
        else:
            _add_record(state, entry, snapshot, entry.id in overruled)
    return state


def general_state(rules: Iterable[Entry], snapshot: Snapshot) -> PublishedState:
    """Builds the rows of the constraints and elevations, which are not in the order of their keys."""
    state = PublishedState(snapshot.policy, snapshot.policy_version)
    for entry in sorted(rules, key=_sort_key):
        _add_record(state, entry, snapshot, False)
    state.constraints.sort(key=lambda row: -STRICTNESS[row.action] if row.action else 0)
    return state


def _sort_key(entry: Entry) -> tuple[object, ...]:
    return entry.subject is None, entry.subject or "", scope_order(entry.where), entry.recency


def _rulings(
    entries: Sequence[Entry], elevations: Sequence[Entry], groups: Groups, resolve_key: ResolveKey
) -> Iterator[Resolution]:
    snapshot = groups.snapshot
    by_subject: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.subject is not None and entry.kind not in (Kind.ELEVATION, Kind.MEMBERSHIP):
            by_subject.setdefault(entry.subject, []).append(entry)
    for subject, of_key in by_subject.items():
        yield from rulings_on(subject, of_key, elevations, groups, resolve_key)
    for entry in entries:
        if entry.subject is None and entry.is_claim and entry.in_force(snapshot.now):
            # A claim without a key is ruled on alone: only a question could show which records compete with it.
            scope = with_current_scope(entry, snapshot.policy).scope
            yield resolve([entry], (), KeyQuery.about(None, scope, snapshot.now, None, snapshot))


def _add_ruling(state: PublishedState, resolution: Resolution) -> None:
    record = resolution.record
    if record is None or resolution.action not in RELIABLE:
        state.withheld.append(row := withheld_row(resolution))
        if any(entry.live and not entry.hint for entry in resolution.entries):
            state.unsettled.append(row)
    elif record.approved:
        state.approved.append(ruling_row(resolution, record))
    else:
        state.notes.append(ruling_row(resolution, record))
        if any(claim.approved for claim in resolution.claims):  # approved.md must show that a note governs.
            state.withheld.append(withheld_row(resolution))


def _add_membership(state: PublishedState, entry: Entry, groups: Groups) -> None:
    """Publishes a membership in force for those of its members for which no other lies over it."""
    members = spelled_members(entry, state.policy)
    if not (counting := [value for member, value in members.items() if groups.counts_for(entry, member)]):
        state.history.append(record_row(entry, RowStatus.OVERRULED, state.policy))
        return
    name, value = group_of(entry, state.policy)
    within = {name: state.policy.declared.get(name, {}).get(value, entry.within[name])}
    counted = replace(entry, scope={min(entry.scope): list_text(counting)}, within=within)
    state.memberships.append(record_row(counted, RowStatus.of(entry), state.policy))


def _add_record(state: PublishedState, entry: Entry, snapshot: Snapshot, overruled: bool) -> None:
    status, policy = entry.status(snapshot.now), snapshot.policy
    if entry.kind is Kind.ELEVATION:
        if entry.in_force(snapshot.now) and snapshot.now - entry.start < policy.max_elevation:
            state.elevations.append(record_row(entry, RowStatus.of(entry), policy))
    elif status is Status.PENDING:
        state.pending.append(record_row(entry, RowStatus.PENDING, policy))
    elif status is Status.REJECTED:
        state.history.append(record_row(entry, RowStatus.REJECTED, policy))
    elif status is Status.HISTORY:
        ended = RowStatus.ARCHIVED if entry.archived else RowStatus.REPLACED if entry.superseded_by else RowStatus.ENDED
        state.history.append(record_row(entry, ended, policy))
    elif entry.start > snapshot.now:
        state.upcoming.append(record_row(entry, RowStatus.UPCOMING, policy))
    elif not entry.is_claim:
        state.constraints.append(_with_relative_time(record_row(entry, RowStatus.of(entry), policy), entry, snapshot))
    elif overruled:
        state.history.append(record_row(entry, RowStatus.OVERRULED, policy))


def _with_relative_time(row: PublishedRow, constraint: Entry, snapshot: Snapshot) -> PublishedRow:
    """Adds to a constraint's row the dates that words such as "today" meant. Past those dates, it only warns."""
    query = _query_for_now(snapshot)
    if not (words := query.relative_time_of(constraint)):
        return row
    if query.has_lapsed(constraint):
        return replace(row, action=Action.WARN, reasons=(f"{words}; {LAPSED_SUFFIX}",))
    return replace(row, reasons=(str(words),))


def _query_for_now(snapshot: Snapshot) -> KeyQuery:
    return KeyQuery.about(None, {}, snapshot.now, None, snapshot)


def withhold_blocked(state: PublishedState, redacted: Mapping[str, Record]) -> None:
    """Removes blocked values from the state. `redacted` maps the id of each affected record to its redacted form."""

    def shown(row: PublishedRow) -> PublishedRow:
        if not (record := redacted.get(row.id)):
            return row
        value, source = None if record.value is None else row.value, record.evidence and record.evidence.ref
        reasons = tuple(map(redact_excerpts, row.reasons))
        return replace(row, value=value, unit=record.unit, text=record.text, evidence=source, reasons=reasons)

    if not redacted:
        return
    for rows, stand_ins in ((state.approved, state.blocked_approved), (state.notes, state.blocked_notes)):
        blocked = [row for row in rows if row.id in redacted and is_redacted(redacted[row.id])]
        rows[:] = [shown(row) for row in rows if not (row.id in redacted and is_redacted(redacted[row.id]))]
        for row in blocked:
            empty = PublishedRow(
                key=row.key, scope=row.scope, action=Action.BLOCK, reasons=_BLOCKED, owner=row.owner, id=row.id
            )
            stand_ins.append(empty)
            state.blocked_notes_of_people += [empty] if row.status is RowStatus.NOTED else []
    for rows in (state.constraints, state.pending, state.upcoming, state.history, state.memberships):
        rows[:] = map(shown, rows)


def turning_points(entries: Iterable[Entry], snapshot: Snapshot) -> Iterator[datetime]:
    """Yields moments at which the passing of time may change a ruling, among them the last before now and the next."""
    now, policy, query = snapshot.now, snapshot.policy, _query_for_now(snapshot)
    for entry in (entry for entry in entries if entry.live):
        yield (start := entry.start)
        if start <= now:
            yield entry.end
        if entry.in_force(now):
            stale_after = policy.rule(entry.source_type).stale_after
            if stale_after is not None and entry.is_claim and stale_after < FOREVER - start:
                yield start + stale_after + TICK
            if words := query.relative_time_of(entry):
                days = (day + timedelta(days=1) for day in (words.written, words.last_day) if day)
                yield from (datetime.combine(day, time(), policy.zone).astimezone(UTC) for day in days)
            if entry.elevation and policy.max_elevation < FOREVER - start:
                yield start + policy.max_elevation
