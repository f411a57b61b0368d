"""How the records that a question in words has reached bear on it and on each other. Matching works this out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from inforce.core.entry import Entry


def other_meaning(one: Entry, other: Entry) -> bool:
    return one.meaning != other.meaning


@dataclass(frozen=True)
class Bearing:
    """`differ` says that two claims cannot both be true, and `fits` how well each record answers.

    Of the constraints, those in `unsure` may not be relevant, and those in `breached` cover the very act or disclosure
    that was asked for. Those in `found` were reached by their words, and already held against the scope and the time.
    """

    differ: Callable[[Entry, Entry], bool]
    fits: Mapping[str, int]
    unsure: frozenset[str]
    breached: frozenset[str]
    found: Sequence[Entry]

    def aptness(self, claim: Entry) -> tuple[int, tuple[datetime, int, str]]:
        """Orders claims of equal authority that add to each other: one is the record, and the rest are related."""
        return self.fits.get(claim.id, 0), claim.recency
