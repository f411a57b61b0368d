"""Tells apart keys whose names differ in a word or two. A model confuses them, so the words of the question decide."""

from collections.abc import Iterator
from dataclasses import replace

from inforce.core.input_limits import excerpt
from inforce.features.ask.candidate_ranking import Candidate
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore
from inforce.text.lexicon import OPTIONAL_KEY_WORDS
from inforce.text.negation import EXCLUSIONS, is_negated
from inforce.text.terms import term_of
from inforce.text.tokens import words_of

_NEIGHBOUR_WORDS = 2  # Shared words that make two keys neighbours.


def prefer_named_neighbours(candidates: list[Candidate], question: str) -> list[Candidate]:
    """The candidates, where a key that was matched loosely gives way to a neighbour that the question names."""
    keys = [other for other in candidates if other.subject and other.is_value and not other.is_document]
    loose = (key for key in keys if key.score.level and not (key.named and key.sure))
    replacements = {id(key): list(_compare_with_neighbours(key, keys, question)) for key in loose}
    return [other for candidate in candidates for other in replacements.get(id(candidate), [candidate])]


def _compare_with_neighbours(candidate: Candidate, keys: list[Candidate], question: str) -> Iterator[Candidate]:
    """The candidate, as sure as its neighbours leave it, and those that take its place."""
    question_terms, words, own_terms = _terms(question), words_of(question), _terms(candidate.subject or "")
    aliased = set().union(*(_terms(alias) for entry in candidate.entries for alias in entry.aliases))
    # "Without a partner" has the word "partner", and does not mean it.
    excluding = {term_of(word) for word in words if word.plain in EXCLUSIONS}
    score = candidate.score
    for other, other_terms in _neighbours(candidate, keys, question_terms):
        only_own, only_other = own_terms - other_terms, other_terms - own_terms
        if (question_terms & (own_terms | aliased)) - other_terms or only_other & aliased:
            continue
        is_named = bool(only_other) and only_other <= question_terms and excluding <= other_terms
        is_twin = len(only_own) == len(only_other) == 1 and len(own_terms & other_terms) >= _NEIGHBOUR_WORDS
        if is_named or (only_own == {"non"} and not is_negated(question)):
            score = NO_MATCH
            why = f"the question has the words that tell it from {excerpt(candidate.key)}, among others"
            yield other.as_implied(MatchScore(MatchLevel.UNSURE, candidate.score.odds, why))
        elif is_twin and score.level is MatchLevel.SURE:
            why = f"no word of the question tells it from {excerpt(other.key)}"
            score = MatchScore(MatchLevel.UNSURE, score.odds, why)
    yield replace(candidate, score=score)


def _neighbours(
    candidate: Candidate, keys: list[Candidate], question_terms: set[str]
) -> Iterator[tuple[Candidate, set[str]]]:
    """The neighbouring keys, with their terms. A hint or a proposal draws no question from a reviewed record."""
    own_terms = _terms(candidate.subject or "")
    for other in keys:
        other_terms = _terms(other.subject or "")
        if other.subject != candidate.subject and other.tier <= candidate.tier:
            same_head = words_of(other.subject or "")[-1:] == words_of(candidate.subject or "")[-1:]
            if len(own_terms & other_terms) >= _NEIGHBOUR_WORDS or (same_head and other_terms <= question_terms):
                yield other, other_terms


def _terms(text: str) -> set[str]:
    return {term_of(word) for word in words_of(text) if word.plain not in OPTIONAL_KEY_WORDS}
