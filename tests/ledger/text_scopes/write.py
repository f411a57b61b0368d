"""Wrote the memory beside it, with release 0.1.0, to which every scope value was text. It is not run again."""

import csv
from datetime import UTC, datetime
from pathlib import Path

from inforce import Memory

TEXTS = ["10..49", "49..10", "[a, b]", "[a,b]", "[a, a]", "[1..5, a]", "1,5..2,5"]
AGREED = {"ref": "minutes", "quote": "Agreed."}

for name in ("loaded", "synced"):
    with Path(f"{name}.csv").open("w", newline="") as file:
        rows = ([name, number, text, "2025-01-01"] for number, text in enumerate(TEXTS))
        csv.writer(file, lineterminator="\n").writerows([["key", "value", "scope.size", "effective"], *rows])

now = datetime(2025, 6, 1, tzinfo=UTC)
with Memory.open("memory", actor="ann", clock=lambda: now, policy={"log_rulings": True}, models=False) as memory:
    memory.load("loaded.csv")
    memory.sync("synced.csv")
    for number, text in enumerate(TEXTS):
        memory.decide("decided", number, id=f"d{number}", scope={"size": text}, evidence=AGREED)
        memory.get("decided", scope={"size": text})
