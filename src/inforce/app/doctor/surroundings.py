"""Whether two statements are about one thing, as far as their files and headings tell."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from inforce.app.doctor.chart import Filed
from inforce.search.common_words import FUNCTION_WORDS, MINOR_WORDS
from inforce.search.words import stems_of, words_of
from inforce.sources.markdown.decision_records import NUMBERED
from inforce.sources.markdown.kinds import is_generic
from inforce.sources.markdown.labels import DATE

# They say what kind of text follows, and not what it is about.
_GENERIC = """
    about active adr agents architecture basics brief change claude context convention correction current decision
    details doc fact faq feedback general guide guideline handbook important index info key log md memory misc new note
    other outcome overview pattern policy preference project readme recent reference requirement revised rule setting
    source state status summary team tech update use user
"""
# Under one of these, a statement is an exception to what holds elsewhere.
_NARROWING = """
    staging production prod dev development local sandbox preview qa ci demo beta legacy free pro premium enterprise
    trial basic ios android windows linux macos mobile desktop frontend backend eu uk usa europe asia internal external
    weekend summer winter exception
"""


class Surroundings(NamedTuple):
    """The terms of each name that a statement stands under, and those of them that narrow it."""

    names: frozenset[frozenset[str]]
    narrowing: frozenset[str]


def surroundings_of(filed: Filed, above: Iterable[str], before: str = "") -> Surroundings:
    """`before` is what its paragraph has said so far."""
    files = [*filed.note.path.parent.parts, filed.note.path.stem] if filed.note else []
    if filed.is_decision_record:  # Its title says what its name does.
        files.pop()
    own = [re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name) for name in files if len(name) > 1]
    names = frozenset(filter(None, map(_terms, [*own, *above])))
    return Surroundings(names, _stems(_NARROWING) & _terms(before).union(*names))


def are_about_one_thing(one: Surroundings, other: Surroundings, frame: Collection[str], alike: bool) -> bool:
    """Statements that are `alike` stand in the same kind of file, where headings are what tells things apart."""
    if (one.narrowing ^ other.narrowing).difference(frame):
        return False
    mine, theirs = _own(one, other, frame), _own(other, one, frame)
    if not (mine and theirs):
        return True
    if frozenset().union(*mine) & frozenset().union(*theirs):  # "Search service" and "Billing service".
        return False
    # A heading that repeats a word of the statement names its topic, and no other thing.
    if any(all(not name.isdisjoint(frame) for name in names) for names in (mine, theirs)):
        return True
    return not alike and len(frame) > 1


def is_the_same(one: Surroundings, other: Surroundings, frame: Collection[str]) -> bool:
    return one.narrowing == other.narrowing and not (_own(one, other, frame) or _own(other, one, frame))


def _own(own: Surroundings, other: Surroundings, frame: Collection[str]) -> list[frozenset[str]]:
    """The names that say something which neither the statement nor the other's names do."""
    known = frozenset(frame).union(*other.names)
    return [name for name in own.names if not name <= known]


@lru_cache(maxsize=4096)
def _terms(name: str) -> frozenset[str]:
    name = DATE.sub("", name)
    if (numbered := NUMBERED.match(name)) and name[numbered.end() :]:
        name = name[numbered.end() :]
    if is_generic(name) and not re.search(r"\d", name):
        return frozenset()
    words = words_of(name)
    telling = (
        word.stem
        for at, word in enumerate(words)
        if (word.plain not in FUNCTION_WORDS and word.plain not in MINOR_WORDS)
        or (word.typed.isupper() and (at > 0 or len(word.typed) > 1))
    )
    return frozenset(telling) - _stems(_GENERIC)


@lru_cache(maxsize=2)
def _stems(words: str) -> frozenset[str]:
    return frozenset(stems_of(words))
