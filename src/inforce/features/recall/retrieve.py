"""Finds the passages and keys that bear on a message, and scores each by its words and its meaning."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Any

from inforce.core.entry import Entry
from inforce.features.ask.notes import as_claim, corrects_previous_write, facts_of, sets_a_rule
from inforce.features.ask.query import Query
from inforce.ledger.passages import PassageRow
from inforce.matching.namesakes import NamesakeCandidate, NamesakeDetector
from inforce.models.loader import LoadedModels
from inforce.service.word_search import COMMON_WORD_PASSAGES
from inforce.text.clauses import build_search_texts
from inforce.text.lexicon import MINOR_WORDS, is_filler
from inforce.text.passages import (
    PassageKind,
    is_hint_lane,
    is_proposal_lane,
    key_as_words,
    kind_of_lane,
    label_of,
    passages_of,
)
from inforce.text.terms import UNSCOPED, term_of, terms_of, tokens_of

# A score is the similarity of a passage and a query, from 0 to 1, with a bonus for the query's words.
_BY_WORDS = 0.4  # The bonus for all of them, each weighed by its rarity.
_BY_WORDS_ALONE = 0.8  # The score for all of them, where there is no embedder.
_ELSEWHERE = 0.5  # The share of its weight that a word has outside the passage,
_SHORT = 1500  # in a record of up to so many characters.
_UNKNOWN, _COMMON = 2.0, 1.6  # The weight of a word that no record has, and the most for one that many have.
_FEW_WORDS, _MANY_WORDS = 5.0, 25.0  # The least and the most weight that it takes to match a query in full.
_WHOLE_KEY = 0.8  # The share of the bonus for a key whose every word is in the query.
_OF_THE_WHOLE = 0.4  # The share of a part's score that the whole message decides.
_CIRCUMSTANCES = 0.75  # The weight of a part that asks nothing.

# The score from which anything is near rises with the number of candidates, since the best of many scores by chance.
_FAINT, _NEAR, _MANY = 0.2, 0.3, 24
_OF_THE_BEST = 0.42  # A claim needs this share of the best score for its query,
_NAMED_KEY = 0.45  # or, for a key, this score.
_RULE = 0.4  # A constraint needs a third of the best score, and never more than this.
_ENDED = 0.8  # The share that what is no longer in force needs.
_FOLLOWED, _CLOSE = 3, 0.85  # Later and higher records are looked for near so many hits with this share of the best.
_MOST_HITS, _LEAST_BREADTH = 300, 6  # In all, and of a lane for one query.
_RARE = 50  # Passages of a lane that may have a word by which a hit is followed.
_FEW_PASSAGES = 5
_TERSE = 160  # Characters.
_LIKE_THE_MESSAGE = 0.9

# The queue.
_SERVED = 0.035  # Each hit that is shown for a query makes the next one worth this much less.
_SERVES = 0.9  # A hit is shown for each query of whose best score it has this share.
_LATEST = 0.05  # The bonus for the latest of the hits.
_OUTDATED, _ALIKE = 0.3, 0.6  # A hit loses this share of its similarity, beyond that, to a later one that is shown.


@dataclass(eq=False)
class ScoredHit:
    """A passage of `entry`, or else a name of the key `passage.target`, with a score for each part of the message."""

    passage: PassageRow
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

    @cached_property
    def is_proposed(self) -> bool:
        return is_proposal_lane(self.passage.lane)

    @cached_property
    def is_a_rule(self) -> bool:
        """Whether it is a constraint.

        A correction that states a fact is ranked as a claim, and may be a rule as well.
        """
        entry, is_constraint = self.entry, kind_of_lane(self.passage.lane) == PassageKind.CONSTRAINT
        return entry is not None and is_constraint and (not entry.is_claim or sets_a_rule(entry))

    def retorts_to(self, other: "ScoredHit") -> bool:
        return bool(
            self.entry and other.entry and self.entry.is_claim and corrects_previous_write(self.entry, other.entry)
        )


class HitRanking:
    """Retrieves and scores the hits for a message. What proposals say has no part in the score of anything else."""

    def __init__(self, query: Query) -> None:
        self._query, self._retriever = query, query.retriever
        self._retriever.begin_embedding(query.text)
        self._lanes = [lane for lane in self._retriever.lanes(*PassageKind) if not is_proposal_lane(lane)]
        self._hits: dict[int, ScoredHit] = {}
        self._weights: dict[str, float] = {}
        self.terms = terms_of(query.text[:2000])
        self._search_texts = build_search_texts(query.text, lambda token: self._weight(token) < _COMMON)
        self._tokens = [_content_tokens(search_text.text) for search_text in self._search_texts]
        self._totals = [min(max(_FEW_WORDS, sum(map(self._weight, tokens))), _MANY_WORDS) for tokens in self._tokens]
        is_crowded = any(self._retriever.count(lane, UNSCOPED) == COMMON_WORD_PASSAGES for lane in self._lanes)
        self._namesakes = NamesakeDetector(query.text[:2000], set(self._known_names()), is_crowded)
        # A hit with one of these is about what was asked, whichever other name it has.
        self._rare = {token for tokens in self._tokens for token in tokens if self._count(token) <= _FEW_PASSAGES}
        self._passed: set[int] = set()  # The numbers of the hits, and of the namesakes that were left out.
        self._retriever.breadth = max(
            _LEAST_BREADTH, min(self._retriever.breadth, _MOST_HITS // max(1, len(self._search_texts)))
        )
        self._retriever.documents = self._retriever.breadth if len(self._search_texts) <= _MANY else 1
        self._search()
        moment = query.moment(None)
        self._admitted = [hit for hit in self._hits.values() if not hit.is_proposed and self._applies(hit.entry)]
        standing = [hit for hit in self._admitted if not hit.entry or hit.entry.in_force(moment)] or self._admitted
        self.best = [
            max((hit.scores[index] for hit in standing), default=0.0) for index in range(len(self._search_texts))
        ]
        self._near = _FAINT + (_NEAR - _FAINT) * min(1, len(self._admitted) / _MANY)

    @cached_property
    def _models(self) -> LoadedModels:
        return self._retriever.models

    @property
    def hits(self) -> Iterable[ScoredHit]:
        return self._hits.values()

    def relevant(self) -> list[ScoredHit]:
        """The hits that bear on the message, the best first, without proposals."""
        is_near = any(hit.score >= self._near for hit in self._admitted)
        hits = filter(self._is_relevant, self._admitted) if is_near else ()
        return sorted(hits, key=lambda hit: (-hit.score, -hit.passage.number))[:_MOST_HITS]

    def asides(self) -> list[ScoredHit]:
        """The hits that deserve a word even if nothing of theirs is in force, with proposals first."""
        least = {True: self._near, False: max(self._near, _ENDED * max(self.best, default=0))}
        hits = (hit for hit in self.hits if hit.score >= least[hit.is_proposed] and self._is_relevant(hit))
        return sorted(hits, key=lambda hit: (not hit.is_proposed, -hit.score))

    def search_near(self, hits: Sequence[ScoredHit]) -> None:
        """Adds what lies near the best of these: a record that changes a passage may not have the message's words."""
        leading = {hit.passage.target: hit for hit in reversed(hits) if hit.score >= _CLOSE * max(self.best)}
        followed = sorted(leading.values(), key=lambda hit: -hit.score)[:_FOLLOWED]
        # Around a hit that is much like the message, the search by meaning has been made, and its own words are left.
        vectors = [hit.vector for hit in followed if hit.vector is not None and hit.score < _LIKE_THE_MESSAGE]
        tokens = [
            token
            for hit in followed
            if hit.vector is None or hit.score >= _LIKE_THE_MESSAGE
            for token in sorted(hit.tokens - self.terms.stems)
            if self._retriever.count(hit.passage.lane, token) <= _RARE
        ]
        for lane in self._lanes if followed else ():
            is_own = any(hit.passage.lane == lane for hit in followed)
            if kind_of_lane(lane) != PassageKind.CONSTRAINT and (is_own or not is_hint_lane(lane)):
                self._add(lane, self._retriever.neighbours(lane, vectors, tokens, known=self._passed))
            elif kind_of_lane(lane) == PassageKind.CONSTRAINT:
                own = sorted({token for hit in followed for token in hit.tokens})
                near = self._retriever.neighbours(lane, vectors, own, known=self._passed)
                self._add(lane, (pair for pair in near if pair[1] and facts_of(pair[1])))

    def similarity(self, first: ScoredHit, second: ScoredHit) -> float:
        """How alike two hits are, on the scale of a score. A short text is like a long one that has its words."""
        if first.retorts_to(second) or second.retorts_to(first):
            return 1.0
        shared = len(first.tokens & second.tokens) / max(2, min(len(first.tokens), len(second.tokens)))
        if first.vector is None or second.vector is None:
            return shared
        return self._models.scaled(float(first.vector.dot(second.vector))) + _BY_WORDS * shared

    def _search(self) -> None:
        retriever, moment = self._retriever, self._query.moment(None)

        def stands(entry: Entry) -> bool:
            return (entry.pending or entry.in_force(moment)) and self._applies(entry)

        for search_text, tokens in zip(self._search_texts, self._tokens, strict=True):
            for lane in [
                *retriever.lanes(PassageKind.NOTE, PassageKind.TEXT),
                *retriever.lanes(PassageKind.CONSTRAINT),
            ]:
                passages_found = retriever.hits(lane, [search_text.text], tokens, self._query.scope.values(), stands)
                self._add(
                    lane, ((retrieved.indexed, retrieved.entry) for retrieved in passages_found if retrieved.indexed)
                )
            for lane in retriever.lanes(PassageKind.KEY):
                self._add(lane, ((name, None) for name in retriever.names(lane, search_text.text, tokens)))

    def _known_names(self) -> Iterator[str]:
        """The message's names that a few records have."""
        words, names = self.terms.words, self.terms.names
        # The capital of a first word marks a name only if the next word goes on with it, as in "Ash House".
        for word in [*words[: words[:2] == self.terms.all[:2] and words[1:2] == names[:1]], *names] if names else ():
            if word.plain.isalpha() and self._weight(term_of(word)) >= _COMMON and self._count(term_of(word)):
                yield word.stem

    def _applies(self, entry: Entry | None) -> bool:
        return not (entry and self._query.excludes(entry, self._query.scope))

    def _is_relevant(self, hit: ScoredHit) -> bool:
        """Better claims do not make a constraint or a key that the message names any less relevant."""
        enough = {
            PassageKind.CONSTRAINT.value: max(self._near, min(_RULE, max(self.best) / 3)),
            PassageKind.KEY.value: _NAMED_KEY,
        }
        if hit.score >= enough.get(kind_of_lane(hit.passage.lane), math.inf):
            return True
        return any(score >= max(_FAINT, _OF_THE_BEST * best) for score, best in zip(hit.scores, self.best, strict=True))

    def _add(self, lane: str, passages_found: Iterable[tuple[PassageRow, Entry | None]]) -> None:
        new = [
            ScoredHit(
                passage,
                entry and _as_ranked(entry),
                passages_of(entry)[passage.part] if entry else key_as_words(passage.name or ""),
            )
            for passage, entry in passages_found
            if passage.number not in self._passed
        ]
        self._passed.update(hit.passage.number for hit in new)
        # A longer text names many things in passing, and its capitals mark headings and list items as well.
        short = [hit for hit in new if not hit.is_proposed and (not hit.entry or _is_terse(hit.entry))]
        candidates = [NamesakeCandidate(hit.text, hit.entry is None) for hit in short]
        namesakes = set(compress(short, self._namesakes.among(candidates)))
        new = [hit for hit in new if hit not in namesakes or not self._rare.isdisjoint(hit.tokens)]
        vectors = self._retriever.vectors(lane, [hit.passage.number for hit in new])
        for hit in new:
            hit.vector = vectors.get(hit.passage.number)
            whole, *parts = self._scores(hit)
            hit.scores = [whole]
            for search_text, score in zip(self._search_texts[1:], parts, strict=True):
                hit.scores.append(
                    (score + _OF_THE_WHOLE * (whole - score)) * (1 if search_text.asks else _CIRCUMSTANCES)
                )
            self._hits[hit.passage.number] = hit

    def _scores(self, hit: ScoredHit) -> Iterator[float]:
        models, entry = self._models, hit.entry
        text = entry.text if entry and entry.text and len(hit.text) < len(entry.text) <= _SHORT else ""
        elsewhere = terms_of(text).stems - hit.tokens if text else frozenset()
        for search_text, tokens, total in zip(self._search_texts, self._tokens, self._totals, strict=True):
            matched = sum(self._weights[token] for token in tokens if token in hit.tokens)
            words = (matched + _ELSEWHERE * sum(self._weights[token] for token in tokens if token in elsewhere)) / total
            words = min(1.0, words)
            if matched and not entry:  # A task names a key in passing, so what counts is how much of the key it has.
                words = max(words, _WHOLE_KEY * matched / (matched + _UNKNOWN * len(hit.tokens - set(tokens))))
            if hit.vector is None:
                yield _BY_WORDS_ALONE * math.sqrt(words)
            else:
                yield models.scaled(float(hit.vector @ models.vector(search_text.text))) + _BY_WORDS * words

    def _weight(self, token: str) -> float:
        """The inverse document frequency, in a collection of a fixed size, so that no count of all is needed."""
        if token not in self._weights:
            count = self._count(token)
            self._weights[token] = math.log(1 + COMMON_WORD_PASSAGES / count) if count else _UNKNOWN
        return self._weights[token]

    def _count(self, token: str) -> int:
        return sum(self._retriever.count(lane, token) for lane in self._lanes)


class HitQueue:
    """Hits in the order in which they get room, so that each part of a message has its turn."""

    def __init__(self, ranking: HitRanking, hits: Sequence[ScoredHit]) -> None:
        self._ranking, self._served = ranking, Counter[int]()
        # A part whose best hit is weak is lifted half of the way to the others.
        self._lifts = [math.sqrt(max(*ranking.best, _NEAR) / max(best, _NEAR)) for best in ranking.best]
        times = sorted({hit.entry.recency[:2] for hit in hits if hit.entry})
        places = {time: index / len(times) for index, time in enumerate(times)}
        self._bonuses = {hit: _LATEST * (places[hit.entry.recency[:2]] if hit.entry else 0.5) for hit in hits}
        self._losses = dict.fromkeys(hits, 0.0)
        self._query = 0

    def pop(self) -> ScoredHit | None:
        if hit := max(self._losses, key=self._worth, default=None):
            self._query = self._worth(hit)[1]
            del self._losses[hit]
        return hit

    def count(self, shown: ScoredHit) -> None:
        """Notes a hit as shown, for the query of the last one that was taken."""
        best = self._ranking.best
        self._served.update(
            {self._query, *(index for index, score in enumerate(shown.scores) if score >= _SERVES * best[index])}
        )
        for hit, loss in self._losses.items():
            if shown.entry and hit.entry and hit.entry.recency[:2] < shown.entry.recency[:2]:
                self._losses[hit] = max(loss, _OUTDATED * (self._ranking.similarity(shown, hit) - _ALIKE))

    def _worth(self, hit: ScoredHit) -> tuple[float, int]:
        by_query = (
            score * self._lifts[index] - _SERVED * self._served[index] for index, score in enumerate(hit.scores)
        )
        worth, search_text = max((worth, index) for index, worth in enumerate(by_query))
        return worth + self._bonuses[hit] - self._losses[hit], search_text


def _as_ranked(entry: Entry) -> Entry:
    """The entry, as a claim if it is a correction that states a fact.

    An agent's fact beside its own ban stays a rule.
    """
    is_a_fact = entry.live and facts_of(entry) and not (entry.hint and sets_a_rule(entry))
    return as_claim(entry) if is_a_fact else entry


def _is_terse(entry: Entry) -> bool:
    return len(entry.statement) <= _TERSE and len(passages_of(entry)) == 1


def _content_tokens(text: str) -> list[str]:
    """Its tokens, without those that only frame a question."""
    idle = {term_of(word) for word in terms_of(text).all if word.plain in MINOR_WORDS or is_filler(word.stem)}
    return [token for token in tokens_of(text) if token not in idle] or tokens_of(text)
