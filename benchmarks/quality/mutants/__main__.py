"""Mutates `core/` and `rules/`, and prints the mutants that no test catches and the share that is caught.

Run: uv run --group mutants python -m benchmarks.quality.mutants FOLDER [--sample 500]

FOLDER gets a copy of the tree, a trace of each test, and the outcomes so far, so a run can be stopped and resumed.
A mutant is caught when a test that runs its line fails or never ends. Tests that need a browser, PostgreSQL, the models
or another process are left out, and a mutant that outlasts its budget survives, so the share is a lower bound.
mutmut changes functions, not the constants of a module or class.
"""

import difflib
import json
import os
import shutil
import sys
from collections import Counter
from fnmatch import fnmatch
from functools import partial
from math import inf, sqrt
from pathlib import Path

import hypothesis
import pytest

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import ROOT
from benchmarks.quality.mutants.mutate import PACKAGES, Mutant, digest, mutants_of
from benchmarks.quality.mutants.runner import Runner
from benchmarks.quality.mutants.select_tests import Chooser

CAUGHT = {"failed", "endless"}


def options():
    parser = script_parser(__doc__)
    add = parser.add_argument
    add("folder", type=lambda text: Path(text).resolve())
    add("--sample", type=int, help="try so many mutants, drawn uniformly (default: all)")
    add("--seed", default="0", help="of the sample")
    add("--budget", type=float, default=10, help="CPU seconds after which no further test starts (default: 10)")
    add("--modules", nargs="+", default=["*"], help="names or globs, such as rules.* (default: all)")
    add("--refresh", action="store_true", help="copy the tree again, and trace the test files that changed")
    add("--survivors", action="store_true", help="try only the mutants that survived when last tried")
    add("--control", action="store_true", help="put back the unchanged function, which nothing should catch")
    given = parser.parse_args()
    if given.folder.is_relative_to(ROOT):
        parser.error("the folder must be outside the tree that is copied to it")
    return given


def freeze(copy, refresh):
    if refresh and copy.exists():
        shutil.rmtree(copy)
    if not copy.exists():
        partial_copy = copy.with_suffix(".partial")
        shutil.rmtree(partial_copy, ignore_errors=True)
        shutil.copytree(ROOT, partial_copy, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
        partial_copy.rename(copy)


def kept(folder, source, compute):
    """What `compute` gives, worked out once for each content of the file `source`."""
    file = folder / f"{source.stem}-{digest(source.read_bytes())}.json"
    if not file.exists():
        print(f"{folder.name}: {source}", file=sys.stderr)
        folder.mkdir(exist_ok=True)
        file.write_text(json.dumps(compute(source)))
    return json.loads(file.read_text())


def all_mutants(folder):
    paths = sorted(path for package in PACKAGES for path in package.glob("*.py"))
    made = (kept(folder / "mutants", path, lambda path: list(mutants_of(path))) for path in paths)
    return {mutant.id: mutant for rows in made for mutant in map(Mutant._make, rows)}


def all_traces(folder, runner):
    files = sorted(Path("tests").rglob("test_*.py"))
    traced = (
        kept(folder / "traces", file, lambda file: runner.trace(file.name))
        for file in files
        if runner.tests_in(file.name)
    )
    return {test: trace for traces in traced for test, trace in traces.items() if test in runner.tests}


def measure(given, runner):
    mutants, chooser = all_mutants(given.folder), Chooser(all_traces(given.folder, runner), runner.source_of)
    log = given.folder / ("control.jsonl" if given.control else "outcomes.jsonl")
    log.touch()
    rows = [row for row in map(json.loads, log.read_text().splitlines()) if row["id"] in mutants]
    for row in rows:
        if row["outcome"] in CAUGHT:
            chooser.learn(mutants[row["id"]], row["test"])
    last = {row["id"]: row for row in rows}
    tree = digest(b"".join(path.read_bytes() for top in ("src", "tests") for path in sorted(Path(top).rglob("*.py"))))

    drawn = [id for id in mutants if any(fnmatch(mutants[id].module, glob) for glob in given.modules)]
    if given.survivors:
        drawn = [id for id in drawn if id in last and last[id]["outcome"] not in CAUGHT]
    sample = sorted(drawn, key=lambda id: digest(f"{given.seed} {id}".encode()))[: given.sample]
    judge = Judge(runner, chooser, given)
    for id in sample:
        if not (id in last and still_holds(last[id], tree, given.budget)):
            last[id] = {"id": id, "tree": tree, "budget": given.budget, **judge(mutants[id])}
            with log.open("a") as file:
                print(json.dumps(last[id]), file=file)
    report({mutants[id]: last[id]["outcome"] for id in sample}, len(drawn))


def still_holds(row, tree, budget):
    return row["tree"] == tree and (row["outcome"] != "outlasted" or row["budget"] >= budget)


class Judge:
    """Counts a failure only if the test, run on its own, fails again with the mutant and passes without it."""

    def __init__(self, runner, chooser, given):
        self._runner, self._chooser, self._given, self._sound = runner, chooser, given, {}

    def __call__(self, mutant):
        source, tests = mutant.original if self._given.control else mutant.changed, self._chooser.tests_for(mutant)
        while (result := self._runner.attempt(mutant, source, tests, self._given.budget))["outcome"] in CAUGHT:
            test = result["test"]
            alone = partial(self._runner.attempt, mutant, costs={test: tests.pop(test)}, budget=inf)
            if self._given.control:
                break
            if test not in self._sound:
                self._sound[test] = alone(mutant.original)["outcome"] == "passed"
            if self._sound[test] and alone(source)["outcome"] in CAUGHT:
                self._chooser.learn(mutant, test)
                break
        return result


def report(outcomes, population):
    for mutant, outcome in sorted(outcomes.items()):
        if outcome not in CAUGHT:
            lines = difflib.ndiff(mutant.original.splitlines(), mutant.changed.splitlines())
            print(
                f"{mutant.module}.{mutant.function} ({outcome})", *(line for line in lines if line[0] in "+-"), sep="\n"
            )
    counts = Counter(outcomes.values())
    caught, tried = sum(counts[outcome] for outcome in CAUGHT), len(outcomes)
    print(
        f"\n{tried} of {population} mutants tried:",
        ", ".join(f"{count} {name}" for name, count in counts.most_common()),
    )
    if tried:
        interval = " (95 % interval: {:.1%} to {:.1%})".format(*wilson(caught, tried)) if tried < population else ""
        print(f"Caught: {caught / tried:.1%}{interval}")


def wilson(hits, trials, z=1.96):
    spread = z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return [(hits + z * z / 2 + side * spread) / (trials + z * z) for side in (-1, 1)]


def main():
    given = options()
    freeze(copy := given.folder / "tree", given.refresh)
    os.chdir(copy)
    sys.path.insert(0, str(copy / "src"))
    # One failing example is enough; shrinking it would take most of the time.
    hypothesis.settings.register_profile("unshrunk", phases=["explicit", "generate"], report_multiple_bugs=False)
    hypothesis.settings.load_profile("unshrunk")
    arguments = [
        "-n0",
        "-qs",
        "--tb=short",
        "-p",
        "no:cacheprovider",
        "-W",
        "ignore::pytest.PytestAssertRewriteWarning",
    ]
    return pytest.main(
        [*arguments, f"--basetemp={given.folder / 'scratch'}"], plugins=[Runner(partial(measure, given))]
    )


if __name__ == "__main__":
    sys.exit(main())
