"""The PostgreSQL dialect, with vector search through pgvector where the server has it."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from copy import copy
from hashlib import blake2b
from typing import Any, Self

import psycopg
from psycopg import errors, sql
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import Connection, Insert, Table, column, create_engine, select, table
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError

from inforce.core.errors import InvalidArgument, StorageError
from inforce.ledger import schema
from inforce.ledger.database import Database
from inforce.ledger.dialect import Dialect
from inforce.ledger.prepared_statements import Inserter, batched
from inforce.ledger.write_lock import HELD_ADVICE, LockWait
from inforce.text.passages import ALMOST_AS_NEAR

_EXTENSION_SCHEMA = "SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'"
_MAY_INSTALL = "SELECT to_regclass('embedding') IS NULL FROM pg_available_extensions WHERE name = 'vector'"
# A row is deleted with the stored vector that it copies: at an erasure, a rebuild or a change of the embedder.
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
# It must select the same passages as the search of the index in memory.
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

_SCHEMA = "inforce"
_POOL = {"pool_size": 16, "max_overflow": 16, "pool_timeout": 120, "pool_use_lifo": True}
_CONNECTION = {"connect_timeout": 10, "keepalives_idle": 30, "tcp_user_timeout": 60_000, "application_name": "inforce"}
_USUAL_TIMEOUT = "lock_timeout = '120s'"  # For any lock but the one that a write begins with.
# No sequential scans: every statement has an index, and a plan made for an empty table may outlive a large import.
_SETTINGS = f"SET enable_seqscan = off; SET jit = off; SET {_USUAL_TIMEOUT}"
_DEFAULT_SETTINGS = f"""
    SELECT set_config(name, CASE name WHEN 'search_path' THEN '{_SCHEMA}' ELSE 'on' END, false) FROM pg_settings
    WHERE (name = 'search_path' AND source <> 'client') OR (name = 'synchronous_commit' AND setting = 'off')
"""
_INDEX = Inserter(table("words", column("namespace"), column("number"), column("tokens"), column("marks")))
# Materialised, or the planner would walk down the numbers in the hope that a rare word comes soon.
_SEARCH = """
    WITH found AS MATERIALIZED (SELECT number FROM words WHERE namespace = %s AND marks {} %s::bigint[])
    SELECT number FROM found WHERE number <= %s::bigint ORDER BY number DESC LIMIT %s::bigint
"""
_LOST = "Check that the server is up, and try again. If this was a write, see first whether it was made."
_ADVICE: dict[type, str] = {
    errors.InsufficientPrivilege: "The database role lacks that right; use the owner's, or grant it.",
    errors.ReadOnlySqlTransaction: "This server or role only reads; connect to the primary.",
    errors.LockNotAvailable: HELD_ADVICE,
    errors.DiskFull: "Free some disk space on the server and try again.",
    errors.ProgramLimitExceeded: "PostgreSQL indexes at most 2,700 bytes; use a shorter key, scope value or namespace.",
}


class PgVector:
    """The vector index in pgvector. Its scan is exact, because an approximate index could miss a constraint."""

    def __init__(self, home: str) -> None:
        self._home = home.replace("%", "%%")
        self._cosine = f"{self._home}.inner_product(point, (SELECT %s::{self._home}.vector))"

    @classmethod
    def if_installed(cls, connection: Connection) -> Self | None:
        home = connection.exec_driver_sql(f"{_EXTENSION_SCHEMA} AND to_regclass('embedding') IS NOT NULL").scalar()
        return cls(home) if home else None

    @staticmethod
    def install(connection: Connection) -> None:
        """Creates the extension and the table of vectors, if the server has the extension and the role may."""
        if connection.exec_driver_sql(_MAY_INSTALL).scalar():
            with suppress(DBAPIError), connection.begin_nested():
                connection.exec_driver_sql("CREATE EXTENSION IF NOT EXISTS vector SCHEMA public")
                home = connection.exec_driver_sql(_EXTENSION_SCHEMA).scalar_one()
                connection.exec_driver_sql(_TABLE.format(home=home.replace("%", "%%")))

    def last(self, connection: Connection, namespace: str) -> int:
        query = _embedding.select().with_only_columns(_embedding.c.number).where(_embedding.c.namespace == namespace)
        return connection.scalar(query.order_by(_embedding.c.number.desc()).limit(1)) or 0

    def add(self, connection: Connection, namespace: str, lane: str, numbers: Sequence[int], vectors: Any) -> None:
        parameters = (list(numbers), [lane] * len(numbers), list(map(_as_text, vectors)), namespace)
        connection.exec_driver_sql(_ADD.format(home=self._home), parameters)

    def lane(self, connection: Connection, namespace: str, lane: str) -> "_PgVectorLane":
        return _PgVectorLane(connection, namespace, lane, self._cosine)


class _PgVectorLane:
    """The vectors of one lane, searched by PostgreSQL."""

    def __init__(self, connection: Connection, namespace: str, lane: str, cosine: str) -> None:
        self._connection, self._namespace, self._lane, self._cosine = connection, namespace, lane, cosine

    def vectors(self, numbers: Sequence[int]) -> dict[int, Any]:
        import numpy as np

        query = "SELECT number, point::real[] FROM embedding WHERE namespace = %s AND number = ANY(%s::bigint[])"
        points = self._by_number(query, (self._namespace, list(numbers)))
        return {number: np.array(point, np.float32) for number, point in points.items()}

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


class PostgreSQL:
    """The `Dialect` for a PostgreSQL database, which a URL names."""

    has_twins = False  # Its pages have checksums of their own.
    keeps_deleted = (
        "PostgreSQL keeps its old bytes in dead rows until VACUUM FULL, and in its log, replicas and backups."
    )

    def __init__(self, url: str) -> None:
        try:
            self._options: dict[str, Any] = _CONNECTION | conninfo_to_dict(url, client_encoding="UTF8")
        except (psycopg.Error, ValueError):
            # The driver's own words would repeat the URL, with its password.
            raise InvalidArgument(
                "The URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE. "
                "In a password, write @ as %40, / as %2F and % as %25."
            ) from None
        host, port, name = (str(self._options.get(part, "")) for part in ("host", "port", "dbname"))
        if "@" in host + name or not port.replace(",", "0").zfill(1).isdecimal():
            raise InvalidArgument("The URL's host or port is unclear. In a password, write @ as %40 and / as %2F.")
        self.location = f"postgresql://{host}{port and ':'}{port}/{name}"
        self.engine = create_engine(
            "postgresql+psycopg://", creator=self._connect, paramstyle="format", use_native_hstore=False, **_POOL
        )
        self._lock_name: str | None = None

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._options)
        try:
            if (encoding := connection.info.parameter_status("server_encoding")) not in ("UTF8", "SQL_ASCII"):
                raise StorageError(f"The database at {self.location} is in {encoding}; create one in UTF8.")
            connection.execute(f"{_SETTINGS}; {_DEFAULT_SETTINGS}")
        except BaseException:
            connection.close()
            raise
        return connection

    def exists(self) -> bool:
        return True

    def beside(self, name: str) -> "PostgreSQL":
        other = copy(self)
        other._lock_name = name
        return other

    def require_in_place(self, connection: Connection) -> None:
        """Does nothing, since a database cannot be dropped without ending its connections."""

    def begin_reading(self, connection: Connection) -> None:
        connection.connection.cursor().execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def end_reading(self, connection: Connection) -> None:
        # A rollback would make psycopg drop its prepared statements.
        (connection if connection.in_transaction() else connection.connection).commit()

    def write_lock(self, namespace: str | None) -> Hashable:
        return self.location, self._options.get("user"), self._options.get("options"), self._lock_name, namespace

    def prepare_writing(self, connection: Connection, rewrites_all: bool) -> None:
        pass

    def begin_writing(self, connection: Connection, namespace: str | None, seconds: float) -> bool:
        milliseconds = max(round(seconds * 1000), 1)  # Zero would mean for ever.
        connection.exec_driver_sql(f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = {milliseconds}")
        # The lock is taken in a separate statement, so that later statements see what its last holder wrote.
        try:
            if namespace is not None and self._lock_name is None:
                connection.exec_driver_sql("SELECT FROM head WHERE namespace = %s FOR UPDATE", (namespace,))
            else:
                key = _hash64(f"{self._lock_name} {namespace}")
                connection.exec_driver_sql("SELECT pg_advisory_xact_lock(%s)", (key,))
        except DBAPIError as error:
            if not isinstance(error.orig, errors.LockNotAvailable):
                raise
            connection.rollback()
            return False
        connection.exec_driver_sql(f"SET LOCAL {_USUAL_TIMEOUT}")
        if namespace is None:
            _create_schema(connection)
        return True

    def tidying_after(self) -> AbstractContextManager[None]:
        return nullcontext()

    def is_lost(self, connection: Connection) -> bool:
        return connection.invalidated or bool(connection.connection.closed)

    @contextmanager
    def log_unguarded(self, connection: Connection) -> Iterator[None]:
        connection.exec_driver_sql("SET LOCAL inforce.unguarded = on")
        yield
        connection.exec_driver_sql("SET LOCAL inforce.unguarded = off")

    def insert_unless_present(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing().execution_options(preserve_rowcount=True)

    def index_words(self, connection: Connection, namespace: str, passages: Sequence[tuple[int, str]]) -> None:
        rows = ((namespace, number, tokens, _token_digests(namespace, tokens.split())) for number, tokens in passages)
        _INDEX.insert(connection, rows)

    def find_words(
        self, connection: Connection, namespace: str, tokens: Collection[str], every: bool, last: int, most: int
    ) -> list[int]:
        cursor = connection.connection.cursor()
        cursor.execute(
            _SEARCH.format("@>" if every else "&&"), (namespace, _token_digests(namespace, tokens), last, most)
        )
        return [number for (number,) in cursor.fetchall()]

    def forget_words(self, connection: Connection, namespace: str, numbers: Collection[int] | None = None) -> None:
        if numbers is None:
            connection.exec_driver_sql("DELETE FROM words WHERE namespace = %s", (namespace,))
        else:
            statement = "DELETE FROM words WHERE namespace = %s AND number = ANY(%s::bigint[])"
            connection.exec_driver_sql(statement, (namespace, list(numbers)))

    def indexed_words(self, connection: Connection, namespace: str) -> Iterable[tuple[int, str]]:
        return _stream_rows(connection, "SELECT number, tokens FROM words WHERE namespace = %s ORDER BY 1", namespace)

    def vector_index(self, connection: Connection) -> PgVector | None:
        return PgVector.if_installed(connection)

    def damage(self, connection: Connection) -> str | None:
        return None

    def reindex(self, connection: Connection) -> None:
        PgVector.install(connection)

    def scrub(self, wait: LockWait) -> None:
        """Does nothing, since no statement reaches the write-ahead log or a replica; see `keeps_deleted`."""

    def snapshot(self, connection: Connection, namespace: str, target: Dialect) -> None:
        copy = Database(target)
        copy.migrate()
        with copy.writing(namespace) as destination:
            for copied in (*schema.LOG, schema.copy, *schema.PROJECTIONS):
                rows = select(copied).where(copied.c.namespace == namespace)
                Inserter(copied).insert(destination, _stream_rows(connection, str(rows.compile(connection)), namespace))
            for batch in batched(self.indexed_words(connection, namespace), 5000):
                target.index_words(destination, namespace, batch)
        copy.release()

    def advice(self, error: BaseException) -> str:
        if not isinstance(error, psycopg.Error):
            return "Its tables are damaged; run `verify`."
        return _ADVICE.get(type(error), _LOST if isinstance(error, psycopg.OperationalError) else "Check its log.")


def _create_schema(connection: Connection) -> None:
    """Creates the first schema of the search path, unless one of its schemas exists."""
    current, path = connection.exec_driver_sql("SELECT current_schema(), current_setting('search_path')").one()
    if current is None:
        (name,) = connection.exec_driver_sql("SELECT parse_ident(%s)", (path.partition(",")[0],)).scalar_one()
        connection.connection.cursor().execute(sql.SQL("CREATE SCHEMA {}").format(sql.Identifier(name)))


def _stream_rows(connection: Connection, query: str, namespace: str) -> Iterator[Any]:
    with connection.connection.cursor("snapshot") as cursor:  # type: ignore[attr-defined]
        cursor.itersize = 2000
        yield from cursor.execute(query, (namespace,))


def _hash64(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def _token_digests(namespace: str, tokens: Iterable[str]) -> str:
    """Returns an array literal of the tokens' digests.

    A token itself may be too long for the index. The namespace is hashed in, so that a search does not scan the matches
    of other namespaces.
    """
    return "{" + ",".join(str(_hash64(f"{namespace} {token}")) for token in tokens) + "}"
