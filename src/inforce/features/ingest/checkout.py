"""Opens the synced files of a checkout as sources: as they are on disk, or as a commit has them."""

import os
import posixpath
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

import msgspec

from inforce.core.content import Presence
from inforce.features.ingest.manifest import Manifest, SourceKind
from inforce.features.ingest.sync_source import SyncSource, project_of, relative_name
from inforce.ledger import sync_state
from inforce.service.locations import worktree_sharing
from inforce.service.session import Session
from inforce.sources.collect_files import FileSet, check_sizes, why_not_a_document
from inforce.sources.documents.formats import is_markdown
from inforce.sources.git_files import Blob, files_in, read_blobs
from inforce.sources.ignored_files import is_hidden
from inforce.sources.instruction_files import find_instruction_files, folder_in_project, is_instruction_file
from inforce.sources.markdown.source_types import is_archived
from inforce.sources.table import Layout


class CommitFiles:
    """The Markdown of a commit. `instructions` maps each instruction file, or the target of a link, to its name."""

    def __init__(self, root: Path, id: str) -> None:
        self.id, files = id, files_in(root, id)
        self.files = {name: blob for name, blob in files.items() if is_markdown(name) and not blob.is_link}
        named = {name: blob for name, blob in files.items() if is_instruction_file(name) and not is_hidden(name)}
        links = read_blobs(root, (blob for blob in named.values() if blob.is_link))
        self.instructions = {name: name for name in named if name in self.files}
        for name, blob in named.items():
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), os.fsdecode(links.get(blob, b""))))
            if blob.is_link and target in self.files:
                self.instructions.setdefault(target, name)

    def within(self, name: str, is_folder: bool) -> dict[str, Blob]:
        """The files that a sync of this file or folder reads."""
        if not is_folder:
            return {name: self.files[name]} if name in self.files else {}
        prefix = "" if name == "." else f"{name}/"
        return {
            file: blob
            for file, blob in self.files.items()
            if file.startswith(prefix) and not is_hidden(inner := file.removeprefix(prefix))
            if not why_not_a_document(inner, b"")
        }


class Checkout:
    """A project's folder with its sources, which are named by their paths from `root`."""

    def __init__(self, session: Session, root: Path) -> None:
        self.session, self.root = session, Path(os.path.realpath(root))
        self._worktree = worktree_sharing(self.root, session.home)
        self._prefix = relative_name(self.root, session.home, self._worktree)
        self.kinds = dict(self._synced_sources())
        self.folders = [name for name, kind in self.kinds.items() if kind is SourceKind.FOLDER]

    def _name_here(self, stored: str) -> str | None:
        base = self.session.home
        name = Path(os.path.relpath(base / stored, base / self._prefix)).as_posix()
        return None if name.partition("/")[0] == ".." else name

    def _synced_sources(self) -> Iterator[tuple[str, SourceKind]]:
        with self.session.ledger.reading() as view:
            manifests = sync_state.manifests(view)
        for stored, data in manifests.items():
            with suppress(msgspec.DecodeError):  # Another release wrote it.
                if (kind := Manifest.decoded(data).kind) and (name := self._name_here(stored)):
                    yield name, kind

    @cached_property
    def _instructions(self) -> dict[str, Path]:
        """By the name of its content, each instruction file on disk."""
        holds_everything = self.root in (self.root.parent, Path(os.path.realpath(os.path.expanduser("~"))))  # noqa: PTH111
        found = [] if holds_everything else find_instruction_files(self.root)
        return {Path(os.path.realpath(path)).relative_to(self.root).as_posix(): path for path in found}

    def names(self, more: Collection[str] = ()) -> list[str]:
        """The sources to read: what was synced without options, the instruction files, and `more` of those."""
        custom = [name for name, kind in self.kinds.items() if kind is SourceKind.WITH_OPTIONS]
        names = dict.fromkeys([*self.kinds, *self._instructions, *more])
        return [
            name for name in names if not any(other == "." or f"{name}/".startswith(f"{other}/") for other in custom)
        ]

    def stored_instructions(self) -> list[str]:
        """The instruction files that have records, which may have been deleted."""
        with self.session.ledger.reading() as view:
            mirrors = [entry.mirror for entry in sync_state.entries(view)]
        files = {mirror.file for mirror in mirrors if mirror and mirror.presence is Presence.PRESENT}
        return sorted(name for file in files if is_instruction_file(file) and (name := self._name_here(file)))

    def on_disk(self, name: str) -> SyncSource:
        if (path := self._instructions.get(name, self.root / name)).exists():
            return SyncSource.at(path, self.session.home, Layout(), {})
        return self._empty(name)

    def in_commit(self, name: str, commit: CommitFiles) -> SyncSource:
        files = commit.within(name, name in self.folders)
        return replace(self._with_files(self._empty(name), files, commit), commit=commit.id)

    def merged(self, source: SyncSource, name: str, base: CommitFiles, tip: CommitFiles) -> SyncSource:
        """The source on disk, except that a file which was not edited since `base` is as `tip` has it.

        So a checkout that is merely behind the branch asks for no change.
        """
        before, after = (commit.within(name, name in self.folders) for commit in (base, tip))
        unedited = {file: after.get(file) for file in before | after if self._has(file, before.get(file))}
        source = self._with_files(source, unedited, tip)
        return replace(source, worktree=None) if name in unedited else source  # That is no worktree's own copy.

    def _has(self, file: str, blob: Blob | None) -> bool:
        path = self.root / file
        return path.is_file() and blob.matches(path.read_bytes()) if blob else not os.path.lexists(path)

    def _empty(self, name: str) -> SyncSource:
        path, is_folder, home = self.root / name, name in self.folders, self.session.home
        folder = path if is_folder else path.parent
        file_set = FileSet(folder.parent if is_archived(PurePosixPath(folder.name, "x")) else folder)
        stored, root = (relative_name(place, home, self._worktree) for place in (path, file_set.root))
        return SyncSource(path, home, stored, is_folder, file_set, root, Layout(), {}, worktree=self._worktree)

    def _with_files(self, source: SyncSource, files: Mapping[str, Blob | None], commit: CommitFiles) -> SyncSource:
        if (old := source.file_set) is None or not files:
            return source
        check_sizes(self.root, [(name, blob.size) for name, blob in files.items() if blob])
        contents = read_blobs(self.root, filter(None, files.values()))
        new = replace(old, files=dict(old.files), instructions=dict(old.instructions))
        project = project_of(source.path if source.is_folder else source.path.parent, self.session.home, self._worktree)
        for name, blob in files.items():
            path = PurePosixPath(Path(os.path.relpath(self.root / name, os.path.realpath(old.root))).as_posix())
            new.files.pop(path, None)
            if blob:
                new.files[path] = contents[blob]
            if name in commit.instructions:
                new.instructions[path] = folder_in_project(self.root / commit.instructions[name], project)
        new.files = dict(sorted(new.files.items(), key=lambda pair: str(pair[0])))
        return replace(source, file_set=new)


def file_stamps(source: SyncSource) -> list[object]:
    """What changes whenever a source's files do. It is no digest of their text, which could outlive an erasure."""
    file_set = source.file_set or FileSet(source.path)
    stats = {str(path): (file_set.root / path).stat() for path in file_set.files}
    return [(name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in stats.items()]
