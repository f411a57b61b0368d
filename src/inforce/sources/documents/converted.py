"""The result and the error that all converters share, and their helpers for writing Markdown."""

import re

from msgspec import Struct

PAGE_BREAK = "\f"  # It opens the first line of each page after the first.
BULLETS = "•◦▪▫‣⁃●○■□➢►·\uf0b7\uf0a7\uf0d8"
DRAFT_WARNING = "its header or watermark says that it is a draft, so it is pending"


class Converted(Struct, frozen=True, forbid_unknown_fields=True):
    """A document converted to Markdown. `warnings` describe parts that were skipped or that affect its status."""

    text: str
    warnings: tuple[str, ...] = ()
    has_pages: bool = False


class NotReadable(Exception):
    """A document cannot be converted, and is skipped.

    `is_transient` means that the cause is outside the file, such as a missing package, so the next sync tries again.
    """

    def __init__(self, reason: str, is_transient: bool = False) -> None:
        super().__init__(reason)
        self.is_transient = is_transient


def escape_markdown(line: str) -> str:
    """Escapes plain words that Markdown would take for a heading, a fence or a comment."""
    return re.sub(r"^(?=#{1,6} |```|~~~)|(?<=<)(?=!--)", r"\\", line)


def render_table(rows: list[list[str]]) -> list[str]:
    """Renders the lines of a Markdown table whose header is the first row."""
    width = max(map(len, rows))
    cells = ([" ".join(cell.replace("|", "/").split()) for cell in row] + [""] * (width - len(row)) for row in rows)
    header, *body = (f"| {' | '.join(row)} |" for row in cells)
    return [header, f"|{' --- |' * width}", *body]


def says_draft(words: str) -> bool:
    """Whether a running header or a watermark marks its document as a draft."""
    return bool(re.search(r"\bDRAFT\b|(?:^|[-–—|(] ?)Draft(?:$| ?[-–—|):]| v?\d)", words.strip()))


def add_front_matter(markdown: str, fields: list[str]) -> str:
    """Prepends front matter that holds for the whole document."""
    return "\n".join(["---", *fields, "---", markdown]) if fields and markdown else markdown
