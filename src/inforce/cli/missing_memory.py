"""What `inforce hook` says to a teammate who has cloned a connected project, and has no memory yet."""

import json
import sys

from inforce.agents.hooks.events import CLAUDE_CODE, CODEX, HookEvent

_MESSAGE = "inforce has no memory here, so it checks nothing. Run `inforce connect` in this project."


def report_missing_memory(event: HookEvent) -> int:
    """Say it when a session starts, and not again at each prompt and tool call. Return the hook's exit status."""
    if event.hook_event_name != "SessionStart":
        return 0
    if event.client == CLAUDE_CODE:  # It shows a failed hook's message to the user, and carries on.
        print(_MESSAGE, file=sys.stderr)
        return 1
    reply = (
        {"systemMessage": _MESSAGE} if event.client == CODEX else {"additional_context": f"Tell the user: {_MESSAGE}"}
    )
    print(json.dumps(reply))
    return 0
