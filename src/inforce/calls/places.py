"""Where a call is made: the project's root, the working directory and the branch, and paths as patterns name them."""

import os
import posixpath
import re
import sys
from contextlib import suppress

_MAX_PATH, _MAX_FILE = 1000, 2**22
_MAX_EXPANDED = 200
_DRIVE = re.compile(r"(?:[/\\]{2}\?[/\\])?([A-Za-z]):(?:[/\\]|$)")
_ROOTS = ("$CLAUDE_PROJECT_DIR", "${CLAUDE_PROJECT_DIR}", "$(git rev-parse --show-toplevel)")
_HOMES = ("~", "$HOME", "${HOME}", "$env:USERPROFILE")
UNKNOWN_FOLDER = "/unknown"


def in_posix_form(path: str) -> str:
    """A Windows path as Git Bash and Claude Code's permissions write it: `C:\\app` is `/c/app`."""
    if drive := _DRIVE.match(path):
        return f"/{drive[1].lower()}/" + path[drive.end() :].replace("\\", "/")
    return path.replace("\\", "/")


class Place:
    """A project that is not looked at on disk. With `ignores_case`, names that differ only in case are the same."""

    def __init__(self, root: str = "/project", folder: str = ".", branch: str = "", home: str = "/home") -> None:
        self.ignores_case = bool(_DRIVE.match(root))
        self.root, self.home = (posixpath.normpath(in_posix_form(path)) for path in (root, home))
        self.folder, self._branch = self.resolve(folder, self.root), branch

    def resolve(self, path: str, folder: str) -> str:
        """The absolute form of a path that was given in a folder."""
        first, slash, rest = in_posix_form(path[:_MAX_PATH]).partition("/")
        if first in _HOMES or first in _ROOTS:
            first = self.home if first in _HOMES else self.root
        elif first.startswith("$"):
            first = "." if first in ("$PWD", "${PWD}", "$(pwd)") else UNKNOWN_FOLDER
        return posixpath.normpath(posixpath.join(folder, first + slash + rest))[:_MAX_PATH]

    def names_of(self, path: str) -> tuple[str, ...]:
        """An absolute path from the project's root, from `~` and from `//`, as far as it lies under those."""
        in_home = self._below(path, self.home)
        names = self._below(path, self.root_for(path)), f"~/{in_home}" if in_home else None, f"/{path}"
        return tuple(name for name in names if name is not None)

    def _below(self, path: str, folder: str) -> str | None:
        start, prefix = f"{path}/"[: len(folder.rstrip("/")) + 1], f"{folder.rstrip('/')}/"
        is_below = start.lower() == prefix.lower() if self.ignores_case else start == prefix
        return path[len(prefix) :] if is_below else None

    def root_for(self, path: str) -> str:
        return self.root

    def branch_in(self, folder: str) -> str:
        return self._branch

    def exists(self, path: str) -> bool | None:
        """Whether there is such a file, or None if that is not known."""
        return None

    def is_folder(self, path: str) -> bool:
        return False

    def text_of(self, path: str, most: int = _MAX_FILE) -> str:
        return ""

    def files_meant(self, path: str) -> list[str]:
        """The path, and those that its wildcards stand for."""
        return [path]

    def real(self, path: str) -> str:
        """The path without links."""
        return path


class PlaceOnDisk(Place):
    """A project on this machine. Each of its git worktrees has a root and a branch of its own."""

    def __init__(self, folder: str, named_root: str, memory_home: str) -> None:
        """`named_root` is the project's folder as the client names it, and `memory_home` the one with `.inforce`."""
        self._tops: dict[str, str] = {}
        self._git_files: dict[str, str] = {}
        folder = folder if _DRIVE.match(folder) else os.path.abspath(folder)
        super().__init__(named_root or folder, folder, home=os.path.expanduser("~"))
        self.ignores_case |= sys.platform == "darwin"
        top, home = self._top_of(self.root), in_posix_form(memory_home)
        holds_it = home and home != self.home and self._below(self.root, home) is not None
        # The client may have been started in a subfolder, while the rules speak from the memory's folder.
        if holds_it and (not top or self._below(home, top) is not None):
            self.root = home
        elif top and top != self.home and not named_root:
            self.root = top

    def _native(self, path: str) -> str:
        return f"{path[1]}:{path[2:] or '/'}" if os.name == "nt" and path[2:3] in ("/", "") and path[1:] else path

    def _top_of(self, path: str) -> str:
        """The nearest folder that has a `.git`, or nothing."""
        visited = []
        while path not in self._tops:
            visited.append(path)
            if (is_top := self.exists(f"{path}/.git")) or path == posixpath.dirname(path):
                self._tops[path] = path if is_top else ""
            else:
                path = posixpath.dirname(path)
        self._tops |= dict.fromkeys(visited, self._tops[path])
        return self._tops[path]

    def text_of(self, path: str, most: int = _MAX_FILE) -> str:
        if os.path.isfile(self._native(path)):  # Opening a pipe would wait for ever.
            with suppress(OSError), open(self._native(path), encoding="utf-8", errors="replace") as file:
                return file.read(most)
        return ""

    def _read(self, path: str) -> str:
        if path not in self._git_files:
            self._git_files[path] = self.text_of(path, _MAX_PATH).strip()
        return self._git_files[path]

    def _git_folder(self, top: str) -> str:
        link = self._read(f"{top}/.git").removeprefix("gitdir:").strip()
        return self.resolve(link or ".git", top)

    def _repository(self, top: str) -> str:
        own = self._git_folder(top)
        return self.real(self.resolve(self._read(f"{own}/commondir") or ".", own))

    def real(self, path: str) -> str:
        try:
            return in_posix_form(os.path.realpath(self._native(path)))
        except ValueError:
            return path

    def root_for(self, path: str) -> str:
        top, own = self._top_of(path), self._top_of(self.root)
        if top and own and top != own and self._repository(top) == self._repository(own):
            return top + self.root[len(own) :]
        return self.root if self._below(path, self.root) is not None else self.real(self.root)

    def branch_in(self, folder: str) -> str:
        head = self._read(f"{self._git_folder(top)}/HEAD") if (top := self._top_of(folder)) else ""
        return head.partition("ref: refs/heads/")[2]

    def exists(self, path: str) -> bool:
        return os.path.lexists(self._native(path))

    def is_folder(self, path: str) -> bool:
        return os.path.isdir(self._native(path))

    def files_meant(self, path: str) -> list[str]:
        if "*" not in posixpath.basename(path) or "*" in posixpath.dirname(path) or "\0" in path:
            return [path]
        from glob import glob

        return [path, *map(in_posix_form, glob(self._native(path))[:_MAX_EXPANDED])]
