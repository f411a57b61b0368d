"""`inforce hook`, which a coding agent runs on each prompt and tool call.

To start quickly it imports neither Typer nor Rich, and for most tool calls not even `Memory`.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from inforce.agents.hooks.events import HookEvent, HookReply, parse_event, read_reply, render_reply
from inforce.cli.memory_location import is_named, location_or_default, namespace_or_default
from inforce.core.errors import InforceError, NotFound
from inforce.service.locations import (
    OWN_FOLDER,
    folder_at,
    holds_a_ledger,
    home_of,
    is_folder,
    is_server,
    personal_memory_under,
)

if TYPE_CHECKING:
    from inforce.agents.personal import LayeredMemory
    from inforce.memory import Memory
    from inforce.service.rule_cache import CachedRule, RuleCache

_DEMANDS_HOLD_FOR = 3600  # Seconds. A claim that demands a command may start or end without a write.
_ONLY_PERSONAL = "project: It has no memory, so only personal rules apply. Tell the user to run `inforce connect`."


def run(memory: str | None = None, namespace: str | None = None) -> int:
    """Answer the event on standard input, and return the exit status.

    On status 1, Claude Code shows the error to the user and carries on.
    """
    try:
        event = parse_event(sys.stdin.buffer.read())
        location = location_or_default(memory, event.cwd or ".")
        if event.hook_event_name == "UserPromptSubmit" and not is_server(location):
            from inforce.models.loader import preload_embedder
            from inforce.models.settings import models_without_download

            preload_embedder(models_without_download())  # It loads while `Memory` is imported.
        may_be_missing = not is_named(memory) and personal_memory_under(location) is not None
        response = _respond(event, location, namespace_or_default(namespace), may_be_missing)
        if may_be_missing and response and event.hook_event_name == "SessionStart" and not holds_a_ledger(location):
            response = render_reply(event, HookReply(f"{read_reply(response)[1]}\n{_ONLY_PERSONAL}"))
    except InforceError as error:
        if isinstance(error, NotFound) and not is_named(memory):
            from inforce.cli.missing_memory import report_missing_memory

            return report_missing_memory(event)
        print(f"inforce checked nothing. {type(error).__name__}: {error}", file=sys.stderr)
        return 1
    if response:
        print(json.dumps(response))
    return 0


def _respond(event: HookEvent, location: str, namespace: str, may_be_missing: bool) -> dict[str, Any] | None:
    """With `may_be_missing`, a project that has no memory is answered from the personal one alone."""
    if event.hook_event_name == "PreToolUse" and is_folder(location):
        answer = _reply_to_tool_call(event, str(folder_at(location)), namespace, may_be_missing)
        return render_reply(event, answer) if answer else None
    from inforce.agents.hooks.dispatch import reply

    with _open_with_personal(location, namespace, event.actor, may_be_missing) as opened:
        return reply(opened, event)


def _reply_to_tool_call(event: HookEvent, folder: str, namespace: str, may_be_missing: bool) -> HookReply | None:
    from inforce.agents.hooks import tool_calls
    from inforce.service.rule_cache import Above, RuleCache, read_rule_cache, write_rule_cache

    home, name = os.path.split(folder)
    steps = tool_calls.steps_of(event, home if name == OWN_FOLDER else "")

    def by_ruling() -> HookReply | None:
        with _open_with_personal(folder, namespace, event.actor, may_be_missing) as opened:
            return tool_calls.reply_by_ruling(opened, steps)

    def personal_rules(personal: str) -> tuple["CachedRule", ...]:
        """What the project demands is looked up only once a personal rule matches, and is then cached too."""
        if not tool_calls.breaches_any(_rules_of(personal, "default", event.actor), steps):
            return ()
        above = Above(ascii((folder, namespace)), cache.head)
        if not (own := read_rule_cache(personal, "default", event.actor, above)):
            with _open_with_personal(folder, namespace, event.actor, may_be_missing) as opened:
                if not (own := opened.compile_personal_rules()):
                    return ()
            own = own._replace(until=min(own.until, cache.until, own.since + _DEMANDS_HOLD_FOR))
            write_rule_cache(personal, "default", event.actor, own, above)
        return own.rules

    is_missing = may_be_missing and not holds_a_ledger(folder)
    cache = RuleCache("", 0, float("inf"), ()) if is_missing else _rules_of(folder, namespace, event.actor)
    if personal := personal_memory_under(folder):
        try:
            cache = cache._replace(rules=cache.rules + personal_rules(personal))
        except InforceError as error:
            from inforce.agents.personal import report_unreadable

            report_unreadable(error)
    return tool_calls.reply_from_cache(cache, steps, by_ruling)


def _rules_of(folder: str, namespace: str, actor: str) -> "RuleCache":
    from inforce.service.rule_cache import read_rule_cache, write_rule_cache

    if not (cache := read_rule_cache(folder, namespace, actor)):
        from inforce.features.rules.compiled import compile_rules
        from inforce.ledger.write_lock import waiting_briefly

        with waiting_briefly(), _open_memory(folder, namespace, actor) as opened:
            write_rule_cache(folder, namespace, actor, cache := compile_rules(opened._session))
    return cache


@contextmanager
def _open_with_personal(location: str, namespace: str, actor: str, may_be_missing: bool) -> Iterator["LayeredMemory"]:
    from inforce.agents.common import as_agent
    from inforce.agents.personal import with_personal
    from inforce.ledger.write_lock import waiting_briefly
    from inforce.memory import Memory
    from inforce.models.settings import models_without_download
    from inforce.service.session import scratch_session, system_clock

    with waiting_briefly(), ExitStack() as stack:
        try:
            project = stack.enter_context(_open_memory(location, namespace, actor))
        except NotFound:
            if not may_be_missing:
                raise
            empty = scratch_session(home_of(location), actor, system_clock, None, models_without_download())
            project = Memory(stack.enter_context(empty))
        yield stack.enter_context(with_personal(as_agent(project, actor), hurried=True))


def _open_memory(location: str, namespace: str, actor: str) -> "Memory":
    from inforce.memory import Memory
    from inforce.models.settings import models_without_download
    from inforce.service.session import open_session

    if is_server(location):
        return Memory.open(location, namespace=namespace)
    session = open_session(location, namespace, actor, None, None, False, models_without_download())
    session.embeddings.never_wait_long()
    return Memory(session)
