"""Browsing: the search and its lists, the rules, the changes, a subject's timeline, and documents as formatted text."""

import pytest

from inforce.server.pages.formatted import formatted
from support.pages import MARKUP, PRICING, Page
from support.records import EVIDENCE, decide, put_within

HANDBOOK = """# Handbook

Welcome.

## Travel

Book **trains** early. Receipts go to finance.

| City | Limit |
| --- | ---: |
| Paris | 120 |

## Gifts

Small gifts are fine.
"""


@pytest.fixture
def page(server):
    return lambda path, actor="cfo": Page.open(server, actor, path)


@pytest.fixture
def memory(server, clock, tmp_path):
    memory = server.memory
    memory.policy.apply({**PRICING, "scopes": {"country": {"DE": ["Germany"], "FR": ["France"], "EU": []}}})
    put_within(memory, "country=FR", "country=EU", effective="2025-01-01")
    decide(memory, "VAT.Rate", 16, {"country": "DE"}, effective="2025-01-01")
    decide(memory, "VAT.Rate", 21, {"country": "EU"}, effective="2025-01-01")
    (tmp_path / "handbook.md").write_text(HANDBOOK)
    memory.sync(tmp_path / "handbook.md")
    clock.set("2026-03-01T09:00")
    decide(memory, "VAT.Rate", 19, {"country": "DE"}, reason="New law")
    decide(memory, "VAT.Rate", 20, {"country": "DE"}, effective="2027-01-01")
    memory.propose("Bonus", 7, id="bonus", evidence=EVIDENCE)
    memory.reject("bonus", "Too dear")
    memory.remember(text="Parking is free.", scope={"country": "EU"})
    memory.remember(text="Never run `git push --force`.", source_type="correction")
    memory.propose(text="Never promise a date.", source_type="correction")
    return memory


@pytest.mark.on_both_stores
def test_one_search_finds_keys_scope_values_notes_rules_and_documents(page, memory):
    def found(query, selector="#subjects"):
        return page(f"/browse?q={query}").text(selector)

    assert "country DE 19 upcoming 20 from 1 Jan 2027" in found("Germany VAT")
    assert found("Germany VAT").startswith("VAT.Rate")
    assert "country FR 21 as set for country EU" in found("the vat rates in France")
    assert "VAT.Rate" in found("germany")
    assert "No answer because what was proposed was rejected rejected 7" in found("onu")
    assert "country FR is within country EU" in found("france", "#texts")
    assert "Parking is free." in found("France parking", "#texts")
    assert "waiting Rule" in found("promise", "#texts")
    assert "Handbook › Travel Book trains early. noted" in found("trains receipts", "#texts")
    assert "Nothing has all of these words" in found("100%25_x%00", "main")
    assert "country FR is within country EU" in page("/browse").follow("Memberships").text("#texts")
    assert page("/browse?show=notes").text("#texts > li > a") == "Parking is free."
    assert "Before 16 After 19" in page("/changes").text(".changed")
    document = page("/browse?show=documents").follow("handbook.md")
    assert document.text("article h2") == "Handbook | Travel | Gifts"


def test_rules_say_their_force_and_whether_they_are_enforced(page, memory):
    rules = page("/rules")
    enforced, waiting = rules.text("#rules > li").split(" | ")
    assert "An agent must stop." in enforced
    assert "Enforced: a call like" in enforced
    assert waiting.startswith("waiting Never promise a date.")
    assert "Advice only" in waiting
    assert rules.press("Filter", show="enforced").text("#rules > li") == enforced
    assert rules.press("Filter", q="promises").text("#rules > li") == waiting
    assert "Add a rule" in rules.offers()


def test_changes_show_old_beside_new_with_who_and_why(page, memory):
    memory.rename("VAT.Rate", "Tax")
    changes = page("/changes")
    assert "changed Tax for country DE Approved by cfo: “New law” Before 16 After 19" in changes.text()
    assert "Rejected by cfo: “Too dear”" in changes.text()
    assert "Renamed by cfo Former name VAT.Rate New name Tax" in changes.text()
    assert "After 21" not in changes.text()
    assert "After 21" in changes.press("Show", since="2024-12-01").text()
    assert "1 Jan 2027 changes Tax for country DE Approved by cfo Before 19 After 20" in changes.follow("Sched").text()
    assert "Did you mean 2027?" in changes.press("Show", since="0027-01-01").text("[role=alert]")


def test_long_lists_come_in_pages_that_leave_nothing_out(page, server):
    rows = [{"key": f"k{n:02}", "value": n, "evidence": EVIDENCE} for n in range(30)]
    rows += [{"key": "seat", "value": n, "scope": {"firm": f"f{n:02}"}, "evidence": EVIDENCE} for n in range(45)]
    server.memory.load(rows)

    def walk(first, selector):
        rest = walk(first.follow("Next page"), selector) if first.soup.select("a[rel=next]") else []
        return [*(element.get_text() for element in first.soup.select(selector)), *rest]

    assert walk(page("/browse"), "#subjects .name") == [*(f"k{n:02}" for n in range(30)), "seat"]
    assert walk(page("/timeline?key=seat"), ".lane h2") == [f"firm f{n:02}" for n in range(45)]
    assert "these are only the first" in (changes := page("/changes")).text()
    assert len(walk(changes.follow("See them all"), ".changed")) == 75


def test_earlier_changes_go_on_where_a_page_ends(page, server):
    rows = [{"key": f"k{n}", "value": n, "effective": f"2025-12-{n:02}", "evidence": EVIDENCE} for n in range(1, 29)]
    server.memory.load(rows)
    latest = page("/changes?since=2025-12-01")
    shown = " | ".join(one.text(".changed .name") for one in (latest, latest.follow("Earlier changes")))
    assert shown.split(" | ") == [f"k{n}" for n in range(28, 0, -1)]


def test_a_timeline_hides_nothing_and_filters(page, memory):
    assert "7 rejected" in page("/timeline?key=bonus").text(".bars")
    decide(memory, "VAT.Rate", 5, {"plan": ["Pro", "Max"], "seats": "10..<50"})
    memory.retract(decide(memory, "VAT.Rate", 99).id)
    memory.rename("VAT.Rate", "Tax")
    timeline = page("/timeline?key=vat.rate")
    assert (timeline.text("h1"), "99 withdrawn" in timeline.text()) == ("Tax", True)
    for typed, lane in [
        ("Germany", "country DE"),
        ("France", "country EU"),
        ("25", "Pro or Max, seats 10 to under 50"),
    ]:
        assert timeline.press("Show", scope=typed).text(".lane h2").removeprefix("plan ") == lane
    assert timeline.press("Show", status="history").text(".bars a") == "16"
    assert timeline.press("Show", scope="DE", on="2025-06-01").text(".then") == "As 1 Jun 2025 began: 16"
    assert "Did you mean 2027?" in timeline.press("Show", on="0027-06-01").text("[role=alert]")
    assert timeline.follow("Change it").status == 200
    assert page("/timeline").text("#subjects .name") == "Bonus | Tax"


def test_a_limited_reader_is_shown_nothing_hidden(page, server):
    decide(server.memory, "salary", 4711)
    decide(server.memory, "price", 10)
    server.memory.reject(server.memory.propose("price", 4712, evidence=EVIDENCE).id)
    server.memory.remember(text="Never tell the salary 4713.", source_type="correction")
    server.memory.policy.apply({**PRICING, "readers": {"ann": {"keys": ["price"], "hide": ["rejected"]}}})
    for path in ("/browse", "/browse?q=sal", "/browse?q=tell", "/rules", "/changes", "/timeline?key=price"):
        assert "471" in page(path).text()
        assert not any(hidden in page(path, "ann").text() for hidden in ("471", "salary"))
    assert "After 10" in page("/changes", "ann").text()


def test_a_bound_token_cannot_search_for_the_others_on_its_list(page, server):
    decide(server.memory, "price", 10, {"customer": ["Acme", "Globex"]}, text="Acme and Globex pay less.")
    acme = {"authorization": f"Bearer {server.memory.admin.create_token('ann', scope={'customer': 'Acme'}).token}"}
    for name, is_found in (("acme", True), ("globex", False)):
        assert bool(page(f"/browse?q={name}", acme).text(".entries")) is is_found
        assert bool(page(f"/timeline?key=price&scope={name}", acme).text(".bars")) is is_found


def test_formatted_text_runs_nothing_and_loads_nothing():
    links = "[a](javascript:alert(1)) [b](/sign-out) [c](https://example.org) ![d](https://example.org/d.png)"
    html = formatted(f"# Title\n\n{MARKUP}\n\n{links}\n\n| x |\n| --: |\n| 1 |")
    assert not any(unsafe in html for unsafe in ("<script", "<img", "style=", "<h1"))
    assert (html.count("href="), 'href="https://example.org"' in html) == (1, True)
    assert "<h3>Title</h3>" in html
    assert "[Image: d]" in html


def test_a_document_reads_as_formatted_text_on_a_phone(visit, memory):
    tab = visit("cfo", "/browse?q=trains", viewport={"width": 360, "height": 700})
    tab.get_by_role("link", name="Read the document").click()
    assert tab.get_by_role("columnheader", name="Limit").is_visible()
    tab.get_by_role("link", name="See the record").nth(1).click()
    assert tab.locator("#record strong").inner_text() == "trains"
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_key_with_nothing_for_the_scope_comes_last(page, memory):
    memory.remember("Toll.A", 3, scope={"country": "DE"})
    memory.remember("Toll.B", 4, scope={"country": "FR"})
    assert [page(f"/browse?q={land} toll").text("#subjects")[:6] for land in ("France", "Germany")] == [
        "Toll.B",
        "Toll.A",
    ]
