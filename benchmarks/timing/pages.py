"""Times each review page on a large memory, beside the server's `/healthz`, and fails if one is too slow.

Run: uv run python -m benchmarks.timing.pages [--records N] [--proposals N]

A page may take 200 ms or 20 times as long as `/healthz`, at the 95th percentile. A proposal is written before each
round, so that no page is served from a cache of an unchanged memory. The pages are also timed in a new
server, while it loads the models, searches for conflicts and measures the metrics in the background.
"""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from urllib.parse import urlencode

import httpx2

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import COLUMNS, EVIDENCE, corpus, price_list
from benchmarks.timing.server import started
from inforce import Memory

ROUNDS = 20
IN_THE_BACKGROUND = {"/": "is still running", "/measures": "Measuring since"}


def fill(place, records, proposals):
    """Nine tenths are a price list, and the rest are other values, notes and rules. Returns the keys with proposals."""
    rng = random.Random(1)
    rows, _ = price_list(records * 9 // 10, rng)
    with Memory.open(place, actor="owner", policy={"admins": ["owner"]}) as memory:
        memory.load([dict(zip(COLUMNS, row, strict=True)) for row in rows], evidence=EVIDENCE, overlaps="series")
        memory.load(corpus(records // 10).rows, source_type="current_state")
        keys = rng.sample(sorted({row[0] for row in rows}), proposals)
        wishes = [{"id": f"wish-{key}", "key": key, "value": 7, "unit": "USD", "status": "pending"} for key in keys]
        memory.acting_as("agent:sales").load(wishes, source_type="decision", evidence=EVIDENCE)
    return keys


def addresses(memory, key):
    record = memory.get(key).record.id
    return {
        "`/healthz`": ("/healthz", {}),
        "the inbox": ("/", {}),
        "the inbox, searched": ("/", {"q": key}),
        "a proposal": ("/proposal", {"id": f"wish-{key}"}),
        "a conflict": ("/conflict", {"id": ["side-1", "side-2"]}),
        "a change of 20 proposals": ("/change", {"name": "list"}),
        "a record": ("/record", {"id": record}),
        "changing a record": ("/edit", {"id": record, "how": "change"}),
        "adding a record": ("/new", {}),
        "uploading": ("/upload", {}),
        "all subjects": ("/browse", {}),
        "a search": ("/browse", {"q": key}),
        "a timeline": ("/timeline", {"key": key}),
        "the rules": ("/rules", {}),
        "what changed": ("/changes", {}),
        "a question": ("/ask", {"q": f"What is the {key.replace('.', ' ')}?"}),
        "the policy": ("/policy", {}),
        "the metrics": ("/measures", {}),
    }


def measure(place, keys):
    with ExitStack() as stack:
        memory = stack.enter_context(Memory.open(place, actor="owner"))
        memory.search("price")  # Embeds the records, as the command line's `load` does.
        sides = [{"id": f"side-{days}", "value": days} for days in (1, 2)]
        memory.load(sides, key="notice", evidence=EVIDENCE, overlaps="keep")
        memory.load([{"key": key, "value": 8} for key in keys[-20:]], evidence=EVIDENCE, change="list")
        headers = {"authorization": f"Bearer {memory.admin.create_token('owner').token}"}
        url = f"http://127.0.0.1:{started(stack, place)}"
        client = stack.enter_context(httpx2.Client(base_url=url, headers=headers, timeout=300, trust_env=False))
        busy = rounds(client, memory, keys[:ROUNDS])
        while any(notice in client.get(path).text for path, notice in IN_THE_BACKGROUND.items()):
            time.sleep(1)
        return busy, rounds(client, memory, keys[ROUNDS : 2 * ROUNDS])


def rounds(client, memory, keys):
    """For each page, the median and the 95th percentile in milliseconds."""
    times = defaultdict(list)
    for key in keys:
        memory.propose(f"{key}.note", 1)
        for name, (path, query) in addresses(memory, key).items():
            began = time.perf_counter()
            client.get(f"{path}?{urlencode(query, doseq=True)}").raise_for_status()
            times[name].append((time.perf_counter() - began) * 1000)
    return {
        name: (statistics.median(some), statistics.quantiles(some, n=20, method="inclusive")[-1])
        for name, some in times.items()
    }


def main():
    parser = script_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--proposals", type=int, default=1000)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        busy, quiet = measure(place, fill(place, given.records, given.proposals))
    print("| page | median / 95th percentile | the same, in a new server |\n| --- | --- | --- |")
    for name in quiet:
        print(f"| {name} |", *(f"{median:.0f} / {p95:.0f} ms |" for median, p95 in (quiet[name], busy[name])))
    if slow := [name for name, (_, p95) in quiet.items() if p95 > max(200, 20 * quiet["`/healthz`"][1])]:
        raise SystemExit(f"Too slow: {', '.join(slow)}.")


if __name__ == "__main__":
    main()
