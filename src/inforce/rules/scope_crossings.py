"""The scopes in which the records of a key may meet, for the verbs that rule on all of a key's scopes."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import combinations, islice, product
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.policy import Policy
from inforce.core.scope import Pair, canonical_scope, has_sets, single_values
from inforce.core.scope_values import amounts_of, is_range, items_of, list_items
from inforce.rules.groups import Groups
from inforce.rules.scope_overlaps import Overlap, by_shape, common_scopes, overlaps

_MAX_CROSSINGS = 500
_MAX_OVERLAPS = 100_000
_MAX_PARTS = 5000


class Crossings(NamedTuple):
    """The scopes in which two others hold, of which neither is the narrower. `is_cut` says that there may be more."""

    scopes: list[dict[str, str]]
    is_cut: bool


def with_current_scope(entry: Entry, policy: Policy) -> Entry:
    """The entry with its scope as a question would name it: a value may have become an alias since it was written."""
    if not policy.scopes:
        return entry
    scope = dict(entry.scope)
    for name, value in entry.scope.items():
        with suppress(ValueError):  # The policy may have dropped the value.
            scope |= policy.resolve_aliases({name: value})
    return replace(entry, scope=scope, where=policy.resolve_stored_aliases(entry.where))


def is_plain(entries: Sequence[Entry], groups: Groups) -> bool:
    """Whether no scope has a range, a list, a member or a group, so that only more names make a scope narrower."""
    return not any(has_sets(entry.where) or groups.involves(entry.where) for entry in entries)


def scopes_to_try(entries: Sequence[Entry], groups: Groups) -> list[dict[str, str]]:
    """The scopes in which the rulings of a key may differ: those of its records, and their crossings."""
    scopes = [*(entry.scope for entry in entries), *find_crossings(entries, groups).scopes]
    return list({canonical_scope(scope): scope for scope in scopes}.values())


def is_weak(claim: Entry) -> bool:
    """Whether it is a hint or a summary, whose disagreement with the governing record a person should see."""
    return claim.hint or claim.source_type == "summary"


def contested_scopes(claims: Sequence[Entry], groups: Groups) -> Crossings:
    """The scopes in which claims in force may conflict or disagree, cut so that no narrower claim settles a part."""
    meanings = defaultdict(set)
    for claim in claims:
        meanings[claim.where].add(claim.meaning)
    precedence = groups.snapshot.policy.scope_precedence

    def may_conflict(overlap: Overlap) -> bool:
        if len(meanings[overlap.first] | meanings[overlap.second]) == 1:
            return False
        names = [dict(groups.expand(where).pairs) for where in overlap] if precedence else []
        return all((name in names[0]) == (name in names[1]) for name in precedence)

    own = {claim.where: claim.scope for claim in claims if len(meanings[claim.where]) > 1 or is_weak(claim)}
    crossings, parts = find_crossings(claims, groups, may_conflict), _Parts(claims)
    pieces = list(islice((part for scope in crossings.scopes for part in parts.of(scope)), _MAX_PARTS + 1))
    scopes = {canonical_scope(scope): scope for scope in (*own.values(), *pieces[:_MAX_PARTS])}
    return Crossings(list(scopes.values()), crossings.is_cut or len(pieces) > _MAX_PARTS)


def find_crossings(
    entries: Sequence[Entry],
    groups: Groups,
    matters: Callable[[Overlap], bool] = lambda _: True,
    *,
    each_member: bool = False,
) -> Crossings:
    """Where a market meets a plan, ranges cross, lists share values, or groups share a member.

    Of the members that fare alike, one stands for all, unless `each_member` is set.
    """
    scopes = {entry.where: entry.scope for entry in entries}
    named = None if each_member else set[Pair]().union(*map(single_values, scopes))
    is_narrower, now = groups.snapshot.memberships.is_narrower, groups.snapshot.now
    found: list[dict[str, str]] = []
    for count, overlap in enumerate(_overlaps_among(entries, groups)):
        if matters(overlap) and not (is_narrower(*overlap, now) or is_narrower(overlap.second, overlap.first, now)):
            found += islice(common_scopes(overlap, scopes, groups, named), _MAX_CROSSINGS + 1)
        if len(found) > _MAX_CROSSINGS or count == _MAX_OVERLAPS:
            return Crossings(found[:_MAX_CROSSINGS], True)
    return Crossings(found, False)


def _overlaps_among(entries: Sequence[Entry], groups: Groups) -> Iterator[Overlap]:
    shapes = by_shape(dict.fromkeys(entry.where for entry in entries if entry.where))
    plain = sum(map(len, shapes.values())) < 2 or is_plain(entries, groups)
    for scopes in () if plain else shapes.values():
        order = {where: index for index, where in enumerate(scopes)}
        yield from (pair for pair in overlaps(scopes, scopes, groups) if order[pair.first] < order[pair.second])
    for names, other_names in combinations(shapes, 2):
        if not (plain and (names < other_names or other_names < names)):
            yield from overlaps(shapes[names], shapes[other_names], groups)


class _Parts:
    """Splits a scope into the parts that no record of a key divides, since narrower records may settle it piecewise."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        # A cut lies just before (0) or just after (1) an amount.
        cuts: dict[tuple[str, str], set[tuple[Decimal, int]]] = defaultdict(set)
        for name, value in {pair for entry in entries for pair in entry.where}:
            for amounts in filter(None, (amounts_of(name, item) for item in items_of(value) or [value])):
                cuts[name, amounts.dimension] |= {amounts.low, (amounts.high[0], amounts.high[1] + 1)}
        self._cuts = {key: sorted(found) for key, found in cuts.items()}
        self._sets = {name for entry in entries for name, value in entry.where if is_range(value) or items_of(value)}

    def of(self, scope: dict[str, str]) -> Iterator[dict[str, str]]:
        choices = (self._values(name, text) if name in self._sets else [text] for name, text in scope.items())
        return (dict(zip(scope, values, strict=True)) for values in product(*choices))

    def _values(self, name: str, text: str) -> list[str]:
        ((_, value),) = canonical_scope({name: text})
        if not (is_range(value) and (amounts := amounts_of(name, value))):
            return list_items(text) or [text]
        start, end = amounts.low, (amounts.high[0], amounts.high[1] + 1)
        cuts = self._cuts.get((name, amounts.dimension), [])
        if not (inner := cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]):
            return [text]
        return [
            _range_text(name, text, low, (high[0], high[1] - 1))
            for low, high in zip([start, *inner], [*inner, end], strict=True)
            if amounts.dimension or not _lies_between_counts(low, high)
        ] or [text]


def _lies_between_counts(low: tuple[Decimal, int], high: tuple[Decimal, int]) -> bool:
    """Tiers of 30..39 and 40..49 seats leave nothing out."""
    return (low[1], high[1]) == (1, 0) and high[0] - low[0] == 1 and low[0] == low[0].to_integral_value()


def _range_text(name: str, like: str, low: tuple[Decimal, int], high: tuple[Decimal, int]) -> str:
    """Writes a range, whose ends are given in base units, in the unit of the range `like`."""
    unit = _unit_of(like)
    size = amounts_of(name, f"1 {unit}".strip().casefold())
    start, end = (
        f"{(number / size.low[0]).normalize():f}" if size and number.is_finite() else "" for number, _ in (low, high)
    )
    return f"{'>' * low[1]}{start}..{'<' * -high[1]}{end} {unit}".strip()


def _unit_of(text: str) -> str:
    last = next(end for end in reversed(text.split("..")) if end.strip(" <>"))
    return last.strip(" <>+-−,.0123456789")
