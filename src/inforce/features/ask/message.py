"""Parses a message into its interpretations, the likeliest first: which question it asks, and about which time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.keys import KeySearch
from inforce.features.ask.query import Query
from inforce.features.ask.time_readings import TimeReading, time_readings
from inforce.rules.authority import Tier
from inforce.text.clauses import (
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
from inforce.text.passages import key_as_words
from inforce.text.question import ParsedQuestion, QuestionType, parse_question
from inforce.text.question_dates import TimeReference, find_time_phrases, without_times
from inforce.text.terms import terms_of
from inforce.text.tokens import stems_of

_MAX_QUESTIONS = 8  # Of a message with more, the last so many are read.


class Interpretation(NamedTuple):
    """One interpretation of a message: a question and its time. `doubts` qualify whatever it finds.

    `after_another` marks a question that follows another one, and may be about the same subject.
    """

    question: ParsedQuestion
    time_reading: TimeReading
    doubts: tuple[str, ...] = ()
    after_another: bool = False

    def accepts(self, candidates: list[Candidate]) -> bool:
        """Whether the ranked candidates that it has found end the search for an interpretation."""
        has_claims = any(candidate.resolution.claims for candidate in candidates)
        if not candidates or (self.time_reading.tentative and not has_claims):
            return False
        best, focus = candidates[0], self.question.focus
        if not self.after_another or (best.named and best.sure):
            return True
        if REFERS_BACK.search(focus):
            return False
        # A model finds some key for "Do we bill monthly?", though that only follows up on the question before it.
        matched_terms, asked_words = terms_of(best.passage or best.key or ""), terms_of(focus).informative
        if self.question.form is QuestionType.WHETHER and best.is_value:
            return best.match.whole or matched_terms.share_of(asked_words[:1]) > 0
        return self.question.form is QuestionType.DETAIL or matched_terms.share_of(asked_words) > 0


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
        is_an_order = written.form is QuestionType.ACT and (not standalone or any(map(is_request, standalone)))
        if len(self._clauses) == 1 or is_an_order:
            yield from self._with_each_time(written)
            return
        kept = self._without_asides(follow_ups)
        question = written if kept == self._clauses else self._parse(join_clauses(kept))
        if len(self._questions) == 1 and (named := self._with_its_subject(standalone[0])):
            yield from self._with_each_time(named, "its subject is named outside the question")
        doubts = ["the message also asks for an act, on which `check` rules"] * any(map(is_request, follow_ups))
        has_two = len(standalone) > 1 and standalone[-2].sentence < standalone[-1].sentence
        earlier = [clause for clause in kept if clause.sentence <= standalone[-2].sentence] if has_two else []
        after_another = bool(earlier)
        yield from self._with_each_time(question, *doubts, after_another=after_another)
        last = self._parse(join_clauses(standalone[-1:])) if standalone else question
        if last.focus.rstrip("?") != question.focus.rstrip("?"):
            doubt = "only a part of the question was matched"
            yield from self._with_each_time(last, doubt, after_another=after_another)
        if earlier:
            before = self._parse(join_clauses(earlier))
            yield from self._with_each_time(before, "this answers an earlier question of the message, and not its last")

    def _without_asides(self, follow_ups: list[Clause]) -> list[Clause]:
        """The clauses, without the follow-ups and without those that only tell of a time."""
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
        previous = self._clauses[: self._clauses.index(question)][-3:]
        keys = {named.key: clause for clause in previous for named in self._keys_in(clause.bare) if named.key}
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
        if question.form is not QuestionType.ACT or question.act != question.text:
            return question
        if len(opening := stems_of(question.text[:100])[:2]) == 2:
            keys = KeySearch(self.query, question, TimeReference(question.focus)).by_name()
            settled = (key for key in keys if key.tier is Tier.SOLID and key.match.whole)
            if any(stems_of(key.subject or "")[:2] == opening for key in settled):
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
