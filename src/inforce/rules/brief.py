"""Renders the brief: what an agent should know at the start of a conversation, as text for a model."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import STRICTNESS, Action, Certainty, Kind, Priority
from inforce.core.prompt_budget import DATA_NOTICE, DropOrder, PromptLine, truncate_to_budget
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import LAPSED_SUFFIX
from inforce.core.value import format_statement, quoted
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import KeyQuery

_DROP_ORDER = DropOrder(
    context=("recent", "lapsed", "preference", "active"),
    details=("files", "next", "correction", "outdated", "data"),
    constraints=("open", "gate", "blocked"),
)
_LABELS = ("blocked", "gate", "open", "outdated", "correction", "next", "active", "preference", "recent", "lapsed")
_BACKGROUND = ("preference", "recent", "lapsed")
_MIN_ITEM_LENGTH, _MAX_NOTE_LENGTH = 120, 400  # Characters.
_MAX_RECENT, MAX_PREFERENCES = 10, 100


class BriefEntries(NamedTuple):
    """The entries that a brief is made of. They need not be in force.

    A correction that only states a fact is among the `briefed` as a claim. The `loaded` are those that the model has
    read in a file.
    """

    briefed: Sequence[Entry]
    preferences: Sequence[Entry]
    recent: Sequence[Entry]
    loaded: Sequence[Entry]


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
    entries: BriefEntries,
    question: KeyQuery,
    budget: int | None,
    rule: Callable[[Entry], Resolution],
    redact: Callable[[Entry], Record],
) -> str:
    """Renders the entries that are in force, in at most `budget` characters.

    `rule` resolves an entry's key, and `redact` gives the entry without what is blocked.
    """
    loaded = {entry.id for entry in entries.loaded}
    standing = [entry for entry in entries.briefed if entry.in_force(question.as_of)]
    standing = [entry for entry in standing if not question.rules_out(entry.where)]
    # A label's last lines are dropped first, so hints and the loosest constraints are sorted to the end.
    standing.sort(key=lambda entry: (not entry.hint, STRICTNESS[entry.force], entry.recency), reverse=True)
    undated = [
        *filter(None, (_build_item(entry, rule, redact) for entry in standing if entry.id not in loaded)),
        *(item for entry in entries.loaded for item in _corrections_of(entry, question, rule, redact)),
    ]
    shown = loaded | {entry.id for entry in standing} | {item.entry.id for item in undated}

    def notes(label: str, found: Sequence[Entry]) -> Iterator[_BriefItem]:
        fresh = (entry for entry in latest_first(found) if entry.id not in shown)
        return filter(None, (_build_note(label, entry, question, rule, redact) for entry in fresh))

    undated += sorted(notes("preference", entries.preferences[:MAX_PREFERENCES]), key=lambda item: item.entry.hint)
    shown |= {entry.id for entry in entries.preferences}
    undated += islice(notes("recent", entries.recent), _MAX_RECENT)
    dated = (_with_date(item, question) for item in undated)
    items = list({(item.label, item.entry.id): item for item in dated}.values())
    closing = list(_closing_lines(items, entries, question, [entry for entry in standing if entry.id in loaded]))

    def lines(clip: int | None, share: int | None) -> list[PromptLine]:
        return [*_render_lines(items, question, clip, share), *closing]

    whole = truncate_to_budget(lambda _: lines(None, None), None, _DROP_ORDER)
    if budget is None or (type(budget) is int and len(whole) <= budget):
        return whole
    # No item may take more than its share of the room, or one pasted log would push out all the others.
    return truncate_to_budget(lambda clip: lines(clip, max(_MIN_ITEM_LENGTH, budget // 4)), budget, _DROP_ORDER)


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


def _build_note(
    label: str, entry: Entry, question: KeyQuery, rule: Callable[[Entry], Resolution], redact: Callable[[Entry], Record]
) -> _BriefItem | None:
    """The item for a preference or a recent note. Nobody asked for it, so it is left out unless it can be used."""
    if not (entry.is_claim and entry.in_force(question.as_of) and question.lies_in(entry.where)) or entry.parked:
        return None
    resolution = rule(entry)
    winner, action = resolution.choice.winner, resolution.action
    if not winner or winner.id != entry.id or action not in (Action.ANSWER, Action.WARN):
        return None
    if question.has_lapsed(entry) or is_redacted(record := redact(entry)):
        return None
    since = f"since {question.snapshot.format_moment(entry.start)}" if label == "recent" else None
    doubt = str(action) if action is Action.WARN and entry.solid else None
    return _BriefItem(label, entry, _text_of(record), ", ".join(filter(None, [since, doubt])) or None)


def _corrections_of(
    entry: Entry, question: KeyQuery, rule: Callable[[Entry], Resolution], redact: Callable[[Entry], Record]
) -> Iterator[_BriefItem]:
    """For an entry that the model has read in a file: that it no longer holds, and what governs its key instead."""
    ended = entry.retraction or ((entry.retirement or entry.superseded_by) and entry.end <= question.as_of)
    resolution = rule(entry) if entry.key and entry.is_claim and (ended or entry.in_force(question.as_of)) else None
    winner = resolution.choice.winner if resolution else None
    if not entry.mirror or not (winner.meaning != entry.meaning if winner else ended):
        return
    if not is_redacted(record := redact(entry)):
        remark = f"{quoted(entry.mirror.file)} still says this, but it no longer holds"
        yield _BriefItem("outdated", entry, format_statement(record.value, record.unit, record.text), remark)
    if resolution and winner and not is_redacted(record := redact(winner)):
        action = None if resolution.action is Action.ANSWER else str(resolution.action)
        yield _BriefItem("correction", winner, _text_of(record), action)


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
    for label in _LABELS:
        max_length = share if label in _DROP_ORDER.constraints or clip is None else min(clip, share or clip)
        if max_length and label in ("blocked", "gate"):
            max_length *= 2  # A rule that is cut may lose its exception.
        elif label in ("recent", "outdated"):
            max_length = min(max_length or _MAX_NOTE_LENGTH, _MAX_NOTE_LENGTH)
        yield from (PromptLine(label, _render_item(item, max_length)) for item in items if item.label == label)


def _closing_lines(
    items: list[_BriefItem], entries: BriefEntries, question: KeyQuery, not_repeated: list[Entry]
) -> Iterator[PromptLine]:
    if len(entries.preferences) > MAX_PREFERENCES:
        yield PromptLine("preference", "Earlier preferences are left out. `recall` finds them.")
    if not_repeated:
        yield PromptLine("files", "The rules of your instruction files are in force too, and are not repeated here.")
    if (visibility := question.snapshot.visibility) and visibility.reader.keys is not None:
        yield PromptLine("gate", "Rules that are not shown to this reader bind it too. Call `check` before you act.")
    elif not not_repeated and all(item.label in _BACKGROUND for item in items):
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
