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
from inforce.wire.arguments import read_into, struct_of, with_items
from inforce.wire.glossary import summary_of
from inforce.wire.verbs import BY_NAME, Verb

_REUSE = "Reuse the key that the memory has for the subject. Give a decimal of over 15 digits as a string, with a unit."
# For each tool, how it replies, and when a model should call it.
_TOOLS: dict[str, tuple[Callable[[Any], types.CallToolResult], str]] = {
    "recall": (replies.of_recall, "Call first, with the user's message or your task, before you answer or act."),
    "ask": (replies.of_ruling, "Call after `recall` when you need one price, date or other decided fact ruled on."),
    "get": (replies.of_ruling, "Call instead of `recall` or `ask` when you know the subject's key."),
    "check": (replies.of_ruling, "Call before you change, send, spend or disclose something."),
    "remember": (replies.of_write, f"Call to keep an observation, preference, summary or open question. {_REUSE}"),
    "propose": (replies.of_write, f"Call to suggest a decision, with evidence, for a person to approve. {_REUSE}"),
    "timeline": (replies.of_timeline, "Call to see how a key has changed."),
    "changes": (replies.of_changes, "Call to learn what is new or different since a date, or what is about to change."),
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
        return types.Tool(
            name=self.verb.name, description=description, input_schema=with_items(schema), annotations=hints
        )

    def call(self, memory: Memory, given: Mapping[str, Any]) -> types.CallToolResult:
        arguments: dict[str, Any] = {}
        unwrapped = {name: self._unwrapped(name, given[name]) for name in given}
        read_into(arguments, self.verb, json.dumps(self._without_blanks(unwrapped)).encode())
        return self.reply(getattr(memory, self.verb.name)(**arguments))

    def _without_blanks(self, given: dict[str, Any]) -> dict[str, Any]:
        """Models fill in the optional arguments that they have no use for, with "", [] or {"ref": ""}."""
        kept = dict(given)
        for name in given.keys() & self.verb.takes.keys() - set(self.verb.required):
            if name != "value":
                kept[name] = _pruned(given[name])
            # Without a text, an empty value is what the record says.
            if _is_blank(kept[name]) and (name != "value" or not _is_blank(given.get("text"))):
                del kept[name]
        return kept

    def _unwrapped(self, name: str, given: object) -> object:
        """Some clients send every argument as JSON in a string. What may be text stays text."""
        if isinstance(given, str) and str not in get_args(self.verb.takes.get(name, str) | None):
            with suppress(ValueError, RecursionError):
                return json.loads(given)
        return given


def _is_blank(given: object) -> bool:
    return not given.strip() if isinstance(given, str) else given in (None, [], {})


def _pruned(given: object) -> object:
    if isinstance(given, dict):
        return {name: part for name, part in given.items() if not _is_blank(part)}
    return [part for part in given if not _is_blank(part)] if isinstance(given, list) else given


def tools(live_checks: bool) -> dict[str, Tool]:
    """A live check may run a command, and stores its result. So `get` is read-only, or else takes `verify`."""
    withheld = {} if live_checks else {"verify": None}
    return {name: Tool(replace(BY_NAME[name], paged=False, instead=withheld), *rest) for name, rest in _TOOLS.items()}
