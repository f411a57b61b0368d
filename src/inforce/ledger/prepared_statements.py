"""Statements that are compiled once and then run on the driver's own cursor, with many rows taken in batches.

SQLAlchemy's work around each execution costs more than the query. The statements of a ruling and of an import go
through here, so their columns must be of types that need no conversion, such as text, bytes and whole numbers.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import BindParameter, Boolean, ClauseElement, Connection, LargeBinary, TableClause, bindparam
from sqlalchemy.sql.compiler import SQLCompiler

_Item = TypeVar("_Item")

Parameters = Mapping[str, object]
_BATCH = 200
# Python's `sqlite3` looks for an adapter for each `bytes` or `bool`, which takes far longer than converting it.
_QUICKER_TO_BIND: dict[type, Callable[[Any], object]] = {LargeBinary: bytearray, Boolean: int}
_SIZES = (1, 8, 32, 80, _BATCH)  # An `IN` list is padded to one of these sizes, so few statements are compiled.


def batched(items: Iterable[_Item], size: int = 900) -> Iterator[list[_Item]]:
    """Yields lists of up to `size` items. The default keeps an `IN` list under every database's limit on parameters."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


class _Compiled(NamedTuple):
    """A statement's SQL, the names of its parameters in order, and the values of those that are fixed."""

    sql: str
    names: list[str]
    constants: Parameters


class Prepared:
    """A statement that is compiled once for each dialect."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, _Compiled] = {}

    def rows(self, connection: Connection, parameters: Parameters) -> list[Any]:
        return list(self._run(connection, parameters).fetchall())

    def run(self, connection: Connection, parameters: Parameters) -> None:
        self._run(connection, parameters)

    def _run(self, connection: Connection, parameters: Parameters) -> Any:
        sql, names, constants = self.compiled(connection)
        cursor = connection.connection.cursor()
        cursor.execute(sql, list(map({**constants, **parameters}.__getitem__, names)))
        return cursor

    def compiled(self, connection: Connection) -> _Compiled:
        dialect = connection.dialect
        if dialect.name not in self._compiled:
            compiled = self._statement.compile(dialect=dialect)
            assert isinstance(compiled, SQLCompiler) and compiled.positiontup is not None
            constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
            self._compiled[dialect.name] = _Compiled(str(compiled), compiled.positiontup, constants)
        return self._compiled[dialect.name]


class Lookup:
    """A query with an `IN` list of any length. `build` is given the list's parameters."""

    def __init__(self, build: Callable[[list[BindParameter[Any]]], ClauseElement]) -> None:
        self._names = [f"item{number}" for number in range(_BATCH)]
        self._build = build
        self._by_size: dict[int, Prepared] = {}

    def rows(self, connection: Connection, items: Iterable[object], parameters: Parameters) -> Iterator[Any]:
        for batch in batched(items, _BATCH):
            size = _SIZES[bisect_left(_SIZES, len(batch))]
            if size not in self._by_size:
                self._by_size[size] = Prepared(self._build([bindparam(name) for name in self._names[:size]]))
            padded = dict(zip(self._names, batch + batch[:1] * (size - len(batch)), strict=False))
            yield from self._by_size[size].rows(connection, {**parameters, **padded})


class Inserter:
    """Inserts tuples that are in the order of the table's columns, many to a statement."""

    def __init__(self, table: TableClause) -> None:
        self._one, self._width = Prepared(table.insert()), len(table.c)
        self._conversions = [
            (index, convert)
            for index, column in enumerate(table.c)
            if (convert := _QUICKER_TO_BIND.get(type(column.type))) and not column.nullable
        ]

    def insert(self, connection: Connection, rows: Iterable[tuple[object, ...]]) -> None:
        start, _, marks = self._one.compiled(connection).sql.partition(" VALUES ")
        cursor = connection.connection.cursor()
        for batch in batched(rows, _BATCH):
            values = list(chain.from_iterable(batch))
            for index, convert in self._conversions if connection.dialect.name == "sqlite" else ():
                values[index :: self._width] = map(convert, values[index :: self._width])
            cursor.execute(f"{start} VALUES {', '.join([marks] * len(batch))}", values)
