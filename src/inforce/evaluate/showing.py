"""The results of scenarios on a terminal."""

from collections.abc import Iterator, Mapping

from rich.console import Group, RenderableType
from rich.text import Text

from inforce.evaluate.runner import Results
from inforce.present.cells import counted, plain, table


def _failures(results: Results) -> Iterator[Text]:
    for failure in results.failures:
        place = f"{failure.file}: {failure.scenario}" + (f", step {failure.step}" if failure.step else "")
        yield Text.assemble((failure.kind.replace("_", " "), "bold red"), "  ", plain(place))
        yield from (plain(f"  {line}") for problem in failure.problems for line in problem.splitlines())


def show_results(results: Results) -> RenderableType:
    summary = (
        f"{results.passed:,} of {counted(results.scenarios, 'scenario')} passed. {counted(results.checks, 'check')}: "
        f"{results.right:,} right, {results.falsely_certain:,} falsely certain, {results.overblocked:,} overblocked, "
        f"{results.wrong:,} otherwise wrong."
    )
    return Group(*_failures(results), Text(summary, "bold red" if results.failures else "bold green"))


def show_calibration(by_strictness: Mapping[str, Results], failures: bool, shipped: bool) -> RenderableType:
    return Group(*_calibration(by_strictness, failures, shipped))


def _calibration(by_strictness: Mapping[str, Results], failures: bool, shipped: bool) -> Iterator[RenderableType]:
    counts = table("strictness", "right", "falsely certain", "overblocked", "otherwise wrong")
    for column in counts.columns[1:]:
        column.justify = "right"
    for strictness, results in by_strictness.items():
        numbers = (results.right, results.falsely_certain, results.overblocked, results.wrong)
        counts.add_row(strictness, *(f"{number:,}" for number in numbers))
        if failures and results.failures:
            yield from (Text(strictness, "bold"), *_failures(results), Text())
    yield counts
    scenarios = counted(results.scenarios, "shipped, model-labelled scenario" if shipped else "scenario")
    unlisted = not failures and any(results.failures for results in by_strictness.values())
    yield Text(f"From {scenarios}.{' --failures lists the cases that fail.' if unlisted else ''}", "dim")
