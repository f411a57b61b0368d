"""What the stored results of live checks confirm in a ruling, and what they leave open."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from inforce.core.checks import call_of, calls_among, is_failure, is_result, may_call
from inforce.core.entry import Entry
from inforce.core.limits import excerpt
from inforce.core.partition import Partition
from inforce.core.question import Question

_RERUN = "a check that succeeds; `get` with `verify` runs it"


class Doubt(NamedTuple):
    reason: str
    remedy: str


def is_confirmed(caller: Entry, winner: Entry, claims: Iterable[Entry], question: Question) -> bool:
    """Whether the check that `caller` names has just found the winner's value. The winner may outrank that result."""
    return any(
        is_result(claim)
        and caller.id in claim.derived_from
        and claim.meaning == winner.meaning
        and not (is_failure(claim) or question.is_stale(claim))
        for claim in claims
    )


def why_unverified(caller: Entry, question: Question) -> Doubt:
    named = f"it names a live check, {excerpt(caller.verify_with)}"
    if may_call(caller, question):
        return Doubt(named, _RERUN)
    return Doubt(f"{named}, which runs only for a reviewed record", "someone who may approve confirming it")


def left_open(results: list[Entry], winner: Entry | None, parts: Partition, question: Question) -> Iterator[Doubt]:
    """`results` are those in force, whether or not they won."""
    calls = calls_among([*parts.claims, *parts.constraints], question)
    for result in results:
        outdated = winner is not None and winner.start > result.start and question.is_stale(result)
        if result is not winner and (outdated or call_of(result) not in calls):
            continue
        name = excerpt(call_of(result).name)
        if is_failure(result):
            text = result.statement.removesuffix(".")
            yield Doubt(text[:1].lower() + text[1:], _RERUN)
        elif winner and not is_failure(winner) and result.meaning != winner.meaning and not result.where < winner.where:
            yield Doubt(f"the live check {name} found another value", "a record that agrees with the check")
    if winner and is_result(winner) and not is_failure(winner):
        for call in sorted(calls.keys() - set(map(call_of, results)), key=lambda call: call.name):
            yield Doubt(f"the live check {excerpt(call.name)} has not run", _RERUN)
        if any(_is_exception(claim, winner) for claim in parts.claims):
            yield Doubt("the check covers a wider scope than a claim that differs", "a check that this claim names")


def _is_exception(claim: Entry, result: Entry) -> bool:
    """Rank goes before scope, so a result for everywhere would otherwise answer in the place of every exception."""
    narrower = claim.subject == result.subject and not claim.where <= result.where
    return narrower and claim.solid and not is_result(claim) and claim.meaning != result.meaning
