"""Reads a tool call as steps: from a client's input, or from the notation of examples and of `check`."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from inforce.calls.file_commands import patched_files
from inforce.calls.globs import expand_braces
from inforce.calls.notation import FILE_TOOLS, SHELL_TOOLS, read_named_arguments, read_notation
from inforce.calls.places import Place
from inforce.calls.steps import CallStep, Effect, FileUse, statements_in, step_in, use_of

_MAX_ARGUMENTS, _MAX_ARGUMENT_LENGTH = 200, 10_000
_WRITTEN_EFFECTS: dict[str, Effect] = {
    **dict.fromkeys(["Read", "Grep"], "read"),
    **dict.fromkeys(["Write", "Create"], "create"),
    "Delete": "delete",
}


def steps_of_call(tool: str, given: Mapping[str, Any], place: Place) -> list[CallStep]:
    """What a call of one of Claude Code's tools, or of Codex's `apply_patch`, would do."""
    step = step_in(place, place.folder, tool)
    command = _text(given, "command")
    if tool in SHELL_TOOLS:
        from inforce.calls.command_lines import steps_of_line  # Other tools are spared the parser.

        return steps_of_line(command, place, tool)
    if tool == "apply_patch":
        return [step._replace(files=tuple(patched_files(command, place, place.folder)))]
    if tool in FILE_TOOLS:
        return [step._replace(files=tuple(_files_of(tool, given, place)))]
    arguments = tuple(_flattened(given))[:_MAX_ARGUMENTS]
    is_database = re.search("sql|postgres|database|db|bigquery|snowflake|supabase", tool.lower())
    sql = _text(given, "sql", "statement", *(["query"] if is_database else []))
    urls = tuple(filter(None, [_text(given, "url")]))
    return [step._replace(arguments=arguments, statements=statements_in(sql), urls=urls)]


def _text(given: Mapping[str, Any], *names: str) -> str:
    return next((given[name] for name in names if isinstance(given.get(name), str)), "")


def _flattened(given: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each value under its own name, at whatever depth."""
    waiting = list(given.items())
    for name, value in waiting:
        if isinstance(value, dict):
            waiting += value.items()
        elif isinstance(value, list):
            waiting += ((name, item) for item in value)
        else:
            yield name, (value if isinstance(value, str) else json.dumps(value))[:_MAX_ARGUMENT_LENGTH]


def _files_of(tool: str, given: Mapping[str, Any], place: Place) -> Iterator[FileUse]:
    named = _text(given, "file_path", "notebook_path", "path")
    path = place.resolve(named or ".", place.folder)
    if tool == "Grep":
        yield use_of(place, "read", path)
        with suppress(ValueError):
            for glob in _text(given, "glob")[:1000].split():
                wanted = (part for each in expand_braces(glob) for part in each.split(",") if part[:1] not in "!")
                yield from (use_of(place, "read", place.resolve(part.lstrip("/"), path)) for part in wanted)
    elif named and tool in ("Read", "Delete"):
        yield use_of(place, _WRITTEN_EFFECTS[tool], path)
    elif named and tool == "Write":
        yield use_of(place, "write", path, _text(given, "content"), place.text_of(path))
    elif named:
        edits = given["edits"] if isinstance(given.get("edits"), list) else [given]
        new, old = (
            "\n".join(_text(edit, *names) for edit in edits if isinstance(edit, dict))
            for names in (["new_string", "new_source"], ["old_string"])
        )
        yield use_of(place, "modify" if old.strip() else "write", path, new, old)


def steps_of_written_call(text: str, root: str = "/project", folder: str = ".") -> list[CallStep]:
    """The steps of a call such as `Edit(vendor/x.c)` or `$ git push`. Raises `ValueError` if it is neither."""
    tool, given, conditions = ("Bash", text[2:], ()) if text.startswith("$ ") else read_notation(text)
    said = dict(conditions)
    if "containing" in said:
        raise ValueError("has `containing`, which is for patterns")
    if not given and (tool in SHELL_TOOLS or tool in FILE_TOOLS):
        raise ValueError("names no command or file")
    place, given = Place(root, said.get("in", folder), said.get("on branch", ""), home="/~"), given or ""
    if tool in FILE_TOOLS:
        path = place.resolve(given, place.folder)
        if given.startswith("/") and not f"{path}/".startswith(f"{place.root.rstrip('/')}/"):
            path = given[1:] if given.startswith("//") else place.resolve(given[1:], place.root)  # As in a pattern.
        effect = _WRITTEN_EFFECTS.get(tool, "modify")
        use = use_of(place, effect, path, said.get("adding", ""), said.get("removing", ""), effect == "delete")
        return [step_in(place, place.folder, tool)._replace(files=(use,))]
    if tool == "WebFetch":
        return steps_of_call(tool, {"url": given.removeprefix("domain:")}, place)
    name = "command" if tool in SHELL_TOOLS else "sql" if tool == "SQL" else None
    return steps_of_call(tool, {name: given} if name else dict(read_named_arguments(given)), place)
