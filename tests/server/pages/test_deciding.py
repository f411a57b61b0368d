"""Approving and rejecting proposals, and settling conflicts, from the review page."""

import pytest

from support.pages import Page
from support.records import EVIDENCE

PROOF = {"ref": "minutes", "quote": "Agreed."}
ALERT, RECEIPT, HARMS = "[role=alert]", "[role=status]", "main > .note"


@pytest.fixture
def memory(server):
    server.memory.decide("price", 5000, unit="USD", id="list-1", effective="2025-06-01", evidence=EVIDENCE)
    server.memory.acting_as("agent:sales").propose("price", 3000, unit="USD", id="cut-1", reason="Deals are lost.")
    return server.memory


@pytest.fixture
def page(server, memory):
    return lambda path, actor="cfo": Page.open(server, actor, path)


def select(server, ids, actor="cfo"):
    headers = server.headers(actor)
    seal = Page.open(server, actor, "/new").soup.select_one("[name=seal]")["value"]
    return Page(
        server.client, headers, server.client.post("/selection", data={"seal": seal, "id": ids}, headers=headers)
    )


def in_conflict(memory, key, *rows, **fields):
    fields = {"unit": "days", "effective": "2025-01-01", "evidence": EVIDENCE, **fields}
    memory.load([{"id": f"side-{row['value']}", **row} for row in rows], key=key, overlaps="keep", **fields)
    return "/conflict?" + "&".join(f"id=side-{row['value']}" for row in rows)


@pytest.mark.on_both_stores
def test_a_proposal_is_approved_in_one_click_keeps_both_reasons_and_returns_to_the_inbox_when_undone(page, memory):
    shown = page("/proposal?id=cut-1")
    assert "From now on 5,000 USD 3,000 USD" in shown.text("#effect")
    done = shown.press("Approve", reason="For one quarter.", **PROOF)
    assert (done.text(RECEIPT), memory.get("price").value) == ("It is approved.", 3000)
    assert "agent:sales proposed it 1 Jan 2026, 00:00 UTC Deals are lost. cfo approved it" in done.text("#story")
    assert done.text("#story").endswith("For one quarter.")
    assert shown.press("Approve", **PROOF).text(RECEIPT) == "It is approved."
    assert "is approved already" in shown.press("Reject").text(ALERT)
    undoing = done.press("Undo")
    assert "3,000 USD 5,000 USD" in undoing.text("#effect")
    assert "waits in the inbox again" in undoing.press("Undo it").text(RECEIPT)
    assert "undone already" in undoing.press("Undo it").text(ALERT)
    (again,) = memory.get("price").pending
    assert (memory.get("price").value, again.reason) == (5000, "Deals are lost. First proposed by agent:sales.")
    assert memory.admin.verify().position == memory.log()[-1].position


def test_undoing_the_approval_of_a_synced_entry_leaves_one_proposal(page, memory, files):
    files["a.md"] = "---\nstatus: proposed\nsource_type: decision\n---\n# Lunch\n\nLunch is at noon.\n"
    memory.sync(files)
    page(f"/proposal?id={memory.records()[-1].id}").press("Approve").press("Undo").press("Undo it")
    memory.sync(files)
    assert [record.status for record in memory.records()[2:]] == ["retracted", "pending"]


def test_a_rejection_names_who_and_why_and_only_an_approver_is_offered_one(page, memory):
    assert page("/proposal?id=cut-1", "ann").offers() == []
    done = page("/proposal?id=cut-1", "ceo").press("Reject", why="Too low.")
    assert done.text("#story").endswith("ceo rejected it 1 Jan 2026, 00:00 UTC Too low.")
    done.press("Undo").press("Undo it")
    assert memory.record("cut-1").status == "pending"


def test_a_proposal_shows_what_is_in_force_today_its_rivals_and_the_exceptions(page, memory):
    memory.decide("price", 5500, unit="USD", effective="2026-03-01", evidence=EVIDENCE)
    memory.decide("price", 4000, unit="USD", scope={"market": "DE"}, evidence=EVIDENCE)
    memory.propose("price", 6000, unit="USD", id="rise-1", effective="2026-06-01")
    shown = page("/proposal?id=rise-1")
    assert shown.text("#in-force").startswith("In force today 5,000 USD")
    assert "From 1 Jun 2026 on 5,500 USD 6,000 USD" in shown.text("#effect")
    assert ("3,000 USD" in shown.text("#rivals"), "4,000 USD for market DE" in shown.text("#exceptions")) == (
        True,
        True,
    )


def test_what_was_approved_after_the_page_was_opened_is_shown_first(page, memory):
    shown = page("/proposal?id=cut-1")
    memory.acting_as("ceo").decide("price", 4000, unit="USD", evidence=EVIDENCE)
    effect = shown.press("Approve", **PROOF)
    assert ("“4,000 USD” came in from ceo" in effect.text(HARMS), memory.get("price").value) == (True, 4000)
    effect.press("Approve it")
    assert memory.get("price").value == 3000


def test_another_date_under_a_quorum_says_whose_vote_it_drops(page, memory):
    memory.acting_as("ceo").decide("refund", 30, id="refund-1", evidence=EVIDENCE)
    shown = page("/proposal?id=refund-1")
    assert "Votes: 1 of 2, by ceo." in shown.text()
    effect = shown.press("Approve", effective="2026-02-01")
    assert "This drops the vote of ceo" in effect.text(HARMS)
    assert memory.record("refund-1").approvers == ("ceo",)
    done = effect.press("Approve it")
    assert (done.text(RECEIPT), memory.record("refund-1").approvers) == (
        "Your vote is counted, and another approver must agree.",
        ("cfo",),
    )
    done.press("Undo").press("Undo it")
    assert page("/proposal?id=refund-1").press("Approve").text(RECEIPT) == "It is approved."


def test_a_selection_is_approved_or_rejected_whole(server, memory):
    ids = ["cut-1", *(memory.propose(f"fee.{n}", n, evidence=EVIDENCE).id for n in range(3))]
    shown = select(server, [*ids, "list-1"])
    assert "1 other that you ticked no longer waits" in shown.text()
    assert shown.press("Approve all", **PROOF).text(RECEIPT) == "4 records are approved."
    assert [memory.record(id).evidence.quote for id in ids[:2]] == [PROOF["quote"], EVIDENCE["quote"]]
    assert shown.press("Approve all", **PROOF).text(RECEIPT) == "4 records are approved."
    rivals = [memory.propose("fee.0", n, evidence=EVIDENCE).id for n in (7, 8)]
    refused = select(server, rivals).press("Approve all")
    assert refused.text(ALERT).startswith("“7” (fee.0) and “8” (fee.0) give one key and scope two values")
    assert "`" not in refused.text(ALERT)
    assert refused.press("Reject all", why="Neither.").text(RECEIPT) == "2 records are rejected."


def test_a_change_approves_just_what_it_showed(page, memory):
    sales, path = memory.acting_as("agent:sales"), "/change?name=%3Cb%3E+list"
    sales.propose("price.seat", 18, id="seat-1", change="<b> list")
    stale = page(path)
    sales.propose(scope="firm=Acme", within="plan=Pro", change="<b> list")
    effect = stale.press("Approve all", **PROOF)
    assert ("firm Acme is within plan Pro" in effect.text(), memory.get("price.seat").value) == (True, None)
    assert (page("/proposal?id=seat-1").offers(), page(path, "ann").offers()) == (["Reject"], [])
    assert effect.press("Approve all").text(RECEIPT) == "2 records are approved."
    assert "no longer waits" in effect.press("Approve all").text(ALERT)
    sales.propose("price", 1, id="low-1", change="<b> list")
    page(path).press("Reject all")
    assert (memory.get("price.seat").value, memory.record("low-1").status) == (18, "rejected")


@pytest.mark.parametrize("scopes", [({}, {}), ({"market": "DE"}, {"plan": "pro"})], ids=["same", "crossing"])
def test_a_conflict_is_settled_from_a_chosen_date(page, memory, scopes):
    path = in_conflict(memory, "notice", *({"value": n, "scope": s} for n, s in zip((30, 60), scopes, strict=True)))
    page(path).press("See the effect", chosen="side-30", effective="2025-07-01", reason="The terms.").press("Settle it")
    both = scopes[0] | scopes[1]
    assert [memory.get("notice", scope=both, as_of=day).value for day in ("2025-06-30", "2025-07-01")] == [None, 30]
    assert memory.get("notice", scope=scopes[1]).value == (60 if scopes[1] else 30)


def test_keeping_the_side_that_expires_shows_the_gap(page, memory):
    path = in_conflict(memory, "notice", {"value": 30, "expires": "2026-04-01"}, {"value": 60})
    effect = page(path).press("See the effect", chosen="side-30", reason="The terms.")
    assert effect.text(HARMS) == "Agents will have no value from 1 Apr 2026 on."
    effect.press("Go back").press("See the effect", endless="1").press("Settle it")
    assert memory.get("notice", as_of="2030").value == 30


def test_a_second_approvers_like_choice_is_a_vote(page, memory, open_memory):
    settings = memory.policy.current().settings
    memory.policy.apply({})
    path = in_conflict(memory, "refund", {"value": 30}, {"value": 60})
    memory.policy.apply(settings)
    page(path).press("See the effect", chosen="side-30", effective="2025-07-01", reason="Mine.").press("Settle it")
    second = page(path, "ceo")
    assert "cfo has chosen 30 days, from 1 Jul 2025. Votes: 1 of 2, by cfo." in second.text()
    second.press("See the effect", chosen="side-30", reason="Mine too.").press("Settle it")
    assert (memory.get("refund").record.approvers, memory.get("refund").pending) == (("cfo", "ceo"), ())


def test_a_conflict_that_has_yet_to_start_is_settled_from_its_start(page, memory):
    memory.decide("notice", 14, unit="days", effective="2025-01-01", evidence=EVIDENCE)
    shown = page(in_conflict(memory, "notice", {"value": 30}, {"value": 60}, effective="2026-05-01"))
    assert "no answer from 1 May 2026 on" in shown.text()
    shown.press("See the effect", chosen="side-60", reason="The terms.").press("Settle it")
    assert memory.get("notice", as_of="2026-05-01").value == 60
    assert memory.get("notice").value == 14


def test_a_conflict_between_notes_is_settled_by_ending_the_other(page, memory, clock):
    for day in ("Mondays", "Fridays"):
        memory.remember(text=f"The choir rehearses on {day}.", id=day)
    clock.set("2026-01-02")
    page("/conflict?id=Mondays&id=Fridays").press("See the effect", chosen="Mondays", reason="Yes.").press("Settle it")
    assert [memory.record(day).status for day in ("Mondays", "Fridays")] == ["noted", "history"]


def test_a_conflict_that_another_has_settled_is_not_settled_again(page, memory):
    shown = page(in_conflict(memory, "notice", {"value": 30}, {"value": 60}))
    memory.retract("side-30")
    assert "has changed" in shown.press("See the effect", chosen="side-30", reason="Mine.").text(ALERT)
    assert memory.get("notice").value == 60


def test_a_membership_shows_the_one_in_force_and_what_it_moves(page, memory):
    memory.decide(scope="firm=Acme", within="plan=Starter", evidence=EVIDENCE)
    memory.decide("price", 18, scope={"plan": ["Pro", "Max"], "seats": "10..<50"}, id="tier-1", evidence=EVIDENCE)
    memory.propose(scope="firm=Acme", within="plan=Pro", id="move-1", evidence=EVIDENCE)
    shown = page("/proposal?id=move-1")
    assert "firm Acme is within plan Starter" in shown.text("#in-force")
    assert "it would change the ruling on “price”" in shown.text(HARMS)
    assert shown.press("Approve").text(RECEIPT) == "It is approved."
    assert page("/record?id=tier-1").text("h1") == "price for plan Pro or Max, seats 10 to under 50"
