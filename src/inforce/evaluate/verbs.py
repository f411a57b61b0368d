"""The verbs that a step of a scenario may call, and calling one."""

import inspect
from collections.abc import Mapping
from operator import attrgetter
from pathlib import Path
from typing import Any

from inforce.admin import Admin
from inforce.core.errors import InforceError, InvalidArgument
from inforce.core.ruling import Ruling
from inforce.memory import Memory, Policies


def _methods_of(holder: type) -> list[str]:
    return [name for name, member in vars(holder).items() if inspect.isfunction(member) and not name.startswith("_")]


# Running a scenario writes no file and starts no program, and its memory has no server and no ruling log.
_OF_ADMIN = ("verify", "rebuild", "audit", "restore", "import_", "metrics")
_NOT_TAKEN = {"report": ("ruling", "scenario"), "admin.metrics": ("answerer",)}
_PATHS = ("data", "path", "policy", "checkpoint")
VERBS = {
    **{name: getattr(Memory, name) for name in _methods_of(Memory) if name not in ("close", "acting_as")},
    **{f"policy.{name}": getattr(Policies, name) for name in _methods_of(Policies)},
    **{f"admin.{name}": getattr(Admin, name) for name in _OF_ADMIN},
}


def fault_in(verb: str, arguments: Mapping[str, Any]) -> str | None:
    """Why the verb cannot be called with these arguments, if it cannot."""
    if refused := [name for name in _NOT_TAKEN.get(verb, ()) if name in arguments]:
        return f"`{verb}` takes no `{refused[0]}` in a scenario"
    try:
        positional, named = _call(verb, arguments, Path(), None)
        inspect.signature(VERBS[verb]).bind(None, *positional, **named)
    except TypeError as error:
        return f"`{verb}`: {error}"
    return None


def perform(
    memory: Memory, actor: str, verb: str, arguments: Mapping[str, Any], folder: Path, latest: Ruling | None
) -> object:
    """The verb's result, or the error that it raised. Paths start at `folder`, and `report` is about `latest`."""
    if verb == "report" and latest is None:
        return InvalidArgument("`report` is about the latest ruling; put a `get`, `ask` or `check` before it.")
    positional, named = _call(verb, arguments, folder, latest)
    try:
        return attrgetter(verb)(memory.acting_as(actor))(*positional, **named)
    except InforceError as error:
        return error


def _call(
    verb: str, arguments: Mapping[str, Any], folder: Path, latest: Ruling | None
) -> tuple[list[object], dict[str, Any]]:
    named = {**arguments, **{name: folder / path for name in _PATHS if isinstance(path := arguments.get(name), str)}}
    if verb == "admin.audit":
        return [named.pop("path")] if "path" in named else [], named
    return [latest] if verb == "report" else [], named
