"""Recognises published text and parses its rows, even after an edit, under any file name and in any encoding."""

import codecs
import json
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from inforce.core.publication_stamp import BLOCK_END, parse_stamp
from inforce.features.publish.cells import parse_table_lines, unescape_cell, unescape_list
from inforce.features.publish.render import (
    INDEX_LEAD,
    NO_KEY,
    NOTICE,
    SECTIONS,
)
from inforce.service.files import real_path

_NOTICE = re.compile(rf"{NOTICE} \d")
_LEADS = (INDEX_LEAD, *(section.lead for section in SECTIONS))
_HEADERS = frozenset(section.headers for section in SECTIONS)
_OUR_HEADER = re.compile(r"\| *Key *\| *Scope *\|")
_OUR_JSON = re.compile(r'"withheld": ?\[')
_JSON_ROW = re.compile(r'\{\s*"key":')
_LISTED = re.compile(r'"(\w[\w.-]{0,63})": ?"[0-9a-f]{64}"')

_SNIFFED, _SEARCHED = 4096, 8 * 2**20  # Bytes.
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class ParsedRow(NamedTuple):
    """A row as a published file has it. `cells` serve only to compare it with other rows."""

    key: str | None
    ids: tuple[str, ...]
    cells: object


def is_published(text: str) -> bool:
    """Returns whether the text has a stamp, or words that only a publication has."""
    worded = _NOTICE.search(text) or any(lead in text for lead in _LEADS)
    return bool(worded or parse_stamp(text) or (_OUR_JSON.search(text) and '"elevations":' in text))


def has_published_table(text: str) -> bool:
    return bool(_OUR_HEADER.search(text)) and not _HEADERS.isdisjoint(parse_table_lines(text))


def parse_rows(text: str) -> set[ParsedRow]:
    """Returns the rows of records and rulings in a published text, without those of the policy."""
    is_json = text.lstrip("\ufeff \t\n").startswith(("{", '"'))
    return set(_json_rows(text) if is_json else _table_rows(text))


def _table_rows(text: str) -> Iterator[ParsedRow]:
    keyed = bool(_OUR_HEADER.search(text)) or INDEX_LEAD not in text
    of_records = keyed
    for cells in parse_table_lines(text):
        if cells[-1] == "Id" and cells[1:2] == ("Scope",) and cells[0] in ("Key", "Change"):
            of_records = True
        elif not keyed and cells[0] in ("Domain", "Name", "Setting"):
            of_records = False
        elif of_records:
            yield ParsedRow(
                unescape_cell(cells[0]) if keyed and cells[0] != NO_KEY else None,
                tuple(unescape_list(cells[-1])),
                cells,
            )


def _json_rows(text: str) -> Iterator[ParsedRow]:
    """Yields the rows of a JSON file one by one, since the file may be cut short or broken by an edit."""
    decoder, offset = json.JSONDecoder(parse_float=str, parse_int=str), 0
    while match := _JSON_ROW.search(text, offset):
        offset = match.end()
        with suppress(ValueError, RecursionError, KeyError, TypeError):
            row, offset = decoder.raw_decode(text, match.start())
            key, ids = row["key"], (row["id"], *row.get("related", ()))
            yield ParsedRow(None if key is None else str(key), tuple(map(str, ids)), json.dumps(row, sort_keys=True))


def has_notice(text: str) -> bool:
    """Returns whether the text opens as a whole published file does, rather than quoting one or holding a block."""
    return bool(_NOTICE.search(text, 0, 300)) and BLOCK_END not in text


def manifest_file_names(manifest: str) -> list[str]:
    """Returns the file names that a manifest lists. Names with a path separator are ignored."""
    return list(dict.fromkeys(_LISTED.findall(manifest)))


def without_stamp(text: str) -> list[str]:
    """Returns the text's lines, except for blank ones and the stamp's."""
    lines = (line.strip() for line in text.removeprefix("\ufeff").replace("\r", "\n").split("\n"))
    return [line for line in lines if line and not parse_stamp(line)]


def encoding_of(data: bytes) -> str:
    """Returns the codec for a file: UTF-16 if it has that byte-order mark, and UTF-8 for any superset of ASCII."""
    return _UTF_16.get(data[:2], "utf-8")


def decode_text(data: bytes) -> str:
    """Decodes a file, with the line ends that `publish` writes. UTF-16 leaves a byte-order mark in the text."""
    text = data.decode(encoding := encoding_of(data), "replace")
    if "\r" in text:  # Far quicker to look for than the pair.
        text = text.replace("\r\n", "\n")
    return text if encoding == "utf-8" else "\ufeff" + text.removeprefix("\ufeff")


def read_published_text(path: Path) -> str | None:
    """Returns a file's text if it has published content within about the first 8 MB, and otherwise None."""
    with path.open("rb") as file:
        if "\0" in decode_text(data := file.read(_SNIFFED)):
            return None
        text = decode_text(data := data + file.read(_SEARCHED))
        if not (is_published(text) or has_published_table(text)):
            return None
        return decode_text(data + rest) if (rest := file.read()) else text


def walk_files(folder: Path, deep: bool, on_error: Callable[[Path, OSError], None]) -> Iterator[Path]:
    """Yields the regular files in a folder and, if `deep`, in its subfolders.

    Links are followed, as an assistant's loader may do, but never upwards or round in a circle.
    """
    seen, waiting = {real_path(folder), *real_path(folder).parents}, [folder]
    while waiting:
        try:
            paths = sorted((within := waiting.pop()).iterdir())
        except OSError as error:
            on_error(within, error)
            continue
        for path in paths:
            try:
                mode = path.stat().st_mode
            except PermissionError as error:
                on_error(path, error)
            except OSError:  # A link that leads nowhere, or a file that has just gone.
                continue
            else:
                if stat.S_ISREG(mode):
                    yield path
                elif deep and stat.S_ISDIR(mode) and (target := real_path(path)) not in seen:
                    seen.add(target)
                    waiting.append(path)
