"""Knowing published text again, also after an edit, and the rows in it.

Finding published text among any files, whatever they are called and however they were saved.
"""

import codecs
import json
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from inforce.core.publication_stamp import BLOCK_END, stamp_in
from inforce.features.publish.render import INDEX_LEAD, NO_KEY, NOTICE, SECTIONS, table_lines, uncell, unlisted
from inforce.service.files import real

_NOTICE = re.compile(rf"{NOTICE} \d")
_LEADS = (INDEX_LEAD, *(section.lead for section in SECTIONS))
_HEADERS = frozenset(section.headers for section in SECTIONS)
_OUR_HEADER = re.compile(r"\| *Key *\| *Scope *\|")
_OUR_JSON = re.compile(r'"withheld": ?\[')
_JSON_ROW = re.compile(r'\{\s*"key":')
_LISTED = re.compile(r'"(\w[\w.-]{0,63})": ?"[0-9a-f]{64}"')

_SNIFFED, _SEARCHED = 4096, 8 * 2**20  # Bytes.
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Shown(NamedTuple):
    """A row as a file has it. `cells` are for comparing."""

    key: str | None
    ids: tuple[str, ...]
    cells: object


def is_published(text: str) -> bool:
    """Whether it has a stamp, or words that only a publication has."""
    worded = _NOTICE.search(text) or any(lead in text for lead in _LEADS)
    return bool(worded or stamp_in(text) or (_OUR_JSON.search(text) and '"elevations":' in text))


def has_published_table(text: str) -> bool:
    return bool(_OUR_HEADER.search(text)) and not _HEADERS.isdisjoint(table_lines(text))


def rows_in(text: str) -> set[Shown]:
    """Of records and rulings; not those of the policy."""
    is_json = text.lstrip("\ufeff \t\n").startswith(("{", '"'))
    return set(_json_rows(text) if is_json else _table_rows(text))


def _table_rows(text: str) -> Iterator[Shown]:
    keyed = bool(_OUR_HEADER.search(text)) or INDEX_LEAD not in text
    of_records = keyed
    for cells in table_lines(text):
        if cells[-1] == "Id" and cells[1:2] == ("Scope",) and cells[0] in ("Key", "Change"):
            of_records = True
        elif not keyed and cells[0] in ("Domain", "Name", "Setting"):
            of_records = False
        elif of_records:
            yield Shown(uncell(cells[0]) if keyed and cells[0] != NO_KEY else None, tuple(unlisted(cells[-1])), cells)


def _json_rows(text: str) -> Iterator[Shown]:
    """One by one, since the file may be cut short or broken by an edit."""
    decoder, at = json.JSONDecoder(parse_float=str, parse_int=str), 0
    while found := _JSON_ROW.search(text, at):
        at = found.end()
        with suppress(ValueError, RecursionError, KeyError, TypeError):
            row, at = decoder.raw_decode(text, found.start())
            key, ids = row["key"], (row["id"], *row.get("related", ()))
            yield Shown(None if key is None else str(key), tuple(map(str, ids)), json.dumps(row, sort_keys=True))


def has_notice(text: str) -> bool:
    """Whether it opens as a whole published file does, rather than quoting one or holding a block."""
    return bool(_NOTICE.search(text, 0, 300)) and BLOCK_END not in text


def names_listed(manifest: str) -> list[str]:
    """None of them can lead out of the folder."""
    return list(dict.fromkeys(_LISTED.findall(manifest)))


def without_stamp(text: str) -> list[str]:
    """Its lines, but for blank ones and the stamp's."""
    lines = (line.strip() for line in text.removeprefix("\ufeff").replace("\r", "\n").split("\n"))
    return [line for line in lines if line and not stamp_in(line)]


def encoding_of(data: bytes) -> str:
    """A codec that gives the same bytes back. UTF-8 stands for every encoding that keeps ASCII as it is."""
    return _UTF_16.get(data[:2], "utf-8")


def text_of(data: bytes) -> str:
    """With the line ends that `publish` writes. Any other encoding than its own leaves a byte-order mark."""
    text = data.decode(encoding := encoding_of(data), "replace").replace("\r\n", "\n")
    return text if encoding == "utf-8" else "\ufeff" + text.removeprefix("\ufeff")


def published_text(path: Path) -> str | None:
    """The text of a file that has some of a publication near enough to its start."""
    with path.open("rb") as file:
        if "\0" in text_of(data := file.read(_SNIFFED)):
            return None
        text = text_of(data := data + file.read(_SEARCHED))
        if not (is_published(text) or has_published_table(text)):
            return None
        return text_of(data + rest) if (rest := file.read()) else text


def files_in(folder: Path, deep: bool, unreadable: Callable[[Path, OSError], None]) -> Iterator[Path]:
    """Regular files alone. Links are followed, as an assistant's loader may, but never up or round in a circle."""
    seen, waiting = {real(folder), *real(folder).parents}, [folder]
    while waiting:
        try:
            paths = sorted((within := waiting.pop()).iterdir())
        except OSError as error:
            unreadable(within, error)
            continue
        for path in paths:
            try:
                mode = path.stat().st_mode
            except PermissionError as error:
                unreadable(path, error)
            except OSError:  # A link that leads nowhere, or a file that has just gone.
                continue
            else:
                if stat.S_ISREG(mode):
                    yield path
                elif deep and stat.S_ISDIR(mode) and (target := real(path)) not in seen:
                    seen.add(target)
                    waiting.append(path)
