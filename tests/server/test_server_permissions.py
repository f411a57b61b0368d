"""Tests what a server refuses to do for a caller, and the message that it gives."""

import pytest

from inforce import InvalidArgument
from inforce.service import tokens
from support.loopback_server import Served
from support.pages import Page
from support.records import EVIDENCE

RELEASE = {"publish": ["out"], "into": ["AGENTS.md"], "backup": "backups"}
POLICY = {"admins": ["cto"], "allow_commands": True, "evidence_root": ".", "release": RELEASE}


@pytest.fixture
def server(memory):
    with Served(memory) as served:
        yield served


def test_a_policy_may_keep_or_drop_what_the_server_reaches_and_add_nothing(server):
    def refusal(**settings):
        reply = server.post("policy/apply", "cto", policy={"admins": ["cto"], **settings})
        return reply.json()["detail"] if reply.is_error else None

    def adding(what):
        return f"Nobody may add or change {what} over HTTP; apply this policy on the store directly."

    server.memory.policy.apply(POLICY)
    assert refusal(**POLICY, strictness="strict") is None
    assert refusal(evidence_root="minutes", checks={"till": {"file": "x"}}) == adding("the live check 'till'")
    assert refusal(evidence_root="minutes") == adding("evidence_root")
    for paths in ({"publish": ["other"]}, {"into": ["OTHER.md"]}, {"backup": "other"}):
        assert refusal(release=RELEASE | paths) == adding("a path under [release]")
    assert refusal() is None
    assert refusal(allow_commands=True) == adding("allow_commands")


def test_a_caller_who_is_not_an_admin_or_not_an_agent_is_told_what_to_do(server):
    assert server.post("policy/apply", "ann", policy={}).json()["detail"] == (
        "ann may not use `policy/apply`; over HTTP that takes one of the policy's `admins`. "
        "Whoever opens the store directly can do it, or name some."
    )
    assert server.client.post("/mcp", json={}, headers=server.headers("ann")).json()["detail"] == (
        "The token is that of ann, and a model must not act as a person or a program. "
        "Give it one of its own: `inforce token create agent:NAME`."
    )


def test_a_token_is_refused_from_the_instant_at_which_it_expires_or_is_revoked(server, clock):
    made = server.memory.admin.create_token("ann", expires="2026-02-01")

    def reply():
        return server.client.post("/v1/whoami", headers={"authorization": f"Bearer {made.token}"})

    assert reply().status_code == 200
    clock.set("2026-02-01")
    assert " expired" in reply().json()["detail"]
    server.memory.admin.revoke_token(made.id)
    assert " revoked" in reply().json()["detail"]


def test_outside_a_domain_only_an_admin_erases_or_reverts(server):
    memory = server.memory
    memory.policy.apply({"admins": ["cto"], "domains": {"pricing": {"keys": ["price"], "approvers": ["cfo"]}}})
    note, price = memory.remember("desks", 1), memory.acting_as("cfo").decide("price", 1, evidence=EVIDENCE)
    for verb, given in (("revert", {"position": note.position}), ("erase", {"id": note.id})):
        assert [server.post(verb, by, **given).status_code for by in ("ann", "cfo", "cto")] == [403, 403, 200]
    assert server.post("erase", "cfo", id=price.id).status_code == 200


@pytest.mark.parametrize(("access", "allowed"), [("read", ["get"]), ("propose", ["get", "propose"])])
def test_a_token_may_be_limited_even_if_it_is_an_admins(server, access, allowed):
    server.memory.policy.apply({"admins": ["cto"]})
    server.memory.propose("price", 1, id="p", evidence=EVIDENCE)
    made = server.post("token/create", "cto", actor="cto", access=access).json()
    calls = [("get", {"key": "price"}), ("get", {"key": "price", "verify": True}), ("approve", {"id": "p"})]
    calls += [(verb, {"key": "price", "value": 2}) for verb in ("propose", "remember")]
    calls += [("token/create", {"actor": "cto"}), ("policy/apply", {"policy": {}}), ("erase", {"id": "p"})]
    headers = {"authorization": f"Bearer {made['token']}"}
    replies = [(verb, server.client.post(f"/v1/{verb}", json=given, headers=headers)) for verb, given in calls]
    assert [verb for verb, reply in replies if reply.status_code != 403] == allowed
    assert server.client.post("/v1/metrics", json={"sample": 1}, headers=headers).status_code == 200
    assert server.client.post("/sign-in", data={"token": made["token"]}).status_code == 303
    assert rejected_on_the_page(server, "p") == 403
    with pytest.raises(InvalidArgument, match="read, propose, full"):
        server.memory.admin.create_token("ann", access="by_policy")


def rejected_on_the_page(server, id):
    """Posts the form whether or not it is offered."""
    form = {"seal": Page.open(server, {}).soup.select_one("[name=seal]")["value"], "verb": "reject"}
    reply = server.client.post(f"/proposal?id={id}", data=form)
    return Page(server.client, {}, reply).press("Reject it").status if reply.status_code == 200 else reply.status_code


def test_a_person_signed_in_through_an_organisation_decides_nothing_until_the_policy_names_them(server):
    server.memory.propose("price", 1, id="p")
    signed_in = tokens.sign_in(server.memory.acting_as("ann@example.com")._session)
    server.client.cookies.set(f"inforce-{server.url.rpartition(':')[2]}", signed_in.token)
    assert "until the policy names them" in server.client.get("/proposal?id=p").text
    assert rejected_on_the_page(server, "p") == 403
    sides = [{"key": "desks", "value": n, "id": f"d{n}", "source_type": "current_state"} for n in (1, 2)]
    server.memory.load(sides, overlaps="keep")
    Page.open(server, {}, "/conflict?id=d1").press("See the effect", chosen="d1").press("Propose it")
    assert [record.value for record in server.memory.get("desks").pending] == [1]
    server.memory.policy.apply({"domains": {"pricing": {"keys": ["price"], "approvers": ["ann@example.com"]}}})
    assert rejected_on_the_page(server, "p") == 200
