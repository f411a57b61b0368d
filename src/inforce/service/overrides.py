"""Finds the approved records and the constraints that a transaction ends or overrules without approving anything."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.input_limits import LONG_TEXT
from inforce.core.scope import CanonicalScope
from inforce.ledger.entry_queries import fetch_elevations, snapshot_after
from inforce.ledger.view import View
from inforce.rules.groups import Groups
from inforce.rules.match_info import MatchInfo, values_differ
from inforce.rules.memberships import Memberships
from inforce.rules.resolve import resolve
from inforce.rules.ruling_input import KeyQuery
from inforce.rules.scope_crossings import with_current_scope
from inforce.rules.scope_overlaps import Overlap, by_shape, common_scopes, overlaps
from inforce.rules.unit_of_work import UnitOfWork


def find_overridden(view: View, work: UnitOfWork) -> list[Entry]:
    """The approved records and constraints that the transaction overrides, as they are before it.

    `view` must hide nothing.
    """
    by_id = {entry.id: entry for entry in (*_find_ended(view, work), *_find_overruled(view, work))}
    return sorted(by_id.values(), key=lambda entry: (entry.position, entry.id))


def _find_ended(view: View, work: UnitOfWork) -> Iterator[Entry]:
    """Yields the protected records that the transaction ends.

    Records that an erasure, a revert or an approved successor ends are left out, since the preview lists those acts
    separately.
    """
    older = [entry.id for entry in work.changed.values() if entry.position < work.stamp.position]
    for before in view.entries(older):
        after = work.entry(before.id)
        if not _is_protected(before) or after.erased or after.reverted:
            continue
        successor = work.find(after.superseded_by) if after.superseded_by else None
        if after.gone or (after.end < before.end and not (successor and successor.approved)):
            yield before


def _is_protected(entry: Entry) -> bool:
    """Whether ending the record needs confirmation: it is approved, or it restricts actions and is no hint."""
    limits = entry.kind is Kind.CONSTRAINT or entry.handling is not None or entry.is_secret
    return entry.live and entry.kind is not Kind.ELEVATION and (entry.approved or (limits and not entry.hint))


def _find_overruled(view: View, work: UnitOfWork) -> Iterator[Entry]:
    """Yields the approved claims that would no longer win against a note or an elevation of the transaction."""
    now = work.stamp.recorded
    changed = [entry for entry in work.changed.values() if entry.live and entry.end > now]
    new_elevations = [entry for entry in changed if entry.elevation]
    elevated_types = {elevation.source_type for elevation in new_elevations}
    elevated_scope = {name: value for elevation in new_elevations for name, value in elevation.scope.items()}
    new_notes = _newly_in_force(view, work, [entry for entry in changed if _is_note(entry)])
    notes = new_notes + [
        entry
        for entry in (view.open_at(now) if new_elevations else ())
        if entry.source_type in elevated_types and _is_note(entry)
    ]
    snapshot = snapshot_after(view, work)
    keyed_notes = [entry for entry in notes if entry.key]
    groups = Groups(snapshot, lambda: ({entry.id: entry for entry in view.open_at(now)} | work.changed).values())
    if not (view.features.memberships or any(entry.is_membership for entry in changed)):
        groups = Groups(replace(snapshot, memberships=Memberships(work.policy)), list)
    rivals = (*_keyed_rivals(view, work, keyed_notes, groups), *_keyless_rivals(view, work, notes))
    for note, approved, common in _where_both_hold(rivals, groups):
        start = max(now, note.start, approved.start)
        scope = elevated_scope | common
        question = KeyQuery.about(approved.key, scope, start, None, snapshot)
        if note.covers(start) and approved.covers(start):
            elevations = [*fetch_elevations(view, question), *new_elevations]
            match_info = None if note.key else MatchInfo(values_differ)
            winner = resolve([note, approved], elevations, question, match_info).choice.winner
            if winner is None or winner.id != approved.id:
                yield approved


def _where_both_hold(
    rivals: Iterable[tuple[Entry, Entry]], groups: Groups
) -> Iterator[tuple[Entry, Entry, dict[str, str]]]:
    for note, approved in rivals:
        first, second = (with_current_scope(entry, groups.snapshot.policy) for entry in (note, approved))
        scopes = {first.where: first.scope, second.where: second.scope}
        for scope in common_scopes(Overlap(first.where, second.where), scopes, groups, named=()):
            yield note, approved, scope


def _is_note(entry: Entry) -> bool:
    return entry.live and entry.is_claim and not (entry.approved or entry.hint)


def _newly_in_force(view: View, work: UnitOfWork, notes: list[Entry]) -> list[Entry]:
    """Keeps the notes that the transaction adds, brings back or prolongs."""
    before = {
        entry.id: entry for entry in view.entries([note.id for note in notes if note.position < work.stamp.position])
    }
    return [note for note in notes if not (was := before.get(note.id)) or not was.live or was.end < note.end]


def _keyed_rivals(view: View, work: UnitOfWork, notes: list[Entry], groups: Groups) -> Iterator[tuple[Entry, Entry]]:
    """Pairs each note with the approved claims of its key that have another value, in an overlapping scope."""
    stored = view.unended({note.subject for note in notes if note.subject}, work.stamp.recorded) if notes else ()
    current = (work.changed.get(entry.id, entry) for entry in stored)
    claims = _by_key_and_scope((claim for claim in current if claim.approved and claim.is_claim and claim.live), work)
    for subject, noted in _by_key_and_scope(notes if claims else (), work).items():
        approved = claims.get(subject, {})
        for firsts, seconds in product(by_shape(noted).values(), by_shape(approved).values()):
            for first, second in overlaps(firsts, seconds, groups):
                pairs = product(noted[first], approved[second])
                yield from ((note, claim) for note, claim in pairs if note.meaning != claim.meaning)


def _by_key_and_scope(
    entries: Iterable[Entry], work: UnitOfWork
) -> dict[str | None, dict[CanonicalScope, list[Entry]]]:
    filed: dict[str | None, dict[CanonicalScope, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        filed[entry.subject][work.policy.resolve_stored_aliases(entry.where)].append(entry)
    return filed


def _keyless_rivals(view: View, work: UnitOfWork, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each short note without a key, with the approved claims for whose subject it gives another value."""
    if short := [entry for entry in notes if not entry.key and entry.solid and len(entry.text or "") <= LONG_TEXT]:
        from inforce.service.contradictions import find_contradicted_claims  # Keeps keyed writes light.

        for note, stored in find_contradicted_claims(view, short, work.stamp.recorded):
            if (claim := work.changed.get(stored.id, stored)).live:
                yield note, claim
