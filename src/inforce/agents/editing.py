"""Viewing and editing text, with the results and the words of the file-based memory tool in Anthropic's SDK."""

import re
from collections.abc import Mapping, Sequence

from anthropic.tools import ToolError

from inforce.agents.shelving import Path


def viewed(path: str, text: str, span: Sequence[int] | None) -> str:
    first, last = span if span and len(span) == 2 else (1, -1)
    numbered = _numbered(text, max(1, first) - 1, None if last == -1 else last)
    return f"Here's the content of {path} with line numbers:\n{numbered}"


def listed(path: str, folder: Path, sizes: Mapping[Path, int | None]) -> str:
    """A directory's size is None."""
    lines = [
        f"Here're the files and directories up to 2 levels deep in {path}, excluding hidden items:",
        f"{_size(None)}\t{path}",
    ]
    for entry in sorted(sizes):
        below = entry[len(folder) :]
        if len(below) <= 2 and not any(name.startswith(".") for name in below):
            lines.append(f"{_size(sizes[entry])}\t/memories/{'/'.join(entry)}{'/' if sizes[entry] is None else ''}")
    return "\n".join(lines)


def replaced(path: str, text: str, old: str, new: str) -> tuple[str, str]:
    """The new text, and the message for the model."""
    if old not in text:
        raise ToolError(f"No replacement was performed, old_str `{old}` did not appear verbatim in {path}.")
    lines = [text.count("\n", 0, found.start()) + 1 for found in re.finditer(f"(?={re.escape(old)})", text)]
    if text.count(old) > 1:
        raise ToolError(
            f"No replacement was performed. Multiple occurrences of old_str `{old}` in lines: "
            f"{', '.join(map(str, lines))}. Please ensure it is unique"
        )
    edited = text.replace(old, new)
    snippet = _numbered(edited, max(0, lines[0] - 3), lines[0] + 2)
    return edited, (
        f"The memory file has been edited. Here is the snippet showing the change (with line numbers):\n{snippet}"
    )


def inserted(text: str, at: int, new: str) -> str:
    lines = text.removesuffix("\n").split("\n") if text else []
    if not 0 <= at <= len(lines):
        raise ToolError(f"Invalid `insert_line` parameter: {at}. It should be within the range [0, {len(lines)}].")
    return "\n".join([*lines[:at], new.rstrip("\n"), *lines[at:]]).removesuffix("\n") + "\n"


def _numbered(text: str, start: int, stop: int | None) -> str:
    return "\n".join(f"{number:>6}\t{line}" for number, line in enumerate(text.split("\n")[start:stop], start + 1))


def _size(size: int | None) -> str:
    if size is None:
        return "4K"
    power = max(0, size.bit_length() - 1) // 10
    scaled = size / 1024**power
    return f"{scaled:.{0 if scaled.is_integer() else 1}f}{'BKM'[power]}"
