"""All memberships in force at one moment, for the verbs that look at every member and not at one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import CanonicalScope, Pair, single_values
from inforce.rules.memberships import ExpandedScope, Memberships, group_of, members_of, with_unwritten
from inforce.rules.ruling_input import Snapshot


class SharedMembers(NamedTuple):
    """Members that lie in the same groups. `values` are those of one name, which no single group of theirs explains."""

    members: list[Pair]
    values: frozenset[str]


def memberships_among(entries: Iterable[Entry], policy: Policy) -> Memberships:
    """The memberships among the entries, held in memory."""
    held = [entry for entry in entries if entry.is_membership]
    return Memberships(policy, with_unwritten(lambda *_: (), held, policy) if held else None)


def memberships_of(member: Pair, memberships: Memberships, as_of: datetime) -> list[Entry]:
    """The member's own memberships that count at a moment."""
    return [step.membership for step in memberships.expand(frozenset([member]), as_of).steps if step.member == member]


def rival_memberships(member: Pair, memberships: Memberships, as_of: datetime) -> Iterator[list[Entry]]:
    """Yields the memberships that put the member in several groups of one other name at once."""
    by_name = defaultdict(list)
    for entry in memberships_of(member, memberships, as_of):
        by_name[min(entry.within)].append(entry)
    for name, entries in by_name.items():
        if name != member[0] and len({group_of(entry, memberships.policy) for entry in entries}) > 1:
            yield entries


def spelled_members(membership: Entry, policy: Policy) -> dict[Pair, str]:
    """Each member, with its value as a question would name it."""
    named = [pair for pair in membership.named_values if pair not in membership.within.items()]
    spelled = ((name, policy.declared.get(name, {}).get(fold(value), value)) for name, value in named)
    return {(name, fold(value)): value for name, value in spelled}


@dataclass
class Groups:
    """The memberships in force now. `load` gives at least those, and is called only when they are needed."""

    snapshot: Snapshot
    load: Callable[[], Iterable[Entry]]

    def expand(self, where: CanonicalScope) -> ExpandedScope:
        return self.snapshot.memberships.expand(where, self.snapshot.now)

    def involves(self, where: CanonicalScope) -> bool:
        """Whether any value of the scope is a member or a group."""
        return bool(where) and not self._involved.isdisjoint(single_values(where))

    def spelling(self, member: Pair) -> str:
        return spelled_members(self._by_member[member][0][1], self.snapshot.policy)[member]

    def counts_for(self, membership: Entry, member: Pair) -> bool:
        """Whether no other membership of the member lies over this one."""
        if not self._may_clash(member):
            return True
        return membership.id in (entry.id for entry in memberships_of(member, self._held, self.snapshot.now))

    def rivals(self) -> Iterator[tuple[Pair, list[Entry]]]:
        for member in filter(self._may_clash, self._by_member):
            yield from ((member, entries) for entries in rival_memberships(member, self._held, self.snapshot.now))

    def shared_members(self, group: Pair) -> list[SharedMembers]:
        """The members that this group shares with another of its name, where neither lies within the other."""
        return self._shared.get(group, [])

    @cached_property
    def _in_force(self) -> list[Entry]:
        entries = self.load() if self.snapshot.memberships.fetch else ()
        return [entry for entry in entries if entry.is_membership and entry.in_force(self.snapshot.now)]

    @cached_property
    def _held(self) -> Memberships:
        return Memberships(self.snapshot.policy, lambda pair, _: (entry for _, entry in self._by_member.get(pair, ())))

    @cached_property
    def _by_member(self) -> dict[Pair, list[tuple[Pair, Entry]]]:
        by_member, policy = defaultdict(list), self.snapshot.policy
        for entry in sorted(self._in_force, key=lambda entry: entry.recency):
            for member in sorted(members_of(entry, policy)):
                by_member[member].append((group_of(entry, policy), entry))
        return dict(by_member)

    @cached_property
    def _involved(self) -> set[Pair]:
        return {*self._by_member, *(group for groups in self._by_member.values() for group, _ in groups)}

    def _may_clash(self, member: Pair) -> bool:
        names = [name for (name, _), _ in self._by_member.get(member, ()) if name != member[0]]
        return len(set(names)) < len(names)

    @cached_property
    def _shared(self) -> dict[Pair, list[SharedMembers]]:
        # Members with the same direct groups fare alike, so only one of them is followed outwards.
        alike = defaultdict(list)
        for member, groups in self._by_member.items():
            if len(groups) > 1:
                own = member if self._may_clash(member) else member[0]
                alike[own, frozenset(group for group, _ in groups)].append(member)
        shared, now = defaultdict(list), self.snapshot.now
        for (_, direct), members in alike.items():
            members.sort()
            reached = self._held.expand(frozenset(members[:1]), now).pairs - {members[0]}
            through = [self._held.expand(frozenset([group]), now).pairs for group in direct & reached]
            for name in {name for name, _ in reached}:
                pairs = {pair for pair in reached if pair[0] == name}
                if not any(pairs <= wider for wider in through):
                    for pair in pairs:
                        shared[pair].append(SharedMembers(members, frozenset(value for _, value in pairs)))
        return dict(shared)
