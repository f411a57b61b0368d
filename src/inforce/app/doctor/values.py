"""Entries that give one key different values."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from inforce.app.doctor.chart import Chart, Filed
from inforce.app.doctor.surroundings import Surroundings, are_about_one_thing, surroundings_of
from inforce.app.doctor.verdicts import choice_among, conflict, overruled
from inforce.core.choice import OBSERVATIONS
from inforce.core.diagnosis import Symptom
from inforce.search.contradictions import is_definite, say_the_same
from inforce.search.measures import admits_several
from inforce.search.words import stems_of
from inforce.sources.markdown.keys import IDENTIFIER

_THINGS_TRIED = 20
_A_LIST = 3  # So many values for one label, in one file.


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
