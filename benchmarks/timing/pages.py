"""Times each review page on a large memory, beside the server's `/healthz`, and fails if one is too slow.

Run: uv run python -m benchmarks.timing.pages [--records N] [--proposals N]

A page may take 200 ms or 20 times as long as `/healthz`, at the 95th percentile. A proposal is written before each
round, so that no page is served from a cache of an unchanged memory.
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
    times = defaultdict(list)
    with ExitStack() as stack:
        memory = stack.enter_context(Memory.open(place, actor="owner"))
        memory.search("price")  # Embeds the records, as the command line's `load` does.
        sides = [{"id": f"side-{days}", "value": days} for days in (1, 2)]
        memory.load(sides, key="notice", evidence=EVIDENCE, overlaps="keep")
        memory.load([{"key": key, "value": 8} for key in keys[-20:]], evidence=EVIDENCE, change="list")
        headers = {"authorization": f"Bearer {memory.admin.create_token('owner').token}"}
        url = f"http://127.0.0.1:{started(stack, place)}"
        client = stack.enter_context(httpx2.Client(base_url=url, headers=headers, timeout=300, trust_env=False))
        for number, key in enumerate(keys[: ROUNDS + 1]):
            memory.propose(f"{key}.note", number)
            for name, (path, query) in addresses(memory, key).items():
                began = time.perf_counter()
                client.get(f"{path}?{urlencode(query, doseq=True)}").raise_for_status()
                times[name].append((time.perf_counter() - began) * 1000)
    return times


def main():
    parser = script_parser(__doc__)
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--proposals", type=int, default=1000)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        times = measure(place, fill(place, given.records, given.proposals))
    p95 = {name: statistics.quantiles(some[1:], n=20, method="inclusive")[-1] for name, some in times.items()}
    print("| page | median | 95th percentile | the first, in a new server |\n| --- | --- | --- | --- |")
    for name, (first, *later) in times.items():
        print(f"| {name} | {statistics.median(later):.0f} ms | {p95[name]:.0f} ms | {first:,.0f} ms |")
    if slow := [name for name in times if p95[name] > max(200, 20 * p95["`/healthz`"])]:
        raise SystemExit(f"Too slow: {', '.join(slow)}.")


if __name__ == "__main__":
    main()
