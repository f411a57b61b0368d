"""Text as tokens. Keys, scope values and questions all go through here, so that they meet in one form."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3"
_WORD = re.compile(rf"(?P<unspaced>[{_UNSPACED}]+)|(?<=\w)['’](?:s|re|ll|d|ve|m)\b|(?P<word>[^\W_{_UNSPACED}]+[+#]*)")
_ACCENTS = re.compile("[\u0300-\u036f]")


class Word(NamedTuple):
    """`plain` has no letter case or accents. Scripts that do not space their words come as overlapping pairs."""

    typed: str
    plain: str
    unspaced: bool = False

    @property
    def stem(self) -> str:
        return _stem_of(self.plain)


def words_of(text: str) -> list[Word]:
    words = []
    for found in _WORD.finditer(unicodedata.normalize("NFKC", text)):
        if run := found["unspaced"]:
            words += [Word(run[at : at + 2], run[at : at + 2], True) for at in range(max(1, len(run) - 1))]
        elif word := found["word"]:
            words.append(Word(word, _plain(word)))
    return words


def _plain(word: str) -> str:
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold())))


@lru_cache(maxsize=10_000)
def stems_of(text: str) -> Sequence[str]:
    if text.isascii() and text.isalnum():  # One word, as most parts of a key are.
        return [_stem_of(text.lower())]
    return [word.stem for word in words_of(text)]


def phrase_of(text: str) -> str:
    """A scope value as it is looked up: names are not stemmed."""
    return " ".join(word.plain for word in words_of(text))


def _stem_of(plain: str) -> str:
    return _english_stem(plain) if plain.isalpha() and plain.isascii() and len(plain) < 40 else plain


@lru_cache(maxsize=50_000)
def _english_stem(word: str) -> str:
    from snowballstemmer import stemmer

    # A stemmer holds state, so threads cannot share one.
    return str(stemmer("english").stemWord(word))
