"""Counts the hook's false alarms and catches on model-labelled tool calls.

A set is run with the rules' words alone and, if it has a file SET_patterns.yaml, with those patterns too.

Run: uv run python -m benchmarks.quality.hook [--tuning]
"""

import json
import os
import tempfile
from collections import Counter

from benchmarks.common.arguments import script_parser
from benchmarks.common.hook_cases import event_of, labelled_calls, read_patterns, read_projects, rules_of
from inforce import Memory
from inforce.agents.hooks.dispatch import reply


def count_alarms(name, patterns, verbose):
    counts = Counter()
    for project in read_projects(name):
        with tempfile.TemporaryDirectory() as folder, Memory.open(folder, actor="owner") as memory:
            for rule in rules_of(project, patterns):
                memory.remember(**rule)
            for call, breaks in labelled_calls(project):
                said = reply(memory, event_of(call))
                cited = [id for id in project["constraints"] if f'(id \\"{id}\\")' in json.dumps(said)]
                right = breaks in cited if breaks else said is None
                counts[bool(breaks), right] += 1
                counts["asked"] += bool(breaks) and right and '"ask"' in json.dumps(said)
                if not right and name == "tuning" and (verbose or not breaks):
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


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument(
        "--tuning",
        action="store_true",
        help="use the tuning cases, and print mistakes",
    )
    cases = "tuning" if parser.parse_args().tuning else "held_out"
    os.environ["HOME"] = "/home/dev"  # That of the cases' paths.
    print("with the rules' words alone")
    count_alarms(cases, None, verbose=False)
    if hand_written := read_patterns(cases):
        if strangers := hand_written.keys() - {project["name"] for project in read_projects(cases)}:
            raise SystemExit(f"There is no project {', '.join(sorted(strangers))}.")
        print(f"with the patterns of {cases}_patterns.yaml")
        count_alarms(cases, hand_written, verbose=True)
