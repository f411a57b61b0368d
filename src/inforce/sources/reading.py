"""Chooses the reader for what `load` is given."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from inforce.core.errors import InvalidArgument, InvalidRecord
from inforce.core.limits import FILE_BYTES
from inforce.intake.text import read_text
from inforce.sources.delimited import read_delimited
from inforce.sources.mappings import read_json_lines, read_mappings
from inforce.sources.table import Layout, Table

_DELIMITED = (".csv", ".tsv", ".txt")
_JSON_LINES = (".jsonl", ".ndjson")


def read_table(
    data: str | PathLike[str] | Iterable[Mapping[str, Any]], layout: Layout, defaults: Mapping[str, Any]
) -> Table:
    if isinstance(data, Mapping | bytes) or not isinstance(data, PathLike | Iterable):
        raise InvalidArgument(f"`load` takes a path or a list of mappings, not a {type(data).__name__}.")
    if not isinstance(data, str | PathLike):
        return read_mappings(data)
    path = Path(data)
    suffix = path.suffix.lower()
    if suffix not in (*_DELIMITED, *_JSON_LINES):
        raise InvalidRecord(f"{path} is not in a format that `load` reads; give a .csv, .tsv or .jsonl file.")
    text = read_text(path, FILE_BYTES, InvalidRecord)
    if not text.text or text.text.isspace():
        raise InvalidRecord(f"{path} is empty; check that it was saved.")
    return read_json_lines(path, text) if suffix in _JSON_LINES else read_delimited(path, text, defaults.get("unit"))
