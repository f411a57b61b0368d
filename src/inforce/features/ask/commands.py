"""Matches a shell command line against the constraints, by words alone. This is what denies a tool call."""

import re
from collections.abc import Iterator
from dataclasses import replace

from inforce.features.ask.constraints import ConstraintMatch, Constraints
from inforce.features.ask.query import Inquiry
from inforce.features.ask.retrieve import Hit
from inforce.matching.classifier import Fit, Level
from inforce.matching.shell.effects import Step, steps_in
from inforce.matching.shell.match import bans_in, resembles
from inforce.text.dates import WEEKDAYS
from inforce.text.passages import Track
from inforce.text.tokens import stems_of

_WEEKDAYS = (*WEEKDAYS[:5], *(f"{day} weekend" for day in WEEKDAYS[5:]))
_LONGEST_READ_WHOLE = 1500  # Of a longer constraint, only the passage that was found is read.
_RESEMBLED = Fit(Level.UNSURE, 0, "the command has much in common with it")
_COVERED = Fit(Level.SURE, 1, "the command does what it names")


def match_command(inquiry: Inquiry) -> Iterator[ConstraintMatch]:
    """The constraints that the command line in the query breaks, or resembles."""
    vantage, constraints = inquiry.judge.vantage, Constraints(inquiry, None, ())
    today = stems_of(_WEEKDAYS[vantage.now.astimezone(vantage.policy.zone).weekday()])
    steps = [replace(step, about=step.about.union(today)) for step in steps_in(re.sub(r"^\$ ", "", inquiry.text))]
    tokens = {stem for step in steps for stem in (*step.about, *stems_of(" ".join(step.typed)))}
    for lane in inquiry.finder.lanes(Track.CONSTRAINT):
        for hit in inquiry.finder.with_any(lane, sorted(tokens)):
            if constraints.may_apply(hit.entry) and (fit := _score_command(hit, steps)):
                yield constraints.in_scope(ConstraintMatch(hit.entry, fit, fit is _COVERED))


def _score_command(hit: Hit, steps: list[Step]) -> Fit | None:
    text = hit.entry.text if hit.entry.text and len(hit.entry.text) <= _LONGEST_READ_WHOLE else hit.passage
    bans = bans_in(text)
    if any(ban.covers(step) for ban in bans for step in steps):
        return _COVERED
    doubtful = (step for step in steps if not any(ban.excepts(step) for ban in bans))
    return _RESEMBLED if any(resembles(text, step, bool(bans)) for step in doubtful) else None
