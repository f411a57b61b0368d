"""Finds scenario files, checks their shape before anything runs, and calls the verb that a step names."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path
from typing import Any

from inforce.admin import Admin
from inforce.core.errors import InforceError, InvalidArgument, NotFound
from inforce.core.input_limits import excerpt
from inforce.core.names import did_you_mean
from inforce.core.ruling import Ruling
from inforce.evaluate.expectations import EXPECTATIONS
from inforce.evaluate.hook_step import HOOK, run_hook
from inforce.memory import Memory, Policies
from inforce.validation.yaml_json import read_document

_SUFFIXES = (".yaml", ".yml", ".json")


def _methods_of(owner: type) -> list[str]:
    return [name for name, member in vars(owner).items() if inspect.isfunction(member) and not name.startswith("_")]


# Running a scenario writes no file and starts no program, and its memory has no server and no ruling log.
_ADMIN_VERBS = ("verify", "rebuild", "audit", "restore", "import_", "metrics")
_REFUSED_ARGUMENTS = {"report": ("ruling", "scenario"), "admin.metrics": ("answerer",)}
_PATH_ARGUMENTS = ("data", "path", "policy", "checkpoint")
VERBS = {
    **{name: getattr(Memory, name) for name in _methods_of(Memory) if name not in ("close", "acting_as")},
    **{f"policy.{name}": getattr(Policies, name) for name in _methods_of(Policies)},
    **{f"admin.{name}": getattr(Admin, name) for name in _ADMIN_VERBS},
}


def check_arguments(verb: str, arguments: Mapping[str, Any]) -> str | None:
    """Why the verb cannot be called with these arguments, if it cannot."""
    if verb == HOOK:
        return None if "hook_event_name" in arguments else "`hook` takes an event, which has a `hook_event_name`"
    if refused := [name for name in _REFUSED_ARGUMENTS.get(verb, ()) if name in arguments]:
        return f"`{verb}` takes no `{refused[0]}` in a scenario"
    try:
        positional, named = _build_arguments(verb, arguments, Path(), None)
        inspect.signature(VERBS[verb]).bind(None, *positional, **named)
    except TypeError as error:
        return f"`{verb}`: {error}"
    return None


def call_verb(
    memory: Memory, actor: str, verb: str, arguments: Mapping[str, Any], folder: Path, latest: Ruling | None
) -> object:
    """Call a step's verb, and return its result or the error that it raised.

    Paths are relative to `folder`. `latest` is the most recent ruling, which `report` takes as its argument.
    """
    if verb == "report" and latest is None:
        return InvalidArgument("`report` is about the latest ruling; put a `get`, `ask` or `check` before it.")
    positional, named = _build_arguments(verb, arguments, folder, latest)
    try:
        if verb == HOOK:
            return run_hook(memory, arguments, folder)
        return attrgetter(verb)(memory.acting_as(actor))(*positional, **named)
    except InforceError as error:
        return error


def _build_arguments(
    verb: str, arguments: Mapping[str, Any], folder: Path, latest: Ruling | None
) -> tuple[list[object], dict[str, Any]]:
    named = {
        **arguments,
        **{name: folder / path for name in _PATH_ARGUMENTS if isinstance(path := arguments.get(name), str)},
    }
    if verb == "admin.audit":
        return [named.pop("path")] if "path" in named else [], named
    return [latest] if verb == "report" else [], named


@dataclass(frozen=True)
class ScenarioStep:
    """One step of a scenario: a call, its time and actor, and what it should give.

    `fault` says why it cannot be run.
    """

    method: str
    arguments: dict[str, Any]
    at: object
    by: Any
    expect: dict[str, Any]
    fault: str | None


@dataclass(frozen=True)
class Scenario:
    """A named list of steps, and the policy that they run under."""

    path: Path
    name: str
    policy: object
    steps: list[ScenarioStep]


def load_scenarios(paths: Sequence[Path]) -> list[Scenario]:
    scenarios = [scenario for path in _find_files(paths) for scenario in _read_file(path)]
    if not scenarios:
        raise InvalidArgument(
            f"No scenario was found in {', '.join(map(str, paths))}; give .yaml or .json scenario files."
        )
    return scenarios


def _find_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from sorted(file for file in path.rglob("*") if file.suffix.lower() in _SUFFIXES and file.is_file())
        elif path.exists():
            yield path
        else:
            raise NotFound(f"{path} does not exist; check the path.")


def _read_file(path: Path) -> Iterator[Scenario]:
    document = read_document(path)
    for number, item in enumerate(document if isinstance(document, list) else [document] if document else [], 1):
        if not isinstance(item, dict) or not isinstance(item.get("steps"), list):
            raise InvalidArgument(
                f"{path}: item {number} is not a scenario; a scenario has a `name` and a list of `steps`."
            )
        if unknown := _describe_unknown(item, ("name", "policy", "steps")):
            raise InvalidArgument(f"{path}: scenario {number} has {unknown}.")
        yield Scenario(
            path, str(item.get("name", f"scenario {number}")), item.get("policy"), list(map(_parse_step, item["steps"]))
        )


def _parse_step(raw: object) -> ScenarioStep:
    item = raw if isinstance(raw, dict) else {}
    methods = [name for name in item if name in VERBS or name == HOOK]
    method = methods[0] if methods else ""
    arguments, expect = item.get(method) or {}, item.get("expect") or {}
    fault = None
    if unknown := _describe_unknown(item, ("at", "by", "expect", HOOK, *VERBS)):
        fault = f"the step has {unknown}"
    elif len(methods) > 1 or (not methods and item.keys() != {"at"}):
        fault = "a step needs exactly one verb, such as `get` or `policy.apply`"
    elif not isinstance(arguments, dict) or not isinstance(expect, dict):
        fault = f"`{method}` and `expect` each take a mapping"
    elif unknown := _describe_unknown(expect, EXPECTATIONS):
        fault = f"`expect` has {unknown}"
    elif method:
        fault = check_arguments(method, arguments)
    return ScenarioStep(
        method, arguments, item.get("at"), item.get("by", "owner"), expect if isinstance(expect, dict) else {}, fault
    )


def _describe_unknown(item: dict[Any, Any], known: Sequence[str]) -> str | None:
    names = (f"the unknown name {excerpt(name)}{did_you_mean(str(name), known)}" for name in item if name not in known)
    return next(names, None)
