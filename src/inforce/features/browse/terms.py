"""Reads what a person typed into a search as terms: single words, and phrases that name a scope value."""

from collections.abc import Iterator
from typing import NamedTuple

from inforce.core.names import fold
from inforce.core.scope import CanonicalScope, Pair, canonical_scope
from inforce.ledger import scope_index
from inforce.service.key_resolver import KeyResolver
from inforce.text.lexicon import FUNCTION_WORDS
from inforce.text.tokens import Word, phrase_of, words_of

MAX_WORDS = 12
_MAX_PHRASE_WORDS = 5


class SearchTerm(NamedTuple):
    """`values` are the scope values that the words name, and `reach` has those with their aliases and groups."""

    words: list[Word]
    values: list[Pair]
    reach: CanonicalScope

    @property
    def typed(self) -> str:
        return " ".join(word.typed for word in self.words)


def search_terms(resolver: KeyResolver, text: str) -> list[SearchTerm]:
    """The terms of the first `MAX_WORDS` words. Words such as "the" are left out, unless there are no others."""
    words = words_of(text)[:MAX_WORDS]
    spans = {
        (start, end): " ".join(word.plain for word in words[start:end])
        for start in range(len(words))
        for end in range(start + 1, min(start + _MAX_PHRASE_WORDS, len(words)) + 1)
    }
    named: dict[str, dict[Pair, Pair]] = {}
    for phrase, (name, value) in _scope_values(resolver, set(spans.values())):
        named.setdefault(phrase, {}).setdefault((name, fold(value)), (name, value))
    terms, fillers, start = list[SearchTerm](), list[SearchTerm](), 0
    while start < len(words):
        end = max((end for (first, end), phrase in spans.items() if first == start and phrase in named), default=0)
        part, values = words[start : end or start + 1], list(named[spans[start, end]].values()) if end else []
        # "IT" is Italy, while "it" and "in" are no countries.
        is_filler = len(part) == 1 and part[0].plain in FUNCTION_WORDS and not part[0].typed.isupper()
        (fillers if is_filler else terms).append(SearchTerm(part, values, _reach(resolver, values)))
        start += len(part)
    return terms or fillers


def _scope_values(resolver: KeyResolver, phrases: set[str]) -> Iterator[tuple[str, Pair]]:
    """Yields the stored and the declared values that the phrases name. An alias gives its declared value."""
    policy, privacy = resolver.snapshot.policy, resolver.view.privacy
    for held in scope_index.held_values(resolver.view, phrases):
        value = policy.declared.get(held.name, {}).get(fold(held.spelling), held.spelling)
        yield held.phrase, (held.name, value)
    for name, spellings in policy.declared.items():
        for spelling, value in spellings.items():
            if (phrase := phrase_of(spelling)) not in phrases:
                continue
            if not (privacy and privacy.guards(name)) or privacy.is_within_bounds((name, fold(value)), frozenset()):
                yield phrase, (name, value)


def _reach(resolver: KeyResolver, values: list[Pair]) -> CanonicalScope:
    snapshot = resolver.snapshot
    scopes = (canonical_scope({name: value}) for name, value in values)
    pairs = {pair for where in scopes for pair in snapshot.memberships.expand(where, snapshot.now).reach}
    return frozenset(pairs | {(pair[0], alias) for pair in pairs for alias in resolver.aliases.get(pair, ())})
