"""Statements that are compiled once and then run on the driver's own cursor.

SQLAlchemy's work around each execution costs more than the query. The statements of a ruling and of an import go
through here, so their columns must be of types that need no conversion: text, bytes and whole numbers.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import ClauseElement, Connection

from inforce.ledger.batches import batched

Parameters = Mapping[str, object]


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, tuple[str, dict[str, object]]] = {}

    def rows(self, connection: Connection, parameters: Parameters) -> list[Any]:
        sql, constants = self._for(connection)
        cursor = connection.connection.cursor()
        cursor.execute(sql, {**constants, **parameters})
        return list(cursor.fetchall())

    def run_for_each(self, connection: Connection, rows: Iterable[Parameters]) -> None:
        """Each row gives every parameter."""
        sql, _ = self._for(connection)
        for batch in batched(rows, 5000):
            connection.connection.cursor().executemany(sql, batch)

    def _for(self, connection: Connection) -> tuple[str, dict[str, object]]:
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            compiled = self._statement.compile(dialect=dialect)
            constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
            self._compiled[dialect.name] = str(compiled), constants
        return self._compiled[dialect.name]
