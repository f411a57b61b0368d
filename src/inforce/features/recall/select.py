"""Chooses what `recall` shows within its budget, and orders it by authority and then by date."""

from collections.abc import Iterable

from inforce.core.recall import FEWEST_LINES, RemainingBudget, measure_lines
from inforce.features.ask.query import Query
from inforce.features.recall.excerpts import SubjectExcerpt
from inforce.features.recall.precedence import RESTATED, SAME_SUBJECT, Precedence
from inforce.features.recall.replacements import best_claims
from inforce.features.recall.resolve_hits import ResolvedSubject, SubjectResolver
from inforce.features.recall.retrieve import HitQueue, HitRanking, ScoredHit

_MAX_HIGHER = 2  # How many records of higher authority come along with one hit.
_FIRST_CONSTRAINTS = 4  # So many constraints get their room before any claim, up to half of the budget.
_MISFITS_ALLOWED = 8  # After so many hits that find no room, the budget is taken to be full.
_MAX_OUT_OF_FORCE = 3
_MAX_CONTINUED = 3  # The best excerpts, which go on with the text around them if there is room.
_ROOM_FOR_OMISSIONS = 20  # Characters, for saying that more was omitted.
_ROOM_FOR_PROPOSALS = 130  # Characters that are kept free beside a key, whether or not anything is proposed for it.


class Selection:
    """Fills a budget with excerpts. What is in force is chosen first, so that no proposal can take its room."""

    def __init__(self, query: Query, ranking: HitRanking, subjects: SubjectResolver, room: RemainingBudget) -> None:
        self._query, self._ranking, self._room = query, ranking, room
        self._subjects = subjects
        self._precedence = Precedence(query, ranking, subjects)
        self._shown: dict[ResolvedSubject, SubjectExcerpt] = {}
        self.omitted: set[str] = set()  # The constraints that found no room.

    def fill(self, marks_replaced: bool = False) -> list[SubjectExcerpt]:
        """The excerpts to show, the best first, but none before a higher or a later one on its subject."""
        relevant = self._ranking.relevant()
        constraints = [hit for hit in relevant if hit.is_a_rule]
        for hit in best_claims(relevant) if marks_replaced else ():
            self._query.retriever.begin_embedding(hit.text)
        self._ranking.search_near([hit for hit in relevant if hit.entry and hit.entry.is_claim])
        if marks_replaced:
            self._precedence.replacements.find(relevant)
        keyed = any(hit.entry is None or hit.entry.key for hit in relevant)
        self._room.reserve(_ROOM_FOR_OMISSIONS + _ROOM_FOR_PROPOSALS * keyed)
        self._take_constraints(constraints[:_FIRST_CONSTRAINTS], leaving=self._room.half())
        self._take_in_turn(HitQueue(self._ranking, relevant))
        self._take_constraints(constraints)
        self._take_later_notes()
        self._room.reserve(2 * _ROOM_FOR_PROPOSALS)
        self._continue_excerpts()
        return [*self._ordered(), *self._out_of_force()]

    def _take_constraints(self, hits: Iterable[ScoredHit], leaving: tuple[int, int] | None = None) -> None:
        """Shows constraints while `leaving` stays free or, without that, notes those that find no room."""
        for hit in hits:
            if leaving and not self._room.fits(*leaving):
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
                turn = [(subject, hit)] if subject in self._shown else self._with_those_ahead(subject, hit)
                for next_subject, next_hit in turn:
                    is_new = next_subject not in self._shown
                    if (is_new or next_subject is subject) and not self._show(next_subject, next_hit):
                        misfits += 1
                        break
                    if is_new and next_subject in self._shown:
                        queue.mark_shown(next_hit)

    def _extends_an_excerpt(self, hit: ScoredHit) -> bool:
        """Whether it belongs to a record or key that is shown, and so needs no new label."""
        return any(hit.passage.target == shown.hits[0].passage.target for shown in self._shown.values())

    def _with_those_ahead(self, subject: ResolvedSubject, hit: ScoredHit) -> list[tuple[ResolvedSubject, ScoredHit]]:
        """The hit and the records that stand over it, in the order in which they get room.

        It is never shown without what replaces it, the likeliest higher record and a later one that restates it. Less
        likely ones must not take its room.
        """
        ahead = list(self._precedence.ahead_of(subject, hit, RESTATED))
        higher = [pair for pair in ahead if pair[0].authority != subject.authority]
        later = [pair for pair in ahead if pair not in higher]
        needed = dict([*self._precedence.replacements.of(subject).items(), *higher[:1], *later[:1]])
        return [*needed.items(), (subject, hit), *higher[1:_MAX_HIGHER]]

    def _take_later_notes(self) -> None:
        """Shows the later notes on the best subjects, which may share few of the message's words."""
        for shown in [] if self._is_full else self._best_first()[:_MAX_CONTINUED]:
            for subject, hit in self._precedence.ahead_of(shown.subject, shown.hits[0], SAME_SUBJECT):
                if subject not in self._shown:
                    self._show(subject, hit)
                    break

    def _continue_excerpts(self) -> None:
        best = [shown.subject for shown in self._best_first()]
        for subject in (subject for most in range(1, _MAX_CONTINUED + 1) for subject in best[:most]):
            if (longer := self._shown[subject].continued()).pieces != self._shown[subject].pieces:
                self._try_to_fit(longer)

    def _show(self, subject: ResolvedSubject, hit: ScoredHit) -> bool:
        """Adds the hit to its subject's excerpt. Returns whether it is shown now, or says nothing new."""
        before = self._shown.get(subject) or SubjectExcerpt(self._query, subject)
        shown = before.with_hit(hit)
        is_repeated = not before.hits and any(excerpt.repeats(shown) for excerpt in self._shown.values())
        if is_repeated or self._try_to_fit(shown):
            return True
        bare = before.with_hit(hit, bare=True)
        if not self._shown:  # The best hit is cut to fit, rather than leave a small budget empty.
            excess = measure_lines(bare.lines)[0] - self._room.size
            return self._try_to_fit(bare) or self._try_to_fit(bare.cut_by(excess))
        return bare.pieces != shown.pieces and self._try_to_fit(bare)

    def _try_to_fit(self, shown: SubjectExcerpt) -> bool:
        before = self._shown.get(shown.subject)
        freed = measure_lines(before.lines if before else ())
        size, labels = (need - free for need, free in zip(measure_lines(shown.lines), freed, strict=True))
        if not self._room.fits(size, labels if len(self._shown) >= FEWEST_LINES else 0):
            return False
        self._room.take(size, labels)
        self._shown[shown.subject] = shown
        return True

    @property
    def _is_full(self) -> bool:
        return self._room.is_full and len(self._shown) >= FEWEST_LINES

    def _best_first(self) -> list[SubjectExcerpt]:
        return sorted(self._shown.values(), key=lambda shown: -shown.score)

    def _ordered(self) -> list[SubjectExcerpt]:
        best, ordered, taken = self._best_first(), list[SubjectExcerpt](), set[SubjectExcerpt]()

        def place(shown: SubjectExcerpt) -> None:
            taken.add(shown)  # Two decisions may each be ahead of the other.
            for other in best:
                if other not in taken and self._precedence.is_ahead(
                    other.subject, other.hits, shown.subject, shown.hits
                ):
                    place(other)
            ordered.append(shown)

        for shown in best:
            if shown not in taken:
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
                if not subject.in_force and len(excerpts) < _MAX_OUT_OF_FORCE:
                    excerpts.setdefault(subject, SubjectExcerpt(self._query, subject).with_hit(hit))
        return list(excerpts.values())
