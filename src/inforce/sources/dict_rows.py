"""Builds a table from rows that name their own columns: JSON, JSON Lines, YAML, and mappings from Python."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import excerpt
from inforce.core.names import fold
from inforce.sources.columns import HeaderMap, column_for_field, format_names, is_evidence, unknown_column_error
from inforce.sources.json_yaml import JsonDocument, JsonItem
from inforce.sources.other_memories import DETECTION_ITEMS, detect_memory_format, read_hints
from inforce.sources.table import Table
from inforce.sources.table_builder import TableBuilder
from inforce.sources.wide import WideRows

_ONLY_STR = frozenset({str})
_GRAPH_LISTS = ("entities", "relations")


def read_mappings(builder: TableBuilder, data: Iterable[Mapping[str, Any]]) -> Table:
    # Each is copied, because a generator may fill one mapping again and again.
    rows = (dict(row) if isinstance(row, (dict, Mapping)) else row for row in data)
    return _read_items(builder, (JsonItem(f"row {number}", row) for number, row in enumerate(rows, 1)))


def known_cells(row: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yields each cell with its column, and raises `ValueError` for a name that is not a column."""
    for name, cell in row.items():
        if not isinstance(name, str) or (column := column_for_field(name)) is None:
            raise unknown_column_error(name)
        yield column, cell


def read_document(builder: TableBuilder, document: JsonDocument) -> Table:
    """Builds a table from a parsed JSON or YAML file, finding the list that holds its rows."""
    first = document.items[0].data if document.items else None
    if isinstance(first, dict) and first.get("format") == "inforce":
        raise InvalidRecord(f"{builder.table.path} is the export of a whole memory; read it with `inforce import`.")
    names = _lists_of_rows(builder, document)
    if names and isinstance(first, dict):
        builder.table.unused_columns |= {str(name): None for name in first if name not in names}
    lists: Sequence[Iterable[JsonItem]] = [document.lists[name] for name in names] or [document.items, document.rest]
    return _read_items(builder, chain.from_iterable(lists))


def _lists_of_rows(builder: TableBuilder, document: JsonDocument) -> list[str]:
    """Returns the names of the top-level lists that hold the rows, or none if the document itself is the rows."""
    path, lists, headers = builder.table.path, document.lists, builder.headers
    if (wanted := builder.layout.sheet) is not None:
        if not (named := [name for name in lists if fold(name) == fold(wanted)]):
            raise InvalidRecord(
                f"{path} has no list {excerpt(wanted)}; its lists are: {format_names(lists) or 'none'}."
            )
        return named[:1]
    if not document.is_object:
        return []
    top_level_names = _field_names(document.items, headers)
    if headers.score(top_level_names)[0] and any("key" in headers.columns(name) for name in top_level_names):
        return []
    if not headers.mapped and detect_memory_format(lists.get("entities", [])):
        return [name for name in _GRAPH_LISTS if name in lists]
    usable = [
        name
        for name, items in lists.items()
        if headers.score(_field_names(items, headers))[0] or detect_memory_format(items)
    ]
    if len(usable) > 1:
        raise InvalidRecord(
            f"{path} has rows in several lists: {format_names(usable)}; choose one with sheet (--sheet)."
        )
    if usable or headers.score(top_level_names)[0]:
        return usable
    # Nothing fits. The longest list gives the most telling refusal, or no rows if it is empty.
    of_objects = [name for name, items in lists.items() if not items or isinstance(items[0].data, dict | ValueError)]
    return sorted(of_objects, key=lambda name: -len(lists[name]))[:1]


def _read_items(builder: TableBuilder, all_items: Iterable[JsonItem]) -> Table:
    table, headers, rest = builder.table, builder.headers, iter(all_items)
    items = chain(first := list(islice(rest, DETECTION_ITEMS)), rest)
    if not (headers.mapped or headers.wide) and (memory := detect_memory_format(first)):
        return read_hints(builder, memory, items)
    # Files and mapped tables may have extra columns. In other rows from Python, an unknown name is a typo.
    foreign = table.path is not None or bool(headers.mapped or headers.wide)
    columns: dict[str, Sequence[str]] = {} if foreign else {"change": ["change"]}
    wide = None
    for item in items:
        place, data = item.place, item.data
        if not isinstance(data, dict):
            kind = "nothing" if data is None else f"a {type(data).__name__}"
            fault = ValueError(f"a row must be a mapping of fields, not {kind}")
            builder.add_fault(place, data if isinstance(data, ValueError) else fault)
            continue
        flat = _flatten(data, headers)
        if not flat.keys() <= columns.keys():
            columns.update((name, headers.columns(name)) for name in flat if name not in columns)
        if headers.wide:
            wide = wide or WideRows(
                builder, str(table.path or "The table"), list(flat), next(iter(flat.values()), None)
            )
            wide.add(place, flat, item.words)
        elif not foreign and (unknown := [name for name in flat if not columns[name]]):
            builder.add_fault(place, unknown_column_error(unknown[0]))
        else:
            builder.add(place, [(column, cell) for name, cell in flat.items() for column in columns[name]], item.words)
    if foreign and columns and not headers.score(columns)[0]:
        raise headers.header_error(table.path or "The table", columns)
    if wide:
        wide.finish()
    table.unused_columns |= {name: None for name in columns if foreign and builder.is_unused(name)}
    table.has_evidence_column = any(is_evidence(column) for mapped in columns.values() for column in mapped)
    # Numbers from Python are read as in English. In a file, 1.234 has a decimal point but 1,234 is ambiguous.
    return builder.finish(english_separators="." if table.path else ",.")


def _field_names(items: list[JsonItem], headers: HeaderMap) -> dict[str, None]:
    return {name: None for item in items if isinstance(item.data, dict) for name in _flatten(item.data, headers)}


def _flatten(row: Mapping[Any, Any], headers: HeaderMap, prefix: str = "") -> Mapping[str, Any]:
    """Returns the row with string keys. Nested objects that a mapped header points into become dotted keys."""
    if not headers.mapped and _ONLY_STR.issuperset(map(type, row)):
        return row
    flat: dict[str, Any] = {}
    for name, cell in row.items():
        if isinstance(cell, Mapping) and headers.leads_to_mapped(f"{prefix}{name}"):
            flat |= _flatten(cell, headers, f"{prefix}{name}.")
        else:
            flat[f"{prefix}{name}"] = cell
    return flat
