"""Memberships, ranges, lists, changes and renames over HTTP and on the review pages."""

import re

import pytest

from inforce import NotAuthorized
from support.loopback_server import Served, opened
from support.records import EVIDENCE, decide, put_within

POLICY = {"domains": {"pricing": {"keys": ["price", "fee", "plan"], "approvers": ["cfo", "ceo"]}}}


@pytest.fixture
def server(open_memory):
    memory = open_memory(actor="cfo", policy=POLICY)
    decide(memory, "price", 20, id="list")
    with Served(memory) as served:
        yield served


def page(server, path, actor="cfo"):
    reply = server.client.get(path, headers=server.headers(actor), follow_redirects=True)
    assert reply.status_code == 200, path
    return reply.text


def submit(server, path, shown, **typed):
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', shown))
    return server.client.post(path, data=hidden | typed, headers=server.headers("cfo")).status_code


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


def test_a_change_is_one_item_whose_page_approves_just_what_it_showed(server):
    sales, path = server.memory.acting_as("agent:sales"), "/change?name=%3Cb%3E+list"
    sales.propose("price", 18, id="cut", change="<b> list")
    stale = page(server, path)
    sales.propose(scope="firm=Acme", within="plan=Pro", change="<b> list")
    terms = {"verb": "approve_change", "ref": "minutes", "quote": "Agreed."}
    assert submit(server, path, stale, **terms) == 409
    assert (page(server, "/").count(path), page(server, "/").count("/proposal?")) == (1, 0)
    part, whole = page(server, "/proposal?id=cut"), page(server, path)
    assert (path in part, 'value="approve"' in part, "<b>" in whole) == (True, False, False)
    assert re.search(r">20<.*>18<.*firm=Acme is within plan=Pro", whole, re.DOTALL)
    assert "Approve all" not in page(server, path, "ann")
    decide(server.memory, "price", 21)
    assert submit(server, path, page(server, path), **terms) == 422  # The box for the newer record is not ticked.
    assert submit(server, path, whole, **terms, seen=server.memory.diff_change("<b> list").mark) == 303
    assert server.memory.get("price").value == 18
    sales.propose("price", 1, id="low", change="<b> list")
    assert submit(server, path, page(server, path), verb="reject_change") == 303
    assert server.memory.record("low").status == "rejected"


def test_pages_show_memberships_ranges_lists_and_renamed_keys(server):
    memory, path = server.memory, "/proposal?id=move"
    put_within(memory, "firm=Acme", "plan=Starter")
    memory.propose(scope="firm=Acme", within="plan=Pro", id="move", evidence=EVIDENCE)
    decide(memory, "price", 18, {"plan": ["Pro", "Max"], "seats": "10..<50"}, id="tier")
    assert 'value="approve"' not in page(server, path, "ann")
    assert "within plan=Starter" in page(server, path)
    assert submit(server, path, page(server, path), verb="approve") == 303
    assert "A membership" in page(server, "/record?id=move")
    memory.rename("price", "fee")
    timeline = page(server, "/timeline?key=price")
    assert ("<h1><bdi>fee<" in timeline, "seats: 10..&lt;50" in timeline) == (True, True)
    assert re.search(r"told now.*>18<", page(server, "/record?id=tier"), re.DOTALL)
    assert re.findall(r"/timeline\?key=(\w+)", page(server, "/timeline")) == ["fee"]
