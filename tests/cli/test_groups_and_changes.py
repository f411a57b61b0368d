"""Memberships, ranges, lists, changes and renames on the command line, against a folder and against a server."""

import json
import re
import shlex

import pytest

from inforce.cli import confirm
from support.loopback_server import Served
from support.records import EVIDENCE, decide, ids

WHY = "--evidence minutes --quote Agreed."


@pytest.fixture(params=["folder", "server"])
def run(request, memory, location, inforce, monkeypatch):
    if request.param == "folder":
        yield lambda line, **more: inforce(f"{line} --memory {shlex.quote(str(location))}", **more)
        return
    with Served(memory) as server:
        monkeypatch.setenv("INFORCE_TOKEN", server.token("owner"))
        yield lambda line, **more: inforce(f"{line} --memory {server.url}", **more)


def test_a_change_from_its_proposals_to_a_ruling_under_a_new_name(memory, run):
    decide(memory, "seat.price", 20, id="list")
    run("propose --scope 'country=[DE, AT]' --within country=EU --change 'new list' --id group")
    run("propose seat.price 18 --scope country=EU --scope seats=10..49 --change 'new list' --id tier")
    assert "one group" in run("propose --scope firm=Acme --within plan=Pro --within region=EU").stderr
    assert run("inbox").stdout.startswith("change  new list\n")
    assert "inforce diff-change 'new list'" in run("diff tier").stderr
    table = run("diff-change 'new list'").stdout
    assert re.search(r"group +\(membership\) +country=\[DE, AT\] +none +within country=EU", table)
    assert re.search(r"tier +seat.price +country=EU\W+seats=10\.\.49 +20 +18", table)
    assert "cannot be approved yet" in table
    assert "0 of 1" in table
    for line in (f"approve tier group {WHY} --yes", f"approve-change 'new list' {WHY}", "rename seat.price fee"):
        assert run(line).exit_code == 1
    assert (len(memory.records(status="pending")), memory.record("list").key) == (2, "seat.price")
    assert run(f"approve-change 'new list' {WHY} --yes").exit_code == run("rename seat.price fee --yes").exit_code == 0
    ruling = run("get seat.price --scope country=AT --scope seats=25").stdout
    assert ruling.startswith("answer  fee = 18")
    assert re.search(r"membership +country=\[DE, AT\] is within country=EU", ruling)
    memory.propose("fee", 1, change="cheap")
    assert run("reject-change cheap").stdout.startswith("rejected  fee = 1")


def test_several_ids_are_approved_all_or_none(memory, run):
    for id, key in (("a1", "a"), ("a2", "a"), ("b1", "b"), ("c1", "c")):
        memory.propose(key, id, id=id, evidence=EVIDENCE)
    memory.propose("d", 1, id="bare")
    decide(memory, "c", 0, id="newer")
    before = memory.log()
    for others, error in {"bare": "MissingEvidence", "a2": "Overlap", "c1": "StaleProposal", "z": "NotFound"}.items():
        assert run(f"approve a1 {others} --yes").stderr.startswith(error)
    assert (run("approve a1 b1").exit_code, memory.log()) == (1, before)
    approved = json.loads(run("approve a1 b1 c a1 --seen b1,new --yes --json").stdout)
    assert [(record["id"], record["status"]) for record in approved] == [(id, "approved") for id in ("a1", "b1", "c1")]
    assert len(memory.log()) == len(before) + 1


def test_a_person_sees_every_row_and_approves_only_those(memory, run, monkeypatch):
    memory.load([{"id": f"r{n}", "key": f"k{n}", "value": n} for n in range(12)], change="all", evidence=EVIDENCE)
    monkeypatch.setattr(confirm, "can_ask", lambda: True)
    declined = run("approve-change all", input="no\n")
    assert (declined.exit_code, "k11" in declined.stderr) == (1, True)
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(confirm, "confirm", lambda _: memory.revise("r11", value=999, evidence=EVIDENCE))
        assert run("approve-change all").stderr.startswith("StaleProposal")
    assert ids(memory.records(status="approved")) == []
    assert run("approve-change all", input="yes\n").exit_code == 0
    assert run("get k11").stdout.startswith("answer  k11 = 999")
