"""A scenario's `hook` step, which answers a client's event as `inforce hook` would."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from inforce.agents.hooks.dispatch import reply
from inforce.agents.hooks.events import parse_event, read_reply
from inforce.memory import Memory

HOOK = "hook"


@dataclass(frozen=True)
class HookOutcome:
    """What the client is told: `deny`, `ask` or no decision, and the text for the model."""

    decision: str | None
    text: str

    def to_prompt(self) -> str:
        return self.text


def run_hook(memory: Memory, sent: Mapping[str, Any], folder: Path) -> HookOutcome:
    """The scenario's folder stands for the project's."""
    event = parse_event(json.dumps(sent, default=str).encode())
    event.root, event.cwd = str(folder.absolute()), str(folder.absolute() / event.cwd)
    return HookOutcome(*read_reply(reply(memory.acting_as(event.actor), event) or {}))
