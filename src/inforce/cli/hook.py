"""`inforce hook`, which Claude Code runs on each prompt and tool call.

To start quickly it imports neither Typer nor Rich.
"""

import json
import sys

from inforce.agents.common import as_agent
from inforce.agents.hooks.dispatch import reply
from inforce.agents.hooks.events import parse_event
from inforce.cli.memory_location import location_or_default, namespace_or_default
from inforce.core.errors import InforceError
from inforce.memory import Memory
from inforce.models.settings import models_without_download
from inforce.service.locations import is_server
from inforce.service.session import open_session

_AGENT = "agent:claude-code"


def run(memory: str | None = None, namespace: str | None = None) -> int:
    """Answer the event on standard input, and return the exit status.

    On status 1, Claude Code shows the error to the user and carries on.
    """
    try:
        event = parse_event(sys.stdin.buffer.read())
        place = location_or_default(memory, event.cwd or "."), namespace_or_default(namespace)
        with _open_memory(*place) as opened:
            response = reply(as_agent(opened, _AGENT), event)
    except InforceError as error:
        print(f"inforce checked nothing. {type(error).__name__}: {error}", file=sys.stderr)
        return 1
    if response:
        print(json.dumps(response))
    return 0


def _open_memory(location: str, namespace: str) -> Memory:
    if is_server(location):
        return Memory.open(location, namespace=namespace)
    return Memory(open_session(location, namespace, _AGENT, None, None, False, models_without_download()))
