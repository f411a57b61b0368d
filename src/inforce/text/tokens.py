"""Splits text into words and stems. Keys, scope values and questions all go through here, so that they compare."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from Stemmer import Stemmer

_UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3"
_CONTRACTION = r"(?<=\w)['’](?:s|re|ll|d|ve|m)\b"
_WORD = re.compile(rf"(?P<unspaced>[{_UNSPACED}]+)|{_CONTRACTION}|(?P<word>[^\W_{_UNSPACED}]+[+#]*)")
_ASCII_WORD = re.compile(rf"([A-Za-z0-9]+[+#]*)|{_CONTRACTION}")  # The same for most texts, in half the time.
_ACCENTS = re.compile("[\u0300-\u036f]")


class Word(NamedTuple):
    """A word as it was typed, without letter case or accents (`plain`), and as its stem.

    Scripts that do not space their words come as overlapping pairs of characters.
    """

    typed: str
    plain: str
    stem: str
    unspaced: bool = False


def words_of(text: str) -> list[Word]:
    if text.isascii():
        return list(map(_parse_word, filter(None, _ASCII_WORD.findall(text))))
    words = []
    for run, word in _WORD.findall(unicodedata.normalize("NFKC", text)):
        if word:
            words.append(_parse_word(word))
        elif run:
            pairs = (run[index : index + 2] for index in range(max(1, len(run) - 1)))
            words += [Word(pair, pair, pair, True) for pair in pairs]
    return words


@lru_cache(maxsize=20_000)
def _parse_word(typed: str) -> Word:
    plain = _fold_word(typed)
    is_english = plain.isalpha() and plain.isascii() and len(plain) < 40
    # A stemmer holds state, so threads cannot share one.
    return Word(typed, plain, Stemmer("english", 0).stemWord(plain) if is_english else plain)


def _fold_word(word: str) -> str:
    if word.isascii():
        return word.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", word.casefold())))


@lru_cache(maxsize=10_000)
def stems_of(text: str) -> Sequence[str]:
    if text.isascii() and text.isalnum():  # One word, as most parts of a key are.
        return [_parse_word(text).stem]
    return [word.stem for word in words_of(text)]


def phrase_of(text: str) -> str:
    """Return the form in which a scope value is looked up: without case or accents, and not stemmed."""
    return " ".join(word.plain for word in words_of(text))
