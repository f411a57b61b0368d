"""Destroys an erased record's content in the log and in the projections.

In the log, each of the record's events is replaced by a remnant, which is the event without its content. The `Erased`
event lists each remnant's hash (its seal), so the chain still covers the remnants. The projections become what a replay
of the remnants would make them.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import ColumnElement, select

from inforce.core.entry import Entry
from inforce.core.events import Added, Erased, Event, PolicySet, Reported
from inforce.ledger import key_names, log, passages, scope_index, scope_sets
from inforce.ledger.entry_rows import decode_entry, pair_tokens, row_of
from inforce.ledger.log import EventAddress
from inforce.ledger.prepared_statements import Inserter
from inforce.ledger.schema import change_part, entry, outline, synced
from inforce.ledger.view import View
from inforce.rules.erasure import (
    RedactedFields,
    Remnant,
    build_repetition_test,
    plan_redactions,
    redact_event,
    redact_report,
    with_redacted_fields,
)

_ADD = Inserter(entry)


class LogErasure(NamedTuple):
    """The result of erasing a record from the log.

    `event` is the `Erased` event with the seals filled in. `added` holds, by id, what is left of each erased
    record of the key.
    """

    event: Erased
    added: dict[str, Remnant]


def erase_from_log(view: View, erasure: Erased) -> LogErasure:
    """Replaces the record's events in the log, and the reports that repeat its content, with remnants.

    The key's earlier erased records are redacted again: a key, scope or meaning may have stayed unmasked in them only
    because this record shared it.
    """
    (entry,) = view.entries([erasure.id])
    of_key = view.of_subject(entry.subject) if entry.subject else [entry]
    erased = [other for other in of_key if other.erased or other.id == entry.id]
    redactions = dict(plan_redactions(erased, [other for other in of_key if not other.erased and other.id != entry.id]))
    seals, added = [], {}
    for address, logged, remnant in list(_remnants(view, entry, redactions)):
        if isinstance(remnant, Added):
            added[remnant.id] = Remnant(remnant, redactions[remnant.id])
        if (reduced := logged.reduced_to(remnant)) != logged:
            log.put_remnant(view.connection, view.namespace, address, reduced)
            seals.append((*address, reduced.salt.hex()))
    return LogErasure(replace(erasure, seals=tuple(sorted(seals))), added)


def _remnants(
    view: View, entry: Entry, redactions: dict[str, RedactedFields]
) -> Iterator[tuple[EventAddress, log.LoggedEvent, Event]]:
    for address, logged in log.events_about(view.connection, view.namespace, redactions):
        if not isinstance(event := logged.event, Erased | PolicySet | Reported):
            yield address, logged, redact_event(event, redactions[event.id], None if logged.is_remnant else view.salt())
    repeats = build_repetition_test(entry, redactions[entry.id])
    for address, logged in log.reports(view.connection, view.namespace):
        if isinstance(report := logged.event, Reported) and (
            entry.id in report.cites or repeats(f"{report.question or ''}\n{report.note or ''}")
        ):
            yield address, logged, redact_report(report)


class _Version(NamedTuple):
    """One row of an entry, with the range of positions for which it holds."""

    entry: Entry
    known_from: int
    known_to: int


def erase_from_projections(view: View, erased: Entry, remnants: Mapping[str, Remnant]) -> None:
    """Removes an erased record's content from the projected tables and the search index.

    `remnants` is `LogErasure.added`. It is empty in a replay, where the entries were built from remnants already.
    """
    of_key = view.of_subject(erased.subject) if erased.subject else [erased]
    named = {pair for version in _versions(view, entry.c.id == erased.id) for pair in version.entry.named_pairs}
    earlier = (version.entry for other in of_key if other.erased for version in _versions(view, entry.c.id == other.id))
    subjects = {version.subject for version in earlier if version.subject}  # A key that was renamed has had several.
    unerased = [other for other in of_key if not other.erased]
    blanked_versions = [
        blanked
        for other in of_key
        if other.erased
        for blanked in _blank_versions(view, other.id, remnants.get(other.id))
    ]
    passages.forget(view, erased.id)
    view.connection.execute(
        change_part.delete().where(change_part.c.namespace == view.namespace, change_part.c.id == erased.id)
    )
    remaining = [version for other in unerased for version in _indexed_versions(view, other.id)]
    subjects.update(version.subject for version in remaining if version.subject)
    for subject in subjects:
        passages.forget_names(view, subject, remaining)
        scope_index.forget_names(view, subject)
        scope_sets.forget_sets(view, subject)
    scope_index.index_names(view, [*remaining, *unerased, *blanked_versions])
    scope_sets.index_sets(view, [*remaining, *unerased, *blanked_versions])
    if not unerased:
        key_names.forget(view, subjects)
    for pair in named:
        _forget_scope_value(view, pair)
    for cache in (synced, outline):
        view.connection.execute(cache.delete().where(cache.c.namespace == view.namespace))


def _versions(view: View, condition: ColumnElement[bool]) -> list[_Version]:
    rows = select(entry.c.body, entry.c.known_from, entry.c.known_to).where(
        entry.c.namespace == view.namespace, condition
    )
    versions = (_Version(decode_entry(body), *known) for body, *known in view.connection.execute(rows))
    return sorted(versions, key=lambda version: version.known_from)


def _blank_versions(view: View, id: str, remnant: Remnant | None) -> list[Entry]:
    """Blanks every version of an entry, since an erased record is absent from past rulings too.

    Versions that are then alike become one.
    """
    versions: list[_Version] = []
    for original, known_from, known_to in _versions(view, entry.c.id == id):
        blanked = with_redacted_fields(original.without_content(), remnant) if remnant else original.without_content()
        if versions and versions[-1].entry == blanked:
            known_from = versions.pop().known_from
        versions.append(_Version(blanked, known_from, known_to))
    view.connection.execute(entry.delete().where(entry.c.namespace == view.namespace, entry.c.id == id))
    rows = (row_of(version.entry, view.namespace, version.known_from, version.known_to) for version in versions)
    _ADD.insert(view.connection, rows)
    return [version.entry for version in versions]


def _indexed_versions(view: View, id: str) -> Iterator[Entry]:
    """Yields the versions of a record that were indexed: when it was written, admitted or given new names."""
    names = None
    for version, known_from, _ in _versions(view, entry.c.id == id):
        if known_from in (version.position, version.admitted) or (version.subject, version.aliases) != names:
            yield version
        names = version.subject, version.aliases


def _forget_scope_value(view: View, pair: tuple[str, str]) -> None:
    """Indexes a scope value anew, so that a spelling that only erased records used no longer affects questions."""
    (token,) = pair_tokens(frozenset([pair]))
    if scope_index.forget_value(view, pair):
        versions = _versions(view, entry.c.pairs.contains(token))
        arrivals = ((version, at) for version, at, _ in versions if at in (version.position, version.admitted))
        scope_index.index_values(view, arrivals)
