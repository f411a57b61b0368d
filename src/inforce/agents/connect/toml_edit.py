"""Changes a TOML file's values in place, and keeps its comments and layout."""

import re
import tomllib
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

read = tomllib.loads

_HEADER = re.compile(r"(?:^\n)?^(\[[^\[\n]+\])[ \t]*(?:\n|\Z)", re.MULTILINE)


def rewritten(text: str, new: dict[str, Any]) -> str:
    """Edit the TOML text as little as possible so that it holds the settings `new`."""
    # Among dotted keys, a new table's header would take in the keys that follow it.
    for inline in (False, True):
        with suppress(TOMLKitError, tomllib.TOMLDecodeError):
            _update(document := tomlkit.parse(text), read(text), new, inline)
            if read(result := _without_spent_headers(document.as_string(), new)) == new:
                return result
    raise ValueError("its layout cannot be added to without changing another setting")


def _update(table: Any, old: dict[str, Any], new: dict[str, Any], inline: bool) -> None:
    for name in old.keys() - new.keys():
        if isinstance(old[name], dict) and not isinstance(table[name], InlineTable):
            _update(table[name], old[name], {}, inline)  # Deleting a table would take the comments below it along.
        else:
            del table[name]
    for name, value in new.items():
        if old.get(name) == value:
            continue
        if isinstance(old.get(name), dict) and isinstance(value, dict):
            _update(table[name], old[name], value, inline)
        elif isinstance(was := old.get(name), list) and value[: len(was)] == was:
            table[name].extend(value[len(was) :])
        elif isinstance(was, list) and was[: len(value)] == value:
            del table[name][len(value) :]
        elif inline and isinstance(value, dict):
            (one_line := tomlkit.inline_table()).update(value)
            table[name] = one_line
        else:
            table[name] = value


def _without_spent_headers(text: str, settings: dict[str, Any]) -> str:
    """Removes the header of each table that the settings lack, with the blank line above it."""

    def kept(match: re.Match[str]) -> str:
        with suppress(tomllib.TOMLDecodeError):  # It is a line of a string or an array.
            named, table = read(match[1]), settings
            while named and isinstance(table, dict):
                ((name, named),) = named.items()
                if name not in table:
                    return ""
                table = table[name]
        return match[0]

    return _HEADER.sub(kept, text)
