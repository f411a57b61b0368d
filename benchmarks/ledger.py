"""Times `load`, `get` and one write beside bare SQLite doing the least that each could cost.

Run: uv run benchmarks/ledger.py [RECORDS]
"""

import csv
import os
import platform
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from inforce import Memory

QUESTIONS = 5000
CROWD = 10_000
EVIDENCE = {"ref": "price list", "quote": "As listed."}
TEAMS = "billing search checkout support hiring travel storage mobile legal payroll".split()
THINGS = "price limit quota budget fee discount rate threshold target allowance".split()
DATES = ["2023-01-01", "2024-01-01", "2025-01-01"]
COLUMNS = ["key", "value", "unit", "scope.market", "effective"]


def price_list(records, rng):
    """Each key has three versions that hold everywhere and one exception. Also returns the right answers."""
    rows, answers = [], []
    for number in range(records // 4):
        key = f"{rng.choice(TEAMS)}.{rng.choice(THINGS)}.item{number}"
        values = rng.sample(range(1, 100_000), 4)
        rows += [[key, value, "USD", "", day] for value, day in zip(values, DATES, strict=False)]
        rows.append([key, values[3], "EUR", "DE", DATES[1]])
        answers += [
            (key, {}, values[2]),
            (key, {"scope": {"market": "DE"}}, values[3]),
            (key, {"as_of": "2024-06-01"}, values[1]),
        ]
    rng.shuffle(rows)
    return rows, answers


def milliseconds(call, cases):
    times = []
    for case in cases:
        started = time.perf_counter()
        call(case)
        times.append((time.perf_counter() - started) * 1000)
    return f"{statistics.median(times):.3f} / {statistics.quantiles(times, n=20)[-1]:.3f} ms"


def timed_gets(memory, cases):
    def get(case):
        key, options, right = case
        ruling = memory.get(key, **options)
        if ruling.value != right:
            raise SystemExit(f"Wrong ruling for {key} {options}: {ruling.value}, not {right}")

    return milliseconds(get, cases)


def rows_a_second(call, rows):
    started = time.perf_counter()
    call()
    return f"{rows / (time.perf_counter() - started):,.0f} rows/s"


def bare_database(folder):
    """One indexed table, with the journal that the memory beside it uses."""
    ledger = sqlite3.connect(folder / "memory" / "ledger.db")
    (journal,) = ledger.execute("PRAGMA journal_mode").fetchone()
    ledger.close()
    bare = sqlite3.connect(folder / "bare.db")
    bare.executescript(
        f"PRAGMA journal_mode = {journal}; PRAGMA synchronous = {'FULL' if journal == 'wal' else 'EXTRA'};"
        "CREATE TABLE price (key, value, unit, market, effective); CREATE INDEX by_key ON price (key, effective)"
    )
    return bare, journal


def crowded_keys(memory, rng):
    days = [date(1995, 1, 1) + timedelta(days=number) for number in range(CROWD)]
    versions = [{"key": "daily.rate", "value": number, "effective": day} for number, day in enumerate(days)]
    scopes = [{"key": "quota", "value": number, "scope": {"customer": f"c{number}"}} for number in range(CROWD)]
    memory.load([*versions, *scopes, {"key": "quota", "value": -1}], overlaps="series", evidence=EVIDENCE)
    picks = [rng.randrange(CROWD) for _ in range(1000)]
    return {
        "versions, now": [("daily.rate", {}, CROWD - 1)] * len(picks),
        "versions, a past day": [("daily.rate", {"as_of": days[pick]}, pick) for pick in picks],
        "scopes, one named": [("quota", {"scope": {"customer": f"c{pick}"}}, pick) for pick in picks],
        "scopes, none named": [("quota", {}, -1)] * len(picks),
    }


def measure(folder, records):
    rng = random.Random(1)
    rows, answers = price_list(records, rng)
    table = folder / "prices.csv"
    with table.open("w", newline="") as file:
        csv.writer(file).writerows([COLUMNS, *rows])
    cases = rng.choices(answers, k=QUESTIONS)
    memory = Memory.open(folder / "memory", actor="owner")
    bare, journal = bare_database(folder)
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version} ({journal}), {os.cpu_count()} cores\n")

    def bare_load():
        with table.open(newline="") as file, bare:
            bare.executemany("INSERT INTO price VALUES (?, ?, ?, ?, ?)", csv.reader(file))

    def bare_get(case):
        bare.execute("SELECT * FROM price WHERE key = ? ORDER BY effective DESC LIMIT 1", case[:1]).fetchone()

    def bare_write(number):
        with bare:
            bare.execute("INSERT INTO price (key, value) VALUES ('note', ?)", [number])

    loaded = rows_a_second(lambda: memory.load(table, overlaps="series"), len(rows))
    yield f"`load`, {len(rows):,} rows of CSV", loaded, rows_a_second(bare_load, len(rows))
    yield f"`get`, {len(rows):,} records", timed_gets(memory, cases), milliseconds(bare_get, cases)
    for name, crowded in crowded_keys(memory, rng).items():
        yield f"`get`, one key with {CROWD:,} {name}", timed_gets(memory, crowded), ""
    written = milliseconds(lambda number: memory.remember("note", number), range(300))
    yield "one durable write", written, milliseconds(bare_write, range(300))
    memory.close()
    bare.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        results = list(measure(Path(scratch), int(sys.argv[1]) if len(sys.argv) > 1 else 100_000))
    print("| work | inforce | bare SQLite |\n| --- | --- | --- |")
    print("\n".join(f"| {' | '.join(result)} |" for result in results))
    print("\nTimes are the median / the 95th percentile.")
