"""Text that a command is given in a file or on standard input."""

import sys
from pathlib import Path

import typer

from inforce.core.errors import InvalidArgument
from inforce.intake.text import decoded, log_guess, read_text
from inforce.paths import expanded

_MOST_BYTES = 16 * 2**20


def text_from(path: str | None) -> str:
    if path not in (None, "-"):
        return read_text(Path(expanded(path or "")), _MOST_BYTES, InvalidArgument).text
    if sys.stdin is None or (path is None and sys.stdin.isatty()):
        raise typer.BadParameter("give the text, or pipe it in")
    if len(data := sys.stdin.buffer.read(_MOST_BYTES + 1)) > _MOST_BYTES:
        raise InvalidArgument("Standard input is larger than the limit of 16 MB.")
    if (text := decoded(data)) is None:
        raise InvalidArgument("Standard input is not text in any known encoding.")
    log_guess("Standard input", text)
    return text.text
