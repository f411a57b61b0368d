"""Does this constraint cover this act?"""

import math
from collections.abc import Iterator

from inforce.models.toolkit import Toolkit
from inforce.search.deeds import Deed
from inforce.search.terms import joined, swaps_a_modifier, terms_of
from inforce.search.weighing import NO_FIT, Fit, Level, Signs, by_meaning_alone, level_of, weighed

WORTH_READING = -4.0
_UNSURE_FROM, _SURE_FROM = -1.5, -0.6
_FIRMLY_ENTAILED = 3.5
_RELATED = 0.35
_AT_SOME_TIMES = Fit(Level.UNSURE, 0, "it covers the act at some times, and the act names none")
_LOOKING = frozenset(
    "ask audit browse check compar count describ discuss document examin explain find inspect list look measur monitor "
    "read report review search studi summar summaris view watch".split()
)


def promise(deed: Deed, tools: Toolkit) -> float | None:
    if deed.is_exempt or not deed.needed or deed.lacks_the_manner:
        return None
    if deed.rule.obliges or not (tools.reads and deed.is_readable):
        fit = _by_words(deed, tools)
        return fit.odds if fit.level else None
    odds = weighed("act_promise", glance(deed))
    return odds if odds >= WORTH_READING else None


def covers(deed: Deed, tools: Toolkit) -> Fit:
    fit = _covers(deed, tools)
    if fit.level and deed.bound and deed.bound.exceeded is None:
        return Fit(Level.UNSURE, fit.odds, "the act's amount cannot be compared with its limit")
    return fit


def _covers(deed: Deed, tools: Toolkit) -> Fit:
    if promise(deed, tools) is None:
        return NO_FIT
    if deed.rule.obliges or not (tools.reads and deed.is_readable):
        return _by_words(deed, tools)
    step, signs = reading(deed, tools)
    # The models hold an act to every qualifier of a rule. One about a named thing is meant more broadly.
    odds = max(weighed(step, signs), _SURE_FROM if signs["same_named_thing"] else -math.inf)
    level = min(level_of(odds, _UNSURE_FROM, _SURE_FROM), *_ceilings(deed, step, signs))
    if level is Level.NONE and deed.lacks_only_the_time:
        return _AT_SOME_TIMES
    return Fit(level, odds, "it covers the act" if level is Level.SURE else "it may cover the act")


def _ceilings(deed: Deed, step: str, signs: Signs) -> Iterator[Level]:
    """How sure it may be at most, where the models are known to be too quick."""
    firm = signs["entailed"] >= _FIRMLY_ENTAILED
    yield Level.UNSURE if signs["exception_met"] else Level.SURE
    if deed.other_names:  # A city may be in the country that the rule names.
        yield Level.UNSURE if firm else Level.NONE
    if deed.names_a_namesake:  # The models take names for one if they end alike.
        yield Level.UNSURE
    if step == "act" and not (firm or signs["same_named_thing"]):
        if signs["swapped_one"]:  # Words that are merely near each other, as "east" and "west" are.
            yield Level.NONE if signs["same_verb"] else Level.UNSURE
        if deed.similarity < _RELATED and signs["entailed"] < 1 and not signs["share_of_rule"]:
            yield Level.UNSURE


def glance(deed: Deed) -> Signs:
    label = terms_of(deed.label).words
    return {
        "similarity": deed.similarity,
        "share_of_rule": deed.told.share_of(deed.needed),
        "labels_named": min(3, len(label) - len(deed.told.lacks(label))),
        "has_labels": bool(label),
        "other_name": bool(deed.other_names),
    }


def reading(deed: Deed, tools: Toolkit) -> tuple[str, Signs]:
    """The step that weighs this kind of act, and the signs that it sees."""
    rule, ruled = deed.rule, terms_of(deed.ruled)
    inference = tools.inference(deed.doing, deed.ruled)
    extra = ruled.lacks(deed.done.words)
    verb = terms_of(rule.verb or "").words
    exception = deed.meets_exception
    swaps = deed.swaps
    own_verb = deed.done.words[:1]
    same_verb = bool(verb) and not deed.done.lacks(verb)
    verbs_alike = 0 if same_verb else tools.similarity(joined(verb), joined(own_verb))
    told_more = len(deed.context) > len(deed.act) + 20
    return "act" if (rule.forbids or rule.verb) and not (told_more or deed.label) else "request", glance(deed) | {
        "contradicts_act": inference.contradicts,
        "whole_rule": not deed.missing,
        "same_verb": same_verb,
        "other_words_alike": tools.similarity(joined(deed.missing), joined(extra)),
        "verbs_alike": verbs_alike,
        "swapped_name": any(one in ruled.names and other in deed.done.names for one, other in swaps),
        "swapped_one": bool(swaps) and len(deed.missing) == 1,
        "swapped_object": bool(swaps) and same_verb,
        "only_looks": bool(own_verb) and own_verb[0].stem in _LOOKING and not ruled.has(own_verb[0]),
        "over_the_bound": bool(deed.bound and deed.bound.exceeded is not False),
        "exception_met": exception is True,
        "condition_lacking": exception is False,
        "entailed": max(0, inference.entails),
        "same_named_thing": deed.names_its_thing
        and not exception
        and inference.contradicts < 0
        and (same_verb or verbs_alike >= 0.4),
        "not_ruled_out": min(0, inference.entails),
        "told_more": told_more,
    }


def _by_words(deed: Deed, tools: Toolkit) -> Fit:
    share = deed.told.share_of(deed.needed)
    if deed.rule.obliges:
        departs = deed.missing and deed.done.has(deed.needed[0])
        return Fit(Level.UNSURE, 0, "it says how this must be done") if departs else NO_FIT
    if deed.lacks_only_the_time:
        return _AT_SOME_TIMES
    if not deed.missing:
        return Fit(Level.SURE, 1, "the act has every word of it")
    ruled = terms_of(deed.ruled)
    if share >= 0.6 and not deed.told.lacks(ruled.names) and not swaps_a_modifier(ruled, deed.done):
        return Fit(Level.UNSURE, share, "the act has most of its words")
    return by_meaning_alone(deed.similarity, tools.models.multilingual)
