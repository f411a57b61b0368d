"""Entries that give one key different values.

What an agent would be given where entries differ. The rules of a ruling decide it.

Whether two statements are about one thing, as far as their files and headings tell.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.features.doctor.corpus import Chart, Filed
from inforce.features.doctor.results import Ailment, Place, Symptom
from inforce.rules.authority import base_ranks
from inforce.rules.choose import OBSERVATIONS, Bearing, Choice, choose
from inforce.rules.query import Question, Vantage
from inforce.sources.markdown.blocks import IDENTIFIER
from inforce.sources.markdown.decision_records import NUMBERED
from inforce.sources.markdown.parse import DATE
from inforce.sources.markdown.source_types import is_generic
from inforce.text.answer_types import admits_several
from inforce.text.assertions import is_definite, say_the_same
from inforce.text.lexicon import FUNCTION_WORDS, MINOR_WORDS
from inforce.text.tokens import stems_of, words_of

_ALL_DIFFER = Bearing(lambda one, other: one.id != other.id, {}, frozenset(), frozenset(), ())
_PLACES_SHOWN = 20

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

_THINGS_TRIED = 20
_A_LIST = 3  # So many values for one label, in one file.


def choice_among(entries: Sequence[Entry], vantage: Vantage, by_words: bool = False) -> Choice:
    question = Question.about(entries[0].key, entries[0].scope, vantage.now, None, vantage)
    return choose(list(entries), question, base_ranks(vantage.policy), _ALL_DIFFER if by_words else None)


def is_a_later_observation(one: Entry, other: Entry) -> bool:
    """Whether one of the two is, by their own dates."""
    dated = one.effective and other.effective and one.effective != other.effective
    return bool(dated) and one.source_type == other.source_type and one.source_type in OBSERVATIONS


def conflict(place: Place, others: Sequence[Place]) -> Symptom:
    message = "These differ and have equal authority, so an agent cannot tell which holds. Keep one."
    return Symptom.at(place, Ailment.CONTRADICTION, message, *others[:_PLACES_SHOWN])


def overruled(loser: Filed, place: Place, winner: Filed, winning: Place, choice: Choice) -> Symptom:
    lower, higher = (one.entry.source_type.replace("_", " ") for one in (loser, winner))
    if lower == "summary" != higher:
        message = f"This summary disagrees with the {higher} at {winning}, which an agent would be given. Update it."
        return Symptom.at(place, Ailment.SUMMARY, message, winning)
    why = choice.lost[loser.entry.id]
    why = f"{higher} ranks above {lower}" if "ranks" in why else why.replace("it is", "this one is")
    return Symptom.at(place, Ailment.CONTRADICTION, f"These differ. An agent would be given {winning}: {why}.", winning)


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


def differing_values(chart: Chart) -> Iterator[Symptom]:
    slots = defaultdict(list)
    for one in without_history(chart.in_force):
        if one.entry.is_claim and one.entry.subject and (one.entry.value is not None or not one.is_decision_record):
            slots[one.entry.slot, one.entry.temporary].append(one)
    for claims in slots.values():
        for rivals in _by_thing(claims, chart) if len(claims) > 1 else ():
            if len({one.entry.meaning for one in rivals}) > 1:
                yield from _judged(rivals, chart)


def without_history(filed: Sequence[Filed]) -> list[Filed]:
    """Dated values of one key are a history if they are observations, or stand in one file. Its last one counts."""

    def series(one: Filed) -> object:
        file = None if one.entry.source_type in OBSERVATIONS else one.place.file
        return one.entry.slot, one.entry.source_type, file

    dated = {one: one.entry.effective for one in filed if one.entry.in_line and one.entry.effective}
    latest: dict[object, datetime] = {}
    for one, date in dated.items():
        latest[series(one)] = max(date, latest.get(series(one), date))
    return [one for one in filed if one not in dated or dated[one] == latest[series(one)]]


def _by_thing(claims: list[Filed], chart: Chart) -> list[list[Filed]]:
    """A key names one thing everywhere. A label in prose, such as "port", may name another under each heading."""
    if not all(map(_is_a_label, claims)):
        return [claims]
    frame = stems_of(claims[0].entry.key or "")
    in_file = Counter(file for file, _ in {(one.place.file, one.entry.meaning) for one in claims})
    things: dict[Surroundings, list[Filed]] = {}
    for one in claims:
        is_listed = in_file[one.place.file] >= _A_LIST or admits_several(one.entry.key or "")
        if is_listed or not is_definite(one.entry.statement):
            continue
        own = surroundings_of(one, next((passage.above for passage in chart.passages.get(one, ())), ()))
        tried = zip(things.items(), range(_THINGS_TRIED), strict=False) if own not in things else ()
        same = (
            theirs
            for (theirs, some), _ in tried
            if are_about_one_thing(own, theirs, frame, one.entry.source_type == some[0].entry.source_type)
        )
        things.setdefault(next(same, own), []).append(one)
    return list(things.values())


def _is_a_label(one: Filed) -> bool:
    return bool(one.found and not one.found.is_whole_file and not IDENTIFIER.fullmatch(one.entry.key or ""))


def _judged(rivals: list[Filed], chart: Chart) -> Iterator[Symptom]:
    choice = choice_among([one.entry for one in rivals], chart.vantage)
    left = {entry.id for entry in choice.left}
    first, *rest = (one for one in rivals if one.entry.id in left)
    if differing := [one.place for one in rest if _differ(first, one)]:
        yield conflict(first.place, differing)
        return
    for one in rivals:
        # Two texts may say one thing in other words, so those are left to the comparison of sentences.
        has_values = one.entry.value is not None and first.entry.value is not None
        planned = one.entry.temporary and one.entry.source_type == first.entry.source_type
        if one.entry.id not in left and has_values and not planned and _differ(first, one):
            yield overruled(one, one.place, first, first.place, choice)


def _differ(one: Filed, other: Filed) -> bool:
    return one.entry.meaning != other.entry.meaning and not say_the_same(one.entry.statement, other.entry.statement)
