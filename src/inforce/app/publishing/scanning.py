"""Finding published text among any files, whatever they are called and however they were saved."""

import codecs
import stat
from collections.abc import Callable, Iterator
from pathlib import Path

from inforce.app.files import real
from inforce.present.published.reading import has_published_table, is_published

_SNIFFED, _SEARCHED = 4096, 8 * 2**20  # Bytes.
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def encoding_of(data: bytes) -> str:
    """A codec that gives the same bytes back. UTF-8 stands for every encoding that keeps ASCII as it is."""
    return _UTF_16.get(data[:2], "utf-8")


def text_of(data: bytes) -> str:
    """With the line ends that `publish` writes. Any other encoding than its own leaves a byte-order mark."""
    text = data.decode(encoding := encoding_of(data), "replace").replace("\r\n", "\n")
    return text if encoding == "utf-8" else "\ufeff" + text.removeprefix("\ufeff")


def published_text(path: Path) -> str | None:
    """The text of a file that has some of a publication near enough to its start."""
    with path.open("rb") as file:
        if "\0" in text_of(data := file.read(_SNIFFED)):
            return None
        text = text_of(data := data + file.read(_SEARCHED))
        if not (is_published(text) or has_published_table(text)):
            return None
        return text_of(data + rest) if (rest := file.read()) else text


def files_in(folder: Path, deep: bool, unreadable: Callable[[Path, OSError], None]) -> Iterator[Path]:
    """Regular files alone. Links are followed, as an assistant's loader may, but never up or round in a circle."""
    seen, waiting = {real(folder), *real(folder).parents}, [folder]
    while waiting:
        try:
            paths = sorted((within := waiting.pop()).iterdir())
        except OSError as error:
            unreadable(within, error)
            continue
        for path in paths:
            try:
                mode = path.stat().st_mode
            except PermissionError as error:
                unreadable(path, error)
            except OSError:  # A link that leads nowhere, or a file that has just gone.
                continue
            else:
                if stat.S_ISREG(mode):
                    yield path
                elif deep and stat.S_ISDIR(mode) and (target := real(path)) not in seen:
                    seen.add(target)
                    waiting.append(path)
