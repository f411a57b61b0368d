"""Finds the constraints that cover a question or an act, whatever their key. Claims cannot crowd them out.

This includes the constraints that a limited reader may not see, and the rules against disclosing a record that is about
to be given out.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.limits import excerpt
from inforce.core.names import fold
from inforce.core.scope import CanonicalScope, canonical_scope
from inforce.core.value import format_statement
from inforce.features.ask.candidates import Candidate
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.ledger.statements import batched
from inforce.matching import gate
from inforce.matching.action import ActionRulePair
from inforce.matching.classifier import MatchLevel, MatchScore
from inforce.matching.gate import QuestionRulePair
from inforce.matching.secrets import (
    Secret,
    discloses_thing,
    extract_secrets,
    secret_of,
    sentence_subject,
    things_guarded_by,
)
from inforce.rules.visibility import redact_constraint
from inforce.service.read import are_near_spellings, is_private_scope
from inforce.text.constraints import ParsedConstraint, parse_constraint
from inforce.text.outline import is_document
from inforce.text.passages import PassageKind, key_as_words, label_of, passages_of
from inforce.text.question import ParsedQuestion, QuestionType, as_order, parse_question, split_sentences
from inforce.text.terms import term_of, terms_of, tokens_of

_READ_PER_LANE = 12  # Of each lane.
_MISSES_ALLOWED = 3
_SENTENCES = 16  # Searched together.
_SAME_WORDS = 0.7  # About the similarity of an act that has the words of a rule.
_NEAR_IN_MEANING, _SOME_WORDS = 0.5, 0.4
_PAIRS_PER_RECORD = 2
_LONGEST_READ_WHOLE = 1500  # Of a longer constraint, only the passage that was found is read.
_REFERS_BACK = re.compile(
    r"\b(?:it|them|that|this|those|these|so)\b(?! \w+ (?:\w+ )?(?:to|for|on|in)\b)", re.IGNORECASE
)

_DISCLOSURE = MatchScore(MatchLevel.SURE, 10, "it forbids disclosing what this record says")


class ConstraintMatch(NamedTuple):
    """A constraint that matched, with its score.

    `breached` says that it covers the very act or disclosure that was asked for, and `gates` that it doubts a fact.
    """

    entry: Entry
    score: MatchScore
    breached: bool
    gates: bool = False

    @property
    def faint(self) -> bool:
        """Whether it is too unlikely to cast doubt on an answer, yet worth naming where there is none."""
        return self.score.level is MatchLevel.UNSURE and self.gates and self.score.odds < gate.UNSURE_FROM


@dataclass(frozen=True)
class ConstraintSearch:
    """The search for the constraints on some acts, on a question, or on both."""

    query: Query
    question: ParsedQuestion | None
    acts: Sequence[str]
    as_of: datetime | None = None

    @classmethod
    def for_question(cls, query: Query, question: ParsedQuestion, as_of: datetime | None) -> "ConstraintSearch":
        acts = [question.act] if question.act else []
        refers_back = question.form is QuestionType.ACT and _REFERS_BACK.search(question.act or "")
        others = [sentence for sentence in split_sentences(query.text) if question.focus not in sentence]
        acts += [
            as_order(sentence)
            for sentence in others
            if refers_back or parse_question(sentence).form is QuestionType.ACT
        ]
        return cls(query, question, acts, as_of)

    @cached_property
    def within(self) -> CanonicalScope:
        """Every scope that is named: an act may concern two customers, and a constraint on either applies."""
        caller_scope = self.query.scope
        values = (value for mention in self.query.message_words.mentions for value in mention.values)
        return canonical_scope(caller_scope) | {
            (value.name, fold(value.spelling)) for value in values if value.name not in caller_scope
        }

    def applies(self, entry: Entry) -> bool:
        """Whether the entry is a constraint that holds in this scope and at this time. A block also covers the past."""
        return not entry.is_claim and not self._beyond_scope(entry) and self._stands(entry)

    def may_apply(self, entry: Entry) -> bool:
        """Like `applies`, but also for a scope that is nearly named, or that an act leaves open.

        A customer is never guessed.
        """
        named = dict(self.within)
        return (
            not entry.is_claim
            and self._stands(entry)
            and all(
                are_near_spellings(value, named[name])
                if name in named
                else not is_private_scope(name) and (bool(self.acts) or not self.question)
                for name, value in self._beyond_scope(entry)
            )
        )

    def in_scope(self, constraint: ConstraintMatch) -> ConstraintMatch:
        """The match, made unsure if the constraint's scope was not named. Another customer's words are withheld."""
        if not (beyond := self._beyond_scope(constraint.entry)):
            return constraint
        score = MatchScore(
            MatchLevel.UNSURE, max(constraint.score.odds, gate.UNSURE_FROM), "it holds for a scope that was not named"
        )
        is_anothers = any(is_private_scope(name) for name, _ in beyond)
        return ConstraintMatch(
            redact_constraint(constraint.entry) if is_anothers else constraint.entry, score, False, constraint.gates
        )

    def _beyond_scope(self, entry: Entry) -> CanonicalScope:
        return entry.where and self.query.resolver.snapshot.policy.resolve_stored_aliases(entry.where) - self.within

    def _stands(self, entry: Entry) -> bool:
        snapshot = self.query.resolver.snapshot
        lasting = entry.force is Action.BLOCK and entry.in_force(snapshot.now)
        moment = self.query.moment(self.as_of)
        return entry.pending or entry.in_force(moment) or (lasting and moment < snapshot.now)

    def matches(self) -> Iterator[ConstraintMatch]:
        """Retrieves the constraints of each lane, and yields those that match."""
        retriever, scope = self.query.retriever, [value for _, value in sorted(self.within)]
        for lane in retriever.lanes(PassageKind.CONSTRAINT):
            for part in self._parts:
                text = self.question.text if self.question else ". ".join(part.acts)
                sentences = [*([self.question.focus] if self.question else []), *part.acts]
                texts = dict.fromkeys([text, *(sentence for sentence in sentences if len(sentence) + 20 < len(text))])
                # A long plan is searched by the words of all of it, and by the meaning of its start and its end.
                embedded = list(texts) if part is self._parts[0] or part is self._parts[-1] else []
                hits = retriever.hits(lane, embedded, tokens_of(" ".join(texts)), scope, self.applies)
                yield from part._match_hits([hit for hit in hits if self.applies(hit.entry)])
                others = [hit for hit in hits if self._beyond_scope(hit.entry) and self.may_apply(hit.entry)]
                yield from (
                    self.in_scope(constraint)
                    for constraint in part._match_hits(others)
                    if constraint.score.level is MatchLevel.SURE
                )

    @cached_property
    def _parts(self) -> list["ConstraintSearch"]:
        return [replace(self, acts=acts) for acts in batched(dict.fromkeys(self.acts), _SENTENCES)] or [self]

    def _match_hits(self, hits: list[RetrievedPassage]) -> Iterator[ConstraintMatch]:
        nearest = {hit.entry.id: hit for hit in sorted(hits, key=lambda hit: hit.similarity)}
        promising = [(pairs, hit.entry) for hit in nearest.values() if (pairs := self._promising_pairs(hit))]
        promising.sort(key=lambda ranked: (ranked[0][0][0], ranked[1].recency), reverse=True)
        misses, broken = 0, list[ActionRulePair]()
        for pairs, entry in promising[:_READ_PER_LANE]:
            if broken and all(
                isinstance(pair, ActionRulePair) and _is_about_a_namesake(pair, broken) for _, pair in pairs
            ):
                continue
            judged = []
            for _, pair in pairs:
                score = self.query.matcher.rule_covers(pair)
                breached = score.level is MatchLevel.SURE and (isinstance(pair, ActionRulePair) or pair.rule.discloses)
                judged.append(ConstraintMatch(entry, score, breached, isinstance(pair, QuestionRulePair)))
            best = max(
                judged, key=lambda constraint: (constraint.score.level, not constraint.faint, constraint.breached)
            )
            if best.score.level:
                if best.breached and entry.force is Action.BLOCK and not entry.pending:
                    broken += [pair for _, pair in pairs if isinstance(pair, ActionRulePair)]
                yield best
            elif (misses := misses + 1) == _MISSES_ALLOWED:
                return

    def _promising_pairs(self, hit: RetrievedPassage) -> list[tuple[float, ActionRulePair | QuestionRulePair]]:
        """The most promising ways in which one of its rules may bear on what was said."""
        matcher, text = self.query.matcher, hit.entry.text or hit.entry.statement
        if self._is_far_from(hit):
            return []
        scored_pairs = [
            (matcher.prefilter(pair), pair)
            for rule in parse_constraint(text if len(text) <= _LONGEST_READ_WHOLE else hit.passage)
            for pair in self._pairs_for(rule, label_of(hit.entry), hit.similarity)
        ]
        promising = [(logit, pair) for logit, pair in scored_pairs if logit is not None]
        return sorted(promising, key=lambda scored: -scored[0])[:_PAIRS_PER_RECORD]

    def _is_far_from(self, hit: RetrievedPassage) -> bool:
        """Among the sentences of an open question that is told at length, one would fit almost anything."""
        if hit.entry.force is Action.BLOCK or not is_document(hit.entry.text) or hit.similarity >= _NEAR_IN_MEANING:
            return False
        rule_terms = terms_of(f"{label_of(hit.entry)}\n{hit.passage}")
        return (
            rule_terms.is_english
            and rule_terms.share_of(terms_of(self.query.text[:_LONGEST_READ_WHOLE]).informative) < _SOME_WORDS
        )

    def _pairs_for(
        self, rule: ParsedConstraint, label: str, similarity: float
    ) -> Iterator[ActionRulePair | QuestionRulePair]:
        needed = terms_of(rule.act).words
        nearest = sorted(self.acts, key=lambda act: -terms_of(act).share_of(needed))[:_PAIRS_PER_RECORD]
        context = self.question.text if self.question else self.query.text
        for act in nearest:
            refers_back = len(context) <= _LONGEST_READ_WHOLE and (self.question or _REFERS_BACK.search(act))
            by_words = terms_of(act).share_of(needed) * _SAME_WORDS if not similarity else 0  # It was not embedded.
            yield ActionRulePair(act, context if refers_back else act, rule, label, similarity or by_words)
        if self.question and self.question.form is not QuestionType.ACT:
            yield QuestionRulePair(self.question, rule, label, similarity)
        elif rule.guards_a_fact and not rule.forbids:  # An act may rest on the fact that is in doubt.
            yield from (
                QuestionRulePair(ParsedQuestion(act, act, QuestionType.TOPIC), rule, label, similarity)
                for act in nearest[:1]
            )


def _is_about_a_namesake(action_pair: ActionRulePair, broken: list[ActionRulePair]) -> bool:
    """Once an act is blocked, a rule on something else adds nothing: one on Ash House, for an act in Elm House."""

    def wording(pair: ActionRulePair) -> list[str]:
        return [word.stem for word in pair.needed if word not in terms_of(pair.rule_act).names]

    def names_lacking(pair: ActionRulePair) -> bool:
        return bool(pair.context_terms.lacks(terms_of(pair.rule_act).names))

    twins = (pair for pair in broken if wording(pair) == wording(action_pair) and not names_lacking(pair))
    return bool(action_pair.other_names) or (names_lacking(action_pair) and any(twins))


@contextmanager
def seeing_all_constraints(query: Query) -> Iterator[Query]:
    """The query, widened to the constraints that its reader may not see. Withhold those before they are shown."""
    view = query.resolver.view
    if view.visibility is None or view.visibility.reader.keys is None:
        yield query
        return
    wider = view.with_visibility(structs.replace(view.visibility, all_constraints=True))
    with query.retriever.looking_at(wider):
        yield replace(query, resolver=structs.replace(query.resolver, view=wider), _parsed={})


def with_hidden_constraints(
    query: Query,
    find: Callable[[Query], Iterable[ConstraintMatch]],
    gates: bool = True,
    keyless_gates: bool = False,
) -> list[ConstraintMatch]:
    """Runs `find` over all constraints, and withholds the words of those that the reader may not see.

    Of the hidden ones that only doubt a fact, `gates` keeps all, and `keyless_gates` those without a key.
    """
    view = query.resolver.view
    if view.visibility is None or view.visibility.reader.keys is None:
        return list(find(query))
    with seeing_all_constraints(query) as wider:
        constraints = list(find(wider))
    shown = [constraint for constraint in constraints if view.visibility.sees(constraint.entry)]
    hidden = [
        constraint
        for constraint in constraints
        if constraint not in shown and (gates or not constraint.gates or (keyless_gates and not constraint.entry.key))
    ]
    return shown + [
        constraint._replace(
            entry=redact_constraint(constraint.entry), score=constraint.score._replace(why="it applies")
        )
        for constraint in hidden
    ]


def forbids_disclosure(entry: Entry) -> bool:
    rules = parse_constraint(entry.statement[:2000]) if entry.force is Action.BLOCK else ()
    return any(rule.forbids and rule.discloses for rule in rules)


def disclosure_rules_for(query: Query, claim: Entry, passage: str | None = None) -> list[ConstraintMatch]:
    """The rules against disclosure that name the claim's key, or whose secret its sentence gives away."""
    return with_hidden_constraints(query, lambda wider: _find_disclosure_rules(wider, claim, passage))


def _find_disclosure_rules(query: Query, claim: Entry, passage: str | None) -> Iterator[ConstraintMatch]:
    lanes = [lane for lane in query.retriever.lanes(PassageKind.CONSTRAINT) if lane.endswith(Action.BLOCK)]
    if not lanes:
        return
    retriever, sentence = query.retriever, passage or next(iter(passages_of(claim)), "")
    in_force = ConstraintSearch(query, None, ()).applies
    for name in filter(None, [claim.key and key_as_words(claim.key), sentence_subject(sentence)]):
        subject = terms_of(name)
        for lane in lanes:
            for hit in retriever.with_all(lane, None, list(map(term_of, subject.informative))):
                things = map(terms_of, things_guarded_by(hit.passage))
                if in_force(hit.entry) and any(subject.share_of(thing.words) == 1 for thing in things):
                    yield ConstraintMatch(hit.entry, _DISCLOSURE, True)
    for lane in lanes if sentence.strip() else ():
        for passage_row, rule in retriever.neighbours(lane, (), tokens_of(sentence), ()):
            things_guarded = things_guarded_by(passages_of(rule)[passage_row.part]) if rule and in_force(rule) else ()
            if rule and any(
                discloses_thing(sentence, thing) or _repeats(query, sentence, thing) for thing in things_guarded
            ):
                yield ConstraintMatch(rule, _DISCLOSURE, True)


def _repeats(query: Query, sentence: str, thing: str) -> bool:
    """Whether it has the value that another record gives for the thing, as "The merger will cost 40M" may."""
    words = terms_of(thing).words
    is_near = terms_of(sentence).share_of(words) >= 0.5
    return is_near and any(secret.is_repeated_in(sentence) for secret in _values_of(query, thing))


def _values_of(query: Query, thing: str) -> Iterator[Secret]:
    retriever, guarded = query.retriever, terms_of(thing)
    tokens = list(map(term_of, guarded.words))
    keys = [key for key in retriever.keys_named(tokens) if not terms_of(key_as_words(key)).lacks(guarded.words)]
    for entry in query.resolver.view.unended(keys, query.resolver.snapshot.now) if keys else ():
        if entry.is_claim and entry.live and entry.value is not None:
            yield secret_of(thing, format_statement(entry.value, None, None))
    for lane in retriever.lanes(PassageKind.NOTE):
        for hit in retriever.with_all(lane, None, tokens):
            if hit.entry.live and not hit.entry.hint and discloses_thing(hit.passage, thing):
                yield from extract_secrets(hit.passage, thing)


def constraints_on_keys(keys: Iterable[Candidate]) -> Iterator[ConstraintMatch]:
    """The constraints on the keys that an act names. One that names no act of its own limits all that is done there."""
    for candidate in keys:
        for entry in candidate.entries if candidate.match.whole else ():
            if (
                not entry.is_claim
                and entry.rejection is None
                and not any(rule.verb for rule in parse_constraint(entry.statement))
            ):
                yield ConstraintMatch(
                    entry, MatchScore(MatchLevel.SURE, 0, f"the act names its key {excerpt(candidate.key)}"), True
                )
