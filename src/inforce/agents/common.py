"""What the integrations share: acting as an agent, and converting text and numbers between a memory and a framework.

Whatever a model writes through an integration is an agent's write.
"""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from inforce.core import prompt_budget
from inforce.core.value import encode
from inforce.memory import Memory

ONLY_DATA = str(prompt_budget.DATA_NOTICE)


def as_agent(memory: Memory, name: str) -> Memory:
    """The memory as `agent:NAME`. On a server it is the token's own agent, and any other token is refused."""
    return memory._as_agent(name if name.startswith("agent:") else f"agent:{name}")


def sanitize_text(text: str) -> str:
    """Replace the characters that a memory refuses, which a prompt or text from a PDF may hold."""
    return text.replace("\0", " ").encode(errors="replace").decode()


def as_builtins(result: object, unrounded: Callable[[str], object]) -> Any:
    """Convert a result to plain JSON types.

    A decimal becomes a float. If a float would lose digits, `unrounded` converts the decimal's text instead.
    """

    def number(digits: str) -> object:
        return float(digits) if Decimal(repr(float(digits))) == Decimal(digits) else unrounded(digits)

    return json.loads(encode(result), parse_float=number)
