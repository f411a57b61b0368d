"""Finds the keys that a question may be about: by the words of their names, and else by reading their values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.input_limits import excerpt
from inforce.core.names import subject_of
from inforce.features.ask.amounts import Amounts, add_amounts, amounts_for_key, stems_of_amounts, without_amounts
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.query import Query, TextWithScopes
from inforce.features.ask.scopes import unknown_circumstances
from inforce.ledger import passages
from inforce.ledger.key_names import former_subjects
from inforce.matching.answer import WORTH_A_SECOND, WORTH_READING, QuestionPassagePair
from inforce.matching.key_names import KeyMatch, match_key
from inforce.matching.scope_mentions import mentions_trusted_at, without_scope_values
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore
from inforce.rules.authority import Tier, TrustLevel, tier_of, trust_level_of
from inforce.text.answer_types import is_expected_answer_type
from inforce.text.lexicon import FUNCTION_WORDS, OPTIONAL_KEY_WORDS, YES_NO_OPENERS, is_filler
from inforce.text.passages import PassageKind, as_sentence
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.question_dates import TimeReference
from inforce.text.scope_words import without_circumstances
from inforce.text.terms import tokens_of
from inforce.text.tokens import stems_of

_NEAR_MISSES_KEPT = 3
_NEAR_MISS_SIMILARITY = 0.4  # From which a key that does not answer is still a near miss.
_NEAREST_PER_LANE = 5  # Names that are resolved and prefiltered.
_READ_PER_TIER = 3  # Keys whose values the models read.


class _PromisingKey(NamedTuple):
    """A key that is near the question in meaning, with its value as a passage and the prefilter's score of that."""

    odds: float
    candidate: Candidate
    pair: QuestionPassagePair


@dataclass(frozen=True)
class KeySearch:
    """The search for keys in one question. `time.rest` is its text without the words of time."""

    query: Query
    question: ParsedQuestion
    time: TimeReference
    _amounts: dict[str, Amounts] = field(default_factory=dict, init=False)

    @cached_property
    def text(self) -> TextWithScopes:
        return self.query.words_in(self.time.rest, self.time.as_of)

    @cached_property
    def _former_names(self) -> dict[str, list[str]]:
        return former_subjects(self.query.resolver.view)

    def _amounts_for(self, subject: str) -> Amounts:
        if subject not in self._amounts:
            self._amounts[subject] = amounts_for_key(self.query, subject)
        return self._amounts[subject]

    def by_name(self) -> list[Candidate]:
        """The keys whose names have the question's words.

        Unless one settles the subject, a few near misses come along.
        """
        retriever, words, tokens = self.query.retriever, self.text.words, tokens_of(self.time.rest)
        scoped = {index for mention in self.text.mentions for index in mention.positions}
        unscoped = (word for index, word in enumerate(words) if index not in scoped)
        content = " ".join(word.typed for word in unscoped if not is_filler(word.stem))
        named = retriever.keys_named(tokens, tokens_of(content))
        candidates = list(self._match_names(named, content))
        if not any(candidate.settles_the_subject for candidate in candidates):
            partly_named = [subject for subject in retriever.keys_by_words(tokens) if subject not in named]
            candidates += self._match_names(partly_named, content)
        return candidates

    def _match_names(self, subjects: list[str], content: str) -> Iterator[Candidate]:
        """The keys as candidates. `content` is the question without its scope values and fillers."""
        names = defaultdict(list)
        for row in passages.names_of(self.query.resolver.view, subjects):
            names[row.target].append(row.name or "")
        for subject, key_names in names.items():
            key_names += self._former_names.get(subject, ())
        # A pass that trusts every alias and scope value spares ruling on the many keys that cannot match.
        likely = self._likely_subjects(names, content)
        optimistic = {subject: self._optimistic_match(subject, names[subject]) for subject in likely}
        matching = [subject for subject in likely if not optimistic[subject].near_miss]
        near_misses = [subject for subject in likely if optimistic[subject].near_miss]
        near_misses.sort(key=lambda subject: -optimistic[subject].explained)
        for subject in [*matching, *near_misses[:_NEAR_MISSES_KEPT]]:
            if candidate := self._candidate(subject, optimistic[subject]):
                yield candidate

    def prefetch_by_meaning(self) -> None:
        """Starts the judge on the keys that `by_meaning` reads in any case."""
        for key in self._promising:
            if key.odds >= WORTH_A_SECOND:
                self.query.matcher.prefetch(key.pair)

    def by_meaning(self, answered: bool) -> Iterator[Candidate]:
        """The keys that the question may mean in other words. If a note has `answered` it, only the likely ones."""
        for odds, candidate, pair in self._promising:
            is_worth_reading = odds >= (WORTH_A_SECOND if answered else WORTH_READING)
            score = self.query.matcher.passage_answers(pair) if is_worth_reading else NO_MATCH
            answered = answered or (score.level is MatchLevel.SURE and candidate.tier is Tier.SOLID)
            if score.level or candidate.match.name_stems or pair.similarity >= _NEAR_MISS_SIMILARITY:
                yield candidate.as_implied(score)

    @cached_property
    def _promising(self) -> list[_PromisingKey]:
        retriever, is_act = self.query.retriever, self.question.form is QuestionType.ACT
        if is_act or not retriever.lanes(PassageKind.KEY) or not retriever.models.can_judge:
            return []
        return list(self._most_promising())

    def _most_promising(self) -> Iterator[_PromisingKey]:
        """Of the keys that are nearest in meaning, the few of each tier that the prefilter scores best."""
        focus = without_scope_values(self.time.rest, self.text.words, self.text.mentions)
        lanes = defaultdict(list)
        for row, similarity in self.query.retriever.keys_by_meaning(focus, tokens_of(focus)):
            lanes[row.lane].append((row, similarity))
        tiers: dict[Tier, dict[str, _PromisingKey]] = defaultdict(dict)
        for nearest in lanes.values():
            for row, similarity in nearest[:_NEAREST_PER_LANE]:
                if key := self._prefilter(self.question._replace(focus=focus), row, similarity):
                    tiers[key.candidate.tier].setdefault(row.target, key)
        for keys in tiers.values():
            yield from sorted(keys.values(), key=lambda key: -key.odds)[:_READ_PER_TIER]

    def _prefilter(self, question: ParsedQuestion, row: passages.PassageRow, similarity: float) -> _PromisingKey | None:
        """Scores the key's value under the name in `row`, unless only a less trusted record gives it that name."""
        candidate = self._candidate(row.target, self._optimistic_match(row.target, [row.name or ""]))
        if not (candidate and candidate.match.may_be_reworded):
            return None
        if candidate.is_document or candidate.tier is Tier.NO_CLAIM:
            return None
        claims = _most_trusted(candidate.entries)
        spellings = {subject_of(name): name for claim in claims for name in (*claim.aliases, claim.key or "")}
        spellings |= {name: name for name in self._former_names.get(row.target, ())}
        if row.name not in spellings or not claims[0].is_claim:
            return None
        sentence = as_sentence(claims[0], spellings[row.name])
        general_question = self._without_circumstances(question, candidate)
        pair = QuestionPassagePair(general_question, sentence, "", similarity, keyed=True)
        is_detail = question.form is QuestionType.DETAIL
        is_wrong_type = is_detail and is_expected_answer_type(question.focus, claims[0].statement[:300]) is False
        odds = None if is_wrong_type else self.query.matcher.prefilter(pair)
        return _PromisingKey(NO_MATCH.odds if odds is None else odds, candidate, pair)

    def _without_circumstances(self, question: ParsedQuestion, candidate: Candidate) -> ParsedQuestion:
        """Removes the places and amounts that might be exceptions of the key, so that the key itself can match.

        `scope_doubts` later warns about those words.
        """
        unknown = unknown_circumstances(self.query, question.focus, candidate.resolution)
        focus = without_amounts(question.focus, self._amounts_for(candidate.subject or ""))
        return question._replace(focus=without_circumstances(focus, unknown))

    def _likely_subjects(self, names: dict[str, list[str]], content: str) -> list[str]:
        """The keys worth ruling on, judged by their names alone.

        A key is kept if the question has every word of one of its names, if its names have every word of the question,
        or if it is among the few that share the most words.
        """
        asked = {word.stem for word in self.text.words} | OPTIONAL_KEY_WORDS
        wanted = set(stems_of(content)) - FUNCTION_WORDS
        stems = {subject: [set(stems_of(name)) for name in key_names] for subject, key_names in names.items()}
        nearest = sorted(stems, key=lambda subject: (-max(len(name & asked) for name in stems[subject]), subject))
        return [
            subject
            for place, subject in enumerate(nearest)
            if place <= _NEAR_MISSES_KEPT
            or any(name <= asked for name in stems[subject])
            or len(wanted.difference(*stems[subject])) <= bool(self.text.mentions)
        ]

    def _optimistic_match(self, subject: str, names: list[str]) -> KeyMatch:
        """The best match that the key could have, if every alias and scope value were trusted."""
        values = (value for mention in self.text.mentions for value in mention.values)
        unvouched = any(value.trust < TrustLevel.VOUCHED for value in values)
        levels = [TrustLevel.VOUCHED, *([TrustLevel.PROPOSED] if unvouched else [])]
        return min((self._best_match(subject, names, [], level) for level in levels), key=_match_order)

    def _candidate(self, subject: str, optimistic: KeyMatch) -> Candidate | None:
        """The key as a candidate, matched by the names and scope values of its most trusted records."""
        resolved_for: KeyMatch | None = None
        # A scope value that a proposal alone has used must not hide the records of those who stand higher.
        for level in sorted(TrustLevel, reverse=True):
            known = KeyMatch({name: value for name, value in optimistic.scope.items() if value.trust >= level})
            if known != resolved_for:
                resolved_for, resolution = known, self.query.resolve_key(subject, known, self.time.as_of)
            trusted = _most_trusted(resolution.entries)
            if trusted and trust_level_of(trusted[0]) >= level:
                break
        names = [
            subject,
            *self._former_names.get(subject, ()),
            *(alias for entry in trusted for alias in entry.aliases),
        ]
        match = self._best_match(subject, names, self._offered_values(trusted), level)
        if match.scope != known.scope:
            resolution = self.query.resolve_key(subject, match, self.time.as_of)
        # The index also knows keys that were erased.
        if resolution.entries or any(not entry.erased for entry in self.query.resolver.view.of_subject(subject)):
            return Candidate(_score_key_match(subject, match), match, self.time, resolution, named=True)
        return None

    def _best_match(self, subject: str, names: list[str], values: list[str], level: TrustLevel) -> KeyMatch:
        view, mentions = self.query.resolver.view, mentions_trusted_at(level, self.text.mentions)
        scope_names = {name for shape in view.shapes(subject) for name in shape} if mentions else set()
        if any(len(mention.values) > 1 for mention in mentions):  # A proposal must not make a value ambiguous.
            trusted = (entry for entry in view.of_subject(subject) if trust_level_of(entry) >= level)
            scope_names = {name for entry in trusted for name in entry.scope}
        named = (value.pair for mention in mentions for value in mention.values)
        scope_names = self.query.with_member_names(scope_names, named, self.time.as_of)
        stems, amounts = list(map(stems_of, dict.fromkeys(names))), self._amounts_for(subject)
        known = {*values, *(stem for name in stems for stem in name), *stems_of_amounts(self.time.rest, amounts)}
        if self.query.resolver.view.features.memberships:  # "Acme, on the Pro plan" is read as the customer alone.
            known |= {stem for name in scope_names for stem in stems_of(name) if mentions[1:]}
        matches = (match_key(self.text.words, name, mentions, scope_names, known) for name in stems)
        return add_amounts(self.query, min(matches, key=_match_order), amounts)

    def _offered_values(self, claims: list[Entry]) -> list[str]:
        """The words that "Is it still EUR 40?" may add to a key without changing the subject."""
        if not self.text.words or self.text.words[0].plain not in YES_NO_OPENERS:
            return []
        return [stem for claim in claims if claim.value is not None for stem in stems_of(claim.statement[:200])]


def _most_trusted(entries: list[Entry]) -> list[Entry]:
    """The most trusted of a key's entries, whose aliases alone count as names of the key.

    So a hint or a proposal cannot give reviewed records a new name, and a constraint cannot give one to claims.
    """

    def trust(entry: Entry) -> tuple[int, int]:
        return -trust_level_of(entry), tier_of(entry)

    highest = min(map(trust, entries), default=None)
    return [entry for entry in entries if trust(entry) == highest]


def _match_order(match: KeyMatch) -> tuple[bool, int, int]:
    return match.near_miss, len(match.doubts), -match.explained


def _score_key_match(subject: str, match: KeyMatch) -> MatchScore:
    if match.near_miss:
        return NO_MATCH
    if match.doubts:
        return MatchScore(MatchLevel.UNSURE, 0, match.doubts[0])
    return MatchScore(MatchLevel.SURE, match.explained, f"the question names the key {excerpt(subject)}")
