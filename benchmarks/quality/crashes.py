"""Kills a working process at random moments, and checks that no write is lost or half made and that `verify` passes.

Run: uv run python -m benchmarks.quality.crashes [--postgresql] [--kills N] [--rows N] [--seed N]

A kill counts only if it lands inside a call. With --postgresql, it starts a server of its own and kills the client.
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import ROOT

sys.path.append(str(ROOT / "tests"))

from support.crash_harness import Databases, Folders, kill
from support.postgresql_cluster import Cluster

COLUMNS = {
    "kills": "kills",
    "inside": "inside a call",
    "transaction": "in a transaction",
    "committed": "committed, not acknowledged",
}


def tallies(options):
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store = Folders(root)
        if options.postgresql:
            store = Databases(cluster := Cluster())
            stack.callback(cluster.remove)
        for number, kind in enumerate(store.kinds):
            (folder := root / kind.__name__).mkdir()
            share = len(range(number, options.kills, len(store.kinds)))
            yield kind.__name__, kill(kind, store, folder, share, options.rows, options.seed)


def print_row(name, some):
    counts = [*(sum(tally[column] for tally in some) for column in COLUMNS), sum(len(tally.faults) for tally in some)]
    print(f"| {name} | {' | '.join(map(str, counts))} |", flush=True)


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--rows", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    results = tallies(parser.parse_args())
    print(f"| work | {' | '.join(COLUMNS.values())} | faults |\n{'| --- ' * (len(COLUMNS) + 2)}|")
    done = []
    for name, tally in results:
        print_row(name, [tally])
        done.append(tally)
    print_row("all", done)
    sys.exit("\n".join(fault for tally in done for fault in tally.faults) or None)
