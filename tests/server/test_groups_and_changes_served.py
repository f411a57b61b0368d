"""Memberships, ranges, lists, changes and renames over HTTP."""

import pytest

from inforce import NotAuthorized
from support.loopback_server import Served, opened
from support.records import EVIDENCE, decide

POLICY = {"domains": {"pricing": {"keys": ["price", "fee", "plan"], "approvers": ["cfo", "ceo"]}}}


@pytest.fixture
def server(open_memory):
    memory = open_memory(actor="cfo", policy=POLICY)
    decide(memory, "price", 20, id="list")
    with Served(memory) as served:
        yield served


def test_a_token_that_proposes_builds_a_change_and_can_neither_approve_nor_rename(server):
    with opened(server.url, server.memory.admin.create_token("cfo", access="propose").token) as limited:
        limited.propose(scope={"firm": ["Acme", "Bolt"]}, within={"plan": "Pro"}, change="tiers")
        limited.propose("price", 18, scope={"plan": "Pro", "seats": "10.."}, change="tiers")
        shown = limited.diff_change("tiers")
        for refused in (limited.approve_change, limited.reject_change, lambda _: limited.rename("price", "fee")):
            with pytest.raises(NotAuthorized, match="only read and propose"):
                refused("tiers")
    server.post("approve_change", "ann", name="tiers")
    server.post("approve/each", "ann", ids=["list"])
    refusals = {(refusal.actor, refusal.verb, refusal.target) for refusal in server.memory.admin.refusals()}
    assert refusals >= {("ann", "approve_change", "tiers"), ("ann", "approve/each", "list"), ("cfo", "rename", None)}
    with server.open("cfo") as cfo:
        assert len(cfo.approve_change("tiers", evidence=EVIDENCE, seen=shown.mark)) == 2
        assert cfo.rename("price", "fee").verb == "rename"
        ruling = cfo.get("price", scope={"firm": ["Bolt", "Acme"], "seats": 25})
    assert (ruling.value, ruling.trace.memberships[0].within) == (18, {"plan": "Pro"})
