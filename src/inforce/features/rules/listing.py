"""The rules for a person to read: those in force, those to come and those that wait."""

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import Kind
from inforce.core.names import fold
from inforce.features.browse.terms import SearchTerm, search_terms
from inforce.features.browse.timeline import IN_FORCE, STANDINGS, standing_of
from inforce.features.rules.results import Rule
from inforce.features.rules.rules import is_a_rule, rule_of
from inforce.matching.named_calls.compile import patterns_of
from inforce.service.key_resolver import KeyResolver
from inforce.service.paging import Paged, page_of

_OPEN = STANDINGS[:3]
_IS_ENFORCED = {"enforced": True, "advice": False}
SELECTIONS = (*_OPEN, *_IS_ENFORCED)


def list_rules(resolver: KeyResolver, words: str, selection: str | None, number: int, size: int) -> Paged[Rule]:
    """One page of the rules that have the words. `selection` is one of `SELECTIONS`, or None for all."""
    now, terms = resolver.snapshot.now, search_terms(resolver, words)
    standings = [IN_FORCE] if selection in _IS_ENFORCED else [selection] if selection else list(_OPEN)
    constraints = [entry for entry in resolver.view.briefed() if entry.kind is Kind.CONSTRAINT]
    proposals = [entry for entry in constraints if entry.pending and entry.matches]
    chosen = [entry for entry in latest_first(constraints) if standing_of(entry, now) in standings]
    chosen.sort(key=lambda entry: standings.index(standing_of(entry, now)))
    # Reading a rule for its patterns is slow, so it is done last, and only as far as the page reaches.
    found = (entry for entry in chosen if _has_all(entry, terms) and is_a_rule(entry))
    if selection in _IS_ENFORCED:
        found = (entry for entry in found if bool(patterns_of(entry).bans) is _IS_ENFORCED[selection])
    return page_of(found, number, size).map(lambda entry: rule_of(entry, proposals, now))


def _has_all(entry: Entry, terms: list[SearchTerm]) -> bool:
    text = fold(" ".join([entry.key or "", entry.statement, *entry.scope.values(), *entry.matches, *entry.voters]))
    return all(
        not term.reach.isdisjoint(entry.named_pairs)
        or all(fold(word.typed) in text or word.stem in text for word in term.words)
        for term in terms
    )
