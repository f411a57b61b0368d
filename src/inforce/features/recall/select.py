"""Chooses what `recall` shows within its budget, and orders it by authority and then by date."""

from collections.abc import Iterable, Iterator
from itertools import count

from inforce.core.recall import FEWEST_LINES, RemainingBudget, measure_lines
from inforce.features.ask.query import Query
from inforce.features.recall.excerpts import SubjectExcerpt
from inforce.features.recall.retrieve import HitQueue, HitRanking, ScoredHit
from inforce.features.recall.subjects import ResolvedSubject, SubjectResolver
from inforce.text.terms import term_of, terms_of

SAME_TOPIC = 0.45  # The similarity of a record that ranks higher, and may be no more than a key and a value,
SAME_SUBJECT = 0.6  # and of a later one of equal authority.
_BOTH_SHOWN = 0.3  # Less will do for the order of two records that each bear on the message.
_KEYS_PER_HIT = 4  # That are ruled on for one hit, to learn how they rank.

_RESTATED = 0.78  # A later record that is this similar gets its room before the hit does.
_HIGHER = 2  # How many records of higher authority come along with one hit.
_FIRST_RULES = 4  # So many constraints get their room before any claim, up to half of it.
_MISFITS_ALLOWED = 8  # After so many that find no room, the budget is taken to be full.
_OUT_OF_FORCE = 3
_CONTINUED = 3  # The best excerpts, which go on with the text around them if there is room.
_FOR_OMISSIONS = 20  # Characters, for saying that more was omitted.
_FOR_PROPOSALS = 130  # Characters that are kept free beside a key, whether or not anything is proposed for it.


class Precedence:
    """Finds the records that stand over a hit. Similarity says that two belong together, and the policy orders them."""

    def __init__(self, ranking: HitRanking, subjects: SubjectResolver) -> None:
        self._ranking, self._subjects = ranking, subjects

    def ahead_of(
        self, subject: ResolvedSubject, hit: ScoredHit, later_from: float
    ) -> Iterator[tuple[ResolvedSubject, ScoredHit]]:
        """The subjects that come before this one, likeliest first. A later one must be as similar as `later_from`."""
        if not subject.in_force[0].is_claim:
            return
        others = (other for other in self._ranking.hits if _may_precede(other, subject) and not other.is_proposed)
        near = [(self._ranking.similarity(hit, other), other) for other in others]
        seen = {subject}
        keys = count()
        for _, other in sorted(
            (pair for pair in near if pair[0] >= SAME_TOPIC), key=lambda pair: -pair[0] - pair[1].score
        ):
            if not self._is_a_namesake(other, hit) if other.entry else next(keys) < _KEYS_PER_HIT:
                for rival in (rival for rival in self._subjects.in_force(other) if rival not in seen):
                    if self._stands_over(rival, other, subject, hit, (SAME_TOPIC, later_from)):
                        seen.add(rival)
                        yield rival, other

    def is_ahead(
        self, subject: ResolvedSubject, hits: Iterable[ScoredHit], other: ResolvedSubject, others: Iterable[ScoredHit]
    ) -> bool:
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
        """Whether `subject` comes before `other`.

        `least` is the similarity needed if it ranks higher, and if only later.
        """
        first, second = subject.in_force[0], other.in_force[0]
        if not (first.is_claim and second.is_claim and subject.precedes(other)):
            return False
        is_later = subject.authority == other.authority
        if is_later and first.value is not None and second.value is not None and first.key and second.key:
            return False  # Two keys are two subjects, however alike their names.
        is_alike = self._ranking.similarity(hit, other_hit) >= least[is_later]
        return is_alike and not self._is_a_namesake(hit, other_hit, first.key)

    def _is_a_namesake(self, other: ScoredHit, hit: ScoredHit, key: str | None = None) -> bool:
        """Whether it is about another thing of the kind: Elm House, where the message and the hit say Ash House."""
        asked = self._ranking.terms
        names = {term_of(word) for word in (*asked.names, *terms_of(hit.text).names)} & asked.stems & hit.tokens
        if names <= other.tokens or other.retorts_to(hit):
            return False
        said = terms_of(other.text if other.entry else key or "").words
        return any(word.typed[0].isupper() and term_of(word) not in hit.tokens for word in said)


def _may_precede(hit: ScoredHit, subject: ResolvedSubject) -> bool:
    """A cheap test that spares ruling on the many notes of the same kind that are no later."""
    entry, own = hit.entry, subject.in_force[0]
    if entry is None or entry.key:
        return entry is not None or own.value is None or not own.key  # One key's value says nothing of another's.
    if not entry.is_claim:
        return False
    return (entry.source_type, entry.hint) != (own.source_type, own.hint) or entry.recency[:2] > own.recency[:2]


class Selection:
    """Fills a budget with excerpts. What is in force is chosen first, so that no proposal can take its room."""

    def __init__(self, query: Query, ranking: HitRanking, subjects: SubjectResolver, room: RemainingBudget) -> None:
        self._query, self._ranking, self._room = query, ranking, room
        self._subjects = subjects
        self._precedence = Precedence(ranking, self._subjects)
        self._shown: dict[ResolvedSubject, SubjectExcerpt] = {}
        self.omitted: set[str] = set()  # The constraints that found no room.

    def fill(self) -> list[SubjectExcerpt]:
        """The excerpts to show, the best first, but none before a higher or a later one on its subject."""
        relevant = self._ranking.relevant()
        constraints = [hit for hit in relevant if hit.is_a_rule]
        self._ranking.search_near([hit for hit in relevant if hit.entry and hit.entry.is_claim])
        keyed = any(hit.entry is None or hit.entry.key for hit in relevant)
        self._room.keep(_FOR_OMISSIONS + _FOR_PROPOSALS * keyed)
        self._take_constraints(constraints[:_FIRST_RULES], leaving=self._room.half())
        self._take_in_turn(HitQueue(self._ranking, relevant))
        self._take_constraints(constraints)
        self._take_later_notes()
        self._room.keep(2 * _FOR_PROPOSALS)
        self._continue_excerpts()
        return [*self._ordered(), *self._out_of_force()]

    def _take_constraints(self, hits: Iterable[ScoredHit], leaving: tuple[int, int] | None = None) -> None:
        for hit in hits:
            if leaving and not self._room.holds(*leaving):
                return
            for subject in self._subjects.in_force(hit):
                if subject not in self._shown and (self._is_full or not self._show(subject, hit)) and not leaving:
                    self.omitted.update(entry.id for entry in subject.constraints)

    def _take_in_turn(self, queue: HitQueue) -> None:
        """Shows the queue's hits, each after the records that stand over it."""
        misfits = 0
        while misfits < _MISFITS_ALLOWED and (hit := queue.pop()):
            if self._is_full and not self._extends_an_excerpt(hit):
                misfits += 1
                continue
            for subject in self._subjects.in_force(hit):
                for next_subject, next_hit in [
                    *(() if subject in self._shown else self._ahead_of(subject, hit)),
                    (subject, hit),
                ]:
                    is_new = next_subject not in self._shown
                    if (is_new or next_subject is subject) and not self._show(next_subject, next_hit):
                        misfits += 1
                        break
                    if is_new and next_subject in self._shown:
                        queue.count(next_hit)

    def _extends_an_excerpt(self, hit: ScoredHit) -> bool:
        """Whether it belongs to a record or key that is shown, and so needs no new label."""
        return any(hit.passage.target == shown.hits[0].passage.target for shown in self._shown.values())

    def _ahead_of(self, subject: ResolvedSubject, hit: ScoredHit) -> list[tuple[ResolvedSubject, ScoredHit]]:
        ahead = list(self._precedence.ahead_of(subject, hit, _RESTATED))
        higher = [pair for pair in ahead if pair[0].authority != subject.authority]
        return [*higher[:_HIGHER], *[pair for pair in ahead if pair not in higher][:1]]

    def _take_later_notes(self) -> None:
        """Shows the later notes on the best subjects, which may share few of the message's words."""
        for shown in [] if self._is_full else self._best()[:_CONTINUED]:
            for subject, hit in self._precedence.ahead_of(shown.subject, shown.hits[0], SAME_SUBJECT):
                if subject not in self._shown:
                    self._show(subject, hit)
                    break

    def _continue_excerpts(self) -> None:
        best = [shown.subject for shown in self._best()]
        for subject in (subject for most in range(1, _CONTINUED + 1) for subject in best[:most]):
            if (longer := self._shown[subject].continued()).places != self._shown[subject].places:
                self._put(longer)

    def _show(self, subject: ResolvedSubject, hit: ScoredHit) -> bool:
        """Adds the hit to its subject's excerpt. Returns whether it is shown now, or says nothing new."""
        before = self._shown.get(subject) or SubjectExcerpt(self._query, subject)
        shown = before.with_hit(hit)
        if (not before.hits and any(excerpt.repeats(shown) for excerpt in self._shown.values())) or self._put(shown):
            return True
        bare = before.with_hit(hit, bare=True)
        if not self._shown:  # The best hit is cut to fit, rather than leave a small budget empty.
            return self._put(bare) or self._put(bare.cut_by(measure_lines(bare.lines)[0] - self._room.size))
        return bare.places != shown.places and self._put(bare)

    def _put(self, shown: SubjectExcerpt) -> bool:
        before = self._shown.get(shown.subject)
        freed = measure_lines(before.lines if before else ())
        size, labels = (need - free for need, free in zip(measure_lines(shown.lines), freed, strict=True))
        if not self._room.holds(size, labels if len(self._shown) >= FEWEST_LINES else 0):
            return False
        self._room.take(size, labels)
        self._shown[shown.subject] = shown
        return True

    @property
    def _is_full(self) -> bool:
        return self._room.is_full and len(self._shown) >= FEWEST_LINES

    def _best(self) -> list[SubjectExcerpt]:
        return sorted(self._shown.values(), key=lambda shown: -shown.score)

    def _ordered(self) -> list[SubjectExcerpt]:
        best, ordered = self._best(), list[SubjectExcerpt]()

        def place(shown: SubjectExcerpt) -> None:
            for other in best:
                is_open = other is not shown and other not in ordered
                if is_open and self._precedence.is_ahead(other.subject, other.hits, shown.subject, shown.hits):
                    place(other)
            ordered.append(shown)

        for shown in best:
            if shown not in ordered:
                place(shown)
        return ordered

    def _out_of_force(self) -> list[SubjectExcerpt]:
        """Proposals, and what has ended, is to come or was rejected. The prompt gives them the room that is left."""
        excerpts: dict[ResolvedSubject, SubjectExcerpt] = {}
        shown = {entry.id for subject in self._shown for entry in subject.in_force}
        proposed = (hit for hit in self._ranking.hits if hit.entry and hit.entry.pending)
        replacing = [hit for hit in proposed if hit.entry and not shown.isdisjoint(hit.entry.supersedes)]
        for hit in (*replacing, *self._ranking.asides()):
            for subject in self._subjects.of(hit):
                if not subject.in_force and len(excerpts) < _OUT_OF_FORCE:
                    excerpts.setdefault(subject, SubjectExcerpt(self._query, subject).with_hit(hit))
        return list(excerpts.values())
