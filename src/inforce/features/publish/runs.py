"""Cuts the records into runs of keys, and renders the rows of one run.

Where a run ends depends on its last key alone, so a write leaves all other runs as they were.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from hashlib import sha256
from importlib.metadata import version
from itertools import chain
from operator import attrgetter
from zlib import crc32

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.input_limits import MAX_SHOWN
from inforce.core.record import Record
from inforce.core.scope import has_sets
from inforce.core.time import FOREVER
from inforce.features.ask.corrections import as_claim_if_only_a_fact
from inforce.features.publish.build_rows import (
    BEFORE_ALL,
    PublishedState,
    build_state,
    general_state,
    scope_order,
    turning_points,
    withhold_blocked,
)
from inforce.features.publish.outlines import Run, RunFacts
from inforce.features.publish.render import has_documents, render_rows
from inforce.ledger import scope_index
from inforce.ledger.entry_queries import fetch_elevations
from inforce.ledger.entry_scan import ScannedEntry, scan
from inforce.ledger.key_names import former_subjects
from inforce.ledger.log import encode_in_order
from inforce.ledger.schema import micros
from inforce.rules.doubt import with_limits
from inforce.rules.groups import Groups
from inforce.rules.resolve import Resolution, resolve
from inforce.rules.ruling_input import KeyQuery
from inforce.service.key_resolver import KeyResolver
from inforce.sources.instruction_files import is_instruction_file

RUN_LENGTH = 64  # The mean number of keys, or of records without a key.
_ROW_FORMAT = 1  # To be raised with any change to what a row says.


class StoredRuns:
    """All records at the resolver's position, in runs that are in the order of the published rows."""

    def __init__(self, resolver: KeyResolver) -> None:
        self.resolver, self._snapshot = resolver, resolver.snapshot
        scanned = scan(resolver.view)
        self.by_id = {record.id: record for record in scanned}
        self.runs = list(_cut(scanned))
        others = [record for run in self.runs for record in run if record.kind is not Kind.CLAIM]
        self._memberships = [record for record in others if record.kind is Kind.MEMBERSHIP]
        # The constraints and elevations, with nothing hidden.
        self.rules = [record.whole() for record in others if record.kind is not Kind.MEMBERSHIP]
        self._groups = Groups(self._snapshot, lambda: self.shown([record.whole() for record in self._memberships]))
        self._shown_rules = [as_claim_if_only_a_fact(entry) for entry in self.shown(self.rules)]
        self._covering_elevations: list[Entry] | None = None

    def shown(self, entries: list[Entry]) -> list[Entry]:
        """Those that are neither private nor gone."""
        if privacy := self.resolver.view.privacy:
            at_hand = {entry.id: entry for entry in entries}
            entries = privacy.shown(
                entries, lambda ids: (at_hand.get(id) or self.by_id[id].whole() for id in ids if id in self.by_id)
            )
        return [entry for entry in entries if not entry.gone]

    def general_state(self, redacted: dict[str, Record]) -> PublishedState:
        """The policy and the rows that no run has, which are those of the constraints and elevations in force."""
        state = general_state(self._shown_rules, self._snapshot)
        withhold_blocked(state, redacted)
        state.patterns = {
            rule.id: rule.matches for rule in self._shown_rules if rule.matches and rule.id not in redacted
        }
        state.instructed = _instructed(self._shown_rules)
        return state

    def inputs_of(self, run: list[ScannedEntry], redacted: dict[str, Record]) -> bytes:
        """A digest of all that the run's rows depend on, except for its `RunFacts`."""
        digest = sha256(self._common_inputs + b"".join([record.body for record in run]))
        digest.update(self._standing_of(id for record in run for id in record.derived_from))
        if redacted:
            digest.update(encode_in_order([redacted[record.id] for record in run if record.id in redacted]))
        return digest.digest()

    @cached_property
    def _common_inputs(self) -> bytes:
        view, now = self.resolver.view, micros(self._snapshot.now)
        elevations = [(rule.id, rule.elevation.until) for rule in self.rules if rule.elevation]
        digest = sha256(self._standing_of(filter(None, chain.from_iterable(elevations))))
        settings = self._snapshot.policy, self.resolver.aliases and sorted(self.resolver.aliases.items())
        digest.update(encode_in_order((_release(), RUN_LENGTH, settings, view.head.erased, former_subjects(view))))
        for membership in self._memberships:
            digest.update(b"%b%d" % (membership.body, membership.in_force(now)))
        return digest.digest()

    def _standing_of(self, ids: Iterable[str]) -> bytes:
        """The records and all that they are derived from, each with its last turning point."""
        waiting, standing = list(ids), dict[str, bytes]()
        while waiting:
            if (id := waiting.pop()) in self.by_id and id not in standing:
                record = self.by_id[id]
                moments = turning_points([record.whole()], self._snapshot)
                latest = max((moment for moment in moments if moment <= self._snapshot.now), default=BEFORE_ALL)
                standing[id] = b"%b%d" % (record.body, micros(latest))
                waiting += record.derived_from
        return b"".join(standing.values())

    @cached_property
    def _scope_values(self) -> bytes:
        return sha256(encode_in_order(scope_index.all_values(self.resolver.view))).digest()

    def still_holds(self, facts: RunFacts) -> bool:
        is_timely = facts.valid_from <= self._snapshot.now < facts.valid_to
        return is_timely and (facts.scope_values is None or facts.scope_values == self._scope_values)

    def render(
        self, run: list[ScannedEntry], inputs: bytes, redacted: dict[str, Record], names: Collection[str]
    ) -> Run:
        entries, now = [record.whole() for record in run], self._snapshot.now
        shown = self.shown(entries)
        simple, looked_for_misspellings = _simple_keys(entries, shown), False

        def resolve_key(subject: str, scope: dict[str, str]) -> Resolution:
            nonlocal looked_for_misspellings
            resolution = self._resolve(subject, scope, simple.get(subject))
            if (winner := resolution.choice.winner) and not scope.keys() <= winner.scope.keys():
                looked_for_misspellings = True
                return with_limits(resolution, self.resolver.near_misses(resolution))
            return resolution

        state = build_state(map(as_claim_if_only_a_fact, shown), self._shown_elevations, self._groups, resolve_key)
        withhold_blocked(state, redacted)
        state.instructed = _instructed(shown)
        public = set(turning_points(shown, self._snapshot))
        every = public if len(shown) == len(entries) else set(turning_points(entries, self._snapshot))
        facts = RunFacts(
            inputs,
            self._scope_values if looked_for_misspellings else None,
            max((moment for moment in every | public if moment <= now), default=BEFORE_ALL),
            min((moment for moment in every | public if moment > now), default=FOREVER),
            max((moment for moment in public if moment <= now), default=BEFORE_ALL),
            state.has_groups_or_sets,
            has_documents(state),
        )
        return Run(facts, {name: render_rows(name, state) for name in names})

    @cached_property
    def _shown_elevations(self) -> list[Entry]:
        now = self._snapshot.now
        return [rule for rule in self._shown_rules if rule.kind is Kind.ELEVATION and rule.in_force(now)]

    def _resolve(self, subject: str, scope: dict[str, str], entries: list[Entry] | None) -> Resolution:
        """Rules as `get` does. Given all `entries` of the key, it spares the look-ups."""
        query = KeyQuery.about(subject, scope, self._snapshot.now, None, self._snapshot)
        if entries is None or query.subject != subject:
            return self.resolver.resolve_exactly(subject, scope, None, None)
        if scope and self._covering_elevations is None:
            self._covering_elevations = fetch_elevations(self.resolver.view, query)
        return resolve(entries, (self._covering_elevations or ()) if scope else (), query)


def _cut(scanned: list[ScannedEntry]) -> Iterator[list[ScannedEntry]]:
    by_subject = defaultdict(list)
    for record in sorted(scanned, key=attrgetter("id")):
        by_subject[record.subject].append(record)
    keyless = sorted(
        by_subject.pop(None, ()), key=lambda record: (scope_order(frozenset(record.where)), record.recency)
    )
    keyed = ((subject, by_subject[subject]) for subject in sorted(filter(None, by_subject)))
    run: list[ScannedEntry] = []
    for name, members in chain(keyed, ((record.id, [record]) for record in keyless)):
        run += members
        if not crc32(name.encode()) % RUN_LENGTH:
            yield run
            run = []
    yield run


def _simple_keys(entries: list[Entry], shown: list[Entry]) -> dict[str | None, list[Entry]]:
    """The entries of each key that can be ruled on from these entries alone, without a look-up in the ledger.

    Such a key has few records, all of them claims, and none that is private, has a set or takes part in a live check.
    """
    by_subject, as_stored = defaultdict(list), set(map(id, shown))
    unusual = set[str | None]([None])
    for entry in entries:
        by_subject[entry.subject].append(entry)
        is_whole = id(entry) in as_stored or (entry.retraction and not entry.where)
        needs_look_ups = entry.verify_with or entry.derived_from or (entry.where and has_sets(entry.where))
        if needs_look_ups or not (is_whole and entry.is_claim):
            unusual.add(entry.subject)
    return {key: held for key, held in by_subject.items() if key not in unusual and len(held) <= MAX_SHOWN}


def _instructed(entries: Iterable[Entry]) -> set[str]:
    return {entry.id for entry in entries if entry.mirror and is_instruction_file(entry.mirror.file)}


@cache
def _release() -> str:
    return f"{version('inforce')} {_ROW_FORMAT}"
