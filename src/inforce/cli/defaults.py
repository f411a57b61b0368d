"""Which memory a command works on."""

import os

from inforce.service.locations import nearest_memory


def location_or_default(given: str | None, start: str = ".") -> str:
    return given if given is not None else os.environ.get("INFORCE_MEMORY") or nearest_memory(start)


def namespace_or_default(given: str | None, default: str = "default") -> str:
    return given if given is not None else os.environ.get("INFORCE_NAMESPACE") or default
