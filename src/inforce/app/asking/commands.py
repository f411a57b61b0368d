"""The constraints that a command line breaks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from inforce.app.asking.constraints import Bar, Constraints
from inforce.app.asking.inquiry import Inquiry
from inforce.search.lanes import Track
from inforce.search.shell.bans import bans_in
from inforce.search.shell.steps import steps_in
from inforce.search.weighing import Fit, Level
from inforce.search.words import stems_of

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday weekend", "sunday weekend")
_COVERED = Fit(Level.SURE, 1, "the command does what it names")


def broken_by(inquiry: Inquiry) -> Iterator[Bar]:
    vantage, applies = inquiry.judge.vantage, Constraints(inquiry, None, ()).applies
    today = stems_of(_WEEKDAYS[vantage.now.astimezone(vantage.policy.zone).weekday()])
    steps = [replace(step, about=step.about.union(today)) for step in steps_in(re.sub(r"^\$ ", "", inquiry.text))]
    tokens = {stem for step in steps for stem in (*step.about, *stems_of(" ".join(step.typed)))}
    for lane in inquiry.finder.lanes(Track.CONSTRAINT):
        for hit in inquiry.finder.with_any(lane, sorted(tokens)):
            bans = bans_in(hit.passage if len(hit.entry.text or "") > 1500 else hit.entry.text or hit.passage)
            if applies(hit.entry) and any(ban.covers(step) for ban in bans for step in steps):
                yield Bar(hit.entry, _COVERED, True)
