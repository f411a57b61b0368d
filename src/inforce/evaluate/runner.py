"""Runs scenarios, each on an empty memory.

Runs the same scenarios under each strictness, to show what a threshold costs in either direction.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from inforce.core.errors import InforceError, InvalidArgument
from inforce.core.policy import THRESHOLDS
from inforce.core.ruling import Ruling
from inforce.core.time import instant
from inforce.evaluate.expectations import kind_of_failure, mismatches
from inforce.evaluate.scenarios import Scenario, perform, scenarios_in
from inforce.memory import Memory
from inforce.service.locations import expanded
from inforce.service.session import scratch_session
from inforce.validation.arguments import argument
from inforce.validation.policy import read_policy

START = datetime(2026, 1, 1, tzinfo=UTC)

_SHIPPED = Path(__file__).with_name("calibration")


@dataclass(frozen=True)
class Failure:
    """`step` counts from 1, and is None for a fault of the whole scenario."""

    file: str
    scenario: str
    step: int | None
    kind: str
    problems: tuple[str, ...]


@dataclass(frozen=True)
class Results:
    """`checks` counts the steps that expect something or failed; the next four counts split them up."""

    scenarios: int
    passed: int
    checks: int
    right: int
    falsely_certain: int
    overblocked: int
    wrong: int
    failures: tuple[Failure, ...]


class _Check(NamedTuple):
    step: int | None
    kind: str
    problems: Sequence[str] = ()


def run(paths: Sequence[Path]) -> Results:
    return results_of(scenarios_in(paths))


def results_of(scenarios: Sequence[Scenario], strictness: str | None = None) -> Results:
    """`strictness` takes the place of each scenario's own."""
    counts: Counter[str] = Counter()
    failures, passed = [], 0
    for scenario in scenarios:
        checks = list(_checks(scenario, strictness)) or [
            _Check(None, "wrong", ["the scenario expects nothing; add an `expect`"])
        ]
        counts.update(check.kind for check in checks)
        failed = [check for check in checks if check.problems]
        failures += [
            Failure(str(scenario.path), scenario.name, one.step, one.kind, tuple(one.problems)) for one in failed
        ]
        passed += not failed
    kinds = {kind: counts[kind] for kind in ("right", "falsely_certain", "overblocked", "wrong")}
    return Results(len(scenarios), passed, counts.total(), **kinds, failures=tuple(failures))


def _checks(scenario: Scenario, strictness: str | None) -> Iterator[_Check]:
    folder, now = scenario.path.parent, START
    try:
        source: Any = folder / scenario.policy if isinstance(scenario.policy, str) else scenario.policy
        policy = read_policy({} if source is None else source)
    except InforceError as error:
        yield _Check(None, "wrong", [str(error)])
        return
    if strictness:
        policy = replace(policy, strictness=strictness, thresholds=THRESHOLDS[strictness])
    latest: Ruling | None = None
    with scratch_session(folder, "owner", lambda: now, policy) as session:
        for number, step in enumerate(scenario.steps, 1):
            try:
                now = now if step.at is None else _clock_time(step.at, policy.zone)
                if step.fault:
                    raise InvalidArgument(step.fault)
            except InvalidArgument as error:
                yield _Check(number, "wrong", [str(error)])
                continue
            result = (
                perform(Memory(session), step.by, step.method, step.arguments, folder, latest) if step.method else None
            )
            latest = result if isinstance(result, Ruling) else latest
            if problems := list(mismatches(step.expect, result)):
                yield _Check(number, kind_of_failure(step.expect, result, problems), problems)
            elif step.expect:
                yield _Check(number, "right")


def _clock_time(at: object, zone: tzinfo) -> datetime:
    return argument("time in `at`", lambda: instant(at, zone), InvalidArgument)


def by_strictness(paths: Sequence[str | PathLike[str]]) -> dict[str, Results]:
    if not all(isinstance(path, str | PathLike) and fspath(path) for path in paths):
        raise InvalidArgument("Give the path of each scenario file or folder as an argument of its own.")
    scenarios = scenarios_in([Path(expanded(path)) for path in paths] or [_SHIPPED])
    return {strictness: results_of(scenarios, strictness) for strictness in THRESHOLDS}
