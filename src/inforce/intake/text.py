"""Users' files as text."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from inforce.core.errors import InforceError, InvalidRecord, NotFound

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Text(NamedTuple):
    text: str
    encoding: str


def decoded(data: bytes, encoding: str | None = None) -> Text | None:
    """None if the bytes are not text in that encoding or, without one, in any of the three usual ones."""
    if encoding:
        try:
            return Text(data.decode(encoding).removeprefix("\ufeff"), encoding)
        except UnicodeError:
            return None
    from charset_normalizer import from_bytes

    # The threshold is off, and its ranking set aside, because codes, numbers and emoji look like noise to the detector.
    possible = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False)
    best = min(possible, key=lambda one: "utf_8" not in one.could_be_from_charset, default=None)
    return None if best is None else Text(str(best).removeprefix("\ufeff"), best.encoding)


def read_bytes(path: Path, most_bytes: int, refusal: type[InforceError]) -> bytes:
    try:
        if not path.is_file():
            raise NotFound(f"{path} is not a file; check the path.")
        if path.stat().st_size > most_bytes:
            limit = f"{most_bytes // 2**30} GB" if most_bytes >= 2**30 else f"{most_bytes // 2**20} MB"
            raise refusal(f"{path} is larger than the limit of {limit}; split it.")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise refusal(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None


def read_text(path: Path, most_bytes: int, refusal: type[InforceError], encoding: str | None = None) -> Text:
    text = decoded(read_bytes(path, most_bytes, refusal), encoding)
    if text is None and encoding:
        raise refusal(f"{path} is not text in {encoding}; name its own encoding.")
    if text is None:
        # Only files of records can have their encoding named.
        or_name_it = ", or give encoding (--encoding)" if refusal is InvalidRecord else ""
        raise refusal(f"{path} is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8{or_name_it}.")
    return text


def lines_of(text: str) -> Iterator[str]:
    """One at a time, where `io.StringIO` would hold the text again in four bytes a character."""
    return (line[0] for line in _LINE.finditer(text))


def line_count(text: str) -> int:
    """About as many as `lines_of` gives."""
    return max(text.count("\n"), text.count("\r"))
