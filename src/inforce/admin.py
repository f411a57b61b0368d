"""The administration of a namespace, as `memory.admin`."""

from inforce.app.session import Session


class Admin:
    def __init__(self, session: Session) -> None:
        self._session = session
