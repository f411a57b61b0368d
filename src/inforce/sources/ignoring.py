"""What a walk through a folder leaves out: hidden files, what git ignores, and what is no document of its owner's."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from inforce.sources.columns import column_named
from inforce.sources.documents.formats import HTML, is_markdown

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
