"""Finds the records that `recall` shows ahead of a hit: those on its subject that rank higher or are later."""

from collections.abc import Iterable, Iterator
from itertools import count

from inforce.core.entry import Entry
from inforce.core.input_limits import LONG_TEXT
from inforce.features.ask.query import Query
from inforce.features.recall.replacements import Replacements
from inforce.features.recall.resolve_hits import ResolvedSubject, SubjectResolver
from inforce.features.recall.retrieve import HitRanking, ScoredHit

_SAME_TOPIC = 0.45  # The similarity of a record that ranks higher, and may be no more than a key and a value,
SAME_SUBJECT = 0.6  # and of a later one of equal authority.
RESTATED = 0.78  # A record that is this similar says much the same again.
_BOTH_SHOWN = 0.3  # Less will do for the order of two records that each bear on the message.
_KEYS_PER_HIT = 4  # So many keys are resolved for one hit, to learn how they rank.


class Precedence:
    """Finds the records that stand over a hit. Similarity says that two belong together, and the policy orders them."""

    def __init__(self, query: Query, ranking: HitRanking, subjects: SubjectResolver) -> None:
        self._query, self._ranking, self._subjects = query, ranking, subjects
        self.replacements = Replacements(query, ranking, subjects)

    def ahead_of(
        self, subject: ResolvedSubject, hit: ScoredHit, later_from: float
    ) -> Iterator[tuple[ResolvedSubject, ScoredHit]]:
        """The subjects that come before this one, likeliest first. A later one must be as similar as `later_from`."""
        if not subject.in_force[0].is_claim:
            return
        yield from self.replacements.of(subject).items()
        others = (other for other in self._ranking.hits if _may_precede(other, subject) and not other.is_proposed)
        near = [(self._ranking.similarity(hit, other), other) for other in others]
        near = sorted((pair for pair in near if pair[0] >= _SAME_TOPIC), key=lambda pair: -pair[0] - pair[1].score)
        seen, keys = {subject, *self.replacements.of(subject)}, count()
        for _, other in near:
            is_skipped = self._ranking.is_a_namesake(other, hit) if other.entry else next(keys) >= _KEYS_PER_HIT
            for rival in () if is_skipped else self._subjects.in_force(other):
                if rival not in seen and self._stands_over(rival, other, subject, hit, (_SAME_TOPIC, later_from)):
                    seen.add(rival)
                    yield rival, other

    def is_ahead(
        self, subject: ResolvedSubject, hits: Iterable[ScoredHit], other: ResolvedSubject, others: Iterable[ScoredHit]
    ) -> bool:
        """Whether `subject` is shown before `other`, given the hits of each."""
        if subject in self.replacements.of(other):
            return True
        pairs = ((hit, other_hit) for other_hit in others for hit in hits)
        least = _BOTH_SHOWN, SAME_SUBJECT
        return subject.precedes(other) and any(self._stands_over(subject, a, other, b, least) for a, b in pairs)

    def _stands_over(
        self,
        subject: ResolvedSubject,
        hit: ScoredHit,
        other: ResolvedSubject,
        other_hit: ScoredHit,
        least: tuple[float, float],
    ) -> bool:
        """Whether `subject` is about the same thing as `other`, and so must be shown before it.

        `least` has two thresholds of similarity: one for a subject of higher authority, and one for a later subject of
        equal authority.
        """
        first, second = subject.in_force[0], other.in_force[0]
        if not (first.is_claim and second.is_claim and subject.precedes(other)):
            return False
        is_later = subject.authority == other.authority
        if is_later and first.value is not None and second.value is not None and first.key and second.key:
            return False  # Two keys are two subjects, however alike their names.
        similarity = self._ranking.similarity(hit, other_hit)
        if similarity < least[is_later] or self._ranking.is_a_namesake(hit, other_hit, first.key):
            return False
        # So many days of holiday change no price of a meal, though both are an "allowance".
        texts = _words_of(first, hit), _words_of(second, other_hit)
        return similarity >= RESTATED or self._query.matcher.share_a_kind_of_amount(*texts) is not False


def _words_of(entry: Entry, hit: ScoredHit) -> str:
    """About as much of a record as is shown for the hit."""
    return entry.statement if len(entry.statement) <= LONG_TEXT else hit.text


def _may_precede(hit: ScoredHit, subject: ResolvedSubject) -> bool:
    """Whether the hit could come before the subject. This spares resolving the many notes that are no later."""
    entry, own = hit.entry, subject.in_force[0]
    if entry is None or entry.key:
        return entry is not None or own.value is None or not own.key  # One key's value says nothing of another's.
    if not entry.is_claim:
        return False
    return (entry.source_type, entry.hint) != (own.source_type, own.hint) or entry.recency[:2] > own.recency[:2]
