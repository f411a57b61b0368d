"""Has the judge find the records that replace the best hits of `recall`, and the figures that those change."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE
from inforce.features.ask.query import Query
from inforce.features.ask.replacements import Replacement, find_replacements
from inforce.features.recall.resolve_hits import ResolvedSubject, SubjectResolver
from inforce.features.recall.retrieve import HitRanking, ScoredHit
from inforce.matching.scoring import MatchLevel
from inforce.rules.doubt import as_replaced
from inforce.rules.ruling_input import KeyQuery
from inforce.text.passages import as_sentence
from inforce.text.quantities import all_agree, quantities_or_periods

_MAX_JUDGED = 3  # So many of the best hits are held against what may replace them.
_KEYS_JUDGED, _KEY_WORTH_JUDGING = 2, 0.35  # Each is held against so many keys, of at least this similarity.


class Replacements:
    """Finds and remembers, for each of the best hits, the later or higher records that the judge says replace it."""

    def __init__(self, query: Query, ranking: HitRanking, subjects: SubjectResolver) -> None:
        self._query, self._ranking, self._subjects = query, ranking, subjects
        self._found: dict[ResolvedSubject, dict[ResolvedSubject, ScoredHit]] = {}

    def find(self, relevant: Iterable[ScoredHit]) -> None:
        """Marks each of the best claims that a later or a higher one ends, and puts that one ahead of it."""
        query, hits = self._query, list(best_claims(relevant))
        begun = {hit: search for hit in hits if (search := _begin_search(query, hit))}
        for hit in hits:
            for subject in self._subjects.in_force(hit):
                # Each figure of a section may have been changed by another decision.
                is_open = subject not in self._found or quantities_or_periods(hit.text)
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
        if subject not in self._found:
            subject.resolution = as_replaced(subject.resolution, new)
        self._found.setdefault(subject, {}).setdefault(later, later_hit)
        # A later equal does not settle the figure, and an exception leaves it standing elsewhere.
        if later.authority < subject.authority and later.resolution.action in RELIABLE and new.where <= old.where:
            words = later_hit.text if new.value is None else new.statement
            subject.outdated[hit.passage.part] = self._query.matcher.changed_figure(hit.text, words)

    def of(self, subject: ResolvedSubject) -> dict[ResolvedSubject, ScoredHit]:
        """The subjects that were found to replace this one, each with its hit."""
        return self._found.get(subject, {})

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
                    and not self._ranking.is_a_namesake(key, hit, value.key)
                ):
                    self._query.retriever.load_judge()
                    if matcher.replaces(hit.text, as_sentence(value)).level is MatchLevel.SURE:
                        return rival, key
        return None


def best_claims(relevant: Iterable[ScoredHit]) -> Iterator[ScoredHit]:
    """The hits that `Replacements.find` holds against what may replace them."""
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
