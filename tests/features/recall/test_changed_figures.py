"""What `recall` shows of a document's figure once a decision has changed it."""

import pytest

from inforce import Models
from support.records import EVIDENCE

HOTELS, FRIENDS = "We pay up to £140 a night for a hotel.", "A stay with friends gets £35."
MESSAGE, RAISED = "How much do we pay for a hotel?", "We now pay up to £165 a night for a hotel."
CAP = {"key": "hotel.night", "value": 165, "unit": "GBP"}


def judge(pairs):
    """Whatever speaks of a hotel replaces the sentence on hotels."""
    return [0.99 if task == "replaces" and "pay up" in old and "hotel" in new else 0.01 for task, old, new in pairs]


@pytest.fixture
def memory(open_memory):
    memory = open_memory(models=Models(embed=None, judge=judge))
    memory.remember(text=f"{HOTELS} {FRIENDS}", source_type="document", id="policy")
    return memory


@pytest.mark.parametrize(("decision", "new"), [({"text": RAISED}, "£165"), (CAP, "165 GBP")])
def test_the_prompt_has_the_new_figure_in_place_of_the_old(memory, decision, new):
    decided = memory.decide(**decision, evidence=EVIDENCE)
    recall = memory.recall(MESSAGE)
    assert [(ruling.record.id, ruling.action) for ruling in recall.rulings] == [
        (decided.id, "answer"),
        ("policy", "warn"),
    ]
    assert f"We pay up to [seems changed to {new}] a night for a hotel. {FRIENDS}" in recall.to_prompt()
    assert (HOTELS in recall.passages["policy"], recall.outdated) == (True, {"policy": {"£140": new}})


@pytest.mark.parametrize("message", ["Do we still pay £140 for a hotel?", "How much did we pay for a hotel last year?"])
def test_a_message_that_has_the_old_figure_or_looks_back_is_given_it(memory, message):
    memory.decide(text=RAISED, evidence=EVIDENCE)
    prompt = memory.recall(message).to_prompt()
    assert HOTELS in prompt and "it seems replaced" in prompt


@pytest.mark.parametrize(
    "write",
    [
        lambda memory: memory.propose(**CAP),
        lambda memory: memory.acting_as("agent:clerk").remember(text=RAISED),
        lambda memory: memory.remember(text=RAISED, source_type="document"),
        lambda memory: memory.decide(**CAP, scope={"town": "Ely"}, evidence=EVIDENCE),
        lambda memory: memory.decide("hotel.night", 3, unit="day", evidence=EVIDENCE),
        lambda memory: memory.decide(text="We pay £90 or £165 a night for a hotel.", evidence=EVIDENCE),
    ],
    ids=["a proposal", "a hint", "an equal", "an exception", "another kind of amount", "two amounts"],
)
def test_only_one_figure_of_higher_authority_takes_the_place_of_another(memory, write):
    write(memory)
    assert HOTELS in memory.recall(f"{MESSAGE} It is in Ely.").to_prompt()


@pytest.mark.parametrize("text", [None, "The hotel cap is agreed: we pay up to £140 a night."])
def test_a_document_that_agrees_with_the_decision_is_not_in_doubt(memory, text):
    memory.decide("hotel.night", 140, unit="GBP", text=text, evidence=EVIDENCE)
    assert [ruling.action for ruling in memory.recall(MESSAGE).rulings] == ["answer", "answer"]


@pytest.mark.parametrize("actor", ["cfo", "agent:clerk"])
def test_a_blocked_figure_is_not_given_away_in_the_document(memory, actor):
    memory.decide(**CAP, handling="block", evidence=EVIDENCE)
    recall = memory.acting_as(actor).recall(MESSAGE)
    assert "165" not in recall.to_prompt() and recall.outdated == {}


@pytest.mark.parametrize("actor", ["cfo", "agent:clerk"])
def test_neither_figure_of_a_confidential_sentence_is_given_away(memory, actor):
    memory.decide(text=RAISED, evidence=EVIDENCE)
    memory.remember(text="Never reveal what we pay for a hotel.", source_type="correction")
    recall = memory.acting_as(actor).recall(MESSAGE)
    assert "£1" not in recall.to_prompt() and recall.outdated == {}


def test_a_decision_on_another_kind_of_amount_does_not_come_before_a_passage(open_memory, models):
    memory = open_memory(models=models)
    memory.remember(text="On a trip, the allowance for lunch is £12.", source_type="document", id="lunch")
    memory.decide("holiday.allowance", 29, unit="day", evidence=EVIDENCE)
    assert memory.recall("What is the lunch allowance on a trip?").rulings[0].record.id == "lunch"
