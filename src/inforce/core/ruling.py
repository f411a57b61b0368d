"""The answer to a question."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NoReturn

from inforce.core.record import Record
from inforce.core.terms import AbstentionReason, Action, Risk, Status

GROUPS = ("pending", "upcoming", "history", "rejected", "overruled", "conflicts", "exceptions", "gates", "blocked")
WORDS_ALONE = "matched by words alone, so a record in other words may have been missed"
OVER = "that is over"  # Ends the reason for words such as "today" whose time has passed.
ONLY_NEAR = "it is only near what was asked"
# The notes of the related rulings that are in the prompt without answering.
NEAREST = "it is among the nearest in force, and may not answer"
AHEAD = "it is later or ranks higher, and may change the answer"


@dataclass(frozen=True, slots=True)
class Abstention:
    """Why no record governs. `owner` is None where the policy names nobody: then any person can settle it."""

    reason: AbstentionReason
    key: str | None
    candidates: tuple[Record, ...]
    missing: str
    owner: str | None


@dataclass(frozen=True, slots=True)
class Verdict:
    """What may be done with one candidate, and the step of the ruling that decided so."""

    record: Record
    action: Action
    reason: str
    step: str


@dataclass(frozen=True, slots=True)
class Trace:
    """How a ruling came about. The same call with its `scope`, `as_of`, `known_at` and `risk` replays it.

    `position` is what the ledger held at `known_at`. A source is given as `SOURCE_TYPE:ID`, and `blocked_actions`
    holds the words of the blocking constraints. `log_id` is set if the policy has rulings logged.
    """

    claim: str | None
    winning_source: str | None
    conflicting_sources: tuple[str, ...]
    allowed_action: Action
    reasons: tuple[str, ...]
    blocked_actions: tuple[str, ...]
    verification_required: bool
    would_change: tuple[str, ...]
    elevations: tuple[Record, ...]
    key: str | None
    scope: dict[str, str]
    as_of: datetime
    known_at: datetime
    risk: Risk
    timezone: str
    policy_version: int
    position: int
    log_id: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """How `ask` or `check` read a question.

    `intent` is `fact` or `permission`, `match` is `sure`, `unsure` or `none`, and `method` is `words` or `models`.
    `notes` say why a record was taken to match, what is in doubt, and whether the models were missed. `passage` is
    the part of the record that answers, if that may be relied on. In a related ruling, and in those of `recall`, it is
    the part that is shown.
    """

    question: str
    intent: str
    key: str | None
    scope: dict[str, str]
    as_of: datetime | None
    match: str
    method: str
    notes: tuple[str, ...] = ()
    passage: str | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    """The record that governs, and what may be done with it.

    `value`, `unit` and `text` are set only when the action is `answer` or `warn`. Each tuple of records shows at most
    20, latest first, and `truncated` names those that were cut.
    """

    action: Action
    status: Status
    value: Any
    unit: str | None
    text: str | None
    record: Record | None
    pending: tuple[Record, ...]
    upcoming: tuple[Record, ...]
    history: tuple[Record, ...]
    rejected: tuple[Record, ...]
    overruled: tuple[Record, ...]
    conflicts: tuple[Record, ...]
    exceptions: tuple[Record, ...]
    gates: tuple[Record, ...]
    blocked: tuple[Record, ...]
    truncated: tuple[str, ...]
    abstention: Abstention | None
    verdicts: tuple[Verdict, ...]
    trace: Trace
    reading: Reading | None = None
    related: tuple[Ruling, ...] = ()

    def __bool__(self) -> NoReturn:
        raise TypeError("A ruling is neither true nor false; look at `ruling.action`.")

    def to_prompt(self, budget: int | None = None) -> str:
        """The text for a model, in at most `budget` characters. Stored text appears only as JSON strings."""
        from inforce.core.prompt import prompt_of

        return prompt_of(self, budget)


def adds_to_the_answer(related: Ruling) -> bool:
    return related.action is Action.ANSWER and related.reading is not None and related.reading.match == "sure"
