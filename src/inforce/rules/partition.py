"""Steps 1 and 2 of a ruling: which records apply, and which of those are in force."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.rules.erasure import mask_scope
from inforce.rules.ruling_input import KeyQuery


@dataclass(slots=True)
class ApplicableRecords:
    """The records whose scope holds for the query, and the `exceptions` for a scope that it leaves open.

    `governed` says that the key has ever had a record, other than a hint, that the query's scope does not rule out.
    """

    records: list[Entry] = field(default_factory=list)
    exceptions: list[Entry] = field(default_factory=list)
    governed: bool = False


@dataclass(slots=True)
class Partition:
    """The applicable records by their standing at the time asked about. `claims` and `constraints` are in force."""

    claims: list[Entry] = field(default_factory=list)
    constraints: list[Entry] = field(default_factory=list)
    pending: list[Entry] = field(default_factory=list)
    rejected: list[Entry] = field(default_factory=list)
    upcoming: list[Entry] = field(default_factory=list)
    history: list[Entry] = field(default_factory=list)


def apply_scope(entries: Iterable[Entry], query: KeyQuery) -> ApplicableRecords:
    """Step 1: keeps the records whose scope holds for the query's, or for a group that it lies within."""
    applicable, policy = ApplicableRecords(), query.snapshot.policy
    for entry in entries:
        if policy.scopes:
            entry = replace(entry, where=policy.resolve_stored_aliases(entry.where))
        contained = query.expanded.lies_in(entry.where)
        if not contained and (query.rules_out(entry.where) or (entry.erased and _masks_contradict(entry, query))):
            continue
        applicable.governed = applicable.governed or not entry.hint
        if contained and not entry.gone:
            applicable.records.append(entry)
        elif not contained and entry.is_claim and entry.in_force(query.as_of):
            applicable.exceptions.append(entry)
    return applicable


def _masks_contradict(erased: Entry, query: KeyQuery) -> bool:
    masks = mask_scope(query.expanded.pairs)
    return any(name == other for name, _ in erased.where - masks for other, _ in masks)


def partition(records: Iterable[Entry], query: KeyQuery) -> Partition:
    """Step 2: sorts the records into those in force, pending, rejected, upcoming and past."""
    parts, as_of = Partition(), query.as_of
    for entry in records:
        if entry.admitted is None:
            (parts.rejected if entry.rejection else parts.pending).append(entry)
        elif entry.covers(as_of) and not entry.archived:
            (parts.claims if entry.is_claim else parts.constraints).append(entry)
        elif entry.is_claim and entry.start <= as_of:
            parts.history.append(entry)
        elif entry.is_claim and entry.takes_effect:
            parts.upcoming.append(entry)
    if as_of < query.snapshot.now and not any(claim.solid for claim in parts.claims):
        parts.claims += [entry for entry in parts.history if entry.covers(as_of)]
        parts.history = [entry for entry in parts.history if not entry.covers(as_of)]
    return parts
