"""Which published files still show a record."""

import os
from contextlib import suppress
from pathlib import Path

from inforce.app.files import real
from inforce.app.publishing.disk import draft_of
from inforce.app.publishing.scanning import files_in, published_text
from inforce.present.published.reading import rows_in


def files_holding(path: Path, id: str) -> list[Path]:
    """`path` is a publication's folder, or a file with a block. What cannot be read is passed over."""
    holding = []
    with suppress(OSError, ValueError):
        found = files_in(path, True, lambda *_: None) if path.is_dir() else (path, draft_of(real(path)))
        for file in filter(os.path.isfile, found):
            with suppress(OSError):
                if any(id in row.ids for row in rows_in(published_text(file) or "")):
                    holding.append(file)
    return sorted(holding)
