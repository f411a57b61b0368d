"""Destroying a record's content in the log. The event of the erasure vouches for what is left."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.events import Added, Erased, Event, PolicySet, Reported
from inforce.core.remnants import Disguise, disguises, remnant_of, remnant_of_report, repeating
from inforce.ledger import chain
from inforce.ledger.chain import Place
from inforce.ledger.view import View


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
            chain.put_remnant(view.connection, view.namespace, place, reduced)
            seals.append((*place, reduced.salt.hex()))
    return Reduction(replace(erasure, seals=tuple(sorted(seals))), added)


def _remnants(view: View, entry: Entry, disguised: dict[str, Disguise]) -> Iterator[tuple[Place, chain.Logged, Event]]:
    for place, logged in chain.about(view.connection, view.namespace, disguised):
        if not isinstance(event := logged.event, Erased | PolicySet | Reported):
            yield place, logged, remnant_of(event, disguised[event.id], None if logged.is_remnant else view.salt())
    repeats = repeating(entry, disguised[entry.id])
    for place, logged in chain.reports(view.connection, view.namespace):
        if isinstance(report := logged.event, Reported) and (
            entry.id in report.cites or repeats(f"{report.question or ''}\n{report.note or ''}")
        ):
            yield place, logged, remnant_of_report(report)
