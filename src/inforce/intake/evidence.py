"""Checks a quote against the file that its evidence names. No URL is ever fetched."""

import os
import re
import unicodedata
from pathlib import Path

from inforce.core.record import Evidence
from inforce.intake.text import decoded

_LARGEST_FILE = 64 * 2**20
_PLACE_IN_FILE = re.compile(r"(?::\d{1,9}(?:[-:]\d{1,9})?(?:#[^#]*)?|#[^#]*)$")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


class EvidenceFiles:
    """The files under the policy's `evidence_root`, each read at most once."""

    def __init__(self, home: Path, root: str | None) -> None:
        self._home = home
        # Path's own methods raise for an unknown user or a loop of links, which would stop every write.
        self._root = None if root is None else Path(os.path.realpath(home / os.path.expanduser(root)))  # noqa: PTH111
        self._texts: dict[Path, str | None] = {}

    def holds(self, path: Path) -> bool:
        return self._root is not None and path.resolve().is_relative_to(self._root)

    def checked(self, evidence: Evidence | None) -> tuple[Evidence | None, bool]:
        """The evidence with `verified` set, and whether its file lacks the quote."""
        if evidence is None or not (evidence.ref and evidence.quote):
            return evidence, False
        if (text := self._text(evidence.ref)) is None:
            return Evidence(evidence.ref, evidence.quote) if evidence.verified else evidence, False
        found = comparable(evidence.quote) in text
        return Evidence(evidence.ref, evidence.quote, found), not found

    def _text(self, ref: str) -> str | None:
        if self._root is None or len(ref) > 4096:
            return None
        names = (ref, _PLACE_IN_FILE.sub("", ref))
        # A ref is relative to the root, or, as people type it, to the folder above it or to the memory's.
        for path in (base / name for base in (self._root, self._root.parent, self._home) for name in names):
            try:
                if self.holds(path) and path.is_file() and path.stat().st_size <= _LARGEST_FILE:
                    if path not in self._texts:
                        self._texts[path] = _read(path)
                    return self._texts[path]
            except (OSError, RuntimeError):
                continue
        return None


def _read(path: Path) -> str | None:
    data = path.read_bytes()
    text = None if data.startswith((b"%PDF", b"PK\x03\x04")) else decoded(data)
    return None if text is None else comparable(text.text)


def comparable(text: str) -> str:
    """Line wrapping and typographic quotes are not differences."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())
