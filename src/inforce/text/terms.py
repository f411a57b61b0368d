"""Extracts the terms of a text, which say what it is about, and compares those of two texts."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from inforce.text.lexicon import FOREIGN_WORDS, FUNCTION_WORDS, MINOR_WORDS, compile_lazily, is_filler
from inforce.text.numbers import NUMBER_WORDS
from inforce.text.sentences import split_sentences
from inforce.text.tokens import Word, words_of

_ASKING_IN_CJK = compile_lazily(
    "是?多[久少长長大]|是?什[么麼]|是?[谁誰]|在?哪[里裡儿个個些]?|怎[么麼]样?|如何|[几幾][点點]?|[吗嗎呢]"
    "|[はがを]?(?:何|なん|いつ|どこ|だれ|いくら|どのくらい)で?|[でま]すか"
    r"|(?<![가-힣])(?:무엇|무슨|뭐|얼마|언제|어디|누구|누가|어떻|어떤|어느|몇|며칠|왜"
    r"|알려|마세요|마십시오|말 것|주세요|금지)[가-힣]*"
)
# Korean spaces its words, and hangs particles and endings on them.
_KOREAN_ENDING = compile_lazily(
    r"(?<=[가-힣\w])(?:하지|해줘?|하기|[하되있]?(?:나요|어요|아요|세요|습니[다까])|[합됩입]니[다까]|인가요|[이예]에요|[한된이]다|에서는?|으로"
    r"|[은는을를]|(?<=[가-힣]{2})[이가의에로와과도])(?![가-힣])"
)
_AROUND_A_NUMBER = re.compile(r"^0+(?=\d)|(?<=\d)(?:st|nd|rd|th)$")
UNSCOPED = "#"  # The token of a record that holds everywhere.
_MAX_TOKEN_CHARS = 64
_PREFIX_CHARS = 5  # The shortest prefix that matches a longer word, as "admin" matches "administrator".

_OPENS_WITH_A_NAME = re.compile(r"[A-Z][a-z]*[a-rt-z](?<!ing)(?:['’]s| is| was| has) |(?!The |Our |An? )[A-Z]\w+ [A-Z]")
_PASSAGES_FOR_NAMES = 3


class TextTerms:
    """The words of a text, prepared for comparison with another text.

    `all` has every word, and `words` leaves out function words. `names` are the capitalised words and the words with
    digits, for which no synonym will do.
    """

    def __init__(self, text: str) -> None:
        self.all: list[Word] = []
        self.words: list[Word] = []
        self.names: list[Word] = []
        for sentence in split_sentences(text):
            self._add(words_of(sentence if sentence.isascii() else _strip_cjk_grammar(sentence)))
        self.stems = frozenset(map(term_of, self.words))
        self._starts = {word.stem[:_PREFIX_CHARS] for word in self.words}

    def _add(self, words: list[Word]) -> None:
        cased = any(word.typed.islower() for word in words)  # A heading's capitals mark nothing.
        self.all += words
        for index, word in enumerate(words):
            marked = cased and index > 0 and word.typed[0].isupper() and word.typed != "I"
            if (word.plain in FUNCTION_WORDS or word.plain in MINOR_WORDS) and not (marked and word.typed.isupper()):
                continue
            self.words.append(word)
            if marked or (not word.plain.isalpha() and any(map(str.isdigit, word.plain))):
                self.names.append(word)

    def has(self, word: Word) -> bool:
        """Whether the text has the word, by stem or by prefix ("admin" for "administrator").

        Two names never match by prefix.
        """
        if term_of(word) in self.stems:
            return True
        if len(word.stem) < _PREFIX_CHARS or (start := word.stem[:_PREFIX_CHARS]) not in self._starts:
            return False
        return any(
            (other.stem.startswith(word.stem) or word.stem.startswith(other.stem))
            and not (word.typed.istitle() and other.typed.istitle())
            for other in self._by_start.get(start, ())
        )

    @cached_property
    def _by_start(self) -> dict[str, list[Word]]:
        starts: dict[str, list[Word]] = {}
        for word in self.words:
            if word.plain.isalpha():
                starts.setdefault(word.stem[:_PREFIX_CHARS], []).append(word)
        return starts

    def lacks(self, words: Iterable[Word]) -> list[Word]:
        """Return those of the words that the text does not have."""
        return [word for word in words if not self.has(word)]

    def share_of(self, words: Sequence[Word]) -> float:
        """Return the fraction of the words that the text has."""
        return 1 - len(self.lacks(words)) / len(words) if words else 0.0

    def modifiers(self) -> dict[str, Word | None]:
        """Map each term to the word directly before it, or to None if that is a function word."""
        meaningful = set(self.words)
        pairs = zip([None, *self.all], self.all, strict=False)
        return {term_of(word): before if before in meaningful else None for before, word in pairs if word in meaningful}

    @cached_property
    def informative(self) -> list[Word]:
        """The words without those that only frame a question, unless there are no others."""
        return [word for word in self.words if not is_filler(word.stem)] or self.words

    @cached_property
    def is_english(self) -> bool:
        plain = [word.plain for word in self.all]
        if 2 * sum(not word.isascii() for word in plain) >= len(plain):
            return False
        foreign = sum(
            word.typed.islower() or index == 0 for index, word in enumerate(self.all) if word.plain in FOREIGN_WORDS
        )
        return foreign <= sum(word in FUNCTION_WORDS or word in MINOR_WORDS for word in plain)


terms_of = lru_cache(maxsize=2048)(TextTerms)


@lru_cache(maxsize=20_000)
def term_of(word: Word) -> str:
    """Return the word's stem, with "two", "2nd" and "02" all as "2"."""
    if word.plain[0].isdigit():
        return _AROUND_A_NUMBER.sub("", word.plain)
    return NUMBER_WORDS.get(word.plain) or word.stem


def overlap_upper_bound(words: Sequence[Word], text: str) -> float:
    """Return a cheap upper bound on the fraction of the words that the text has, without tokenising it.

    It relies on a stem of four letters or more starting as its word does.
    """
    if not (words and text.isascii()):
        return 1.0
    lower = text.lower()
    stems = (word.stem for word in words if term_of(word).isalpha() and len(word.stem) > 3)
    return 1 - sum(stem[: min(len(stem) - 1, _PREFIX_CHARS - 1)] not in lower for stem in stems) / len(words)


def tokens_of(text: str) -> list[str]:
    """Return the tokens that the lexical index holds for a text, and is searched by."""
    words = words_of(text if text.isascii() else _strip_cjk_grammar(text))
    informative = [
        word for word in words if word.plain not in FUNCTION_WORDS or (word.typed.isupper() and word.typed[1:])
    ]
    return list(dict.fromkeys(term_of(word)[:_MAX_TOKEN_CHARS] for word in informative or words))


def whole_name_token(tokens: Iterable[str]) -> str:
    """Return one token for a whole name, so that the key "price" is found among thousands that contain that word."""
    return "#" + "+".join(sorted(set(tokens)))


def join_words(words: Iterable[Word]) -> str:
    return " ".join(word.plain for word in words)


def swaps_a_modifier(first: TextTerms, second: TextTerms) -> bool:
    """Whether the texts qualify the same word differently, as in "the north gate" and "the south gate"."""
    second_modifiers = second.modifiers()
    return any(
        modifier
        and (counterpart := second_modifiers.get(term))
        and not second.has(modifier)
        and not first.has(counterpart)
        for term, modifier in first.modifiers().items()
    )


def swapped_words(first: TextTerms, second: TextTerms, side: int) -> list[tuple[Word, Word]]:
    """Return the pairs of words that take each other's place in the two texts, next to a word that both have.

    The swapped words come before the shared word if `side` is -1, and after it if `side` is 1.
    """

    def beside(terms: TextTerms, against: TextTerms) -> dict[str, Word]:
        words = terms.words[::-side]
        return {term_of(shared): word for word, shared in pairwise(words) if not against.has(word)}

    second_neighbours = beside(second, first)
    return [
        (word, second_neighbours[term]) for term, word in beside(first, second).items() if term in second_neighbours
    ]


def _strip_cjk_grammar(sentence: str) -> str:
    return _KOREAN_ENDING.sub("", _ASKING_IN_CJK.sub(" ", sentence))


def names_in(passage: str) -> list[Word]:
    """Return the names in a passage, with its first word if that is likely to be one."""
    terms = terms_of(passage)
    return [*(terms.words[:1] if _OPENS_WITH_A_NAME.match(passage) else []), *terms.names]


def restore_capitals(question: str, passages: Sequence[str]) -> str:
    """Capitalise the names in a question that was typed in lower case, as the retrieved passages spell them."""
    if not question[1:].islower():
        return question
    question_words = terms_of(question).words
    by_overlap = sorted(passages, key=lambda passage: (-terms_of(passage).share_of(question_words), passage))
    nearest = by_overlap[:_PASSAGES_FOR_NAMES]
    common = {word.typed for passage in passages for word in terms_of(passage).words}
    names = {word.typed.lower(): word.typed for passage in nearest for word in names_in(passage)}
    return re.sub(r"\w+", lambda word: word[0] if word[0] in common else names.get(word[0], word[0]), question)
