"""Which of the times in a message is the one asked about, and which belong to the asker's story."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from inforce.core.limits import excerpt
from inforce.search.clauses import PAST_VERB, Clause, Role, clauses_of, is_only_a_time, recounts
from inforce.search.phrasing import grammar
from inforce.search.timing import Timing, read_timing, tense_of, times_in, without_times
from inforce.text.dates import SPAN

_THEN = grammar(
    rf" (?:(?:back |by )?then|(?:at|on|in) (?:that|the) (?:time|point|date)|(?:on |in )?that {SPAN})\b"
    r"(?! of)"
)
_NOW = grammar(r"\b(?:now|today|current(?:ly)?|still|again)\b")
_THESE_DAYS = grammar(r"\b(?:these days|nowadays)\b")
_PRESENT = grammar(r"^(?:i|we)\b|\b(?:is|are|am|do|does|can|should|must|WH['’]?s)\b")
_FIRST_VERB = grammar(r"\b(?:AUX|am|WH['’]?s)\b")
_DID = grammar(r"(?:did|had)\b(?! (?:you say|we (?:decide|agree)))")
_WHAT_WAS_IT = grammar(r"(?:what|how)\b.* (?:it|that)\b")
# With these, a date says when the value held: "the fee that applied in 2024".
_HOLDING = grammar(r"\b(?:applied|charged|used|paid|offered|quoted|had|got|held|was|were|valid|force|effect) $")
_OPEN_ENDED = ("since", "before", "prior to", "after", "until")


class Dating(NamedTuple):
    """One way to read the time of a question. `focus` is the question, with a time from elsewhere written into it.

    `rival` is another moment that may be meant, and `doubt` what to say if the ruling differs then. A `tentative`
    reading holds only if a record governs at its time.
    """

    focus: str
    timing: Timing
    rival: datetime | None = None
    doubt: str = ""
    tentative: bool = False


def datings_of(focus: str, message: Sequence[Clause], now: datetime, zone: tzinfo) -> Iterator[Dating]:
    """The likeliest first. `focus` is the part of the message that asks."""
    focus = _THESE_DAYS.sub("now", focus)
    plain = _by_its_own_words(focus, now, zone)
    times = ((one, time) for one in reversed(message) for time in reversed(times_in(one.text)))
    clause, time = next((one for one in times if one[1][0] not in focus and not one[1]["change"]), (None, None))
    if not (clause and time) or (_is_timed(plain.timing) and not _asks_for_a_time(clause)):
        yield plain
        return
    worded = f"{_THEN.sub('', focus).rstrip(' ?.')} {time[0]}?"
    dated, start = Dating(worded, read_timing(worded, now, zone)), read_timing(time[0], now, zone).as_of
    tense, ahead = _tense_asked(focus), (start or now) > now
    agrees = tense == ("future" if ahead else "past") or (ahead and not tense and clause.role is Role.QUALIFIES)
    if _asks_for_a_time(clause):
        # "What is the fee? And in 2024?" asks about two times.
        yield _doubting(dated, time[0], now) if clause.role is Role.ASKS else dated
    elif _THEN.search(focus) and (tense or ahead):
        yield dated
    elif _NOW.search(focus) or clause.role is Role.ASKS or ((time["lead"] or "").lower() in _OPEN_ENDED and not ahead):
        yield plain
    elif agrees:
        yield (_doubting(dated, time[0], now) if clause.role is Role.TELLS else dated)._replace(tentative=True)
        yield plain
    else:
        # What has happened is background, while a plan or a task may be what the value is wanted for.
        yield plain if recounts(clause) and not ahead else _doubting(plain, time[0], start)


def _by_its_own_words(focus: str, now: datetime, zone: tzinfo) -> Dating:
    clauses = clauses_of(focus) if times_in(focus) else []
    events = list(_events_in(clauses)) if clauses and not _tense_asked(focus) else []
    told = [one for one in events if (read_timing(one, now, zone).as_of or now) <= now]
    if any(times_in(clause.text) for clause in clauses if clause.role is Role.ASKS):
        told += [one[0] for clause in clauses if clause.role is Role.QUALIFIES for one in times_in(clause.text)]
    dating = Dating(focus, read_timing(_without(focus, told), now, zone))
    if not told or _is_timed(dating.timing) or _NOW.search(focus):
        return dating
    return _doubting(dating, told[0], read_timing(told[0], now, zone).as_of)


def _is_timed(timing: Timing) -> bool:
    return bool(timing.as_of or timing.before_change or timing.unclear)


def _tense_asked(focus: str) -> str | None:
    """That of the verb that asks: "What is the fee if I was a member?" is about the present."""
    asking = without_times(next((one.text for one in clauses_of(focus) if one.role is Role.ASKS), focus))
    if (tense := tense_of(asking)) == "future" or not (verb := _FIRST_VERB.search(asking)):
        return tense
    if _DID.match(asking, verb.start()):
        return "past"
    return None if _PRESENT.match(verb[0]) else tense


def _events_in(clauses: Sequence[Clause]) -> Iterator[str]:
    """The times in a question about the present that date some event: "for staff who joined in 2023"."""
    question = next((at for at, clause in enumerate(clauses) if clause.role is Role.ASKS), 0)
    for at, clause in enumerate(clauses):
        is_apart = clause.role is Role.QUALIFIES or (at < question and not is_only_a_time(clause.text))
        for time in times_in(clause.text):
            before = clause.text[: time.start()]
            present = _PRESENT.search(before)
            follows_an_event = present and PAST_VERB.search(before, present.end())
            if (is_apart or follows_an_event) and not (time["change"] or _HOLDING.search(before)):
                yield time[0]


def _asks_for_a_time(clause: Clause) -> bool:
    """As "In 2024," and "What was it in 2024?" do, and "Has it changed since 2024?" does not."""
    if is_only_a_time(clause.text):
        return True
    return clause.role is Role.ASKS and bool(_WHAT_WAS_IT.match(clause.bare) and _tense_asked(clause.bare))


def _without(text: str, times: Sequence[str]) -> str:
    for time in times:
        text = text.replace(time, " ", 1)
    return text


def _doubting(dating: Dating, time: str, rival: datetime | None) -> Dating:
    taken = "is" if dating.timing.as_of else "is not"
    return dating._replace(
        rival=rival, doubt=f"{excerpt(time)} {taken} taken for the time asked about, and the ruling depends on that"
    )
