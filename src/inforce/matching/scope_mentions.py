"""Finds the scope values that a question names."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import CanonicalScope, Pair
from inforce.rules.authority import TrustLevel
from inforce.text.lexicon import FUNCTION_WORDS
from inforce.text.tokens import Word, phrase_of

_MAX_VALUE_WORDS = 8
_MAX_WORDS_TO_GROUP = 4  # Between a member and its group, as in "Spain, which is in the EU".
_LEADS_TO_GROUP = frozenset("a an at in inside is member of on our part the their which who within".split())


class ScopeValue(NamedTuple):
    """A value of the scope `name` that a record or the policy has, and the `phrase` by which it is looked up.

    `trust` is the `TrustLevel` of the value's source.
    """

    phrase: str
    name: str
    spelling: str
    trust: int

    @property
    def pair(self) -> Pair:
        return self.name, fold(self.spelling)


class ScopeMention(NamedTuple):
    """Words of a question that name a scope value. The same words may be a value of several scopes."""

    positions: range
    values: list[ScopeValue]


def _phrases(words: Sequence[Word]) -> Iterator[tuple[range, str]]:
    """Yield each run of words with its positions, longest first, so that "New South Wales" is not read as "Wales"."""
    shouted = not any(character.islower() for word in words for character in word.typed)
    informative = [
        word.plain not in FUNCTION_WORDS or _is_name(words, index, shouted) for index, word in enumerate(words)
    ]
    for length in range(min(_MAX_VALUE_WORDS, len(words)), 0, -1):
        for start in range(len(words) - length + 1):
            if any(informative[start : start + length]):
                phrase = " ".join(word.plain for word in words[start : start + length])
                yield range(start, start + length), phrase
                if len(phrase) > 4 and phrase.endswith("s"):
                    yield range(start, start + length), phrase[:-1]


def _is_name(words: Sequence[Word], index: int, shouted: bool) -> bool:
    """Whether a function word names a value, as in "IT", "tier A" and "the us"."""
    typed, last = words[index].typed, index == len(words) - 1
    capitals = typed.isupper() and typed != "I" and (index > 0 or len(typed) > 1) and (last or not shouted)
    return capitals or (index > 0 and words[index - 1].plain == "the")


def candidate_phrases(words: Sequence[Word]) -> set[str]:
    """Return every phrase of the words that could be a scope value."""
    return {phrase for _, phrase in _phrases(words)}


def find_scope_mentions(words: Sequence[Word], stored: Iterable[ScopeValue], policy: Policy) -> list[ScopeMention]:
    """Find the stored and the declared scope values among the words, longest first."""
    values: dict[str, dict[tuple[str, str], ScopeValue]] = {}
    for value in (*_declared_values(policy), *(value for value in stored if value.name not in policy.declared)):
        same = values.setdefault(value.phrase, {})
        identity = value.pair
        if identity not in same or same[identity].trust < value.trust:
            same[identity] = value
    return [
        ScopeMention(positions, list(values[phrase].values()))
        for positions, phrase in _phrases(words)
        if phrase in values
    ]


def with_members_for_groups(
    words: Sequence[Word], mentions: Sequence[ScopeMention], groups_of: Callable[[Pair], CanonicalScope]
) -> list[ScopeMention]:
    """Gives each mention of a group that stands beside one of its members the values of that member."""
    in_order = sorted(mentions, key=lambda mention: mention.positions.start)
    values = {mention.positions: mention.values for mention in mentions}
    for first, second in pairwise(in_order):
        between = words[first.positions.stop : second.positions.start]
        is_beside = first.positions.stop <= second.positions.start and len(between) <= _MAX_WORDS_TO_GROUP
        if is_beside and all(word.plain in _LEADS_TO_GROUP for word in between):
            for member, group in ((first.positions, second.positions), (second.positions, first.positions)):
                wider = {value.pair for value in values[group]}
                if inside := [value for value in values[member] if wider & (groups_of(value.pair) - {value.pair})]:
                    values[group] = inside
    return [ScopeMention(mention.positions, values[mention.positions]) for mention in mentions]


def _declared_values(policy: Policy) -> Iterator[ScopeValue]:
    for name, spellings in policy.declared.items():
        for spelling, value in spellings.items():
            yield ScopeValue(phrase_of(spelling), name, value, TrustLevel.VOUCHED)


def likeliest_values(values: list[ScopeValue], names_of_key: Collection[str]) -> list[ScopeValue]:
    """Choose among the scope values that the same words may name: prefer the key's scopes, then the most trusted."""
    values = sorted(values, key=lambda value: -value.trust)
    relevant = [value for value in values if value.name in names_of_key] or values[:1]
    return [value for value in relevant if value.trust == relevant[0].trust]


def mentions_trusted_at(level: TrustLevel, mentions: Iterable[ScopeMention]) -> list[ScopeMention]:
    """Keep only the values that come from records of this trust level or a higher one."""
    filtered = (
        ScopeMention(mention.positions, [value for value in mention.values if value.trust >= level])
        for mention in mentions
    )
    return [mention for mention in filtered if mention.values]


def without_scope_values(
    text: str, words: Sequence[Word], mentions: Iterable[ScopeMention], only_adjuncts: bool = False
) -> str:
    """Remove the mentioned scope values from the text, each with a preposition such as "in the" before it.

    With `only_adjuncts`, a value without such a preposition stays.
    """
    adjunct, any_lead = r" (?:in|for|at|on|within) (?:the )?", r"(?:(?:^| )(?:in|for|at|on|of|within) (?:the )?| |^)"
    for mention in mentions:
        value = r"\W+".join(re.escape(words[index].typed) for index in mention.positions)
        text = re.sub(rf"(?i){adjunct if only_adjuncts else any_lead}{value}(?:['’]s)?\b", "", text, count=1)
    return text.lstrip(" ,")
