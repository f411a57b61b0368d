"""Searches claims and memberships for conflicts, both now and at each start that is still to come."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from inforce.core.entry import Entry, latest_first
from inforce.core.scope import Pair, scope_as_text, scope_text
from inforce.rules.groups import Groups, rival_memberships, spelled_members
from inforce.rules.resolve import Resolution
from inforce.rules.scope_crossings import contested_scopes, is_weak, with_current_scope

ResolveKey: TypeAlias = Callable[[str, dict[str, str], datetime], Resolution]

# The search of one key stops once it has weighed this many claims beyond the few that any ruling has.
_MAX_WEIGHED, _FEW = 10_000, 8


class Clash(NamedTuple):
    """A `conflict`, a `disagreement`, or a key that is left `unchecked`."""

    kind: str
    reason: str
    entries: Sequence[Entry]


class ConflictSearch:
    """`groups` must load the upcoming memberships too."""

    def __init__(self, groups: Groups, resolve_key: ResolveKey) -> None:
        self._groups, self._snapshot, self._resolve_key = groups, groups.snapshot, resolve_key
        self._groups_from = {groups.snapshot.now: groups}

    def among_memberships(self) -> Iterator[Clash]:
        for member, rivals in self._groups.rivals():
            yield self._in_two_groups(member[0], self._groups.spelling(member), rivals)
        snapshot, reported = self._snapshot, set[tuple[Pair, frozenset[str]]]()
        for upcoming in (entry for entry in self._groups.load() if entry.start > snapshot.now and entry.takes_effect):
            for member, spelling in spelled_members(upcoming, snapshot.policy).items():
                for rivals in rival_memberships(member, snapshot.memberships, upcoming.start):
                    ids = frozenset(rival.id for rival in rivals)
                    if upcoming.id in ids and (member, ids) not in reported and ids <= self._visible.keys():
                        reported.add((member, ids))
                        yield self._in_two_groups(member[0], spelling, [self._visible[id] for id in ids])

    def on_key(self, subject: str, claims: Sequence[Entry]) -> Iterator[Clash]:
        """`claims` are all of the key's that are in force or upcoming."""
        if len({claim.meaning for claim in claims}) == 1:
            return
        now, reported, weighed, is_cut = self._snapshot.now, set[frozenset[str]](), 0, False
        claims = [with_current_scope(claim, self._snapshot.policy) for claim in claims]
        for moment, rivals in _in_force_at_each_start(claims, now):
            if weighed > _MAX_WEIGHED:
                is_cut = True
                break
            if len({claim.meaning for claim in rivals}) == 1:
                continue
            contested = contested_scopes(rivals, self._groups_at(moment))
            is_cut |= contested.is_cut
            for scope in contested.scopes:
                if weighed > _MAX_WEIGHED:
                    is_cut = True
                    break
                resolution = self._resolve_key(subject, scope, moment)
                weighed += max(len(resolution.claims) - _FEW, 0) + _FEW * (moment > now)
                sides = resolution.groups["conflicts"]
                begins = bool(sides) and max(now, *(side.start for side in sides)) == moment
                if begins and (ids := frozenset(side.id for side in sides)) not in reported:
                    reported.add(ids)
                    reason = f"Claims of equal authority differ ({scope_text(scope)}){self._from_when(sides)}."
                    yield Clash("conflict", reason, sides)
                if moment == now:
                    yield from _disagreements(resolution, scope)
            weighed += len(rivals) // _FEW if moment > now else 0
        if is_cut:
            reason = "The scopes of its key cross in too many places to search, so there may be more conflicts."
            yield Clash("unchecked", reason, claims[:1])

    def _in_two_groups(self, name: str, member: str, rivals: Sequence[Entry]) -> Clash:
        where, kind = scope_text({name: member}), min(rivals[0].within)
        reason = f"Memberships put {where} in more than one {kind} at once{self._from_when(rivals)}."
        return Clash("conflict", reason, latest_first(rivals))

    def _from_when(self, sides: Sequence[Entry]) -> str:
        start = max(side.start for side in sides)
        return f", from {self._snapshot.format_moment(start)}" if start > self._snapshot.now else ""

    @cached_property
    def _visible(self) -> dict[str, Entry]:
        """The memberships that the reader may see. The snapshot also holds the hidden ones."""
        return {entry.id: entry for entry in self._groups.load()} if self._snapshot.memberships.fetch else {}

    @cached_property
    def _regroupings(self) -> list[datetime]:
        moments = {moment for entry in self._visible.values() for moment in (entry.start, entry.end)}
        return sorted({self._snapshot.now} | {moment for moment in moments if moment > self._snapshot.now})

    def _groups_at(self, moment: datetime) -> Groups:
        if moment == self._snapshot.now:
            return self._groups
        since = self._regroupings[bisect_right(self._regroupings, moment) - 1]
        if since not in self._groups_from:
            self._groups_from[since] = Groups(replace(self._snapshot, now=since), self._groups.load)
        return self._groups_from[since]


def _in_force_at_each_start(claims: Sequence[Entry], now: datetime) -> Iterator[tuple[datetime, list[Entry]]]:
    def start(claim: Entry) -> datetime:
        return max(claim.start, now)

    in_force: list[Entry] = []
    for moment, starting in groupby(sorted(claims, key=start), start):
        in_force = [*(claim for claim in in_force if claim.end > moment), *starting]
        yield moment, in_force


def _disagreements(resolution: Resolution, scope: dict[str, str]) -> Iterator[Clash]:
    for claim in resolution.groups["overruled"]:
        if is_weak(claim) and claim.where in (resolution.query.where, scope_as_text(scope)) and resolution.record:
            reason = f"It disagrees with {resolution.record.id}, which governs."
            yield Clash("disagreement", reason, (claim, resolution.record))
