"""What a memory has to do with git: staying out of commits, and being shared by a repository's worktrees."""

import os
from contextlib import suppress
from pathlib import Path

from inforce.ledger import rulings, sqlite

OWN_FOLDER = ".inforce"
_PATTERNS = (f"/{sqlite.FILE_NAME}*", f"/{rulings.NAME}.db*", f"/.{sqlite.FILE_NAME}-*")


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
