"""Shows a person the very text that an agent gets from a tool."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from inforce.agents.mcp.tools import build_tools
from inforce.core.names import is_agent, parse_actor
from inforce.features.withhold.withhold import without_blocked
from inforce.memory import Memory
from inforce.service.session import Session

_UNNAMED = "agent:unnamed"


class GivenText(NamedTuple):
    """A tool's result and its text. `limited_as` is the person or the agent whose limits under `[readers]` apply."""

    result: Any
    text: str
    limited_as: str | None


def given_to_agent(session: Session, agent: str | None, verb: str, text: str, options: Mapping[str, Any]) -> GivenText:
    """Calls `ask`, `recall` or `check` as the agent, by default as one that the policy does not name.

    It never shows the person more than they may see: their token's scope binds the agent too, and a limited reader
    stands in for the agent. Nothing is logged, since no agent has asked.
    """
    policy = session.policy()
    if agent:
        session.require_unrestricted("ask as a particular agent")
        agent = parse_actor(agent if is_agent(agent) else f"agent:{agent}")
    actor = session.actor if policy.reader(session.actor) else agent or _UNNAMED
    reader = replace(session.for_a_model, actor=actor, rulings=None)
    result = getattr(Memory(reader, owns_connection=False), verb)(text, **options)
    result = result if is_agent(actor) else without_blocked(reader, result)
    reply = build_tools(live_checks=False)[verb].reply(result)
    return GivenText(result, reply.structured_content["prompt"], actor if policy.reader(actor) else None)
