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
from inforce.features.ask.candidates import Candidate, Tier, rank_candidates, select_candidates, tied_keys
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

    def ruling(self, leads: list[Candidate]) -> Ruling:
        if self.timing.unclear:
            return self._abstain(self.timing.unclear)
        if peers := tied_keys(leads):
            keys = ", ".join(excerpt(peer.key) for peer in peers[:10])
            return self._abstain(f"several subjects fit the question ({keys}); name one", peers)
        if leads and leads[0].match.unclear:
            return self._abstain(leads[0].match.unclear, leads[:1])
        pool = self._pool(list(select_candidates(leads)))
        findings = resolve_over_period(pool, self.timing)
        winners = {
            resolution.choice.winner.id: resolution.choice.winner for resolution in findings if resolution.choice.winner
        }
        given = (
            bar
            for id, resolution in winners.items()
            for bar in disclosure_rules_for(self.inquiry, resolution, pool.origin[id].passage)
        )
        if withheld := [
            bar for bar in given if not any(match.breached and match.entry.id == bar.entry.id for match in self.bars)
        ]:
            return replace(self, bars=[*self.bars, *withheld]).ruling(leads)
        if (rivals := self.scoping.completion.rivals) and findings[0].action is not Action.BLOCK:
            return self._answer(pool, leads, needing_scope(findings[0], rivals), [])
        governed = [finding for finding in findings if finding.record]
        if len({finding.record.meaning for finding in governed if finding.record}) > 1:
            dates = ", ".join(finding.query.snapshot.format_moment(finding.query.as_of) for finding in findings[1:6])
            changed = f"the value changed within that period ({dates}); name a day"
            return self._abstain(changed, [replace(leads[0], resolution=finding) for finding in governed])
        partly = ["a record governed for only a part of that period"] if 0 < len(governed) < len(findings) else []
        return self._answer(pool, leads, (governed or findings)[0], partly)

    def _pool(self, leads: list[Candidate]) -> CandidatePool:
        pool = CandidatePool(self.inquiry, self.asked, leads, self.bars, self.scoping.completion.scope)
        if leads and leads[0].settles_the_subject and (winner := leads[0].resolution.choice.winner):
            # A note beside a key that was asked for by name counts only if it says otherwise.
            kept = [
                candidate
                for candidate in leads
                if candidate.subject or not candidate.source or pool.conflicts(candidate.source, winner)
            ]
            return replace(pool, candidates=kept)
        return pool

    def _answer(self, pool: CandidatePool, leads: list[Candidate], finding: Resolution, doubts: list[str]) -> Ruling:
        winner = finding.choice.winner
        lead = pool.origin[winner.id] if winner else next(iter(leads), None)
        if lead:
            doubts = list(dict.fromkeys([*self._doubts(pool, lead, finding), *doubts]))
        if winner:
            finding.limits += [Limit(Action.WARN, doubt, "asking by key, scope and date") for doubt in doubts]
        best = max([*(bar.score for bar in self.bars), *([lead.score] if lead else [])], default=None)
        match = "unsure" if doubts else best.level.name.lower() if best else "none"
        notes = [*(doubts or ([lead.score.why] if lead and finding.action in RELIABLE else [])), *notes_on(self.bars)]
        timed = self.timing.as_of or self.timing.before_change
        reading = self.inquiry.reading(
            self._intent, finding.query, finding.query.as_of if timed else None, match, *notes
        )
        if (
            self.asked.form is QuestionType.ACT
            and finding.abstention
            and finding.abstention.reason is AbstentionReason.NO_RECORD
        ):
            finding.abstention = finding.abstention._replace(
                missing="A record on this act; `check` says whether anything forbids it."
            )
        if winner and lead and lead.source and lead.source.id == winner.id and finding.record is winner:
            reading = replace(reading, passage=lead.passage if finding.action in RELIABLE else None)
        added = list(complementary_rulings(pool, leads, finding))
        shown = {candidate.record.id for candidate in added if candidate.record}
        others = [candidate for candidate in self.found if shown.isdisjoint(entry.id for entry in candidate.entries)]
        return replace(explain(finding), reading=reading, related=self._related(finding, others, added))

    def _doubts(self, pool: CandidatePool, lead: Candidate, finding: Resolution) -> Iterator[str]:
        if not lead.sure:
            yield lead.score.why
        yield from self.attempt.doubts
        yield from rival_time_doubts(self.attempt.time_reading, pool, finding)
        if finding.record and not self.scoping.elsewhere.keys().isdisjoint(finding.record.scope):
            yield "its scope is named in another sentence than the one that asks"
        yield from filter(None, [self.scoping.completion.doubt])
        yield from scope_doubts(self.inquiry, finding, self.asked.focus)
        if lead.is_value and lead.tier is not Tier.NO_CLAIM:
            if not (self.timing.as_of or self.timing.before_change):
                yield from tense_doubts(self.asked.focus, finding)
            if lead.named and is_about_deciding(words_of(self.asked.focus), lead.match):
                yield "the question is about the record's history, not its value"

    def _abstain(self, unclear: str, fitting: Sequence[Candidate] = ()) -> Ruling:
        key = fitting[0].key if len({candidate.subject for candidate in fitting}) == 1 else None
        finding = CandidatePool(self.inquiry, self.asked, [], self.bars, self.inquiry.scope).resolve(self.timing.as_of)
        if not finding.record:
            finding.abstention = AbstentionCause(AbstentionReason.AMBIGUOUS, None, f"A clearer question: {unclear}.")
        ruling = explain(finding)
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
        return replace(ruling, reading=reading, related=self._related(finding, self.found if key is None else []))

    def _related(
        self, finding: Resolution, others: list[Candidate], added: Sequence[Ruling] = ()
    ) -> tuple[Ruling, ...]:
        """What may not be disclosed must not come along."""
        return () if finding.action is Action.BLOCK else (*added, *near_miss_rulings(self.inquiry, others, finding))

    @property
    def _intent(self) -> str:
        return "permission" if self.asked.form is QuestionType.ACT or any(bar.breached for bar in self.bars) else "fact"


def ask(session: Session, question: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    def answer(inquiry: Query) -> Ruling:
        ruling = with_context(
            session, inquiry, _kept_secret(BlockChecker(inquiry.resolver, session.embeddings), _ask(inquiry))
        )
        return log_ruling(session, inquiry.resolver, known_at, inquiry.request("ask"), ruling)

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


def _ask(inquiry: Query) -> Ruling:
    message = Message(inquiry)
    if inquiry.retriever.lanes(PassageKind.CONSTRAINT):  # They are searched by meaning, whatever the words settle.
        inquiry.retriever.begin_embedding(message.as_written.text)
    attempt, found = _read(message)
    asked, leads = attempt.question, rank_candidates(found)
    timing = leads[0].time if leads else attempt.time_reading.time
    scoping = read_question_scope(inquiry, asked.focus, leads[0] if leads else None, timing.as_of)
    # What was left out of the question may still ask for what a constraint forbids.
    bars = [
        bar
        for phrasing in dict.fromkeys([message.as_written, asked])
        for bar in _bars(replace(inquiry, scope=scoping.added | inquiry.scope), phrasing, timing, leads)
    ]
    if leads and asked.form is not QuestionType.ACT:
        bars += _against_its_name(inquiry, leads[0], timing)
    if QuestionType.ACT in (asked.form, message.as_written.form):
        bars += on_named_keys(lead for lead in found if lead.named)
    if asked.form is not QuestionType.ACT:
        leaning, doubts = match_corrections_of_note(inquiry, asked, found)
        found, bars = as_claim_or_constraint([*found, *leaning], [*bars, *doubts])
        leads = rank_candidates(found)
    if any(lead.resolution.record and lead.resolution.action in RELIABLE for lead in leads if lead.tier < Tier.HINT):
        bars = [bar for bar in bars if not bar.faint]
    return Answering(inquiry, attempt, timing, scoping, found, bars).ruling(leads)


def _read(message: Message) -> tuple[Interpretation, list[Candidate]]:
    """The first reading that finds its subject. Failing that, the first that is no mere guess, with what it found."""
    tried = []
    for attempt in message.interpretations():
        found = _leads(message.query, attempt.question, attempt.time_reading.time)
        if attempt.accepts(rank_candidates(found)) or (
            attempt.time_reading.time.unclear and not attempt.time_reading.tentative
        ):
            return attempt, found
        tried.append((attempt, found))
    attempt, found = min(
        tried, key=lambda tried_reading: (tried_reading[0].time_reading.tentative, len(tried_reading[0].doubts))
    )
    if attempt.after_another and rank_candidates(found):
        attempt = attempt._replace(doubts=(*attempt.doubts, "the last question may only follow up on the one before"))
    return attempt, found


def _bars(
    inquiry: Query, asked: ParsedQuestion, timing: TimeReference, leads: list[Candidate]
) -> list[ConstraintMatch]:
    return with_hidden_constraints(
        inquiry, lambda wider: ConstraintSearch.for_question(wider, asked, timing.as_of).matches(), gates=bool(leads)
    )


def _against_its_name(inquiry: Query, lead: Candidate, timing: TimeReference) -> list[ConstraintMatch]:
    """What may not be disclosed when it is asked for by name may not be disclosed in other words either."""
    blocking = any(lane.endswith(Action.BLOCK) for lane in inquiry.retriever.lanes(PassageKind.CONSTRAINT))
    name = f"the {key_as_words(lead.key)}" if lead.key and lead.is_value else sentence_subject(lead.passage or "")
    if not (blocking and name) or (lead.named and lead.sure):
        return []
    question = f"What is {re.sub('^(The|Our|An?) ', 'the ', name)}?"
    by_name = replace(inquiry, text=question, scope=inquiry.scope_of(lead.match))
    bars = _bars(by_name, ParsedQuestion(question, question, QuestionType.DETAIL), timing, [lead])
    return [bar for bar in bars if bar.breached and not _guards_only_an_occasion(bar.entry)]


def _guards_only_an_occasion(constraint: Entry) -> bool:
    """Whether it reads like "If X, do not advise". A question that we made up cannot show that X holds."""
    bans = [rule for rule in parse_constraint(constraint.statement[:2000]) if rule.forbids]
    return bool(bans) and all(rule.thing == rule.when for rule in bans)


def _leads(inquiry: Query, asked: ParsedQuestion, timing: TimeReference) -> list[Candidate]:
    keys = KeySearch(inquiry, asked, timing)
    found = [*keys_with_time_words(keys), *keys.by_name()]
    if any(lead.settles_the_subject for lead in found):
        return [*found, *NoteSearch(inquiry, asked, timing, beside_a_key=True).candidates(PassageKind.NOTE)]
    statements = list(NoteSearch(inquiry, asked, timing).candidates(PassageKind.NOTE, PassageKind.TEXT))
    read = {lead.subject: lead for lead in keys.by_meaning(any(lead.stands for lead in statements))}
    by_key = [*(lead for lead in found if lead.sure or lead.subject not in read), *read.values()]
    # A title that only resembles the question says nothing of whether its document answers.
    by_key = [lead for lead in by_key if (lead.named and lead.sure) or not lead.is_document]
    return prefer_named_neighbours([*by_key, *statements], timing.rest)
