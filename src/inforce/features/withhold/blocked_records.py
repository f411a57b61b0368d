"""Decides which records belong to a blocked subject, as the memory stands now."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from inforce.core.content import membership_sentence
from inforce.core.entry import Entry
from inforce.core.enums import Action, Kind, State, Status
from inforce.core.input_limits import LONG_TEXT
from inforce.core.names import is_agent, subject_of
from inforce.core.policy import SOFT_SOURCE_TYPES, Policy
from inforce.core.record import Record
from inforce.core.redaction import WITHHELD_PASSAGE, redact_record
from inforce.core.results import records_of
from inforce.core.ruling import Ruling
from inforce.core.scope import CanonicalScope, canonical_scope
from inforce.core.value import format_statement
from inforce.ledger import passages
from inforce.ledger.key_names import former_spellings
from inforce.ledger.view import View
from inforce.ledger.written_order import proposals
from inforce.rules.ruling_input import KeyQuery
from inforce.service.embeddings import EmbeddingStore
from inforce.text.passages import PassageKind, kind_of_lane
from inforce.text.sentences import split_sentences

if TYPE_CHECKING:
    from inforce.features.withhold.disclosure import DisclosureRules
    from inforce.matching.secret_leaks import Secret
    from inforce.service.key_resolver import KeyResolver

# The constraints that block a record. The tuple is empty if a claim blocks its own subject. None means not blocked.
Block: TypeAlias = tuple[Record, ...] | None

_MAX_SINGLE_LOOKUPS = 50  # Records. For more, one pass over their keys is quicker than a ruling on each.
_NOT_ADMITTED = (Status.PENDING, Status.REJECTED, Status.RETRACTED)
_SAME_MOMENT = 1.0  # Seconds.


class BlockChecker:
    """Says which records are blocked, within a single read of the present. Its answers are cached."""

    def __init__(self, resolver: "KeyResolver", embeddings: EmbeddingStore) -> None:
        resolver = resolver.through(resolver.view.with_privacy(None))  # A block holds whether or not it is shown.
        self._resolver, self._embeddings, self._now = resolver, embeddings, resolver.snapshot.now
        self._records: dict[str, Record | None] = {}
        self._on_keys: dict[tuple[str, CanonicalScope, datetime], Block] = {}
        self._on_records: dict[tuple[str, CanonicalScope], Block] = {}
        self._clear: set[str] = set()  # Keys on which nothing blocks, in any scope.

    def expect(self, records: Iterable[Record], everything: Iterable[Entry] | None = None) -> None:
        """Announce the records that will be checked, so that one query can replace most of the look-ups.

        For records of the past, pass `everything` that the memory held then and that `may_block`.
        """
        self._records |= {record.id: record for record in records}
        if len(self._records) > _MAX_SINGLE_LOOKUPS:
            subjects = {subject_of(record.key) for record in self._records.values() if record and record.key}
            view, policy = self._resolver.view.unrestricted, self._resolver.snapshot.policy
            entries = everything or [*view.unended(subjects, self._now), *blocking_proposals(view, policy)]
            self._clear = subjects - {entry.subject for entry in entries if may_block(entry, policy)}

    def cache_ruling(self, ruling: Ruling) -> None:
        """Cache a ruling that `get` has just given on the present, so that it need not be made again."""
        trace, age = ruling.trace, abs((self._now - ruling.trace.known_at).total_seconds())
        is_fresh = trace.position == self._resolver.snapshot.position and age < _SAME_MOMENT
        is_plain = ruling.reading is None and trace.as_of == trace.known_at and not self._resolver.view.visibility
        if trace.key and is_fresh and is_plain and ruling.action is not Action.BLOCK and not ruling.blocked:
            # The winner's scope holds for the asked one, so with its groups named that is still the same question.
            for scope in (trace.scope, {**(ruling.record.scope if ruling.record else {}), **trace.scope}):
                self._on_keys[subject_of(trace.key), canonical_scope(scope), self._now] = None

    def block_on(self, record: Record, scope: Mapping[str, str] | None = None) -> Block:
        """Return the constraints that block a record for someone who asks within `scope`, or None if it is not blocked.

        A record is also blocked if its successor is, or a record that it would replace or that it summarises.
        """
        scope = dict(scope or {})
        where, waiting, seen = canonical_scope(scope), [record], {record.id}
        while waiting:
            current = waiting.pop()
            if (current.id, where) in self._on_records:
                block = self._on_records[current.id, where]
            elif (block := self._direct_block(current, self.scope_of(current, scope))) is None:
                linked = (self._find(id) for id in self._links(current) if id not in seen)
                claims = [other for other in linked if other and other.kind is Kind.CLAIM]
                seen.update(claim.id for claim in claims)
                waiting += claims
            if block is not None:
                self._on_records[record.id, where] = block
                return block
        self._on_records |= {(id, where): None for id in seen}
        return None

    def scope_of(self, record: Record, asked: Mapping[str, str]) -> dict[str, str]:
        """The scope in which the record is read: its own, narrowed to what was asked of its list, range or group."""
        scope = {**asked, **record.scope}
        if differing := [name for name in asked if asked[name] != scope[name]]:
            query = KeyQuery.about(None, dict(asked), self._now, None, self._resolver.snapshot)
            scope |= {name: asked[name] for name in differing if query.lies_in(canonical_scope({name: scope[name]}))}
        return scope

    def redacted(self, record: Record, scope: Mapping[str, str]) -> Record:
        """Return the record without its content if it is blocked, or else without its confidential passages."""
        if record.kind is Kind.CONSTRAINT:
            record = self._without_secrets(record, scope)
        if record.within:
            return self._without_confidential_words(record, scope)
        if self.block_on(record, scope) is not None:
            return redact_record(record)
        if not (rules := self.rules) or record.kind is not Kind.CLAIM:
            return record
        original = [record.text, record.reason, record.evidence.quote if record.evidence else None]
        text, reason, quote = remaining = [
            words and rules.cut(words, self.scope_of(record, scope)).text for words in original
        ]
        evidence = record.evidence and replace(record.evidence, quote=quote)
        return record if remaining == original else replace(record, text=text, reason=reason, evidence=evidence)

    def withholds_nothing(self, ruling: Ruling) -> bool:
        """Whether nothing of the ruling is to be withheld."""
        records = {record.id: record for record in records_of(ruling)}.values()
        is_whole = (self.redacted(record, ruling.trace.scope) is record for record in records)
        return ruling.action is not Action.BLOCK and all(is_whole)

    def without_private(self, constraints: Iterable[Record], asked: Mapping[str, str]) -> tuple[Record, ...]:
        """The constraints that name no private value but those of the scope `asked`."""
        is_private, given = self._resolver.snapshot.policy.is_private, canonical_scope(asked)
        return tuple(
            record
            for record in constraints
            if not any(is_private(name) for name, _ in canonical_scope(record.scope) - given)
        )

    def blocks_any(self, ids: Iterable[str]) -> bool:
        return any(self.block_on(record) is not None for record in map(self._find, ids) if record)

    @cached_property
    def rules(self) -> "DisclosureRules | None":
        """The rules against disclosure, or None if no constraint blocks, in which case no parser is loaded."""
        lanes = passages.lanes(self._resolver.view)
        if not any(kind_of_lane(lane) == PassageKind.CONSTRAINT and lane.endswith(Action.BLOCK) for lane in lanes):
            return None
        from inforce.features.withhold.disclosure import DisclosureRules

        return DisclosureRules(self._resolver, self._embeddings)

    def _direct_block(self, record: Record, scope: dict[str, str]) -> Block:
        if record.kind in (Kind.ELEVATION, Kind.MEMBERSHIP) or record.status is Status.ERASED:
            return None
        is_claim = record.kind is Kind.CLAIM
        if is_claim and (record.handling is Action.BLOCK or record.state is State.BLOCKED):
            return ()
        for moment in dict.fromkeys([self._now, max(self._now, record.effective or self._now)]):
            if record.key and (block := self._on_key(record.key, scope, moment)) is not None:
                return block
        if not is_claim:
            return () if self.rules and self.rules.is_disclosure_rule(record) else None
        if rules := self.rules and self.rules.covering_claim(record, scope, self._former_names_of(record.key)):
            return rules
        return () if self.repeats_a_secret(record.text) else None

    @cached_property
    def _former_names(self) -> dict[str, list[str]]:
        return former_spellings(self._resolver.view.unrestricted)

    def _former_names_of(self, key: str | None) -> list[str]:
        """Rules and notes go on naming a key as it was called when they were written."""
        return self._former_names.get(subject_of(key), []) if key else []

    @cached_property
    def _secrets(self) -> "list[Secret]":
        """The values of the claims that block themselves and have not ended."""
        blocking = [
            entry for entry in self._resolver.view.unrestricted.secrets() if entry.live and entry.end > self._now
        ]
        if not blocking:
            return []
        from inforce.matching.secret_leaks import extract_secrets, secret_of

        keyed = [entry for entry in blocking if entry.key and entry.value is not None]
        notes = (
            entry for entry in blocking if entry.value is None and not entry.hint and len(entry.text or "") <= LONG_TEXT
        )
        return [
            *(
                secret_of(name, format_statement(entry.value, None, None))
                for entry in keyed
                for name in (entry.key or "", *self._former_names_of(entry.key))
            ),
            *(secret for entry in notes for secret in extract_secrets(entry.text or "", entry.key)),
        ]

    def repeats_a_secret(self, text: str | None) -> bool:
        """Whether a sentence of the text gives the value of a claim that blocks its own subject."""
        sentences = split_sentences(text) if text and self._secrets else ()
        return any(secret.is_repeated_in(sentence) for sentence in sentences for secret in self._secrets)

    def _without_confidential_words(self, membership: Record, scope: Mapping[str, str]) -> Record:
        """A membership is never blocked, but loses its text, reason and quote if any of them gives a secret away."""
        sentence = membership_sentence(membership.scope, membership.within)
        quote, where = membership.evidence.quote if membership.evidence else None, self.scope_of(membership, scope)
        for words in filter(None, [(membership.text or "").removeprefix(sentence), membership.reason, quote]):
            if self.repeats_a_secret(words) or (self.rules and self.rules.cut(words, where).rules):
                return replace(redact_record(membership), text=sentence)
        return membership

    def _without_secrets(self, constraint: Record, scope: Mapping[str, str]) -> Record:
        """Cut the sentences of a constraint that only state a secret, and keep what it forbids."""
        if not (text := constraint.text) or not (self.rules or self._secrets):
            return constraint
        from inforce.matching.secret_leaks import facts_beside_rules

        calls = " ".join((*constraint.matches, *constraint.must_match, *constraint.must_not_match))
        # The rule's words may be all that names the subject of a value in its patterns.
        if calls and any(secret.is_repeated_in(f"{constraint.key or ''} {text} {calls}") for secret in self._secrets):
            constraint = replace(constraint, matches=(WITHHELD_PASSAGE,), must_match=(), must_not_match=())
        for fact in facts_beside_rules(text):
            if self.repeats_a_secret(fact) or (
                self.rules and self.rules.cut(fact, self.scope_of(constraint, scope)).rules
            ):
                text = re.sub(r"\s+".join(map(re.escape, fact.split())), WITHHELD_PASSAGE, text)
        return constraint if text == constraint.text else replace(redact_record(constraint), text=text)

    def _on_key(self, key: str, scope: dict[str, str], moment: datetime) -> Block:
        if (subject := subject_of(key)) in self._clear:
            return None
        if (cache_key := (subject, canonical_scope(scope), moment)) not in self._on_keys:
            resolution = self._resolver.resolve_stored_scope(key, scope, moment)
            constraints = tuple(entry.as_record(self._now) for entry in resolution.groups["blocked"])
            is_secret = any(self.rules and self.rules.is_disclosure_rule(constraint) for constraint in constraints)
            self._on_keys[cache_key] = constraints if resolution.action is Action.BLOCK or is_secret else None
        return self._on_keys[cache_key]

    def _links(self, record: Record) -> Iterable[str]:
        if record.kind is not Kind.CLAIM:
            return
        if record.superseded_by and record.status is Status.HISTORY:
            yield record.superseded_by
        if record.status in _NOT_ADMITTED or (record.effective or self._now) > self._now:
            yield from record.supersedes  # `revise` copies a value, also to another key.
        if record.source_type in SOFT_SOURCE_TYPES or (is_agent(record.author) and not record.approved_at):
            yield from record.derived_from

    def _find(self, id: str) -> Record | None:
        if id not in self._records:
            entry = self._resolver.view.find(id)
            self._records[id] = entry.as_record(self._now) if entry else None
        return self._records[id]


def may_block(entry: Entry, policy: Policy) -> bool:
    """Whether the record is a constraint that blocks, or a claim that blocks its subject, if only while it waits."""
    if not entry.is_claim:
        return entry.force is Action.BLOCK
    return entry.is_secret or (entry.pending and policy.domain(entry.subject).while_pending is Action.BLOCK)


def blocking_proposals(view: View, policy: Policy) -> list[Entry]:
    """Returns at least the proposals that block their keys through a domain's `while_pending`."""
    return proposals(view) if any(domain.while_pending is Action.BLOCK for domain in policy.domains) else []
