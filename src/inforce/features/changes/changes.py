"""Finds what came into force, ended or was proposed within a period."""

import dataclasses
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.entry import Entry, latest_first
from inforce.core.enums import Kind
from inforce.core.errors import InvalidQuestion
from inforce.core.names import is_store_item_key
from inforce.core.scope import canonical_scope
from inforce.core.scope_values import common_part
from inforce.core.time import TICK, parse_instant
from inforce.features.changes.results import Change, ChangeKind, ChangeReport
from inforce.features.withhold.blocked_records import BlockChecker
from inforce.ledger import entry_queries, moment_queries
from inforce.rules.groups import memberships_of
from inforce.rules.memberships import members_of
from inforce.rules.resolve import Resolution
from inforce.rules.ruling_input import KeyQuery
from inforce.service.key_resolver import KeyResolver, caller_scope, open_resolver
from inforce.service.session import Session
from inforce.validation.arguments import parse_argument

_MAX_CHANGES = 1000


class _EntryChange(NamedTuple):
    """A change, with the entries before and after it."""

    kind: ChangeKind
    old: Entry | None
    new: Entry | None


def changes(session: Session, since: object, until: object, scope: object) -> ChangeReport:
    """Reports the changes from `since` to `until` that can apply in the scope, the latest first."""
    report = _report(session, since, until, scope)
    if session.is_for_a_model or not (report.changes and session.holds_private()):
        return report
    shown = _report(session.for_a_model, report.since, report.until, scope)
    return report if shown.changes == report.changes else dataclasses.replace(report, for_prompt=shown)


def _report(session: Session, since: object, until: object, scope: object) -> ChangeReport:
    with open_resolver(session) as resolver:
        now, policy = resolver.snapshot.now, resolver.snapshot.policy
        start = parse_argument("since", lambda: parse_instant(since, policy.zone))
        end = now if until is None else parse_argument("until", lambda: parse_instant(until, policy.zone))
        if end < start:
            when = resolver.snapshot.format_moment
            raise InvalidQuestion(f"The period ends ({when(end)}) before it starts ({when(start)}); check `until`.")
        where = caller_scope(session, scope, policy)
        resolver = resolver.asking(where)
        period_changes, truncated = ChangeFinder(resolver.naming(canonical_scope(where)), start, end, where).changes()
        records = {record.id: record for change in period_changes for record in (change.old, change.new) if record}
        blocks = BlockChecker(resolver, session.embeddings)
        blocks.expect(records.values())
        shown = {id: blocks.redacted(record, where) for id, record in records.items()}
        blocked = (
            id for id, record in records.items() if (record.value, record.text) != (shown[id].value, shown[id].text)
        )
        return ChangeReport(tuple(period_changes), start, end, now, policy.timezone, tuple(blocked), truncated)


class ChangeFinder:
    """Finds the changes in one period, which includes both `since` and `until`.

    It collects the moments at which something happened to a record, and compares the rulings before and after each
    moment.
    """

    def __init__(self, resolver: KeyResolver, since: datetime, until: datetime, scope: dict[str, str]) -> None:
        self._resolver, self._since, self._until, self._scope = resolver, since, until, scope
        self._recorded_at = cache(lambda position: resolver.view.stamp(position).recorded)
        self._restored = entry_queries.fetch_restorations(resolver.view, since, until)

    def changes(self) -> tuple[list[Change], bool]:
        """The latest changes, and whether there are more."""
        touched = entry_queries.fetch_touched(self._resolver.view, self._since, self._until)
        found = list(islice(self.among(touched), _MAX_CHANGES + 1))
        return found[:_MAX_CHANGES], len(found) > _MAX_CHANGES

    def among(self, entries: Iterable[Entry], at: datetime | None = None) -> Iterator[Change]:
        """Yields the renames and the changes of these entries, the latest first: all, or those of the moment `at`."""
        moments = [
            (when, kind, entry)
            for entry in entries
            if entry.kind is not Kind.ELEVATION and not entry.erased and not is_store_item_key(entry.key)
            for kind, when in self._moments(entry)
            if self._can_apply(entry, when - TICK if kind is ChangeKind.ENDED else when)
        ]
        renames = {(when, new.id): _EntryChange(ChangeKind.RENAMED, old, new) for when, old, new in self._renames(at)}
        moments += [(when, change.kind, change.new) for (when, _), change in renames.items() if change.new]
        moments = [moment for moment in moments if at in (None, moment[0])]
        moments.sort(key=lambda moment: (moment[0], moment[1] is ChangeKind.STARTED, moment[2].recency), reverse=True)
        now, met = self._resolver.snapshot.now, set[tuple[object, ...]]()
        for when, kind, entry in moments:
            if change := renames[when, entry.id] if kind is ChangeKind.RENAMED else self._change_at(kind, entry, when):
                old, new = (side.as_record(now) if side else None for side in (change.old, change.new))
                # A replacement is met twice: as the start of one record, and as the end of another.
                if (identity := (change.kind, old and old.id, new and new.id, old and old.key)) not in met:
                    met.add(identity)
                    yield Change(change.kind, when, (change.new or entry).key or entry.key, old, new)

    def _query(self, when: datetime) -> KeyQuery:
        return KeyQuery.about(None, self._scope, when, None, self._resolver.snapshot)

    def _can_apply(self, entry: Entry, when: datetime) -> bool:
        """Whether the entry can hold in the scope, with the groups that it has then, or when the entry is in force."""
        if not self._scope:
            return True
        group = canonical_scope(entry.within)
        return any(
            not query.rules_out(entry.where) and (query.lies_in(entry.where) or not query.rules_out(group))
            for query in map(self._query, {when, min(max(when, entry.start), entry.end - TICK)})
        )

    def _renames(self, at: datetime | None) -> Iterator[tuple[datetime, Entry, Entry]]:
        """Yields each rename of the period, with the latest record of the key under its old and its new name."""
        view, span = self._resolver.view, (at or self._since, at or self._until)
        for position in moment_queries.renames_within(view, *span):
            when = self._recorded_at(position)
            present = [entry for entry in view.entries(moment_queries.written_by(view, position)) if not entry.gone]
            moved = [entry for entry in latest_first(present) if self._can_apply(entry, when)]
            for entry in sorted(moved, key=lambda entry: not entry.in_force(when))[:1]:
                old, new = (view.at(known).find(entry.id) for known in (position - 1, position))
                if old and new:
                    yield when, replace(entry, key=old.key), replace(entry, key=new.key)

    def _first_within(self, *moments: datetime | None) -> datetime | None:
        return next((when for when in moments if when and self._since <= when <= self._until), None)

    def _moments(self, entry: Entry) -> Iterator[tuple[ChangeKind, datetime]]:
        """Yields what happened to the entry within the period, and when."""
        admitted = None if entry.admitted is None else self._admitted_at(entry)
        if entry.retraction and (when := self._first_within(entry.retraction.at)):
            yield ChangeKind.RETRACTED if admitted else ChangeKind.REJECTED, when
        elif entry.rejection and (when := self._first_within(entry.rejection.at)):
            yield ChangeKind.REJECTED, when
        elif (admitted is None or admitted > self._until) and (when := self._first_within(entry.recorded)):
            yield ChangeKind.PROPOSED, when
        if not (entry.takes_effect and admitted):
            return
        is_old_history = entry.imported and entry.end <= self._since
        backdated = admitted if entry.start < admitted and not is_old_history else None
        if when := self._first_within(entry.start, backdated, self._restored.get(entry.id)):
            yield ChangeKind.STARTED, when
        elif entry.start > self._until and (when := self._first_within(admitted)):
            yield ChangeKind.SCHEDULED, when
        retired = entry.retirement and entry.end <= self._until and self._recorded_at(entry.retirement.position)
        if entry.ends and (when := self._first_within(entry.ends, retired or None)):
            yield ChangeKind.ENDED, when

    def _admitted_at(self, entry: Entry) -> datetime:
        return entry.recorded if entry.admitted == entry.position else self._recorded_at(entry.admitted)

    def _change_at(self, kind: ChangeKind, entry: Entry, when: datetime) -> _EntryChange | None:
        if kind is ChangeKind.STARTED:
            is_restored = when == self._restored.get(entry.id) and when != entry.start
            return _EntryChange(kind, None, entry) if is_restored else self._change_at_start(entry)
        if kind is ChangeKind.ENDED:
            return self._change_at_end(entry)
        if kind is ChangeKind.RETRACTED:
            returned = (old for old in self._superseded(entry) if old.in_force(when))
            return _EntryChange(kind, entry, self._winner(entry, when) or next(returned, None))
        current = self._winner(entry, entry.start - TICK if kind is ChangeKind.SCHEDULED else when)
        return _EntryChange(kind, current or next(self._superseded(entry), None), entry)

    def _change_at_start(self, entry: Entry) -> _EntryChange | None:
        after = self._resolve(entry, entry.start)
        if after and (rivals := [side for side in after.groups["conflicts"] if side.meaning != entry.meaning]):
            is_a_side = any(side.id == entry.id for side in after.groups["conflicts"])
            return _EntryChange(ChangeKind.CONFLICT if is_a_side else ChangeKind.OVERRULED, rivals[0], entry)
        if after and (winner := after.choice.winner) and winner.meaning != entry.meaning:
            return _EntryChange(ChangeKind.OVERRULED, winner, entry)
        ended = [old for old in (after.groups["history"] if after else ()) if old.superseded_by == entry.id]
        replaced = [*self._superseded(entry), *ended]
        # A record that was replaced from its very start does not show in the ruling on the moment before.
        corrected = (old for old in replaced if old.start >= entry.start)
        old = next(corrected, None) or self._winner(entry, entry.start - TICK) or next(iter(replaced), None)
        if old and old.id != entry.id:
            return _as_replacement(old, entry)
        return _EntryChange(ChangeKind.STARTED, None, entry)

    def _change_at_end(self, entry: Entry) -> _EntryChange | None:
        before = self._resolve(entry, entry.end - TICK)
        if before and before.choice.winner and entry.id in before.choice.lost:
            return None  # It did not govern, so its end changes nothing.
        successor = self._resolver.view.find(entry.superseded_by) if entry.superseded_by else None
        if successor and successor.takes_effect:
            arrival = self._change_at_start(successor)
            is_contested = arrival and arrival.kind in (ChangeKind.CONFLICT, ChangeKind.OVERRULED)
            if not is_contested:
                return _as_replacement(entry, successor)
        return _EntryChange(ChangeKind.ENDED, entry, self._winner(entry, entry.end))

    def _superseded(self, entry: Entry) -> Iterator[Entry]:
        superseded = (old for old in self._resolver.view.entries(entry.supersedes) if not old.gone)
        return iter(latest_first(superseded))

    def _resolve(self, entry: Entry, when: datetime) -> Resolution | None:
        """Resolves a claim's key at a time. None for a constraint or a keyless note, which no key rules on."""
        if not (entry.key and entry.is_claim):
            return None
        query = self._query(when)
        narrower = {
            name: common_part(name, self._scope.get(name, entry.scope[name]), entry.scope[name]) or entry.scope[name]
            for name, value in entry.where
            if not query.lies_in(frozenset([(name, value)]))
        }
        return self._resolver.resolve_stored_scope(entry.key, self._scope | narrower, when)

    def _winner(self, entry: Entry, when: datetime) -> Entry | None:
        if entry.is_membership:
            return self._membership_at(entry, when)
        resolution = self._resolve(entry, when)
        return resolution.choice.winner if resolution else None

    def _membership_at(self, entry: Entry, when: datetime) -> Entry | None:
        """The membership that gives a member its group of the entry's name. Within one name, none displaces another."""
        snapshot, asked = self._resolver.snapshot, self._query(when).expanded.reach
        members = sorted(members_of(entry, snapshot.policy)) if entry.within.keys() != entry.scope.keys() else []
        for member in [member for member in members if member in asked] or members:
            for other in reversed(memberships_of(member, snapshot.memberships, when)):
                if other.within.keys() == entry.within.keys():
                    return self._resolver.view.find(other.id)
        return None


def _as_replacement(old: Entry, new: Entry) -> _EntryChange | None:
    """The change from `old` to `new`, or None if the new record only says the same again, as after `confirm`."""

    def compared_fields(entry: Entry) -> tuple[object, ...]:
        terms = entry.kind, entry.handling, entry.state, entry.certainty, entry.expires, entry.hint
        return entry.subject, entry.where, entry.meaning, entry.text, canonical_scope(entry.within), *terms

    return None if compared_fields(old) == compared_fields(new) else _EntryChange(ChangeKind.REPLACED, old, new)
