"""Hands each event to the code that answers it."""

from typing import Any

from inforce.agents.hooks.context import reply_to_prompt, reply_to_start
from inforce.agents.hooks.events import HookEvent, render_reply
from inforce.agents.hooks.tool_calls import reply_to_tool_call
from inforce.memory import Memory

_HANDLERS = {
    "SessionStart": reply_to_start,
    "SubagentStart": reply_to_start,
    "UserPromptSubmit": reply_to_prompt,
    "PreToolUse": reply_to_tool_call,
}


def reply(memory: Memory, event: HookEvent) -> dict[str, Any] | None:
    """The JSON to print for an event, or None if the hook should print nothing."""
    handler = _HANDLERS.get(event.hook_event_name)
    answer = handler(memory, event) if handler else None
    return render_reply(event, answer) if answer else None
