"""Fine-tunes a cross-encoder on the judge's pairs, and prints its figures on the development split.

Run: python -m benchmarks.training.train_judge FOLDER [--outside PAIRS]

It needs the packages in benchmarks/training/requirements.txt, and not inforce itself. If it is stopped, the same
command goes on from the last checkpoint in FOLDER.
"""

import json
import random
import time
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from benchmarks.common.arguments import script_parser
from benchmarks.training.judge_pairs import HYPOTHESES, outside_pairs, own_pairs

BATCH_SIZE, MAX_TOKENS, WARM_UP = 16, 160, 0.06
STEPS_PER_CHECKPOINT = 100


class Judge:
    """A pretrained cross-encoder that gives the log-odds of a match."""

    def __init__(self, base):
        self.tokenizer = AutoTokenizer.from_pretrained(base)
        self.model = AutoModelForSequenceClassification.from_pretrained(base, dtype=torch.float32)
        self.model.base_model.embeddings.requires_grad_(False)  # They are most of the weights, and would overfit.
        self._entailment = {label.lower(): at for at, label in self.model.config.id2label.items()}.get("entailment")

    def log_odds(self, pairs):
        texts = [pair.record for pair in pairs], [pair.hypothesis for pair in pairs]
        tokens = self.tokenizer(*texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
        logits = self.model(**tokens).logits
        if self._entailment is None:  # A reranker, which has one output.
            return logits[:, 0]
        others = [at for at in range(logits.shape[1]) if at != self._entailment]
        return logits[:, self._entailment] - logits[:, others].logsumexp(1)


def batches_of(pairs):
    """Pairs of like length go together, so that little of a batch is padding."""
    ordered = sorted(pairs, key=lambda pair: len(pair.record) + len(pair.hypothesis))
    return [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]


def train(judge, pairs, passes, rate, checkpoint):
    chance, batches = random.Random(0), batches_of(pairs)
    schedule = [batch for _ in range(passes) for batch in chance.sample(batches, len(batches))]
    weights = {name: weight for name, weight in judge.model.named_parameters() if weight.requires_grad}
    optimizer, done = torch.optim.AdamW(weights.values(), rate, fused=True), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        judge.model.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["done"]
    judge.model.train()
    started, losses = time.monotonic(), []
    for step, batch in enumerate(schedule[done:], done + 1):
        torch.manual_seed(step)  # So that a resumed run drops out what an unbroken one does.
        progress = (step - 0.5) / len(schedule)
        optimizer.param_groups[0]["lr"] = rate * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        labels = torch.tensor([float(pair.matches) for pair in batch])
        loss = torch.nn.functional.binary_cross_entropy_with_logits(judge.log_odds(batch), labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % STEPS_PER_CHECKPOINT == 0 or step == len(schedule):
            draft = checkpoint.with_suffix(".draft")
            torch.save({"weights": weights, "optimizer": optimizer.state_dict(), "done": step}, draft)
            draft.replace(checkpoint)
            seconds, mean_loss = time.monotonic() - started, sum(losses) / len(losses)
            print(f"step {step} of {len(schedule)}: loss {mean_loss:.3f}, {seconds:.0f} s", flush=True)
            losses.clear()


@torch.inference_mode()
def report(judge, pairs):
    """Prints, for each task, the share that is right at even odds and the area under the ROC curve."""
    judge.model.eval()
    scored = [item for batch in batches_of(pairs) for item in zip(batch, judge.log_odds(batch).tolist(), strict=True)]
    print("| task | pairs | right | false matches | missed matches | AUC |\n|" + " --- |" * 6)
    for task in HYPOTHESES:
        matches, misses = (
            torch.tensor([odds for pair, odds in scored if (pair.task, pair.matches) == (task, label)])
            for label in (True, False)
        )
        count, false, missed = len(matches) + len(misses), int((misses > 0).sum()), int((matches <= 0).sum())
        area = (matches[:, None] > misses[None, :]).float().mean()
        print(f"| {task} | {count} | {1 - (false + missed) / count:.0%} | {false} | {missed} | {area:.3f} |")


def main():
    parser = script_parser(__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and the trained model go")
    parser.add_argument("--base", default="cross-encoder/nli-deberta-v3-xsmall", help="a cross-encoder on the hub")
    parser.add_argument("--outside", type=Path, help="the folder of public pairs; see cases/judge/README.md")
    parser.add_argument("--outside-pairs", type=int, default=1500, help="the most to take from each public set")
    parser.add_argument("--passes", type=int, default=2)
    parser.add_argument("--rate", type=float, default=8e-5)
    options = parser.parse_args()

    pairs = own_pairs("training") + (outside_pairs(options.outside, options.outside_pairs) if options.outside else [])
    settings = json.dumps({"base": options.base, "pairs": len(pairs), "passes": options.passes, "rate": options.rate})
    options.folder.mkdir(parents=True, exist_ok=True)
    if (recorded := options.folder / "settings.json").exists() and recorded.read_text() != settings:
        raise SystemExit(f"{options.folder} holds a run with other settings or pairs; name another folder.")
    recorded.write_text(settings)

    judge = Judge(options.base)
    train(judge, pairs, options.passes, options.rate, options.folder / "checkpoint.pt")
    judge.model.save_pretrained(options.folder / "model")
    judge.tokenizer.save_pretrained(options.folder / "model")
    report(judge, own_pairs("development"))


if __name__ == "__main__":
    main()
