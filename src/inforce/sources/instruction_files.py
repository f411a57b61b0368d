"""Recognises and finds the files in which a repository instructs coding agents, such as `AGENTS.md`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePath

from inforce.sources.ignored_files import IgnoreRules, is_hidden

PATH_SCOPE = "path"  # The name of the scope that has the globs which an instruction holds for.

_INSTRUCTION_FILE = re.compile(
    r"(?:^|/)(?:(?:\.claude/)?CLAUDE(?:\.local)?\.md|AGENTS(?:\.override)?\.md|GEMINI\.md|\.cursorrules"
    r"|\.(?:claude|cursor)/rules/.+\.mdc?|\.github/(?:copilot-instructions|instructions/.+)\.md)$"
)
# These hold one person's instructions, so git is meant to ignore them.
_PERSONAL_FILES = ("CLAUDE.local.md", "AGENTS.override.md")


def is_instruction_file(path: str | PurePath) -> bool:
    """Whether a path names an instruction file. Case counts: `docs/agents.md` is a page about agents."""
    return instructed_folder(path) is not None


def instructed_folder(path: str | PurePath) -> str | None:
    """Returns the folder that an instruction file is for ("" if the path starts in it), or None for any other file."""
    name = PurePath(path).as_posix()
    return name[: match.start()] if (match := _INSTRUCTION_FILE.search(name)) else None


def folder_in_project(file: Path, project: Path | None, synced: Path) -> str | None:
    """Returns the folder that an instruction file is for, from the root of its project, or None for any other file.

    A file outside the `project` belongs to its git repository or, failing that, to the folder that is `synced`.
    """
    if (name := instructed_folder(file)) is None:
        return None
    folder = Path(name or file.anchor)
    repositories = (above for above in (folder, *folder.parents) if os.path.lexists(above / ".git"))
    root = project if project and folder.is_relative_to(project) else next(repositories, synced)
    return folder.relative_to(root).as_posix() if root in folder.parents else ""


def find_instruction_files(root: Path) -> list[Path]:
    """Finds the instruction files of the repository at `root`, the outermost first.

    It passes over hidden and ignored folders, and links that leave the repository. Of several names for one file, it
    gives the file's own if that is an instruction file's, and else the first link.
    """
    real_root, by_target = Path(os.path.realpath(root)), dict[Path, Path]()
    for name in sorted(_walk(real_root), key=lambda name: ((root / name).is_symlink(), name.count("/"), name)):
        target = Path(os.path.realpath(root / name))
        if target.is_relative_to(real_root) and target.is_file():
            by_target.setdefault(target, root / name)
    return sorted(by_target.values(), key=lambda path: (len(path.parts), path))


def _walk(root: Path) -> Iterator[str]:
    folders = [("", IgnoreRules.above(root))]
    while folders:
        within, rules = folders.pop()
        try:
            rules = rules.with_gitignore_of(root / within)
            with os.scandir(root / within) as listing:
                children = [child for child in listing if not is_hidden(within + child.name)]
        except PermissionError:  # Such as a container's volume. No agent can read instructions there either.
            continue
        for child in children:
            if child.is_dir(follow_symlinks=False):
                if not rules.ignores(f"{child.name}/"):
                    folders.append((f"{within}{child.name}/", rules.within(child.name)))
            elif _INSTRUCTION_FILE.search(name := within + child.name) and (
                child.name in _PERSONAL_FILES or not rules.ignores(child.name)
            ):
                yield name
