"""Checks a tool call against the rules in force: from their cache if that settles it, and else by `check`."""

import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from inforce.agents.hooks.events import CONTEXT_BUDGET, HookEvent, HookReply
from inforce.calls.match import find_breach
from inforce.calls.places import PlaceOnDisk
from inforce.calls.steps import CallStep, encode_steps
from inforce.calls.tools import steps_of_call
from inforce.core.enums import Action
from inforce.service.rule_cache import RuleCache

if TYPE_CHECKING:
    from inforce.memory import Memory

_HEADING = "A ruling from the memory, inforce:"


def steps_of(event: HookEvent, memory_home: str = "") -> list[CallStep]:
    """What the call would do. `memory_home` is the folder that holds the memory's `.inforce`, if there is one."""
    if event.tool_name.startswith("mcp__inforce__"):
        return []
    return steps_of_call(event.tool_name, event.tool_input, PlaceOnDisk(event.cwd or ".", event.root, memory_home))


def reply_to_tool_call(memory: "Memory", event: HookEvent) -> HookReply | None:
    return reply_by_ruling(memory, steps_of(event))


def breaches_any(cache: RuleCache, steps: Sequence[CallStep]) -> bool:
    return any(find_breach(rule.bans, steps, rule.paths) for rule in cache.rules)


def reply_from_cache(
    cache: RuleCache, steps: Sequence[CallStep], by_ruling: Callable[[], HookReply | None]
) -> HookReply | None:
    """The reply that the cache has ready. `by_ruling` is called if a rule matches for which it has none."""
    breached = [(rule, breach) for rule in cache.rules if (breach := find_breach(rule.bans, steps, rule.paths))]
    for action in (Action.BLOCK, Action.VERIFY_FIRST):
        for rule, breach in breached:
            if action in rule.replies and not (breach.asks and action is Action.BLOCK):
                text = f"{_HEADING}\n{rule.replies[action]}\nmatched: {json.dumps(breach.pattern, ensure_ascii=False)}"
                return HookReply(text, action)
        if not all(rule.replies for rule, _ in breached):
            return by_ruling()
    return None


def reply_by_ruling(memory: "Memory", steps: Sequence[CallStep]) -> HookReply | None:
    if not steps or (ruling := memory.check(encode_steps(steps))).action is Action.ANSWER:
        return None
    # A warning would reach the model only after the call, so the person is asked if a stricter rule may apply.
    may_apply = ruling.action is Action.WARN and any(gate.handling is not Action.WARN for gate in ruling.gates)
    text = f"{_HEADING}\n{ruling.to_prompt(CONTEXT_BUDGET)}"
    return HookReply(text, Action.VERIFY_FIRST if may_apply else ruling.action)
