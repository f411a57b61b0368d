"""Times a keyed `get` through memberships and among ranges, each beside a plain one. Fails if one takes twice as long.

The plain memory has none of these features, and its `get` names one scope value. The calls take turns, so that other
work on the machine slows all alike.

Run: uv run python -m benchmarks.timing.groups [--members NUMBER] [--ranges NUMBER] [--actor NAME]
"""

import random
import sys
import tempfile
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import EVIDENCE
from benchmarks.timing.stopwatch import Row, timed_in_turns
from inforce import Memory

QUESTIONS = 3000
MOST = 2
CITIES, COUNTRIES, REGIONS = 1000, 100, 10


def prices(scopes):
    """A default, and the number of each scope as its price."""
    return [{"key": "price", "value": -1}, *({"key": "price", "value": n, "scope": s} for n, s in enumerate(scopes))]


def plain(count, picks):
    rows = prices({"customer": f"c{number}"} for number in range(count))
    return rows, [({"customer": f"c{pick % count}"}, pick % count) for pick in picks]


def memberships(count, picks):
    """Customers lie in cities, those in countries and those in regions, which have the prices."""
    customers = count - CITIES - COUNTRIES
    levels = [("customer", customers), ("city", CITIES), ("country", COUNTRIES), ("region", REGIONS)]
    rows = prices({"region": f"region{number}"} for number in range(REGIONS))
    for (name, size), (group, groups) in pairwise(levels):
        rows += ({"scope": {name: f"{name}{n}"}, "within": {group: f"{group}{n % groups}"}} for n in range(size))
    return rows, [({"customer": f"customer{pick % customers}"}, pick % customers % REGIONS) for pick in picks]


def ranges(count, picks):
    rows = prices({"seats": f"{number * 10}..{number * 10 + 9}"} for number in range(count))
    return rows, [({"seats": pick % (count * 10)}, pick % (count * 10) // 10) for pick in picks]


def main():
    parser = script_parser(__doc__)
    parser.add_argument("--members", type=int, default=100_000, help="how many memberships; at least 2,000")
    parser.add_argument("--ranges", type=int, default=10_000, help="how many ranges, and plain scopes")
    parser.add_argument("--actor", default="owner", help="who asks, such as agent:sales")
    options = parser.parse_args()
    picks = random.Random(1).choices(range(10**9), k=QUESTIONS)
    works = {
        f"`get`, one of {options.ranges:,} plain scopes": plain(options.ranges, picks),
        f"`get`, {options.members:,} memberships three steps deep": memberships(options.members, picks),
        f"`get`, {options.ranges:,} ranges on one key": ranges(options.ranges, picks),
    }
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        calls = []
        for number, (rows, cases) in enumerate(works.values()):
            memory = stack.enter_context(Memory.open(Path(folder, str(number)), actor="owner", models=False))
            memory.load(rows, evidence=EVIDENCE)
            memory = memory.acting_as(options.actor)
            calls.append((lambda scope, memory=memory: memory.get("price", scope=scope).value, cases))
        all_times = timed_in_turns(calls)
    ratios = [times.median / all_times[0].median for times in all_times]
    for work, times, ratio in zip(works, all_times, ratios, strict=True):
        bar = "" if times is all_times[0] else f"{MOST} times"
        print(Row(work, times, bar, ratio <= MOST, bar and f"{ratio:.2f} times the plain median"))
    return max(ratios) > MOST or any(times.right < times.calls for times in all_times)


if __name__ == "__main__":
    sys.exit(main())
