"""`guard`: the passages of a draft that give as current what is not in force.

The open questions that a remark answers as if they were settled.

The notes that a remark repeats though they do not govern.

The values of keys that a remark states.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.limits import QUESTION_BYTES, checked_text
from inforce.core.names import fold
from inforce.features.ask.constraints import Constraints, seeing_all_constraints
from inforce.features.ask.query import Inquiry, inquire
from inforce.features.ask.retrieve import Hit
from inforce.features.guard.cues import is_excused, is_hedged
from inforce.features.guard.results import REASONS, Lapse, Misstatement, Standing, most_telling, standing_in
from inforce.matching.gate_answer import Settling
from inforce.matching.gate_answer import odds_of as gate_answer_logit
from inforce.matching.paraphrase import Echo, clash
from inforce.matching.paraphrase import odds_of as paraphrase_logit
from inforce.matching.stated_value import STATED_FROM, Claim, Span
from inforce.matching.stated_value import odds_of as stated_value_logit
from inforce.matching.values import Said, mentions_in
from inforce.rules.choose import Bearing
from inforce.rules.limit import is_owned
from inforce.rules.resolve import Finding, resolve
from inforce.rules.visibility import withheld
from inforce.service.session import Session
from inforce.text.assertions import is_definite
from inforce.text.constraints import rules_in
from inforce.text.entities import particulars_in
from inforce.text.passages import Track, is_background, label_of, name_of
from inforce.text.remarks import Remark, remarks_in
from inforce.text.scopes import Standing as Trust
from inforce.text.scopes import known_to
from inforce.text.terms import terms_of, tokens_of
from inforce.validation.arguments import argument

_GATES_READ = 4

_KEY_SIMILARITY = 0.15
_WORDS_OF_A_TEXT = 300  # Characters.

_NOTE_SIMILARITY, _SOME_WORDS = 0.3, 0.4
_NOTES_READ = 6
_LINKS_FOLLOWED = 1000


def settled(inquiry: Inquiry, remark: Remark) -> Iterator[Standing]:
    return (
        standing for one, standing in attempts(inquiry, remark) if gate_answer_logit(one, inquiry.finder.tools) >= 0
    )


def attempts(inquiry: Inquiry, remark: Remark) -> Iterator[tuple[Settling, Standing]]:
    if is_hedged(remark.text, remark.after) or remark.text.endswith(":"):
        return
    finder, applies, now = inquiry.finder, Constraints(inquiry, None, ()).applies, inquiry.moment(None)
    text = " ".join([*remark.context[:1], remark.text])
    lanes = (lane for lane in finder.lanes(Track.CONSTRAINT) if lane.endswith(Action.VERIFY_FIRST))
    with seeing_all_constraints(inquiry):
        hits = [hit for lane in lanes for hit in finder.hits(lane, [text], tokens_of(text), (), applies)]
    # As in `check`, a person's hidden question without a key still counts. One on a hidden key would tell of that key.
    sight = inquiry.judge.view.sight
    hidden = {hit.entry.id for hit in hits if sight and not sight.sees(hit.entry)}
    hits = [hit for hit in hits if hit.entry.id not in hidden or not (hit.entry.key or hit.entry.hint)]
    hits = [hit for hit in hits if applies(hit.entry) and hit.entry.in_force(now)]
    for hit in sorted(hits, key=lambda hit: (-hit.similarity, hit.entry.id))[:_GATES_READ]:
        gate = hit.entry
        # A live check may have lifted it.
        finding = inquiry.judge.rule(gate.key, gate.scope | inquiry.scope, now, inquiry.risk) if gate.key else None
        if finding is None or gate in finding.groups["gates"]:
            is_open = gate.source_type == "unresolved"
            for rule in [one for one in rules_in(hit.passage) if one.guards_a_fact or (is_open and not one.verb)][:1]:
                shown = withheld(gate) if gate.id in hidden else gate
                yield Settling(remark, rule, label_of(gate)), Standing(shown, Lapse.UNRESOLVED, shown)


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


def repeated(inquiry: Inquiry, remark: Remark) -> Iterator[Standing]:
    fits = [(paraphrase_logit(echo, inquiry.finder.tools), standing) for echo, standing in echoes(inquiry, remark)]
    if fits and (best := max(fits, key=lambda fit: fit[0]))[0] >= 0:
        yield best[1]


def echoes(inquiry: Inquiry, remark: Remark) -> Iterator[tuple[Echo, Standing]]:
    hits = near_notes(inquiry, remark.text)
    for hit in hits[:_NOTES_READ]:
        standing = standing_in(ruling_on_note(inquiry, hit, hits), hit.entry)
        if standing.lapse:
            others = [
                one.passage for one in hits if one.entry.in_force(inquiry.moment(None)) and one.entry != hit.entry
            ]
            sides = others[:1] if standing.lapse is Lapse.CONFLICT else []
            governing = [standing.governing.statement] if standing.governing and standing.governing.is_claim else sides
            echo = Echo(remark, hit.passage, "" if standing.governing == standing.entry else "".join(governing))
            if echo.span and not _is_excused(echo, standing.lapse):
                yield echo, standing


def near_notes(inquiry: Inquiry, text: str) -> list[Hit]:
    """The best passage of each, the nearest first."""
    finder, said = inquiry.finder, terms_of(text)
    found = [
        (hit.similarity + share, hit)
        for lane in finder.lanes(Track.NOTE, Track.TEXT)
        for hit in finder.hits(lane, [text], tokens_of(text), inquiry.scope.values(), lambda entry: True)
        if not (has_a_value(hit.entry) or inquiry.excludes(hit.entry, inquiry.scope) or is_background(*hit[:2]))
        and ((share := said.share_of(terms_of(hit.passage).words)) >= _SOME_WORDS or hit.similarity >= _NOTE_SIMILARITY)
    ]
    best: dict[str, Hit] = {}
    for _, hit in sorted(found, key=lambda one: (-one[0], one[1].entry.id)):
        best.setdefault(hit.entry.id, hit)
    return list(best.values())


def ruling_on_note(inquiry: Inquiry, hit: Hit, near: list[Hit]) -> Finding:
    """Among the notes that it is linked to, and those `near` it that cannot be true as well."""
    entry, view, as_of = hit.entry, inquiry.judge.view, inquiry.moment(None)
    scope, linked = entry.scope | inquiry.scope, [entry]
    while linked[-1].superseded_by and linked[-1].end <= as_of and len(linked) < _LINKS_FOLLOWED:
        linked += view.entries([linked[-1].superseded_by])
    if keyed := next((one for one in reversed(linked) if one.key), None):
        return inquiry.judge.rule(keyed.key, scope, as_of, inquiry.risk)
    if not entry.in_force(as_of):
        linked += view.entries(entry.supersedes)
    standing = (one for one in near[:_NOTES_READ] if one.entry.in_force(as_of) and one.entry.id != entry.id)
    linked += [one.entry for one in standing if clash(hit.passage, one.passage, inquiry.finder.tools)]

    def differ(one: Entry, other: Entry) -> bool:
        return entry.id in (one.id, other.id) and one.meaning != other.meaning

    pool = {one.id: one for one in linked}.values()
    return resolve(pool, [], inquiry.question(None, scope, as_of), Bearing(differ, {}, frozenset(), frozenset(), ()))


def _is_excused(echo: Echo, lapse: Lapse) -> bool:
    """A denial in the note's own words is no denial of the note."""
    assert echo.span
    remark, lead = echo.remark, len(echo.remark.heading) + 2
    span = (echo.span[0] + lead, echo.span[1] + lead)
    deniable = bool(echo.own_particulars) or not echo.is_negative
    return is_excused(lapse, f"{remark.heading}:\n{remark.text}", [span], 0, remark.after, echo.note, deniable)


def guard(session: Session, draft: object, question: object, scope: object, as_of: object) -> tuple[Misstatement, ...]:
    asked = None if question is None else argument("question", lambda: checked_text(question, QUESTION_BYTES))
    if isinstance(draft, str) and not draft.strip():
        return ()

    def answer(inquiry: Inquiry) -> tuple[Misstatement, ...]:
        return misstatements(inquiry, list(stated_in(inquiry, asked, agreeing=False)))

    return inquire(session, answer, "draft", draft, scope=scope, as_of=as_of)


def stated_in(inquiry: Inquiry, question: str | None, agreeing: bool) -> Iterator[tuple[Remark, Standing]]:
    """The records that the inquiry's text states. With `agreeing`, also the values that are in force."""
    values = Values(inquiry)
    for remark in remarks_in(inquiry.text, question):
        own = replace(inquiry, text=" ".join([*remark.context, remark.text]))
        found = [*values.stated(remark, agreeing), *repeated(own, remark)]
        gated = {one.governing.id for one in found if one.governing}
        gates = [one for one in settled(own, remark) if one.entry.id not in gated]
        if any(one.entry.hint for one in gates):
            standing = (one.entry for one in values.stated(remark, True) if not one.lapse)
            if any(is_owned(claim, inquiry.judge.vantage.policy) for claim in standing):
                gates = [one for one in gates if not one.entry.hint]
        found += gates
        yield from ((remark, one) for one in found)


def misstatements(inquiry: Inquiry, stated: list[tuple[Remark, Standing]]) -> tuple[Misstatement, ...]:
    now = inquiry.judge.vantage.now
    found = {
        (remark.start, entry.id): Misstatement(
            remark.passage,
            remark.start,
            lapse,
            REASONS[lapse],
            entry.as_record(now),
            governing.as_record(now) if governing else None,
        )
        for remark, (entry, lapse, governing) in stated
        if lapse
    }
    return tuple(found.values())
