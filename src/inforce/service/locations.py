"""Where a memory is: in a folder, in PostgreSQL, or behind a server.

What a memory has to do with git: staying out of commits, and being shared by a repository's worktrees.

Paths as callers give them. Only a shell turns `~` into the home folder, and a program has none.
"""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from inforce.core.errors import InvalidArgument, NotFound, StorageError
from inforce.ledger import ruling_log, sqlite
from inforce.ledger.dialect import Dialect
from inforce.ledger.sqlite import FILE_NAME, SQLite

OWN_FOLDER = ".inforce"
_PATTERNS = (f"/{sqlite.FILE_NAME}*", f"/{ruling_log.NAME}.db*", f"/.{sqlite.FILE_NAME}-*")

Location: TypeAlias = str | os.PathLike[str]

_Given = TypeVar("_Given")


def ignore(folder: Path) -> bool:
    """Has git ignore a memory's folder, and returns whether that is new. One of another name may hold other files."""
    file = folder / ".gitignore"
    with suppress(OSError):
        lines = file.read_text("latin-1").splitlines() if file.exists() else None
        if lines is None or {"*", _PATTERNS[0]}.isdisjoint(lines):
            own = [] if lines is not None else ["*" if folder.name.startswith(OWN_FOLDER) else "/.gitignore"]
            with file.open("a", encoding="ascii") as adding:
                adding.write("\n".join(["", "# A checkout would undo decisions and erasures.", *_PATTERNS, *own, ""]))
            return True
    return False


def tracks(file: Path) -> bool:
    import subprocess

    if not any(os.path.lexists(folder / ".git") for folder in file.parents):
        return False
    # A repository's own settings could name a program for git to run.
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "--", file.name]
    try:
        return bool(subprocess.run(command, cwd=file.parent, capture_output=True, timeout=10, check=False).stdout)
    except (OSError, subprocess.TimeoutExpired):
        return False


def worktree_sharing(path: Path, home: Path) -> tuple[Path, Path] | None:
    """If `path` is in a linked worktree of the checkout that has `home`: the tops of the worktree and the checkout."""
    path, home = Path(os.path.realpath(path)), Path(os.path.realpath(home))
    for top in (path, *path.parents):
        if main := main_worktree(top):
            return (top, main) if home.is_relative_to(main) and not home.is_relative_to(top) else None
    return None


def main_worktree(folder: Path) -> Path | None:
    """If `folder` is the top of a linked worktree, that of its repository. A bare repository is its own."""
    try:
        own = folder / os.fsdecode((folder / ".git").read_bytes()).removeprefix("gitdir:").strip()
        common = Path(os.path.realpath(own / os.fsdecode((own / "commondir").read_bytes()).strip()))
    except (OSError, ValueError):
        return None
    return common.parent if common.name == ".git" else common


class _Unnamed(str):
    """Tells a location that was left out from a `.inforce` that was given."""


NEAREST = _Unnamed(OWN_FOLDER)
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
        if main := main_worktree(top):
            twin = main / here.relative_to(top)
            places[depth + 1 :], new = [twin, *twin.parents], main
            break
    found = next((place for place in places if os.path.isdir(place / OWN_FOLDER)), new)  # noqa: PTH112
    if found == folder_at("."):
        return OWN_FOLDER
    _require_not_planted(found / OWN_FOLDER)
    return str(found / OWN_FOLDER)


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
    if ignore(folder := folder_at(location)):  # Once, so that the owner may share it again.
        for file in (*folder.glob(f"{FILE_NAME}*"), *folder.glob(f"{ruling_log.NAME}.db*")):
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


def expanded(given: _Given) -> _Given | str:
    """Whatever is not a path that starts with `~` is returned as it is, for the verb to take or refuse."""
    path = given.__fspath__() if isinstance(given, os.PathLike) else given
    if isinstance(path, str) and path.startswith("~") and "\0" not in path:
        return os.path.expanduser(path)  # noqa: PTH111 - unlike Path's, it never raises.
    return given
