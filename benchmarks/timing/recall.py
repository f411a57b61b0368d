"""Times `recall` with its prompt beside Mem0's search, on the records and questions of speed.py.

Run: uv run --group peers python -m benchmarks.timing.recall [RECORDS]
"""

import os
import tempfile
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import corpus
from benchmarks.timing import peers
from benchmarks.timing.speed import machine
from benchmarks.timing.speed_questions import embedder, text_of
from benchmarks.timing.stopwatch import in_a_new_process, timed
from inforce import Memory, Models
from inforce.models.loader import LoadedModels

KINDS = {
    "keyed": "a question about a key",
    "own words": "a note, in its words",
    "other words": "a note, in other words",
}


def cases_of(made):
    """For each kind of message, pairs of a message and the ids that it must bring."""
    cases = {name: [(question, {id}) for question, id in made.asked[kind]] for kind, name in KINDS.items()}
    three = zip(made.asked["search"], made.asked["keyed"][::-1], made.asked["own words"][::-1], strict=False)
    cases["three questions in one message"] = [
        (" ".join(f"{question.rstrip('?')}?" for question, _ in some), {id for _, id in some}) for some in three
    ]
    return cases


def time_all(find, cases):
    """`find` gives the ids that a message brings."""
    return {
        name: timed(lambda case: case[1] <= find(case[0]), [(case, True) for case in some])
        for name, some in cases.items()
    }


def time_recall(place, cases, actor):
    def find(message):
        recall = memory.recall(message)
        return set(recall.passages) if recall.to_prompt() else set()

    with Memory.open(place, actor=actor, models=Models()) as memory:
        memory.recall("When is the summer party?")
        return time_all(find, cases)


def main(size):
    tools, made = LoadedModels(Models()), corpus(size)
    tools.load(["embed"])
    texts, cases = list(map(text_of, made.rows)), cases_of(made)
    embed = embedder(tools, dict(zip(texts, tools.vectors(texts), strict=True)))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=scratch)
        place = Path(scratch, "notes")
        with Memory.open(place, actor="owner", models=Models(embed=embed, judge=None)) as memory:
            memory.load(made.rows, source_type="current_state")
            memory.search("pallets")
        own, _ = in_a_new_process(time_recall, place, cases, "agent:bench")
        search = peers.mem0(Path(scratch), made.rows, texts, embed)
        theirs = time_all(lambda message: set(search(message)), cases)
    print(f"One run on {machine()}, with {size:,} records.\n")
    print("| message | `recall` | Mem0's search | ratio at p95 |\n| --- | --- | --- | --- |")
    for name in cases:
        print(f"| {name} | {own[name]} | {theirs[name]} | {own[name].p95 / theirs[name].p95:.2f} |")


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=100_000, help="(default: %(default)s)")
    options = parser.parse_args()
    main(options.records)
