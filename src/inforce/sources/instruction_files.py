"""Recognises and finds the files in which a repository instructs coding agents, such as `AGENTS.md`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePath

from inforce.sources.ignored_files import IgnoreRules, is_hidden

_INSTRUCTION_FILE = re.compile(
    r"(?:^|/)(?:(?:\.claude/)?CLAUDE(?:\.local)?\.md|AGENTS(?:\.override)?\.md|GEMINI\.md|\.cursorrules"
    r"|\.(?:claude|cursor)/rules/.+\.mdc?|\.github/(?:copilot-instructions|instructions/.+)\.md)$"
)
_USUAL_NAMES = ("AGENTS.md", "CLAUDE.md", "GEMINI.md", ".cursorrules", ".cursor/rules", ".claude/rules", ".github")
# These hold one person's instructions, so git is meant to ignore them.
_PERSONAL_FILES = ("CLAUDE.local.md", "AGENTS.override.md")


def is_instruction_file(path: str | PurePath) -> bool:
    """Whether a path names an instruction file. Case counts: `docs/agents.md` is a page about agents."""
    return instructed_folder(path) is not None


def instructed_folder(path: str | PurePath) -> str | None:
    """Returns the folder that an instruction file is for ("" if the path starts in it), or None for any other file."""
    name = PurePath(path).as_posix()
    return name[: match.start()] if (match := _INSTRUCTION_FILE.search(name)) else None


def folder_in_project(file: Path, project: Path) -> str:
    """Returns the folder that an instruction file is for, from the root of its project. The root itself is ""."""
    folder = Path(instructed_folder(file) or file.anchor)
    return folder.relative_to(project).as_posix() if project in folder.parents else ""


def project_around(folder: Path, home: Path) -> Path:
    """Finds the root of the project that a synced folder belongs to. Both paths are real.

    It is the folder that holds the memory, or else the repository, or else the outermost folder with instructions.
    """
    upwards = [folder, *folder.parents]
    if home in upwards:
        if (home / ".inforce").is_dir():
            return home
        upwards = upwards[: upwards.index(home) + 1]
    if repository := next((above for above in upwards if os.path.lexists(above / ".git")), None):
        return repository
    instructed = (above for above in reversed(upwards) if any(os.path.lexists(above / name) for name in _USUAL_NAMES))
    return next(instructed, folder) if home in upwards else folder


def project_root(start: Path, home: Path) -> Path:
    """The repository around `start`, or else the memory's home if `start` lies in it, or else `start` itself."""
    start, home = Path(os.path.realpath(start)), Path(os.path.realpath(home))
    repository = next((above for above in (start, *start.parents) if os.path.lexists(above / ".git")), None)
    is_dotfiles = repository == Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111 - it never raises.
    return repository if repository and not is_dotfiles else home if start.is_relative_to(home) else start


def is_personal(path: Path) -> bool:
    """Whether a file holds one person's instructions, which git ignores."""
    folder = Path(os.path.realpath(path.parent))
    return path.name in _PERSONAL_FILES and IgnoreRules.above(folder).with_gitignore_of(folder).ignores(path.name)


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
