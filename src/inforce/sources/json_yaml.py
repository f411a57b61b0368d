"""Parses JSON, JSON Lines and YAML into items that keep their line number and source text."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from inforce.core.errors import InvalidRecord
from inforce.core.input_limits import JSON_DEPTH, excerpt
from inforce.core.progress import track_progress
from inforce.sources.table import FormattedNumber
from inforce.validation.text_files import line_count, lines_of
from inforce.validation.yaml_json import YAML_ERRORS, describe_parse_error, yaml_loader

_TOO_DEEP = f"is nested deeper than the limit of {JSON_DEPTH} levels"
_SPACE = re.compile(r"[ \t\r\n]*")
_BETWEEN = re.compile(r"[ \t\r\n,:]*")
_JSON_LINE_END = re.compile(r"\r\n?|\n")
# Finds where a value ends. Numbers stay text, so that none can fail.
_SKIMMER = json.JSONDecoder(parse_float=str, parse_int=str)

_YAML_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")


class JsonItem(Struct, gc=False):
    """A JSON or YAML value that should be a row."""

    place: str
    data: Any  # A `ValueError` if the value cannot be parsed.
    words: str = ""  # The source text.


@dataclass
class JsonDocument:
    """A parsed JSON, JSON Lines or YAML file.

    A file that is a single object has that object as its only item, and `lists` holds the items of the object's lists
    by name. For JSON Lines, `items` holds the first line, and `rest` parses the other lines lazily.
    """

    items: list[JsonItem]
    lists: dict[str, list[JsonItem]] = field(default_factory=dict)
    is_object: bool = False
    rest: Iterable[JsonItem] = ()

    def add_list(self, name: str, items: list[JsonItem]) -> None:
        if name in self.lists:
            raise InvalidRecord(f"{self.items[0].place}: the list {excerpt(name)} is there twice; join the two.")
        self.lists[name] = items


def read_json(path: Path, text: str, named_lines: bool) -> JsonDocument:
    """Parses JSON or JSON Lines. `named_lines` means that the file's suffix is one for JSON Lines.

    The content takes precedence over the suffix, because the MCP memory server long wrote JSON Lines to `memory.json`.
    """
    start = _skip(_SPACE, text, 0)
    try:
        _, end = _SKIMMER.raw_decode(text, start)
        rest = _skip(_SPACE, text, end)
        if rest < len(text):
            if text[start] == "{" and not _JSON_LINE_END.search(text, start, end):
                return _read_json_lines(path, text)
            raise json.JSONDecodeError("Extra data", text, rest)
    except (json.JSONDecodeError, RecursionError) as error:
        if named_lines:
            return _read_json_lines(path, text)
        if isinstance(error, RecursionError):
            raise InvalidRecord(f"{path} {_TOO_DEEP}.") from None
        line = 1 + len(_JSON_LINE_END.findall(text, 0, error.pos))
        near = excerpt(text[max(0, error.pos - 20) : error.pos + 20])
        raise InvalidRecord(f"{path}:{line} is not valid JSON ({error.msg}, near {near}); correct it.") from None
    locator = _ItemLocator(path, text)
    if text[start] == "[":
        return JsonDocument(
            [locator.item(*span) for span in track_progress(list(_child_spans(text, start)), "Reading")]
        )
    document = JsonDocument([locator.item(start, end)], is_object=text[start] == "{")
    parts = _child_spans(text, start) if document.is_object else iter(())
    for name, (first, _) in zip(parts, parts, strict=True):
        if text[first] == "[":
            spans = track_progress(list(_child_spans(text, first)), "Reading")
            document.add_list(json.loads(text[slice(*name)]), [locator.item(*span) for span in spans])
    return document


def _read_json_lines(path: Path, text: str) -> JsonDocument:
    lines = enumerate(track_progress(lines_of(text), "Reading", line_count(text)), 1)
    items = (
        JsonItem(f"{path}:{number}", _parse_item(words), words) for number, line in lines if (words := line.strip())
    )
    return JsonDocument(list(islice(items, 1)), rest=items)


def _skip(skipped: re.Pattern[str], text: str, position: int) -> int:
    return match.end() if (match := skipped.match(text, position)) else position


def _child_spans(text: str, opening: int) -> Iterator[tuple[int, int]]:
    """The spans of a valid list's items, or of a valid object's names and values in turn."""
    end = opening + 1
    while text[start := _skip(_BETWEEN, text, end)] not in "]}":
        _, end = _SKIMMER.raw_decode(text, start)
        yield start, end


class _ItemLocator:
    """A factory of items that counts lines onwards from the last item, so that the text is scanned once."""

    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self._position, self._line = path, text, 0, 1

    def item(self, start: int, end: int) -> JsonItem:
        self._line += len(_JSON_LINE_END.findall(self._text, self._position, start))
        self._position = start
        words = self._text[start:end]
        return JsonItem(f"{self._path}:{self._line}", _parse_item(words), words)


def _parse_item(words: str) -> Any:
    try:
        return _DECODER.decode(words)
    except json.JSONDecodeError as error:
        return ValueError(f"the line is not JSON ({error.msg}, column {error.colno}); put one object on each line")
    except RecursionError:
        return ValueError(f"the row {_TOO_DEEP}")
    except _DuplicateKey as error:
        return error
    except (ArithmeticError, ValueError):
        return ValueError("the row has a number that is too large")


class _DuplicateKey(ValueError):
    """A JSON object has the same name twice."""


def _reject_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise _DuplicateKey(f"{excerpt(name)} is given twice")
        members[name] = value
    return members


_DECODER = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_reject_duplicate_keys)


def read_yaml(path: Path, text: str) -> JsonDocument:
    """Parses YAML that is a list, an object, or several documents that are each a row or a list of rows."""
    try:
        loader, roots = yaml_loader(text), []
        while loader.check_node():
            roots.append(loader.get_node())
    except YAML_ERRORS as error:
        raise InvalidRecord(f"{path} cannot be read as YAML: {describe_parse_error(error)}") from None
    line_starts = [0, *(end.end() for end in _YAML_LINE_END.finditer(text)), len(text)]

    def item(node: Any) -> JsonItem:
        start, end = (line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
        return JsonItem(f"{path}:{node.start_mark.line + 1}", _construct_row(node), text[start:end].strip())

    roots = [root for root in roots if root is not None and root.value != ""]
    if not roots:
        raise InvalidRecord(f"{path} is empty but for comments; check that it was saved.")
    if len(roots) == 1 and isinstance(root := roots[0], yaml.MappingNode):
        document = JsonDocument([item(root)], is_object=True)
        for name, value in root.value:
            if isinstance(name, yaml.ScalarNode) and isinstance(value, yaml.SequenceNode):
                document.add_list(name.value, [item(node) for node in track_progress(value.value, "Reading")])
        return document
    nodes = [node for root in roots for node in (root.value if isinstance(root, yaml.SequenceNode) else [root])]
    return JsonDocument([item(node) for node in track_progress(nodes, "Reading")])


def _construct_row(node: yaml.Node) -> Any:
    try:
        # A loader that has failed keeps half-built objects, so each row has its own.
        data = yaml_loader("").construct_document(node)
    except YAML_ERRORS as error:
        return ValueError(f"the row cannot be read: {describe_parse_error(error)}")
    return {name: _keep_trailing_zeros(cell) for name, cell in data.items()} if isinstance(data, dict) else data


def _keep_trailing_zeros(cell: object) -> object:
    """Keeps 3.10 as it was typed: it may be a version, which as a number would be the same as 3.1."""
    if isinstance(cell, Decimal) and "." in (text := str(cell)) and text.endswith("0"):
        return FormattedNumber(text, text)
    return cell
