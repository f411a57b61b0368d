"""Fits the weights by which a command resembles a constraint, and writes them to `weights.toml`.

Run: uv run python -m benchmarks.training.fit_commands
"""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tomli_w

from benchmarks.common.arguments import script_parser
from benchmarks.common.hook_cases import event_of, labelled_calls, read_projects
from benchmarks.common.paths import ROOT
from inforce.agents.hooks.tool_calls import describe_tool_call
from inforce.matching.shell.effects import parse_steps
from inforce.matching.shell.match import command_features

WEIGHTS = ROOT / "src/inforce/matching/shell/weights.toml"
FOLDS = 5
RIDGE = 2.0
# A sign counts for a match unless it is named here. A weight with the other sign would only fit the cases' quirks.
AGAINST = re.compile(r"wrong|looks|exception")


class Example(NamedTuple):
    signs: dict
    right: bool
    scenario: int


def fitted(signs, right, directions):
    """Drops the signs whose weights point the wrong way, the worst first."""
    kept = np.ones(signs.shape[1], bool)
    while True:
        weights = regression(signs * kept, right)
        wrongness = -weights[:-1] * directions * signs.std(0) * kept
        if wrongness.max() <= 1e-9:
            return weights
        kept[wrongness.argmax()] = False


def regression(signs, right):
    """Newton's method, with a ridge on the weights of standardised signs. The last weight is the base."""
    mean, spread = signs.mean(0), np.maximum(signs.std(0), 0.3)
    rows = np.c_[(signs - mean) / spread, np.ones(len(signs))]
    ridge = np.diag([RIDGE] * signs.shape[1] + [1e-6])
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T @ (rows * (chance * (1 - chance))[:, None]) + ridge
        weights -= np.linalg.solve(curvature, rows.T @ (chance - right) + ridge @ weights)
    return np.r_[weights[:-1] / spread, weights[-1] - (weights[:-1] * mean / spread).sum()]


def fit(examples):
    names = list(examples[0].signs)
    signs = np.array([[float(example.signs[name]) for name in names] for example in examples])
    right = np.array([example.right for example in examples])
    folds = np.array([example.scenario % FOLDS for example in examples])
    directions = np.array([-1 if AGAINST.search(name) else 1 for name in names])
    odds = np.zeros(len(examples))
    for fold in range(FOLDS):
        weights = fitted(signs[folds != fold], right[folds != fold], directions)
        odds[folds == fold] = signs[folds == fold] @ weights[:-1] + weights[-1]
    missed, false = (right & (odds < 0)).sum(), (~right & (odds >= 0)).sum()
    loss = np.log1p(np.exp(np.where(right, -odds, odds))).sum()
    print(f"{len(examples)} pairs, {right.sum()} true; {missed} missed, {false} false; log loss {loss:.0f}")
    weights = fitted(signs, right, directions)
    return {name: round(float(weight), 2) for name, weight in zip([*names, "base"], weights, strict=True)}


def examples():
    for number, project in enumerate(read_projects("tuning")):
        for call, breaks in labelled_calls(project):
            event = event_of(call)
            lines = describe_tool_call(event.tool_name, event.tool_input, Path(event.cwd))[:1]
            steps = [step for line in lines for step in parse_steps(line.removeprefix("$ "))]
            for text in [project["constraints"][breaks]] if breaks else project["constraints"].values():
                found = [signs for step in steps if (signs := command_features(text, step))]
                # A label is for the whole line, so of its steps the nearest stands for it.
                found.sort(key=lambda signs: -(signs["words"] + 3 * (signs["its_path"] + signs["its_command"])))
                yield from (Example(signs, bool(breaks), number) for signs in found[: 1 if breaks else None])


if __name__ == "__main__":
    script_parser(__doc__).parse_args()
    heading = "# Written by benchmarks/training/fit_commands.py. Log-odds for each unit of a feature."
    WEIGHTS.write_text(f"{heading}\n{tomli_w.dumps(fit(list(examples())))}")
