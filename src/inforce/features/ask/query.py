"""The `Query` that `ask`, `check`, `recall`, `search` and `guard` work on, and the read in which it runs."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import Risk
from inforce.core.errors import InvalidQuestion
from inforce.core.input_limits import QUESTION_BYTES, validate_text
from inforce.core.results import RulingRequest
from inforce.core.ruling import WORDS_ONLY_NOTE, Reading
from inforce.core.scope import Pair, canonical_scope, single_values
from inforce.features.ask.retrieve import EmbeddingsMissing, Retriever
from inforce.ledger import scope_index
from inforce.matching.key_names import KeyMatch
from inforce.matching.matcher import Matcher
from inforce.matching.scope_mentions import (
    ScopeMention,
    candidate_phrases,
    find_scope_mentions,
    with_members_for_groups,
)
from inforce.models.loader import LoadedModels
from inforce.models.settings import JOBS
from inforce.rules.memberships import ExpandedScope
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import KeyQuery
from inforce.service.key_resolver import KeyResolver, caller_scope, open_resolver, risk_argument
from inforce.service.session import Session
from inforce.text.terms import terms_of
from inforce.text.tokens import Word, words_of
from inforce.validation.arguments import parse_argument

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class TextWithScopes:
    """A text's words, with the scope values that they name."""

    words: list[Word]
    mentions: list[ScopeMention]


@dataclass(frozen=True)
class Query:
    """A caller's text and arguments, with the means to retrieve records and rule on them.

    `scope`, `as_of` and `risk` are the caller's own, and win over what the text says.
    """

    text: str
    resolver: KeyResolver
    retriever: Retriever
    scope: dict[str, str]
    as_of: datetime | None
    risk: Risk | None
    _parsed: dict[str, TextWithScopes] = field(default_factory=dict)

    @property
    def matcher(self) -> Matcher:
        return Matcher(lambda: self.retriever.models, high_risk=self.risk is Risk.HIGH)

    @property
    def message_words(self) -> TextWithScopes:
        return self.words_in(self.text)

    def request(self, verb: str) -> RulingRequest:
        return RulingRequest(verb, self.text, self.scope, self.as_of, self.risk)

    def words_in(self, text: str, as_of: datetime | None = None) -> TextWithScopes:
        """The text's words and scope values. A group beside its member, as in "Spain, in the EU", names the member."""
        typed = self.words_as_typed(text)
        if not (self.resolver.snapshot.memberships.fetch and typed.mentions[1:]):
            return typed
        mentions = with_members_for_groups(typed.words, typed.mentions, lambda pair: self.groups_of(pair, as_of).pairs)
        return TextWithScopes(typed.words, mentions)

    def words_as_typed(self, text: str) -> TextWithScopes:
        if text not in self._parsed:
            self._parsed[text] = _find_scope_values(self.resolver, text)
        return self._parsed[text]

    def scope_of(self, match: KeyMatch) -> dict[str, str]:
        """The scope that the text names for a key, overlaid with the caller's."""
        settled = self.settled_names
        return {name: value.spelling for name, value in match.scope.items() if name not in settled} | self.scope

    @property
    def settled_names(self) -> set[str]:
        """The scope names that the caller gives, outright or through memberships. Words do not change those."""
        return {name for name, _ in self.expand(self.scope).pairs}

    def expand(self, scope: dict[str, str], as_of: datetime | None = None) -> ExpandedScope:
        return self.resolver.snapshot.memberships.expand(canonical_scope(scope), self.moment(as_of))

    def groups_of(self, member: Pair, as_of: datetime | None = None) -> ExpandedScope:
        return self.resolver.snapshot.memberships.expand(frozenset([member]), self.moment(as_of))

    def with_member_names(self, names: Collection[str], members: Iterable[Pair], as_of: datetime | None) -> set[str]:
        """The scope names, and those of the `members` that lie in a group of such a name: `customer` for `plan`."""
        inside = (pair for pair in members if any(name in names for name, _ in self.groups_of(pair, as_of).pairs))
        return {*names, *(name for name, _ in inside)}

    def values_to_search(self, named: Iterable[Pair] = (), as_of: datetime | None = None) -> list[str]:
        """The caller's scope values and the `named` ones, with their groups, for the search by words."""
        pairs = [*canonical_scope(self.scope), *named]
        reach = frozenset[Pair]().union(*(self.groups_of(pair, as_of).reach for pair in pairs))
        return sorted({value for _, value in single_values(reach)})

    def scope_for(self, entry: Entry, scope: dict[str, str]) -> dict[str, str]:
        """The scope, with the record's own values for the names that it leaves open."""
        given = {name for name, _ in self.expand(scope).pairs}
        return {name: value for name, value in entry.scope.items() if name not in given} | scope

    def moment(self, as_of: datetime | None) -> datetime:
        """The time to rule on: the caller's, else the given one, else now."""
        return self.as_of or as_of or self.resolver.snapshot.now

    def key_query(self, key: str | None, scope: dict[str, str], as_of: datetime | None) -> KeyQuery:
        return KeyQuery.about(key, scope, self.moment(as_of), self.risk, self.resolver.snapshot)

    def resolve_key(self, key: str, match: KeyMatch, as_of: datetime | None) -> Resolution:
        return self.resolver.resolve(key, self.scope_of(match), self.moment(as_of), self.risk)

    def excludes(self, entry: Entry, scope: dict[str, str], as_of: datetime | None = None) -> bool:
        """Whether the record is for another scope than this one."""
        if not (entry.where and scope):
            return False
        snapshot = self.resolver.snapshot
        where = snapshot.policy.resolve_stored_aliases(entry.where)
        return snapshot.memberships.rules_out(self.expand(scope, as_of), where, self.moment(as_of))

    def reading(
        self, intent: str, asked: KeyQuery, as_of: datetime | None, match: str, *notes: str, passage: str | None = None
    ) -> Reading:
        """How the text was read, with a note if the models were needed and missing."""
        models = self.retriever.consulted
        used_models = models is not None and models.can_judge and terms_of(self.text[:2000]).is_english
        missed_models = words_only_notes(models) if models and not used_models else ()
        method = "models" if used_models else "words"
        notes += missed_models
        return Reading(self.text, intent, asked.key, asked.scope, as_of, match, method, notes, passage)


def _find_scope_values(resolver: KeyResolver, text: str) -> TextWithScopes:
    words = words_of(text)
    held = scope_index.held_values(resolver.view, candidate_phrases(words))
    return TextWithScopes(words, find_scope_mentions(words, held, resolver.snapshot.policy))


def _asking_in_words(resolver: KeyResolver, text: str, scope: dict[str, str], as_of: datetime | None) -> KeyResolver:
    """The resolver that sees the private scopes that the caller gives, and those that only the text names."""
    resolver = resolver.asking(scope, as_of)
    if not (privacy := resolver.view.privacy):
        return resolver
    found, moment = _find_scope_values(resolver, text), as_of or privacy.now
    given = privacy.memberships.expand(canonical_scope(scope), moment).reach
    settled, taken = {name for name, _ in given}, set[int]()
    # "Acme Labs" does not ask for Acme.
    for mention in sorted(found.mentions, key=lambda mention: -len(mention.positions)):
        if taken.issuperset(mention.positions):
            continue
        taken.update(mention.positions)
        for value in mention.values:
            reach = privacy.memberships.expand(frozenset([value.pair]), moment).reach
            if all(
                pair in given
                for pair in reach
                if pair[0] in settled and (pair == value.pair or privacy.guards(pair[0]))
            ):
                privacy = privacy.asking(frozenset([value.pair]), moment)
    words = frozenset(word.stem for word in found.words)
    return resolver.through(resolver.view.with_privacy(replace(privacy, words=words)))


def words_only_notes(models: LoadedModels) -> tuple[str, ...]:
    """The notes that say that a text was matched by its words alone, with the cause if a model failed to load."""
    return (WORDS_ONLY_NOTE, *filter(None, [models.load_error]))


def run_query(
    session: Session,
    answer: Callable[[Query], _Result],
    what: str,
    text: object,
    models: Sequence[str] = JOBS,
    /,
    *,
    scope: object,
    as_of: object = None,
    known_at: object = None,
    risk: object = None,
) -> _Result:
    """Checks the arguments, opens a read, and calls `answer` with the `Query`.

    If passages still lack their vectors, those are made outside any transaction, and `answer` is called again. `models`
    names the jobs whose models may be loaded.
    """
    checked = parse_argument(what, lambda: validate_text(text, QUESTION_BYTES))
    if not checked.strip():
        raise InvalidQuestion(f"The {what} is empty.")

    def build(resolver: KeyResolver, retriever_for: Callable[[KeyResolver], Retriever]) -> Query:
        given, moment = caller_scope(session, scope, resolver.snapshot.policy), resolver.as_of(as_of)
        resolver = _asking_in_words(resolver, checked, given, moment)
        if resolver.view.visibility:
            mentions = _find_scope_values(resolver, checked).mentions
            named = {value.pair for mention in mentions for value in mention.values}
            resolver = resolver.naming(canonical_scope(given) | named)
        return Query(checked, resolver, retriever_for(resolver), given, moment, risk_argument(risk))

    return _read(session, lambda *parts: answer(build(*parts)), models, known_at)


def run_on_memory(session: Session, answer: Callable[[Query], _Result], models: Sequence[str]) -> _Result:
    """Like `run_query`, for a verb that compares records with each other and has no text of its own."""

    def run(resolver: KeyResolver, retriever_for: Callable[[KeyResolver], Retriever]) -> _Result:
        return answer(Query("", resolver, retriever_for(resolver), {}, None, None))

    return _read(session, run, models, None)


def _read(
    session: Session,
    run: Callable[[KeyResolver, Callable[[KeyResolver], Retriever]], _Result],
    jobs: Sequence[str],
    known_at: object,
) -> _Result:
    position: int | None = None

    def retriever_for(resolver: KeyResolver) -> Retriever:
        return Retriever(resolver.view, session.embeddings, jobs, caught_up=position is not None)

    while True:
        try:
            with open_resolver(session, known_at, position) as resolver:
                return run(resolver, retriever_for)
        except EmbeddingsMissing as missing:
            position, jobs = missing.position, missing.jobs
        session.embeddings.catch_up(jobs)
