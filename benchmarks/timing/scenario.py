"""Times `ask` and `recall` beside our own `search`, on the records and questions of a scenario file.

Run: uv run python -m benchmarks.timing.scenario FILE

The first scenario's writes fill a memory on disk. Each verb then gets all of its questions in a process of its own, so
that none finds another's work in a cache. `ask` is right if the step's expectation holds. `search` and `recall` are
right if their records have the words that the step expects under `mentions`.
"""

import tempfile
from pathlib import Path

from benchmarks.common.arguments import script_parser
from benchmarks.timing.speed import machine
from benchmarks.timing.stopwatch import Row, in_a_new_process, timed
from inforce import Memory, Models
from inforce.core.time import parse_instant
from inforce.evaluate.expectations import find_mismatches
from inforce.evaluate.runner import START
from inforce.evaluate.scenarios import call_verb, load_scenarios

_BARS = {"ask": 8, "recall": 4}


def is_a_question(step):
    return "question" in step.arguments


def fill(place, scenario):
    """Returns the time of the last write."""
    now, folder = START, scenario.path.parent
    policy = folder / scenario.policy if isinstance(scenario.policy, str) else scenario.policy
    with Memory.open(place, actor="owner", policy=policy, clock=lambda: now, models=Models()) as memory:
        for step in scenario.steps:
            now = now if step.at is None else parse_instant(step.at, START.tzinfo)
            if step.method and not is_a_question(step):
                call_verb(memory, step.by, step.method, step.arguments, folder, None)
        memory.search("pallets")
    return now


def has_the_words(step, text):
    mentions = step.expect.get("mentions", [])
    return all(words in text for words in ([mentions] if isinstance(mentions, str) else mentions))


def time_verb(verb, place, file, now):
    steps = list(filter(is_a_question, load_scenarios([file])[0].steps))
    with Memory.open(place, actor="owner", clock=lambda: now, models=Models()) as memory:

        def is_right(step):
            question = step.arguments["question"]
            if verb == "ask":
                return not any(find_mismatches(step.expect, memory.ask(**step.arguments)))
            if verb == "recall":
                return has_the_words(step, memory.recall(question).to_prompt())
            return has_the_words(step, "\n".join(f"{found.text} {found.value}" for found in memory.search(question)))

        memory.ask("When is the summer party?")
        return timed(is_right, [(step, True) for step in steps])


def main(file):
    with tempfile.TemporaryDirectory() as scratch:
        now = fill(place := Path(scratch, "memory"), load_scenarios([file])[0])
        times = {verb: in_a_new_process(time_verb, verb, place, file, now)[0] for verb in ("search", *_BARS)}
    print(f"One run on {machine()}.\n\n| work | inforce | bar | against `search` |\n| --- | --- | --- | --- |")
    print(Row("`search`", times["search"]))
    for verb, most in _BARS.items():
        ratio = times[verb].p95 / times["search"].p95
        print(Row(f"`{verb}`", times[verb], f"{most} times", ratio <= most, f"{ratio:.1f} times"))


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("file", type=Path)
    main(parser.parse_args().file)
