"""Finds the records that `recall` shows ahead of a hit: those on its subject that rank higher or are later."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE
from inforce.core.input_limits import LONG_TEXT
from inforce.features.ask.query import Query
from inforce.features.ask.replacements import Replacement, find_replacements
from inforce.features.recall.resolve_hits import ResolvedSubject, SubjectResolver
from inforce.features.recall.retrieve import HitRanking, ScoredHit
from inforce.matching.scoring import MatchLevel
from inforce.rules.doubt import as_replaced
from inforce.rules.ruling_input import KeyQuery
from inforce.text.passages import as_sentence
from inforce.text.quantities import all_agree, quantities_or_periods
from inforce.text.terms import term_of, terms_of

_SAME_TOPIC = 0.45  # The similarity of a record that ranks higher, and may be no more than a key and a value,
SAME_SUBJECT = 0.6  # and of a later one of equal authority.
RESTATED = 0.78  # A record that is this similar says much the same again.
_BOTH_SHOWN = 0.3  # Less will do for the order of two records that each bear on the message.
_MAX_JUDGED = 3  # So many of the best hits are held against what may replace them.
_KEYS_JUDGED, _KEY_WORTH_JUDGING = 2, 0.35  # Each is held against so many keys, of at least this similarity.
_KEYS_PER_HIT = 4  # So many keys are resolved for one hit, to learn how they rank.


class Precedence:
    """Finds the records that stand over a hit. Similarity says that two belong together, and the policy orders them."""

    def __init__(self, query: Query, ranking: HitRanking, subjects: SubjectResolver) -> None:
        self._query, self._ranking, self._subjects = query, ranking, subjects
        self._replacements: dict[ResolvedSubject, dict[ResolvedSubject, ScoredHit]] = {}

    def find_replaced(self, relevant: Iterable[ScoredHit]) -> None:
        """Marks each of the best claims that a later or a higher one ends, and puts that one ahead of it."""
        query, hits = self._query, list(best_claims(relevant))
        begun = {hit: search for hit in hits if (search := _begin_search(query, hit))}
        for hit in hits:
            for subject in self._subjects.in_force(hit):
                # Each figure of a section may have been changed by another decision.
                is_open = subject not in self._replacements or quantities_or_periods(hit.text)
                if (note := subject.resolution.choice.winner) == hit.entry and note and is_open:
                    key_query, replacements = begun.pop(hit, (None, iter(())))
                    if key_query != subject.resolution.query:
                        replacements = find_replacements(query, note, hit.text, subject.resolution.query)
                    if later := self._replacing_note(hit, replacements) or self._replacing_value(subject, hit):
                        self._mark_replaced(subject, hit, *later)

    def _mark_replaced(
        self, subject: ResolvedSubject, hit: ScoredHit, later: ResolvedSubject, later_hit: ScoredHit
    ) -> None:
        old, new = subject.in_force[0], later.in_force[0]
        if subject not in self._replacements:
            subject.resolution = as_replaced(subject.resolution, new)
        self._replacements.setdefault(subject, {}).setdefault(later, later_hit)
        # A later equal does not settle the figure, and an exception leaves it standing elsewhere.
        if later.authority < subject.authority and later.resolution.action in RELIABLE and new.where <= old.where:
            words = later_hit.text if new.value is None else new.statement
            subject.outdated |= self._query.matcher.changed_figure(hit.text, words)

    def replacements_of(self, subject: ResolvedSubject) -> dict[ResolvedSubject, ScoredHit]:
        return self._replacements.get(subject, {})

    def _replacing_note(self, hit: ScoredHit, found: Iterator[Replacement]) -> tuple[ResolvedSubject, ScoredHit] | None:
        sure = (one.hit for one in found if one.score.level is MatchLevel.SURE)
        differing = next((other for other in sure if not _has_the_value(hit, other.entry)), None)
        later_hit = differing and self._ranking.adopt(differing)
        return (later[0], later_hit) if later_hit and (later := self._subjects.in_force(later_hit)) else None

    def _replacing_value(self, subject: ResolvedSubject, hit: ScoredHit) -> tuple[ResolvedSubject, ScoredHit] | None:
        """A key of higher authority that gives another figure. Having no text, it is not found among the notes."""
        matcher, similarity = self._query.matcher, partial(self._ranking.similarity, hit)
        if not (self._query.retriever.may_judge and quantities_or_periods(hit.text)):
            return None
        keys = (other for other in self._ranking.hits if not other.entry and not other.is_proposed)
        near = sorted((key for key in keys if similarity(key) >= _KEY_WORTH_JUDGING), key=similarity, reverse=True)
        for key in near[:_KEYS_JUDGED]:
            for rival in self._subjects.in_force(key):
                value = rival.resolution.choice.winner
                if (
                    value
                    and rival.authority < subject.authority
                    and matcher.share_a_kind_of_amount(hit.text, value.statement)
                    and not _has_the_value(hit, value)
                    and not self._is_a_namesake(key, hit, value.key)
                ):
                    self._query.retriever.load_judge()
                    if matcher.replaces(hit.text, as_sentence(value)).level is MatchLevel.SURE:
                        return rival, key
        return None

    def ahead_of(
        self, subject: ResolvedSubject, hit: ScoredHit, later_from: float
    ) -> Iterator[tuple[ResolvedSubject, ScoredHit]]:
        """The subjects that come before this one, likeliest first. A later one must be as similar as `later_from`."""
        if not subject.in_force[0].is_claim:
            return
        yield from self.replacements_of(subject).items()
        others = (other for other in self._ranking.hits if _may_precede(other, subject) and not other.is_proposed)
        near = [(self._ranking.similarity(hit, other), other) for other in others]
        near = sorted((pair for pair in near if pair[0] >= _SAME_TOPIC), key=lambda pair: -pair[0] - pair[1].score)
        seen, keys = {subject, *self.replacements_of(subject)}, count()
        for _, other in near:
            is_skipped = self._is_a_namesake(other, hit) if other.entry else next(keys) >= _KEYS_PER_HIT
            for rival in () if is_skipped else self._subjects.in_force(other):
                if rival not in seen and self._stands_over(rival, other, subject, hit, (_SAME_TOPIC, later_from)):
                    seen.add(rival)
                    yield rival, other

    def is_ahead(
        self, subject: ResolvedSubject, hits: Iterable[ScoredHit], other: ResolvedSubject, others: Iterable[ScoredHit]
    ) -> bool:
        """Whether `subject` is shown before `other`, given the hits of each."""
        if subject in self.replacements_of(other):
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
        if similarity < least[is_later] or self._is_a_namesake(hit, other_hit, first.key):
            return False
        # So many days of holiday change no price of a meal, though both are an "allowance".
        texts = _words_of(first, hit), _words_of(second, other_hit)
        return similarity >= RESTATED or self._query.matcher.share_a_kind_of_amount(*texts) is not False

    def _is_a_namesake(self, other: ScoredHit, hit: ScoredHit, key: str | None = None) -> bool:
        """Whether it is about another thing of the kind: Elm House, where the message and the hit say Ash House."""
        asked = self._ranking.terms
        names = {term_of(word) for word in (*asked.names, *terms_of(hit.text).names)} & asked.stems & hit.tokens
        if names <= other.tokens or other.corrects(hit):
            return False
        words = terms_of(other.text if other.entry else key or "").words
        return any(word.typed[0].isupper() and term_of(word) not in hit.tokens for word in words)


def best_claims(relevant: Iterable[ScoredHit]) -> Iterator[ScoredHit]:
    """The hits that `Precedence.find_replaced` holds against what may replace them."""
    claims = (hit for hit in relevant if hit.entry and hit.entry.is_claim and hit.entry.value is None)
    return islice(claims, _MAX_JUDGED)


def _begin_search(query: Query, hit: ScoredHit) -> tuple[KeyQuery, Iterator[Replacement]] | None:
    """Looks for what replaces a plain note ahead of its turn, so that the judge can work for several hits at once."""
    if not (note := hit.entry) or note.key or note.where or not note.in_force(query.moment(None)):
        return None
    key_query = query.key_query(None, query.scope, None)
    return key_query, find_replacements(query, note, hit.text, key_query)


def _has_the_value(hit: ScoredHit, entry: Entry) -> bool:
    """Whether the passage states the record's amount, and so has been brought up to date."""
    amounts = [quantities_or_periods(text) for text in (hit.text, "" if entry.value is None else entry.statement)]
    return all(amounts) and all_agree(*amounts)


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
