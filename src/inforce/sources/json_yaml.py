"""JSON and JSON Lines, with the line and the words of each item.

YAML, with the line and the words of each item.

What the readers of JSON and YAML yield.
"""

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
from inforce.core.limits import JSON_DEPTH, excerpt
from inforce.core.progress import tracked
from inforce.sources.table import Figure
from inforce.validation.text_files import line_count, lines_of
from inforce.validation.yaml_json import YAML_ERRORS, cause_of, yaml_loader

_TOO_DEEP = f"is nested deeper than the limit of {JSON_DEPTH} levels"
_SPACE = re.compile(r"[ \t\r\n]*")
_BETWEEN = re.compile(r"[ \t\r\n,:]*")
_JSON_LINE_END = re.compile(r"\r\n?|\n")
# Finds where a value ends. Numbers stay text, so that none can fail.
_SKIMMER = json.JSONDecoder(parse_float=str, parse_int=str)

_YAML_LINE_END = re.compile("\r\n?|[\n\x85\u2028\u2029]")


class Item(Struct, gc=False):
    """What should be one row. `data` is a `ValueError` if it cannot be read."""

    place: str
    data: Any
    words: str = ""


@dataclass
class Document:
    """If the file is a single object, that is its one item, and `lists` has the items of its lists by name.

    Of JSON Lines, `items` has the first, and the `rest` are parsed as they are taken.
    """

    items: list[Item]
    lists: dict[str, list[Item]] = field(default_factory=dict)
    is_object: bool = False
    rest: Iterable[Item] = ()

    def add_list(self, name: str, items: list[Item]) -> None:
        if name in self.lists:
            raise InvalidRecord(f"{self.items[0].place}: the list {excerpt(name)} is there twice; join the two.")
        self.lists[name] = items


def read_json(path: Path, text: str, named_lines: bool) -> Document:
    """The shape counts for more than the name: the MCP memory server long called its lines `memory.json`."""
    start = _after(_SPACE, text, 0)
    try:
        _, end = _SKIMMER.raw_decode(text, start)
        rest = _after(_SPACE, text, end)
        if rest < len(text):
            if text[start] == "{" and not _JSON_LINE_END.search(text, start, end):
                return _lines(path, text)
            raise json.JSONDecodeError("Extra data", text, rest)
    except (json.JSONDecodeError, RecursionError) as error:
        if named_lines:
            return _lines(path, text)
        if isinstance(error, RecursionError):
            raise InvalidRecord(f"{path} {_TOO_DEEP}.") from None
        line = 1 + len(_JSON_LINE_END.findall(text, 0, error.pos))
        near = excerpt(text[max(0, error.pos - 20) : error.pos + 20])
        raise InvalidRecord(f"{path}:{line} is not valid JSON ({error.msg}, near {near}); correct it.") from None
    places = _Places(path, text)
    if text[start] == "[":
        return Document([places.item(*span) for span in tracked(list(_parts(text, start)), "Reading")])
    document = Document([places.item(start, end)], is_object=text[start] == "{")
    parts = _parts(text, start) if document.is_object else iter(())
    for name, (first, _) in zip(parts, parts, strict=True):
        if text[first] == "[":
            spans = tracked(list(_parts(text, first)), "Reading")
            document.add_list(json.loads(text[slice(*name)]), [places.item(*span) for span in spans])
    return document


def _lines(path: Path, text: str) -> Document:
    lines = enumerate(tracked(lines_of(text), "Reading", line_count(text)), 1)
    items = (Item(f"{path}:{at}", _parsed(words), words) for at, line in lines if (words := line.strip()))
    return Document(list(islice(items, 1)), rest=items)


def _after(skipped: re.Pattern[str], text: str, position: int) -> int:
    return found.end() if (found := skipped.match(text, position)) else position


def _parts(text: str, opening: int) -> Iterator[tuple[int, int]]:
    """The spans of a valid list's items, or of a valid object's names and values in turn."""
    end = opening + 1
    while text[start := _after(_BETWEEN, text, end)] not in "]}":
        _, end = _SKIMMER.raw_decode(text, start)
        yield start, end


class _Places:
    """Counts lines onwards from the last item, so that the text is gone through once."""

    def __init__(self, path: Path, text: str) -> None:
        self._path, self._text, self._position, self._line = path, text, 0, 1

    def item(self, start: int, end: int) -> Item:
        self._line += len(_JSON_LINE_END.findall(self._text, self._position, start))
        self._position = start
        words = self._text[start:end]
        return Item(f"{self._path}:{self._line}", _parsed(words), words)


def _parsed(words: str) -> Any:
    try:
        return _DECODER.decode(words)
    except json.JSONDecodeError as error:
        return ValueError(f"the line is not JSON ({error.msg}, column {error.colno}); put one object on each line")
    except RecursionError:
        return ValueError(f"the row {_TOO_DEEP}")
    except _Repeated as error:
        return error
    except (ArithmeticError, ValueError):
        return ValueError("the row has a number that is too large")


class _Repeated(ValueError):
    pass


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise _Repeated(f"{excerpt(name)} is given twice")
        found[name] = value
    return found


_DECODER = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_without_repeats)


def read_yaml(path: Path, text: str) -> Document:
    """A list, an object, or several documents that are each a row or a list of rows."""
    try:
        loader, roots = yaml_loader(text), []
        while loader.check_node():
            roots.append(loader.get_node())
    except YAML_ERRORS as error:
        raise InvalidRecord(f"{path} cannot be read as YAML: {cause_of(error)}") from None
    line_starts = [0, *(end.end() for end in _YAML_LINE_END.finditer(text)), len(text)]

    def item(node: Any) -> Item:
        start, end = (line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
        return Item(f"{path}:{node.start_mark.line + 1}", _built(node), text[start:end].strip())

    roots = [root for root in roots if root is not None and root.value != ""]
    if not roots:
        raise InvalidRecord(f"{path} is empty but for comments; check that it was saved.")
    if len(roots) == 1 and isinstance(root := roots[0], yaml.MappingNode):
        document = Document([item(root)], is_object=True)
        for name, value in root.value:
            if isinstance(name, yaml.ScalarNode) and isinstance(value, yaml.SequenceNode):
                document.add_list(name.value, [item(node) for node in tracked(value.value, "Reading")])
        return document
    nodes = [node for root in roots for node in (root.value if isinstance(root, yaml.SequenceNode) else [root])]
    return Document([item(node) for node in tracked(nodes, "Reading")])


def _built(node: yaml.Node) -> Any:
    try:
        # A loader that has failed keeps half-built objects, so each row has its own.
        data = yaml_loader("").construct_document(node)
    except YAML_ERRORS as error:
        return ValueError(f"the row cannot be read: {cause_of(error)}")
    return {name: _as_typed(cell) for name, cell in data.items()} if isinstance(data, dict) else data


def _as_typed(cell: object) -> object:
    """3.10 may be a version, which as a number would be the same as 3.1."""
    if isinstance(cell, Decimal) and "." in (text := str(cell)) and text.endswith("0"):
        return Figure(text, text)
    return cell
