"""A question's time beyond one instant: periods, "before the change", tenses, and words that only look like a time."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from inforce.core.limits import excerpt
from inforce.core.time import TICK
from inforce.features.ask.candidates import Candidate
from inforce.features.ask.combine import CandidatePool
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.message import TimeReading
from inforce.rules.resolve import Resolution
from inforce.text.question_dates import TimeReference, is_calendar_name, tense_of
from inforce.text.tokens import stems_of

_CHANGES_FOLLOWED = 24


def keys_with_time_words(keys: KeySearch) -> Iterator[Candidate]:
    """What looks like a time may instead be part of a key or a scope: "budget for 2026"."""
    text = keys.question.focus
    if not (time_words := set(stems_of(text)) - set(stems_of(keys.time.rest))):
        return
    for lead in replace(keys, time=TimeReference(text, keys.query.as_of)).by_name():
        if not (lead.sure and lead.entries):
            continue
        lead.score = lead.score._replace(odds=lead.score.odds + len(time_words))
        if time_words & lead.match.name_stems:
            yield lead
            continue
        for name, value in lead.match.scope.items():
            if time_words.issuperset(stems_of(value.spelling)) and any(name in entry.scope for entry in lead.entries):
                if not is_calendar_name(name):
                    lead.match.unclear = f"{excerpt(value.spelling)} could be a time or a {name}; give the scope"
                yield lead
                break


def resolve_over_period(pool: CandidatePool, timing: TimeReference) -> list[Resolution]:
    """The ruling at the time that was asked about and, if that is a period, at each change within it."""
    start, end = _before_the_change(pool.resolve(None)) if timing.before_change else timing.as_of, timing.until
    findings = []
    for _ in range(_CHANGES_FOLLOWED):
        findings.append(finding := pool.resolve(start))
        changes = [*(claim.end for claim in finding.claims), *(claim.start for claim in finding.groups["upcoming"])]
        if end is None or (start := min(changes, default=end)) >= end:
            return findings
    return [*findings, pool.resolve(end and end - TICK)]


def tense_doubts(question: str, finding: Resolution) -> Iterator[str]:
    if (tense := tense_of(question)) and (record := finding.record):
        others = finding.groups["history" if tense == "past" else "upcoming"]
        if any(other.meaning != record.meaning and not other.hint for other in others):
            yield f"the question speaks of the {tense} without a date, and this is the present value"


def rival_time_doubts(dating: TimeReading, pool: CandidatePool, finding: Resolution) -> Iterator[str]:
    """A time that may or may not be the one asked about matters only if another record governs then."""
    if dating.rival and (record := finding.record):
        other = replace(pool, origin={}).resolve(dating.rival).record
        if other and other.meaning != record.meaning:
            yield dating.doubt


def _before_the_change(now: Resolution) -> datetime | None:
    if current := now.choice.winner or next(iter(now.groups["conflicts"]), None):
        return current.start - TICK
    ended = [entry.end for entry in now.groups["history"] if entry.end <= now.query.as_of]
    return max(ended) - TICK if ended else None
