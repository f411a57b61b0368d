"""The checksum at the end of each projected body. SQLite has none, and would hand over an overwritten byte."""

from zlib import crc32

from msgspec import DecodeError


def with_checksum(body: bytes) -> bytes:
    return b"%b%08x" % (body, crc32(body))


def checked(stored: bytes) -> bytes:
    if not isinstance(stored, bytes) or stored[-8:] != b"%08x" % crc32(body := stored[:-8]):
        raise DecodeError("It fails its checksum.")
    return body
