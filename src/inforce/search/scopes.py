"""The scope values that a question names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.search.common_words import FUNCTION_WORDS
from inforce.search.words import Word, phrase_of

_LONGEST_VALUE = 8  # In words.


class HeldValue(NamedTuple):
    """`vouched` is false for a value that only hints or proposals use."""

    phrase: str
    name: str
    spelling: str
    vouched: bool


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
        if identity not in same or not same[identity].vouched:
            same[identity] = value
    return [Mention(places, list(values[phrase].values())) for places, phrase in _runs(words) if phrase in values]


def _declared(policy: Policy) -> Iterator[HeldValue]:
    for name, spellings in policy.declared.items():
        for spelling, value in spellings.items():
            yield HeldValue(phrase_of(spelling), name, value, True)


def likeliest(values: list[HeldValue], names_of_key: Collection[str]) -> list[HeldValue]:
    """Of several readings of the same words, those that can matter to the key."""
    relevant = [value for value in values if value.name in names_of_key] or values[:1]
    return [value for value in relevant if value.vouched] or relevant
