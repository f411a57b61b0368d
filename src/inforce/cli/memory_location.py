"""The defaults of `--memory` and `--namespace`, which say which memory a command works on."""

import os

from inforce.service.locations import nearest_memory


def location_or_default(option: str | None, start: str = ".") -> str:
    return option if option is not None else os.environ.get("INFORCE_MEMORY") or nearest_memory(start)


def is_named(option: str | None) -> bool:
    """Whether the caller named the memory, so that it is an error if there is none."""
    return option is not None or bool(os.environ.get("INFORCE_MEMORY"))


def namespace_or_default(option: str | None, default: str = "default") -> str:
    return option if option is not None else os.environ.get("INFORCE_NAMESPACE") or default
