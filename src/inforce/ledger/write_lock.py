"""Lets work that must not wait long find out whether it could write."""

from contextlib import closing
from sqlite3 import OperationalError

from inforce.core.errors import StorageError
from inforce.ledger.database import Database
from inforce.ledger.sqlite import PatientConnection


def require_unlocked(database: Database, seconds: float) -> None:
    """Raises unless SQLite's write lock comes free in time. A write itself would wait for two minutes."""
    with closing(database.dialect.engine.raw_connection()) as pooled:
        if not isinstance(connection := pooled.driver_connection, PatientConnection):
            return
        usual, connection.patience = connection.patience, seconds
        try:
            connection.execute("BEGIN IMMEDIATE")
            connection.rollback()
        except OperationalError as error:
            raise StorageError(f"The memory cannot be written now: {error}.") from None
        finally:
            connection.patience = usual
