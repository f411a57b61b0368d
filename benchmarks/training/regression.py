"""Fits one step of matching by logistic regression, and saves its weights."""

import re
import tomllib
from typing import NamedTuple

import numpy as np
import tomli_w

from benchmarks.common.paths import ROOT

WEIGHTS = ROOT / "src/inforce/matching/weights.toml"
FOLDS = 5
RIDGE = 2.0

# A sign counts for a match unless it is named here. A weight with the other sign would only fit the cases' quirks.
AGAINST = re.compile(
    r"swapped|contradicts|repeats|wrong|other_name$|narrower|reversed|looks|under|exception|only_names|unmatched"
    r"|background"
)
AGAINST_RIVALS = re.compile(r"entails|list|within|same_amount|other_things")
EITHER_WAY = re.compile(r"keyed|is_a_name|own_particulars|has_labels|told_more|yes_or_no|amount_and_words")


class Example(NamedTuple):
    signs: dict
    right: bool
    scenario: int
    about: str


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


def fit(step, examples, show_errors):
    names = list(examples[0].signs)
    signs = np.array([[float(example.signs[name]) for name in names] for example in examples])
    right = np.array([example.right for example in examples])
    folds = np.array([example.scenario % FOLDS for example in examples])
    against = AGAINST_RIVALS if step == "rivals" else AGAINST
    directions = np.array([0 if EITHER_WAY.search(name) else -1 if against.search(name) else 1 for name in names])
    odds = np.zeros(len(examples))
    for fold in range(FOLDS):
        weights = fitted(signs[folds != fold], right[folds != fold], directions)
        odds[folds == fold] = signs[folds == fold] @ weights[:-1] + weights[-1]
    missed, false = (right & (odds < 0)).sum(), (~right & (odds >= 0)).sum()
    loss = np.log1p(np.exp(np.where(right, -odds, odds))).sum()
    print(f"{step}: {len(examples)} pairs, {right.sum()} true; {missed} missed, {false} false; log loss {loss:.0f}")
    for at in np.argsort(odds) if show_errors else ():
        if right[at] != (odds[at] >= 0):
            print(f"  {odds[at]:5.1f} {examples[at].about}")
    weights = fitted(signs, right, directions)
    return {name: round(float(weight), 2) for name, weight in zip([*names, "base"], weights, strict=True)}


def save_weights(steps):
    """Replaces the weights of these steps in `weights.toml`, and keeps those of the others."""
    weights = tomllib.loads(WEIGHTS.read_text()) | steps
    WEIGHTS.write_text(
        f"# Written by benchmarks/training. Log-odds for each unit of a feature.\n\n{tomli_w.dumps(weights)}"
    )
