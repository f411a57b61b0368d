"""Tests `Memory.open` on a server's URL, and the command line and the integrations on top of it."""

import json
from datetime import date
from decimal import Decimal

import pytest

from inforce import InvalidArgument, InvalidRecord, NotAuthorized, StaleProposal, StorageError
from inforce.agents.langgraph import InforceStore
from support.loopback_server import Served, opened
from support.postgresql_cluster import free_port
from support.records import EVIDENCE, ids

POLICY = {"admins": ["cfo"], "timezone": "Europe/Berlin", "evidence_root": ".", "log_rulings": True}


@pytest.fixture
def server(open_memory):
    with Served(open_memory(actor="cfo", policy=POLICY)) as served:
        yield served


@pytest.fixture
def cfo(server):
    with server.open("cfo") as memory:
        yield memory


def test_its_results_are_those_of_the_store_itself(server, cfo):
    first = cfo.decide("price", Decimal("9.90"), unit="EUR", effective=date(2025, 1, 1), evidence=EVIDENCE)
    cfo.revise(first.id, value=12, evidence=first.evidence, aliases=("tariff",))
    cut = cfo.propose("price", {"net": 1.1, "steps": [1, 2]}, scope={"market": "DE"})
    cfo.remember(text="Never refund gift cards.", source_type="correction")
    hits = [{"text": "The price is 9.90 EUR.", "metadata": {"score": 0.5, "on": date(2026, 1, 1)}}]
    reads = [
        lambda memory: memory.get("price", as_of="2025-06-01"),
        lambda memory: memory.ask("What is the tariff?"),
        lambda memory: memory.check("Refund a gift card").to_prompt(),
        lambda memory: (memory.recall("Quote the tariff."), memory.recall("Quote the tariff.", budget=300).to_prompt()),
        lambda memory: (memory.changes(date(2025, 1, 1)), memory.search("price", status="pending")),
        lambda memory: memory.guard("The price is 9.90 EUR."),
        lambda memory: memory.govern("What is the price?", hits),
        lambda memory: (memory.brief(500), memory.search("price"), memory.timeline("price"), memory.record(cut.id)),
        lambda memory: (memory.records(), memory.log(), memory.log(limit=2), memory.inbox(), memory.diff(cut.id)),
        lambda memory: (memory.policy.versions(), memory.policy.impact({"strictness": "strict"})),
        lambda memory: (memory.admin.verify(memory.admin.verify()), memory.admin.replay(), memory.admin.tokens()),
    ]
    for read in reads:
        assert repr(read(cfo)) == repr(read(server.memory))


def test_a_long_list_comes_whole(server, cfo):
    for number in range(101):
        server.memory.remember("count", number)
    assert cfo.log() == server.memory.log()


def test_its_errors_are_the_usual_ones(cfo):
    old = cfo.propose("price", 1, evidence=EVIDENCE)
    cfo.decide("price", 2, evidence=EVIDENCE)
    with pytest.raises(StaleProposal) as stale:
        cfo.approve(old.id)
    assert repr(stale.value.diff.current.value) == "Decimal('2')"
    with pytest.raises(InvalidRecord) as faulty:
        cfo.load([{"key": "a", "value": 1}, {"key": "b"}], source_type="summary")
    assert [fault.place for fault in faulty.value.faults] == ["row 2"]
    with pytest.raises(InvalidRecord, match="finite"):
        cfo.remember("a", float("nan"), text="It must not arrive without its value.")


def test_files_are_read_here_and_are_no_evidence_of_the_servers(server, cfo, files, monkeypatch):
    monkeypatch.chdir(files.path.parent)
    files["a.csv"] = "key;value;effective\nfee;1,50;31.01.2025\n"
    files["current_state.md"] = "- The office is in Oslo.\n- We bank with Nordic.\n"
    assert (cfo.load("notes/a.csv").added, server.memory.load("notes/a.csv").unchanged) == (1, 1)
    assert (cfo.sync("notes").added, server.memory.sync("notes").unchanged) == (2, 2)
    assert [(record.evidence.ref, record.evidence.verified) for record in cfo.records()][:1] == [
        ("notes/a.csv:2", False)
    ]
    assert not any(record.evidence.verified for record in cfo.records())
    files["current_state.md"] = "- The office is in Bergen.\n- We bank with Nordic.\n"
    assert cfo.sync("notes").revised == 1
    cfo.report(cfo.get("fee"), "too_loose", scenario="case.yaml")
    assert "fee" in (files.path.parent / "case.yaml").read_text()


def test_what_works_on_the_stores_files_says_so(cfo, tmp_path):
    for act in (cfo.admin.rebuild, lambda: cfo.admin.backup(tmp_path), lambda: cfo.admin.metrics(answerer="echo")):
        with pytest.raises(InvalidArgument, match="own folder"):
            act()


def test_the_token_says_who_acts_and_where(server, cfo, monkeypatch):
    refused = [
        lambda: cfo.acting_as("ann"),
        lambda: server.open("agent:bot", actor="cfo"),
        lambda: server.open("cfo", namespace="other"),
        lambda: opened(server.url, ""),
        lambda: opened(server.url, "unknown"),
    ]
    for act in refused:
        with pytest.raises(NotAuthorized, match="token"):
            act()
    monkeypatch.setenv("INFORCE_ACTOR", "cfo")
    with server.open("agent:bot") as bot:
        assert bot.remember("a", 1).author == bot.actor == "agent:bot"
    monkeypatch.setenv("INFORCE_ACTOR", "agent:claude-code")
    with pytest.raises(NotAuthorized, match="agent:NAME"):
        server.open("cfo")


def test_a_server_that_is_not_there_is_a_clear_error(server):
    with pytest.raises(StorageError, match="did not answer"):
        opened(f"http://127.0.0.1:{free_port()}", "any")


def test_the_integrations_take_an_agents_token_alone(server, cfo, inforce, monkeypatch):
    with pytest.raises(NotAuthorized, match="agent:NAME"):
        InforceStore(cfo)
    with server.open("agent:bot") as bot:
        InforceStore(bot).put(("users",), "ann", {"drink": "tea"})
        assert InforceStore(bot).get(("users",), "ann").value == {"drink": "tea"}
    assert {record.author for record in cfo.records()} == {"agent:bot"}
    monkeypatch.setenv("INFORCE_TOKEN", server.token("cfo"))
    outcome = inforce(f"mcp --memory {server.url}")
    assert (outcome.exit_code, "agent:NAME" in outcome.stderr) == (1, True)


def test_the_command_line_works_unchanged(server, inforce, monkeypatch, tmp_path):
    monkeypatch.setenv("INFORCE_MEMORY", server.url)
    monkeypatch.setenv("INFORCE_TOKEN", server.token("cfo"))
    assert inforce("propose price 5 --unit USD --id launch --evidence minutes --quote Agreed").exit_code == 0
    unconfirmed = inforce("approve lau")
    assert (unconfirmed.exit_code, "5 USD" in unconfirmed.stderr, "--yes" in unconfirmed.stderr) == (1, True, True)
    assert (ids(server.memory.records(status="pending")), server.memory.admin.refusals()) == (["launch"], ())
    assert inforce("approve lau --yes").exit_code == 0
    assert json.loads(inforce("get price --json").stdout)["value"] == 5
    assert "Did you mean: price" in inforce("get prices").stderr
    assert inforce("init").exit_code == 0
    file = tmp_path / "inforce.policy.toml"
    file.write_text(file.read_text().replace("risk_adjusted", "strict"))
    for line in ("policy diff", "policy apply --yes", "timeline price", "search price", "token list", "log", "rulings"):
        assert inforce(line).exit_code == 0, line
    assert server.memory.policy.current().settings["strictness"] == "strict"
    assert "own folder" in inforce("backup copy.jsonl").stderr
