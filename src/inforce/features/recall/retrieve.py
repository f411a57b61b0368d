"""Finds the passages and keys that bear on a message, and scores each by its words and its meaning."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

from inforce.core.entry import Entry
from inforce.features.ask.corrections import as_claim, corrects_previous_write, facts_of, sets_a_rule
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.ledger.passages import PassageRow
from inforce.matching.namesakes import NamesakeCandidate, NamesakeDetector
from inforce.models.loader import LoadedModels
from inforce.service.word_search import COMMON_WORD_PASSAGES
from inforce.text.lexicon import MINOR_WORDS, is_filler
from inforce.text.outline import is_document
from inforce.text.passages import (
    PassageKind,
    is_hint_lane,
    is_proposal_lane,
    key_as_words,
    kind_of_lane,
    label_of,
    passages_of,
)
from inforce.text.search_texts import build_search_texts
from inforce.text.terms import UNSCOPED, term_of, terms_of, tokens_of

# A score is the similarity of a passage and a search text, from 0 to 1, with a bonus for the text's words.
_WORD_BONUS = 0.4  # The bonus for all of them, each weighed by its rarity.
_WORDS_ONLY_SCORE = 0.8  # The score for all of them, where there is no embedder.
_ELSEWHERE_SHARE = 0.5  # The share of its weight that a word has outside the passage,
_SHORT_RECORD = 1500  # in a record of up to so many characters.
_UNKNOWN_WEIGHT, _COMMON_WEIGHT = 2.0, 1.6  # Of a word that no record has, and the most of one that many have.
_MIN_TOTAL_WEIGHT, _MAX_TOTAL_WEIGHT = 5.0, 25.0  # The weight that it takes to match a search text in full.
_WHOLE_KEY_SHARE = 0.8  # The share of the bonus for a key whose every word is in the search text.
_WHOLE_MESSAGE_SHARE = 0.4  # The share of a part's score that the whole message decides.
_NON_QUESTION_WEIGHT = 0.75  # The weight of a part that asks nothing.

# The score from which anything is near rises with the number of hits, since the best of many scores by chance.
_FAINT_SCORE, _NEAR_SCORE, _MANY = 0.2, 0.3, 24
_CLAIM_SHARE = 0.42  # A claim needs this share of the best score for its search text,
_KEY_SCORE = 0.45  # or, for a key, this score.
_CONSTRAINT_SCORE = 0.4  # A constraint needs a third of the best score, and never more than this.
_ENDED_SHARE = 0.8  # The share that what is no longer in force needs.
_MAX_HITS, _MIN_BREADTH = 300, 6  # In all, and of a lane for one search text.
_RARE_PASSAGES = 5  # A word that no more passages have keeps a hit from counting as a namesake.
_TERSE_LENGTH = 160  # Characters of a record that may be a namesake.

# Later and higher records are looked for near the best hits, which are said to be followed.
_MAX_FOLLOWED, _FOLLOWED_SHARE = 3, 0.85  # So many hits are followed, if they have this share of the best score.
_FOLLOWED_WORD_PASSAGES = 50  # Passages of a lane that may have a word by which a hit is followed.
_LIKE_THE_MESSAGE = 0.9  # The score from which a hit is followed by its words alone.

# The order of `HitQueue`.
_SERVED_PENALTY = 0.035  # Each hit that is shown for a search text makes the next one worth this much less.
_SERVES_SHARE = 0.9  # A hit is shown for each search text of whose best score it has this share.
_LATEST_BONUS = 0.05  # The bonus for the latest of the hits.
_OUTDATED_SHARE, _ALIKE = 0.3, 0.6  # A hit loses this share of its similarity, beyond that, to a later one shown.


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

    def corrects(self, other: "ScoredHit") -> bool:
        """Whether it is a correction of the other hit, written just after it."""
        entry = self.entry
        return bool(entry and other.entry and entry.is_claim and corrects_previous_write(entry, other.entry))


class _WeightedText(NamedTuple):
    """The message or a part of it, with its tokens and the weight of them that makes a full match."""

    text: str
    asks: bool
    tokens: list[str]
    total_weight: float


class HitRanking:
    """Retrieves and scores the hits for a message. What proposals say has no part in the score of anything else."""

    def __init__(self, query: Query) -> None:
        self._query, self._retriever = query, query.retriever
        self._retriever.begin_embedding(query.text)
        self._lanes = [lane for lane in self._retriever.lanes(*PassageKind) if not is_proposal_lane(lane)]
        self._hits: dict[int, ScoredHit] = {}
        self._seen: set[int] = set()  # The numbers of the hits, and of the namesakes that were left out.
        self._weights: dict[str, float] = {}
        self.terms = terms_of(query.text[:2000])
        self._parts = list(self._split_message())
        self._namesakes = NamesakeDetector(query.text[:2000], set(self._known_names()), self._is_crowded())
        # A hit with one of these is about what was asked, whichever other name it has.
        self._rare = {token for part in self._parts for token in part.tokens if self._count(token) <= _RARE_PASSAGES}

        self._share_out_breadth()
        self._search()
        self._admitted = [hit for hit in self._hits.values() if not hit.is_proposed and self._applies(hit.entry)]
        self.best_scores = self._best_scores()
        self._near_score = _FAINT_SCORE + (_NEAR_SCORE - _FAINT_SCORE) * min(1, len(self._admitted) / _MANY)

    @cached_property
    def _models(self) -> LoadedModels:
        return self._retriever.models

    @property
    def hits(self) -> Iterable[ScoredHit]:
        return self._hits.values()

    def relevant(self) -> list[ScoredHit]:
        """The hits that bear on the message, the best first, without proposals."""
        is_near = any(hit.score >= self._near_score for hit in self._admitted)
        hits = filter(self._is_relevant, self._admitted) if is_near else ()
        return sorted(hits, key=lambda hit: (-hit.score, -hit.passage.number))[:_MAX_HITS]

    def asides(self) -> list[ScoredHit]:
        """The hits that deserve a word even if nothing of theirs is in force, with proposals first."""
        ended_score = max(self._near_score, _ENDED_SHARE * max(self.best_scores, default=0))
        near = (hit for hit in self.hits if hit.score >= (self._near_score if hit.is_proposed else ended_score))
        hits = filter(self._is_relevant, near)
        return sorted(hits, key=lambda hit: (not hit.is_proposed, -hit.score))

    def search_near(self, hits: Sequence[ScoredHit]) -> None:
        """Adds what lies near the best of these: a record that changes a passage may not have the message's words."""
        close = (hit for hit in reversed(hits) if hit.score >= _FOLLOWED_SHARE * max(self.best_scores))
        leading = {hit.passage.target: hit for hit in close}
        followed = sorted(leading.values(), key=lambda hit: -hit.score)[:_MAX_FOLLOWED]
        # Around a hit that is much like the message, the search by meaning has been made, and its own words are left.
        vectors = [hit.vector for hit in followed if hit.vector is not None and hit.score < _LIKE_THE_MESSAGE]
        tokens = [
            token
            for hit in followed
            if hit.vector is None or hit.score >= _LIKE_THE_MESSAGE
            for token in sorted(hit.tokens - self.terms.stems)
            if self._retriever.count(hit.passage.lane, token) <= _FOLLOWED_WORD_PASSAGES
        ]
        for lane in self._lanes if followed else ():
            is_own = any(hit.passage.lane == lane for hit in followed)
            if kind_of_lane(lane) != PassageKind.CONSTRAINT and (is_own or not is_hint_lane(lane)):
                self._add(lane, self._retriever.neighbours(lane, vectors, tokens, known=self._seen))
            elif kind_of_lane(lane) == PassageKind.CONSTRAINT:
                own = sorted({token for hit in followed for token in hit.tokens})
                near = self._retriever.neighbours(lane, vectors, own, known=self._seen)
                self._add(lane, (pair for pair in near if pair[1] and facts_of(pair[1])))

    def adopt(self, found: RetrievedPassage) -> ScoredHit | None:
        """Makes a hit of a passage that another search has found, unless it is about a namesake."""
        assert found.indexed
        self._add(found.indexed.lane, [(found.indexed, found.entry)])
        return self._hits.get(found.indexed.number)

    def similarity(self, first: ScoredHit, second: ScoredHit) -> float:
        """How alike two hits are, on the scale of a score. A short text is like a long one that has its words."""
        if first.corrects(second) or second.corrects(first):
            return 1.0
        shared = len(first.tokens & second.tokens) / max(2, min(len(first.tokens), len(second.tokens)))
        if first.vector is None or second.vector is None:
            return shared
        return self._models.scaled(float(first.vector.dot(second.vector))) + _WORD_BONUS * shared

    def is_a_namesake(self, other: ScoredHit, hit: ScoredHit, key: str | None = None) -> bool:
        """Whether it is about another thing of the kind: Elm House, where the message and the hit say Ash House."""
        asked = self.terms
        names = {term_of(word) for word in (*asked.names, *terms_of(hit.text).names)} & asked.stems & hit.tokens
        if names <= other.tokens or other.corrects(hit):
            return False
        words = terms_of(other.text if other.entry else key or "").words
        return any(word.typed[0].isupper() and term_of(word) not in hit.tokens for word in words)

    def _split_message(self) -> Iterator[_WeightedText]:
        """The texts to search for: the whole message, and then its parts."""
        for part in build_search_texts(self._query.text, lambda token: self._weight(token) < _COMMON_WEIGHT):
            tokens = _content_tokens(part.text)
            total = min(max(_MIN_TOTAL_WEIGHT, sum(map(self._weight, tokens))), _MAX_TOTAL_WEIGHT)
            yield _WeightedText(part.text, part.asks, tokens, total)

    def _is_crowded(self) -> bool:
        return any(self._retriever.count(lane, UNSCOPED) == COMMON_WORD_PASSAGES for lane in self._lanes)

    def _share_out_breadth(self) -> None:
        """Narrows the search for each part, so that a long message retrieves no more than a short one may."""
        retriever, parts = self._retriever, len(self._parts)
        retriever.breadth = max(_MIN_BREADTH, min(retriever.breadth, _MAX_HITS // max(1, parts)))
        retriever.documents = retriever.breadth if parts <= _MANY else 1

    def _search(self) -> None:
        query, retriever, moment = self._query, self._retriever, self._query.moment(None)
        mentions = query.message_words.mentions if query.resolver.view.features.memberships else ()
        scope = query.values_to_search(value.pair for mention in mentions for value in mention.values)
        text_lanes = [*retriever.lanes(PassageKind.NOTE, PassageKind.TEXT), *retriever.lanes(PassageKind.CONSTRAINT)]

        def is_current(entry: Entry) -> bool:
            return (entry.pending or entry.in_force(moment)) and self._applies(entry)

        for part in self._parts:
            for lane in text_lanes:
                hits = retriever.hits(lane, [part.text], part.tokens, scope, is_current)
                self._add(lane, ((hit.indexed, hit.entry) for hit in hits if hit.indexed))
            for lane in retriever.lanes(PassageKind.KEY):
                self._add(lane, ((name, None) for name in retriever.names(lane, part.text, part.tokens)))

    def _best_scores(self) -> list[float]:
        """The best score for each part of the message, among the hits in force if there are any."""
        moment = self._query.moment(None)
        hits = [hit for hit in self._admitted if not hit.entry or hit.entry.in_force(moment)] or self._admitted
        return [max((hit.scores[index] for hit in hits), default=0.0) for index in range(len(self._parts))]

    def _known_names(self) -> Iterator[str]:
        """The message's names that a few records have."""
        words, names = self.terms.words, self.terms.names
        # The capital of a first word marks a name only if the next word goes on with it, as in "Ash House".
        for word in [*words[: words[:2] == self.terms.all[:2] and words[1:2] == names[:1]], *names] if names else ():
            term = term_of(word)
            if word.plain.isalpha() and self._weight(term) >= _COMMON_WEIGHT and self._count(term):
                yield word.stem

    def _applies(self, entry: Entry | None) -> bool:
        return not (entry and self._query.excludes(entry, self._query.scope))

    def _is_relevant(self, hit: ScoredHit) -> bool:
        """Whether it is near the best score. A constraint or a named key need not be, however good the claims."""
        enough = {
            PassageKind.CONSTRAINT.value: max(self._near_score, min(_CONSTRAINT_SCORE, max(self.best_scores) / 3)),
            PassageKind.KEY.value: _KEY_SCORE,
        }
        if hit.score >= enough.get(kind_of_lane(hit.passage.lane), math.inf):
            return True
        by_part = zip(hit.scores, self.best_scores, strict=True)
        return any(score >= max(_FAINT_SCORE, _CLAIM_SHARE * best) for score, best in by_part)

    def _add(self, lane: str, retrieved: Iterable[tuple[PassageRow, Entry | None]]) -> None:
        """Scores the passages that are new, and keeps them as hits."""
        new = [_as_hit(row, entry) for row, entry in retrieved if row.number not in self._seen]
        self._seen.update(hit.passage.number for hit in new)
        new = self._without_namesakes(new)
        vectors = self._retriever.vectors(lane, [hit.passage.number for hit in new])
        for hit in new:
            hit.entry = hit.entry and _as_ranked(hit.entry)
            hit.vector = vectors.get(hit.passage.number)
            whole, *part_scores = self._scores(hit)
            hit.scores = [whole]
            for part, score in zip(self._parts[1:], part_scores, strict=True):
                blended = score + _WHOLE_MESSAGE_SHARE * (whole - score)
                hit.scores.append(blended * (1 if part.asks else _NON_QUESTION_WEIGHT))
            self._hits[hit.passage.number] = hit

    def _without_namesakes(self, hits: list[ScoredHit]) -> list[ScoredHit]:
        """Drops the short hits about another thing of the kind: Elm House, where the message says Ash House."""
        # A longer text names many things in passing, and its capitals mark headings and list items as well.
        short = [hit for hit in hits if not hit.is_proposed and (not hit.entry or _is_terse(hit.entry))]
        candidates = [NamesakeCandidate(hit.text, hit.entry is None) for hit in short]
        namesakes = set(compress(short, self._namesakes.among(candidates)))
        return [hit for hit in hits if hit not in namesakes or not self._rare.isdisjoint(hit.tokens)]

    def _scores(self, hit: ScoredHit) -> Iterator[float]:
        """The hit's score for the whole message, and then for each part."""
        models, entry = self._models, hit.entry
        text = entry.text if entry and entry.text and len(hit.text) < len(entry.text) <= _SHORT_RECORD else ""
        elsewhere = terms_of(text).stems - hit.tokens if text else frozenset()
        for part in self._parts:
            matched = sum(self._weights[token] for token in part.tokens if token in hit.tokens)
            matched_elsewhere = sum(self._weights[token] for token in part.tokens if token in elsewhere)
            share = min(1.0, (matched + _ELSEWHERE_SHARE * matched_elsewhere) / part.total_weight)
            if matched and not entry:  # A task names a key in passing, so what counts is how much of the key it has.
                unmatched = _UNKNOWN_WEIGHT * len(hit.tokens - set(part.tokens))
                share = max(share, _WHOLE_KEY_SHARE * matched / (matched + unmatched))
            if hit.vector is None:
                yield _WORDS_ONLY_SCORE * math.sqrt(share)
            else:
                yield models.scaled(float(hit.vector @ models.vector(part.text))) + _WORD_BONUS * share

    def _weight(self, token: str) -> float:
        """The inverse document frequency, in a collection of a fixed size, so that no count of all is needed."""
        if token not in self._weights:
            count = self._count(token)
            self._weights[token] = math.log(1 + COMMON_WORD_PASSAGES / count) if count else _UNKNOWN_WEIGHT
        return self._weights[token]

    def _count(self, token: str) -> int:
        return sum(self._retriever.count(lane, token) for lane in self._lanes)


class HitQueue:
    """Hits in the order in which they get room, so that each part of a message has its turn."""

    def __init__(self, ranking: HitRanking, hits: Sequence[ScoredHit]) -> None:
        self._ranking, self._served = ranking, Counter[int]()
        # A part whose best hit is weak is lifted half of the way to the others.
        scores = ranking.best_scores
        self._lifts = [math.sqrt(max(*scores, _NEAR_SCORE) / max(score, _NEAR_SCORE)) for score in scores]
        times = sorted({hit.entry.recency[:2] for hit in hits if hit.entry})
        places = {time: index / len(times) for index, time in enumerate(times)}
        self._bonuses = {hit: _LATEST_BONUS * (places[hit.entry.recency[:2]] if hit.entry else 0.5) for hit in hits}
        self._losses = dict.fromkeys(hits, 0.0)
        self._last_part = 0  # The part of the message for which the last hit was taken.

    def pop(self) -> ScoredHit | None:
        if hit := max(self._losses, key=self._worth, default=None):
            self._last_part = self._worth(hit)[1]
            del self._losses[hit]
        return hit

    def mark_shown(self, shown: ScoredHit) -> None:
        """Lowers the hits that serve the same parts of the message, and the older ones that are like it."""
        best = self._ranking.best_scores
        served = (part for part, score in enumerate(shown.scores) if score >= _SERVES_SHARE * best[part])
        self._served.update({self._last_part, *served})
        for hit, loss in self._losses.items():
            if shown.entry and hit.entry and hit.entry.recency[:2] < shown.entry.recency[:2]:
                self._losses[hit] = max(loss, _OUTDATED_SHARE * (self._ranking.similarity(shown, hit) - _ALIKE))

    def _worth(self, hit: ScoredHit) -> tuple[float, int]:
        """What the hit is worth now, and the part of the message for which it is worth the most."""
        worth, part = max(
            (score * self._lifts[part] - _SERVED_PENALTY * self._served[part], part)
            for part, score in enumerate(hit.scores)
        )
        return worth + self._bonuses[hit] - self._losses[hit], part


def _as_hit(row: PassageRow, entry: Entry | None) -> ScoredHit:
    if entry is None:
        return ScoredHit(row, None, key_as_words(row.name or ""))
    return ScoredHit(row, entry, passages_of(entry)[row.part])


def _as_ranked(entry: Entry) -> Entry:
    """The entry, as a claim if it is a correction that states a fact.

    An agent's fact beside its own ban stays a rule.
    """
    is_a_fact = entry.live and facts_of(entry) and not (entry.hint and sets_a_rule(entry))
    return as_claim(entry) if is_a_fact else entry


def _is_terse(entry: Entry) -> bool:
    if len(entry.statement) > _TERSE_LENGTH:
        return False
    return len(passages_of(_as_ranked(entry) if is_document(entry.text) else entry)) == 1


def _content_tokens(text: str) -> list[str]:
    """Its tokens, without those that only frame a question."""
    framing = {term_of(word) for word in terms_of(text).all if word.plain in MINOR_WORDS or is_filler(word.stem)}
    return [token for token in tokens_of(text) if token not in framing] or tokens_of(text)
