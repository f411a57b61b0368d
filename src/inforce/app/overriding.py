"""Finds the approved records and the constraints that a transaction ends or overrules without approving anything."""

from collections import defaultdict
from collections.abc import Iterator

from inforce.core.bearing import Bearing, other_meaning
from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.limits import LONG_TEXT
from inforce.core.question import Question, Vantage
from inforce.core.resolve import resolve
from inforce.core.scope import Where, contradicts
from inforce.core.terms import Kind
from inforce.ledger.candidates import elevations
from inforce.ledger.view import View


def overridden(view: View, draft: Draft) -> list[Entry]:
    """The records as they are before the transaction. `view` must hide nothing."""
    found = {entry.id: entry for entry in (*_ended(view, draft), *_overruled(view, draft))}
    return sorted(found.values(), key=lambda entry: (entry.position, entry.id))


def _ended(view: View, draft: Draft) -> Iterator[Entry]:
    """An erasure, a revert and an approved successor are confirmed in their own right."""
    older = [entry.id for entry in draft.changed.values() if entry.position < draft.stamp.position]
    for before in view.entries(older):
        after = draft.entry(before.id)
        if not _is_protected(before) or after.erased or after.reverted:
            continue
        successor = draft.find(after.superseded_by) if after.superseded_by else None
        if after.gone or (after.end < before.end and not (successor and successor.approved)):
            yield before


def _is_protected(entry: Entry) -> bool:
    limits = entry.kind is Kind.CONSTRAINT or entry.handling is not None or entry.is_secret
    return entry.live and entry.kind is not Kind.ELEVATION and (entry.approved or (limits and not entry.hint))


def _overruled(view: View, draft: Draft) -> Iterator[Entry]:
    now = draft.stamp.recorded
    changed = [entry for entry in draft.changed.values() if entry.live and entry.end > now]
    lifts = [entry for entry in changed if entry.elevation]
    lifted = {lift.source_type for lift in lifts}
    was_out = _newly_in(view, draft, [entry for entry in changed if _is_note(entry)])
    notes = was_out + [
        one for one in (view.open_at(now) if lifts else ()) if one.source_type in lifted and _is_note(one)
    ]
    vantage = Vantage(view.position, now, draft.policy, view.head.policy_version, draft.find)
    for note, approved in (*_rivals(view, draft, [one for one in notes if one.key]), *_in_words(view, draft, notes)):
        start = max(now, note.start, approved.start)
        scope = {name: value for lift in lifts for name, value in lift.scope.items()} | approved.scope | note.scope
        question = Question.about(approved.key, scope, start, None, vantage)
        if note.covers(start) and approved.covers(start):
            raised = elevations(view, question)
            bearing = None if note.key else Bearing(other_meaning, {}, frozenset(), frozenset(), ())
            winner = resolve([note, approved], [*raised, *lifts], question, bearing).choice.winner
            if winner is None or winner.id != approved.id:
                yield approved


def _is_note(entry: Entry) -> bool:
    return entry.live and entry.is_claim and not (entry.approved or entry.hint)


def _newly_in(view: View, draft: Draft, notes: list[Entry]) -> list[Entry]:
    """Those that the transaction adds, brings back or prolongs."""
    before = {one.id: one for one in view.entries([note.id for note in notes if note.position < draft.stamp.position])}
    return [note for note in notes if not (was := before.get(note.id)) or not was.live or was.end < note.end]


def _rivals(view: View, draft: Draft, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each note with the approved claims of its key that differ from it, in a scope where both can apply."""
    respelled = draft.policy.respelled
    by_shape: dict[tuple[str | None, frozenset[str]], list[Entry]] = defaultdict(list)
    for stored in view.unended({note.subject for note in notes if note.subject}, draft.stamp.recorded) if notes else ():
        if (claim := draft.changed.get(stored.id, stored)).approved and claim.is_claim and claim.live:
            by_shape[claim.subject, frozenset(claim.scope)].append(claim)
    alike: dict[str | None, dict[frozenset[str], list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for note in notes if by_shape else ():
        alike[note.subject][frozenset(note.scope)].append(note)
    # A key may have thousands of scopes, so the two sides are joined on the scope names that they share.
    for (subject, names), claims in by_shape.items():
        for other_names, group in alike[subject].items():
            index: dict[Where, list[Entry]] = defaultdict(list)
            for note in group:
                index[_within(respelled(note.where), names)].append(note)
            for claim in claims:
                matching = index.get(_within(respelled(claim.where), other_names), ())
                yield from ((note, claim) for note in matching if note.meaning != claim.meaning)


def _in_words(view: View, draft: Draft, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each short note without a key, with the approved claims for whose subject it gives another value."""
    if short := [one for one in notes if not one.key and one.solid and len(one.text or "") <= LONG_TEXT]:
        from inforce.app.asking.contradicting import contradicted  # A keyed write reads no words.

        respelled = draft.policy.respelled
        for note, stored in contradicted(view, short, draft.stamp.recorded):
            claim = draft.changed.get(stored.id, stored)
            if claim.live and not contradicts(respelled(note.where), respelled(claim.where)):
                yield note, claim


def _within(where: Where, names: frozenset[str]) -> Where:
    return frozenset(pair for pair in where if pair[0] in names)
