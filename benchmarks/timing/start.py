"""Times a prompt's hook and the start of the MCP server, in new processes, at 10,000 records and 200 rules.

Run: uv run python -m benchmarks.timing.start
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.common.arguments import script_parser

HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "benchmark", "version": "1"}}


def build(folder):
    """Makes the memory, and returns the prompts by name, each with words that its reply must have."""
    from benchmarks.common.corpus import corpus
    from inforce import Memory

    rows, _, asked, _ = corpus(10_000)  # Of these, 200 are rules.
    said = {row["id"]: row.get("text") or row["key"] for row in rows}
    (key, key_id), (note, note_id) = asked["keyed"][0], asked["own words"][0]
    with Memory.open(folder, actor="owner") as memory:
        memory.load(rows, source_type="current_state")
        memory.remember(text="We run the tests with nose.")
        memory.remember(text="We moved the tests from nose to pytest.")
        assert memory.ask("Who supplies our pallets?").reading.method == "models"
    return {
        "prompt on a key": (key, said[key_id]),
        "prompt on a note": (note, said[note_id]),
        "prompt that needs the judge": ("How do we run the tests? Add one for the parser.", "it seems replaced"),
    }


def prompting(prompt, expected):
    def talk(process):
        process.stdin.write(json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": prompt}))
        process.stdin.close()
        assert expected in (printed := process.stdout.read()), printed

    return talk


def list_tools(process):
    def send(**message):
        print(json.dumps({"jsonrpc": "2.0", **message}), file=process.stdin, flush=True)

    send(id=1, method="initialize", params=HELLO)
    process.stdout.readline()
    send(method="notifications/initialized")
    send(id=2, method="tools/list")
    assert json.loads(process.stdout.readline())["result"]["tools"]
    return time.perf_counter()


def measure(arguments, talk):
    """The seconds until the process ends, or until the time that `talk` returns, and its peak memory in MB."""
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as run:
        answered = talk(run)
        run.stdin.close()
        _, status, usage = os.wait4(run.pid, 0)
        assert status == 0, arguments
    return (answered or time.perf_counter()) - started, usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)


def main(runs):
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory counts that of its parent, so this process must stay small.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            prompts = pool.submit(build, folder).result()
        hook, mcp = (["-m", "inforce", verb, "--memory", folder] for verb in ("hook", "mcp"))
        cases = {
            "bare start of Python": (["-c", "pass"], lambda process: None),
            **{name: (hook, prompting(*prompt)) for name, prompt in prompts.items()},
            "MCP server lists its tools": (mcp, list_tools),
        }
        # The first round compiles the bytecode. The cases take turns, so that a busy moment slows them all alike.
        _, *rounds = ([measure(*case) for case in cases.values()] for _ in range(runs + 1))
    bare = statistics.median(results[0][0] for results in rounds)
    print(f"{f'of {runs} starts':30}{'median':>9}{'worst':>9}{'x bare':>8}{'memory':>9}")
    for name, results in zip(cases, zip(*rounds, strict=True), strict=True):
        seconds, megabytes = zip(*results, strict=True)
        median = statistics.median(seconds)
        print(f"{name:30}{median:7.3f} s{max(seconds):7.3f} s{median / bare:8.0f}{max(megabytes):6.0f} MB")


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("--runs", type=int, default=15, help="How often each is started.")
    main(parser.parse_args().runs)
