"""Times the ruling log, each command that works through a whole memory, and a page of a list at two sizes.

Each command runs in a new process, whose peak memory is given too. The records come from one import.

Run: uv run python -m benchmarks.timing.maintenance [RECORDS] [--only upkeep|publishing|paging]
"""

import json
import random
import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import EVIDENCE, price_list
from benchmarks.timing.server import started
from benchmarks.timing.speed_keyed import QUESTIONS, timed_gets
from benchmarks.timing.stopwatch import Row, at_most, figure, in_a_new_process, timed_in_turns
from inforce import Memory

MOST_MB = 400
PAGE, PAGE_CALLS, RARE_KEYS = 100, 40, 200
SAME_TIME = 1.5  # Times as long, at ten times the records.

# Each is given the memory, its folder and the number of its records, and says whether its result is right.
COMMANDS = {
    "verify": lambda memory, folder, count: memory.admin.verify().position > 0,
    "rebuild": lambda memory, folder, count: memory.admin.rebuild().position > 0,
    "backup": lambda memory, folder, count: memory.admin.backup(folder / "backup.jsonl").records == count,
    "restore": lambda memory, folder, count: memory.admin.restore(folder / "backup.jsonl").records == count,
    "export": lambda memory, folder, count: memory.admin.export(folder / "records.csv").records == count,
    "erase": lambda memory, folder, count: memory.erase(memory.records("rare.item0")[0].id).status == "erased",
    "revert": lambda memory, folder, count: len(memory.revert(1).ids) == count - RARE_KEYS,
    "publish": lambda memory, folder, count: bool(memory.admin.publish(folder / "published")[0].written),
    "audit": lambda memory, folder, count: memory.admin.audit(folder / "published").ok,
    "audit behind": lambda memory, folder, count: (
        {key for found in memory.admin.audit(folder / "published").discrepancies for key in found.keys}
        == {"rare.item1"}
    ),
}


def run(command, folder, count):
    with Memory.open(folder / ("restored" if command == "restore" else "memory"), actor="owner") as memory:
        began, busy = time.perf_counter(), time.process_time()
        is_right = COMMANDS[command](memory, folder, count)
        return is_right, time.perf_counter() - began, time.process_time() - busy


def measured(work, command, folder, count, most_mb=None):
    (is_right, seconds, busy), megabytes = in_a_new_process(run, command, folder, count)
    if not is_right:
        raise SystemExit(f"The result of {work} is wrong.")
    result = f"{figure(seconds)} s ({figure(busy)} s of CPU), {megabytes:,.0f} MB"
    return Row(work, result, f"{most_mb} MB", megabytes <= most_mb) if most_mb else Row(work, result)


def fill(folder, records):
    """Returns questions with their right answers, and the number of records."""
    rows, answers = price_list(records, rng := random.Random(1))
    fields = (
        {"key": key, "value": value, "unit": unit, "scope": {"market": market} if market else {}, "effective": day}
        for key, value, unit, market, day in rows
    )
    with Memory.open(folder / "memory", actor="owner") as memory:
        memory.load(fields, overlaps="series", evidence=EVIDENCE)
        memory.load([{"key": f"rare.item{n}", "value": n} for n in range(RARE_KEYS)], evidence=EVIDENCE)
    return rng.choices(answers, k=QUESTIONS), len(rows) + RARE_KEYS


def ruling_log(folder, cases):
    with Memory.open(folder / "memory", actor="owner") as memory:
        yield Row("`get`, median / p95", timed_gets(memory, cases))
        memory.policy.apply({"log_rulings": True})
        yield Row("the same, with the ruling log", timed_gets(memory, cases))
        memory.policy.apply({"log_rulings": False})


def upkeep(folder, count):
    began = time.perf_counter()
    shutil.copytree(folder / "memory", folder / "copy")
    yield Row("baseline: copying the memory's folder", f"{figure(time.perf_counter() - began)} s")
    shutil.rmtree(folder / "copy")
    for command in ("backup", "restore", "export", "verify", "rebuild", "erase", "revert"):
        yield measured(f"`{command}`", command, folder, count, None if command == "erase" else MOST_MB)


def publishing(folder, count):
    """The last audit renders every row, and so checks the bytes that the second `publish` wrote."""
    yield measured("`publish`", "publish", folder, count)
    with Memory.open(folder / "memory", actor="owner") as memory:
        memory.retire(memory.records("rare.item1")[0].id)
    yield measured("`audit` after one change, which it reports", "audit behind", folder, count)
    yield measured("`publish` after one change", "publish", folder, count)
    yield measured("`audit` after that", "audit", folder, count)
    with Memory.open(folder / "memory", actor="owner") as memory:
        memory.admin.rebuild()  # It drops the outlines, by which unchanged rows are copied.
    yield measured("`audit`, with no row to copy", "audit", folder, count)


def lists_of(stack, folder):
    """For each list, a call and its right result."""
    memory = stack.enter_context(Memory.open(folder / "memory", actor="owner"))
    headers = {"authorization": f"Bearer {memory.admin.create_token('owner').token}"}
    connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", started(stack, str(folder / "memory")))))

    def post(arguments):
        connection.request("POST", "/v1/records", json.dumps(arguments), headers)
        return json.load(connection.getresponse())

    def page(arguments):
        return [item["id"] for item in post(arguments)["items"]]

    later = post({"limit": RARE_KEYS})["next"]
    first, rare = page({"limit": RARE_KEYS + PAGE}), memory.records("rare.*")
    if len(rare) != RARE_KEYS or len(set(first)) != RARE_KEYS + PAGE:
        raise SystemExit("A list lacks records.")
    return {
        "the first page of `records` over HTTP": (page, ({}, first[:PAGE])),
        "a later page": (page, ({"cursor": later}, first[RARE_KEYS:])),
        "a page of a rare prefix": (page, ({"key": "rare.*"}, [record.id for record in rare[:PAGE]])),
        '`records("rare.*")`': (memory.records, ("rare.*", rare)),
    }


def paging(folder, records):
    fill(folder / "tenth", records // 10)
    with ExitStack() as stack:
        small, large = lists_of(stack, folder / "tenth"), lists_of(stack, folder)
        for work in large:
            few, many = timed_in_turns([(call, [case] * PAGE_CALLS) for call, case in (small[work], large[work])])
            yield Row(f"{work}, median / p95", many, beside=f"{few} at a tenth of the records")
            yield at_most("its median, against a tenth of the records", many.median / few.median, SAME_TIME)


def measure(folder, records, only):
    cases, count = fill(folder, records)
    if not only:
        yield from ruling_log(folder, cases)
    if only in (None, "paging"):
        yield from paging(folder, records)
    if only in (None, "publishing"):
        shutil.copytree(folder / "memory", folder / "publishing" / "memory")
        yield from publishing(folder / "publishing", count)
        shutil.rmtree(folder / "publishing")
    if only in (None, "upkeep"):
        yield from upkeep(folder, count)


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=100_000, help="(default: %(default)s)")
    parser.add_argument("--only", choices=["upkeep", "publishing", "paging"])
    options = parser.parse_args()
    print("| work | result | bar | beside |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for row in measure(Path(scratch), options.records, options.only):
            print(row, flush=True)
