"""Detects texts about another thing of the same kind: the Elm lathe, where the message says the Ash lathe."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from inforce.text.lexicon import FUNCTION_WORDS
from inforce.text.tokens import Word, words_of

_Context: TypeAlias = tuple[str | None, str | None]  # The words before a name, and those after it.

# So many names in one place make a family, if a name of the message has stood there, and otherwise.
# Fewer would fit in the budget anyway, and may be the rules on several days or the people of one team.
_FAMILY, _STRANGERS = 8, 10
_SEEN_OF_A_CROWD = 2  # In a crowded memory the hits are a sample, so each name counts so many times.


class NamesakeCandidate(NamedTuple):
    """A text that may be about a namesake. A key has lost its capitals, so any of its words may be a name."""

    text: str
    is_a_key: bool = False


class NamesakeDetector:
    """Finds the texts that differ from a message only by a name, where many names stand in the same context.

    `names` are the stems of the message's names that the memory knows. Without any, nothing is a namesake.
    """

    def __init__(self, message: str, names: Collection[str], is_crowded: bool) -> None:
        self._weight = _SEEN_OF_A_CROWD if is_crowded else 1
        words = words_of(message)
        self._names, self._message_stems = names, {word.stem for word in words}
        self._own_contexts: set[_Context] = set()
        self._others: dict[_Context, set[str]] = defaultdict(set)
        self._contexts_of_others(words, False)

    def among(self, candidates: Sequence[NamesakeCandidate]) -> list[bool]:
        """Return, for each candidate, whether it is about a namesake."""
        contexts = [
            self._contexts_of_others(words_of(candidate.text), candidate.is_a_key) if self._names else []
            for candidate in candidates
        ]
        return [any(map(self._holds_a_family, of_candidate)) for of_candidate in contexts]

    def _holds_a_family(self, context: _Context) -> bool:
        return self._weight * len(self._others[context]) >= (_FAMILY if context in self._own_contexts else _STRANGERS)

    def _contexts_of_others(self, words: list[Word], is_a_key: bool) -> list[_Context]:
        """Notes where each name stands. A text that has a name of the message has no others."""
        if own_names := [index for index, word in enumerate(words) if word.stem in self._names]:
            self._own_contexts.update(context for index in own_names for context in _contexts(words, index))
            return []
        other_contexts = []
        for index, word in enumerate(words):
            may_be_a_name = (is_a_key or not word.typed.islower()) and word.plain.isalpha()
            if may_be_a_name and word.plain not in FUNCTION_WORDS and word.stem not in self._message_stems:
                for context in _contexts(words, index):
                    self._others[context].add(word.stem)
                    other_contexts.append(context)
        return other_contexts


def _contexts(words: list[Word], index: int) -> Iterator[_Context]:
    """The word before it, the word after it, and the two on each side. A function word says too little alone."""
    before, after = (
        [word.plain for word in side] for side in (words[max(0, index - 2) : index], words[index + 1 : index + 3])
    )
    if before and before[-1] not in FUNCTION_WORDS:
        yield before[-1], None
    if after and after[0] not in FUNCTION_WORDS:
        yield None, after[0]
    yield " ".join(before), " ".join(after)
