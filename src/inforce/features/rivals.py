"""Finds the records that a note clashes with where no key ties them: for its writer, and for the inbox.

Neither waits for a download. Without the judge, only what words alone can show is found.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from heapq import nlargest
from itertools import islice

from inforce.core.entry import Entry
from inforce.core.record import Record
from inforce.core.results import InboxItem
from inforce.features.ask.query import Query, run_on_memory
from inforce.features.ask.replacements import claims_near
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.matching.conflict import NotePair
from inforce.models.settings import JOBS
from inforce.rules.match_info import ALL_DIFFER
from inforce.rules.resolve import resolve
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.rules.unit_of_work import no_such_record
from inforce.service import diff_and_inbox
from inforce.service.reader_access import asking_for_own
from inforce.service.session import Session
from inforce.text.passages import as_sentence, is_background, passages_of
from inforce.validation.arguments import id_argument

_PASSAGES_OF_A_WRITE, _RIVALS_OF_A_WRITE = 8, 5
_PASSAGES_FOR_THE_INBOX, _RIVALS_FOR_THE_INBOX = 300, 2  # The latest passages, and the nearest others of each.


def may_replace(session: Session, id: object) -> tuple[Record, ...]:
    """The claims in force that the record may end or replace, and does not name. It does not load the embedder."""
    name = id_argument(id)

    def find(query: Query) -> tuple[Record, ...]:
        view = asking_for_own(query.resolver.view, [name])
        with query.retriever.looking_at(view):
            return find_in(replace(query, resolver=query.resolver.through(view)))

    def find_in(query: Query) -> tuple[Record, ...]:
        if not (entries := list(query.resolver.view.entries([name]))):
            raise no_such_record(name)
        new, now, replaced = entries[0], query.moment(None), dict[str, Entry]()
        if not new.is_claim or not (new.pending or (new.live and new.end > now)):
            return ()
        for passage in (_stated(new) or [as_sentence(new)])[:_PASSAGES_OF_A_WRITE]:
            for hit in _nearest_claims(query, new, passage)[:_RIVALS_OF_A_WRITE]:
                if query.matcher.may_replace(hit.passage, passage):
                    replaced.setdefault(hit.entry.id, hit.entry)
        return tuple(entry.as_record(now) for entry in replaced.values())

    return run_on_memory(session, find, _unless_a_download(session, ["judge"]))


def inbox(session: Session) -> tuple[InboxItem, ...]:
    """What the ledger has waiting, and then the contradictions of the latest claims without a key."""

    def find(query: Query) -> tuple[InboxItem, ...]:
        snapshot = query.resolver.snapshot
        passages = passages_to_compare(query.resolver.view.open_at(snapshot.now), snapshot.now)
        return tuple(contradiction_item(snapshot, *sides) for sides in _contradictions(query, passages))

    items = diff_and_inbox.inbox(session)
    return items + run_on_memory(session, find, _unless_a_download(session, JOBS))


def passages_to_compare(entries: Iterable[Entry], now: datetime, with_keys: bool = False) -> list[tuple[Entry, str]]:
    """The passages of the latest notes among the entries, each after its note.

    `with_keys` adds the texts that have a key, which are compared only with notes that have none.
    """
    notes = (entry for entry in entries if (not entry.key or (with_keys and entry.text)) and stands(entry, now))
    latest = nlargest(_PASSAGES_FOR_THE_INBOX, notes, key=lambda note: (note.position, note.id))
    return list(islice(((note, passage) for note in latest for passage in _stated(note)), _PASSAGES_FOR_THE_INBOX))


def find_contradictions(session: Session, passages: Sequence[tuple[Entry, str]]) -> list[tuple[Entry, Entry]]:
    """Each of the passages' notes that another claim in force seems to contradict, with that claim."""
    jobs = _unless_a_download(session, JOBS)
    return run_on_memory(session, lambda query: list(_contradictions(query, passages)), jobs)


def _unless_a_download(session: Session, jobs: Sequence[str]) -> Sequence[str]:
    return () if session.embeddings.models.needs_a_download else jobs


def _contradictions(query: Query, passages: Iterable[tuple[Entry, str]]) -> Iterator[tuple[Entry, Entry]]:
    reported = set[frozenset[str]]()
    for note, passage in passages:
        for hit in _nearest_claims(query, note, passage)[:_RIVALS_FOR_THE_INBOX]:
            if (ids := frozenset((note.id, hit.entry.id))) in reported or hit.entry.where != note.where:
                continue
            if note.key and hit.entry.key:
                continue
            source_types = note.source_type, hit.entry.source_type
            if query.matcher.are_contradictory(NotePair.of(hit.passage, passage, hit.similarity, source_types)):
                reported.add(ids)
                yield note, hit.entry


def contradiction_item(snapshot: Snapshot, *sides: Entry) -> InboxItem:
    """The side that gives way comes first, since that is the one to retire."""
    key_query = KeyQuery.about(None, sides[0].scope, snapshot.now, None, snapshot)
    winner = resolve(sides, [], key_query, ALL_DIFFER).choice.winner
    ordered = sorted(sides, key=lambda side: (side == winner, side.recency))
    meanwhile = f"{winner.id} governs meanwhile" if winner else "neither governs"
    reason = f"These seem to contradict each other, and {meanwhile}; retire or revise one."
    records = tuple(side.as_record(key_query.as_of) for side in ordered)
    return InboxItem("contradiction", None, records, reason, key_query.domain.who_settles)


def stands(entry: Entry, now: datetime) -> bool:
    """Whether it is a claim that another could contradict."""
    return entry.is_claim and entry.in_force(now) and not (entry.parked or entry.temporary)


def _stated(entry: Entry) -> list[str]:
    return [passage for passage in passages_of(entry) if not is_background(entry, passage)]


def _nearest_claims(query: Query, note: Entry, passage: str) -> list[RetrievedPassage]:
    """The passages of other claims in force that are worth comparing with the note's, the nearest first."""

    def is_a_rival(other: Entry) -> bool:
        is_tied = other.id in (note.id, *note.supersedes) or (note.subject and note.subject == other.subject)
        return stands(other, query.moment(None)) and not is_tied and not query.excludes(other, note.scope)

    return claims_near(query, passage, is_a_rival)
