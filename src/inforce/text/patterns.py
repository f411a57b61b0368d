"""Regular expressions for English sentences, written with named word classes."""

import re
from collections.abc import Callable
from typing import Any, cast


class _Unhurried:
    """Compiled when it is used. All of them together would add a tenth of a second to every command."""

    def __init__(self, source: Callable[[], str]) -> None:
        self._source = source

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(re.compile(self._source(), re.IGNORECASE), name))
        return found


def patterns_of(**classes: str) -> Callable[[str], re.Pattern[str]]:
    """A compiler of patterns that ignore letter case, and in which each name stands for its alternatives."""
    names = re.compile(rf"(?<![A-Z_])(?:{'|'.join(classes)})(?![A-Z_])")
    return lambda pattern: cast(
        "re.Pattern[str]", _Unhurried(lambda: names.sub(lambda name: f"(?:{classes[name[0]]})", pattern))
    )
