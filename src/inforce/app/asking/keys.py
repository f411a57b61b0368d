"""The keys that a question may be about: by the words of their names, and else by reading their values."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from inforce.app.asking.inquiry import Inquiry, Wording
from inforce.app.asking.leads import Lead, Tier, tier_of
from inforce.app.asking.scope_doubts import unknown_circumstances
from inforce.core.entry import Entry
from inforce.core.limits import excerpt
from inforce.core.names import subject_of
from inforce.ledger import passages
from inforce.search.answering import WORTH_A_SECOND, WORTH_READING, answers, promise
from inforce.search.circumstances import without_circumstances
from inforce.search.common_words import FUNCTION_WORDS, GLUE, YES_OR_NO, is_filler
from inforce.search.lanes import Track
from inforce.search.measures import suits
from inforce.search.offers import Offer
from inforce.search.passages import sentence_of
from inforce.search.phrasing import Form, Phrasing
from inforce.search.scopes import Standing, known_to, standing_of, unscoped
from inforce.search.subjects import Match, match
from inforce.search.terms import tokens_of
from inforce.search.timing import Timing
from inforce.search.weighing import NO_FIT, Fit, Level
from inforce.search.words import stems_of

_NEAR_MISSES_KEPT = 3
_NEAR_MISS = 0.4
_LOOKED_AT = 5  # Of each lane.
_READ = 2  # Of each tier.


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
