"""Does this constraint cover this act?

An act held against a rule: what their words alone show.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

from inforce.matching.classifier import NO_FIT, Fit, Level, Signs, by_meaning_alone, level_of, weighed
from inforce.models.loader import Toolkit
from inforce.text.constraints import Rule
from inforce.text.dates import MONTHS
from inforce.text.lexicon import COMMON_VERBS
from inforce.text.negation import is_negated
from inforce.text.rule_conditions import Comparison, compare, is_still_to_come
from inforce.text.terms import Terms, joined, swapped, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_ALTERNATIVES = re.compile(r"(?:[\w-]+, ){0,6}[\w-]+,? or [\w-]+")
_CALENDAR = re.compile("|".join([r"\w+days?|\d+|[ap]m", *MONTHS]))
_OURS = {"i": "we", "you": "we", "me": "us", "my": "our", "your": "our", "myself": "ourselves", "again": ""}
_LACKING = frozenset("before despite forgot forgotten lost missing pending skip unless until waiting yet".split())
_HAVING = re.compile(r" (?:with|after|under|using|wearing|having) ")
_COMPOUND = re.compile(r"We \w+[ -](\w+) (?:to|on|in|from|the|an?)\b")
_TIMES = re.compile(
    r"after|before|during|outside|hours?|business|office|working|nights?|noon|midnight|weekends?|holidays?|\d+[ap]m"
)

WORTH_READING = -4.0
_UNSURE_FROM, _SURE_FROM = -1.5, -0.6
_FIRMLY_ENTAILED = 3.5
_RELATED = 0.35
_AT_SOME_TIMES = Fit(Level.UNSURE, 0, "it covers the act at some times, and the act names none")
_LOOKING = frozenset(
    "ask audit browse check compar count describ discuss document examin explain find inspect list look measur monitor "
    "read report review search studi summar summaris view watch".split()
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
        """The rule's act, with this one's amount unless that is within its bound, and the alternative that it names."""
        act = self.bound.rule if self.bound and self.bound.exceeded is not False else self.rule.act
        return _ours(_ALTERNATIVES.sub(self._named_alternative, act))

    def _named_alternative(self, found: re.Match[str]) -> str:
        alternatives = re.split(r",? or |, ", found[0])
        return next((one for one in alternatives if self.done.share_of(terms_of(one).words) == 1), found[0])

    @cached_property
    def done(self) -> Terms:
        return terms_of(self._in_digits)

    @property
    def _in_digits(self) -> str:
        return self.bound.act if self.bound else self.act

    @cached_property
    def told(self) -> Terms:
        return terms_of(self.context.replace(self.act, self._in_digits))

    @cached_property
    def needed(self) -> list[Word]:
        return terms_of(self.ruled).words

    @cached_property
    def missing(self) -> list[Word]:
        return self.done.lacks(self.needed)

    @property
    def is_exempt(self) -> bool:
        """Under the bound, within the exception, or about another name or number than the rule's."""
        if self.bound and self.bound.exceeded is False:
            return True
        unless = terms_of(self.rule.unless or "").words
        plainly = len(unless) > 1 or _HAVING.search(self.act)
        if plainly and not self.done.lacks(unless) and self.meets_exception and self.rule.text[:5] != "Only ":
            return True
        if any(word.plain == f"un{other.plain}" for word in self.missing for other in self.done.words):
            return True
        if any(SequenceMatcher(None, *names).ratio() >= 0.5 for names in self.other_names):
            return True  # The models would take names that are spelled alike for one.
        ruled, done = terms_of(self.ruled).modifiers(), self.done.modifiers()
        numbered = [
            {before.stem: term for term, before in modifiers.items() if before and term.isdigit()}
            for modifiers in (ruled, done)
        ]
        return not self.bound and any(
            noun in numbered[1] and number not in self.done.stems for noun, number in numbered[0].items()
        )

    @cached_property
    def other_names(self) -> list[tuple[str, str]]:
        """Each name in the rule with each in the act, if they have none in common."""
        ruled = terms_of(self.ruled)
        theirs, own = (_proper(terms.names) for terms in (ruled, self.done))
        if self.act[1:].islower():  # Whoever types without capitals marks no names.
            own = [other for one, other in self.swaps if one in theirs]
        return (
            []
            if self.told.share_of(theirs)
            else [(one.plain, other.plain) for one in theirs for other in ruled.lacks(own)]
        )

    @property
    def names_a_namesake(self) -> bool:
        """Whether the rule has "Elm House", and the act "Ash House" in its place."""
        ruled = terms_of(self.ruled)
        own = {(side, pair[side].plain): pair[1 - side] for pair in _name_pairs(self.done) for side in (0, 1)}
        swaps = ((pair[1 - side], own.get((side, pair[side].plain))) for pair in _name_pairs(ruled) for side in (0, 1))
        return any(other and not self.told.has(one) and not ruled.has(other) for one, other in swaps)

    @property
    def lacks_only_the_time(self) -> bool:
        def is_time(word: Word) -> bool:
            return bool(_TIMES.fullmatch(word.plain) or _CALENDAR.fullmatch(word.plain)) and word.plain != "today"

        timed = any(is_time(word) and not word.plain.isdigit() for word in self.missing) and all(
            map(is_time, self.missing)
        )
        return (
            timed and not self.bound and not any(is_time(word) and not word.plain.isdigit() for word in self.done.words)
        )

    @cached_property
    def swaps(self) -> list[tuple[Word, Word]]:
        ruled = terms_of(self.ruled)
        return [*swapped(ruled, self.done, -1), *swapped(ruled, self.done, 1)]

    @property
    def lacks_the_manner(self) -> bool:
        """To "hard delete" is forbidden, and the act is to delete, with no option that might stand for "hard"."""
        compound = _COMPOUND.match(self.ruled)
        if not compound or compound[1] not in COMMON_VERBS or self.missing != self.needed[:1]:
            return False
        return compound[1] in (word.plain for word in self.done.words[:2]) and not re.search(r" [-+]\w", self.act)

    @property
    def names_its_thing(self) -> bool:
        """Whether the rule is about a thing with a name, and the act has that name and at most one word less."""
        names = [word for word in terms_of(self.ruled).names if not _CALENDAR.fullmatch(word.plain)]
        others = terms_of(self.rule.verb or "").lacks(self.missing)
        return bool(names and self.rule.verb) and not self.bound and not self.done.lacks(names) and len(others) <= 1

    @property
    def is_readable(self) -> bool:
        return self.done.is_english and terms_of(self.rule.text).is_english

    @property
    def doing(self) -> str:
        return _ours(f"We {self._in_digits[:1].lower()}{self._in_digits[1:]}.")

    @property
    def meets_exception(self) -> bool | None:
        """None if the act does not speak of it."""
        unless = terms_of(self.ruled).lacks(terms_of(self.rule.unless or "").words)
        if self.done.share_of(unless) < 0.5:
            return None
        if is_still_to_come(self.act, self.rule.unless or "", lambda part: terms_of(part).share_of(unless) > 0):
            return False
        return not is_negated(self.act) and _LACKING.isdisjoint(word.plain for word in self.done.all)


def _proper(names: list[Word]) -> list[Word]:
    return [word for word in names if word.typed.istitle() and not _CALENDAR.fullmatch(word.plain)]


def _name_pairs(terms: Terms) -> list[tuple[Word, Word]]:
    names = set(_proper(terms.names))
    return [pair for pair in pairwise(terms.all) if names.issuperset(pair)]


def _ours(sentence: str) -> str:
    """A rule speaks to "you", and an act of "me". What may not be done again may not be done."""
    sentence = re.sub(r" back(?= (?:in|on)(?:to)? )", "", sentence)
    return " ".join(filter(None, (_OURS.get(word.lower(), word) for word in sentence.rstrip(".").split()))) + "."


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
