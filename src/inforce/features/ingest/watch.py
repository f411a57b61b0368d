"""Watches a file or a folder for changes, for `sync --watch`."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from inforce.sources.ignored_files import is_hidden

_DEBOUNCE_MS = 300  # Milliseconds without a change, after which a save is taken to be over.
_TIMEOUT_MS = 1000


def watch_changes(path: Path) -> Iterator[None]:
    """Yields once at the start and then after each change, forever.

    For a single file the parent folder is watched, because editors save by replacing the file.
    """
    from watchfiles import Change, watch

    target, is_folder = Path(os.path.realpath(path)), path.is_dir()
    watched = target if is_folder else target.parent

    def matters(_: Change, changed: str) -> bool:
        if not is_folder:
            return Path(changed) in (target, watched)
        name = Path(os.path.relpath(changed, target)).as_posix()
        return name == "." or not is_hidden(name.removesuffix(".gitignore"))

    yield
    while True:
        batches = watch(
            watched,
            watch_filter=matters,
            step=_DEBOUNCE_MS,
            rust_timeout=_TIMEOUT_MS,
            yield_on_timeout=True,
            recursive=is_folder,
        )
        try:
            for number, batch in enumerate(batches):
                if batch or number == 0:  # What changed before the watch began has raised no event.
                    yield
                if (Change.deleted, str(watched)) in batch:
                    break
        except FileNotFoundError:
            time.sleep(_TIMEOUT_MS / 1000)
