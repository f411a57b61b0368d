"""Finds the passages and keys that bear on a message, and scores each by its words and its meaning."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.postings import COMMON
from inforce.core.entry import Entry
from inforce.ledger.passages import Passage
from inforce.search.common_words import MINOR_WORDS, is_filler
from inforce.search.lanes import Track, is_of_proposals, track_of
from inforce.search.passages import label_of, name_of, passages_of
from inforce.search.queries import Query
from inforce.search.terms import term_of, terms_of, tokens_of

_BY_WORDS = 0.35  # What a passage with all the words of a query gains, beside a similarity of at most 1.
_OF_THE_WHOLE = 0.3  # The share of a part's score that the whole message decides.
_TELLING = 0.8  # The weight of a part that only tells the circumstances.
_ELSEWHERE = 0.5  # The weight of a word that the record has outside the passage,
_SHORT = 1500  # if it is no longer than this.
_UNKNOWN = 2.0  # The weight of a word that no record has.
_FEW_WORDS = 5.0  # A query with less weight than this cannot be matched in full.
_NAMED = 0.8


@dataclass(eq=False)
class Hit:
    """A passage of `entry`, or else a name of the key `passage.target`. `scores` has one for each query."""

    passage: Passage
    entry: Entry | None
    text: str
    vector: Any = None
    scores: list[float] = field(default_factory=list)

    @cached_property
    def tokens(self) -> frozenset[str]:
        labels = f"{label_of(self.entry)} {' '.join(self.entry.scope.values())}" if self.entry else ""
        return frozenset(tokens_of(f"{self.text} {labels}"))

    @cached_property
    def score(self) -> float:
        return max(self.scores)

    @property
    def is_proposed(self) -> bool:
        return is_of_proposals(self.passage.lane)


class Ranking:
    """What proposals say has no part in the score of anything else."""

    def __init__(self, inquiry: Inquiry, queries: Sequence[Query]) -> None:
        self._inquiry, self._finder, self.queries = inquiry, inquiry.finder, queries
        self._hits: dict[int, Hit] = {}
        self._weights: dict[str, float] = {}
        self._admitted = [lane for lane in self._finder.lanes(*Track) if not is_of_proposals(lane)]
        self._finder.begin_embedding(queries[0].text)
        self._tokens = [_telling(query.text) for query in queries]
        self._totals = [sum(map(self._weight, tokens)) for tokens in self._tokens]

    @property
    def hits(self) -> list[Hit]:
        return list(self._hits.values())

    def search(self) -> None:
        finder, scope, moment = self._finder, self._inquiry.scope, self._inquiry.moment(None)

        def applies(entry: Entry) -> bool:
            return (entry.pending or entry.in_force(moment)) and not self._inquiry.excludes(entry, scope)

        for query, tokens in zip(self.queries, self._tokens, strict=True):
            for lane in finder.lanes(Track.NOTE, Track.TEXT, Track.CONSTRAINT):
                found = finder.hits(lane, [query.text], tokens, scope.values(), applies)
                self._add(lane, ((one.indexed, one.entry) for one in found if one.indexed))
            for lane in finder.lanes(Track.KEY):
                self._add(lane, ((name, None) for name in finder.names(lane, query.text, tokens)))

    def search_near(self, hits: Sequence[Hit], lanes: Iterable[str]) -> None:
        """Adds what lies near these hits, though perhaps not near the message."""
        vectors = [hit.vector for hit in hits if hit.vector is not None]
        tokens = [] if vectors else [token for hit in hits for token in _telling(hit.text)]
        for lane in lanes:
            self._add(lane, self._finder.neighbours(lane, vectors, tokens, known=self._hits))

    def similarity(self, one: Hit, other: Hit) -> float:
        """On the scale of a score. A short text is like a long one that has its words."""
        shared = len(one.tokens & other.tokens) / max(2, min(len(one.tokens), len(other.tokens)))
        if one.vector is None or other.vector is None:
            return shared
        return self._finder.tools.scaled(float(one.vector @ other.vector)) + _BY_WORDS * shared

    def _add(self, lane: str, found: Iterable[tuple[Passage, Entry | None]]) -> None:
        new = [
            Hit(passage, entry, passages_of(entry)[passage.part] if entry else name_of(passage.name or ""))
            for passage, entry in found
            if passage.number not in self._hits
        ]
        vectors = self._finder.vectors(lane, [hit.passage.number for hit in new])
        for hit in new:
            hit.vector = vectors.get(hit.passage.number)
            whole, *parts = self._scores(hit)
            hit.scores = [whole]
            for query, score in zip(self.queries[1:], parts, strict=True):
                hit.scores.append((score + _OF_THE_WHOLE * (whole - score)) * (1 if query.asks else _TELLING))
            self._hits[hit.passage.number] = hit

    def _scores(self, hit: Hit) -> Iterator[float]:
        tools, entry = self._finder.tools, hit.entry
        is_short = entry and entry.text and len(entry.text) <= _SHORT and len(passages_of(entry)) > 1
        elsewhere = terms_of(entry.text).stems - hit.tokens if entry and is_short else frozenset()
        is_a_name = track_of(hit.passage.lane) == Track.KEY
        for query, tokens, total in zip(self.queries, self._tokens, self._totals, strict=True):
            shared = [token for token in tokens if token in hit.tokens]
            matched = sum(map(self._weight, shared))
            matched += _ELSEWHERE * sum(self._weight(token) for token in tokens if token in elsewhere)
            words = matched / max(total, _FEW_WORDS)
            if is_a_name and shared:  # A task names a key in passing, so what counts is how much of the key it has.
                named = sum(map(self._weight, shared)) / sum(map(self._weight, hit.tokens))
                words = max(words, _NAMED * named)
            if hit.vector is None:
                yield math.sqrt(words) * 0.8
            else:
                yield tools.scaled(float(hit.vector @ tools.vector(query.text))) + _BY_WORDS * words

    def _weight(self, token: str) -> float:
        """The inverse document frequency, in a collection of a fixed size, so that no count of all is needed."""
        if token not in self._weights:
            count = sum(self._finder.count(lane, token) for lane in self._admitted)
            self._weights[token] = math.log(1 + COMMON / count) if count else _UNKNOWN
        return self._weights[token]


def _telling(text: str) -> list[str]:
    """Its tokens, without those that only frame a question."""
    idle = {term_of(word) for word in terms_of(text).all if word.plain in MINOR_WORDS or is_filler(word.stem)}
    return [token for token in tokens_of(text) if token not in idle] or tokens_of(text)
