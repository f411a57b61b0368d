"""Reads which paths an instruction file holds for, and which other files it imports."""

import re
from collections.abc import Iterator, Mapping, Sequence
from glob import escape
from typing import Any

from inforce.sources.markdown.parse_lines import LineKind, MalformedMarkdown, MarkdownLine, strip_bullet
from inforce.sources.pattern_cells import CODE_SPAN

_GLOB_NAMES = ("globs", "paths", "applyto")
_GLOB = re.compile(r"(?:\{[^{}]*\}|\[[^\[\],\"']*\]|[^\s,\"'\[\]])+")
_BRACES = re.compile(r"\{([^{}]*,[^{}]*)\}")
_EVERYTHING = ("*", "**", "**/*")
_MAX_GLOBS = 200
_IMPORT = re.compile(r"(?<!\S)@((?:[~.]{1,2}/[\w./-]*\w|[\w./-]+\.(?:mdc?|markdown|txt|rst)\b))")


def globs_of(folder: str, front: Mapping[str, Any]) -> list[str]:
    """Returns globs from the project's root for a file that instructs `folder`, or none if it holds everywhere."""
    folder = escape(folder)
    is_always = str(front.get("alwaysapply")).lower() == "true"
    written = [] if is_always else [glob for name in _GLOB_NAMES for glob in _split_globs(front.get(name))]
    written = [glob for glob in written if not glob.startswith("!")]
    if not written or any(glob in _EVERYTHING for glob in written):
        return [f"{folder}/**"] if folder else []
    return list(dict.fromkeys(_from_root(folder, glob) for glob in written))


def excluded_globs(front: Mapping[str, Any]) -> list[str]:
    return [glob for name in _GLOB_NAMES for glob in _split_globs(front.get(name)) if glob.startswith("!")]


def _split_globs(value: object) -> list[str]:
    """Cursor writes globs without quotes, which is not valid YAML, so a list may arrive as one text."""
    if isinstance(value, list):
        globs = [glob for item in value for glob in ([item] if _has_a_space(item) else _split_globs(item))]
    else:
        text = re.sub(r"^\[(.*)\]$|(?<!\S)#.*", r"\1", value.strip()) if isinstance(value, str) else ""
        globs = [glob for glob in _GLOB.findall(text) if glob != "-"]
    expanded: list[str] = []
    while globs:
        if len(globs) + len(expanded) > _MAX_GLOBS:
            raise MalformedMarkdown(1, f"The front matter has more than the limit of {_MAX_GLOBS} globs; use fewer.")
        if braces := _BRACES.search(glob := globs.pop(0)):
            globs[:0] = [glob[: braces.start()] + part.strip() + glob[braces.end() :] for part in braces[1].split(",")]
        else:
            expanded.append(glob)
    return expanded


def _has_a_space(item: object) -> bool:
    return isinstance(item, str) and " " in item and "," not in item


def _from_root(folder: str, glob: str) -> str:
    """As in `.gitignore`, a glob without a slash holds at any depth, and one that ends in a slash for all below it."""
    anchored = glob if "/" in glob.rstrip("/") or glob.endswith("/") else f"**/{glob}"
    anchored = anchored.removeprefix("./").lstrip("/") + "**" * glob.endswith("/")
    return f"{folder}/{anchored}" if folder and not anchored.startswith(f"{folder}/") else anchored


def find_imports(lines: Sequence[MarkdownLine]) -> Iterator[str]:
    """Yields the paths that are written as `@docs/style.md`, outside code."""
    for line in lines:
        if "@" in line.text and line.kind is not LineKind.CODE:
            yield from _IMPORT.findall(CODE_SPAN.sub("", line.text))


def only_imports(line: MarkdownLine) -> bool:
    return line.kind is not LineKind.CODE and "@" in line.text and not _IMPORT.sub("", strip_bullet(line)).strip()
