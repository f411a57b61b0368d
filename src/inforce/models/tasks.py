"""What a judge is asked: one of six tasks, about a stored record and another text."""

from enum import StrEnum, auto
from typing import NamedTuple


class Task(StrEnum):
    """A judgement on a pair of texts. The order is that of the trained judge's outputs."""

    ANSWERS = auto()  # The record answers the question.
    COVERS = auto()  # The rule forbids the act, or sets a condition that the act is not said to meet.
    DOUBTS = auto()  # The record doubts or guards the fact that the other text asks for, rests on or gives.
    REPLACES = auto()  # After the later note, the record no longer holds.
    CONFLICTS = auto()  # The record and the other note cannot both be true.
    STATES = auto()  # The sentence of a draft gives the record as current.


# The word before the other text, by which the trained judge knows its task.
_CUES = dict(zip(Task, ("Question", "Act", "About", "Later", "Also", "Draft"), strict=True))


class Pair(NamedTuple):
    """A record's words and another text, to be judged for a task."""

    task: Task
    record: str
    other: str


def model_input(pair: Pair) -> tuple[str, str]:
    """The two texts as the trained judge reads them."""
    return pair.record, f"{_CUES[pair.task]}: {pair.other}"
