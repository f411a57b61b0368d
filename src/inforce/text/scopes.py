"""The scope values that a question names."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.text.lexicon import FUNCTION_WORDS
from inforce.text.tokens import Word, phrase_of

_LONGEST_VALUE = 8  # In words.


class Standing(IntEnum):
    """A record can give meaning to a question's words only for records that stand no higher than itself."""

    PROPOSED = 0
    HINTED = 1
    VOUCHED = 2


def standing_of(entry: Entry) -> Standing:
    return Standing.PROPOSED if entry.admitted is None else Standing.HINTED if entry.hint else Standing.VOUCHED


class HeldValue(NamedTuple):
    phrase: str
    name: str
    spelling: str
    standing: int


class Mention(NamedTuple):
    """`places` are the positions of its words. The same words may be a value of several names."""

    places: range
    values: list[HeldValue]


def _runs(words: Sequence[Word]) -> Iterator[tuple[range, str]]:
    """Longest first, so that "New South Wales" is not read as "Wales"."""
    shouted = not any(character.islower() for word in words for character in word.typed)
    telling = [word.plain not in FUNCTION_WORDS or _is_name(words, at, shouted) for at, word in enumerate(words)]
    for length in range(min(_LONGEST_VALUE, len(words)), 0, -1):
        for start in range(len(words) - length + 1):
            if any(telling[start : start + length]):
                phrase = " ".join(word.plain for word in words[start : start + length])
                yield range(start, start + length), phrase
                if len(phrase) > 4 and phrase.endswith("s"):
                    yield range(start, start + length), phrase[:-1]


def _is_name(words: Sequence[Word], at: int, shouted: bool) -> bool:
    """ "IT", "tier A" and "the us" name values; "it", "a" and "us" do not."""
    typed, last = words[at].typed, at == len(words) - 1
    capitals = typed.isupper() and typed != "I" and (at > 0 or len(typed) > 1) and (last or not shouted)
    return capitals or (at > 0 and words[at - 1].plain == "the")


def phrases_in(words: Sequence[Word]) -> set[str]:
    return {phrase for _, phrase in _runs(words)}


def mentions_in(words: Sequence[Word], held: Iterable[HeldValue], policy: Policy) -> list[Mention]:
    values: dict[str, dict[tuple[str, str], HeldValue]] = {}
    for value in (*_declared(policy), *(value for value in held if value.name not in policy.declared)):
        same = values.setdefault(value.phrase, {})
        identity = (value.name, fold(value.spelling))
        if identity not in same or same[identity].standing < value.standing:
            same[identity] = value
    return [Mention(places, list(values[phrase].values())) for places, phrase in _runs(words) if phrase in values]


def _declared(policy: Policy) -> Iterator[HeldValue]:
    for name, spellings in policy.declared.items():
        for spelling, value in spellings.items():
            yield HeldValue(phrase_of(spelling), name, value, Standing.VOUCHED)


def likeliest(values: list[HeldValue], names_of_key: Collection[str]) -> list[HeldValue]:
    """Of several readings of the same words, those that can matter to the key."""
    values = sorted(values, key=lambda value: -value.standing)
    relevant = [value for value in values if value.name in names_of_key] or values[:1]
    return [value for value in relevant if value.standing == relevant[0].standing]


def known_to(standing: Standing, mentions: Iterable[Mention]) -> list[Mention]:
    kept = (Mention(one.places, [value for value in one.values if value.standing >= standing]) for one in mentions)
    return [mention for mention in kept if mention.values]


def unscoped(text: str, words: Sequence[Word], mentions: Iterable[Mention], only_adjuncts: bool = False) -> str:
    """The text without these scope values and the "in the" before each. An adjunct has such a preposition."""
    adjunct, any_lead = r" (?:in|for|at|on|within) (?:the )?", r"(?:(?:^| )(?:in|for|at|on|of|within) (?:the )?| |^)"
    for mention in mentions:
        value = r"\W+".join(re.escape(words[at].typed) for at in mention.places)
        text = re.sub(rf"(?i){adjunct if only_adjuncts else any_lead}{value}(?:['’]s)?\b", "", text, count=1)
    return text.lstrip(" ,")
