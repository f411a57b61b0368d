"""Rows that name their own columns: JSON, JSON Lines, YAML, and mappings from Python."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from inforce.core.errors import InvalidRecord
from inforce.core.limits import excerpt
from inforce.core.names import fold
from inforce.sources.columns import Headers, column_named, is_evidence, listed, unknown_column
from inforce.sources.json_yaml import Document, Item
from inforce.sources.other_memories import TELLING, other_memory, read_hints
from inforce.sources.table import Table
from inforce.sources.table_builder import TableBuilder

_TEXT = frozenset({str})
_GRAPH = ("entities", "relations")


def read_mappings(builder: TableBuilder, data: Iterable[Mapping[str, Any]]) -> Table:
    # Each is copied, because a generator may fill one mapping again and again.
    rows = (dict(row) if isinstance(row, (dict, Mapping)) else row for row in data)
    return _read_items(builder, (Item(f"row {number}", row) for number, row in enumerate(rows, 1)))


def known_cells(row: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, cell in row.items():
        if not isinstance(name, str) or (column := column_named(name)) is None:
            raise unknown_column(name)
        yield column, cell


def read_document(builder: TableBuilder, document: Document) -> Table:
    first = document.items[0].data if document.items else None
    if isinstance(first, dict) and first.get("format") == "inforce":
        raise InvalidRecord(f"{builder.table.path} is the export of a whole memory; read it with `inforce import`.")
    names = _lists_of_rows(builder, document)
    if names and isinstance(first, dict):
        builder.table.unused_columns |= {str(name): None for name in first if name not in names}
    lists: Sequence[Iterable[Item]] = [document.lists[name] for name in names] or [document.items, document.rest]
    return _read_items(builder, chain.from_iterable(lists))


def _lists_of_rows(builder: TableBuilder, document: Document) -> list[str]:
    """The names under which an object wraps its rows; none if the document is the rows, or the row, itself."""
    path, lists, headers = builder.table.path, document.lists, builder.headers
    if (wanted := builder.layout.sheet) is not None:
        if not (named := [name for name in lists if fold(name) == fold(wanted)]):
            raise InvalidRecord(f"{path} has no list {excerpt(wanted)}; its lists are: {listed(lists) or 'none'}.")
        return named[:1]
    if not document.is_object:
        return []
    own = _names(document.items, headers)
    if headers.fit(own)[0] and any("key" in headers.columns(name) for name in own):
        return []
    if not headers.mapped and other_memory(lists.get("entities", [])):
        return [name for name in _GRAPH if name in lists]
    usable = [name for name, items in lists.items() if headers.fit(_names(items, headers))[0] or other_memory(items)]
    if len(usable) > 1:
        raise InvalidRecord(f"{path} has rows in several lists: {listed(usable)}; choose one with sheet (--sheet).")
    if usable or headers.fit(own)[0]:
        return usable
    # Nothing fits. The longest list gives the most telling refusal, or no rows if it is empty.
    of_objects = [name for name, items in lists.items() if not items or isinstance(items[0].data, dict | ValueError)]
    return sorted(of_objects, key=lambda name: -len(lists[name]))[:1]


def _read_items(builder: TableBuilder, given: Iterable[Item]) -> Table:
    table, headers, rest = builder.table, builder.headers, iter(given)
    items = chain(first := list(islice(rest, TELLING)), rest)
    if not headers.mapped and (memory := other_memory(first)):
        return read_hints(builder, memory, items)
    # In a program, a name that is no field is a typing error, unless a mapping says that the table is another's.
    foreign = table.path is not None or bool(headers.mapped)
    columns: dict[str, Sequence[str]] = {}
    for item in items:
        place, data = item.place, item.data
        if not isinstance(data, dict):
            kind = "nothing" if data is None else f"a {type(data).__name__}"
            fault = ValueError(f"a row must be a mapping of fields, not {kind}")
            builder.add_fault(place, data if isinstance(data, ValueError) else fault)
            continue
        flat = _flat(data, headers)
        if not flat.keys() <= columns.keys():
            columns.update((name, headers.columns(name)) for name in flat)
        if not foreign and (unknown := [name for name in flat if not columns[name]]):
            builder.add_fault(place, unknown_column(unknown[0]))
        else:
            builder.add(place, [(column, cell) for name, cell in flat.items() for column in columns[name]], item.words)
    if foreign and columns and not headers.fit(columns)[0]:
        raise headers.refusal(table.path or "The table", columns)
    table.unused_columns |= {name: None for name in columns if foreign and not columns[name]}
    table.has_evidence_column = any(is_evidence(column) for fed in columns.values() for column in fed)
    # A program writes numbers as in any other call. In a document 1.234 has a decimal point, but 1,234 is in doubt.
    return builder.finished(points_after="." if table.path else ",.")


def _names(items: list[Item], headers: Headers) -> dict[str, None]:
    return {name: None for item in items if isinstance(item.data, dict) for name in _flat(item.data, headers)}


def _flat(row: Mapping[Any, Any], headers: Headers, prefix: str = "") -> Mapping[str, Any]:
    """The row with its names as text, and with the nested objects opened that the mapping reaches into."""
    if not headers.mapped and _TEXT.issuperset(map(type, row)):
        return row
    flat: dict[str, Any] = {}
    for name, cell in row.items():
        if isinstance(cell, Mapping) and headers.leads_to_mapped(f"{prefix}{name}"):
            flat |= _flat(cell, headers, f"{prefix}{name}.")
        else:
            flat[f"{prefix}{name}"] = cell
    return flat
