"""Tests which words around a value keep `guard` from taking it as asserted, and which status it gets."""

import pytest

from support.records import EVIDENCE


@pytest.fixture
def shop(memory):
    """39 is replaced, 49 in force, 55 upcoming and 29 proposed."""
    for value, effective in ((39, "2025-01-01"), (49, "2025-09-01"), (55, "2026-06-01")):
        memory.decide("pro.price", value, unit="USD", effective=effective, evidence=EVIDENCE, id=str(value))
    memory.propose("pro.price", 29, unit="USD", id="29")
    return memory


def judged(memory, drafts):
    return {draft: [finding.record.id for finding in memory.guard(draft)] for draft in drafts}


def found(memory, draft):
    return [
        (finding.kind, finding.record.id, finding.governing and finding.governing.id) for finding in memory.guard(draft)
    ]


@pytest.mark.parametrize(
    "drafts",
    [
        pytest.param({'You wrote "the Pro price is $39?"': [], "**Is the Pro price $39?**": []}, id="a question"),
        pytest.param(
            {
                "The Pro price is definitely not set at $39.": [],
                "A Pro price of $39 is wrong.": [],
                "The Pro price is not more than $39.": ["39"],
                "Well, I am not joking, the Pro price is $39.": ["39"],
                "It is not cheap; we know; the Pro price is $39.": ["39"],
                "We do not guess:\n- Pro price: $39": ["39"],
                "The Pro price is never $29 and always $39.": ["39"],
                "The Pro price is $39 and $29 is wrong.": ["39"],
            },
            id="a denial covers its own value in its own clause",
        ),
        pytest.param(
            {
                "Last year the Pro price stood at $39.": [],
                "The Pro price stood at $39 last year.": [],
                "Last year the Pro price stood at $29.": ["29"],
                "Last year the Pro price stood at $55.": ["55"],
                "The Pro price is $39 and $49 stood last year.": ["39"],
            },
            id="the past excuses what was replaced",
        ),
        pytest.param(
            {
                "Soon the Pro price is $55.": [],
                "The Pro price is $55 and not $49 next month.": [],
                "Soon the Pro price is $39.": ["39"],
                "Soon the Pro price is $29.": ["29"],
                "The Pro price is $55; the shop opens soon; come by.": ["55"],
            },
            id="the future excuses what is upcoming",
        ),
        pytest.param(
            {
                "The Pro price might be $29.": [],
                "A Pro price of $29 was turned down.": [],
                "A Pro price of $29 for all is just an idea.": [],
                "A Pro price of $29 for all is still a draft.": [],
                "The proposed Pro price of $29 is now live.": ["29"],
                "Once the proposed Pro price of $29 is approved, we tell you.": [],
            },
            id="what is only supposed",
        ),
        pytest.param(
            {
                "The Pro price is $29. That is pending.": [],
                "The Pro price is $39. It was replaced.": [],
                "The Pro price is $39. Invoices are pending.": ["39"],
                "The Pro price is $39. It is a bargain.": ["39"],
            },
            id="the next sentence labels it if it is about it",
        ),
        pytest.param(
            {
                "## History\n\nThe Pro price is $39.": [],
                "## Not sure\n\nThe Pro price is $39.": ["39"],
                "Previous Pro prices: $39 and $29.": [],
                "Outdated:\n- Pro price: $39": [],
                "The Pro price is $39, previously $29.": ["39"],
                "The Pro price is $39 (outdated).": [],
                "The old Pro price is gone but the Pro price is $39.": ["39"],
            },
            id="a label",
        ),
    ],
)
def test_the_words_around_a_value(shop, drafts):
    assert judged(shop, drafts) == drafts


def test_a_word_of_the_subject_is_no_label(memory):
    memory.decide("draft.limit", 10, effective="2025-01-01", evidence=EVIDENCE, id="10")
    memory.decide("draft.limit", 20, evidence=EVIDENCE)
    drafts = {"The Draft limit is 10.": ["10"], "The draft limit is 10. It is the draft limit.": ["10"]}
    drafts["The OLD draft limit is 10."] = []
    assert judged(memory, drafts) == drafts


def test_a_side_of_a_conflict_passes_with_a_word_of_doubt(memory):
    memory.load([{"id": str(n), "value": n} for n in (10, 20)], key="seat.limit", overlaps="keep", evidence=EVIDENCE)
    drafts = {
        "The seat limit is 10. The records disagree.": [],
        "The seat limit is probably 10.": [],
        "The seat limit is 10. That is unconfirmed.": [],
        "The seat limit is either 10 or 20.": [],
        "Either way the seat limit is 10.": ["10"],
        "The seat limit is 10. There is no conflict.": ["10"],
    }
    assert judged(memory, drafts) == drafts


def test_a_gated_value_passes_only_with_a_hedge_and_a_blocked_one_never(shop):
    shop.remember("pro.price", text="Add the tax.", handling="warn")
    assert found(shop, "The Pro price is $49.") == []
    shop.remember("pro.price", text="Finance must look again.", handling="verify_first", id="gate")
    assert found(shop, "The Pro price is $49.") == [("unresolved", "49", "gate")]
    drafts = {
        "The Pro price is probably $49.": [],
        "The Pro price is $49. That is unconfirmed.": [],
        "The Pro price is $49. Delivery is unconfirmed.": ["49"],
        "The old Pro price is $49.": ["49"],
    }
    assert judged(shop, drafts) == drafts
    shop.remember("pro.price", text="Confidential.", handling="block", id="ban")
    assert found(shop, "The Pro price is probably not $49.") == [("blocked", "49", "ban")]


def test_a_blocked_claim_is_what_governs_its_own_disclosure(memory):
    memory.remember("pro.price", 49, unit="USD", state="blocked", id="a")
    assert found(memory, "The Pro price is $49.") == [("blocked", "a", "a")]


def test_among_records_with_the_same_value_the_most_relevant_and_latest_is_named(shop):
    shop.decide("pro.price", 39, unit="USD", effective="2024-01-01", evidence=EVIDENCE)
    assert found(shop, "The Pro price is $39.") == [("replaced", "39", "49")]
    shop.propose("pro.price", 39, unit="USD", id="again")
    assert found(shop, "The Pro price is $39.") == [("pending", "again", "49")]
    shop.retract("55")
    assert found(shop, "The Pro price is $55.") == [("retracted", "55", "49")]


def test_a_value_that_ended_before_its_start_is_not_upcoming(shop):
    shop.retire("55")
    assert found(shop, "The Pro price is $55.") == [("replaced", "55", "49")]
