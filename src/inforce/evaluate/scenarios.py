"""Finding scenario files, and checking their shape before anything runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.limits import excerpt
from inforce.core.names import did_you_mean
from inforce.evaluate.expectations import EXPECTATIONS
from inforce.evaluate.verbs import VERBS, fault_in
from inforce.intake.documents import read_document

_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Step:
    """`fault` says why it cannot be run."""

    method: str
    arguments: dict[str, Any]
    at: object
    by: Any
    expect: dict[str, Any]
    fault: str | None


@dataclass(frozen=True)
class Scenario:
    path: Path
    name: str
    policy: object
    steps: list[Step]


def scenarios_in(paths: Sequence[Path]) -> list[Scenario]:
    found = [scenario for path in _files(paths) for scenario in _read(path)]
    if not found:
        raise InvalidArgument(
            f"No scenario was found in {', '.join(map(str, paths))}; give .yaml or .json scenario files."
        )
    return found


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES and file.is_file())
        elif path.exists():
            yield path
        else:
            raise NotFound(f"{path} does not exist; check the path.")


def _read(path: Path) -> Iterator[Scenario]:
    document = read_document(path)
    for number, item in enumerate(document if isinstance(document, list) else [document] if document else [], 1):
        if not isinstance(item, dict) or not isinstance(item.get("steps"), list):
            raise InvalidArgument(
                f"{path}: item {number} is not a scenario; a scenario has a `name` and a list of `steps`."
            )
        if unknown := _unknown(item, ("name", "policy", "steps")):
            raise InvalidArgument(f"{path}: scenario {number} has {unknown}.")
        yield Scenario(
            path, str(item.get("name", f"scenario {number}")), item.get("policy"), list(map(_step, item["steps"]))
        )


def _step(given: object) -> Step:
    item = given if isinstance(given, dict) else {}
    methods = [name for name in item if name in VERBS]
    method = methods[0] if methods else ""
    arguments, expect = item.get(method) or {}, item.get("expect") or {}
    fault = None
    if unknown := _unknown(item, ("at", "by", "expect", *VERBS)):
        fault = f"the step has {unknown}"
    elif len(methods) > 1 or (not methods and item.keys() != {"at"}):
        fault = "a step needs exactly one verb, such as `get` or `policy.apply`"
    elif not isinstance(arguments, dict) or not isinstance(expect, dict):
        fault = f"`{method}` and `expect` each take a mapping"
    elif unknown := _unknown(expect, EXPECTATIONS):
        fault = f"`expect` has {unknown}"
    elif method:
        fault = fault_in(method, arguments)
    return Step(
        method, arguments, item.get("at"), item.get("by", "owner"), expect if isinstance(expect, dict) else {}, fault
    )


def _unknown(item: dict[Any, Any], known: Sequence[str]) -> str | None:
    names = (f"the unknown name {excerpt(name)}{did_you_mean(str(name), known)}" for name in item if name not in known)
    return next(names, None)
