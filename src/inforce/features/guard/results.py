"""The results of `guard` and `govern`, and the reasons why a record may not be given as current."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, Action, Status
from inforce.core.record import Record
from inforce.core.scope import scopes_contradict
from inforce.rules.resolve import Resolution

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
_LAPSE_OF_STATUS = {Status.PENDING: Lapse.PENDING, Status.REJECTED: Lapse.REJECTED, Status.RETRACTED: Lapse.RETRACTED}


@dataclass(frozen=True, slots=True)
class Misstatement:
    """A `passage` of a draft, from `start` on, that states `record`. `governing` is None where nothing governs.

    Where a gate or a block is breached, that constraint governs; it is the `record` too if the memory has no value.
    """

    passage: str
    start: int
    kind: Lapse
    reason: str
    record: Record
    governing: Record | None


class RecordStanding(NamedTuple):
    """Whether what a record says may be given as current, and what governs. It may if there is no `lapse`."""

    entry: Entry
    lapse: Lapse | None
    governing: Entry | None


def standing_in(resolution: Resolution, entry: Entry) -> RecordStanding:
    """Return a record's standing in the resolution of its subject."""
    question, winner, groups = resolution.query, resolution.choice.winner, resolution.groups
    if winner and winner.meaning == entry.meaning:
        if resolution.action is Action.BLOCK:
            return RecordStanding(winner, Lapse.BLOCKED, next(iter(groups["blocked"]), winner))
        heeded = (gate for gate in groups["gates"] if gate.id not in resolution.constraints.only_warning)
        gate = next((gate for gate in heeded if gate.force is Action.VERIFY_FIRST), None)
        return RecordStanding(winner, Lapse.UNRESOLVED if gate else None, gate or winner)
    if side := next((claim for claim in groups["conflicts"] if claim.meaning == entry.meaning), None):
        return RecordStanding(side, Lapse.CONFLICT, None)
    if lapse := _LAPSE_OF_STATUS.get(entry.status(question.as_of)):
        return RecordStanding(entry, lapse, resolution.record)
    if entry.in_force(question.as_of):
        elsewhere = scopes_contradict(question.snapshot.policy.resolve_stored_aliases(entry.where), question.where)
        return RecordStanding(entry, Lapse.OTHER_SCOPE if elsewhere else Lapse.OVERRULED, resolution.record)
    upcoming = entry.takes_effect and entry.start > question.as_of
    return RecordStanding(entry, Lapse.UPCOMING if upcoming else Lapse.REPLACED, resolution.record)


def most_relevant_standing(standings: list[RecordStanding]) -> RecordStanding:
    """Choose among the standings of several records with the same value. If any may be given, the value may."""
    latest_first = sorted(standings, key=lambda standing: standing.entry.recency, reverse=True)
    return min(latest_first, key=lambda standing: [None, *Lapse].index(standing.lapse))


# As a ruling's verdicts have it for records of the same standing.
LAPSE_ACTIONS = {
    Lapse.PENDING: Action.WARN,
    Lapse.UPCOMING: Action.ANSWER_CONTEXT,
    Lapse.OVERRULED: Action.ANSWER_CONTEXT,
    Lapse.OTHER_SCOPE: Action.ANSWER_CONTEXT,
    Lapse.REPLACED: Action.ARCHIVE_ONLY,
    Lapse.REJECTED: Action.ARCHIVE_ONLY,
    Lapse.RETRACTED: Action.ARCHIVE_ONLY,
    Lapse.CONFLICT: Action.VERIFY_FIRST,
    Lapse.UNRESOLVED: Action.VERIFY_FIRST,
    Lapse.BLOCKED: Action.BLOCK,
}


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
