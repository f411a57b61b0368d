"""Steps 1 and 2 of a ruling: which records apply, and which of those are in force."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.scope import scopes_contradict
from inforce.rules.erasure import scope_with_masks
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
    """Step 1: keeps the records whose scope is contained in the query's."""
    applicable, policy = ApplicableRecords(), query.snapshot.policy
    for entry in entries:
        if policy.scopes:
            entry = replace(entry, where=policy.resolve_stored_aliases(entry.where))
        contained = entry.where <= query.where
        if not contained:
            asked = scope_with_masks(query.where) if entry.erased else query.where
            if scopes_contradict(entry.where, asked):
                continue
        applicable.governed = applicable.governed or not entry.hint
        if contained and not entry.gone:
            applicable.records.append(entry)
        elif not contained and entry.is_claim and entry.in_force(query.as_of):
            applicable.exceptions.append(entry)
    return applicable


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
