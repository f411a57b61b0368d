"""Says which files a walk through a folder passes over: hidden ones, those of tools, and what git ignores."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_TOOL_FOLDERS = frozenset({"node_modules", "site-packages", "__pycache__", "__MACOSX"})
# Hidden folders in which agents keep their instructions, with the folders on the way to them.
_AGENT_FOLDER = re.compile(
    r"(?:^|/)(?:\.github(?:/|$)|\.(?:claude|cursor)(?:/rules(?:/|$)|$)|\.claude/(?=CLAUDE\.md$))"
)


def is_hidden(name: str) -> bool:
    """Whether a path within the folder is hidden, an editor's lock file, or inside a folder such as `node_modules`."""
    parts = _AGENT_FOLDER.sub("/", name).removesuffix(".cursorrules").split("/")
    return any(part.startswith((".", "~$")) or part in _TOOL_FOLDERS for part in parts)


def is_for_agents(name: str) -> bool:
    """Whether a path lies in a hidden folder in which agents keep their instructions."""
    return bool(_AGENT_FOLDER.search(name))


@dataclass(frozen=True)
class IgnoreRules:
    """The `.gitignore` rules that apply in a folder, outermost first.

    Each of the `specs` is paired with the path from the folder of its `.gitignore` to this folder.
    """

    specs: tuple[tuple[str, "GitIgnoreSpec"], ...] = ()

    @classmethod
    def above(cls, folder: Path) -> Self:
        """Collects the rules of the folder's ancestors within its repository.

        Rules that ignore the folder itself are dropped, because the user asked for that folder by name.
        """
        upwards = [folder, *folder.parents]
        top = next((depth for depth, ancestor in enumerate(upwards) if (ancestor / ".git").exists()), 0)
        rules = cls()
        for inner in reversed(upwards[:top]):
            rules = rules.with_gitignore_of(inner.parent)
            rules = cls() if rules.ignores(f"{inner.name}/") else rules.within(inner.name)
        return rules

    def with_gitignore_of(self, folder: Path) -> Self:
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

    def ignores(self, name: str) -> bool:
        """Whether a name is ignored. A folder's name ends in a slash, and the innermost matching file decides."""
        verdicts = (spec.check_file(path + name).include for path, spec in reversed(self.specs))
        return next((verdict for verdict in verdicts if verdict is not None), False)
