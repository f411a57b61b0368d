"""The events that clients send to a hook, and the replies in the form that each client reads.

Every client's event is given in Claude Code's terms, so that one piece of code answers them all.
"""

import json
import os
import shlex
from typing import Any, NamedTuple

import msgspec

from inforce.core.enums import Action
from inforce.core.errors import InvalidArgument

CLAUDE_CODE, CODEX, CURSOR = "claude-code", "codex", "cursor"
CONTEXT_BUDGET = 9500  # Claude Code cuts a context at 10,000 characters.
# Never `allow`, which would skip the user's own permission prompt.
_DECISIONS = {Action.BLOCK: "deny", Action.VERIFY_FIRST: "ask"}
_CANNOT_ASK = "This call needs a person's approval, which a hook cannot ask for here. Ask the user to make it."

_SHELL_TOOLS = ("Bash", "Shell", "shell", "shell_command", "local_shell", "exec_command")
_CURSOR_EVENTS = {"sessionStart": "SessionStart", "preToolUse": "PreToolUse"}
_CURSOR_TOOL_EVENTS = {"beforeShellExecution": "Bash", "beforeReadFile": "Read"}


class HookEvent(msgspec.Struct):
    """An event of any client, as Claude Code would send it."""

    hook_event_name: str
    cwd: str = "."
    prompt: str = ""
    tool_name: str = ""
    tool_input: dict[str, Any] = {}
    root: str = ""  # The project's folder, where the client names it. `cwd` follows the agent's `cd`.
    client: str = CLAUDE_CODE
    agent_type: str = ""  # The kind of subagent.
    can_ask: bool = True  # Whether the client asks the person when a hook says so.

    @property
    def actor(self) -> str:
        return f"agent:{self.client}"


class _SentEvent(msgspec.Struct):
    """The fields that are read of what any of the clients sends."""

    hook_event_name: str
    cwd: str | None = None
    prompt: str | None = None
    tool_name: str = ""
    tool_input: dict[str, Any] | str | None = None
    agent_type: str | None = None
    # Codex's:
    turn_id: str | None = None
    transcript_path: str | None = ""
    # Cursor's:
    cursor_version: str | None = None
    workspace_roots: list[str] = []
    command: str = ""
    file_path: str = ""


def parse_event(data: bytes) -> HookEvent:
    try:
        sent = msgspec.convert(json.loads(data), _SentEvent)
    except (ValueError, RecursionError, msgspec.ValidationError) as fault:
        raise InvalidArgument(f"Standard input must be the JSON of a hook's event: {fault}.") from None
    given = {"command": sent.tool_input} if isinstance(sent.tool_input, str) else sent.tool_input or {}
    event = HookEvent(sent.hook_event_name, sent.cwd or ".", sent.prompt or "", sent.tool_name, given)
    event.client, event.agent_type = _client_of(sent), sent.agent_type or ""
    if event.client == CURSOR:
        _translate_cursor(event, sent)
    elif event.client == CODEX:
        event.can_ask = False
    else:  # Another client may have inherited the variable from a shell of Claude Code.
        event.root = os.environ.get("CLAUDE_PROJECT_DIR", "")
    if event.tool_name in _SHELL_TOOLS:
        _translate_shell_call(event)
    return event


def _client_of(sent: _SentEvent) -> str:
    """The event decides, and not the settings that named the hook, since Cursor also runs Claude Code's hooks."""
    if sent.cursor_version is not None or sent.hook_event_name in (*_CURSOR_EVENTS, *_CURSOR_TOOL_EVENTS):
        return CURSOR
    # Codex names a turn in every event but `SessionStart`. Its transcript is a "rollout", or null if it keeps none.
    transcript = sent.transcript_path
    is_rollout = transcript is None or transcript.replace("\\", "/").rpartition("/")[2].startswith("rollout-")
    return CODEX if sent.turn_id is not None or is_rollout or sent.tool_name == "apply_patch" else CLAUDE_CODE


def _translate_cursor(event: HookEvent, sent: _SentEvent) -> None:
    roots, cwd = sent.workspace_roots, (sent.cwd or "").replace("\\", "/") + "/"
    around = [root for root in roots if cwd.startswith(root.replace("\\", "/").rstrip("/") + "/")]
    event.root = max(around, key=len) if around else "".join(roots[:1])
    event.cwd = sent.cwd or event.root or "."
    event.hook_event_name = _CURSOR_EVENTS.get(sent.hook_event_name, sent.hook_event_name)
    if tool := _CURSOR_TOOL_EVENTS.get(sent.hook_event_name):
        event.hook_event_name, event.tool_name = "PreToolUse", tool
        event.tool_input = {"command": sent.command} if tool == "Bash" else {"file_path": sent.file_path}
    given = event.tool_input
    path = given.get("file_path") or given.get("path")
    if event.tool_name.startswith("MCP:"):  # Cursor does not name the server.
        event.tool_name = f"mcp__unnamed__{event.tool_name.removeprefix('MCP:')}"
    elif event.tool_name == "Delete" and path:
        event.tool_name, event.tool_input = "Bash", {"command": shlex.join(["rm", "--", str(path)])}
    elif event.tool_name in ("Read", "Write", "Edit") and path:
        given["file_path"] = path
        if "contents" in given:
            given["content"] = given.pop("contents")
    # Cursor asks only in `beforeShellExecution`, which follows the `preToolUse` of a command.
    event.can_ask = sent.tool_name == "Shell" or sent.hook_event_name == "beforeShellExecution"


def _translate_shell_call(event: HookEvent) -> None:
    given = event.tool_input
    command = given.get("command") or given.get("cmd") or ""
    event.tool_name = "Bash"
    given["command"] = shlex.join(map(str, command)) if isinstance(command, list) else command
    if isinstance(folder := given.get("workdir") or given.get("working_directory"), str):
        event.cwd = os.path.join(event.cwd, folder)  # noqa: PTH118 - pathlib is slow to import.


class HookReply(NamedTuple):
    """A text for the model. `block` denies the tool call, and `verify_first` asks the person."""

    text: str
    action: Action = Action.ANSWER
    notice: str = ""  # For the person.


def render_reply(event: HookEvent, reply: HookReply) -> dict[str, Any]:
    text, decision = reply.text, _DECISIONS.get(reply.action)
    if decision == "ask" and not event.can_ask:  # The client would let the call through.
        text, decision = f"{_CANNOT_ASK}\n{text}", "deny"
    if event.client != CURSOR:
        decided = {"permissionDecision": decision, "permissionDecisionReason": text}
        output = decided if decision else {"additionalContext": text}
        told = {"systemMessage": reply.notice} if reply.notice else {}
        return {"hookSpecificOutput": {"hookEventName": event.hook_event_name, **output}, **told}
    if decision:
        return {"permission": decision, "user_message": text, "agent_message": text}
    if event.hook_event_name == "PreToolUse":
        return {"agent_message": text}
    told = {"user_message": reply.notice} if reply.notice else {}
    return {"additional_context": text, "env": {"INFORCE_ACTOR": event.actor}, **told}


def read_reply(rendered: dict[str, Any]) -> tuple[str | None, str]:
    """The decision in what `render_reply` gave, if there is one, and the text for the model."""
    output = rendered.get("hookSpecificOutput", rendered)
    names = ("permissionDecisionReason", "additionalContext", "agent_message", "additional_context")
    return output.get("permissionDecision") or output.get("permission"), "".join(output.get(name, "") for name in names)
