"""Does this constraint doubt or guard the fact that was asked for?"""

from dataclasses import dataclass
from functools import cached_property

from inforce.matching.classifier import NO_FIT, Fit, Level, Signs, by_meaning_alone, level_of, weighed
from inforce.models.loader import Toolkit
from inforce.text.constraints import Rule
from inforce.text.question import Form, Phrasing, aspect_asked, claim_of, head_asked, statement_of
from inforce.text.terms import Terms, joined, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_VAGUE = frozenset("data detail details figure figures information record records value values".split())
WORTH_READING = -4.0
_FAINT_FROM, UNSURE_FROM, _SURE_FROM = -2.0, -0.5, -0.1


@dataclass(frozen=True)
class Query:
    """A question for a fact, held against a rule. `label` is the rule's key and aliases."""

    asked: Phrasing
    rule: Rule
    label: str
    similarity: float

    @property
    def question(self) -> Terms:
        return terms_of(self.asked.focus)

    @property
    def wanted(self) -> list[Word]:
        return self.question.telling

    @cached_property
    def said(self) -> Terms:
        return terms_of(self.rule.text)

    @cached_property
    def around(self) -> Terms:
        return terms_of(f"{self.rule.text}\n{self.label}")

    @cached_property
    def thing(self) -> Terms:
        return terms_of(self.rule.thing)

    @property
    def is_its_very_matter(self) -> bool:
        """Whether words alone show it: "What is the safe's code?" for a rule on that code, not "Who set it?"."""
        if not (self.rule.guards_a_fact or (self.rule.forbids and all(map(self.said.has, self.wanted)))):
            return False
        thing = [word for word in self.thing.words if word.plain not in _VAGUE]
        named = self.question.share_of(thing)
        if not self.said.lacks(self.wanted):
            return named >= 0.6
        asked_for = self.question if self.asked.form is Form.WHETHER else terms_of(head_asked(self.asked.focus))
        return named == 1 and self.thing.share_of(asked_for.words[-1:]) == 1

    @property
    def is_readable(self) -> bool:
        return self.question.is_english and self.said.is_english


def promise(query: Query, tools: Toolkit) -> float | None:
    if not query.wanted:
        return None
    if query.is_its_very_matter:
        return 10
    if not (query.rule.guards_a_fact or query.label):
        return None
    if not (tools.reads and query.is_readable):
        fit = _by_words(query, tools)
        return fit.odds if fit.level else None
    odds = weighed("gate_promise", glance(query))
    return odds if odds >= WORTH_READING else None


def gates(query: Query, tools: Toolkit) -> Fit:
    if promise(query, tools) is None:
        return NO_FIT
    if query.is_its_very_matter:
        return Fit(Level.SURE, 10, "it is about the very thing that was asked for")
    if not (tools.reads and query.is_readable):
        return _by_words(query, tools)
    odds = weighed(*reading(query, tools))
    level = level_of(odds, _FAINT_FROM, _SURE_FROM)
    return Fit(level, odds, f"it {'is' if level is Level.SURE else 'may be'} about what was asked")


def glance(query: Query) -> Signs:
    return {
        "similarity": query.similarity,
        "share_of_thing": terms_of(query.asked.text).share_of(query.thing.words),
        "guards_a_fact": query.rule.guards_a_fact,
        "labels_named": terms_of(query.asked.text).share_of(terms_of(query.label).words),
        "other_name": bool(query.thing.names and terms_of(query.asked.text).lacks(query.thing.names)),
        "has_labels": bool(query.label),
    }


def reading(query: Query, tools: Toolkit) -> tuple[str, Signs]:
    focus, question, thing = query.asked.focus, query.question, query.thing
    missing, unnamed = query.said.lacks(query.wanted), question.lacks(thing.words)
    claim = statement_of(focus, "something") if query.asked.form is Form.DETAIL else claim_of(focus)
    inference = tools.inference(claim, query.rule.thing)
    return "gate", glance(query) | {
        "message_alike": tools.similarity(query.asked.text, query.rule.text),
        "whole_thing": not unnamed,
        "other_words_alike": tools.similarity(
            aspect_asked(focus) + _common(missing, question), _common(unnamed, thing)
        ),
        "swapped_modifier": swaps_a_modifier(question, thing),
        "entails_thing": inference.entails,
        "contradicts_thing": inference.contradicts,
    }


def _common(words: list[Word], terms: Terms) -> str:
    return joined(word for word in words if word not in terms.names)


def _by_words(query: Query, tools: Toolkit) -> Fit:
    if not query.rule.guards_a_fact or swaps_a_modifier(query.question, query.thing):
        return NO_FIT
    share = query.question.share_of(query.thing.words)
    if share == 1:
        return Fit(Level.SURE, share, "the question names what it is about")
    if share >= 0.6 and not query.question.lacks(query.thing.names):
        return Fit(Level.UNSURE, share, "the question names most of what it is about")
    return by_meaning_alone(query.similarity, tools.models.multilingual)
