"""Times calls while checking their results, and formats the rows of a table of timings."""

import multiprocessing
import re
import resource
import statistics
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Times(NamedTuple):
    """In milliseconds."""

    median: float
    p95: float
    right: int
    calls: int

    def __str__(self):
        wrong = f", {self.right} of {self.calls} right" if self.right < self.calls else ""
        return f"{figure(self.median)} / {figure(self.p95)} ms{wrong}"


class Row(NamedTuple):
    work: str
    result: object
    bar: str = ""
    met: bool | None = None
    beside: str = ""

    def __str__(self):
        bar = f"{self.bar}: {'met' if self.met else '**missed**'}" if self.bar else ""
        return f"| {self.work} | {self.result} | {bar} | {self.beside} |"


def figure(number):
    return f"{number:,.0f}" if number >= 20 else f"{number:.1f}" if number >= 2 else f"{number:.2f}"


def timed(call, cases):
    """Each case is an argument with the right result."""
    return timed_in_turns([(call, cases)])[0]


def timed_in_turns(works):
    """Times several calls, each with as many cases, one case of each at a time."""
    times, right = [[] for _ in works], [0] * len(works)
    for turn in zip(*(cases for _, cases in works), strict=True):
        for number, (argument, expected) in enumerate(turn):
            started = time.perf_counter()
            result = works[number][0](argument)
            times[number].append((time.perf_counter() - started) * 1000)
            right[number] += result == expected
    return [
        Times(statistics.median(each), statistics.quantiles(each, n=20, method="inclusive")[-1], count, len(each))
        for each, count in zip(times, right, strict=True)
    ]


def under(work, times, milliseconds, beside=""):
    return Row(work, times, f"{milliseconds:,} ms", times.p95 < milliseconds, beside)


def at_most(work, ratio, most):
    return Row(work, f"{ratio:.2f} times", f"{most} times", ratio <= most)


def in_a_new_process(function, *arguments):
    """Its result, and the most memory that the process held, in MB."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(_with_memory, (function, *arguments))


def _with_memory(function, *arguments):
    result, status = function(*arguments), Path("/proc/self/status")
    if status.exists():  # On Linux, `ru_maxrss` also counts what the parent held.
        return result, int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) * 1024 / 1e6
    return result, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
