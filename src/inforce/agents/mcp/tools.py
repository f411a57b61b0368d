"""The verbs that are offered as tools. None of them approves, elevates, erases or changes the policy."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, get_args

import msgspec
from mcp import types

from inforce.agents.mcp import replies
from inforce.memory import Memory
from inforce.wire.arguments import read_into, struct_of
from inforce.wire.glossary import summary_of
from inforce.wire.verbs import BY_NAME, Verb

_REUSE = "Reuse the key that the memory has for the subject. Give a decimal of over 15 digits as a string, with a unit."
# For each tool, how it replies, and when a model should call it.
_TOOLS: dict[str, tuple[Callable[[Any], types.CallToolResult], str]] = {
    "ask": (replies.of_ruling, "Call before you state a price, date, policy or other decided fact."),
    "get": (replies.of_ruling, "Call instead of `ask` when you know the subject's key."),
    "check": (replies.of_ruling, "Call before you change, send, spend or disclose something."),
    "remember": (replies.of_write, f"Call to keep an observation, preference, summary or open question. {_REUSE}"),
    "propose": (replies.of_write, f"Call to suggest a decision, with evidence, for a person to approve. {_REUSE}"),
    "timeline": (replies.of_timeline, "Call to see how a key has changed."),
    "guard": (replies.of_guard, "Call on a draft before you send it."),
}


@dataclass(frozen=True)
class Tool:
    verb: Verb
    reply: Callable[[Any], types.CallToolResult]
    when: str

    def listed(self) -> types.Tool:
        (schema,) = msgspec.json.schema_components([struct_of(self.verb)])[1].values()
        checks_live = "verify" in self.verb.takes
        hints = types.ToolAnnotations(
            read_only_hint=not (self.verb.writes or checks_live), destructive_hint=False, open_world_hint=checks_live
        )
        description = f"{summary_of(self.verb.method)} {self.when}"
        return types.Tool(name=self.verb.name, description=description, input_schema=schema, annotations=hints)

    def call(self, memory: Memory, given: Mapping[str, Any]) -> types.CallToolResult:
        arguments: dict[str, Any] = {}
        body = json.dumps({name: self._unwrapped(name, given[name]) for name in given})
        read_into(arguments, self.verb, body.encode())
        return self.reply(getattr(memory, self.verb.name)(**arguments))

    def _unwrapped(self, name: str, given: object) -> object:
        """Some clients send every argument as JSON in a string. What may be text stays text."""
        if isinstance(given, str) and str not in get_args(self.verb.takes.get(name, str) | None):
            with suppress(ValueError, RecursionError):
                return json.loads(given)
        return given


def tools(live_checks: bool) -> dict[str, Tool]:
    """A live check may run a command, and stores its result. So `get` is read-only, or else takes `verify`."""
    withheld = {} if live_checks else {"verify": None}
    return {name: Tool(replace(BY_NAME[name], paged=False, instead=withheld), *rest) for name, rest in _TOOLS.items()}
