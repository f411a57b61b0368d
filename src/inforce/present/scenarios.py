"""A scenario as a file for `inforce test`. Values are written as JSON, which is YAML and keeps every digit."""

import re
from collections.abc import Sequence
from decimal import Decimal

from inforce.core.reenacting import Scenario
from inforce.core.terms import Action
from inforce.core.value import quoted
from inforce.intake.policy_file import read_policy, settings_of

_ASKED_AS = {"get": "key", "ask": "question", "check": "action"}


def as_yaml(name: str, scenario: Scenario, actions: Sequence[Action], comments: Sequence[str]) -> str:
    settings = settings_of(scenario.policy)
    implied = settings_of(read_policy({"profile": settings["profile"]}))
    types = implied.pop("source_types")
    settings["source_types"] = {
        name: rule for name, rule in settings["source_types"].items() if rule != types.get(name)
    }
    lines = [*(f"# {comment}" for comment in comments), f"- name: {_flow(name[:200])}", "  policy:"]
    lines += [
        f"    {setting}: {_flow(value)}"
        for setting, value in settings.items()
        if setting == "profile" or value not in (implied.get(setting), {})
    ]
    lines.append("  steps:")
    for at, by, verb, arguments in scenario.steps:
        lines += [f"    - at: {_flow(at)}", f"      by: {_flow(by)}", f"      {verb}: {_flow(arguments)}"]
    verb, question, scope, as_of, risk = scenario.call
    terms = {term: given for term, given in {"scope": scope, "as_of": as_of, "risk": risk}.items() if given}
    lines += [f"    - at: {_flow(scenario.now)}", f"      {verb}: {_flow({_ASKED_AS[verb]: question, **terms})}"]
    return "\n".join([*lines, f"      expect: {_flow({'action': actions} if actions else {})}", ""])


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_name(name)}: {_flow(part)}" for name, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, Decimal | float):
        return format(Decimal(str(value)), "f")
    return re.sub("[\ufeff\ufffe\uffff]", lambda found: ascii(found[0])[1:-1], quoted(value))


def _name(name: str) -> str:
    if re.fullmatch("(?!(null|true|false)$)[a-z_]{1,100}", name):
        return name
    return f"? {_flow(name)}" if len(name) > 100 else _flow(name)  # YAML limits the length of an implicit key.
