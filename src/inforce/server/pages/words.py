"""Puts records, times, statuses and the API's messages into the words of a person who never opens a terminal."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime, time, tzinfo
from decimal import Decimal
from typing import Any

from inforce.core.enums import AbstentionReason, Action, Kind, Status
from inforce.core.record import Record
from inforce.core.scope_values import canonical_value, is_range, list_items
from inforce.core.time import TICK
from inforce.core.value import format_statement

ACTION_MEANINGS = {
    Action.ANSWER: "This is in force, and an agent may say so.",
    Action.WARN: "An agent may give this, and must say why it is in doubt.",
    Action.ANSWER_CONTEXT: "This is background, and not the answer.",
    Action.ARCHIVE_ONLY: "Nothing is in force. What there was is past.",
    Action.VERIFY_FIRST: "Nothing may be given as settled until it is checked.",
    Action.BLOCK: "A rule in force forbids this.",
}
WHY_NO_ANSWER = {
    AbstentionReason.CONFLICT: "values conflict",
    AbstentionReason.UNRESOLVED: "a question is open",
    AbstentionReason.NEEDS_SCOPE: "there are only exceptions",
    AbstentionReason.MISSING_EVIDENCE: "a proposal waits",
    AbstentionReason.PENDING_ONLY: "a proposal waits",
    AbstentionReason.NOT_YET: "nothing has started",
    AbstentionReason.ENDED: "the last value has ended",
    AbstentionReason.REJECTED: "what was proposed was rejected",
    AbstentionReason.NO_RECORD: "nothing is recorded",
    AbstentionReason.AMBIGUOUS: "the question could mean several things",
}
_TERMS: dict[str, str] = {
    Action.WARN: "in doubt",
    Action.ANSWER_CONTEXT: "background",
    Action.ARCHIVE_ONLY: "past",
    Action.VERIFY_FIRST: "check first",
    Action.BLOCK: "forbidden",
    Status.PENDING: "waiting",
    Status.HISTORY: "ended",
    Status.RETRACTED: "withdrawn",
    "current_state": "note",
    "unresolved": "open question",
    "constraint": "rule",
}
# What the pages call the API's verbs and fields.
_NAMES = {
    "effective": "the start",
    "expires": "the last day",
    "retire": "end",
    "retract": "withdraw",
    "revise": "change",
    "revert": "undo",
    "supersedes": "what it replaces",
    "within": "the group",
    "matches": "patterns",
}
_API_NAME = re.compile(r"`([^`\n]{1,60})`")
_ADVICE = re.compile(r"(?:(?<=[.?] )|[;,] (?:or |and )?)[^.;?`]*`[^.?]*[.?]\s*")
# Quoted text is matched so that it is left alone.
_PARTS = re.compile(
    r"""(?<!\w)'(?P<quoted>[^']*)'(?!\w)|"[^"]*"|"""
    r"(?P<time>\b\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-]\d\d:\d\d))?)(?![\w-])|(?P<word>\w(?:[\w./:#-]*\w)?)"
)
_LIKE_AN_ID = re.compile(r"(?!\d{1,9}$).*[\d_/:#.-]")


def term(word: str) -> str:
    """An action, a status or a source type, as the pages name it."""
    return _TERMS.get(word) or word.replace("_", " ")


def _value_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_value_words(part)}" for name, part in value.items()) or "(empty)"
    if isinstance(value, list):
        return (
            ", ".join(f"({_value_words(v)})" if isinstance(v, dict | list) else _value_words(v) for v in value)
            or "(empty)"
        )
    return format_statement(value, None, "nothing") if value != "" else "(empty)"


def says(record: Record, most: int | None = None) -> str:
    """A record's value, or else its text, cut to `most` characters."""
    if record.within:
        words = f"{scope_words(record.scope)} is within {scope_words(record.within)}"
    elif record.value is None:
        words = record.text or "(erased)"
    else:
        amount = f"{record.value:,f}" if record.unit and isinstance(record.value, Decimal) else record.value
        words = f"{_value_words(amount)} {record.unit or ''}".strip()
    return words if most is None or len(words) <= most else f"{words[: most - 1].rstrip()}…"


def noun(record: Record) -> str:
    """What kind of thing a record is."""
    if "unresolved" in (record.source_type, record.certainty) and record.handling is not Action.BLOCK:
        return "open question"
    if record.kind is Kind.CLAIM:
        return term(record.source_type)
    return "temporary authority" if record.kind is Kind.ELEVATION else term(record.kind)


def title(record: Record) -> str:
    """A record's subject as it was written, or else its own title, or else what it is."""
    return record.key or next(iter(record.aliases), None) or noun(record).capitalize()


def scope_words(scope: Mapping[str, str]) -> str:
    return ", ".join(f"{name} {_scope_value_words(name, text)}" for name, text in scope.items()) or "everywhere"


def _scope_value_words(name: str, text: str) -> str:
    if len(items := list_items(text)) > 1:
        return " or ".join(items)
    if not is_range(canonical_value(name, text)):
        return text
    low, _, high = (end.strip() for end in text.partition(".."))
    start = f"over {low[1:].strip()}" if low.startswith(">") else low
    end = f"under {high[1:].strip()}" if high.startswith("<") else high
    if not start:
        return end if end != high else f"up to {end}"
    return f"{start} to {end}" if end else start if start != low else f"{start} or more"


def day(moment: datetime, zone: tzinfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.day} {local:%b} {local.year}"


def when(moment: datetime, zone: tzinfo) -> str:
    """A day, with the time and its zone unless that is midnight."""
    local = moment.astimezone(zone)
    return day(moment, zone) + ("" if local.time() == time() else f", {local:%H:%M} {local.tzname()}")


def until(end: datetime, zone: tzinfo) -> str:
    """An end, by the last day on which something still holds."""
    return f"through {day(end - TICK, zone)}" if end.astimezone(zone).time() == time() else f"until {when(end, zone)}"


def span(record: Record, zone: tzinfo) -> str:
    """The time for which a record holds, or would."""
    end = record.ends or record.expires
    if record.effective and end and end <= record.effective:
        return f"was to start on {when(record.effective, zone)}, and never held"
    start = f"from {when(record.effective, zone)}" if record.effective else "from its approval"
    return f"{start} {until(end, zone)}" if end else start


def count(number: int, one: str, several: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else several or one + 's'}"


def listed(names: Iterable[str], joint: str = "and") -> str:
    *others, last = [*names] or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def plain(message: str, zone: tzinfo, find: Callable[[Collection[str]], Iterable[Record]]) -> str:
    """Rewrites a message of the API: what records say stands for their ids, and advice on verbs is left out.

    An id that is a plain word or number stays, since it cannot be told from the words around it.
    """
    message = re.sub(r"use `[^`]*`", "do this", message)
    message = _ADVICE.sub(lambda advice: ". " if advice[0][0] in ";," else "", message).strip()
    message = _API_NAME.sub(lambda name: _NAMES.get(name[1], name[1].replace("_", " ")), message)
    words = {part["word"] for part in _PARTS.finditer(message) if part["word"] and _LIKE_AN_ID.match(part["word"])}
    records = {record.id: record for record in find(words)} if words else {}

    def rewrite(part: re.Match[str]) -> str:
        if record := records.get(part["word"]):
            return f"“{says(record, 60)}”" + (f" ({record.key})" if record.key else "")
        if part["time"]:
            try:
                moment = datetime.fromisoformat(part["time"])
                return when(moment if moment.tzinfo else moment.replace(tzinfo=zone), zone)
            except (ValueError, OverflowError):
                return part[0]
        return part[0] if part["quoted"] is None else f"“{part['quoted']}”"

    return _PARTS.sub(rewrite, message)
