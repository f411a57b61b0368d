"""Tests how a browser signs in, and what keeps other sites out."""

import re
import subprocess
import sys
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest
from joserfc.jwk import ECKey

from support.loopback_server import Served
from support.openid_provider import openid_provider
from support.records import EVIDENCE


def fields_of(page):
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))


@pytest.fixture
def server(memory):
    memory.propose("price", 3000, id="cut", evidence=EVIDENCE)
    with Served(memory) as served:
        yield served


def test_a_sign_in_by_token_ends_with_it_with_time_and_on_request(server, clock):
    def signed_in():
        reply = server.client.post("/sign-in", data={"token": server.token("ann"), "back": "//elsewhere.example"})
        assert (reply.status_code, reply.headers["location"]) == (303, "/")
        cookie = reply.headers["set-cookie"]
        assert re.search("HttpOnly.*SameSite=lax", cookie)
        assert server.token("ann") not in cookie and server.client.get("/").status_code == 200
        return {"cookie": cookie.partition(";")[0]}

    held = signed_in()
    assert server.client.post("/v1/approve", json={"id": "cut"}).status_code == 401  # The API takes no cookie.
    server.client.post("/sign-out", data=fields_of(server.client.get("/")))
    assert server.client.get("/", headers=held).status_code == 401
    signed_in()
    clock.set("2026-01-02")
    assert server.client.get("/").status_code == 401
    signed_in()
    server.memory.admin.revoke_token(server.token("ann"))
    assert server.client.get("/").status_code == 401


def test_a_form_from_another_site_does_nothing(server):
    foreign = [{"origin": "https://elsewhere.example"}, {"origin": "null"}, {"sec-fetch-site": "same-site"}]
    for headers in foreign:
        assert server.client.post("/sign-in", data={"token": server.token("ann")}, headers=headers).status_code == 403
    server.client.post("/sign-in", data={"token": server.token("ann")})
    form = fields_of(server.client.get("/proposal?id=cut")) | {"verb": "reject"}
    attempts = [(form | {"seal": "é"}, {}), (form | {"seal": ""}, {}), *((form, headers) for headers in foreign)]
    for data, headers in attempts:
        assert server.client.post("/proposal?id=cut", data=data, headers=headers).status_code == 403
    assert server.memory.record("cut").status == "pending"
    assert server.client.post("/proposal?id=cut", data=form, headers={"origin": server.url}).status_code == 303


def test_review_prints_a_link_that_works_once(memory, location):
    command = [sys.executable, "-m", "inforce", "review", "--memory", location]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            with httpx2.Client(follow_redirects=True, verify=False, timeout=30) as first:
                assert "Nothing waits" in first.get(link).text
            assert httpx2.get(link, verify=False).status_code == 401
        finally:
            process.kill()


@pytest.fixture(scope="module")
def provider():
    with openid_provider() as server:
        yield server


def test_openid_connect_lets_in_the_listed_people_alone(memory, provider):
    section = {"issuer": provider.url, "client_id": "inforce", "client_secret": "s", "people": ["*@example.com"]}
    ann = {"email": "Ann@example.com", "email_verified": True}

    def attempt(claims, signer=None, user_info=None, **callback):
        server.client.cookies.clear()
        start = server.client.get("/sign-in/provider", params={"back": "/policy"})
        provider.asked = dict(parse_qsl(urlsplit(start.headers["location"]).query))
        provider.claims = {name: value for name, value in (ann | claims).items() if value is not None}
        provider.signer, provider.user_info = signer, user_info or {}
        query = {"code": "c", "state": provider.asked["state"], **callback}
        return server.client.get(provider.asked["redirect_uri"], params=query, follow_redirects=True)

    with Served(memory, lambda url: {"public_url": url, "sign_in": section}) as server:
        assert "/sign-in/provider" in server.client.get("/").text
        for claims in ({"aud": "other"}, {"iss": "https://other.example"}, {"nonce": "x"}, {"exp": 1}):
            assert attempt(claims).status_code == 401, claims
        assert attempt({}, ECKey.generate_key("P-256")).status_code == attempt({}, state="other").status_code == 401
        for email in ("ann@example.org", "agent:x@example.com", "ａnn@example.com", None):
            assert attempt({"email": email}).status_code == 403
        assert attempt({"email_verified": False}).status_code == 403
        unsaid = {"email_verified": None}
        for claims, user_info, status in [
            (unsaid, ann, 200),  # Okta.
            (unsaid | {"email": None}, ann, 200),
            (unsaid | {"xms_edov": True}, {}, 200),  # Entra ID.
            (unsaid | {"xms_edov": False}, ann, 403),
            (unsaid, {"email": ann["email"]}, 403),
            (unsaid, {"email_verified": True}, 403),
            (unsaid, ann | {"sub": "2"}, 401),
        ]:
            assert attempt(claims, user_info=user_info).status_code == status, (claims, user_info)
        page = attempt({})
        assert (page.url.path, "ann@example.com" in page.text) == ("/policy", True)
        memory.admin.revoke_token("ann@example.com")
        assert server.client.get("/").status_code == 401
