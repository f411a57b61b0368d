"""From what a question has reached to its ruling, with the reading and what comes along."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from inforce.app.asking.check import notes_on
from inforce.app.asking.constraints import Bar
from inforce.app.asking.disclosure import withholding
from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.leads import Lead, Tier, chosen, equally_fitting
from inforce.app.asking.periods import doubts_of_time, findings_over
from inforce.app.asking.pool import Pool
from inforce.app.asking.related import additions, is_withheld, near_misses
from inforce.core.abstaining import Gap
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.limits import excerpt
from inforce.core.ruling import Ruling
from inforce.core.terms import RELIABLE, AbstentionReason, Action
from inforce.search.phrasing import Form, Phrasing
from inforce.search.scopes import Standing, known_to
from inforce.search.subjects import Match, is_about_deciding, scope_named
from inforce.search.timing import Timing
from inforce.search.words import words_of


@dataclass(frozen=True)
class Answering:
    """`found` also holds the near misses."""

    inquiry: Inquiry
    asked: Phrasing
    timing: Timing
    found: list[Lead]
    bars: list[Bar]

    def ruling(self, leads: list[Lead]) -> Ruling:
        if self.timing.unclear:
            return self._abstain(self.timing.unclear)
        if peers := equally_fitting(leads):
            keys = ", ".join(excerpt(one.key) for one in peers[:10])
            return self._abstain(f"several subjects fit the question ({keys}); name one", peers)
        if leads and leads[0].match.unclear:
            return self._abstain(leads[0].match.unclear, leads[:1])
        pool = self._pool(list(chosen(leads)))
        findings = findings_over(pool, self.timing)
        winners = {one.choice.winner.id: one.choice.winner for one in findings if one.choice.winner}
        given = (bar for id, one in winners.items() for bar in withholding(self.inquiry, one, pool.origin[id].passage))
        if withheld := [
            bar for bar in given if not any(one.breached and one.entry.id == bar.entry.id for one in self.bars)
        ]:
            return replace(self, bars=[*self.bars, *withheld]).ruling(leads)
        governed = [finding for finding in findings if finding.record]
        if len({finding.record.meaning for finding in governed if finding.record}) > 1:
            dates = ", ".join(finding.question.vantage.when(finding.question.as_of) for finding in findings[1:6])
            changed = f"the value changed within that period ({dates}); name a day"
            return self._abstain(changed, [replace(leads[0], finding=finding) for finding in governed])
        partly = ["a record governed for only a part of that period"] if 0 < len(governed) < len(findings) else []
        return self._answer(pool, leads, (governed or findings)[0], partly)

    @cached_property
    def _scope_elsewhere(self) -> dict[str, str]:
        """What another sentence names, as in "I am in Chile. What is the fee?"."""
        inquiry = self.inquiry
        if len(self.asked.focus) >= len(inquiry.text) - 2:
            return {}
        whole, own = (
            scope_named(known_to(Standing.VOUCHED, one.mentions), ()).scope
            for one in (inquiry.whole, inquiry.wording(self.asked.focus))
        )
        return {name: value.spelling for name, value in whole.items() if name not in own and name not in inquiry.scope}

    def _pool(self, leads: list[Lead]) -> Pool:
        scope = self._scope_elsewhere | self.inquiry.scope_of(leads[0].match if leads else Match())
        pool = Pool(self.inquiry, self.asked, leads, self.bars, scope)
        if leads and leads[0].settles_the_subject and (winner := leads[0].finding.choice.winner):
            # A note beside a key that was asked for by name counts only if it says otherwise.
            kept = [one for one in leads if one.subject or not one.source or pool.differ(one.source, winner)]
            return replace(pool, leads=kept)
        return pool

    def _answer(self, pool: Pool, leads: list[Lead], finding: Finding, doubts: list[str]) -> Ruling:
        winner = finding.choice.winner
        lead = pool.origin[winner.id] if winner else next(iter(leads), None)
        if lead:
            doubts = [*self._doubts(lead, finding), *doubts]
        if winner:
            finding.limits += [Limit(Action.WARN, doubt, "asking by key, scope and date") for doubt in doubts]
        best = max([*(bar.fit for bar in self.bars), *([lead.fit] if lead else [])], default=None)
        match = "unsure" if doubts else best.level.name.lower() if best else "none"
        notes = [*(doubts or ([lead.fit.why] if lead and finding.action in RELIABLE else [])), *notes_on(self.bars)]
        timed = self.timing.as_of or self.timing.before_change
        reading = self.inquiry.reading(
            self._intent, finding.question, finding.question.as_of if timed else None, match, *notes
        )
        if self.asked.form is Form.ACT and finding.gap and finding.gap.reason is AbstentionReason.NO_RECORD:
            finding.gap = finding.gap._replace(
                missing="A record on this act; `check` says whether anything forbids it."
            )
        if winner and lead and lead.source and lead.source.id == winner.id and finding.record is winner:
            reading = replace(reading, passage=lead.passage if finding.action in RELIABLE else None)
        added = list(additions(pool, leads, finding))
        shown = {one.record.id for one in added if one.record}
        others = [one for one in self.found if shown.isdisjoint(entry.id for entry in one.entries)]
        return replace(ruling_of(finding), reading=reading, related=self._related(finding, others, added))

    def _doubts(self, lead: Lead, finding: Finding) -> Iterator[str]:
        if not lead.sure:
            yield lead.fit.why
        if finding.record and not self._scope_elsewhere.keys().isdisjoint(finding.record.scope):
            yield "its scope is named in another sentence than the one that asks"
        if lead.is_value and lead.tier is not Tier.NO_CLAIM:
            if not (self.timing.as_of or self.timing.before_change):
                yield from doubts_of_time(self.asked.focus, finding)
            if lead.named and is_about_deciding(words_of(self.asked.focus), lead.match):
                yield "the question is about the record's history, not its value"

    def _abstain(self, unclear: str, fitting: Sequence[Lead] = ()) -> Ruling:
        key = fitting[0].key if len({one.subject for one in fitting}) == 1 else None
        finding = Pool(self.inquiry, self.asked, [], self.bars, self.inquiry.scope).rule(self.timing.as_of)
        if not finding.record:
            finding.gap = Gap(AbstentionReason.AMBIGUOUS, None, f"A clearer question: {unclear}.")
        ruling = ruling_of(finding)
        if ruling.abstention:
            entries = {
                entry.id: entry for one in fitting if not is_withheld(self.inquiry, one) for entry in one.entries[:1]
            }
            candidates = tuple(entry.as_record(ruling.trace.known_at) for entry in entries.values())
            ruling = replace(ruling, abstention=replace(ruling.abstention, key=key, candidates=candidates))
        question = self.inquiry.question(key, self.inquiry.scope, self.timing.as_of)
        reading = self.inquiry.reading(self._intent, question, self.timing.as_of, "none", unclear)
        return replace(ruling, reading=reading, related=self._related(finding, self.found if key is None else []))

    def _related(self, finding: Finding, others: list[Lead], added: Sequence[Ruling] = ()) -> tuple[Ruling, ...]:
        """What may not be disclosed must not come along."""
        return () if finding.action is Action.BLOCK else (*added, *near_misses(self.inquiry, others, finding))

    @property
    def _intent(self) -> str:
        return "permission" if self.asked.form is Form.ACT or any(bar.breached for bar in self.bars) else "fact"
