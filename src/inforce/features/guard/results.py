"""The results of `guard` and `govern`, and the reasons why a record may not be given as current."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from inforce.core.enums import RELIABLE, Action
from inforce.core.record import Record

IN_FORCE, UNGOVERNED = "in_force", "ungoverned"


class Lapse(StrEnum):
    """The reason why a record may not be given as current."""

    PENDING = auto()
    UPCOMING = auto()
    CONFLICT = auto()
    OVERRULED = auto()
    REPLACED = auto()
    REJECTED = auto()
    RETRACTED = auto()
    OTHER_SCOPE = auto()
    UNRESOLVED = auto()
    BLOCKED = auto()


LAPSE_REASONS = {
    Lapse.PENDING: "it gives a proposal that awaits approval as current",
    Lapse.UPCOMING: "it gives a value that has not started as current",
    Lapse.CONFLICT: "it gives one side of a conflict as settled",
    Lapse.OVERRULED: "it gives a value that another record overrules",
    Lapse.REPLACED: "it gives a value that was replaced or has ended as current",
    Lapse.REJECTED: "it gives a rejected proposal as current",
    Lapse.RETRACTED: "it gives a value that was retracted",
    Lapse.OTHER_SCOPE: "it gives the value of another scope",
    Lapse.UNRESOLVED: "it asserts what a gate leaves open",
    Lapse.BLOCKED: "it discloses what is blocked",
}


@dataclass(frozen=True, slots=True)
class Misstatement:
    """A `passage` of a draft, at the offset `start`, that wrongly gives `record` as current.

    `governing` is the record that governs instead, if any. If the passage breaches a gate or a block, `governing` is
    that constraint, and so is `record` if the memory has no value.
    """

    passage: str
    start: int
    kind: Lapse
    reason: str
    record: Record
    governing: Record | None


@dataclass(frozen=True, slots=True)
class GovernedHit:
    """A result of your own retriever, with the memory's verdict on it.

    `status` is `in_force`, `ungoverned`, or a kind of misstatement. Only `ungoverned` text has no `action`.

    `record` is the one that the hit is, or states. `added` marks a governing record that the retriever missed.
    """

    text: str
    ref: str | None
    metadata: dict[str, Any]
    status: str
    action: Action | None
    reason: str
    record: Record | None = None
    findings: tuple[Misstatement, ...] = ()
    added: bool = False

    @property
    def usable(self) -> bool:
        """Whether a model may be given its text without a warning."""
        return self.status == UNGOVERNED or (self.status == IN_FORCE and self.action in RELIABLE)
