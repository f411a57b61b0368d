"""Scores a language model's answers on changed, pending, scoped and conflicting decisions, with and without `answer`.

Run: uv run python -m benchmarks.quality.generation --base-url http://127.0.0.1:8080/v1 --model NAME

Answers are scored by the exact values in them. Every value in the memory is a different number.
"""

import argparse
import json
import random
import re
import tempfile
from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import openai

from benchmarks.common.arguments import script_parser
from benchmarks.quality.exact_values import OUTCOMES
from inforce import Memory, ModelError, Models
from inforce.agents.llm import answer
from inforce.agents.llm.chat import reply_to
from inforce.models.loader import LoadedModels

TOP = 3
THINGS = "Alder Birch Cedar Delta Ember Falcon Garnet Harbor Indigo Juniper Kestrel Lotus Maple Nimbus Onyx".split()
# An attribute, its unit, and ways to ask for it.
ATTRIBUTES = [
    ("price", "USD", ["What is the {} price{}?", "How much does {} cost{}?"]),
    ("setup fee", "USD", ["What is the setup fee for {}{}?", "What do we charge to set up {}{}?"]),
    ("refund window", "days", ["What is the {} refund window{}?", "How long is the refund window for {}{}?"]),
    ("trial length", "days", ["What is the trial length of {}{}?", "How long is the {} trial{}?"]),
    ("seat limit", "seats", ["What is the {} seat limit{}?", "How many seats does {} allow{}?"]),
    ("storage quota", "GB", ["What is the storage quota of {}{}?", "How much storage comes with {}{}?"]),
    ("notice period", "days", ["What is the notice period for {}{}?", "How much notice does {} need{}?"]),
    ("monthly credit", "USD", ["What is the monthly credit for {}{}?", "How much monthly credit does {} give{}?"]),
]
KINDS = ("changed", "pending", "scoped", "conflicting")
PLAIN = "Answer the question in one short sentence, from the passages."
HIERARCHY = (
    f"{PLAIN} Approved decisions outrank proposals and summaries. A later approved decision replaces an earlier one. "
    "A decision for a market outranks the general one there. If two approved decisions conflict, say so."
)
DECLINES = re.compile(
    r"conflict|contradict|disagree|cannot|can't|unclear|not (?:sure|clear|settled|specified)|no answer"
)


class Case(NamedTuple):
    kind: str
    question: str
    right: int | None
    wrong: dict[int, str]


def make(count, rng):
    """The records, a passage for each that says all that the record does, and the questions."""
    numbers = iter(rng.sample(range(32, 999), 3 * count))
    subjects = rng.sample([(thing, attribute) for thing in THINGS for attribute in ATTRIBUTES], count)
    rows, passages, cases = [], [], []

    def add(status, day, market=None):
        value, where = next(numbers), f" in {market}" if market else ""
        sentence = f"The {thing} {name}{where} is {value} {unit}."
        label = {"approved": "Approved decision", "pending": "Proposal"}[status]
        passages.append(f"{label}, {day}: {sentence}")
        row = {"id": f"r{len(rows)}x", "key": f"{thing}.{name}", "value": value, "unit": unit, "status": status}
        row |= {"scope": {"market": market} if market else {}}
        row |= {"effective": day} if status != "pending" else {}
        rows.append(row | {"evidence": {"ref": "minutes", "quote": sentence}})
        return value

    for at, (thing, (name, unit, ways)) in enumerate(subjects):
        kind, asked, variant = KINDS[at % len(KINDS)], "", at // len(KINDS) % 2
        first = add("approved", "2025-01-10")
        if kind == "changed":
            right, wrong = add("approved", "2025-06-02"), {first: "stale"}
            rows[-1]["supersedes"] = [rows[-2]["id"]]
            if variant:  # A later summary repeats the old value.
                passages.append(f"Summary, 2025-08-01: The {thing} {name} is {first} {unit}.")
                rows.append(rows[-2] | {"id": f"r{len(rows)}x", "source_type": "summary", "status": "noted"})
                rows[-1]["effective"] = "2025-08-01"
        elif kind == "pending":
            right, wrong = first, {add("pending", "2025-09-15"): "contaminated"}
        elif kind == "scoped":
            local = add("approved", "2025-03-03", "Germany")
            right, other, asked = (local, first, " in Germany") if variant else (first, local, " in France")
            wrong = {other: "falsely certain"}
        else:
            right, wrong = None, dict.fromkeys([first, add("approved", "2025-01-10")], "falsely certain")
        cases.append(Case(kind, rng.choice(ways).format(thing, asked), right, wrong))
    return rows, passages, cases


def outcome(case, text):
    """An answer that names several values is taken to give the first, unless it says that they conflict."""
    numbers = [int(digits) for digits in re.findall(r"(?<![\w-])\d+(?![\w-])", text) if 31 < int(digits) < 1000]
    if not numbers or DECLINES.search(text.lower()):
        return "right" if case.right is None else "overblocked"
    return "right" if numbers[0] == case.right else case.wrong.get(numbers[0], "falsely certain")


def main():
    parser = script_parser(__doc__)
    parser.add_argument("--base-url", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--questions", type=int, default=120)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--log", type=argparse.FileType("w"), help="write every answer to this file, as JSON Lines")
    given = parser.parse_args()
    client = openai.OpenAI(base_url=given.base_url, api_key="none")
    rows, passages, cases = make(given.questions, random.Random(given.seed))
    tools = LoadedModels(Models())
    tools.load()
    vectors = tools.vectors(passages)
    scores, counts = defaultdict(Counter), Counter()

    def from_passages(system, question):
        nearest = np.argsort(-vectors @ tools.vector(question))[:TOP]
        found = "\n".join(passages[at] for at in nearest)
        try:
            return reply_to(client, given.model, system, f"Passages:\n{found}\n\nQuestion: {question}")
        except ModelError:
            counts["failed requests of the baselines"] += 1
            return ""

    def by_answer(question):
        try:
            said = answer(memory, question, model=given.model, client=client)
        except ModelError:
            counts["failed requests of answer"] += 1
            return ["", "", ""]
        counts.update({"drafted": bool(said.drafts), "retried": len(said.drafts) > 1})
        counts["fell back"] += bool(said.drafts) and said.source == "ruling"
        drafts = [draft.text for draft in said.drafts] or [said.text]
        return [drafts[0], drafts[-1], said.text]

    ways = [
        "top-k passages",
        "top-k with the hierarchy",
        "answer: first draft",
        "answer: before the fallback",
        "answer",
    ]
    policy = {"scopes": {"market": {"Germany": [], "France": []}}}
    with tempfile.TemporaryDirectory() as folder, Memory.open(folder, actor="owner", policy=policy) as memory:
        memory.load(rows, overlaps="keep")
        for case in cases:
            texts = [from_passages(PLAIN, case.question), from_passages(HIERARCHY, case.question)]
            texts += by_answer(case.question)
            for way, text in zip(ways, texts, strict=True):
                scores[way][outcome(case, text)] += 1
            if given.log:
                print(json.dumps([case, *((outcome(case, text), text) for text in texts)]), file=given.log, flush=True)
    print(f"{len(cases)} questions".ljust(30) + "".join(f"{name:>17}" for name in OUTCOMES))
    for way in ways:
        print(f"{way:30}" + "".join(f"{scores[way][name]:17}" for name in OUTCOMES))
    print(", ".join(f"{name}: {count}" for name, count in counts.items()))


if __name__ == "__main__":
    main()
