"""Ways to change a memory or an export behind the product's back."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from hashlib import sha256

from support.clock import utc


def execute(tmp_path, statements):
    """On the database of the test's memory, behind the product's back."""
    with closing(sqlite3.connect(tmp_path / "memory" / "ledger.db")) as connection:
        connection.executescript(statements)


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def forge(path, change):
    """Changes the parsed lines, and makes the hashes fit again as the manual describes them."""
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    change(lines)
    previous = bytes(32)
    for at, opening in enumerate(lines):
        if "verb" in opening:
            micros = (datetime.fromisoformat(opening["recorded"]) - utc("1970-01-01")) // timedelta(microseconds=1)
            link = sha256(previous + compact([opening["position"], micros, opening["actor"], opening["verb"]]))
            for line in lines[at + 1 : at + 1 + opening["events"]]:
                event = line["event"]
                if "salt" in line:
                    line["digest"] = sha256(bytes.fromhex(line["salt"]) + compact(event)).hexdigest()
                else:
                    line["seal"] = sha256(bytes.fromhex(line["digest"]) + compact(event)).hexdigest()
                link.update(
                    compact([event["event"], event.get("content", event).get("id")]) + bytes.fromhex(line["digest"])
                )
            previous, opening["hash"] = link.digest(), link.hexdigest()
    lines[0]["hash"] = previous.hex()
    path.write_bytes(b"".join(compact(line) + b"\n" for line in lines))
