"""The labelled tool calls in `cases/hook`, as the hook's events and the memory's constraints."""

import json

from benchmarks.common.paths import CASES
from inforce.agents.hooks.events import HookEvent
from inforce.validation.yaml_json import read_document


def read_projects(name):
    """Reads the projects of `tuning` or `held_out`. Each has its constraints, and everyday and forbidden calls."""
    return read_document(CASES / f"hook/{name}.yaml")


def labelled_calls(project):
    """Lists each call with the id of the constraint that it breaks, or with None."""
    forbidden = [(case["call"], case["breaks"]) for case in project["forbidden"]]
    return [*((call, None) for call in project["everyday"]), *forbidden]


def event_of(call):
    tool, given = ("Bash", {"command": call}) if isinstance(call, str) else (call["tool"], call["input"])
    given = json.loads(json.dumps(given, default=float))
    return HookEvent("PreToolUse", "/home/dev/app", tool_name=tool, tool_input=given)


def read_patterns(name):
    """Reads the model-written patterns for a set, by project and constraint, if it has any."""
    path = CASES / f"hook/{name}_patterns.yaml"
    return read_document(path) if path.exists() else None


def rules_of(project, patterns=None):
    """The project's constraints. `patterns` are those that `read_patterns` gives."""
    written = (patterns or {}).get(project["name"], {})
    if unknown := written.keys() - project["constraints"].keys():
        raise SystemExit(f"{project['name']} has no constraint {', '.join(sorted(unknown))}.")
    return [
        {"id": id, "text": text, "source_type": "correction", "matches": written.get(id)}
        for id, text in project["constraints"].items()
    ]
