"""Times the ruling log, and each command that works through a whole memory, beside plain file operations.

Run: uv run python -m benchmarks.timing.maintenance [RECORDS]
"""

import random
import shutil
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import EVIDENCE, price_list
from benchmarks.timing.speed_keyed import QUESTIONS, timed_gets
from inforce import Memory


def seconds(call):
    started = time.perf_counter()
    call()
    return f"{time.perf_counter() - started:.2f} s"


def measure(folder, records):
    rng = random.Random(1)
    rows, answers = price_list(records, rng)
    with Memory.open(folder / "memory", actor="owner") as memory, Memory.open(folder / "restored") as restored:
        fields = [
            {"key": key, "value": value, "unit": unit, "scope": {"market": market} if market else {}, "effective": day}
            for key, value, unit, market, day in rows
        ]
        memory.load(fields, overlaps="series", evidence=EVIDENCE)
        cases, admin = rng.choices(answers, k=QUESTIONS), memory.admin
        yield "`get`, median / p95", timed_gets(memory, cases)
        memory.policy.apply({"log_rulings": True})
        yield "the same, with the ruling log", timed_gets(memory, cases)
        yield "baseline: copying the memory's folder", seconds(lambda: shutil.copytree(folder / "memory", folder / "b"))
        yield "`publish`", seconds(lambda: admin.publish(folder / "published"))
        yield "`audit`", seconds(lambda: admin.audit(folder / "published").ok or sys.exit("The audit failed."))
        yield "`backup`", seconds(lambda: admin.backup(folder / "backup.jsonl"))
        yield "`restore`", seconds(lambda: restored.admin.restore(folder / "backup.jsonl"))
        yield "`erase`", seconds(lambda: memory.erase(memory.get(rows[0][0]).record.id))
        yield "`verify`", seconds(admin.verify)
        yield "`rebuild`", seconds(admin.rebuild)


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=100_000, help="(default: %(default)s)")
    options = parser.parse_args()
    print("| work | time |\n| --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for result in measure(Path(scratch), options.records):
            print(f"| {' | '.join(map(str, result))} |")
