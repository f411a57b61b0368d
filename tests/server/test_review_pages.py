"""Tests the review pages in a real Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.loopback_server import Served
from support.records import EVIDENCE

pytestmark = pytest.mark.xdist_group("browser")

POLICY = {"domains": {"pricing": {"keys": ["price"], "approvers": ["cfo", "ceo"], "owner": "cfo"}}}
MARKUP = """</bdi><img src=x onerror="document.title='run'"><script>document.title='run'</script>{{ 7 * 7 }}"""


@pytest.fixture(scope="module")
def browser():
    if not (path := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)):
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def server(open_memory):
    cfo = open_memory(actor="cfo", policy=POLICY)
    cfo.decide("price", 5000, unit="USD", id="list", effective="2025-06-01", evidence=EVIDENCE)
    cfo.acting_as("agent:sales").propose("price", 3000, unit="USD", id="cut", reason="Deals are lost.")
    with Served(cfo) as served:
        yield served


@pytest.fixture
def visit(browser, server):
    """Signs in on the way to a page. Nothing may be loaded from another host."""
    contexts, requested = [], []

    def open_page(actor, path="/", **options):
        contexts.append(browser.new_context(base_url=server.url, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: requested.append(request.url))
        page.goto(path)
        page.get_by_label("Your token").fill(server.token(actor))
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Sign out").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert all(url.startswith(server.url) for url in requested)


def tab_to(page, words):
    for _ in range(30):
        page.keyboard.press("Tab")
        if words in page.evaluate("(document.activeElement.labels?.[0] ?? document.activeElement).innerText"):
            return
    raise AssertionError(f"the keyboard does not reach {words!r}")


def answer(page):
    page.goto("/ask")
    page.get_by_label("Your question").fill("What is the price?")
    page.keyboard.press("Enter")
    return page.locator("#ruling .value")


def test_from_a_proposal_to_the_changed_answer_by_keyboard(visit, server):
    page = visit("cfo")
    expect(answer(page)).to_have_text("5,000 USD")
    expect(page.get_by_role("row", name="3,000 USD")).to_contain_text("it awaits approval")
    page.goto("/")
    tab_to(page, "3,000 USD")
    page.keyboard.press("Enter")
    expect(page.locator(".pair").first).to_contain_text(re.compile("5,000 USD.*3,000 USD.*Deals are lost", re.DOTALL))
    expect(page.locator(".bars rect")).to_have_count(2)
    for label, typed in (("Source of the evidence", "minutes"), ("Its exact words", "Cut it.")):
        tab_to(page, label)
        page.keyboard.type(typed)
    tab_to(page, "Approve")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("It is approved.")
    expect(answer(page)).to_have_text("3,000 USD")
    assert (server.memory.record("cut").approvers, server.memory.record("cut").evidence.quote) == (("cfo",), "Cut it.")
    page.goto("/timeline?key=price")
    page.get_by_label("What was in force on").fill("2025-07-01")
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".then")).to_contain_text("5,000 USD")


def test_what_changed_after_the_page_was_opened_is_shown_before_it_is_approved(visit, server):
    server.memory.propose("price", 2000, id="deep", evidence=EVIDENCE)
    page = visit("cfo", "/proposal?id=deep")
    server.memory.decide("price", 4000, unit="USD", evidence=EVIDENCE)
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("I have seen that 4,000 USD").check()
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_contain_text("It is approved.")


@pytest.mark.parametrize("scopes", [({}, {}), ({"market": "DE"}, {"plan": "pro"})], ids=["same", "crossing"])
def test_a_conflict_is_settled_on_a_phone(visit, server, scopes):
    rows = [{"value": days, "scope": scope} for days, scope in zip((30, 60), scopes, strict=True)]
    server.memory.load(rows, key="refund", unit="days", effective="2025-01-01", evidence=EVIDENCE, overlaps="keep")
    page = visit("ann", viewport={"width": 360, "height": 700}, color_scheme="dark")
    page.get_by_role("link", name="conflict").click()
    page.get_by_label("Keep 30 days").check()
    page.get_by_label("Reason").fill("The terms say so.")
    page.get_by_role("button", name="Settle").click()
    expect(page.get_by_role("status")).to_contain_text("It is approved.")
    ruling = server.memory.get("refund", scope=scopes[0] | scopes[1])
    assert (ruling.action, ruling.value, ruling.record.reason) == ("answer", 30, "The terms say so.")
    assert server.memory.get("refund", scope=scopes[1]).value == (60 if scopes[1] else 30)
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(15, 18, 26)"


def test_a_conflict_that_another_has_settled_is_not_settled_again(visit, server):
    rows = [{"id": id, "value": id} for id in "ab"]
    server.memory.load(rows, key="refund", effective="2025-01-01", evidence=EVIDENCE, overlaps="keep")
    page = visit("ann", "/conflict?id=a&id=b")
    server.memory.retract("a")
    page.get_by_label("Keep a").check()
    page.get_by_label("Reason").fill("Mine.")
    page.get_by_role("button", name="Settle").click()
    expect(page.get_by_role("alert")).to_contain_text("has changed")
    assert server.memory.get("refund").value == "b"


def test_only_an_approver_is_offered_to_decide(visit, server):
    expect(visit("ann", "/proposal?id=cut").get_by_role("button", name=re.compile("Approve|Reject"))).to_have_count(0)
    page = visit("ceo", "/proposal?id=cut")
    page.get_by_label("Why not?").fill("Too low.")
    page.get_by_role("button", name="Reject").click()
    expect(page.get_by_role("status")).to_contain_text("It is rejected.")
    assert server.memory.log()[-1].reason == "Too low."


def test_stored_text_stays_text_and_fits_a_phone_on_every_page(visit, server):
    memory, words = server.memory, {"text": MARKUP + "W" * 200, "reason": MARKUP, "scope": {"market": MARKUP}}
    words["evidence"] = {"ref": "javascript:document.title='run'", "quote": MARKUP}
    memory.load([{"id": MARKUP + id, "value": MARKUP + id} for id in "ab"], key=MARKUP, overlaps="keep", **words)
    memory.acting_as(MARKUP).propose(MARKUP, MARKUP, **words)
    memory.policy.apply({**POLICY, "admins": [MARKUP]}, MARKUP)
    page = visit(MARKUP, viewport={"width": 360, "height": 700})
    paths, seen = ["/", "/timeline", "/policy", "/ask?q=" + MARKUP], set()
    while paths:
        seen.add(path := paths.pop())
        assert page.goto(path).status == 200
        assert "onerror" in page.locator("body").inner_text() and page.title() != "run"
        assert page.locator("script, main img, a[href^=javascript]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        links = page.eval_on_selector_all("main a", "links => links.map(link => link.getAttribute('href'))")
        paths += {link for link in links if "img" in link} - seen - set(paths)
    assert {re.split(r"\?", path)[0] for path in seen} >= {"/conflict", "/record", "/timeline"}


def test_the_five_metrics_are_shown(visit):
    page = visit("cfo", "/measures")
    expect(page.get_by_role("heading", level=2)).to_have_count(5, timeout=60_000)
    expect(page.locator(".tiles .value").first).to_have_text("0 %")
