"""Does this constraint cover this act?"""

import re
from dataclasses import dataclass
from functools import cached_property

from inforce.models.toolkit import Toolkit
from inforce.search.amounts import Comparison, compare
from inforce.search.common_words import NEGATIONS
from inforce.search.rules import Rule
from inforce.search.terms import Terms, joined, swaps_a_modifier, terms_of
from inforce.search.weighing import NO_FIT, Fit, Level, Signs, level_of, weighed
from inforce.search.words import Word

_WORTH_READING = -4.0
_UNSURE_FROM, _SURE_FROM = -0.7, -0.2
_LOOKING = frozenset(
    "ask browse check compare count describe explain find inspect list look monitor read review search study summaris "
    "summar summariz view watch".split()
)


@dataclass(frozen=True)
class Deed:
    """An act, held against a rule. `context` is all that was said with it, and `label` the rule's key and aliases."""

    act: str
    context: str
    rule: Rule
    label: str
    similarity: float

    @cached_property
    def bound(self) -> Comparison | None:
        return compare(self.rule.act, self.act)

    @cached_property
    def ruled(self) -> str:
        """The rule's act, with the amount of this one if that passes the rule's bound."""
        return self.bound.wording if self.bound and self.bound.exceeded else self.rule.act

    @cached_property
    def done(self) -> Terms:
        return terms_of(self.act)

    @cached_property
    def told(self) -> Terms:
        return terms_of(self.context)

    @cached_property
    def needed(self) -> list[Word]:
        return terms_of(self.ruled).words

    @cached_property
    def missing(self) -> list[Word]:
        return self.done.lacks(self.needed)

    @property
    def is_exempt(self) -> bool:
        """Under the bound, or about another name or number than the rule's: "Article 02" is not "Article 01"."""
        if self.bound and self.bound.same_unit and not self.bound.exceeded:
            return True
        ruled, done = terms_of(self.ruled).modifiers(), self.done.modifiers()
        numbered = [
            {before.stem: term for term, before in modifiers.items() if before and term.isdigit()}
            for modifiers in (ruled, done)
        ]
        return not self.bound and any(
            noun in numbered[1] and number not in self.done.stems for noun, number in numbered[0].items()
        )

    @property
    def is_readable(self) -> bool:
        return self.done.is_english and terms_of(self.rule.text).is_english


def promise(deed: Deed, tools: Toolkit) -> float | None:
    if deed.is_exempt or not deed.needed:
        return None
    if not (tools.reads and deed.is_readable):
        fit = _by_words(deed, tools)
        return fit.odds if fit.level else None
    odds = weighed("act_promise", glance(deed))
    return odds if odds >= _WORTH_READING else None


def covers(deed: Deed, tools: Toolkit) -> Fit:
    if promise(deed, tools) is None:
        return NO_FIT
    if not (tools.reads and deed.is_readable):
        return _by_words(deed, tools)
    odds = weighed("act", reading(deed, tools))
    level = level_of(odds, _UNSURE_FROM, _SURE_FROM)
    return Fit(level, odds, "it covers the act" if level is Level.SURE else "it may cover the act")


def glance(deed: Deed) -> Signs:
    label = terms_of(deed.label).words
    return {
        "similarity": deed.similarity,
        "share_of_rule": deed.told.share_of(deed.needed),
        "labels_named": min(3, len(label) - len(deed.told.lacks(label))),
        "has_labels": bool(label),
    }


def reading(deed: Deed, tools: Toolkit) -> Signs:
    rule, ruled = deed.rule, terms_of(deed.ruled)
    doing = f"We {deed.act[:1].lower()}{deed.act[1:]}."
    inference = tools.inference(doing, deed.ruled)
    extra = ruled.lacks(deed.done.words)
    verb = terms_of(rule.verb or "").words
    own_verb = deed.done.words[:1]
    same_verb = bool(verb) and not deed.done.lacks(verb)
    return glance(deed) | {
        "entails_act": inference.entails,
        "contradicts_act": inference.contradicts,
        "whole_rule": not deed.missing,
        "same_verb": same_verb,
        "same_verb_other_words": same_verb and bool(deed.missing),
        "other_words_alike": tools.similarity(joined(deed.missing), joined(extra)),
        "verbs_alike": 0 if same_verb else tools.similarity(joined(verb), joined(own_verb)),
        "acts_alike": tools.similarity(deed.act, deed.ruled),
        "swapped_modifier": swaps_a_modifier(ruled, deed.done),
        "other_name": bool(deed.told.lacks(ruled.names) and ruled.lacks(deed.done.names)),
        "only_looks": bool(own_verb) and own_verb[0].stem in _LOOKING and not ruled.has(own_verb[0]),
        "over_the_bound": bool(deed.bound and deed.bound.exceeded),
        "under_the_bound": bool(deed.bound and not deed.bound.exceeded),
        "exception_met": _meets_exception(deed, tools),
        "demands_a_check": not rule.forbids,
        "told_more": len(deed.context) > len(deed.act) + 20,
    }


def _meets_exception(deed: Deed, tools: Toolkit) -> bool:
    if not deed.rule.unless or any(word.plain in NEGATIONS for word in deed.done.all):
        return False
    unless = terms_of(deed.rule.unless)
    if re.match(r"(?i)only ", deed.rule.text):
        return not deed.done.lacks(unless.words)
    return tools.inference(f"We {deed.act}.", f"There is {deed.rule.unless}.").entails > 0


def _by_words(deed: Deed, tools: Toolkit) -> Fit:
    share = deed.told.share_of(deed.needed)
    if not deed.missing:
        return Fit(Level.SURE, 1, "the act has every word of it")
    ruled = terms_of(deed.ruled)
    if share >= 0.6 and not deed.told.lacks(ruled.names) and not swaps_a_modifier(ruled, deed.done):
        return Fit(Level.UNSURE, share, "the act has most of its words")
    if tools.models.multilingual and deed.similarity >= 0.6:
        return Fit(Level.UNSURE, deed.similarity - 1, "it is near in meaning, and no model can read its language")
    return NO_FIT
