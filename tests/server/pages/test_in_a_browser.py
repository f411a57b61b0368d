"""The main flows in a real Chromium: with a token on SQLite, and through an organisation's sign-in on PostgreSQL."""

import re

import pytest
from playwright.sync_api import expect

from support.loopback_server import Served
from support.openid_provider import openid_provider
from support.records import EVIDENCE

LEAD = "lead@example.com"
POLICY = {"timezone": "Europe/Berlin", "domains": {"pricing": {"keys": ["price"], "approvers": [LEAD]}}}


@pytest.fixture
def server(open_memory, kind_of_store):
    memory = open_memory(actor=LEAD, policy=POLICY)
    memory.decide("Price", 5000, unit="USD", id="list-1", effective="2025-06-01", evidence=EVIDENCE)
    with openid_provider() as provider:
        provider.claims = {"email": LEAD, "email_verified": True}
        section = {"issuer": provider.url, "client_id": "inforce", "client_secret": "s", "people": ["*@example.com"]}
        with Served(memory, lambda url: {"public_url": url, "sign_in": section}) as served:
            yield served


@pytest.fixture
def sign_in(server, kind_of_store):
    def on(page):
        if kind_of_store == "sqlite":
            page.get_by_label("with a token").fill(server.memory.admin.create_token(LEAD).token)
            page.keyboard.press("Enter")
        elif page.get_by_role("button", name="Continue").count():
            with page.context.expect_page() as opened:
                page.get_by_role("link", name="Sign in with your organisation").click()
            expect(opened.value.get_by_role("heading")).to_have_text("You are signed in again")
            page.get_by_role("button", name="Continue").click()
        else:
            page.get_by_role("link", name="Sign in with your organisation").click()
        page.get_by_role("button", name="Sign out").wait_for()

    return on


def press(page, *names):
    for name in names:
        page.locator("main").locator("button, a").filter(has_text=re.compile(f"^{name}$")).click()


def tab_to(page, words):
    for _ in range(40):
        page.keyboard.press("Tab")
        if words in page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).innerText"):
            return
    raise AssertionError(f"the keyboard does not reach {words!r}")


@pytest.mark.on_both_stores
def test_an_owner_changes_approves_settles_and_undoes(browser, server, sign_in, clock):
    memory = server.memory
    with browser.new_context(base_url=server.url, java_script_enabled=False) as context:
        (page := context.new_page()).goto("/record?id=list-1")
        sign_in(page)

        # What she typed outlasts her sign-in, and a year of two digits is caught.
        press(page, "Change it from a date")
        for label, typed in {"Value": "6,000", "Source of": "minutes", "exact words": "Raise it."}.items():
            page.get_by_label(re.compile(label)).fill(typed)
        page.get_by_label("Starts on").press_sequentially("020227")
        clock.set("2026-01-02T12:00")
        press(page, "See the effect")
        expect(page.get_by_role("alert")).to_contain_text("What you typed is kept.")
        sign_in(page)
        expect(page.get_by_label("exact words")).to_have_value("Raise it.")
        press(page, "See the effect")
        expect(page.get_by_role("alert")).to_contain_text("Did you mean 2027?")
        page.get_by_label("Starts on").fill("2027-02-02")
        press(page, "See the effect")
        expect(page.get_by_role("row", name="From now through 1 Feb 2027")).to_contain_text("the same")
        expect(page.get_by_role("row", name="From 2 Feb 2027 on")).to_contain_text("6,000 USD")
        page.get_by_role("button", name="Change it").dblclick()
        expect(page.locator("#story")).to_contain_text("2 Jan 2026, 13:00 CET")
        assert [record.value for record in memory.timeline("price")] == [5000, 6000]
        press(page, "Undo", "Undo it")
        expect(page.get_by_role("status")).to_contain_text("It is undone.")
        assert memory.get("price", as_of="2028").value == 5000

        # She settles a conflict from a day of her choice, and is told of the gap that one side would leave.
        sides = [{"id": "short-1", "value": 30, "expires": "2026-04-01"}, {"id": "long-1", "value": 60}]
        memory.load(sides, key="notice", unit="days", effective="2025-01-01", evidence=EVIDENCE, overlaps="keep")
        page.goto("/conflict?id=short-1&id=long-1")
        page.get_by_label("Keep 30 days").check()
        page.get_by_label("From").fill("2026-02-01")
        page.get_by_label("Reason").fill("The terms say so.")
        press(page, "See the effect")
        expect(page.locator(".note.bad")).to_have_text("Agents will have no value from 1 Apr 2026 on.")
        press(page, "Settle it")
        expect(page.get_by_role("status")).to_contain_text("It is approved.")
        assert [memory.get("notice", as_of=day).value for day in ("2026-01-31", "2026-02-01")] == [None, 30]

        assert page.goto("/inbxo").status == 404
        expect(page.get_by_role("alert")).to_have_text(
            "There is no page at this address. Check it for a typing mistake."
        )


def test_from_the_inbox_to_the_changed_answer_by_keyboard(visit, server):
    server.memory.acting_as("agent:sales").propose("price", 3000, unit="USD", id="cut-1")
    page = visit(LEAD)
    tab_to(page, "rice")
    page.keyboard.press("Enter")
    page.wait_for_url("**/proposal?*")
    for label, typed in (("Source of the evidence", "minutes"), ("Its exact words", "Cut it.")):
        tab_to(page, label)
        page.keyboard.type(typed)
    tab_to(page, "Approve")
    page.keyboard.press("Enter")
    expect(page.locator("#told")).to_contain_text("3,000 USD")
    assert server.memory.record("cut-1").evidence.quote == "Cut it."
