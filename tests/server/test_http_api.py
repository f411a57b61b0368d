"""Tests the routes of `inforce serve`: who may call them, errors, paging and MCP."""

import asyncio
import json
from decimal import Decimal
from pathlib import Path

import httpx2
import pytest
from hypothesis import Phase, given, settings
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from inforce.core.value import encode
from support.loopback_server import Served
from support.records import EVIDENCE, ids

POLICY = {
    "admins": ["cto"],
    "log_rulings": True,
    "domains": {"pricing": {"keys": ["price", "price.*"], "approvers": ["cfo"]}},
    "readers": {"agent:support": {"hide": ["pending"]}},
}


@pytest.fixture
def server(open_memory):
    memory = open_memory(actor="cfo", policy=POLICY)
    memory.decide("price", 5000, unit="USD", id="list", evidence=EVIDENCE)
    memory.acting_as("agent:sales").propose("price", 3000, unit="USD", id="cut", evidence=EVIDENCE)
    with Served(memory) as served:
        yield served


CALLERS = ("nobody", "agent:bot", "ann", "cfo", "cto", "revoked", "elsewhere")
ALL, APPROVERS, ADMINS = (200, 200, 200, 200), (403, 403, 200, 403), (403, 403, 403, 200)
PEOPLE = (403, 200, 200, 200)
NEW = {"key": "price", "value": 1, "evidence": EVIDENCE}
ROW = {"place": "a.csv:2", "fields": {"key": "price", "value": 1, "status": "pending"}}
# The arguments, then the statuses of an agent, a person outside the domain, its approver and an admin, then that of a
# token for the approver's name in another namespace. "ID" stands for a new proposal, and "NOTE" for a new decision.
ROUTES = {
    "recall": ({"text": "Quote the price"}, ALL, 200),
    "changes": ({"since": "2025-01-01"}, ALL, 200),
    "get": ({"key": "price"}, ALL, 200),
    "ask": ({"question": "What is the price?"}, ALL, 200),
    "check": ({"action": "Quote the price"}, ALL, 200),
    "guard": ({"draft": "The price is 3000 USD."}, ALL, 200),
    "govern": ({"question": "price", "hits": []}, ALL, 200),
    "brief": ({}, ALL, 200),
    "search": ({"query": "price"}, ALL, 200),
    "record": ({"id": "list"}, ALL, 404),
    "diff": ({"id": "cut"}, ALL, 404),
    "diff_change": ({"name": "CHANGE"}, ALL, 404),
    "may_replace": ({"id": "cut"}, ALL, 404),
    "records": ({}, ALL, 200),
    "timeline": ({"key": "price"}, ALL, 200),
    "log": ({}, ALL, 200),
    "inbox": ({}, ALL, 200),
    "rules": ({}, ALL, 200),
    "propose_patterns": ({"id": "RULE", "matches": ["Read(a)"], "must_match": ["Read(a)"]}, ALL, 404),
    "propose": (NEW, ALL, 200),
    "remember": (NEW, ALL, 200),
    "decide": (NEW, APPROVERS, 200),
    "approve": ({"id": "ID"}, APPROVERS, 404),
    "reject": ({"id": "ID"}, APPROVERS, 404),
    "approve/each": ({"ids": "IDS"}, APPROVERS, 404),
    "approve_change": ({"name": "CHANGE"}, APPROVERS, 404),
    "reject_change": ({"name": "CHANGE"}, APPROVERS, 404),
    "rename": ({"key": "price.old", "to": "price.new"}, APPROVERS, 404),
    "revise": ({"id": "NOTE", "value": 2, "evidence": EVIDENCE}, ALL, 404),
    "confirm": ({"id": "NOTE"}, ALL, 404),
    "retire": ({"id": "NOTE"}, APPROVERS, 404),
    "retract": ({"id": "NOTE"}, APPROVERS, 404),
    "erase": ({"id": "NOTE"}, APPROVERS, 404),
    "revert": ({"position": "POSITION"}, APPROVERS, 404),
    "elevate": (
        {"source_type": "incident", "outranks": "decision", "mode": "m", "scope": {"a": "b"}, "expires": "2026-01-02"},
        PEOPLE,
        200,
    ),
    "load": ({"data": [ROW["fields"]]}, ALL, 200),
    "load/table": ({"table": {"rows": [ROW]}}, ALL, 200),
    "sync": ({"source": {"name": "a.csv", "typed": "a.csv", "table": {"rows": [ROW]}}}, ALL, 200),
    "report": ({"ruling": "RULING", "kind": "too_rigid"}, ALL, 422),
    "policy/current": ({}, ALL, 200),
    "policy/versions": ({}, ALL, 200),
    "policy/apply": ({"policy": {**POLICY, "strictness": "strict"}}, ADMINS, 403),
    "policy/rollback": ({}, ADMINS, 403),
    "policy/impact": ({"policy": POLICY}, ADMINS, 403),
    "token/create": ({"actor": "bob"}, ADMINS, 403),
    "token/list": ({}, ADMINS, 403),
    "token/revoke": ({"id": "bob"}, ADMINS, 403),
    "refusals": ({}, ADMINS, 403),
    "rulings": ({}, ADMINS, 403),
    "replay": ({}, ADMINS, 403),
    "verify": ({}, ADMINS, 403),
    "metrics": ({"sample": 1}, PEOPLE, 200),
    "whoami": ({}, ALL, 200),
    "lookup/id": ({"prefix": "li"}, ALL, 200),
    "lookup/keys": ({"key": "prices"}, ALL, 200),
}
PAGES = [
    "/",
    "/proposal?id=cut",
    "/conflict?id=list",
    "/record?id=list",
    "/timeline?key=price",
    "/ask?q=price",
    "/policy",
]


@pytest.fixture
def credentials(server, open_memory):
    """The headers of each of `CALLERS`."""
    revoked = server.memory.admin.create_token("cfo")
    server.memory.admin.revoke_token(revoked.id)
    elsewhere = open_memory(namespace="other").admin.create_token("cfo")
    tokens = [*map(server.token, CALLERS[1:5]), revoked.token, elsewhere.token]
    return dict(zip(CALLERS, [{}, *({"authorization": f"Bearer {token}"} for token in tokens)], strict=True))


def test_every_route_as_every_caller(server, credentials):
    memory, statuses = server.memory, {}
    memory.decide("price.old", 1, evidence=EVIDENCE)
    fresh = {
        "ID": lambda: memory.propose(**NEW).id,
        "IDS": lambda: [memory.propose(**NEW).id],
        "CHANGE": lambda: memory.propose(**NEW, change=f"list {memory.log(limit=1)[0].position}").change,
        "NOTE": lambda: memory.decide(**NEW).id,
        "RULE": lambda: memory.remember(text="Never guess.", source_type="correction").id,
        "POSITION": lambda: memory.decide(**NEW).position,
        "RULING": lambda: json.loads(encode(memory.get("price"))),
    }
    assert {f"/v1/{verb}" for verb in ROUTES} == set(server.client.get("/openapi.json").json()["paths"])
    for verb, (template, *_) in ROUTES.items():
        for caller, headers in credentials.items():
            arguments = {name: fresh[value]() if str(value) in fresh else value for name, value in template.items()}
            before = memory.log(limit=1)
            reply = server.client.post(f"/v1/{verb}", json=arguments, headers=headers)
            statuses.setdefault(verb, []).append(reply.status_code)
            if reply.status_code != 200:
                assert reply.headers["content-type"] == "application/problem+json"
            if reply.status_code != 200 or caller == "elsewhere":
                assert memory.log(limit=1) == before
                assert "USD" not in reply.text.replace("is 3000 USD", "")
    assert statuses == {verb: [401, *own, 401, other] for verb, (_, own, other) in ROUTES.items()}


def test_every_page_and_mcp_as_every_caller(server, credentials):
    def statuses(method, path, **more):
        return [
            server.client.request(method, path, headers=headers, **more).status_code for headers in credentials.values()
        ]

    for path in PAGES:
        assert statuses("GET", path, follow_redirects=True) == [
            401,
            403,
            200,
            200,
            200,
            401,
            404 if "id=" in path else 200,
        ], path
    for path in ("/proposal?id=cut", "/conflict?id=list", "/new", "/measures", "/sign-out"):
        elsewhere = 404 if "id=" in path else 403
        assert statuses("POST", path, data={"verb": "approve"}) == [401, 403, 403, 403, 403, 401, elsewhere], path
    assert statuses("POST", "/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "ping"}) == [
        401,
        200,
        *[403] * 3,
        401,
        403,
    ]
    for path in ("/healthz", "/metrics", "/docs", "/openapi.json"):
        assert set(statuses("GET", path)) == {200}
    counted = server.client.get("/metrics").text
    assert 'inforce_requests_total{route="/mcp",status="403"} 4.0' in counted
    assert "price" not in counted


def test_a_confined_server_knows_no_other_namespace(server, credentials):
    with Served(server.memory, confined=True) as confined:
        replies = [confined.client.post("/v1/whoami", headers=credentials[caller]) for caller in ("cfo", "elsewhere")]
    assert [reply.status_code for reply in replies] == [200, 401]


def test_nothing_but_the_credential_names_the_actor(server):
    claims = {"x-actor": "cfo", "x-forwarded-user": "cfo", "inforce-actor": "cfo", **server.headers("agent:bot")}
    assert server.client.post("/v1/approve?actor=cfo", json={"id": "cut"}, headers=claims).status_code == 403
    for name in ("actor", "by", "author", "approvers", "namespace"):
        assert server.post("propose", "ann", key="a", value=1, **{name: "cfo"}).status_code == 422
    exported = [{"id": "m", "memory": "Likes tea", "hash": "x", "created_at": "2025-01-01T00:00:00Z"}]
    assert server.post("load", "ann", data=exported).status_code == 200
    assert server.memory.log()[-1].actor == "agent:ann"


@pytest.mark.parametrize(
    ("verb", "arguments"),
    [
        ("load", {"data": "FILE"}),
        ("policy/apply", {"policy": "FILE"}),
        ("policy/impact", {"policy": "FILE"}),
        ("verify", {"checkpoint": "FILE"}),
        ("verify", {"checkpoint": {"position": 1, "hash": "/../policy.toml"}}),
        ("metrics", {"answerer": "FILE"}),
        ("sync", {"path": "FILE"}),
        ("report", {"scenario": "FILE"}),
    ],
)
def test_no_route_takes_a_path(server, tmp_path, verb, arguments):
    (file := tmp_path / "policy.toml").write_text('profile = "coding"')
    reply = server.post(verb, "cto", **json.loads(json.dumps(arguments).replace("FILE", file.as_posix())))
    assert (reply.status_code, len(server.memory.log())) == (422, 3)


def test_an_admin_cannot_make_the_server_reach_further(server):
    checked = {**POLICY, "checks": {"till": {"file": "till.txt"}}}
    additions = [{"allow_commands": True}, {"evidence_root": "."}, {"release": {"publish": "out"}}]
    for policy in (checked, *({**POLICY, **addition} for addition in additions)):
        assert server.post("policy/apply", "cto", policy=policy).status_code == 403
    server.memory.policy.apply(checked)
    assert server.post("policy/apply", "cto", policy={**checked, "strictness": "strict"}).status_code == 200
    assert server.post("policy/apply", "cto", policy={**POLICY, "checks": {"till": {"file": "x"}}}).status_code == 403
    assert server.post("policy/apply", "cto", policy=POLICY).status_code == 200
    assert server.post("policy/rollback", "cto").status_code == 403


@pytest.mark.parametrize(
    ("verb", "body", "status", "cause"),
    [
        ("approve", b'{"id": "list"}', 409, "InvalidTransition"),
        ("propose", b'{"id": "cut", "key": "a", "value": 1}', 409, "IdTaken"),
        ("decide", b'{"key": "a", "value": 1}', 422, "MissingEvidence"),
        ("get", b'{"kye": "price"}', 422, "did you mean 'key'"),
        ("get", b"", 422, "needs the argument `key`"),
        ("get", b"[]", 422, "JSON object"),
        ("get", b'{"key": "\xff"}', 422, "key"),
        ("get", b'{"key": "a", "verify": "no"}', 422, "verify"),
        ("get", b'{"key": "a\\u0000"}', 422, "NUL"),
        ("remember", b'{"value": 1e999999999999999999999}', 422, "value"),
        pytest.param("remember", b'{"value": %s}' % (b"[" * 9999 + b"]" * 9999), 422, "", id="deep"),
        pytest.param("remember", b" " * (4 * 2**20 + 1), 413, "4 MB", id="large"),
        ("records", b'{"cursor": "x"}', 422, "cursor"),
        ("backup", b"{}", 404, "NotFound"),
    ],
)
def test_a_problem_names_its_cause(server, verb, body, status, cause):
    reply = server.client.post(f"/v1/{verb}", content=body, headers=server.headers("cfo"))
    assert (reply.status_code, reply.json()["status"]) == (status, status)
    assert cause in reply.text


def test_a_body_without_a_length_is_cut_off_at_the_limit(server):
    chunks = (b" " * 2**20 for _ in range(5))
    assert server.client.post("/v1/get", content=chunks, headers=server.headers("cfo")).status_code == 413


def test_a_ruling_is_the_usual_json_with_all_its_digits(server):
    body = b'{"key": "rate", "value": 0.10000000000000000001}'
    assert server.client.post("/v1/remember", content=body, headers=server.headers("ann")).status_code == 200
    assert server.memory.get("rate").value == Decimal("0.10000000000000000001")
    assert server.post("get", "ann", key="rate").content.startswith(encode(server.memory.get("rate"))[:-1])


def test_a_reply_carries_the_prompt_that_its_description_promises(server):
    described = server.client.get("/openapi.json").json()
    calls = {verb: ROUTES[verb][0] for verb in ("recall", "get", "ask", "check", "changes")}
    for verb, arguments in calls.items():
        reply = server.post(verb, "ann", **arguments).json()
        assert reply["prompt"] == getattr(server.memory, verb)(**arguments).to_prompt() != ""
        schema = described["paths"][f"/v1/{verb}"]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        assert (
            described["components"]["schemas"][schema["$ref"].rpartition("/")[2]]["properties"].keys() == reply.keys()
        )


def test_a_list_is_paged_as_it_was_at_its_first_page(server):
    server.memory.load([{"id": f"n{n:03}", "key": f"k{n}", "value": n} for n in range(150)], status="pending")
    expected = ids(server.memory.records(status="pending"))
    first = server.post("records", "ann", status="pending").json()
    server.memory.reject("n000")
    second = server.post("records", "ann", status="pending", cursor=first["next"]).json()
    assert (len(first["items"]), second["next"]) == (100, None)
    assert [item["id"] for item in first["items"] + second["items"]] == expected
    assert [change["position"] for change in server.post("log", "ann", limit=2).json()["items"]] == [3, 4]


class TestTokens:
    def test_it_is_printed_last_stored_hashed_and_listed_without_its_secret(self, server, inforce, location):
        here = f"--memory {location}"
        token = inforce(f"token create agent:new --expires 90d {here}").stdout.splitlines()[-1]
        headers = {"authorization": f"Bearer {token}"}
        assert server.client.post("/v1/whoami", headers=headers).json()["actor"] == "agent:new"
        (listed,) = json.loads(inforce(f"token list --json {here}").stdout)
        stored = b"".join(file.read_bytes() for file in Path(location).iterdir())
        assert token[-64:] not in str(listed) and token[-64:].encode() not in stored
        assert "revoked" in inforce(f"token revoke {listed['id']} {here}").stdout
        assert server.client.post("/v1/whoami", headers=headers).status_code == 401

    def test_a_token_expires(self, server, clock):
        headers = {"authorization": f"Bearer {server.memory.admin.create_token('ann', expires='2026-01-05').token}"}
        assert server.client.post("/v1/whoami", headers=headers).status_code == 200
        clock.set("2026-01-05")
        assert "expired" in server.client.post("/v1/whoami", headers=headers).json()["detail"]
        assert server.post("token/create", "cto", actor="ann", expires="2026-01-04").status_code == 422

    def test_it_is_revoked_by_itself_or_with_all_of_its_actor(self, server):
        made = [server.memory.admin.create_token(actor) for actor in ("ann", "ann", "bob")]
        assert ids(server.memory.admin.revoke_token(made[2].token)) == [made[2].id]
        assert sorted(ids(server.memory.admin.revoke_token("ann"))) == sorted(ids(made[:2]))
        assert all(token.revoked for token in server.memory.admin.tokens())


@pytest.mark.on_both_stores
def test_refused_writes_are_kept_until_their_key_is_erased(server):
    token = server.token("bob")
    server.post("approve", "agent:bot", id="cut")
    server.post("decide", "ann", key="zebra.pay", value=7)
    server.post("get", "ann", key="")
    server.post("token/revoke", "ann", id=token)
    server.memory.admin.revoke_token(token)
    server.post("remember", "bob", key="a", value=1)
    kept = {(refusal.actor, refusal.verb, refusal.target, refusal.error) for refusal in server.memory.admin.refusals()}
    assert kept == {
        ("agent:bot", "approve", "cut", "NotAuthorized"),
        ("ann", "decide", "zebra.pay", "MissingEvidence"),
        ("ann", "token/revoke", None, "NotAuthorized"),
        ("bob", "remember", None, "Unauthenticated"),
    }
    server.memory.erase(server.memory.remember("zebra.pay", 7).id)
    assert "zebra" not in server.post("refusals", "cto").text


def test_the_official_client_uses_mcp_as_the_tokens_agent(server):
    async def talk():
        async with (
            httpx2.AsyncClient(headers=server.headers("agent:support")) as http,
            Client(streamable_http_client(f"{server.url}/mcp", http_client=http)) as client,
        ):
            calls = [("get", {"key": "price"}), ("propose", {"text": "Tea.", "id": "tea"}), ("propose", {"key": "a"})]
            return [await client.call_tool(*call) for call in calls], await client.read_resource("inforce://brief")

    (ruling, _, refused), brief = asyncio.run(talk())
    assert (ruling.structured_content["value"], ruling.structured_content["action"]) == (5000, "answer")
    assert server.memory.record("tea").author == "agent:support"
    assert refused.is_error and [refusal.target for refusal in server.memory.admin.refusals()] == ["a"]
    assert brief.contents[0].text.startswith("brief")


def test_schemathesis_finds_no_server_error(server):
    import schemathesis

    policy = {"admins": ["cto"], "log_rulings": True}
    server.memory.policy.apply(policy)
    described = server.client.get("/openapi.json").json()
    # A ruling holds rulings and many lists of records, which take far longer to make up than to serve.
    ruling = described["components"]["schemas"]["Ruling"]["properties"]
    ruling["for_prompt"] = {"type": "null"}
    for name, field in ruling.items():
        field |= {"maxItems": int(name == "pending")} if field.get("type") == "array" else {}
    schema, tried = schemathesis.openapi.from_dict(described), []
    for operation in (result.ok() for result in schema.get_all_operations()):

        @settings(max_examples=settings.default.max_examples // 33, phases=[Phase.generate])
        @given(case=operation.as_strategy())
        def attempt(case):
            reply = case.call(base_url=server.url, headers=server.headers("cto"))
            tried.append(case.path)
            assert reply.status_code < 500, reply.text

        attempt()
        server.memory.policy.apply(policy)
    assert len(set(tried)) == len(ROUTES)
