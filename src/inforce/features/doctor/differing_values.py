"""Finds entries that give the same key different values, and reports which value an agent would be given.

The winner is chosen as in a ruling. File names and headings decide whether two statements are about the same thing.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.features.doctor.corpus import Corpus, LocatedEntry
from inforce.features.doctor.results import DoctorFinding, FindingKind, Location
from inforce.rules.authority import base_ranks
from inforce.rules.choose import OBSERVATIONS, Choice, choose
from inforce.rules.match_info import ALL_DIFFER
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.sources.markdown.chunks import IDENTIFIER
from inforce.sources.markdown.decision_records import RECORD_NUMBER
from inforce.sources.markdown.parse_lines import DATE
from inforce.sources.markdown.source_types import is_generic
from inforce.text.answer_types import allows_several_values
from inforce.text.assertions import is_definite_value, values_agree
from inforce.text.lexicon import FUNCTION_WORDS, MINOR_WORDS
from inforce.text.tokens import stems_of, words_of

_PLACES_SHOWN = 20

# Words in headings that name a kind of text, and not its subject.
_GENERIC = """
    about active adr agents architecture basics brief change claude context convention correction current decision
    details doc fact faq feedback general guide guideline handbook important index info key log md memory misc new note
    other outcome overview pattern policy preference project readme recent reference requirement revised rule setting
    source state status summary team tech update use user
"""
# Words in headings that limit a statement to a special case.
_NARROWING = """
    staging production prod dev development local sandbox preview qa ci demo beta legacy free pro premium enterprise
    trial basic ios android windows linux macos mobile desktop frontend backend eu uk usa europe asia internal external
    weekend summer winter exception
"""

_MAX_SUBJECTS_TRIED = 20
# This many different values in one list, file or source type describe different things, and do not conflict.
MIN_LIST_VALUES = 3


def choose_among(entries: Sequence[Entry], snapshot: Snapshot, by_words: bool = False) -> Choice:
    """Chooses among entries as a ruling would. With `by_words`, all of them are taken to differ."""
    question = KeyQuery.about(entries[0].key, entries[0].scope, snapshot.now, None, snapshot)
    return choose(list(entries), question, base_ranks(snapshot.policy), ALL_DIFFER if by_words else None)


def is_a_later_observation(first: Entry, second: Entry) -> bool:
    """Whether the two entries are observations of one source type on different dates, so that one updates the other."""
    dated = first.effective and second.effective and first.effective != second.effective
    return bool(dated) and first.source_type == second.source_type and first.source_type in OBSERVATIONS


def conflict_finding(place: Location, others: Sequence[Location]) -> DoctorFinding:
    """Builds the finding for statements that differ and have equal authority."""
    message = "These differ and have equal authority, so an agent cannot tell which holds. Keep one."
    return DoctorFinding.at(place, FindingKind.CONTRADICTION, message, *others[:_PLACES_SHOWN])


def overruled_finding(
    loser: LocatedEntry, place: Location, winner: LocatedEntry, winning: Location, choice: Choice
) -> DoctorFinding:
    """Builds the finding for a statement that loses to another."""
    lower, higher = (located.entry.source_type.replace("_", " ") for located in (loser, winner))
    if lower == "summary" != higher:
        message = f"This summary disagrees with the {higher} at {winning}, which an agent would be given. Update it."
        return DoctorFinding.at(place, FindingKind.SUMMARY, message, winning)
    why = choice.lost[loser.entry.id]
    why = f"{higher} ranks above {lower}" if "ranks" in why else why.replace("it is", "this one is")
    return DoctorFinding.at(
        place, FindingKind.CONTRADICTION, f"These differ. An agent would be given {winning}: {why}.", winning
    )


class HeadingContext(NamedTuple):
    """The file names and headings above a statement, which show what the statement is about."""

    names: frozenset[frozenset[str]]  # The terms of each file name and heading.
    narrowing: frozenset[str]  # The terms that limit the statement to a special case, such as "staging".


def build_context(located: LocatedEntry, above: Iterable[str], before: str = "") -> HeadingContext:
    """Builds the context of a statement from its file's path and the headings `above` the statement.

    `before` is the first sentence of the paragraph, if the statement is a later one.
    """
    files = [*located.origin.path.parent.parts, located.origin.path.stem] if located.origin else []
    if located.is_decision_record:  # The file's name only repeats the record's title.
        files.pop()
    file_names = [re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name) for name in files if len(name) > 1]
    names = frozenset(filter(None, map(_terms, [*file_names, *above])))
    return HeadingContext(names, _stems(_NARROWING) & _terms(before).union(*names))


def are_about_one_thing(first: HeadingContext, second: HeadingContext, frame: Collection[str], alike: bool) -> bool:
    """Whether two statements are about the same thing, judged by their contexts.

    `frame` holds the terms that both statements use. `alike` means that both have the same source type; different
    headings then imply different things.
    """
    if (first.narrowing ^ second.narrowing).difference(frame):
        return False
    first_names, second_names = _distinctive_names(first, second, frame), _distinctive_names(second, first, frame)
    if not (first_names and second_names):
        return True
    if frozenset().union(*first_names) & frozenset().union(*second_names):  # "Search service" and "Billing service".
        return False
    # A heading that repeats a word of the statement names its topic, and no other thing.
    if any(all(not name.isdisjoint(frame) for name in names) for names in (first_names, second_names)):
        return True
    return not alike and len(frame) > 1


def is_same_context(first: HeadingContext, second: HeadingContext, frame: Collection[str]) -> bool:
    """Whether neither context has a file name or a heading that distinguishes it from the other."""
    return first.narrowing == second.narrowing and not (
        _distinctive_names(first, second, frame) or _distinctive_names(second, first, frame)
    )


def _distinctive_names(context: HeadingContext, other: HeadingContext, frame: Collection[str]) -> list[frozenset[str]]:
    """Returns the names in `context` that have a term found neither in the `frame` nor in the `other` context."""
    known = frozenset(frame).union(*other.names)
    return [name for name in context.names if not name <= known]


@lru_cache(maxsize=4096)
def _terms(name: str) -> frozenset[str]:
    """Returns the stems of a file name or a heading, without dates, record numbers and generic words."""
    name = DATE.sub("", name)
    if (numbered := RECORD_NUMBER.match(name)) and name[numbered.end() :]:
        name = name[numbered.end() :]
    if is_generic(name) and not re.search(r"\d", name):
        return frozenset()
    words = words_of(name)
    telling = (
        word.stem
        for index, word in enumerate(words)
        if (word.plain not in FUNCTION_WORDS and word.plain not in MINOR_WORDS)
        or (word.typed.isupper() and (index > 0 or len(word.typed) > 1))
    )
    return frozenset(telling) - _stems(_GENERIC)


@lru_cache(maxsize=2)
def _stems(words: str) -> frozenset[str]:
    return frozenset(stems_of(words))


def find_differing_values(corpus: Corpus) -> Iterator[DoctorFinding]:
    slots = defaultdict(list)
    for located in without_history(corpus.in_force):
        if (
            located.entry.is_claim
            and located.entry.subject
            and (located.entry.value is not None or not located.is_decision_record)
        ):
            slots[located.entry.slot, located.entry.temporary].append(located)
    for claims in slots.values():
        for rivals in _group_by_subject(claims, corpus) if len(claims) > 1 else ():
            if len({located.entry.meaning for located in rivals}) > 1:
                yield from _build_findings(rivals, corpus)


def without_history(entries: Sequence[LocatedEntry]) -> list[LocatedEntry]:
    """Drops a key's dated values that a later one has replaced: among observations, or else within one file."""

    def series(located: LocatedEntry) -> object:
        file = None if located.entry.source_type in OBSERVATIONS else located.place.file
        return located.entry.slot, located.entry.source_type, file

    dated = {
        located: located.entry.effective for located in entries if located.entry.in_line and located.entry.effective
    }
    latest: dict[object, datetime] = {}
    for located, date in dated.items():
        latest[series(located)] = max(date, latest.get(series(located), date))
    return [located for located in entries if located not in dated or dated[located] == latest[series(located)]]


def _group_by_subject(claims: list[LocatedEntry], corpus: Corpus) -> list[list[LocatedEntry]]:
    """Groups the claims of a key by what they are about.

    A key names one thing everywhere. A label in prose, such as "port", may name another under each heading.
    """
    if not all(map(_is_a_label, claims)):
        return [claims]
    frame = stems_of(claims[0].entry.key or "")
    in_file = Counter(file for file, _ in {(located.place.file, located.entry.meaning) for located in claims})
    groups: dict[HeadingContext, list[LocatedEntry]] = {}
    for located in claims:
        is_listed = in_file[located.place.file] >= MIN_LIST_VALUES or allows_several_values(located.entry.key or "")
        if is_listed or not is_definite_value(located.entry.statement):
            continue
        context = build_context(located, next((passage.above for passage in corpus.passages.get(located, ())), ()))
        tried = zip(groups.items(), range(_MAX_SUBJECTS_TRIED), strict=False) if context not in groups else ()
        same = (
            other_context
            for (other_context, group), _ in tried
            if are_about_one_thing(
                context, other_context, frame, located.entry.source_type == group[0].entry.source_type
            )
        )
        groups.setdefault(next(same, context), []).append(located)
    return list(groups.values())


def _is_a_label(located: LocatedEntry) -> bool:
    """Whether the entry's key is a plain label in prose ("port"), and not an identifier or a file's name."""
    return bool(
        located.parsed_entry
        and not located.parsed_entry.is_whole_file
        and not IDENTIFIER.fullmatch(located.entry.key or "")
    )


def _build_findings(rivals: list[LocatedEntry], corpus: Corpus) -> Iterator[DoctorFinding]:
    choice = choose_among([located.entry for located in rivals], corpus.snapshot)
    remaining_ids = {entry.id for entry in choice.remaining}
    first, *rest = (located for located in rivals if located.entry.id in remaining_ids)
    if differing := [located.place for located in rest if _differ(first, located)]:
        yield conflict_finding(first.place, differing)
        return
    for located in rivals:
        # Two texts may say one thing in other words, so those are left to the comparison of sentences.
        has_values = located.entry.value is not None and first.entry.value is not None
        planned = located.entry.temporary and located.entry.source_type == first.entry.source_type
        if located.entry.id not in remaining_ids and has_values and not planned and _differ(first, located):
            yield overruled_finding(located, located.place, first, first.place, choice)


def _differ(first: LocatedEntry, second: LocatedEntry) -> bool:
    return first.entry.meaning != second.entry.meaning and not values_agree(
        first.entry.statement, second.entry.statement
    )
