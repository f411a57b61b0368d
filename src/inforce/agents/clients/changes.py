"""Working out the change to a client's files, and making it whole or not at all."""

import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path

from inforce.agents.clients import json_text, toml_text
from inforce.agents.clients.settings import Edit
from inforce.app.files import in_words, real
from inforce.app.publishing.disk import drafted, locked, put_in_place
from inforce.core.errors import InvalidArgument, StorageError

_BOM = "\ufeff"


@dataclass(frozen=True)
class Change:
    """`before` is empty for a file that is not there."""

    path: Path
    before: bytes
    after: bytes

    @property
    def diff(self) -> str:
        before, after = (data.decode("utf-8-sig").splitlines() for data in (self.before, self.after))
        return "\n".join(unified_diff(before, after, str(self.path), str(self.path), lineterm=""))


def changes_for(edits: Mapping[Path, Edit]) -> list[Change]:
    """Of the files that do not have their settings yet."""
    changes = []
    for path, edit in edits.items():
        try:
            before = _bytes_of(path)
            # The clients read no other encoding than UTF-8.
            changes.append(Change(path, before, _edited(path, before.decode(), edit).encode()))
        except (ValueError, RecursionError) as fault:
            why = "it is not text in UTF-8" if isinstance(fault, UnicodeDecodeError) else fault
            raise InvalidArgument(
                f"{path} cannot take the set-up: {why}. Correct that and run this again. Nothing was written."
            ) from None
    return [change for change in changes if change.after != change.before]


def make(changes: Sequence[Change]) -> None:
    contents = {real(change.path): change.after for change in changes}
    for path in contents:
        # Replacing a file asks only for the right to write to its folder.
        if path.exists() and not os.access(path, os.W_OK):
            raise StorageError(f"{path} is read-only. Nothing was written.")
    for path in contents:
        with in_words(path, "written"):
            path.parent.mkdir(parents=True, exist_ok=True)
    with locked(path.parent for path in contents):
        for change in changes:
            if _bytes_of(change.path) != change.before:
                raise StorageError(f"{change.path} changed while you were reading. Run it again. Nothing was written.")
        with drafted(contents):
            for path in contents:
                put_in_place(path)


def _bytes_of(path: Path) -> bytes:
    with in_words(path, "read"):
        try:
            return path.read_bytes()
        except FileNotFoundError:
            return b""


def _edited(path: Path, before: str, edit: Edit) -> str:
    syntax = toml_text if path.suffix == ".toml" else json_text
    windows = 0 < before.count("\r\n") == before.count("\n")
    text = (before.replace("\r\n", "\n") if windows else before).removeprefix(_BOM)
    if not isinstance(old := syntax.read(text), dict):
        raise ValueError("it does not hold a mapping")
    edit(new := deepcopy(old))
    if new == old:
        return before
    after: str = syntax.rewritten(text, new)
    return (_BOM if before.startswith(_BOM) else "") + (after.replace("\n", "\r\n") if windows else after)
