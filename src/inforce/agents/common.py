"""Whatever a model writes through an integration is an agent's write.

Text and numbers on their way between a memory and a framework, neither of which takes all that the other does.
"""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from inforce.core import prompt_budget
from inforce.core.value import encode
from inforce.memory import Memory

ONLY_DATA = str(prompt_budget.ONLY_DATA)


def as_agent(memory: Memory, name: str) -> Memory:
    """Behind a server it is the token's own agent, and any other token is refused."""
    return memory._as_agent(name if name.startswith("agent:") else f"agent:{name}")


def storable(text: str) -> str:
    """A prompt, or text from a PDF, may hold characters that a memory refuses."""
    return text.replace("\0", " ").encode(errors="replace").decode()


def as_builtins(result: object, unrounded: Callable[[str], object]) -> Any:
    """A decimal becomes a float, which any serializer takes. If that would lose digits, they go to `unrounded`."""

    def number(digits: str) -> object:
        return float(digits) if Decimal(repr(float(digits))) == Decimal(digits) else unrounded(digits)

    return json.loads(encode(result), parse_float=number)
