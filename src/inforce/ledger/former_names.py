"""Finds the names that a key had before it was renamed."""

from collections import defaultdict

from sqlalchemy import select

from inforce.core.names import subject_of
from inforce.ledger.schema import key_name
from inforce.ledger.view import View


def former_names(view: View) -> dict[str, list[str]]:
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
