"""The backups in a folder, and the list of later erasures that is kept beside them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from inforce.app.transfer.lines import Label
from inforce.core.errors import InvalidRecord
from inforce.core.value import encode
from inforce.ledger.copies import hash_at
from inforce.ledger.view import View

ERASURES = "inforce-erasures.jsonl"
_LONGEST_LINE = 2**16


class Shelved(NamedTuple):
    """`origin` is the hash of position 0, which the backups of one memory share."""

    path: Path
    position: int
    hash: str
    origin: str

    def is_of(self, view: View) -> bool:
        return hash_at(view, 0) == self.origin

    def is_within(self, view: View) -> bool:
        """Whether the log holds all of it."""
        return self.position <= view.head.position and hash_at(view, self.position) == self.hash


class Notice(msgspec.Struct, frozen=True):
    """An erased record, with the transaction that added it, since other memories may use the same id."""

    erased: str
    position: int
    hash: str


class _Header(Label, frozen=True):
    """It allows other fields, so that the backup of a newer release is not passed over for an older one."""

    position: int
    hash: str


class _Link(msgspec.Struct, frozen=True):
    hash: str


def shelved(path: Path) -> Shelved | None:
    with suppress(OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        if path.is_file():
            with path.open("rb") as file:
                header = msgspec.json.decode(file.readline(_LONGEST_LINE), type=_Header)
                first = msgspec.json.decode(file.readline(_LONGEST_LINE), type=_Link)
            return Shelved(path, header.position, header.hash, first.hash)
    return None


def shelved_in(folder: Path) -> Iterator[Shelved]:
    with suppress(OSError):
        yield from filter(None, map(shelved, sorted(folder.glob("*.jsonl"))))


def give_notice(view: View, folder: Path, ids: Iterable[str]) -> tuple[str, ...]:
    """Returns a warning if it cannot."""
    notices = [Notice(one.id, one.position, hash_at(view, one.position)) for one in view.entries(list(ids))]
    try:
        if notices:
            with (folder / ERASURES).open("ab") as file:
                file.write(b"".join(encode(notice) + b"\n" for notice in notices))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        return (f"{folder / ERASURES} cannot be written ({error.strerror}), so `restore` would undo the erasure.",)
    return ()


def notices_in(folder: Path) -> list[Notice]:
    path = folder / ERASURES
    try:
        return msgspec.json.Decoder(Notice).decode_lines(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        return []
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidRecord(
            f"{path} lists what was erased after the backup, and cannot be read: {error}. "
            "Mend it, or move it away and erase those records again. Nothing was written."
        ) from None


def still_to_erase(view: View, notices: Iterable[Notice]) -> list[str]:
    own = {one.erased for one in notices if 0 < one.position <= view.head.position and _is_in(view, one)}
    return sorted(entry.id for entry in view.entries(own) if not entry.erased)


def _is_in(view: View, notice: Notice) -> bool:
    return hash_at(view, notice.position) == notice.hash
