"""Working through the inbox: its rows, filters, selection and place, and how it keeps up with the memory."""

import threading

import pytest

from inforce import Models
from inforce.features.inbox import scan, watch
from inforce.server.webhooks import find_notices
from support.loopback_server import Served, eventually
from support.pages import MARKUP, PRICING, Page
from support.records import EVIDENCE

ROWS, SUBJECTS = ".inbox li", ".inbox .subject"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """On a busy machine, even a small memory is not searched within the page's short wait."""
    monkeypatch.setattr(watch, "WAIT", 20)
    monkeypatch.setattr(watch, "FIRST_WAIT", 20)


@pytest.fixture
def memory(server):
    return server.memory


@pytest.fixture
def page(server):
    return lambda path="/", actor="cfo": Page.open(server, actor, path)


def propose_prices(memory, count):
    rows = [{"key": f"price.item{number:02}", "value": number, "evidence": EVIDENCE} for number in range(count)]
    memory.acting_as("agent:sales").load(rows)


def ticks(page):
    return [box["value"] for box in page.soup.select(".inbox [name=id]")]


def cross(memory, key="fee", **later):
    memory.decide(key, 1, scope="land=DE", id=f"{key}-land", evidence=EVIDENCE)
    memory.decide(key, 2, scope="plan=Gold", id=f"{key}-plan", evidence=EVIDENCE, **later)


@pytest.mark.on_both_stores
def test_rows_show_both_values_and_the_votes_and_are_filtered(page, memory):
    memory.decide("price", 5000, unit="USD", effective="2025-06-01", evidence=EVIDENCE)
    sales = memory.acting_as("agent:sales")
    sales.propose("price", 3000, unit="USD", scope="land=Spain", effective="2026-03-01", id="cut", evidence=EVIDENCE)
    memory.acting_as("ann").propose("refund.days", 30, id="days", evidence=EVIDENCE)
    assert "Votes: 0 of 2" in page().text()
    memory.approve("days")
    sales.propose(text=MARKUP, change="spring")
    memory.remember("desks", 12, effective="2025-01-01")
    _, cut, days, stale = (inbox := page()).text(ROWS).split(" | ")
    assert "price for land Spain Old value: 5,000 USD → New value: 3,000 USD From 1 Mar 2026 · by agent:sales" in cut
    assert "nothing yet" in days and "Votes: 1 of 2, by cfo" in days and "Confirm it" in stale
    assert (ticks(inbox), ticks(page(actor="ceo")), ticks(page(actor="ann"))) == (["cut"], ["cut", "days"], [])
    for typed, subjects in [
        ({"q": "SPAIN 3,000"}, "price for land Spain"),
        ({"mine": "1"}, "spring | price for land Spain | desks"),
        ({"kind": "stale"}, "desks"),
        ({"subject": "refund"}, "refund.days"),
        ({"author": "agent:sales", "kind": "change"}, "spring"),
        ({"q": MARKUP[:20] + " nowhere"}, ""),
    ]:
        assert (found := inbox.press("Filter", **typed)).text(SUBJECTS) == subjects
        assert not found.soup.select("main img, main script")
    memory.acting_as("ceo").approve("days")
    memory.confirm(memory.get("desks").record.id)
    assert page().text(SUBJECTS) == "spring | price for land Spain"


def test_it_keeps_her_place_and_leads_to_the_next_even_if_the_last_is_gone(page, memory, monkeypatch):
    monkeypatch.setattr("inforce.server.pages.inbox._PER_PAGE", 2)
    propose_prices(memory, 5)
    memory.propose("other", 1)
    second = page("/?subject=price").follow("Next page")
    skipped = second.follow("price.item02").follow("Skip to the next")
    done = skipped.press("Approve")
    assert done.follow("Back to the inbox").text(SUBJECTS) == "price.item02 | price.item04"
    last = done.follow("Next")
    assert ("price.item03" in skipped.text("h1"), "price.item04" in last.text("h1")) == (True, True)
    assert "3 to 4 of 4" in last.follow("Skip to the next").text()


def test_a_damaged_place_opens_the_first_page(page):
    for place in ("x", "é", "kZA", "k5WgoKCgwv_A"):
        assert page(f"/?place={place}").status == page(f"/next?place={place}").status == 200


def test_sixty_proposals_take_a_few_clicks(visit, memory):
    propose_prices(memory, 60)
    page, clicks = visit("cfo"), []

    def click(words, role="button"):
        clicks.append(words)
        page.get_by_role(role, name=words).click()

    click("Tick all on this page", "checkbox")
    assert page.locator("#tick-count").inner_text() == "30 ticked"
    click("Review all 60 proposals")
    click("Approve all")
    page.get_by_text("Nothing waits").wait_for()
    assert (len(clicks), memory.get("price.item59").value, memory.inbox()) == (3, 59, ())


def test_a_selection_that_is_cut_says_so_and_the_ticked_are_rejected_together(page, memory, monkeypatch):
    monkeypatch.setattr("inforce.server.pages.inbox.MAX_SELECTED", 2)
    propose_prices(memory, 3)
    inbox = page()
    assert "You may approve 3 proposals here, but only 2 at once" in inbox.text()
    assert inbox.press("Review the first 2").text("h1") == "2 proposals"
    rejected = inbox.press("Review the ticked", id=ticks(inbox)[1:]).press("Reject all")
    assert rejected.text(SUBJECTS) == "price.item00"


def test_conflicts_that_have_yet_to_start_are_listed_announced_and_settled(page, memory):
    cross(memory, effective="2026-05-01")
    for id, plan in (("a", "Basic"), ("b", "Gold")):
        shops = f"shop=[Oak, {plan} Street]"
        memory.propose(scope=shops, within=f"tier={plan}", id=id, effective="2026-04-01", change="tiers")
    memory.approve_change("tiers", evidence=EVIDENCE)
    assert [(item.kind, item.reason[-11:-1]) for item in memory.inbox()] == [
        ("conflict", "2026-04-01"),
        ("conflict", "2026-05-01"),
    ]
    assert len(find_notices(memory._session, None)[1]) == 2
    inbox = page()
    assert "from 1 May 2026 on" in inbox.text()
    assert "from 1 Apr 2026 on" in inbox.follow("Membership").text()
    inbox.follow("fee").press("See the effect", chosen="fee-plan", reason="Agreed.").press("Settle it")
    assert page().text(SUBJECTS) == "Membership"


def test_it_follows_the_time_and_what_records_are_drawn_from(page, memory, clock):
    memory.decide("seats", 4, id="seats", expires="2026-01-01T00:05:00Z", evidence=EVIDENCE)
    memory.remember("layout", 2, source_type="summary", derived_from=["seats"])
    memory.remember("floors", 3, id="floors")
    memory.remember("lifts", 1, source_type="summary", derived_from=["floors"])
    assert "Nothing waits" in page().text()
    memory.retire("floors")
    assert page().text(SUBJECTS) == "lifts"
    clock.set("2026-01-01T00:06:00")
    assert page().text(SUBJECTS) == "layout | lifts"
    clock.set("2025-12-01")
    assert "Ask whoever runs this server to check its clock" in page().text()
    for _ in range(2):
        memory.report(memory.get("seats"), "too_rigid")
    assert page().follow("The policy is due for review").status == 200


@pytest.mark.parametrize("key", [None, "choir.room"])
def test_notes_that_clash_lead_to_the_conflict_page(open_memory, key):
    def judge(pairs):
        return [0.99 if "barn" in first + second else 0.01 for _, first, second in pairs]

    memory = open_memory(models=Models(embed=None, judge=judge))
    memory.decide(text="The choir rehearses in the chapel.", id="chapel", evidence=EVIDENCE)
    with Served(memory) as server:
        assert "Nothing waits" in Page.open(server, "owner").text()
        memory.decide(key, text="The choir left the chapel for the barn.", evidence=EVIDENCE)
        assert "Keep The choir left the chapel" in Page.open(server, "owner").follow("Decision").text()
        memory.retire("chapel")
        assert "Nothing waits" in Page.open(server, "owner").text()


def test_while_a_search_runs_or_fails_nothing_settled_or_erased_is_shown(page, memory, monkeypatch):
    for key in ("desks", "chairs", "lamps"):
        memory.remember(key, 12, effective="2025-01-01", id=key)
    assert page().text(SUBJECTS) == "desks | chairs | lamps"
    free = threading.Event()
    monkeypatch.setattr(watch, "WAIT", 0)
    monkeypatch.setattr(watch, "scan_again", lambda *given: free.wait(20) and 1 / 0)
    memory.retire("desks")
    memory.propose("price", 1)
    assert ((inbox := page()).text(SUBJECTS), "still running" in inbox.text()) == ("price | chairs | lamps", True)
    memory.erase("chairs", reason="Asked for.")
    assert "chairs" not in page().html
    free.set()
    eventually(lambda: "has failed" in page().text())
    monkeypatch.setattr(watch, "scan_again", scan.scan_again)
    eventually(lambda: page().text(SUBJECTS) == "price | lamps")


def test_limited_readers_and_bound_tokens_see_only_their_own(open_memory):
    memory = open_memory(actor="cfo", policy={**PRICING, "readers": {"ann": {"keys": ["desks"]}}})
    memory.remember("desks", 12, effective="2025-01-01")
    for customer in ("Acme", "Bolt"):
        memory.remember("rebate", 5, scope={"customer": customer}, effective="2025-01-01")
        memory.propose("price", 5, scope={"customer": customer})
    bound = {"authorization": f"Bearer {memory.admin.create_token('cfo', scope='customer=Acme').token}"}
    with Served(memory) as server:
        assert "5 things wait" in Page.open(server, "cfo").text()
        limited, acme = Page.open(server, "ann"), Page.open(server, bound)
    assert (limited.text(SUBJECTS), "1 thing waits" in limited.text()) == ("desks", True)
    assert ("rebate for customer Acme" in acme.text(), "Bolt" in acme.html, len(ticks(acme))) == (True, False, 1)


def test_the_search_of_many_nested_ranges_is_cut_short_and_says_so(page, memory, monkeypatch):
    monkeypatch.setattr("inforce.rules.conflict_search._MAX_WEIGHED", 20)
    rows = [{"key": "fee", "value": n, "scope": {"seats": f"{30 - n}..{31 + n}"}} for n in range(30)]
    memory.load([{**row, "status": "noted", "source_type": "summary"} for row in rows])
    assert "too many ways to check" in page("/?kind=unchecked").text(ROWS)
