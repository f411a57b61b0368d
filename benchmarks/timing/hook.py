"""Times cold starts of `inforce hook` on a memory of 10,000 records and 200 rules. `start` times it on a prompt.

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
from benchmarks.common.hook_cases import read_patterns, read_projects, rules_of
from inforce import Memory

RUNS, RULES = 15, 200


def time_cold_starts(command, event):
    times = []
    for _ in range(RUNS):
        started = time.perf_counter()
        printed = subprocess.run(command, input=json.dumps(event), text=True, capture_output=True, check=True).stdout
        times.append(time.perf_counter() - started)
    return statistics.median(times), max(times), printed


def many_rules():
    """The tuning rules, with their model-written patterns, and made-up ones to fill the number."""
    patterns = read_patterns("tuning")
    rules = [{**rule, "id": None} for project in read_projects("tuning") for rule in rules_of(project, patterns)]
    more = (f"Never run `tool{number} deploy --force`." for number in range(RULES - len(rules)))
    return [*rules, *({"text": text, "source_type": "correction"} for text in more)]


def main():
    rows, *_ = corpus(10_000)
    tool = {"hook_event_name": "PreToolUse", "tool_name": "Bash"}
    events = {
        "session start": ({"hook_event_name": "SessionStart"}, "Never"),
        "ordinary command": (tool | {"tool_input": {"command": "pytest -q && git status"}}, ""),
        "forbidden command": (tool | {"tool_input": {"command": "git push -f origin main"}}, "deny"),
        "ordinary edit": (tool | {"tool_name": "Edit", "tool_input": {"file_path": "a.py", "new_string": "b"}}, ""),
    }
    with tempfile.TemporaryDirectory() as folder:
        with Memory.open(folder, actor="owner", models=False) as memory:
            memory.load(rows, source_type="current_state")
            for rule in many_rules():
                memory.remember(**rule)
        print(f"median / worst of {RUNS} cold starts")
        bare, worst, _ = time_cold_starts([sys.executable, "-c", "pass"], {})
        print(f"{'a bare start of Python':30}{bare:.3f} / {worst:.3f} s")
        hook = [sys.executable, "-m", "inforce", "hook", "--memory", folder]
        for name, (event, expected) in events.items():
            median, worst, printed = time_cold_starts(hook, event)
            assert expected in printed if expected else not printed, (name, printed)
            print(f"{name:30}{median:.3f} / {worst:.3f} s, {median / bare:.1f} times a bare start")


if __name__ == "__main__":
    script_parser(__doc__).parse_args()
    main()
