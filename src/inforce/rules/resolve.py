"""The ruling on one key: apply, partition, choose, limit, constrain.

The outcome of the five steps, in full, before `explain` turns it into a `Ruling`.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from inforce.core.entry import Entry
from inforce.core.enums import Action, strictest
from inforce.rules.abstain import AbstentionCause, find_abstention_cause
from inforce.rules.authority import applying_elevations, elevated_ranks, relevant_elevations
from inforce.rules.choose import Choice, MatchInfo, choose, other_meaning
from inforce.rules.limit import AppliedConstraints, Limit, constrain, limit
from inforce.rules.partition import apply_scope, partition
from inforce.rules.query import KeyQuery


@dataclass(slots=True)
class Resolution:
    query: KeyQuery
    record: Entry | None
    groups: dict[str, list[Entry]]
    claims: list[Entry]  # All that are in force.
    choice: Choice
    limits: list[Limit]  # Those of step 4.
    constraints: AppliedConstraints
    abstention: AbstentionCause | None
    elevations: list[Entry]

    @property
    def entries(self) -> list[Entry]:
        """Every candidate, the governing record first."""
        grouped = (entry for group in self.groups.values() for entry in group)
        return [*filter(None, [self.record]), *self.claims, *grouped]

    @property
    def all_limits(self) -> list[Limit]:
        return [*self.limits, *self.constraints.limits]

    @property
    def limits_shown(self) -> list[Limit]:
        """Where a constraint governs, doubts about the claims under it explain nothing."""
        return [limit for limit in self.all_limits if limit.action is Action.BLOCK or not self.constraints.record]

    @property
    def action(self) -> Action:
        return strictest(
            [*(limit.action for limit in self.all_limits), self.abstention.action if self.abstention else Action.ANSWER]
        )


def resolve(
    entries: Iterable[Entry], elevations: Iterable[Entry], query: KeyQuery, match_info: MatchInfo | None = None
) -> Resolution:
    """`entries` are the key's or, with a `bearing`, all that a question in words has reached.

    Those that are not in force or pending may be cut to the latest 21 of each group.
    """
    snapshot = query.snapshot
    applying = apply_scope(() if query.is_hidden_time else entries, query)
    parts = partition(applying.records, query)

    elevations_in_effect = applying_elevations(
        elevations, query.where, query.as_of, query.domain, snapshot.policy, snapshot.find
    )
    elevations_in_effect = relevant_elevations(elevations_in_effect, parts.claims)
    ranks = elevated_ranks(snapshot.policy, elevations_in_effect)
    choice = choose(parts.claims, query, ranks, match_info)
    winner = choice.winner
    if winner:
        parts.pending = [entry for entry in parts.pending if not (entry.is_claim and entry.meaning == winner.meaning)]

    conflicts = match_info.conflicts if match_info else other_meaning
    overruled = [claim for claim in parts.claims if winner and conflicts(claim, winner)]
    limits = list(
        limit(choice, parts, query, overruled, governed=applying.governed, elevations=elevations_in_effect, ranks=ranks)
    )
    limiting = {
        entry.id: entry for entry in (*parts.constraints, *(match_info.matched_constraints if match_info else ()))
    }
    constraints = constrain(list(limiting.values()), choice, query, match_info)
    record = constraints.record or winner

    groups = {
        "pending": parts.pending,
        "upcoming": parts.upcoming,
        "history": parts.history,
        "rejected": parts.rejected,
        "overruled": overruled,
        "conflicts": [] if record else choice.remaining,
        "exceptions": applying.exceptions,
        "gates": constraints.gates,
        "blocked": constraints.blocked,
    }
    for group in groups.values():
        group.sort(key=lambda entry: entry.recency, reverse=True)
    sure_gates = [gate for gate in constraints.gates if gate.id not in constraints.unsure]
    cause = None if record else find_abstention_cause(groups | {"gates": sure_gates}, query)
    return Resolution(query, record, groups, parts.claims, choice, limits, constraints, cause, elevations_in_effect)
