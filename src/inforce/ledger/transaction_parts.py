"""Cuts a long transaction into parts that fit in memory, and that project to the same rows as the whole would.

A record's end depends on the records of its line, and not on the order in which they came. So a part may change what an
earlier one wrote, as long as each record is indexed once, and is left with one version for the whole transaction.
"""

from collections.abc import Iterator

from sqlalchemy import bindparam, select

from inforce.core.entry import Entry
from inforce.core.events import Added, Approved, Event, Mirrored, PolicySet, Renamed, Voted
from inforce.core.progress import track_progress
from inforce.ledger import log
from inforce.ledger.entry_rows import decode_entry, row_of
from inforce.ledger.prepared_statements import Inserter, Lookup, batched
from inforce.ledger.schema import OPEN, entry, event
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork

_NEVER_CUT = {log.KINDS[kind] for kind in (PolicySet, Renamed)}
# These change how a record is indexed, so they stay in one part with its earlier events.
_REINDEXING = {log.KINDS[kind] for kind in (Approved, Mirrored, Voted)}

_c = entry.c
_CLOSED_AT = Lookup(
    lambda ids: select(_c.id, _c.body).where(
        _c.namespace == bindparam("ns"), _c.id.in_(ids), _c.known_to == bindparam("position")
    )
)
_ADD = Inserter(entry)


def parts_of(view: View, block: log.Block) -> Iterator[list[Event]]:
    """Yields the block's events in parts. Each must be projected before the next is asked for."""
    if block.size <= log.PART or (last_steps := _last_reindexing_steps(view, block.stamp.position)) is None:
        yield block.events
        return
    part, last_needed, added, superseded, awaited = list[Event](), 0, set[str](), set[str](), set[str]()
    for step, logged in enumerate(track_progress(block.logged, "Replaying", block.size)):
        part.append(latest := logged.event)
        last_needed = max(last_needed, last_steps.get(log.record_of(latest), 0))
        if isinstance(latest, Added):
            added.add(latest.id)
            awaited.discard(latest.id)
            superseded.update(latest.content.supersedes)
        elif isinstance(latest, Approved):
            superseded.update(latest.supersedes)
        if len(part) >= log.PART and step >= last_needed and not awaited:
            # A row of an import may supersede a later one.
            awaited = superseded - added - {stored.id for stored in view.entries(superseded - added)}
            superseded = set()
            if not awaited:
                yield part
                part, added = [], set()
    if part:
        yield part


def _last_reindexing_steps(view: View, position: int) -> dict[str | None, int] | None:
    """Returns, by id, the last step that changes how a record is indexed, or None if the block must stay whole."""
    wanted = event.c.namespace == view.namespace, event.c.position == position
    query = select(event.c.kind, event.c.record, event.c.step).where(
        *wanted, event.c.kind.in_(_NEVER_CUT | _REINDEXING)
    )
    rows = view.connection.execute(query.order_by(event.c.step)).all()
    return None if any(row.kind in _NEVER_CUT for row in rows) else {row.record: row.step for row in rows}


def without_earlier_versions(view: View, work: UnitOfWork) -> UnitOfWork:
    """Removes the versions that earlier parts wrote of the records that `work` changes, and returns what to project.

    The records that an earlier part has indexed are written here, and left out of the result.
    """
    position, connection = work.stamp.position, view.connection
    added = {arrival.id for arrival in work.events if isinstance(arrival, Added)}
    if not (stored := [id for id in work.changed if id not in added]):
        return work
    here = _c.namespace == view.namespace
    for ids in batched(stored):
        connection.execute(entry.delete().where(here, _c.id.in_(ids), _c.known_from == position))
    approved = {arrival.id for arrival in work.events if isinstance(arrival, Approved)}
    others = [work.changed[id] for id in stored if id not in approved]
    indexed = [changed for changed in others if position in (changed.position, changed.admitted)]
    _ADD.insert(connection, (row_of(changed, view.namespace, position) for changed in indexed))
    unchanged = _changed_back(view, work, others)
    for ids in batched(changed.id for changed in unchanged):
        connection.execute(entry.update().where(here, _c.id.in_(ids), _c.known_to == position).values(known_to=OPEN))
    rest, settled = work.fork(), {changed.id for changed in (*indexed, *unchanged)}
    rest.events, rest.changed = work.events, {id: changed for id, changed in work.changed.items() if id not in settled}
    return rest


def _changed_back(view: View, work: UnitOfWork, changed: list[Entry]) -> list[Entry]:
    """Returns those that are again as they were before the transaction, and that none of its events is about."""
    position, named = work.stamp.position, set(map(log.record_of, work.events))
    ids = (record.id for record in changed if record.id not in named)
    before = _CLOSED_AT.rows(view.connection, ids, {"ns": view.namespace, "position": position})
    same = [id for id, body in before if decode_entry(body) == work.changed[id]]
    logged = select(event.c.record).where(event.c.namespace == view.namespace, event.c.position == position)
    for batch in batched(same):
        named.update(view.connection.scalars(logged.where(event.c.record.in_(batch))))
    return [work.changed[id] for id in same if id not in named]
