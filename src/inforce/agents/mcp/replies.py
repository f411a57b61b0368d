"""A tool's result: a prompt within a budget, and beside it the few fields that a program acts on.

Claude Code and Codex give the model the structured content and drop the text, so the prompt is in both.
"""

from collections.abc import Iterator, Sequence

from mcp.types import CallToolResult, TextContent

from inforce.agents.crossing import as_builtins
from inforce.core.changes import ChangeReport
from inforce.core.fitting import ONLY_DATA, Line, Room, clipped, fitted
from inforce.core.limits import SHOWN
from inforce.core.misstating import Misstatement
from inforce.core.recall import Recall
from inforce.core.record import Record, is_redacted
from inforce.core.review import doubt_in
from inforce.core.ruling import Ruling
from inforce.core.terms import Action, Kind, Status
from inforce.core.value import is_number, value_text

BUDGET = 6000  # Characters of a prompt.
_LONGEST_VALUE = 1000
_ECHO = 400  # The caller knows what it wrote.
_OUTCOMES = {
    Status.PENDING: "It is pending, and not in force until a person approves it. Do not present it as current.",
    Status.NOTED: "It is noted as a hint, which nobody has reviewed. It does not replace what a person has recorded.",
}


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
