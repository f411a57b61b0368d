"""Retrieves passages and keys by words and by meaning, lane by lane. Nothing here decides whether one matches."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from inforce.core.entry import Entry
from inforce.ledger import passages
from inforce.ledger.passages import PassageRow
from inforce.ledger.prepared_statements import batched
from inforce.ledger.view import View
from inforce.models.loader import LoadedModels
from inforce.service.embeddings import EmbeddingStore
from inforce.service.word_search import COMMON_WORD_PASSAGES, MAX_QUERY_TOKENS, Postings
from inforce.text.outline import is_document
from inforce.text.passages import PassageKind, kind_of_lane, lane_of, passages_of
from inforce.text.terms import tokens_of, whole_name_token

_MAX_CLAIM_BREADTH, _MAX_CONSTRAINT_BREADTH = 150, 3000  # The breadth from which a search widens no further.
_LONGEST_KEY = 6  # In words, for the look-up of whole keys.


class EmbeddingsMissing(Exception):
    """The models are not loaded, or the ledger at `position` holds passages that have no vector yet."""

    def __init__(self, position: int, jobs: Sequence[str]) -> None:
        self.position, self.jobs = position, jobs


class RetrievedPassage(NamedTuple):
    """A passage of a record, with its similarity to the query. `indexed` is its row, if it came from the index."""

    entry: Entry
    passage: str
    similarity: float
    indexed: PassageRow | None = None


class _ReadRows:
    """Reads each passage and record once through a view, since the searches for one question find much the same."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._rows: dict[int, PassageRow | None] = {}
        self._entries: dict[str, Entry] = {}

    def rows(self, numbers: Iterable[int]) -> list[PassageRow]:
        wanted = sorted(set(numbers))
        if unread := [number for number in wanted if number not in self._rows]:
            self._rows |= dict.fromkeys(unread) | {row.number: row for row in passages.by_numbers(self._view, unread)}
        return list(filter(None, map(self._rows.__getitem__, wanted)))

    def entries(self, rows: Iterable[PassageRow]) -> Mapping[str, Entry]:
        """At least the records of these passages, by their ids."""
        if unread := {row.target for row in rows if row.target not in self._entries}:
            self._entries |= {entry.id: entry for entry in self._view.entries(unread)}
        return self._entries


class Retriever:
    """Searches the word index and the vectors, within one read.

    `breadth` is about how many passages a lane gives by words, and as many by meaning. It gives more while they crowd
    into fewer than so many `documents`. `consulted` is set once the models were needed.
    """

    def __init__(self, view: View, embeddings: EmbeddingStore, models: Sequence[str], caught_up: bool) -> None:
        self.consulted: LoadedModels | None = None
        self.breadth, self.documents = 12, 6
        self._view, self._embeddings, self._jobs, self._caught_up = view, embeddings, models, caught_up
        self._last_number = passages.last_number(view)
        self._words = Postings(view, self._last_number, embeddings.postings)
        self._read = _ReadRows(view)
        self._lane_vectors = cache(partial(embeddings.lane, view))  # A lane keeps the vectors that it has read.

    @property
    def models(self) -> LoadedModels:
        models = self._embeddings.models
        if self.consulted is None and not self._caught_up:
            behind = models.can_embed and self._embeddings.is_behind(self._view, self._last_number)
            if behind or models.missing(self._jobs):
                raise EmbeddingsMissing(self._view.position, self._jobs)
        self.consulted = models
        return models

    @property
    def may_judge(self) -> bool:
        """Whether the judge is loaded, or `load_judge` might load it."""
        return self.models.can_judge or ("judge" not in self._jobs and bool(self.models.missing(["judge"])))

    def load_judge(self) -> None:
        """For a verb that needs the judge too seldom to load it beforehand. The read starts anew once it is loaded."""
        if self.may_judge and not self.models.can_judge:
            raise EmbeddingsMissing(self._view.position, [*self._jobs, "judge"])

    @contextmanager
    def looking_at(self, view: View) -> Iterator[None]:
        """Retrieves through another view of the same position, such as one that hides less."""
        usual = self._view, self._read
        self._view, self._read = view, _ReadRows(view)
        try:
            yield
        finally:
            self._view, self._read = usual

    @cached_property
    def _lanes(self) -> list[str]:
        return sorted(passages.lanes(self._view))

    def lanes(self, *kinds: PassageKind) -> list[str]:
        return [lane for lane in self._lanes if kind_of_lane(lane) in kinds]

    def begin_embedding(self, text: str) -> None:
        self._embeddings.models.prefetch_vector(text)

    def prefetch_by_words(self, lanes: Iterable[str], tokens: Sequence[str], scope: Iterable[str]) -> None:
        """Runs the search by words ahead of `hits`, while the query is still being embedded."""
        for lane in lanes:
            self._read.entries(
                self._read.rows(self._words.best(lane, tokens, list(map(tokens_of, scope)), self.breadth))
            )

    def keys_named(self, *token_lists: Sequence[str]) -> list[str]:
        """The keys with a name that is a run of tokens, in any order."""
        return self._targets(self._named(lane, *token_lists) for lane in self.lanes(PassageKind.KEY))

    def _named(self, lane: str, *token_lists: Sequence[str]) -> list[int]:
        runs = {
            whole_name_token(tokens[start : start + length])
            for tokens in token_lists
            for start in range(min(len(tokens), MAX_QUERY_TOKENS))
            for length in range(1, _LONGEST_KEY + 1)
        }
        return self._words.with_tokens(lane, sorted(runs), False, COMMON_WORD_PASSAGES)

    def names(self, lane: str, text: str, tokens: Sequence[str]) -> list[PassageRow]:
        """The names of keys that the text holds whole, has words of, or is near in meaning."""
        by_words = [*self._named(lane, tokens_of(text)), *self._words.best(lane, tokens, (), self.breadth)]
        return self._read.rows({*by_words, *self._by_meaning(lane, [text], (), self.breadth)})

    def neighbours(
        self, lane: str, vectors: Sequence[Any], tokens: Sequence[str], known: Container[int]
    ) -> list[tuple[PassageRow, Entry | None]]:
        """The passages near any of the vectors or with the tokens, but for the `known` numbers, with their records."""
        lane_vectors = self._lane_vectors(lane) if vectors else None
        near = lane_vectors.search(vectors, self._last_number, self.breadth, ()) if lane_vectors else {}
        new = [number for number in (*near, *self._words.best(lane, tokens, (), self.breadth)) if number not in known]
        if kind_of_lane(lane) == PassageKind.KEY:
            return [(row, None) for row in self._read.rows(new)]
        return [(hit.indexed, hit.entry) for hit in self._hits(lane, dict.fromkeys(new, 0.0)) if hit.indexed]

    def count(self, lane: str, token: str) -> int:
        """How many of the lane's passages have the token, up to the number at which it is common."""
        return len(self._words.with_tokens(lane, [token], False, COMMON_WORD_PASSAGES))

    def keys_by_words(self, tokens: Sequence[str]) -> list[str]:
        return self._targets(self._words.best(lane, tokens, (), self.breadth) for lane in self.lanes(PassageKind.KEY))

    def _targets(self, numbers: Iterable[list[int]]) -> list[str]:
        return sorted({row.target for row in self._read.rows(set().union(*numbers))})

    def keys_by_meaning(self, text: str, tokens: Sequence[str] = ()) -> list[tuple[PassageRow, float]]:
        """The names of keys with their similarity, the nearest first, including those that have the `tokens`."""
        near: dict[int, float] = {}
        for lane in self.lanes(PassageKind.KEY):
            near |= self._by_meaning(lane, [text], self._words.best(lane, tokens, (), self.breadth), self.breadth)
        retrieved = [(row, near[row.number]) for row in self._read.rows(near)]
        return sorted(retrieved, key=lambda pair: (-pair[1], pair[0].target))

    def hits(
        self,
        lane: str,
        texts: Sequence[str],
        tokens: Sequence[str],
        scope: Iterable[str],
        applies: Callable[[Entry], bool],
    ) -> list[RetrievedPassage]:
        """The passages near the texts or with the tokens.

        While records that do not apply fill the places, it looks further.
        """
        values, breadth = list(map(tokens_of, scope)), self.breadth
        max_breadth = _MAX_CONSTRAINT_BREADTH if kind_of_lane(lane) == PassageKind.CONSTRAINT else _MAX_CLAIM_BREADTH
        nearest_others: list[RetrievedPassage] | None = None
        while True:
            by_words = self._words.best(lane, tokens, values, breadth)
            near = dict.fromkeys(by_words, 0.0) | self._by_meaning(lane, texts, by_words, breadth)
            retrieved = self._hits(lane, near)
            applying: list[RetrievedPassage] = []
            others: list[RetrievedPassage] = []
            for hit in retrieved:
                (applying if applies(hit.entry) else others).append(hit)
            nearest_others = others if nearest_others is None else nearest_others
            # The passages of one long record must not crowd out the others either.
            ids = [hit.entry.id for hit in applying if is_document(hit.entry.text)]
            too_few_documents = len(set(ids)) < self.documents and len(ids) - len(set(ids)) >= breadth / 2
            too_few_apply = len(near) - len(applying) >= breadth * 0.9
            if not (too_few_documents or too_few_apply) or breadth >= max_breadth:
                return [*applying, *nearest_others]
            breadth *= 4

    def with_all(self, lane: str, text: str | None, tokens: Sequence[str]) -> list[RetrievedPassage]:
        """The latest passages that have every token. If there is none, or no `text` to compare, no model is needed."""
        by_words = self._words.with_tokens(lane, tokens[:MAX_QUERY_TOKENS], True, 2 * self.breadth)
        near = self._by_meaning(lane, [text], by_words, self.breadth) if by_words and text else {}
        return self._hits(lane, {number: near.get(number, 0.0) for number in by_words})

    def with_any(self, lane: str, tokens: Sequence[str]) -> list[RetrievedPassage]:
        """The passages that have any token, the rarest first if there are too many. No model is needed."""
        batches = batched(tokens, MAX_QUERY_TOKENS)
        numbers = {number for batch in batches for number in self._words.best(lane, batch, (), COMMON_WORD_PASSAGES)}
        return self._hits(lane, dict.fromkeys(numbers, 0.0))

    def similarities(self, entry: Entry, text: str) -> dict[int, float]:
        """The similarity of the text to each of a record's passages, by the passage's index."""
        lane, models = lane_of(entry), self.models
        rows = passages.of_targets(self._view, [entry.id])
        numbers = {row.part: row.number for row in rows if row.lane == lane and row.number <= self._last_number}
        lane_vectors = self.vectors(lane, list(numbers.values()))
        cosines = {number: float((vector * models.vector(text)).sum()) for number, vector in lane_vectors.items()}
        return {part: models.scaled(cosines.get(number, 0.0)) for part, number in numbers.items()}

    def vectors(self, lane: str, numbers: Sequence[int]) -> dict[int, Any]:
        """The vectors of these passages of a lane. Without an embedder there are none."""
        lane_vectors = self._lane_vectors(lane) if self.models.can_embed and numbers else None
        return lane_vectors.vectors(numbers) if lane_vectors else {}

    def _hits(self, lane: str, near: dict[int, float]) -> list[RetrievedPassage]:
        rows = self._read.rows(near)
        entries = self._read.entries(rows)
        # A proposal that was approved has passages in two lanes.
        return [
            RetrievedPassage(entry, passages_of(entry)[row.part], near[row.number], row)
            for row in rows
            if not (entry := entries[row.target]).gone and lane_of(entry) == lane
        ]

    def _by_meaning(self, lane: str, texts: Sequence[str], also: Sequence[int], breadth: int) -> dict[int, float]:
        models = self.models
        if not (models.can_embed and texts) or not (lane_vectors := self._lane_vectors(lane)):
            return {}
        near = lane_vectors.search(list(map(models.vector, texts)), self._last_number, breadth, also)
        return {number: models.scaled(cosine) for number, cosine in near.items()}
