"""The files of a folder that hold prose, and why the others are not read. No link out of the folder is followed.

What a walk through a folder leaves out: hidden files, what git ignores, and what is no document of its owner's.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b, file_digest
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

from inforce.core.errors import InvalidRecord, NotFound
from inforce.core.value import encode
from inforce.sources.columns import column_named
from inforce.sources.documents.converted import Converted, NotReadable
from inforce.sources.documents.formats import HTML, LARGEST_TEXT, converted, is_document, is_markdown, too_large
from inforce.sources.markdown.source_types import is_archived

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_NOT_NOTES = frozenset({"node_modules", "site-packages", "__pycache__", "__MACOSX"})
# Hidden folders in which agents keep their instructions, with the folders on the way to them.
_FOR_AGENTS = re.compile(r"(?:^|/)(?:\.github(?:/|$)|\.(?:claude|cursor)(?:/rules(?:/|$)|$))")
_FORMS = re.compile(r"(?:^|/)\.github/(?:issue|pull_request|discussion)_template", re.IGNORECASE)
_BOILERPLATE = re.compile(
    r"(?:^|/)(?:(?:(?:[\w-]+[._-])?licen[cs]es?|copying|notice|authors|third.party\w*)(?:[._-][\w.-]*)?"
    r"|cmakelists|robots|(?:[\w-]+\.)?egg-info/\w+)\.(?:txt|rst)$|\.rst\.txt$",
    re.IGNORECASE,
)
_BUILT = re.compile(r"(?:^|/)(?:_?build|_?site|dist|target|htmlcov|coverage|_?templates|_layouts|_includes)/")
_LISTED = re.compile(r"\S+|-\w \S+|--.*|[\w.\[\],-]+ ?[<>=!~@;].*|[\d\W]+")
_FOR_TOOLS, _GENERATED, _A_LIST = NO_DOCUMENTS = (
    "it is a licence or a file for a tool",
    "it is built HTML, or a template for some",
    "it is a list of names or numbers",
)

_TABLES = (".csv", ".tsv", ".xlsx")
_TO_SAVE_AGAIN = (".doc", ".odt", ".rtf", ".pages", ".ppt", ".pptx", ".odp", ".epub", ".adoc", ".gdoc", ".eml", ".msg")
_LARGEST_FOLDER, _MOST_FILES = 256 * 2**20, 100_000
A_TABLE, _IGNORED, _OTHER = "a table is synced by its own name", ".gitignore names it", "its format is not read"
_ONE_BY_ONE = 10  # Files that are skipped for one of the reasons that a repository is full of.


def is_hidden(name: str) -> bool:
    """`name` is a path within the folder. Editors keep their drafts and locks under such names."""
    parts = _FOR_AGENTS.sub("/", name).split("/")
    return any(part.startswith((".", "~$")) or part in _NOT_NOTES for part in parts)


def why_no_document(name: str, data: bytes) -> str | None:
    """Of a file in a folder, which has the suffix of one. `data` is how it starts."""
    if is_markdown(name):
        return "it is a template" if _FORMS.search(name) else None
    if _BOILERPLATE.search(name) and not re.search(r"polic|period|terms|guide", name.rpartition("/")[2], re.IGNORECASE):
        return _FOR_TOOLS
    if name.lower().endswith(HTML) and (_BUILT.search(name) or re.search(rb"\{%.*%\}|<%.*%>", data)):
        return _GENERATED
    if name.lower().endswith(".txt"):
        lines = [line.partition("#")[0].strip() for line in _first_lines(data)]
        listed = [bool(_LISTED.fullmatch(line)) for line in lines if line]
        if listed and sum(listed) > 0.9 * len(listed) and data.replace(b"\0", b"").isascii():
            return _A_LIST
    return None


def is_for_agents(name: str) -> bool:
    return bool(_FOR_AGENTS.search(name))


def is_a_table(data: bytes) -> bool:
    """Whether a `.txt` file has a header that names a record's fields."""
    for line in _first_lines(data)[:50]:
        columns = [column_named(cell.strip('" ')) for cell in re.split(r"[,;\t|]", line) if len(cell) < 40]
        if {"value", "text"} & set(columns) and (sum(map(bool, columns)) > 1 or line == _first_lines(data)[0]):
            return True
    return False


def _first_lines(data: bytes) -> list[str]:
    """Enough to tell a file's kind by, in whichever encoding."""
    return data.replace(b"\0", b"").decode("ascii", "ignore").splitlines()


@dataclass(frozen=True)
class IgnoreRules:
    """Those of each `.gitignore` that holds in a folder, outermost first, with the folder's path from that file."""

    specs: tuple[tuple[str, "GitIgnoreSpec"], ...] = ()

    @classmethod
    def above(cls, folder: Path) -> Self:
        """From the top of its repository. Whoever names an ignored folder wants it read."""
        upwards = [folder, *folder.parents]
        top = next((at for at, one in enumerate(upwards) if (one / ".git").exists()), 0)
        rules = cls()
        for inner in reversed(upwards[:top]):
            rules = rules.with_those_in(inner.parent)
            rules = cls() if rules.ignore(f"{inner.name}/") else rules.within(inner.name)
        return rules

    def with_those_in(self, folder: Path) -> Self:
        if not (file := folder / ".gitignore").is_file():
            return self
        from pathspec import GitIgnoreSpec

        patterns: list[Any] = []
        for line in file.read_text("utf-8-sig", "replace").splitlines():
            with suppress(ValueError, re.error):  # Git too passes over a pattern that is invalid.
                patterns += GitIgnoreSpec.from_lines([line]).patterns
        return type(self)((*self.specs, ("", GitIgnoreSpec(patterns))))

    def within(self, name: str) -> Self:
        return type(self)(tuple((f"{path}{name}/", spec) for path, spec in self.specs))

    def ignore(self, name: str) -> bool:
        """A folder's name ends in a slash. The innermost file that speaks of it decides."""
        verdicts = (spec.check_file(path + name).include for path, spec in reversed(self.specs))
        return next((verdict for verdict in verdicts if verdict is not None), False)


class Stored(NamedTuple):
    """A document that stays on disk until it is converted."""

    path: Path
    digest: bytes


Content: TypeAlias = bytes | Stored | Converted


@dataclass
class Shelf:
    """`files` are by their paths within `root`: Markdown as bytes, and documents before or after their conversion.

    `skipped` says, by path, why a file was not read. So does `unreadable`, of files whose records must stay.
    """

    root: Path
    files: dict[PurePosixPath, Content] = field(default_factory=dict)
    skipped: dict[PurePosixPath, str] = field(default_factory=dict)
    unreadable: dict[PurePosixPath, str] = field(default_factory=dict)


def digest_of(content: Content) -> bytes:
    if isinstance(content, Stored):
        return content.digest
    return blake2b(content if isinstance(content, bytes) else encode(content), digest_size=16).digest()


def document_of(content: Stored | Converted, encoding: str | None) -> Converted:
    if isinstance(content, Converted):
        return content
    try:
        return converted(content.path.name, content.path.read_bytes(), encoding)
    except OSError as error:
        raise NotReadable(f"it cannot be read: {error.strerror}", may_pass=True) from None


def holds_prose(file: Path) -> bool:
    """Of a file that is named on its own. A `.txt` file may be a table, and an empty one may have been."""
    if file.suffix.lower() != ".txt":
        return is_markdown(file.name) or is_document(file.name)
    opening = _opening(file) if file.is_file() and os.access(file, os.R_OK) else b""
    return bool(opening.strip()) and not is_a_table(opening)


def shelf_at(path: Path) -> Shelf:
    """`path` is a folder, or one file."""
    try:
        if not (path.is_dir() or path.is_file()):
            raise NotFound(f"{path} is not a file or a folder; check the path.")
        shelf = Shelf(path if path.is_dir() else path.parent)
        real = Path(os.path.realpath(shelf.root))
        found = list(_walk(shelf, real)) if path.is_dir() else [(path.name, path.stat().st_size)]
        if is_archived(PurePosixPath(real.name, "x")):
            # Synced on its own, it is still an archive.
            shelf.root = shelf.root.parent if shelf.root.name == real.name else real.parent
            found = [(f"{real.name}/{name}", size) for name, size in found]
            shelf.skipped = {real.name / name: why for name, why in shelf.skipped.items()}
        check_sizes(shelf.root, [(name, size if is_markdown(name) else 0) for name, size in found])
        for name, size in sorted(found):
            if is_markdown(name):
                with open(f"{shelf.root}/{name}", "rb") as file:  # noqa: PTH123 - Path would double the time.
                    shelf.files[PurePosixPath(name)] = file.read()
            else:
                _shelve_document(shelf, name, size, is_named=not path.is_dir())
    except (OSError, ValueError) as error:
        which, why = getattr(error, "filename", None) or path, getattr(error, "strerror", error)
        raise InvalidRecord(f"{which} cannot be read: {why}.") from None
    return shelf


def _shelve_document(shelf: Shelf, name: str, size: int, is_named: bool) -> None:
    """Unlike Markdown, one that cannot be read does not keep the folder out."""
    path, file = PurePosixPath(name), shelf.root / name
    try:
        opening = _opening(file)
        if not is_named and name.lower().endswith(".txt") and is_a_table(opening):
            shelf.unreadable[path] = A_TABLE
        elif not is_named and (why := why_no_document(name, opening)):
            shelf.skipped[path] = why
        elif why := too_large(name, size):
            shelf.unreadable[path] = why
        else:
            with file.open("rb") as content:
                shelf.files[path] = Stored(file, file_digest(content, "sha256").digest()[:16])
    except OSError as error:
        shelf.unreadable[path] = f"it cannot be read: {error.strerror}"


def _opening(file: Path) -> bytes:
    with file.open("rb") as content:
        return content.read(4096)


def _walk(shelf: Shelf, real_root: Path) -> Iterator[tuple[str, int]]:
    folders, count = [("", IgnoreRules.above(real_root))], 0
    while folders and count <= _MOST_FILES:
        within, rules = folders.pop()
        rules = rules.with_those_in(shelf.root / within)
        with os.scandir(shelf.root / within) as listing:
            found = [one for one in listing if not is_hidden(within + one.name)]
        for one in found:
            name, is_folder = within + one.name, one.is_dir(follow_symlinks=False)
            is_read = is_markdown(name) or (is_document(name) and not is_for_agents(name))
            why = None
            if not name.isprintable():
                name, why = ascii(name)[1:-1], "its name has a character that cannot be printed"
            elif (is_folder or is_read) and rules.ignore(one.name + "/" * is_folder):
                why = _IGNORED
            elif one.is_symlink() and not Path(os.path.realpath(one)).is_relative_to(real_root):
                why = "it is a link that leaves the folder"
            elif is_folder:
                folders.append((f"{name}/", rules.within(one.name)))
            elif not one.is_file(follow_symlinks=False):
                continue  # What a link within leads to is read itself.
            elif not is_read:
                why = None if is_for_agents(name) else _why_not_read(name)
            elif not (is_markdown(name) and (why := why_no_document(name, b""))):
                count += 1
                yield name, one.stat().st_size
            if why:
                shelf.skipped[PurePosixPath(name)] = why


def _why_not_read(name: str) -> str:
    if name.lower().endswith(_TO_SAVE_AGAIN):
        return f"the format {PurePosixPath(name).suffix.lower()} is not read; save it as .docx or .pdf"
    return A_TABLE if name.lower().endswith(_TABLES) else _OTHER


def skipped_lines(shelf: Shelf, more: Mapping[PurePosixPath, str]) -> list[str]:
    """A line for each file, but one for all that a repository has many of. Those come last."""
    root, reasons, routine = shelf.root, {**shelf.skipped, **shelf.unreadable, **more}, defaultdict(list)
    lines = []
    for path, why in sorted(reasons.items()):
        if why in (_IGNORED, _OTHER, A_TABLE, *NO_DOCUMENTS):
            routine[why].append(path)
        else:
            lines.append(f"{root / path}: {why}.")
    for why, paths in sorted(routine.items(), key=lambda pair: pair[0] == _OTHER):
        if len(paths) > _ONE_BY_ONE:
            lines.append(f"{root / paths[0]} and {len(paths) - 1:,} more: {why}.")
        else:
            lines += [f"{root / path}: {why}." for path in paths]
    return lines


def check_sizes(root: Path, found: list[tuple[str, int]]) -> None:
    for name, size in found:
        if size > LARGEST_TEXT:
            raise InvalidRecord(f"{root / name} is larger than the limit of 8 MB for Markdown; split it.")
    if len(found) > _MOST_FILES or sum(size for _, size in found) > _LARGEST_FOLDER:
        raise InvalidRecord(
            f"{root} has more than the limit of 100,000 files or 256 MB of Markdown; name a part of it."
        )
