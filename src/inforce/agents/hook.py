"""The replies to Claude Code's hooks.

A tool call of Claude Code as the acts that `check` can judge.
"""

import json
import re
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from inforce.agents.common import storable
from inforce.core.enums import STRICTNESS, Action
from inforce.core.errors import InvalidArgument
from inforce.core.limits import QUESTION_BYTES
from inforce.core.ruling import Ruling
from inforce.memory import Memory

_ON_A_FILE = {"Read": "cat", "Edit": "edit", "MultiEdit": "edit", "Write": "edit", "NotebookEdit": "edit"}
_ONLY_LOOKS = re.compile(r"(?:\w+ )?(?:get|list|search|read|find|query|fetch|view|describe|show)\b")
_OF_BUSINESS = re.compile(r"amount|price|total|quantity|percent|discount|recipient|customer|^to$")
_SHORT = 80  # A longer argument is a text that the call carries.
_PART = QUESTION_BYTES // 4 - 400  # Characters.

_ROOM = 9500  # Claude Code cuts a context at 10,000 characters.
_END_OF_A_PROMPT = 1500  # Characters. What is pasted lies in the middle.
# Never `allow`, which would skip the user's own permission prompt.
_DECISIONS = {Action.BLOCK: "deny", Action.VERIFY_FIRST: "ask"}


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


class Event(msgspec.Struct):
    hook_event_name: str
    cwd: str = "."
    prompt: str = ""
    tool_name: str = ""
    tool_input: dict[str, Any] = {}


def event_in(data: bytes) -> Event:
    try:
        return msgspec.convert(json.loads(data), Event)
    except (ValueError, RecursionError, msgspec.ValidationError) as fault:
        raise InvalidArgument(f"Standard input must be the JSON of a Claude Code hook: {fault}.") from None


def reply(memory: Memory, event: Event) -> dict[str, Any] | None:
    match event.hook_event_name:
        case "SessionStart":
            said = {"additionalContext": memory.brief(_ROOM)}
        case "UserPromptSubmit":
            said = _on_a_prompt(memory, event.prompt)
        case "PreToolUse":
            said = _on_a_tool(memory, event)
        case _:
            said = {}
    return {"hookSpecificOutput": {"hookEventName": event.hook_event_name, **said}} if said else None


def _on_a_prompt(memory: Memory, prompt: str) -> dict[str, str]:
    if not (text := storable(prompt).strip()):
        return {}
    if len(text) > 2 * _END_OF_A_PROMPT:
        text = f"{text[:_END_OF_A_PROMPT]}\n{text[-_END_OF_A_PROMPT:]}"
    recalled = memory.recall(text).to_prompt()
    return {"additionalContext": f"Recalled from the memory, inforce:\n{recalled}"} if recalled else {}


def _on_a_tool(memory: Memory, event: Event) -> dict[str, str]:
    acts = acts_of(event.tool_name, event.tool_input, Path(event.cwd))
    rulings = [memory.check(storable(act)) for act in acts]
    decided = [(action, one) for one in rulings if (action := _action_on(one)) is not Action.ANSWER]
    if not decided:
        return {}
    action, ruling = max(decided, key=lambda pair: STRICTNESS[pair[0]])
    text = f"A ruling from the memory, inforce:\n{ruling.to_prompt(_ROOM)}"
    if decision := _DECISIONS.get(action):
        return {"permissionDecision": decision, "permissionDecisionReason": text}
    return {"additionalContext": text}


def _action_on(ruling: Ruling) -> Action:
    """A warning would reach the model after the call, so the user is asked about a stricter rule that may apply."""
    may_apply = ruling.action is Action.WARN and any(one.handling is not Action.WARN for one in ruling.gates)
    return Action.VERIFY_FIRST if may_apply else ruling.action
