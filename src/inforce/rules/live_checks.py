"""Live checks: which records may call for one, and the records that its results become."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from inforce.core.content import Content, fingerprint
from inforce.core.entry import Entry, latest_first
from inforce.core.enums import Certainty, Overlaps, State, Status
from inforce.core.events import Added, Retired
from inforce.core.input_limits import excerpt
from inforce.core.names import is_person
from inforce.core.record import Evidence
from inforce.core.scope import CanonicalScope, canonical_scope, has_sets, scope_as_text
from inforce.core.time import FOREVER
from inforce.core.value import digest
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.rules.unit_of_work import UnitOfWork

CHECKER = "system:check"
_SOURCE_TYPE = "live_check"
_REF_PREFIX = "check:"


class CheckCall(NamedTuple):
    """One run of a named check, for one scope."""

    name: str
    where: CanonicalScope


class CheckSuccess(NamedTuple):
    """The value that a check observed."""

    value: Any
    unit: str | None
    meaning: str


class CheckFailure(NamedTuple):
    """The failure of a check. `cause` is stored, so it repeats nothing that the check was given or that it printed."""

    cause: str


def is_result(entry: Entry) -> bool:
    """Whether the entry is the stored result of a live check.

    Anyone can take the author's name, but no ordinary write yields evidence that is verified without a quote.
    """
    evidence = entry.evidence
    return entry.author == CHECKER and evidence is not None and evidence.verified and evidence.quote is None


def is_failure(entry: Entry) -> bool:
    return entry.value is None and is_result(entry)


def check_call_of(result: Entry) -> CheckCall:
    """The call that produced a stored result."""
    ref = (result.evidence and result.evidence.ref) or ""
    return CheckCall(ref.removeprefix(_REF_PREFIX), result.where)


def may_call(entry: Entry, question: KeyQuery) -> bool:
    """Whether the entry's `verify_with` may run a check.

    A check's result needs no approval, so the entry's author needs the right to write such a result directly.
    """
    if entry.approved or is_result(entry):
        return True
    if entry.hint or question.domain.approvers:
        return False
    return is_person(entry.author) or not question.snapshot.policy.rule(_SOURCE_TYPE).needs_approval


def find_check_calls(in_force: Iterable[Entry], question: KeyQuery) -> dict[CheckCall, list[Entry]]:
    """The checks that the key's records call for, each with those records, the latest first."""
    calls: dict[CheckCall, list[Entry]] = {}
    for entry in latest_first(in_force):
        if entry.verify_with and entry.subject == question.subject and may_call(entry, question):
            calls.setdefault(CheckCall(entry.verify_with, entry.where), []).append(entry)
    return calls


def reference_claim(callers: list[Entry], claims: Iterable[Entry], snapshot: Snapshot) -> Entry | None:
    """The record whose unit and type of value are used to parse a check's result.

    `callers` are the records that name the check. If none has a value, as with a gate, a claim that applies in their
    scope is used.
    """
    expand = partial(snapshot.memberships.expand, as_of=snapshot.now)
    usable = [claim for claim in claims if not claim.hint and not is_result(claim)]
    applying = [claim for claim in usable if expand(callers[0].where).lies_in(claim.where)]

    def narrowness(claim: Entry) -> tuple[object, ...]:
        return sum(expand(claim.where).lies_in(other.where) for other in applying), len(claim.where), claim.recency

    covered = sorted(applying, key=narrowness, reverse=True)
    return next((entry for entry in (*callers, *covered) if entry.value is not None), None)


def build_result(
    id: str, call: CheckCall, callers: list[Entry], outcome: CheckSuccess | CheckFailure, began: datetime
) -> Content:
    """Builds the record for a check's outcome. `callers` are the records that name the check in `verify_with`.

    The result has the callers' scope. A check never sees the question, so the result cannot have the question's
    narrower scope.
    """
    first = callers[0]
    # The result displaces a caller of the same line, so it inherits that caller's check, handling, state and aliases.
    displaced = next(filter(_in_line_of_results, callers), None)
    end = max(caller.end for caller in callers)
    if isinstance(outcome, CheckFailure):
        text = f"The live check {excerpt(call.name)} failed: {outcome.cause}."
        outcome_fields: dict[str, Any] = {
            "text": text,
            "meaning": digest(text),
            "certainty": Certainty.VERIFICATION_REQUIRED,
        }
    else:
        outcome_fields = outcome._asdict()
    return Content(
        id=id,
        source_type=_SOURCE_TYPE,
        key=first.key,
        subject=first.subject,
        scope=first.scope,
        where=canonical_scope(first.scope) if has_sets(first.where) else scope_as_text(first.scope),
        effective=began,
        expires=None if end == FOREVER else end,
        evidence=Evidence(f"{_REF_PREFIX}{call.name}", None, verified=True),
        derived_from=tuple(caller.id for caller in callers if not _in_line_of_results(caller)),
        verify_with=displaced.verify_with if displaced else None,
        handling=displaced.handling if displaced else None,
        state=displaced.state if displaced else State.ACTIVE,
        aliases=displaced.aliases if displaced else (),
        **outcome_fields,
    )


def _in_line_of_results(entry: Entry) -> bool:
    return entry.in_line and entry.source_type == _SOURCE_TYPE


def store_results(work: UnitOfWork, results: Iterable[Content], claims: Iterable[Entry], began: datetime) -> None:
    """Admits the results without approval, and retires the earlier results among `claims` that are still in force."""
    # As in a series, the results displace earlier claims but not each other: checks that disagree are a conflict.
    work.extend([Added(result, fingerprint(result), Status.NOTED, imported=Overlaps.SERIES) for result in results])
    now = work.stamp.recorded
    earlier = [work.entry(claim.id) for claim in claims if is_result(claim) and claim.start < began]
    reason = "No record calls for this check any more."
    work.extend([Retired(result.id, now, reason) for result in earlier if result.covers(now)])
