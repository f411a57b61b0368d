"""Lists and finds keys, each with what is in force on it now."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from inforce.core.entry import Entry, latest_first
from inforce.core.names import fold, is_store_item_key
from inforce.core.record import Record
from inforce.core.ruling import Ruling
from inforce.core.scope import EVERYWHERE, CanonicalScope, canonical_scope
from inforce.features.browse.terms import SearchTerm
from inforce.ledger import browse_queries, passages, scope_index
from inforce.ledger.key_names import former_subjects
from inforce.ledger.schema import micros
from inforce.ledger.view import View
from inforce.rules.erasure import is_mask
from inforce.rules.explain import explain
from inforce.service.key_resolver import KeyResolver
from inforce.service.paging import Paged, page_of
from inforce.text.passages import PassageKind, kind_of_lane
from inforce.text.terms import tokens_of
from inforce.text.tokens import stems_of

_MAX_SCOPES = 3


class ScopeLine(NamedTuple):
    """What is in force in one scope. `latest` is the scope's own latest record, which may be a rejected one."""

    scope: dict[str, str]
    ruling: Ruling
    latest: Record | None


class SubjectSummary(NamedTuple):
    """A key as it was last written. `has_more` says that it has records in scopes other than those of its `lines`."""

    key: str
    lines: list[ScopeLine]
    has_more: bool


def ruling_in(resolver: KeyResolver, key: str, scope: dict[str, str], as_of: datetime | None = None) -> Ruling:
    """The ruling in a stored scope, whose values the policy may since have made aliases, or dropped."""
    with suppress(ValueError):
        scope = resolver.snapshot.policy.resolve_aliases(scope)
    return explain(resolver.resolve_exactly(key, scope, as_of, None))


def key_as_written(entries: Collection[Entry]) -> str | None:
    """The spelling of the latest admitted record, or else of the latest."""
    return max(entries, key=lambda entry: (entry.live, entry.recency)).key if entries else None


def find_subjects(resolver: KeyResolver, terms: list[SearchTerm], number: int, size: int) -> Paged[SubjectSummary]:
    """One page of the keys that the terms name, or without terms of all keys."""
    view, now = resolver.view, micros(resolver.snapshot.now)
    if reach := EVERYWHERE.union(*(term.reach for term in terms)):
        view = view.naming(reach)
    subjects = _present(view, _named_by(view, terms) if terms else browse_queries.subjects_with(view, ()))
    if view.hides:  # Otherwise a short or an empty page would tell of hidden keys.
        subjects = (subject for subject in subjects if browse_queries.sample_of(view, subject, now))
    page = page_of(subjects, number, size).map(
        lambda subject: _summary(resolver, terms, latest_first(browse_queries.sample_of(view, subject, now)))
    )
    # A key that has nothing for the scope that was searched for comes after those that have.
    page.rows.sort(key=lambda summary: not any(line.latest or line.ruling.record for line in summary.lines))
    return page


def _present(view: View, subjects: Iterable[str]) -> Iterator[str]:
    """Each subject once, under the name that it has now."""
    present = {name: subject for subject, names in former_subjects(view).items() for name in names}
    met = set[str]()
    for subject in (present.get(subject, subject) for subject in subjects):
        is_shown = not view.visibility or view.visibility.covers(subject)
        if is_shown and subject not in met and not is_mask(subject) and not is_store_item_key(subject):
            met.add(subject)
            yield subject


def _named_by(view: View, terms: list[SearchTerm]) -> Iterator[str]:
    """Yields the keys that have all the words, and then those that have the words which say nothing about a scope."""
    yield from _with_words(view, terms)
    scope_names = {stem for name in scope_index.scope_names(view) for stem in stems_of(name)}
    in_scope = [term for term in terms if term.values]
    rest = [term for term in terms if not (term.values or (in_scope and term.words[0].stem in scope_names))]
    if in_scope and rest:
        yield from _with_words(view, rest)
    elif in_scope:
        # A word such as "standard" may be a plan and also a part of a key.
        yield from chain.from_iterable(_with_words(view, [term]) for term in in_scope if len(in_scope) > 1)
        reach = EVERYWHERE.union(*(term.reach for term in in_scope))
        yield from (entry.subject for entry in browse_queries.keyed_within(view, reach) if entry.subject)


def _with_words(view: View, terms: list[SearchTerm]) -> Iterator[str]:
    """Yields the keys of which each word is a part, the shortest first, and then those with an alias that has them."""
    words = [word for term in terms for word in term.words]
    parts = [{fold(word.typed), word.plain, word.stem} for word in words]
    yield from browse_queries.subjects_with(view, parts)
    tokens, last = tokens_of(" ".join(term.typed for term in terms)), passages.last_number(view)
    for lane in passages.lanes(view):
        if kind_of_lane(lane) == PassageKind.KEY:
            numbers = passages.with_tokens(view, lane, tokens, True, last, last)
            yield from (row.target for row in passages.by_numbers(view, numbers))


def _summary(resolver: KeyResolver, terms: list[SearchTerm], sample: tuple[Entry, ...]) -> SubjectSummary | None:
    if not (key := key_as_written(sample)):
        return None
    policy, now = resolver.snapshot.policy, resolver.snapshot.now
    latest: dict[CanonicalScope, Entry] = {}
    for entry in sorted(sample, key=lambda entry: (bool(entry.where), not entry.in_force(now), not entry.pending)):
        latest.setdefault(policy.resolve_stored_aliases(entry.where), entry)
    scopes = _asked_scopes(key, terms, {name for where in latest for name, _ in where})
    scopes = scopes or [entry.scope for entry in latest.values()]
    lines, shown = [], set[CanonicalScope]()
    for scope in scopes[:_MAX_SCOPES]:
        shown.add(where := policy.resolve_stored_aliases(canonical_scope(scope)))
        own = latest.get(where)
        lines.append(ScopeLine(scope, ruling_in(resolver, key, scope), own.as_record(now) if own else None))
    return SubjectSummary(key, lines, not shown.issuperset(latest))


def _asked_scopes(key: str, terms: list[SearchTerm], varies_by: set[str]) -> list[dict[str, str]]:
    """The scopes that the terms name. Two values of one name give two scopes, and a word of the key gives none."""
    scopes, own_words = [dict[str, str]()], set(stems_of(key))
    for term in terms:
        if term.values and not own_words.issuperset(word.stem for word in term.words):
            name, value = min(term.values, key=lambda pair: pair[0] not in varies_by)
            if name in scopes[0]:
                scopes.append(scopes[0] | {name: value})
            else:
                scopes = [scope | {name: value} for scope in scopes]
    return scopes if scopes[0] else []
