"""The last step of a ruling: turns a `Resolution` into the public `Ruling`, with verdicts and a trace."""

from collections.abc import Iterator
from itertools import filterfalse

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import RELIABLE, Action, Status, strictest
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.record import Record
from inforce.core.ruling import LAPSED_SUFFIX, Abstention, Reading, Ruling, Trace, Verdict
from inforce.rules.privacy import is_stand_in
from inforce.rules.resolve import Resolution

# The action, reason and step of the verdict on each group that is not in force.
_OUT_OF_FORCE = {
    "pending": (Action.WARN, "it awaits approval", "partition"),
    "upcoming": (Action.ANSWER_CONTEXT, "it has not started", "partition"),
    "history": (Action.ARCHIVE_ONLY, "it was replaced, has ended or is archived", "partition"),
    "rejected": (Action.ARCHIVE_ONLY, "it was rejected", "partition"),
    "exceptions": (Action.ANSWER_CONTEXT, "it holds for a scope that the question does not name", "apply"),
}


def explain(resolution: Resolution, reading: Reading | None = None, related: tuple[Ruling, ...] = ()) -> Ruling:
    query, action = resolution.query, resolution.action
    records: dict[str, Record] = {}

    def shown(entry: Entry) -> Record:
        if entry.id not in records:
            records[entry.id] = entry.as_record(query.snapshot.now)
        return records[entry.id]

    entries = resolution.groups
    if query.snapshot.privacy:
        entries = {**entries, "exceptions": list(filterfalse(is_stand_in, entries["exceptions"]))}
    groups = {name: tuple(map(shown, group[:MAX_SHOWN])) for name, group in entries.items()}
    record = shown(resolution.record) if resolution.record else None
    reliable = record if action in RELIABLE else None
    verdicts = [Verdict(shown(entry), *verdict) for entry, verdict in _verdicts_in_force(resolution)]
    verdicts += [Verdict(other, *verdict) for name, verdict in _OUT_OF_FORCE.items() for other in groups[name]]
    abstention = None
    if cause := resolution.abstention:
        candidates = (
            groups[cause.group] if cause.group else tuple(map(shown, filterfalse(is_stand_in, cause.candidates)))
        )
        key = cause.key or query.key
        abstention = Abstention(cause.reason, key, candidates, cause.missing, query.domain.who_settles)
    return Ruling(
        action=action,
        status=record.status if record else Status.UNKNOWN,
        value=reliable.value if reliable else None,
        unit=reliable.unit if reliable else None,
        text=reliable.text if reliable else None,
        record=record,
        truncated=tuple(name for name, group in entries.items() if len(group) > MAX_SHOWN),
        abstention=abstention,
        verdicts=tuple(verdicts),
        trace=_trace(resolution, action, tuple(map(shown, resolution.elevations))),
        reading=reading,
        related=related,
        for_prompt=None,
        **groups,
    )


def _verdicts_in_force(resolution: Resolution) -> Iterator[tuple[Entry, tuple[Action, str, str]]]:
    claims = latest_first(resolution.claims)
    named = [
        resolution.choice.winner,
        *resolution.groups["conflicts"][:MAX_SHOWN],
        *resolution.groups["overruled"][:MAX_SHOWN],
    ]
    for claim in {claim.id: claim for claim in [*named, *claims[:MAX_SHOWN]] if claim}.values():
        yield claim, _claim_verdict(claim, resolution)
    for name in ("blocked", "gates"):
        for entry in resolution.groups[name][:MAX_SHOWN]:
            applies = "that may apply" if entry.id in resolution.constraints.unsure else "in force"
            reason = f"a constraint {applies}, with the force {entry.force}"
            if resolution.query.has_lapsed(entry):
                reason = f"a constraint, but {resolution.query.relative_time_of(entry)}; {LAPSED_SUFFIX}"
            yield entry, (resolution.constraints.force_of(entry), reason, "constrain")
    for entry in latest_first(resolution.constraints.lifted)[:MAX_SHOWN]:
        yield entry, (Action.ANSWER_CONTEXT, "a fresh live check lifts this gate", "constrain")


def _claim_verdict(claim: Entry, resolution: Resolution) -> tuple[Action, str, str]:
    if claim.id in resolution.choice.lost:
        return Action.ANSWER_CONTEXT, resolution.choice.lost[claim.id], "choose"
    if resolution.constraints.record:
        return Action.ANSWER_CONTEXT, "a blocking constraint governs in its place", "constrain"
    if resolution.choice.winner is None and claim not in resolution.choice.remaining:
        return Action.ANSWER_CONTEXT, "it adds to claims that are in conflict", "choose"
    if resolution.choice.winner is None:
        return Action.VERIFY_FIRST, "a claim of equal authority has another value", "choose"
    action = strictest(limit.action for limit in resolution.limits)
    standing = "it governs" if claim is resolution.choice.winner else "it agrees with the claim that governs"
    if not resolution.limits:
        return action, standing, "choose"
    return action, f"{standing}, but {'; '.join(limit.reason for limit in resolution.limits)}", "limit"


def _trace(resolution: Resolution, action: Action, elevations: tuple[Record, ...]) -> Trace:
    query, snapshot, groups = resolution.query, resolution.query.snapshot, resolution.groups
    reasons = [limit.reason for limit in resolution.limits_shown]
    if resolution.abstention:
        reasons.insert(0, f"no record governs ({resolution.abstention.reason})")
    if elevations:
        reasons.append("temporary authority changes the order of source types")
    return Trace(
        claim=resolution.record.statement if resolution.record and action in RELIABLE else query.key,
        winning_source=_source(resolution.record) if resolution.record else None,
        conflicting_sources=tuple(map(_source, (groups["conflicts"] or groups["overruled"])[:MAX_SHOWN])),
        allowed_action=action,
        reasons=tuple(reasons),
        blocked_actions=tuple(entry.text or entry.statement for entry in groups["blocked"][:MAX_SHOWN]),
        verification_required=Action.VERIFY_FIRST in (action, *(limit.action for limit in resolution.all_limits)),
        would_change=tuple(dict.fromkeys(_what_would_change(resolution))),
        elevations=elevations,
        key=query.key,
        scope=query.scope,
        as_of=query.as_of,
        known_at=snapshot.now,
        risk=query.risk,
        timezone=snapshot.policy.timezone,
        policy_version=snapshot.policy_version,
        position=snapshot.position,
        memberships=tuple(entry.as_record(snapshot.now) for entry in resolution.memberships[:MAX_SHOWN]),
    )


def _source(entry: Entry) -> str:
    return f"{entry.source_type}:{entry.id}"


def _what_would_change(resolution: Resolution) -> Iterator[str]:
    record, groups = resolution.record, resolution.groups
    if resolution.abstention:
        yield resolution.abstention.missing
    yield from (limit.remedy for limit in resolution.limits_shown)
    if record is None:
        return
    if groups["pending"]:
        yield f"approval of {', '.join(entry.id for entry in groups['pending'][:3])}"
    if record.ends:
        yield f"its end, at {resolution.query.snapshot.format_moment(record.ends)}"
    elif groups["upcoming"]:
        yield "the start of an upcoming claim"
    if groups["exceptions"]:
        yield "a question that names more of the scope"
    if resolution.elevations:
        yield "the end of the temporary authority"
    yield "a record that replaces or outranks it"
