"""Finds the keys that a question may be about: by the words of their names, and else by reading their values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from inforce.core.entry import Entry
from inforce.core.limits import excerpt
from inforce.core.names import subject_of
from inforce.features.ask.candidates import Candidate
from inforce.features.ask.query import Query, TextWithScopes
from inforce.features.ask.scopes import unknown_circumstances
from inforce.ledger import passages
from inforce.matching.answer import WORTH_A_SECOND, WORTH_READING, QuestionPassagePair
from inforce.matching.classifier import NO_MATCH, MatchLevel, MatchScore
from inforce.matching.key import KeyMatch, match_key
from inforce.matching.scopes import mentions_trusted_at, without_scope_values
from inforce.rules.authority import Tier, TrustLevel, tier_of, trust_level_of
from inforce.text.answer_types import is_expected_answer_type
from inforce.text.circumstances import without_circumstances
from inforce.text.lexicon import FUNCTION_WORDS, OPTIONAL_KEY_WORDS, YES_NO_OPENERS, is_filler
from inforce.text.negation import EXCLUSIONS, is_negated
from inforce.text.passages import PassageKind, as_sentence
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.question_dates import TimeReference
from inforce.text.terms import term_of, tokens_of
from inforce.text.tokens import stems_of, words_of

_NEAR_MISSES_KEPT = 3
_NEAR_MISS = 0.4
_NEAREST_PER_LANE = 5  # Of each lane.
_READ_PER_TIER = 2  # Of each tier.

_NEIGHBOUR_WORDS = 2  # Words that make two keys neighbours.


@dataclass(frozen=True)
class KeySearch:
    """The search for keys in one question. `timing.rest` is its text without the words of time."""

    query: Query
    question: ParsedQuestion
    time: TimeReference

    @cached_property
    def text(self) -> TextWithScopes:
        return self.query.words_in(self.time.rest)

    def by_name(self) -> list[Candidate]:
        """The keys whose names have the question's words.

        Unless one settles the subject, a few near misses come along.
        """
        retriever, words, tokens = self.query.retriever, self.text.words, tokens_of(self.time.rest)
        scoped = {index for mention in self.text.mentions for index in mention.positions}
        telling = " ".join(
            word.typed for index, word in enumerate(words) if index not in scoped and not is_filler(word.stem)
        )
        whole = retriever.keys_named(tokens, tokens_of(telling))
        candidates = list(self._matched(whole, telling))
        if not any(candidate.settles_the_subject for candidate in candidates):
            candidates += self._matched(
                [subject for subject in retriever.keys_by_words(tokens) if subject not in whole], telling
            )
        return candidates

    def _matched(self, subjects: list[str], telling: str) -> Iterator[Candidate]:
        names = defaultdict(list)
        for name_row in passages.names_of(self.query.resolver.view, subjects):
            names[name_row.target].append(name_row.name or "")
        # A pass that trusts every alias and scope value spares ruling on the many keys that cannot match.
        optimistic = {
            subject: self._optimistic_match(subject, names[subject]) for subject in self._likely(names, telling)
        }
        near = sorted(
            (subject for subject in optimistic if optimistic[subject].near_miss),
            key=lambda subject: -optimistic[subject].explained,
        )
        for subject in [
            *(subject for subject in optimistic if not optimistic[subject].near_miss),
            *near[:_NEAR_MISSES_KEPT],
        ]:
            if candidate := self._candidate(subject, optimistic[subject]):
                yield candidate

    def by_meaning(self, answered: bool) -> Iterator[Candidate]:
        """The keys that the question may mean in other words. If a note has `answered` it, only the likely ones."""
        retriever = self.query.retriever
        if (
            self.question.form is QuestionType.ACT
            or not retriever.lanes(PassageKind.KEY)
            or not retriever.models.all_loaded
        ):
            return
        question = self.question._replace(
            focus=without_scope_values(self.time.rest, self.text.words, self.text.mentions)
        )
        lanes = defaultdict(list)
        for name_row, similarity in retriever.keys_by_meaning(question.focus, tokens_of(question.focus)):
            lanes[name_row.lane].append((name_row, similarity))
        tiers: dict[Tier, dict[str, tuple[float, Candidate, QuestionPassagePair]]] = defaultdict(dict)
        for name_row, similarity in (pair for near in lanes.values() for pair in near[:_NEAREST_PER_LANE]):
            candidate = self._candidate(name_row.target, self._optimistic_match(name_row.target, [name_row.name or ""]))
            if (
                candidate
                and candidate.match.may_be_reworded
                and not candidate.is_document
                and candidate.tier is not Tier.NO_CLAIM
            ):
                claims = _most_trusted(candidate.entries)
                names = {subject_of(name): name for claim in claims for name in (*claim.aliases, claim.key or "")}
                if name_row.name in names and claims[0].is_claim:
                    pair = QuestionPassagePair(
                        self._without_circumstances(question, candidate),
                        as_sentence(claims[0], names[name_row.name]),
                        "",
                        similarity,
                        keyed=True,
                    )
                    fitting = (
                        question.form is not QuestionType.DETAIL
                        or is_expected_answer_type(question.focus, claims[0].statement[:300]) is not False
                    )
                    odds = self.query.matcher.prefilter(pair) if fitting else None
                    tiers[candidate.tier].setdefault(
                        name_row.target, (NO_MATCH.odds if odds is None else odds, candidate, pair)
                    )
        for promising in tiers.values():
            for odds, candidate, pair in sorted(promising.values(), key=lambda scored: -scored[0])[:_READ_PER_TIER]:
                score = (
                    self.query.matcher.passage_answers(pair)
                    if odds >= (WORTH_A_SECOND if answered else WORTH_READING)
                    else NO_MATCH
                )
                answered = answered or (score.level is MatchLevel.SURE and candidate.tier is Tier.SOLID)
                if score.level or candidate.match.name_stems or pair.similarity >= _NEAR_MISS:
                    yield replace(
                        candidate,
                        score=score,
                        match=KeyMatch(candidate.match.scope, unclear=candidate.match.unclear),
                        named=False,
                    )

    def _without_circumstances(self, question: ParsedQuestion, candidate: Candidate) -> ParsedQuestion:
        """The question without a place or an amount that may be one of the key's exceptions.

        The ruling warns of those.
        """
        unknown = unknown_circumstances(self.query, question.focus, candidate.resolution)
        return question._replace(focus=without_circumstances(question.focus, unknown))

    def _likely(self, names: dict[str, list[str]], telling: str) -> list[str]:
        """Keys that the question has whole or adds nothing to, and the nearest of the others."""
        question, wanted = (
            {word.stem for word in self.text.words} | OPTIONAL_KEY_WORDS,
            set(stems_of(telling)) - FUNCTION_WORDS,
        )
        stems = {subject: [set(stems_of(name)) for name in key_names] for subject, key_names in names.items()}
        nearest = sorted(stems, key=lambda subject: (-max(len(name & question) for name in stems[subject]), subject))
        return [
            subject
            for place, subject in enumerate(nearest)
            if place <= _NEAR_MISSES_KEPT
            or any(name <= question for name in stems[subject])
            or len(wanted.difference(*stems[subject])) <= bool(self.text.mentions)
        ]

    def _optimistic_match(self, subject: str, names: list[str]) -> KeyMatch:
        """The best match that the key could have, if every alias and scope value were trusted."""
        unvouched = any(
            value.standing < TrustLevel.VOUCHED for mention in self.text.mentions for value in mention.values
        )
        standings = [TrustLevel.VOUCHED, *([TrustLevel.PROPOSED] if unvouched else [])]
        return min((self._best_match(subject, names, [], standing) for standing in standings), key=_match_order)

    def _candidate(self, subject: str, optimistic: KeyMatch) -> Candidate | None:
        """The key as a candidate, matched by the names and scope values of its most trusted records."""
        ruled: KeyMatch | None = None
        # A scope value that a proposal alone has used must not hide the records of those who stand higher.
        for standing in sorted(TrustLevel, reverse=True):
            known = KeyMatch({name: value for name, value in optimistic.scope.items() if value.standing >= standing})
            if known != ruled:
                ruled, resolution = known, self.query.resolve_key(subject, known, self.time.as_of)
            trusted = _most_trusted(resolution.entries)
            if trusted and trust_level_of(trusted[0]) >= standing:
                break
        names = [subject, *(alias for entry in trusted for alias in entry.aliases)]
        judged = self._best_match(subject, names, self._offered_values(trusted), standing)
        if judged.scope != known.scope:
            resolution = self.query.resolve_key(subject, judged, self.time.as_of)
        # The index also knows keys that were erased.
        if resolution.entries or any(not entry.erased for entry in self.query.resolver.view.of_subject(subject)):
            return Candidate(_score_key_match(subject, judged), judged, self.time, resolution, named=True)
        return None

    def _best_match(self, subject: str, names: list[str], values: list[str], standing: TrustLevel) -> KeyMatch:
        view, mentions = self.query.resolver.view, mentions_trusted_at(standing, self.text.mentions)
        scope_names = {name for shape in view.shapes(subject) for name in shape} if mentions else set()
        if any(len(mention.values) > 1 for mention in mentions):  # A proposal must not make a value ambiguous.
            scope_names = {
                name for entry in view.of_subject(subject) if trust_level_of(entry) >= standing for name in entry.scope
            }
        stems = list(map(stems_of, dict.fromkeys(names)))
        known = {*values, *(stem for name in stems for stem in name)}
        return min((match_key(self.text.words, name, mentions, scope_names, known) for name in stems), key=_match_order)

    def _offered_values(self, claims: list[Entry]) -> list[str]:
        """The words that "Is it still EUR 40?" may add to a key without changing the subject."""
        if not self.text.words or self.text.words[0].plain not in YES_NO_OPENERS:
            return []
        return [stem for claim in claims if claim.value is not None for stem in stems_of(claim.statement[:200])]


def _most_trusted(entries: list[Entry]) -> list[Entry]:
    """The entries that may name a key: no hint or proposal renames another's records, nor a constraint a claim."""

    def trust(entry: Entry) -> tuple[int, int]:
        return -trust_level_of(entry), tier_of(entry)

    most = min(map(trust, entries), default=None)
    return [entry for entry in entries if trust(entry) == most]


def _match_order(match: KeyMatch) -> tuple[bool, int, int]:
    return match.near_miss, len(match.doubts), -match.explained


def _score_key_match(subject: str, match: KeyMatch) -> MatchScore:
    if match.near_miss:
        return NO_MATCH
    if match.doubts:
        return MatchScore(MatchLevel.UNSURE, 0, match.doubts[0])
    return MatchScore(MatchLevel.SURE, match.explained, f"the question names the key {excerpt(subject)}")


def prefer_named_neighbours(candidates: list[Candidate], question: str) -> list[Candidate]:
    """The candidates, where a key that was matched loosely gives way to a neighbour that the question names.

    Neighbours are keys whose names differ in a word or two. A model takes one for the other, so the question's words
    decide.
    """
    keys = [
        candidate for candidate in candidates if candidate.subject and candidate.is_value and not candidate.is_document
    ]
    loose = (candidate for candidate in keys if candidate.score.level and not (candidate.named and candidate.sure))
    judged = {id(candidate): list(_compare_with_neighbours(candidate, keys, question)) for candidate in loose}
    return [replacement for candidate in candidates for replacement in judged.get(id(candidate), [candidate])]


def _compare_with_neighbours(candidate: Candidate, keys: list[Candidate], question: str) -> Iterator[Candidate]:
    """The candidate, as sure as its neighbours leave it, and those that take its place."""
    question_terms, words, own_terms = _terms(question), words_of(question), _terms(candidate.subject or "")
    aliased = set().union(*(_terms(alias) for entry in candidate.entries for alias in entry.aliases))
    # "Without a partner" has the word "partner", and does not mean it.
    excluding = {term_of(word) for word in words if word.plain in EXCLUSIONS}
    score = candidate.score
    for other, other_terms in _neighbours(candidate, keys, question_terms):
        if (question_terms & (own_terms | aliased)) - other_terms or (other_terms - own_terms) & aliased:
            continue
        is_named = (
            bool(other_terms - own_terms) and other_terms - own_terms <= question_terms and excluding <= other_terms
        )
        if is_named or (own_terms - other_terms == {"non"} and not is_negated(question)):
            score, why = (
                NO_MATCH,
                f"the question has the words that tell it from {excerpt(candidate.key)}, among others",
            )
            match = KeyMatch(other.match.scope, unclear=other.match.unclear)
            yield replace(
                other, score=MatchScore(MatchLevel.UNSURE, candidate.score.odds, why), match=match, named=False
            )
        elif (
            score.level is MatchLevel.SURE
            and len(own_terms - other_terms) == len(other_terms - own_terms) == 1
            and len(own_terms & other_terms) >= _NEIGHBOUR_WORDS
        ):
            score = MatchScore(
                MatchLevel.UNSURE, score.odds, f"no word of the question tells it from {excerpt(other.key)}"
            )
    yield replace(candidate, score=score)


def _neighbours(
    candidate: Candidate, keys: list[Candidate], question_terms: set[str]
) -> Iterator[tuple[Candidate, set[str]]]:
    """The neighbouring keys, with their terms. A hint or a proposal draws no question from a reviewed record."""
    own_terms = _terms(candidate.subject or "")
    for other in keys:
        other_terms = _terms(other.subject or "")
        if other.subject != candidate.subject and other.tier <= candidate.tier:
            same_head = words_of(other.subject or "")[-1:] == words_of(candidate.subject or "")[-1:]
            if len(own_terms & other_terms) >= _NEIGHBOUR_WORDS or (same_head and other_terms <= question_terms):
                yield other, other_terms


def _terms(text: str) -> set[str]:
    return {term_of(word) for word in words_of(text) if word.plain not in OPTIONAL_KEY_WORDS}
