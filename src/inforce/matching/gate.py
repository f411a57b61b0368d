"""Decides whether a constraint doubts or guards the fact that a question asks for."""

from dataclasses import dataclass
from functools import cached_property

from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore, match_by_similarity, nearness, score_of
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.constraints import ParsedConstraint
from inforce.text.question import ParsedQuestion, QuestionType, head_asked
from inforce.text.terms import TextTerms, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_VAGUE = frozenset("data detail details figure figures information record records value values".split())
_WORTH_READING, _WORTH_READING_A_BAN = 0.2, 0.8  # In nearness. A rule on an act seldom guards a fact.
_ODDS_FOR_NAMING = 1.0  # In log-odds, for a question that names all that the gate is about.
_THE_VERY_THING = MatchScore(MatchLevel.SURE, 10, "it is about the very thing that was asked for")


@dataclass(frozen=True)
class QuestionRulePair:
    """A question for a fact and a rule that may gate it. `label` is the rule's key and aliases."""

    question: ParsedQuestion
    rule: ParsedConstraint
    label: str
    similarity: float

    @property
    def question_terms(self) -> TextTerms:
        return terms_of(self.question.focus)

    @property
    def wanted(self) -> list[Word]:
        return self.question_terms.informative

    @cached_property
    def rule_terms(self) -> TextTerms:
        return terms_of(self.rule.text)

    @cached_property
    def thing(self) -> TextTerms:
        return terms_of(self.rule.thing)

    @property
    def names_same_thing(self) -> bool:
        """Whether words alone show it: "What is the safe's code?" for a rule on that code, not "Who set it?"."""
        if not (self.rule.guards_a_fact or (self.rule.forbids and all(map(self.rule_terms.has, self.wanted)))):
            return False
        thing = [word for word in self.thing.words if word.plain not in _VAGUE]
        named = self.question_terms.share_of(thing)
        if not self.rule_terms.lacks(self.wanted):
            return named >= 0.6
        asked_for = (
            self.question_terms
            if self.question.form is QuestionType.WHETHER
            else terms_of(head_asked(self.question.focus))
        )
        return named == 1 and self.thing.share_of(asked_for.words[-1:]) == 1

    @property
    def is_settled_by_words(self) -> bool:
        """Whether no judge may overrule the words: for a secret, a yes or no on a banned thing, or the same words."""
        is_repeated = not (self.rule_terms.lacks(self.wanted) or self.question_terms.lacks(self.thing.words))
        is_guarded = self.rule.forbids and (self.rule.discloses or self.question.form is QuestionType.WHETHER)
        return (is_repeated or is_guarded) and self.names_same_thing

    @property
    def is_readable(self) -> bool:
        return self.question_terms.is_english and self.rule_terms.is_english


def prefilter_score(pair: QuestionRulePair, models: LoadedModels) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the judge need not read it."""
    if not pair.wanted:
        return None
    if not (models.can_judge and pair.is_readable):
        score = _match_by_words(pair, models)
        return score.odds if score.level else None
    labelled = terms_of(f"{pair.rule.text}\n{pair.label}") if pair.label else pair.rule_terms
    near = nearness(pair.similarity, labelled.share_of(pair.wanted))
    is_a_ban = pair.rule.forbids and not pair.rule.guards_a_fact
    return near if near >= (_WORTH_READING_A_BAN if is_a_ban else _WORTH_READING) else None


def match_gate(pair: QuestionRulePair, models: LoadedModels) -> MatchScore:
    """Decide whether the rule is about the fact that was asked for, and how sure that is."""
    if not (models.can_judge and pair.is_readable):
        return _match_by_words(pair, models)
    if pair.is_settled_by_words:
        return _THE_VERY_THING
    odds = models.log_odds(_as_judged(pair))
    if _match_by_words(pair, models).level is MatchLevel.SURE:
        odds += _ODDS_FOR_NAMING
    return score_of(Task.DOUBTS, odds, "it is about what was asked", "it may be about what was asked")


def prefetch_gate(pair: QuestionRulePair, models: LoadedModels) -> None:
    """Start the judge on a pair that has passed the prefilter, and is about to be matched."""
    if pair.is_readable and not pair.is_settled_by_words:
        models.prefetch_odds(_as_judged(pair))


def _as_judged(pair: QuestionRulePair) -> Pair:
    return Pair(Task.DOUBTS, pair.rule.text, pair.question.focus)


def _match_by_words(pair: QuestionRulePair, models: LoadedModels) -> MatchScore:
    if pair.names_same_thing:
        return _THE_VERY_THING
    if not pair.rule.guards_a_fact or swaps_a_modifier(pair.question_terms, pair.thing):
        return NO_MATCH
    share = pair.question_terms.share_of(pair.thing.words)
    if share == 1:
        return MatchScore(MatchLevel.SURE, share, "the question names what it is about")
    if share >= 0.6 and not pair.question_terms.lacks(pair.thing.names):
        return MatchScore(MatchLevel.UNSURE, share, "the question names most of what it is about")
    return match_by_similarity(pair.similarity, models.settings.multilingual)
