"""Changes a TOML file's values in place, and keeps its comments and layout."""

import tomllib
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

read = tomllib.loads


def rewritten(text: str, new: dict[str, Any]) -> str:
    """Edit the TOML text as little as possible so that it holds the settings `new`."""
    # Among dotted keys, a new table's header would take in the keys that follow it.
    for inline in (False, True):
        with suppress(TOMLKitError, tomllib.TOMLDecodeError):
            _update(document := tomlkit.parse(text), read(text), new, inline)
            if read(result := document.as_string()) == new:
                return result
    raise ValueError("its layout cannot be added to without changing another setting")


def _update(table: Any, old: dict[str, Any], new: dict[str, Any], inline: bool) -> None:
    for name, value in new.items():
        if old.get(name) == value:
            continue
        if isinstance(old.get(name), dict) and isinstance(value, dict):
            _update(table[name], old[name], value, inline)
        elif isinstance(was := old.get(name), list) and value[: len(was)] == was:
            table[name].extend(value[len(was) :])
        elif inline and isinstance(value, dict):
            (one_line := tomlkit.inline_table()).update(value)
            table[name] = one_line
        else:
            table[name] = value
