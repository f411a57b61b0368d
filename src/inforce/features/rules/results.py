"""`Rule`, a constraint with what it does to tool calls."""

from dataclasses import dataclass

from inforce.core.enums import Action
from inforce.core.record import Record


@dataclass(frozen=True, slots=True)
class Rule:
    """A constraint in force, which is either `enforced` by its `patterns` or is advice, for the given `reason`.

    `action` is what a call that matches gets: `block` denies it, and `verify_first` asks a person. For advice it is
    `answer`. `pending` has the ids of the proposals that would give the rule other patterns.
    """

    record: Record
    enforced: bool
    action: Action
    patterns: tuple[str, ...]
    reason: str | None
    pending: tuple[str, ...] = ()
