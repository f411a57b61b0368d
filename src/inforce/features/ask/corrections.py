"""Corrections without a key that state a fact. They answer questions as claims, and stay constraints on acts."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.features.ask.candidate_ranking import Candidate, rank_candidates
from inforce.features.ask.constraints import ConstraintMatch, ConstraintSearch
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.matching.scoring import MatchLevel, MatchScore
from inforce.rules.resolve import resolve
from inforce.text.constraints import demands_or_doubts, is_a_retort, parse_constraint, states_a_fact, without_retort
from inforce.text.passages import ConstraintAsClaim, PassageKind
from inforce.text.prohibitions import expand_banned_lists
from inforce.text.question import ParsedQuestion
from inforce.text.sentences import split_sentences
from inforce.text.terms import terms_of, tokens_of
from inforce.text.tokens import Word

_LONGEST_CORRECTION = 1500  # Characters.
_DEMANDS = frozenset({"must", "should", "always", "only"})
_MAY_CORRECT = MatchScore(MatchLevel.UNSURE, 0, "it may correct the record that answers")


def facts_of(entry: Entry) -> Sequence[str]:
    """The sentences by which a keyless correction answers. It has none if it has a `handling` or guards a secret."""
    is_plain = entry.source_type == "correction" and not (entry.is_claim or entry.key or entry.handling)
    if not (is_plain and entry.value is None and entry.text and len(entry.text) <= _LONGEST_CORRECTION):
        return ()
    return _facts_in(entry.text)


@lru_cache(maxsize=4096)
def _facts_in(correction: str) -> Sequence[str]:
    sentences = split_sentences(expand_banned_lists(correction))
    if not (facts := tuple(filter(states_a_fact, sentences))):
        return ()
    guards = any(rule.forbids and rule.discloses for rule in parse_constraint(correction))
    return () if guards or any(map(demands_or_doubts, sentences)) or not terms_of(correction).is_english else facts


def passage_states_a_fact(entry: Entry, passage: str) -> bool:
    return bool(facts_of(entry)) and any(map(states_a_fact, split_sentences(passage)))


def sets_a_rule(entry: Entry) -> bool:
    """Whether a correction that states a fact also forbids or demands something."""
    text = entry.text or ""
    forbids = any(rule.forbids for rule in parse_constraint(text))
    return forbids or any(word.plain in _DEMANDS for word in terms_of(text).all)


def as_claim_if_only_a_fact(entry: Entry) -> Entry:
    """The entry as a list of rules and claims shows it: a correction that only states a fact is a claim."""
    return as_claim(entry) if facts_of(entry) and not (entry.matches or sets_a_rule(entry)) else entry


def corrects_previous_write(correction: Entry, note: Entry) -> bool:
    """Whether it contradicts the write just before it, whose subject it need not repeat."""
    follows = correction.source_type == "correction" and correction.position == note.position + 1
    return follows and is_a_retort(correction.text or "")


def as_claim(entry: Entry) -> Entry:
    return entry if entry.is_claim else structs.replace(ConstraintAsClaim(**structs.asdict(entry)), kind=Kind.CLAIM)


def match_corrections_of_note(
    query: Query, question: ParsedQuestion, candidates: list[Candidate]
) -> tuple[list[Candidate], list[ConstraintMatch]]:
    """The corrections that lean on the best note for their subject, as "No, it is on port 6379" does.

    One answers in the note's place if it plainly changes the number that was asked for. Any other is shown as a doubt.
    """
    answers, doubts = list[Candidate](), list[ConstraintMatch]()
    best = next(iter(rank_candidates(candidates)), None)
    if not (best and (note := best.source) and (passage := best.passage)):
        return answers, doubts
    retriever, applies = query.retriever, ConstraintSearch(query, question, (), best.time.as_of).applies
    answering = {candidate.source.id for candidate in candidates if candidate.source and candidate.sure}
    for lane in retriever.lanes(PassageKind.CONSTRAINT):
        for hit in retriever.hits(lane, [question.focus], tokens_of(passage), (), applies):
            correction = hit.entry
            if correction.id in answering or not (applies(correction) and _may_correct(hit, note)):
                continue
            renumbers = _changes_only_numbers(hit.passage, passage)
            old_numbers = _numbers_asked_for(question, passage) if renumbers else []
            follows_the_note = correction.position == note.position + 1
            if old_numbers and (follows_the_note or not terms_of(hit.passage).lacks(old_numbers)):
                answers.append(_in_place_of(query, best, hit))
            elif old_numbers or corrects_previous_write(correction, note):
                doubts.append(ConstraintMatch(correction, _MAY_CORRECT, breached=False, gates=True))
    return answers, doubts


def _may_correct(hit: RetrievedPassage, note: Entry) -> bool:
    """Whether the hit states a fact, and is later than the note and trusted as much."""
    correction = hit.entry
    if correction.recency <= note.recency or not correction.live or (correction.hint and not note.hint):
        return False
    return passage_states_a_fact(correction, hit.passage)


def _changes_only_numbers(correction: str, passage: str) -> bool:
    words = terms_of(without_retort(correction)).informative
    new_words = terms_of(passage).lacks(words)
    return 0 < len(new_words) < len(words) and all(word.plain.isdigit() for word in new_words)


def _in_place_of(query: Query, note: Candidate, hit: RetrievedPassage) -> Candidate:
    """The correction as a candidate that matches as well as the note does."""
    claim = as_claim(hit.entry)
    resolution = resolve([claim], [], query.key_query(None, query.scope_of(note.match), note.time.as_of))
    return Candidate(note.score, note.match, note.time, resolution, source=claim, passage=hit.passage)


def _numbers_asked_for(question: ParsedQuestion, passage: str) -> list[Word]:
    return [word for word in terms_of(question.focus).lacks(terms_of(passage).words) if word.plain.isdigit()]


def as_claim_or_constraint(
    candidates: list[Candidate], constraints: list[ConstraintMatch]
) -> tuple[list[Candidate], list[ConstraintMatch]]:
    """Gives each correction one role: one that is breached is no answer, and one that answers is no obstacle."""
    breached = {match.entry.id for match in constraints if match.breached and facts_of(match.entry)}
    candidates = [candidate for candidate in candidates if not (candidate.source and candidate.source.id in breached)]
    answering = {candidate.source.id for candidate in candidates if candidate.source and candidate.score.level}
    return candidates, list(_remaining_constraints(answering, constraints))


def _remaining_constraints(answering: set[str], constraints: Iterable[ConstraintMatch]) -> Iterator[ConstraintMatch]:
    for match in constraints:
        if match.breached or not facts_of(match.entry):
            yield match
        elif match.entry.id not in answering:  # It is on the subject, so it is still shown.
            yield match._replace(score=match.score._replace(level=MatchLevel.UNSURE))
