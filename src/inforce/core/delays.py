"""How long approvals took to reach a surface."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import accumulate
from statistics import median

from inforce.core.entry import Entry
from inforce.core.metrics import Latency, MetricCase


def latency_of(surface: str, path: str | None, seconds: Sequence[float], failures: Sequence[MetricCase]) -> Latency:
    usual, worst = (round(median(seconds), 6), round(max(seconds), 6)) if seconds else (None, None)
    return Latency(surface, path, usual, worst, len(failures), len(seconds) + len(failures), tuple(failures))


def publication_latency(
    path: str, written: Sequence[tuple[int, datetime]], entries: Iterable[Entry], now: datetime
) -> Latency:
    """`written` has each position that was published there, in order. What the first one held was never late."""
    positions = [position for position, _ in written]
    soonest = list(accumulate((at for _, at in reversed(written)), min))[::-1]
    holds = f"position {positions[-1]}" if positions else "nothing; it was never published to"
    seconds, failures = [], []
    for entry in entries:
        if entry.approved_at is None or entry.admitted is None or entry.gone:
            continue
        first = bisect_left(positions, entry.admitted)
        if first == len(positions):
            age = duration_text((now - entry.approved_at).total_seconds())
            expected, problem = f"position {entry.admitted}", f"Approved {age} ago, and not published yet."
            question = f"Is {entry.key or entry.id} published as approved?"
            failures.append(MetricCase(question, entry.key, entry.scope, expected, holds, problem, (entry.id,)))
        elif first:
            seconds.append(max(0.0, (soonest[first] - entry.approved_at).total_seconds()))
    return latency_of("publication", path, seconds, failures)


def duration_text(seconds: float) -> str:
    for unit, size in (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1)):
        if seconds >= size:
            return f"{seconds / size:,.1f}".removesuffix(".0") + f" {unit}"
    return f"{max(seconds, 0) * 1000:.0f} ms"
