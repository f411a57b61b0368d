"""Tests what holds for the prompt of `recall` on random memories, in which each record has its own number."""

import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from inforce import InforceError, Models
from support.records import EVIDENCE

TEXTS = ["What is the ferry fare?", "Print the ferry fare and the dock fee for Oban.", "fare, fee, timetable"]
KEYS = ["ferry.fare", "dock.fee", "ferry.timetable"]
WORDINGS = ["The ferry fare is {}.", "Dock fees\n\nThe dock fee was set to {} at the meeting.", "Timetable {} applies."]
SOURCE_TYPES = ["decision", "decision", "current_state", "summary", "document", "source_file"]
LABELS = {"pending": "pending, not in force", "rejected": "rejected", "history": "no longer in force"}
SEEDS = range(12)


def letters(texts):
    """Stands in for an embedder. Digits play no part, so many records tie."""
    return [[0.01 + text.lower().count(letter) ** 2 for letter in "abcdefghijklmnopqrstuvwxyz"] for text in texts]


class History:
    def __init__(self, memory, clock, seed):
        self.memory, self.random, self.numbers = memory, Random(seed), count(70_001)
        self.ids = {}
        for day in range(2, 26):
            clock.set(f"2026-01-{day:02}")
            with suppress(InforceError):
                self.step()

    def fields(self):
        number, pick = next(self.numbers), self.random.choice
        self.ids[number] = f"r{number:x}"
        said = pick([{"key": pick(KEYS), "value": number}, {"text": pick(WORDINGS).format(number), "kind": "claim"}])
        rare = [{"handling": "block"}, {"state": "blocked"}, {"effective": "2026-09-01"}, {"expires": "2026-01-20"}]
        rare += [{"scope": {"port": port}} for port in ("Oban", "Mull")] + [
            {"supersedes": [pick([*self.ids.values()])]}
        ]
        usual = {"id": self.ids[number], "source_type": pick(SOURCE_TYPES), "evidence": EVIDENCE}
        return said | usual | pick([*rare, *[{}] * 9])

    def step(self):
        verb = self.random.choice(["decide"] * 4 + ["remember"] * 4 + ["propose"] * 3 + ["reject", "retire", "retract"])
        if verb in ("decide", "remember", "propose"):
            getattr(self.memory.acting_as(self.random.choice(["owner"] * 4 + ["agent:one"])), verb)(**self.fields())
        elif self.ids:
            getattr(self.memory, verb)(self.random.choice([*self.ids.values()]))

    def records_in(self, text):
        return [self.memory.record(self.ids[int(number)]) for number in re.findall(r"\b700\d\d\b", text)]


@pytest.fixture(params=SEEDS)
def history(request, open_memory, clock):
    models = Models(embed=letters, judge=None) if request.param % 2 else False
    policy = {"readers": {"agent:limited": {"keys": ["ferry.*"], "hide": ["pending", "upcoming", "history"]}}}
    return History(open_memory(models=models, policy=policy), clock, request.param)


def test_nothing_out_of_force_appears_without_its_label_and_nothing_blocked_at_all(history, clock):
    seen = 0
    for text in TEXTS:
        recall = history.memory.recall(text)
        for line in recall.to_prompt().splitlines():
            for record in history.records_in(line):
                seen += 1
                label = LABELS.get(record.status) or ("upcoming" if record.effective > clock.now else None)
                assert record.status != "retracted"
                assert line.lstrip("- ").startswith(label) if label else not re.match(r"\W*(pending|no longer)", line)
        for record in history.records_in(repr(recall)):
            assert record.handling != "block" and record.state != "blocked"
            assert not record.key or history.memory.get(record.key, scope=record.scope).action != "block"
    assert seen


def test_a_limited_reader_gets_nothing_that_is_hidden_from_it(history, clock):
    history.memory.decide("ferry.fare.child", 1, evidence=EVIDENCE)
    recalls = [history.memory.acting_as("agent:limited").recall(text) for text in TEXTS]
    assert "ferry.fare.child" in recalls[0].to_prompt()
    for record in history.records_in(repr(recalls)):
        assert record.key.startswith("ferry.") and record.status != "pending" and record.status != "history"
        assert record.status == "rejected" or record.effective <= clock.now


@pytest.mark.parametrize("budget", [450, 1500])
def test_proposals_never_push_out_what_is_in_force(history, budget):
    def in_force():
        prompts = [history.memory.recall(text, budget=budget).to_prompt() for text in TEXTS]
        assert all(len(prompt) <= budget for prompt in prompts)
        lines = ((at, line) for at, prompt in enumerate(prompts) for line in prompt.splitlines())
        return {
            (at, record.id)
            for at, line in lines
            for record in history.records_in(line)
            if line.startswith("- ") and record.status in ("approved", "noted") and "upcoming" not in line
        }

    before, agent = in_force(), history.memory.acting_as("agent:eager")
    for number in range(30):
        agent.propose(text=f"{TEXTS[number % 3]} Say {number}.")
        agent.propose(KEYS[number % 3], number, text=TEXTS[number % 3], scope={"port": "Oban"} if number % 2 else {})
    assert in_force() == before
