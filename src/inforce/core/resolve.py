"""The ruling on one key: apply, partition, choose, limit, constrain."""

from collections.abc import Iterable

from inforce.core.abstaining import gap_in
from inforce.core.choice import choose
from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.limiting import constrain, limit
from inforce.core.partition import apply, partition
from inforce.core.question import Question
from inforce.core.ranking import applying_elevations, bearing_on, elevated_ranks


def resolve(entries: Iterable[Entry], elevations: Iterable[Entry], question: Question) -> Finding:
    """`entries` are the key's. Those that are not in force or pending may be cut to the latest 21 of each group."""
    vantage = question.vantage
    applying = apply(entries, question)
    parts = partition(applying.records, question)

    raised = applying_elevations(
        elevations, question.where, question.as_of, question.domain, vantage.policy, vantage.find
    )
    raised = bearing_on(raised, parts.claims)
    ranks = elevated_ranks(vantage.policy, raised)
    choice = choose(parts.claims, question, ranks)
    winner = choice.winner
    if winner:
        parts.pending = [entry for entry in parts.pending if not (entry.is_claim and entry.meaning == winner.meaning)]

    limits = list(limit(choice, parts, question, governed=applying.governed, elevations=raised, ranks=ranks))
    constraints = constrain(parts.constraints, choice, question)
    record = constraints.record or winner

    groups = {
        "pending": parts.pending,
        "upcoming": parts.upcoming,
        "history": parts.history,
        "rejected": parts.rejected,
        "overruled": [claim for claim in parts.claims if winner and claim.meaning != winner.meaning],
        "conflicts": [] if record else choice.left,
        "exceptions": applying.exceptions,
        "gates": constraints.gates,
        "blocked": constraints.blocked,
    }
    for group in groups.values():
        group.sort(key=lambda entry: entry.recency, reverse=True)
    gap = None if record else gap_in(groups, question)
    return Finding(question, record, groups, parts.claims, choice, limits, constraints, gap, raised)
