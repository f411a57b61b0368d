"""Results go to standard output, and all else to standard error."""

import sys
from collections.abc import Callable
from typing import TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from inforce.core.errors import InforceError
from inforce.present.as_json import as_json
from inforce.present.cells import plain

_UNWRAPPED = 1_000_000


def emit(result: object, json: bool, shown: Callable[[], RenderableType]) -> None:
    if json:
        write_bytes(as_json(result))
    else:
        _print(shown(), sys.stdout)


def write_bytes(data: bytes) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def tell(message: RenderableType) -> None:
    _print(plain(message) if isinstance(message, str) else message, sys.stderr)


def complain(error: InforceError) -> None:
    lines = Text("\n").join(plain(line) for line in str(error).split("\n"))
    Console(stderr=True).print(Text.assemble((f"{type(error).__name__}: ", "bold red"), lines), soft_wrap=True)


def _print(shown: RenderableType, stream: TextIO) -> None:
    """Lines are wrapped on a terminal alone, so that a pipe gets each id and value whole."""
    console = Console(file=stream, width=None if stream.isatty() else _UNWRAPPED)
    with console.capture() as captured:
        console.print(shown)
    text = "".join(line.rstrip() + "\n" for line in captured.get().splitlines())
    stream.write(text.encode(console.encoding, "replace").decode(console.encoding))
    stream.flush()
