"""The records that mirror entries of files, and what spares an unchanged source from being read again."""

from sqlalchemy import bindparam, select

from inforce.core.draft import Draft
from inforce.core.entry import Entry
from inforce.core.events import Mirrored, PolicySet
from inforce.ledger.batches import batched
from inforce.ledger.schema import mirrored, synced
from inforce.ledger.view import View

_IDS = select(mirrored.c.id).where(mirrored.c.namespace == bindparam("ns"))


def project(view: View, draft: Draft) -> None:
    touched = [one.id for one in draft.changed.values() if one.mirror]
    for batch in batched(touched):
        rows = [{"namespace": view.namespace, "id": id} for id in batch]
        view.connection.execute(view.dialect.insert_unless_present(mirrored), rows)
    if touched or any(isinstance(event, (Mirrored, PolicySet)) for event in draft.events):
        view.connection.execute(synced.delete().where(synced.c.namespace == view.namespace))


def entries(view: View) -> list[Entry]:
    return [one for one in view.entries(view.connection.scalars(_IDS, {"ns": view.namespace}).all()) if one.mirror]


def last_report(view: View, source: str, digest: str) -> bytes | None:
    same = (synced.c.namespace == view.namespace, synced.c.source == source, synced.c.digest == digest)
    report: bytes | None = view.connection.scalar(select(synced.c.report).where(*same))
    return report


def keep_report(view: View, source: str, digest: str, report: bytes) -> None:
    view.connection.execute(synced.delete().where(synced.c.namespace == view.namespace, synced.c.source == source))
    row = {"namespace": view.namespace, "source": source, "digest": digest, "report": report}
    view.connection.execute(synced.insert(), row)
