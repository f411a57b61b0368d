"""What `connect` asks git about a repository, and the lines by which it keeps its own files out of commits."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from inforce.agents.connect.file_changes import FileChange, read_bytes
from inforce.service.files import real_path
from inforce.sources.git_files import run_git

_COMMENT = b"# inforce connect: this file has paths of this machine.\n"


@dataclass(frozen=True)
class Repository:
    """A checkout. `git_folder` is the one that all its worktrees share."""

    root: Path
    git_folder: Path

    @classmethod
    def around(cls, folder: Path) -> Self | None:
        root = next((place for place in (folder, *folder.parents) if os.path.lexists(place / ".git")), None)
        return cls(root, real_path(root / _git(root, "rev-parse", "--git-common-dir").rstrip("\n"))) if root else None

    def name_of(self, file: Path) -> str | None:
        """The name under which git would see a file's content, or None if that lies outside the repository."""
        real = real_path(file)
        return real.relative_to(self.root).as_posix() if real.is_relative_to(self.root) else None

    def tracks(self, name: str) -> bool:
        return bool(_git(self.root, "--literal-pathspecs", "ls-files", "--", name))

    def ignores(self, name: str) -> bool:
        return bool(self._ignore_rule(name))

    def insists_on(self, name: str) -> bool:
        """Whether a `.gitignore` takes the file back in with `!`, which `info/exclude` cannot overrule."""
        return not self.ignores(name) and bool(self._ignore_rule(name, "--verbose"))

    def _ignore_rule(self, name: str, *options: str) -> str:
        return _git(self.root, "check-ignore", *options, "--", f"./{name}")

    def other_worktrees(self) -> list[Path]:
        lines = _git(self.root, "worktree", "list", "--porcelain").split("\n")
        roots = (real_path(Path(line.removeprefix("worktree "))) for line in lines if line.startswith("worktree "))
        return [root for root in roots if root != self.root]

    def excluding(self, added: Iterable[str], removed: Iterable[str]) -> FileChange:
        """The change to `info/exclude` that makes git ignore some files, and no longer ignore others on our account."""
        file = self.git_folder / "info" / "exclude"
        after = before = read_bytes(file)
        for name in removed:
            after = after.replace(_exclusion(name), b"")
        for lines in map(_exclusion, added):
            if lines not in after:
                after += (b"\n" if after and not after.endswith(b"\n") else b"") + lines
        return FileChange(file, before, after)


def _exclusion(name: str) -> bytes:
    return _COMMENT + b"/" + os.fsencode(re.sub(r"[\\*?\[ ]", r"\\\g<0>", name)) + b"\n"


def _git(root: Path, *arguments: str) -> str:
    return os.fsdecode(run_git(root, *arguments))
