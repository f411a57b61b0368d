"""Keeps the writes of a token that is bound to a scope within that scope."""

from collections.abc import Mapping

from inforce.core.scope import canonical_scope
from inforce.rules.privacy import bound_refusal
from inforce.rules.unit_of_work import UnitOfWork

# The other verbs work on a whole key, file or transaction, whatever scopes it has.
_VERBS = frozenset(
    "propose decide remember revise confirm approve reject approve_change reject_change retire retract elevate".split()
) | {"report"}


def require_verb_for_bound(bound: Mapping[str, str], verb: str) -> None:
    if bound and verb not in _VERBS:
        raise bound_refusal(bound, f"use `{verb}`")


def require_within_bounds(bound: Mapping[str, str], work: UnitOfWork) -> None:
    """Refuses a transaction that writes, ends or joins any record that does not have the whole bound scope."""
    if not bound:
        return
    changed, current = list(work.changed.values()), work.policy.resolve_stored_aliases
    if any(entry.is_membership for entry in changed):  # It would open another's records, or move its own prices.
        raise bound_refusal(bound, "change a membership")
    superseded = [work.entry(id) for entry in changed if not entry.gone for id in entry.supersedes]
    changes = {entry.change for entry in changed if entry.change and entry.pending}
    joined = [part for change in changes for part in work.proposals_in(change)]
    where = current(canonical_scope(bound))
    if not all(where <= current(entry.where) for entry in (*changed, *superseded, *joined)):
        raise bound_refusal(bound, "change what holds outside that scope")
