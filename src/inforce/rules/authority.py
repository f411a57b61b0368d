"""The order of authority: how source types rank, how temporary authority changes that, and how far a record counts.

Every comparison of two records by authority is made with what is defined here. `choose` applies it to pick a winner.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.policy import DOCUMENT, Domain, Policy
from inforce.rules.memberships import ExpandedScope
from inforce.rules.ruling_input import KeyQuery

_OMITTED = "*"


@dataclass(frozen=True)
class Ranks:
    """An order of source types, from the highest down. All that it omits share the place of `_OMITTED`."""

    order: tuple[str, ...]

    def of(self, source_type: str) -> int:
        """The rank of a source type. Lower is more authoritative."""
        return self.order.index(source_type if source_type in self.order else _OMITTED)

    def lifted(self, source_type: str, over: str) -> "Ranks":
        """The order with `source_type` just above `over`. One that is already higher is not lowered."""
        if self.of(source_type) < self.of(over):
            return self
        others = Ranks(tuple(name for name in self.order if name != source_type))
        place = others.of(over)
        return Ranks((*others.order[:place], source_type, *others.order[place:]))


def base_ranks(policy: Policy) -> Ranks:
    """The policy's order, with a place for the types that it omits and for `document`."""
    return _ranks(policy.order, DOCUMENT in policy.source_types)


@lru_cache(maxsize=64)
def _ranks(order: tuple[str, ...], declares_document: bool) -> Ranks:
    ranked = list(order if "summary" in order else (*order, "summary"))
    ranked.insert(ranked.index("summary"), _OMITTED)
    if not (declares_document or DOCUMENT in order):
        above = (index for index, name in enumerate(ranked) if name in (_OMITTED, "decision", "correction"))
        ranked.insert(max(above) + 1, DOCUMENT)
    return Ranks(tuple(ranked))


def unnamed_file_type(policy: Policy) -> str:
    """The source type of a file that nothing classifies. It never gets a declared type that rivals a decision."""
    rank = base_ranks(policy).of
    rivals_a_decision = rank(DOCUMENT) <= max(rank("decision"), rank("correction"))
    return "summary" if DOCUMENT in policy.source_types and rivals_a_decision else DOCUMENT


def applying_elevations(
    elevations: Iterable[Entry],
    asked: ExpandedScope,
    as_of: datetime,
    domain: Domain,
    policy: Policy,
    find: Callable[[str], Entry | None],
) -> list[Entry]:
    """The elevations that hold for a query, oldest first."""

    def applies(entry: Entry) -> bool:
        if not (
            entry.elevation and entry.in_force(as_of) and asked.lies_in(policy.resolve_stored_aliases(entry.where))
        ):
            return False
        if as_of - entry.start >= policy.max_elevation or (domain.approvers and entry.author not in domain.approvers):
            return False
        return entry.elevation.until is None or is_open(find(entry.elevation.until), as_of)

    return sorted(filter(applies, elevations), key=lambda entry: entry.recency)


def elevations_for(elevations: Iterable[Entry], claims: Iterable[Entry], query: KeyQuery) -> tuple[Entry, ...]:
    """The elevations that hold for a query and bear on these claims, oldest first."""
    snapshot = query.snapshot
    holding = applying_elevations(elevations, query.expanded, query.as_of, query.domain, snapshot.policy, snapshot.find)
    return tuple(_relevant_elevations(holding, claims))


def _relevant_elevations(elevations: list[Entry], claims: Iterable[Entry]) -> list[Entry]:
    """The elevations that lift a claim's source type, or one that a later elevation is measured against."""
    source_types = {claim.source_type for claim in claims}
    relevant = []
    for entry in reversed(elevations):
        if entry.elevation and entry.source_type in source_types:
            relevant.append(entry)
            source_types.add(entry.elevation.outranks)
    return relevant[::-1]


def is_open(entry: Entry | None, moment: datetime) -> bool:
    """Whether the record with which an elevation ends has not ended yet."""
    return entry is not None and entry.takes_effect and moment < entry.end


def elevated_ranks(policy: Policy, elevations: Iterable[Entry]) -> Ranks:
    ranks = base_ranks(policy)
    for entry in elevations:
        if entry.elevation:
            ranks = ranks.lifted(entry.source_type, entry.elevation.outranks)
    return ranks


class Authority(NamedTuple):
    """A sort key for records on different subjects, in the order of the steps of `choose`. Lower is higher."""

    is_hint: bool
    is_set_aside: bool  # It is parked, or its own words name a time that is over.
    rank: int


def authority_of(entries: Iterable[Entry], query: KeyQuery, elevations: Iterable[Entry]) -> Authority:
    """The authority of the highest of the entries."""
    ranks = elevated_ranks(query.snapshot.policy, elevations)
    return min(
        Authority(entry.hint, entry.parked or query.has_lapsed(entry), ranks.of(entry.source_type)) for entry in entries
    )


class TrustLevel(IntEnum):
    """How far a record is trusted.

    A record can give meaning to a question's words only for records that are trusted no more than itself.
    """

    PROPOSED = 0
    HINTED = 1
    VOUCHED = 2


def trust_level_of(entry: Entry) -> TrustLevel:
    return TrustLevel.PROPOSED if entry.admitted is None else TrustLevel.HINTED if entry.hint else TrustLevel.VOUCHED


class Tier(IntEnum):
    """The broad class of a record's authority. However well it matches, none keeps a higher tier from the ruling."""

    SOLID = 0
    SOFT = 1
    HINT = 2
    PROPOSED = 3
    NO_CLAIM = 4


def tier_of(entry: Entry) -> Tier:
    if not entry.is_claim:
        return Tier.NO_CLAIM
    if entry.admitted is None:
        return Tier.PROPOSED
    return Tier.HINT if entry.hint else Tier.SOFT if entry.soft else Tier.SOLID
