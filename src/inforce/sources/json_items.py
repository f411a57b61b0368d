"""JSON and JSON Lines, with the line and the words of each item."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

from inforce.core.errors import InvalidRecord
from inforce.core.limits import JSON_DEPTH, excerpt
from inforce.intake.progress import tracked
from inforce.intake.text import line_count, lines_of
from inforce.sources.items import Document, Item

_TOO_DEEP = f"is nested deeper than the limit of {JSON_DEPTH} levels"
_SPACE = re.compile(r"[ \t\r\n]*")
_BETWEEN = re.compile(r"[ \t\r\n,:]*")
_JSON_LINE_END = re.compile(r"\r\n?|\n")
# Finds where a value ends. Numbers stay text, so that none can fail.
_SKIMMER = json.JSONDecoder(parse_float=str, parse_int=str)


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
