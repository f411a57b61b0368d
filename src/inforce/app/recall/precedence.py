"""Which of two subjects comes first where they speak of one thing: the higher authority, and else the later."""

from collections.abc import Iterable, Iterator
from itertools import count

from inforce.app.recall.ranking import Hit, Ranking
from inforce.app.recall.subjects import Subject, Subjects
from inforce.search.terms import term_of, terms_of

SAME_TOPIC = 0.45  # The similarity of a record that ranks higher, and may be no more than a key and a value,
SAME_SUBJECT = 0.6  # and of a later one of equal authority.
_BOTH_SHOWN = 0.3  # Less will do for the order of two records that each bear on the message.
_KEYS = 4  # That are ruled on for one hit, to learn how they rank.


class Precedence:
    """Likeness only says that two records belong together. Their order is that of the policy."""

    def __init__(self, ranking: Ranking, subjects: Subjects) -> None:
        self._ranking, self._subjects = ranking, subjects

    def ahead_of(self, subject: Subject, hit: Hit, later_from: float) -> Iterator[tuple[Subject, Hit]]:
        """The likeliest first. A later record of equal authority must be as similar as `later_from`."""
        if not subject.in_force[0].is_claim:
            return
        others = (other for other in self._ranking.hits if _may_precede(other, subject) and not other.is_proposed)
        near = [(self._ranking.similarity(hit, other), other) for other in others]
        seen = {subject}
        keys = count()
        for _, other in sorted((pair for pair in near if pair[0] >= SAME_TOPIC), key=lambda at: -at[0] - at[1].score):
            if not self._is_a_namesake(other, hit) if other.entry else next(keys) < _KEYS:
                for one in (one for one in self._subjects.in_force(other) if one not in seen):
                    if self._stands_over(one, other, subject, hit, (SAME_TOPIC, later_from)):
                        seen.add(one)
                        yield one, other

    def is_ahead(self, one: Subject, hits: Iterable[Hit], other: Subject, others: Iterable[Hit]) -> bool:
        pairs = ((mine, theirs) for theirs in others for mine in hits)
        least = _BOTH_SHOWN, SAME_SUBJECT
        return one.precedes(other) and any(self._stands_over(one, a, other, b, least) for a, b in pairs)

    def _stands_over(self, one: Subject, mine: Hit, other: Subject, theirs: Hit, least: tuple[float, float]) -> bool:
        """`least` is the similarity that it takes where `one` ranks higher, and where it is only later."""
        first, second = one.in_force[0], other.in_force[0]
        if not (first.is_claim and second.is_claim and one.precedes(other)):
            return False
        is_later = one.authority == other.authority
        if is_later and first.value is not None and second.value is not None and first.key and second.key:
            return False  # Two keys are two subjects, however alike their names.
        is_alike = self._ranking.similarity(mine, theirs) >= least[is_later]
        return is_alike and not self._is_a_namesake(mine, theirs, first.key)

    def _is_a_namesake(self, other: Hit, hit: Hit, key: str | None = None) -> bool:
        """Whether it is about another thing of the kind: Elm House, where the message and the hit say Ash House."""
        asked = self._ranking.terms
        names = {term_of(word) for word in (*asked.names, *terms_of(hit.text).names)} & asked.stems & hit.tokens
        if names <= other.tokens or other.retorts_to(hit):
            return False
        said = terms_of(other.text if other.entry else key or "").words
        return any(word.typed[0].isupper() and term_of(word) not in hit.tokens for word in said)


def _may_precede(hit: Hit, subject: Subject) -> bool:
    """Spares ruling on the many notes of the same kind that are no later."""
    entry, own = hit.entry, subject.in_force[0]
    if entry is None or entry.key:
        return entry is not None or own.value is None or not own.key  # One key's value says nothing of another's.
    if not entry.is_claim:
        return False
    return (entry.source_type, entry.hint) != (own.source_type, own.hint) or entry.recency[:2] > own.recency[:2]
