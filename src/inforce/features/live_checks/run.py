"""`get(verify=True)`: runs the live checks that a key's records name, and stores the results for the ruling to read.

A record only names a check. What the check runs is defined by the policy or the program.
"""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion
from inforce.core.names import did_you_mean
from inforce.core.policy import LiveCheck, Policy
from inforce.features.live_checks import probes
from inforce.features.live_checks.probes import CheckFailed, RunningCheck, decode_output, json_field, outcome_of
from inforce.ledger.entry_queries import snapshot_of
from inforce.rules import live_checks
from inforce.service.files import resolve_policy_path
from inforce.service.key_resolver import KeyResolver, open_resolver, risk_argument
from inforce.service.session import Session
from inforce.validation.arguments import key_argument, scope_argument
from inforce.validation.records import random_id

_Functions = Mapping[str, Callable[..., object]]
_UNDECLARED = LiveCheck(callable=True)


def run_checks(names: Collection[str], policy: Policy, functions: _Functions, home: Path) -> dict[str, object]:
    """Run the checks concurrently. Return a value, `UntypedText` or `CheckFailure` for each name."""
    running: dict[str, RunningCheck] = {}
    try:
        for name in sorted(names):
            check = policy.checks.get(name, _UNDECLARED)
            work = (
                partial(_call_function, name, policy, functions) if check.callable else partial(_run_probe, check, home)
            )
            running[name] = RunningCheck(name, work, check.timeout)
        soonest_first = sorted(running, key=lambda name: running[name].seconds)
        return {name: running[name].output() for name in soonest_first}
    finally:
        # After Ctrl-C too: a command has a session of its own, which the terminal's signal does not reach.
        for started in running.values():
            started.give_up()


def _call_function(name: str, policy: Policy, functions: _Functions, _: RunningCheck) -> object:
    if name not in functions:
        if name in policy.checks:
            raise CheckFailed("it is a Python function, which this program did not give to `Memory.open`")
        raise CheckFailed(f"it is not registered{did_you_mean(name, [*policy.checks, *functions])}")
    value = functions[name]()
    if inspect.iscoroutine(value):
        import asyncio

        return asyncio.run(value)
    return value


def _run_probe(check: LiveCheck, home: Path, started: RunningCheck) -> object:
    if check.http:
        output = probes.fetch_url(check.http, started)
    elif check.file:
        output = probes.read_file(resolve_policy_path(home, check.file))
    else:
        output = probes.run_command(check.command, home, started)
    if check.value is not None:
        return check.value
    text = decode_output(output)
    return json_field(text, check.field) if check.field else text


def verify_key(session: Session, key: object, scope: object, as_of: object, known_at: object, risk: object) -> None:
    """Run the checks that the key's records in force call for, and store their results."""
    name = key_argument(key)
    if as_of is not None or known_at is not None:
        raise InvalidQuestion(
            "A live check tells only about the present. Leave out `verify`, or `as_of` and `known_at`."
        )
    risk_argument(risk)
    with open_resolver(session) as resolver:
        policy = resolver.snapshot.policy
        where = scope_argument(scope, policy)
        calls, claims = _checks_called_for(resolver, name, where)
        # Results are dated before the checks run, so that they cannot override a gate or result written meanwhile.
        began = session.new_work(resolver.view).stamp.recorded
    if not calls and not any(map(live_checks.is_result, claims)):
        return
    outputs = run_checks({call.name for call in calls}, policy, session.checks, session.home)

    with replace(session, actor=live_checks.CHECKER, sees_all=True).transaction("check") as (view, work):
        now = work.stamp.recorded
        began = min(began, now)
        snapshot = snapshot_of(view, now, work.policy, work.aliases)
        # No lock was held meanwhile, so the records that called for a check may have ended.
        calls, claims = _checks_called_for(KeyResolver(view, snapshot, work.aliases), name, where)
        results = []
        for call, callers in calls.items():
            if call.name in outputs:
                outcome = outcome_of(outputs[call.name], live_checks.reference_claim(callers, claims, snapshot))
                results.append(live_checks.build_result(random_id(), call, callers, outcome, began))
        live_checks.store_results(work, results, claims, began)


def _checks_called_for(
    resolver: KeyResolver, key: str, scope: dict[str, str]
) -> tuple[dict[live_checks.CheckCall, list[Entry]], Sequence[Entry]]:
    """Return the checks that the key's records in force name, each with those records, and the claims in force."""
    resolution = resolver.resolve(key, scope, None, None)
    constraints = resolution.constraints
    in_force = [*resolution.claims, *constraints.gates, *constraints.lifted, *constraints.blocked]
    return live_checks.find_check_calls(in_force, resolution.query), resolution.claims
