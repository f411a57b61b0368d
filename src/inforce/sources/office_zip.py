"""Guards against zip bombs in Office files, which are zip archives unless they are old or encrypted."""

import zipfile
from copy import copy

from inforce.core.input_limits import FILE_BYTES

# Past `HARMLESS_BYTES` bytes, an archive or a part of it may unpack to this many times its size. Sheets reach about 30.
_MAX_RATIO = 100
HARMLESS_BYTES = 4 * 2**20
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


class TooLarge(Exception):
    """A file expands to far more than its size on disk."""


def is_encrypted(data: bytes) -> bool:
    """Whether a file that starts with `OLE_SIGNATURE` is an encrypted Office file."""
    return "EncryptedPackage".encode("utf-16-le") in data


def check_unpacked_size(archive: zipfile.ZipFile, packed_size: int) -> int:
    """Returns the size of the archive once unpacked, and raises `TooLarge` if it may be a zip bomb."""
    sizes = [(part.file_size, part.compress_size) for part in archive.infolist()]
    unpacked = sum(size for size, _ in sizes)
    limits = ((size, max(HARMLESS_BYTES, _MAX_RATIO * packed)) for size, packed in [*sizes, (unpacked, packed_size)])
    if any(size > min(limit, FILE_BYTES) for size, limit in limits):
        raise TooLarge
    for part in archive.infolist():
        _require_declared_size(archive, part)
    return unpacked


def _require_declared_size(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> None:
    """Checks that a part unpacks to no more than its declared size.

    `ZipFile.read` unpacks all of a part's data before truncating it, so a false size would get past the other limits.
    """
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(f"{part.filename} is packed by a method that Office does not use")
    longer = copy(part)
    longer.file_size += 1
    with archive.open(longer) as content:
        if sum(map(len, iter(lambda: content.read(2**20), b""))) > part.file_size:
            raise TooLarge
