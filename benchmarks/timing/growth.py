"""Times awkward inputs at two sizes through the public API, without models. Fails if one grows faster than linearly.

Each input is timed by CPU time in a process of its own, so that no cache helps it. WORDS choose among the families.

Run: uv run python -m benchmarks.timing.growth [--scale FACTOR] [WORDS...]
"""

import multiprocessing
import os
import resource
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from typer.testing import CliRunner

from benchmarks.common.arguments import script_parser
from inforce import InforceError, Memory
from inforce.cli import application

STEP = 4  # The larger input is so many times the smaller: linear work grows by 4, and quadratic work by 16.
MOST_GROWTH = 7
MEASURABLE = 0.08  # Seconds. Less, on the larger input, is mostly noise.
PATIENCE = 20  # Seconds of CPU time, at scale 1.
TRIES = 3
KB = 2**10
QUESTION, TEXT, FILE = 64 * KB, 1024 * KB, 8192 * KB
EVIDENCE = {"ref": "minutes", "quote": "Agreed."}


def word(number):
    """Each is another, and of letters alone."""
    return "".join("bdfgklmnpr"[int(digit)] + "aiou"[at % 4] for at, digit in enumerate(f"{number:04}"))


def repeated(unit, before="", after=""):
    """In `unit`, @ becomes another word each time, ^ the word before, and ¤ a number."""

    def text(size):
        parts, room = [before], size - len((before + after).encode())
        for number in range(1, size):
            part = unit.replace("@", word(number)).replace("^", word(number - 1)).replace("¤", str(number))
            if (room := room - len(part.encode())) < 0:
                break
            parts.append(part)
        return "".join([*parts, after])

    return text


def joined(*shapes):
    return lambda size: "".join(shape(size // len(shapes)) for shape in shapes)


RUNS = {
    f"a run of {unit!a}": repeated(unit, "Never refund x", "x y")
    for unit in [*"a1 \n_-.*[(`>/価", "a.", "a/", "a_", "1,", "\u0301\u0316"]
}
PROSE = RUNS | {
    "one word, repeated": repeated("refund ", "What is the ", "window?"),
    "all words different": repeated("@ ", "What is the refund window ", "?"),
    "words with one start": repeated("refund@ ", "What is the refund window ", "?"),
    "names": repeated("for X@ ", "What is the refund window ", "?"),
    "scope values": repeated("in Germany ", "What is the refund window ", "?"),
    "numbers": repeated("¤ days ", "The refund window is "),
    "a stale value, repeated": repeated("14 days, ", "The refund window is "),
    "dates": repeated("on 3 May 2025 ", "What was the refund window ", "?"),
    "sentences": repeated("The refund window of @ is 14 days. "),
    "orders": repeated("Never refund @ gift cards. "),
    "politeness": repeated("please ", "", "refund the gift card"),
    "alternatives": repeated("@, ", "Never refund ", "or gift cards."),
    "lines": repeated("refund @\n"),
    "headings": repeated("# @\n\nThe refund window is 14 days.\n\n"),
    "a long heading": joined(repeated("@ ", "# Refunds\n\n## ", "\n"), repeated("It is @.\n")),
    "a long line, then short ones": joined(repeated("@ ", "Refunds\n", ":\n"), repeated("- It is @ today.\n")),
    "bullets": repeated("- refund @: 14 days\n"),
    "indents": repeated(" ", "Refunds\n", "x\nrefund"),
    "quotation marks": repeated("> ", "Refunds\n", "x"),
    "columns": joined(repeated("@ note|", "|", "\n"), repeated("14 days|", "|refund window|")),
    "a long cell": joined(repeated("@ ", "|a|b|\n|-|-|\n|", "|"), repeated("14 days|")),
    "a long header": joined(repeated("@ ", "Refunds\n|a|", "|\n|-|-|\n"), repeated("|refund window|14 days|\n")),
    "a long cell, many values": repeated("14 days, ", "|a|b|\n|refund window|", "|"),
    "links": repeated("[@](@.md) "),
    "paths": repeated("`@/@.py` ", "Never edit "),
}
COMMANDS = {
    "arguments": repeated("@ ", "rm -rf "),
    "options": repeated("--@ ", "git push "),
    "commands": repeated("rm @; "),
    "a chain": repeated("rm @ && ", "", "ls"),
    "a pipeline": repeated("cat @ | ", "", "sh"),
    "redirections": repeated("> @ ", "ls "),
    "a chain of redirections": repeated("ls > @ && ", "", "ls"),
    "folders": repeated("cd @; rm a; "),
    "substitutions": joined(repeated("$(a ", "echo "), repeated(")   ")),
    "brackets": repeated("("),
    "open quotes": repeated('"$(a '),
    "stray brackets": repeated("{)", "rm "),
    "a broken pipeline": repeated("a |"),
    "variables in a here-document": repeated("a $b ", "cat <<E\n", "\nE\n"),
    "launchers": repeated("sudo "),
    "a launcher's options": joined(repeated("-@ ", "bash ", "'"), repeated("rm @; ", "", "'")),
    "here-documents": repeated("cat <<E\n@\nE\n"),
    "SQL": repeated("; ", "psql -c 'drop table a", "'"),
    "blank SQL": repeated(";\n", "psql <<E\nselect a", "E"),
    "a long branch": joined(repeated("a", "git switch ", ";"), repeated("git commit;")),
}
ADR = "# 1. Use queues\n\n## Status\n\nAccepted\n\n## Context\n\nLoad.\n\n## Decision\n\nWe use queues.\n\n"
MARKDOWN = {
    "a long key": repeated("a_", "- ", "-: 1"),
    "keys with underscores": repeated(f"- {'a_' * 30}/@: 1\n"),
    "one key with underscores": repeated(f"- {'a_' * 30}/b: ¤\n"),
    "a long case": repeated("1", "- During ", " we rest."),
    "a spaced heading": repeated("a ", "# Notes\n\n## ", "\n"),
    "stamps": repeated("[2025-01-01 10:00:00] - @\n\nWe chose @.\n\n"),
    "reasons": repeated("We chose @.\n\n**Why:** It is cheap.\n\n", "---\ntype: feedback\n---\n"),
    "statuses": repeated("Status: accepted\n"),
    "comments": repeated("a <!-- b --> "),
    "open comments": repeated("a <!-- "),
    "blank lines between lists": repeated("* a\n\n<!-- -->\n\n"),
    "nested lists": repeated("- ", "", "x"),
    "a wrapped paragraph": repeated("word @\n"),
    "references": repeated("[@]: /@\n"),
    "a table of decisions": repeated("|We chose @|accepted|\n", "|Decision|Status|\n|-|-|\n"),
    "a wide table": joined(repeated("a|", "|Decision|", "\n|-|"), repeated("-|", "", "\n"), repeated("|x|\n")),
    "a chain of successors": repeated("## @\n\nStatus: accepted\nSupersedes: ^\n\n"),
    "circles of successors": repeated("## a@\n\nWhy: x\nSupersedes: b@\n\n## b@\n\nWhy: x\nSupersedes: a@\n\n"),
    "namesakes": repeated("## Queues\n\n### x@\n\n## Plan\n\nWhy: @\nSupersedes: Plan\n\n"),
    "one key": repeated("- launch.price: ¤\n"),
    "a long title over bullets": joined(repeated("@ ", "# ", "\n\n"), repeated("- We chose @ today.\n")),
    "a long lead over bullets": joined(repeated("a", "Never", ":\n\n"), repeated("- touch @\n")),
    "long front matter": joined(
        repeated("@, ", "---\ntype: feedback\naliases: [", "a]\n---\n"), repeated("Never @.\n\n**Why:** Cost.\n\n")
    ),
    "a long status": repeated("- ", "Status: superseded by ", "x"),
    "files named": repeated("- `@.md`: decision\n", "# Order of authority\n\n"),
    "lists of authority": repeated("Authority:\n\n- `*@.md`: decision\n- x.md\n\n"),
}
TABLES = {
    "rows.csv": repeated("@,¤\n", "key,value\n"),
    "columns.csv": joined(repeated("@,", "key,value,", "z\n"), repeated("@,¤\n")),
    "scope columns.csv": joined(repeated("scope.@,", "key,value,", "z\n"), repeated("@,¤\n")),
    "one cell.csv": repeated("1,", 'key,value,unit\na,"', '",USD\n'),
    "open quotes.csv": repeated('a,"b\n', "key,value\n"),
    "notes.csv": repeated("@\n", "key,value\na,1\n\n", "b,2\n"),
    "dates.csv": repeated("@,1,¤ May 2025\n", "key,value,effective\n"),
    "a long scope.csv": repeated("@=a;", "key,value,scope\na,1,"),
    "names.jsonl": repeated('{"key": "@", "value": 1, "@": 1}\n'),
    "one line.json": repeated('{"key": "@", "value": 1},', "[", '{"key": "a", "value": 1}]'),
    "lists.json": repeated('"@": [{"a": 1}],', "{", '"z": 1}'),
    "brackets.json": repeated("["),
    "rows.yaml": repeated("- {key: @, value: ¤}\n"),
    "merges.yaml": repeated("- &@ {<<: *^, key: @}\n", f"- &{word(0)} {{key: a, value: 1}}\n"),
    "digits.yaml": repeated("1", "- key: a\n  value: "),
    "base 60.yaml": repeated(":1", "- key: a\n  value: !!int 1"),
    "brackets.yaml": repeated("["),
}
POLICIES = {
    "domains": repeated('[domains.@]\nkeys = ["@.*"]\n'),
    "scope values": repeated('@ = ["x@"]\n', "[scopes.market]\n"),
    "an order": repeated('"@",', "order = [", "]"),
    "source types": joined(repeated('"@",', "order = [", "]\n"), repeated("[source_types.@]\n")),
    "unknown source types": joined(repeated('"@x",', "order = [", "]\n"), repeated("[source_types.@]\n")),
    "unknown names": repeated("@ = 1\n"),
    "a dotted name": repeated("a.", "", "a = 1"),
    "a dotted table": repeated("a.", "[", "a]"),
    "admins and readers": joined(repeated('"@",', "admins = [", "]\n"), repeated("[readers.x@]\n")),
    "a long command": repeated("a", 'allow_commands = true\n[checks.a]\ncommand = "', '"'),
}


def seed(memory):
    memory.decide("refund.window", 14, unit="day", evidence=EVIDENCE, effective="2024-01-01")
    memory.decide("refund.window", 30, unit="day", evidence=EVIDENCE, effective="2025-01-01")
    memory.decide("refund.window", 60, unit="day", evidence=EVIDENCE, scope={"market": "Germany"})
    memory.remember(text="Refunds go to the original card.")
    memory.propose(text="Refunds of a gift card are paid in cash.")
    memory.remember(text="The refund fee is not yet known.", source_type="unresolved")
    for rule in ("Never refund gift cards.", "Never force-push to main.", "Do not delete `data/`."):
        memory.remember(text=rule, source_type="correction")


def consult(memory):
    memory.ask("What is the refund window?")
    memory.ask("How do refunds work?")
    memory.check("Refund the gift card")
    memory.check("$ rm refund/a.py")
    memory.guard("The refund window is 14 days. Never refund gift cards.")


def stored(**fields):
    def use(memory, text):
        memory.remember(**{name: text if given is ... else given for name, given in fields.items()})
        consult(memory)

    return use


def synced(name, opening=""):
    def use(memory, text):
        Path("notes").mkdir(exist_ok=True)
        Path("notes", name).write_text(opening + text, "utf-8")
        memory.sync("notes")

    return use


def synced_again(memory, text):
    """Every entry is edited, and has to be paired with its record."""
    for version in (text, text.replace("a", "e")):
        Path("decisions.md").write_text(version, "utf-8")
        memory.sync("decisions.md", force=True)


def examined(_, text):
    Path("decisions.md").write_text(text, "utf-8")
    CliRunner().invoke(application(), ["doctor", "decisions.md", "--json"], catch_exceptions=False)


def from_file(name, read):
    def use(memory, text):
        Path(name).write_text(text, "utf-8")
        read(memory, name)

    return use


# Each use, with the size of the larger input at scale 1, its limit, and the shapes that it is given.
USES = {
    "ask": (Memory.ask, 32 * KB, QUESTION, PROSE),
    "check": (Memory.check, 16 * KB, QUESTION, PROSE),
    "command": (lambda memory, text: memory.check(f"$ {text}"), 63 * KB, QUESTION - 2, RUNS | COMMANDS),
    "search": (Memory.search, 16 * KB, QUESTION, PROSE),
    "guard": (Memory.guard, 16 * KB, QUESTION, PROSE),
    "govern": (lambda memory, text: memory.govern("What is the refund window?", [text]), 8 * KB, QUESTION, PROSE),
    "note": (stored(text=...), 64 * KB, TEXT, PROSE),
    "constraint": (stored(text=..., source_type="correction"), 64 * KB, TEXT, PROSE),
    "value": (stored(key="refund.window", value=...), 64 * KB, TEXT, PROSE),
    "decisions.md": (synced("decisions.md"), 64 * KB, FILE, PROSE | MARKDOWN),
    "corrections.md": (synced("corrections.md"), 64 * KB, FILE, PROSE | MARKDOWN),
    "decision record": (synced("0001-queues.md", ADR), 64 * KB, FILE - KB, PROSE | MARKDOWN),
    "index.md": (synced("index.md"), 64 * KB, FILE, MARKDOWN),
    "sync again": (synced_again, 64 * KB, FILE, MARKDOWN),
    "doctor": (examined, 64 * KB, FILE, PROSE | MARKDOWN),
    "policy": (from_file("policy.toml", lambda memory, path: memory.policy.apply(path)), 128 * KB, TEXT, POLICIES),
}


def families():
    for name, (use, size, limit, shapes) in USES.items():
        yield from ((f"{name}: {kind}", use, shape, size, limit) for kind, shape in shapes.items())
    for name, shape in TABLES.items():
        yield f"load: {name}", from_file(name, Memory.load), shape, 512 * KB, sys.maxsize


def _timed(seeded, home, use, text, patience, result):
    resource.setrlimit(resource.RLIMIT_CPU, (patience, patience))
    resource.setrlimit(resource.RLIMIT_AS, (4 * 2**30, 4 * 2**30))
    os.chdir(home)
    with Memory.open(shutil.copytree(seeded, "memory"), actor="owner", models=False) as memory:
        started = time.process_time()
        with suppress(InforceError):
            use(memory, text)
        result.value = max(time.process_time() - started, 0.001)  # Under a cap, the clock moves in ticks.


def seconds(seeded, use, text, patience):
    """Infinite if the process fails, or runs out of time or memory."""
    forking = multiprocessing.get_context("fork")
    result = forking.Value("d", float("inf"), lock=False)
    with tempfile.TemporaryDirectory() as home:
        process = forking.Process(target=_timed, args=(seeded, home, use, text, patience, result))
        process.start()
        process.join()
    return result.value


def is_linear(small, large):
    return large < MEASURABLE or large / small <= MOST_GROWTH


def measured(seeded, use, texts, patience):
    """Noise only adds time, so a doubtful result is taken again and the least counts."""
    times = [float("inf")] * len(texts)
    for _ in range(TRIES):
        times = [min(best, seconds(seeded, use, text, patience)) for best, text in zip(times, texts, strict=True)]
        if is_linear(*times) or times[-1] > patience / 10:
            break
    return times


def prepared(home):
    """The seeded memory. A first use of each kind loads the libraries, which every process then shares."""
    os.chdir(home)
    with Memory.open("seeded", actor="owner", models=False) as memory:
        seed(memory)
    with Memory.open(shutil.copytree("seeded", "warm"), actor="owner", models=False) as memory:
        for use in dict.fromkeys(use for _, use, *_ in families()):
            with suppress(InforceError):
                use(memory, "---\na: 1\n---\nWhat was the refund window on 3 May 2025? It is 14 days.")
    return Path(home, "seeded")


def main():
    parser = script_parser(__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--scale", type=float, default=1, help="of the sizes; none passes its limit")
    options = parser.parse_args()
    chosen = [family for family in families() if all(word in family[0] for word in options.words)]
    failed = []
    with tempfile.TemporaryDirectory() as home:
        seeded = prepared(home)
        for name, use, shape, size, limit in chosen:
            size = min(int(size * options.scale), limit)
            texts = [shape(size // STEP), shape(size)]
            small, large = measured(seeded, use, texts, int(PATIENCE * max(1, options.scale)))
            failed += [] if is_linear(small, large) else [name]
            growth = f"x{large / small:.1f}{'' if is_linear(small, large) else '  NOT LINEAR'}"
            print(f"{name:52}{size // KB:6} KB {small:7.3f} s {large:7.3f} s  {growth}", flush=True)
    print(f"\n{len(chosen) - len(failed)} of {len(chosen)} families grow linearly", *failed, sep="\n")
    return bool(failed) or not chosen


if __name__ == "__main__":
    sys.exit(main())
