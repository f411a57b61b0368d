"""The pages of the policy, the metrics and the API."""

import json
import shlex
import threading

import pytest

from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.features.replay import policy_change
from inforce.server.pages import measures
from inforce.server.pages.policy_words import sentence_changes
from inforce.service import background
from inforce.validation.policy import read_policy
from inforce.verbs import VERBS
from support.loopback_server import eventually
from support.pages import PRICING, Page
from support.records import EVIDENCE

SETTINGS = {
    "profile": "business",
    "order": ["decision", "correction"],
    "strictness": "strict",
    "timezone": "Europe/Berlin",
    "agents_may_note": ["summary"],
    "scope_precedence": ["customer"],
    "max_elevation": "2h",
    "evidence_root": ".",
    "admins": ["ann"],
    "review_trigger": {"repeated_failures": 9},
    "source_types": {"contract": {"stale_after": "365d"}},
    "scopes": {"market": {"DE": ["Germany"]}},
    "domains": {"tax": {"keys": ["vat*"], "risk": "high", "while_pending": "warn", "require": ["reason"]}},
    "files": {"*.md": "summary"},
    "log_rulings": True,
    "max_logged_rulings": 5,
    "release": {"publish": ["out"]},
    "allow_commands": True,
    "checks": {"up": {"file": "status.json"}},
    "readers": {"agent:*": {"hide": ["pending"]}},
    "private_scopes": [],
}


def finished(server, path):
    return eventually(lambda: not (page := Page.open(server, "cfo", path)).text("p[role=status]:not(.bad)") and page)


def test_a_change_of_any_setting_is_a_sentence():
    assert SETTINGS.keys() == set(Policy.__struct_fields__) - {"thresholds"}
    for name, value in SETTINGS.items():
        changes = sentence_changes(read_policy({}), read_policy({name: value}))
        assert changes, name
        assert not set("{[_") & set("".join(change.now or "" for change in changes)), name


@pytest.mark.on_both_stores
def test_the_last_change_shows_its_answers_as_the_memory_stood_then_until_one_is_erased(server, monkeypatch):
    memory = server.memory
    for key in ("rent", "wage"):
        memory.decide(key, 900, unit="EUR", evidence=EVIDENCE)
        memory.remember(key, 950, unit="EUR", id=f"{key}-note")
    memory.policy.apply({**PRICING, "order": ["decision", "current_state"], "admins": ["ceo"]}, reason="Decisions win.")
    memory.decide("rent", 1000, unit="EUR", evidence=EVIDENCE)
    page = finished(server, "/policy")
    assert "Became An admin, ceo, can change the policy" in page.text("#last")
    assert "From the top: decision, then note" in page.text("#sentences")
    assert "2 answers of 2 changed." in page.text("#answers")
    assert "rent everywhere 950 EUR in doubt note 900 EUR decision" in page.text("#answers")
    assert page.follow("950 EUR").url.path == "/record"
    monkeypatch.setattr(policy_change, "_MAX_IMPACTS", 0)
    assert Page.open(server, "ceo", "/policy").text("#answers") == page.text("#answers")
    memory.erase("rent-note", reason="Asked for.")
    assert "950" not in Page.open(server, "cfo", "/policy").text("#answers")
    assert "and these are the first" in finished(server, "/policy").text("#answers")


def test_metrics_say_what_they_mean_link_their_failing_cases_and_are_not_for_limited_readers(server):
    server.memory.remember("rent", 900, unit="EUR")
    page = finished(server, "/measures")
    assert page.text().count("is better") == page.text().count("Measured on 1 Jan 2026") == 5
    assert "The record lacks evidence" in page.text()
    assert page.follow("900 EUR").url.path == "/record"
    server.memory.policy.apply({"readers": {"intern": {"keys": ["price"]}}})
    assert "The memory has changed since." in Page.open(server, "cfo", "/measures").text()
    assert [Page.open(server, "intern", path).status for path in ("/measures", "/policy")] == [403, 403]


def test_the_page_comes_while_measuring_goes_on_which_starts_once_and_ends_in_time(server, monkeypatch):
    runs, may_go_on = [], threading.Event()

    def endless(*_):
        runs.append(may_go_on.wait(20))
        list(track_progress(iter(int, 1), "Measuring"))

    monkeypatch.setattr(measures, "measure", endless)
    monkeypatch.setattr(background, "TIME_LIMIT", 0)
    for _ in range(3):
        assert "Measuring since" in Page.open(server, "cfo", "/measures").text()
    may_go_on.set()
    stopped = finished(server, "/measures")
    assert ("was stopped" in stopped.text(), len(runs)) == (True, 1)
    stopped.press("Measure again")
    eventually(lambda: len(runs) == 2)


def test_the_api_page_has_an_index_and_an_example_that_works(server):
    page = Page.open(server, {}, "/docs")
    targets = {link["href"][1:] for link in page.soup.select("#index a")}
    assert targets == {card["id"] for card in page.soup.select("[id^=route-]")}
    assert len(targets) == len(VERBS)

    def part_of(reply, shown):
        return {name: part_of(reply[name], shown[name]) for name in shown} if isinstance(shown, dict) else reply

    calls = list(zip(page.soup.select(".request"), page.soup.select(".reply"), strict=True))
    assert len(calls) == 2
    for request, reply in calls:
        command = request.get_text().replace("\\\n", "").replace("$TOKEN", server.token("cfo"))
        _, url, *options, body = shlex.split(command.replace("$SERVER", server.url))
        headers, shown = dict(header.split(": ") for header in options[1::2]), json.loads(reply.get_text())
        assert part_of(server.client.post(url, content=body, headers=headers).json(), shown) == shown
