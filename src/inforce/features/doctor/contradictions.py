"""Statements that cannot both hold. They meet in an index, and each is held against a few of the others alone.

The sentences by which entries lay something down, without their background, reasons and rejected options.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from inforce.core.progress import tracked
from inforce.features.doctor.corpus import Chart, Filed, Passage
from inforce.features.doctor.results import Ailment, Place, Symptom
from inforce.features.doctor.values import (
    Surroundings,
    are_about_one_thing,
    choice_among,
    conflict,
    is_a_later_observation,
    is_the_same,
    overruled,
    surroundings_of,
    without_history,
)
from inforce.rules.authority import base_ranks
from inforce.sources.markdown.parse import Part, label_in
from inforce.sources.markdown.source_types import is_about_open_questions, is_for_later
from inforce.text.assertions import assertions_in
from inforce.text.entities import Particular, agree
from inforce.text.lexicon import patterns_of
from inforce.text.passages import name_of
from inforce.text.prohibitions import heads_a_ban, is_negative
from inforce.text.question import sentences_of

_pattern = patterns_of(KIND=r"\w+ ")
_ASIDE = _pattern(
    r"[\W\d]*(?:(?:context|background|problem|why|reasons?|rationale|motivation|consequences|before|previously|old|was"
    r"|wrong|bad|mistake|incorrect|history|changelog|non-goals|out of scope|anti-?patterns|trade-?offs|risks|todo"
    r"|next steps|goals?|symptoms?|steps)(?: and .*| statement)?\W*$"
    r"|KIND{0,3}(?:alternatives?|options?|rejected|considered|pros|cons|examples?|drivers|superseded|deprecated)\b)"
)
_ABOUT_THE_ENTRY = _pattern(
    r"(?:date|status|authors?|deciders?|tags|id|source|evidence|scope|effective|expires|through|as of|created|decided"
    r"|(?:last )?(?:updated|reviewed|modified)|(?:decided|approved|reviewed) (?:by|on)|confidence|priority|attendees)$"
)
_DECIDES = _pattern(r"[\W\d]*(?:the )?(?:decisions?|decision outcome|outcome|resolution|proposal|what|how)\W*$")
_NOT_A_STATEMENT = re.compile(r"\[[ xX]\]|[❌✗✘🚫⛔]")
_NUMBER = re.compile(r"^(?:ADR[ -]?)?\d+\W+", re.IGNORECASE)

_TRIED = 12
_A_LIST = 3  # So many values in one list are parallel things, and under so many headings they are of several things.


@dataclass(frozen=True, eq=False)
class Statement:
    """`before` is what its paragraph has said so far. A row of a table has no `passage`."""

    filed: Filed
    sentence: str
    passage: Passage | None = None
    above: tuple[str, ...] = ()
    before: str = ""
    is_value: bool = False

    @cached_property
    def surroundings(self) -> Surroundings:
        return surroundings_of(self.filed, self.above, self.before)

    @property
    def unit(self) -> object:
        """Its entry; but each sentence that a document lists is as good as an entry of its own."""
        line = self.passage and self.passage.line
        if (
            line
            and line.part is Part.ITEM
            and line.text.endswith(".")
            and self.filed.found
            and self.filed.found.heading
        ):
            return self.filed, line.number
        return self.filed

    @property
    def stands_alone(self) -> bool:
        """Within one entry, a label or a later sentence is about whatever came just before it."""
        line = self.passage and self.passage.line
        return bool(line and line.part is not Part.INNER and not label_in(line) and not self.before)

    @property
    def place(self) -> Place:
        if self.is_value or not self.passage:
            return self.filed.place
        return Place(self.filed.place.file, self.passage.number_of(self.sentence), self.sentence)


def statements_in(chart: Chart) -> Iterator[Statement]:
    for one in without_history(chart.in_force):
        entry, passages = one.entry, chart.passages.get(one, [])
        if "unresolved" in (entry.source_type, entry.certainty) or entry.temporary:
            continue
        if entry.key and entry.value is not None:
            first = passages[0] if passages and not (one.found and one.found.is_whole_file) else None
            if not (first and (any(map(_is_aside, first.above)) or _ABOUT_THE_ENTRY.match(entry.key))):
                sentence = f"{name_of(entry.key)}: {entry.statement}"
                yield Statement(one, sentence, first, first.above if first else (), is_value=True)
        elif one.note is None:
            yield from (Statement(one, sentence, above=entry.aliases) for sentence in sentences_of(entry.statement))
        else:
            yield from _in_prose(one, passages)


def _in_prose(one: Filed, passages: Sequence[Passage]) -> Iterator[Statement]:
    is_whole_file = bool(one.found and one.found.is_whole_file)
    titles = one.found.titles[:1] if one.found and is_whole_file else ()
    if one.is_decision_record and passages and titles:
        yield Statement(one, _NUMBER.sub("", titles[0]), passages[0])
        if decided := [passage for passage in passages if any(map(_DECIDES.match, passage.above))]:
            passages = decided
    opening = ""
    for passage in passages:
        line, words, above = passage.line, passage.words, (*titles, *passage.above)
        label = (label_in(line) or ("",))[0]
        if line.part in (Part.HEADING, Part.ROW) or line.text.startswith(">") or _NOT_A_STATEMENT.match(words):
            continue
        if _ABOUT_THE_ENTRY.match(label) or any(map(_is_aside, (*passage.above, label))):
            continue
        if line.part is not Part.TEXT and above and is_negative(above[-1]) and not is_negative(words):
            if not heads_a_ban(above[-1]):
                continue
            words, above = f"Never {words[:1].lower()}{words[1:]}", above[:-1]
        if label and opening and not is_whole_file:  # "Owner: Ada" describes what the entry opened with.
            above = (*above, opening)
        before = ""
        for sentence in sentences_of(words):
            yield Statement(one, sentence, passage, above, before)
            before = before or sentence
        opening = opening or before


def _is_aside(name: str) -> bool:
    return bool(name) and bool(_ASIDE.match(name) or is_about_open_questions(name) or is_for_later(name))


class _Said(NamedTuple):
    statement: Statement
    particular: Particular


def clashing_sentences(chart: Chart) -> Iterator[Symptom]:
    index = defaultdict(list)
    for statement in tracked(list(statements_in(chart)), "Comparing sentences"):
        for frame, particular in assertions_in(statement.sentence):
            index[frame, particular.kind, statement.filed.entry.where].append(_Said(statement, particular))
    ranks, reported = base_ranks(chart.vantage.policy), set()
    for (frame, _, _), group in index.items():
        if len({said.particular for said in group}) == 1:
            continue
        group.sort(key=lambda said: ranks.of(said.statement.filed.entry.source_type))
        for one, other in _clashes(_without_lists(group), frame):
            # A record's title and its decision often say the same.
            clash = frozenset((said.statement.filed, said.particular) for said in (one, other))
            if clash not in reported:
                reported.add(clash)
                yield _judged(one.statement, other.statement, chart)


def _without_lists(group: Sequence[_Said]) -> list[_Said]:
    values = Counter(block for block, _ in {(_block(said.statement), said.particular) for said in group})
    return [said for said in group if values[_block(said.statement)] < _A_LIST]


def _block(statement: Statement) -> tuple[str, int]:
    return statement.filed.place.file, statement.passage.block if statement.passage else statement.filed.place.line


def _clashes(group: Sequence[_Said], frame: tuple[str, ...]) -> Iterator[tuple[_Said, _Said]]:
    """Each statement with the first before it that it contradicts."""
    of_each_thing = _is_said_of_several_things(group)
    anywhere: dict[object, _Said] = {}
    nearby: dict[Surroundings, dict[object, _Said]] = defaultdict(dict)
    for said in group:
        around, entry = said.statement.surroundings, said.statement.filed.entry
        tried = (*nearby[around].values(), *anywhere.values())
        if rival := next((one for one in tried if _contradict(one, said, frame, of_each_thing)), None):
            yield rival, said
        for kept in (nearby[around], anywhere):
            if len(kept) < _TRIED:
                kept.setdefault((around, said.particular, entry.source_type, entry.effective), said)


def _is_said_of_several_things(group: Sequence[_Said]) -> bool:
    """As a port is of each service: entries of one kind give it three values or more."""
    values = {(said.statement.filed.entry.source_type, said.particular) for said in group}
    return max(Counter(source_type for source_type, _ in values).values(), default=0) >= _A_LIST


def _contradict(first: _Said, second: _Said, frame: tuple[str, ...], of_each_thing: bool) -> bool:
    one, other = first.statement, second.statement
    mine, theirs = one.filed.entry, other.filed.entry
    if agree(first.particular, second.particular) or is_a_later_observation(mine, theirs):
        return False
    if one.is_value and other.is_value and mine.subject == theirs.subject:
        return False  # These are compared as values.
    if _block(one) == _block(other) and (one.unit == other.unit or _may_be_listed(first, second)):
        return False
    if one.unit == other.unit:
        return one.stands_alone and other.stands_alone and is_the_same(one.surroundings, other.surroundings, frame)
    # "Port: 80" says too little to be held against what another heading has.
    is_bare = len(frame) == 1 and not all(said.sentence.lower().startswith(("we ", "our ")) for said in (one, other))
    if of_each_thing or (is_bare and mine.source_type == theirs.source_type):
        return is_the_same(one.surroundings, other.surroundings, frame)
    return are_about_one_thing(one.surroundings, other.surroundings, frame, mine.source_type == theirs.source_type)


def _may_be_listed(*pair: _Said) -> bool:
    """Side by side, "Use Ruff for linting" and "Use mypy for linting" add up, and each item has its own details."""
    adding = all(said.particular.kind == "name" and " for " in said.statement.sentence for said in pair)
    return adding or all(said.statement.before for said in pair)


def _judged(one: Statement, other: Statement, chart: Chart) -> Symptom:
    forbidding = [said for said in (one, other) if not said.filed.entry.is_claim]
    if len(forbidding) == 1 and other.filed.entry.source_type not in ("summary", one.filed.entry.source_type):
        rule, claim = (one, other) if forbidding[0] is one else (other, one)
        message = f"These differ. An agent would be held to the rule at {rule.place}."
        return Symptom.at(claim.place, Ailment.CONTRADICTION, message, rule.place)
    choice = choice_among([one.filed.entry, other.filed.entry], chart.vantage, by_words=True)
    if choice.winner is None or not choice.lost:
        return conflict(one.place, [other.place])
    winner, loser = (one, other) if choice.winner.id == one.filed.entry.id else (other, one)
    return overruled(loser.filed, loser.place, winner.filed, winner.place, choice)
