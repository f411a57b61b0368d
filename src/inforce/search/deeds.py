"""An act held against a rule: what their words alone show."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise

from inforce.search.rules import Rule
from inforce.search.terms import Terms, swapped, terms_of
from inforce.search.words import Word
from inforce.text.bounds import Comparison, compare
from inforce.text.dates import MONTHS
from inforce.text.exceptions import is_still_to_come
from inforce.text.negation import is_negated
from inforce.text.verbs import COMMON_VERBS

_ALTERNATIVES = re.compile(r"(?:[\w-]+, ){0,6}[\w-]+,? or [\w-]+")
_CALENDAR = re.compile("|".join([r"\w+days?|\d+|[ap]m", *MONTHS]))
_OURS = {"i": "we", "you": "we", "me": "us", "my": "our", "your": "our", "myself": "ourselves", "again": ""}
_LACKING = frozenset("before despite forgot forgotten lost missing pending skip unless until waiting yet".split())
_HAVING = re.compile(r" (?:with|after|under|using|wearing|having) ")
_COMPOUND = re.compile(r"We \w+[ -](\w+) (?:to|on|in|from|the|an?)\b")
_TIMES = re.compile(
    r"after|before|during|outside|hours?|business|office|working|nights?|noon|midnight|weekends?|holidays?|\d+[ap]m"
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
