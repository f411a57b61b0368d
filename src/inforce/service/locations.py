"""Finds where a memory is (in a folder, in PostgreSQL, or behind a server), and opens its store.

A memory in a folder is kept out of git's commits, and is shared by a repository's worktrees.
"""

import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from inforce.core.errors import InvalidArgument, NotFound, StorageError
from inforce.extras import how_to_install

if TYPE_CHECKING:  # The hook finds a memory without waiting for SQLAlchemy, which the ledger brings.
    from inforce.ledger.dialect import Dialect

OWN_FOLDER = ".inforce"
_DATABASE_SCHEMES, _SERVER_SCHEMES = ("postgresql", "postgres"), ("http", "https")
_DATA_FOLDERS = {
    "win32": ("LOCALAPPDATA", "~/AppData/Local"),
    "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
}

Location: TypeAlias = str | os.PathLike[str]

_Raw = TypeVar("_Raw")


def add_gitignore(folder: Path) -> bool:
    """Adds a memory's files to the folder's `.gitignore`, and returns whether they had to be added.

    Only a `.inforce` folder is ignored whole, since a folder of another name may hold other files.
    """
    from inforce.ledger import ruling_log, sqlite

    file = folder / ".gitignore"
    patterns = (f"/{sqlite.FILE_NAME}*", f"/{ruling_log.NAME}.db*", f"/.{sqlite.FILE_NAME}-*")
    with suppress(OSError):
        lines = file.read_text("latin-1").splitlines() if file.exists() else None
        if lines is None or {"*", patterns[0]}.isdisjoint(lines):
            own_patterns = [] if lines is not None else ["*" if folder.name.startswith(OWN_FOLDER) else "/.gitignore"]
            new_lines = ["", "# A checkout would undo decisions and erasures.", *patterns, *own_patterns, ""]
            with file.open("a", encoding="ascii") as adding:
                adding.write("\n".join(new_lines))
            return True
    return False


def is_tracked_by_git(file: Path) -> bool:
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
    """The roots of the linked git worktree that holds `path`, and of its main checkout.

    Returns None unless `home` lies in that main checkout and outside the worktree.
    """
    path, home = Path(os.path.realpath(path)), Path(os.path.realpath(home))
    for top in (path, *path.parents):
        if main := main_worktree(top):
            return (top, main) if home.is_relative_to(main) and not home.is_relative_to(top) else None
    return None


def main_worktree(folder: Path) -> Path | None:
    """The root of the main checkout, or the bare repository, if `folder` is the root of a linked worktree."""
    try:
        git_folder = folder / os.fsdecode((folder / ".git").read_bytes()).removeprefix("gitdir:").strip()
        common = Path(os.path.realpath(git_folder / os.fsdecode((git_folder / "commondir").read_bytes()).strip()))
    except (OSError, ValueError):
        return None
    return common.parent if common.name == ".git" else common


class _DefaultLocation(str):
    """Marks the default location, so that an omitted location differs from an explicit `.inforce`."""


NEAREST = _DefaultLocation(OWN_FOLDER)


def _scheme_of(location: Location) -> str | None:
    if not isinstance(location, str | os.PathLike) or not os.fspath(location).strip():
        raise InvalidArgument("The location of a memory must be the path of a folder, or a URL.")
    scheme, marked, _ = os.fspath(location).partition("://")
    return scheme.strip().lower() if marked else None


def is_folder(location: Location) -> bool:
    return _scheme_of(location) is None


def is_server(location: Location) -> bool:
    return _scheme_of(location) in _SERVER_SCHEMES


def without_secrets(location: Location) -> str:
    """The location as it may be shown: a URL loses its user, password and options."""
    text = os.fspath(location)
    return text if is_folder(text) else re.sub(r"(?<=://).*@", "", text, flags=re.DOTALL).partition("?")[0]


def folder_at(location: Location) -> Path:
    return Path(os.path.abspath(os.path.expanduser(location)))  # noqa: PTH100, PTH111 - these never raise.


def nearest_memory(start: Location = ".") -> str:
    """Finds the memory in `start`, in the nearest folder above it, or in the main checkout of its worktree.

    If there is no memory, returns the place where a new memory would be created.
    """
    here = folder_at(start)
    places, new = [here, *here.parents], here
    for depth, top in enumerate(places):
        if main := main_worktree(top):
            twin = main / here.relative_to(top)
            places[depth + 1 :], new = [twin, *twin.parents], main
            break
    nearest = next((place for place in places if os.path.isdir(place / OWN_FOLDER)), new)  # noqa: PTH112
    if nearest == folder_at("."):
        return OWN_FOLDER
    _require_not_planted(nearest / OWN_FOLDER)
    return str(nearest / OWN_FOLDER)


def personal_folder() -> str:
    """Where the personal memory is, or would be: `INFORCE_PERSONAL_MEMORY`, else in the platform's data folder."""
    if named := os.environ.get("INFORCE_PERSONAL_MEMORY"):
        return str(folder_at(named))
    variable, usual = _DATA_FOLDERS.get(sys.platform, ("XDG_DATA_HOME", "~/.local/share"))
    data = os.environ.get(variable, "")
    return str(folder_at(data if Path(data).is_absolute() else usual) / "inforce" / "personal")


def holds_a_ledger(folder: str) -> bool:
    return os.path.lexists(Path(folder, "ledger.db"))


def personal_memory_under(project: Location | None) -> str | None:
    """The folder of the personal memory, if there is one and it is not itself the memory at `project`."""
    if not holds_a_ledger(folder := personal_folder()):
        return None
    is_itself = project and is_folder(project) and os.path.realpath(folder_at(project)) == os.path.realpath(folder)
    return None if is_itself else folder


def _require_not_planted(folder: Path) -> None:
    """Refuses another user's memory in a world-writable folder.

    Anyone could have put a memory into a folder such as /tmp, with a policy whose checks run commands.
    """
    with suppress(OSError, AttributeError):
        if folder.parent.stat().st_mode & stat.S_IWOTH and folder.lstat().st_uid != os.getuid():
            raise StorageError(f"The nearest memory, {folder}, is another user's. To use it, name it (--memory).")


def home_of(location: Location) -> Path:
    """The folder to which the policy's paths and the names of synced files are relative."""
    return folder_at(location).parent if is_folder(location) else folder_at(".")


def open_store(location: Location, create: bool) -> "Dialect":
    """Opens the SQLite or PostgreSQL store at a location. With `create`, a missing folder is made."""
    from inforce.ledger import ruling_log
    from inforce.ledger.sqlite import FILE_NAME, SQLite

    scheme = _scheme_of(location)
    if scheme in _DATABASE_SCHEMES:
        return _open_postgresql(f"postgresql://{os.fspath(location).strip().partition('://')[2]}")
    if scheme in _SERVER_SCHEMES:
        raise InvalidArgument("This needs the memory's own folder or postgresql:// URL, and not that of a server.")
    if scheme is not None:
        raise StorageError(f"A {scheme}:// location is not supported; name a folder, postgresql:// or https://.")
    store = SQLite.create_in(folder_at(location)) if create else SQLite(folder_at(location))
    if not (create or store.exists()):
        raise NotFound(
            f"There is no memory at {location}. A write or `inforce init` creates one; --memory names another."
        )
    if add_gitignore(folder := folder_at(location)):  # Files are made private only once, so the owner can undo that.
        for file in (*folder.glob(f"{FILE_NAME}*"), *folder.glob(f"{ruling_log.NAME}.db*")):
            with suppress(OSError):
                file.chmod(stat.S_IMODE(file.stat().st_mode) & ~stat.S_IRWXO)
    return store


def _open_postgresql(url: str) -> "Dialect":
    try:
        from inforce.ledger.postgresql import PostgreSQL
    except ModuleNotFoundError as error:
        raise StorageError(f"PostgreSQL needs the package {error.name}. {how_to_install('postgresql')}") from None
    return PostgreSQL(url)


def expand_home(raw: _Raw) -> _Raw | str:
    """Expands a leading `~` in a path, as a shell would. Any other input is returned for the verb to validate."""
    path = raw.__fspath__() if isinstance(raw, os.PathLike) else raw
    if isinstance(path, str) and path.startswith("~") and "\0" not in path:
        return os.path.expanduser(path)  # noqa: PTH111 - unlike Path's, it never raises.
    return raw
