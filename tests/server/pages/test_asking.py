"""Asking as an agent would, from the review page."""

import threading

import pytest

from inforce import Models
from inforce.core.errors import ModelError
from inforce.models import download
from inforce.server.pages.common import link
from support.loopback_server import Served, eventually
from support.pages import MARKUP, PRICING, Page
from support.records import EVIDENCE

READERS = {"readers": {"agent:support": {"keys": ["price"], "hide": ["pending"]}, "intern": {"keys": ["price", "pay"]}}}


@pytest.fixture
def memory(server):
    memory, sure = server.memory, {"unit": "USD", "evidence": EVIDENCE}
    memory.decide("price", 4000, effective="2024-01-01", **sure)
    memory.decide("price", 5000, effective="2025-06-01", **sure)
    memory.decide("price", 4500, scope={"region": "Europe"}, effective="2025-06-01", **sure)
    memory.decide(scope={"country": "Spain"}, within={"region": "Europe"}, evidence=EVIDENCE)
    memory.acting_as("agent:sales").propose("price", 3000, unit="USD")
    return memory


def asked(server, question, actor="cfo", **typed):
    return Page.open(server, actor, link("/ask", q=question, **typed))


def shown_text(page):
    return page.soup.select_one("#given pre").get_text()


def text_over_mcp(server, headers, tool, text):
    arguments = {{"ask": "question", "recall": "text", "check": "action"}[tool]: text}
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments}}
    reply = server.client.post("/mcp", json=call, headers={**headers, "accept": "application/json, text/event-stream"})
    return reply.json()["result"]["content"][0]["text"]


def test_an_answer_says_why_it_governs_and_who_approved_it_and_a_past_one_is_not_current(server, memory):
    memory.remember("price", 4400, unit="USD", source_type="summary", scope={"region": "Europe"})
    page = asked(server, "What is the price?", scope_name="country", scope_value="Spain")
    assert (page.text("#ruling h2"), page.text("#passage")) == ("In force now", "4,500 USD")
    assert page.text("#why") == (
        "It is a decision, which ranks above a summary. It is for region Europe, which is narrower than what holds "
        "everywhere. Country Spain counts as within region Europe."
    )
    assert "Approved by cfo on 1 Jan 2026" in page.text("#ruling")
    assert ("5,000 USD" in page.text("#overruled"), "3,000 USD" in page.text("#pending")) == (True, True)
    assert "runs without its language models" in page.text("#models")
    past = asked(server, "What is the price?", day="2024-07-01")
    assert (past.text("#ruling h2"), past.text("#passage")) == ("What was in force on 1 Jul 2024", "4,000 USD")
    assert "It no longer holds." in past.text("#ruling")
    assert "is in force" not in past.text("#ruling")
    assert "Did you mean 2027?" in asked(server, "price", day="0027-01-01").text("[role=alert]")


def test_a_document_shows_its_passage_as_text_and_a_cut_list_says_so(server, memory):
    filler = "\n\n".join(f"Section {number} is about nothing much." for number in range(80))
    memory.decide(text=f"{filler}\n\nThe office opens at 9 am.\n\n{MARKUP}", evidence=EVIDENCE)
    page = asked(server, "When does the office open?")
    assert "opens at 9 am" in page.text("#passage")
    assert "Section 3 " not in page.text("#passage")
    rows = [{"value": number, "scope": {"shop": f"{number} {MARKUP}"}} for number in range(22)]
    memory.load(rows, key="rent", evidence=EVIDENCE)
    page = asked(server, "What is the rent?")
    assert "There are more than these." in page.text("#exceptions")
    assert not page.soup.select("main img, main script")


def test_the_text_is_what_an_agents_token_gets_and_widens_nobodys_view(server, memory):
    memory.decide("pay", 91234, unit="USD", handling="block", evidence=EVIDENCE)
    memory.decide("price", 777, unit="USD", scope={"customer": "Zenith"}, evidence=EVIDENCE)
    memory.decide("rent", 888, unit="USD", evidence=EVIDENCE)
    memory.remember(text="Never give a discount.", source_type="correction")
    memory.policy.apply({**PRICING, **READERS, "log_rulings": True})
    calls = [("ask", "What is the price?"), ("ask", "What is the pay?"), ("recall", "price, pay and rent")]
    calls.append(("check", "Give a discount."))
    for agent, named in (("agent:sales", ""), ("agent:support", "support")):
        for tool, text in calls:
            given = shown_text(asked(server, text, do=tool, agent=named))
            assert given == text_over_mcp(server, server.headers(agent), tool, text)
            assert not any(secret in given for secret in ("91234", "Zenith"))
    assert len([ruling for ruling in memory.admin.rulings() if ruling.actor == "agent:support"]) == 3
    assert "777" in asked(server, "What is the price?").text("#exceptions")
    assert "does not get the answer that you see" in asked(server, "What is the rent?", agent="support").text("#given")
    bound = {"authorization": f"Bearer {memory.admin.create_token('ann', scope={'customer': 'Acme'}).token}"}
    for actor, hidden in (("intern", "888"), (bound, "Zenith")):
        for tool, text in (*calls, ("ask", "What is the rent?")):
            page = asked(server, text, actor, do=tool)
            assert (page.status, hidden in page.text(), "support" in page.text()) == (200, False, False)
            assert "91234" not in shown_text(page)
        assert Page.open(server, actor, "/ask?q=rent&agent=sales").status == 403


def test_an_abstention_offers_the_next_step(server, memory):
    sure = {"unit": "days", "effective": "2025-01-01", "evidence": EVIDENCE}
    memory.load([{"value": 14}, {"value": 30}], key="notice", overlaps="keep", **sure)
    memory.decide("delivery", 3, scope={"country": "Spain"}, **sure)
    memory.propose("refund", 10, **sure)
    memory.remember("venue", text="Which venue do we book?", source_type="unresolved")
    for subject, step, path in [
        ("notice", "Settle the conflict", "/conflict"),
        ("refund", "Review the proposal", "/proposal"),
        ("venue", "Answer “Which venue", "/edit"),
    ]:
        reached = asked(server, f"What is the {subject}?").follow(step)
        assert (reached.status, reached.url.path) == (200, path)
    assert "The person to ask is cfo." in asked(server, "What is the refund?", "ceo").text("#ruling")
    unscoped = asked(server, "What is the delivery?")
    assert "Say which country you mean." in unscoped.text("#ruling")
    assert unscoped.follow("Ask for country Spain").text("#passage") == "3 days"
    form = asked(server, "What is the mileage rate?", scope_name="country", scope_value="Spain").follow("Record it")
    filled = [form.soup.select_one(f"[name={name}]")["value"] for name in ("key", "scope_value")]
    assert filled == ["mileage rate", "Spain"]


def test_a_question_does_not_wait_for_the_download_that_it_starts(open_memory, monkeypatch, tmp_path):
    may_fail = threading.Event()

    def fetch(*_):
        may_fail.wait(20)
        raise ModelError("There is no network.")

    monkeypatch.setattr(download, "fetch", fetch)
    with Served(open_memory(models=Models(folder=tmp_path / "models"))) as server:
        assert "have not been downloaded yet" in asked(server, "What is the price?").text("#models")
        may_fail.set()
        eventually(lambda: "could not be loaded" in asked(server, "What is the price?").text("#models"))


def test_a_person_asks_checks_an_action_and_reads_the_policy_in_a_browser(visit, memory):
    memory.remember(text="Never give a discount.", source_type="correction")
    page = visit("cfo", "/ask")
    page.get_by_label("Your question").fill("Give a discount.")
    page.get_by_label("Check an action").check()
    page.get_by_role("button", name="Ask").click()
    assert "A rule in force forbids it." in page.inner_text("#ruling")
    assert "Never give a discount." in page.inner_text("#blocked")
    page.get_by_role("link", name="Policy").click()
    assert "the approval of both cfo and ceo" in page.inner_text("#sentences")
    assert not page.locator("pre").is_visible()
