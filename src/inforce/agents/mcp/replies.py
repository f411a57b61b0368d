"""A tool's result, as JSON and as text. Each line starts with a label of ours, and stored text is a JSON string."""

from collections.abc import Iterable, Iterator, Sequence

from mcp.types import CallToolResult, TextContent

from inforce.agents.crossing import ONLY_DATA, as_builtins
from inforce.core.misstating import Misstatement
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.core.terms import Status
from inforce.core.value import quoted, value_text

_OUTCOMES = {
    Status.PENDING: "It is pending, and not in force until a person approves it. Do not present it as current.",
    Status.NOTED: "It is noted as a hint, which nobody has reviewed. It does not replace what a person has recorded.",
}


def of_ruling(ruling: Ruling) -> CallToolResult:
    return _reply(ruling, [ruling.to_prompt()])


def of_write(record: Record) -> CallToolResult:
    outcome = _OUTCOMES.get(record.status, f"Its status is {record.status}. Call `get` or `ask` for what is in force.")
    return _reply(record, [f"outcome: {outcome}", ONLY_DATA, f"record: {_described(record)}"])


def of_timeline(records: Sequence[Record]) -> CallToolResult:
    guidance = "These are all its records, by start. Call `get` for the one that governs."
    lines = [f"guidance: {guidance}", ONLY_DATA, *(f"record: {_described(record)}" for record in records)]
    return _reply({"records": records}, lines if records else ["records: none"])


def of_guard(findings: Sequence[Misstatement]) -> CallToolResult:
    guidance = "Correct these passages. `get` or `ask` says whether a governing record may be given in their place."
    lines = [f"guidance: {guidance}", ONLY_DATA, *_faults(findings)]
    return _reply({"findings": findings}, lines if findings else ["findings: none"])


def _faults(findings: Iterable[Misstatement]) -> Iterator[str]:
    for finding in findings:
        yield f"passage: {quoted(finding.passage)}"
        yield f"why: {quoted(finding.reason)}"
        yield f"states: {_described(finding.record)}"
        yield f"governing: {_described(finding.governing) if finding.governing else 'none'}"


def _described(record: Record) -> str:
    says = [] if record.value is None else [value_text(record.value)]
    says += [quoted(words) for words in (record.unit, record.text) if words]
    facts = {"id": record.id, "key": record.key, "scope": record.scope, "from": record.effective, "until": record.ends}
    details = [f"{name} {quoted(fact)}" for name, fact in facts.items() if fact]
    return f"{' '.join(says)} ({record.status} {record.source_type}, {', '.join(details)})".lstrip()


def _reply(result: object, lines: Iterable[str]) -> CallToolResult:
    structured = as_builtins(result, unrounded=str)
    return CallToolResult(content=[TextContent(type="text", text="\n".join(lines))], structured_content=structured)
