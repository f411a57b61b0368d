"""Parses a message into its interpretations, the likeliest first: which question it asks, and about which time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from inforce.core.limits import excerpt
from inforce.features.ask.candidates import Candidate
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.query import Query
from inforce.rules.authority import Tier
from inforce.text.clauses import (
    PAST_VERB,
    REFERS_BACK,
    Clause,
    ClauseRole,
    has_subject,
    is_follow_up,
    is_only_a_time,
    is_request,
    join_clauses,
    split_clauses,
    tells_of_the_past,
)
from inforce.text.dates import SPAN
from inforce.text.passages import key_as_words
from inforce.text.question import ParsedQuestion, QuestionType, compile_grammar, parse_question
from inforce.text.question_dates import TimeReference, find_time_phrases, parse_time_reference, tense_of, without_times
from inforce.text.terms import terms_of
from inforce.text.tokens import stems_of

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

_MAX_QUESTIONS = 8  # Of a message with more, the last so many are read.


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
    times = ((part, time) for part in reversed(message) for time in reversed(find_time_phrases(part.text)))
    clause, time = next(
        (timed_clause for timed_clause in times if timed_clause[1][0] not in focus and not timed_clause[1]["change"]),
        (None, None),
    )
    if not (clause and time) or (_is_timed(plain.time) and not _asks_for_a_time(clause)):
        yield plain
        return
    worded = f"{_THEN.sub('', focus).rstrip(' ?.')} {time[0]}?"
    dated, start = (
        TimeReading(worded, parse_time_reference(worded, now, zone)),
        parse_time_reference(time[0], now, zone).as_of,
    )
    tense, ahead = _tense_asked(focus), (start or now) > now
    agrees = tense == ("future" if ahead else "past") or (ahead and not tense and clause.role is ClauseRole.QUALIFIES)
    if _asks_for_a_time(clause):
        # "What is the fee? And in 2024?" asks about two times.
        yield _with_rival_time(dated, time[0], now) if clause.role is ClauseRole.ASKS else dated
    elif _THEN.search(focus) and (tense or ahead):
        yield dated
    elif (
        _NOW.search(focus)
        or clause.role is ClauseRole.ASKS
        or ((time["lead"] or "").lower() in _OPEN_ENDED and not ahead)
    ):
        yield plain
    elif agrees:
        yield (_with_rival_time(dated, time[0], now) if clause.role is ClauseRole.TELLS else dated)._replace(
            tentative=True
        )
        yield plain
    else:
        # What has happened is background, while a plan or a task may be what the value is wanted for.
        yield plain if tells_of_the_past(clause) and not ahead else _with_rival_time(plain, time[0], start)


def _read_own_time(focus: str, now: datetime, zone: tzinfo) -> TimeReading:
    clauses = split_clauses(focus) if find_time_phrases(focus) else []
    events = list(_events_in(clauses)) if clauses and not _tense_asked(focus) else []
    told = [event for event in events if (parse_time_reference(event, now, zone).as_of or now) <= now]
    if any(find_time_phrases(clause.text) for clause in clauses if clause.role is ClauseRole.ASKS):
        told += [
            time_match[0]
            for clause in clauses
            if clause.role is ClauseRole.QUALIFIES
            for time_match in find_time_phrases(clause.text)
        ]
    time_reading = TimeReading(focus, parse_time_reference(_without(focus, told), now, zone))
    if not told or _is_timed(time_reading.time) or _NOW.search(focus):
        return time_reading
    return _with_rival_time(time_reading, told[0], parse_time_reference(told[0], now, zone).as_of)


def _is_timed(time: TimeReference) -> bool:
    return bool(time.as_of or time.before_change or time.unclear)


def _tense_asked(focus: str) -> str | None:
    """The tense of the verb that asks: "What is the fee if I was a member?" is about the present."""
    asking = without_times(
        next((clause.text for clause in split_clauses(focus) if clause.role is ClauseRole.ASKS), focus)
    )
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


def _with_rival_time(time_reading: TimeReading, time: str, rival: datetime | None) -> TimeReading:
    taken = "is" if time_reading.time.as_of else "is not"
    return time_reading._replace(
        rival=rival, doubt=f"{excerpt(time)} {taken} taken for the time asked about, and the ruling depends on that"
    )


class Interpretation(NamedTuple):
    """One interpretation of a message: a question and its time. `doubts` qualify whatever it finds.

    `after_another` marks a question that follows another one, and may be about the same subject.
    """

    question: ParsedQuestion
    time_reading: TimeReading
    doubts: tuple[str, ...] = ()
    after_another: bool = False

    def accepts(self, candidates: list[Candidate]) -> bool:
        """Whether what this reading has found ends the search."""
        if not candidates or (
            self.time_reading.tentative and not any(candidate.resolution.claims for candidate in candidates)
        ):
            return False
        candidate, focus = candidates[0], self.question.focus
        if not self.after_another or (candidate.named and candidate.sure):
            return True
        if REFERS_BACK.search(focus):
            return False
        # A model finds some key for "Do we bill monthly?", though that only follows up on the question before it.
        matched_terms, telling = terms_of(candidate.passage or candidate.key or ""), terms_of(focus).informative
        if self.question.form is QuestionType.WHETHER and candidate.is_value:
            return candidate.match.whole or matched_terms.share_of(telling[:1]) > 0
        return self.question.form is QuestionType.DETAIL or matched_terms.share_of(telling) > 0


@dataclass(frozen=True)
class Message:
    """The text of a query, parsed into clauses with the help of the keys that the memory holds."""

    query: Query

    @cached_property
    def as_written(self) -> ParsedQuestion:
        """Its last question or request, with nothing left out."""
        return self._parse(self.query.text)

    @cached_property
    def _clauses(self) -> list[Clause]:
        return split_clauses(self.query.text)

    @cached_property
    def _questions(self) -> list[Clause]:
        """The clauses that ask, without an opening such as "Can you help?"."""
        asking = [clause for clause in self._clauses if clause.role is ClauseRole.ASKS]
        return list(dropwhile(lambda clause: not has_subject(clause), asking))[-_MAX_QUESTIONS:] or asking[-1:]

    def interpretations(self) -> Iterator[Interpretation]:
        written = self.as_written
        follow_ups = [clause for clause in self._questions[1:] if self._follows_up(clause)]
        standalone = [clause for clause in self._questions if clause not in follow_ups]
        if len(self._clauses) == 1 or (
            written.form is QuestionType.ACT and (not standalone or any(map(is_request, standalone)))
        ):
            yield from self._with_each_time(written)
            return
        kept = self._without_asides(follow_ups)
        question = written if kept == self._clauses else self._parse(join_clauses(kept))
        if len(self._questions) == 1 and (named := self._with_its_subject(standalone[0])):
            yield from self._with_each_time(named, "its subject is named outside the question")
        doubts = ["the message also asks for an act, on which `check` rules"] * any(map(is_request, follow_ups))
        earlier = [
            clause
            for clause in kept
            if len(standalone) > 1 and clause.sentence <= standalone[-2].sentence < standalone[-1].sentence
        ]
        yield from self._with_each_time(question, *doubts, after_another=bool(earlier))
        if standalone and (alone := self._parse(join_clauses(standalone[-1:]))).focus.rstrip(
            "?"
        ) != question.focus.rstrip("?"):
            yield from self._with_each_time(
                alone, "only a part of the question was matched", after_another=bool(earlier)
            )
        if earlier:
            before = self._parse(join_clauses(earlier))
            yield from self._with_each_time(before, "this answers an earlier question of the message, and not its last")

    def _without_asides(self, follow_ups: list[Clause]) -> list[Clause]:
        """Without the follow-ups, and without the clauses whose time is not the question's own to read."""

        is_asked = any(map(has_subject, self._questions))
        kept = [
            clause
            for index, clause in enumerate(self._clauses)
            if clause not in follow_ups and not _is_dated_aside(clause, self._clauses[index + 1 : index + 2], is_asked)
        ]
        return kept if any(clause.role is ClauseRole.ASKS or has_subject(clause) for clause in kept) else self._clauses

    def _follows_up(self, question: Clause) -> bool:
        if is_request(question):
            return bool(REFERS_BACK.search(question.bare))
        # "Is that parking fee still 45?" has a subject of its own.
        return is_follow_up(question) and not any(candidate.sure for candidate in self._keys_in(question.bare))

    def _with_its_subject(self, question: Clause) -> ParsedQuestion | None:
        """Rewrites "How much is it?" as a question about the one key that the message has named before."""
        if not is_follow_up(question) or self._keys_in(question.bare):
            return None
        told = self._clauses[: self._clauses.index(question)][-3:]
        keys = {candidate.key: clause for clause in told for candidate in self._keys_in(clause.bare) if candidate.key}
        if len(keys) != 1:
            return None
        key, clause = keys.popitem()
        times = [] if tells_of_the_past(clause) or find_time_phrases(question.text) else find_time_phrases(clause.text)
        subject = " ".join(["the", key_as_words(key), *(time[0] for time in times)])
        worded, replaced = REFERS_BACK.subn(lambda _: subject, question.bare, count=1)
        return self._parse(worded if replaced else f"{worded.rstrip(' ?')} for {subject}?")

    def _keys_in(self, text: str) -> list[Candidate]:
        """The keys of which the text has every word. No model is asked."""
        text = without_times(text)
        named = KeySearch(self.query, ParsedQuestion(text, text, QuestionType.TOPIC), TimeReference(text)).by_name()
        return [candidate for candidate in named if candidate.match.whole and candidate.tier <= Tier.SOFT]

    def _with_each_time(
        self, question: ParsedQuestion, *doubts: str, after_another: bool = False
    ) -> Iterator[Interpretation]:
        snapshot, as_of = self.query.resolver.snapshot, self.query.as_of
        if question.form is QuestionType.ACT:
            yield Interpretation(question, TimeReading(question.focus, TimeReference(question.focus, as_of)), doubts)
            return
        for time_reading in time_readings(question.focus, self._clauses, snapshot.now, snapshot.policy.zone):
            if as_of:
                time_reading = TimeReading(time_reading.focus, TimeReference(time_reading.time.rest, as_of))
            yield Interpretation(question._replace(focus=time_reading.focus), time_reading, doubts, after_another)

    def _parse(self, text: str) -> ParsedQuestion:
        """Parses the text. "Refund window in the EU" is no order if the memory has a settled refund window."""
        question = parse_question(text)
        if (
            question.form is QuestionType.ACT
            and question.act == question.text
            and len(opening := stems_of(question.act[:100])[:2]) == 2
        ):
            named = (
                candidate
                for candidate in KeySearch(self.query, question, TimeReference(question.focus)).by_name()
                if candidate.tier is Tier.SOLID
            )
            if any(candidate.match.whole and stems_of(candidate.subject or "")[:2] == opening for candidate in named):
                return ParsedQuestion(question.text, question.focus, QuestionType.TOPIC)
        return question


def _is_dated_aside(clause: Clause, following: list[Clause], is_asked: bool) -> bool:
    """Whether the clause only tells of a time. If no other `is_asked`, "I need the fee for 2024" is the question."""
    if not (times := find_time_phrases(clause.text)):
        return False
    if clause.role is ClauseRole.TELLS:
        return is_asked or tells_of_the_past(clause)
    if all(time["change"] for time in times):
        return False
    # "When I joined in 2024, ..." sets the scene, while after the question such a clause may narrow it.
    opens = any(other.role is ClauseRole.ASKS and other.sentence == clause.sentence for other in following)
    return is_only_a_time(clause.text) or (clause.role is ClauseRole.QUALIFIES and opens)
