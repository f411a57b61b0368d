"""Finds, for `ask`, the claims that may answer a message, and the constraints on it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.features.ask.candidate_ranking import Candidate, rank_candidates
from inforce.features.ask.constraints import (
    ConstraintMatch,
    ConstraintSearch,
    constraints_on_keys,
    with_hidden_constraints,
)
from inforce.features.ask.corrections import as_claim_or_constraint, match_corrections_of_note
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.message import Interpretation, Message
from inforce.features.ask.neighbours import prefer_named_neighbours
from inforce.features.ask.notes import NoteSearch
from inforce.features.ask.periods import keys_with_time_words
from inforce.features.ask.query import Query
from inforce.features.ask.scopes import QuestionScope, read_question_scope
from inforce.matching.secret_leaks import sentence_subject
from inforce.text.constraints import parse_constraint
from inforce.text.passages import PassageKind, key_as_words
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.question_dates import TimeReference


@dataclass(frozen=True)
class Matches:
    """What a message was taken to ask, and the records that match it."""

    interpretation: Interpretation
    time: TimeReference
    scope: QuestionScope
    candidates: Sequence[Candidate]  # Those that match, the best first.
    retrieved: Sequence[Candidate]  # The same in no order, and the near misses.
    constraints: Sequence[ConstraintMatch]
    replaced: frozenset[frozenset[str]] = frozenset()  # The ids of two records, of which one ends the other.

    @property
    def question(self) -> ParsedQuestion:
        return self.interpretation.question


def match_question(message: Message) -> Matches:
    """Chooses an interpretation of the message, and matches the claims and then the constraints against it."""
    query = message.query
    if query.retriever.lanes(PassageKind.CONSTRAINT):  # They are searched by meaning, whatever the words settle.
        query.retriever.begin_embedding(message.as_written.text)
    interpretation, retrieved = _interpret(message)
    question, best = interpretation.question, next(iter(rank_candidates(retrieved)), None)
    if best and best.passage and not best.is_value:  # What may replace it is searched for by its meaning.
        query.retriever.begin_embedding(best.passage)
    time = best.time if best else interpretation.time_reading.time
    scope = read_question_scope(query, question.focus, best, time.as_of)

    # What was left out of the question may still ask for what a constraint forbids.
    scoped_query, constraints = replace(query, scope=scope.added | query.scope), list[ConstraintMatch]()
    for wording in dict.fromkeys([message.as_written, question]):
        constraints += _match_constraints(scoped_query, wording, time, gates=best is not None)
    if best and question.form is not QuestionType.ACT:
        constraints += _constraints_on_its_name(query, best, time)
    if QuestionType.ACT in (question.form, message.as_written.form):
        constraints += constraints_on_keys(candidate for candidate in retrieved if candidate.named)
    if question.form is not QuestionType.ACT:
        corrections, doubts = match_corrections_of_note(query, question, retrieved)
        retrieved, constraints = as_claim_or_constraint([*retrieved, *corrections], [*constraints, *doubts])

    candidates = rank_candidates(retrieved)
    return Matches(interpretation, time, scope, candidates, retrieved, constraints)


def _interpret(message: Message) -> tuple[Interpretation, list[Candidate]]:
    """The first interpretation that finds its subject, or else the one that guesses least, with what it retrieved."""
    tried = []
    for interpretation in message.interpretations():
        reading = interpretation.time_reading
        retrieved = _match_claims(message.query, interpretation.question, reading.time)
        if interpretation.accepts(rank_candidates(retrieved)) or (reading.time.unclear and not reading.tentative):
            return interpretation, retrieved
        tried.append((interpretation, retrieved))
    interpretation, retrieved = min(tried, key=lambda pair: (pair[0].time_reading.tentative, len(pair[0].doubts)))
    if interpretation.after_another and rank_candidates(retrieved):
        doubt = "the last question may only follow up on the one before"
        interpretation = interpretation._replace(doubts=(*interpretation.doubts, doubt))
    return interpretation, retrieved


def _match_claims(query: Query, question: ParsedQuestion, time: TimeReference) -> list[Candidate]:
    """The keys and notes that may answer. The models are asked only if the question names no key outright."""
    keys = KeySearch(query, question, time)
    named = [*keys_with_time_words(keys), *keys.by_name()]
    if any(key.settles_the_subject for key in named):
        return [*named, *NoteSearch(query, question, time, beside_a_key=True).candidates(PassageKind.NOTE)]
    unread = NoteSearch(query, question, time).candidates(PassageKind.NOTE, PassageKind.TEXT)
    keys.prefetch_by_meaning()
    notes = list(unread)
    reworded = {key.subject: key for key in keys.by_meaning(any(note.surely_answers for note in notes))}
    by_key = [*(key for key in named if key.sure or key.subject not in reworded), *reworded.values()]
    # A title that only resembles the question says nothing of whether its document answers.
    by_key = [key for key in by_key if (key.named and key.sure) or not key.is_document]
    return prefer_named_neighbours([*by_key, *notes], time.rest)


def _match_constraints(
    query: Query, question: ParsedQuestion, time: TimeReference, gates: bool
) -> list[ConstraintMatch]:
    def search(wider: Query) -> Iterator[ConstraintMatch]:
        return ConstraintSearch.for_question(wider, question, time.as_of).matches()

    return with_hidden_constraints(query, search, gates=gates)


def _constraints_on_its_name(query: Query, candidate: Candidate, time: TimeReference) -> list[ConstraintMatch]:
    """The rules that would block a question which named the candidate outright. They block other wordings too."""
    blocking = any(lane.endswith(Action.BLOCK) for lane in query.retriever.lanes(PassageKind.CONSTRAINT))
    if not blocking or (candidate.named and candidate.sure):
        return []
    if candidate.key and candidate.is_value:
        name = f"the {key_as_words(candidate.key)}"
    elif not (name := sentence_subject(candidate.passage or "") or ""):
        return []
    question = f"What is {re.sub('^(The|Our|An?) ', 'the ', name)}?"
    by_name = replace(query, text=question, scope=query.scope_of(candidate.match))
    matches = _match_constraints(by_name, ParsedQuestion(question, question, QuestionType.DETAIL), time, gates=True)
    return [match for match in matches if match.breached and not _guards_only_an_occasion(match.entry)]


def _guards_only_an_occasion(constraint: Entry) -> bool:
    """Whether it reads like "If X, do not advise". A question that `ask` made up cannot show that X holds."""
    bans = [rule for rule in parse_constraint(constraint.statement[:2000]) if rule.forbids]
    return bool(bans) and all(rule.thing == rule.when for rule in bans)
