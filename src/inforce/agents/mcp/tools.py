"""The verbs that are offered as MCP tools, and their results. None does what takes a person's authority.

A result is a prompt within a budget, and beside it the few fields that a program acts on. Claude Code and Codex give
the model the structured content and drop the text, so the prompt is in both.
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
from inforce.core.errors import InforceError
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.prompt_budget import DATA_NOTICE, DropOrder, PromptLine, quote_clipped, truncate_to_budget
from inforce.core.recall import Recall
from inforce.core.record import Record, is_redacted, personal_label
from inforce.core.ruling import Ruling
from inforce.core.value import format_value, is_number
from inforce.features.changes.results import ChangeReport
from inforce.features.guard.results import Misstatement
from inforce.features.rules.results import Rule
from inforce.memory import Memory
from inforce.protocol.arguments import add_array_items, build_arguments_struct, parse_arguments_into
from inforce.protocol.help_texts import summary_of
from inforce.protocol.verbs import Verb
from inforce.rules.diff_and_inbox import hint_restriction
from inforce.verbs import BY_NAME

BUDGET = 6000  # Characters of a prompt.
_RULES_BUDGET = 20_000
_LONGEST_VALUE = 1000
_ECHO_CHARACTERS = 400  # A written record is echoed briefly, since the caller knows its content.
_MAX_EARLIER = 5
_OUTCOMES = {
    Status.PENDING: "It is pending, and not in force until a person approves it. Do not present it as current.",
    Status.NOTED: "It is noted as a hint, which nobody has reviewed. It does not replace what a person has recorded.",
}

_WRITE_ADVICE = (
    "Reuse the key that the memory has for the subject. Give a decimal of over 15 digits as a string, with a unit."
)
_PATTERN_LANGUAGE = (
    "Patterns look like Bash(git push --force *), Bash({npm,yarn} *), Read(.env), Edit(vendor/**), Create(docs/*.md), "
    "Delete(data/**), SQL(drop table *), WebFetch(domain:example.com) or mcp__slack__*(channel:#news). Options match "
    'in any order. One may be followed by: on branch main, in FOLDER, containing "TEXT", adding "TEXT" or removing '
    '"TEXT". A leading ! makes an exception. Examples are calls, such as Bash(git push -f) or Edit(vendor/a.c). Match '
    "only what the rule surely forbids, and put what it recommends in `must_not_match`."
)


def render_recall(recall: Recall) -> CallToolResult:
    return _build_result(recall.to_prompt() or "Nothing in the memory bears on this.")


def render_ruling(ruling: Ruling) -> CallToolResult:
    value = ruling.value if len(format_value(ruling.value)) <= _LONGEST_VALUE else None
    id = ruling.record and ruling.record.id
    return _build_result(ruling.to_prompt(BUDGET), action=ruling.action, value=value, unit=ruling.unit, id=id)


def render_changes(report: ChangeReport) -> CallToolResult:
    return _build_result(report.to_prompt(BUDGET))


def render_write(record: Record, earlier: Sequence[Record] = ()) -> CallToolResult:
    lines = [
        PromptLine("outcome", _describe_outcome(record)),
        DATA_NOTICE,
        PromptLine("record", _describe_record(record, _ECHO_CHARACTERS)),
        *(PromptLine("may replace", _describe_record(other, _ECHO_CHARACTERS)) for other in earlier[:_MAX_EARLIER]),
    ]
    if earlier:
        advice = "If it replaces one of these, write it again with that id and its own in `supersedes`."
        lines.insert(1, PromptLine("guidance", advice))
    return _build_result("\n".join(map(str, lines)), status=record.status, id=record.id, author=record.author)


def _describe_outcome(record: Record) -> str:
    if force := hint_restriction(record):
        effect = "carry a warning" if force is Action.WARN else f"are {force} and give no value, even an approved one"
        owned = "" if force is Action.WARN else " On a key with approvers it only warns."
        return (
            f"It is noted as a doubt, and is in the inbox for a person. Until it is retired, rulings on its subject "
            f"{effect}.{owned}"
        )
    if record.status is Status.PENDING:
        warns = " Meanwhile, rulings on its subject carry a warning." if record.kind is Kind.CONSTRAINT else ""
        whole = " It is approved together with the other proposals of its change." if record.change else ""
        return f"{_OUTCOMES[record.status]}{warns}{whole}"
    return _OUTCOMES.get(record.status, f"Its status is {record.status}. Call `recall` or `get` for what is in force.")


def render_timeline(records: Sequence[Record]) -> CallToolResult:
    def lines(clip: int | None) -> Iterator[PromptLine]:
        yield PromptLine("guidance", "These are its records, latest first. Call `get` for the one that governs.")
        yield DATA_NOTICE
        yield from (PromptLine(record.status, _describe_record(record, clip)) for record in reversed(records))

    drop_order = DropOrder(
        context=(), details=(Status.HISTORY, Status.PENDING, Status.NOTED, Status.APPROVED), constraints=()
    )
    return _build_result(truncate_to_budget(lines, BUDGET, drop_order) if records else "records: none")


def render_guard(findings: Sequence[Misstatement]) -> CallToolResult:
    def lines(clip: int | None) -> Iterator[PromptLine]:
        yield PromptLine(
            "guidance", "Correct these passages. `get` says whether a governing record may be given instead."
        )
        yield DATA_NOTICE
        for finding in findings:
            governing = _describe_record(finding.governing, clip) if finding.governing else "none"
            fault = f"{finding.reason}; states: {_describe_record(finding.record, clip)}; governing: {governing}"
            yield PromptLine("passage", f"{quote_clipped(finding.passage, clip)}; why: {fault}")

    prompt = truncate_to_budget(lines, BUDGET, DropOrder((), ("passage",), ())) if findings else "findings: none"
    return _build_result(
        prompt, findings=[{"kind": finding.kind, "start": finding.start} for finding in findings[:MAX_SHOWN]]
    )


def render_rules(rules: Sequence[Rule]) -> CallToolResult:
    def lines(clip: int | None) -> Iterator[PromptLine]:
        yield PromptLine("guidance", "Advice stops no tool call. If patterns can express it, call `propose_patterns`.")
        yield DATA_NOTICE
        for rule in sorted(rules, key=lambda rule: rule.enforced):
            label = "enforced" if rule.enforced else "proposed" if rule.pending else "advice"
            how = f"{rule.action} on {quote_clipped(rule.patterns, clip)}" if rule.enforced else rule.reason
            if rule.enforced and rule.reason and personal_label(rule.record):
                how = f"{how}; {quote_clipped(rule.reason, clip)}"
            scope = f", scope {quote_clipped(rule.record.scope, clip)}" if rule.record.scope else ""
            words, id = quote_clipped(rule.record.text, clip), quote_clipped(rule.record.id, None)
            yield PromptLine(label, f"{words} ({personal_label(rule.record)}id {id}{scope}): {how}")

    drop_order = DropOrder(context=("enforced", "proposed"), details=("advice",), constraints=())
    return _build_result(truncate_to_budget(lines, _RULES_BUDGET, drop_order) if rules else "rules: none")


def render_patterns(proposal: Record) -> CallToolResult:
    outcome = PromptLine("outcome", "The patterns are pending, and stop nothing until a person approves them.")
    prompt = f"{outcome}\n{PromptLine('id', quote_clipped(proposal.id, None))}"
    return _build_result(prompt, status=proposal.status, id=proposal.id, author=proposal.author)


def _describe_record(record: Record, clip: int | None) -> str:
    value = format_value(record.value) if is_number(record.value) else quote_clipped(record.value, clip)
    stated = [] if record.value is None else [value]
    stated += [quote_clipped(words, clip) for words in (record.unit, record.text) if words]
    facts = {"id": record.id, "key": record.key, "scope": record.scope, "from": record.effective, "until": record.ends}
    facts["change"] = record.change if record.status is Status.PENDING else None
    details = [f"{name} {quote_clipped(fact, clip)}" for name, fact in facts.items() if fact]
    statement = "withheld, because its subject is blocked" if is_redacted(record) else " ".join(stated)
    return f"{statement} ({record.status} {record.source_type}, {', '.join(details)})".lstrip()


def _build_result(prompt: str, **fields: object) -> CallToolResult:
    structured = as_builtins({**fields, "prompt": prompt}, unrounded=str)
    return CallToolResult(content=[TextContent(type="text", text=prompt)], structured_content=structured)


# For each tool, how it replies, and when a model should call it.
_TOOLS: dict[str, tuple[Callable[[Any], types.CallToolResult], str]] = {
    "recall": (render_recall, "Call first, with the user's message or your task, before you answer or act."),
    "ask": (render_ruling, "Call after `recall` when you need one price, date or other decided fact ruled on."),
    "get": (render_ruling, "Call instead of `recall` or `ask` when you know the subject's key."),
    "check": (render_ruling, "Call before you change, send, spend or disclose something."),
    "remember": (render_write, f"Call to keep an observation, preference, summary or open question. {_WRITE_ADVICE}"),
    "propose": (render_write, f"Call to suggest a decision, with evidence, for a person to approve. {_WRITE_ADVICE}"),
    "timeline": (render_timeline, "Call to see how a key has changed."),
    "changes": (render_changes, "Call to learn what is new or different since a date, or what is about to change."),
    "guard": (render_guard, "Call on a draft before you send it."),
    "rules": (render_rules, "Call when asked which rules are enforced, or to have more of them enforced."),
    "propose_patterns": (render_patterns, _PATTERN_LANGUAGE),
}


@dataclass(frozen=True)
class VerbTool:
    """A verb as a tool: how its result is rendered, and when a model should call it."""

    verb: Verb
    reply: Callable[[Any], types.CallToolResult]
    when: str

    def definition(self) -> types.Tool:
        (schema,) = msgspec.json.schema_components([build_arguments_struct(self.verb)])[1].values()
        checks_live = "verify" in self.verb.parameter_types
        hints = types.ToolAnnotations(
            read_only_hint=not (self.verb.writes or checks_live), destructive_hint=False, open_world_hint=checks_live
        )
        description = f"{summary_of(self.verb.method)} {self.when}"
        return types.Tool(
            name=self.verb.name, description=description, input_schema=add_array_items(schema), annotations=hints
        )

    def call(self, memory: Memory, raw_arguments: Mapping[str, Any]) -> types.CallToolResult:
        arguments: dict[str, Any] = {}
        unwrapped = {name: self._unwrap(name, raw_arguments[name]) for name in raw_arguments}
        parse_arguments_into(arguments, self.verb, json.dumps(self._without_blanks(unwrapped)).encode())
        result = getattr(memory, self.verb.name)(**arguments)
        if self.verb.writes and result.text and not result.supersedes:
            with suppress(InforceError):  # The write is done, and an error would make the model repeat it.
                return render_write(result, memory.may_replace(result.id))
        return self.reply(result)

    def _without_blanks(self, raw_arguments: dict[str, Any]) -> dict[str, Any]:
        """Drop the optional arguments that a model filled with a blank, such as "", [] or {"ref": ""}."""
        arguments = dict(raw_arguments)
        says_more = not all(_is_blank(_drop_blanks(raw_arguments.get(name))) for name in ("text", "within"))
        for name in raw_arguments.keys() & self.verb.parameter_types.keys() - set(self.verb.required):
            if name != "value":
                arguments[name] = _drop_blanks(raw_arguments[name])
            # An empty value is kept if there is no text or group, because it is then the whole statement.
            if _is_blank(arguments[name]) and (name != "value" or says_more):
                del arguments[name]
        return arguments

    def _unwrap(self, name: str, value: object) -> object:
        """Decode an argument that came as JSON inside a string, which is how some clients send every argument.

        An argument whose type allows a string is left as it is.
        """
        if isinstance(value, str) and str not in get_args(self.verb.parameter_types.get(name, str) | None):
            with suppress(ValueError, RecursionError):
                return json.loads(value)
        return value


def _is_blank(value: object) -> bool:
    return not value.strip() if isinstance(value, str) else value in (None, [], {})


def _drop_blanks(value: object) -> object:
    if isinstance(value, dict):
        return {name: part for name, part in value.items() if not _is_blank(part)}
    return [part for part in value if not _is_blank(part)] if isinstance(value, list) else value


def build_tools(live_checks: bool) -> dict[str, VerbTool]:
    """Build the tools, by name.

    `get` takes `verify` only with `live_checks`. A live check may run a command and stores its result, so `get` is then
    not marked read-only.
    """
    withheld = {} if live_checks else {"verify": None}
    return {
        name: VerbTool(replace(BY_NAME[name], paged=False, type_overrides=withheld), *rest)
        for name, rest in _TOOLS.items()
    }
