"""The result and the error that all converters share, and their helpers for writing Markdown."""

import re

from msgspec import Struct

PAGE_BREAK = "\f"  # It opens the first line of each page after the first.
BULLETS = "•◦▪▫‣⁃●○■□➢►·\uf0b7\uf0a7\uf0d8"


class Converted(Struct, frozen=True, forbid_unknown_fields=True):
    """A document converted to Markdown. `warnings` say what of it was not read."""

    text: str
    warnings: tuple[str, ...] = ()
    has_pages: bool = False


class NotReadable(Exception):
    """A document cannot be converted, and is skipped.

    A reason that `may_pass` does not lie in the file, so the next sync tries again.
    """

    def __init__(self, reason: str, may_pass: bool = False) -> None:
        super().__init__(reason)
        self.may_pass = may_pass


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
