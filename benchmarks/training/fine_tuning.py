"""Trains an encoder's adapters on labelled pairs, and can go on after being stopped."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import torch

from inforce.models.tasks import Task

BATCH_SIZE, BATCHES_PER_STEP = 16, 2
_WARM_UP_STEPS, _STEPS_PER_CHECKPOINT = 30, 50

# Each core takes a batch of its own, which is faster than splitting these small matrices.
torch.set_num_threads(1)
_cores = ThreadPoolExecutor(BATCHES_PER_STEP, initializer=torch.set_num_threads, initargs=(1,))


def _batches_of(encoder, labelled):
    """Pairs of like length go together, so that little of a batch is padding."""
    shuffled = random.Random(0).sample(labelled, len(labelled))
    ordered = sorted(shuffled, key=lambda one: len(encoder.tokens(one.pair).ids))
    return [ordered[start : start + BATCH_SIZE] for start in range(0, len(ordered), BATCH_SIZE)]


def train_one_pass(encoder, labelled, first_rate, last_rate, checkpoint):
    """Returns the loss that each pair had when its turn came, before the model had learned from it."""
    batches = _batches_of(encoder, labelled)
    random.Random(0).shuffle(batches)
    steps = [batches[start : start + BATCHES_PER_STEP] for start in range(0, len(batches), BATCHES_PER_STEP)]
    weights = list(encoder.trained.values())
    optimizer, losses, done = torch.optim.AdamW(weights, betas=(0.9, 0.99), weight_decay=0, fused=True), [], 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["run"] != (encoder.names, len(labelled)):
            raise SystemExit(f"{checkpoint} is from a run on another base or other pairs; name another folder.")
        for name, weight in encoder.trained.items():
            weight.data.copy_(saved["trained"][name])
        optimizer.load_state_dict(saved["optimizer"])
        losses, done = saved["losses"], saved["done"]

    def gradients(batch):
        odds, labels = encoder.log_odds([one.pair for one in batch]), torch.tensor([one.matches for one in batch])
        loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, labels.float(), reduction="none")
        return torch.autograd.grad(loss.sum() / (BATCH_SIZE * BATCHES_PER_STEP), weights), loss.tolist()

    started = time.monotonic()
    for number, step in enumerate(steps[done:], done + 1):
        rate = first_rate + (last_rate - first_rate) * (number - 1) / len(steps)
        optimizer.param_groups[0]["lr"] = rate * min(1, number / _WARM_UP_STEPS)
        by_batch, batch_losses = zip(*_cores.map(gradients, step), strict=True)
        for weight, *parts in zip(weights, *by_batch, strict=True):
            weight.grad = sum(parts[1:], parts[0]).contiguous()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        losses += (loss for of_batch in batch_losses for loss in of_batch)
        if number % _STEPS_PER_CHECKPOINT == 0 or number == len(steps):
            state = {
                "trained": encoder.trained,
                "optimizer": optimizer.state_dict(),
                "run": (encoder.names, len(labelled)),
            }
            torch.save(state | {"losses": losses, "done": number}, draft := checkpoint.with_suffix(".draft"))
            draft.replace(checkpoint)
            recent = torch.tensor(losses[-_STEPS_PER_CHECKPOINT * BATCHES_PER_STEP * BATCH_SIZE :]).mean()
            print(f"step {number} of {len(steps)}: loss {recent:.3f}, {time.monotonic() - started:.0f} s", flush=True)
    return dict(zip((one for batch in batches for one in batch), losses, strict=True))


def log_odds_of(encoder, labelled):
    """The encoder's log-odds of a match, for each labelled pair."""

    def judge(batch):
        with torch.inference_mode():
            return zip(batch, encoder.log_odds([one.pair for one in batch]).tolist(), strict=True)

    return {one: odds for judged in _cores.map(judge, _batches_of(encoder, labelled)) for one, odds in judged}


def report(scored):
    """Prints, for each task, the share that is right at even odds and the area under the ROC curve."""
    print("| task | pairs | right | false matches | missed matches | AUC |\n|" + " --- |" * 6)
    for name, tasks in {**{task: {task} for task in Task}, "all": set(Task)}.items():
        matches, misses = (
            torch.tensor([odds for one, odds in scored.items() if one.pair.task in tasks and one.matches == label])
            for label in (True, False)
        )
        count, false, missed = len(matches) + len(misses), int((misses > 0).sum()), int((matches <= 0).sum())
        area = (matches[:, None] > misses[None, :]).float().mean()
        print(f"| {name} | {count} | {1 - (false + missed) / count:.1%} | {false} | {missed} | {area:.3f} |")
