"""Finds the words of a message that may put it in a scope: places, names, groups and amounts."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from inforce.text.dates import WEEKDAY
from inforce.text.lexicon import COMMON_VERBS, FUNCTION_WORDS, MINOR_WORDS, compile_grammar, is_filler, is_generic
from inforce.text.numbers import NUMBER_WORDS
from inforce.text.question_dates import without_times
from inforce.text.sentences import split_sentences
from inforce.text.tokens import Word, phrase_of, stems_of, words_of

# The names of scopes that are places, in groups from the narrowest to the widest.
_PLACE_SCOPES = (
    "store shop site office branch campus airport location destination place postcode zip",
    "city town village municipality locality district",
    "county island",
    "state province canton prefecture region area zone territory",
    "country nation jurisdiction",
    "market continent geo",
)
_LOCATES = compile_grammar(
    r"(?:^| )(?:in|from|near|outside|visiting|(?:liv|stay|based|located)\w* (?:on|at)"
    r"|(?:ship|deliver|send|sell|mov|go|fl|travel|trip|off)\w* to)$"
)
_DESCRIBES = compile_grammar(r"(?:^| )(?:(?:i|we|he|she|they)(?: am| are| is)?|im|as)(?: an?| the| all| both)$|^as$")
_GREETS = compile_grammar(r"(?:^| )(?:hi|hello|hey|dear|thanks|cheers|regards|morning)$")
# After "in" or "from", these name no place.
_NOT_PLACES = frozenset(
    "advance case cash detail fact full general here order particular practice principle question scratch short there "
    "theory total writing".split()
)
_WEEKDAY = compile_grammar(rf"{WEEKDAY}s?$")
_MAX_PLACE_WORDS = 3


class CircumstanceKind(Enum):
    """What a circumstance names."""

    PLACE = auto()
    NAME = auto()  # It may be a place as well.
    GROUP = auto()  # "I am a student", "on the gold plan".
    AMOUNT = auto()


class Circumstance(NamedTuple):
    """A run of words that may name a scope value, such as "Oslo" or "student"."""

    words: str
    kind: CircumstanceKind


def place_breadth(scope_name: str) -> int | None:
    """Rank a scope name by the size of its places, from 0 for a site. Return None if the scope is not a place."""
    stems = set(stems_of(scope_name))
    return next((breadth for breadth, names in enumerate(_PLACE_SCOPES) if not stems.isdisjoint(stems_of(names))), None)


def find_circumstances(text: str, known: Collection[str], scope_names: Collection[str]) -> Iterator[Circumstance]:
    """Yield the circumstances in a text, skipping words whose stems are `known`, such as the words of the key.

    `scope_names` are the scopes that the key varies by.
    """
    scope_stems = {stem for name in scope_names for stem in stems_of(name)}
    for sentence in split_sentences(text):
        words = words_of(without_times(sentence))
        run: list[tuple[Word, CircumstanceKind]] = []
        for index, word in enumerate(words):
            if (
                word.stem not in known
                and word.stem not in scope_stems
                and (kind := _classify_word(words, index, scope_stems))
            ):
                run.append((word, kind))
            elif run:
                yield _merge_run(run)
                run = []
        if run:
            yield _merge_run(run)


def without_circumstances(question: str, circumstances: Iterable[Circumstance]) -> str:
    """Remove circumstances from a question.

    A name stays if it may be the subject's owner, as in "What does Acme charge?".
    """
    for circumstance in circumstances:
        words = r"\W*".join(map(re.escape, circumstance.words.split()))
        lead = r" (?:in|for|at|on|to|from|of) (?:the )?" + "| " * (circumstance.kind is not CircumstanceKind.NAME)
        question = re.sub(rf"(?:{lead})[$€£]?{words}\b", "", question, count=1)
    return question


def _merge_run(run: Sequence[tuple[Word, CircumstanceKind]]) -> Circumstance:
    return Circumstance(" ".join(word.typed for word, _ in run), run[0][1])


def _classify_word(words: Sequence[Word], index: int, scope_stems: set[str]) -> CircumstanceKind | None:
    word, before = words[index], " ".join(other.plain for other in words[max(0, index - 3) : index])
    cased = any(other.typed.islower() for other in words)
    is_short_form = cased and word.typed.isupper() and len(word.typed) > 1
    if word.plain[0].isdigit() or (word.plain in NUMBER_WORDS and word.plain != "one"):
        return CircumstanceKind.AMOUNT
    if _is_uninformative(word) and not is_short_form:
        return None
    if _is_in_a_place_name(words, index):
        return CircumstanceKind.PLACE
    if _LOCATES.search(before) and word.plain not in COMMON_VERBS and not word.plain.endswith("ing"):
        return CircumstanceKind.PLACE
    if _DESCRIBES.search(before) or any(other.stem in scope_stems for other in words[index + 1 : index + 2]):
        return CircumstanceKind.GROUP
    # "FAQ" and "PDF" are things, while "UK" and "NY" are places.
    is_name = cased and index > 0 and word.typed[0].isupper() and not (is_short_form and len(word.typed) > 2)
    return CircumstanceKind.NAME if is_name and not _GREETS.search(before) else None


def _is_in_a_place_name(words: Sequence[Word], index: int) -> bool:
    starts = range(max(0, index - _MAX_PLACE_WORDS + 1), index + 1)
    runs = (words[start:end] for start in starts for end in range(index + 1, start + _MAX_PLACE_WORDS + 1))
    return any(" ".join(word.plain for word in run) in _well_known_places() for run in runs)


def _is_uninformative(word: Word) -> bool:
    common = word.plain in FUNCTION_WORDS or word.plain in MINOR_WORDS or word.plain in _NOT_PLACES
    return common or is_filler(word.stem) or is_generic(word.stem) or bool(_WEEKDAY.match(word.plain))


@cache
def _well_known_places() -> frozenset[str]:
    """Return countries, continents, large cities and words such as "Swedish", to recognise them in lower case."""
    from babel import Locale
    from babel.core import get_global

    english = Locale("en")
    countries = [name for code, name in english.territories.items() if code != "001"]
    peoples = [name for code, name in english.languages.items() if len(code) == 2 and code != "en"]
    cities = [zone.rpartition("/")[2] for zone in get_global("zone_territories") if not zone.startswith("Etc")]
    return frozenset(map(phrase_of, [*countries, *peoples, *cities, "uk", "usa", "eu"]))
