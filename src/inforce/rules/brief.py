"""Renders the brief: what an agent should know at the start of a conversation, as text for a model."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import STRICTNESS, Action, Certainty, Kind, Priority
from inforce.core.prompt_budget import DATA_NOTICE, DropOrder, PromptLine, truncate_to_budget
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import LAPSED_SUFFIX
from inforce.core.value import format_statement, quoted
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import KeyQuery

_DROP_ORDER = DropOrder(
    context=("lapsed", "active"), details=("next", "correction", "data"), constraints=("open", "gate", "blocked")
)
_MIN_ITEM_LENGTH = 120  # Characters.


class _BriefItem(NamedTuple):
    """One line of the brief. `words` is None where no value may be given, and `remark` then says why."""

    label: str
    entry: Entry
    words: str | None
    remark: str | None


def is_briefed(entry: Entry) -> bool:
    """Whether the entry belongs in a brief: a constraint, an unresolved claim, or one that is next or active."""
    if entry.kind is not Kind.CLAIM:
        return entry.kind is Kind.CONSTRAINT
    return entry.priority in (Priority.NEXT, Priority.ACTIVE) or entry.certainty is Certainty.UNRESOLVED


def render_brief(
    entries: Iterable[Entry],
    question: KeyQuery,
    budget: int | None,
    rule: Callable[[Entry], Resolution],
    redact: Callable[[Entry], Record],
) -> str:
    """Renders the entries that are in force, in at most `budget` characters.

    `rule` resolves an entry's key, and `redact` gives the entry without what is blocked. A correction that only states
    a fact is among the `entries` as a claim.
    """
    standing = [entry for entry in entries if entry.in_force(question.as_of) and not question.rules_out(entry.where)]
    # A label's last lines are dropped first, so hints and the loosest constraints are sorted to the end.
    standing.sort(key=lambda entry: (not entry.hint, STRICTNESS[entry.force], entry.recency), reverse=True)
    undated = filter(None, (_build_item(entry, rule, redact) for entry in standing))
    dated = (_with_date(item, question) for item in undated)
    items = list({(item.label, item.entry.id): item for item in dated}.values())
    whole = truncate_to_budget(lambda _: _render_lines(items, question, None, None), None, _DROP_ORDER)
    if budget is None or (type(budget) is int and len(whole) <= budget):
        return whole
    # No item may take more than its share of the room, or one pasted log would push out all the others.
    return truncate_to_budget(
        lambda clip: _render_lines(items, question, clip, max(_MIN_ITEM_LENGTH, budget // 4)), budget, _DROP_ORDER
    )


def _build_item(
    entry: Entry, rule: Callable[[Entry], Resolution], redact: Callable[[Entry], Record]
) -> _BriefItem | None:
    """The brief's item for an entry. A claim that is overruled is replaced by the claim that governs its key."""
    if not (label := _label_of(entry)):
        return None
    if not entry.is_claim:
        is_lifted = entry.key and entry.force is Action.VERIFY_FIRST and entry in rule(entry).constraints.lifted
        force = None if entry.force is Action.BLOCK else str(entry.force)
        return None if is_lifted else _BriefItem(label, entry, _text_of(redact(entry)), force)
    resolution = rule(entry) if entry.key else None
    winner = resolution.choice.winner if resolution else entry
    if winner and winner.meaning != entry.meaning:
        if label == "open":
            return None
        entry = winner
    if is_redacted(record := redact(entry)):
        return _BriefItem(label, entry, None, "withheld, because its subject is blocked")
    if winner is None:
        return _BriefItem(label, entry, None, "no settled value, because its records conflict")
    action = resolution.action if resolution else entry.handling or Action.ANSWER
    is_evident = action is Action.ANSWER or label == "open" or (entry.hint and action is Action.WARN)
    return _BriefItem(label, entry, _text_of(record), None if is_evident else str(action))


def _with_date(item: _BriefItem, question: KeyQuery) -> _BriefItem:
    """Adds the date that a word such as "today" refers to, and labels the item as lapsed once that date is past."""
    if item.words is None or not (time := question.relative_time_of(item.entry)):
        return item
    if question.has_lapsed(item.entry):
        return item._replace(label="lapsed", remark=f"{time}; {LAPSED_SUFFIX}")
    return item._replace(remark=", ".join(filter(None, [item.remark, str(time)])))


def _label_of(entry: Entry) -> str | None:
    if entry.is_claim:
        if entry.certainty is Certainty.UNRESOLVED:
            return "open"
        if entry.parked:
            return None
        return entry.priority if is_briefed(entry) else "correction"
    if entry.force is Action.BLOCK:
        return "blocked"
    return "open" if entry.source_type == "unresolved" else "gate"


def _text_of(record: Record) -> str:
    stated = format_statement(record.value, record.unit, record.text)
    return f"{stated}: {record.text}" if record.value is not None and record.text else stated


def _render_lines(
    items: list[_BriefItem], question: KeyQuery, clip: int | None, share: int | None
) -> Iterator[PromptLine]:
    yield PromptLine("brief", f"as of {question.snapshot.format_moment(question.as_of)}")
    yield DATA_NOTICE
    for label in ("blocked", "gate", "open", "correction", "next", "active", "lapsed"):
        max_length = share if label in _DROP_ORDER.constraints or clip is None else min(clip, share or clip)
        if max_length and label in ("blocked", "gate"):
            max_length *= 2  # A rule that is cut may lose its exception.
        yield from (PromptLine(label, _render_item(item, max_length)) for item in items if item.label == label)
    if (visibility := question.snapshot.visibility) and visibility.reader.keys is not None:
        yield PromptLine("gate", "Rules that are not shown to this reader bind it too. Call `check` before you act.")
    elif all(item.label == "lapsed" for item in items):
        yield PromptLine("none", "No constraint, open question or next step is in force.")


def _render_item(item: _BriefItem, max_length: int | None) -> str:
    entry, words = item.entry, item.words
    about = [
        f"id {quoted(entry.id)}",
        *([f"key {quoted(entry.key)}"] if entry.key else []),
        *([f"scope {quoted(entry.scope)}"] if entry.scope else []),
        *([item.remark] if item.remark and words is not None else []),
        *(["an agent's unreviewed note"] if entry.hint else []),
    ]
    cut = " (cut for room)" if words and max_length is not None and len(words) > max_length else ""
    return f"{item.remark if words is None else quoted(words[:max_length])}{cut} ({', '.join(about)})"
