"""The closed vocabularies of records and rulings."""

from collections.abc import Iterable
from enum import StrEnum, auto


class Action(StrEnum):
    """What an agent may do with a ruling, from the loosest to the strictest."""

    ANSWER = auto()
    WARN = auto()
    ANSWER_CONTEXT = auto()
    ARCHIVE_ONLY = auto()
    VERIFY_FIRST = auto()
    BLOCK = auto()


class Status(StrEnum):
    PENDING = auto()
    APPROVED = auto()
    NOTED = auto()
    HISTORY = auto()
    REJECTED = auto()
    RETRACTED = auto()
    ERASED = auto()
    UNKNOWN = auto()


class Kind(StrEnum):
    CLAIM = auto()
    CONSTRAINT = auto()
    ELEVATION = auto()


class Certainty(StrEnum):
    SETTLED = auto()
    INFERRED = auto()
    CONTESTED = auto()
    UNRESOLVED = auto()
    VERIFICATION_REQUIRED = auto()


class State(StrEnum):
    ACTIVE = auto()
    READY = auto()
    PARKED = auto()
    BLOCKED = auto()
    ARCHIVED = auto()


class Priority(StrEnum):
    NEXT = auto()
    ACTIVE = auto()
    LATER = auto()
    NONE = auto()


class Risk(StrEnum):
    LOW = auto()
    NORMAL = auto()
    HIGH = auto()


class AbstentionReason(StrEnum):
    CONFLICT = auto()
    UNRESOLVED = auto()
    NEEDS_SCOPE = auto()
    MISSING_EVIDENCE = auto()
    PENDING_ONLY = auto()
    NOT_YET = auto()
    ENDED = auto()
    REJECTED = auto()
    NO_RECORD = auto()
    AMBIGUOUS = auto()


class Complaint(StrEnum):
    TOO_LOOSE = auto()
    TOO_RIGID = auto()


class Overlaps(StrEnum):
    """How an import treats two values of one line that would be in force at one instant."""

    REFUSE = auto()
    SERIES = auto()
    KEEP = auto()


STRICTNESS = {action: level for level, action in enumerate(Action)}
RELIABLE = frozenset({Action.ANSWER, Action.WARN})


def strictest(actions: Iterable[Action]) -> Action:
    return max(actions, key=STRICTNESS.__getitem__, default=Action.ANSWER)
