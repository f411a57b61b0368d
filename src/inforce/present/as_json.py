"""Any result as JSON: objects with the attribute names of the Python API, and numbers with all their digits."""

import msgspec

from inforce.core.value import encode


def as_json(result: object) -> bytes:
    return msgspec.json.format(encode(result), indent=2) + b"\n"
