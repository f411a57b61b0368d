"""What a server refuses whoever asks, and the words in which it does."""

import pytest

from serving import Served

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


def test_who_is_no_admin_or_no_agent_is_told_what_to_do(server):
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
