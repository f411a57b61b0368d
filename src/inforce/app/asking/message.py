"""The questions that a message may be asking, the likeliest first."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.keys import Keys
from inforce.app.asking.leads import Lead, Tier
from inforce.search.clauses import (
    REFERS_BACK,
    Clause,
    Role,
    clauses_of,
    has_subject,
    is_follow_up,
    is_only_a_time,
    is_request,
    recounts,
    text_of,
)
from inforce.search.dating import Dating, datings_of
from inforce.search.passages import name_of
from inforce.search.phrasing import Form, Phrasing, phrasing_of
from inforce.search.terms import terms_of
from inforce.search.timing import Timing, times_in, without_times
from inforce.search.words import stems_of

_QUESTIONS = 8  # Of a message with more, the last so many are read.


class Attempt(NamedTuple):
    """One reading of a message. `doubts` qualify whatever it finds.

    `after_another` marks a question that follows another one, and may be about the same subject.
    """

    asked: Phrasing
    dating: Dating
    doubts: tuple[str, ...] = ()
    after_another: bool = False

    def accepts(self, leads: list[Lead]) -> bool:
        """Whether what this reading has found ends the search."""
        if not leads or (self.dating.tentative and not any(lead.finding.claims for lead in leads)):
            return False
        lead, focus = leads[0], self.asked.focus
        if not self.after_another or (lead.named and lead.sure):
            return True
        if REFERS_BACK.search(focus):
            return False
        # A model finds some key for "Do we bill monthly?", though that only follows up on the question before it.
        found, telling = terms_of(lead.passage or lead.key or ""), terms_of(focus).telling
        if self.asked.form is Form.WHETHER and lead.is_value:
            return lead.match.whole or found.share_of(telling[:1]) > 0
        return self.asked.form is Form.DETAIL or found.share_of(telling) > 0


@dataclass(frozen=True)
class Message:
    """The text of an inquiry, read with the keys that the memory holds."""

    inquiry: Inquiry

    @cached_property
    def as_written(self) -> Phrasing:
        """Its last question or request, with nothing left out."""
        return self._phrasing(self.inquiry.text)

    @cached_property
    def _clauses(self) -> list[Clause]:
        return clauses_of(self.inquiry.text)

    @cached_property
    def _questions(self) -> list[Clause]:
        """The clauses that ask, without an opening such as "Can you help?"."""
        asking = [one for one in self._clauses if one.role is Role.ASKS]
        return list(dropwhile(lambda one: not has_subject(one), asking))[-_QUESTIONS:] or asking[-1:]

    def attempts(self) -> Iterator[Attempt]:
        written = self.as_written
        follow_ups = [one for one in self._questions[1:] if self._follows_up(one)]
        own = [one for one in self._questions if one not in follow_ups]
        if len(self._clauses) == 1 or (written.form is Form.ACT and (not own or any(map(is_request, own)))):
            yield from self._dated(written)
            return
        kept = self._without_asides(follow_ups)
        asked = written if kept == self._clauses else self._phrasing(text_of(kept))
        if len(self._questions) == 1 and (named := self._with_its_subject(own[0])):
            yield from self._dated(named, "its subject is named outside the question")
        doubts = ["the message also asks for an act, on which `check` rules"] * any(map(is_request, follow_ups))
        earlier = [one for one in kept if len(own) > 1 and one.sentence <= own[-2].sentence < own[-1].sentence]
        yield from self._dated(asked, *doubts, after_another=bool(earlier))
        if own and (alone := self._phrasing(text_of(own[-1:]))).focus.rstrip("?") != asked.focus.rstrip("?"):
            yield from self._dated(alone, "only a part of the question was matched", after_another=bool(earlier))
        if earlier:
            before = self._phrasing(text_of(earlier))
            yield from self._dated(before, "this answers an earlier question of the message, and not its last")

    def _without_asides(self, follow_ups: list[Clause]) -> list[Clause]:
        """Without the follow-ups, and without the clauses whose time is not the question's own to read."""

        is_asked = any(map(has_subject, self._questions))
        kept = [
            clause
            for at, clause in enumerate(self._clauses)
            if clause not in follow_ups and not _is_dated_aside(clause, self._clauses[at + 1 : at + 2], is_asked)
        ]
        return kept if any(one.role is Role.ASKS or has_subject(one) for one in kept) else self._clauses

    def _follows_up(self, question: Clause) -> bool:
        if is_request(question):
            return bool(REFERS_BACK.search(question.bare))
        # "Is that parking fee still 45?" has a subject of its own.
        return is_follow_up(question) and not any(lead.sure for lead in self._keys_in(question.bare))

    def _with_its_subject(self, question: Clause) -> Phrasing | None:
        """ "How much is it?" as a question about the one key that the message has named before."""
        if not is_follow_up(question) or self._keys_in(question.bare):
            return None
        told = self._clauses[: self._clauses.index(question)][-3:]
        keys = {lead.key: one for one in told for lead in self._keys_in(one.bare) if lead.key}
        if len(keys) != 1:
            return None
        key, clause = keys.popitem()
        times = [] if recounts(clause) or times_in(question.text) else times_in(clause.text)
        subject = " ".join(["the", name_of(key), *(time[0] for time in times)])
        worded, replaced = REFERS_BACK.subn(lambda _: subject, question.bare, count=1)
        return self._phrasing(worded if replaced else f"{worded.rstrip(' ?')} for {subject}?")

    def _keys_in(self, text: str) -> list[Lead]:
        """Those of which the text has every word. No model is asked."""
        text = without_times(text)
        named = Keys(self.inquiry, Phrasing(text, text, Form.TOPIC), Timing(text)).named()
        return [lead for lead in named if lead.match.whole and lead.tier <= Tier.SOFT]

    def _dated(self, asked: Phrasing, *doubts: str, after_another: bool = False) -> Iterator[Attempt]:
        vantage, as_of = self.inquiry.judge.vantage, self.inquiry.as_of
        if asked.form is Form.ACT:
            yield Attempt(asked, Dating(asked.focus, Timing(asked.focus, as_of)), doubts)
            return
        for dating in datings_of(asked.focus, self._clauses, vantage.now, vantage.policy.zone):
            if as_of:
                dating = Dating(dating.focus, Timing(dating.timing.rest, as_of))
            yield Attempt(asked._replace(focus=dating.focus), dating, doubts, after_another)

    def _phrasing(self, text: str) -> Phrasing:
        """ "Refund window in the EU" is no order if the memory has a settled refund window."""
        asked = phrasing_of(text)
        if asked.form is Form.ACT and asked.act == asked.text and len(opening := stems_of(asked.act[:100])[:2]) == 2:
            named = (lead for lead in Keys(self.inquiry, asked, Timing(asked.focus)).named() if lead.tier is Tier.SOLID)
            if any(lead.match.whole and stems_of(lead.subject or "")[:2] == opening for lead in named):
                return Phrasing(asked.text, asked.focus, Form.TOPIC)
        return asked


def _is_dated_aside(clause: Clause, following: list[Clause], is_asked: bool) -> bool:
    """Unless another clause `is_asked`, one such as "I need the fee for 2024" is itself the question."""
    if not (times := times_in(clause.text)):
        return False
    if clause.role is Role.TELLS:
        return is_asked or recounts(clause)
    if all(time["change"] for time in times):
        return False
    # "When I joined in 2024, ..." sets the scene, while after the question such a clause may narrow it.
    opens = any(one.role is Role.ASKS and one.sentence == clause.sentence for one in following)
    return is_only_a_time(clause.text) or (clause.role is Role.QUALIFIES and opens)
