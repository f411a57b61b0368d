"""Finds the constraints that cover a question or an act, whatever their key. Claims cannot crowd them out.

This includes the constraints that a limited reader may not see, whose words are then withheld.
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
from inforce.core.enums import Action, Risk
from inforce.core.input_limits import excerpt
from inforce.core.ruling import MATCHED_NOTE
from inforce.core.scope import CanonicalScope, Pair, has_value, single_values
from inforce.core.scope_values import canonical_value, is_incomparable, is_range, overlap
from inforce.features.ask.amounts import amounts_for_record, sure_values
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.query import Query
from inforce.features.ask.retrieve import RetrievedPassage
from inforce.ledger.prepared_statements import batched
from inforce.matching.action import ActionRulePair
from inforce.matching.gate import QuestionRulePair
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore
from inforce.rules.privacy import Privacy
from inforce.rules.visibility import redact_constraint
from inforce.service.scope_typos import are_near_spellings
from inforce.text.constraints import ParsedConstraint, parse_constraint
from inforce.text.outline import is_document
from inforce.text.passages import PassageKind, label_of
from inforce.text.question import ParsedQuestion, QuestionType, as_order, parse_question
from inforce.text.sentences import split_sentences
from inforce.text.terms import terms_of, tokens_of

_READ_PER_LANE = 12  # Constraints that are judged in full.
_MISSES_ALLOWED = 3  # After so many that do not match, the rest of a lane is not read.
_ACTS_PER_SEARCH = 16
_NEAR_SIMILARITY, _NEAR_WORD_SHARE = 0.5, 0.4  # A passage of a long gate needs one of these to be read.
_PAIRS_PER_RECORD = 2
_OUTDONE_BY = 1.5  # In log-odds.
LONGEST_READ_WHOLE = 1500  # Of a longer constraint, only the passage that was found is read.
_REFERS_BACK = re.compile(
    r"\b(?:it|them|that|this|those|these|so)\b(?! \w+ (?:\w+ )?(?:to|for|on|in)\b)", re.IGNORECASE
)

_RulePair = ActionRulePair | QuestionRulePair


class ConstraintMatch(NamedTuple):
    """A constraint that matched, with its score.

    `breached` says that it covers the very act or disclosure that was asked for, and `gates` that it doubts a fact.
    """

    entry: Entry
    score: MatchScore
    breached: bool
    gates: bool = False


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
    def named_scope(self) -> CanonicalScope:
        """Every scope that is named: an act may concern two customers, and a constraint on either applies.

        The groups of each come along.
        """
        query = self.query
        values = (value for mention in query.words_as_typed(query.text).mentions for value in mention.values)
        named = (query.groups_of(value.pair, self.as_of).pairs for value in values if value.name not in query.scope)
        return query.expand(query.scope, self.as_of).reach.union(*named)

    def _named_for(self, entry: Entry) -> CanonicalScope:
        """The named scope, with the amounts that the text gives for the constraint's ranges."""
        amounts = sure_values(self.query, amounts_for_record(self.query, entry))
        pairs = {(name, canonical_value(name, value)) for name, values in amounts.items() for value in values}
        return self.named_scope | pairs if pairs else self.named_scope

    def applies(self, entry: Entry) -> bool:
        """Whether the entry is a constraint that holds in this scope and at this time. A block also covers the past."""
        return not entry.is_claim and not self._unnamed_scope(entry) and self._holds_at_the_time(entry)

    def may_apply(self, entry: Entry) -> bool:
        """Like `applies`, but also for a scope that is nearly named, or that an act leaves open.

        A customer is never guessed.
        """
        return (
            not entry.is_claim
            and self._holds_at_the_time(entry)
            and all(self._may_be_meant(pair, self._named_for(entry)) for pair in self._unnamed_scope(entry))
        )

    def _may_be_meant(self, pair: Pair, named: CanonicalScope) -> bool:
        name, value = pair
        is_open = not self.query.resolver.snapshot.policy.is_private(name) and (bool(self.acts) or not self.question)
        if not (others := [other for other_name, other in named if other_name == name]):
            return is_open
        if is_range(value):
            return any(overlap(name, value, other) or is_incomparable(name, value, other) for other in others)
        items = [item for _, item in single_values(frozenset([pair]))]
        # An act on a group may reach the member that has the constraint.
        is_in_a_named_group = is_open and any(
            group in self._narrowest_named for item in items for group in self.query.groups_of((name, item)).pairs
        )
        return is_in_a_named_group or any(are_near_spellings(item, other) for item in items for other in others)

    @cached_property
    def _narrowest_named(self) -> CanonicalScope:
        groups = (self.query.groups_of(pair, self.as_of).pairs - {pair} for pair in self.named_scope)
        return self.named_scope.difference(*groups)

    def qualified_by_scope(self, match: ConstraintMatch) -> ConstraintMatch:
        """The match, made unsure if the constraint's scope was not named. Another customer's words are withheld."""
        if not (unnamed := self._unnamed_scope(match.entry)):
            return match
        score = MatchScore(MatchLevel.UNSURE, match.score.odds, "it holds for a scope that was not named")
        is_private = any(self.query.resolver.snapshot.policy.is_private(name) for name, _ in unnamed)
        return ConstraintMatch(redact_constraint(match.entry) if is_private else match.entry, score, False, match.gates)

    def _unnamed_scope(self, entry: Entry) -> CanonicalScope:
        """The part of the constraint's scope that neither the text nor the caller names."""
        if not entry.where:
            return entry.where
        where, named = self.query.resolver.snapshot.policy.resolve_stored_aliases(entry.where), self._named_for(entry)
        return frozenset(pair for pair in where if not has_value(named, pair))

    def _holds_at_the_time(self, entry: Entry) -> bool:
        snapshot = self.query.resolver.snapshot
        lasting = entry.force is Action.BLOCK and entry.in_force(snapshot.now)
        moment = self.query.moment(self.as_of)
        return entry.pending or entry.in_force(moment) or (lasting and moment < snapshot.now)

    def matches(self) -> Iterator[ConstraintMatch]:
        """The constraints that match. One that barely does, beside one that is plainly meant, is only unsure."""
        matches = list(self._match_lanes())
        stopping = (match for match in matches if match.entry.force is not Action.WARN and not match.entry.pending)
        best = max((match.score for match in stopping if not match.entry.hint), default=NO_MATCH)
        for match in matches:
            is_outdone = best.level is MatchLevel.SURE and best.odds - match.score.odds >= _OUTDONE_BY
            if is_outdone and match.score.narrow and self.query.risk is not Risk.HIGH:
                score = MatchScore(MatchLevel.UNSURE, match.score.odds, "it may apply, though another fits better")
                yield match._replace(score=score, breached=False)
            else:
                yield match

    def _match_lanes(self) -> Iterator[ConstraintMatch]:
        retriever, scope = self.query.retriever, [value for _, value in sorted(single_values(self.named_scope))]
        for lane in retriever.lanes(PassageKind.CONSTRAINT):
            for batch in self._batches:
                text = self.question.text if self.question else ". ".join(batch.acts)
                sentences = [*([self.question.focus] if self.question else []), *batch.acts]
                texts = dict.fromkeys([text, *(sentence for sentence in sentences if len(sentence) + 20 < len(text))])
                # A long plan is searched by the words of all of it, and by the meaning of its start and its end.
                embedded = list(texts) if batch is self._batches[0] or batch is self._batches[-1] else []
                hits = retriever.hits(lane, embedded, tokens_of(" ".join(texts)), scope, self.applies)
                yield from batch._match_hits([hit for hit in hits if self.applies(hit.entry)])
                others = [hit for hit in hits if self._unnamed_scope(hit.entry) and self.may_apply(hit.entry)]
                sure = (match for match in batch._match_hits(others) if match.score.level is MatchLevel.SURE)
                yield from map(self.qualified_by_scope, sure)

    @cached_property
    def _batches(self) -> list["ConstraintSearch"]:
        return [replace(self, acts=acts) for acts in batched(dict.fromkeys(self.acts), _ACTS_PER_SEARCH)] or [self]

    def _match_hits(self, hits: list[RetrievedPassage]) -> Iterator[ConstraintMatch]:
        nearest = {hit.entry.id: hit for hit in sorted(hits, key=lambda hit: hit.similarity)}
        promising = [(scored, hit.entry) for hit in nearest.values() if (scored := self._promising_pairs(hit))]
        promising.sort(key=lambda ranked: (ranked[0][0][0], ranked[1].recency), reverse=True)
        misses, broken = 0, list[ActionRulePair]()
        queue = [([pair for _, pair in scored], entry) for scored, entry in promising[:_READ_PER_LANE]]
        for place, (pairs, entry) in enumerate(queue, 1):
            if _adds_nothing(pairs, broken):
                continue
            act_pairs = [pair for pair in pairs if isinstance(pair, ActionRulePair)]
            following = queue[place][0] if place < len(queue) and misses + 1 < _MISSES_ALLOWED else []
            # The first rule is the likeliest to be broken, and its namesakes are then not read.
            is_needed = not _adds_nothing(following, broken if place > 1 else act_pairs)
            for pair in pairs[1:] or following[:is_needed]:
                self.query.matcher.prefetch(pair)
            judged = (self._judge(entry, pair) for pair in pairs)
            best = max(judged, key=lambda match: (match.score.level, match.breached))
            if best.score.level:
                if best.breached and entry.force is Action.BLOCK and not entry.pending:
                    broken += act_pairs
                yield best
            elif (misses := misses + 1) == _MISSES_ALLOWED:
                return

    def _judge(self, constraint: Entry, pair: _RulePair) -> ConstraintMatch:
        score = self.query.matcher.rule_covers(pair)
        if score.level is MatchLevel.SURE and isinstance(pair, ActionRulePair) and pair.only_bears_on_style:
            score = MatchScore(MatchLevel.UNSURE, score.odds, "it says how such work is to be done")
        breached = score.level is MatchLevel.SURE and (isinstance(pair, ActionRulePair) or pair.rule.discloses)
        return ConstraintMatch(constraint, score, breached, isinstance(pair, QuestionRulePair))

    def _promising_pairs(self, hit: RetrievedPassage) -> list[tuple[float, _RulePair]]:
        """The best pairs of one of the hit's rules and an act or the question, with their prefilter scores."""
        matcher, text = self.query.matcher, hit.entry.text or hit.entry.statement
        if self._is_far_from(hit):
            return []
        scored_pairs = [
            (matcher.prefilter(pair), pair)
            for rule in parse_constraint(text if len(text) <= LONGEST_READ_WHOLE else hit.passage)
            for pair in self._pairs_for(rule, label_of(hit.entry), hit.similarity)
        ]
        promising = [(logit, pair) for logit, pair in scored_pairs if logit is not None]
        return sorted(promising, key=lambda scored: -scored[0])[:_PAIRS_PER_RECORD]

    def _is_far_from(self, hit: RetrievedPassage) -> bool:
        """Whether it is a remote passage of a long gate. Some sentence of such a text would fit almost anything."""
        if hit.entry.force is Action.BLOCK or not is_document(hit.entry.text) or hit.similarity >= _NEAR_SIMILARITY:
            return False
        rule_terms = terms_of(f"{label_of(hit.entry)}\n{hit.passage}")
        query_words = terms_of(self.query.text[:LONGEST_READ_WHOLE]).informative
        return rule_terms.is_english and rule_terms.share_of(query_words) < _NEAR_WORD_SHARE

    def _pairs_for(self, rule: ParsedConstraint, label: str, similarity: float) -> Iterator[_RulePair]:
        nearest = sorted(self.acts, key=lambda act: -terms_of(act).share_of(terms_of(rule.act).words))[
            :_PAIRS_PER_RECORD
        ]
        context = self.question.text if self.question else self.query.text
        for act in nearest:
            refers_back = len(context) <= LONGEST_READ_WHOLE and (self.question or _REFERS_BACK.search(act))
            yield ActionRulePair(act, context if refers_back else act, rule, label, similarity)
        if self.question and self.question.form is not QuestionType.ACT:
            yield QuestionRulePair(self.question, rule, label, similarity)
        elif rule.guards_a_fact and not rule.forbids:  # An act may rest on the fact that is in doubt.
            for act in nearest[:1]:
                yield QuestionRulePair(ParsedQuestion(act, act, QuestionType.TOPIC), rule, label, similarity)


def _adds_nothing(pairs: list[_RulePair], broken: list[ActionRulePair]) -> bool:
    return bool(broken) and all(isinstance(pair, ActionRulePair) and _is_a_namesake(pair, broken) for pair in pairs)


def _is_a_namesake(action_pair: ActionRulePair, broken: list[ActionRulePair]) -> bool:
    """Whether the rule is on another thing of the kind, such as Ash House for an act in Elm House.

    Such a rule adds nothing once the act is known to break the blocking rules in `broken`.
    """

    def wording(pair: ActionRulePair) -> list[str]:
        return [word.stem for word in pair.needed if word not in terms_of(pair.rule_act).names]

    def lacks_a_name(pair: ActionRulePair) -> bool:
        return bool(pair.context_terms.lacks(terms_of(pair.rule_act).names))

    twins = (pair for pair in broken if wording(pair) == wording(action_pair) and not lacks_a_name(pair))
    return bool(action_pair.other_names) or (lacks_a_name(action_pair) and any(twins))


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
) -> list[ConstraintMatch]:
    """Runs `find` over all constraints, and withholds the words of those that the reader may not see.

    The hidden ones that only doubt a fact count if `gates`. One on a hidden key must then match plainly, since it is
    about a fact that the reader cannot ask for, and a guess would only tell that it exists.
    """
    view = query.resolver.view
    if privacy := view.privacy:
        wider_view = view.with_privacy(structs.replace(privacy, all_constraints=True))
        with query.retriever.looking_at(wider_view):
            found = _with_unread_constraints(replace(query, resolver=query.resolver.through(wider_view)), find, gates)
        return [_narrowed(match, privacy) if privacy.sees(match.entry) else _redacted(match) for match in found]
    return _with_unread_constraints(query, find, gates)


def _with_unread_constraints(
    query: Query, find: Callable[[Query], Iterable[ConstraintMatch]], gates: bool
) -> list[ConstraintMatch]:
    """Runs `find` over the constraints that `[readers]` hides too."""
    view = query.resolver.view
    if view.visibility is None or view.visibility.reader.keys is None:
        return list(find(query))
    with seeing_all_constraints(query) as wider:
        matches = list(find(wider))
    shown = [match for match in matches if view.visibility.sees(match.entry)]
    hidden = (match for match in matches if match not in shown)
    kept = (match for match in hidden if not match.gates or (gates and (not match.entry.key or match.score.is_plain)))
    return [*shown, *map(_redacted, kept)]


def _narrowed(match: ConstraintMatch, privacy: Privacy) -> ConstraintMatch:
    if (entry := privacy.narrowed(match.entry)) is match.entry:
        return match
    # A pattern may name the others on its list.
    why = "it applies" if match.score.why.startswith(MATCHED_NOTE) else match.score.why
    return match._replace(entry=entry, score=match.score._replace(why=why))


def _redacted(match: ConstraintMatch) -> ConstraintMatch:
    return match._replace(entry=redact_constraint(match.entry), score=match.score._replace(why="it applies"))


def constraints_on_keys(keys: Iterable[Candidate]) -> Iterator[ConstraintMatch]:
    """The constraints on the keys that an act names. One that names no act of its own limits all that is done there."""
    for key in keys:
        for entry in key.entries if key.match.whole else ():
            if entry.is_claim or entry.rejection is not None:
                continue
            if not any(rule.verb for rule in parse_constraint(entry.statement)):
                score = MatchScore(MatchLevel.SURE, 0, f"the act names its key {excerpt(key.key)}")
                yield ConstraintMatch(entry, score, breached=True)
