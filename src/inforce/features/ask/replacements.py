"""Finds the records that end or replace a note, though they do not name it and may have none of a question's words.

The judge says only that two records cannot both stand. Which of them governs is still for the rules to say.
"""

from collections.abc import Callable, Container, Iterator
from itertools import filterfalse, islice
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.ledger.entry_queries import fetch_elevations
from inforce.matching.scoring import MatchScore
from inforce.rules.authority import authority_of, elevations_for
from inforce.rules.choose import OBSERVATIONS
from inforce.rules.ruling_input import KeyQuery
from inforce.text.passages import PassageKind, is_background, is_proposal_lane, outline_in
from inforce.text.quantities import extract_quantities
from inforce.text.terms import names_in, terms_of, tokens_of

_MAX_JUDGED = 3


class Replacement(NamedTuple):
    """A passage of the record that replaces a note, and how sure that is."""

    hit: RetrievedPassage
    score: MatchScore


def claims_near(query: Query, passage: str, wanted: Callable[[Entry], bool]) -> list[RetrievedPassage]:
    """The passages of the wanted claims that are worth comparing with this one, the nearest first."""
    retriever, moment = query.retriever, query.moment(None)

    def applies(entry: Entry) -> bool:
        return entry.is_claim and not entry.pending and (entry.in_force(moment) or wanted(entry))

    lanes = (lane for lane in retriever.lanes(PassageKind.NOTE, PassageKind.TEXT) if not is_proposal_lane(lane))
    hits = (hit for lane in lanes for hit in retriever.hits(lane, [passage], tokens_of(passage), (), applies))
    near = [
        (nearness, hit)
        for hit in hits
        if hit.entry.is_claim and wanted(hit.entry) and not is_background(hit.entry, hit.passage)
        if (nearness := query.matcher.prefilter_notes(passage, hit.passage, hit.similarity)) is not None
    ]
    return [hit for _, hit in sorted(near, key=lambda pair: (pair[0], pair[1].entry.recency), reverse=True)]


def find_replacements(
    query: Query, note: Entry, passage: str, key_query: KeyQuery, weighed: Container[str] = ()
) -> Iterator[Replacement]:
    """The claims in force that end or replace the note's passage, of those that stand higher or as high and later.

    Those whose ids are in `weighed` were compared with it already. The others are retrieved at once and judged as they
    are taken, so the judge can start on them in between.
    """
    if not query.retriever.may_judge:
        return iter(())
    elevations = fetch_elevations(query.resolver.view, key_query)

    def stands_over(other: Entry) -> bool:
        if other.id in weighed or not other.in_force(key_query.as_of) or key_query.rules_out(other.where):
            return False
        holding = elevations_for(elevations, (note, other), key_query)
        own, its = (authority_of([entry], key_query, holding) for entry in (note, other))
        return its < own if its != own else _can_follow(note, other)

    # The 12 of "room 12" names a thing, but "£140" is what a replacement would change.
    amounts = " ".join(passage[slice(*amount.span)] for amount in extract_quantities(passage) if amount.dimension)
    named = terms_of(amounts).lacks([word for word in terms_of(query.text[:2000]).names if terms_of(passage).has(word)])

    def is_about_another(hit: RetrievedPassage) -> bool:
        """Whether it has a new name in place of one that was asked about."""
        return bool(terms_of(hit.passage).lacks(named) and terms_of(passage).lacks(names_in(hit.passage)))

    rivals = list(islice(filterfalse(is_about_another, claims_near(query, passage, stands_over)), _MAX_JUDGED))
    if rivals:
        query.matcher.prefetch_replaces(passage, rivals[0].passage)
    return _judged(query, passage, rivals)


def _judged(query: Query, passage: str, rivals: list[RetrievedPassage]) -> Iterator[Replacement]:
    for place, hit in enumerate(rivals, 1):
        query.retriever.load_judge()
        if place < len(rivals):
            query.matcher.prefetch_replaces(passage, rivals[place].passage)
        if (score := query.matcher.replaces(passage, hit.passage)).level:
            yield Replacement(hit, score)


def _can_follow(note: Entry, other: Entry) -> bool:
    """Whether a record of equal authority can unseat the note. The order in which documents were read means nothing."""
    if note.id == other.id or (note.subject and note.subject == other.subject):
        return False
    if note.source_type in OBSERVATIONS:
        return other.recency[:2] > note.recency[:2]
    return note.source_type == "decision" and not (outline_in(note) and outline_in(other))
