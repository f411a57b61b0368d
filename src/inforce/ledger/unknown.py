"""The fields that a newer release gave an event. Decoding drops them, and a ruling without them may be wrong."""

from collections.abc import Iterator
from typing import Any

import msgspec

from inforce.core.events import Event
from inforce.core.value import encode

_decode_any = msgspec.json.Decoder(float_hook=str).decode


def unknown_field(body: bytes, event: Event) -> str | None:
    """The name of one that is in `body`, from which `event` was decoded."""
    if encode(event) == body:
        return None
    return next(_unknown(_decode_any(body), event), None)


def _unknown(given: Any, known: Any) -> Iterator[str]:
    if isinstance(given, list) and isinstance(known, tuple):
        for pair in zip(given, known, strict=True):
            yield from _unknown(*pair)
    elif isinstance(given, dict):
        for name, part in given.items():
            if isinstance(known, dict):
                yield from _unknown(part, known[name])
            elif name in (known.__struct_fields__ if isinstance(known, msgspec.Struct) else known.__dataclass_fields__):
                yield from _unknown(part, getattr(known, name))
            elif not (name == "event" and isinstance(known, Event)):
                yield name
