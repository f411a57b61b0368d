"""A question's time beyond one instant: periods, "before the change", tenses, and words that only look like a time."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from inforce.core.input_limits import excerpt
from inforce.core.time import TICK
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.pool import CandidatePool
from inforce.features.ask.time_readings import TimeReading
from inforce.rules.resolve import Resolution
from inforce.text.question_dates import TimeReference, is_calendar_name, tense_of
from inforce.text.tokens import stems_of

_CHANGES_FOLLOWED = 24


def keys_with_time_words(keys: KeySearch) -> Iterator[Candidate]:
    """The keys whose name or scope has words that look like a time: "budget for 2026"."""
    text = keys.question.focus
    if not (time_words := set(stems_of(text)) - set(stems_of(keys.time.rest))):
        return
    for candidate in replace(keys, time=TimeReference(text, keys.query.as_of)).by_name():
        if not (candidate.sure and candidate.entries):
            continue
        candidate = replace(candidate, score=candidate.score._replace(odds=candidate.score.odds + len(time_words)))
        if time_words & candidate.match.name_stems:
            yield candidate
            continue
        for name, value in candidate.match.scope.items():
            is_used = any(name in entry.scope for entry in candidate.entries)
            if is_used and time_words.issuperset(stems_of(value.spelling)):
                if not is_calendar_name(name):
                    candidate.match.unclear = f"{excerpt(value.spelling)} could be a time or a {name}; give the scope"
                yield candidate
                break


def resolve_over_period(pool: CandidatePool, time: TimeReference) -> list[Resolution]:
    """The resolution at the time that was asked about and, if that is a period, at each change within it."""
    start, end = _before_the_change(pool.resolve(None)) if time.before_change else time.as_of, time.until
    resolutions = []
    for _ in range(_CHANGES_FOLLOWED):
        resolutions.append(resolution := pool.resolve(start))
        changes = [
            *(claim.end for claim in resolution.claims),
            *(claim.start for claim in resolution.groups["upcoming"]),
        ]
        if end is None or (start := min(changes, default=end)) >= end:
            return resolutions
    return [*resolutions, pool.resolve(end and end - TICK)]


def tense_doubts(question: str, resolution: Resolution) -> Iterator[str]:
    if (tense := tense_of(question)) and (record := resolution.record):
        others = resolution.groups["history" if tense == "past" else "upcoming"]
        if any(other.meaning != record.meaning and not other.hint for other in others):
            yield f"the question speaks of the {tense} without a date, and this is the present value"


def rival_time_doubts(time_reading: TimeReading, pool: CandidatePool, resolution: Resolution) -> Iterator[str]:
    """The doubt about another time that may be meant, if a different value governs then."""
    if time_reading.rival and (record := resolution.record):
        other = replace(pool, origin={}).resolve(time_reading.rival).record
        if other and other.meaning != record.meaning:
            yield time_reading.doubt


def _before_the_change(now: Resolution) -> datetime | None:
    """The last moment before the present value began or, if there is none, before the last one ended."""
    if current := now.choice.winner or next(iter(now.groups["conflicts"]), None):
        return current.start - TICK
    ended = [entry.end for entry in now.groups["history"] if entry.end <= now.query.as_of]
    return max(ended) - TICK if ended else None
