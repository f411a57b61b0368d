"""The scopes in which the records of a key may meet, for the verbs that rule on all of a key's scopes."""

from collections.abc import Iterable
from itertools import combinations, islice

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.policy import Policy
from inforce.core.scope import CanonicalScope, canonical_scope, scopes_contradict
from inforce.rules.ruling_input import Snapshot

_MAX_CROSSINGS = 500


def with_current_scope(entry: Entry, policy: Policy) -> Entry:
    """The entry with its scope as a question would name it: a value may have become an alias since it was written."""
    if not policy.scopes:
        return entry
    scope = {name: policy.declared.get(name, {}).get(fold(value), value) for name, value in entry.scope.items()}
    return replace(entry, scope=scope, where=canonical_scope(scope))


def scopes_to_try(claims: list[Entry], snapshot: Snapshot) -> Iterable[dict[str, str]]:
    """The scopes in which the claims may conflict: each claim's scope, and crossings such as a market with a plan."""
    scopes: dict[CanonicalScope, dict[str, str]] = {claim.where: claim.scope for claim in claims}
    by_names: dict[frozenset[str], list[CanonicalScope]] = {}
    for where, scope in scopes.items():
        by_names.setdefault(frozenset(scope), []).append(where)
    crossings = (
        scopes[first] | scopes[second]
        for names, other_names in combinations(by_names, 2)
        if not names <= other_names and not other_names <= names
        for first in by_names[names]
        for second in by_names[other_names]
        if not scopes_contradict(first, second)
    )
    return (scopes | {canonical_scope(scope): scope for scope in islice(crossings, _MAX_CROSSINGS)}).values()
