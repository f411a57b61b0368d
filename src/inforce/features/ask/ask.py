"""`ask`: from a question in words to what it is about, and so to a ruling.

From what a question has reached to its ruling, with the reading and what comes along.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from inforce.core.entry import Entry
from inforce.core.enums import RELIABLE, AbstentionReason, Action, Kind
from inforce.core.limits import excerpt
from inforce.core.redaction import as_blocked
from inforce.core.ruling import Ruling
from inforce.features.ask.candidates import Candidate, rank_candidates, select_candidates, tied_keys
from inforce.features.ask.check import notes_on, on_named_keys
from inforce.features.ask.combine import CandidatePool, complementary_rulings, is_withheld, near_miss_rulings
from inforce.features.ask.constraints import (
    ConstraintMatch,
    ConstraintSearch,
    disclosure_rules_for,
    with_hidden_constraints,
)
from inforce.features.ask.keys import KeySearch, prefer_named_neighbours
from inforce.features.ask.message import Interpretation, Message
from inforce.features.ask.notes import NoteSearch, as_claim_or_constraint, match_corrections_of_note
from inforce.features.ask.periods import keys_with_time_words, resolve_over_period, rival_time_doubts, tense_doubts
from inforce.features.ask.query import Query, run_query
from inforce.features.ask.scopes import QuestionScope, needing_scope, read_question_scope, scope_doubts
from inforce.features.recall.recall import with_context
from inforce.features.withhold.blocked import BlockChecker
from inforce.matching.key import is_about_deciding
from inforce.matching.secrets import sentence_subject
from inforce.rules.abstain import AbstentionCause
from inforce.rules.authority import Tier
from inforce.rules.explain import explain
from inforce.rules.limit import Limit
from inforce.rules.resolve import Resolution
from inforce.service.read import log_ruling
from inforce.service.session import Session
from inforce.text.constraints import parse_constraint
from inforce.text.passages import PassageKind, key_as_words
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.question_dates import TimeReference
from inforce.text.tokens import words_of


@dataclass(frozen=True)
class Answering:
    """`found` also holds the near misses."""

    inquiry: Query
    attempt: Interpretation
    timing: TimeReference
    scoping: QuestionScope
    found: list[Candidate]
    bars: list[ConstraintMatch]

    @property
    def asked(self) -> ParsedQuestion:
        return self.attempt.question

    def ruling(self, candidates: list[Candidate]) -> Ruling:
        if self.timing.unclear:
            return self._abstain(self.timing.unclear)
        if peers := tied_keys(candidates):
            keys = ", ".join(excerpt(peer.key) for peer in peers[:10])
            return self._abstain(f"several subjects fit the question ({keys}); name one", peers)
        if candidates and candidates[0].match.unclear:
            return self._abstain(candidates[0].match.unclear, candidates[:1])
        pool = self._pool(list(select_candidates(candidates)))
        resolutions = resolve_over_period(pool, self.timing)
        winners = {
            resolution.choice.winner.id: resolution.choice.winner
            for resolution in resolutions
            if resolution.choice.winner
        }
        given = (
            constraint
            for id, resolution in winners.items()
            for constraint in disclosure_rules_for(self.inquiry, resolution, pool.origin[id].passage)
        )
        if withheld := [
            constraint
            for constraint in given
            if not any(match.breached and match.entry.id == constraint.entry.id for match in self.bars)
        ]:
            return replace(self, bars=[*self.bars, *withheld]).ruling(candidates)
        if (rivals := self.scoping.completion.rivals) and resolutions[0].action is not Action.BLOCK:
            return self._answer(pool, candidates, needing_scope(resolutions[0], rivals), [])
        governed = [resolution for resolution in resolutions if resolution.record]
        if len({resolution.record.meaning for resolution in governed if resolution.record}) > 1:
            dates = ", ".join(
                resolution.query.snapshot.format_moment(resolution.query.as_of) for resolution in resolutions[1:6]
            )
            changed = f"the value changed within that period ({dates}); name a day"
            return self._abstain(changed, [replace(candidates[0], resolution=resolution) for resolution in governed])
        partly = ["a record governed for only a part of that period"] if 0 < len(governed) < len(resolutions) else []
        return self._answer(pool, candidates, (governed or resolutions)[0], partly)

    def _pool(self, candidates: list[Candidate]) -> CandidatePool:
        pool = CandidatePool(self.inquiry, self.asked, candidates, self.bars, self.scoping.completion.scope)
        if candidates and candidates[0].settles_the_subject and (winner := candidates[0].resolution.choice.winner):
            # A note beside a key that was asked for by name counts only if it says otherwise.
            kept = [
                candidate
                for candidate in candidates
                if candidate.subject or not candidate.source or pool.conflicts(candidate.source, winner)
            ]
            return replace(pool, candidates=kept)
        return pool

    def _answer(
        self, pool: CandidatePool, candidates: list[Candidate], resolution: Resolution, doubts: list[str]
    ) -> Ruling:
        winner = resolution.choice.winner
        candidate = pool.origin[winner.id] if winner else next(iter(candidates), None)
        if candidate:
            doubts = list(dict.fromkeys([*self._doubts(pool, candidate, resolution), *doubts]))
        if winner:
            resolution.limits += [Limit(Action.WARN, doubt, "asking by key, scope and date") for doubt in doubts]
        best = max(
            [*(constraint.score for constraint in self.bars), *([candidate.score] if candidate else [])], default=None
        )
        match = "unsure" if doubts else best.level.name.lower() if best else "none"
        notes = [
            *(doubts or ([candidate.score.why] if candidate and resolution.action in RELIABLE else [])),
            *notes_on(self.bars),
        ]
        timed = self.timing.as_of or self.timing.before_change
        reading = self.inquiry.reading(
            self._intent, resolution.query, resolution.query.as_of if timed else None, match, *notes
        )
        if (
            self.asked.form is QuestionType.ACT
            and resolution.abstention
            and resolution.abstention.reason is AbstentionReason.NO_RECORD
        ):
            resolution.abstention = resolution.abstention._replace(
                missing="A record on this act; `check` says whether anything forbids it."
            )
        if (
            winner
            and candidate
            and candidate.source
            and candidate.source.id == winner.id
            and resolution.record is winner
        ):
            reading = replace(reading, passage=candidate.passage if resolution.action in RELIABLE else None)
        added = list(complementary_rulings(pool, candidates, resolution))
        shown = {candidate.record.id for candidate in added if candidate.record}
        others = [candidate for candidate in self.found if shown.isdisjoint(entry.id for entry in candidate.entries)]
        return replace(explain(resolution), reading=reading, related=self._related(resolution, others, added))

    def _doubts(self, pool: CandidatePool, candidate: Candidate, resolution: Resolution) -> Iterator[str]:
        if not candidate.sure:
            yield candidate.score.why
        yield from self.attempt.doubts
        yield from rival_time_doubts(self.attempt.time_reading, pool, resolution)
        if resolution.record and not self.scoping.elsewhere.keys().isdisjoint(resolution.record.scope):
            yield "its scope is named in another sentence than the one that asks"
        yield from filter(None, [self.scoping.completion.doubt])
        yield from scope_doubts(self.inquiry, resolution, self.asked.focus)
        if candidate.is_value and candidate.tier is not Tier.NO_CLAIM:
            if not (self.timing.as_of or self.timing.before_change):
                yield from tense_doubts(self.asked.focus, resolution)
            if candidate.named and is_about_deciding(words_of(self.asked.focus), candidate.match):
                yield "the question is about the record's history, not its value"

    def _abstain(self, unclear: str, fitting: Sequence[Candidate] = ()) -> Ruling:
        key = fitting[0].key if len({candidate.subject for candidate in fitting}) == 1 else None
        resolution = CandidatePool(self.inquiry, self.asked, [], self.bars, self.inquiry.scope).resolve(
            self.timing.as_of
        )
        if not resolution.record:
            resolution.abstention = AbstentionCause(AbstentionReason.AMBIGUOUS, None, f"A clearer question: {unclear}.")
        ruling = explain(resolution)
        if ruling.abstention:
            entries = {
                entry.id: entry
                for candidate in fitting
                if not is_withheld(self.inquiry, candidate)
                for entry in candidate.entries[:1]
            }
            candidates = tuple(entry.as_record(ruling.trace.known_at) for entry in entries.values())
            ruling = replace(ruling, abstention=replace(ruling.abstention, key=key, candidates=candidates))
        question = self.inquiry.key_query(key, self.inquiry.scope, self.timing.as_of)
        reading = self.inquiry.reading(self._intent, question, self.timing.as_of, "none", unclear)
        return replace(ruling, reading=reading, related=self._related(resolution, self.found if key is None else []))

    def _related(
        self, resolution: Resolution, others: list[Candidate], added: Sequence[Ruling] = ()
    ) -> tuple[Ruling, ...]:
        """What may not be disclosed must not come along."""
        return (
            () if resolution.action is Action.BLOCK else (*added, *near_miss_rulings(self.inquiry, others, resolution))
        )

    @property
    def _intent(self) -> str:
        return (
            "permission"
            if self.asked.form is QuestionType.ACT or any(constraint.breached for constraint in self.bars)
            else "fact"
        )


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    def answer(query: Query) -> Ruling:
        ruling = with_context(
            session, query, _kept_secret(BlockChecker(query.resolver, session.embeddings), _ask(query))
        )
        return log_ruling(session, query.resolver, known_at, query.request("ask"), ruling)

    return run_query(session, answer, "question", question, scope=scope, as_of=as_of, known_at=known_at, risk=risk)


def _kept_secret(blocks: BlockChecker, ruling: Ruling) -> Ruling:
    """Where `get` blocks a value, a note that repeats it is no answer either, whoever asks."""

    def repeats(related: Ruling) -> bool:
        given = [related.record] if related.record else related.conflicts
        passage = related.reading and related.reading.passage
        texts = (passage or record.text for record in given if record.kind is Kind.CLAIM and record.value is None)
        return related.action is not Action.BLOCK and any(map(blocks.repeats_a_secret, texts))

    if repeats(ruling):
        return as_blocked(replace(ruling, related=()), ())
    return replace(ruling, related=tuple(related for related in ruling.related if not repeats(related)))


def _ask(query: Query) -> Ruling:
    message = Message(query)
    if query.retriever.lanes(PassageKind.CONSTRAINT):  # They are searched by meaning, whatever the words settle.
        query.retriever.begin_embedding(message.as_written.text)
    interpretation, found = _read(message)
    question, candidates = interpretation.question, rank_candidates(found)
    time = candidates[0].time if candidates else interpretation.time_reading.time
    scoping = read_question_scope(query, question.focus, candidates[0] if candidates else None, time.as_of)
    # What was left out of the question may still ask for what a constraint forbids.
    constraints = [
        constraint
        for parsed in dict.fromkeys([message.as_written, question])
        for constraint in _bars(replace(query, scope=scoping.added | query.scope), parsed, time, candidates)
    ]
    if candidates and question.form is not QuestionType.ACT:
        constraints += _against_its_name(query, candidates[0], time)
    if QuestionType.ACT in (question.form, message.as_written.form):
        constraints += on_named_keys(candidate for candidate in found if candidate.named)
    if question.form is not QuestionType.ACT:
        leaning, doubts = match_corrections_of_note(query, question, found)
        found, constraints = as_claim_or_constraint([*found, *leaning], [*constraints, *doubts])
        candidates = rank_candidates(found)
    if any(
        candidate.resolution.record and candidate.resolution.action in RELIABLE
        for candidate in candidates
        if candidate.tier < Tier.HINT
    ):
        constraints = [constraint for constraint in constraints if not constraint.faint]
    return Answering(query, interpretation, time, scoping, found, constraints).ruling(candidates)


def _read(message: Message) -> tuple[Interpretation, list[Candidate]]:
    """The first reading that finds its subject. Failing that, the first that is no mere guess, with what it found."""
    tried = []
    for interpretation in message.interpretations():
        found = _leads(message.query, interpretation.question, interpretation.time_reading.time)
        if interpretation.accepts(rank_candidates(found)) or (
            interpretation.time_reading.time.unclear and not interpretation.time_reading.tentative
        ):
            return interpretation, found
        tried.append((interpretation, found))
    interpretation, found = min(
        tried, key=lambda tried_reading: (tried_reading[0].time_reading.tentative, len(tried_reading[0].doubts))
    )
    if interpretation.after_another and rank_candidates(found):
        interpretation = interpretation._replace(
            doubts=(*interpretation.doubts, "the last question may only follow up on the one before")
        )
    return interpretation, found


def _bars(
    query: Query, question: ParsedQuestion, time: TimeReference, candidates: list[Candidate]
) -> list[ConstraintMatch]:
    return with_hidden_constraints(
        query,
        lambda wider: ConstraintSearch.for_question(wider, question, time.as_of).matches(),
        gates=bool(candidates),
    )


def _against_its_name(query: Query, candidate: Candidate, time: TimeReference) -> list[ConstraintMatch]:
    """What may not be disclosed when it is asked for by name may not be disclosed in other words either."""
    blocking = any(lane.endswith(Action.BLOCK) for lane in query.retriever.lanes(PassageKind.CONSTRAINT))
    name = (
        f"the {key_as_words(candidate.key)}"
        if candidate.key and candidate.is_value
        else sentence_subject(candidate.passage or "")
    )
    if not (blocking and name) or (candidate.named and candidate.sure):
        return []
    question = f"What is {re.sub('^(The|Our|An?) ', 'the ', name)}?"
    by_name = replace(query, text=question, scope=query.scope_of(candidate.match))
    constraints = _bars(by_name, ParsedQuestion(question, question, QuestionType.DETAIL), time, [candidate])
    return [
        constraint
        for constraint in constraints
        if constraint.breached and not _guards_only_an_occasion(constraint.entry)
    ]


def _guards_only_an_occasion(constraint: Entry) -> bool:
    """Whether it reads like "If X, do not advise". A question that we made up cannot show that X holds."""
    bans = [rule for rule in parse_constraint(constraint.statement[:2000]) if rule.forbids]
    return bool(bans) and all(rule.thing == rule.when for rule in bans)


def _leads(query: Query, question: ParsedQuestion, time: TimeReference) -> list[Candidate]:
    keys = KeySearch(query, question, time)
    found = [*keys_with_time_words(keys), *keys.by_name()]
    if any(candidate.settles_the_subject for candidate in found):
        return [*found, *NoteSearch(query, question, time, beside_a_key=True).candidates(PassageKind.NOTE)]
    statements = list(NoteSearch(query, question, time).candidates(PassageKind.NOTE, PassageKind.TEXT))
    read = {
        candidate.subject: candidate for candidate in keys.by_meaning(any(candidate.stands for candidate in statements))
    }
    by_key = [*(candidate for candidate in found if candidate.sure or candidate.subject not in read), *read.values()]
    # A title that only resembles the question says nothing of whether its document answers.
    by_key = [candidate for candidate in by_key if (candidate.named and candidate.sure) or not candidate.is_document]
    return prefer_named_neighbours([*by_key, *statements], time.rest)
