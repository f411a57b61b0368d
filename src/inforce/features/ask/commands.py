"""Matches a shell command line against the constraints, by words alone. This is what denies a tool call."""

import re
from collections.abc import Iterator
from dataclasses import replace

from inforce.features.ask.constraints import LONGEST_READ_WHOLE, ConstraintMatch, ConstraintSearch
from inforce.features.ask.query import Query
from inforce.matching.scoring import MatchLevel
from inforce.matching.shell.effects import parse_steps
from inforce.text.dates import WEEKDAYS
from inforce.text.passages import PassageKind
from inforce.text.tokens import stems_of

_WEEKDAYS = (*WEEKDAYS[:5], *(f"{day} weekend" for day in WEEKDAYS[5:]))


def match_command(query: Query) -> Iterator[ConstraintMatch]:
    """The constraints that the command line in the query breaks, or resembles."""
    snapshot, search = query.resolver.snapshot, ConstraintSearch(query, None, ())
    today = stems_of(_WEEKDAYS[snapshot.now.astimezone(snapshot.policy.zone).weekday()])
    steps = [replace(step, about=step.about.union(today)) for step in parse_steps(re.sub(r"^\$ ", "", query.text))]
    tokens = {stem for step in steps for stem in (*step.about, *stems_of(" ".join(step.typed)))}
    for lane in query.retriever.lanes(PassageKind.CONSTRAINT):
        for hit in query.retriever.with_any(lane, sorted(tokens)):
            text = hit.entry.text if hit.entry.text and len(hit.entry.text) <= LONGEST_READ_WHOLE else hit.passage
            if search.may_apply(hit.entry) and (score := query.matcher.rule_covers_command(text, steps)):
                yield search.qualified_by_scope(ConstraintMatch(hit.entry, score, score.level is MatchLevel.SURE))
