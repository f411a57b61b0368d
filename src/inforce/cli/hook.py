"""`inforce hook`, which a coding agent runs on each prompt and tool call.

To start quickly it imports neither Typer nor Rich, and for most tool calls not even `Memory`.
"""

import json
import os
import sys
from typing import TYPE_CHECKING, Any

from inforce.agents.hooks.events import HookEvent, HookReply, parse_event, render_reply
from inforce.cli.memory_location import location_or_default, namespace_or_default
from inforce.core.errors import InforceError, NotFound
from inforce.service.locations import OWN_FOLDER, folder_at, is_folder, is_server

if TYPE_CHECKING:
    from inforce.memory import Memory


def run(memory: str | None = None, namespace: str | None = None) -> int:
    """Answer the event on standard input, and return the exit status.

    On status 1, Claude Code shows the error to the user and carries on.
    """
    try:
        event = parse_event(sys.stdin.buffer.read())
        if event.hook_event_name == "UserPromptSubmit":
            from inforce.cli.preload import preload_for_prompt

            preload_for_prompt(memory)
        location = location_or_default(memory, event.cwd or ".")
        response = _respond(event, location, namespace_or_default(namespace), event.actor)
    except InforceError as error:
        if isinstance(error, NotFound) and memory is None and not os.environ.get("INFORCE_MEMORY"):
            from inforce.cli.missing_memory import report_missing_memory

            return report_missing_memory(event)
        print(f"inforce checked nothing. {type(error).__name__}: {error}", file=sys.stderr)
        return 1
    if response:
        print(json.dumps(response))
    return 0


def _respond(event: HookEvent, location: str, namespace: str, actor: str) -> dict[str, Any] | None:
    if event.hook_event_name == "PreToolUse" and is_folder(location):
        answer = _reply_to_tool_call(event, str(folder_at(location)), namespace, actor)
        return render_reply(event, answer) if answer else None
    from inforce.agents.common import as_agent
    from inforce.agents.hooks.dispatch import reply

    with _open_memory(location, namespace, actor) as opened:
        return reply(as_agent(opened, actor), event)


def _reply_to_tool_call(event: HookEvent, folder: str, namespace: str, actor: str) -> HookReply | None:
    from inforce.agents.hooks import tool_calls
    from inforce.service.rule_cache import read_rule_cache, write_rule_cache

    home, name = os.path.split(folder)
    steps = tool_calls.steps_of(event, home if name == OWN_FOLDER else "")
    if not (cache := read_rule_cache(folder, namespace, actor)):
        from inforce.features.rules.compiled import compile_rules

        with _open_memory(folder, namespace, actor) as opened:
            write_rule_cache(folder, namespace, actor, cache := compile_rules(opened._session))

    def by_ruling() -> HookReply | None:
        with _open_memory(folder, namespace, actor) as opened:
            return tool_calls.reply_by_ruling(opened, steps)

    return tool_calls.reply_from_cache(cache, steps, by_ruling)


def _open_memory(location: str, namespace: str, actor: str) -> "Memory":
    from inforce.memory import Memory
    from inforce.models.settings import models_without_download
    from inforce.service.session import open_session

    if is_server(location):
        return Memory.open(location, namespace=namespace)
    session = open_session(location, namespace, actor, None, None, False, models_without_download())
    session.embeddings.never_wait_long()
    return Memory(session)
