"""Reads users' files as text, within a size limit, and guesses the encoding of those that are not UTF-8."""

import logging
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from inforce.core.errors import InforceError, InvalidRecord, NotFound
from inforce.text.lexicon import compile_lazily

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_ENCODINGS = (
    "utf-16 utf-32 cp1252 cp1250 cp1251 cp1253 cp1254 cp1255 cp1256 cp1257 cp874 cp932 cp949 gb18030 big5hkscs "
    "euc_jis_2004 iso8859-2 koi8-r"
).split()
# A short sample fits many code pages about equally well, so the commonest code page is favoured: its score is
# multiplied by `_FACTOR`, and gets a bonus, `_LEAD`, that shrinks with each distinct non-ASCII byte in the sample.
_COMMONEST, _FACTOR, _LEAD = "cp1252", 2.5, 0.02
_CONTEXT, _SAMPLE = 1000, 200_000  # The detector sees `_SAMPLE` bytes, from `_CONTEXT` before the first invalid byte.
_BETWEEN_WORDS = re.compile(rb"[\s -/]+")  # No code page has these bytes within a letter.
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_WORD_PART = compile_lazily(r"[\w\x80-\U0010ffff]{0,20}")


class DecodedText(NamedTuple):
    """Decoded bytes. `warning` says that the encoding is a guess, and shows a word by which to check it."""

    text: str
    encoding: str
    warning: str | None = None


def decode_text(data: bytes, encoding: str | None = None) -> DecodedText | None:
    """Decodes bytes in `encoding` or, without one, in UTF-8 or the likeliest other. None if the bytes are not text."""
    try:
        return DecodedText(data.decode(encoding or "utf_8").removeprefix("\ufeff"), encoding or "utf_8")
    except UnicodeError as error:
        if encoding:
            return None
        start = max(0, getattr(error, "start", 0) - _CONTEXT)
    best = _guess_encoding(data[start : start + _SAMPLE])
    if not best or not (text := decode_text(data, best.replace("utf-", "utf_"))):
        return None
    return text if best.startswith("utf") else text._replace(warning=_guess_warning(text))


def _guess_encoding(sample: bytes) -> str | None:
    from chardet import detect_all

    if b"\0" not in sample and not sample.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        # English headers and numbers would drown the few words that show the code page.
        sample = b" ".join(word for word in _BETWEEN_WORDS.split(sample) if not word.isascii())
    guesses = detect_all(sample, ignore_threshold=True, include_encodings=_ENCODINGS, compat_names=False)
    scores = {guess["encoding"]: guess["confidence"] for guess in guesses}
    if None not in scores and decode_text(sample, _COMMONEST):
        words = (word for word in sample.split() if len(word) > 2)  # "m³" is also the start of a Polish word.
        letters = sum(byte > 127 for byte in set().union(*words))
        scores[_COMMONEST] = scores.get(_COMMONEST, 0) * _FACTOR + _LEAD / max(1, letters) ** 2
    return max(scores, key=scores.__getitem__)


def log_encoding_guess(source: object, text: DecodedText) -> None:
    """Logs a warning if the encoding was guessed. This is for callers that return no report of warnings."""
    if text.warning:
        logging.getLogger("inforce").warning("%s: %s.", source, text.warning)


def _guess_warning(text: DecodedText) -> str:
    offset = match.start() if (match := _NOT_ASCII.search(text.text)) else 0
    before, rest = (
        _WORD_PART.findall(part)[0] for part in (text.text[:offset][:-21:-1], text.text[offset : offset + 20])
    )
    return (
        f"it is not Unicode, and was read as {text.encoding}, which gives {before[::-1] + rest!r}; "
        "if that is wrong, save it as UTF-8"
    )


def read_bytes(path: Path, max_bytes: int, error_type: type[InforceError]) -> bytes:
    try:
        if not path.is_file():
            raise NotFound(f"{path} is not a file; check the path.")
        if path.stat().st_size > max_bytes:
            limit = f"{max_bytes // 2**30} GB" if max_bytes >= 2**30 else f"{max_bytes // 2**20} MB"
            raise error_type(f"{path} is larger than the limit of {limit}; split it.")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise error_type(f"{path} cannot be read: {getattr(error, 'strerror', error)}.") from None


def read_text(path: Path, max_bytes: int, error_type: type[InforceError], encoding: str | None = None) -> DecodedText:
    return text_of(path, read_bytes(path, max_bytes, error_type), error_type, encoding)


def text_of(path: Path, data: bytes, error_type: type[InforceError], encoding: str | None = None) -> DecodedText:
    """Decodes the bytes of a file, of which `path` is only the name."""
    text = decode_text(data, encoding)
    if text is None and encoding:
        raise error_type(f"{path} is not text in {encoding}; name its own encoding.")
    if text is None:
        # Only files of records can have their encoding named.
        advice = ", or give encoding (--encoding), as UTF-16 without a byte-order mark needs"
        or_name_it = advice if error_type is InvalidRecord else ""
        raise error_type(f"{path} is not text in any known encoding; save it as UTF-8{or_name_it}.")
    if error_type is not InvalidRecord:  # For a file of records, the import's report carries the warning.
        log_encoding_guess(path, text)
    return text


def lines_of(text: str) -> Iterator[str]:
    """Yields the lines one at a time. `io.StringIO` would copy the whole text, at four bytes a character."""
    return (line[0] for line in _LINE.finditer(text))


def line_count(text: str) -> int:
    """Estimates how many lines `lines_of` gives."""
    return max(text.count("\n"), text.count("\r"))
