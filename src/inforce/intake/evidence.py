"""Checks a quote against the file that its evidence names. No URL is ever fetched."""

import os
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from inforce.core.record import Evidence
from inforce.intake.text import decoded, log_guess

_LARGEST_FILE = 64 * 2**20
_PLACE_IN_FILE = re.compile(r"(?::\d{1,9}(?:[-:]\d{1,9})?(?:#[^#]*)?|#[^#]*)$")
_TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")


class EvidenceFiles:
    """The files under the policy's `evidence_root`, each read at most once.

    `converted` gives the words of a document such as a PDF, or None for any other file.
    """

    def __init__(self, home: Path, root: str | None, converted: Callable[[Path, bytes], str | None]) -> None:
        self._home, self._converted = home, converted
        # Path's own methods raise for an unknown user or a loop of links, which would stop every write.
        self._root = None if root is None else Path(os.path.realpath(home / os.path.expanduser(root)))  # noqa: PTH111
        self._texts: dict[Path, str | None] = {}
        self._documents: dict[Path, str] = {}

    def holds(self, path: Path) -> bool:
        return self._root is not None and path.resolve().is_relative_to(self._root)

    def checked(self, evidence: Evidence | None) -> tuple[Evidence | None, bool]:
        """The evidence with `verified` set, and whether its file lacks the quote."""
        if evidence is None or not (evidence.ref and evidence.quote):
            return evidence, False
        path, quote = self._file(evidence.ref), comparable(evidence.quote)
        text = path and self._texts[path]
        found = bool(path and (quote in (text or "") or _unmarked(quote) in self._document(path)))
        # A conversion may have lost the words, so a Word file or a PDF can bear a quote out but not refute it.
        return Evidence(evidence.ref, evidence.quote, found), text is not None and not found

    def _file(self, ref: str) -> Path | None:
        if self._root is None or len(ref) > 4096:
            return None
        names = (ref, _PLACE_IN_FILE.sub("", ref))
        # A ref is relative to the root, or, as people type it, to the folder above it or to the memory's.
        for path in (base / name for base in (self._root, self._root.parent, self._home) for name in names):
            try:
                if self.holds(path) and path.is_file() and path.stat().st_size <= _LARGEST_FILE:
                    if path not in self._texts:
                        self._texts[path] = _read(path)
                    return path
            except (OSError, RuntimeError):
                continue
        return None

    def _document(self, path: Path) -> str:
        if path not in self._documents:
            self._documents[path] = ""
            with suppress(OSError):
                self._documents[path] = _unmarked(comparable(self._converted(path, path.read_bytes()) or ""))
        return self._documents[path]


def _unmarked(text: str) -> str:
    """Without the emphasis that a conversion to Markdown adds."""
    return re.sub(r"[*`]", "", text) or text


def _read(path: Path) -> str | None:
    data = path.read_bytes()
    text = None if data.startswith((b"%PDF", b"PK\x03\x04")) else decoded(data)
    if text is None:
        return None
    log_guess(path, text)
    return comparable(text.text)


def comparable(text: str) -> str:
    """Line wrapping and typographic quotes are not differences."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())
