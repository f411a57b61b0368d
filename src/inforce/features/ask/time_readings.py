"""Works out which time a question asks about, where its message names times in other clauses too."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from inforce.core.input_limits import excerpt
from inforce.text.clauses import PAST_VERB, Clause, ClauseRole, is_only_a_time, split_clauses, tells_of_the_past
from inforce.text.dates import SPAN
from inforce.text.lexicon import compile_grammar
from inforce.text.question_dates import TimeReference, find_time_phrases, parse_time_reference, tense_of, without_times

_THEN = compile_grammar(
    rf" (?:(?:back |by )?then|(?:at|on|in) (?:that|the) (?:time|point|date)|(?:on |in )?that {SPAN})\b"
    r"(?! of)"
)
_NOW = compile_grammar(r"\b(?:now|today|current(?:ly)?|still|again)\b")
_THESE_DAYS = compile_grammar(r"\b(?:these days|nowadays)\b")
_PRESENT = compile_grammar(r"^(?:i|we)\b|\b(?:is|are|am|do|does|can|should|must|WH['’]?s)\b")
_FIRST_VERB = compile_grammar(r"\b(?:AUX|am|WH['’]?s)\b")
_DID = compile_grammar(r"(?:did|had)\b(?! (?:you say|we (?:decide|agree)))")
_WHAT_WAS_IT = compile_grammar(r"(?:what|how)\b.* (?:it|that)\b")
# With these, a date says when the value held: "the fee that applied in 2024".
_HOLDING = compile_grammar(r"\b(?:applied|charged|used|paid|offered|quoted|had|got|held|was|were|valid|force|effect) $")
_OPEN_ENDED = ("since", "before", "prior to", "after", "until")


class TimeReading(NamedTuple):
    """One way to read the time of a question. `focus` is the question, with a time from elsewhere written into it.

    `rival` is another moment that may be meant, and `doubt` what to say if the ruling differs then. A `tentative`
    reading holds only if a record governs at its time.
    """

    focus: str
    time: TimeReference
    rival: datetime | None = None
    doubt: str = ""
    tentative: bool = False


def time_readings(focus: str, message: Sequence[Clause], now: datetime, zone: tzinfo) -> Iterator[TimeReading]:
    """The ways to read the question's time, the likeliest first. `focus` is the part of the message that asks."""
    focus = _THESE_DAYS.sub("now", focus)
    plain = _read_own_time(focus, now, zone)
    times = ((clause, time) for clause in reversed(message) for time in reversed(find_time_phrases(clause.text)))
    elsewhere = ((clause, time) for clause, time in times if time[0] not in focus and not time["change"])
    clause, time = next(elsewhere, (None, None))
    if not (clause and time) or (_is_timed(plain.time) and not _asks_for_a_time(clause)):
        yield plain
        return
    phrase = time[0]
    reworded = f"{_THEN.sub('', focus).rstrip(' ?.')} {phrase}?"
    dated = TimeReading(reworded, parse_time_reference(reworded, now, zone))
    start = parse_time_reference(phrase, now, zone).as_of
    tense, ahead = _tense_asked(focus), (start or now) > now
    agrees = tense == ("future" if ahead else "past") or (ahead and not tense and clause.role is ClauseRole.QUALIFIES)
    is_open_past = (time["lead"] or "").lower() in _OPEN_ENDED and not ahead
    if _asks_for_a_time(clause):
        # "What is the fee? And in 2024?" asks about two times.
        yield _with_rival_time(dated, phrase, now) if clause.role is ClauseRole.ASKS else dated
    elif _THEN.search(focus) and (tense or ahead):
        yield dated
    elif _NOW.search(focus) or clause.role is ClauseRole.ASKS or is_open_past:
        yield plain
    elif agrees:
        guess = _with_rival_time(dated, phrase, now) if clause.role is ClauseRole.TELLS else dated
        yield guess._replace(tentative=True)
        yield plain
    else:
        # What has happened is background, while a plan or a task may be what the value is wanted for.
        yield plain if tells_of_the_past(clause) and not ahead else _with_rival_time(plain, phrase, start)


def _read_own_time(focus: str, now: datetime, zone: tzinfo) -> TimeReading:
    """The time that the question itself names, leaving aside the dates that only give background."""
    clauses = split_clauses(focus) if find_time_phrases(focus) else []
    events = list(_events_in(clauses)) if clauses and not _tense_asked(focus) else []
    background = [event for event in events if (parse_time_reference(event, now, zone).as_of or now) <= now]
    if any(find_time_phrases(clause.text) for clause in clauses if clause.role is ClauseRole.ASKS):
        qualifiers = (clause for clause in clauses if clause.role is ClauseRole.QUALIFIES)
        background += [time[0] for clause in qualifiers for time in find_time_phrases(clause.text)]
    reading = TimeReading(focus, parse_time_reference(_without(focus, background), now, zone))
    if not background or _is_timed(reading.time) or _NOW.search(focus):
        return reading
    return _with_rival_time(reading, background[0], parse_time_reference(background[0], now, zone).as_of)


def _is_timed(time: TimeReference) -> bool:
    return bool(time.as_of or time.before_change or time.unclear)


def _tense_asked(focus: str) -> str | None:
    """The tense of the verb that asks: "What is the fee if I was a member?" is about the present."""
    asking_clauses = (clause.text for clause in split_clauses(focus) if clause.role is ClauseRole.ASKS)
    asking = without_times(next(asking_clauses, focus))
    if (tense := tense_of(asking)) == "future" or not (verb := _FIRST_VERB.search(asking)):
        return tense
    if _DID.match(asking, verb.start()):
        return "past"
    return None if _PRESENT.match(verb[0]) else tense


def _events_in(clauses: Sequence[Clause]) -> Iterator[str]:
    """The times in a question about the present that date some event: "for staff who joined in 2023"."""
    question = next((index for index, clause in enumerate(clauses) if clause.role is ClauseRole.ASKS), 0)
    for index, clause in enumerate(clauses):
        is_apart = clause.role is ClauseRole.QUALIFIES or (index < question and not is_only_a_time(clause.text))
        for time in find_time_phrases(clause.text):
            before = clause.text[: time.start()]
            present = _PRESENT.search(before)
            follows_an_event = present and PAST_VERB.search(before, present.end())
            if (is_apart or follows_an_event) and not (time["change"] or _HOLDING.search(before)):
                yield time[0]


def _asks_for_a_time(clause: Clause) -> bool:
    """Whether it sets the time: "In 2024," and "What was it in 2024?" do, "Has it changed since 2024?" does not."""
    if is_only_a_time(clause.text):
        return True
    return clause.role is ClauseRole.ASKS and bool(_WHAT_WAS_IT.match(clause.bare) and _tense_asked(clause.bare))


def _without(text: str, times: Sequence[str]) -> str:
    for time in times:
        text = text.replace(time, " ", 1)
    return text


def _with_rival_time(reading: TimeReading, phrase: str, rival: datetime | None) -> TimeReading:
    taken = "is" if reading.time.as_of else "is not"
    doubt = f"{excerpt(phrase)} {taken} taken for the time asked about, and the ruling depends on that"
    return reading._replace(rival=rival, doubt=doubt)
