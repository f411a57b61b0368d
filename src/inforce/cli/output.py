"""Prints results to standard output, and messages, errors and progress bars to standard error."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from typing import Any, TextIO

from rich.console import Console, RenderableType
from rich.text import Text

from inforce.cli.render.common import multiline_text, plain_text
from inforce.core.errors import InforceError, MissingEvidence, StorageError
from inforce.core.progress import report_progress_to
from inforce.core.results import StaleProposal
from inforce.core.value import as_json

_UNLIMITED_WIDTH = 1_000_000
_OPTION_HINTS: dict[type[InforceError], str] = {
    MissingEvidence: "The options for that are --evidence REF, --quote TEXT and --reason TEXT.",
    StaleProposal: "The option for that is --seen ID.",
}


def emit(result: object, json: bool, render: Callable[[], RenderableType]) -> None:
    """Print a result as JSON, or else as `render` draws it."""
    if json:
        write_bytes(as_json(result))
    elif sys.stdout is not None:
        write_bytes(_render_to_text(render(), sys.stdout).encode(sys.stdout.encoding, "replace"))


def emit_text(result: object, json: bool, text: str) -> None:
    """Print text for a program to read, such as a token or a prompt: never wrapped, coloured or escaped."""
    write_bytes(as_json(result) if json else f"{text}\n".encode())


def emit_list(items: Sized, json: bool, render: Callable[[], RenderableType], if_empty: str) -> None:
    """Print a list as `emit` does. If it is empty and JSON is not wanted, say `if_empty` on standard error."""
    if items or json:
        emit(items, json, render)
    else:
        print_message(if_empty)


def write_bytes(data: bytes) -> None:
    if sys.stdout is None:
        return
    try:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # Typer exits quietly on a broken pipe.
    except OSError as error:
        # Python would flush again as it exits, and print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise StorageError(
            f"The command was carried out, but its result cannot be printed: {error.strerror}."
        ) from None


def print_message(message: RenderableType) -> None:
    if sys.stderr is not None:
        sys.stderr.write(_render_to_text(plain_text(message) if isinstance(message, str) else message, sys.stderr))
        sys.stderr.flush()


def print_error(error: InforceError) -> None:
    message = "\n".join(filter(None, [str(error), _OPTION_HINTS.get(type(error))]))
    print_message(Text.assemble((f"{type(error).__name__}: ", "bold red"), multiline_text(message)))


def _render_to_text(renderable: RenderableType, stream: TextIO) -> str:
    """Render to a string, with the colours and the encoding of `stream`.

    Only tables are wrapped, and only for a terminal, so that a pipe gets each id and value whole.
    """
    real = Console(file=stream)
    width = real.width if stream.isatty() and not isinstance(renderable, Text) else _UNLIMITED_WIDTH
    # Rich writes to its file even while it captures, and a failure there would escape `write_bytes`.
    page = io.TextIOWrapper(io.BytesIO(), stream.encoding, "replace")
    console = Console(file=page, width=width, force_terminal=real.is_terminal, emoji=False)
    with console.capture() as captured:
        console.print(renderable)
    return "".join(line.rstrip() + "\n" for line in captured.get().splitlines())


@contextmanager
def progress_bars() -> Iterator[None]:
    """Show a progress bar for each `tracked` loop in the block, if standard error is a terminal.

    A bar disappears when its loop ends. Use this inside the `act` of `run_write`, so that no bar is drawn over the
    confirmation prompt.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    from rich.progress import Progress

    bars = Progress(console=Console(file=sys.stderr), transient=True, redirect_stdout=False, refresh_per_second=5)

    def track(items: Iterable[Any], doing: str, total: int | None) -> Iterator[Any]:
        total = len(items) if total is None and isinstance(items, Sized) else total
        task = bars.add_task(doing, total=total)
        bars.start()
        try:
            step = max(1, (total or 0) // 200)
            for done, item in enumerate(items):
                if total and done % step == 0:
                    bars.update(task, completed=done)
                yield item
        finally:
            bars.remove_task(task)
            if not bars.tasks:
                bars.stop()

    try:
        with report_progress_to(track):
            yield
    finally:
        if bars.live.is_started:
            bars.stop()
