"""The replies to Claude Code's hooks."""

import json
from pathlib import Path
from typing import Any

import msgspec

from inforce.agents.crossing import storable
from inforce.agents.tool_calls import acts_of
from inforce.core.errors import InvalidArgument
from inforce.core.ruling import Ruling
from inforce.core.terms import STRICTNESS, Action
from inforce.memory import Memory

_ROOM = 9500  # Claude Code cuts a context at 10,000 characters.
_END_OF_A_PROMPT = 1500  # Characters. What is pasted lies in the middle.
# Never `allow`, which would skip the user's own permission prompt.
_DECISIONS = {Action.BLOCK: "deny", Action.VERIFY_FIRST: "ask"}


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
