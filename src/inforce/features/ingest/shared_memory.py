"""Tells a memory that a team shares from one in a person's own folder."""

from inforce.service.locations import is_folder
from inforce.service.session import Session


def is_shared(session: Session) -> bool:
    return not is_folder(session.ledger.database.dialect.location)
