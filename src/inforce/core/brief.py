"""What an agent should know at the start of a conversation, as text for a model."""

from collections.abc import Iterable, Iterator

from inforce.core.entry import Entry
from inforce.core.fitting import ONLY_DATA, Line, Room, fitted
from inforce.core.question import Question
from inforce.core.scope import contradicts
from inforce.core.terms import STRICTNESS, Action, Certainty, Kind, Priority
from inforce.core.value import quoted

_ROOM = Room(context=("active",), details=("next", "data"), constraints=("open", "gate", "blocked"))


def is_briefed(entry: Entry) -> bool:
    if entry.kind is not Kind.CLAIM:
        return entry.kind is Kind.CONSTRAINT
    return entry.priority in (Priority.NEXT, Priority.ACTIVE) or entry.certainty is Certainty.UNRESOLVED


def brief_of(entries: Iterable[Entry], question: Question, budget: int | None) -> str:
    policy = question.vantage.policy
    standing = [
        entry
        for entry in entries
        if entry.in_force(question.as_of) and not contradicts(policy.respelled(entry.where), question.where)
    ]
    # Within a label the last lines go first, so those of people come before hints, and the strict before the loose.
    standing.sort(key=lambda entry: (not entry.hint, STRICTNESS[entry.force], entry.recency), reverse=True)
    return fitted(lambda clip: _lines(standing, question, clip), budget, _ROOM)


def _lines(entries: list[Entry], question: Question, clip: int | None) -> Iterator[Line]:
    yield Line("brief", f"as of {question.vantage.when(question.as_of)}")
    yield ONLY_DATA
    labelled = [(_label(entry), entry) for entry in entries]
    for wanted in ("blocked", "gate", "open", "next", "active"):
        whole = wanted in _ROOM.constraints
        yield from (Line(label, _said(entry, None if whole else clip)) for label, entry in labelled if label == wanted)
    if not any(label for label, _ in labelled):
        yield Line("none", "No constraint, open question or next step is in force.")


def _label(entry: Entry) -> str | None:
    if entry.is_claim:
        if entry.certainty is Certainty.UNRESOLVED:
            return "open"
        return None if entry.parked else entry.priority
    if entry.force is Action.BLOCK:
        return "blocked"
    return "open" if entry.source_type == "unresolved" else "gate"


def _said(entry: Entry, clip: int | None) -> str:
    words = f"{entry.statement}: {entry.text}" if entry.value is not None and entry.text else entry.statement
    cut = " (cut for room)" if clip is not None and len(words) > clip else ""
    about = [
        f"id {quoted(entry.id)}",
        *([f"key {quoted(entry.key)}"] if entry.key else []),
        *([f"scope {quoted(entry.scope)}"] if entry.scope else []),
        *([str(entry.force)] if not entry.is_claim and entry.force is not Action.BLOCK else []),
        *(["an agent's unreviewed note"] if entry.hint else []),
    ]
    return f"{quoted(words[:clip])}{cut} ({', '.join(about)})"
