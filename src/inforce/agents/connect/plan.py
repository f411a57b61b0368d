"""Works out what `connect` and `disconnect` change in a project, so that git shares nothing of this machine."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from inforce.agents.connect import commands
from inforce.agents.connect.clients import Client, ClientSetup, SettingsFile, files_of, server_in
from inforce.agents.connect.commands import Target
from inforce.agents.connect.file_changes import ClientSettings, FileChange, edited, read_bytes
from inforce.agents.connect.repository import Repository
from inforce.service.files import real_path


@dataclass(frozen=True)
class Project:
    """The folder whose clients are set up: the root of the repository around `start`, or else `start` itself."""

    start: Path
    root: Path
    repository: Repository | None

    @classmethod
    def around(cls, folder: Path) -> Self:
        repository = Repository.around(start := real_path(folder))
        # A repository of one's dotfiles is not the project of every folder below it.
        return cls(start, repository.root if repository and not _is_home(repository.root) else start, repository)

    @property
    def holds_everything(self) -> bool:
        """Whether the root is the home folder or the disk's root, so that the files below it are other projects'."""
        return _is_home(self.root) or self.root == self.root.parent

    def git_name(self, file: Path) -> str | None:
        return self.repository.name_of(file) if self.repository else None

    def is_tracked(self, file: Path) -> bool:
        return bool(self.repository and (name := self.git_name(file)) and self.repository.tracks(name))


@dataclass
class Plan:
    """The changes to make, and the files among them that are meant to be committed."""

    changes: list[FileChange] = field(default_factory=list)
    shared: list[Path] = field(default_factory=list)

    def add(self, change: FileChange, first: bool = False) -> None:
        if change.after != change.before:
            self.changes.insert(0 if first else len(self.changes), change)


def plan_connect(project: Project, clients: Sequence[Client], target: Target) -> Plan:
    plan, repository, local, portable = Plan(), project.repository, list[str](), list[str]()
    for client, file in _files(project, clients):
        if file.add is None:
            change = _removal(project, client, file)
        else:
            is_shared = _is_shared(project, client, file)
            change = edited(file.path, partial(file.add, ClientSetup(client, target, is_shared)))
            if name := project.git_name(file.path):
                (portable if is_shared else local).append(name)
        plan.add(change)
        if change.after != change.before and (project.git_name(file.path) in portable or project.is_tracked(file.path)):
            plan.shared.append(file.path)
    if repository:
        # First, so that git ignores a file before it has a path in it.
        plan.add(repository.excluding(local, []), first=True)
        launcher = repository.git_folder / commands.LAUNCHER
        if portable:
            plan.add(FileChange(launcher, read_bytes(launcher), target.launcher(), is_program=True))
    return plan


def plan_disconnect(project: Project, clients: Sequence[Client]) -> Plan:
    """Without `clients` it takes all, but leaves a set-up for all projects that is for another project's memory."""
    plan, repository = Plan(), project.repository
    files = list(_files(project, clients or list(Client)))
    for client, file in files:
        is_named = client in clients and file.add is not None
        change = _removal(project, client, file, None if is_named or not file.is_global else project.root)
        plan.add(change)
        if change.after != change.before and project.is_tracked(file.path):
            plan.shared.append(file.path)
    if repository:
        # Worktrees share the exclusions and the launcher, and another may still be connected.
        others = repository.other_worktrees()
        names = filter(None, (project.git_name(file.path) for _, file in files))
        plan.add(repository.excluding([], [name for name in names if not _mention_us(others, name)]))
        cleared = {file.path for _, file in files}
        left = (file.path for root in (project.root, *others) for client in Client for file in files_of(client, root))
        launcher = repository.git_folder / commands.LAUNCHER
        if launcher.exists() and not any(
            b"--git-common-dir" in read_bytes(path) for path in left if path not in cleared
        ):
            plan.add(FileChange(launcher, read_bytes(launcher), None, is_program=True))
    return plan


def _files(project: Project, clients: Sequence[Client]) -> Iterator[tuple[Client, SettingsFile]]:
    """Each file once. Release 0.1.0 put its set-up into the folder that it was run in, so those files are cleared."""
    seen = set()
    for client in clients:
        former = (file._replace(add=None) for file in files_of(client, project.start))
        for file in (*files_of(client, project.root), *former):
            if real_path(file.path) not in seen:
                seen.add(real_path(file.path))
                yield client, file


def _removal(project: Project, client: Client, file: SettingsFile, only_within: Path | None = None) -> FileChange:
    """The change that takes the set-up out of a file. `only_within` leaves one whose memory is not in that folder."""
    if b"inforce" not in (before := read_bytes(file.path)):  # Nothing is ours, so it may as well be malformed.
        return FileChange(file.path, before, before)

    def remove(settings: ClientSettings) -> None:
        memory = commands.memory_of(server_in(client, settings))
        if only_within is None or (memory and Path(memory).is_relative_to(only_within)):
            file.remove(client, settings)

    return edited(file.path, remove, keep=file.is_global or project.is_tracked(file.path))


def _is_shared(project: Project, client: Client, file: SettingsFile) -> bool:
    """Whether git tracks the file, or would add it for the sake of the user's own settings in it."""
    if not ((repository := project.repository) and (name := repository.name_of(file.path))):
        return False
    if repository.tracks(name) or repository.insists_on(name):
        return True
    if ".local." in file.path.name or repository.ignores(name):
        return False
    return bool(_removal(project, client, file).after)


def _mention_us(roots: Sequence[Path], name: str) -> bool:
    return any(b"inforce" in read_bytes(root / name) for root in roots)


def _is_home(folder: Path) -> bool:
    return folder == real_path(Path(os.path.expanduser("~")))  # noqa: PTH111 - it never raises.
