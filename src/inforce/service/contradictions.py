"""Finds the approved claims that new notes without a key contradict, as far as words alone show it."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from inforce.core.entry import Entry
from inforce.core.value import statement
from inforce.ledger import passages
from inforce.ledger.statements import batched
from inforce.ledger.view import View
from inforce.matching.secrets import Secret, secret_of, secrets_in, subject_of
from inforce.service.word_search import COMMON, MOST_TOKENS, Postings
from inforce.text.passages import Track, is_of_hints, is_of_proposals, lane_of, name_of, passages_of, track_of
from inforce.text.question import sentences_of
from inforce.text.terms import tokens_of, whole_name


def find_contradicted_claims(view: View, notes: list[Entry], now: datetime) -> Iterator[tuple[Entry, Entry]]:
    """Yields each note with each claim for whose subject one of its sentences gives another value."""
    sentences_by_subject: dict[frozenset[str], list[tuple[Entry, str]]] = defaultdict(list)
    for note in notes:
        for sentence in sentences_of(note.text or ""):
            if (subject := subject_of(sentence)) and any(secrets_in(sentence)):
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
    """Yields the approved claims that may be about the subjects, each with a value that it states.

    Where all notes have one source type, its lane is passed over, since equal rank overrules nothing.
    """
    postings = Postings(view, passages.last_number(view))
    for lane in (
        lane_name for lane_name in passages.lanes(view) if not (is_of_hints(lane_name) or is_of_proposals(lane_name))
    ):
        if track_of(lane) == Track.KEY:
            names = batched(map(whole_name, subjects), MOST_TOKENS)
            numbers = {number for batch in names for number in postings.having(lane, batch, False, COMMON * len(batch))}
            for claim in view.unended({passage.target for passage in passages.numbered(view, numbers)}, now):
                if claim.approved and claim.is_claim and claim.key and claim.value is not None:
                    yield claim, secret_of(name_of(claim.key), statement(claim.value, None, None))
        elif track_of(lane) == Track.NOTE and {lane} != note_lanes:
            numbers = {
                number for subject in subjects for number in postings.having(lane, sorted(subject), True, COMMON)
            }
            matches = passages.numbered(view, numbers)
            entries = view.entries({passage.target for passage in matches})
            claims = {entry.id: entry for entry in entries if entry.approved and entry.live}
            for passage in matches:
                if note := claims.get(passage.target):
                    yield from ((note, value) for value in secrets_in(passages_of(note)[passage.part]))
