"""All that differs between databases. The rest of the ledger is written once, in SQLAlchemy Core."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from sqlalchemy import Connection, Engine, Insert, Table


class Lane(Protocol):
    """The vectors of one lane. `search.nearest.Nearest` is the model."""

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]: ...

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]: ...


class VectorIndex(Protocol):
    """Copies of the stored vectors, which the database can search. They are added in the order of their numbers."""

    def last(self, connection: Connection, namespace: str) -> int: ...

    def add(self, connection: Connection, namespace: str, lane: str, numbers: Sequence[int], vectors: Any) -> None: ...

    def lane(self, connection: Connection, namespace: str, lane: str) -> Lane: ...


class Dialect(Protocol):
    """`engine` must take its parameters by position, as `Prepared` passes them.

    `location` has no password. `keeps_deleted` says what `scrub` cannot reach, if there is anything.
    `has_twins` says that what decides a ruling is read twice: see `twins`.
    """

    engine: Engine
    location: str
    keeps_deleted: str
    has_twins: bool

    def exists(self) -> bool:
        """Whether connecting would create nothing."""

    def beside(self, name: str) -> "Dialect":
        """A place for a table whose writers neither wait for those of the log nor keep them waiting."""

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
        """The highest numbers, up to `last`, of the passages that have any or `every` one of the tokens."""

    def forget_words(self, connection: Connection, namespace: str, numbers: Collection[int] | None = None) -> None:
        """Of these passages, or of all."""

    def indexed_words(self, connection: Connection, namespace: str) -> Iterable[tuple[int, str]]:
        """All that `index_words` was given."""

    def vector_index(self, connection: Connection) -> VectorIndex | None: ...

    def damage(self, connection: Connection) -> str | None:
        """The first fault that the database finds in its own structure. It needs a transaction that may write."""

    def reindex(self, connection: Connection) -> None:
        """Makes the database's own indexes anew from its tables."""

    def scrub(self) -> None:
        """Leaves no byte of what was deleted in the database's files. No transaction of this thread may be open."""

    def snapshot(self, connection: Connection, namespace: str, target: "Dialect") -> None:
        """Writes at least the namespace, as a reading transaction sees it, to an empty SQLite database."""

    def advice(self, error: BaseException) -> str:
        """What a user can do about an error of the driver."""
