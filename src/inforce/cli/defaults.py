"""Which memory a command works on."""

import os


def location_or_default(given: str | None, default: str = ".inforce") -> str:
    return given if given is not None else os.environ.get("INFORCE_MEMORY") or default


def namespace_or_default(given: str | None, default: str = "default") -> str:
    return given if given is not None else os.environ.get("INFORCE_NAMESPACE") or default
