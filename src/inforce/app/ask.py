"""`ask`: from a question in words to a key, a scope and a time, and so to a ruling."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from inforce.app.arguments import argument, scope_argument
from inforce.app.query import Judge, judging, risk_argument
from inforce.app.session import Session
from inforce.core.abstaining import Gap
from inforce.core.entry import Entry
from inforce.core.errors import InvalidQuestion
from inforce.core.explain import ruling_of
from inforce.core.finding import Finding
from inforce.core.limiting import Limit
from inforce.core.limits import QUESTION_BYTES, checked_text, excerpt
from inforce.core.moments import TICK
from inforce.core.ruling import Reading, Ruling
from inforce.core.terms import AbstentionReason, Action, Risk
from inforce.ledger import vocabulary
from inforce.search.common_words import YES_OR_NO
from inforce.search.scopes import Mention, mentions_in, phrases_in
from inforce.search.subjects import Match, content_stems, match
from inforce.search.timing import Timing, read_timing
from inforce.search.words import Word, stems_of, words_of

_SUBJECTS_JUDGED = 30
_WORDS_SEARCHED = 64
_RELATED = 3
_CHANGES_FOLLOWED = 24


@dataclass
class _Candidate:
    match: Match
    finding: Finding

    @property
    def entries(self) -> list[Entry]:
        return self.finding.entries

    @property
    def key(self) -> str | None:
        return next((entry.key for entry in self.entries), None)

    @property
    def standing(self) -> tuple[int, bool, int]:
        """Lower is better. Authority comes before wording, so a better-worded hint or proposal displaces nothing."""
        admitted = [entry for entry in self.entries if entry.live]
        authority = 0 if any(entry.solid for entry in admitted) else 1 if admitted else 2 if self.entries else 3
        return authority, not self.match.sure, -self.match.explained if self.match.sure else 0


@dataclass(frozen=True)
class _Asking:
    judge: Judge
    text: str
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None

    def ruling(self) -> Ruling:
        vantage = self.judge.vantage
        timing = read_timing(self.text, vantage.now, vantage.policy.zone)
        found = []
        if words_of(timing.rest) != words_of(self.text):
            # What looks like a time may be part of a key or a scope: "budget for 2026".
            found = [
                one for one in self._candidates(Timing(self.text), own_scopes=True) if one.match.sure and one.entries
            ]
        if found:
            timing = Timing(self.text)
        else:
            timing = Timing(timing.rest, self.as_of) if self.as_of else timing
            found = list(self._candidates(timing, own_scopes=False))
        matches = sorted((one for one in found if not one.match.near_miss), key=lambda one: one.standing)
        best = [one for one in matches if one.standing == matches[0].standing]
        if timing.unclear:
            return self._abstain(timing.unclear, [], timing, [])
        if not best or not (best[0].entries or self._is_held(best[0].finding.question.subject)):
            return self._abstain(None, [], timing, found)
        if len(best) > 1 and best[0].entries and not _agree(best):
            keys = ", ".join(excerpt(one.key) for one in best[:10])
            return self._abstain(f"several subjects fit the question ({keys}); name one", best, timing, found)
        if best[0].match.unclear:
            return self._abstain(best[0].match.unclear, [], timing, [])
        return self._answer(best[0], timing, [one for one in found if one is not best[0]])

    def _candidates(self, timing: Timing, own_scopes: bool) -> Iterator[_Candidate]:
        view, words = self.judge.view, words_of(timing.rest)
        subjects = vocabulary.subjects_with(view, content_stems(words)[:_WORDS_SEARCHED], _SUBJECTS_JUDGED)
        held = vocabulary.held_values(view, phrases_in(words)) if subjects else []
        mentions = mentions_in(words, held, self.judge.vantage.policy)
        near_misses = 0
        for subject, aliases in vocabulary.aliases_of(view, subjects).items():
            scope_names = {name for names in view.shapes(subject) for name in names}
            usable = [one for one in mentions if not own_scopes or any(v.name in scope_names for v in one.values)]
            wording = _Wording(words, usable, scope_names)
            # A first pass that trusts every alias spares ruling on the many keys that cannot match.
            hopeful = wording.best(subject, aliases, [])
            near_misses += hopeful.near_miss
            if hopeful.near_miss and near_misses > 2 * _RELATED:
                continue
            finding = self._rule(subject, hopeful, timing.as_of)
            judged = wording.best(subject, _trusted_aliases(finding.entries), _offered_values(words, finding.entries))
            if judged.scope != hopeful.scope:
                finding = self._rule(subject, judged, timing.as_of)
            for name, value in judged.scope.items():
                if not value.vouched and name not in self.scope and finding.record and name not in finding.record.scope:
                    judged.doubts.append(f"no reviewed record has the {excerpt(name)} {excerpt(value.spelling)}")
            yield _Candidate(judged, finding)

    def _is_held(self, subject: str | None) -> bool:
        """The index also knows keys that were erased, or that were written after `known_at`."""
        return subject is not None and any(not entry.erased for entry in self.judge.view.of_subject(subject))

    def _rule(self, key: str | None, found: Match, as_of: datetime | None) -> Finding:
        scope = {name: value.spelling for name, value in found.scope.items()} | self.scope
        return self.judge.rule(key, scope, as_of or self.as_of, self.risk)

    def _answer(self, best: _Candidate, timing: Timing, others: list[_Candidate]) -> Ruling:
        key, as_of, doubts = best.key or best.finding.question.key, timing.as_of or self.as_of, list(best.match.doubts)
        if timing.before_change:
            as_of = _before_the_change(best.finding)
        findings = list(self._throughout(key, best.match, as_of, timing.until))
        governed = [finding for finding in findings if finding.record]
        records = {finding.record.meaning: finding.record for finding in governed if finding.record}
        if len(records) > 1:
            when = self.judge.vantage.when
            dates = ", ".join(when(finding.question.as_of) for finding in findings[1:6])
            candidates = [_Candidate(best.match, finding) for finding in governed]
            return self._abstain(
                f"the value changed within that period ({dates}); name a day", candidates, timing, [], key
            )
        if governed and len(governed) < len(findings):
            doubts.append("a record governed for only a part of that period")
        finding = (governed or findings)[0]
        if finding.record:
            finding.limits += [Limit(Action.WARN, doubt, "asking by key, scope and date") for doubt in doubts]
        asked = finding.question
        reading = Reading(
            self.text, key, asked.scope, as_of and asked.as_of, "unsure" if doubts else "sure", tuple(doubts)
        )
        return replace(ruling_of(finding), reading=reading, related=self._related(others, timing))

    def _throughout(
        self, key: str | None, found: Match, start: datetime | None, end: datetime | None
    ) -> Iterator[Finding]:
        """The ruling at `start`, and at each change before `end`."""
        for _ in range(_CHANGES_FOLLOWED):
            finding = self._rule(key, found, start)
            yield finding
            changes = [*(claim.end for claim in finding.claims), *(claim.start for claim in finding.groups["upcoming"])]
            if end is None or (start := min(changes, default=end)) >= end:
                return
        yield self._rule(key, found, end and end - TICK)

    def _abstain(
        self,
        unclear: str | None,
        fitting: list[_Candidate],
        timing: Timing,
        others: list[_Candidate],
        key: str | None = None,
    ) -> Ruling:
        finding = self._rule(None, Match(), timing.as_of)
        if unclear:
            finding.gap = Gap(AbstentionReason.AMBIGUOUS, None, f"A clearer question: {unclear}.")
        ruling = ruling_of(finding)
        assert ruling.abstention
        entries = {
            entry.id: entry
            for one in fitting
            for entry in ([one.finding.record] if one.finding.record else one.entries[:1])
        }
        candidates = tuple(entry.as_record(self.judge.vantage.now) for entry in entries.values())
        reading = Reading(self.text, key, self.scope, timing.as_of, "none", (unclear,) if unclear else ())
        abstention = replace(ruling.abstention, key=key, candidates=candidates)
        return replace(ruling, abstention=abstention, reading=reading, related=self._related(others, timing))

    def _related(self, others: list[_Candidate], timing: Timing) -> tuple[Ruling, ...]:
        nearest = sorted((one for one in others if one.entries), key=lambda one: one.match.near_miss)[:_RELATED]
        return tuple(ruling_of(self._rule(one.key, one.match, timing.as_of)) for one in nearest)


@dataclass(frozen=True)
class _Wording:
    words: list[Word]
    mentions: list[Mention]
    scope_names: set[str]

    def best(self, subject: str, aliases: list[list[str]], values: list[str]) -> Match:
        names = [stems_of(subject), *aliases]
        known = {*values, *(stem for name in names for stem in name)}
        matches = (match(self.words, name, self.mentions, self.scope_names, known) for name in names)
        return min(matches, key=lambda found: (found.near_miss, len(found.doubts), -found.explained))


def _trusted_aliases(entries: list[Entry]) -> list[list[str]]:
    """A hint or a proposal cannot give another's key a new name."""
    trusted = [entry for entry in entries if entry.live and not entry.hint] or entries
    return [stems_of(alias) for entry in trusted for alias in entry.aliases]


def _offered_values(words: list[Word], entries: list[Entry]) -> list[str]:
    """The words that "Is it still USD 5,000?" may add to a key without changing the subject."""
    if not words or words[0].plain not in YES_OR_NO:
        return []
    claims = (entry for entry in entries if entry.value is not None and entry.live and not entry.hint)
    return [stem for entry in claims for stem in stems_of(entry.statement[:200])]


def _agree(candidates: list[_Candidate]) -> bool:
    outcomes = {(one.finding.action, one.finding.record and one.finding.record.meaning) for one in candidates}
    return len(outcomes) == 1 and candidates[0].finding.record is not None


def _before_the_change(now: Finding) -> datetime | None:
    if current := now.record or next(iter(now.groups["conflicts"]), None):
        return current.start - TICK
    ended = [entry.end for entry in now.groups["history"] if entry.end <= now.question.as_of]
    return max(ended) - TICK if ended else None


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    text = argument("question", lambda: checked_text(question, QUESTION_BYTES))
    if not text.strip():
        raise InvalidQuestion("The question is empty.")
    with judging(session, known_at) as judge:
        where = scope_argument(scope, judge.vantage.policy)
        return _Asking(judge, text, where, judge.as_of(as_of), risk_argument(risk)).ruling()
