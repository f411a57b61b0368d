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
from benchmarks.timing.speed_questions import against, embedded, embedder, fill, messages_of, time_messages, time_recall
from benchmarks.timing.stopwatch import in_a_new_process
from inforce import Models
from inforce.models.loader import LoadedModels


def main(size):
    tools, made = LoadedModels(Models()), corpus(size)
    tools.load(["embed"])
    (texts, vectors), messages = embedded(made, tools), messages_of(made)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=scratch)
        fill(place := Path(scratch, "notes"), made, embed := embedder(tools, vectors))
        own, _ = in_a_new_process(time_recall, place, messages)
        search = peers.mem0(Path(scratch), made.rows, texts, embed)
        theirs = time_messages(lambda message: set(search(message)), messages)
    print(f"One run on {machine()}, with {size:,} records.\n")
    print("| message | `recall` | bar | beside it |\n| --- | --- | --- | --- |")
    for name in messages:
        print(against(name, own[name], "Mem0", theirs[name], 1.5))


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=100_000, help="(default: %(default)s)")
    options = parser.parse_args()
    main(options.records)
