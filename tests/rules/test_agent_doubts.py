"""Tests who hears of an agent's unreviewed doubt, and how far it limits an answer."""

import pytest

from inforce.agents.mcp.tools import render_write
from inforce.server.webhooks import find_notices
from support.records import EVIDENCE, ids

OWNED = {"domains": {"launch": {"keys": ["launch.*"], "approvers": ["owner"]}}}
DOUBTS = [
    {"key": "launch.price", "value": "USD 5,000", "handling": "verify_first"},
    {"key": "launch.price", "text": "Check it with finance.", "handling": "verify_first"},
    {"key": "launch.price", "text": "Is it final?", "source_type": "unresolved"},
    {"text": "Is the launch price final?", "source_type": "unresolved"},
    {"text": "Verify the launch price before quoting it.", "handling": "verify_first"},
]
QUESTION = "What is the launch price?"


@pytest.fixture(params=DOUBTS)
def doubt(memory, request):
    memory.decide("launch.price", "USD 5,000", evidence=EVIDENCE)
    return memory.acting_as("agent:x").remember(**request.param)


def test_a_person_and_the_agent_are_told_and_the_person_can_end_it(memory, doubt):
    assert memory.ask(QUESTION).value is None
    assert [ids(item.records) for item in memory.inbox()] == [[doubt.id]]
    assert [(notice.kind, notice.records) for notice in find_notices(memory._session, 1)[1]] == [("doubt", (doubt.id,))]
    assert "give no value" in render_write(doubt).content[0].text
    memory.retire(doubt.id)
    assert (memory.ask(QUESTION).action, memory.inbox()) == ("answer", ())


def test_on_a_key_with_approvers_it_only_warns(memory, doubt):
    memory.policy.apply(OWNED)
    ruling = memory.ask(QUESTION)
    assert (ruling.action, ruling.value, memory.get("launch.price").value) == ("warn", 5000, 5000)
    assert memory.guard("The launch price is USD 5,000.") == ()


def test_a_persons_question_still_gates_a_key_with_approvers(open_memory):
    memory = open_memory(policy=OWNED)
    memory.decide("launch.price", "USD 5,000", evidence=EVIDENCE)
    memory.remember(**DOUBTS[3])
    assert memory.ask(QUESTION).action == "verify_first"
