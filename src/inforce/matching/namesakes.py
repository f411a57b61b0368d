"""Detects texts about another thing of the same kind: the Elm lathe, where the message says the Ash lathe."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from inforce.text.lexicon import FUNCTION_WORDS
from inforce.text.tokens import Word, words_of

_Context: TypeAlias = tuple[str | None, str | None]  # The words before a name, and those after it.

# How many names must share a context to be namesakes. Fewer are needed where a name from the message occurs too.
# A smaller group fits in the budget anyway, and may all be relevant, such as the people of one team.
_MIN_NAMES_IN_OWN_CONTEXT, _MIN_NAMES_ELSEWHERE = 8, 10
_SAMPLE_WEIGHT = 2  # In a crowded memory the hits are a sample, so each name counts so many times.


class NamesakeCandidate(NamedTuple):
    """A text that may be about a namesake. A key has lost its capitals, so any of its words may be a name."""

    text: str
    is_a_key: bool = False


class NamesakeDetector:
    """Finds the texts that differ from a message only by a name, where many names occur between the same words.

    `names` are the stems of the message's names that the memory knows. Without any, nothing is a namesake. `is_crowded`
    says that the candidates are only a sample of a large memory.
    """

    def __init__(self, message: str, names: Collection[str], is_crowded: bool) -> None:
        self._weight = _SAMPLE_WEIGHT if is_crowded else 1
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
        return self._weight * len(self._others[context]) >= (
            _MIN_NAMES_IN_OWN_CONTEXT if context in self._own_contexts else _MIN_NAMES_ELSEWHERE
        )

    def _contexts_of_others(self, words: list[Word], is_a_key: bool) -> list[_Context]:
        """Record and return the contexts of a text's names. Return none if the text has a name from the message."""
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
    """Yield the contexts of a word: the word before, the word after, and the two words on each side.

    A function word alone is too common to be a context.
    """
    before, after = (
        [word.plain for word in side] for side in (words[max(0, index - 2) : index], words[index + 1 : index + 3])
    )
    if before and before[-1] not in FUNCTION_WORDS:
        yield before[-1], None
    if after and after[0] not in FUNCTION_WORDS:
        yield None, after[0]
    yield " ".join(before), " ".join(after)
