"""The ruling on one key: apply, partition, choose, limit, constrain."""

from collections.abc import Iterable

from inforce.core.abstaining import gap_in
from inforce.core.bearing import Bearing, other_meaning
from inforce.core.choice import choose
from inforce.core.entry import Entry
from inforce.core.finding import Finding
from inforce.core.limiting import constrain, limit
from inforce.core.partition import apply, partition
from inforce.core.question import Question
from inforce.core.ranking import applying_elevations, bearing_on, elevated_ranks


def resolve(
    entries: Iterable[Entry], elevations: Iterable[Entry], question: Question, bearing: Bearing | None = None
) -> Finding:
    """`entries` are the key's or, with a `bearing`, all that a question in words has reached.

    Those that are not in force or pending may be cut to the latest 21 of each group.
    """
    vantage = question.vantage
    applying = apply(() if question.is_out_of_sight else entries, question)
    parts = partition(applying.records, question)

    raised = applying_elevations(
        elevations, question.where, question.as_of, question.domain, vantage.policy, vantage.find
    )
    raised = bearing_on(raised, parts.claims)
    ranks = elevated_ranks(vantage.policy, raised)
    choice = choose(parts.claims, question, ranks, bearing)
    winner = choice.winner
    if winner:
        parts.pending = [entry for entry in parts.pending if not (entry.is_claim and entry.meaning == winner.meaning)]

    differ = bearing.differ if bearing else other_meaning
    overruled = [claim for claim in parts.claims if winner and differ(claim, winner)]
    limits = list(limit(choice, parts, question, overruled, governed=applying.governed, elevations=raised, ranks=ranks))
    limiting = {entry.id: entry for entry in (*parts.constraints, *(bearing.found if bearing else ()))}
    constraints = constrain(list(limiting.values()), choice, question, bearing)
    record = constraints.record or winner

    groups = {
        "pending": parts.pending,
        "upcoming": parts.upcoming,
        "history": parts.history,
        "rejected": parts.rejected,
        "overruled": overruled,
        "conflicts": [] if record else choice.left,
        "exceptions": applying.exceptions,
        "gates": constraints.gates,
        "blocked": constraints.blocked,
    }
    for group in groups.values():
        group.sort(key=lambda entry: entry.recency, reverse=True)
    sure_gates = [gate for gate in constraints.gates if gate.id not in constraints.unsure]
    gap = None if record else gap_in(groups | {"gates": sure_gates}, question)
    return Finding(question, record, groups, parts.claims, choice, limits, constraints, gap, raised)
