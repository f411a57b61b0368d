"""Finds which of many scopes overlap, and where, without comparing each with each."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import product
from typing import NamedTuple, TypeAlias

from inforce.core.names import fold
from inforce.core.scope import CanonicalScope, Pair, canonical_scope, common_scope, has_sets, single_values
from inforce.core.scope_values import amounts_of, common_part, is_range, items_of, list_items, list_text
from inforce.rules.groups import Groups

Scopes: TypeAlias = Mapping[CanonicalScope, dict[str, str]]  # Each as it is spelled, by its canonical form.
_Values: TypeAlias = tuple[str, ...]


class Overlap(NamedTuple):
    """Two scopes that may hold together. Nothing is known of members that they share until `common_scopes` is asked."""

    first: CanonicalScope
    second: CanonicalScope


def by_shape(scopes: Iterable[CanonicalScope]) -> dict[frozenset[str], list[CanonicalScope]]:
    shapes = defaultdict(list)
    for where in scopes:
        shapes[frozenset(name for name, _ in where)].append(where)
    return dict(shapes)


def overlaps(firsts: Sequence[CanonicalScope], seconds: Sequence[CanonicalScope], groups: Groups) -> Iterator[Overlap]:
    """Joins two lists of scopes, each of one shape, on the names that they share.

    Where a list is joined with itself, two scopes that differ only in a range within the other's may be left out.
    """
    ranged = {name for where in (*firsts, *seconds) for name, value in where if is_range(value)}
    names = sorted(dict(firsts[0]).keys() & dict(seconds[0]).keys(), key=lambda name: (name in ranged, name))
    sides: list[dict[_Values, list[CanonicalScope]]] = [defaultdict(list), defaultdict(list)]
    for side, scopes in zip(sides, (firsts, seconds), strict=True):
        for where in scopes:
            side[tuple(map(dict(where).__getitem__, names))].append(where)
    shared = frozenset(pair for side in sides for values in side for pair in zip(names, values, strict=True))
    if not (has_sets(shared) or groups.involves(shared)):
        for first in firsts:
            yield from (Overlap(first, other) for other in sides[1].get(tuple(map(dict(first).__getitem__, names)), ()))
        return
    for left, right in _join(list(sides[0]), list(sides[1]), names, groups, firsts is seconds):
        yield from (Overlap(*pair) for pair in product(sides[0][left], sides[1][right]))


def _join(
    lefts: list[_Values], rights: list[_Values], names: Sequence[str], groups: Groups, is_same: bool
) -> Iterator[tuple[_Values, _Values]]:
    """`names` are those of the last values, which are still to be compared."""
    if not names:
        yield from product(lefts, rights)
        return
    left: dict[str, list[_Values]] = defaultdict(list)
    right: dict[str, list[_Values]] = defaultdict(list)
    for side, rows in ((left, lefts), (right, rights)):
        for values in rows:
            side[values[-len(names)]].append(values)
    for one, other in _meeting_values(names[0], left.keys(), right.keys(), groups, is_same and len(names) == 1):
        yield from _join(left[one], right[other], names[1:], groups, is_same and one == other)


def _meeting_values(
    name: str, lefts: Collection[str], rights: Collection[str], groups: Groups, only_crossing: bool
) -> Iterator[tuple[str, str]]:
    """Yields each two values that are equal, or have an amount, a listed value or a member in common."""
    holders: list[dict[str, list[str]]] = [defaultdict(list), defaultdict(list)]
    for side, values in zip(holders, (lefts, rights), strict=True):
        for value in values:
            for item in sorted(items_of(value)) or [value]:
                side[item].append(value)

    def together() -> Iterator[Collection[str]]:
        for item in holders[0] | holders[1]:
            if is_range(item) or not groups.snapshot.memberships.fetch:
                yield [item]
                continue
            yield [value for other, value in groups.expand(frozenset([(name, item)])).pairs if other == name]
            yield from dict.fromkeys(shared.values for shared in groups.shared_members((name, item)))

    def pairs() -> Iterator[tuple[str, str]]:
        for items in map(sorted, together()):
            yield from product(*([value for item in items for value in side.get(item, ())] for side in holders))
        if any(map(is_range, (*lefts, *rights))):
            for one, other in _meeting_amounts(name, holders[0], holders[1], only_crossing):
                yield from product(holders[0][one], holders[1][other])

    seen = set()
    for pair in pairs():
        if pair not in seen:
            seen.add(pair)
            yield pair


def _meeting_amounts(
    name: str, lefts: Iterable[str], rights: Iterable[str], only_crossing: bool
) -> Iterator[tuple[str, str]]:
    """Sweeps ranges and single amounts from the lowest up, and pairs each with those that have not ended."""
    spans = [
        (amounts, side, value)
        for side, values in enumerate((lefts, rights))
        for value in values
        if (amounts := amounts_of(name, value))
    ]
    spans.sort(key=lambda span: span[0].high, reverse=True)
    spans.sort(key=lambda span: span[0].low)
    begun: dict[tuple[str, int], list[tuple[tuple[Decimal, int], str]]] = defaultdict(list)
    for amounts, side, value in spans:
        others = begun[amounts.dimension, 1 - side]
        # A single amount may be one of a list, which a range around it still crosses.
        end = bisect_left(others, (amounts.high,)) if only_crossing and is_range(value) else len(others)
        for _, other in others[bisect_left(others, (amounts.low,)) : end]:
            yield (other, value) if side else (value, other)
        insort(begun[amounts.dimension, side], (amounts.high, value))


def common_scopes(
    overlap: Overlap, scopes: Scopes, groups: Groups, named: Collection[Pair] | None = None
) -> Iterator[dict[str, str]]:
    """Yields the widest scopes in which both hold.

    Members that lie in the same groups fare alike, unless a record names them. So if `named` is given, one stands for
    all that are not in it.
    """
    first, second = (scopes[where] for where in overlap)
    if groups.snapshot.memberships.fetch:
        if _excludes(*overlap, groups) or _excludes(overlap.second, overlap.first, groups):
            yield from _members_of_both(first, second, groups, named)
            return
        # To name a group would hide the narrower groups of its member.
        second = _not_implied(second, canonical_scope(first), groups)
        first = _not_implied(first, canonical_scope(second), groups)
    shared = sorted(first.keys() & second.keys())
    rest = {name: value for name, value in (first | second).items() if name not in shared}
    for parts in product(*(list(_common_values(name, first[name], second[name], groups, named)) for name in shared)):
        scope: dict[str, str] | None = rest
        for part in parts:
            scope = None if scope is None else common_scope(scope, part)
        if scope is not None:
            yield {name: scope[name] for name in (*first, *second, *scope) if name in scope}


def _excludes(where: CanonicalScope, other: CanonicalScope, groups: Groups) -> bool:
    """Whether a membership puts the scope elsewhere: a customer on one plan does not meet the records of another."""
    unnamed = frozenset(pair for pair in other if pair[0] not in dict(where))
    expanded, snapshot = groups.expand(where), groups.snapshot
    return bool(unnamed) and any(
        all(part.steps and snapshot.memberships.rules_out(part, unnamed, snapshot.now) for part in parts)
        for parts in ([expanded], *expanded.alternatives)
    )


def _members_of_both(
    first: dict[str, str], second: dict[str, str], groups: Groups, named: Collection[Pair] | None
) -> Iterator[dict[str, str]]:
    """Yields the members that lie in both by separate ways, although a membership keeps the two themselves apart."""
    for pair in sorted(single_values(canonical_scope(first) | canonical_scope(second))):
        for members, _ in groups.shared_members(pair):
            for member in _standing_for(members, named):
                rests = [_not_implied(scope, frozenset([member]), groups) for scope in (first, second)]
                own, reached = {member[0]: groups.spelling(member)}, dict(groups.expand(frozenset([member])).pairs)
                is_in_both = not any(name in reached for rest in rests for name in rest)
                if is_in_both and (rest := common_scope(*rests)) is not None:
                    yield own | rest


def _standing_for(members: Iterable[Pair], named: Collection[Pair] | None) -> Iterator[Pair]:
    """The members up to the first that no record names, which stands for the rest."""
    for member in members:
        yield member
        if named is not None and member not in named:
            return


def _not_implied(scope: dict[str, str], by: CanonicalScope, groups: Groups) -> dict[str, str]:
    expanded = groups.expand(by)
    return {name: scope[name] for name, value in sorted(canonical_scope(scope)) if not expanded.has((name, value))}


def _common_values(
    name: str, first: str, second: str, groups: Groups, named: Collection[Pair] | None
) -> Iterator[dict[str, str]]:
    """Yields what two values of a name share: their common part, and then members, which may be of another name."""
    one, other = (min(canonical_scope({name: text})) for text in (first, second))
    if one == other or is_range(one[1]) or is_range(other[1]) or not groups.snapshot.memberships.fetch:
        yield from ({name: part} for part in filter(None, [common_part(name, first, second)]))
        return
    items = [item for text in (first, second) for item in list_items(text) or [text]]
    inside = [item for item in items if groups.expand(frozenset([(name, fold(item))])).lies_in(frozenset([one, other]))]
    if inside:
        yield {name: list_text(inside)}
    covered, wanted = set(map(fold, inside)), items_of(other[1]) or {other[1]}
    for item in sorted(items_of(one[1])) or [one[1]]:
        for members, values in groups.shared_members((name, item)):
            if not values.isdisjoint(wanted) and values.isdisjoint(covered):
                yield from ({member[0]: groups.spelling(member)} for member in _standing_for(members, named))
