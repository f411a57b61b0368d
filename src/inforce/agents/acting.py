"""Whatever a model writes through an integration is an agent's write."""

from inforce.memory import Memory


def as_agent(memory: Memory, name: str) -> Memory:
    return memory.acting_as(name if name.startswith("agent:") else f"agent:{name}")
