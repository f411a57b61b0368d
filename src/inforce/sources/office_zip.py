"""Opening Office files safely. They are zip archives, unless they are old or encrypted."""

import zipfile
from copy import copy

from inforce.core.limits import FILE_BYTES

# Past `HARMLESS` bytes, an archive or a part of it may unpack to this many times its size. Sheets reach about 30.
_RATIO = 100
HARMLESS = 4 * 2**20
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class TooLarge(Exception):
    """The file stands for far more than it holds."""


def is_encrypted(data: bytes) -> bool:
    """Of a file that starts with `OLD_OFFICE`."""
    return "EncryptedPackage".encode("utf-16-le") in data


def unpacked_size(archive: zipfile.ZipFile, packed_size: int) -> int:
    sizes = [(part.file_size, part.compress_size) for part in archive.infolist()]
    unpacked = sum(size for size, _ in sizes)
    limits = ((size, max(HARMLESS, _RATIO * packed)) for size, packed in [*sizes, (unpacked, packed_size)])
    if any(size > min(most, FILE_BYTES) for size, most in limits):
        raise TooLarge
    for part in archive.infolist():
        _require_declared_size(archive, part)
    return unpacked


def _require_declared_size(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    """Asked for a whole part, zipfile unpacks all that it holds before cutting it to the size that it declares."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(f"{part.filename} is packed by a method that Office does not use")
    longer = copy(part)
    longer.file_size += 1
    with archive.open(longer) as content:
        if sum(map(len, iter(lambda: content.read(2**20), b""))) > part.file_size:
            raise TooLarge
