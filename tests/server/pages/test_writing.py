"""Writing from the review page: the effect comes first, only what was shown is written, and it can be undone."""

import re

import pytest

from support.pages import MARKUP, PRICING, Page
from support.records import EVIDENCE

PROOF = {"ref": "minutes", "quote": "Agreed."}
ALERT, RECEIPT, HARMS = "[role=alert]", "[role=status]", "main > .note"


@pytest.fixture
def memory(server, clock):
    server.memory.decide("Price", 5000, unit="USD", id="list-1", effective="2025-06-01", evidence=EVIDENCE)
    clock.set("2026-01-01T09:00")
    return server.memory


@pytest.fixture
def page(server, memory):
    return lambda path, actor="cfo": Page.open(server, actor, path)


def values(memory, key, *days):
    return [memory.get(key, as_of=day).value for day in days]


@pytest.mark.parametrize(
    ("kind", "typed", "check"),
    [
        (
            "value",
            {"key": "Seats", "value": "1,200", "unit": "EUR", "last_day": "2026-03-31", **PROOF},
            lambda memory: values(memory, "seats", "2026-03-31T23:59", "2026-04-01") == [1200, None],
        ),
        (
            "value",
            {"key": "Price", "value": "USD 7", "scope_name": "seats", "scope_value": "10..49", **PROOF},
            lambda memory: [memory.get("price", scope={"seats": n}).value for n in (9, 10)] == [5000, 7],
        ),
        ("note", {"text": "The lift is broken."}, lambda memory: memory.ask("Is the lift broken?").action == "answer"),
        ("rule", {"text": "Never promise a date."}, lambda memory: memory.check("Promise a date").action == "block"),
        (
            "rule",
            {"text": "Keep history.", "handling": "verify_first", "matches": "Bash(git rebase *)\r\n"},
            lambda memory: memory.check("$ git rebase main").action == "verify_first",
        ),
        (
            "membership",
            {"scope_name": "country", "scope_value": "Spain", "group_name": "zone", "group_value": "EU", **PROOF},
            lambda memory: memory.records()[-1].within == {"zone": "EU"} and memory.records()[-1].status == "approved",
        ),
    ],
)
def test_each_kind_is_written_once_and_only_after_its_effect_was_shown(page, memory, kind, typed, check):
    effect = page(f"/new?kind={kind}").press("See the effect", **typed)
    assert ("Nothing is saved yet" in effect.text(), len(memory.records())) == (True, 1)
    assert "It is" in effect.press("Save it").text(RECEIPT)
    done = effect.press("Save it")
    assert (check(memory), len(memory.records())) == (True, 2)
    assert "It is undone" in done.press("Undo").press("Undo it").text(RECEIPT)
    assert memory.records()[-1].status == "retracted"


@pytest.mark.on_both_stores
def test_a_change_from_a_date_shows_the_last_day_of_the_old_value(page, memory):
    form = page("/record?id=list-1").follow("Change it from a date")
    effect = form.press("See the effect", value="6000", effective="2026-02-01", **PROOF)
    assert "From now through 31 Jan 2026 5,000 USD the same From 1 Feb 2026 on 5,000 USD 6,000 USD" in effect.text()
    assert effect.press("Go back").soup.select_one("[name=value]")["value"] == "6000"
    done = effect.press("Change it")
    assert values(memory, "price", "2026-01-31", "2026-02-01") == [5000, 6000]
    assert "from 1 Jun 2025 through 31 Jan 2026" in page("/record?id=list-1").text()
    done.press("Undo").press("Undo it")
    assert values(memory, "price", "2026-02-01") == [5000]


def test_a_correction_changes_the_past_and_brings_nothing_back(page, memory):
    memory.decide("price", "600 USD", id="typo-1", supersedes="list-1", effective="2025-09-01T10:30", evidence=EVIDENCE)
    effect = page("/edit?id=typo-1&how=correct").press("See the effect", value="6000", reason="A lost zero.", **PROOF)
    assert "From 1 Sep 2025, 10:30 UTC until now 600 USD 6,000 USD" in effect.text()
    effect.press("Correct it")
    assert values(memory, "price", "2025-09-01T10:29", "2025-09-01T10:30", None) == [5000, 6000, 6000]
    assert "cfo withdrew it 1 Jan 2026, 09:00 UTC A lost zero." in page("/record?id=typo-1").text("#story")
    corrected = memory.get("price").record.id
    page(f"/edit?id={corrected}&how=correct").press("See the effect", effective="2025-10-01").press("Correct it")
    assert values(memory, "price", "2025-09-30", "2025-10-01") == [5000, 6000]


def test_ending_shows_the_gap_and_undoing_an_approval_brings_the_earlier_value_back(page, memory):
    memory.decide("price", 6000, unit="USD", id="new-1", effective="2025-12-01", evidence=EVIDENCE)
    ending = page("/record?id=new-1").follow("End it").press("See the effect", last_day="2026-06-30", reason="Over.")
    assert ending.text(HARMS) == "Agents will have no value from 1 Jul 2026 on."
    assert "cfo ended it; it holds through 30 Jun 2026" in ending.press("End it").text("#story")
    undoing = page("/record?id=new-1").follow("Undo its approval").press("See the effect", reason="Too soon.")
    assert "6,000 USD 5,000 USD" in undoing.text("#effect")
    undoing.press("Withdraw it")
    assert values(memory, "price", None, "2026-08-01") == [5000, 5000]
    assert undoing.press("Withdraw it").text(ALERT) == "Nothing was saved: this is withdrawn already."


def test_an_open_question_is_answered(page, memory):
    memory.remember("shipping", text="Do we ship to Norway?", source_type="unresolved", id="q-1")
    page("/record?id=q-1").follow("Answer it").press("See the effect", text="We do.", **PROOF).press("Answer it")
    assert (memory.get("shipping").action, memory.get("shipping").text, memory.inbox()) == ("answer", "We do.", ())


def test_a_start_of_today_behind_a_value_of_this_morning_is_announced_and_can_be_now(page, memory, clock):
    memory.propose("price", 7000, unit="USD", id="rise-1", evidence=EVIDENCE)
    memory.decide("price", 6000, unit="USD", evidence=EVIDENCE)
    clock.set("2026-01-01T15:00")
    effect = page("/proposal?id=rise-1").press("Approve", effective="2026-01-01")
    assert "never be told this. A start of today means midnight, and “6,000 USD” took over" in effect.text(HARMS)
    assert "“6,000 USD” came in from cfo after this was proposed" in effect.text(HARMS)
    again = effect.press("Start it now instead")
    assert ("never be told" in again.text(), again.status) == (False, 200)
    again.press("Approve it")
    assert memory.get("price").value == 7000


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"effective": "0027-03-01"}, "That date is in the year 27. Did you mean 2027?"),
        ({"effective": "1/3/27"}, "“1/3/27” is no date."),
        ({"effective": "2026-03-01", "last_day": "2026-02-01"}, "The last day is before the start."),
        ({"last_day": "2025-12-30"}, "It would expire (31 Dec 2025) at or before its start (1 Jan 2026, 09:00 UTC)."),
        ({"value": "lots"}, "“lots” has a unit but is no number."),
        ({"value": "6 EUR"}, "has another unit than “USD”"),
        ({"quote": ""}, "a decision needs evidence"),
    ],
)
def test_a_mistake_is_named_and_what_was_typed_stays(page, memory, typed, message):
    typed = {"value": "6000", "reason": "Costs rose.", **PROOF, **typed}
    refused = page("/edit?id=list-1&how=change").press("See the effect", **typed)
    assert (message in refused.text(ALERT), refused.status, len(memory.records())) == (True, 422, 1), refused.text(
        ALERT
    )
    assert refused.soup.select_one("[name=reason]")["value"] == "Costs rose."


@pytest.mark.parametrize(
    ("typed", "harm"),
    [
        ({"effective": "2025-01-01"}, "will not be told this, now or later: “5,000 USD” takes over on 1 Jun 2025"),
        ({"effective": "2025-07-01"}, "It starts in the past, on 1 Jul 2025"),
        ({"effective": "2062-01-01"}, "It starts only on 1 Jan 2062"),
        ({"last_day": "2026-01-31"}, "Agents will have no value from 1 Feb 2026 on."),
        ({"value": "6.000"}, "The point in 6.000 is read as a decimal point."),
        ({"last_day": "2026-01-31", "temporary": "1"}, None),
    ],
)
def test_doubtful_dates_and_numbers_are_announced(page, typed, harm):
    effect = page("/new").press("See the effect", **{"key": "price", "value": "6000", "unit": "USD", **PROOF, **typed})
    assert harm in effect.text(HARMS) if harm else not effect.text(HARMS)


def test_confirming_over_a_newer_value_or_an_approved_decision_is_announced(page, memory):
    bot = memory.acting_as("agent:bot")
    bot.remember("desks", 4, id="desks-1")
    left_open = page("/record?id=desks-1")
    effect = left_open.press("Confirm it")
    memory.acting_as("ann").remember("desks", 5)
    for late in (left_open.press("Confirm it"), effect.press("Confirm it")):
        assert late.text(ALERT) == "Nothing was saved: ann has since replaced this with “5”."
    memory.decide("chairs", 10, evidence=EVIDENCE)
    bot.remember("chairs", 12, id="chairs-1")
    disagreement = page("/record?id=chairs-1")
    assert disagreement.text(HARMS) == "This disagrees with 10, which governs."
    assert disagreement.press("Confirm it").text(HARMS) == "This overrules “10”, which cfo approved."
    assert (memory.get("desks").value, memory.get("chairs").value) == (5, 10)


def test_an_effect_that_changed_while_it_was_read_is_shown_again(page, memory):
    effect = page("/new").press("See the effect", key="price", value="6000", unit="USD", **PROOF)
    memory.acting_as("ceo").decide("price", 9000, unit="USD", evidence=EVIDENCE)
    again = effect.press("Save it")
    assert (again.status, "9,000 USD 6,000 USD" in again.text(), memory.get("price").value) == (409, True, 9000)
    again.press("Save it")
    assert memory.get("price").value == 6000


def test_a_stale_note_is_confirmed_under_the_business_profile(page, memory, clock):
    memory.policy.apply({**PRICING, "profile": "business"})
    memory.decide("desks", 4, source_type="current_state", id="desks-1")
    clock.set("2026-06-01")
    assert [item.kind for item in memory.inbox()] == ["stale"]
    effect = page("/record?id=desks-1").press("Confirm it")
    assert "4 in doubt 4" in effect.text("#effect")
    effect.press("Confirm it")
    assert (memory.inbox(), memory.get("desks").action) == ((), "answer")


def test_one_who_may_not_approve_proposes_and_can_take_that_back(page, memory):
    assert page("/record?id=list-1", "ann").offers() == ["Change it from a date", "Correct it", "Add an exception"]
    effect = page("/edit?id=list-1&how=change", "ann").press("See the effect", value="1", **PROOF)
    assert "Nothing changes for agents until cfo or ceo has approved it." in effect.text()
    done = effect.press("Propose it")
    assert (done.text(RECEIPT), len(memory.get("price").pending)) == ("It is proposed, and waits for approval.", 1)
    position = done.url.params["done"]
    assert not page(f"/?done={position}", "bob").text(RECEIPT)
    done.press("Undo").press("Undo it")
    assert memory.get("price").pending == ()
    reader = {"authorization": f"Bearer {memory.admin.create_token('cfo', access='read').token}"}
    assert page("/record?id=list-1", reader).offers() == []
    assert "Add" not in page("/", reader).text("header")


def test_nobody_undoes_the_write_of_another(page, server, memory):
    done = page("/new?kind=note").press("See the effect", text="The lift is broken.").press("Save it")
    seal = page("/", "ceo").soup.select_one("[name=seal]")["value"]
    reply = server.client.post(
        f"/undo?position={done.url.params['done']}", data={"seal": seal}, headers=server.headers("ceo")
    )
    assert (reply.status_code, memory.records()[-1].status) == (403, "noted")


def test_a_limited_reader_learns_nothing_hidden_from_an_effect(page, memory):
    memory.policy.apply({**PRICING, "readers": {"ann": {"hide": ["upcoming", "history", "pending"]}}})
    memory.decide("price", 7777, unit="USD", effective="2026-07-07", evidence=EVIDENCE)
    effect = page("/edit?id=list-1&how=change", "ann").press("See the effect", value="1", **PROOF)
    assert "5,000 USD" in effect.text("#effect")
    assert not re.search("7,777|Jul 2026|2026-07", effect.html + page("/record?id=list-1", "ann").html)
    assert "Policy" not in effect.text("nav")


def test_no_message_has_a_verb_an_id_or_json(page, memory):
    memory.propose("price", {"net": 5, "tax": [1, True]}, id="json-1", evidence=EVIDENCE, reason=MARKUP)
    assert "net: 5; tax: 1, yes" in page("/proposal?id=json-1").text()
    for path in ("/record?id=nothing-1", "/proposal", "/edit?id=list-1&how=x", "/change?name=x", "/recrod", "/undo"):
        refused = page(path)
        assert refused.status in (404, 405, 409, 422) and refused.text(ALERT), path
        assert not re.search(r"[`{]|-1\b", refused.text()), refused.text()
