"""Where a memory is: in a folder, in PostgreSQL, or behind a server."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from inforce.app import git
from inforce.core.errors import InvalidArgument, NotFound, StorageError
from inforce.ledger import rulings
from inforce.ledger.dialect import Dialect
from inforce.ledger.sqlite import FILE_NAME, SQLite

Location: TypeAlias = str | os.PathLike[str]


class _Unnamed(str):
    """Tells a location that was left out from a `.inforce` that was given."""


NEAREST = _Unnamed(git.OWN_FOLDER)
_DATABASES, _SERVERS = ("postgresql", "postgres"), ("http", "https")


def _scheme_of(location: Location) -> str | None:
    if not isinstance(location, str | os.PathLike) or not os.fspath(location).strip():
        raise InvalidArgument("The location of a memory must be the path of a folder, or a URL.")
    scheme, marked, _ = os.fspath(location).partition("://")
    return scheme.strip().lower() if marked else None


def is_folder(location: Location) -> bool:
    return _scheme_of(location) is None


def is_server(location: Location) -> bool:
    return _scheme_of(location) in _SERVERS


def without_secrets(location: Location) -> str:
    """A URL may hold a password, before its host or among its options."""
    text = os.fspath(location)
    return text if is_folder(text) else re.sub(r"(?<=://).*@", "", text, flags=re.DOTALL).partition("?")[0]


def folder_at(location: Location) -> Path:
    return Path(os.path.abspath(os.path.expanduser(location)))  # noqa: PTH100, PTH111 - these never raise.


def nearest_memory(start: Location = ".") -> str:
    """The memory of `start`, of the nearest folder above it, or of its repository. Else where a new one would go."""
    here = folder_at(start)
    places, new = [here, *here.parents], here
    for depth, top in enumerate(places):
        if main := git.main_worktree(top):
            twin = main / here.relative_to(top)
            places[depth + 1 :], new = [twin, *twin.parents], main
            break
    found = next((place for place in places if os.path.isdir(place / git.OWN_FOLDER)), new)  # noqa: PTH112
    if found == folder_at("."):
        return git.OWN_FOLDER
    _require_not_planted(found / git.OWN_FOLDER)
    return str(found / git.OWN_FOLDER)


def _require_not_planted(folder: Path) -> None:
    """Anyone could have put one into a folder such as /tmp, with a policy whose checks run commands."""
    with suppress(OSError, AttributeError):
        if folder.parent.stat().st_mode & stat.S_IWOTH and folder.lstat().st_uid != os.getuid():
            raise StorageError(f"The nearest memory, {folder}, is another user's. To use it, name it (--memory).")


def home_of(location: Location) -> Path:
    """The folder from which the policy's paths and the names of synced files count."""
    return folder_at(location).parent if is_folder(location) else folder_at(".")


def store_at(location: Location, create: bool) -> Dialect:
    scheme = _scheme_of(location)
    if scheme in _DATABASES:
        return _postgresql(f"postgresql://{os.fspath(location).strip().partition('://')[2]}")
    if scheme in _SERVERS:
        raise InvalidArgument("This needs the memory's own folder or postgresql:// URL, and not that of a server.")
    if scheme is not None:
        raise StorageError(f"A {scheme}:// location is not supported; name a folder, postgresql:// or https://.")
    store = SQLite.created(folder_at(location)) if create else SQLite(folder_at(location))
    if not (create or store.exists()):
        raise NotFound(
            f"There is no memory at {location}. A write or `inforce init` creates one; --memory names another."
        )
    if git.ignore(folder := folder_at(location)):  # Once, so that the owner may share it again.
        for file in (*folder.glob(f"{FILE_NAME}*"), *folder.glob(f"{rulings.NAME}.db*")):
            with suppress(OSError):
                file.chmod(stat.S_IMODE(file.stat().st_mode) & ~stat.S_IRWXO)
    return store


def _postgresql(url: str) -> Dialect:
    try:
        from inforce.ledger.postgresql import PostgreSQL
    except ModuleNotFoundError as error:
        raise StorageError(
            f"PostgreSQL needs the package {error.name}. In the clone of inforce, run: pip install '.[postgresql]'"
        ) from None
    return PostgreSQL(url)
