"""All that differs between databases. The rest of the ledger is written once, in SQLAlchemy Core."""

from collections.abc import Collection, Sequence
from typing import Protocol

from sqlalchemy import Connection, Engine, Insert, Table


class Dialect(Protocol):
    """`engine` must take its parameters by position, as `Prepared` passes them."""

    engine: Engine
    location: str

    def begin_reading(self, connection: Connection) -> None:
        """Starts a transaction that sees one state of the database throughout."""

    def begin_writing(self, connection: Connection, namespace: str | None) -> None:
        """Starts a transaction that shuts out other writers to the namespace, or to the schema if it is None."""

    def insert_unless_present(self, table: Table) -> Insert: ...

    def index_words(self, connection: Connection, namespace: str, names: Sequence[tuple[str, str]]) -> None:
        """Makes each subject findable by its words, given as `(subject, tokens joined by spaces)`."""

    def subjects_with_words(
        self, connection: Connection, namespace: str, words: Collection[str], most: int
    ) -> list[str]:
        """Those that have any of the words, the best match first."""

    def forget_words(self, connection: Connection, namespace: str) -> None: ...

    def advice(self, error: BaseException) -> str:
        """What a user can do about an error of the driver."""
