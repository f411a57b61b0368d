"""Walks a folder to collect the files that hold prose, and says why each other file is skipped.

It leaves out hidden files, what git ignores, and boilerplate such as licences and built HTML. No link out of the folder
is followed.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b, file_digest
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeAlias

from inforce.core.errors import InvalidRecord, NotFound
from inforce.core.value import encode
from inforce.sources.columns import column_for_header
from inforce.sources.documents.converted import Converted, NotReadable
from inforce.sources.documents.formats import (
    HTML_SUFFIXES,
    MAX_TEXT_BYTES,
    convert_document,
    is_document,
    is_markdown,
    why_too_large,
)
from inforce.sources.ignored_files import IgnoreRules, is_for_agents, is_hidden
from inforce.sources.instruction_files import folder_in_project, is_instruction_file
from inforce.sources.markdown.source_types import is_archived

OPENING_BYTES = 4096  # Enough of a file to tell its kind.
_GITHUB_TEMPLATE = re.compile(r"(?:^|/)\.github/(?:issue|pull_request|discussion)_template", re.IGNORECASE)
_BOILERPLATE = re.compile(
    r"(?:^|/)(?:(?:(?:[\w-]+[._-])?licen[cs]es?|copying|notice|authors|third.party\w*)(?:[._-][\w.-]*)?"
    r"|cmakelists|robots|(?:[\w-]+\.)?egg-info/\w+)\.(?:txt|rst)$|\.rst\.txt$",
    re.IGNORECASE,
)
_BUILD_FOLDER = re.compile(r"(?:^|/)(?:_?build|_?site|dist|target|htmlcov|coverage|_?templates|_layouts|_includes)/")
_LIST_LINE = re.compile(r"\S+|-\w \S+|--.*|[\w.\[\],-]+ ?[<>=!~@;].*|[\d\W]+")
_FOR_TOOLS, _GENERATED, _A_LIST = NOT_A_DOCUMENT_REASONS = (
    "it is a licence or a file for a tool",
    "it is built HTML, or a template for some",
    "it is a list of names or numbers",
)

_TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_UNSUPPORTED_SUFFIXES = tuple(".doc .odt .rtf .pages .ppt .pptx .odp .epub .adoc .gdoc .eml .msg".split())
_MAX_FOLDER_BYTES, _MAX_FILES = 256 * 2**20, 100_000
TABLE_REASON = "a table is synced by its own name"
_IGNORED_REASON = ".gitignore names it"
_FORMAT_REASON = "its format is not read"
_MAX_LISTED_PER_REASON = 10  # More files than this with the same routine reason share one line.


def why_not_a_document(name: str, data: bytes) -> str | None:
    """Says why a file with a document's suffix is skipped, or None. `data` is the start of the file."""
    if is_markdown(name):
        return "it is a template" if _GITHUB_TEMPLATE.search(name) else None
    if _BOILERPLATE.search(name) and not re.search(r"polic|period|terms|guide", name.rpartition("/")[2], re.IGNORECASE):
        return _FOR_TOOLS
    if name.lower().endswith(HTML_SUFFIXES) and (_BUILD_FOLDER.search(name) or re.search(rb"\{%.*%\}|<%.*%>", data)):
        return _GENERATED
    if name.lower().endswith(".txt"):
        lines = [line.partition("#")[0].strip() for line in _first_lines(data)]
        listed = [bool(_LIST_LINE.fullmatch(line)) for line in lines if line]
        if listed and sum(listed) > 0.9 * len(listed) and data.replace(b"\0", b"").isascii():
            return _A_LIST
    return None


def is_a_table(data: bytes) -> bool:
    """Whether a `.txt` file has a header that names a record's fields."""
    for line in _first_lines(data)[:50]:
        columns = [column_for_header(cell.strip('" ')) for cell in re.split(r"[,;\t|]", line) if len(cell) < 40]
        if {"value", "text"} & set(columns) and (sum(map(bool, columns)) > 1 or line == _first_lines(data)[0]):
            return True
    return False


def _first_lines(data: bytes) -> list[str]:
    """Decodes the start of a file as ASCII lines, which is enough to recognise the file's kind in any encoding."""
    return data.replace(b"\0", b"").decode("ascii", "ignore").splitlines()


class DocumentOnDisk(NamedTuple):
    """A document that stays on disk until it is converted."""

    path: Path
    digest: bytes


FileContent: TypeAlias = bytes | DocumentOnDisk | Converted


@dataclass
class FileSet:
    """The files collected from a folder, keyed by their paths within `root`."""

    root: Path
    files: dict[PurePosixPath, FileContent] = field(default_factory=dict)  # Markdown is held as bytes.
    skipped: dict[PurePosixPath, str] = field(default_factory=dict)  # Why each file was left out.
    unreadable: dict[PurePosixPath, str] = field(default_factory=dict)  # The same, for files whose records are kept.
    instructions: dict[PurePosixPath, str] = field(default_factory=dict)  # The folder that each of these files is for.


def digest_of(content: FileContent) -> bytes:
    if isinstance(content, DocumentOnDisk):
        return content.digest
    return blake2b(content if isinstance(content, bytes) else encode(content), digest_size=16).digest()


def load_document(content: DocumentOnDisk | Converted, encoding: str | None) -> Converted:
    """Returns a document as Markdown, converting it if it is still on disk."""
    if isinstance(content, Converted):
        return content
    try:
        return convert_document(content.path.name, content.path.read_bytes(), encoding)
    except OSError as error:
        raise NotReadable(f"it cannot be read: {error.strerror}", is_transient=True) from None


def holds_prose(file: Path) -> bool:
    """Whether a file that the user named directly is Markdown or a document, and not a table.

    A `.txt` file counts as a table if it has a table's header, or if it is empty and so may be an emptied table.
    """
    if file.suffix.lower() != ".txt":
        return is_markdown(file.name) or is_document(file.name)
    opening = _read_start(file) if file.is_file() and os.access(file, os.R_OK) else b""
    return bool(opening.strip()) and not is_a_table(opening)


def collect_files(path: Path, project: Path) -> FileSet:
    """Collects the Markdown files and documents of a folder, or the single file that `path` names.

    `project` is the real path of the folder from which the paths of instruction files count.
    """
    try:
        if not (path.is_dir() or path.is_file()):
            raise NotFound(f"{path} is not a file or a folder; check the path.")
        links: dict[Path, Path] = {}  # By the real path of its target, a link that has an instruction file's name.
        if path.is_symlink() and is_instruction_file(link := Path(os.path.realpath(path.parent), path.name)):
            links[target := Path(os.path.realpath(path))] = link
            if is_markdown(target.name):
                path = target if path.is_absolute() else Path(os.path.relpath(target))
        file_set = FileSet(path if path.is_dir() else path.parent)
        real = Path(os.path.realpath(file_set.root))
        sizes = (
            list(dict(_walk(file_set, real, links)).items()) if path.is_dir() else [(path.name, path.stat().st_size)]
        )
        for name, _ in sizes:
            named = real / name if is_instruction_file(f"{real}/{name}") else links and links.get(real / name)
            if named:
                file_set.instructions[PurePosixPath(name)] = folder_in_project(named, project)
        if is_archived(PurePosixPath(real.name, "x")):
            # Synced on its own, it is still an archive.
            file_set.root = file_set.root.parent if file_set.root.name == real.name else real.parent
            sizes = [(f"{real.name}/{name}", size) for name, size in sizes]
            file_set.skipped = {real.name / name: why for name, why in file_set.skipped.items()}
            file_set.instructions = {real.name / name: folder for name, folder in file_set.instructions.items()}
        check_sizes(file_set.root, [(name, size if is_markdown(name) else 0) for name, size in sizes])
        for name, size in sorted(sizes):
            if is_markdown(name):
                with open(f"{file_set.root}/{name}", "rb") as file:  # noqa: PTH123 - Path would double the time.
                    file_set.files[PurePosixPath(name)] = file.read()
            else:
                _add_document(file_set, name, size, is_named=not path.is_dir())
    except (OSError, ValueError) as error:
        which, why = getattr(error, "filename", None) or path, getattr(error, "strerror", error)
        raise InvalidRecord(f"{which} cannot be read: {why}.") from None
    return file_set


def _add_document(file_set: FileSet, name: str, size: int, is_named: bool) -> None:
    """Adds a document to the set. An unreadable document is only noted, whereas unreadable Markdown stops the sync."""
    path, file = PurePosixPath(name), file_set.root / name
    try:
        opening = _read_start(file)
        if not is_named and name.lower().endswith(".txt") and is_a_table(opening):
            file_set.unreadable[path] = TABLE_REASON
        elif not is_named and (why := why_not_a_document(name, opening)):
            file_set.skipped[path] = why
        elif why := why_too_large(name, size):
            file_set.unreadable[path] = why
        else:
            with file.open("rb") as content:
                file_set.files[path] = DocumentOnDisk(file, file_digest(content, "sha256").digest()[:16])
    except OSError as error:
        file_set.unreadable[path] = f"it cannot be read: {error.strerror}"


def _read_start(file: Path) -> bytes:
    with file.open("rb") as content:
        return content.read(OPENING_BYTES)


def _walk(file_set: FileSet, real_root: Path, links: dict[Path, Path]) -> Iterator[tuple[str, int]]:
    folders, count = [("", IgnoreRules.above(real_root))], 0
    while folders and count <= _MAX_FILES:
        within, rules = folders.pop()
        rules = rules.with_gitignore_of(file_set.root / within)
        with os.scandir(file_set.root / within) as listing:
            children = [child for child in listing if not is_hidden(within + child.name)]
        for child in children:
            name, is_folder = within + child.name, child.is_dir(follow_symlinks=False)
            is_read = is_markdown(name) or (is_document(name) and not is_for_agents(name))
            why = None
            if not name.isprintable():
                name, why = ascii(name)[1:-1], "its name has a character that cannot be printed"
            elif (is_folder or is_read) and rules.ignores(child.name + "/" * is_folder):
                why = _IGNORED_REASON
            elif child.is_symlink() and not Path(os.path.realpath(child)).is_relative_to(real_root):
                why = "it is a link that leaves the folder"
            elif is_folder:
                folders.append((f"{name}/", rules.within(child.name)))
            elif child.is_symlink() and is_instruction_file(real_root / name):
                if (target := Path(os.path.realpath(child))).is_file() and is_markdown(target.name):
                    link = real_root / name  # Of several links to one file, the outermost counts.
                    links[target] = min(link, links.get(target, link), key=lambda at: (len(at.parts), at))
                    yield target.relative_to(real_root).as_posix(), target.stat().st_size
                else:
                    why = "it is a link to no Markdown file"
            elif (
                child.is_symlink()
                and child.is_dir()
                and is_for_agents(name)
                and is_hidden(os.path.relpath(os.path.realpath(child), real_root))
            ):
                why = "it is a link to a hidden folder"
            elif not child.is_file(follow_symlinks=False):
                continue  # A link's target inside the folder is read under its own name.
            elif not is_read:
                why = None if is_for_agents(name) else _why_not_read(name)
            elif not (is_markdown(name) and (why := why_not_a_document(name, b""))):
                count += 1
                yield name, child.stat().st_size
            if why:
                file_set.skipped[PurePosixPath(name)] = why


def _why_not_read(name: str) -> str:
    if name.lower().endswith(_UNSUPPORTED_SUFFIXES):
        return f"the format {PurePosixPath(name).suffix.lower()} is not read; save it as .docx or .pdf"
    return TABLE_REASON if name.lower().endswith(_TABLE_SUFFIXES) else _FORMAT_REASON


def describe_skipped(file_set: FileSet, more: Mapping[PurePosixPath, str]) -> list[str]:
    """Returns a line for each skipped file. Many files with the same routine reason share one line, at the end."""
    root, reasons, routine = file_set.root, {**file_set.skipped, **file_set.unreadable, **more}, defaultdict(list)
    lines = []
    for path, why in sorted(reasons.items()):
        if why in (_IGNORED_REASON, _FORMAT_REASON, TABLE_REASON, *NOT_A_DOCUMENT_REASONS):
            routine[why].append(path)
        else:
            lines.append(f"{root / path}: {why}.")
    for why, paths in sorted(routine.items(), key=lambda pair: pair[0] == _FORMAT_REASON):
        if len(paths) > _MAX_LISTED_PER_REASON:
            lines.append(f"{root / paths[0]} and {len(paths) - 1:,} more: {why}.")
        else:
            lines += [f"{root / path}: {why}." for path in paths]
    return lines


def check_sizes(root: Path, sizes: list[tuple[str, int]]) -> None:
    for name, size in sizes:
        if size > MAX_TEXT_BYTES:
            raise InvalidRecord(f"{root / name} is larger than the limit of 8 MB for Markdown; split it.")
    if len(sizes) > _MAX_FILES or sum(size for _, size in sizes) > _MAX_FOLDER_BYTES:
        raise InvalidRecord(
            f"{root} has more than the limit of 100,000 files or 256 MB of Markdown; name a part of it."
        )
