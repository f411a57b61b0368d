"""The Markdown files of a folder, as bytes. A link that leaves the folder is not followed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from inforce.core.errors import InvalidRecord, NotFound
from inforce.sources.markdown.kinds import is_archived

SUFFIXES = (".md", ".markdown", ".mdx", ".mdc")
_TABLES = (".csv", ".tsv", ".xlsx")
_NOT_NOTES = frozenset({"node_modules", "site-packages", "__pycache__", "__MACOSX"})
_LARGEST_FILE, _LARGEST_FOLDER, _MOST_FILES = 8 * 2**20, 256 * 2**20, 100_000


@dataclass
class Shelf:
    """`files` are by their paths within `root`. `skipped` says, by path, why a file was not read."""

    root: Path
    files: dict[PurePosixPath, bytes] = field(default_factory=dict)
    skipped: dict[PurePosixPath, str] = field(default_factory=dict)


def is_markdown(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_hidden(name: str) -> bool:
    """Editors keep their drafts and locks under such names."""
    return name.startswith((".", "~$")) or name in _NOT_NOTES


def shelf_at(path: Path) -> Shelf:
    """`path` is a folder, or one file."""
    try:
        if not (path.is_dir() or path.is_file()):
            raise NotFound(f"{path} is not a file or a folder; check the path.")
        shelf = Shelf(path if path.is_dir() else path.parent)
        found = list(_walk(shelf, os.path.realpath(path))) if path.is_dir() else [(path.name, path.stat().st_size)]
        if is_archived(PurePosixPath(folder := Path(os.path.realpath(shelf.root)).name, "x")):
            # Synced on its own, it is still an archive.
            shelf.root = shelf.root.parent if shelf.root.name == folder else Path(os.path.realpath(shelf.root)).parent
            found = [(f"{folder}/{name}", size) for name, size in found]
            shelf.skipped = {folder / name: why for name, why in shelf.skipped.items()}
        check_sizes(shelf.root, found)
        for name, _ in sorted(found):
            shelf.files[PurePosixPath(name)] = (shelf.root / name).read_bytes()
    except (OSError, ValueError) as error:
        which, why = getattr(error, "filename", None) or path, getattr(error, "strerror", error)
        raise InvalidRecord(f"{which} cannot be read: {why}.") from None
    return shelf


def _walk(shelf: Shelf, real_root: str) -> Iterator[tuple[str, int]]:
    folders, count = [""], 0
    while folders and count <= _MOST_FILES:
        within = folders.pop()
        with os.scandir(shelf.root / within) as listing:
            found = [one for one in listing if not is_hidden(one.name)]
        for one in found:
            name = within + one.name
            if not name.isprintable():
                shelf.skipped[PurePosixPath(ascii(name)[1:-1])] = "its name has a character that cannot be printed"
            elif one.is_symlink() and not Path(os.path.realpath(one)).is_relative_to(real_root):
                shelf.skipped[PurePosixPath(name)] = "it is a link that leaves the folder"
            elif one.is_dir(follow_symlinks=False):
                folders.append(f"{name}/")
            # What a link within leads to is read itself.
            elif is_markdown(name) and one.is_file(follow_symlinks=False):
                count += 1
                yield name, one.stat().st_size
            elif name.lower().endswith(_TABLES):
                shelf.skipped[PurePosixPath(name)] = "a table is synced by its own name"


def check_sizes(root: Path, found: list[tuple[str, int]]) -> None:
    for name, size in found:
        if size > _LARGEST_FILE:
            raise InvalidRecord(f"{root / name} is larger than the limit of 8 MB for Markdown; split it.")
    if len(found) > _MOST_FILES or sum(size for _, size in found) > _LARGEST_FOLDER:
        raise InvalidRecord(
            f"{root} has more than the limit of 100,000 files or 256 MB of Markdown; name a part of it."
        )
