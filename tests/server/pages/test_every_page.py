"""What must hold on every page: it is accessible, fits a phone, speaks a person's words, and keeps text as text."""

import os
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from inforce import Memory
from inforce.cli.review_demo import VISITOR, fill
from support.loopback_server import Served
from support.pages import MARKUP, PRICING, Page

PAGES = {"/", "/proposal", "/change", "/conflict", "/record", "/edit", "/new", "/upload", "/browse", "/timeline"}
PAGES |= {"/document", "/rules", "/changes", "/ask", "/policy", "/measures", "/docs"}


def crawl(server, actor, starts, most):
    """Follows links, to at most `most` addresses with the same path and the same names in their query."""
    waiting, seen, found = list(starts), set(starts), {}
    while waiting:
        parts = urlsplit(address := waiting.pop(0))
        query = dict(parse_qsl(parts.query))
        kind = (parts.path, query.get("how"), query.get("kind"), *sorted(query.keys() - {"place"}))
        if len(found.setdefault(kind, [])) < most and parts.path not in ("/openapi.json", "/next"):
            found[kind].append((address, page := Page.open(server, actor, address)))
            assert page.status == 200, (address, page.text())
            links = {link["href"] for link in page.soup.select("a[href^='/']")} - seen
            seen |= links
            waiting += sorted(links)
    return [pair for pairs in found.values() for pair in pairs]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    fill(place := tmp_path_factory.mktemp("demo") / "memory")
    with Memory.open(place, actor=VISITOR) as memory, Served(memory) as served:
        conflict = "/conflict?" + "&".join(f"id={side.id}" for side in memory.get("budget.travel").conflicts)
        starts = ["/", "/ask?q=What is the seat price?", "/browse?q=Germany VAT", conflict]
        served.pages = crawl(served, VISITOR, starts, 2)
        yield served


@pytest.mark.xdist_group("demo")
def test_no_page_shows_an_id_a_verb_or_json_outside_what_is_for_agents_and_developers(demo):
    ids = [record.id for record in demo.memory.records()]
    assert {urlsplit(address).path for address, _ in demo.pages} >= PAGES
    for address, page in demo.pages:
        for technical in page.soup.select("pre, code"):
            technical.decompose()
        text = page.text()
        assert address == "/docs" or not (
            re.search(r"[`{}]|\binforce \w|\d{4}-\d\d-\d\d", text) or any(id in text for id in ids)
        ), address


@pytest.mark.xdist_group("demo")
def test_axe_finds_no_serious_violation_and_each_page_fits_a_phone(demo, browser):
    if not (axe := os.environ.get("AXE_CORE")):
        pytest.skip("AXE_CORE does not name the file axe.min.js of the npm package axe-core")
    addresses = {urlsplit(address).path: address for address, _ in demo.pages[::-1]} | {"lost": "/nowhere"}
    with browser.new_context(base_url=demo.url, viewport={"width": 360, "height": 700}) as context:
        context.add_init_script(path=axe)
        page = context.new_page()

        def check(name):
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
            results = page.evaluate("axe.run({resultTypes: ['violations']}).then(results => results.violations)")
            grave = [one for one in results if one["impact"] in ("serious", "critical")]
            assert not [(one["id"], one["nodes"][0]["html"]) for one in grave], name

        page.goto("/")
        check("the sign-in")
        context.request.post("/sign-in", form={"token": demo.token(VISITOR)}, max_redirects=0)
        for number, address in enumerate(addresses.values()):
            page.emulate_media(color_scheme=("light", "dark")[number % 2])
            page.goto(address)
            check(address)
        page.goto("/new?kind=note&text=The lift is broken.")
        for button in ("See the effect", "Save it"):
            page.get_by_role("button", name=button).click()
            page.wait_for_load_state()
            check(button)


def test_stored_text_stays_text(server):
    memory, words = server.memory, {"text": MARKUP, "reason": MARKUP, "scope": {"market": MARKUP}}
    words["evidence"] = {"ref": "javascript:document.title='run'", "quote": MARKUP}
    memory.load([{"id": MARKUP + id, "value": MARKUP + id} for id in "ab"], key=MARKUP, overlaps="keep", **words)
    memory.acting_as(MARKUP).propose(MARKUP, MARKUP, **words)
    memory.acting_as(MARKUP).propose(MARKUP, MARKUP, change=MARKUP, **words)
    memory.remember(source_type="correction", handling="block", **words)
    memory.policy.apply({**PRICING, "admins": [MARKUP]}, MARKUP)
    pages = crawl(server, "cfo", ["/", f"/ask?q={MARKUP}"], 1)
    pages.append(("/new", Page.open(server, "cfo", "/new?kind=note").press("See the effect", text=MARKUP, key=MARKUP)))
    for address, page in pages:
        assert not page.soup.select("main :is(img, script), [onerror], a[href^=javascript]"), address
    quoting = {urlsplit(address).path for address, page in pages if "{{ 7 * 7 }}" in page.text()}
    assert quoting >= {"/", "/proposal", "/change", "/conflict", "/record", "/timeline", "/rules", "/policy", "/new"}
