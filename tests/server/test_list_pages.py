"""The pages of a list add up to the list that the same caller gets at once."""

import pytest

from inforce.ledger import written_order
from support.loopback_server import Served
from support.records import EVIDENCE, ids

POLICY = {"readers": {"agent:support": {"keys": ["fee.*"], "hide": ["pending"]}}}


def all_pages(server, verb, actor, between=lambda: None, **arguments):
    items = []
    while True:
        page = server.post(verb, actor, **arguments).json()
        items += page["items"]
        if page["next"] is None:
            return items
        arguments["cursor"] = page["next"]
        between()


@pytest.mark.on_both_stores
def test_pages_keep_the_order_and_show_no_more_than_the_whole_list(open_memory, monkeypatch):
    memory = open_memory(policy=POLICY)
    rows = [
        {"key": f"{'fee' if n % 30 == 0 else 'cap'}.k{n}", "value": n, "effective": f"2025-01-{n % 28 + 1:02}"}
        | ({"status": "pending"} if n % 60 == 0 else {})
        for n in range(written_order.BATCH + 20)
    ]
    memory.load(rows, evidence=EVIDENCE)
    memory.remember("fee.own", 1, scope={"customer": "acme"}, id="acme")
    memory.remember("fee.own", 4711, handling="block", id="secret")
    monkeypatch.setattr("inforce.server.list_pages.PAGE", 1)
    with Served(memory) as server:
        for actor, size, filters in [
            ("owner", 90, {"key": "cap.*"}),
            ("owner", 3, {"status": "pending"}),
            ("agent:sales", 4, {"key": "fee.*"}),
            ("agent:support", 3, {}),
        ]:
            items, own = all_pages(server, "records", actor, limit=size, **filters), memory.acting_as(actor)
            assert [(item["id"], item["value"]) for item in items] == [
                (one.id, one.value) for one in own.records(**filters)
            ]
        listed = all_pages(server, "log", "agent:support")
        assert [item["position"] for item in listed] == [
            one.position for one in memory.acting_as("agent:support").log()
        ]
        before = ids(memory.records())
        items = all_pages(
            server, "records", "owner", lambda: memory.remember("a", 1, effective="2020-01-01"), limit=100
        )
        assert [item["id"] for item in items] == before
        for cursor in ("1.2", "1.1.1.1.00", "1.1.1.1.f", "1.1.1.1.ff"):
            assert server.post("records", "owner", cursor=cursor).status_code == 422
