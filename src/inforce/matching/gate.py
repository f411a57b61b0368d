"""Decides whether a constraint doubts or guards the fact that a question asks for."""

from dataclasses import dataclass
from functools import cached_property

from inforce.matching.classifier import NO_FIT, Features, Fit, Level, level_of, logit, match_by_similarity
from inforce.models.loader import Toolkit
from inforce.text.constraints import Rule
from inforce.text.question import Form, Phrasing, answer_as_statement, aspect_asked, head_asked, question_as_statement
from inforce.text.terms import TextTerms, join_words, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_VAGUE = frozenset("data detail details figure figures information record records value values".split())
WORTH_READING = -4.0
_FAINT_FROM, UNSURE_FROM, _SURE_FROM = -2.0, -0.5, -0.1


@dataclass(frozen=True)
class Query:
    """A question for a fact and a rule that may gate it. `label` is the rule's key and aliases."""

    asked: Phrasing
    rule: Rule
    label: str
    similarity: float

    @property
    def question(self) -> TextTerms:
        return terms_of(self.asked.focus)

    @property
    def wanted(self) -> list[Word]:
        return self.question.telling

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
    def is_its_very_matter(self) -> bool:
        """Whether words alone show it: "What is the safe's code?" for a rule on that code, not "Who set it?"."""
        if not (self.rule.guards_a_fact or (self.rule.forbids and all(map(self.rule_terms.has, self.wanted)))):
            return False
        thing = [word for word in self.thing.words if word.plain not in _VAGUE]
        named = self.question.share_of(thing)
        if not self.rule_terms.lacks(self.wanted):
            return named >= 0.6
        asked_for = self.question if self.asked.form is Form.WHETHER else terms_of(head_asked(self.asked.focus))
        return named == 1 and self.thing.share_of(asked_for.words[-1:]) == 1

    @property
    def is_readable(self) -> bool:
        return self.question.is_english and self.rule_terms.is_english


def promise(pair: Query, models: Toolkit) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the models need not read it."""
    if not pair.wanted:
        return None
    if pair.is_its_very_matter:
        return 10
    if not (pair.rule.guards_a_fact or pair.label):
        return None
    if not (models.reads and pair.is_readable):
        score = _match_by_words(pair, models)
        return score.odds if score.level else None
    odds = logit("gate_promise", glance(pair))
    return odds if odds >= WORTH_READING else None


def gates(pair: Query, models: Toolkit) -> Fit:
    """Decide whether the rule is about the fact that was asked for, and how sure that is."""
    if promise(pair, models) is None:
        return NO_FIT
    if pair.is_its_very_matter:
        return Fit(Level.SURE, 10, "it is about the very thing that was asked for")
    if not (models.reads and pair.is_readable):
        return _match_by_words(pair, models)
    odds = logit(*reading(pair, models))
    level = level_of(odds, _FAINT_FROM, _SURE_FROM)
    return Fit(level, odds, f"it {'is' if level is Level.SURE else 'may be'} about what was asked")


def glance(pair: Query) -> Features:
    return {
        "similarity": pair.similarity,
        "share_of_thing": terms_of(pair.asked.text).share_of(pair.thing.words),
        "guards_a_fact": pair.rule.guards_a_fact,
        "labels_named": terms_of(pair.asked.text).share_of(terms_of(pair.label).words),
        "other_name": bool(pair.thing.names and terms_of(pair.asked.text).lacks(pair.thing.names)),
        "has_labels": bool(pair.label),
    }


def reading(pair: Query, models: Toolkit) -> tuple[str, Features]:
    focus, question, thing = pair.asked.focus, pair.question, pair.thing
    missing, unnamed = pair.rule_terms.lacks(pair.wanted), question.lacks(thing.words)
    claim = answer_as_statement(focus, "something") if pair.asked.form is Form.DETAIL else question_as_statement(focus)
    inference = models.inference(claim, pair.rule.thing)
    return "gate", glance(pair) | {
        "message_alike": models.similarity(pair.asked.text, pair.rule.text),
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


def _match_by_words(pair: Query, models: Toolkit) -> Fit:
    if not pair.rule.guards_a_fact or swaps_a_modifier(pair.question, pair.thing):
        return NO_FIT
    share = pair.question.share_of(pair.thing.words)
    if share == 1:
        return Fit(Level.SURE, share, "the question names what it is about")
    if share >= 0.6 and not pair.question.lacks(pair.thing.names):
        return Fit(Level.UNSURE, share, "the question names most of what it is about")
    return match_by_similarity(pair.similarity, models.models.multilingual)
