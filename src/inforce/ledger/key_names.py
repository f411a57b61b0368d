"""Projects renames: for each name that a key has had, which name took over, and from which position."""

from collections.abc import Collection

from inforce.core.events import Renamed
from inforce.ledger.schema import key_name
from inforce.ledger.view import View
from inforce.rules.erasure import mask_text
from inforce.rules.unit_of_work import UnitOfWork


def project(view: View, work: UnitOfWork) -> None:
    """Must run before the renamed entries are written, since it reads their former name from the stored ones."""
    if not (event := next((event for event in work.events if isinstance(event, Renamed)), None)):
        return
    (before,) = view.entries([event.id])
    # The row of the new name ends an earlier forwarding of it, where a key gets a former name back.
    rows = [
        {
            "namespace": view.namespace,
            "subject": subject,
            "since": work.stamp.position,
            "key": event.key or event.subject,
        }
        for subject in {before.subject, event.subject}
    ]
    view.connection.execute(key_name.insert(), rows)


def forget(view: View, subjects: Collection[str]) -> None:
    names = {*subjects, *map(mask_text, subjects)}
    view.connection.execute(
        key_name.delete().where(key_name.c.namespace == view.namespace, key_name.c.subject.in_(names))
    )
