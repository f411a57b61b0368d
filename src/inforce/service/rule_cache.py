"""The compiled rules that are kept beside a ledger, so that the hook need not open the memory for a tool call.

A cache holds for one namespace, actor, head of the log, span of time and installed release. It is read without
SQLAlchemy, and any doubt about it counts as its absence.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from typing import NamedTuple
from zlib import crc32

import msgspec

from inforce.calls.patterns import Ban

_LEDGER = "ledger.db"
_PREFIX = f"{_LEDGER}.rules-"  # The `.gitignore` of a memory covers this name.
# The code that compiles the rules, words their replies, and withholds what those may not say.
_CODE_FOLDERS = (
    *("calls", "core", "text", "matching/named_calls"),
    *("features/rules", "features/personal", "features/withhold"),
)


class CachedRule(NamedTuple):
    """A rule's bans and paths. `replies` has the text for each action, unless the ruling must be worked out."""

    bans: tuple[Ban, ...]
    paths: tuple[str, ...]
    replies: dict[str, str]


class RuleCache(NamedTuple):
    """The rules at the log's `head`, between two times in seconds."""

    head: str
    since: float
    until: float
    rules: tuple[CachedRule, ...]


class Above(NamedTuple):
    """The project, at a head of its log, for which the personal memory's rules were compiled."""

    project: str = ""
    head: str = ""


_ALONE = Above()


def read_rule_cache(folder: str, namespace: str, actor: str, above: Above = _ALONE) -> RuleCache | None:
    with suppress(OSError, ValueError, sqlite3.Error, msgspec.DecodeError):
        with open(_file_of(folder, namespace, actor + above.project), "rb") as file:
            stamp, _, body = file.read().partition(b"\n")
        if stamp == _stamp(body, namespace, actor + "".join(above)):
            cache = msgspec.json.decode(body, type=RuleCache)
            if cache.since <= time.time() < cache.until and cache.head == _head_of(folder, namespace):
                return cache
    return None


def write_rule_cache(folder: str, namespace: str, actor: str, cache: RuleCache, above: Above = _ALONE) -> None:
    """Stores the cache if the folder allows. One that a write has overtaken, which may be an erasure, is removed."""
    path, body = _file_of(folder, namespace, actor + above.project), msgspec.json.encode(cache)
    temporary = f"{path}-{os.getpid()}"
    with suppress(OSError, sqlite3.Error):
        mode = os.stat(os.path.join(folder, _LEDGER)).st_mode & 0o666
        try:
            with open(os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
                file.write(_stamp(body, namespace, actor + "".join(above)) + b"\n" + body)
            os.replace(temporary, path)
        except OSError:
            os.unlink(temporary)
        if cache.head != _head_of(folder, namespace):
            os.unlink(path)


def remove_rule_caches(folder: str) -> None:
    for name in os.listdir(folder):
        if name.startswith(_PREFIX):
            with suppress(FileNotFoundError):
                os.unlink(os.path.join(folder, name))


def _file_of(folder: str, namespace: str, actor: str) -> str:
    return os.path.join(folder, f"{_PREFIX}{crc32(ascii((namespace, actor)).encode()):08x}")


def _stamp(body: bytes, namespace: str, actor: str) -> bytes:
    """Ties the body to its checksum, to whom it is for, and to the code that compiled it."""
    package = os.path.dirname(os.path.dirname(__file__))
    files = (file for name in _CODE_FOLDERS for file in os.scandir(os.path.join(package, name)) if file.is_file())
    code = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files)
    return ascii((crc32(body), namespace, actor, crc32(ascii(code).encode()))).encode()


def _head_of(folder: str, namespace: str) -> str | None:
    path = os.path.abspath(os.path.join(folder, _LEDGER))
    if not os.path.getsize(path):  # SQLite would take it for a new database, and delete its journal.
        return None
    escaped = path.replace("%", "%25").replace("?", "%3F").replace("#", "%23")
    with closing(sqlite3.connect(f"file:{escaped}?mode=rw", uri=True, timeout=1)) as connection:
        connection.execute("PRAGMA fullfsync = ON")  # The last connection to close makes a checkpoint.
        row = connection.execute("SELECT hex(hash) FROM head WHERE namespace = ?", [namespace]).fetchone()
    return row[0].lower() if row else None
