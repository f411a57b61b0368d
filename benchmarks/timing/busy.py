"""Times the questions of speed.py on a quiet machine, and again while other processes fill every core.

Run: uv run python -m benchmarks.timing.busy [RECORDS] [--questions N]
"""

import multiprocessing
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import corpus
from benchmarks.timing.speed import machine
from benchmarks.timing.speed_questions import OVER_NOTES, PLAIN, against, ask_all, fill, messages_of, time_recall
from benchmarks.timing.stopwatch import in_a_new_process
from inforce import Models


def spin():
    while multiprocessing.parent_process().is_alive():
        sum(range(1_000_000))


@contextmanager
def every_core_filled():
    others = [multiprocessing.get_context("spawn").Process(target=spin, daemon=True) for _ in range(os.cpu_count())]
    for other in others:
        other.start()
    try:
        yield
    finally:
        for other in others:
            other.terminate()


def time_questions(place, made):
    asked, _ = in_a_new_process(ask_all, place, made.asked)
    recalled, _ = in_a_new_process(time_recall, place, messages_of(made))
    times = {work: asked[kind][0] for kind, work in (PLAIN | OVER_NOTES).items()}
    return times | {f"`recall` of {name}": each for name, each in recalled.items()}


def main(size, questions):
    made = corpus(size, questions)
    with tempfile.TemporaryDirectory() as scratch:
        fill(place := Path(scratch, "notes"), made, Models().embed)
        quiet = time_questions(place, made)
        with every_core_filled():
            busy = time_questions(place, made)
    print(f"One run on {machine()}, with {size:,} records.\n")
    print("| work | beside other work | bar | beside it |\n| --- | --- | --- | --- |")
    for work in quiet:
        print(against(work, busy[work], "quiet", quiet[work], 3))


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=20_000, help="(default: %(default)s)")
    parser.add_argument("--questions", type=int, default=100, help="of each kind (default: %(default)s)")
    options = parser.parse_args()
    main(options.records, options.questions)
