"""The events that clients send to a hook, and the replies in the form that each client reads."""

import json
from typing import Any, NamedTuple

import msgspec

from inforce.core.enums import Action
from inforce.core.errors import InvalidArgument

CONTEXT_BUDGET = 9500  # Claude Code cuts a context at 10,000 characters.
# Never `allow`, which would skip the user's own permission prompt.
_DECISIONS = {Action.BLOCK: "deny", Action.VERIFY_FIRST: "ask"}


class HookEvent(msgspec.Struct):
    """The JSON that Claude Code sends to a hook."""

    hook_event_name: str
    cwd: str = "."
    prompt: str = ""
    tool_name: str = ""
    tool_input: dict[str, Any] = {}
    root: str = ""  # The project's folder, where the client names it. `cwd` follows the agent's `cd`.


def parse_event(data: bytes) -> HookEvent:
    try:
        return msgspec.convert(json.loads(data), HookEvent)
    except (ValueError, RecursionError, msgspec.ValidationError) as fault:
        raise InvalidArgument(f"Standard input must be the JSON of a Claude Code hook: {fault}.") from None


class HookReply(NamedTuple):
    """A text for the model. `block` denies the tool call, and `verify_first` asks the person."""

    text: str
    action: Action = Action.ANSWER


def render_reply(event: HookEvent, reply: HookReply) -> dict[str, Any]:
    output = {"additionalContext": reply.text}
    if decision := _DECISIONS.get(reply.action):
        output = {"permissionDecision": decision, "permissionDecisionReason": reply.text}
    return {"hookSpecificOutput": {"hookEventName": event.hook_event_name, **output}}
