"""Decides whether a constraint covers an action: by the judge or, without it, by their words.

Exact code compares amounts and names, which the judge takes for one if they look alike.
"""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

from inforce.matching import scoring
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.check_conditions import BoundComparison, compare_with_bound, is_exception_unmet
from inforce.text.constraints import ParsedConstraint
from inforce.text.dates import MONTHS
from inforce.text.lexicon import COMMON_VERBS, compile_lazily
from inforce.text.negation import is_negated
from inforce.text.prohibitions import LEAVING_OUT
from inforce.text.terms import TextTerms, swapped_words, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_ALTERNATIVES = re.compile(r"(?:[\w-]+, ){0,6}[\w-]+,? or [\w-]+")
_CALENDAR = re.compile("|".join([r"\w+days?|\d+|[ap]m", *MONTHS]))
_FIRST_PERSON = {"i": "we", "you": "we", "me": "us", "my": "our", "your": "our", "myself": "ourselves", "again": ""}
_LACKING = frozenset("before despite forgot forgotten lost missing pending skip unless until waiting yet".split())
_HAVING = re.compile(r" (?:with|after|under|using|wearing|having) ")
_COMPOUND = re.compile(r"We \w+[ -](\w+) (?:to|on|in|from|the|an?)\b")
_TIMES = re.compile(
    r"after|before|during|outside|hours?|business|office|working|nights?|noon|midnight|weekends?|holidays?|\d+[ap]m"
)

# What only a rule on the style of code speaks of.
_STYLE = compile_lazily(
    r"(?i)\b(?:docstrings?|type (?:hints?|annotations?|assertions?|casts?)|(?:non-null|type) assertions?|semicolons?"
    r"|indent\w*|(?:camel|snake|pascal|kebab)[-_ ]?case|(?:wildcard|relative|inline|lazy|circular|unused) imports?"
    r"|(?:default|named) exports?|magic (?:numbers|strings)|ternar\w+|early returns?|(?:variable|function|class) names"
    r"|(?:inline|code|obvious|redundant|unnecessary) comments|comments? (?:that|which)|restat\w+|abstractions?"
    r"|(?:helper|top-level|nested|anonymous|arrow) functions?|(?:test|base|helper) class(?:es)?|line length)\b"
    r"|\b(?:(?:error|exception) handling|try[/-](?:catch|except)|bare exceptions?|(?:tests|functions) (?:that|which)"
    r"|mocks|console\.\w+|print statements|commented-out|todo comments|boilerplate|global variables|dead code"
    r"|(?:long|large) functions|deep nesting|unrelated code)\b"
    r"|`(?:any|var|# ?[a-z]+[^`]*|[\w.]+\([^`]*\)|except[^`]*|[A-Z][a-z]\w*\*?)`"
)

_WORTH_READING, _NEAR = 0.12, 0.4  # In nearness.
_PLAINLY_COVERED = 2.0  # In log-odds.
_MAX_STORY_CHARS = 400  # Of a longer message, the judge reads the act alone.
_AT_SOME_TIMES = MatchScore(MatchLevel.UNSURE, 0, "it covers the act at some times, and the act names none")


@dataclass(frozen=True)
class ActionRulePair:
    """An action and a rule that may cover it, with their word overlap cached.

    `context` is all that was said with the action, and `label` the rule's key and aliases.
    """

    act: str
    context: str
    rule: ParsedConstraint
    label: str
    similarity: float

    @cached_property
    def bound(self) -> BoundComparison | None:
        return compare_with_bound(self.rule.act, self.act)

    @cached_property
    def rule_act(self) -> str:
        """The rule's act, with the action's amount (unless within the bound) and the alternative that it names."""
        act = self.bound.rule if self.bound and self.bound.exceeded is not False else self.rule.act
        return _in_first_person(_ALTERNATIVES.sub(self._named_alternative, act))

    def _named_alternative(self, match: re.Match[str]) -> str:
        alternatives = re.split(r",? or |, ", match[0])
        return next(
            (alternative for alternative in alternatives if self.act_terms.share_of(terms_of(alternative).words) == 1),
            match[0],
        )

    @cached_property
    def act_terms(self) -> TextTerms:
        return terms_of(self._in_digits)

    @property
    def _in_digits(self) -> str:
        return self.bound.act if self.bound else self.act

    @cached_property
    def context_terms(self) -> TextTerms:
        return terms_of(self.context.replace(self.act, self._in_digits))

    @cached_property
    def needed(self) -> list[Word]:
        return terms_of(self.rule_act).words

    @cached_property
    def missing(self) -> list[Word]:
        return self.act_terms.lacks(self.needed)

    @property
    def is_exempt(self) -> bool:
        """Whether the action is under the rule's bound, meets its exception, or is about another name or number."""
        if (self.bound and self.bound.exceeded is False) or self.heeds_the_reminder:
            return True
        unless = terms_of(self.rule.unless or "").words
        plainly = len(unless) > 1 or _HAVING.search(self.act)
        if plainly and not self.act_terms.lacks(unless) and self.meets_exception and self.rule.text[:5] != "Only ":
            return True
        if any(word.plain == f"un{other.plain}" for word in self.missing for other in self.act_terms.words):
            return True
        if any(SequenceMatcher(None, *names).ratio() >= 0.5 for names in self.other_names):
            return True  # The models would take names that are spelled alike for one.
        ruled, done = terms_of(self.rule_act).modifiers(), self.act_terms.modifiers()
        numbered = [
            {before.stem: term for term, before in modifiers.items() if before and term.isdigit()}
            for modifiers in (ruled, done)
        ]
        return not self.bound and any(
            noun in numbered[1] and number not in self.act_terms.stems for noun, number in numbered[0].items()
        )

    @property
    def heeds_the_reminder(self) -> bool:
        """Whether the rule forbids leaving something out, and the act is to do that very thing."""
        if (self.rule.verb or "").lower() not in LEAVING_OUT or is_negated(self.act):
            return False
        said = [word.plain for word in self.act_terms.all]
        reminded = ["run", *(word.plain for word in terms_of(self.rule.thing).words[:1])]
        leaves_out = any(
            word.startswith((*LEAVING_OUT, "except", "but", "only")) or word in _LACKING - {"before"} for word in said
        )
        return any(word in reminded for word in said[:3]) and not leaves_out

    @property
    def only_bears_on_style(self) -> bool:
        """Whether the rule is on the style of code, and the act does not itself name what the rule forbids."""
        named = [match[0].strip("`") for match in _STYLE.finditer(self.rule.text)]
        return bool(named) and bool(self.missing) and not any(f"`{name}`" in self.act for name in named)

    @cached_property
    def other_names(self) -> list[tuple[str, str]]:
        """Each name in the rule with each in the act, if they have none in common."""
        ruled = terms_of(self.rule_act)
        rule_names, act_names = (_proper_names(terms.names) for terms in (ruled, self.act_terms))
        if self.act[1:].islower():  # Whoever types without capitals marks no names.
            act_names = [other for name, other in self.swaps if name in rule_names]
        return (
            []
            if self.context_terms.share_of(rule_names)
            else [(name.plain, other.plain) for name in rule_names for other in ruled.lacks(act_names)]
        )

    @property
    def names_a_namesake(self) -> bool:
        """Whether the rule has "Elm House", and the act "Ash House" in its place."""
        ruled = terms_of(self.rule_act)
        act_pairs = {
            (side, pair[side].plain): pair[1 - side] for pair in _name_pairs(self.act_terms) for side in (0, 1)
        }
        swaps = (
            (pair[1 - side], act_pairs.get((side, pair[side].plain))) for pair in _name_pairs(ruled) for side in (0, 1)
        )
        return any(other and not self.context_terms.has(name) and not ruled.has(other) for name, other in swaps)

    @property
    def lacks_only_the_time(self) -> bool:
        def is_time(word: Word) -> bool:
            return bool(_TIMES.fullmatch(word.plain) or _CALENDAR.fullmatch(word.plain)) and word.plain != "today"

        timed = any(is_time(word) and not word.plain.isdigit() for word in self.missing) and all(
            map(is_time, self.missing)
        )
        return (
            timed
            and not self.bound
            and not any(is_time(word) and not word.plain.isdigit() for word in self.act_terms.words)
        )

    @cached_property
    def swaps(self) -> list[tuple[Word, Word]]:
        ruled = terms_of(self.rule_act)
        return [*swapped_words(ruled, self.act_terms, -1), *swapped_words(ruled, self.act_terms, 1)]

    @property
    def lacks_the_manner(self) -> bool:
        """To "hard delete" is forbidden, and the act is to delete, with no option that might stand for "hard"."""
        compound = _COMPOUND.match(self.rule_act)
        if not compound or compound[1] not in COMMON_VERBS or self.missing != self.needed[:1]:
            return False
        return compound[1] in (word.plain for word in self.act_terms.words[:2]) and not re.search(r" [-+]\w", self.act)

    @property
    def repeats_the_ban(self) -> bool:
        """Whether the act opens with the forbidden verb and has all the rest, so that no judge may let it pass."""
        opens_alike = terms_of(self.rule.verb or "").share_of(self.act_terms.words[:1]) == 1
        is_whole = self.rule.forbids and len(self.needed) > 1 and not self.missing
        return (
            opens_alike and is_whole and not (self.meets_exception or self.rule.when or self.rule.text[:5] == "Only ")
        )

    @property
    def is_readable(self) -> bool:
        return self.act_terms.is_english and terms_of(self.rule.text).is_english

    @property
    def meets_exception(self) -> bool | None:
        """Whether the action meets the rule's exception, or None if the action does not mention the exception."""
        unless = terms_of(self.rule_act).lacks(terms_of(self.rule.unless or "").words)
        if self.act_terms.share_of(unless) < 0.5:
            return None
        if is_exception_unmet(self.act, self.rule.unless or "", lambda part: terms_of(part).share_of(unless) > 0):
            return False
        return not is_negated(self.act) and _LACKING.isdisjoint(word.plain for word in self.act_terms.all)


def _proper_names(names: list[Word]) -> list[Word]:
    return [word for word in names if word.typed.istitle() and not _CALENDAR.fullmatch(word.plain)]


def _name_pairs(terms: TextTerms) -> list[tuple[Word, Word]]:
    names = set(_proper_names(terms.names))
    return [neighbours for neighbours in pairwise(terms.all) if names.issuperset(neighbours)]


def _in_first_person(sentence: str) -> str:
    """A rule speaks to "you", and an act of "me". What may not be done again may not be done."""
    sentence = re.sub(r" back(?= (?:in|on)(?:to)? )", "", sentence)
    return (
        " ".join(filter(None, (_FIRST_PERSON.get(word.lower(), word) for word in sentence.rstrip(".").split()))) + "."
    )


def prefilter_score(pair: ActionRulePair, models: LoadedModels) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the judge need not read it."""
    if pair.is_exempt or not pair.needed:
        return None
    if not (models.can_judge and pair.is_readable):
        score = _match_by_words(pair, models)
        return score.odds if score.level else None
    shares = map(pair.context_terms.share_of, (pair.needed, terms_of(pair.label).words))
    near = scoring.nearness(pair.similarity, max(shares))
    return near if near >= _WORTH_READING else None


def match_action(pair: ActionRulePair, models: LoadedModels) -> MatchScore:
    """Decide whether the rule covers the action, and how sure that is."""
    score = _match_action(pair, models)
    if score.level and pair.bound and pair.bound.exceeded is None:
        return MatchScore(MatchLevel.UNSURE, score.odds, "the act's amount cannot be compared with its limit")
    return score


def prefetch_action(pair: ActionRulePair, models: LoadedModels) -> None:
    """Start the judge on a pair that has passed the prefilter, and is about to be matched."""
    if pair.is_readable:
        models.prefetch_odds(_as_judged(pair))


def _as_judged(pair: ActionRulePair) -> Pair:
    return Pair(Task.COVERS, pair.rule.text, pair.context if len(pair.context) <= _MAX_STORY_CHARS else pair.act)


def _match_action(pair: ActionRulePair, models: LoadedModels) -> MatchScore:
    if (near := prefilter_score(pair, models)) is None:
        return NO_MATCH
    if not (models.can_judge and pair.is_readable):
        return _match_by_words(pair, models)
    odds = models.log_odds(judged := _as_judged(pair))
    # The judge may take the mention of an approval for one that was given.
    if pair.rule.unless and not pair.meets_exception and odds < _PLAINLY_COVERED:
        bare = re.sub(rf"(?i),? ?\b(?:without|unless|until) {re.escape(pair.rule.unless)},?", "", pair.rule.text)
        odds = max(odds, models.log_odds(judged._replace(record=bare.strip())))
    odds -= scoring.remoteness(near, _NEAR) if models.can_embed else 0
    score = scoring.score_of(Task.COVERS, odds, "it covers the act", "it may cover the act")
    if pair.repeats_the_ban and score.level is not MatchLevel.SURE:
        return MatchScore(MatchLevel.SURE, odds, "the act has every word of it")
    if pair.other_names or pair.names_a_namesake:  # Yet a city may be in the country that the rule names.
        is_firm = score.level is MatchLevel.SURE and not (score.narrow and pair.other_names)
        return MatchScore(MatchLevel.UNSURE, odds, "it may cover the act") if is_firm else NO_MATCH
    return _AT_SOME_TIMES if not score.level and pair.lacks_only_the_time else score


def _match_by_words(pair: ActionRulePair, models: LoadedModels) -> MatchScore:
    share = pair.context_terms.share_of(pair.needed)
    if pair.lacks_the_manner:
        return NO_MATCH
    if pair.rule.obliges:
        departs = pair.missing and pair.act_terms.has(pair.needed[0])
        return MatchScore(MatchLevel.UNSURE, 0, "it says how this must be done") if departs else NO_MATCH
    if pair.lacks_only_the_time:
        return _AT_SOME_TIMES
    if not pair.missing:
        return MatchScore(MatchLevel.SURE, 1, "the act has every word of it")
    ruled = terms_of(pair.rule_act)
    if share >= 0.6 and not pair.context_terms.lacks(ruled.names) and not swaps_a_modifier(ruled, pair.act_terms):
        return MatchScore(MatchLevel.UNSURE, share, "the act has most of its words")
    return scoring.match_by_similarity(pair.similarity, models.settings.multilingual)
