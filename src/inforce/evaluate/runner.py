"""Runs scenarios, each on an empty memory, as they are or under each strictness to show what a threshold costs."""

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
from inforce.core.time import parse_instant
from inforce.evaluate.expectations import classify_failure, find_mismatches
from inforce.evaluate.scenarios import Scenario, call_verb, load_scenarios
from inforce.memory import Memory
from inforce.service.locations import expand_home
from inforce.service.session import scratch_session
from inforce.validation.arguments import parse_argument
from inforce.validation.policy import read_policy

START = datetime(2026, 1, 1, tzinfo=UTC)

_SHIPPED = Path(__file__).with_name("calibration")


@dataclass(frozen=True)
class Failure:
    """A step that did not give what was expected.

    `step` counts from 1, and is None for a fault of the whole scenario.
    """

    file: str
    scenario: str
    step: int | None
    kind: str
    problems: tuple[str, ...]


@dataclass(frozen=True)
class Results:
    """The results of scenarios.

    `checks` counts the steps that have an `expect` or that failed. It is the sum of `right`, `falsely_certain`,
    `overblocked` and `wrong`.
    """

    scenarios: int
    passed: int
    checks: int
    right: int
    falsely_certain: int
    overblocked: int
    wrong: int
    failures: tuple[Failure, ...]


class _StepOutcome(NamedTuple):
    step: int | None
    kind: str
    problems: Sequence[str] = ()


def run(paths: Sequence[Path]) -> Results:
    """Run the scenarios in some files or folders."""
    return run_scenarios(load_scenarios(paths))


def run_scenarios(scenarios: Sequence[Scenario], strictness: str | None = None) -> Results:
    """Run scenarios and count their results. `strictness` takes the place of each scenario's own."""
    counts: Counter[str] = Counter()
    failures, passed = [], 0
    for scenario in scenarios:
        checks = list(_run_steps(scenario, strictness)) or [
            _StepOutcome(None, "wrong", ["the scenario expects nothing; add an `expect`"])
        ]
        counts.update(check.kind for check in checks)
        failed = [check for check in checks if check.problems]
        failures += [
            Failure(str(scenario.path), scenario.name, check.step, check.kind, tuple(check.problems))
            for check in failed
        ]
        passed += not failed
    kinds = {kind: counts[kind] for kind in ("right", "falsely_certain", "overblocked", "wrong")}
    return Results(len(scenarios), passed, counts.total(), **kinds, failures=tuple(failures))


def _run_steps(scenario: Scenario, strictness: str | None) -> Iterator[_StepOutcome]:
    folder, now = scenario.path.parent, START
    try:
        source: Any = folder / scenario.policy if isinstance(scenario.policy, str) else scenario.policy
        policy = read_policy({} if source is None else source)
    except InforceError as error:
        yield _StepOutcome(None, "wrong", [str(error)])
        return
    if strictness:
        policy = replace(policy, strictness=strictness, thresholds=THRESHOLDS[strictness])
    latest: Ruling | None = None
    with scratch_session(folder, "owner", lambda: now, policy) as session:
        for number, step in enumerate(scenario.steps, 1):
            try:
                now = now if step.at is None else _parse_clock_time(step.at, policy.zone)
                if step.fault:
                    raise InvalidArgument(step.fault)
            except InvalidArgument as error:
                yield _StepOutcome(number, "wrong", [str(error)])
                continue
            result = (
                call_verb(Memory(session), step.by, step.method, step.arguments, folder, latest)
                if step.method
                else None
            )
            latest = result if isinstance(result, Ruling) else latest
            if problems := list(find_mismatches(step.expect, result)):
                yield _StepOutcome(number, classify_failure(step.expect, result, problems), problems)
            elif step.expect:
                yield _StepOutcome(number, "right")


def _parse_clock_time(time: object, zone: tzinfo) -> datetime:
    return parse_argument("time in `at`", lambda: parse_instant(time, zone), InvalidArgument)


def run_by_strictness(paths: Sequence[str | PathLike[str]]) -> dict[str, Results]:
    if not all(isinstance(path, str | PathLike) and fspath(path) for path in paths):
        raise InvalidArgument("Give the path of each scenario file or folder as an argument of its own.")
    scenarios = load_scenarios([Path(expand_home(path)) for path in paths] or [_SHIPPED])
    return {strictness: run_scenarios(scenarios, strictness) for strictness in THRESHOLDS}
