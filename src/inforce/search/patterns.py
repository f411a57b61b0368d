"""Regular expressions for English sentences, written with named word classes."""

import re
from collections.abc import Callable


def patterns_of(**classes: str) -> Callable[[str], re.Pattern[str]]:
    """A compiler of patterns that ignore letter case, and in which each name stands for its alternatives."""
    names = re.compile(rf"(?<![A-Z_])(?:{'|'.join(classes)})(?![A-Z_])")
    return lambda pattern: re.compile(names.sub(lambda name: f"(?:{classes[name[0]]})", pattern), re.IGNORECASE)
