"""Progress bars for long work."""

import sys
from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager
from typing import Any

from rich.console import Console

from inforce.intake.progress import tracking


@contextmanager
def progress_bars() -> Iterator[None]:
    """Shows `tracked` work on a terminal's standard error, and leaves nothing there.

    Bars are up only while something is tracked, and never after the block. Enter it inside the `act` of `written`, and
    no bar can meet the confirmation prompt. Work of unknown length pulses.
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
        with tracking(track):
            yield
    finally:
        if bars.live.is_started:
            bars.stop()
