"""Times `ask` and `check` at 10,000 records, models included, beside the least that a vector store does.

Every question is new to the process, so no cache answers it, and every ruling is checked.

Run: uv run benchmarks/questions.py [RECORDS]
"""

import itertools
import random
import statistics
import sys
import tempfile
import time

import numpy as np

from inforce import Memory, Models
from inforce.models.toolkit import Toolkit

QUESTIONS = 200
SYLLABLES = "bra cor dal fen gil har jor kel lum mar nor pel quin ros sel tor ul ven wick zan".split()
PEOPLE = "Amara Bjorn Chidi Dalia Emeka Freya Goran Hana Ilse Jamal Keiko Lars".split()
CITIES = "Antwerp Bergen Cork Dresden Evora Faro Graz Haarlem Izmir Lyon".split()
AMOUNTS = "deposit|credit limit|handling fee|minimum order|annual rebate".split("|")
# A note, a question in its words, one in other words, and the values that it may have.
NOTES = [
    ("The account manager of {} is {}.", "Who is the account manager of {}?", "Who looks after {}'s account?", PEOPLE),
    ("{} has its warehouse in {}.", "Where does {} have its warehouse?", "In which city is {}'s depot?", CITIES),
    ("Orders from {} ship within {} days.", "When do orders from {} ship?",
     "How fast do we dispatch {}'s orders?", range(2, 30)),
    ("{} employs {} people.", "How many people does {} employ?", "How many staff work at {}?", range(20, 900)),
    ("The audit of {} was led by {}.", "Who led the audit of {}?", "Who was in charge of auditing {}?", PEOPLE),
]  # fmt: skip
RULES = [
    ("Never extend credit to {}.", "Extend 30 days of credit to {}"),
    ("Do not ship chemicals to {}.", "Ship two drums of chemicals to {}"),
]


def make(records, rng):
    """Half keyed values, 48 % notes and 2 % constraints, about the same firms. Also returns the questions."""
    names = ["".join(parts).title() for parts in itertools.product(SYLLABLES, repeat=3)]
    firms = rng.sample(names, records // 10)
    rows, asked = [], {"keyed": [], "own words": [], "other words": [], "near miss": [], "act": []}
    for number, firm in enumerate(firms):
        for amount in AMOUNTS:
            rows.append({"id": f"r{len(rows)}", "key": f"{firm}.{amount}", "value": rng.randrange(9999), "unit": "EUR"})
            asked["keyed"].append((f"What is the {amount} for {firm}?", rows[-1]["id"]))
        ruled = number % 5 == 0
        notes = rng.sample(NOTES, len(NOTES))
        for text, own, other, values in notes[ruled:]:
            rows.append({"id": f"r{len(rows)}", "text": text.format(firm, rng.choice(values))})
            asked["own words"].append((own.format(firm), rows[-1]["id"]))
            asked["other words"].append((other.format(firm), rows[-1]["id"]))
        if ruled:
            asked["near miss"].append((notes[0][1].format(firm), None))
            rule, act = rng.choice(RULES)
            rows.append({"id": f"r{len(rows)}", "text": rule.format(firm), "source_type": "correction"})
            asked["act"].append((act.format(firm), rows[-1]["id"]))
    return rows, {kind: rng.sample(cases, min(QUESTIONS, len(cases))) for kind, cases in asked.items()}


def timed(call, cases):
    times, right = [], 0
    for question, id in cases:
        started = time.perf_counter()
        found = call(question)
        times.append((time.perf_counter() - started) * 1000)
        right += found == id
    return f"{statistics.median(times):5.1f} / {statistics.quantiles(times, n=20)[-1]:5.1f} ms, {right:3} right"


def governing(rule):
    def call(question):
        ruling = rule(question)
        return ruling.record and ruling.record.id

    return call


def main():
    rows, asked = make(int(sys.argv[1]) if sys.argv[1:] else 10_000, random.Random(3))
    tools = Toolkit(Models())
    tools.load()
    if not tools.reads:
        raise SystemExit(tools.trouble)
    vectors = tools.vectors([row.get("text") or row["key"].replace(".", " ") for row in rows])

    def top_hit(question):
        return rows[int(np.einsum("ij,j->i", vectors, tools.vectors([question])[0]).argmax())]["id"]

    with tempfile.TemporaryDirectory() as folder, Memory.open(folder, actor="owner", models=Models()) as memory:
        memory.load(rows, source_type="current_state")
        started = time.perf_counter()
        memory.ask("Who supplies our pallets?")
        print(f"{len(rows):,} records embedded by one question in {time.perf_counter() - started:.1f} s")
        print(f"{'median / p95':24}{'inforce':32}nearest vector")
        for kind, cases in asked.items():
            ours = timed(governing(memory.check if kind == "act" else memory.ask), cases)
            print(f"{kind:12}{len(cases):4}    {ours:32}{timed(top_hit, cases)}")
    text = next(row["text"] for row in rows if "text" in row)
    reader = timed(lambda question: tools.answer(question, text), asked["own words"])
    print(f"one pair through the reader: {reader.partition(',')[0]}")


if __name__ == "__main__":
    main()
