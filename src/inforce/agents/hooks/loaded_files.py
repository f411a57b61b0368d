"""Which instruction files a client gives to its model by itself, so that the brief need not repeat them.

Where that is in doubt, a file counts as not loaded: a rule that is told twice does less harm than one never told.
"""

import os
import re
from functools import cached_property
from pathlib import Path

from inforce.agents.hooks.events import CLAUDE_CODE, CODEX, HookEvent
from inforce.service.files import real_path
from inforce.service.locations import worktree_sharing

_CLAUDE_FILES = ("CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md")
_CLAUDE_OWN = re.compile(r"/(?:CLAUDE(?:\.local)?|\.claude/rules/.+)\.md$")
_CURSOR_OWN = re.compile(r"/(?:AGENTS\.md|\.cursorrules|\.cursor/rules/.+\.mdc)$")
_CODE = re.compile(r"```.*?```|`[^`\n]*`|<!--.*?-->", re.DOTALL)
_IMPORT = re.compile(r"(?<!\S)@(\S+)")
_IMPORT_DEPTH = 4
_CODEX_BYTES = 32 * 1024  # Codex reads no more than this of all its files together.


class LoadedFiles:
    """The files that the event's client loads. `home` is the folder to which synced files' names are relative."""

    def __init__(self, event: HookEvent, home: Path) -> None:
        self._event, self._home, self._cwd = event, real_path(home), real_path(Path(event.cwd))
        self._worktree = worktree_sharing(self._cwd, home)

    def text_of(self, name: str) -> str:
        """The text that the model has of a synced file, which is empty if the client does not load that file."""
        event, file = self._event, self._in_this_checkout(self._home / name)
        if event.client == CODEX:
            return self._codex_texts.get(real_path(file), "")
        if event.client != CLAUDE_CODE:
            return _read(file) if _CURSOR_OWN.search(file.as_posix()) else ""
        # Other kinds of subagent, such as Explore, may start without the project's instructions.
        if event.hook_event_name == "SubagentStart" and event.agent_type != "general-purpose":
            return ""
        is_loaded = _CLAUDE_OWN.search(file.as_posix()) or real_path(file) in self._claude_imports
        return _read(file) if is_loaded else ""

    def _in_this_checkout(self, file: Path) -> Path:
        if self._worktree and file.is_relative_to(self._worktree[1]):
            return self._worktree[0] / file.relative_to(self._worktree[1])
        return file

    @cached_property
    def _claude_imports(self) -> set[Path]:
        """The files that Claude Code's own are links to, that they import with `@`, or that stand in for them."""
        start = real_path(Path(self._event.root or self._cwd))
        found: set[Path] = set()
        new = {real_path(folder / name) for folder in (start, *start.parents) for name in _CLAUDE_FILES}
        if not any(file.is_file() for file in new):  # Only then does it load the project's AGENTS.md.
            new = {real_path(start / "AGENTS.md")}
        for _ in range(_IMPORT_DEPTH + 1):
            found |= new
            imports = ((file, name) for file in new for name in _IMPORT.findall(_CODE.sub(" ", _read(file))))
            new = {real_path(file.parent / name) for file, name in imports if name.isprintable()} - found
        return found

    @cached_property
    def _codex_texts(self) -> dict[Path, str]:
        """Codex loads one file of each folder, from the repository's root down to its own."""
        upwards = [self._cwd, *self._cwd.parents]
        top = next((depth for depth, folder in enumerate(upwards) if os.path.lexists(folder / ".git")), 0)
        texts, room = {}, _CODEX_BYTES
        for folder in upwards[top::-1]:
            for name in ("AGENTS.override.md", "AGENTS.md"):
                if data := _read(folder / name).encode()[:room]:
                    texts[real_path(folder / name)], room = data.decode(errors="ignore"), room - len(data)
                    break
        return texts


def _read(file: Path) -> str:
    try:
        return file.read_text("utf-8", "replace") if file.is_file() else ""
    except OSError:
        return ""
