"""Finds the claims whose own words may answer a question: notes without a key, and the texts of keyed records.

A correction without a key that states a fact is among them. It answers questions as a claim, and stays a constraint on
acts.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.features.ask.candidates import Candidate, rank_candidates
from inforce.features.ask.constraints import ConstraintMatch, ConstraintSearch
from inforce.features.ask.query import Query, TextWithScopes
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.matching.answer import (
    WORTH_A_SECOND,
    QuestionPassagePair,
)
from inforce.matching.classifier import NO_MATCH, MatchLevel, MatchScore
from inforce.matching.document import QuestionDocumentPair
from inforce.matching.gate import UNSURE_FROM
from inforce.matching.key import KeyMatch, match_scope
from inforce.matching.scopes import mentions_trusted_at, without_scope_values
from inforce.rules.authority import Tier, TrustLevel, tier_of, trust_level_of
from inforce.rules.resolve import resolve
from inforce.text.constraints import demands_or_doubts, is_a_retort, parse_constraint, states_a_fact, without_retort
from inforce.text.passages import PassageKind, context_of, label_of, outline_in
from inforce.text.prohibitions import expand_banned_lists
from inforce.text.question import ParsedQuestion, QuestionType, split_sentences
from inforce.text.question_dates import TimeReference, names_another_time
from inforce.text.terms import restore_capitals, term_of, terms_of, tokens_of
from inforce.text.tokens import Word

_LONGEST_CORRECTION = 1500  # Characters.
_DEMANDS = frozenset({"must", "should", "always", "only"})
_MAY_CORRECT = MatchScore(MatchLevel.UNSURE, UNSURE_FROM, "it may correct the record that answers")

_PASSAGES_OF_A_RECORD = 2
_ALMOST_AS_PROMISING = 2.0
_NEAR_MISS = 0.35
_NEAR_MISSES = 3


def facts_of(entry: Entry) -> list[str]:
    """The sentences by which a keyless correction answers. It has none if it has a `handling` or guards a secret."""
    is_plain = entry.source_type == "correction" and not (entry.is_claim or entry.key or entry.handling)
    if not (is_plain and entry.value is None and entry.text and len(entry.text) <= _LONGEST_CORRECTION):
        return []
    sentences = split_sentences(expand_banned_lists(entry.text))
    guards = any(rule.forbids and rule.discloses for rule in parse_constraint(entry.text))
    if guards or any(map(demands_or_doubts, sentences)) or not terms_of(entry.text).is_english:
        return []
    return list(filter(states_a_fact, sentences))


def passage_states_a_fact(entry: Entry, passage: str) -> bool:
    return bool(facts_of(entry)) and any(map(states_a_fact, split_sentences(passage)))


def sets_a_rule(entry: Entry) -> bool:
    """Whether a correction that states a fact also forbids or demands something."""
    text = entry.text or ""
    return any(rule.forbids for rule in parse_constraint(text)) or any(
        word.plain in _DEMANDS for word in terms_of(text).all
    )


def as_claim_if_only_a_fact(entry: Entry) -> Entry:
    """The entry as a list of rules and claims shows it: a correction that only states a fact is a claim."""
    return as_claim(entry) if facts_of(entry) and not sets_a_rule(entry) else entry


def corrects_previous_write(correction: Entry, note: Entry) -> bool:
    """Whether it contradicts the write just before it, whose subject it need not repeat."""
    follows = correction.source_type == "correction" and correction.position == note.position + 1
    return follows and is_a_retort(correction.text or "")


def as_claim(entry: Entry) -> Entry:
    return structs.replace(entry, kind=Kind.CLAIM)


def match_corrections_of_note(
    query: Query, question: ParsedQuestion, candidates: list[Candidate]
) -> tuple[list[Candidate], list[ConstraintMatch]]:
    """The corrections that lean on the best note for their subject, as "No, it is on port 6379" does.

    One answers in the note's place if it plainly changes the number that was asked for. Any other is shown as a doubt.
    """
    corrections, constraints = list[Candidate](), list[ConstraintMatch]()
    best = next(iter(rank_candidates(candidates)), None)
    if not (best and (note := best.source) and (passage := best.passage)):
        return corrections, constraints
    retriever, applies = query.retriever, ConstraintSearch(query, question, (), best.time.as_of).applies
    answering = {candidate.source.id for candidate in candidates if candidate.source and candidate.sure}
    passage_terms = terms_of(passage)
    for lane in retriever.lanes(PassageKind.CONSTRAINT):
        for hit in retriever.hits(lane, [question.focus], tokens_of(passage), (), applies):
            entry = hit.entry
            if entry.id in answering or entry.recency <= note.recency or not (entry.live and applies(entry)):
                continue
            if (entry.hint and not note.hint) or not passage_states_a_fact(entry, hit.passage):
                continue
            correction_terms = terms_of(without_retort(hit.passage)).informative
            new, follows = passage_terms.lacks(correction_terms), entry.position == note.position + 1
            renumbers = 0 < len(new) < len(correction_terms) and all(word.plain.isdigit() for word in new)
            old = _numbers_asked_for(query, question, passage) if renumbers else []
            if old and (follows or not terms_of(hit.passage).lacks(old)):
                resolution = resolve(
                    [as_claim(entry)], [], query.key_query(None, query.scope_of(best.match), best.time.as_of)
                )
                corrections.append(
                    Candidate(best.score, best.match, best.time, resolution, False, as_claim(entry), hit.passage)
                )
            elif old or corrects_previous_write(entry, note):
                constraints.append(ConstraintMatch(entry, _MAY_CORRECT, False, True))
    return corrections, constraints


def _numbers_asked_for(query: Query, question: ParsedQuestion, passage: str) -> list[Word]:
    span = query.matcher.answer_in(question.focus, passage) if question.form is QuestionType.DETAIL else None
    answer = passage if span is None else span
    return [word for word in terms_of(question.focus).lacks(terms_of(answer).words) if word.plain.isdigit()]


def as_claim_or_constraint(
    candidates: list[Candidate], constraints: list[ConstraintMatch]
) -> tuple[list[Candidate], list[ConstraintMatch]]:
    """Gives each correction one role: one that is breached is no answer, and one that answers is no obstacle."""
    breached = {constraint.entry.id for constraint in constraints if constraint.breached and facts_of(constraint.entry)}
    candidates = [candidate for candidate in candidates if not (candidate.source and candidate.source.id in breached)]
    return candidates, list(
        _remaining_constraints(
            {candidate.source.id for candidate in candidates if candidate.source and candidate.score.level}, constraints
        )
    )


def _remaining_constraints(answering: set[str], constraints: Iterable[ConstraintMatch]) -> Iterator[ConstraintMatch]:
    for constraint in constraints:
        if constraint.breached or not facts_of(constraint.entry):
            yield constraint
        elif constraint.entry.id not in answering:  # It is on the subject, so it is still shown.
            yield constraint._replace(score=constraint.score._replace(level=MatchLevel.UNSURE))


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
        return self.query.words_in(self.question.focus)

    def candidates(self, *tracks: PassageKind) -> Iterator[Candidate]:
        """The notes that answer, with each lane's nearest misses. Corrections that state a fact count as notes."""
        if PassageKind.NOTE in tracks and self.question.form is not QuestionType.ACT:
            tracks = (*tracks, PassageKind.CONSTRAINT)
        for lane in self.query.retriever.lanes(*tracks):
            retrieved = self._retrieve(lane)
            standing = [scored for scored in retrieved if self._stands(scored.entry)]
            others = [scored for scored in retrieved if not self._stands(scored.entry)]
            fitting = [*self._match_best(standing, _IN_FORCE), *self._match_best(others, _OUT_OF_FORCE)]
            taken = {scored.entry.id for scored, _ in fitting}
            near = _nearest([scored for scored in standing if scored.entry.id not in taken and scored.entry.is_claim])
            for scored, score in [*fitting, *((scored, NO_MATCH) for scored in near)]:
                yield from self._as_candidate(scored, score)

    def nearest(self, *tracks: PassageKind) -> Iterator[Candidate]:
        """What is in force on a topic, without reading it."""
        now = self.query.resolver.snapshot.now
        retrieved = (scored for lane in self.query.retriever.lanes(*tracks) for scored in self._retrieve(lane))
        for scored in _nearest([scored for scored in retrieved if scored.entry.in_force(now)]):
            yield from self._as_candidate(scored, NO_MATCH)

    def _retrieve(self, lane: str) -> list[_ScoredPassage]:
        query, focus = self.query, self.question.focus
        if self.beside_a_key:
            subject = terms_of(without_scope_values(self.time.rest, self.text.words, self.text.mentions))
            tokens = list(map(term_of, subject.informative))
            return self._prefilter_all(query.retriever.with_all(lane, focus, tokens))
        scope = query.scope_of(match_scope(mentions_trusted_at(TrustLevel.VOUCHED, self.text.mentions), ()))
        values = {*scope.values(), *(value.spelling for mention in self.text.mentions for value in mention.values)}

        def applies(entry: Entry) -> bool:
            return self._stands(entry) and not query.excludes(entry, scope)

        hits = query.retriever.hits(lane, [focus], tokens_of(focus), sorted(values), applies)
        hits.sort(key=lambda hit: -hit.similarity)
        hits = [*hits[:_NEAR_MISSES], *filter(self._may_have_the_names, hits[_NEAR_MISSES:])]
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
        whole: set[str] = set()
        for hit in hits:
            if not (hit.entry.is_claim or passage_states_a_fact(hit.entry, hit.passage)):
                continue
            if hit.entry.id not in whole and (scored := self._prefilter(hit)):
                retrieved.append(scored)
                whole |= {hit.entry.id} if scored.document else set()
        return retrieved

    def _stands(self, entry: Entry) -> bool:
        return entry.pending or entry.in_force(self.query.moment(self.time.as_of))

    def _may_have_the_names(self, hit: RetrievedPassage) -> bool:
        """Whether the passage may have the question's names. It spares parsing the many that are about other things."""
        if self.text.mentions or self.question.form is not QuestionType.DETAIL or outline_in(hit.entry):
            return True
        text = f"{hit.passage} {context_of(hit.entry)}".lower()
        names = (
            word.stem[:-1] for word in terms_of(self.time.rest).names if word.typed.istitle() and word.plain.isalpha()
        )
        return not text.isascii() or all(name[:6] in text for name in names)

    def _prefilter(self, hit: RetrievedPassage) -> _ScoredPassage | None:
        entry, passage_terms, time = hit.entry, terms_of(hit.passage), self.time
        mentions = mentions_trusted_at(trust_level_of(entry), self.text.mentions)
        match = match_scope(mentions, entry.scope)
        if self.query.excludes(entry, self.query.scope_of(match)):
            return None
        # The time and the scope are no part of the subject, unless the passage itself speaks of them.
        time_words = terms_of(time.rest).lacks(terms_of(self.question.focus).words)
        if time_words and not passage_terms.lacks(time_words):
            time = TimeReference(self.question.focus, self.query.as_of)
        elif names_another_time(time_words, passage_terms.words):
            return None
        words = self.text.words
        unsaid = [mention for mention in mentions if passage_terms.lacks(words[index] for index in mention.positions)]
        own = [mention for mention in unsaid if any(value.name in entry.scope for value in mention.values)]
        focus = without_scope_values(time.rest, words, own)
        if not terms_of(focus).lacks(passage_terms.names):
            focus = without_scope_values(focus, words, unsaid, only_adjuncts=True)
        models = self.query.retriever.models
        similarity = hit.similarity
        if focus != self.question.focus and models.can_embed:
            similarity += max(0, 1 - models.similarity(focus, self.question.focus)) * similarity
        pair = QuestionPassagePair(
            self.question._replace(focus=focus), hit.passage, context_of(entry), min(1, similarity)
        )
        if (outline := outline_in(entry)) and models.all_loaded and pair.is_readable:
            document = QuestionDocumentPair(
                pair.question, outline, label_of(entry), self.query.retriever.similarities(entry, focus)
            )
            return _ScoredPassage(entry, pair, match, time, self.query.matcher.prefilter(document), document)
        return _ScoredPassage(entry, pair, match, time, self.query.matcher.prefilter(pair))

    def _match_best(
        self, retrieved: list[_ScoredPassage], budget: _ReadingBudget
    ) -> Iterator[tuple[_ScoredPassage, MatchScore]]:
        queue = [scored for scored in retrieved if scored.odds is not None]
        queue.sort(key=lambda scored: (scored.odds, scored.entry.recency), reverse=True)
        if not queue:
            return iter(())
        # Of many notes that say one thing with different values, the latest is the one that matters.
        alike = [scored for scored in queue if (scored.odds or 0) >= (queue[0].odds or 0) - _ALMOST_AS_PROMISING]
        if len(alike) > budget.passages:
            latest = sorted(alike, key=lambda scored: scored.entry.recency, reverse=True)[: budget.passages // 2]
            queue = [*latest, *(scored for scored in queue if not any(scored is other for other in latest))]
            budget = budget._replace(misses=budget.misses + len(latest))
        matcher, misses = self.query.matcher, 0
        read: Counter[str] = Counter()
        best: dict[str, tuple[_ScoredPassage, MatchScore]] = {}
        for scored in queue:
            if read.total() == budget.passages or misses == budget.misses:
                break
            known = best.get(scored.entry.id, (scored, NO_MATCH))[1]
            if read[scored.entry.id] == _PASSAGES_OF_A_RECORD or known.level is MatchLevel.SURE:
                continue
            if (scored.odds or 0) < WORTH_A_SECOND and any(
                score.level is MatchLevel.SURE for _, score in best.values()
            ):
                continue
            read[scored.entry.id] += 1
            if scored.document:
                score, passage = matcher.document_answers(scored.document)
                if score.level:
                    best[scored.entry.id] = scored._replace(pair=replace(scored.pair, passage=passage)), score
                misses += not score.level
                continue
            score = matcher.passage_answers(scored.pair)
            if not score.level:
                misses += 1
                continue
            others = (other for other in queue if other is not scored and not other.document)
            for same in [
                scored,
                *(other for other in others if matcher.answers_alike(other.pair, scored.pair)),
            ]:
                if score > best.get(same.entry.id, (same, NO_MATCH))[1]:
                    best[same.entry.id] = (
                        same,
                        score if same is scored else score._replace(why="it speaks of what was asked"),
                    )
        return iter(best.values())

    def _as_candidate(self, scored: _ScoredPassage, score: MatchScore) -> Iterator[Candidate]:
        query, entry = self.query, scored.entry if scored.entry.is_claim else as_claim(scored.entry)
        if entry.key:
            resolution = query.resolve_key(entry.key, scored.match, scored.time.as_of)
        else:
            resolution = resolve([entry], [], query.key_query(None, query.scope_of(scored.match), scored.time.as_of))
        candidate = Candidate(score, scored.match, scored.time, resolution, source=entry, passage=scored.pair.passage)
        # The words of a hint or a proposal cannot lend another's record to a question.
        if candidate.entries and (tier_of(entry) < Tier.HINT or candidate.tier >= tier_of(entry)):
            yield candidate


def _running_text(hit: RetrievedPassage) -> str:
    """The part in which capitals mark names. A document's titles and lead-ins have them for other reasons."""
    if not (outline := outline_in(hit.entry)):
        return hit.passage
    return "" if hit.passage == outline.title else hit.passage.rpartition(": ")[2]


def _nearest(retrieved: list[_ScoredPassage]) -> list[_ScoredPassage]:
    near = [
        scored
        for scored in retrieved
        if scored.pair.similarity >= _NEAR_MISS or scored.pair.passage_terms.share_of(scored.pair.wanted) >= 0.5
    ]
    return sorted(near, key=lambda scored: (-scored.pair.similarity, scored.entry.id))[:_NEAR_MISSES]
