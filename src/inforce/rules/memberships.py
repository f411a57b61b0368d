"""Memberships: which groups a scope lies within at a moment, which of two scopes is the narrower, and circles."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from inforce.core.entry import Entry
from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import MAX_SHOWN, excerpt
from inforce.core.policy import Policy
from inforce.core.scope import CanonicalScope, Pair, canonical_scope, has_value, lies_within, single_values
from inforce.core.scope_values import is_incomparable, is_range, is_set, items_of, overlap
from inforce.core.time import FOREVER

# Gives a superset of the admitted memberships of one member that end after a moment.
FetchMemberships: TypeAlias = Callable[[Pair, datetime], Iterable[Entry]]


class _Step(NamedTuple):
    """A membership by which `member` lies within `group`."""

    member: Pair
    group: Pair
    membership: Entry


class ExpandedScope(Struct, frozen=True):
    """A scope with the groups that it lies within. `pairs` may have several values for a name.

    A question may give a list for a name. `alternatives` then has the expansion of each of its values.
    """

    pairs: CanonicalScope
    steps: Sequence[_Step] = ()
    alternatives: Sequence[Sequence["ExpandedScope"]] = ()

    def lies_in(self, where: CanonicalScope) -> bool:
        """Whether a record of that scope holds for all of this one."""
        return lies_within(self.pairs, where) or (bool(self.alternatives) and all(map(self.has, where)))

    def has(self, pair: Pair) -> bool:
        return has_value(self.pairs, pair) or any(all(part.has(pair) for part in parts) for parts in self.alternatives)

    @property
    def reach(self) -> CanonicalScope:
        """The pairs that hold for any part of the scope."""
        if not self.alternatives:
            return self.pairs
        return self.pairs.union(*(part.pairs for parts in self.alternatives for part in parts))

    @property
    def all_steps(self) -> list[_Step]:
        return [*self.steps, *(step for parts in self.alternatives for part in parts for step in part.steps)]

    @property
    def innermost(self) -> CanonicalScope:
        """The `reach` without what is only a group of its other values: asked about Spain, France is no part."""
        wider = {step.group for step in self.all_steps if step.group[0] == step.member[0]}
        listed = {(name, item) for name, value in self.pairs for item in items_of(value)}
        return self.reach - (wider - listed)

    def names(self, name: str) -> bool:
        """Whether all of the scope has some value for the name."""
        return name in dict(self.pairs) or any(all(part.names(name) for part in parts) for parts in self.alternatives)

    def memberships_for(self, scopes: Iterable[CanonicalScope]) -> list[Entry]:
        """The memberships through which records of these scopes hold, from the member outwards."""
        steps, members = self.all_steps, defaultdict(list)
        for step in steps:
            members[step.group].append(step.member)
        pairs = frozenset[Pair]().union(*scopes)
        ranges = [pair for pair in pairs if is_range(pair[1])]
        waiting = [*single_values(pairs)]
        waiting += (group for group in members if any(has_value(frozenset([group]), pair) for pair in ranges))
        needed = set()
        while waiting:
            needed.add(group := waiting.pop())
            waiting += members.pop(group, ())
        return list({step.membership.id: step.membership for step in steps if step.group in needed}.values())


class Memberships(Struct):
    """The memberships of one state of the ledger. They are read as needed, and `fetch` is None if there are none."""

    policy: Policy
    fetch: FetchMemberships | None = None
    _steps: dict[tuple[Pair, datetime], list[_Step]] = {}
    _expanded: dict[tuple[CanonicalScope, datetime], ExpandedScope] = {}

    def expand(self, where: CanonicalScope, as_of: datetime) -> ExpandedScope:
        """The scope with its groups. A membership in another name never adds to a name that the scope has."""
        if not (self.fetch and where):
            return ExpandedScope(where)
        if (where, as_of) not in self._expanded:
            self._expanded[where, as_of] = self._expand(where, {name for name, _ in where}, as_of)
        return self._expanded[where, as_of]

    def _expand(self, where: CanonicalScope, given: set[str], as_of: datetime) -> ExpandedScope:
        alternatives = [
            [self._expand(frozenset([(name, item)]), given, as_of) for item in sorted(items)]
            for name, value in where
            if (items := items_of(value))
        ]
        pairs, steps, waiting = set(where), [], sorted(pair for pair in where if not is_set(pair[1]))
        for member in waiting:  # The list grows as groups are found.
            for step in self._steps_from(member, as_of):
                if step.group[0] == member[0] or step.group[0] not in given:
                    steps.append(step)
                    waiting += {step.group} - pairs
                    pairs.add(step.group)
        for parts in alternatives:
            pairs |= frozenset.intersection(*(part.pairs for part in parts))
        return ExpandedScope(frozenset(pairs), steps, alternatives)

    def _steps_from(self, member: Pair, as_of: datetime) -> list[_Step]:
        if (member, as_of) not in self._steps:
            steps = [step for step in self._stored_steps(member, as_of) if step.membership.in_force(as_of)]
            self._steps[member, as_of] = _uncovered(steps) if len(steps) > 1 else steps
        return self._steps[member, as_of]

    def _stored_steps(self, member: Pair, since: datetime) -> Iterator[_Step]:
        for entry in sorted(self.fetch(member, since) if self.fetch else (), key=lambda entry: entry.recency):
            if entry.takes_effect and member in members_of(entry, self.policy):
                yield _Step(member, group_of(entry, self.policy), entry)

    def is_narrower(self, first: CanonicalScope, second: CanonicalScope, as_of: datetime) -> bool:
        """Whether the first scope lies within the second, and is not the same."""
        if second <= first or first < second:
            return second < first
        return self.expand(first, as_of).lies_in(second) and not self.expand(second, as_of).lies_in(first)

    def rules_out(self, asked: ExpandedScope, where: CanonicalScope, as_of: datetime) -> bool:
        """Whether a record of the scope `where` holds for no part of what is asked."""
        reach = asked.reach

        def contradicts(name: str, value: str) -> bool:
            others = [other for other_name, other in reach if other_name == name]
            is_unknown = all(is_incomparable(name, value, other) for other in others)
            if is_unknown or any(overlap(name, value, other) for other in others):
                return False
            groups = self.expand(frozenset([(name, value)]), as_of).reach
            return asked.innermost.isdisjoint(group for group in groups if group[0] == name)

        return any(contradicts(*pair) for pair in where - reach)

    def refuse_circles(self, memberships: Iterable[Entry]) -> None:
        """Raises `InvalidRecord` if, at any moment, one of the memberships would put a group within its own member."""
        checked = [(entry, members_of(entry, self.policy), group_of(entry, self.policy)) for entry in memberships]
        outward: dict[Pair, list[_Step]] = {}
        waiting = [group for _, _, group in checked]
        while waiting:
            if (group := waiting.pop()) not in outward:
                outward[group] = list(self._stored_steps(group, _EARLIEST))
                waiting += (step.group for step in outward[group])
        links = {(step.member, step.group) for steps in outward.values() for step in steps}
        links.update((member, group) for _, members, group in checked for member in members if member in outward)
        # Most groups are in no circle whatever the dates, which takes only linear time to find out.
        suspects = _after_circles(links) & _after_circles((group, member) for member, group in links)
        outward = {pair: [step for step in outward[pair] if step.group in suspects] for pair in suspects}
        for entry, members, group in checked:
            if group in suspects and (circle := _path_back(entry, members, group, outward)):
                shown = " within ".join(excerpt("=".join(pair)) for pair in [circle[-1], *circle[:MAX_SHOWN]])
                raise InvalidRecord(f"Memberships cannot form a circle ({shown}). End or leave out one of them.")


def _after_circles(links: Iterable[tuple[Pair, Pair]]) -> set[Pair]:
    """The pairs that are in a circle of links, or to which one leads."""
    sorter, left = TopologicalSorter[Pair](), set()
    for first, second in links:
        sorter.add(second, first)
        left.add(second)
    with suppress(CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        left.difference_update(ready)
        sorter.done(*ready)
    return left


def _path_back(entry: Entry, members: CanonicalScope, group: Pair, outward: Mapping[Pair, list[_Step]]) -> list[Pair]:
    """The start and the end of a way from a membership's group to one of its members, all in force at some moment."""
    paths, seen = [([group], entry.start, min(entry.end, entry.expires or FOREVER))], set()
    for path, start, end in paths:  # The list grows as groups are found.
        if path[-1] in members:
            return path
        for step in outward[path[-1]]:
            span = max(start, step.membership.start), min(end, step.membership.end)
            if span[0] < span[1] and (step.group, span) not in seen:
                seen.add((step.group, span))
                paths.append(([*path[:MAX_SHOWN], step.group], *span))
    return []


def lasts_longer(entry: Entry, before: Entry | None) -> bool:
    """Whether a membership is in force at a moment at which its earlier version was not."""
    return entry.takes_effect and not (before and before.takes_effect and entry.end <= before.end)


_EARLIEST = datetime.min.replace(tzinfo=FOREVER.tzinfo)


def with_unwritten(fetch: FetchMemberships, changed: Iterable[Entry], policy: Policy) -> FetchMemberships:
    """Lays the memberships that a transaction has changed over the stored ones."""
    by_member, ids = defaultdict(list), set()
    for entry in changed:
        if entry.is_membership:
            ids.add(entry.id)
            for member in members_of(entry, policy):
                by_member[member].append(entry)
    return lambda member, since: [
        *(entry for entry in fetch(member, since) if entry.id not in ids),
        *by_member.get(member, ()),
    ]


def members_of(membership: Entry, policy: Policy) -> CanonicalScope:
    return single_values(policy.resolve_stored_aliases(membership.where))


def group_of(membership: Entry, policy: Policy) -> Pair:
    (group,) = policy.resolve_stored_aliases(canonical_scope(membership.within))
    return group


def _uncovered(steps: list[_Step]) -> list[_Step]:
    """The steps of one member that no other hides."""
    rivals = defaultdict(list)
    for step in reversed(steps):
        if step.group[0] != step.member[0]:
            rivals[step.group[0]].append(step)
    return [step for step in steps if not any(_covers(other, step) for other in rivals[step.group[0]])]


def _covers(later: _Step, earlier: _Step) -> bool:
    """Whether one membership in another name hides a second, where the two are in no line together.

    A temporary one lies over a standing one, and a list of members does not share the line of each.
    """
    new, old = later.membership, earlier.membership
    if new.in_line and old.in_line and new.slot == old.slot:
        return False
    return (new.temporary, new.recency[:2]) > (old.temporary, old.recency[:2])
