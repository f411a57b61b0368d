"""The verbs that are offered as tools. None of them approves, elevates, erases or changes the policy.

A tool's result: a prompt within a budget, and beside it the few fields that a program acts on.

Claude Code and Codex give the model the structured content and drop the text, so the prompt is in both.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, get_args

import msgspec
from mcp import types
from mcp.types import CallToolResult, TextContent

from inforce.agents.common import as_builtins
from inforce.core.enums import Action, Kind, Status
from inforce.core.limits import SHOWN
from inforce.core.prompt_budget import ONLY_DATA, Line, Room, clipped, fitted
from inforce.core.recall import Recall
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import Ruling
from inforce.core.value import is_number, value_text
from inforce.features.changes.results import ChangeReport
from inforce.features.guard.results import Misstatement
from inforce.memory import Memory
from inforce.protocol.arguments import read_into, struct_of, with_items
from inforce.protocol.help import summary_of
from inforce.protocol.verbs import Verb
from inforce.rules.review import doubt_in
from inforce.verbs import BY_NAME

BUDGET = 6000  # Characters of a prompt.
_LONGEST_VALUE = 1000
_ECHO = 400  # The caller knows what it wrote.
_OUTCOMES = {
    Status.PENDING: "It is pending, and not in force until a person approves it. Do not present it as current.",
    Status.NOTED: "It is noted as a hint, which nobody has reviewed. It does not replace what a person has recorded.",
}

_REUSE = "Reuse the key that the memory has for the subject. Give a decimal of over 15 digits as a string, with a unit."


def of_recall(recall: Recall) -> CallToolResult:
    return _reply(recall.to_prompt() or "Nothing in the memory bears on this.")


def of_ruling(ruling: Ruling) -> CallToolResult:
    value = ruling.value if len(value_text(ruling.value)) <= _LONGEST_VALUE else None
    id = ruling.record and ruling.record.id
    return _reply(ruling.to_prompt(BUDGET), action=ruling.action, value=value, unit=ruling.unit, id=id)


def of_changes(report: ChangeReport) -> CallToolResult:
    return _reply(report.to_prompt(BUDGET))


def of_write(record: Record) -> CallToolResult:
    lines = [Line("outcome", _outcome(record)), ONLY_DATA, Line("record", _described(record, _ECHO))]
    return _reply("\n".join(map(str, lines)), status=record.status, id=record.id, author=record.author)


def _outcome(record: Record) -> str:
    if force := doubt_in(record):
        effect = "carry a warning" if force is Action.WARN else f"are {force} and give no value, even an approved one"
        owned = "" if force is Action.WARN else " On a key with approvers it only warns."
        return (
            f"It is noted as a doubt, and is in the inbox for a person. Until it is retired, rulings on its subject "
            f"{effect}.{owned}"
        )
    if record.status is Status.PENDING and record.kind is Kind.CONSTRAINT:
        return f"{_OUTCOMES[record.status]} Meanwhile, rulings on its subject carry a warning."
    return _OUTCOMES.get(record.status, f"Its status is {record.status}. Call `recall` or `get` for what is in force.")


def of_timeline(records: Sequence[Record]) -> CallToolResult:
    def lines(clip: int | None) -> Iterator[Line]:
        yield Line("guidance", "These are its records, latest first. Call `get` for the one that governs.")
        yield ONLY_DATA
        yield from (Line(record.status, _described(record, clip)) for record in reversed(records))

    room = Room(context=(), details=(Status.HISTORY, Status.PENDING, Status.NOTED, Status.APPROVED), constraints=())
    return _reply(fitted(lines, BUDGET, room) if records else "records: none")


def of_guard(findings: Sequence[Misstatement]) -> CallToolResult:
    def lines(clip: int | None) -> Iterator[Line]:
        yield Line("guidance", "Correct these passages. `get` says whether a governing record may be given instead.")
        yield ONLY_DATA
        for finding in findings:
            governing = _described(finding.governing, clip) if finding.governing else "none"
            fault = f"{finding.reason}; states: {_described(finding.record, clip)}; governing: {governing}"
            yield Line("passage", f"{clipped(finding.passage, clip)}; why: {fault}")

    prompt = fitted(lines, BUDGET, Room((), ("passage",), ())) if findings else "findings: none"
    return _reply(prompt, findings=[{"kind": finding.kind, "start": finding.start} for finding in findings[:SHOWN]])


def _described(record: Record, clip: int | None) -> str:
    value = value_text(record.value) if is_number(record.value) else clipped(record.value, clip)
    says = [] if record.value is None else [value]
    says += [clipped(words, clip) for words in (record.unit, record.text) if words]
    facts = {"id": record.id, "key": record.key, "scope": record.scope, "from": record.effective, "until": record.ends}
    details = [f"{name} {clipped(fact, clip)}" for name, fact in facts.items() if fact]
    said = "withheld, because its subject is blocked" if is_redacted(record) else " ".join(says)
    return f"{said} ({record.status} {record.source_type}, {', '.join(details)})".lstrip()


def _reply(prompt: str, **fields: object) -> CallToolResult:
    structured = as_builtins({**fields, "prompt": prompt}, unrounded=str)
    return CallToolResult(content=[TextContent(type="text", text=prompt)], structured_content=structured)


# For each tool, how it replies, and when a model should call it.
_TOOLS: dict[str, tuple[Callable[[Any], types.CallToolResult], str]] = {
    "recall": (of_recall, "Call first, with the user's message or your task, before you answer or act."),
    "ask": (of_ruling, "Call after `recall` when you need one price, date or other decided fact ruled on."),
    "get": (of_ruling, "Call instead of `recall` or `ask` when you know the subject's key."),
    "check": (of_ruling, "Call before you change, send, spend or disclose something."),
    "remember": (of_write, f"Call to keep an observation, preference, summary or open question. {_REUSE}"),
    "propose": (of_write, f"Call to suggest a decision, with evidence, for a person to approve. {_REUSE}"),
    "timeline": (of_timeline, "Call to see how a key has changed."),
    "changes": (of_changes, "Call to learn what is new or different since a date, or what is about to change."),
    "guard": (of_guard, "Call on a draft before you send it."),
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
