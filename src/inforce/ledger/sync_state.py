"""What `sync` stores: which records mirror entries of files, and the manifest of each source's last sync."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, bindparam, exists, select

from inforce.core.entry import Entry
from inforce.ledger.prepared_statements import batched
from inforce.ledger.schema import entry, mirrored, synced
from inforce.ledger.view import View
from inforce.rules.unit_of_work import UnitOfWork

LAST_READING = ""  # In the place of a source's name, marks what the last session's start found.

_IDS = select(mirrored.c.id).where(mirrored.c.namespace == bindparam("ns"))
_LATER = (
    entry.c.namespace == mirrored.c.namespace,
    entry.c.id == mirrored.c.id,
    entry.c.known_from > bindparam("position"),
)
_CHANGED = _IDS.where(exists().where(*_LATER))


def project(view: View, work: UnitOfWork) -> None:
    """Marks the changed records that mirror an entry of a file."""
    touched = [record.id for record in work.changed.values() if record.mirror]
    for batch in batched(touched):
        rows = [{"namespace": view.namespace, "id": id} for id in batch]
        view.connection.execute(view.dialect.insert_unless_present(mirrored), rows)


def entries(view: View, but: Collection[str] = ()) -> list[Entry]:
    """Returns the mirrored records, except those whose ids are in `but`."""
    ids = [id for id in view.connection.scalars(_IDS, {"ns": view.namespace}).all() if id not in but]
    return [record for record in view.entries(ids) if record.mirror]


def changed_since(view: View, position: int) -> Sequence[str]:
    """Returns the ids of the mirrored records that a later transaction wrote or changed."""
    if position == view.head.position:
        return ()
    return view.connection.scalars(_CHANGED, {"ns": view.namespace, "position": position}).all()


def sources(view: View) -> Sequence[str]:
    """Returns the names of the sources that have a manifest."""
    return view.connection.scalars(select(synced.c.source).where(*_of_sources(view))).all()


def manifests(view: View) -> dict[str, bytes]:
    rows = view.connection.execute(select(synced.c.source, synced.c.report).where(*_of_sources(view)))
    return {row.source: row.report for row in rows}


def _of_sources(view: View) -> tuple[ColumnElement[bool], ...]:
    return synced.c.namespace == view.namespace, synced.c.source != LAST_READING


def manifest(view: View, source: str, settings: str) -> bytes | None:
    """Returns the manifest of the source's last sync, if that had the same digest of settings."""
    same = (synced.c.namespace == view.namespace, synced.c.source == source, synced.c.digest == settings)
    stored: bytes | None = view.connection.scalar(select(synced.c.report).where(*same))
    return stored


def save_manifest(view: View, source: str, settings: str, stored: bytes) -> None:
    view.connection.execute(synced.delete().where(synced.c.namespace == view.namespace, synced.c.source == source))
    row = {"namespace": view.namespace, "source": source, "digest": settings, "report": stored}
    view.connection.execute(synced.insert(), row)
