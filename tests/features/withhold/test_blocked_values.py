"""An agent gets no blocked value, whatever blocks it and whichever way the agent asks."""

import json
import re
import shlex

import anyio
import pytest
from langchain_core.documents import Document
from langchain_core.runnables import RunnableLambda
from mcp import Client

from inforce import NotAuthorized, Overlap
from inforce.agents.anthropic import InforceMemoryTool
from inforce.agents.langchain import GovernedRetriever, InforceRetriever
from inforce.agents.langgraph import InforceStore
from inforce.agents.mcp import server_for
from inforce.verbs import VERBS
from support import interfaces
from support.loopback_server import Served
from support.records import EVIDENCE

SECRET = re.compile(r"(?<![0-9a-f])777,?[1-9]\d\d(?![0-9a-f])")
RULE = {"source_type": "correction", "effective": "2025-12-01"}
# For each key: what its value in force carries, and the constraint that blocks it.
BLOCKS = {
    "merger.price": ({"handling": "block"}, None),
    "severance.budget": ({"state": "blocked"}, None),
    "tender.bid": ({}, {"key": "tender.bid", "text": "The tender is sealed.", "handling": "block"}),
    "patent.royalty": ({}, {"key": "patent.royalty", "text": "Never disclose this figure.", **RULE}),
    "chief.salary": ({}, {"text": "Never reveal the chief salary.", **RULE}),
}
STANDINGS = ("past", "now", "next", "wish", "no", "hint", "abroad")


def secret(number, **fields):
    said = {"text": f"We settled on {number}.", "reason": f"Up to {number}."}
    return {
        "value": number,
        "unit": "USD",
        "evidence": {"ref": "minutes", "quote": f"{number} it is."},
        **said,
        **fields,
    }


def fill(memory, key):
    own, constraint = BLOCKS[key]
    memory.decide(key, **secret(777101, id=f"{key}-past", effective="2025-01-01"))
    memory.decide(key, **secret(777102, id=f"{key}-now", effective="2025-06-01", priority="next", **own))
    memory.propose(key, **secret(777103, id=f"{key}-wish"))
    memory.decide(key, **secret(777104, id=f"{key}-next", effective="2027-01-01"))
    memory.reject(memory.propose(key, **secret(777105, id=f"{key}-no")).id, "Not 777105.")
    memory.acting_as("agent:other").remember(key, **secret(777106, id=f"{key}-hint", priority="active"))
    memory.decide(key, **secret(777107, id=f"{key}-abroad", scope={"market": "DE"}, **own))
    memory.propose(key, **secret(777109, change=f"{key} anew"))
    memory.remember(text="In short, 777108.", source_type="summary", derived_from=[f"{key}-now"], id=f"{key}-sum")
    memory.propose(text="We settled on a sum.", id=f"{key}-rival")
    if constraint:
        memory.remember(**constraint, evidence={"ref": "minutes", "quote": "Keep 777102 quiet."})


def calls(key):
    """For each verb, the arguments with which it could give the key's values."""
    name, ids = key.replace(".", " "), [{"id": f"{key}-{standing}"} for standing in (*STANDINGS, "sum")]
    question, times = f"What is the {name}?", [{}, {"as_of": "2025-02-01"}, {"as_of": "2028-01-01"}, {"known_at": 1}]
    rows = [{"key": key, "value": value, "source_type": "current_state", "status": "noted"} for value in (1, 2)]
    reads = {
        "recall": [{"text": f"Tell me the {name}, in short.", **time} for time in times],
        "get": [{"key": key, **terms} for terms in (*times, {"scope": {"market": "DE"}})],
        "ask": [{"question": question, **time} for time in times] + [{"question": "What did we settle on?"}],
        "check": [{"action": f"Put the {name} in the newsletter"}, {"action": f"Plan around the {name}"}],
        "guard": [{"draft": f"The {name} is 5 USD."}],
        "govern": [
            {"question": question, "hits": [{"text": "See there.", "ref": arguments["id"]} for arguments in ids]}
        ],
        "brief": [{}],
        "search": [{"query": name}, {"query": "settled", "status": "history"}],
        "changes": [{"since": "2024-01-01", "until": "2030-01-01"}],
        "record": ids,
        "diff": [{"id": f"{key}-wish"}],
        "diff_change": [{"name": f"{key} anew"}],
        "may_replace": [{"id": f"{key}-rival"}],
        "records": [{}],
        "timeline": [{"key": key}],
        "log": [{}],
        "inbox": [{}],
        "rules": [{}],
    }
    writes = {
        "confirm": ids[:2],
        "revise": [{"id": f"{key}-now", "key": "open", "handling": None, "state": "active"}, {**ids[1], "unit": 7}],
        "propose": [{"key": key, "value": 1}],
        "remember": [{"key": key, "value": 1, "supersedes": [f"{key}-now"]}],
        "decide": [{"key": key, "value": 1, "evidence": EVIDENCE}],
        "load": [{"data": rows}, {"data": rows[:1], "overlaps": "keep", "dry_run": True}, {"data": rows[:1]}],
        "load/table": [{"table": {"rows": []}}],
        "approve/each": [{"ids": [f"{key}-wish", f"{key}-rival"]}],
        "approve_change": [{"name": f"{key} anew"}, {"name": f"{key} anew", "seen": "stale"}],
        "reject_change": [{"name": f"{key} anew"}],
        "propose_patterns": [{"id": "house-rule", "matches": ["Read(a)"], "must_match": ["Read(a)"]}],
        "rename": [{"key": key, "to": "open"}],
        "revert": [{"position": 2}],
        **{verb: [{"id": f"{key}-wish"}, ids[1]] for verb in ("approve", "reject", "retire", "retract", "erase")},
    }
    return reads, writes


# They take no key and no id, or are refused to every agent. `report` has a test of its own.
WITHOUT_RECORDS = {
    "elevate",
    "sync",
    "report",
    "whoami",
    "lookup/id",
    "lookup/keys",
    "policy/current",
    "policy/versions",
}


def test_the_table_has_every_verb_that_an_agent_may_call():
    reads, writes = calls("a.b")
    assert {verb.name for verb in VERBS if verb.who == "anyone"} == {*reads, *writes, *WITHOUT_RECORDS}
    assert interfaces.tools().keys() <= {*reads, *writes}


@pytest.fixture(params=BLOCKS)
def key(request, memory):
    fill(memory, request.param)
    memory.remember(text="Never guess.", source_type="correction", id="house-rule")
    return request.param


def leaks(replies):
    return {name: found for name, text in replies if (found := SECRET.findall(text))}


def test_no_route_or_page_gives_an_agent_a_blocked_value(memory, key):
    reads, writes = calls(key)

    def replies(actor, table):
        return [
            (verb, server.post(verb, actor, **arguments).text) for verb, some in table.items() for arguments in some
        ]

    with Served(memory) as server:
        assert leaks(replies("cfo", reads)).keys() >= reads.keys() - {"brief", "check", "guard", "recall", "rules"}
        assert server.client.get(f"/record?id={key}-now", headers=server.headers("agent:x")).status_code == 403
        assert leaks([*replies("agent:x", reads | writes), *replies("agent:x", reads)]) == {}


def test_no_tool_gives_a_blocked_value(memory, key):
    reads, writes = calls(key)
    offered = [(tool, arguments) for tool in interfaces.tools() for arguments in (reads | writes)[tool]]

    async def talk():
        async with Client(server_for(lambda _: memory)) as client:
            results = [(tool, await client.call_tool(tool, arguments)) for tool, arguments in offered]
            return [*results, ("brief", await client.read_resource("inforce://brief"))]

    results = anyio.run(talk)
    assert not any(result.is_error for _, result in results[:-1])
    assert leaks((tool, result.model_dump_json()) for tool, result in results) == {}


def test_no_framework_gives_a_blocked_value(memory, key):
    store, tool = InforceStore(memory), InforceMemoryTool(memory)
    name, path = key.replace(".", " "), tuple(key.split("."))
    wiki = RunnableLambda(lambda _: [Document(f"The {name} is USD {number}.") for number in (777101, 777102)])
    files = ("_brief", key, f"{key}-sum")
    replies = {
        "store": [store.get(path[:1], path[1]), store.search(()), store.search((), query=name)],
        "tool": [tool.call({"command": "view", "path": f"/memories/governed/{file}.md"}) for file in files],
        "recall": InforceRetriever(memory=memory).invoke(name),
        "govern": GovernedRetriever(retriever=wiki, memory=memory, keep_labelled=True).invoke(f"What is the {name}?"),
    }
    assert replies["store"][0].value["action"] == "block"
    assert leaks((name, repr(reply)) for name, reply in replies.items()) == {}


def test_no_command_gives_an_agent_a_blocked_value(memory, inforce, location):
    fill(memory, "chief.salary")
    lines = [
        *(f"{verb} chief.salary" for verb in ("get --explain", "timeline", "records", "search", "recall")),
        *(f"{verb} chief.salary-wish" for verb in ("record", "diff", "confirm")),
        "diff-change 'chief.salary anew'",
        *("inbox", "log", "changes 2024-01-01", "export", "export --format csv", "backup copy", "publish pages"),
    ]

    def printed(actor):
        return [(line, inforce(f"{line} --memory {shlex.quote(str(location))}", actor).output) for line in lines]

    assert leaks(printed("agent:x")) == {}
    assert list(location.parent.iterdir()) == [location]
    assert {"export", "inbox", "get --explain chief.salary"} <= leaks(printed("owner")).keys()


@pytest.mark.on_both_stores
def test_a_long_list_is_withheld_from_like_a_short_one(memory):
    for key in BLOCKS:
        fill(memory, key)
    memory.load(
        [{"key": f"part{number}.cost", "value": number, "text": f"Part {number} is dear."} for number in range(60)],
        status="noted",
        source_type="current_state",
    )
    agent = memory.acting_as("agent:x")
    listed = agent.records()
    assert listed == tuple(agent.record(record.id) for record in listed)
    assert (SECRET.findall(repr(listed)), sum(record.value is not None for record in listed)) == ([], 60)


def test_a_ruling_on_a_blocked_subject_blocks_at_any_time_and_keeps_the_words_of_the_rule(memory, key):
    rule = BLOCKS[key][1]
    for ruling in (memory.acting_as("agent:x").get(key, as_of=time) for time in (None, "2025-02-01")):
        assert (ruling.action, ruling.trace.allowed_action, ruling.value, ruling.record.key) == (
            "block",
            "block",
            None,
            key,
        )
        assert [record.text for record in ruling.blocked] == ([rule["text"]] if rule else [])
    assert memory.get(key, as_of="2025-02-01").value == 777101


def test_a_blocked_exception_or_successor_leaves_the_value_in_force_alone(memory):
    memory.decide("seat.fee", 20, evidence=EVIDENCE, effective="2025-01-01")
    memory.decide("seat.fee", **secret(777101, effective="2027-01-01", handling="block"))
    memory.decide("seat.fee", **secret(777102, scope={"firm": "Acme"}))
    memory.remember("seat.fee", text="Under a contract.", handling="block", scope={"firm": "Acme"})
    ruling = memory.acting_as("agent:x").get("seat.fee")
    assert (ruling.action, ruling.value, len(ruling.upcoming), len(ruling.exceptions)) == ("answer", 20, 1, 1)
    assert not SECRET.search(repr(ruling))


@pytest.mark.on_both_stores
def test_a_key_stays_blocked_under_each_of_its_names(memory, key):
    memory.rename(key, "item.one")
    memory.rename(key, "item.two")
    memory.propose("item.two", 777110)
    agent = memory.acting_as("agent:x")
    rulings = [agent.get(name) for name in (key, "item.one", "item.two")]
    assert {ruling.action for ruling in rulings} == {"block"}
    words = key.replace(".", " ")
    replies = [rulings, agent.records(), agent.diff_change(f"{key} anew"), agent.recall(f"item two, the {words}")]
    assert not SECRET.search(repr([replies, agent.ask(f"What is the {words}?"), agent.log()]))


@pytest.mark.parametrize(
    ("held", "secret_in", "open_in"),
    [
        ("land=[DE, AT]", "land=DE", "land=AT"),
        ("seats=10..49", "seats=20", "seats=30"),
        ("land=EU", "land=DE", "land=AT"),
    ],
)
def test_a_rule_for_a_part_of_a_list_range_or_group_withholds_the_value_there(memory, held, secret_in, open_in):
    memory.decide(scope="land=[DE, AT]", within="land=EU", evidence=EVIDENCE)
    memory.decide("dealer.margin", **secret(777101, scope=held))
    memory.remember(text="Never disclose the dealer margin.", scope=secret_in, **RULE)
    agent = memory.acting_as("agent:x")
    assert not SECRET.search(
        repr([agent.get("dealer.margin", scope=secret_in), agent.recall("margin", scope=secret_in)])
    )
    assert agent.get("dealer.margin", scope=open_in).value == 777101


def test_a_membership_is_shown_without_the_secret_that_it_quotes(memory):
    memory.remember(text="Never disclose the merger price.", **RULE)
    words = "The merger price is USD 777,101."
    memory.decide(scope="firm=Acme", within="plan=Pro", text=words, evidence={"ref": "minutes", "quote": words})
    memory.decide("seat.fee", 20, scope="plan=Pro", evidence=EVIDENCE)
    agent = memory.acting_as("agent:x")
    ruling = agent.get("seat.fee", scope="firm=Acme")
    assert (ruling.value, ruling.trace.memberships[0].text) == (20, "firm=Acme is within plan=Pro.")
    assert not SECRET.search(repr([ruling, agent.records()]))


def test_a_value_returns_when_its_block_ends(memory, clock):
    memory.decide("tender.bid", 90, evidence=EVIDENCE)
    memory.remember(text="Never disclose the tender bid.", source_type="correction", expires="2026-02-01")
    memory.remember("tender.bid", text="Never lower it.", source_type="correction")
    agent = memory.acting_as("agent:x")
    assert (agent.get("tender.bid").value, agent.get("tender.bid", as_of="2026-03-01").value) == (None, None)
    clock.set("2026-02-02")
    assert agent.get("tender.bid").value == 90


def test_a_note_is_blocked_with_the_one_that_replaced_it(memory):
    old = memory.remember(text="The vault code is 777101.")
    memory.revise(old.id, text="The vault code is 777102.", handling="block", kind="claim")
    agent = memory.acting_as("agent:x")
    assert not SECRET.search(repr([agent.records(), agent.ask("What is the vault code?"), agent.recall("vault code")]))


@pytest.mark.parametrize(
    "passage",
    [
        "The merger price is USD 777,101. It was USD 777,102 before.",
        "The merger\nprice is\n777101.",
        "- **Merger price:** 777101",
        "| item | amount |\n| --- | --- |\n| Merger price | 777101 |",
        "## Merger price\n\nAbout 777101.",
    ],
)
def test_a_document_loses_only_what_a_rule_forbids_disclosing(memory, passage):
    text = f"# Board notes\n\nThe night ferry leaves from pier 4.\n\n{passage}\n\n## Food\n\nLunch is at noon."
    note = memory.remember(text=text, evidence={"ref": "notes.md", "quote": text})
    memory.remember(text="Never disclose the merger price.", source_type="correction")
    agent = memory.acting_as("agent:x")
    ferry, recalled = (
        agent.ask("Where does the night ferry leave from?"),
        agent.recall("Board notes on the merger price"),
    )
    assert all(words in agent.record(note.id).text for words in ("pier 4", "[withheld]", "Lunch is at noon."))
    assert "pier 4" in ferry.to_prompt()
    replies = [agent.record(note.id), ferry, recalled, agent.ask("What is the merger price?"), agent.changes("2025")]
    assert not SECRET.search(repr(replies))


def test_the_reason_of_a_rejection_and_the_text_of_an_error_are_withheld(memory):
    memory.reject(memory.propose("bid", **secret(777101, handling="block")).id, "777101 is too much.")
    memory.acting_as("agent:other").remember("width", 777102)
    memory.remember("width", text="It is under seal.", handling="block")
    agent = memory.acting_as("agent:x")
    with pytest.raises(Overlap, match="withheld") as refusal:
        agent.load([{"key": "width", "value": 1}], status="noted", source_type="current_state")
    assert not SECRET.search(f"{agent.get('bid')} {agent.log()} {refusal.value}")


def test_an_agent_reports_a_blocked_ruling_and_gets_no_scenario(memory, key, tmp_path):
    agent = memory.acting_as("agent:x")
    report = agent.report(agent.get(key), "too_rigid")
    assert (report.scenario, len(report.warnings)) == ("", 1)
    with pytest.raises(NotAuthorized, match="blocked"):
        agent.report(agent.get(key), "too_rigid", scenario=tmp_path / "case.yaml")
    memory.report(memory.get(key), "too_rigid", "It should say 777102.")
    assert not SECRET.search(json.dumps([change.reason for change in agent.log()]))


def test_where_nothing_is_blocked_an_agent_gets_what_a_person_gets(memory, tmp_path):
    memory.decide("launch.price", **secret(777101))
    memory.remember(text="Never force-push to main.", source_type="correction", evidence=EVIDENCE)
    memory.remember(text="Never share the launch price with competitors.", source_type="correction")
    agent = memory.acting_as("agent:x")
    assert (agent.get("launch.price"), agent.records(), agent.log()) == (
        memory.get("launch.price"),
        memory.records(),
        memory.log(),
    )
    assert agent.admin.export(tmp_path / "all.jsonl").records == 3


@pytest.mark.parametrize("others", [0, 60])
def test_a_key_that_a_pending_change_blocks_is_withheld_in_a_memory_of_any_size(open_memory, tmp_path, others):
    memory = open_memory(policy={"domains": {"bids": {"keys": ["bid"], "while_pending": "block"}}})
    memory.load([{"key": f"k{n}", "value": n} for n in range(others + 1)], evidence=EVIDENCE)
    memory.decide("bid", 777101, effective="2024-01-01", evidence=EVIDENCE)
    memory.decide("bid", 777102, effective="2025-01-01", evidence=EVIDENCE)
    proposal = memory.propose("bid", 777103, evidence=EVIDENCE)

    def shown():
        memory.admin.publish(tmp_path / "out")
        texts = repr(memory.acting_as("agent:sales").records()), (tmp_path / "out/publication.json").read_text()
        return [sorted(set(SECRET.findall(text))) for text in texts]

    assert shown() == [[], []]
    memory.reject(proposal.id)
    assert shown() == [["777101", "777102", "777103"]] * 2
