"""Vectors that PostgreSQL searches. The scan is exact: an approximate index could miss a constraint."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Self

from sqlalchemy import Connection, column, table
from sqlalchemy.exc import DBAPIError

from inforce.search.lanes import ALMOST_AS_NEAR

_HOME = "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'"
_MAY_INSTALL = "SELECT to_regclass('embedding') IS NULL FROM pg_available_extensions WHERE name = 'vector'"
# A row goes with the stored vector that it copies: at an erasure, a rebuild or a change of the embedder.
_TABLE = """
    CREATE TABLE embedding (
        namespace text COLLATE "C", number bigint, lane text COLLATE "C" NOT NULL, point {home}.vector NOT NULL,
        PRIMARY KEY (namespace, number), FOREIGN KEY (namespace, number) REFERENCES vector ON DELETE CASCADE
    );
    CREATE INDEX embedding_by_lane ON embedding (namespace, lane, number)
"""
_ADD = """
    INSERT INTO embedding SELECT namespace, number, lane, point::{home}.vector
    FROM unnest(%s::bigint[], %s::text[], %s::text[]) AS given (number, lane, point) JOIN vector USING (number)
    WHERE namespace = %s ON CONFLICT DO NOTHING
"""
# As `Nearest.search`.
_NEAREST_VECTORS = """
    WITH scored AS MATERIALIZED (
        SELECT number, GREATEST({cosines}) AS cosine FROM embedding
        WHERE namespace = %s AND lane = %s AND number <= %s::bigint
    ), nearest AS (SELECT * FROM scored ORDER BY cosine DESC FETCH FIRST {most} ROWS WITH TIES)
    (SELECT * FROM nearest ORDER BY number DESC LIMIT 2 * {most})
    UNION (
        SELECT * FROM scored WHERE cosine >= (SELECT max(cosine) FROM scored) - {almost}
        ORDER BY number DESC LIMIT ({most} + 1) / 2
    )
    UNION SELECT * FROM scored WHERE number = ANY(%s::bigint[])
    ORDER BY number
"""
_embedding = table("embedding", column("namespace"), column("number"))


class PgVector:
    def __init__(self, home: str) -> None:
        self._home = home.replace("%", "%%")
        self._cosine = f"{self._home}.inner_product(point, (SELECT %s::{self._home}.vector))"

    @classmethod
    def found(cls, connection: Connection) -> Self | None:
        home = connection.exec_driver_sql(f"{_HOME} AND to_regclass('embedding') IS NOT NULL").scalar()
        return cls(home) if home else None

    @staticmethod
    def install(connection: Connection) -> None:
        """If the server has the extension, and the role may."""
        if connection.exec_driver_sql(_MAY_INSTALL).scalar():
            with suppress(DBAPIError), connection.begin_nested():
                connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
                home = connection.exec_driver_sql(_HOME).scalar_one()
                connection.exec_driver_sql(_TABLE.format(home=home.replace("%", "%%")))

    def last(self, connection: Connection, namespace: str) -> int:
        own = _embedding.select().with_only_columns(_embedding.c.number).where(_embedding.c.namespace == namespace)
        return connection.scalar(own.order_by(_embedding.c.number.desc()).limit(1)) or 0

    def add(self, connection: Connection, namespace: str, lane: str, numbers: Sequence[int], vectors: Any) -> None:
        given = (list(numbers), [lane] * len(numbers), list(map(_as_text, vectors)), namespace)
        connection.exec_driver_sql(_ADD.format(home=self._home), given)

    def lane(self, connection: Connection, namespace: str, lane: str) -> "_Lane":
        return _Lane(connection, namespace, lane, self._cosine)


class _Lane:
    def __init__(self, connection: Connection, namespace: str, lane: str, cosine: str) -> None:
        self._connection, self._namespace, self._lane, self._cosine = connection, namespace, lane, cosine

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]:
        import numpy as np

        query = "SELECT number, point::real[] FROM embedding WHERE namespace = %s AND number = ANY(%s::bigint[])"
        found = self._by_number(query, (self._namespace, list(numbers)))
        return {number: np.array(point, np.float32) for number, point in found.items()}

    def search(self, vectors: Sequence[Any], last: int, most: int, also: Iterable[int]) -> dict[int, float]:
        query = _NEAREST_VECTORS.format(
            cosines=", ".join([self._cosine] * len(vectors)), most=most, almost=ALMOST_AS_NEAR
        )
        return self._by_number(query, (*map(_as_text, vectors), self._namespace, self._lane, last, list(also)))

    def _by_number(self, query: str, parameters: tuple[object, ...]) -> dict[int, Any]:
        cursor = self._connection.connection.cursor()
        cursor.execute(query, parameters)
        return dict(cursor.fetchall())


def _as_text(vector: Any) -> str:
    return str(vector.tolist())
