"""The commands that a text says to run, such as `npm` in "Use npm, not bun"."""

from functools import lru_cache

from inforce.matching.named_calls.compile import LONGEST_RULE, RuleReader
from inforce.matching.named_calls.literals import is_command, mask_literals


@lru_cache(maxsize=4096)
def demanded_commands(text: str) -> tuple[str, ...]:
    reader = RuleReader(mask_literals(text[:LONGEST_RULE]))
    return tuple(filter(is_command, dict.fromkeys(reader.recommended)))
