"""Hands each event to the code that answers it."""

from typing import Any

from inforce.agents.hooks.context import reply_to_prompt, reply_to_start
from inforce.agents.hooks.events import CONTEXT_BUDGET, HookEvent, HookReply, render_reply
from inforce.agents.hooks.tool_calls import reply_to_tool_call
from inforce.agents.personal import LayeredMemory
from inforce.ledger.write_lock import waiting_briefly
from inforce.memory import Memory

_BRIEF_WITH_PERSONAL = CONTEXT_BUDGET + 300  # So that even a full brief can say that personal lines were left out.


def _reply_to_start(memory: Memory, event: HookEvent) -> HookReply | None:
    if not isinstance(memory, LayeredMemory):
        return reply_to_start(memory, event)
    answer = reply_to_start(memory.project, event)
    if not (answer and (lines := memory.personal_brief())):
        return answer
    from inforce.features.personal.combine import combine_briefs

    return answer._replace(text=combine_briefs(answer.text, lines, _BRIEF_WITH_PERSONAL))


_HANDLERS = {
    "SessionStart": _reply_to_start,
    "SubagentStart": _reply_to_start,
    "UserPromptSubmit": reply_to_prompt,
    "PreToolUse": reply_to_tool_call,
}


def reply(memory: Memory, event: HookEvent) -> dict[str, Any] | None:
    """The JSON to print for an event, or None if the hook should print nothing."""
    handler = _HANDLERS.get(event.hook_event_name)
    with waiting_briefly():  # A client gives up on a hook that takes long, and the brief would be lost with it.
        answer = handler(memory, event) if handler else None
    return render_reply(event, answer) if answer else None
