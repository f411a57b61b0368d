"""A tool call of Claude Code as the acts that `check` can judge."""

import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from inforce.core.limits import QUESTION_BYTES

_ON_A_FILE = {"Read": "cat", "Edit": "edit", "MultiEdit": "edit", "Write": "edit", "NotebookEdit": "edit"}
_ONLY_LOOKS = re.compile(r"(?:\w+ )?(?:get|list|search|read|find|query|fetch|view|describe|show)\b")
_OF_BUSINESS = re.compile(r"amount|price|total|quantity|percent|discount|recipient|customer|^to$")
_SHORT = 80  # A longer argument is a text that the call carries.
_PART = QUESTION_BYTES // 4 - 400  # Characters.


def acts_of(tool: str, given: Mapping[str, Any], folder: Path) -> list[str]:
    """None for a tool that only plans or searches."""
    if tool == "Bash":
        line = str(given.get("command") or "")
        ends = [line] if len(line) <= _PART else [line[:_PART], line[-_PART:].partition("\n")[2]]
        return [f"$ {part}{_branch(folder) if 'git ' in part else ''}" for part in ends if part.strip()]
    path = _within(str(given.get("file_path") or given.get("notebook_path") or given.get("path") or ""), folder)
    if tool in _ON_A_FILE or tool == "Grep":
        return [f"$ {_ON_A_FILE.get(tool, 'cat')} {shlex.quote(path)}"] if path else []
    if tool == "WebFetch":
        return [f"$ curl {shlex.quote(str(given.get('url'))[:2000])}"]
    if tool.startswith("mcp__") and not tool.startswith("mcp__inforce__"):
        server, _, name = tool.removeprefix("mcp__").partition("__")
        return _of_a_server(server, re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).lower(), given)
    return []


def _of_a_server(server: str, name: str, given: Mapping[str, Any]) -> list[str]:
    """A call with an amount or a recipient is also put as a sentence, for the models to read."""
    short = {
        key: str(one) for key, one in given.items() if isinstance(one, str | int | float) and len(str(one)) <= _SHORT
    }
    short = dict(list(short.items())[:20])
    options = [word for key, value in short.items() for word in (f"--{key}", value)]
    line = "$ " + shlex.join([server, *name.split(), *options])
    if query := given.get("sql") or (re.search("sql|postgres|database|db", server + name) and given.get("query")):
        line = "$ " + shlex.join(["psql", server, "-c", str(query)[:_PART]])
    details = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in short.items() if " " not in value)
    is_business = any(map(_OF_BUSINESS.search, short)) and not _ONLY_LOOKS.match(name)
    return [line, f"{name.capitalize()}: {details}"] if is_business else [line]


def _within(path: str, folder: Path) -> str:
    """The folders above the project say nothing of the file."""
    return path.removeprefix(f"{folder}/")[:2000]


def _branch(folder: Path) -> str:
    for place in (folder, *folder.parents):
        with suppress(OSError, UnicodeError):
            head = (place / ".git/HEAD").read_text("utf-8").strip()
            return f"\n# on branch {head.removeprefix('ref: refs/heads/')[:200]}"
    return ""
