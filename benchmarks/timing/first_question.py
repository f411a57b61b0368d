"""Times `inforce load` and the first questions after it, as new processes, with its embedding and without.

Run: uv run python -m benchmarks.timing.first_question [RECORDS]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import corpus
from benchmarks.timing.speed import machine


def run(*arguments, event=None):
    """The seconds that a command takes, and what it prints."""
    line, started = [sys.executable, "-m", "inforce", *arguments], time.perf_counter()
    environment = os.environ | {"INFORCE_ACTOR": "owner"}
    done = subprocess.run(line, input=json.dumps(event), env=environment, text=True, capture_output=True, check=True)
    return f"{time.perf_counter() - started:.1f} s", done.stdout


def main(size):
    made = corpus(size)
    question, id = made.asked["own words"][0]
    answer = next(row["text"] for row in made.rows if row["id"] == id)
    print(f"One run on {machine()}, with {size:,} records.\n")
    print("| import | its time | then a prompt's hook | then `inforce search` |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        (table := Path(scratch, "records.json")).write_text(json.dumps(made.rows), encoding="utf-8")
        for options in ([], ["--no-embed"]):
            memory = "--memory", Path(scratch, f"memory{len(options)}")
            load, _ = run("load", table, "--source-type", "current_state", "--yes", *options, *memory)
            hook, reply = run("hook", *memory, event={"hook_event_name": "UserPromptSubmit", "prompt": question})
            search, found = run("search", question, "--json", *memory)
            assert answer in reply and answer in found, (reply, found)
            how = ", by words alone" if "by words" in reply else ""
            print(f"| `{' '.join(['load', *options])}` | {load} | {hook}{how} | {search} |")


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=20_000, help="(default: %(default)s)")
    main(parser.parse_args().records)
