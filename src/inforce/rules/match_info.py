"""What matching tells the rules about the records that a question in words has reached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from inforce.core.entry import Entry


class ConflictTest(Protocol):
    """Says whether two claims cannot both be true. This is the one port through which the rules reach a model.

    It is asked only of the few claims that authority leaves standing, which is why it is not worked out beforehand.
    """

    def __call__(self, first: Entry, second: Entry, /) -> bool: ...


def values_differ(first: Entry, second: Entry) -> bool:
    """The conflict test among the claims of one key, which needs no model."""
    return first.meaning != second.meaning


@dataclass(frozen=True)
class MatchInfo:
    """How the records that were matched relate to the question and to each other."""

    conflicts: ConflictTest
    scores: Mapping[str, int] = field(default_factory=dict)  # How well each claim answers, by its id.
    unsure: frozenset[str] = frozenset()  # The constraints that may not be relevant.
    breached: frozenset[str] = frozenset()  # The constraints that cover the very act or disclosure that is asked for.
    matched_constraints: Sequence[Entry] = ()  # Found by their words, and already held against the scope and the time.

    def sort_key(self, claim: Entry) -> tuple[int, tuple[datetime, int, str]]:
        """Orders claims of equal authority that add to each other: one is the record, and the rest are related."""
        return self.scores.get(claim.id, 0), claim.recency


ALL_DIFFER = MatchInfo(lambda first, second: first.id != second.id)  # For claims that are known to clash.
