"""Runs the examples for Pydantic AI and OpenAI's Agents SDK, with the real libraries and a scripted model."""

import json
import runpy
import sys

import pytest

from support import scripted_llm
from support.paths import ROOT


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    monkeypatch.setenv("OPENAI_AGENTS_DISABLE_TRACING", "1")
    monkeypatch.setattr(sys, "argv", ["example", "m"])
    with scripted_llm.endpoint(monkeypatch) as endpoint:
        yield endpoint


def response(item):
    return 200, json.dumps({"id": "r", "object": "response", "status": "completed", "output": [item]})


def call(tool, **arguments):
    return response({"type": "function_call", "call_id": tool, "name": tool, "arguments": json.dumps(arguments)})


def test_pydantic_ai_is_told_what_is_in_force(model, capsys):
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "It is 5,000."}}
    completion = {"id": "c", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
    model.replies = [(200, json.dumps(completion))]
    runpy.run_path(str(ROOT / "examples/pydantic_ai_recall.py"))
    told = "".join(message["content"] for message in model.requests[0]["messages"] if message["role"] == "system")
    assert '"launch.price" = 5000 "USD"' in told and "3000" not in told
    assert capsys.readouterr().out == "It is 5,000.\n"


def test_an_openai_agent_recalls_and_its_write_is_a_proposal(model, capsys):
    text = {"type": "output_text", "text": "It is 5,000.", "annotations": []}
    model.replies = [
        call("recall", message="What is the launch price?"),
        call("propose", key="launch.price", value="4000 USD", reason="A customer asks."),
        response({"type": "message", "id": "m", "role": "assistant", "status": "completed", "content": [text]}),
    ]
    runpy.run_path(str(ROOT / "examples/openai_agents_recall.py"))
    recalled, proposed = (item["output"] for item in model.requests[-1]["input"] if "output" in item)
    assert '"launch.price" = 5000 "USD"' in recalled and "3000" not in recalled
    assert proposed == "The proposal is pending."
    assert capsys.readouterr().out == "It is 5,000.\nagent:sales proposes 4000 USD.\n"
