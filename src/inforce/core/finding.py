"""The outcome of the five steps, in full, before `explain` turns it into a `Ruling`."""

from dataclasses import dataclass

from inforce.core.abstaining import Gap
from inforce.core.choice import Choice
from inforce.core.entry import Entry
from inforce.core.limiting import Constraints, Limit
from inforce.core.question import Question
from inforce.core.terms import Action, strictest


@dataclass(slots=True)
class Finding:
    question: Question
    record: Entry | None
    groups: dict[str, list[Entry]]
    claims: list[Entry]  # All that are in force.
    choice: Choice
    limits: list[Limit]  # Those of step 4.
    constraints: Constraints
    gap: Gap | None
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
        return strictest([*(limit.action for limit in self.all_limits), self.gap.action if self.gap else Action.ANSWER])
