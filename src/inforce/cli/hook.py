"""`inforce hook`, which Claude Code runs on each prompt and tool call, and which so does without Typer and Rich."""

import json
import sys

from inforce.agents.common import as_agent
from inforce.agents.hook import event_in, reply
from inforce.cli.defaults import location_or_default, namespace_or_default
from inforce.core.errors import InforceError
from inforce.memory import Memory
from inforce.models.settings import models_at_hand
from inforce.service.locations import is_server
from inforce.service.session import open_session

_AGENT = "agent:claude-code"


def run(memory: str | None = None, namespace: str | None = None) -> int:
    """The exit status. Claude Code shows a failure with 1 to the user, and goes on."""
    try:
        event = event_in(sys.stdin.buffer.read())
        place = location_or_default(memory, event.cwd or "."), namespace_or_default(namespace)
        with _opened(*place) as opened:
            said = reply(as_agent(opened, _AGENT), event)
    except InforceError as error:
        print(f"inforce checked nothing. {type(error).__name__}: {error}", file=sys.stderr)
        return 1
    if said:
        print(json.dumps(said))
    return 0


def _opened(location: str, namespace: str) -> Memory:
    if is_server(location):
        return Memory.open(location, namespace=namespace)
    return Memory(open_session(location, namespace, _AGENT, None, None, False, models_at_hand()))
