"""The enumerations that records and rulings use, and the order of actions by strictness."""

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
    """Where a record stands in its life cycle."""

    PENDING = auto()
    APPROVED = auto()
    NOTED = auto()
    HISTORY = auto()
    REJECTED = auto()
    RETRACTED = auto()
    ERASED = auto()
    UNKNOWN = auto()


class Kind(StrEnum):
    """Whether a record states something, limits what may be done, grants temporary authority, or groups scopes."""

    CLAIM = auto()
    CONSTRAINT = auto()
    ELEVATION = auto()
    MEMBERSHIP = auto()


class Certainty(StrEnum):
    """How sure the author of a record was."""

    SETTLED = auto()
    INFERRED = auto()
    CONTESTED = auto()
    UNRESOLVED = auto()
    VERIFICATION_REQUIRED = auto()


class State(StrEnum):
    """The working state of what a record describes."""

    ACTIVE = auto()
    READY = auto()
    PARKED = auto()
    BLOCKED = auto()
    ARCHIVED = auto()


class Priority(StrEnum):
    """How soon what a record describes needs attention."""

    NEXT = auto()
    ACTIVE = auto()
    LATER = auto()
    NONE = auto()


class Risk(StrEnum):
    """How much harm a wrong answer would do."""

    LOW = auto()
    NORMAL = auto()
    HIGH = auto()


class AbstentionReason(StrEnum):
    """Why a ruling has no governing record."""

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
    """What a report says was wrong with a ruling."""

    TOO_LOOSE = auto()
    TOO_RIGID = auto()


class Overlaps(StrEnum):
    """How an import treats two values of one line that would be in force at one instant."""

    REFUSE = auto()
    SERIES = auto()
    KEEP = auto()


STRICTNESS = {action: level for level, action in enumerate(Action)}
RELIABLE = frozenset({Action.ANSWER, Action.WARN})  # The actions under which a ruling gives its value.


def strictest(actions: Iterable[Action]) -> Action:
    return max(actions, key=STRICTNESS.__getitem__, default=Action.ANSWER)
