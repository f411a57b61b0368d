"""Copies of an earlier publication that stand beside the present one."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from inforce.app.files import real
from inforce.app.publishing.block import split
from inforce.app.publishing.comparing import Comparer, discrepancy
from inforce.app.publishing.scanning import files_in, published_text
from inforce.core.errors import InvalidArgument
from inforce.core.imprint import BLOCK, stamp_in
from inforce.core.publication import Discrepancy, DiscrepancyKind
from inforce.present.published.files import files_of
from inforce.present.published.reading import is_published, rows_in, without_stamp


def unreadable(path: Path, error: OSError) -> Discrepancy:
    return discrepancy(DiscrepancyKind.UNREADABLE, path, f"It cannot be read: {error.strerror}.")


def strays_in(comparer: Comparer, folder: Path, own: Collection[Path], current: Mapping[str, str]) -> list[Discrepancy]:
    """`current` are the folder's own files that are right, and of which a copy therefore is."""
    fresh = files_of(comparer.fresh.bodies, comparer.fresh.imprint)
    right = [without_stamp(text) for text in (*current.values(), *fresh.values())]
    found: list[Discrepancy] = []
    paths = files_in(folder, True, lambda path, error: found.append(unreadable(path, error)))
    for path in paths:
        try:
            text = None if real(path) in own else published_text(path)
        except OSError as error:
            found.append(unreadable(path, error))
            continue
        if text is None:
            continue
        if (stamp := stamp_in(text)) and (foreign := comparer.foreign(path, stamp.imprint)):
            found.append(foreign)
        elif stamp and stamp.name == BLOCK:
            found += _older_block(comparer, path, text)
        elif without_stamp(text) not in right:
            shown = rows_in(text)
            likely = [fresh[stamp.name]] if stamp and stamp.name in fresh else fresh.values()
            nearest = min(map(rows_in, likely), key=lambda rows: (-len(rows & shown), len(rows ^ shown)))
            if is_published(text) or shown - nearest:  # A table alone may be an excerpt, which leaves rows out.
                origin = f"from position {stamp.imprint.position}" if stamp else "without its stamp"
                what = f"It is an older or altered copy, {origin}; delete it."
                found.append(discrepancy(DiscrepancyKind.OLDER_COPY, path, what, shown ^ nearest))
    return found


def strays_beside(comparer: Comparer, file: Path, own: Collection[Path]) -> list[Discrepancy]:
    """The folder of a user's file is a whole project, so only its own level is searched, for this memory's block."""
    found = []
    for path in files_in(file.parent, False, lambda *_: None):
        with suppress(OSError):
            text = "" if real(path) in own else published_text(path) or ""
            stamp = stamp_in(text)
            if stamp and stamp.name == BLOCK and stamp.imprint.memory == comparer.fresh.imprint.memory:
                found += _older_block(comparer, path, text)
    return found


def _older_block(comparer: Comparer, path: Path, text: str) -> list[Discrepancy]:
    with suppress(InvalidArgument):
        text = split(path, text).block or text
    if comparer.is_current(BLOCK, text):
        return []
    rows = rows_in(text) ^ comparer.rows(BLOCK, comparer.fresh.bodies[BLOCK])
    what = "It holds an older or altered block; delete it, or publish into this file too."
    return [discrepancy(DiscrepancyKind.OLDER_COPY, path, what, rows)]
