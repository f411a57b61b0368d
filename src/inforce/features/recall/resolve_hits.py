"""Resolves each hit of `recall` to what is in force on its subject.

This is where a replaced note gives way to its successor.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import filterfalse, islice, product

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.redaction import redact_ruling
from inforce.core.ruling import Ruling
from inforce.core.scope import PATH_SCOPE
from inforce.features.ask.amounts import amounts_for_key, amounts_for_record, sure_values
from inforce.features.ask.corrections import sets_a_rule
from inforce.features.ask.pool import successor_of
from inforce.features.ask.query import Query
from inforce.features.ask.scopes import complete_scope
from inforce.features.recall.retrieve import HitRanking, ScoredHit
from inforce.ledger.entry_queries import fetch_elevations
from inforce.matching.scope_mentions import mentions_trusted_at
from inforce.rules.authority import Authority, Tier, TrustLevel, authority_of, tier_of
from inforce.rules.explain import explain
from inforce.rules.match_info import MatchInfo
from inforce.rules.memberships import ExpandedScope
from inforce.rules.privacy import is_stand_in
from inforce.rules.resolve import Resolution, resolve, with_predecessor
from inforce.text.negation import EXCLUSIONS
from inforce.text.passages import passages_of

_MAX_LENGTH_DIFFERENCE = 12  # By which two amounts may differ in length.
_DIGIT = re.compile(r"\d")
_MAX_SCOPES = 24  # Of one key, where a message names several.


@dataclass(eq=False)
class ResolvedSubject:
    """A key in one scope, or a note, with the ruling on it.

    `outdated` has, by the number of a passage, the figure that a higher record seems to change, and the new one.
    """

    resolution: Resolution
    outdated: dict[int, dict[str, str]] = field(default_factory=dict)

    @cached_property
    def in_force(self) -> Sequence[Entry]:
        """The records that speak for it: the one that governs, or else the sides of a conflict, or its exceptions."""
        choice, groups = self.resolution.choice, self.resolution.groups
        if choice.winner:
            return [choice.winner]
        return (
            groups["conflicts"]
            or choice.remaining
            or self.constraints
            or list(filterfalse(is_stand_in, groups["exceptions"]))
        )

    @cached_property
    def ruling(self) -> Ruling:
        return redact_ruling(explain(self.resolution))

    @property
    def constraints(self) -> list[Entry]:
        return [*self.resolution.groups["blocked"], *self.resolution.groups["gates"]]

    @cached_property
    def authority(self) -> Authority:
        return authority_of(self.in_force, self.resolution.query, self.resolution.elevations)

    def precedes(self, other: "ResolvedSubject") -> bool:
        """Whether it has the higher authority or, of equal ones, is the later."""
        if self.authority != other.authority:
            return self.authority < other.authority
        return self.in_force[0].recency[:2] > other.in_force[0].recency[:2]


def _is_a_glob(pair: tuple[str, str]) -> bool:
    return pair[0] == PATH_SCOPE and "*" in pair[1]


class SubjectResolver:
    """Finds and caches the subjects that hits lead to."""

    def __init__(self, query: Query, ranking: HitRanking) -> None:
        self._query, self._ranking = query, ranking
        self._subjects: dict[object, ResolvedSubject] = {}
        self._of_hits: dict[ScoredHit, list[ResolvedSubject]] = {}
        # The values that the message names, for each name that the caller has left open.
        self._named_values: dict[str, dict[str, str]] = {}
        words, settled = query.message_words.words, query.settled_names
        for mention in mentions_trusted_at(TrustLevel.VOUCHED, query.message_words.mentions):
            if any(word.plain in EXCLUSIONS for word in words[max(0, mention.positions[0] - 3) : mention.positions[0]]):
                continue  # "Outside London" leaves the city open.
            # Globs overlap, so the words of one, such as "src", rule out no other.
            for value in (
                value for value in mention.values if value.name not in settled and not _is_a_glob(value.pair)
            ):
                self._named_values.setdefault(value.name, {})[fold(value.spelling)] = value.spelling
        # Each of those with its groups, under every scope name that it so has a value for.
        self._named_scopes: dict[str, list[tuple[dict[str, str], ExpandedScope]]] = {}
        for name, values in self._named_values.items():
            for scope in ({name: value} for value in values.values()):
                expanded = query.expand(scope)
                for reached in {reached for reached, _ in expanded.pairs}:
                    self._named_scopes.setdefault(reached, []).append((scope, expanded))

    def of(self, hit: ScoredHit) -> list[ResolvedSubject]:
        """The subjects of a hit: none if it is for another scope, and several if the message names several scopes."""
        if hit not in self._of_hits:
            self._of_hits[hit] = list(self._resolve_hit(hit))
        return self._of_hits[hit]

    def in_force(self, hit: ScoredHit) -> list[ResolvedSubject]:
        return [subject for subject in self.of(hit) if subject.in_force]

    def _resolve_hit(self, hit: ScoredHit) -> Iterator[ResolvedSubject]:
        entry = hit.entry
        if entry and self._is_elsewhere(entry):
            return
        key = entry.key if entry else hit.passage.target
        subjects = list(self._of_key(key)) if key else [self._of_note(entry)] if entry else []
        for subject in subjects:
            successors = list(self._successors(subject, entry))
            # The words of a hint or a proposal cannot lend another's record to a message.
            is_lent = hit.is_proposed or (entry and tier_of(entry) is Tier.HINT and entry not in subject.in_force)
            if successors and not is_lent:
                for successor in successors:
                    yield from self._of_key(successor.key) if successor.key else [self._of_note(successor, entry)]
            elif subject.resolution.entries and not (is_lent and subject.in_force):
                yield subject

    def _is_elsewhere(self, entry: Entry) -> bool:
        """Whether the record is for another scope than the message or the caller names."""
        query, snapshot = self._query, self._query.resolver.snapshot
        amounts = sure_values(query, amounts_for_record(query, entry))
        for pair in snapshot.policy.resolve_stored_aliases(entry.where):
            named = [expanded for _, expanded in self._named_scopes.get(pair[0], ())]
            named += [query.expand({pair[0]: value}) for value in amounts.get(pair[0], ())]
            where, moment = frozenset([pair]), query.moment(None)
            if named and all(snapshot.memberships.rules_out(expanded, where, moment) for expanded in named):
                return True
        return query.excludes(entry, query.scope)

    def _successors(self, subject: ResolvedSubject, matched: Entry | None) -> Iterator[Entry]:
        """The records that took over from a subject that has ended."""
        resolution = subject.resolution
        ended = next(iter(resolution.groups["history"]), None) or matched
        if subject.in_force or not ended or ended.end > resolution.query.as_of:
            return
        view, as_of = self._query.resolver.view, resolution.query.as_of
        for id in dict.fromkeys([ended.superseded_by, *(link.id for link in ended.named_by if link.at <= as_of)]):
            successor = successor_of(structs.replace(ended, superseded_by=id), as_of, view)
            has_same_key = successor and successor.subject and successor.subject == ended.subject
            if successor and not has_same_key and not self._is_elsewhere(successor):
                yield successor

    def _of_key(self, key: str) -> Iterator[ResolvedSubject]:
        query = self._query
        subject = query.key_query(key, {}, None).subject or key
        shapes = query.resolver.view.shapes(subject) if self._named_values else ()
        used = {name for shape in shapes for name in shape}
        members = {member for name in used for scope, _ in self._named_scopes.get(name, ()) for member in scope}
        named = {name: list(self._named_values[name].values()) for name in members}
        named |= sure_values(query, amounts_for_key(query, subject))
        names = sorted(named)
        for values in islice(product(*(named[name] for name in names)), _MAX_SCOPES):
            if (subject, values) not in self._subjects:
                scope = dict(zip(names, values, strict=True)) | query.scope
                completion = complete_scope(query, key, scope)
                scope = scope if completion.doubt else completion.scope  # The exceptions are named in any case.
                resolution = query.resolver.resolve(key, scope, query.moment(None), query.risk)
                spelled = next((entry.key for entry in resolution.entries), key)
                resolution = structs.replace(resolution, query=query.key_query(spelled, scope, None))
                self._subjects[subject, values] = ResolvedSubject(resolution)
            yield self._subjects[subject, values]

    def _of_note(self, note: Entry, replaced: Entry | None = None) -> ResolvedSubject:
        """The subject of a note. One for a scope that the message leaves open is ruled on in that scope."""
        if note.id not in self._subjects:
            query = self._query
            members = (
                scope
                for pair in sorted(note.where)
                for scope, expanded in self._named_scopes.get(pair[0], ())
                if expanded.steps and expanded.has(pair)
            )
            key_query = query.key_query(None, query.scope_for(note, next(members, {}) | query.scope), None)
            where = key_query.snapshot.policy.resolve_stored_aliases(key_query.where)
            if where != key_query.where:
                expanded = key_query.snapshot.memberships.expand(where, key_query.as_of)
                key_query = structs.replace(key_query, where=where, expanded=expanded)
            notes = [note, *self._rivals(note)]
            match_info = MatchInfo(self._differ_in_an_amount) if notes[1:] else None
            elevations = fetch_elevations(query.resolver.view, query.key_query(None, query.scope, None))
            subject = ResolvedSubject(resolve([*notes, *self._rules_among(notes)], elevations, key_query, match_info))
            self._subjects.update({entry.id: self._subjects.get(entry.id, subject) for entry in notes})
        subject = self._subjects[note.id]
        if replaced and replaced.is_claim:
            subject.resolution = with_predecessor(subject.resolution, replaced)
        return subject

    def _rules_among(self, notes: list[Entry]) -> list[Entry]:
        """Reloads, as constraints, those of the notes that are corrections which both state a fact and set a rule."""
        corrections = (note for note in notes if note.is_claim and note.source_type == "correction")
        ids = [correction.id for correction in corrections if sets_a_rule(correction)]
        return [entry for entry in self._query.resolver.view.entries(ids) if not entry.is_claim] if ids else []

    def _rivals(self, note: Entry) -> Iterator[Entry]:
        """The other notes in force that say the same with another amount."""
        moment = self._query.moment(None)
        if note.is_claim and note.in_force(moment) and _DIGIT.search(note.statement) and len(passages_of(note)) == 1:
            for other in (hit.entry for hit in self._ranking.hits if hit.entry and hit.entry.subject is None):
                is_peer = other.is_claim and other.where == note.where and other.in_force(moment)
                if is_peer and self._differ_in_an_amount(note, other):
                    yield other

    def _differ_in_an_amount(self, first: Entry, second: Entry) -> bool:
        texts = first.statement, second.statement
        if abs(len(texts[0]) - len(texts[1])) > _MAX_LENGTH_DIFFERENCE or texts[0][:3] != texts[1][:3]:
            return False  # This spares parsing most pairs.
        passages = [*passages_of(first), *passages_of(second)]
        is_a_sentence_each = len(passages) == 2 and len(passages_of(first)) == 1
        return is_a_sentence_each and self._query.matcher.differ_in_an_amount(*passages)
