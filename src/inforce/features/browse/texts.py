"""Lists and finds the records that are read as text: notes, rules, memberships and the sections of documents."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.names import fold, is_store_item_key
from inforce.core.policy import DOCUMENT
from inforce.core.record import Record
from inforce.core.scope import CanonicalScope
from inforce.features.browse.terms import SearchTerm
from inforce.ledger import browse_queries, passages
from inforce.ledger.prepared_statements import batched
from inforce.ledger.view import View
from inforce.service.key_resolver import KeyResolver
from inforce.service.paging import Paged, page_of
from inforce.text.passages import PassageKind, kind_of_lane, label_of, passages_of
from inforce.text.terms import tokens_of

_BATCH = 100


class TextHit(NamedTuple):
    """A record, with the passage that has most of the words if it is too long to be shown whole."""

    record: Record
    passage: str | None = None


def lanes_of(view: View, *kinds: PassageKind) -> list[str]:
    return [lane for lane in passages.lanes(view) if kind_of_lane(lane) in kinds]


def list_notes(resolver: KeyResolver, number: int, size: int) -> Paged[TextHit]:
    lanes = [lane for lane in lanes_of(resolver.view, PassageKind.NOTE) if not lane.endswith(f"={DOCUMENT}")]
    notes = (entry for entry in browse_queries.latest_in_lanes(resolver.view, lanes) if entry.source_type != DOCUMENT)
    return page_of(notes, number, size).map(lambda entry: TextHit(entry.as_record(resolver.snapshot.now)))


def list_memberships(resolver: KeyResolver, number: int, size: int) -> Paged[TextHit]:
    found = browse_queries.memberships(resolver.view)
    return page_of(found, number, size).map(lambda entry: TextHit(entry.as_record(resolver.snapshot.now)))


def list_questions(resolver: KeyResolver, number: int, size: int) -> Paged[TextHit]:
    found = (entry for entry in resolver.view.briefed() if "unresolved" in (entry.source_type, entry.certainty))
    ordered = sorted((entry for entry in found if not entry.erased), key=lambda entry: entry.recency, reverse=True)
    return page_of(ordered, number, size).map(lambda entry: TextHit(entry.as_record(resolver.snapshot.now)))


def find_texts(resolver: KeyResolver, terms: list[SearchTerm], number: int, size: int) -> Paged[TextHit]:
    """One page of the records that have every term, in their text, their title or their scope."""
    view = resolver.view
    for term in terms:
        view = view.naming(term.reach)
    found = browse_queries.in_order(view, _ids_with(view.unrestricted, terms))
    if view.privacy:  # The index has the names on a list that the caller is not shown.
        found = (entry for entry in found if _is_shown_with(entry, terms))
    if all(term.values for term in terms):
        found = chain(found, browse_queries.memberships(view, (_own_pairs(term) for term in terms)))
    wanted = {token for term in terms for token in tokens_of(term.typed)}
    return page_of((entry for entry in found if not is_store_item_key(entry.key)), number, size).map(
        lambda entry: TextHit(entry.as_record(resolver.snapshot.now), _best_passage(entry, wanted))
    )


def _spellings(term: SearchTerm) -> set[tuple[str, ...]]:
    """The tokens of the term's words, and those of each value in its reach."""
    return {tuple(tokens_of(text)) for text in (term.typed, *(value for _, value in term.reach))} - {()}


def _is_shown_with(entry: Entry, terms: list[SearchTerm]) -> bool:
    texts = (label_of(entry), *passages_of(entry), *entry.scope.values())
    shown = {token for text in texts for token in tokens_of(text)}
    return all(any(map(shown.issuperset, _spellings(term))) for term in terms)


def _own_pairs(term: SearchTerm) -> CanonicalScope:
    return frozenset((name, fold(value)) for name, own in term.values for value in (own, term.typed))


def _ids_with(view: View, terms: list[SearchTerm]) -> Iterator[str]:
    """Yields first the records with one passage that has all the terms, and then those that have them apart."""
    lanes, last = lanes_of(view, PassageKind.NOTE, PassageKind.TEXT, PassageKind.CONSTRAINT), passages.last_number(view)

    def numbers_with(term: SearchTerm) -> set[int]:
        spellings = _spellings(term)
        return set[int]().union(
            *(passages.with_tokens(view, lane, tokens, True, last, last) for tokens in spellings for lane in lanes)
        )

    postings, met = sorted(map(numbers_with, terms), key=len), set[str]()
    together = set.intersection(*postings)
    for numbers, is_sure in ((together, True), (postings[0] - together, False)):
        for batch in batched(sorted(numbers, reverse=True), _BATCH):
            targets = dict.fromkeys(row.target for row in reversed(passages.by_numbers(view, batch)))
            ids = [id for id in targets if id not in met]
            met.update(ids)
            yield from ids if is_sure else _with_all(view, ids, postings)


def _with_all(view: View, ids: list[str], postings: list[set[int]]) -> list[str]:
    numbers: dict[str, set[int]] = {id: set() for id in ids}
    for row in passages.of_targets(view, ids):
        numbers[row.target].add(row.number)
    return [id for id, own in numbers.items() if not any(map(own.isdisjoint, postings))]


def _best_passage(entry: Entry, wanted: set[str]) -> str | None:
    texts = passages_of(entry)
    if len(texts) < 2 or (entry.source_type != DOCUMENT and len(entry.statement) < 240):
        return None
    if entry.source_type == DOCUMENT:  # Its heading is shown anyway.
        texts = tuple(text.removeprefix(f"{texts[0]}: ") for text in texts[1:])
    return max(texts, key=lambda text: len(wanted.intersection(tokens_of(text))))
