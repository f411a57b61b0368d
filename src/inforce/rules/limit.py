"""Steps 4 and 5 of a ruling: the doubts, live checks and constraints that make the action stricter than `answer`."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from inforce.core.entry import Entry
from inforce.core.enums import Action, Certainty, Risk, State, Status
from inforce.core.input_limits import excerpt
from inforce.core.policy import Policy
from inforce.core.ruling import LAPSED_SUFFIX
from inforce.core.scope_values import is_incomparable
from inforce.rules.authority import Ranks
from inforce.rules.choose import Choice
from inforce.rules.live_checks import check_call_of, find_check_calls, is_failure, is_result, may_call
from inforce.rules.match_info import MatchInfo
from inforce.rules.partition import Partition
from inforce.rules.ruling_input import KeyQuery, Snapshot

_RERUN = "a check that succeeds; `get` with `verify` runs it"
_MEASUREMENTS = ("live_check", "telemetry")  # Source types that say nothing once they are stale.


class OpenCheck(NamedTuple):
    """Why a live check leaves a ruling unverified, and what would mend that."""

    reason: str
    remedy: str


def _is_confirmed(caller: Entry, winner: Entry, claims: Iterable[Entry], query: KeyQuery) -> bool:
    """Whether the check that `caller` names has just found the winner's value. The winner may outrank that result."""
    return any(
        is_result(claim)
        and caller.id in claim.derived_from
        and claim.meaning == winner.meaning
        and not (is_failure(claim) or query.is_stale(claim))
        for claim in claims
    )


def _why_unverified(caller: Entry, query: KeyQuery) -> OpenCheck:
    named = f"it names a live check, {excerpt(caller.verify_with)}"
    if may_call(caller, query):
        return OpenCheck(named, _RERUN)
    return OpenCheck(f"{named}, which runs only for a reviewed record", "someone who may approve confirming it")


def _open_checks(results: list[Entry], winner: Entry | None, parts: Partition, query: KeyQuery) -> Iterator[OpenCheck]:
    """What the live checks leave unverified. `results` are those in force, whether or not they won."""
    calls = find_check_calls([*parts.claims, *parts.constraints], query)
    for result in results:
        outdated = winner is not None and winner.start > result.start and query.is_stale(result)
        if result is not winner and (outdated or check_call_of(result) not in calls):
            continue
        name = excerpt(check_call_of(result).name)
        differs = winner and not is_failure(winner) and result.meaning != winner.meaning
        if is_failure(result):
            text = result.statement.removesuffix(".")
            yield OpenCheck(text[:1].lower() + text[1:], _RERUN)
        elif differs and winner and not query.is_narrower(winner.where, result.where):
            yield OpenCheck(f"the live check {name} found another value", "a record that agrees with the check")
    if winner and is_result(winner) and not is_failure(winner):
        for call in sorted(calls.keys() - set(map(check_call_of, results)), key=lambda call: call.name):
            yield OpenCheck(f"the live check {excerpt(call.name)} has not run", _RERUN)
        if any(_is_exception(claim, winner, query) for claim in parts.claims):
            yield OpenCheck("the check covers a wider scope than a claim that differs", "a check that this claim names")


def _is_exception(claim: Entry, result: Entry, query: KeyQuery) -> bool:
    """Whether a narrower claim differs from the result. Rank goes before scope, so the result would hide it."""
    checked = query.snapshot.memberships.expand(result.where, query.as_of)
    narrower = claim.subject == result.subject and not checked.lies_in(claim.where)
    return narrower and claim.solid and not is_result(claim) and claim.meaning != result.meaning


class Limit(NamedTuple):
    """A reason why the action can be no looser than `action`. `remedy` says what would lift it."""

    action: Action
    reason: str
    remedy: str
    is_for_a_proposal: bool = False  # It holds only while something is pending.


_AGENTS_DOUBT = Limit(Action.WARN, "an agent has noted a doubt, which nobody has reviewed", "retiring that note")


class AppliedConstraints(Struct, frozen=True):
    """The outcome of step 5. `record` is the blocking constraint that governs for lack of a solid claim.

    The gates in `unsure` may not apply, and those in `only_warning` are agents' doubts about an owned key.
    Both kinds only warn.
    """

    gates: Sequence[Entry]
    lifted: Sequence[Entry]
    blocked: Sequence[Entry]
    limits: Sequence[Limit]
    record: Entry | None
    unsure: frozenset[str]
    only_warning: frozenset[str] = frozenset()

    def force_of(self, constraint: Entry) -> Action:
        return Action.WARN if constraint.id in self.unsure or constraint.id in self.only_warning else constraint.force


_UNCONSTRAINED = AppliedConstraints((), (), (), (), None, frozenset())


def limit(
    choice: Choice,
    parts: Partition,
    query: KeyQuery,
    overruled: list[Entry],
    *,
    governed: bool,
    elevations: Sequence[Entry],
    ranks: Ranks,
) -> Iterator[Limit]:
    """Step 4: the limits that come from the winner, from pending changes and from the other claims in force."""
    if winner := choice.winner:
        if not is_failure(winner):  # Its cause, below, says all there is to say.
            yield from _doubt_limits(winner, query)
            yield from _overruling_limits(winner, overruled, elevations, ranks)
            yield from _background_limits(winner, governed)
            yield from _relative_time_limits(winner, query)
            yield from _verification_limits(winner, parts.claims, query)
        if query.domain.while_pending is not Action.ANSWER and any(entry.is_claim for entry in parts.pending):
            reason = f"a change is pending in the domain {query.domain.name}"
            yield Limit(query.domain.while_pending, reason, "approving or rejecting the change", True)
    results = [claim for claim in parts.claims if is_result(claim)]
    if results:
        yield from (Limit(Action.VERIFY_FIRST, *doubt) for doubt in _open_checks(results, winner, parts, query))
    if not all(entry.is_claim for entry in parts.pending):
        yield Limit(Action.WARN, "a constraint is pending", "approving or rejecting the pending constraint", True)
    # Anyone may run a check, so its result must not unblock what it outranks.
    deciding = parts.claims if any(claim in choice.remaining for claim in results) else choice.remaining
    if any(claim.state is State.BLOCKED for claim in deciding):
        yield Limit(Action.BLOCK, "the subject's state is blocked", "a revision with another state")
    handled = [claim for claim in parts.claims if claim.handling]
    only_warning = _doubts_that_only_warn(handled, choice, query)
    for handling in sorted({claim.handling for claim in handled if claim.handling and claim.id not in only_warning}):
        yield Limit(handling, f"a claim in force has the handling {handling}", "ending or revising that claim")
    if only_warning:
        yield _AGENTS_DOUBT


def amount_limits(exceptions: Iterable[Entry], query: KeyQuery) -> Iterator[Limit]:
    """Warns where a value of the scope does not compare with a range, since that range may be the one that holds."""
    asked = dict(query.where)
    ranges = ((name, value, entry) for entry in exceptions if not entry.hint for name, value in entry.where)
    for name, value, entry in ranges:
        if name in asked and is_incomparable(name, value, asked[name]):
            given, stored = excerpt(query.scope[name]), excerpt(entry.scope[name])
            reason = f"{given} is no amount that compares with the range {stored} for {excerpt(name)}"
            yield Limit(Action.WARN, reason, "an amount in a unit like that of the range")
            return


def _doubts_that_only_warn(doubts: Sequence[Entry], choice: Choice, query: KeyQuery) -> frozenset[str]:
    """The ids of the agents' doubts that only warn."""
    hints, winner = frozenset(doubt.id for doubt in doubts if doubt.hint), choice.winner
    return hints if hints and winner and is_owned(winner, query.snapshot.policy) else frozenset()


def is_owned(claim: Entry, policy: Policy) -> bool:
    """Whether its key has approvers, so that no agent's doubt may take its value away."""
    return not claim.hint and bool(policy.domain(claim.subject).approvers)


def _doubt_limits(winner: Entry, query: KeyQuery) -> Iterator[Limit]:
    high = query.risk is Risk.HIGH
    action, suffix = (Action.VERIFY_FIRST, ", and the risk is high") if high else (Action.WARN, "")
    threshold = query.snapshot.policy.threshold(query.risk, winner.certainty)
    if winner.certainty is Certainty.CONTESTED:
        yield Limit(action, f"it is contested{suffix}", "a settled record")
    if query.is_stale(winner):
        yield Limit(action, f"it is stale{suffix}", "confirming it")
    if winner.confidence < threshold:
        yield Limit(action, f"its confidence {winner.confidence:g} is under {threshold:g}{suffix}", "a surer record")
    if winner.hint and winner.source_type != "preference":
        yield Limit(action, f"it is an agent's unreviewed note{suffix}", "a person confirming it")


def _overruling_limits(
    winner: Entry, overruled: list[Entry], elevations: Sequence[Entry], ranks: Ranks
) -> Iterator[Limit]:
    overruled = [claim for claim in overruled if claim.approved]
    # An elevation excuses the winner as far up as it was granted, and no further.
    for grant in elevations:
        if grant.elevation and grant.source_type == winner.source_type:
            granted = ranks.of(grant.elevation.outranks)
            overruled = [claim for claim in overruled if ranks.of(claim.source_type) < granted]
    if overruled and not winner.approved:
        yield Limit(Action.WARN, "it is not approved, and overrules an approved claim", "a decision that settles both")


def _background_limits(winner: Entry, governed: bool) -> Iterator[Limit]:
    if winner.source_type == "summary":
        yield Limit(Action.ANSWER_CONTEXT, "a summary only orients", "a record from the source itself")
    if winner.parked:
        yield Limit(Action.ANSWER_CONTEXT, "it is parked", "a record that takes it up")
    if winner.hint and governed:
        reason = "an agent's note cannot stand in for the records that this key has had"
        yield Limit(Action.ANSWER_CONTEXT, reason, "a person confirming it")


def _relative_time_limits(entry: Entry, query: KeyQuery) -> Iterator[Limit]:
    """Words such as "today" are given their date once that day has passed, and lapse with the time that they name."""
    zone = query.snapshot.policy.zone
    if (time := query.relative_time_of(entry)) and time.written != query.as_of.astimezone(zone).date():
        if time.is_over(query.as_of, zone):
            action = Action.ANSWER_CONTEXT if entry.is_claim else Action.WARN
            yield Limit(action, f"{time}; {LAPSED_SUFFIX}", "a record for now")
        else:
            yield Limit(Action.ANSWER, str(time), "a record for now")


def _verification_limits(winner: Entry, claims: list[Entry], query: KeyQuery) -> Iterator[Limit]:
    confirmed = winner.verify_with and (is_result(winner) or _is_confirmed(winner, winner, claims, query))
    if winner.source_type in _MEASUREMENTS and query.is_stale(winner):
        yield Limit(Action.VERIFY_FIRST, f"a stale {winner.source_type} says nothing of the present", "a fresh one")
    awaits_verification = winner.certainty is Certainty.VERIFICATION_REQUIRED and not confirmed
    if winner.certainty is Certainty.UNRESOLVED or awaits_verification:
        yield Limit(Action.VERIFY_FIRST, f"its certainty is {winner.certainty}", "a settled record")
    if winner.source_type == "unresolved":
        yield Limit(Action.VERIFY_FIRST, "it is an open question", "a settled record")
    if winner.verify_with and not confirmed:
        yield Limit(Action.VERIFY_FIRST, *_why_unverified(winner, query))
    if winner.derived_from and ended_sources(winner, query.as_of, query.snapshot):
        yield Limit(Action.VERIFY_FIRST, "a record that it is derived from no longer holds", "deriving it anew")


def ended_sources(entry: Entry, as_of: datetime, snapshot: Snapshot) -> list[str]:
    """The ids of the records that the entry is derived from, and that no longer hold."""
    sources = ((id, snapshot.find(id)) for id in entry.derived_from)
    return [id for id, source in sources if source is None or source.gone or source.status(as_of) is Status.HISTORY]


def constrain(
    in_force: Sequence[Entry], choice: Choice, query: KeyQuery, match_info: MatchInfo | None
) -> AppliedConstraints:
    """Step 5: sorts the constraints into blocking ones, gates and lifted gates, with the limits that they set."""
    if not (in_force or match_info):
        return _UNCONSTRAINED
    unsure, breached = (match_info.unsure, match_info.breached) if match_info else (frozenset(), frozenset())
    matched = match_info.matched_constraints if match_info else ()
    constraints = list({entry.id: entry for entry in (*in_force, *matched)}.values())
    # A parser may have misread its words, so a constraint that has lapsed is still shown.
    unsure |= {entry.id for entry in constraints if query.has_lapsed(entry)}
    only_warning = _doubts_that_only_warn(constraints, choice, query)
    gates, lifted, blocked = list[Entry](), list[Entry](), list[Entry]()
    for entry in constraints:
        if entry.force is Action.BLOCK and entry.id not in unsure and entry.id not in only_warning:
            blocked.append(entry)
        else:
            (lifted if entry.id not in breached and _lifts_gate(choice, entry, query) else gates).append(entry)

    limits = [limit for entry in constraints for limit in _relative_time_limits(entry, query)]
    limits += _gate_limits(gates, unsure, only_warning)
    # A correction forbids an act, not a fact.
    forbidding = [entry for entry in blocked if entry.id in breached]
    fact_stands = not forbidding and any(claim.solid and not is_failure(claim) for claim in choice.remaining)
    if any(not fact_stands or entry.source_type != "correction" for entry in blocked):
        limits.append(Limit(Action.BLOCK, "a constraint forbids it", "retiring the blocking constraint"))
    record = None if fact_stands else max(forbidding or blocked, key=lambda entry: entry.recency, default=None)
    return AppliedConstraints(tuple(gates), tuple(lifted), tuple(blocked), tuple(limits), record, unsure, only_warning)


def _gate_limits(gates: list[Entry], unsure: frozenset[str], only_warning: frozenset[str]) -> Iterator[Limit]:
    sure = [gate for gate in gates if gate.id not in unsure]
    for force in sorted({gate.force for gate in sure if gate.id not in only_warning}):
        yield Limit(force, "an open question or condition gates it", "retiring the gate once it is settled")
    if any(gate.id in only_warning for gate in sure):
        yield _AGENTS_DOUBT
    if len(sure) < len(gates):
        yield Limit(Action.WARN, "a constraint may apply; read it", "a question that is plainer")


def _lifts_gate(choice: Choice, gate: Entry, query: KeyQuery) -> bool:
    """Whether a fresh live check has answered what the gate doubts."""
    winner = choice.winner
    if winner is None or winner.hint or is_failure(winner) or gate.force is not Action.VERIFY_FIRST:
        return False
    if winner.source_type == "live_check":
        return winner.start > gate.start and not query.is_stale(winner)
    outranked = filter(None, map(query.snapshot.find, choice.lost))
    return bool(gate.verify_with) and _is_confirmed(gate, winner, outranked, query)
