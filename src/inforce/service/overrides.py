"""Finds the approved records and the constraints that a transaction ends or overrules without approving anything."""

from collections import defaultdict
from collections.abc import Iterator

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.input_limits import LONG_TEXT
from inforce.core.scope import CanonicalScope, scopes_contradict
from inforce.ledger.entry_queries import fetch_elevations, snapshot_after
from inforce.ledger.view import View
from inforce.rules.match_info import MatchInfo, values_differ
from inforce.rules.resolve import resolve
from inforce.rules.ruling_input import KeyQuery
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
    for note, approved in (*_keyed_rivals(view, work, keyed_notes), *_keyless_rivals(view, work, notes)):
        start = max(now, note.start, approved.start)
        scope = elevated_scope | approved.scope | note.scope
        question = KeyQuery.about(approved.key, scope, start, None, snapshot)
        if note.covers(start) and approved.covers(start):
            elevations = [*fetch_elevations(view, question), *new_elevations]
            match_info = None if note.key else MatchInfo(values_differ)
            winner = resolve([note, approved], elevations, question, match_info).choice.winner
            if winner is None or winner.id != approved.id:
                yield approved


def _is_note(entry: Entry) -> bool:
    return entry.live and entry.is_claim and not (entry.approved or entry.hint)


def _newly_in_force(view: View, work: UnitOfWork, notes: list[Entry]) -> list[Entry]:
    """Keeps the notes that the transaction adds, brings back or prolongs."""
    before = {
        entry.id: entry for entry in view.entries([note.id for note in notes if note.position < work.stamp.position])
    }
    return [note for note in notes if not (was := before.get(note.id)) or not was.live or was.end < note.end]


def _keyed_rivals(view: View, work: UnitOfWork, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Pairs each note with the approved claims of its key that have another value, in an overlapping scope."""
    respelled = work.policy.resolve_stored_aliases
    by_shape: dict[tuple[str | None, frozenset[str]], list[Entry]] = defaultdict(list)
    for stored in view.unended({note.subject for note in notes if note.subject}, work.stamp.recorded) if notes else ():
        if (claim := work.changed.get(stored.id, stored)).approved and claim.is_claim and claim.live:
            by_shape[claim.subject, frozenset(claim.scope)].append(claim)
    alike: dict[str | None, dict[frozenset[str], list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for note in notes if by_shape else ():
        alike[note.subject][frozenset(note.scope)].append(note)
    # A key may have thousands of scopes, so the two sides are joined on the scope names that they share.
    for (subject, names), claims in by_shape.items():
        for other_names, group in alike[subject].items():
            index: dict[CanonicalScope, list[Entry]] = defaultdict(list)
            for note in group:
                index[_restrict_scope(respelled(note.where), names)].append(note)
            for claim in claims:
                matching = index.get(_restrict_scope(respelled(claim.where), other_names), ())
                yield from ((note, claim) for note in matching if note.meaning != claim.meaning)


def _keyless_rivals(view: View, work: UnitOfWork, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each short note without a key, with the approved claims for whose subject it gives another value."""
    if short := [entry for entry in notes if not entry.key and entry.solid and len(entry.text or "") <= LONG_TEXT]:
        from inforce.service.contradictions import find_contradicted_claims  # Keeps keyed writes light.

        respelled = work.policy.resolve_stored_aliases
        for note, stored in find_contradicted_claims(view, short, work.stamp.recorded):
            claim = work.changed.get(stored.id, stored)
            if claim.live and not scopes_contradict(respelled(note.where), respelled(claim.where)):
                yield note, claim


def _restrict_scope(where: CanonicalScope, names: frozenset[str]) -> CanonicalScope:
    return frozenset(pair for pair in where if pair[0] in names)
