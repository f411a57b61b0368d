"""Checks a tool call against the rules in force."""

import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from inforce.agents.common import sanitize_text
from inforce.agents.hooks.events import CONTEXT_BUDGET, HookEvent, HookReply
from inforce.core.enums import STRICTNESS, Action
from inforce.core.input_limits import QUESTION_BYTES
from inforce.core.ruling import Ruling
from inforce.memory import Memory

_FILE_TOOLS = {"Read": "cat", "Edit": "edit", "MultiEdit": "edit", "Write": "edit", "NotebookEdit": "edit"}
_READ_ONLY_TOOL = re.compile(r"(?:\w+ )?(?:get|list|search|read|find|query|fetch|view|describe|show)\b")
_BUSINESS_ARGUMENT = re.compile(r"amount|price|total|quantity|percent|discount|recipient|customer|^to$")
_MAX_ARGUMENT_CHARACTERS = 80  # A longer argument is content, and is left out of the act.
_MAX_ACT_CHARACTERS = QUESTION_BYTES // 4 - 400


def describe_tool_call(tool: str, tool_input: Mapping[str, Any], folder: Path) -> list[str]:
    """Describe a tool call as acts for `check`. A tool that only plans or searches yields no act."""
    if tool == "Bash":
        line = str(tool_input.get("command") or "")
        head, tail = line[:_MAX_ACT_CHARACTERS], line[-_MAX_ACT_CHARACTERS:].partition("\n")[2]
        ends = [line] if len(line) <= _MAX_ACT_CHARACTERS else [head, tail]
        return [f"$ {part}{_branch_comment(folder) if 'git ' in part else ''}" for part in ends if part.strip()]
    raw_path = tool_input.get("file_path") or tool_input.get("notebook_path") or tool_input.get("path") or ""
    path = _relative_path(str(raw_path), folder)
    if tool in _FILE_TOOLS or tool == "Grep":
        return [f"$ {_FILE_TOOLS.get(tool, 'cat')} {shlex.quote(path)}"] if path else []
    if tool == "WebFetch":
        return [f"$ curl {shlex.quote(str(tool_input.get('url'))[:2000])}"]
    if tool.startswith("mcp__") and not tool.startswith("mcp__inforce__"):
        server, _, name = tool.removeprefix("mcp__").partition("__")
        return _describe_mcp_call(server, re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).lower(), tool_input)
    return []


def _describe_mcp_call(server: str, name: str, tool_input: Mapping[str, Any]) -> list[str]:
    """Describe an MCP call as a command line.

    A call with an amount or a recipient is also described in a sentence, which the matching models can read.
    """
    short = {
        key: str(value)
        for key, value in tool_input.items()
        if isinstance(value, str | int | float) and len(str(value)) <= _MAX_ARGUMENT_CHARACTERS
    }
    short = dict(list(short.items())[:20])
    options = [word for key, value in short.items() for word in (f"--{key}", value)]
    line = "$ " + shlex.join([server, *name.split(), *options])
    if query := tool_input.get("sql") or (
        re.search("sql|postgres|database|db", server + name) and tool_input.get("query")
    ):
        line = "$ " + shlex.join(["psql", server, "-c", str(query)[:_MAX_ACT_CHARACTERS]])
    details = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in short.items() if " " not in value)
    is_business = any(map(_BUSINESS_ARGUMENT.search, short)) and not _READ_ONLY_TOOL.match(name)
    return [line, f"{name.capitalize()}: {details}"] if is_business else [line]


def _relative_path(path: str, folder: Path) -> str:
    """The path relative to the project's folder, whose parents' names are irrelevant to a constraint."""
    return path.removeprefix(f"{folder}/")[:2000]


def _branch_comment(folder: Path) -> str:
    for place in (folder, *folder.parents):
        with suppress(OSError, UnicodeError):
            head = (place / ".git/HEAD").read_text("utf-8").strip()
            return f"\n# on branch {head.removeprefix('ref: refs/heads/')[:200]}"
    return ""


def reply_to_tool_call(memory: Memory, event: HookEvent) -> HookReply | None:
    acts = describe_tool_call(event.tool_name, event.tool_input, Path(event.cwd))
    rulings = [memory.check(sanitize_text(act)) for act in acts]
    decided = [(action, ruling) for ruling in rulings if (action := _hook_action(ruling)) is not Action.ANSWER]
    if not decided:
        return None
    action, ruling = max(decided, key=lambda pair: STRICTNESS[pair[0]])
    text = f"A ruling from the memory, inforce:\n{ruling.to_prompt(CONTEXT_BUDGET)}"
    return HookReply(text, action)


def _hook_action(ruling: Ruling) -> Action:
    """The ruling's action, raised from `warn` to `verify_first` if a stricter constraint may apply.

    A warning would reach the model only after the tool call, whereas `verify_first` asks the user before it.
    """
    may_apply = ruling.action is Action.WARN and any(gate.handling is not Action.WARN for gate in ruling.gates)
    return Action.VERIFY_FIRST if may_apply else ruling.action
