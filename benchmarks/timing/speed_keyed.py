"""The part of speed.py on `load`, `get` and one write, beside bare SQLite doing the least that each could cost."""

import csv
import itertools
import multiprocessing
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, timedelta

from benchmarks.common.corpus import COLUMNS, EVIDENCE, price_list
from benchmarks.timing.stopwatch import Row, at_most, in_a_new_process, timed, under
from inforce import Memory

QUESTIONS = 5000
CROWD = 10_000
WRITES = 300
STARTS = 20
PAUSE = 0.005  # Seconds between the reads during an import, and between those that they are compared with.


def timed_gets(memory, answers):
    cases = [((key, options), right) for key, options, right in answers]
    times = timed(lambda asked: memory.get(asked[0], **asked[1]).value, cases)
    if times.right < times.calls:
        raise SystemExit(f"`get` was wrong {times.calls - times.right} times.")
    return times


def measure(folder, most):
    """At `most` records, a tenth of that and a hundredth."""
    sizes, seconds, held, gets = (most // 100, most // 10, most), {}, {}, {}
    for size in sizes:
        shutil.rmtree(folder / "ledger", ignore_errors=True)
        (place := folder / "ledger").mkdir()
        cases = _write_table(place / "prices.csv", size)
        seconds[size], held[size] = in_a_new_process(_load, place)
        gets[size], _ = in_a_new_process(_gets, place, cases)
    small, middle, _ = sizes
    with closing(_bare_database(place)) as bare:
        rate, bare_rate = most / seconds[most], most / _bare_load(bare, place / "prices.csv")
        look_up = "SELECT key FROM price WHERE key = ? ORDER BY effective DESC LIMIT 1"
        bare_gets = timed(lambda key: bare.execute(look_up, key).fetchone(), [(case[:1], case[:1]) for case in cases])
        yield under(f"`get`, {most:,} records", gets[most], 1, f"bare SQLite: {bare_gets}")
        yield at_most(f"`get`, {middle:,} records against {small:,}", gets[middle].p95 / gets[small].p95, 1.5)
        with Memory.open(place / "memory", actor="owner") as memory:
            for name, answers in _crowded_keys(memory).items():
                yield under(f"`get`, a key with {CROWD:,} {name}", timed_gets(memory, answers), 1)
            yield _one_write(memory, bare)
    yield _cold_get(place / "memory", cases)
    yield Row(
        f"`load`, {most:,} rows of CSV",
        f"{rate:,.0f} a second, {bare_rate / rate:.1f} times bare SQLite's time",
        "10 times",
        bare_rate <= 10 * rate,
        f"bare SQLite: {bare_rate:,.0f}",
    )
    yield at_most(f"`load`, {most:,} rows against {middle:,}", seconds[most] / seconds[middle], 13)
    yield Row(f"`load`, most memory at {middle:,} and {most:,} rows", f"{held[middle]:.0f} and {held[most]:.0f} MB")
    shutil.rmtree(place / "memory")
    yield from _during_an_import(place, most)
    shutil.rmtree(place)


def _write_table(path, size):
    rows, answers = price_list(size, rng := random.Random(1))
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([COLUMNS, *rows])
    return rng.choices(answers, k=QUESTIONS)


def _load(place):
    with Memory.open(place / "memory", actor="owner") as memory:
        started = time.perf_counter()
        memory.load(place / "prices.csv", overlaps="series")
        return time.perf_counter() - started


def _during_an_import(place, size):
    """Reads all through an import by another process, and makes one write once that holds the lock."""
    rows = [{"key": f"earlier.item{number}", "value": number} for number in range(1000)]
    cases = [(row["key"], row["value"]) for row in random.Random(3).choices(rows, k=QUESTIONS)]
    with Memory.open(place / "memory", actor="owner") as memory:

        def get(key):
            return memory.get(key).value

        memory.load(rows, evidence=EVIDENCE)
        quiet = timed(get, _paced(cases[:1000]))
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            load = pool.apply_async(_load, [place])
            while not (_is_locked(place) or load.ready()):
                time.sleep(PAUSE)
            write = pool.apply_async(_small_write, [place])
            longest = [0.0]
            busy = timed(get, _paced(itertools.takewhile(lambda _: not load.ready(), itertools.cycle(cases)), longest))
            load.get()
            waited = write.get()
        if quiet.right + busy.right < quiet.calls + busy.calls or get("small.write") != 1:
            raise SystemExit("A read during the import was wrong, or the write was lost.")
        log = (place / "memory" / "ledger.db-wal").stat().st_size / 1e6
    beside = f"quiet: {quiet}; the longest of {busy.calls:,}: {longest[0] * 1000:.0f} ms"
    yield Row(f"`get` during a `load` of {size:,} rows", busy, "twice", busy.p95 <= 2 * quiet.p95, beside)
    yield Row("a small write during it", f"made after {waited:.1f} s", beside=f"write-ahead log after: {log:.0f} MB")


def _paced(cases, longest=None):
    """Pauses before each case, and keeps in `longest` the most seconds that any took."""
    for case in cases:
        time.sleep(PAUSE)
        started = time.perf_counter()
        yield case
        if longest:
            longest[0] = max(longest[0], time.perf_counter() - started)


def _is_locked(place):
    with closing(sqlite3.connect(place / "memory" / "ledger.db", timeout=0)) as ledger:
        try:
            ledger.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


def _small_write(place):
    with Memory.open(place / "memory", actor="owner") as memory:
        started = time.perf_counter()
        memory.remember("small.write", 1)
        return time.perf_counter() - started


def _gets(place, cases):
    with Memory.open(place / "memory", actor="owner") as memory:
        return timed_gets(memory, cases)


def _bare_database(place):
    """One indexed table, with the journal and the syncing that the memory beside it uses."""
    bare = sqlite3.connect(place / "bare.db")
    bare.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "CREATE TABLE price (key, value, unit, market, effective); CREATE INDEX by_key ON price (key, effective)"
    )
    return bare


def _bare_load(bare, table):
    started = time.perf_counter()
    with table.open(newline="") as file, bare:
        bare.executemany("INSERT INTO price VALUES (?, ?, ?, ?, ?)", csv.reader(file))
    return time.perf_counter() - started


def _crowded_keys(memory):
    days = [date(1995, 1, 1) + timedelta(days=number) for number in range(CROWD)]
    versions = [{"key": "daily.rate", "value": number, "effective": day} for number, day in enumerate(days)]
    scopes = [{"key": "quota", "value": number, "scope": {"customer": f"c{number}"}} for number in range(CROWD)]
    memory.load([*versions, *scopes, {"key": "quota", "value": -1}], overlaps="series", evidence=EVIDENCE)
    picks = random.Random(2).choices(range(CROWD), k=1000)
    return {
        "versions, now": [("daily.rate", {}, CROWD - 1)] * len(picks),
        "versions, on a past day": [("daily.rate", {"as_of": days[pick]}, pick) for pick in picks],
        "scopes, one named": [("quota", {"scope": {"customer": f"c{pick}"}}, pick) for pick in picks],
        "scopes, none named": [("quota", {}, -1)] * len(picks),
    }


def _one_write(memory, bare):
    def bare_write(number):
        with bare:
            return bare.execute("INSERT INTO price (key, value) VALUES (?, ?)", [f"note {number}", number]).rowcount

    own = timed(lambda number: memory.remember(f"note {number}", number).value, [(at, at) for at in range(WRITES)])
    least = timed(bare_write, [(at, 1) for at in range(WRITES)])
    return Row("one durable write", own, "5 times", own.p95 <= 5 * least.p95, f"a bare commit: {least}")


def _cold_get(memory, cases):
    def run(*arguments):
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True).stdout

    def get(asked):
        return str(asked[1]) in run("-m", "inforce", "get", asked[0], "--memory", memory).replace(",", "")

    plain = [((key, right), True) for key, options, right in cases if not options][: STARTS + 1]
    get(plain.pop()[0])  # Compiles the modules.
    importing = timed(lambda module: run("-c", f"import {module}"), [("mem0", "")] * 5)
    return under("`inforce get`, a new process", timed(get, plain), 600, f"importing Mem0: {importing}")
