"""Plans changes to a client's files, and writes all of them or none."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from typing import Any, TypeAlias

from inforce.agents.connect import json_edit, toml_edit
from inforce.core.errors import InvalidArgument, StorageError
from inforce.features.publish.targets import lock_folders, put_in_place, write_drafts
from inforce.service.files import real_path, translate_os_errors

ClientSettings: TypeAlias = dict[str, Any]
# It changes the settings in place, and raises `ValueError` if they have a shape that it cannot extend.
Edit: TypeAlias = Callable[[ClientSettings], None]

_BOM = "\ufeff"


@dataclass(frozen=True)
class FileChange:
    """A file's content before and after. `before` is empty for a new file, and `after` is None for a deleted one."""

    path: Path
    before: bytes
    after: bytes | None
    is_program: bool = False

    @property
    def diff(self) -> str:
        before, after = (data.decode("utf-8-sig", "replace").splitlines() for data in (self.before, self.after or b""))
        return "\n".join(unified_diff(before, after, str(self.path), str(self.path), lineterm=""))


def edited(path: Path, edit: Edit, keep: bool = False) -> FileChange:
    """The change that an edit makes to a file. One that is left without settings is deleted, unless it is to `keep`."""
    before = read_bytes(path)
    try:
        after = _apply_edit(path, before.decode(), edit).encode()  # The clients read no other encoding than UTF-8.
    except (ValueError, RecursionError) as fault:
        why = "it is not text in UTF-8" if isinstance(fault, UnicodeDecodeError) else fault
        raise InvalidArgument(
            f"{path} cannot be edited: {why}. Correct that and run this again. Nothing was written."
        ) from None
    is_spent = after != before and after.strip() in (b"", b"{}") and not (keep or path.is_symlink())
    return FileChange(path, before, None if is_spent else after)


def apply_changes(changes: Sequence[FileChange]) -> None:
    """Write all the changed files, or none."""
    by_path = {real_path(change.path): change for change in changes}
    for path in by_path:
        # Replacing a file needs only the right to write to its folder, so a read-only file is checked here.
        if path.exists() and not os.access(path, os.W_OK):
            raise StorageError(f"{path} is read-only. Nothing was written.")
    for path in by_path:
        with translate_os_errors(path, "written"):
            path.parent.mkdir(parents=True, exist_ok=True)
    with lock_folders(path.parent for path in by_path):
        for change in changes:
            if read_bytes(change.path) != change.before:
                raise StorageError(f"{change.path} changed while you were reading. Run it again. Nothing was written.")
        with write_drafts({path: change.after for path, change in by_path.items() if change.after is not None}):
            for path, change in by_path.items():
                _carry_out(path, change)


def _carry_out(path: Path, change: FileChange) -> None:
    with translate_os_errors(path, "written"):
        if change.after is None:
            path.unlink()
            with suppress(OSError):  # Only an empty folder goes, such as a `.cursor` that held nothing else.
                if path.parent.name.startswith(".") or change.is_program:
                    path.parent.rmdir()
            return
        put_in_place(path)
        if change.is_program:
            path.chmod(0o755)


def read_bytes(path: Path) -> bytes:
    with translate_os_errors(path, "read"):
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return b""


def _apply_edit(path: Path, before: str, edit: Edit) -> str:
    syntax = toml_edit if path.suffix == ".toml" else json_edit
    windows = 0 < before.count("\r\n") == before.count("\n")
    text = (before.replace("\r\n", "\n") if windows else before).removeprefix(_BOM)
    if not isinstance(old := syntax.read(text), dict):
        raise ValueError("it does not hold a mapping")
    edit(new := deepcopy(old))
    if new == old:
        return before
    after: str = syntax.rewritten(text, new)
    return (_BOM if before.startswith(_BOM) else "") + (after.replace("\n", "\r\n") if windows else after)
