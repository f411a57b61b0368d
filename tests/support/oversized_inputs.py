"""Gives the product input at and past each limit of docs/limits.md, under a cap on memory and CPU time.

`test_limits.py` runs it in an empty folder, and reads what came of each from its output.
"""

import json
import os
import re
import resource
import zipfile
import zlib
from contextlib import closing
from decimal import Decimal
from functools import reduce
from http.client import HTTPConnection
from pathlib import Path

from inforce import InforceError, Memory
from inforce.cli.options import read_input_text
from inforce.evaluate.runner import run
from support.paths import ROOT

KB, MB, GB = 2**10, 2**20, 2**30
CAPS = {resource.RLIMIT_AS: GB, resource.RLIMIT_CPU: 60}
STATED = dict(re.findall(r"(?m)^\| (.+) \| ([\d,]+ \w+) \|$", (ROOT / "docs/limits.md").read_text("utf-8")))


def number_in(stated):
    digits, unit = stated.split()
    return int(digits.replace(",", "")) * {"KB": KB, "MB": MB, "GB": GB}.get(unit, 1)


def written(name, text):
    Path(name).write_text(text)
    return Path(name)


def sparse(name, size):
    Path(name).parent.mkdir(exist_ok=True)
    with Path(name).open("wb") as file:
        file.truncate(size)
    return Path(name)


def folder_of(name, sizes):
    Path(name).mkdir()
    for number, size in enumerate(sizes):
        file = os.open(f"{name}/{number}.md", os.O_CREAT | os.O_WRONLY)
        os.ftruncate(file, size)
        os.close(file)
    return name


def announced(memory, verb, size):
    """Sends a server of its own the headers of a request, and none of its body."""
    from support.loopback_server import Served

    with Served(memory) as server, closing(HTTPConnection(server.url.removeprefix("http://"), timeout=60)) as line:
        headers = {"content-length": str(size), "content-type": "application/json", **server.headers("owner")}
        line.request("POST", f"/v1/{verb}", headers=headers)
        if (reply := line.getresponse()).status == 413:
            raise InforceError(json.load(reply)["detail"])


def both_sides(memory):
    """For each row of the table, the uses that are cheap at the limit too."""
    note = {"text": "A note."}
    return {
        "a key, an alias, or a scope's name or value": [
            lambda n: memory.propose("k" * n, 1),
            lambda n: memory.get("k" * n),
            lambda n: memory.propose("k", 1, aliases=["a" * n]),
            lambda n: memory.propose(**note, scope={"n" * n: "v"}),
            lambda n: memory.propose(**note, scope={"n": "v" * n}),
        ],
        "an id, unit, actor or namespace": [
            lambda n: memory.propose(**note, id="i" * n),
            lambda n: memory.propose("k", 1, unit="u" * n),
            lambda n: memory.acting_as("a" * n),
            lambda n: Memory.open("memory", actor="owner", namespace="n" * n).close(),
        ],
        "a text, value or quote": [
            lambda n: memory.propose(text="t".ljust(n)),
            lambda n: memory.propose("large", "v".ljust(n)),
            lambda n: memory.propose("large", ["v".ljust(n - len('[""]'))]),
            lambda n: memory.propose(**note, evidence={"ref": "r", "quote": "q" * n}),
        ],
        "a number": [
            lambda n: memory.propose("k", 10**n - 1),
            lambda n: memory.propose("k", Decimal(f"1e-{n}")),
            lambda n: memory.propose("k", f"{'9' * n} USD"),
        ],
        "a nested value": [
            lambda n: memory.propose("k", reduce(lambda inner, _: [inner], range(n), 1)),
            lambda n: memory.load(
                written("a.json", f'[{{"text": "a", "value": {"[" * n}{"]" * n}}}]'), status="pending"
            ),
            lambda n: memory.load(written("a.yaml", f"- text: a\n  value: {'[' * n}{']' * n}"), status="pending"),
        ],
        "a scope": [lambda n: memory.get("k", scope={f"n{at}": "v" for at in range(n)})],
        "a question, act, query, draft or hit": [
            *(lambda n, verb=verb: verb("Why?".ljust(n)) for verb in (memory.ask, memory.check, memory.search)),
            lambda n: memory.guard("So.".ljust(n)),
            lambda n: memory.govern("Why?", ["So.".ljust(n)]),
        ],
        "one call of `govern`": [lambda n: memory.govern("Why?", [""] * n)],
        "one call of `search`": [lambda n: memory.search("note", limit=n)],
        "a policy file": [lambda n: memory.policy.apply(written("a.toml", 'profile = "solo"'.ljust(n)))],
        "a policy's `admins`": [lambda n: memory.policy.impact({"admins": [f"a{at}" for at in range(n)]})],
        "a live check's command line": [
            lambda n: memory.policy.apply({"allow_commands": True, "checks": {"a": {"command": "true".ljust(n)}}})
        ],
    }


def past_only(memory):
    return {
        "a table, or another memory's export": [
            lambda n, name=name, verb=verb: verb(sparse(name, n))
            for name in ("huge.csv", "huge.json", "huge.yaml", "huge.xlsx")
            for verb in (memory.load, memory.sync)
        ],
        "a Markdown file": [lambda n: memory.sync(sparse("one/a.md", n)), lambda n: memory.sync("one")],
        "a folder's Markdown, in size": [lambda n: memory.sync(folder_of("heavy", [MB] * (n // MB) + [n % MB]))],
        "a folder's Markdown, in number": [lambda n: memory.sync(folder_of("many", [0] * n))],
        "a scenario file, or text that a command reads": [
            lambda n: run([sparse("cases.yaml", n)]),
            lambda n: read_input_text(str(sparse("draft.txt", n))),
        ],
        "a request to a server": [lambda n: announced(memory, "remember", n)],
        "a request to `load` or `sync`": [lambda n: announced(memory, "load", n)],
    }


def workbook_bomb(declared):
    """One part unpacks to 2 GB, whatever size it declares."""
    packer = zlib.compressobj(wbits=-15)
    megabyte = packer.compress(b" " * MB) + packer.flush(zlib.Z_FULL_FLUSH)
    with zipfile.ZipFile("bomb.xlsx", "w") as archive:
        archive.writestr("xl/workbook.xml", megabyte * 2048 + packer.flush())
        (part,) = archive.infolist()
        part.compress_type, part.file_size = zipfile.ZIP_DEFLATED, declared
        part.CRC = zlib.crc32(b" " * (KB + 1))
    return "bomb.xlsx"


def bombs(memory):
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
    return {
        "a workbook that declares its size": lambda: memory.load(workbook_bomb(2 * GB - 1)),
        "a workbook that hides its size": lambda: memory.load(workbook_bomb(KB)),
        "aliases in a table": lambda: memory.load(written("bomb.yaml", aliases)),
        "aliases in a scenario": lambda: run([written("bomb.yaml", aliases)]),
        "aliases in front matter": lambda: memory.sync(written("bomb.md", f"---\n{aliases}---\nA note.")),
        "brackets in JSON": lambda: memory.load(written("deep.json", "[" * MB)),
        "brackets in YAML": lambda: memory.load(written("deep.yaml", "[" * MB)),
        "a value that holds itself": lambda: memory.propose("k", (endless := [], endless.append(endless))),
        "a value that doubles": lambda: memory.propose("k", reduce(lambda half, _: [half, half], range(60), "v")),
        "an exponent": lambda: memory.propose("k", Decimal("1e999999999")),
        "hits without end": lambda: memory.govern("Why?", iter(lambda: "So.", None)),
        "a name of many parts": lambda: memory.policy.apply(written("deep.toml", "a." * 100_000 + "a = 1")),
        "NUL": lambda: memory.propose(text="a\0"),
    }


def refusal(memory, use, *arguments):
    """None if it is accepted."""
    before = memory.log(limit=1)
    try:
        use(*arguments)
    except InforceError as error:
        assert memory.log(limit=1) == before
        return str(error)
    return None


def outcomes(memory):
    def at(rows, excess):
        return {row: [refusal(memory, use, number_in(STATED[row]) + excess) for use in rows[row]] for row in rows}

    return {
        "past": at(both_sides(memory) | past_only(memory), 1),
        "bombs": {name: refusal(memory, use) for name, use in bombs(memory).items()},
        "at": at(both_sides(memory), 0),
    }


if __name__ == "__main__":
    for kind, most in CAPS.items():
        resource.setrlimit(kind, (most, most))
    with Memory.open("memory", actor="owner", models=False) as opened:
        print(json.dumps(outcomes(opened)))
