"""Decides whether a constraint doubts or guards the fact that a question asks for."""

from dataclasses import dataclass
from functools import cached_property

from inforce.matching.scoring import NO_MATCH, Features, MatchLevel, MatchScore, level_of, logit, match_by_similarity
from inforce.models.loader import LoadedModels
from inforce.text.constraints import ParsedConstraint
from inforce.text.question import (
    ParsedQuestion,
    QuestionType,
    answer_as_statement,
    aspect_asked,
    head_asked,
    question_as_statement,
)
from inforce.text.terms import TextTerms, join_words, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_VAGUE = frozenset("data detail details figure figures information record records value values".split())
WORTH_READING = -4.0
_FAINT_FROM, UNSURE_FROM, _SURE_FROM = -2.0, -0.5, -0.1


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
    def record_terms(self) -> TextTerms:
        return terms_of(f"{self.rule.text}\n{self.label}")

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
    def is_readable(self) -> bool:
        return self.question_terms.is_english and self.rule_terms.is_english


def prefilter_score(pair: QuestionRulePair, models: LoadedModels) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the models need not read it."""
    if not pair.wanted:
        return None
    if pair.names_same_thing:
        return 10
    if not (pair.rule.guards_a_fact or pair.label):
        return None
    if not (models.all_loaded and pair.is_readable):
        score = _match_by_words(pair, models)
        return score.odds if score.level else None
    odds = logit("gate_promise", lexical_features(pair))
    return odds if odds >= WORTH_READING else None


def match_gate(pair: QuestionRulePair, models: LoadedModels) -> MatchScore:
    """Decide whether the rule is about the fact that was asked for, and how sure that is."""
    if prefilter_score(pair, models) is None:
        return NO_MATCH
    if pair.names_same_thing:
        return MatchScore(MatchLevel.SURE, 10, "it is about the very thing that was asked for")
    if not (models.all_loaded and pair.is_readable):
        return _match_by_words(pair, models)
    odds = logit(*model_features(pair, models))
    level = level_of(odds, _FAINT_FROM, _SURE_FROM)
    return MatchScore(level, odds, f"it {'is' if level is MatchLevel.SURE else 'may be'} about what was asked")


def lexical_features(pair: QuestionRulePair) -> Features:
    return {
        "similarity": pair.similarity,
        "share_of_thing": terms_of(pair.question.text).share_of(pair.thing.words),
        "guards_a_fact": pair.rule.guards_a_fact,
        "labels_named": terms_of(pair.question.text).share_of(terms_of(pair.label).words),
        "other_name": bool(pair.thing.names and terms_of(pair.question.text).lacks(pair.thing.names)),
        "has_labels": bool(pair.label),
    }


def model_features(pair: QuestionRulePair, models: LoadedModels) -> tuple[str, Features]:
    focus, question, thing = pair.question.focus, pair.question_terms, pair.thing
    missing, unnamed = pair.rule_terms.lacks(pair.wanted), question.lacks(thing.words)
    claim = (
        answer_as_statement(focus, "something")
        if pair.question.form is QuestionType.DETAIL
        else question_as_statement(focus)
    )
    inference = models.entailment(claim, pair.rule.thing)
    return "gate", lexical_features(pair) | {
        "message_alike": models.similarity(pair.question.text, pair.rule.text),
        "whole_thing": not unnamed,
        "other_words_alike": models.similarity(
            aspect_asked(focus) + _join_without_names(missing, question), _join_without_names(unnamed, thing)
        ),
        "swapped_modifier": swaps_a_modifier(question, thing),
        "entails_thing": inference.entails,
        "contradicts_thing": inference.contradicts,
    }


def _join_without_names(words: list[Word], terms: TextTerms) -> str:
    return join_words(word for word in words if word not in terms.names)


def _match_by_words(pair: QuestionRulePair, models: LoadedModels) -> MatchScore:
    if not pair.rule.guards_a_fact or swaps_a_modifier(pair.question_terms, pair.thing):
        return NO_MATCH
    share = pair.question_terms.share_of(pair.thing.words)
    if share == 1:
        return MatchScore(MatchLevel.SURE, share, "the question names what it is about")
    if share >= 0.6 and not pair.question_terms.lacks(pair.thing.names):
        return MatchScore(MatchLevel.UNSURE, share, "the question names most of what it is about")
    return match_by_similarity(pair.similarity, models.settings.multilingual)
