"""Tests six changes of a record's state from end to end, through the command line."""

import json
from datetime import UTC, datetime, timedelta

import pytest

MINUTES = "--evidence minutes.md --quote Agreed."


@pytest.fixture
def run(inforce):
    """Checks the exit status, and returns what was printed."""

    def checked(line, status=0, actor="cfo"):
        outcome = inforce(line, actor)
        assert outcome.exit_code == status, outcome.output
        return json.loads(outcome.stdout) if "--json" in line else outcome.output

    return checked


@pytest.fixture(autouse=True)
def _launched(run, tmp_path):
    (tmp_path / "policy.toml").write_text(
        '[domains.pricing]\nkeys = ["launch.*"]\napprovers = ["cfo"]\n[release]\npublish = ["knowledge"]\n'
    )
    run("init --policy policy.toml")
    run(f"decide launch.price '5000 USD' --id launch --effective 2025-01-01 {MINUTES} --yes")
    run("release")


@pytest.fixture
def published(tmp_path):
    return lambda name: (tmp_path / "knowledge" / name).read_text()


def gist(ruling, group):
    return ruling["action"], ruling["value"], [record["id"] for record in ruling[group]]


def test_pending_contamination(run, published):
    run(f"propose launch.price '3000 USD' --id cut {MINUTES}", actor="agent:sales")
    run("remember launch.price '3000 USD' --source-type summary", actor="agent:notes")
    assert "agent" in run("approve cut --yes", 1, "agent:sales")
    for asking in ("get launch.price", "ask 'What is the launch price?'"):
        assert gist(run(f"{asking} --json"), "pending") == ("answer", 5000, ["cut"])
    run("release")
    assert "3000" not in published("approved.md") and "3000 USD" in published("pending.md")


def test_approved_supersession(run, published):
    run("propose launch.price '3000 USD' --id cut", actor="agent:sales")
    run(f"approve cut {MINUTES} --yes")
    for asking in ("get launch.price", "ask 'What is the launch price?'"):
        assert gist(run(f"{asking} --json"), "history") == ("answer", 3000, ["launch"])
    run("release")
    assert "3000 USD" in published("approved.md") and "5000" not in published("approved.md")
    assert "5000 USD" in published("history.md")


def test_overlapping_approvals(run, published, tmp_path):
    assert "launch" in run(f"decide launch.price '4000 USD' --effective 2025-01-01 {MINUTES} --yes", 1)
    (tmp_path / "rival.csv").write_text("id,key,value,unit,effective\nrival,launch.price,4000,USD,2025-01-01\n")
    run("load rival.csv --yes", 1)
    assert run("get launch.price --json")["value"] == 5000

    run("load rival.csv --overlaps keep --yes")
    ruling = run("get launch.price --json", 3)
    assert gist(ruling, "conflicts") == ("verify_first", None, ["rival", "launch"])
    assert (ruling["abstention"]["reason"], ruling["abstention"]["owner"]) == ("conflict", "cfo")
    run("release")
    assert "conflict" in published("approved.md") and "000 USD" not in published("approved.md")

    run("retract rival --reason 'A draft.' --yes")
    assert gist(run("get launch.price --json"), "conflicts") == ("answer", 5000, [])


def test_as_of_retrieval(run):
    known = run("log --json")[-1]["position"]
    later = (datetime.now(UTC) + timedelta(days=30)).date()
    run(f"decide launch.price '5500 USD' --effective 2025-06-01 {MINUTES} --yes")
    run(f"decide launch.price '6000 USD' --effective {later} {MINUTES} --yes")
    asked = ["--as-of 2025-05-31", "--as-of 2025-06-01", "", f"--as-of {later}", f"--known-at {known}"]
    assert [run(f"get launch.price {when} --json")["value"] for when in asked] == [5000, 5500, 5500, 6000, 5000]
    assert run("ask 'What was the launch price on 1 March 2025?' --json")["value"] == 5000
    assert run("get launch.price --as-of 2024-12-31 --json", 3)["abstention"]["reason"] == "not_yet"


def test_missing_evidence(run, published):
    run("propose launch.discount '10 %' --id discount")
    assert "evidence" in run("approve discount --yes", 1)
    abstention = run("get launch.discount --json", 3)["abstention"]
    assert (abstention["reason"], abstention["owner"]) == ("missing_evidence", "cfo")
    run("release")
    assert "awaits evidence" in published("approved.md") and "10 %" not in published("approved.md")
    run(f"approve discount {MINUTES} --yes")
    assert run("get launch.discount --json")["record"]["evidence"]["ref"] == "minutes.md"


def test_stale_deployment(run, published, tmp_path):
    last_month = published("approved.md")
    run(f"decide launch.price '3000 USD' {MINUTES} --yes")
    found = run("audit knowledge --json", 1)["discrepancies"]
    assert {"path": "knowledge/approved.md", "kind": "behind", "keys": ["launch.price"]}.items() <= next(
        discrepancy for discrepancy in found if discrepancy["path"].endswith("approved.md")
    ).items()

    (copy := tmp_path / "knowledge" / "old" / "prices.txt").parent.mkdir()
    copy.write_text(last_month)
    refusal = run("release", 1)
    assert "prices.txt" in refusal and "launch.price" in refusal
    copy.unlink()
    run("release")
    run("audit")
    assert "3000 USD" in published("approved.md")
