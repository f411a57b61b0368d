"""Finds the claims whose own words may answer a question: notes without a key, and the texts of keyed records."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.scope import PATH_SCOPE
from inforce.features.ask.amounts import add_amounts, amounts_for_record, without_amounts
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.corrections import as_claim, passage_states_a_fact
from inforce.features.ask.query import Query, TextWithScopes
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.matching.answer import WORTH_A_SECOND, QuestionPassagePair
from inforce.matching.conflict import PassagePair
from inforce.matching.document import QuestionDocumentPair
from inforce.matching.key_names import KeyMatch, match_scope
from inforce.matching.scope_mentions import (
    ScopeMention,
    ScopeValue,
    mentions_trusted_at,
    without_scope_values,
)
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore
from inforce.rules.authority import Tier, TrustLevel, tier_of, trust_level_of
from inforce.rules.resolve import resolve
from inforce.text.passages import PassageKind, context_of, label_of, outline_in
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.question_dates import TimeReference, names_another_time
from inforce.text.terms import restore_capitals, term_of, terms_of, tokens_of

_READ_PER_RECORD = 2  # Passages.
_ALMOST_AS_PROMISING = 0.25  # The gap to the best prefilter score.
_UNLIKELY_ANSWER = -3.0  # The log-odds below which a passage says something else.
_NEAR_MISS_SIMILARITY = 0.35
_MAX_NEAR_MISSES = 3


class _ReadingBudget(NamedTuple):
    """How many passages are read at most, and how many that do not answer end the reading."""

    passages: int
    misses: int


_IN_FORCE, _OUT_OF_FORCE = _ReadingBudget(8, 2), _ReadingBudget(3, 1)


class _ScoredPassage(NamedTuple):
    """A retrieved passage or document, with its prefilter score."""

    entry: Entry
    pair: QuestionPassagePair
    match: KeyMatch
    time: TimeReference
    odds: float | None
    document: QuestionDocumentPair | None = None


_Answer = tuple[_ScoredPassage, MatchScore]


@dataclass(frozen=True)
class NoteSearch:
    """The search for notes and texts that answer one question.

    Beside a key that words have settled, only notes with all of the question's words are looked at.
    """

    query: Query
    question: ParsedQuestion
    time: TimeReference
    beside_a_key: bool = False

    @cached_property
    def text(self) -> TextWithScopes:
        return self.query.words_in(self.question.focus, self.time.as_of)

    def candidates(self, *kinds: PassageKind) -> Iterator[Candidate]:
        """The notes that answer, with each lane's nearest misses. Corrections that state a fact count as notes.

        They are retrieved at once and read as they are taken, so the judge can start on them in between.
        """
        if PassageKind.NOTE in kinds and self.question.form is not QuestionType.ACT:
            kinds = (*kinds, PassageKind.CONSTRAINT)
        return chain(*(self._candidates_among(self._retrieve(lane)) for lane in self.query.retriever.lanes(*kinds)))

    def _candidates_among(self, retrieved: list[_ScoredPassage]) -> Iterator[Candidate]:
        current = [scored for scored in retrieved if self._is_current(scored.entry)]
        others = [scored for scored in retrieved if not self._is_current(scored.entry)]
        orders = _reading_order(current, _IN_FORCE), _reading_order(others, _OUT_OF_FORCE)
        for queue, budget in orders:
            self._prefetch(queue[:1])
            self._prefetch(scored for scored in queue[1 : budget.misses] if _is_worth_a_second(scored))

        def read() -> Iterator[Candidate]:
            matched = [answer for order in orders for answer in self._match_best(*order)]
            taken = {scored.entry.id for scored, _ in matched}
            near = _nearest([scored for scored in current if scored.entry.id not in taken and scored.entry.is_claim])
            for scored, score in [*matched, *((scored, NO_MATCH) for scored in near)]:
                yield from self._as_candidate(scored, score)

        return read()

    def _prefetch(self, upcoming: Iterable[_ScoredPassage]) -> None:
        for scored in upcoming:
            if not scored.document:
                self.query.matcher.prefetch(scored.pair)

    def nearest(self, *kinds: PassageKind) -> Iterator[Candidate]:
        """What is in force on a topic, without reading it."""
        now = self.query.resolver.snapshot.now
        retrieved = (scored for lane in self.query.retriever.lanes(*kinds) for scored in self._retrieve(lane))
        for scored in _nearest([scored for scored in retrieved if scored.entry.in_force(now)]):
            yield from self._as_candidate(scored, NO_MATCH)

    def _retrieve(self, lane: str) -> list[_ScoredPassage]:
        query, focus = self.query, self.question.focus
        if self.beside_a_key:
            subject = terms_of(without_scope_values(self.time.rest, self.text.words, self.text.mentions))
            tokens = list(map(term_of, subject.informative))
            return self._prefilter_all(query.retriever.with_all(lane, focus, tokens))
        scope = query.scope_of(match_scope(mentions_trusted_at(TrustLevel.VOUCHED, self.text.mentions), ()))
        named = (value.pair for mention in self.text.mentions for value in mention.values)
        values = query.values_to_search(named, self.time.as_of)

        def applies(entry: Entry) -> bool:
            return self._is_current(entry) and not query.excludes(entry, scope, self.time.as_of)

        hits = query.retriever.hits(lane, [focus], tokens_of(focus), values, applies)
        hits.sort(key=lambda hit: -hit.similarity)
        hits = [*hits[:_MAX_NEAR_MISSES], *filter(self._may_have_the_names, hits[_MAX_NEAR_MISSES:])]
        passages = list(map(_running_text, hits))
        cased = replace(
            self,
            question=self.question._replace(focus=restore_capitals(focus, passages)),
            time=self.time._replace(rest=restore_capitals(self.time.rest, passages)),
        )
        return cased._prefilter_all(hits)

    def _prefilter_all(self, hits: list[RetrievedPassage]) -> list[_ScoredPassage]:
        """The hits with their prefilter scores. A document counts once, however many of its passages were found."""
        retrieved: list[_ScoredPassage] = []
        documents_seen: set[str] = set()
        for hit in hits:
            if not (hit.entry.is_claim or passage_states_a_fact(hit.entry, hit.passage)):
                continue
            if hit.entry.id not in documents_seen and (scored := self._prefilter(hit)):
                retrieved.append(scored)
                documents_seen |= {hit.entry.id} if scored.document else set()
        return retrieved

    def _is_current(self, entry: Entry) -> bool:
        """Whether it is in force at the time asked about, or proposed."""
        return entry.pending or entry.in_force(self.query.moment(self.time.as_of))

    def _may_have_the_names(self, hit: RetrievedPassage) -> bool:
        """Whether the passage may have the question's names. It spares parsing the many that are about other things."""
        if self.text.mentions or self.question.form is not QuestionType.DETAIL or outline_in(hit.entry):
            return True
        text = f"{hit.passage} {context_of(hit.entry)}".lower()
        names = terms_of(self.time.rest).names
        prefixes = (word.stem[:-1][:6] for word in names if word.typed.istitle() and word.plain.isalpha())
        return not text.isascii() or all(prefix in text for prefix in prefixes)

    def _prefilter(self, hit: RetrievedPassage) -> _ScoredPassage | None:
        """The hit with its prefilter score, or None if it is about another scope or time."""
        entry, passage_terms, time = hit.entry, terms_of(hit.passage), self.time
        mentions = mentions_trusted_at(trust_level_of(entry), self.text.mentions)
        match = match_scope(mentions, self._scope_names(entry))
        match = add_amounts(self.query, match, amounts := amounts_for_record(self.query, entry))
        if folder := self._folder_named(entry):
            match.scope.setdefault(folder.name, folder)
        if self.query.excludes(entry, self.query.scope_of(match), time.as_of):
            return None
        # The time and the scope are no part of the subject, unless the passage itself speaks of them.
        time_words = terms_of(time.rest).lacks(terms_of(self.question.focus).words)
        if time_words and not passage_terms.lacks(time_words):
            time = TimeReference(self.question.focus, self.query.as_of)
        elif names_another_time(time_words, passage_terms.words):
            return None
        focus = without_amounts(self._without_scope(time.rest, mentions, hit), amounts)
        models, similarity = self.query.retriever.models, hit.similarity
        if focus != self.question.focus and models.can_embed:
            similarity += max(0, 1 - models.similarity(focus, self.question.focus)) * similarity
        question, document = self.question._replace(focus=focus), None
        pair = QuestionPassagePair(question, hit.passage, context_of(entry), min(1, similarity), label=label_of(entry))
        if (outline := outline_in(entry)) and models.can_judge and pair.is_readable:
            similarities = self.query.retriever.similarities(entry, focus)
            document = QuestionDocumentPair(question, outline, label_of(entry), similarities)
        return _ScoredPassage(entry, pair, match, time, self.query.matcher.prefilter(document or pair), document)

    def _folder_named(self, entry: Entry) -> ScopeValue | None:
        """The record's folder, if the question has its last part: "the API" for `packages/api/**`."""
        path = entry.scope.get(PATH_SCOPE, "")
        if not path.endswith("/**") or entry.hint or entry.pending:
            return None
        words = terms_of(path.removesuffix("/**").rpartition("/")[2]).words
        is_named = words and not terms_of(self.question.focus).lacks(words)
        return ScopeValue("", PATH_SCOPE, path, trust_level_of(entry)) if is_named else None

    def _scope_names(self, entry: Entry) -> set[str]:
        """The names of the record's scope, and those of the question's members that have a group of such a name."""
        named = (value.pair for mention in self.text.mentions for value in mention.values) if entry.scope else ()
        return self.query.with_member_names(entry.scope, named, self.time.as_of)

    def _without_scope(self, focus: str, mentions: Sequence[ScopeMention], hit: RetrievedPassage) -> str:
        """The question without the scope values that the hit's passage need not have."""
        words, passage_terms = self.text.words, terms_of(hit.passage)
        absent = [mention for mention in mentions if passage_terms.lacks(words[index] for index in mention.positions)]
        names = self._scope_names(hit.entry)
        in_its_scope = [mention for mention in absent if any(value.name in names for value in mention.values)]
        focus = without_scope_values(focus, words, in_its_scope)
        if terms_of(focus).lacks(passage_terms.names):
            return focus
        return without_scope_values(focus, words, absent, only_adjuncts=True)

    def _match_best(self, queue: list[_ScoredPassage], budget: _ReadingBudget) -> Iterable[_Answer]:
        """Reads the most promising passages within the budget, and returns the best answer of each record."""
        reads, misses = Counter[str](), 0
        best: dict[str, _Answer] = {}
        for place, scored in enumerate(queue, 1):
            if reads.total() == budget.passages or misses == budget.misses:
                break
            surely_answering = {id for id, (_, score) in best.items() if score.level is MatchLevel.SURE}
            if reads[scored.entry.id] == _READ_PER_RECORD or scored.entry.id in surely_answering:
                continue
            if surely_answering and not _is_worth_a_second(scored):
                continue
            reads[scored.entry.id] += 1
            if misses + 1 < budget.misses and reads.total() < budget.passages:  # The reading goes on after this one.
                self._prefetch(filter(_is_worth_a_second, queue[place : place + 1]))
            answer, score = self._beside_known_answers(self._read(scored), best.values())
            misses += not score.level
            if score.level and score > best.get(answer.entry.id, (answer, NO_MATCH))[1]:
                best[answer.entry.id] = answer, score
        return best.values()

    def _beside_known_answers(self, answer: _Answer, known: Iterable[_Answer]) -> _Answer:
        """A passage is as sure as one that differs from it only in the answer. The judge doubts unlikely ones."""
        scored, own = answer
        for other, score in known if own.level is not MatchLevel.SURE and own.odds >= _UNLIKELY_ANSWER else ():
            pair = PassagePair(scored.pair.question, other.pair.passage, scored.pair.passage)
            if score.level is MatchLevel.SURE and self.query.matcher.answers_alike(pair):
                return scored, score
        return answer

    def _read(self, scored: _ScoredPassage) -> _Answer:
        """The score of a passage or, of a document, the passage that answers best with its score."""
        if not scored.document:
            return scored, self.query.matcher.passage_answers(scored.pair)
        score, passage = self.query.matcher.document_answers(scored.document)
        return scored._replace(pair=replace(scored.pair, passage=passage)), score

    def _as_candidate(self, scored: _ScoredPassage, score: MatchScore) -> Iterator[Candidate]:
        entry = scored.entry if scored.entry.is_claim else as_claim(scored.entry)
        candidate = candidate_from(self.query, entry, scored.pair.passage, score, scored.match, scored.time)
        # The words of a hint or a proposal cannot lend another's record to a question.
        if candidate.entries and (tier_of(entry) < Tier.HINT or candidate.tier >= tier_of(entry)):
            yield candidate


def candidate_from(
    query: Query, claim: Entry, passage: str, score: MatchScore, match: KeyMatch, time: TimeReference
) -> Candidate:
    """The candidate that a claim's passage leads to: the claim alone, or its whole key."""
    if claim.key:
        resolution = query.resolve_key(claim.key, match, time.as_of)
    else:
        resolution = resolve([claim], [], query.key_query(None, query.scope_of(match), time.as_of))
    return Candidate(score, match, time, resolution, source=claim, passage=passage)


def _is_worth_a_second(scored: _ScoredPassage) -> bool:
    return (scored.odds or 0) >= WORTH_A_SECOND


def _reading_order(
    retrieved: list[_ScoredPassage], budget: _ReadingBudget
) -> tuple[list[_ScoredPassage], _ReadingBudget]:
    """The passages that are worth reading, the most promising first, and the budget for that order."""
    queue = [scored for scored in retrieved if scored.odds is not None]
    queue.sort(key=lambda scored: (scored.odds, scored.entry.recency), reverse=True)
    alike = [scored for scored in queue if (scored.odds or 0) >= (queue[0].odds or 0) - _ALMOST_AS_PROMISING]
    if len(alike) <= budget.passages:
        return queue, budget
    # Of many notes that say one thing with different values, the latest is the one that matters.
    latest = sorted(alike, key=lambda scored: scored.entry.recency, reverse=True)[: budget.passages // 2]
    rest = (scored for scored in queue if not any(scored is other for other in latest))
    return [*latest, *rest], budget._replace(misses=budget.misses + len(latest))


def _running_text(hit: RetrievedPassage) -> str:
    """The part in which capitals mark names. A document's titles and lead-ins have them for other reasons."""
    if not (outline := outline_in(hit.entry)):
        return hit.passage
    return "" if hit.passage == outline.title else hit.passage.rpartition(": ")[2]


def _nearest(retrieved: list[_ScoredPassage]) -> list[_ScoredPassage]:
    near = (scored for scored in retrieved if _is_near(scored.pair))
    return sorted(near, key=lambda scored: (-scored.pair.similarity, scored.entry.id))[:_MAX_NEAR_MISSES]


def _is_near(pair: QuestionPassagePair) -> bool:
    return pair.similarity >= _NEAR_MISS_SIMILARITY or pair.passage_terms.share_of(pair.wanted) >= 0.5
