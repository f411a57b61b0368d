"""Draws the metrics, with the first cases of each kind that did not pass, and the results of scenarios."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from inforce.cli.render.common import count_text, label_grid, new_table, plain_text
from inforce.evaluate.runner import Results
from inforce.features.metrics.results import Latency, MetricCase, Metrics, Rate
from inforce.features.metrics.run import duration_text

_FAILURES_SHOWN = 5
_OTHERS_SHOWN = 2
_MAX_QUOTED = 200  # Characters.


def show_metrics(metrics: Metrics) -> RenderableType:
    rates = {
        "stale-answer rate": metrics.stale_answers,
        "pending-contamination rate": metrics.pending_contamination,
        "conflict-detection rate": metrics.conflict_detection,
        "provenance completeness": metrics.provenance_completeness,
    }
    parts: list[RenderableType] = [_rates_table(rates), Text(), _latency_table(metrics.correction_latency)]
    for name, rate in rates.items():
        parts += _show_cases(f"Failed: {name}", "red", rate.failures, _FAILURES_SHOWN)
        parts += _show_cases(f"Errors: {name}", "red", rate.errors, _OTHERS_SHOWN)
        parts += _show_cases(f"Unanswered: {name}", "yellow", rate.unanswered, _OTHERS_SHOWN)
    for latency in metrics.correction_latency:
        parts += _show_cases(f"Not arrived: {_surface(latency)}", "red", latency.failures, _FAILURES_SHOWN)
    return Group(*parts)


def _rates_table(rates: dict[str, Rate]) -> Table:
    listing = new_table("metric", "result", "failed", "unanswered", "errors")
    for name, rate in rates.items():
        apart = (_count_cell(len(rate.unanswered), "yellow"), _count_cell(len(rate.errors), "red"))
        listing.add_row(name, _percent(rate.rate), _failed_text(rate), *apart)
    return listing


def _latency_table(latencies: Sequence[Latency]) -> Table:
    listing = new_table("correction latency", "median", "worst", "not arrived")
    for latency in latencies:
        times = (
            "-" if seconds is None else duration_text(seconds)
            for seconds in (latency.median_seconds, latency.worst_seconds)
        )
        listing.add_row(plain_text(_surface(latency)), *times, _failed_text(latency) if latency.cases else "no cases")
    return listing


def _surface(latency: Latency) -> str:
    return f"{latency.surface} {latency.path}" if latency.path else latency.surface


def _percent(rate: float | None) -> str:
    """Format a rate, so that rounding never makes it look perfect."""
    if rate is None:
        return "no cases"
    return f"{rate:.0%}" if rate in (0, 1) else f"{min(max(rate, 0.001), 0.999):.1%}"


def _failed_text(measure: Rate | Latency) -> Text:
    return Text(f"{measure.failed:,} of {measure.cases:,}", "red" if measure.failed else "")


def _count_cell(number: int, colour: str) -> Text:
    return Text(f"{number:,}", colour if number else "")


def _show_cases(heading: str, colour: str, cases: Sequence[MetricCase], most: int) -> Iterator[RenderableType]:
    if cases:
        cut = f" (the first {most} of {len(cases):,}; --json has all)" if len(cases) > most else ""
        yield Text.assemble("\n", plain_text(heading, f"bold {colour}"), (cut, "dim"))
    for case in cases[:most]:
        ids = ", ".join([*case.records, *(f"{id} (planted)" for id in case.planted)])
        rows = {"expected": case.expected, "answer": case.answer, "problem": case.problem, "records": ids}
        yield Text.assemble("  ", plain_text(case.question, "bold", _MAX_QUOTED))
        yield label_grid((f"  {label}", plain_text(text, most=_MAX_QUOTED)) for label, text in rows.items() if text)


def _show_failures(results: Results) -> Iterator[Text]:
    for failure in results.failures:
        place = f"{failure.file}: {failure.scenario}" + (f", step {failure.step}" if failure.step else "")
        yield Text.assemble((failure.kind.replace("_", " "), "bold red"), "  ", plain_text(place))
        yield from (plain_text(f"  {line}") for problem in failure.problems for line in problem.splitlines())


def show_results(results: Results) -> RenderableType:
    summary = (
        f"{results.passed:,} of {count_text(results.scenarios, 'scenario')} passed. "
        f"{count_text(results.checks, 'check')}: "
        f"{results.right:,} right, {results.falsely_certain:,} falsely certain, {results.overblocked:,} overblocked, "
        f"{results.wrong:,} otherwise wrong."
    )
    return Group(*_show_failures(results), Text(summary, "bold red" if results.failures else "bold green"))


def show_calibration(by_strictness: Mapping[str, Results], failures: bool, shipped: bool) -> RenderableType:
    return Group(*_calibration(by_strictness, failures, shipped))


def _calibration(by_strictness: Mapping[str, Results], failures: bool, shipped: bool) -> Iterator[RenderableType]:
    counts = new_table("strictness", "right", "falsely certain", "overblocked", "otherwise wrong")
    for column in counts.columns[1:]:
        column.justify = "right"
    for strictness, results in by_strictness.items():
        numbers = (results.right, results.falsely_certain, results.overblocked, results.wrong)
        counts.add_row(strictness, *(f"{number:,}" for number in numbers))
        if failures and results.failures:
            yield from (Text(strictness, "bold"), *_show_failures(results), Text())
    yield counts
    scenarios = count_text(results.scenarios, "shipped, model-labelled scenario" if shipped else "scenario")
    unlisted = not failures and any(results.failures for results in by_strictness.values())
    yield Text(f"From {scenarios}.{' --failures lists the cases that fail.' if unlisted else ''}", "dim")
