"""Whatever a model writes through an integration is an agent's write."""

from inforce.memory import Memory


def as_agent(memory: Memory, name: str) -> Memory:
    """Behind a server it is the token's own agent, and any other token is refused."""
    return memory._as_agent(name if name.startswith("agent:") else f"agent:{name}")
