"""Matches a shell command line against the constraints, by words alone. This is what denies a tool call."""

import re
from collections.abc import Iterator
from dataclasses import replace

from inforce.features.ask.constraints import ConstraintMatch, ConstraintSearch
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.matching.classifier import MatchLevel, MatchScore
from inforce.matching.shell.effects import CommandStep, parse_steps
from inforce.matching.shell.match import matches_by_classifier, parse_bans
from inforce.text.dates import WEEKDAYS
from inforce.text.passages import PassageKind
from inforce.text.tokens import stems_of

_WEEKDAYS = (*WEEKDAYS[:5], *(f"{day} weekend" for day in WEEKDAYS[5:]))
_LONGEST_READ_WHOLE = 1500  # Of a longer constraint, only the passage that was found is read.
_RESEMBLED = MatchScore(MatchLevel.UNSURE, 0, "the command has much in common with it")
_COVERED = MatchScore(MatchLevel.SURE, 1, "the command does what it names")


def match_command(query: Query) -> Iterator[ConstraintMatch]:
    """The constraints that the command line in the query breaks, or resembles."""
    snapshot, constraints = query.resolver.snapshot, ConstraintSearch(query, None, ())
    today = stems_of(_WEEKDAYS[snapshot.now.astimezone(snapshot.policy.zone).weekday()])
    steps = [replace(step, about=step.about.union(today)) for step in parse_steps(re.sub(r"^\$ ", "", query.text))]
    tokens = {stem for step in steps for stem in (*step.about, *stems_of(" ".join(step.typed)))}
    for lane in query.retriever.lanes(PassageKind.CONSTRAINT):
        for hit in query.retriever.with_any(lane, sorted(tokens)):
            if constraints.may_apply(hit.entry) and (score := _score_command(hit, steps)):
                yield constraints.in_scope(ConstraintMatch(hit.entry, score, score is _COVERED))


def _score_command(hit: RetrievedPassage, steps: list[CommandStep]) -> MatchScore | None:
    text = hit.entry.text if hit.entry.text and len(hit.entry.text) <= _LONGEST_READ_WHOLE else hit.passage
    bans = parse_bans(text)
    if any(ban.covers(step) for ban in bans for step in steps):
        return _COVERED
    doubtful = (step for step in steps if not any(ban.excepts(step) for ban in bans))
    return _RESEMBLED if any(matches_by_classifier(text, step, bool(bans)) for step in doubtful) else None
