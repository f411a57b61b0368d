"""Runs checks by name, all at once. The policy or the program says what a name stands for, never a record.

`get(verify=True)`: runs the checks that a key's records name, and stores the results for the ruling to read.
"""

import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion
from inforce.core.names import did_you_mean
from inforce.core.policy import Check, Policy
from inforce.features.live_checks import probes
from inforce.features.live_checks.probes import Attempt, CheckFailed, field_of, outcome_of, printed
from inforce.rules import live_checks
from inforce.rules.query import Vantage
from inforce.service.files import located
from inforce.service.read import Judge, judging, risk_argument
from inforce.service.session import Session
from inforce.validation.arguments import key_argument, scope_argument
from inforce.validation.records import random_id

_Functions = Mapping[str, Callable[..., object]]
_UNDECLARED = Check(callable=True)


def run_checks(names: Collection[str], policy: Policy, functions: _Functions, home: Path) -> dict[str, object]:
    """For each name a value, `Printed` text or `Failed`."""
    attempts: dict[str, Attempt] = {}
    try:
        for name in sorted(names):
            check = policy.checks.get(name, _UNDECLARED)
            work = partial(_called, name, policy, functions) if check.callable else partial(_probed, check, home)
            attempts[name] = Attempt(name, work, check.timeout)
        soonest_first = sorted(attempts, key=lambda name: attempts[name].seconds)
        return {name: attempts[name].output() for name in soonest_first}
    finally:
        # After Ctrl-C too: a command has a session of its own, which the terminal's signal does not reach.
        for attempt in attempts.values():
            attempt.give_up()


def _called(name: str, policy: Policy, functions: _Functions, _: Attempt) -> object:
    if name not in functions:
        if name in policy.checks:
            raise CheckFailed("it is a Python function, which this program did not give to `Memory.open`")
        raise CheckFailed(f"it is not registered{did_you_mean(name, [*policy.checks, *functions])}")
    value = functions[name]()
    if inspect.iscoroutine(value):
        import asyncio

        return asyncio.run(value)
    return value


def _probed(check: Check, home: Path, attempt: Attempt) -> object:
    if check.http:
        output = probes.fetch(check.http, attempt)
    elif check.file:
        output = probes.read(located(home, check.file))
    else:
        output = probes.execute(check.command, home, attempt)
    if check.value is not None:
        return check.value
    text = printed(output)
    return field_of(text, check.field) if check.field else text


def verify_key(session: Session, key: object, scope: object, as_of: object, known_at: object, risk: object) -> None:
    name = key_argument(key)
    if as_of is not None or known_at is not None:
        raise InvalidQuestion(
            "A live check tells only about the present. Leave out `verify`, or `as_of` and `known_at`."
        )
    risk_argument(risk)
    with judging(session) as judge:
        policy = judge.vantage.policy
        where = scope_argument(scope, policy)
        calls, claims = _calls(judge, name, where)
        # Results date from now, so that they lift no gate and displace no result that arrives while they run.
        began = session.draft(judge.view).stamp.recorded
    if not calls and not any(map(live_checks.is_result, claims)):
        return
    outputs = run_checks({call.name for call in calls}, policy, session.checks, session.home)

    with replace(session, actor=live_checks.CHECKER, sees_all=True).transaction("check") as (view, draft):
        now = draft.stamp.recorded
        began = min(began, now)
        vantage = Vantage(view.position, now, draft.policy, view.head.policy_version, view.find)
        # No lock was held meanwhile, so the records that called for a check may have ended.
        calls, claims = _calls(Judge(view, vantage, draft.strays), name, where)
        results = []
        for call, callers in calls.items():
            if call.name in outputs:
                outcome = outcome_of(outputs[call.name], live_checks.stored_claim(callers, claims))
                results.append(live_checks.result_of(random_id(), call, callers, outcome, began))
        live_checks.store(draft, results, claims, began)


def _calls(judge: Judge, key: str, scope: dict[str, str]) -> tuple[dict[live_checks.Call, list[Entry]], list[Entry]]:
    """The checks that are called for, and the claims in force."""
    finding = judge.rule(key, scope, None, None)
    constraints = finding.constraints
    in_force = [*finding.claims, *constraints.gates, *constraints.lifted, *constraints.blocked]
    return live_checks.calls_among(in_force, finding.question), finding.claims
