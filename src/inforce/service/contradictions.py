"""Finds the approved claims that new keyless notes contradict, by comparing words and without models."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from inforce.core.entry import Entry
from inforce.core.value import format_statement
from inforce.ledger import passages
from inforce.ledger.prepared_statements import batched
from inforce.ledger.view import View
from inforce.matching.secret_leaks import Secret, extract_secrets, secret_of, sentence_subject
from inforce.service.word_search import COMMON_WORD_PASSAGES, MAX_QUERY_TOKENS, Postings
from inforce.text.passages import (
    PassageKind,
    is_hint_lane,
    is_proposal_lane,
    key_as_words,
    kind_of_lane,
    lane_of,
    passages_of,
)
from inforce.text.sentences import split_sentences
from inforce.text.terms import tokens_of, whole_name_token


def find_contradicted_claims(view: View, notes: list[Entry], now: datetime) -> Iterator[tuple[Entry, Entry]]:
    """Yields (note, claim) wherever a sentence of the note gives another value for the claim's subject."""
    sentences_by_subject: dict[frozenset[str], list[tuple[Entry, str]]] = defaultdict(list)
    for note in notes:
        for sentence in split_sentences(note.text or ""):
            if (subject := sentence_subject(sentence)) and any(extract_secrets(sentence)):
                sentences_by_subject[frozenset(tokens_of(subject))].append((note, sentence))
    for claim, value in _approved_values(view, list(sentences_by_subject), {lane_of(note) for note in notes}, now):
        yield from (
            (note, claim)
            for note, sentence in sentences_by_subject.get(value.subject, ())
            if not value.is_repeated_in(sentence)
        )


def _approved_values(
    view: View, subjects: list[frozenset[str]], note_lanes: set[str], now: datetime
) -> Iterator[tuple[Entry, Secret]]:
    """Yields the approved claims that may be about the subjects, each with a value that the claim states.

    If all new notes are in one lane, that lane is skipped: a note cannot overrule a claim of equal rank.
    """
    postings = Postings(view, passages.last_number(view))
    for lane in passages.lanes(view):
        if is_hint_lane(lane) or is_proposal_lane(lane):
            continue
        if kind_of_lane(lane) == PassageKind.KEY:
            names = batched(map(whole_name_token, subjects), MAX_QUERY_TOKENS)
            numbers = {
                number
                for batch in names
                for number in postings.with_tokens(lane, batch, False, COMMON_WORD_PASSAGES * len(batch))
            }
            for claim in view.unended({passage.target for passage in passages.by_numbers(view, numbers)}, now):
                if claim.approved and claim.is_claim and claim.key and claim.value is not None:
                    yield claim, secret_of(key_as_words(claim.key), format_statement(claim.value, None, None))
        elif kind_of_lane(lane) == PassageKind.NOTE and {lane} != note_lanes:
            numbers = {
                number
                for subject in subjects
                for number in postings.with_tokens(lane, sorted(subject), True, COMMON_WORD_PASSAGES)
            }
            matches = passages.by_numbers(view, numbers)
            entries = view.entries({passage.target for passage in matches})
            claims = {entry.id: entry for entry in entries if entry.approved and entry.live}
            for passage in matches:
                if note := claims.get(passage.target):
                    yield from ((note, value) for value in extract_secrets(passages_of(note)[passage.part]))
