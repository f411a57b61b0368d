"""The verbs that look at many records, on a price list with groups, tiers, a change and a renamed key."""

import json

import pytest

from support.records import EVIDENCE, decide, put_within

pytestmark = pytest.mark.on_both_stores


@pytest.fixture
def shop(memory):
    since = {"effective": "2020-01-01"}
    put_within(memory, "customer=Acme", "plan=Starter", id="starter", **since)
    put_within(memory, "customer=Bolt", "plan=Starter", id="bolt", **since)
    put_within(memory, "customer=Acme", "plan=Pro", id="pro", effective="2022-01-01")
    for land in ("Sweden", "Finland"):
        put_within(memory, f"land={land}", "land=EU", **since)
        put_within(memory, f"land={land}", "land=Nordics", **since)
    for value, seats in enumerate(["100..", "5..9", "10..99"]):
        decide(memory, "discount", value, f"seats={seats}", id=f"tier{value}", **since)
    decide(memory, "price", 10, "plan=Starter", **since)
    decide(memory, "price", 20, "plan=Pro", **since)
    decide(memory, "price", 12, "plan=Starter", effective="2023-01-01")
    decide(memory, "price", 22, "plan=Pro", effective="2023-01-01", id="dearer")
    decide(memory, "vat", 20, "land=EU", **since)
    decide(memory, "vat", 25, "land=Nordics", **since)
    memory.propose("discount", 7, scope="seats=5..9", change="Spring", id="spring")
    memory.propose(scope="customer=Bolt", within="plan=Pro", change="Spring", id="upgrade")
    return memory


def test_a_publication_has_tiers_in_order_memberships_crossings_and_changes(shop, tmp_path):
    shop.policy.apply({**shop.policy.current().settings, "private_scopes": []})
    shop.admin.publish(folder := tmp_path / "out")
    data = json.loads((folder / "publication.json").read_text())
    assert [row["scope"]["seats"] for row in data["approved"] if row["key"] == "discount"] == [
        "5..9",
        "10..99",
        "100..",
    ]
    assert [(row["key"], row["scope"]) for row in data["withheld"]] == [
        ("vat", {"land": "Finland"}),
        ("vat", {"land": "Sweden"}),
    ]
    plans = {row["id"]: row["within"] for row in data["memberships"] if "plan" in row["within"]}
    assert plans == {"pro": {"plan": "Pro"}, "bolt": {"plan": "Starter"}}
    assert data["constraints"] == []
    assert "| customer=Acme | plan=Pro |" in (folder / "approved.md").read_text()
    assert "customer=Acme is within plan=Starter." in (folder / "history.md").read_text()
    assert (folder / "pending.md").read_text().count("part of the change Spring") == 2
    assert shop.admin.audit(folder)
    shop.rename("price", "fee")
    assert {(found.kind, found.keys) for found in shop.admin.audit(folder).discrepancies} == {
        ("behind", ("fee", "price"))
    }
    assert str(folder / "approved.md") in [copy.path for copy in shop.erase("pro", "Asked for.").copies]


def test_changes_follow_a_member_into_its_groups(shop, clock):
    def listed(scope, since="2021-01-01", until="2024-01-01"):
        changes = shop.changes(since, until, scope=scope).changes
        return [
            (change.kind, *(side and (side.value or side.id) for side in (change.old, change.new)))
            for change in changes
        ]

    assert listed("customer=Acme") == listed("plan=Pro") == [("replaced", 20, 22), ("replaced", "starter", "pro")]
    assert listed("customer=Bolt") == [("replaced", 10, 12)]
    first = [new for _, _, new in listed("seats=25; customer=Bolt; land=US", "2019-01-01", "2020-06-01")]
    assert sorted(map(str, first)) == ["10", "2", "bolt"]
    renamed = shop.rename("price", "fee")
    report = shop.changes(renamed.recorded, scope="customer=Acme")
    assert [(change.old.key, change.key) for change in report.changes if change.kind == "renamed"] == [("price", "fee")]
    assert '"fee"; formerly "price"; no value changed' in report.to_prompt(None)


def test_a_report_reproduces_its_ruling(shop):
    decide(shop, "price", 15, "customer=Acme")
    shop.rename("price", "charge")
    shop.approve_change("Spring", evidence=EVIDENCE)
    shop.propose("discount", 8, scope="seats=10..99", change="Summer")
    rulings = [
        shop.get("price", scope="customer=Bolt"),
        shop.get("charge", scope="customer=Acme; plan=Pro"),
        shop.ask("What is the price?", scope="customer=Bolt"),
        shop.get("vat", scope="land=Sweden"),
        shop.get("discount", scope="seats=6"),
        shop.get("discount", scope="seats=25"),
    ]
    assert [ruling.value for ruling in rulings] == [22, 15, 22, None, 7, 2]
    for ruling in rulings:
        assert not any("does not give" in warning for warning in shop.report(ruling, "too_loose").warnings)


def test_the_impact_of_a_policy_reaches_the_member_of_two_groups(memory):
    put_within(memory, "land=Sweden", "land=EU")
    put_within(memory, "land=Sweden", "land=Nordics")
    decide(memory, "vat", 20, "land=EU")
    memory.remember("vat", 25, scope="land=Nordics", source_type="incident")
    impacts = memory.policy.impact({"order": ["incident", "decision"]})
    assert [(each.scope, each.before.value, each.after.value) for each in impacts] == [({"land": "Sweden"}, 20, 25)]


def test_metrics_find_no_fault_in_the_memory_itself(shop):
    shop.remember("discount", 9, scope="seats=1..50", source_type="current_state")
    metrics = shop.admin.metrics(sample=20)
    rates = metrics.stale_answers, metrics.pending_contamination, metrics.conflict_detection
    assert [rate.rate for rate in rates] == [0, 0, 1]


def test_a_live_check_takes_its_unit_from_a_group_and_its_ruling_replays_after_a_move(open_memory):
    memory = open_memory(policy={"log_rulings": True}, checks={"meter": lambda: 7})
    put_within(memory, "site=Lund", "land=Sweden")
    decide(memory, "quota", "5 GB", "land=Sweden; seats=1..9")
    decide(memory, "quota", None, "site=Lund; seats=2..4", text="Look.", handling="verify_first", verify_with="meter")
    ruling = memory.get("quota", scope="site=Lund; seats=3", verify=True)
    assert (ruling.value, ruling.record.unit) == (7, "GB")
    put_within(memory, "site=Lund", "land=Denmark")
    memory.rename("quota", "allowance")
    assert memory.admin.replay(ruling.trace.log_id).record == ruling.record
    assert memory.admin.verify()
