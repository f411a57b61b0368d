"""The last step of a ruling: turns a `Resolution` into the public `Ruling`, with verdicts and a trace."""

from collections.abc import Iterator

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, Action, Status, strictest
from inforce.core.limits import MAX_SHOWN
from inforce.core.record import Record
from inforce.core.ruling import LAPSED_SUFFIX, Abstention, Ruling, Trace, Verdict
from inforce.rules.resolve import Resolution

_OUT_OF_FORCE = {
    "pending": (Action.WARN, "it awaits approval", "partition"),
    "upcoming": (Action.ANSWER_CONTEXT, "it has not started", "partition"),
    "history": (Action.ARCHIVE_ONLY, "it was replaced, has ended or is archived", "partition"),
    "rejected": (Action.ARCHIVE_ONLY, "it was rejected", "partition"),
    "exceptions": (Action.ANSWER_CONTEXT, "it holds for a scope that the question does not name", "apply"),
}


def explain(finding: Resolution) -> Ruling:
    question, action = finding.query, finding.action
    records: dict[str, Record] = {}

    def shown(entry: Entry) -> Record:
        if entry.id not in records:
            records[entry.id] = entry.as_record(question.snapshot.now)
        return records[entry.id]

    groups = {name: tuple(map(shown, group[:MAX_SHOWN])) for name, group in finding.groups.items()}
    record = shown(finding.record) if finding.record else None
    reliable = record if action in RELIABLE else None
    verdicts = [Verdict(shown(entry), *verdict) for entry, verdict in _verdicts_in_force(finding)]
    verdicts += [Verdict(other, *verdict) for name, verdict in _OUT_OF_FORCE.items() for other in groups[name]]
    abstention = None
    if gap := finding.abstention:
        candidates = groups[gap.group] if gap.group else ()
        abstention = Abstention(gap.reason, question.key, candidates, gap.missing, question.domain.who_settles)
    return Ruling(
        action=action,
        status=record.status if record else Status.UNKNOWN,
        value=reliable.value if reliable else None,
        unit=reliable.unit if reliable else None,
        text=reliable.text if reliable else None,
        record=record,
        truncated=tuple(name for name, group in finding.groups.items() if len(group) > MAX_SHOWN),
        abstention=abstention,
        verdicts=tuple(verdicts),
        trace=_trace(finding, action, tuple(map(shown, finding.elevations))),
        reading=None,
        related=(),
        **groups,
    )


def _verdicts_in_force(finding: Resolution) -> Iterator[tuple[Entry, tuple[Action, str, str]]]:
    claims = sorted(finding.claims, key=lambda claim: claim.recency, reverse=True)
    named = [finding.choice.winner, *finding.groups["conflicts"][:MAX_SHOWN], *finding.groups["overruled"][:MAX_SHOWN]]
    for claim in {claim.id: claim for claim in [*named, *claims[:MAX_SHOWN]] if claim}.values():
        yield claim, _claim_verdict(claim, finding)
    for name in ("blocked", "gates"):
        for entry in finding.groups[name][:MAX_SHOWN]:
            applies = "that may apply" if entry.id in finding.constraints.unsure else "in force"
            reason = f"a constraint {applies}, with the force {entry.force}"
            if finding.query.has_lapsed(entry):
                reason = f"a constraint, but {finding.query.relative_time_of(entry)}; {LAPSED_SUFFIX}"
            yield entry, (finding.constraints.force_of(entry), reason, "constrain")
    for entry in sorted(finding.constraints.lifted, key=lambda entry: entry.recency, reverse=True)[:MAX_SHOWN]:
        yield entry, (Action.ANSWER_CONTEXT, "a fresh live check lifts this gate", "constrain")


def _claim_verdict(claim: Entry, finding: Resolution) -> tuple[Action, str, str]:
    if claim.id in finding.choice.lost:
        return Action.ANSWER_CONTEXT, finding.choice.lost[claim.id], "choose"
    if finding.constraints.record:
        return Action.ANSWER_CONTEXT, "a blocking constraint governs in its place", "constrain"
    if finding.choice.winner is None and claim not in finding.choice.remaining:
        return Action.ANSWER_CONTEXT, "it adds to claims that are in conflict", "choose"
    if finding.choice.winner is None:
        return Action.VERIFY_FIRST, "a claim of equal authority has another value", "choose"
    action = strictest(limit.action for limit in finding.limits)
    standing = "it governs" if claim is finding.choice.winner else "it agrees with the claim that governs"
    if not finding.limits:
        return action, standing, "choose"
    return action, f"{standing}, but {'; '.join(limit.reason for limit in finding.limits)}", "limit"


def _trace(finding: Resolution, action: Action, elevations: tuple[Record, ...]) -> Trace:
    question, vantage, groups = finding.query, finding.query.snapshot, finding.groups
    reasons = [limit.reason for limit in finding.limits_shown]
    if finding.abstention:
        reasons.insert(0, f"no record governs ({finding.abstention.reason})")
    if elevations:
        reasons.append("temporary authority changes the order of source types")
    return Trace(
        claim=finding.record.statement if finding.record and action in RELIABLE else question.key,
        winning_source=_source(finding.record) if finding.record else None,
        conflicting_sources=tuple(map(_source, (groups["conflicts"] or groups["overruled"])[:MAX_SHOWN])),
        allowed_action=action,
        reasons=tuple(reasons),
        blocked_actions=tuple(entry.text or entry.statement for entry in groups["blocked"][:MAX_SHOWN]),
        verification_required=finding.action is Action.VERIFY_FIRST
        or any(limit.action is Action.VERIFY_FIRST for limit in finding.all_limits),
        would_change=tuple(dict.fromkeys(_what_would_change(finding))),
        elevations=elevations,
        key=question.key,
        scope=question.scope,
        as_of=question.as_of,
        known_at=vantage.now,
        risk=question.risk,
        timezone=vantage.policy.timezone,
        policy_version=vantage.policy_version,
        position=vantage.position,
    )


def _source(entry: Entry) -> str:
    return f"{entry.source_type}:{entry.id}"


def _what_would_change(finding: Resolution) -> Iterator[str]:
    record, groups = finding.record, finding.groups
    if finding.abstention:
        yield finding.abstention.missing
    yield from (limit.remedy for limit in finding.limits_shown)
    if record is None:
        return
    if groups["pending"]:
        yield f"approval of {', '.join(entry.id for entry in groups['pending'][:3])}"
    if record.ends:
        yield f"its end, at {finding.query.snapshot.format_moment(record.ends)}"
    elif groups["upcoming"]:
        yield "the start of an upcoming claim"
    if groups["exceptions"]:
        yield "a question that names more of the scope"
    if finding.elevations:
        yield "the end of the temporary authority"
    yield "a record that replaces or outranks it"
