"""The ruling: which record governs, and what may be done with it. `resolve` shows its five steps."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import Action, strictest
from inforce.rules.abstain import AbstentionCause, find_abstention_cause
from inforce.rules.authority import elevated_ranks, elevations_for
from inforce.rules.choose import Choice, choose
from inforce.rules.limit import AppliedConstraints, Limit, amount_limits, constrain, limit
from inforce.rules.match_info import MatchInfo, values_differ
from inforce.rules.partition import Partition, apply_scope, partition
from inforce.rules.ruling_input import KeyQuery

Groups = Mapping[str, Sequence[Entry]]


class Resolution(Struct, frozen=True):
    """The whole outcome of `resolve`, from which `explain` makes the public `Ruling`.

    It never changes. `rules.doubt` makes a new one for what is learnt later, such as a doubt about the question.
    """

    query: KeyQuery
    record: Entry | None
    groups: Groups  # By the names of a ruling's tuples, each with the latest first.
    claims: Sequence[Entry]  # All that are in force.
    choice: Choice
    limits: Sequence[Limit]  # Those of step 4.
    constraints: AppliedConstraints
    abstention: AbstentionCause | None
    elevations: Sequence[Entry]

    @property
    def entries(self) -> list[Entry]:
        """Every record that took part, the governing one first."""
        grouped = (entry for group in self.groups.values() for entry in group)
        return [*filter(None, [self.record]), *self.claims, *grouped]

    @property
    def memberships(self) -> list[Entry]:
        """Those through which the records in force hold for the scope, as far as the reader may see them."""
        expanded, snapshot = self.query.expanded, self.query.snapshot
        if not (expanded.steps or expanded.alternatives):
            return []
        entries = (*self.claims, *self.constraints.gates, *self.constraints.blocked, *self.elevations)
        used = expanded.memberships_for(snapshot.policy.resolve_stored_aliases(entry.where) for entry in entries)
        return snapshot.visible_memberships(used)

    @property
    def all_limits(self) -> list[Limit]:
        return [*self.limits, *self.constraints.limits]

    @property
    def limits_shown(self) -> list[Limit]:
        """The limits that explain the action. Where a constraint governs, doubts about the claims under it do not."""
        return [limit for limit in self.all_limits if limit.action is Action.BLOCK or not self.constraints.record]

    @property
    def action(self) -> Action:
        base = self.abstention.action if self.abstention else Action.ANSWER
        return strictest([*(limit.action for limit in limits), base]) if (limits := self.all_limits) else base


def resolve(
    entries: Iterable[Entry], elevations: Iterable[Entry], query: KeyQuery, match_info: MatchInfo | None = None
) -> Resolution:
    """Rules on the entries of one key or, given a `match_info`, on all that a question in words has matched.

    Entries that are neither in force nor pending may be cut to the latest 21 of each group.
    """
    # 1. Apply the scope, and 2. partition by time and status.
    applicable = apply_scope(() if query.is_hidden_time else entries, query)
    parts = partition(applicable.records, query)

    # 3. Choose by authority.
    holding = elevations_for(elevations, parts.claims, query)
    ranks = elevated_ranks(query.snapshot.policy, holding)
    choice = choose(parts.claims, query, ranks, match_info)
    winner, conflicts = choice.winner, match_info.conflicts if match_info else values_differ
    overruled = [claim for claim in parts.claims if winner and conflicts(claim, winner)]
    if winner:  # A proposal that repeats the winner would change nothing.
        parts.pending = [entry for entry in parts.pending if not (entry.is_claim and entry.meaning == winner.meaning)]

    # 4. Limit the action, and 5. apply the constraints.
    limits = [*limit(choice, parts, query, overruled, governed=applicable.governed, elevations=holding, ranks=ranks)]
    limits += amount_limits(applicable.exceptions, query) if applicable.exceptions else ()
    constraints = constrain(parts.constraints, choice, query, match_info)

    record = constraints.record or winner
    groups = _groups(parts, overruled, [] if record else choice.remaining, applicable.exceptions, constraints)
    cause = None if record else find_abstention_cause(groups, constraints.unsure, query)
    return Resolution(query, record, groups, tuple(parts.claims), choice, tuple(limits), constraints, cause, holding)


def with_predecessor(resolution: Resolution, replaced: Entry) -> Resolution:
    """Adds a record to the history. A note without a key is resolved alone, without the one that it replaced."""
    if replaced in (history := resolution.groups["history"]):
        return resolution
    return replace(resolution, groups=MappingProxyType({**resolution.groups, "history": (*history, replaced)}))


def _groups(
    parts: Partition,
    overruled: Sequence[Entry],
    conflicts: Sequence[Entry],
    exceptions: Sequence[Entry],
    constraints: AppliedConstraints,
) -> Groups:
    groups = {
        "pending": parts.pending,
        "upcoming": parts.upcoming,
        "history": parts.history,
        "rejected": parts.rejected,
        "overruled": overruled,
        "conflicts": conflicts,
        "exceptions": exceptions,
        "gates": constraints.gates,
        "blocked": constraints.blocked,
    }
    return MappingProxyType({name: latest_first(group) if group else () for name, group in groups.items()})
