"""Destroying a record's content in the log. The event of the erasure vouches for what is left.

Takes an erased record out of the projections, so that they are what a replay of its remnants would make them.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import ColumnElement, select

from inforce.core.entry import Entry
from inforce.core.events import Added, Erased, Event, PolicySet, Reported
from inforce.ledger import log, passages, scope_index
from inforce.ledger.log import Place
from inforce.ledger.rows import decode_entry, pair_tokens, row_of
from inforce.ledger.schema import entry, synced
from inforce.ledger.statements import Inserter
from inforce.ledger.view import View
from inforce.rules.erasure import Disguise, as_left_by, disguises, remnant_of, remnant_of_report, repeating

_ADD = Inserter(entry)


class Reduction(NamedTuple):
    """`added` holds, by id, the first remnant of each erased record of the key."""

    event: Erased
    added: dict[str, Added]


def reduce(view: View, erasure: Erased) -> Reduction:
    """Erased records of the same key are reduced again, since they may have kept a word for this one's sake."""
    (entry,) = view.entries([erasure.id])
    of_key = view.of_subject(entry.subject) if entry.subject else [entry]
    erased = [one for one in of_key if one.erased or one.id == entry.id]
    disguised = dict(disguises(erased, [one for one in of_key if not one.erased and one.id != entry.id]))
    seals, added = [], {}
    for place, logged, remnant in list(_remnants(view, entry, disguised)):
        if isinstance(remnant, Added):
            added[remnant.id] = remnant
        if (reduced := logged.reduced_to(remnant)) != logged:
            log.put_remnant(view.connection, view.namespace, place, reduced)
            seals.append((*place, reduced.salt.hex()))
    return Reduction(replace(erasure, seals=tuple(sorted(seals))), added)


def _remnants(view: View, entry: Entry, disguised: dict[str, Disguise]) -> Iterator[tuple[Place, log.Logged, Event]]:
    for place, logged in log.about(view.connection, view.namespace, disguised):
        if not isinstance(event := logged.event, Erased | PolicySet | Reported):
            yield place, logged, remnant_of(event, disguised[event.id], None if logged.is_remnant else view.salt())
    repeats = repeating(entry, disguised[entry.id])
    for place, logged in log.reports(view.connection, view.namespace):
        if isinstance(report := logged.event, Reported) and (
            entry.id in report.cites or repeats(f"{report.question or ''}\n{report.note or ''}")
        ):
            yield place, logged, remnant_of_report(report)


class _Version(NamedTuple):
    entry: Entry
    known_from: int
    known_to: int


def bury(view: View, erased: Entry, remnants: Mapping[str, Added]) -> None:
    """`remnants` are those that the erasure has just made. In a replay there are none: the entries came from them."""
    of_key = view.of_subject(erased.subject) if erased.subject else [erased]
    standing = [one for one in of_key if not one.erased]
    buried = [left for one in of_key if one.erased for left in _blank(view, one.id, remnants.get(one.id))]
    passages.forget(view, erased.id)
    if erased.subject:
        passages.forget_names(view, erased.subject, (was for one in standing for was in _as_indexed(view, one.id)))
        scope_index.forget_names(view, erased.subject)
        scope_index.index_names(view, [*standing, *buried])
    for pair in erased.where:
        _forget_scope_value(view, pair)
    view.connection.execute(synced.delete().where(synced.c.namespace == view.namespace))


def _versions(view: View, which: ColumnElement[bool]) -> list[_Version]:
    rows = select(entry.c.body, entry.c.known_from, entry.c.known_to).where(entry.c.namespace == view.namespace, which)
    found = (_Version(decode_entry(body), *known) for body, *known in view.connection.execute(rows))
    return sorted(found, key=lambda version: version.known_from)


def _blank(view: View, id: str, remnant: Added | None) -> list[Entry]:
    """Every version, since an erased record is absent from past rulings too. Those that are now alike become one."""
    versions: list[_Version] = []
    for was, known_from, known_to in _versions(view, entry.c.id == id):
        left = as_left_by(was.without_content(), remnant) if remnant else was.without_content()
        if versions and versions[-1].entry == left:
            known_from = versions.pop().known_from
        versions.append(_Version(left, known_from, known_to))
    view.connection.execute(entry.delete().where(entry.c.namespace == view.namespace, entry.c.id == id))
    _ADD.insert(view.connection, (row_of(one.entry, view.namespace, one.known_from, one.known_to) for one in versions))
    return [one.entry for one in versions]


def _as_indexed(view: View, id: str) -> Iterator[Entry]:
    """A record as it was when it was written, admitted or given other titles."""
    aliases = None
    for one, known_from, _ in _versions(view, entry.c.id == id):
        if known_from in (one.position, one.admitted) or one.aliases != aliases:
            yield one
        aliases = one.aliases


def _forget_scope_value(view: View, pair: tuple[str, str]) -> None:
    """A spelling that erased records alone have used must not show in how a question is read."""
    (token,) = pair_tokens(frozenset([pair]))
    if scope_index.forget_value(view, pair):
        versions = _versions(view, entry.c.pairs.contains(token))
        scope_index.index_values(view, ((one, at) for one, at, _ in versions if at in (one.position, one.admitted)))
