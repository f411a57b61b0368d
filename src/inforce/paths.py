"""Paths as callers give them. Only a shell turns `~` into the home folder, and a program has none."""

import os
from typing import TypeVar

_Given = TypeVar("_Given")


def expanded(given: _Given) -> _Given | str:
    """Whatever is not a path that starts with `~` is returned as it is, for the verb to take or refuse."""
    path = given.__fspath__() if isinstance(given, os.PathLike) else given
    if isinstance(path, str) and path.startswith("~") and "\0" not in path:
        return os.path.expanduser(path)  # noqa: PTH111 - unlike Path's, it never raises.
    return given
