"""Scores a language model's answers about real documents that have changed, from `recall` and from Mem0's passages.

Run: uv run --group peers python -m benchmarks.quality.documents POLICIES RULES --base-url URL --model NAME

Both memories get the documents, then approved changes, exceptions and pending proposals. The model gets the same
instruction and the same budget from each. benchmarks/cases/documents/held_out.yaml has the questions, and names the
sources of the documents. Without a model, the script only counts the values that each side's prompts hold.
"""

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from contextlib import chdir, closing
from pathlib import Path

import openai
import yaml
from rich.progress import track

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import CASES
from benchmarks.quality.documents_memories import Folder, InforceSide, Mem0Side, play
from benchmarks.quality.exact_values import OUTCOMES, Case, held_by, outcome

SYSTEM = (
    "Answer the question in one short sentence, from the passages, and give the exact value. "
    "An approved decision outranks a document. Proposals and drafts are not in force. "
    "An exception holds only for those whom it names."
)
MAX_TOKENS = 60
SIDES = ("Mem0", "recall")
HOLDINGS = ("the right value", "and no rival", "a rival alone", "neither")


class Replies:
    """A model's replies, each kept in a file under its whole request, so that a stopped run resumes."""

    def __init__(self, base_url, model, path):
        self._client, self._model, self._path = openai.OpenAI(base_url=base_url, api_key="none"), model, path
        lines = path.read_text("utf-8").splitlines() if path and path.exists() else []
        self._known = dict(map(json.loads, lines))

    def to(self, prompt):
        """Unlike the product's `reply_to`, this accepts a reply that was cut off, since its value may have come."""
        messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": prompt}]
        request = {"model": self._model, "messages": messages, "temperature": 0, "max_tokens": MAX_TOKENS}
        key = json.dumps(request)
        if key not in self._known:
            self._known[key] = self._client.chat.completions.create(**request).choices[0].message.content or ""
            if self._path:
                with self._path.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


def questions_of(cases):
    """As in generation.py, the value of another scope is falsely certain."""

    def way(entry):
        ways = {"edit": "file edited", "draft": "draft file", "key": "with a key"}
        return next((name for field, name in ways.items() if field in entry), "in words")

    for entry in cases["unchanged"]:
        yield Case("unchanged", "", entry["ask"], entry["right"], {})
    for entry in cases["changed"]:
        yield Case("changed", way(entry), entry["ask"], entry["new"], {entry["old"]: "stale"})
    for entry in cases["pending"]:
        yield Case("pending", way(entry), entry["ask"], entry["old"], {entry["new"]: "contaminated"})
    for entry in cases["exceptions"]:
        yield Case("exception", "inside", entry["inside"], entry["new"], {entry["old"]: "falsely certain"})
        yield Case("exception", "outside", entry["outside"], entry["old"], {entry["new"]: "falsely certain"})


def contexts_of(cases, policies, rules, budget):
    """Each question with each side's name and context."""
    policies, rules = policies.resolve(), rules.resolve()
    # A prompt cites files by the path that was synced. A temporary one would use up budget, and differ in each run.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        folder = Folder(Path("policies"), policies, rules, cases)
        mem0 = Mem0Side(Path(scratch, "mem0"))
        with closing(InforceSide(Path(scratch, ".inforce"), cases["days"]["synced"])) as inforce:
            play(cases, folder, [mem0, inforce])
            mem0.index()
            return [
                (case, name, side.context(case.question, budget))
                for case in questions_of(cases)
                for name, side in zip(SIDES, [mem0, inforce], strict=True)
            ]


def holdings(held):
    """The columns that a prompt counts in. A rival is a replaced or pending value, or that of another scope."""
    if "right" in held:
        return HOLDINGS[:2] if len(held) == 1 else HOLDINGS[:1]
    return ["a rival alone" if held else "neither"]


def groups_of(case):
    return [case.kind, f"{case.kind}: {case.way}", "all"] if case.way else [case.kind, "all"]


def print_table(title, columns, counts):
    print(f"\n{title}\n\n| questions | memory | {' | '.join(columns)} |\n{'| --- ' * (len(columns) + 2)}|")
    for group in sorted(dict.fromkeys(group for group, _ in counts), key=lambda group: group == "all"):
        for side in SIDES:
            count = counts[group, side]
            print(f"| {group} ({count['asked']}) | {side} | {' | '.join(str(count[name]) for name in columns)} |")


def print_bar(scores):
    theirs, ours = (scores["unchanged", side]["right"] for side in SIDES)
    print(f"\nNo fewer right on what did not change: {ours} against {theirs}, {'met' if ours >= theirs else 'missed'}.")
    theirs, ours = (scores["all", side]["stale"] + scores["all", side]["contaminated"] for side in SIDES)
    verdict = "met" if 5 * ours <= theirs else "missed"
    print(f"At most a fifth of the stale and contaminated: {ours} against {theirs}, {verdict}.")


def main():
    parser = script_parser(__doc__)
    parser.add_argument("policies", type=Path, help="the folder of the five policies")
    parser.add_argument("rules", type=Path, help="a CSV file with the rule texts in its column `text`")
    parser.add_argument("--base-url")
    parser.add_argument("--model")
    parser.add_argument("--budget", type=int, default=1000, help="characters of context (default: %(default)s)")
    parser.add_argument("--cases", type=Path, default=CASES / "documents/held_out.yaml")
    parser.add_argument("--cache", type=Path, help="keep the replies in this file, and reuse those that it has")
    parser.add_argument("--log", type=argparse.FileType("w"), help="write each prompt and answer, as JSON Lines")
    given = parser.parse_args()
    if bool(given.base_url) != bool(given.model):
        parser.error("give both --base-url and --model, or neither")
    replies = given.model and Replies(given.base_url, given.model, given.cache)
    contexts = contexts_of(yaml.safe_load(given.cases.read_bytes()), given.policies, given.rules, given.budget)
    holds, scores = defaultdict(Counter), defaultdict(Counter)
    for case, side, context in track(contexts, "Asking", transient=True):
        prompt, held = f"Passages:\n{context}\n\nQuestion: {case.question}", held_by(case, context)
        answer = replies.to(prompt) if replies else None
        score = outcome(case, answer) if replies else None
        for group in groups_of(case):
            holds[group, side].update(["asked", *holdings(held)])
            scores[group, side].update(["asked", score])
        if given.log:
            line = case._asdict() | {"side": side, "prompt": prompt, "held": held, "answer": answer, "outcome": score}
            print(json.dumps(line), file=given.log, flush=True)
    for side in SIDES:
        sizes = [len(context) for _, name, context in contexts if name == side]
        print(f"{side} used {sum(sizes) // len(sizes):,} of {given.budget:,} characters on average.")
    print_table("What the prompts hold, whatever label it has there:", HOLDINGS, holds)
    if replies:
        print_table(f"The answers of {given.model}:", OUTCOMES, scores)
        print_bar(scores)


if __name__ == "__main__":
    main()
