"""Counts the keyed rulings a second over HTTP, checking each, beside `/healthz`, which does one bare query.

Run: uv run python -m benchmarks.timing.server [--postgresql URL] [--records N]

The clients, the servers and the database share the machine. With a URL, it leaves a namespace in that database.
"""

import asyncio
import json
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import cycle

from benchmarks.common.arguments import script_parser
from benchmarks.common.corpus import COLUMNS, EVIDENCE, price_list
from inforce import Memory

CLIENTS, SECONDS = 8, 8


def started(stack, location):
    command = [sys.executable, "-m", "inforce", "serve", "--memory", location, "--port", "0"]
    process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
    stack.callback(process.terminate)
    return int(re.search(r"http://127.0.0.1:(\d+)", process.stderr.readline())[1])


async def client(port, requests, until, times):
    """A bare socket, because an HTTP library would take as much of the machine as the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while (began := time.perf_counter()) < until:
        request, right = next(requests)
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        times.append(time.perf_counter() - began)
        if not head.startswith(b"HTTP/1.1 200") or json.loads(body).get("value") != right:
            raise SystemExit(f"Wrong reply to {request}: {body}")
    writer.close()


async def rate(ports, requests, seconds=SECONDS):
    times, began = [], time.perf_counter()
    await asyncio.gather(*(client(ports[n % len(ports)], requests, began + seconds, times) for n in range(CLIENTS)))
    p95 = statistics.quantiles(times, n=20)[-1] * 1000
    return f"{len(times) / (time.perf_counter() - began):6,.0f} a second, p95 {p95:4.1f} ms"


def main():
    parser = script_parser(__doc__)
    parser.add_argument("--postgresql", metavar="URL")
    parser.add_argument("--records", type=int, default=100_000)
    given, rng = parser.parse_args(), random.Random(1)
    rows, answers = price_list(given.records, rng)
    with ExitStack() as stack:
        location = given.postgresql or stack.enter_context(tempfile.TemporaryDirectory())
        with Memory.open(location, namespace=f"benchmark-{secrets.token_hex(4)}", actor="owner") as memory:
            began = time.perf_counter()
            memory.load([dict(zip(COLUMNS, row, strict=True)) for row in rows], evidence=EVIDENCE, overlaps="series")
            print(f"{len(rows):,} records, loaded at {len(rows) / (time.perf_counter() - began):,.0f} a second")
            token = memory.admin.create_token("agent:benchmark").token
        head = f"POST /v1/get HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {token}\r\ncontent-length: "
        bodies = ((json.dumps({"key": key, **terms}), right) for key, terms, right in rng.sample(answers, len(answers)))
        gets = cycle([(f"{head}{len(body)}\r\n\r\n{body}".encode(), right) for body, right in bodies])
        pings = cycle([(b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n", None)])
        ports = [started(stack, location) for _ in range(2)]
        asyncio.run(rate(ports, gets, 2))
        for name, used in (("one process", ports[:1]), ("two processes", ports)):
            print(f"{name:14} get {asyncio.run(rate(used, gets))}    /healthz {asyncio.run(rate(used, pings))}")


if __name__ == "__main__":
    main()
