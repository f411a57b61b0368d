"""The values of keys that a remark states."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from inforce.app.asking.inquiry import Inquiry
from inforce.core.entry import Entry
from inforce.core.excusing import is_excused
from inforce.core.misstating import Lapse, Standing, most_telling, standing_in
from inforce.core.names import fold
from inforce.search.contradictions import is_definite
from inforce.search.mentions import Said, mentions_in
from inforce.search.particulars import particulars_in
from inforce.search.passages import name_of
from inforce.search.remarks import Remark
from inforce.search.scopes import Standing as Trust
from inforce.search.scopes import known_to
from inforce.search.stating import STATED_FROM, Claim, Span
from inforce.search.stating import odds_of as stated_value_logit
from inforce.search.terms import terms_of, tokens_of

_KEY_SIMILARITY = 0.15
_WORDS_OF_A_TEXT = 300  # Characters.


class Candidate(NamedTuple):
    claim: Claim
    standing: Standing
    excused: bool


def has_a_value(entry: Entry) -> bool:
    """A key's text counts as one if it is no more than a name or an amount."""
    return bool(entry.key) and entry.is_claim and (entry.value is not None or is_definite(entry.text or ""))


@dataclass
class Values:
    inquiry: Inquiry
    _records: dict[str, list[Entry]] = field(default_factory=dict)

    def stated(self, remark: Remark, agreeing: bool) -> Iterator[Standing]:
        """A value is stated of the key that fits it best. With `agreeing`, also those that are in force."""
        for candidates in self.candidates(remark):
            if agreeing or any(one.standing.lapse and not one.excused for one in candidates):
                odds = [self._odds(one.claim) for one in candidates]
                best = max(zip(odds, candidates, strict=True), key=lambda pair: (pair[0], not pair[1].standing.lapse))
                if best[0] >= STATED_FROM and not best[1].excused and (agreeing or best[1].standing.lapse):
                    yield best[1].standing

    def _odds(self, claim: Claim) -> float:
        return stated_value_logit(claim, self.inquiry.finder.tools)

    def candidates(self, remark: Remark) -> Iterator[list[Candidate]]:
        """For each value in the remark, the keys that have had it."""
        records = [entry for subject in self._subjects(remark) for entry in self._of(subject)]
        by_words = {entry.statement: entry for entry in records}
        found: dict[Span, set[str]] = defaultdict(set)
        for mention in mentions_in(remark.text, [Said(entry, words) for words, entry in by_words.items()]):
            found[mention.start, mention.end].add(mention.said.gist)
        others = [
            (start, end) for start, end, one in particulars_in(remark.text) if one.kind not in ("date", "frequency")
        ]
        spans = sorted(
            [*found, *(one for one in others if not any(one[0] < end and start < one[1] for start, end in found))]
        )
        for span, statements in found.items():
            by_subject: dict[str | None, list[Entry]] = defaultdict(list)
            for entry in records:
                if entry.statement in statements:
                    by_subject[entry.subject].append(entry)
            yield [self._candidate(remark, span, spans, entries) for entries in by_subject.values()]

    def _subjects(self, remark: Remark) -> list[str]:
        finder, subjects = self.inquiry.finder, list[str]()
        for text in dict.fromkeys([remark.text, " ".join([*remark.context[:2], remark.text]), *remark.context[-1:]]):
            tokens = tokens_of(text)
            subjects += [*finder.keys_named(tokens), *finder.keys_by_words(tokens)]
            subjects += [one.target for one, near in finder.keys_by_meaning(text) if near >= _KEY_SIMILARITY]
        return list(dict.fromkeys(subjects))

    def _of(self, subject: str) -> list[Entry]:
        if subject not in self._records:
            self._records[subject] = list(filter(has_a_value, self.inquiry.judge.view.of_subject(subject)))
        return self._records[subject]

    def _candidate(self, remark: Remark, span: Span, spans: list[Span], entries: list[Entry]) -> Candidate:
        latest, own = max(entries, key=lambda entry: entry.recency), self._of(entries[0].subject or "")
        names = dict.fromkeys(name_of(name) for entry in own for name in (entry.key or "", *entry.aliases))
        texts = dict.fromkeys((entry.text or "")[:_WORDS_OF_A_TEXT] for entry in (latest, own[-1]))
        claim = Claim(remark, span, spans, name_of(latest.key or ""), latest.statement, "")
        named = self._scopes_named(claim, own)
        known = "\n".join([*names, *texts, *named, *(words for values in named.values() for words in values.values())])
        claims = (Claim(remark, span, spans, name, latest.statement, known) for name in names)
        claim = max(claims, key=lambda one: (one.said.share_of(one.thing), one.around.share_of(one.thing)))
        standing = self._standing(entries, named)
        lead = len(remark.heading) + 2
        shifted = [(start + lead, end + lead) for start, end in spans]
        text, at = f"{remark.heading}:\n{remark.text}", spans.index(span)
        excused = bool(standing.lapse) and is_excused(
            standing.lapse or Lapse.REPLACED, text, shifted, at, remark.after, claim.name
        )
        return Candidate(claim, standing, excused)

    def _scopes_named(self, claim: Claim, own: list[Entry]) -> dict[str, dict[str, str]]:
        """For each name, its values with the words that gave them, from the nearest place that has any."""
        named: dict[str, dict[str, str]] = {}
        held = {(name, value) for entry in own for name, value in entry.scope.items()}
        for place in reversed(claim.places):
            here: dict[str, dict[str, str]] = defaultdict(dict)
            wording = self.inquiry.wording(place)
            for word in terms_of(place).words if held else ():  # "German" for Germany.
                for name, value in held:
                    if len(word.plain) > 4 and word.plain[:-1] == fold(value)[: len(word.plain) - 1]:
                        here[name][value] = word.typed
            for mention in known_to(Trust.PROPOSED, wording.mentions):
                for one in mention.values:
                    here[one.name][one.spelling] = " ".join(wording.words[at].typed for at in mention.places)
            named |= here
        return {name: {value: value} for name, value in self.inquiry.scope.items()} | named

    def _standing(self, entries: list[Entry], named: dict[str, dict[str, str]]) -> Standing:
        """A value that no record has for the named scope may be that of an exception which is left unnamed."""
        inquiry, standings, narrower = self.inquiry, list[Standing](), list[Standing]()
        for entry in entries:
            scope = {name: next(iter(values)) for name, values in named.items()}
            scope |= {
                name: value
                for name, value in entry.scope.items()
                if name not in named or fold(value) in map(fold, named[name])
            }
            finding = inquiry.judge.rule(entry.key, scope, inquiry.as_of, inquiry.risk)
            is_named = entry.scope.keys() <= named.keys() and not inquiry.excludes(entry, scope)
            (standings if is_named else narrower).append(standing_in(finding, entry))
        return most_telling(standings or narrower)
