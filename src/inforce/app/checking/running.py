"""Runs checks by name, all at once. The policy or the program says what a name stands for, never a record."""

import inspect
from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path

from inforce.app.checking import probes
from inforce.app.checking.attempts import Attempt, CheckFailed
from inforce.app.checking.values import field_of, printed
from inforce.app.files import located
from inforce.core.names import did_you_mean
from inforce.core.policy import Check, Policy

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
