"""Trains the judge, prints its figures on the development pairs, and writes FOLDER/judge.onnx.

Run: uv run --group training python -m benchmarks.training.train_judge FOLDER --outside PAIRS

If it is stopped, the same command goes on from the last checkpoint in FOLDER. docs/judge.md describes the recipe.
"""

import math
import random
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch

from benchmarks.common.arguments import script_parser
from benchmarks.training.encoder import Encoder
from benchmarks.training.export import export
from benchmarks.training.fine_tuning import log_odds_of, report, train_one_pass
from benchmarks.training.folder_pairs import folder_pairs
from benchmarks.training.judge_pairs import (
    Labelled,
    compatible_prose,
    more_outside_pairs,
    outside_pairs,
    own_pairs,
    rival_pairs,
    strays,
    tuning_pairs,
)
from inforce.models.download import JUDGE_VOCABULARY
from inforce.models.tasks import Task

BASES = [
    JUDGE_VOCABULARY,
    "cross-encoder/nli-deberta-v3-xsmall@a150876415327c80daeff35ca6f68f5ed8cf5c24",
    "mixedbread-ai/mxbai-rerank-xsmall-v1@b5c6e9da73abc3711f593f705371cdbe9e0fe422",
]


class Round(NamedTuple):
    """One pass over a folder of pairs, with the tuning cases and what is named here."""

    first_rate: float
    last_rate: float
    strays: int = 0
    too_hard: float = math.inf  # A pair that still has this loss after several rounds may be mislabelled.
    rivals: int = 0  # The number of misses in `rival_pairs`.
    folders: bool = False  # The encoder must be good enough by then to pick the passage that answers.
    outside: Callable[[Path], list[Labelled]] | None = None


ROUNDS = {
    "round_1": Round(1e-3, 1e-3, outside=outside_pairs),
    "round_2": Round(8e-4, 3e-4, strays=10_000),
    "round_3": Round(6e-4, 2e-4, strays=5_000),
    "round_4": Round(5e-4, 1.5e-4, strays=4_000, folders=True),
    "round_5": Round(5e-4, 1e-4, strays=3_000, too_hard=2, rivals=1_000, outside=more_outside_pairs),
    "round_6": Round(3e-4, 5e-5, strays=2_000, too_hard=2, folders=True, outside=compatible_prose),
    "round_7": Round(3e-4, 5e-5, strays=2_000, too_hard=2),
}
AVERAGED_ROUNDS = 5
TRIAL_PAIRS = {"round_1": 3200, "development": 1200}
HARD_FROM, EASY_SHARE = 0.6, 0.05  # The loss from which a pair is trained on again, and the share of the rest that is.


def train(encoder, outside, folder):
    """Each round also repeats the earlier pairs that were hard, and a few of the rest."""
    chance, tuning, losses, history = random.Random(0), tuning_pairs(development=False), {}, []
    for name, plan in ROUNDS.items():
        own = own_pairs(name)
        more = [
            one for one, loss in losses.items() if HARD_FROM <= loss < plan.too_hard or chance.random() < EASY_SHARE
        ]
        more += strays([*losses, *own], plan.strays, chance) if plan.strays else []
        more += rival_pairs([*losses, *own], plan.rivals, chance) if plan.rivals else []
        more += folder_pairs(encoder) if plan.folders else []
        more += plan.outside(outside) if plan.outside and outside else []
        losses |= train_one_pass(encoder, own + tuning + more, plan.first_rate, plan.last_rate, folder / f"{name}.pt")
        history.append({key: weight.detach().clone() for key, weight in encoder.trained.items()})
    for key, weight in encoder.trained.items():  # The mean of the last rounds is steadier than any one of them.
        weight.data.copy_(torch.stack([weights[key] for weights in history[-AVERAGED_ROUNDS:]]).mean(0))


def calibrate(encoder, scored):
    """Scales and shifts each task's output, so that its log-odds are those that the development pairs bear out."""
    for row, task in enumerate(Task):
        odds, labels = torch.tensor([(odds, one.matches) for one, odds in scored.items() if one.pair.task is task]).T
        inputs, fit = torch.stack([odds, torch.ones_like(odds)], 1), torch.zeros(2)
        for _ in range(20):  # Newton's method.
            chance = (inputs @ fit).sigmoid()
            fit -= torch.linalg.solve(inputs.T * chance * (1 - chance) @ inputs, inputs.T @ (chance - labels))
        encoder.trained["classifier.weight"].data[row] *= fit[0]
        encoder.trained["classifier.bias"].data[row].mul_(fit[0]).add_(fit[1])


def main():
    parser = script_parser(__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoints and the trained judge go")
    parser.add_argument("--outside", type=Path, help="the folder of public pairs")
    parser.add_argument(
        "--trial", nargs="+", metavar="BASE", help="only try these cross-encoders, averaged, on a sample"
    )
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    encoder = Encoder(options.trial or BASES)
    if options.trial:
        training, development = (
            random.Random(0).sample(own_pairs(split), count) for split, count in TRIAL_PAIRS.items()
        )
        train_one_pass(encoder, training, 1e-3, 0, options.folder / "trial.pt")
        report(log_odds_of(encoder, development))
        return
    train(encoder, options.outside, options.folder)
    development = own_pairs("development") + tuning_pairs(development=True)
    scored = log_odds_of(encoder, [*development, *strays(development, len(development) // 4, random.Random(0))])
    report(scored)
    calibrate(encoder, scored)
    export(encoder, options.folder / "judge.onnx")


if __name__ == "__main__":
    main()
