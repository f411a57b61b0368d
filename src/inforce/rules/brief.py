"""What an agent should know at the start of a conversation, as text for a model."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import STRICTNESS, Action, Certainty, Kind, Priority
from inforce.core.prompt_budget import ONLY_DATA, Line, Room, fitted
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import OVER
from inforce.core.scope import contradicts
from inforce.core.value import quoted, statement
from inforce.rules.query import Question
from inforce.rules.resolve import Finding

_ROOM = Room(
    context=("lapsed", "active"), details=("next", "correction", "data"), constraints=("open", "gate", "blocked")
)
_LEAST_SHARE = 120  # Characters.


class _Item(NamedTuple):
    """`words` is None where no value may be given, and `remark` then says why."""

    label: str
    entry: Entry
    words: str | None
    remark: str | None


def is_briefed(entry: Entry) -> bool:
    if entry.kind is not Kind.CLAIM:
        return entry.kind is Kind.CONSTRAINT
    return entry.priority in (Priority.NEXT, Priority.ACTIVE) or entry.certainty is Certainty.UNRESOLVED


def brief_of(
    entries: Iterable[Entry],
    question: Question,
    budget: int | None,
    rule: Callable[[Entry], Finding],
    redact: Callable[[Entry], Record],
) -> str:
    """`rule` gives the ruling on an entry's key, and `redact` the entry without what is blocked.

    A correction that only states a fact is among the `entries` as a claim.
    """
    policy = question.vantage.policy
    standing = [
        entry
        for entry in entries
        if entry.in_force(question.as_of) and not contradicts(policy.respelled(entry.where), question.where)
    ]
    # Within a label the last lines go first, so those of people come before hints, and the strict before the loose.
    standing.sort(key=lambda entry: (not entry.hint, STRICTNESS[entry.force], entry.recency), reverse=True)
    kept = filter(None, (_item(entry, rule, redact) for entry in standing))
    found = (_dated(item, question) for item in kept)
    items = list({(item.label, item.entry.id): item for item in found}.values())
    whole = fitted(lambda _: _lines(items, question, None, None), None, _ROOM)
    if budget is None or (type(budget) is int and len(whole) <= budget):
        return whole
    # No item may take more than its share of the room, or one pasted log would push out all the others.
    return fitted(lambda clip: _lines(items, question, clip, max(_LEAST_SHARE, budget // 4)), budget, _ROOM)


def _item(entry: Entry, rule: Callable[[Entry], Finding], redact: Callable[[Entry], Record]) -> _Item | None:
    """The entry as the ruling on its key has it: a claim that lost gives way to the one that governs."""
    if not (label := _label(entry)):
        return None
    if not entry.is_claim:
        is_lifted = entry.key and entry.force is Action.VERIFY_FIRST and entry in rule(entry).constraints.lifted
        force = None if entry.force is Action.BLOCK else str(entry.force)
        return None if is_lifted else _Item(label, entry, _words(redact(entry)), force)
    finding = rule(entry) if entry.key else None
    winner = finding.choice.winner if finding else entry
    if winner and winner.meaning != entry.meaning:
        if label == "open":
            return None
        entry = winner
    if is_redacted(record := redact(entry)):
        return _Item(label, entry, None, "withheld, because its subject is blocked")
    if winner is None:
        return _Item(label, entry, None, "no settled value, because its records conflict")
    action = finding.action if finding else entry.handling or Action.ANSWER
    is_evident = action is Action.ANSWER or label == "open" or (entry.hint and action is Action.WARN)
    return _Item(label, entry, _words(record), None if is_evident else str(action))


def _dated(item: _Item, question: Question) -> _Item:
    """Words such as "today" get their date, and a label of their own once their time is over."""
    if item.words is None or not (time := question.relative_time_of(item.entry)):
        return item
    if question.has_lapsed(item.entry):
        return item._replace(label="lapsed", remark=f"{time}; {OVER}")
    return item._replace(remark=", ".join(filter(None, [item.remark, str(time)])))


def _label(entry: Entry) -> str | None:
    if entry.is_claim:
        if entry.certainty is Certainty.UNRESOLVED:
            return "open"
        if entry.parked:
            return None
        return entry.priority if is_briefed(entry) else "correction"
    if entry.force is Action.BLOCK:
        return "blocked"
    return "open" if entry.source_type == "unresolved" else "gate"


def _words(record: Record) -> str:
    said = statement(record.value, record.unit, record.text)
    return f"{said}: {record.text}" if record.value is not None and record.text else said


def _lines(items: list[_Item], question: Question, clip: int | None, share: int | None) -> Iterator[Line]:
    yield Line("brief", f"as of {question.vantage.when(question.as_of)}")
    yield ONLY_DATA
    for label in ("blocked", "gate", "open", "correction", "next", "active", "lapsed"):
        most = share if label in _ROOM.constraints or clip is None else min(clip, share or clip)
        most = most and most * (2 if label in ("blocked", "gate") else 1)  # A rule that is cut may lose its exception.
        yield from (Line(label, _said(item, most)) for item in items if item.label == label)
    if (sight := question.vantage.sight) and sight.reader.keys is not None:
        yield Line("gate", "Rules that are not shown to this reader bind it too. Call `check` before you act.")
    elif all(item.label == "lapsed" for item in items):
        yield Line("none", "No constraint, open question or next step is in force.")


def _said(item: _Item, most: int | None) -> str:
    entry, words = item.entry, item.words
    about = [
        f"id {quoted(entry.id)}",
        *([f"key {quoted(entry.key)}"] if entry.key else []),
        *([f"scope {quoted(entry.scope)}"] if entry.scope else []),
        *([item.remark] if item.remark and words is not None else []),
        *(["an agent's unreviewed note"] if entry.hint else []),
    ]
    cut = " (cut for room)" if words and most is not None and len(words) > most else ""
    return f"{item.remark if words is None else quoted(words[:most])}{cut} ({', '.join(about)})"
