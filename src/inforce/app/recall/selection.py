"""Chooses what `recall` shows within its budget, and puts it in order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from inforce.app.asking.inquiry import Inquiry
from inforce.app.recall.ranking import Hit, Ranking
from inforce.app.recall.showing import Shown
from inforce.app.recall.subjects import Subject, Subjects
from inforce.core.recall import Recall, Room, measure, opening
from inforce.search.lanes import Track, source_type_of, track_of
from inforce.search.terms import term_of, terms_of

_NEAR = 0.3  # Unless something scores this, nothing is near.
_FAINT = 0.22  # Beside it, what scores less is left out,
_OF_THE_BEST = 0.55  # and so is what has less than this share of the best score for its query.
_REPEATED = 0.03  # Each subject that is shown for a query makes the next one worth this much less.
_SAME_SUBJECT = 0.7  # The similarity of a later record of equal authority,
_SAME_TOPIC = 0.45  # and of one that ranks higher, and may be no more than a key and a value.
_FOLLOWED = 2  # The hits near which later and higher records are looked for.
_BROUGHT = 2  # How many of those come along with one hit.
_MISFITS = 4  # After so many that find no room, the budget is taken to be full.
_OUT_OF_FORCE = 3
_RESERVED = 24  # One part in so many of the budget is kept for what is not in force, and for saying what was left out.
_CONTINUED = 2  # The best excerpts, which go on with the text around them if there is room.


@dataclass
class Selection:
    """What is in force is chosen without a look at anything else, so no proposal can take its room."""

    inquiry: Inquiry
    ranking: Ranking
    budget: int
    notes: tuple[str, ...]

    def __post_init__(self) -> None:
        self.subjects = Subjects(self.inquiry, self.ranking)
        self._shown: dict[Subject, Shown] = {}
        self._omitted: set[str] = set()
        self._room = Room(self.budget, opening(self.inquiry.moment(None), self.budget, self.notes))
        self._room.size -= self.budget // _RESERVED
        self._room.labels -= self.budget // _RESERVED // 3
        self._best = [0.0 for _ in self.ranking.queries]

    def fill(self) -> None:
        admitted = [hit for hit in self.ranking.hits if not hit.is_proposed]
        self._best = [max((hit.scores[at] for hit in admitted), default=0) for at in range(len(self._best))]
        bearing = sorted(filter(self._bears, admitted), key=lambda hit: (-hit.score, -hit.passage.number))
        self._look_around(bearing)
        self._take_constraints(bearing)
        self._take_claims(bearing)
        self._continue()
        self._take_out_of_force()

    def _bears(self, hit: Hit) -> bool:
        floor = _FAINT if max(self._best) >= _NEAR else _NEAR
        if track_of(hit.passage.lane) in (Track.CONSTRAINT, Track.KEY) and hit.score >= _NEAR + 0.1:
            return True
        return any(score >= max(floor, _OF_THE_BEST * best) for score, best in zip(hit.scores, self._best, strict=True))

    def _in_force(self, hit: Hit) -> list[Subject]:
        return [subject for subject in self.subjects.of(hit) if subject.in_force]

    def _look_around(self, bearing: list[Hit]) -> None:
        """A record that changes a passage may speak of it in other words than the message does."""
        leading = [hit for hit in bearing if hit.entry and hit.entry.is_claim][:_FOLLOWED]
        if leading:
            finder = self.inquiry.finder
            lanes = [lane for lane in finder.lanes(Track.NOTE, Track.TEXT) if source_type_of(lane)]
            self.ranking.search_near(leading, [*lanes, *(one for one in finder.lanes(Track.KEY) if one == "key ")])

    def _take_constraints(self, bearing: list[Hit]) -> None:
        """They come first, but leave half of the room to the claims."""
        half = self._room.size // 2, self._room.labels // 2
        for hit in (hit for hit in bearing if hit.entry and not hit.entry.is_claim):
            if self._room.size < half[0] or self._room.labels < half[1]:
                return
            for subject in self._in_force(hit):
                self._show(subject, hit)

    def _take_claims(self, bearing: list[Hit]) -> None:
        waiting, served, misfits = list(bearing), Counter[int](), 0

        def worth(hit: Hit) -> tuple[float, int]:
            return max((score - _REPEATED * served[at], at) for at, score in enumerate(hit.scores))

        while waiting and misfits < _MISFITS:
            waiting.remove(hit := max(waiting, key=worth))
            for subject in self._in_force(hit):
                is_new = subject not in self._shown
                served[worth(hit)[1]] += is_new
                # It is never shown without what stands over it.
                ahead = list(self._ahead_of(subject, hit)) if is_new else []
                misfits += not all(self._show(*one) for one in [*ahead, (subject, hit)])
        for hit in (hit for hit in bearing if hit.entry and not hit.entry.is_claim):
            for subject in self._in_force(hit):
                if subject not in self._shown and not self._show(subject, hit):
                    self._omitted.update(entry.id for entry in subject.constraints)

    def _ahead_of(self, subject: Subject, hit: Hit) -> Iterator[tuple[Subject, Hit]]:
        """The higher and the later records on its subject."""
        near = [(self.ranking.similarity(hit, other), other) for other in self.ranking.hits if not other.is_proposed]
        near.sort(key=lambda one: -(one[0] + one[1].score))
        found: dict[Subject, Hit] = {}
        for similarity, other in near:
            if similarity >= _SAME_TOPIC and other.score >= _FAINT / 2 and not self._are_namesakes(hit, other):
                for one in self._in_force(other):
                    if self._stands_over(one, subject, similarity):
                        found.setdefault(one, other)
            if len(found) >= _BROUGHT:
                break
        return iter(found.items())

    def _stands_over(self, one: Subject, other: Subject, similarity: float) -> bool:
        if one is other or not one.precedes(other) or not (one.in_force[0].is_claim and other.in_force[0].is_claim):
            return False
        if one.authority != other.authority:
            return similarity >= _SAME_TOPIC
        # Two keys are two subjects, however alike their names.
        return similarity >= _SAME_SUBJECT and not (one.in_force[0].key and other.in_force[0].key)

    def _are_namesakes(self, hit: Hit, other: Hit) -> bool:
        """Whether it is about another thing of the same kind: Elm House, where the message and the hit say Ash."""
        asked = terms_of(self.inquiry.text[:2000])
        names = {term_of(word) for word in (*asked.names, *terms_of(hit.text).names)} & asked.stems & hit.tokens
        if names <= other.tokens:
            return False
        said = other.text if other.entry else " ".join(one.finding.question.key or "" for one in self._in_force(other))
        own = (word for word in terms_of(said).words if word.plain.isalpha() and not word.typed.islower())
        return any(term_of(word) not in hit.tokens for word in own)

    def _show(self, subject: Subject, hit: Hit) -> bool:
        """Whether it is shown now, or says nothing new."""
        before = self._shown.get(subject)
        after = (before or Shown(self.inquiry, subject)).with_hit(hit)
        if not before and any(one.repeats(after) for one in self._shown.values()):
            return True
        return self._replace(before, after)

    def _replace(self, before: Shown | None, after: Shown) -> bool:
        size, labels = measure(after.lines)
        if before:
            size, labels = size - measure(before.lines)[0], labels - measure(before.lines)[1]
        if not self._shown and size > self._room.size:
            after = after.cut_by(size - self._room.size)
            size, labels = measure(after.lines)
        if size > self._room.size or (self._shown and labels > max(0, self._room.labels)):
            return False
        self._room.size, self._room.labels = self._room.size - size, self._room.labels - labels
        self._shown[after.subject] = after
        return True

    def _continue(self) -> None:
        for shown in sorted(self._shown.values(), key=lambda one: -one.score)[:_CONTINUED]:
            self._replace(shown, shown.continued())

    def _take_out_of_force(self) -> None:
        """Proposals, and what has ended, is to come or was rejected. They get the room that is left."""
        count = 0
        for hit in sorted(self.ranking.hits, key=lambda hit: (not hit.is_proposed, -hit.score)):
            if count < _OUT_OF_FORCE and hit.score >= max(_NEAR, 0.8 * max(self._best) * (not hit.is_proposed)):
                for subject in self.subjects.of(hit) if self._bears(hit) else ():
                    if not subject.in_force and subject not in self._shown:
                        self._shown[subject] = Shown(self.inquiry, subject).with_hit(hit)
                        count += 1

    def result(self) -> Recall:
        ordered = self._ordered()
        passages = {id: words for one in ordered for id, words in one.passages.items()}
        background = {id: words for one in ordered for id, words in one.background.items()}
        rulings = tuple(one.ruling for one in ordered)
        moment, omitted = self.inquiry.moment(None), len(self._omitted - passages.keys())
        return Recall(self.inquiry.text, moment, self.budget, rulings, passages, background, omitted, self.notes)

    def _ordered(self) -> list[Shown]:
        """The best first, but none before a higher or a later one on its subject."""
        by_score = sorted(self._shown.values(), key=lambda one: (not one.subject.in_force, -one.score))
        standing = [one for one in by_score if one.subject.in_force]
        ordered: list[Shown] = []

        def place(shown: Shown) -> None:
            if shown not in ordered:
                for other in standing if shown.subject.in_force else ():
                    if other not in ordered and self._is_ahead(other, shown):
                        place(other)
                ordered.append(shown)

        for one in by_score:
            place(one)
        return ordered

    def _is_ahead(self, one: Shown, other: Shown) -> bool:
        return one.subject.precedes(other.subject) and any(
            self._stands_over(one.subject, other.subject, self.ranking.similarity(mine, theirs))
            and not self._are_namesakes(theirs, mine)
            for mine in one.hits
            for theirs in other.hits
        )
