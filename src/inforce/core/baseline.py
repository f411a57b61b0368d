"""What plainly governs, read off the records. It does without `resolve`, which is what the metrics measure."""

from collections.abc import Iterable
from datetime import datetime

from inforce.core.checks import is_result
from inforce.core.entry import Entry
from inforce.core.policy import Policy
from inforce.core.question import is_stale
from inforce.core.ranking import base_ranks
from inforce.core.scope import Where


def plainly_governing(
    applying: Iterable[Entry], where: Where, now: datetime, policy: Policy, elevated: bool
) -> list[Entry] | None:
    """The claims of this very scope that stand above all others, latest first; none if no claim is in force.

    None if it takes the finer rules to tell, or if what governs is mere background.
    """
    in_force = [entry for entry in applying if entry.is_claim and entry.in_force(now)]
    claims = [claim for claim in in_force if not claim.hint] or in_force
    if not claims:
        return []
    ranks = base_ranks(policy)

    def is_wider(claim: Entry) -> bool:
        return policy.respelled(claim.where) != where

    def standing(claim: Entry) -> tuple[int, bool, bool]:
        return ranks.of(claim.source_type), is_wider(claim), not claim.temporary

    def may_give_way(claim: Entry) -> bool:
        return (claim.temporary or is_stale(claim, now, policy)) and any(
            not other.soft and (other.start > claim.start if not is_wider(other) else other.meaning == claim.meaning)
            for other in claims
        )

    best = min(map(standing, claims))
    top = sorted((claim for claim in claims if standing(claim) == best), key=lambda claim: claim.recency, reverse=True)
    if any(is_wider(claim) or claim.parked or claim.source_type == "summary" or may_give_way(claim) for claim in top):
        return None
    return None if elevated and len({claim.source_type for claim in claims}) > 1 else top


def outranks_summaries(claim: Entry, policy: Policy) -> bool:
    ranks = base_ranks(policy)
    return ranks.of(claim.source_type) < ranks.of("summary")


def lacking_for_review(entry: Entry) -> list[str]:
    """What a reviewer needs of a record and does not find."""
    needs = {
        "evidence": entry.has_evidence or is_result(entry),
        "an effective date": entry.effective is not None,
        "an approver" if entry.approved else "an author": bool(entry.voters if entry.approved else entry.author),
    }
    return [need for need, is_met in needs.items() if not is_met]
