"""From what a question has reached to its ruling, with the reading and what comes along."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from inforce.app.asking.check import notes_on
from inforce.app.asking.constraints import Bar
from inforce.app.asking.disclosure import withholding
from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.leads import Lead, Tier, chosen, equally_fitting
from inforce.app.asking.message import Attempt
from inforce.app.asking.periods import doubts_of_dating, doubts_of_time, findings_over
from inforce.app.asking.pool import Pool
from inforce.app.asking.related import additions, is_withheld, near_misses
from inforce.app.asking.scope_doubts import doubts_of_scope
from inforce.app.asking.scoping import Scoping, needing_scope
from inforce.core.abstaining import Gap
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.limits import excerpt
from inforce.core.ruling import Ruling
from inforce.core.terms import RELIABLE, AbstentionReason, Action
from inforce.search.phrasing import Form, Phrasing
from inforce.search.subjects import is_about_deciding
from inforce.search.timing import Timing
from inforce.search.words import words_of


@dataclass(frozen=True)
class Answering:
    """`found` also holds the near misses."""

    inquiry: Inquiry
    attempt: Attempt
    timing: Timing
    scoping: Scoping
    found: list[Lead]
    bars: list[Bar]

    @property
    def asked(self) -> Phrasing:
        return self.attempt.asked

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
        if (rivals := self.scoping.completion.rivals) and findings[0].action is not Action.BLOCK:
            return self._answer(pool, leads, needing_scope(findings[0], rivals), [])
        governed = [finding for finding in findings if finding.record]
        if len({finding.record.meaning for finding in governed if finding.record}) > 1:
            dates = ", ".join(finding.question.vantage.when(finding.question.as_of) for finding in findings[1:6])
            changed = f"the value changed within that period ({dates}); name a day"
            return self._abstain(changed, [replace(leads[0], finding=finding) for finding in governed])
        partly = ["a record governed for only a part of that period"] if 0 < len(governed) < len(findings) else []
        return self._answer(pool, leads, (governed or findings)[0], partly)

    def _pool(self, leads: list[Lead]) -> Pool:
        pool = Pool(self.inquiry, self.asked, leads, self.bars, self.scoping.completion.scope)
        if leads and leads[0].settles_the_subject and (winner := leads[0].finding.choice.winner):
            # A note beside a key that was asked for by name counts only if it says otherwise.
            kept = [one for one in leads if one.subject or not one.source or pool.differ(one.source, winner)]
            return replace(pool, leads=kept)
        return pool

    def _answer(self, pool: Pool, leads: list[Lead], finding: Finding, doubts: list[str]) -> Ruling:
        winner = finding.choice.winner
        lead = pool.origin[winner.id] if winner else next(iter(leads), None)
        if lead:
            doubts = list(dict.fromkeys([*self._doubts(pool, lead, finding), *doubts]))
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

    def _doubts(self, pool: Pool, lead: Lead, finding: Finding) -> Iterator[str]:
        if not lead.sure:
            yield lead.fit.why
        yield from self.attempt.doubts
        yield from doubts_of_dating(self.attempt.dating, pool, finding)
        if finding.record and not self.scoping.elsewhere.keys().isdisjoint(finding.record.scope):
            yield "its scope is named in another sentence than the one that asks"
        yield from filter(None, [self.scoping.completion.doubt])
        yield from doubts_of_scope(self.inquiry, finding, self.asked.focus)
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
