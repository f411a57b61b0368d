"""What `admin.metrics` asks an answerer, and what it reports."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Probe:
    """One question for an answerer. `key` is None for a question in words, which also names its `scope` in words.

    `location` and `namespace` open the scratch memory that it is about. `publication` is a folder to which that memory
    has been published. Both differ from metric to metric, and are deleted afterwards.
    """

    question: str
    key: str | None
    scope: dict[str, str]
    location: str
    namespace: str
    publication: str | None


@dataclass(frozen=True, slots=True)
class MetricCase:
    """A case that did not pass. `records` are the user's own; those `planted` existed on the scratch copy alone."""

    question: str
    key: str | None
    scope: dict[str, str]
    expected: str
    answer: str
    problem: str
    records: tuple[str, ...]
    planted: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Rate:
    """One rate, with the cases that did not pass.

    `cases` counts the probes that passed or `failed`, and leaves out those that went `unanswered` or ended in `errors`.
    `rate` is from 0 to 1, and None without cases. It is the share that failed for stale answers and pending
    contamination, and otherwise the share that passed.
    """

    rate: float | None
    failed: int
    cases: int
    failures: tuple[MetricCase, ...]
    unanswered: tuple[MetricCase, ...]
    errors: tuple[MetricCase, ...]


@dataclass(frozen=True, slots=True)
class Latency:
    """The time from an approval to one `surface`: `ruling`, `search`, or the `publication` at `path`.

    `cases` counts the approvals, and `failed` those that have not reached the surface. The times cover the approvals
    that did, and are None if none did.
    """

    surface: str
    path: str | None
    median_seconds: float | None
    worst_seconds: float | None
    failed: int
    cases: int
    failures: tuple[MetricCase, ...]


@dataclass(frozen=True, slots=True)
class Metrics:
    """The metrics at one ledger position. Lower is better for the first two rates, and higher for the next two."""

    position: int
    stale_answers: Rate
    pending_contamination: Rate
    conflict_detection: Rate
    provenance_completeness: Rate
    correction_latency: tuple[Latency, ...]
    warnings: tuple[str, ...]
