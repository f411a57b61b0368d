"""The administration of a namespace, as `memory.admin`."""

from os import PathLike

from inforce.app.session import Session
from inforce.app.transfer import exporting, importing
from inforce.core.transfer import TransferReport


class Admin:
    def __init__(self, session: Session) -> None:
        self._session = session

    def export(
        self, path: str | PathLike[str], *, format: str | None = None, overwrite: bool = False
    ) -> TransferReport:
        """Writes the whole log as `jsonl`, or a row for each record as `csv` or `xlsx`; by default as the suffix says.

        What was erased is left out.
        """
        return exporting.export(self._session, path, format, overwrite)

    def import_(self, path: str | PathLike[str]) -> TransferReport:
        """Makes a JSON Lines export the log of this namespace, which must have no records. Its policy is replaced."""
        return importing.import_(self._session, path)
