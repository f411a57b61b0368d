"""Decides whether a record may be given as current and, if not, which lapse prevents that."""

from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Action, Status
from inforce.features.guard.results import Lapse
from inforce.rules.resolve import Resolution

_LAPSE_OF_STATUS = {Status.PENDING: Lapse.PENDING, Status.REJECTED: Lapse.REJECTED, Status.RETRACTED: Lapse.RETRACTED}


class RecordStanding(NamedTuple):
    """A record, the `lapse` that keeps it from being given as current (None if it may be), and what governs."""

    entry: Entry
    lapse: Lapse | None
    governing: Entry | None


def standing_in(resolution: Resolution, entry: Entry) -> RecordStanding:
    """Return a record's standing in the resolution of its subject."""
    question, winner, groups = resolution.query, resolution.choice.winner, resolution.groups
    if winner and winner.meaning == entry.meaning:
        if resolution.action is Action.BLOCK:
            return RecordStanding(winner, Lapse.BLOCKED, next(iter(groups["blocked"]), winner))
        heeded = (gate for gate in groups["gates"] if gate.id not in resolution.constraints.only_warning)
        gate = next((gate for gate in heeded if gate.force is Action.VERIFY_FIRST), None)
        return RecordStanding(winner, Lapse.UNRESOLVED if gate else None, gate or winner)
    if side := next((claim for claim in groups["conflicts"] if claim.meaning == entry.meaning), None):
        return RecordStanding(side, Lapse.CONFLICT, None)
    if lapse := _LAPSE_OF_STATUS.get(entry.status(question.as_of)):
        return RecordStanding(entry, lapse, resolution.record)
    if entry.in_force(question.as_of):
        elsewhere = question.rules_out(entry.where)
        return RecordStanding(entry, Lapse.OTHER_SCOPE if elsewhere else Lapse.OVERRULED, resolution.record)
    upcoming = entry.takes_effect and entry.start > question.as_of
    return RecordStanding(entry, Lapse.UPCOMING if upcoming else Lapse.REPLACED, resolution.record)


def most_relevant_standing(standings: list[RecordStanding]) -> RecordStanding:
    """Choose among the standings of records with the same value: no lapse first, then by the order of `Lapse`."""
    latest_first = sorted(standings, key=lambda standing: standing.entry.recency, reverse=True)
    return min(latest_first, key=lambda standing: [None, *Lapse].index(standing.lapse))
