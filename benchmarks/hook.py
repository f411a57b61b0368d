"""Measures the hook: its false alarms and catches on labelled tool calls, and its cold start at 10,000 records.

Run: uv run benchmarks/hook.py [--tuning]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from corpus import corpus

from inforce import Memory
from inforce.agents.hook import Event, reply
from inforce.validation.yaml_json import read_document

CASES = Path(__file__).parent / "cases/hook"
RUNS = 15


def event_of(call):
    tool, given = ("Bash", {"command": call}) if isinstance(call, str) else (call["tool"], call["input"])
    given = json.loads(json.dumps(given, default=float))
    return Event("PreToolUse", "/home/dev/app", tool_name=tool, tool_input=given)


def rules_of(project):
    return [{"id": id, "text": text, "source_type": "correction"} for id, text in project["constraints"].items()]


def alarms(name):
    counts = Counter()
    for project in read_document(CASES / f"{name}.yaml"):
        with tempfile.TemporaryDirectory() as folder, Memory.open(folder, actor="owner") as memory:
            memory.load(rules_of(project))
            forbidden = [(one["call"], one["breaks"]) for one in project["forbidden"]]
            for call, breaks in [*((call, None) for call in project["everyday"]), *forbidden]:
                said = reply(memory, event_of(call))
                cited = [id for id in project["constraints"] if f'(id \\"{id}\\")' in json.dumps(said)]
                right = breaks in cited if breaks else said is None
                counts[bool(breaks), right] += 1
                counts["asked"] += bool(breaks) and right and '"ask"' in json.dumps(said)
                if not right and name == "tuning":
                    print(
                        "missed" if breaks else "alarm ",
                        call,
                        [project["constraints"][id] for id in [breaks, *cited] if id],
                    )
    print(f"false alarms: {counts[False, False]} of {counts[False, False] + counts[False, True]} everyday calls")
    print(
        f"stopped, citing the rule: {counts[True, True]} of {counts[True, True] + counts[True, False]} forbidden calls"
    )
    print(f"of those, the user is asked about {counts['asked']}, and the others are denied")


def cold(command, event):
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        printed = subprocess.run(command, input=json.dumps(event), text=True, capture_output=True, check=True).stdout
        times.append(time.perf_counter() - started)
    return f"{statistics.median(times):.2f} / {max(times):.2f} s", printed


def starts():
    rows, _, asked, _ = corpus(10_000)
    note, note_id = asked["own words"][0]
    key, key_id = asked["keyed"][0]
    said = {row["id"]: row.get("text") or row["key"] for row in rows}
    tool = {"hook_event_name": "PreToolUse", "tool_name": "Bash"}
    events = {
        "session start": ({"hook_event_name": "SessionStart"}, "force-push"),
        "ordinary command": (tool | {"tool_input": {"command": "pytest -q && git status"}}, ""),
        "forbidden command": (tool | {"tool_input": {"command": "git push -f origin main"}}, "deny"),
        "prompt on a key": ({"hook_event_name": "UserPromptSubmit", "prompt": key}, said[key_id]),
        "prompt on a note": ({"hook_event_name": "UserPromptSubmit", "prompt": note}, said[note_id]),
    }
    with tempfile.TemporaryDirectory() as folder:
        with Memory.open(folder, actor="owner") as memory:
            memory.load(rows, source_type="current_state")
            memory.load(rules_of(read_document(CASES / "tuning.yaml")[0]))
            memory.ask("Who supplies our pallets?")
        print(f"median / worst of {RUNS} cold starts")
        print(f"{'python, importing SQLAlchemy':30}{cold([sys.executable, '-c', 'import sqlalchemy'], {})[0]}")
        for name, (event, expected) in events.items():
            times, printed = cold([sys.executable, "-m", "inforce", "hook", "--memory", folder], event)
            assert expected in printed if expected else not printed, (name, printed)
            print(f"{name:30}{times}")


if __name__ == "__main__":
    if "--tuning" in sys.argv:
        alarms("tuning")
    else:
        alarms("held_out")
        starts()
