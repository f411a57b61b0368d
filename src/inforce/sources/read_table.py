"""Reads a table for `load` or `sync`, choosing the reader by the type of the input or the file's suffix."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from inforce.core.errors import InvalidArgument, InvalidRecord
from inforce.core.input_limits import FILE_BYTES, excerpt
from inforce.core.names import fold
from inforce.sources.csv import read_delimited
from inforce.sources.dates import DATE_ORDERS
from inforce.sources.dict_rows import read_document, read_mappings
from inforce.sources.json_yaml import read_json, read_yaml
from inforce.sources.spool import Spool
from inforce.sources.table import Layout, Table
from inforce.sources.table_builder import TableBuilder
from inforce.validation.text_files import read_bytes, text_of

_DELIMITED = (".csv", ".tsv", ".tab", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls")
_JSON_LINES = (".jsonl", ".ndjson")
_YAML = (".yaml", ".yml")
SPREADSHEET_SUFFIXES = (*_DELIMITED, *WORKBOOK_SUFFIXES)
TABLE_SUFFIXES = (*SPREADSHEET_SUFFIXES, ".json", *_JSON_LINES, *_YAML)
_OPENING_FENCE = re.compile(r"\s*```\w*[ \t]*(?=[\r\n])")


def read_table(
    data: str | PathLike[str] | Iterable[Mapping[str, Any]],
    layout: Layout,
    defaults: Mapping[str, Any],
    spool: Spool | None = None,
) -> Table:
    if isinstance(data, Mapping) and isinstance(data.get("results"), list):
        data = data["results"]  # As Mem0's `get_all` returns it.
    if isinstance(data, Mapping | bytes) or not isinstance(data, PathLike | Iterable):
        raise InvalidArgument(f"`load` takes a path or a list of mappings, not a {type(data).__name__}.")
    path = Path(data) if isinstance(data, str | PathLike) else None
    builder = TableBuilder(Table(path=path), validate_layout(layout), defaults, spool)
    if path is None:
        return read_mappings(builder, data)  # type: ignore[arg-type]
    if path.suffix.lower() not in TABLE_SUFFIXES:
        raise _unknown_format_error(path)
    return read_content(builder, path, read_bytes(path, FILE_BYTES, InvalidRecord))


def read_content(builder: TableBuilder, path: Path, data: bytes) -> Table:
    """Reads the bytes of a table's file. `path` gives the format and names the rows, and is not opened."""
    suffix, layout = path.suffix.lower(), builder.layout
    if suffix in WORKBOOK_SUFFIXES:
        from inforce.sources.excel import read_workbook

        return read_workbook(builder, path, data)
    text, builder.table.encoding, guessed = text_of(path, data, InvalidRecord, layout.encoding)
    if guessed:
        builder.table.warnings.append(f"{path}: {guessed}.")
    text = _strip_code_fence(text)
    if not text or text.isspace():
        raise InvalidRecord(f"{path} is empty; check that it was saved.")
    if text.startswith("PK\x03\x04"):
        raise InvalidRecord(f"{path} is a zip archive, not text; if it is a workbook, name it .xlsx.")
    if "\0" in text[:4]:
        raise InvalidRecord(
            f"{path} starts with NUL characters. If it is UTF-16 without a byte-order mark, "
            "give encoding (--encoding utf-16-le or utf-16-be)."
        )
    if suffix in _DELIMITED:
        if layout.sheet is not None:
            raise InvalidArgument(f"{path} has no sheets; leave out the option sheet.")
        return read_delimited(builder, text)
    if suffix in _YAML:
        return read_document(builder, read_yaml(path, text))
    return read_document(builder, read_json(path, text, named_lines=suffix in _JSON_LINES))


def _unknown_format_error(path: Path) -> InvalidRecord:
    if path.suffix.lower() in ("", ".md"):
        return InvalidRecord(f"{path} is not in a format that `load` reads; for a folder of Markdown, use `sync`.")
    return InvalidRecord(
        f"{path} is not in a format that `load` reads; give .csv, .tsv, .xlsx, .json, .jsonl or .yaml."
    )


def validate_layout(layout: Layout) -> Layout:
    """Validates the options of a layout, and returns it with its date order normalised."""
    for name in ("encoding", "date_order", "decimal_mark", "sheet"):
        if not isinstance(getattr(layout, name), str | None):
            raise InvalidArgument(f"The option {name} must be text.")
    order = layout.date_order and fold(layout.date_order)
    if order is not None and order not in DATE_ORDERS:
        raise InvalidArgument(
            f"The option date_order cannot be {excerpt(order)}; give one of {', '.join(DATE_ORDERS)}."
        )
    if layout.decimal_mark not in (None, ".", ","):
        raise InvalidArgument(f"The option decimal_mark cannot be {excerpt(layout.decimal_mark)}; give '.' or ','.")
    try:
        "a".encode("utf-8" if layout.encoding is None else layout.encoding)
    except (LookupError, ValueError):
        raise InvalidArgument(
            f"There is no encoding {excerpt(layout.encoding)}; give a name such as cp1250 or shift_jis."
        ) from None
    return replace(layout, date_order=order)


def _strip_code_fence(text: str) -> str:
    """Removes the code fence from a table that was copied from a chat. The lines keep their numbers."""
    opening = _OPENING_FENCE.match(text)
    if not opening or not text.rstrip().endswith("```"):
        return text
    return re.sub(r"[^\r\n]", "", opening[0]) + text[opening.end() :].rstrip().removesuffix("```")
