"""The keys that a question may be about: by the words of their names, and else by reading their values.

Keys whose names differ in a word or two. A model takes one for the other, so the question's words decide.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from inforce.core.entry import Entry
from inforce.core.limits import excerpt
from inforce.core.names import subject_of
from inforce.features.ask.candidates import Lead, Tier, tier_of
from inforce.features.ask.query import Inquiry, Wording
from inforce.features.ask.scopes import unknown_circumstances
from inforce.ledger import passages
from inforce.matching.answer import WORTH_A_SECOND, WORTH_READING, Offer, answers, promise
from inforce.matching.classifier import NO_FIT, Fit, Level
from inforce.matching.key import Match, match
from inforce.text.answer_types import suits
from inforce.text.circumstances import without_circumstances
from inforce.text.lexicon import FUNCTION_WORDS, GLUE, YES_OR_NO, is_filler
from inforce.text.negation import EXCLUSIONS, is_negated
from inforce.text.passages import Track, sentence_of
from inforce.text.question import Form, Phrasing
from inforce.text.question_dates import Timing
from inforce.text.scopes import Standing, known_to, standing_of, unscoped
from inforce.text.terms import term_of, tokens_of
from inforce.text.tokens import stems_of, words_of

_NEAR_MISSES_KEPT = 3
_NEAR_MISS = 0.4
_LOOKED_AT = 5  # Of each lane.
_READ = 2  # Of each tier.

_SHARED = 2  # Words that make two keys neighbours.


@dataclass(frozen=True)
class Keys:
    """`timing.rest` is the text in which a key is looked for."""

    inquiry: Inquiry
    asked: Phrasing
    timing: Timing

    @cached_property
    def wording(self) -> Wording:
        return self.inquiry.wording(self.timing.rest)

    def named(self) -> list[Lead]:
        """Unless a key is named in full and settles the subject, with a few near misses, whose fit is none."""
        finder, words, tokens = self.inquiry.finder, self.wording.words, tokens_of(self.timing.rest)
        scoped = {at for mention in self.wording.mentions for at in mention.places}
        telling = " ".join(word.typed for at, word in enumerate(words) if at not in scoped and not is_filler(word.stem))
        whole = finder.keys_named(tokens, tokens_of(telling))
        leads = list(self._matched(whole, telling))
        if not any(lead.settles_the_subject for lead in leads):
            leads += self._matched([one for one in finder.keys_by_words(tokens) if one not in whole], telling)
        return leads

    def _matched(self, subjects: list[str], telling: str) -> Iterator[Lead]:
        names = defaultdict(list)
        for one in passages.names_of(self.inquiry.judge.view, subjects):
            names[one.target].append(one.name or "")
        # A pass that trusts every alias and scope value spares ruling on the many keys that cannot match.
        hopeful = {subject: self._hopeful(subject, names[subject]) for subject in self._likely(names, telling)}
        near = sorted((one for one in hopeful if hopeful[one].near_miss), key=lambda one: -hopeful[one].explained)
        for subject in [*(one for one in hopeful if not hopeful[one].near_miss), *near[:_NEAR_MISSES_KEPT]]:
            if lead := self._judged(subject, hopeful[subject]):
                yield lead

    def read(self, answered: bool) -> Iterator[Lead]:
        """Keys that the question may mean in other words. If a note has `answered` it, only the likely ones."""
        finder = self.inquiry.finder
        if self.asked.form is Form.ACT or not finder.lanes(Track.KEY) or not finder.tools.reads:
            return
        asked = self.asked._replace(focus=unscoped(self.timing.rest, self.wording.words, self.wording.mentions))
        lanes = defaultdict(list)
        for one, similarity in finder.keys_by_meaning(asked.focus, tokens_of(asked.focus)):
            lanes[one.lane].append((one, similarity))
        tiers: dict[Tier, dict[str, tuple[float, Lead, Offer]]] = defaultdict(dict)
        for one, similarity in (pair for near in lanes.values() for pair in near[:_LOOKED_AT]):
            lead = self._judged(one.target, self._hopeful(one.target, [one.name or ""]))
            if lead and lead.match.may_be_reworded and not lead.is_document and lead.tier is not Tier.NO_CLAIM:
                claims = _trusted(lead.entries)
                names = {subject_of(name): name for claim in claims for name in (*claim.aliases, claim.key or "")}
                if one.name in names and claims[0].is_claim:
                    offer = Offer(
                        self._in_general(asked, lead),
                        sentence_of(claims[0], names[one.name]),
                        "",
                        similarity,
                        keyed=True,
                    )
                    fitting = (
                        asked.form is not Form.DETAIL or suits(asked.focus, claims[0].statement[:300]) is not False
                    )
                    odds = promise(offer, finder.tools) if fitting else None
                    tiers[lead.tier].setdefault(one.target, (NO_FIT.odds if odds is None else odds, lead, offer))
        for promising in tiers.values():
            for odds, lead, offer in sorted(promising.values(), key=lambda one: -one[0])[:_READ]:
                fit = (
                    answers(offer, finder.tools) if odds >= (WORTH_A_SECOND if answered else WORTH_READING) else NO_FIT
                )
                answered = answered or (fit.level is Level.SURE and lead.tier is Tier.SOLID)
                if fit.level or lead.match.name_stems or offer.similarity >= _NEAR_MISS:
                    yield replace(lead, fit=fit, match=Match(lead.match.scope, unclear=lead.match.unclear), named=False)

    def _in_general(self, asked: Phrasing, lead: Lead) -> Phrasing:
        """Without a place or an amount that may be one of the key's exceptions. The ruling warns of those."""
        unknown = unknown_circumstances(self.inquiry, asked.focus, lead.finding)
        return asked._replace(focus=without_circumstances(asked.focus, unknown))

    def _likely(self, names: dict[str, list[str]], telling: str) -> list[str]:
        """Keys that the question has whole or adds nothing to, and the nearest of the others."""
        asked, wanted = {word.stem for word in self.wording.words} | GLUE, set(stems_of(telling)) - FUNCTION_WORDS
        stems = {subject: [set(stems_of(name)) for name in its] for subject, its in names.items()}
        nearest = sorted(stems, key=lambda one: (-max(len(name & asked) for name in stems[one]), one))
        return [
            subject
            for place, subject in enumerate(nearest)
            if place <= _NEAR_MISSES_KEPT
            or any(name <= asked for name in stems[subject])
            or len(wanted.difference(*stems[subject])) <= bool(self.wording.mentions)
        ]

    def _hopeful(self, subject: str, names: list[str]) -> Match:
        unvouched = any(value.standing < Standing.VOUCHED for one in self.wording.mentions for value in one.values)
        standings = [Standing.VOUCHED, *([Standing.PROPOSED] if unvouched else [])]
        return min((self._best(subject, names, [], standing) for standing in standings), key=_order)

    def _judged(self, subject: str, hopeful: Match) -> Lead | None:
        ruled: Match | None = None
        # A scope value that a proposal alone has used must not hide the records of those who stand higher.
        for standing in sorted(Standing, reverse=True):
            known = Match({name: value for name, value in hopeful.scope.items() if value.standing >= standing})
            if known != ruled:
                ruled, finding = known, self.inquiry.rule(subject, known, self.timing.as_of)
            trusted = _trusted(finding.entries)
            if trusted and standing_of(trusted[0]) >= standing:
                break
        names = [subject, *(alias for entry in trusted for alias in entry.aliases)]
        judged = self._best(subject, names, self._offered_values(trusted), standing)
        if judged.scope != known.scope:
            finding = self.inquiry.rule(subject, judged, self.timing.as_of)
        # The index also knows keys that were erased.
        if finding.entries or any(not entry.erased for entry in self.inquiry.judge.view.of_subject(subject)):
            return Lead(_fit_of(subject, judged), judged, self.timing, finding, named=True)
        return None

    def _best(self, subject: str, names: list[str], values: list[str], standing: Standing) -> Match:
        view, mentions = self.inquiry.judge.view, known_to(standing, self.wording.mentions)
        scope_names = {name for shape in view.shapes(subject) for name in shape} if mentions else set()
        if any(len(mention.values) > 1 for mention in mentions):  # A proposal must not make a value ambiguous.
            scope_names = {
                name for one in view.of_subject(subject) if standing_of(one) >= standing for name in one.scope
            }
        stems = list(map(stems_of, dict.fromkeys(names)))
        known = {*values, *(stem for name in stems for stem in name)}
        return min((match(self.wording.words, name, mentions, scope_names, known) for name in stems), key=_order)

    def _offered_values(self, claims: list[Entry]) -> list[str]:
        """The words that "Is it still EUR 40?" may add to a key without changing the subject."""
        if not self.wording.words or self.wording.words[0].plain not in YES_OR_NO:
            return []
        return [stem for claim in claims if claim.value is not None for stem in stems_of(claim.statement[:200])]


def _trusted(entries: list[Entry]) -> list[Entry]:
    """A hint or a proposal cannot give another's records a new name, nor a constraint a person's claims."""

    def trust(entry: Entry) -> tuple[int, int]:
        return -standing_of(entry), tier_of(entry)

    most = min(map(trust, entries), default=None)
    return [entry for entry in entries if trust(entry) == most]


def _order(found: Match) -> tuple[bool, int, int]:
    return found.near_miss, len(found.doubts), -found.explained


def _fit_of(subject: str, found: Match) -> Fit:
    if found.near_miss:
        return NO_FIT
    if found.doubts:
        return Fit(Level.UNSURE, 0, found.doubts[0])
    return Fit(Level.SURE, found.explained, f"the question names the key {excerpt(subject)}")


def told_apart(leads: list[Lead], question: str) -> list[Lead]:
    """The leads, where a key that was matched loosely gives way to a neighbour that the question names."""
    keys = [lead for lead in leads if lead.subject and lead.is_value and not lead.is_document]
    loose = (lead for lead in keys if lead.fit.level and not (lead.named and lead.sure))
    judged = {id(lead): list(_judged(lead, keys, question)) for lead in loose}
    return [one for lead in leads for one in judged.get(id(lead), [lead])]


def _judged(lead: Lead, keys: list[Lead], question: str) -> Iterator[Lead]:
    """The lead, as sure as its neighbours leave it, and those that take its place."""
    asked, words, own = _terms(question), words_of(question), _terms(lead.subject or "")
    aliased = set().union(*(_terms(alias) for entry in lead.entries for alias in entry.aliases))
    # "Without a partner" has the word "partner", and does not mean it.
    excluding = {term_of(word) for word in words if word.plain in EXCLUSIONS}
    fit = lead.fit
    for other, theirs in _neighbours(lead, keys, asked):
        if (asked & (own | aliased)) - theirs or (theirs - own) & aliased:
            continue
        is_named = bool(theirs - own) and theirs - own <= asked and excluding <= theirs
        if is_named or (own - theirs == {"non"} and not is_negated(question)):
            fit, why = NO_FIT, f"the question has the words that tell it from {excerpt(lead.key)}, among others"
            match = Match(other.match.scope, unclear=other.match.unclear)
            yield replace(other, fit=Fit(Level.UNSURE, lead.fit.odds, why), match=match, named=False)
        elif fit.level is Level.SURE and len(own - theirs) == len(theirs - own) == 1 and len(own & theirs) >= _SHARED:
            fit = Fit(Level.UNSURE, fit.odds, f"no word of the question tells it from {excerpt(other.key)}")
    yield replace(lead, fit=fit)


def _neighbours(lead: Lead, keys: list[Lead], asked: set[str]) -> Iterator[tuple[Lead, set[str]]]:
    """With the terms of their names. A hint or a proposal cannot draw a question away from a reviewed record."""
    own = _terms(lead.subject or "")
    for other in keys:
        theirs = _terms(other.subject or "")
        if other.subject != lead.subject and other.tier <= lead.tier:
            same_head = words_of(other.subject or "")[-1:] == words_of(lead.subject or "")[-1:]
            if len(own & theirs) >= _SHARED or (same_head and theirs <= asked):
                yield other, theirs


def _terms(text: str) -> set[str]:
    return {term_of(word) for word in words_of(text) if word.plain not in GLUE}
