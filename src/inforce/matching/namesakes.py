"""Tells the texts about another thing of the same kind: the Elm lathe, where the message says the Ash lathe."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from inforce.text.lexicon import FUNCTION_WORDS
from inforce.text.tokens import Word, words_of

_Place: TypeAlias = tuple[str | None, str | None]  # The words before a name, and those after it.

# So many names in one place make a family, if a name of the message has stood there, and otherwise.
# Fewer would fit in the budget anyway, and may be the rules on several days or the people of one team.
_FAMILY, _STRANGERS = 8, 10
_SEEN_OF_A_CROWD = 2  # In a crowded memory the hits are a sample, so each name counts so many times.


class Candidate(NamedTuple):
    """A key has lost its capitals, so any of its words may be a name."""

    text: str
    is_a_key: bool = False


class Namesakes:
    """`names` are the stems of the message's names that the memory knows. Without one, nothing is a namesake."""

    def __init__(self, message: str, names: Collection[str], is_crowded: bool) -> None:
        self._weight = _SEEN_OF_A_CROWD if is_crowded else 1
        words = words_of(message)
        self._names, self._asked = names, {word.stem for word in words}
        self._own_places: set[_Place] = set()
        self._others: dict[_Place, set[str]] = defaultdict(set)
        self._places_of_others(words, False)

    def among(self, candidates: Sequence[Candidate]) -> list[bool]:
        places = [self._places_of_others(words_of(one.text), one.is_a_key) if self._names else [] for one in candidates]
        return [any(map(self._holds_a_family, some)) for some in places]

    def _holds_a_family(self, place: _Place) -> bool:
        return self._weight * len(self._others[place]) >= (_FAMILY if place in self._own_places else _STRANGERS)

    def _places_of_others(self, words: list[Word], is_a_key: bool) -> list[_Place]:
        """Notes where each name stands. A text that has a name of the message has no others."""
        if own := [at for at, word in enumerate(words) if word.stem in self._names]:
            self._own_places.update(place for at in own for place in _places(words, at))
            return []
        found = []
        for at, word in enumerate(words):
            may_be_a_name = (is_a_key or not word.typed.islower()) and word.plain.isalpha()
            if may_be_a_name and word.plain not in FUNCTION_WORDS and word.stem not in self._asked:
                for place in _places(words, at):
                    self._others[place].add(word.stem)
                    found.append(place)
        return found


def _places(words: list[Word], at: int) -> Iterator[_Place]:
    """The word before it, the word after it, and the two on each side. A function word says too little alone."""
    before, after = ([word.plain for word in side] for side in (words[max(0, at - 2) : at], words[at + 1 : at + 3]))
    if before and before[-1] not in FUNCTION_WORDS:
        yield before[-1], None
    if after and after[0] not in FUNCTION_WORDS:
        yield None, after[0]
    yield " ".join(before), " ".join(after)
