"""The interface for all that differs between databases. The rest of the ledger is written once, in SQLAlchemy Core."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from sqlalchemy import Connection, Engine, Insert, Table

from inforce.ledger.write_lock import LockWait

NO_LOCATION = "a temporary location"  # How errors name the place of a database that has no file.


class SearchableLane(Protocol):
    """The searchable vectors of one lane. The methods must return the same as those of the index in memory."""

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]: ...

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]: ...


class VectorIndex(Protocol):
    """Copies of the stored vectors, which the database can search. They are added in the order of their numbers."""

    def last(self, connection: Connection, namespace: str) -> int:
        """Returns the highest passage number in the index, or 0."""

    def add(self, connection: Connection, namespace: str, lane: str, numbers: Sequence[int], vectors: Any) -> None: ...

    def lane(self, connection: Connection, namespace: str, lane: str) -> SearchableLane: ...


class Dialect(Protocol):
    """The operations that the ledger needs from one kind of database."""

    engine: Engine  # It must take its parameters by position, as `Prepared` passes them.
    location: str  # The folder, or the URL without its password, by which errors name the database.
    keeps_deleted: str  # A warning about where deleted bytes survive `scrub`, or "" if none do.
    has_twins: bool  # Whether duplicate ("twin") indexes exist, against which a ruling's rows are checked.

    def exists(self) -> bool:
        """Returns whether the database exists, so that connecting would create nothing."""

    def beside(self, name: str) -> "Dialect":
        """Returns a dialect for the side store `name`, whose write lock is independent of the ledger's."""

    def require_in_place(self, connection: Connection) -> None:
        """Raises `StorageError` if the database was replaced since it was opened. Each transaction calls this."""

    def begin_reading(self, connection: Connection) -> None:
        """Starts a transaction that sees one state of the database throughout."""

    def end_reading(self, connection: Connection) -> None: ...

    def write_lock(self, namespace: str | None) -> Hashable:
        """Returns a name for the lock that `begin_writing` takes. All dialects for one database give the same."""

    def prepare_writing(self, connection: Connection, rewrites_all: bool) -> None:
        """Readies a connection for its next transaction, which may rewrite whole tables in one statement."""

    def begin_writing(self, connection: Connection, namespace: str | None, seconds: float) -> bool:
        """Starts a transaction that shuts out other writers to the namespace, or to the schema if it is None.

        If another writer is in the way, it returns false after about `seconds` at most, with no transaction open.
        """

    def tidying_after(self) -> AbstractContextManager[None]:
        """Frames a write transaction, and after its end frees the space that it no longer needs."""

    def is_lost(self, connection: Connection) -> bool:
        """Returns whether a connection that has failed is of no more use, as when the server has dropped it."""

    def log_unguarded(self, connection: Connection) -> AbstractContextManager[None]:
        """Lets this transaction, and no other, delete from the log. After an error it must be rolled back."""

    def insert_unless_present(self, table: Table) -> Insert: ...

    def index_words(self, connection: Connection, namespace: str, passages: Sequence[tuple[int, str]]) -> None:
        """Makes each passage findable by its tokens, given as `(number, tokens joined by spaces)`."""

    def find_words(
        self, connection: Connection, namespace: str, tokens: Collection[str], every: bool, last: int, most: int
    ) -> list[int]:
        """Returns the highest numbers, up to `last`, of the passages that have any of the tokens, or `every` token."""

    def forget_words(self, connection: Connection, namespace: str, numbers: Collection[int] | None = None) -> None:
        """Removes these passages, or all of them, from the index of words."""

    def indexed_words(self, connection: Connection, namespace: str) -> Iterable[tuple[int, str]]:
        """Returns every `(number, tokens)` pair in the namespace's index of words, by number."""

    def vector_index(self, connection: Connection) -> VectorIndex | None: ...

    def damage(self, connection: Connection) -> str | None:
        """Returns the first fault that the database finds in its own structure. It needs a write transaction."""

    def reindex(self, connection: Connection) -> None:
        """Makes the database's own indexes anew from its tables."""

    def scrub(self, wait: LockWait) -> None:
        """Removes the bytes of deleted rows from the database's files. This thread must have no open transaction."""

    def snapshot(self, connection: Connection, namespace: str, target: "Dialect") -> None:
        """Writes at least the namespace, as a reading transaction sees it, to an empty SQLite database."""

    def advice(self, error: BaseException) -> str:
        """Returns what a user can do about an error of the driver."""
