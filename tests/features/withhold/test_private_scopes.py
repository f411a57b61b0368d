"""One customer's records reach no model that has not asked for them, and no token that is bound to another."""

import re
import shlex

import anyio
import pytest
from langchain_core.documents import Document
from langchain_core.runnables import RunnableLambda
from mcp import Client

from inforce import InvalidArgument, NotAuthorized
from inforce.agents.anthropic import InforceMemoryTool
from inforce.agents.langchain import GovernedRetriever, InforceRetriever
from inforce.agents.langgraph import InforceStore
from inforce.agents.mcp import server_for
from inforce.verbs import VERBS
from support import interfaces
from support.loopback_server import Served, opened
from support.records import EVIDENCE

SECRET = re.compile(r"(?<![0-9a-f])777,?1\d\d(?![0-9a-f])|globex|zeppelin", re.IGNORECASE)
ACME, GLOBEX, BOTH = {"customer": "Acme"}, {"customer": "Globex"}, {"customer": ["Acme", "Globex"]}
SETTINGS = {"admins": ["cfo", "owner"], "log_rulings": True, "scopes": {"customer": {"Acme": [], "Globex": []}}}
QUESTION = "What is the seat price?"


def fill(memory):
    memory.policy.apply(SETTINGS)

    def decide(id, key, value, scope=None, **fields):
        memory.decide(key, value, id=id, scope=scope, **{"evidence": EVIDENCE, "effective": "2025-06-01", **fields})

    decide("general", "seat.price", 25)
    decide("own", "seat.price", 19, ACME)
    decide("past", "seat.price", 777101, GLOBEX, effective="2025-01-01")
    decide("now", "seat.price", 777102, GLOBEX, priority="next")
    decide("only", "setup.fee", 777103, GLOBEX)
    decide("named", "zeppelin.price", 777104, GLOBEX)
    decide("pro", "support.hours", 24, {"plan": "Pro"})
    decide("list", "rebate", 7, BOTH, text="Acme and Globex get it.", evidence={"ref": "x", "quote": "Acme, Globex"})
    decide("member", None, None, GLOBEX, within={"plan": "Pro"})
    decide("members", None, None, BOTH, within={"region": "North"})
    memory.propose("seat.price", 777105, scope=GLOBEX, id="wish", evidence=EVIDENCE)
    memory.propose("seat.price", 26, id="open", evidence=EVIDENCE)
    memory.propose("rebate", 777106, scope=GLOBEX, change="deal", evidence=EVIDENCE)
    memory.reject(memory.propose("seat.price", 777107, scope=GLOBEX, id="no").id, "Not 777107.")
    memory.remember(text="The ferry leaves from pier 777108.", scope=GLOBEX, id="note")
    memory.remember(text="The ferry no longer leaves from pier 777108.", scope=GLOBEX, id="rival")
    memory.remember(text="Never ship by zeppelin.", source_type="correction", scope=GLOBEX, id="rule")
    memory.remember(text="In short, the seat price is 777102.", source_type="summary", derived_from=["now"], id="sum")
    memory.remember(text="Her seat price is 777109.", scope={"user_id": "u7"}, id="user")


IDS = [{"id": id} for id in ("now", "past", "list", "member", "members", "note", "rule", "sum", "user", "wish")]
TIMES = [{}, {"as_of": "2025-02-01"}, {"known_at": 12}, {"scope": ACME}, {"scope": {"plan": "Pro"}}]
TEXTS = [QUESTION, "What is the setup fee?", "Which pier does the ferry leave from?", "What is the price?"]
ROW = {"key": "seat.price", "value": 1, "source_type": "current_state", "status": "noted"}
# For each verb, the arguments with which it could give what is Globex's.
READS = {
    "recall": [{"text": text, **time} for text in TEXTS[:3] for time in TIMES[::3]] + [{"text": "Acme's rebate"}],
    "get": [{"key": key, **time} for key in ("seat.price", "setup.fee", "rebate") for time in TIMES],
    "ask": [{"question": text} for text in (*TEXTS, "Which region is Acme in?", "Who is on the Pro plan?")],
    "check": [{"action": "Change the seat price"}, {"action": "Ship the order", "scope": ACME}],
    "guard": [{"draft": "The seat price is 5."}],
    "govern": [{"question": QUESTION, "hits": [{"text": "See there.", "ref": one["id"]} for one in IDS]}],
    "brief": [{}, {"scope": ACME}, {"scope": {"plan": "Pro"}}],
    "search": [{"query": "seat price"}, {"query": "ferry"}, {"query": "price", "status": "history"}],
    "changes": [{"since": "2024-01-01"}, {"since": "2024-01-01", "scope": ACME}],
    "record": IDS,
    "diff": [{"id": "wish"}, {"id": "open"}],
    "diff_change": [{"name": "deal"}],
    "may_replace": [{"id": "rival"}],
    "records": [{}, {"scope": ACME}, {"scope": {"plan": "Pro"}}, {"scope": {"customer": "Globe"}}],
    "timeline": [{"key": "seat.price"}, {"key": "rebate", "scope": ACME}],
    "rules": [{}],
    "log": [{}],
    "inbox": [{}],
    "lookup/keys": [{"key": "zepelin.price"}],
    "policy/current": [{}],
    "policy/versions": [{}],
}
WRITES = {
    "confirm": IDS,
    "revise": [{**one, "reason": "Anew."} for one in IDS] + [{"id": "list", "scope": ACME, "value": 8}],
    **{
        verb: [
            {"key": key, "value": 1, "evidence": EVIDENCE, "scope": scope, "supersedes": [id]}
            for key, id in (("seat.price", "now"), ("seat.price", "general"), ("rebate", "list"))
            for scope in (None, ACME)
        ]
        for verb in ("propose", "remember", "decide")
    },
    "load": [{"data": [{**ROW, "scope": ACME, "supersedes": ["now"]}]}, {"data": [ROW], "dry_run": True}],
    "load/table": [{"table": {"rows": []}}],
    "propose_patterns": [{"id": "rule", "matches": ["Bash(ship *)"], "must_match": ["Bash(ship it)"]}],
    "approve/each": [{"ids": ["wish", "open"]}],
    "approve_change": [{"name": "deal"}],
    "reject_change": [{"name": "deal"}],
    "rename": [{"key": "seat.price", "to": "seat.fee"}],
    "elevate": [{"source_type": "current_state", "outranks": "decision", "mode": "incident", "until": "now"}],
    "revert": [{"position": 5}],
    **{
        verb: [{"id": id} for id in ("wish", "open", "now", "general", "list", "members")]
        for verb in ("approve", "reject", "retire", "retract", "erase")
    },
}
PAGES = ["/", "/record?id=now", "/proposal?id=wish", "/change?name=deal", "/timeline?key=seat.price", "/timeline"]
PAGES += ["/conflict?id=now", "/policy", "/ask?q=What is the setup fee?", "/record?id=list", "/new?like=now"]
PAGES += ["/browse", "/browse?q=ferry", "/rules", "/changes?since=2024-01-01", "/proposal?id=open", "/new"]
PAGES += ["/record?id=general", "/record?id=members", "/edit?id=list&how=change", "/conflict?id=note&id=rival"]


@pytest.fixture
def filled(memory):
    fill(memory)
    return memory


def leaks(replies):
    return {name: found for name, text in replies if (found := SECRET.findall(text))}


def make_public(memory):
    memory.policy.apply({**SETTINGS, "private_scopes": []})


def replies(server, headers, table):
    seen = [(page, server.client.get(page, headers=headers, follow_redirects=True).text) for page in PAGES]
    for verb, calls in table.items():
        for arguments in calls:
            reply = server.client.post(f"/v1/{verb}", json=arguments, headers=headers)
            assert reply.status_code < 500, (verb, arguments)
            seen.append((verb, reply.text))
    return seen


def bound(memory, actor, scope=ACME):
    return memory.admin.create_token(actor, scope=scope).token


def test_the_table_has_every_verb_that_an_agent_may_call():
    others = {"sync", "report", "whoami", "lookup/id"}
    assert {verb.name for verb in VERBS if verb.who == "anyone"} == {*READS, *WRITES, *others}
    assert interfaces.tools().keys() <= {*READS, *WRITES}


def test_no_route_gives_an_agent_what_it_has_not_asked_for(filled):
    with Served(filled) as server:
        agent = server.headers("agent:x")
        assert leaks(replies(server, agent, READS | WRITES)) == {}
        make_public(filled)
        quiet = {"check", "guard", "diff_change", "may_replace"}
        assert leaks(replies(server, agent, READS)).keys() >= {*READS} - quiet


@pytest.mark.on_both_stores
@pytest.mark.parametrize("actor", ["cfo", "agent:x"])
def test_a_bound_token_sees_and_touches_nothing_of_another_scope(filled, actor):
    before = filled.records()
    reads = READS | {verb.name: [{}] for verb in VERBS if verb.who != "anyone"}
    reads["get"] = [*reads["get"], {"key": "seat.price", "scope": {"user_id": "u7"}}]
    with Served(filled) as server:
        headers = {"authorization": f"Bearer {bound(filled, actor)}"}
        assert leaks(replies(server, headers, reads | WRITES)) == {}
        for verb in VERBS:
            if verb.who != "anyone" or verb.name.startswith("policy"):
                assert server.client.post(f"/v1/{verb.name}", json={}, headers=headers).status_code == 403
    after = filled.records()
    assert after[: len(before)] == before
    assert all(record.scope == ACME for record in after[len(before) :])


def test_a_bound_token_works_within_its_scope(filled, inforce, location):
    with Served(filled) as server, opened(server.url, token := bound(filled, "cfo")) as acme:
        ruling = acme.ask("What is the seat price for Globex?")
        assert (ruling.value, acme.get("rebate").record.scope) == (19, ACME)
        assert filled.admin.replay(ruling.trace.log_id) == ruling
        assert acme.revise("own", value=18, evidence=EVIDENCE).status == "approved"
        assert acme.remember(text="They like tea.").scope == ACME
        for refused in (
            lambda: acme.get("seat.price", scope=GLOBEX),
            lambda: acme.remember("x", 1, scope=BOTH),
            lambda: acme.propose("x", 1, change="deal"),
            lambda: acme.decide(scope=ACME, within=GLOBEX, evidence=EVIDENCE),
        ):
            with pytest.raises(NotAuthorized, match="bound"):
                refused()
        whoami = server.client.post("/v1/whoami", json={}, headers={"authorization": f"Bearer {token}"}).json()
        assert (whoami["scope"], whoami["admin"]) == (ACME, False)
        call = {"name": "get", "arguments": {"key": "seat.price"}}
        headers = {"authorization": f"Bearer {bound(filled, 'agent:x', GLOBEX)}", "accept": "application/json"}
        body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        assert "777102" in server.client.post("/mcp", json=body, headers=headers).text
        server.client.post("/sign-in", data={"token": token}, headers={"origin": server.url})
        assert [server.client.get(f"/record?id={id}").status_code for id in ("own", "now")] == [200, 404]
    for scope in ({}, BOTH, {"customer": "Nobody"}):
        with pytest.raises(InvalidArgument):
            bound(filled, "cfo", scope)
    where = f"--memory {shlex.quote(str(location))}"
    inforce(f"token create agent:y --scope customer=Globex {where}", "owner")
    assert GLOBEX in [token.scope for token in filled.admin.tokens()]
    assert "Globex" in inforce(f"token list {where}", "owner").output


def test_no_tool_or_framework_gives_what_was_not_asked_for(filled):
    offered = [(tool, arguments) for tool in interfaces.tools() for arguments in (READS | WRITES)[tool]]

    async def talk():
        async with Client(server_for(lambda _: filled)) as client:
            results = [(tool, await client.call_tool(tool, arguments)) for tool, arguments in offered]
            return [*results, ("resource", await client.read_resource("inforce://brief"))]

    def frameworks(scope):
        store, tool = InforceStore(filled, scope=scope), InforceMemoryTool(filled, scope=scope)
        wiki = RunnableLambda(lambda _: [Document("The seat price is 5.")])
        paths = ("", "/_brief.md", "/seat.price.md")
        results = {
            "store": [store.get(("seat",), "price"), store.search((), limit=50), store.search((), query="ferry")],
            **{path: tool.call({"command": "view", "path": f"/memories/governed{path}"}) for path in paths},
            "recall": InforceRetriever(memory=filled, scope=scope).invoke("seat price"),
            "govern": GovernedRetriever(retriever=wiki, memory=filled, scope=scope).invoke(QUESTION),
        }
        return [(name, repr(result)) for name, result in results.items()]

    assert leaks([*frameworks(None), *frameworks(ACME)]) == {}
    assert leaks(own := frameworks(GLOBEX)).keys() == dict(own).keys()
    assert "777108" in dict(own)["store"]
    assert leaks((tool, result.model_dump_json()) for tool, result in anyio.run(talk)) == {}


def test_a_person_gets_whole_records_and_prompts_without_private_ones(filled, tmp_path):
    def prompts(folder):
        results = [filled.get("seat.price"), filled.get("rebate", scope=ACME), filled.changes("2024-01-01")]
        results += [filled.get("setup.fee"), filled.ask(QUESTION), filled.recall("seat price")]
        filled.admin.publish(folder)
        published = "".join(path.read_text() for path in folder.iterdir())
        return dict(enumerate([*(result.to_prompt() for result in results), filled.brief(), published]))

    assert leaks(prompts(tmp_path / "private").items()) == {}
    assert not filled.admin.audit(tmp_path / "private").discrepancies
    assert {record.value for record in filled.get("seat.price").exceptions} == {19, 777102}
    with Served(filled) as server, server.open("cfo") as remote:
        assert not SECRET.search(remote.get("seat.price").to_prompt() + remote.changes("2024-01-01").to_prompt())
    make_public(filled)
    assert len(leaks(prompts(tmp_path / "public").items())) == 8


def test_an_agent_gets_what_it_asks_for_and_no_looser_action(filled, tmp_path):
    agent = filled.acting_as("agent:x")
    filled.decide(scope={"user": "Bob"}, within=GLOBEX, evidence=EVIDENCE)
    assert agent.ask("What is the seat price for Globex?").value == 777102
    assert agent.get("seat.price", scope={"user": "Bob"}).value == 777102
    for scope in (ACME, {"customer": "Acme", "user": "Eve"}):
        assert "777" not in agent.recall("The seat price for Globex, or for Bob", scope=scope).to_prompt()
    for ruling in (agent.get("setup.fee"), agent.ask("What is the setup fee?")):
        assert (ruling.abstention.reason, ruling.abstention.candidates, ruling.exceptions) == ("needs_scope", (), ())
        assert filled.admin.replay(ruling.trace.log_id) == ruling
    assert agent.check("Ship by zeppelin", scope=GLOBEX).action == "block"
    (found,) = agent.guard("The seat price is 777102.", scope=ACME)
    assert (found.kind, found.record.value, found.record.scope) == ("other_scope", None, {})
    note = agent.remember(text="They like tea.", scope=GLOBEX)
    assert agent.record(note.id) == note
    assert agent.revise(note.id, text="They like coffee.").scope == GLOBEX
    assert agent.report(agent.get("seat.price"), "too_rigid").scenario == ""
    with pytest.raises(NotAuthorized, match="private"):
        agent.admin.export(tmp_path / "all.jsonl")


def test_no_command_gives_an_agent_a_private_record(filled, inforce, location):
    lines = [*(f"{verb} seat.price" for verb in ("get --explain", "timeline", "search")), "records", "record now"]
    lines += ["inbox", "log", "changes 2024-01-01", "export", "policy show", "backup copy", "publish pages"]

    def printed(actor, lines):
        return [(line, inforce(f"{line} --memory {shlex.quote(str(location))}", actor).output) for line in lines]

    assert leaks(printed("agent:x", lines)) == {}
    assert list(location.parent.iterdir()) == [location]
    assert leaks(printed("owner", lines[:-2])).keys() == set(lines[:-2])


@pytest.mark.parametrize(("name", "is_private"), [("Customer ID", True), ("end_users", True), ("account_type", False)])
def test_a_name_is_private_if_its_values_are_somebody(open_memory, name, is_private):
    memory = open_memory(namespace="names")
    memory.remember("fee", 1)
    memory.remember("fee", 2, scope={name: "Oak"})
    assert ("Oak" not in memory.get("fee").to_prompt()) == is_private


def test_the_prompt_of_a_related_ruling_shows_nothing_private_either(filled):
    texts = ("What is the seat price waiver?", "What is the setup fee waiver?", "When does the ferry leave?")
    related = [other for text in texts for other in filled.ask(text).related]
    assert SECRET.search(repr(related))
    assert leaks((str(number), other.to_prompt()) for number, other in enumerate(related)) == {}
