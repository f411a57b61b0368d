"""The interface for all that differs between databases. The rest of the ledger is written once, in SQLAlchemy Core."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from sqlalchemy import Connection, Engine, Insert, Table


class SearchableLane(Protocol):
    """The searchable vectors of one lane. `Nearest`, the index in memory, defines what the methods must return."""

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]: ...

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]: ...


class VectorIndex(Protocol):
    """Copies of the stored vectors, which the database can search. They are added in the order of their numbers."""

    def last(self, connection: Connection, namespace: str) -> int: ...

    def add(self, connection: Connection, namespace: str, lane: str, numbers: Sequence[int], vectors: Any) -> None: ...

    def lane(self, connection: Connection, namespace: str, lane: str) -> SearchableLane: ...


class Dialect(Protocol):
    """What the ledger needs of one kind of database.

    `engine` must take its parameters by position, as `Prepared` passes them. `location` has no password.
    `keeps_deleted` says what `scrub` cannot reach, if there is anything. `has_twins` says that the rows that decide a
    ruling are read twice, through twin indexes: see `index_check`.
    """

    engine: Engine
    location: str
    keeps_deleted: str
    has_twins: bool

    def exists(self) -> bool:
        """Returns whether the database exists, so that connecting would create nothing."""

    def beside(self, name: str) -> "Dialect":
        """Returns a dialect for a side table, whose writers neither wait for those of the log nor hold them up."""

    def require_in_place(self, connection: Connection) -> None:
        """Refuses a database that another has replaced since it was opened. It is called before each transaction."""

    def begin_reading(self, connection: Connection) -> None:
        """Starts a transaction that sees one state of the database throughout."""

    def end_reading(self, connection: Connection) -> None: ...

    def begin_writing(self, connection: Connection, namespace: str | None) -> None:
        """Starts a transaction that shuts out other writers to the namespace, or to the schema if it is None."""

    def is_lost(self, connection: Connection) -> bool: ...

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
        """Returns all that `index_words` was given."""

    def vector_index(self, connection: Connection) -> VectorIndex | None: ...

    def damage(self, connection: Connection) -> str | None:
        """Returns the first fault that the database finds in its own structure. It needs a write transaction."""

    def reindex(self, connection: Connection) -> None:
        """Makes the database's own indexes anew from its tables."""

    def scrub(self) -> None:
        """Leaves no byte of what was deleted in the database's files. No transaction of this thread may be open."""

    def snapshot(self, connection: Connection, namespace: str, target: "Dialect") -> None:
        """Writes at least the namespace, as a reading transaction sees it, to an empty SQLite database."""

    def advice(self, error: BaseException) -> str:
        """Returns what a user can do about an error of the driver."""
