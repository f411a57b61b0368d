"""Tests the webhooks that announce what needs a person, against a receiver on loopback."""

import base64
import json
import re
import threading
import time
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from standardwebhooks import Webhook

from inforce.server import webhooks
from inforce.service.session import system_clock
from support.loopback_server import Served, eventually
from support.manual_parser import blocks
from support.records import EVIDENCE

SECRET = "whsec_" + base64.b64encode(bytes(range(32))).decode()
POLICY = {"admins": ["cto"], "domains": {"pricing": {"keys": ["price"], "owner": "cfo"}}}


@pytest.fixture
def clock():
    """A receiver checks a signature against its own."""
    return system_clock


@pytest.fixture
def receiver(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            status = server.status
            server.calls.append((status, self.headers["webhook-id"], Webhook(SECRET).verify(body, dict(self.headers))))
            self.send_response(status)
            self.send_header("retry-after", server.retry_after)
            self.end_headers()

        def log_message(self, *_):
            pass

    monkeypatch.setattr(webhooks, "_POLL", 0.02)
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.status, server.retry_after = [], 204, "soon"
        hook = {"url": f"http://127.0.0.1:{server.server_port}/in", "secret": SECRET}
        server.settings = lambda **more: {"public_url": "https://memory.example.com", "webhooks": [hook | more]}
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.on_both_stores
def test_each_matter_is_announced_once_signed_and_with_its_owner(open_memory, receiver):
    memory = open_memory(policy=POLICY)
    with Served(memory, receiver.settings()) as server, Served(open_memory(), receiver.settings()):
        server.post("propose", "agent:sales", key="price", value=3131, id="cut")
        eventually(lambda: receiver.calls)
        rivals = [{"id": id, "key": "price", "value": id, "effective": "2025-01-01"} for id in "ab"]
        memory.load(rivals, overlaps="keep", evidence=EVIDENCE)
        memory.report(memory.get("price", risk="high"), "too_rigid")
        eventually(lambda: len(receiver.calls) >= 3)
    sent = {body["type"]: body["data"] for _, _, body in receiver.calls}
    assert len(receiver.calls) == 3
    assert {kind: (data["owner"], data["key"], data["records"]) for kind, data in sent.items()} == {
        "proposal": ("cfo", "price", ["cut"]),
        "conflict": ("cfo", "price", ["a", "b"]),
        "policy_review": ("cto", None, []),
    }
    assert sent["proposal"]["url"] == "https://memory.example.com/proposal?id=cut"
    assert "3131" not in str(sent)
    sample, body = json.loads(blocks("docs/server/running.md", "json")[0].text), receiver.calls[0][2]
    assert (sample.keys(), sample["data"].keys()) == (body.keys(), body["data"].keys())


def test_the_outbox_outlasts_a_receiver_that_fails_and_a_restart(memory, receiver):
    receiver.status = 500
    with Served(memory, receiver.settings()):
        memory.propose("price", 1, id="early")
        eventually(lambda: receiver.calls)
    memory.reject("early")
    memory.propose("price", 2, id="meanwhile")
    receiver.status = 200
    with Served(memory, receiver.settings()):
        eventually(lambda: sum(status == 200 for status, *_ in receiver.calls) == 2)
    delivered = {body["data"]["records"][0]: id for status, id, body in receiver.calls if status == 200}
    assert (delivered.keys(), delivered["early"]) == ({"early", "meanwhile"}, receiver.calls[0][1])


@pytest.mark.parametrize(
    ("status", "retry_after", "after_a_restart"),
    [(410, "", 2), (429, "3600", 1), (503, "Fri, 01 Jan 2100 00:00:00 GMT", 1)],
)
def test_a_receiver_that_is_gone_or_busy_is_left_alone(
    memory, receiver, monkeypatch, status, retry_after, after_a_restart
):
    monkeypatch.setattr(webhooks, "retry_delay", lambda _: timedelta())
    receiver.status, receiver.retry_after = status, retry_after
    memory.propose("price", 1)
    memory.propose("fee", 2)
    with Served(memory, receiver.settings()):
        eventually(lambda: receiver.calls)
        time.sleep(0.2)
    assert len(receiver.calls) == 1
    receiver.status = 200
    with Served(memory, receiver.settings()):
        eventually(lambda: len(receiver.calls) > after_a_restart)
    assert len(receiver.calls) == 1 + after_a_restart


def test_a_receiver_gets_its_own_events_of_its_own_namespace(memory, open_memory, receiver):
    other = open_memory(namespace="other")
    for target in (memory, other):
        target.propose("price", 1)
        target.report(target.get("price", risk="high"), "too_rigid")
    with Served(memory, receiver.settings(events=["proposal"], namespace="other")):
        eventually(lambda: receiver.calls)
        other.propose("price", 2)
        eventually(lambda: len(receiver.calls) > 1)
    assert [(body["type"], body["data"]["namespace"]) for *_, body in receiver.calls] == [("proposal", "other")] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[[webhooks]]\nurl = "hooks.example.com"\nsecret = "env:ABSENT"', "https://.*ABSENT"),
        ('[[webhooks]]\nurl = "https://a.example"\nsecret = "hunter2"', "base64"),
        ('[sign_in]\nclient_id = ""', "sign_in.client_id should have at least 1 character"),
        ("[[webhook]]", "did you mean 'webhooks'"),
        ('[sign_in]\nissuer="https://a.example"\nclient_id="a"\nclient_secret="b"\npeople=["*"]', "public_url"),
    ],
)
def test_a_faulty_configuration_stops_the_server_and_says_why(inforce, tmp_path, text, cause):
    (tmp_path / "server.toml").write_text(text)
    outcome = inforce("serve --config server.toml --port 0")
    assert outcome.exit_code == 1 and re.search(cause, outcome.stderr)
    assert "hunter2" not in outcome.stderr and not (tmp_path / ".inforce").exists()


def test_a_change_is_announced_once_as_it_grows_and_so_is_a_changed_source(memory, receiver):
    memory.decide("cost", 1, id="cost", evidence=EVIDENCE)
    memory.decide("floor", 2, id="floor", derived_from=["cost"], evidence=EVIDENCE)
    memory.acting_as("agent:x").remember(text="It is cheap.", source_type="summary", derived_from=["cost"])
    memory.decide("cost", 3, evidence=EVIDENCE)
    memory.load([{"id": id, "key": id, "value": 3131} for id in "ab"], change="2027 & on")
    with Served(memory, receiver.settings(events=["proposal", "source_changed"])):
        eventually(lambda: len(receiver.calls) >= 2)
        memory.propose("c", 1, change="2027 & on")
        memory.propose("b", 1, id="alone")
        eventually(lambda: any(body["type"] == "proposal" for *_, body in receiver.calls))
    sent = sorted((body["type"], body["data"]["records"], body["data"]["url"]) for *_, body in receiver.calls)
    assert sent == [
        ("change", ["a", "b"], "https://memory.example.com/change?name=2027+%26+on"),
        ("proposal", ["alone"], "https://memory.example.com/proposal?id=alone"),
        ("source_changed", ["floor"], "https://memory.example.com/record?id=floor"),
    ]
