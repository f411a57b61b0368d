"""`ask`: from a question in words to a key, a scope and a time, and so to a ruling."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from inforce.app.arguments import argument, scope_argument
from inforce.app.matching import Candidate, Matcher
from inforce.app.query import judging, risk_argument
from inforce.app.session import Session
from inforce.core.abstaining import Gap
from inforce.core.errors import InvalidQuestion
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.limits import QUESTION_BYTES, checked_text, excerpt
from inforce.core.moments import TICK
from inforce.core.ruling import Reading, Ruling
from inforce.core.terms import AbstentionReason, Action
from inforce.search.subjects import Match, is_about_deciding
from inforce.search.timing import Timing, is_calendar_name, read_timing, tense_of
from inforce.search.words import stems_of, words_of

_RELATED = 3
_CHANGES_FOLLOWED = 24


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    text = argument("question", lambda: checked_text(question, QUESTION_BYTES))
    if not text.strip():
        raise InvalidQuestion("The question is empty.")
    with judging(session, known_at) as judge:
        matcher = Matcher(judge, scope_argument(scope, judge.vantage.policy), judge.as_of(as_of), risk_argument(risk))
        timing, found = _read(text, matcher)
        return _Asking(matcher, text, timing).ruling(found)


def _read(text: str, matcher: Matcher) -> tuple[Timing, list[Candidate]]:
    """What looks like a time may instead be part of a key or a scope: "budget for 2026"."""
    vantage = matcher.judge.vantage
    timing = read_timing(text, vantage.now, vantage.policy.zone)
    if time_words := set(stems_of(text)) - set(stems_of(timing.rest)):
        literal = [one for one in matcher.candidates(text, None) if one.match.sure and one.entries]
        if in_key := [one for one in literal if time_words & one.match.name_stems]:
            return Timing(text, matcher.as_of), in_key
        for one in literal:
            for name, value in one.match.scope.items():
                if time_words.issuperset(stems_of(value.spelling)) and any(name in e.scope for e in one.entries):
                    if not is_calendar_name(name):
                        one.match.unclear = f"{excerpt(value.spelling)} could be a time or a {name}; give the scope"
                    return Timing(text, matcher.as_of), [one]
    if matcher.as_of:
        timing = Timing(timing.rest, matcher.as_of)
    return timing, list(matcher.candidates(timing.rest, timing.as_of))


@dataclass(frozen=True)
class _Asking:
    matcher: Matcher
    text: str
    timing: Timing

    def ruling(self, found: list[Candidate]) -> Ruling:
        matches = sorted((one for one in found if not one.match.near_miss), key=lambda one: one.standing)
        best = [one for one in matches if one.standing == matches[0].standing]
        if self.timing.unclear:
            return self._abstain(self.timing.unclear)
        if not best or not self.matcher.is_held(best[0]):
            return self._abstain(None, others=found)
        if len(best) > 1 and best[0].entries and not _agree(best):
            keys = ", ".join(excerpt(one.key) for one in best[:10])
            return self._abstain(f"several subjects fit the question ({keys}); name one", best, found)
        if best[0].match.unclear:
            return self._abstain(best[0].match.unclear, key=best[0].key)
        return self._answer(best[0], [one for one in found if one is not best[0]])

    def _answer(self, best: Candidate, others: list[Candidate]) -> Ruling:
        as_of = _before_the_change(best.finding) if self.timing.before_change else self.timing.as_of
        findings = list(self._throughout(best, as_of))
        governed = [finding for finding in findings if finding.record]
        if len({finding.record.meaning for finding in governed if finding.record}) > 1:
            dates = ", ".join(finding.question.vantage.when(finding.question.as_of) for finding in findings[1:6])
            changed = f"the value changed within that period ({dates}); name a day"
            return self._abstain(changed, [Candidate(best.match, finding) for finding in governed], key=best.key)
        finding, doubts = (governed or findings)[0], list(best.match.doubts)
        if governed and len(governed) < len(findings):
            doubts.append("a record governed for only a part of that period")
        if as_of is None and (tense := tense_of(self.text)) and _differs_in(finding, tense):
            doubts.append(f"the question speaks of the {tense} without a date, and this is the present value")
        if is_about_deciding(words_of(self.text)) and not best.match.name_stems & {"approv", "decid"}:
            doubts.append("the question is about the record's history, not its value")
        if finding.record:
            finding.limits += [Limit(Action.WARN, doubt, "asking by key, scope and date") for doubt in doubts]
        match = "unsure" if doubts else "sure"
        reading = Reading(
            self.text, best.key, finding.question.scope, as_of and finding.question.as_of, match, tuple(doubts)
        )
        return replace(ruling_of(finding), reading=reading, related=self._related(others))

    def _throughout(self, best: Candidate, start: datetime | None) -> Iterator[Finding]:
        """The ruling at `start` and, if the question names a period, at each change within it."""
        end = self.timing.until
        for _ in range(_CHANGES_FOLLOWED):
            finding = self.matcher.rule(best.key, best.match, start)
            yield finding
            changes = [*(claim.end for claim in finding.claims), *(claim.start for claim in finding.groups["upcoming"])]
            if end is None or (start := min(changes, default=end)) >= end:
                return
        yield self.matcher.rule(best.key, best.match, end and end - TICK)

    def _abstain(
        self,
        unclear: str | None,
        fitting: Sequence[Candidate] = (),
        others: Sequence[Candidate] = (),
        key: str | None = None,
    ) -> Ruling:
        finding = self.matcher.rule(None, Match(), self.timing.as_of)
        if unclear:
            finding.gap = Gap(AbstentionReason.AMBIGUOUS, None, f"A clearer question: {unclear}.")
        ruling = ruling_of(finding)
        assert ruling.abstention
        entries = {entry.id: entry for one in fitting for entry in one.entries[:1]}
        candidates = tuple(entry.as_record(ruling.trace.known_at) for entry in entries.values())
        reading = Reading(self.text, key, self.matcher.scope, self.timing.as_of, "none", (unclear,) if unclear else ())
        abstention = replace(ruling.abstention, key=key, candidates=candidates)
        return replace(ruling, abstention=abstention, reading=reading, related=self._related(others))

    def _related(self, others: Sequence[Candidate]) -> tuple[Ruling, ...]:
        nearest = sorted((one for one in others if one.entries), key=lambda one: one.match.near_miss)[:_RELATED]
        return tuple(ruling_of(self.matcher.rule(one.key, one.match, self.timing.as_of)) for one in nearest)


def _agree(candidates: list[Candidate]) -> bool:
    outcomes = {(one.finding.action, one.finding.record and one.finding.record.meaning) for one in candidates}
    return len(outcomes) == 1 and candidates[0].finding.record is not None


def _differs_in(finding: Finding, tense: str) -> bool:
    others = finding.groups["history" if tense == "past" else "upcoming"]
    return finding.record is not None and any(e.meaning != finding.record.meaning and not e.hint for e in others)


def _before_the_change(now: Finding) -> datetime | None:
    if current := now.record or next(iter(now.groups["conflicts"]), None):
        return current.start - TICK
    ended = [entry.end for entry in now.groups["history"] if entry.end <= now.question.as_of]
    return max(ended) - TICK if ended else None
