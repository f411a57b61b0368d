"""Times cold starts of `inforce hook` on a memory of 10,000 records.

Run: uv run python -m benchmarks.timing.hook
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import corpus
from benchmarks.common.hook_cases import read_projects, rules_of
from inforce import Memory

RUNS = 15


def time_cold_starts(command, event):
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        printed = subprocess.run(command, input=json.dumps(event), text=True, capture_output=True, check=True).stdout
        times.append(time.perf_counter() - started)
    return f"{statistics.median(times):.2f} / {max(times):.2f} s", printed


def main():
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
            memory.load(rules_of(read_projects("tuning")[0]))
            memory.ask("Who supplies our pallets?")
        print(f"median / worst of {RUNS} cold starts")
        baseline, _ = time_cold_starts([sys.executable, "-c", "import sqlalchemy"], {})
        print(f"{'python, importing SQLAlchemy':30}{baseline}")
        for name, (event, expected) in events.items():
            times, printed = time_cold_starts([sys.executable, "-m", "inforce", "hook", "--memory", folder], event)
            assert expected in printed if expected else not printed, (name, printed)
            print(f"{name:30}{times}")


if __name__ == "__main__":
    script_parser(__doc__).parse_args()
    main()
