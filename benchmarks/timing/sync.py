"""Times `sync` of a folder beside reading its files and parsing them as Markdown. Nothing is embedded.

Run: uv run python -m benchmarks.timing.sync [FILES]
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from markdown_it import MarkdownIt

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import CASES
from inforce import Memory

# The sentences of the tuning folders, dealt out anew, give varied text of a usual length.
SAMPLES = CASES / "folders/tuning"


def write_folder(folder, files, rng):
    """Half are decision records, two in five are notes with front matter, and the rest are lists of ten entries."""
    lines = (line for file in sorted(SAMPLES.glob("*/*.md")) for line in file.read_text("utf-8").splitlines())
    sentences = [
        sentence
        for line in lines
        for sentence in line.split(". ")
        if sentence.replace(",", "").replace(" ", "").isalnum()
    ]
    sentences = sorted({f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences if len(sentence.split()) > 6})

    def prose(count):
        return " ".join(rng.sample(sentences, count))

    folder.mkdir()
    for number in range(files):
        title = " ".join(prose(1).split()[:5])
        if number % 10 < 5:
            status = f"Superseded by [the next]({number + 1:04}-choice.md)" if number % 20 == 0 else "Accepted"
            sections = f"## Context\n\n{prose(5)}\n\n## Decision\n\n{prose(3)}\n\n## Consequences\n\n{prose(3)}"
            name, text = f"{number:04}-choice", f"# {title}\n\nDate: 2025-01-10\n\n## Status\n\n{status}\n\n{sections}"
        elif number % 10 < 9:
            body = f"{prose(2)}\n\n**Why:** {prose(1)}\n\n**How to apply:** {prose(2)}"
            name, text = (
                f"note_{number}",
                f"---\nname: {title}\ntype: {rng.choice(['feedback', 'project'])}\n---\n{body}",
            )
        else:
            bullets = [f"- team{number}.limit{at}: {rng.randrange(999)} USD\n- {prose(2)}" for at in range(5)]
            name, text = f"decisions-{number}", "\n".join([f"# {title}\n", *bullets])
        (folder / f"{name}.md").write_text(f"{text}\n", "utf-8")


def seconds(call):
    started = time.perf_counter()
    result = call()
    return f"{time.perf_counter() - started:.2f} s", result


def measure(home, files):
    folder = home / "notes"
    write_folder(folder, files, random.Random(1))
    parser = MarkdownIt("commonmark")
    reading, texts = seconds(lambda: [file.read_text("utf-8") for file in folder.iterdir()])
    parsing, _ = seconds(lambda: [parser.parse(text) for text in texts])

    def command():
        line = [sys.executable, "-m", "inforce", "sync", folder, "--yes", "--no-embed", "--memory", home / "other"]
        subprocess.run(line, check=True, capture_output=True, env=os.environ | {"INFORCE_ACTOR": "owner"})

    with Memory.open(home / "memory", actor="owner", models=False) as memory:
        first, report = seconds(lambda: memory.sync(folder))
        again, unchanged = seconds(lambda: memory.sync(folder))
        commands = [seconds(command)[0], seconds(command)[0]]
        with (folder / "decisions-9.md").open("a") as file:
            file.write("- The office closes at noon on Fridays.\n")
        edited, extended = seconds(lambda: memory.sync(folder))
        commands.append(seconds(command)[0])
        record = folder / "0001-choice.md"  # It supersedes another.
        record.write_text(
            record.read_text("utf-8").replace("## Decision\n\n", "## Decision\n\nWe start in May. "), "utf-8"
        )
        reworded, linked = seconds(lambda: memory.sync(folder))
        commands.append(seconds(command)[0])
    if report.added < files or unchanged.unchanged != report.entries or (extended.added, linked.revised) != (1, 1):
        raise SystemExit(f"Wrong reports: {report}, {unchanged}, {extended}, {linked}")
    print(f"{files:,} files, {sum(map(len, texts)) / 1e6:.1f} MB, {report.entries:,} entries\n")
    yield "first `sync`", first, commands[0], f"parsing: {parsing}"
    yield "unchanged", again, commands[1], f"reading: {reading}"
    yield "one entry added", edited, commands[2], ""
    yield "one linked record reworded", reworded, commands[3], ""


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("files", nargs="?", type=int, default=1000, help="(default: %(default)s)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        results = list(measure(Path(scratch), options.files))
    print("| work | `Memory.sync` | the command, start-up included | baseline |\n| --- | --- | --- | --- |")
    print("\n".join(f"| {' | '.join(result)} |" for result in results))
