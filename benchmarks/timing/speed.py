"""Times inforce beside Mem0, LangGraph's store and bare SQLite, and writes the table and the plot in the docs.

Run: uv run --group peers python -m benchmarks.timing.speed [RECORDS]

It needs 6 GB of memory and as much of disk. With fewer RECORDS than a million, it only prints.
"""

import itertools
import os
import platform
import re
import sqlite3
import tempfile
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import ROOT
from benchmarks.timing import speed_keyed, speed_questions
from benchmarks.timing.stopwatch import figure

DOCS = ROOT / "docs"
MILLION = 1_000_000
_COLOURS = {"inforce": "#1f6f5c", "Mem0 with FAISS": "#c98a2b", "LangGraph": "#8b8fa3"}


def plot(plotted, records, path):
    import matplotlib
    from matplotlib.figure import Figure

    axes = Figure(figsize=(8, 4.5), layout="constrained").subplots()
    for place, results in enumerate(plotted.values()):
        for step, (name, times) in enumerate(results.items()):
            at, label = place + (step - (len(results) - 1) / 2) * 0.28, None if place else name
            bar = axes.barh(at, times.p95, 0.26, color=_COLOURS[name], label=label)
            axes.bar_label(bar, [f"{figure(times.p95)} ms, {times.right}/{times.calls} right"], padding=3, size=8)
    axes.set(xscale="log", xlabel=f"milliseconds at the 95th percentile, {records:,} records")
    axes.set_xlim(1, 6 * axes.get_xlim()[1])
    axes.set_yticks(range(len(plotted)), plotted)
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    axes.figure.legend(frameon=False, loc="outside upper center", ncols=len(_COLOURS))
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "inforce"}):
        axes.figure.savefig(path, metadata={"Date": None})


def machine():
    described = Path("/proc/cpuinfo")
    model = described.exists() and re.search(r"model name\s*: (.*)", described.read_text())
    processor = model[1] if model else platform.machine()
    return f"{os.cpu_count()} cores ({processor}), Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"


def main(most):
    lines = [f"One run on {machine()}.", "", "| work | inforce | beside it |", "| --- | --- | --- |"]
    print(lines[0], "", "| work | inforce | bar | beside it |", "| --- | --- | --- | --- |", sep="\n")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=scratch)
        folder, plotted = Path(scratch), {}
        for row in itertools.chain(speed_keyed.measure(folder, most), speed_questions.measure(folder, most, plotted)):
            print(row, flush=True)
            lines.append(f"| {row.work} | {row.result} | {row.beside} |")  # The bars are for developers, not users.
        plot(plotted, most // 10, (DOCS if most == MILLION else folder) / "speed.svg")
    if most == MILLION:
        page = DOCS / "measurements.md"
        before, _, after = page.read_text(encoding="utf-8").split(mark := "<!-- speed.py -->")
        page.write_text("\n".join([before + mark, *lines, "", mark + after]), encoding="utf-8")


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("records", nargs="?", type=int, default=MILLION, help="(default: %(default)s)")
    options = parser.parse_args()
    main(options.records)
