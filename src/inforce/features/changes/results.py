"""The result types of `changes`, and their text for a model."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from zoneinfo import ZoneInfo

from inforce.core.enums import Kind, Status
from inforce.core.names import is_agent
from inforce.core.prompt_budget import DATA_NOTICE, DropOrder, PromptLine, quote_clipped, truncate_to_budget
from inforce.core.record import Record
from inforce.core.time import format_moment
from inforce.core.value import format_value, is_number


class ChangeKind(StrEnum):
    """What happened to a record. The first five alter what is in force."""

    STARTED = auto()
    REPLACED = auto()
    ENDED = auto()
    RETRACTED = auto()
    CONFLICT = auto()
    SCHEDULED = auto()
    PROPOSED = auto()
    REJECTED = auto()
    OVERRULED = auto()
    RENAMED = auto()


@dataclass(frozen=True, slots=True)
class Change:
    """One change, with the record before it and the record after it.

    `at` is when it took effect or, if that lies outside the period, when it was written. Where the new record is not
    in force, `old` is the one that governs in its place. A rename has one record of the key, under both names.
    """

    kind: ChangeKind
    at: datetime
    key: str | None
    old: Record | None
    new: Record | None


@dataclass(frozen=True, slots=True)
class ChangeReport:
    """The changes of a period, latest first. `truncated` says that earlier ones were left out.

    `blocked` holds the ids of the records whose content the prompt withholds. Where there are records of a private
    scope that was not asked for, `for_prompt` is the report without them, from which `to_prompt` writes.
    """

    changes: tuple[Change, ...]
    since: datetime
    until: datetime
    known_at: datetime
    timezone: str
    blocked: tuple[str, ...]
    truncated: bool
    for_prompt: "ChangeReport | None" = field(default=None, compare=False, repr=False)

    def to_prompt(self, budget: int | None = 4000) -> str:
        """The text for a model, in at most `budget` characters. Stored text appears only as JSON strings."""
        return truncate_to_budget(
            lambda clip: _ChangesPromptWriter(self.for_prompt or self, clip).lines(), budget, _DROP_ORDER
        )


# For each kind, the words before its new and its old record.
_ROLES = {
    ChangeKind.STARTED: ("new", "old"),
    ChangeKind.REPLACED: ("new", "old"),
    ChangeKind.ENDED: ("back in force", "ended"),
    ChangeKind.RETRACTED: ("in force instead", "never right"),
    ChangeKind.CONFLICT: ("not settled", "contradicted by"),
    ChangeKind.SCHEDULED: ("not yet in force", "to replace"),
    ChangeKind.PROPOSED: ("not in force", "would replace"),
    ChangeKind.REJECTED: ("not in force", "kept"),
    ChangeKind.OVERRULED: ("does not govern", "governing"),
    ChangeKind.RENAMED: ("unchanged", ""),
}
_GUIDANCE = (
    "Latest first. Old, ended, proposed and future values are not current, and a later line may undo an earlier."
)
_DROP_ORDER = DropOrder(
    context=(),
    details=(
        *("overruled", "rejected", "renamed", "proposed", "scheduled"),
        *("started", "conflict", "retracted", "ended", "replaced"),
        *("guidance", "more", "none", "data", "changes"),
    ),
    constraints=("constraint",),
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\s*\n\s*")
_MAX_UNCUT_LENGTH = 200  # Characters.


def sides_of(change: Change, blocked: Collection[str] = ()) -> list[tuple[str, Record]]:
    """The records of a change, each with its role. Two versions of a long text are cut to where they differ."""
    old, new = change.old, change.new
    if old and new and old.text and new.text and old.id not in blocked and new.id not in blocked:
        before, after = cut_to_differences(old.text, new.text)
        old, new = replace(old, text=before), replace(new, text=after)
    sides = [(role, record) for role, record in zip(_ROLES[change.kind], (new, old), strict=True) if role and record]
    return sides[::-1] if change.kind in (ChangeKind.ENDED, ChangeKind.RETRACTED) else sides


def cut_to_differences(before: str, after: str) -> tuple[str, str]:
    """Cuts each text to its first line and the sentences that the other lacks."""
    if max(len(before), len(after)) <= _MAX_UNCUT_LENGTH:
        return before, after
    first, second = _SENTENCE_END.split(before.strip()), _SENTENCE_END.split(after.strip())
    shared = set(first[1:]) & set(second[1:])

    def unshared(sentences: list[str]) -> str:
        marked = ["…" if index and sentence in shared else sentence for index, sentence in enumerate(sentences)]
        marked[0] = marked[0] if first[0] != second[0] or len(marked[0]) <= 60 else f"{marked[0][:60]}…"
        return " ".join(part for index, part in enumerate(marked) if part != "…" or marked[index - 1] != "…")

    return unshared(first), unshared(second)


@dataclass(frozen=True)
class _ChangesPromptWriter:
    """Writes a change report as the lines of a prompt. `clip` is the most characters of one stored text."""

    report: ChangeReport
    clip: int | None

    def lines(self) -> Iterator[PromptLine]:
        report = self.report
        yield PromptLine("changes", f"from {self._format_time(report.since)} to {self._format_time(report.until)}")
        if not report.changes:
            yield PromptLine("none", "Nothing came into force, ended or was proposed.")
            return
        yield PromptLine("guidance", _GUIDANCE)
        yield DATA_NOTICE
        yield from map(self._line, report.changes)
        if report.truncated:
            yield PromptLine("more", "There are earlier changes; ask about a shorter period.")

    def _line(self, change: Change) -> PromptLine:
        new = change.new
        sides = "; ".join(f"{role}: {self._describe(record)}" for role, record in sides_of(change, self.report.blocked))
        when = self._format_time(change.at) + (" (still to come)" if change.at > self.report.known_at else "")
        body = f"{when}, {self._quote(change.key)}; {sides}" if change.key else f"{when}; {sides}"
        if change.kind is ChangeKind.RENAMED and change.old:
            body = f"{when}, {self._quote(change.key)}; formerly {self._quote(change.old.key)}; no value changed"
        binds = new and new.kind is Kind.CONSTRAINT and change.kind in (ChangeKind.STARTED, ChangeKind.REPLACED)
        return PromptLine("constraint", f"{change.kind} {body}") if binds else PromptLine(change.kind, body)

    def _describe(self, record: Record) -> str:
        if record.id in self.report.blocked:
            words = ["withheld, because it is blocked"]
        else:
            value = format_value(record.value) if is_number(record.value) else self._quote(record.value)
            words = [
                *([] if record.value is None else [value]),
                *map(self._quote, filter(None, [record.unit, record.text])),
            ]
        is_hint = record.status is Status.NOTED and is_agent(record.author)
        about = [
            "an agent's unreviewed note" if is_hint else f"{record.status} {record.source_type}",
            f"id {self._quote(record.id)}",
            *([f"scope {self._quote(record.scope)}"] if record.scope else []),
            *([f"from {self._format_time(record.effective)}"] if record.effective else []),
            *([f"until {self._format_time(record.ends)}"] if record.ends else []),
        ]
        return f"{' '.join(words)} ({', '.join(about)})"

    def _format_time(self, moment: datetime) -> str:
        return format_moment(moment, ZoneInfo(self.report.timezone))

    def _quote(self, stored: object) -> str:
        return quote_clipped(stored, self.clip)
