"""Stores and reads renames: for each name that a key has had, which name took over, and from which position."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import bindparam, select

from inforce.core.events import Renamed
from inforce.core.names import subject_of
from inforce.ledger.prepared_statements import Prepared
from inforce.ledger.schema import key_name
from inforce.ledger.view import View
from inforce.rules.erasure import mask_text
from inforce.rules.unit_of_work import UnitOfWork

_RENAMES = Prepared(
    select(key_name.c.subject, key_name.c.key)
    .where(key_name.c.namespace == bindparam("ns"), key_name.c.since <= bindparam("position"))
    .order_by(key_name.c.since)
)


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


def former_subjects(view: View) -> dict[str, list[str]]:
    """Returns the subjects that each renamed key has had, by its present subject."""
    if not view.features.renames:
        return {}
    rows = _RENAMES.rows(view.connection, {"ns": view.namespace, "position": view.position})
    following = {subject: subject_of(key) for subject, key in rows}
    former: dict[str, list[str]] = {}
    for name in sorted(following):
        subject = name
        while following.get(subject, subject) != subject:
            subject = following[subject]
        if subject != name:
            former.setdefault(subject, []).append(name)
    return former


def former_spellings(view: View) -> dict[str, list[str]]:
    """For the canonical key of each renamed key, its earlier names as they were spelled."""
    names: dict[str, list[str]] = defaultdict(list)
    if view.features.renames:
        renames = select(key_name.c.subject, key_name.c.since, key_name.c.key).where(
            key_name.c.namespace == view.namespace, key_name.c.since <= view.position
        )
        for subject, since, key in view.connection.execute(renames).all():
            if subject != subject_of(key):
                spellings = (entry.key for entry in view.at(since - 1).of_subject(subject) if entry.key)
                names[subject_of(view.current_key(key))].append(next(spellings, subject))
    return dict(names)
