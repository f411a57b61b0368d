"""Statements that cannot both hold. They meet in an index, and each is held against a few of the others alone."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from inforce.app.doctor.chart import Chart
from inforce.app.doctor.statements import Statement, statements_in
from inforce.app.doctor.surroundings import Surroundings, are_about_one_thing, is_the_same
from inforce.app.doctor.verdicts import choice_among, conflict, is_a_later_observation, overruled
from inforce.core.diagnosis import Ailment, Symptom
from inforce.core.ranking import base_ranks
from inforce.intake.progress import tracked
from inforce.search.contradictions import assertions_in
from inforce.search.particulars import Particular, agree

_TRIED = 12
_A_LIST = 3  # So many values in one list are parallel things, and under so many headings they are of several things.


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
