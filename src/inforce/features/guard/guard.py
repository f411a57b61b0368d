"""`guard`: finds the passages of a draft that give as current what is not in force.

Each remark of the draft is checked for the values of keys that it states, for the notes that it paraphrases though they
do not govern, and for the open questions that it answers as if they were settled.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.input_limits import QUESTION_BYTES, validate_text
from inforce.core.names import fold
from inforce.core.scope_values import canonical_value, is_range, overlap
from inforce.features.ask.amounts import range_names_of_key
from inforce.features.ask.constraints import ConstraintSearch, seeing_all_constraints
from inforce.features.ask.private_records import judging_by_private_records
from inforce.features.ask.query import Query, run_query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.features.guard.hedges import is_hedged, is_negated_or_hedged
from inforce.features.guard.results import LAPSE_REASONS, Lapse, Misstatement
from inforce.features.guard.standing import RecordStanding, most_relevant_standing, standing_in
from inforce.ledger.key_names import former_subjects
from inforce.matching.gate_answer import GateAnswer
from inforce.matching.paraphrase import NoteParaphrase
from inforce.matching.scope_amounts import Tie, read_amounts
from inforce.matching.scope_mentions import mentions_trusted_at
from inforce.matching.scoring import MatchLevel
from inforce.matching.stated_value import Span, ValueMention
from inforce.matching.value_mentions import KnownValue, find_value_mentions
from inforce.rules.authority import TrustLevel
from inforce.rules.limit import is_owned
from inforce.rules.match_info import MatchInfo
from inforce.rules.resolve import Resolution, resolve
from inforce.rules.visibility import redact_constraint
from inforce.service.session import Session
from inforce.text.assertions import is_definite_value
from inforce.text.constraints import parse_constraint
from inforce.text.draft_remarks import Remark, split_remarks
from inforce.text.entities import extract_entities
from inforce.text.passages import PassageKind, is_background, key_as_words, label_of
from inforce.text.terms import terms_of, tokens_of
from inforce.validation.arguments import parse_argument

_MAX_GATES = 4

_KEY_SIMILARITY = 0.15
_MAX_TEXT_CHARS = 300

_NOTE_SIMILARITY, _MIN_WORD_SHARE = 0.3, 0.4
_MAX_NOTES = 6
_MAX_LINKS = 1000


def answered_gates(query: Query, remark: Remark) -> Iterator[RecordStanding]:
    """Yield the gates whose open question the remark answers as if it were settled."""
    for pair, standing in gate_candidates(query, remark):
        if query.matcher.draft_states(pair).level is MatchLevel.SURE:
            yield standing


def gate_candidates(query: Query, remark: Remark) -> Iterator[tuple[GateAnswer, RecordStanding]]:
    """Yield the gates in force that are nearest to the remark, each as a pair to be judged."""
    if is_hedged(remark.text, remark.after) or remark.text.endswith(":"):
        return
    retriever, applies, now = query.retriever, ConstraintSearch(query, None, ()).applies, query.moment(None)
    text = " ".join([*remark.context[:1], remark.text])
    lanes = (lane for lane in retriever.lanes(PassageKind.CONSTRAINT) if lane.endswith(Action.VERIFY_FIRST))
    with seeing_all_constraints(query):
        hits = [hit for lane in lanes for hit in retriever.hits(lane, [text], tokens_of(text), (), applies)]
    # As in `check`, a person's keyless gate counts even if hidden from this reader. A keyed one would reveal its key.
    visibility = query.resolver.view.visibility
    hidden = {hit.entry.id for hit in hits if visibility and not visibility.sees(hit.entry)}
    hits = [hit for hit in hits if hit.entry.id not in hidden or not (hit.entry.key or hit.entry.hint)]
    hits = [hit for hit in hits if applies(hit.entry) and hit.entry.in_force(now)]
    for hit in sorted(hits, key=lambda hit: (-hit.similarity, hit.entry.id))[:_MAX_GATES]:
        gate = hit.entry
        scope = query.scope_for(gate, query.scope)
        # A live check may have lifted the gate.
        resolution = query.resolver.resolve(gate.key, scope, now, query.risk) if gate.key else None
        if resolution is None or gate in resolution.groups["gates"]:
            is_open = gate.source_type == "unresolved"
            rules = parse_constraint(hit.passage)
            if rule := next((rule for rule in rules if rule.guards_a_fact or (is_open and not rule.verb)), None):
                shown = redact_constraint(gate) if gate.id in hidden else gate
                yield GateAnswer(remark, rule, label_of(gate)), RecordStanding(shown, Lapse.UNRESOLVED, shown)


class ValueCandidate(NamedTuple):
    """A key that a value in a remark may be stated of. `excused` says that the remark denies or hedges the value."""

    claim: ValueMention
    standing: RecordStanding
    excused: bool


def has_a_value(entry: Entry) -> bool:
    """Whether the record is a keyed claim with a value. A text that is only a name or an amount counts as a value."""
    return bool(entry.key) and entry.is_claim and (entry.value is not None or is_definite_value(entry.text or ""))


@dataclass
class StatedValueFinder:
    """Finds the values of keys that remarks state. It reads each key's records once."""

    query: Query
    _records: dict[str, list[Entry]] = field(default_factory=dict)

    @cached_property
    def _former_names(self) -> dict[str, list[str]]:
        return former_subjects(self.query.resolver.view)

    def stated(self, remark: Remark, agreeing: bool) -> Iterator[RecordStanding]:
        """Yield the standing of each value that the remark states, for the key that fits it best.

        Values that are in force are left out, unless `agreeing` is set.
        """
        for candidates in self.candidates(remark):
            if agreeing or any(candidate.standing.lapse and not candidate.excused for candidate in candidates):
                scores = [
                    self.query.matcher.draft_states(candidate.claim, candidate.standing.lapse is Lapse.BLOCKED)
                    for candidate in candidates
                ]
                best = max(zip(scores, candidates, strict=True), key=lambda pair: (pair[0], not pair[1].standing.lapse))
                if best[0].level and not best[1].excused and (agreeing or best[1].standing.lapse):
                    yield best[1].standing

    def candidates(self, remark: Remark) -> Iterator[list[ValueCandidate]]:
        """Yield, for each value in the remark, a candidate for each key that has ever had that value."""
        records = [entry for subject in self._subjects(remark) for entry in self._records_of(subject)]
        by_words = {entry.statement: entry for entry in records}
        statements_at: dict[Span, set[str]] = defaultdict(set)
        known_values = [KnownValue(entry, words) for words, entry in by_words.items()]
        for mention in find_value_mentions(remark.text, known_values):
            statements_at[mention.start, mention.end].add(mention.known.wording)
        others = [
            (start, end)
            for start, end, entity in extract_entities(remark.text)
            if entity.kind not in ("date", "frequency")
        ]
        unknown = [
            span for span in others if not any(span[0] < end and start < span[1] for start, end in statements_at)
        ]
        spans = sorted([*statements_at, *unknown])
        for span, statements in statements_at.items():
            by_subject: dict[str | None, list[Entry]] = defaultdict(list)
            for entry in records:
                if entry.statement in statements:
                    by_subject[entry.subject].append(entry)
            yield [self._candidate(remark, span, spans, entries) for entries in by_subject.values()]

    def _subjects(self, remark: Remark) -> list[str]:
        retriever, subjects = self.query.retriever, list[str]()
        for text in dict.fromkeys([remark.text, " ".join([*remark.context[:2], remark.text]), *remark.context[-1:]]):
            tokens = tokens_of(text)
            subjects += [*retriever.keys_named(tokens), *retriever.keys_by_words(tokens)]
            subjects += [
                key_hit.target
                for key_hit, similarity in retriever.keys_by_meaning(text)
                if similarity >= _KEY_SIMILARITY
            ]
        return list(dict.fromkeys(subjects))

    def _records_of(self, subject: str) -> list[Entry]:
        if subject not in self._records:
            self._records[subject] = list(filter(has_a_value, self.query.resolver.view.of_subject(subject)))
        return self._records[subject]

    def _candidate(self, remark: Remark, span: Span, spans: list[Span], entries: list[Entry]) -> ValueCandidate:
        latest, history = max(entries, key=lambda entry: entry.recency), self._records_of(entries[0].subject or "")
        names = dict.fromkeys(key_as_words(name) for entry in history for name in (entry.key or "", *entry.aliases))
        names |= dict.fromkeys(map(key_as_words, self._former_names.get(latest.subject or "", ())))
        texts = dict.fromkeys((entry.text or "")[:_MAX_TEXT_CHARS] for entry in (latest, history[-1]))
        pair = ValueMention(remark, span, spans, key_as_words(latest.key or ""), latest.statement, "")
        named = self._scopes_named(pair, history, remark.text[slice(*span)])
        known = "\n".join([*names, *texts, *named, *(words for values in named.values() for words in values.values())])
        pairs = (ValueMention(remark, span, spans, name, latest.statement, known) for name in names)
        pair = max(
            pairs,
            key=lambda option: (
                option.clause_terms.share_of(option.thing),
                option.context_terms.share_of(option.thing),
            ),
        )
        standing = self._standing(entries, named)
        lead = len(remark.heading) + 2
        shifted = [(start + lead, end + lead) for start, end in spans]
        text, index = f"{remark.heading}:\n{remark.text}", spans.index(span)
        excused = bool(standing.lapse) and is_negated_or_hedged(
            standing.lapse or Lapse.REPLACED, text, shifted, index, remark.after, pair.name
        )
        return ValueCandidate(pair, standing, excused)

    def _scopes_named(self, pair: ValueMention, history: list[Entry], stated: str) -> dict[str, dict[str, str]]:
        """Return the scopes that the remark names, as `{name: {value: words as typed}}`. The nearest mention wins."""
        named: dict[str, dict[str, str]] = {}
        held = {value for entry in history for value in entry.named_values}
        ranges = range_names_of_key(self.query, history[0].subject or "")
        for place in reversed(pair.contexts):
            here: dict[str, dict[str, str]] = defaultdict(dict)
            wording = self.query.words_in(place)
            for word in terms_of(place).words if held else ():  # "German" for Germany.
                for name, value in held:
                    if len(word.plain) > 4 and word.plain[:-1] == fold(value)[: len(word.plain) - 1]:
                        here[name][value] = word.typed
            for mention in mentions_trusted_at(TrustLevel.PROPOSED, wording.mentions):
                for scope_value in mention.values:
                    here[scope_value.name][scope_value.spelling] = " ".join(
                        wording.words[position].typed for position in mention.positions
                    )
            for name, amounts in read_amounts(place, ranges).items():
                # The draft may speak of another case than the caller's, while the question cannot change that case.
                if name not in self.query.scope or place in pair.remark.text:
                    for amount in amounts:
                        is_the_stated_value = amount.tie is not Tie.NAME and stated in amount.phrase.words
                        if amount.value and amount.is_sure and not is_the_stated_value:
                            here[name][amount.value] = amount.phrase.words
            named |= here
        return {name: {value: value} for name, value in self.query.scope.items()} | named

    def _standing(self, entries: list[Entry], named: dict[str, dict[str, str]]) -> RecordStanding:
        """Return the standing of a value in the scope that the remark names.

        If no record has the value for that scope, records for narrower scopes are used: the remark may mean an
        exception without naming it.
        """
        query, standings, narrower = self.query, list[RecordStanding](), list[RecordStanding]()
        for entry in entries:
            worded = {name: self._value_meant(entry, name, list(values)) for name, values in named.items()}
            scope = query.scope_for(entry, worded)
            resolution = query.resolver.resolve(entry.key, scope, query.as_of, query.risk)
            is_named = scope.keys() == worded.keys() and not query.excludes(entry, scope)
            (standings if is_named else narrower).append(standing_in(resolution, entry))
        return most_relevant_standing(standings or narrower)

    def _value_meant(self, entry: Entry, name: str, values: list[str]) -> str:
        """Of the values that are named for a scope name, one for which the record holds, or else the first."""
        own = dict(entry.where).get(name)
        for value in values:
            canonical = canonical_value(name, value)
            if any(map(self.query.groups_of((name, canonical)).has, entry.where)):
                return value
            # "Ten or more seats" may be said of the tier that starts there.
            if own and is_range(canonical) and overlap(name, own, canonical):
                return entry.scope[name]
        return values[0]


def paraphrased_notes(query: Query, remark: Remark) -> Iterator[RecordStanding]:
    """Yield the note that the remark paraphrases best, if any, among those that do not govern."""
    scored = [
        (query.matcher.draft_states(paraphrase, standing.lapse is Lapse.BLOCKED), standing)
        for paraphrase, standing in paraphrase_candidates(query, remark)
    ]
    if scored and (best := max(scored, key=lambda item: item[0]))[0].level:
        yield best[1]


def paraphrase_candidates(query: Query, remark: Remark) -> Iterator[tuple[NoteParaphrase, RecordStanding]]:
    """Yield the notes near the remark that do not govern, each as a pair to be judged."""
    hits = find_similar_notes(query, remark.text)
    for hit in hits[:_MAX_NOTES]:
        standing = standing_in(resolve_note(query, hit, hits), hit.entry)
        if standing.lapse:
            others = [
                other.passage for other in hits if other.entry.in_force(query.moment(None)) and other.entry != hit.entry
            ]
            sides = others[:1] if standing.lapse is Lapse.CONFLICT else []
            governing = [standing.governing.statement] if standing.governing and standing.governing.is_claim else sides
            paraphrase = NoteParaphrase(
                remark, hit.passage, "" if standing.governing == standing.entry else "".join(governing)
            )
            if paraphrase.span and not _is_paraphrase_hedged(paraphrase, standing.lapse):
                yield paraphrase, standing


def find_similar_notes(query: Query, text: str) -> list[RetrievedPassage]:
    """Return the best passage of each note that resembles the text, the nearest first."""
    retriever, terms = query.retriever, terms_of(text)
    scored_hits = [
        (hit.similarity + share, hit)
        for lane in retriever.lanes(PassageKind.NOTE, PassageKind.TEXT)
        for hit in retriever.hits(lane, [text], tokens_of(text), query.values_to_search(), lambda entry: True)
        if not (has_a_value(hit.entry) or query.excludes(hit.entry, query.scope) or is_background(*hit[:2]))
        and (
            (share := terms.share_of(terms_of(hit.passage).words)) >= _MIN_WORD_SHARE
            or hit.similarity >= _NOTE_SIMILARITY
        )
    ]
    best: dict[str, RetrievedPassage] = {}
    for _, hit in sorted(scored_hits, key=lambda scored: (-scored[0], scored[1].entry.id)):
        best.setdefault(hit.entry.id, hit)
    return list(best.values())


def resolve_note(query: Query, hit: RetrievedPassage, near: list[RetrievedPassage]) -> Resolution:
    """Resolve a note against the records that it supersedes or is superseded by, and `near` notes that conflict."""
    entry, view, as_of = hit.entry, query.resolver.view, query.moment(None)
    scope, linked = query.scope_for(entry, query.scope), [entry]
    while linked[-1].superseded_by and linked[-1].end <= as_of and len(linked) < _MAX_LINKS:
        linked += view.entries([linked[-1].superseded_by])
    if keyed := next((link for link in reversed(linked) if link.key), None):
        return query.resolver.resolve(keyed.key, scope, as_of, query.risk)
    if not entry.in_force(as_of):
        linked += view.entries(entry.supersedes)
    rivals = (other for other in near[:_MAX_NOTES] if other.entry.in_force(as_of) and other.entry.id != entry.id)
    linked += [other.entry for other in rivals if query.matcher.notes_conflict(hit.passage, other.passage)]

    def differ(first: Entry, second: Entry) -> bool:
        return entry.id in (first.id, second.id) and first.meaning != second.meaning

    pool = {member.id: member for member in linked}.values()
    return resolve(pool, [], query.key_query(None, scope, as_of), MatchInfo(differ))


def _is_paraphrase_hedged(paraphrase: NoteParaphrase, lapse: Lapse) -> bool:
    """Whether the remark denies or hedges the note.

    If the note is itself negative, a negation in the remark only repeats the note.
    """
    assert paraphrase.span
    remark, lead = paraphrase.remark, len(paraphrase.remark.heading) + 2
    span = (paraphrase.span[0] + lead, paraphrase.span[1] + lead)
    deniable = bool(paraphrase.distinct_entities) or not paraphrase.is_negative
    return is_negated_or_hedged(
        lapse, f"{remark.heading}:\n{remark.text}", [span], 0, remark.after, paraphrase.note, deniable
    )


def guard(session: Session, draft: object, question: object, scope: object, as_of: object) -> tuple[Misstatement, ...]:
    """Return the misstatements in a draft. `question` is what the draft answers, if that is known."""
    asked = None if question is None else parse_argument("question", lambda: validate_text(question, QUESTION_BYTES))
    if isinstance(draft, str) and not draft.strip():
        return ()

    @judging_by_private_records
    def answer(query: Query) -> tuple[Misstatement, ...]:
        return build_misstatements(query, list(find_stated_records(query, asked, agreeing=False)))

    return run_query(session, answer, "draft", draft, scope=scope, as_of=as_of)


def find_stated_records(query: Query, question: str | None, agreeing: bool) -> Iterator[tuple[Remark, RecordStanding]]:
    """Yield the records that the query's text states, each with its remark.

    Values that are in force are left out, unless `agreeing` is set.
    """
    values = StatedValueFinder(query)
    for remark in split_remarks(query.text, question):
        remark_query = replace(query, text=" ".join([*remark.context, remark.text]))
        standings = [*values.stated(remark, agreeing), *paraphrased_notes(remark_query, remark)]
        gated = {standing.governing.id for standing in standings if standing.governing}
        gates = [standing for standing in answered_gates(remark_query, remark) if standing.entry.id not in gated]
        if any(standing.entry.hint for standing in gates):
            in_force = (standing.entry for standing in values.stated(remark, True) if not standing.lapse)
            if any(is_owned(claim, query.resolver.snapshot.policy) for claim in in_force):
                gates = [standing for standing in gates if not standing.entry.hint]
        standings += gates
        yield from ((remark, standing) for standing in standings)


def build_misstatements(query: Query, stated: list[tuple[Remark, RecordStanding]]) -> tuple[Misstatement, ...]:
    now = query.resolver.snapshot.now
    by_place = {
        (remark.start, entry.id): Misstatement(
            remark.passage,
            remark.start,
            lapse,
            LAPSE_REASONS[lapse],
            entry.as_record(now),
            governing.as_record(now) if governing else None,
        )
        for remark, (entry, lapse, governing) in stated
        if lapse
    }
    return tuple(by_place.values())
