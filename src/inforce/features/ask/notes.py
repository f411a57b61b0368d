"""The claims whose own words may answer a question: notes without a key, and the texts of keyed records.

A correction without a key that states a fact. It stays a constraint on acts, and answers questions as a claim.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.features.ask.candidates import Lead, Tier, counted, tier_of
from inforce.features.ask.constraints import Bar, Constraints
from inforce.features.ask.query import Inquiry, Wording
from inforce.features.ask.retrieve import Hit
from inforce.matching import document as documents
from inforce.matching.answer import WORTH_A_SECOND, Offer, answers, differs_only_in_answer, promise
from inforce.matching.classifier import NO_FIT, Fit, Level
from inforce.matching.document import Document
from inforce.matching.gate import UNSURE_FROM
from inforce.matching.key import Match, scope_named
from inforce.rules.resolve import resolve
from inforce.text.constraints import demands_or_doubts, is_a_retort, rules_in, states_a_fact, without_retort
from inforce.text.passages import Track, context_of, label_of, outline_in
from inforce.text.prohibitions import with_lists_spelled_out
from inforce.text.question import Form, Phrasing, sentences_of
from inforce.text.question_dates import Timing, names_another_time
from inforce.text.scopes import Standing, known_to, standing_of, unscoped
from inforce.text.terms import term_of, terms_of, tokens_of, with_capitals
from inforce.text.tokens import Word

_LONGEST = 1500  # Characters.
_DEMANDS = frozenset({"must", "should", "always", "only"})
_MAY_CORRECT = Fit(Level.UNSURE, UNSURE_FROM, "it may correct the record that answers")

_PASSAGES_OF_A_RECORD = 2
_ALMOST_AS_PROMISING = 2.0
_NEAR_MISS = 0.35
_NEAR_MISSES = 3


def facts_of(entry: Entry) -> list[str]:
    """The sentences by which it answers. One that was given a force, or that guards what is told, has none."""
    is_plain = entry.source_type == "correction" and not (entry.is_claim or entry.key or entry.handling)
    if not (is_plain and entry.value is None and entry.text and len(entry.text) <= _LONGEST):
        return []
    sentences = sentences_of(with_lists_spelled_out(entry.text))
    guards = any(rule.forbids and rule.discloses for rule in rules_in(entry.text))
    if guards or any(map(demands_or_doubts, sentences)) or not terms_of(entry.text).is_english:
        return []
    return list(filter(states_a_fact, sentences))


def tells_a_fact(entry: Entry, passage: str) -> bool:
    return bool(facts_of(entry)) and any(map(states_a_fact, sentences_of(passage)))


def sets_a_rule(entry: Entry) -> bool:
    """Whether a correction that states a fact also forbids or demands something."""
    text = entry.text or ""
    return any(rule.forbids for rule in rules_in(text)) or any(word.plain in _DEMANDS for word in terms_of(text).all)


def as_shown(entry: Entry) -> Entry:
    """For a list of rules and claims, in which one that only states a fact is a claim."""
    return as_claim(entry) if facts_of(entry) and not sets_a_rule(entry) else entry


def retorts_to(correction: Entry, note: Entry) -> bool:
    """Whether it contradicts the write just before it, whose subject it need not repeat."""
    follows = correction.source_type == "correction" and correction.position == note.position + 1
    return follows and is_a_retort(correction.text or "")


def as_claim(entry: Entry) -> Entry:
    return structs.replace(entry, kind=Kind.CLAIM)


def on_the_note(inquiry: Inquiry, asked: Phrasing, found: list[Lead]) -> tuple[list[Lead], list[Bar]]:
    """The corrections that lean on the best note for their subject, as "No, it is on port 6379" does.

    One answers in the note's place if it plainly changes the number that was asked for. Any other is shown as a doubt.
    """
    leads, bars = list[Lead](), list[Bar]()
    best = next(iter(counted(found)), None)
    if not (best and (note := best.source) and (passage := best.passage)):
        return leads, bars
    finder, applies = inquiry.finder, Constraints(inquiry, asked, (), best.timing.as_of).applies
    answering = {lead.source.id for lead in found if lead.source and lead.sure}
    said = terms_of(passage)
    for lane in finder.lanes(Track.CONSTRAINT):
        for hit in finder.hits(lane, [asked.focus], tokens_of(passage), (), applies):
            entry = hit.entry
            if entry.id in answering or entry.recency <= note.recency or not (entry.live and applies(entry)):
                continue
            if (entry.hint and not note.hint) or not tells_a_fact(entry, hit.passage):
                continue
            own = terms_of(without_retort(hit.passage)).telling
            new, follows = said.lacks(own), entry.position == note.position + 1
            renumbers = 0 < len(new) < len(own) and all(word.plain.isdigit() for word in new)
            old = _numbers_asked_for(inquiry, asked, passage) if renumbers else []
            if old and (follows or not terms_of(hit.passage).lacks(old)):
                finding = resolve(
                    [as_claim(entry)], [], inquiry.question(None, inquiry.scope_of(best.match), best.timing.as_of)
                )
                leads.append(Lead(best.fit, best.match, best.timing, finding, False, as_claim(entry), hit.passage))
            elif old or retorts_to(entry, note):
                bars.append(Bar(entry, _MAY_CORRECT, False, True))
    return leads, bars


def _numbers_asked_for(inquiry: Inquiry, asked: Phrasing, passage: str) -> list[Word]:
    tools = inquiry.finder.tools
    answer = tools.answer(asked.focus, passage).words if tools.reads and asked.form is Form.DETAIL else passage
    return [word for word in terms_of(asked.focus).lacks(terms_of(answer).words) if word.plain.isdigit()]


def in_one_role(found: list[Lead], bars: list[Bar]) -> tuple[list[Lead], list[Bar]]:
    """A correction that is breached is no answer, and one that answers does not also stand in its own way."""
    breached = {bar.entry.id for bar in bars if bar.breached and facts_of(bar.entry)}
    found = [lead for lead in found if not (lead.source and lead.source.id in breached)]
    return found, list(_beside({lead.source.id for lead in found if lead.source and lead.fit.level}, bars))


def _beside(answering: set[str], bars: Iterable[Bar]) -> Iterator[Bar]:
    for bar in bars:
        if bar.breached or not facts_of(bar.entry):
            yield bar
        elif bar.entry.id not in answering:  # It is on the subject, so it is still shown.
            yield bar._replace(fit=bar.fit._replace(level=Level.UNSURE))


class _Budget(NamedTuple):
    """Reading stops after so many passages, or so many that do not answer."""

    passages: int
    misses: int


_IN_FORCE, _OUT_OF_FORCE = _Budget(8, 2), _Budget(3, 1)


class _Candidate(NamedTuple):
    entry: Entry
    offer: Offer
    match: Match
    timing: Timing
    odds: float | None
    document: Document | None = None


@dataclass(frozen=True)
class Statements:
    """Beside a key that words have settled, only notes with all of the question's words are looked at."""

    inquiry: Inquiry
    asked: Phrasing
    timing: Timing
    beside_a_key: bool = False

    @cached_property
    def wording(self) -> Wording:
        return self.inquiry.wording(self.asked.focus)

    def leads(self, *tracks: Track) -> Iterator[Lead]:
        """With each lane's nearest miss, whose fit is none. Among notes are the corrections that state a fact."""
        if Track.NOTE in tracks and self.asked.form is not Form.ACT:
            tracks = (*tracks, Track.CONSTRAINT)
        for lane in self.inquiry.finder.lanes(*tracks):
            found = self._found(lane)
            standing = [one for one in found if self._stands(one.entry)]
            others = [one for one in found if not self._stands(one.entry)]
            fitting = [*self._read(standing, _IN_FORCE), *self._read(others, _OUT_OF_FORCE)]
            taken = {one.entry.id for one, _ in fitting}
            near = _nearest([one for one in standing if one.entry.id not in taken and one.entry.is_claim])
            for one, fit in [*fitting, *((one, NO_FIT) for one in near)]:
                yield from self._lead(one, fit)

    def nearest(self, *tracks: Track) -> Iterator[Lead]:
        """What is in force on a topic, without reading it."""
        now = self.inquiry.judge.vantage.now
        found = (one for lane in self.inquiry.finder.lanes(*tracks) for one in self._found(lane))
        for one in _nearest([one for one in found if one.entry.in_force(now)]):
            yield from self._lead(one, NO_FIT)

    def _found(self, lane: str) -> list[_Candidate]:
        inquiry, focus = self.inquiry, self.asked.focus
        if self.beside_a_key:
            subject = terms_of(unscoped(self.timing.rest, self.wording.words, self.wording.mentions))
            tokens = list(map(term_of, subject.telling))
            return self._weighed(inquiry.finder.with_all(lane, focus, tokens))
        scope = inquiry.scope_of(scope_named(known_to(Standing.VOUCHED, self.wording.mentions), ()))
        values = {*scope.values(), *(value.spelling for one in self.wording.mentions for value in one.values)}

        def applies(entry: Entry) -> bool:
            return self._stands(entry) and not inquiry.excludes(entry, scope)

        hits = inquiry.finder.hits(lane, [focus], tokens_of(focus), sorted(values), applies)
        hits.sort(key=lambda hit: -hit.similarity)
        hits = [*hits[:_NEAR_MISSES], *filter(self._may_have_the_names, hits[_NEAR_MISSES:])]
        passages = list(map(_running_text, hits))
        cased = replace(
            self,
            asked=self.asked._replace(focus=with_capitals(focus, passages)),
            timing=self.timing._replace(rest=with_capitals(self.timing.rest, passages)),
        )
        return cased._weighed(hits)

    def _weighed(self, hits: list[Hit]) -> list[_Candidate]:
        """A document is one candidate, however many of its passages were found."""
        found: list[_Candidate] = []
        whole: set[str] = set()
        for hit in hits:
            if not (hit.entry.is_claim or tells_a_fact(hit.entry, hit.passage)):
                continue
            if hit.entry.id not in whole and (one := self._weigh(hit)):
                found.append(one)
                whole |= {hit.entry.id} if one.document else set()
        return found

    def _stands(self, entry: Entry) -> bool:
        return entry.pending or entry.in_force(self.inquiry.moment(self.timing.as_of))

    def _may_have_the_names(self, hit: Hit) -> bool:
        """Spares taking apart the many passages that say the same of other things."""
        if self.wording.mentions or self.asked.form is not Form.DETAIL or outline_in(hit.entry):
            return True
        text = f"{hit.passage} {context_of(hit.entry)}".lower()
        names = (
            word.stem[:-1] for word in terms_of(self.timing.rest).names if word.typed.istitle() and word.plain.isalpha()
        )
        return not text.isascii() or all(name[:6] in text for name in names)

    def _weigh(self, hit: Hit) -> _Candidate | None:
        entry, said, timing = hit.entry, terms_of(hit.passage), self.timing
        mentions = known_to(standing_of(entry), self.wording.mentions)
        found = scope_named(mentions, entry.scope)
        if self.inquiry.excludes(entry, self.inquiry.scope_of(found)):
            return None
        # The time and the scope are no part of the subject, unless the passage itself speaks of them.
        time_words = terms_of(timing.rest).lacks(terms_of(self.asked.focus).words)
        if time_words and not said.lacks(time_words):
            timing = Timing(self.asked.focus, self.inquiry.as_of)
        elif names_another_time(time_words, said.words):
            return None
        words = self.wording.words
        unsaid = [one for one in mentions if said.lacks(words[at] for at in one.places)]
        own = [one for one in unsaid if any(value.name in entry.scope for value in one.values)]
        focus = unscoped(timing.rest, words, own)
        if not terms_of(focus).lacks(said.names):
            focus = unscoped(focus, words, unsaid, only_adjuncts=True)
        tools = self.inquiry.finder.tools
        similarity = hit.similarity
        if focus != self.asked.focus and tools.embeds:
            similarity += max(0, 1 - tools.similarity(focus, self.asked.focus)) * similarity
        offer = Offer(self.asked._replace(focus=focus), hit.passage, context_of(entry), min(1, similarity))
        if (outline := outline_in(entry)) and tools.reads and offer.is_readable:
            document = Document(offer.asked, outline, label_of(entry), self.inquiry.finder.similarities(entry, focus))
            return _Candidate(entry, offer, found, timing, documents.promise(document), document)
        return _Candidate(entry, offer, found, timing, promise(offer, tools))

    def _read(self, found: list[_Candidate], budget: _Budget) -> Iterator[tuple[_Candidate, Fit]]:
        queue = [one for one in found if one.odds is not None]
        queue.sort(key=lambda one: (one.odds, one.entry.recency), reverse=True)
        if not queue:
            return iter(())
        # Of many notes that say one thing with different values, the latest is the one that matters.
        alike = [one for one in queue if (one.odds or 0) >= (queue[0].odds or 0) - _ALMOST_AS_PROMISING]
        if len(alike) > budget.passages:
            latest = sorted(alike, key=lambda one: one.entry.recency, reverse=True)[: budget.passages // 2]
            queue = [*latest, *(one for one in queue if not any(one is other for other in latest))]
            budget = budget._replace(misses=budget.misses + len(latest))
        tools, misses = self.inquiry.finder.tools, 0
        read: Counter[str] = Counter()
        best: dict[str, tuple[_Candidate, Fit]] = {}
        for one in queue:
            if read.total() == budget.passages or misses == budget.misses:
                break
            known = best.get(one.entry.id, (one, NO_FIT))[1]
            if read[one.entry.id] == _PASSAGES_OF_A_RECORD or known.level is Level.SURE:
                continue
            if (one.odds or 0) < WORTH_A_SECOND and any(fit.level is Level.SURE for _, fit in best.values()):
                continue
            read[one.entry.id] += 1
            if one.document:
                fit, passage = documents.answers(one.document, tools)
                if fit.level:
                    best[one.entry.id] = one._replace(offer=replace(one.offer, passage=passage)), fit
                misses += not fit.level
                continue
            fit = answers(one.offer, tools)
            if not fit.level:
                misses += 1
                continue
            others = (other for other in queue if other is not one and not other.document)
            for same in [one, *(other for other in others if differs_only_in_answer(other.offer, one.offer, tools))]:
                if fit > best.get(same.entry.id, (same, NO_FIT))[1]:
                    best[same.entry.id] = same, fit if same is one else fit._replace(why="it speaks of what was asked")
        return iter(best.values())

    def _lead(self, one: _Candidate, fit: Fit) -> Iterator[Lead]:
        inquiry, entry = self.inquiry, one.entry if one.entry.is_claim else as_claim(one.entry)
        if entry.key:
            finding = inquiry.rule(entry.key, one.match, one.timing.as_of)
        else:
            finding = resolve([entry], [], inquiry.question(None, inquiry.scope_of(one.match), one.timing.as_of))
        lead = Lead(fit, one.match, one.timing, finding, source=entry, passage=one.offer.passage)
        # The words of a hint or a proposal cannot lend another's record to a question.
        if lead.entries and (tier_of(entry) < Tier.HINT or lead.tier >= tier_of(entry)):
            yield lead


def _running_text(hit: Hit) -> str:
    """The part in which capitals mark names. A document's titles and lead-ins have them for other reasons."""
    if not (outline := outline_in(hit.entry)):
        return hit.passage
    return "" if hit.passage == outline.title else hit.passage.rpartition(": ")[2]


def _nearest(found: list[_Candidate]) -> list[_Candidate]:
    near = [
        one for one in found if one.offer.similarity >= _NEAR_MISS or one.offer.said.share_of(one.offer.wanted) >= 0.5
    ]
    return sorted(near, key=lambda one: (-one.offer.similarity, one.entry.id))[:_NEAR_MISSES]
