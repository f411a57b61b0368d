"""The approved claims that new notes without a key contradict, as far as words alone show it."""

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


def contradicted(view: View, notes: list[Entry], now: datetime) -> Iterator[tuple[Entry, Entry]]:
    """Pairs of a note and a claim. A sentence of the note has the claim's subject, and another value."""
    stating: dict[frozenset[str], list[tuple[Entry, str]]] = defaultdict(list)
    for note in notes:
        for sentence in sentences_of(note.text or ""):
            if (subject := subject_of(sentence)) and any(secrets_in(sentence)):
                stating[frozenset(tokens_of(subject))].append((note, sentence))
    for claim, value in _approved_values(view, list(stating), {lane_of(note) for note in notes}, now):
        yield from ((note, claim) for note, said in stating.get(value.subject, ()) if not value.is_repeated_in(said))


def _approved_values(
    view: View, subjects: list[frozenset[str]], own: set[str], now: datetime
) -> Iterator[tuple[Entry, Secret]]:
    """Where all notes have one source type, its lane is `own` and is passed over: equal rank overrules nothing."""
    words = Postings(view, passages.last_number(view))
    for lane in (one for one in passages.lanes(view) if not (is_of_hints(one) or is_of_proposals(one))):
        if track_of(lane) == Track.KEY:
            names = batched(map(whole_name, subjects), MOST_TOKENS)
            numbers = {number for some in names for number in words.having(lane, some, False, COMMON * len(some))}
            for claim in view.unended({one.target for one in passages.numbered(view, numbers)}, now):
                if claim.approved and claim.is_claim and claim.key and claim.value is not None:
                    yield claim, secret_of(name_of(claim.key), statement(claim.value, None, None))
        elif track_of(lane) == Track.NOTE and {lane} != own:
            numbers = {number for subject in subjects for number in words.having(lane, sorted(subject), True, COMMON)}
            found = passages.numbered(view, numbers)
            claims = {one.id: one for one in view.entries({one.target for one in found}) if one.approved and one.live}
            for one in found:
                if note := claims.get(one.target):
                    yield from ((note, value) for value in secrets_in(passages_of(note)[one.part]))
