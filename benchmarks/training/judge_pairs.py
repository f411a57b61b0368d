"""The labelled pairs of texts on which the judge is trained and chosen."""

import json
import random
from typing import NamedTuple

import yaml

from benchmarks.common.paths import CASES

JUDGE_CASES = CASES / "judge"
# The record is the premise, and the hypothesis names the task. The keys are the folders of the cases.
HYPOTHESES = {
    "answers": "This answers the question: {}",
    "covers": "It is forbidden to: {}",
    "doubts": "This doubts or guards the answer to: {}",
    "replaces": "This no longer holds, after: {}",
    "conflicts": "It is not true that: {}",
    "states": "This is stated as current in: {}",
}


class Pair(NamedTuple):
    task: str
    record: str
    other: str
    matches: bool

    @property
    def hypothesis(self):
        return HYPOTHESES[self.task].format(self.other)


def own_pairs(split):
    """The pairs in `cases/judge/SPLIT`, which is `training` or `development`."""
    return [
        Pair(path.parent.name, group["record"], other, label == "matches")
        for path in sorted((JUDGE_CASES / split).glob("*/*.yaml"))
        for group in yaml.load(path.read_bytes(), yaml.CSafeLoader)
        for label in ("matches", "misses")
        for other in group[label]
    ]


def outside_pairs(folder, most):
    """A fixed sample of up to `most` pairs from each of the public sets in the folder."""
    chance, pairs = random.Random(0), []
    for name, read in {"answers": _from_selqa, "clauses": _from_privacyqa, "edits": _from_edits}.items():
        rows = map(json.loads, (folder / f"{name}.jsonl").read_bytes().splitlines())
        found = [pair for row in rows for pair in read(row, chance)]
        pairs += chance.sample(found, min(most, len(found)))
    return pairs


def _from_selqa(row, chance):
    """One sentence that answers, and one of the same section that does not."""
    for matches in (True, False):
        sentences = [text for at, text in enumerate(row["sentences"]) if text and (at in row["answers"]) == matches]
        if sentences:
            yield Pair("answers", f"{row['title']}: {chance.choice(sentences)}", row["question"], matches)


def _from_privacyqa(row, chance):
    """Its negatives alone: a clause that it calls relevant often does not answer."""
    if not row["relevant"]:
        yield Pair("answers", row["clause"].strip(), row["question"], False)


def _from_edits(row, chance):
    yield Pair("conflicts", row["premise"], row["hypothesis"], row["label"] == "contradiction")
