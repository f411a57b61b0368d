"""Finds the rules against disclosing a record that is about to be given out, whatever the question said."""

from collections.abc import Iterator

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.value import format_statement
from inforce.features.ask.candidate_ranking import Candidate
from inforce.features.ask.constraints import ConstraintMatch, ConstraintSearch, with_hidden_constraints
from inforce.features.ask.query import Query
from inforce.matching.scoring import MatchLevel, MatchScore
from inforce.matching.secret_leaks import (
    Secret,
    discloses_thing,
    extract_secrets,
    secret_of,
    sentence_subject,
    things_guarded_by,
)
from inforce.text.constraints import parse_constraint
from inforce.text.passages import PassageKind, key_as_words, passages_of
from inforce.text.terms import term_of, terms_of, tokens_of

_DISCLOSURE = MatchScore(MatchLevel.SURE, 10, "it forbids disclosing what this record says")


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
    sentence = passage or next(iter(passages_of(claim)), "")
    names = filter(None, [claim.key and key_as_words(claim.key), sentence_subject(sentence)])
    rules = [rule for name in names for rule in _rules_naming(query, lanes, name)]
    rules += _rules_broken_by(query, lanes, sentence) if sentence.strip() else ()
    yield from (ConstraintMatch(rule, _DISCLOSURE, breached=True) for rule in rules)


def _rules_naming(query: Query, lanes: list[str], name: str) -> Iterator[Entry]:
    """The rules in force that guard a thing of this name."""
    applies, name_terms = ConstraintSearch(query, None, ()).applies, terms_of(name)
    for lane in lanes:
        for hit in query.retriever.with_all(lane, None, list(map(term_of, name_terms.informative))):
            things = map(terms_of, things_guarded_by(hit.passage))
            if applies(hit.entry) and any(name_terms.share_of(thing.words) == 1 for thing in things):
                yield hit.entry


def _rules_broken_by(query: Query, lanes: list[str], sentence: str) -> Iterator[Entry]:
    """The rules in force that guard a thing which the sentence gives away."""
    applies = ConstraintSearch(query, None, ()).applies
    for lane in lanes:
        for row, rule in query.retriever.neighbours(lane, (), tokens_of(sentence), ()):
            if not (rule and applies(rule)):
                continue
            things = things_guarded_by(passages_of(rule)[row.part])
            if any(discloses_thing(sentence, thing) or _repeats_its_value(query, sentence, thing) for thing in things):
                yield rule


def _repeats_its_value(query: Query, sentence: str, thing: str) -> bool:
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


def is_withheld(query: Query, candidate: Candidate) -> bool:
    """Whether the candidate may not be disclosed, and so must not come along with another ruling."""
    resolution = candidate.resolution
    if resolution.action is Action.BLOCK or any(map(forbids_disclosure, resolution.groups["blocked"])):
        return True
    return any(any(disclosure_rules_for(query, entry, candidate.passage)) for entry in candidate.entries[:1])
