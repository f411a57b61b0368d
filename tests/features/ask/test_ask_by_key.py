"""Tests how `ask` finds the key, the scope and the date that a question names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import InvalidQuestion, Memory
from support.clock import Clock
from support.records import EVIDENCE, ids

ROWS = [
    {"id": "fee20", "key": "delivery.fee", "value": 4, "unit": "EUR", "effective": "2020-01-01"},
    {"id": "fee25", "key": "delivery.fee", "value": 5, "unit": "EUR", "effective": "2025-03-10"},
    {"id": "fee26", "key": "delivery.fee", "value": 6, "unit": "EUR", "effective": "2026-05-01"},
    {"id": "next", "key": "delivery.fee", "value": 7, "unit": "EUR", "effective": "2026-07-01"},
    {"id": "uk", "key": "delivery.fee", "value": 9, "unit": "GBP", "scope": {"country": "United Kingdom"}},
    {"id": "it", "key": "delivery.fee", "value": 8, "unit": "EUR", "scope": {"country": "IT"}},
    {"id": "ci", "key": "delivery.fee", "value": 3, "unit": "EUR", "scope": {"country": "Côte d'Ivoire"}},
    {"id": "express", "key": "express_delivery_fee", "value": 15, "unit": "EUR"},
    {"id": "window", "key": "returns.window", "value": 30, "unit": "day", "aliases": ["refund period"]},
    {"id": "trial", "key": "trial.window", "value": 14, "unit": "day"},
    {"id": "unit", "key": "unit price", "value": 2, "unit": "EUR"},
    {"id": "norway", "key": "sales tax", "value": 25, "unit": "%", "scope": {"country": "Norway"}},
    {"id": "budget", "key": "travel budget 2024", "value": 900, "unit": "EUR", "effective": "2025-01-01"},
    {"id": "bonus", "key": "bonus", "value": 1, "scope": {"year": 2023}, "effective": "2025-01-01"},
    {"id": "us", "key": "delivery.fee", "value": 11, "unit": "USD", "scope": {"country": "US"}},
    {"id": "may", "key": "rebate", "value": 10, "scope": {"customer": "May"}},
    {"id": "student", "key": "rebate", "value": 20, "scope": {"group": "student"}},
    {"id": "login", "key": "sign.in.page", "value": "/login"},
    {"id": "spread", "key": "spread.usd.to.eur", "value": 1},
    {"id": "cpp", "key": "c++ version", "value": "23"},
    {"id": "csharp", "key": "c# version", "value": "12"},
    {"id": "zh", "key": "配送费用", "value": 10},
]


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    clock = Clock()
    clock.set("2026-06-17T12:00")  # A Wednesday.
    with Memory.open(tmp_path_factory.mktemp("shop"), actor="owner", clock=clock) as memory:
        memory.load(ROWS, overlaps="series", effective="2020-01-01", evidence=EVIDENCE)
        yield memory


@pytest.mark.parametrize(
    ("question", "id"),
    [
        ("What is the delivery fee?", "fee26"),
        ("what's our current approved delivery fee", "fee26"),
        ("Tell me the fee for deliveries, please", "fee26"),
        ("Is the delivery fee still 4 EUR?", "fee26"),
        ("Is the delivery fee 12 EUR?", "fee26"),
        ("What is the express delivery fee?", "express"),
        ("How long is the refund period?", "window"),
        ("What is the delivery fee in the united kingdom?", "uk"),
        ("What is the delivery fee for IT?", "it"),
        ("What is it, the delivery fee?", "fee26"),
        ("Delivery fee in Cote d'Ivoire", "ci"),
        ("What is the delivery fee in Norway?", "fee26"),
        ("What is the unit price in the United Kingdom?", "unit"),
        ("What is the travel budget for 2024?", "budget"),
        ("What was the bonus in 2023?", "bonus"),
        ('Which "C++" version* do we use?', "cpp"),
        ("Which C# version?", "csharp"),
        ("What did the delivery fee use to be?", "fee25"),
        ("What is the old delivery fee?", "fee25"),
        ("What is the amount of the delivery fee?", "fee26"),
        ("what is the delivery fee in the us", "us"),
        ("WHAT IS IT, THE DELIVERY FEE?", "fee26"),
        ("What is the rebate for students?", "student"),
        ("What is the sign-in page?", "login"),
        ("What is the spread from USD to EUR?", "spread"),
    ],
)
def test_a_question_that_names_a_key_is_answered(shop, question, id):
    ruling = shop.ask(question)
    assert (ruling.action, ruling.record.id, ruling.reading.match) == ("answer", id, "sure")


@pytest.mark.parametrize(
    ("when", "id"),
    [
        ("on 2025-03-09", "fee20"),
        ("at 2025-03-10T00:30+01:00", "fee20"),
        ("on 10 March 2025", "fee25"),
        ("on the 9th of March, 2025", "fee20"),
        ("as of Mar. 10, 2025", "fee25"),
        ("on 25/03/2025", "fee25"),
        ("on 2/28/2025", "fee20"),
        ("on April 30", "fee25"),
        ("on December 24", "fee25"),
        ("in February 2025", "fee20"),
        ("in May", "fee26"),
        ("last June", "fee25"),
        ("in Q1 2026", "fee25"),
        ("in 2024", "fee20"),
        ("at the end of 2025", "fee25"),
        ("at the start of 2025", "fee20"),
        ("before 10 March 2025", "fee20"),
        ("after April 2026", "fee26"),
        ("yesterday", "fee26"),
        ("two months ago", "fee25"),
        ("last week", "fee26"),
        ("from next month", "next"),
        ("in 3 weeks", "next"),
        ("before the change", "fee25"),
    ],
)
def test_the_time_is_read_from_the_question(shop, when, id):
    ruling = shop.ask(f"What was the delivery fee {when}?")
    assert (ruling.action, ruling.record.id) == ("answer", id)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("What was the delivery fee on 03/04/2025?", "more than one date"),
        ("What was the delivery fee on 31 February 2025?", "not a date"),
        ("What was the delivery fee in 2025?", "changed within that period (2025-03-10)"),
        ("What was the delivery fee in 2021 and in 2026?", "more than one time"),
        ("What is the delivery fee in IT and the United Kingdom?", "more than one 'country'"),
        ("How long is the window?", "several subjects"),
        ("What has the delivery fee been since 2021?", "changed within that period"),
        ("What is the delivery fee after 2021?", "changed within that period"),
        ("What is the delivery fee outside the United Kingdom?", "may exclude"),
        ("What was the delivery fee in FY2023?", "may be a time"),
        ("What was the rebate in May?", "a time or a customer"),
    ],
)
def test_what_could_mean_two_things_is_not_guessed(shop, question, cause):
    ruling = shop.ask(question)
    assert (ruling.action, ruling.record, ruling.abstention.reason) == ("verify_first", None, "ambiguous")
    assert cause in ruling.abstention.missing


def test_an_ambiguous_subject_lists_its_candidates(shop):
    assert sorted(ids(shop.ask("How long is the window?").abstention.candidates)) == ["trial", "window"]


@pytest.mark.parametrize(
    "question",
    [
        "What is the delivery time?",
        "What is the cancellation fee?",
        "What is the weekend delivery fee?",
        "What is the delivery fee waiver?",
        "What is the delivery fee of our rival?",
        "When is the delivery?",
        "By how much did the delivery fee go up?",
        "What is the sign up page?",
        "What is the spread from EUR to USD?",
        "Who founded the company?",
        "?",
    ],
)
def test_a_near_miss_is_no_answer(shop, question):
    ruling = shop.ask(question)
    assert (ruling.record, ruling.abstention.reason, ruling.reading.match) == (None, "no_record", "none")


def test_a_near_miss_is_offered_as_related(shop):
    assert "fee26" in [other.record.id for other in shop.ask("What is the delivery time?").related]


@pytest.mark.parametrize(
    ("question", "id"),
    [
        ("What is the delivery fee in Atlantis?", "fee26"),
        ("What was the delivery fee at Easter?", "fee26"),
        ("What was the delivery fee?", "fee26"),
        ("What will the delivery fee be?", "fee26"),
        ("Who approved the delivery fee?", "fee26"),
        ("What is the price?", "unit"),
        ("配送费用是多少？", "zh"),
    ],
)
def test_words_that_are_left_over_or_missing_make_a_warning(shop, question, id):
    ruling = shop.ask(question)
    assert (ruling.action, ruling.record.id, ruling.reading.match) == ("warn", id, "unsure")
    assert ruling.reading.notes[0] in ruling.trace.reasons


def test_a_question_without_its_scope_is_asked_for_it(shop):
    abstention = shop.ask("What is the sales tax?").abstention
    assert (abstention.reason, abstention.key, abstention.missing) == (
        "needs_scope",
        "sales tax",
        "The scope: give 'country'.",
    )


def test_explicit_arguments_win(shop):
    assert shop.ask("What was the delivery fee on 03/04/2025?", as_of="2021-01-01").record.id == "fee20"
    assert shop.ask("What is the delivery fee in IT?", scope={"country": "United Kingdom"}).record.id == "uk"


def test_the_reading_shows_key_scope_and_time(shop):
    reading = shop.ask("delivery fees in the united kingdom on 1 May 2021").reading
    assert (reading.key, reading.scope) == ("delivery.fee", {"country": "United Kingdom"})
    assert reading.as_of.isoformat() == "2021-05-01T00:00:00+00:00"


def test_a_declared_alias_and_the_policys_zone_are_used(open_memory):
    memory = open_memory(policy={"timezone": "Asia/Tokyo", "scopes": {"market": {"DE": ["Germany"]}}})
    memory.decide("price", 1, scope={"market": "DE"}, effective="2025-06-02", evidence=EVIDENCE)
    assert memory.ask("What was the price in Germany on 2 June 2025?").value == 1
    assert memory.ask("What was the price in Germany on 1 June 2025?").abstention.reason == "not_yet"


def test_an_agent_cannot_take_over_a_question_by_wording(memory):
    memory.decide("seat price", 10, id="approved", evidence=EVIDENCE)
    agent = memory.acting_as("agent:x")
    agent.remember("price per seat", 1, source_type="preference")
    agent.propose("seat price", 2, aliases=["hiring budget"], scope={"market": "Atlantis"})
    assert memory.ask("What is the price per seat?").record.id == "approved"
    assert memory.ask("What is the hiring budget?").record is None
    assert memory.ask("What is the seat price in Atlantis?").action == "warn"


def test_known_at_hides_later_keys(memory):
    first = memory.remember("office", "Leeds")
    memory.remember("office dog", "Rex")
    assert memory.ask("What is the office dog?").value == "Rex"
    assert memory.ask("What is the office dog?", known_at=first.position).record is None


def test_an_erased_key_or_scope_value_does_not_show_in_a_reading(memory):
    memory.remember("desk", "by the door")
    for record in (memory.remember("jane.diagnosis", "flu"), memory.remember("desk", 4, scope={"person": "Jane Doe"})):
        memory.erase(record.id)
    assert "jane" not in repr(memory.ask("diagnosis?")).lower()
    assert memory.ask("Which desk is for jane doe?").reading.scope == {}


@pytest.mark.parametrize(
    ("question", "cause"), [(" ", "empty"), ("a\0", "NUL"), ("a" * 65537, "64 KB"), (None, "text")]
)
def test_an_unusable_question_is_refused(shop, question, cause):
    with pytest.raises(InvalidQuestion, match=cause):
        shop.ask(question)


PIECES = 'delivery fee in on of last next May 31 0 2025 9999 0000-00-00 13/13/2020 ago Q4 end before " * ( NEAR IT 费'


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=9))
def test_any_jumble_of_words_gets_a_ruling_with_a_value_only_if_it_may_be_used(shop, pieces):
    ruling = shop.ask(" ".join(pieces))
    assert (ruling.value is not None) == (ruling.action in ("answer", "warn"))


def test_a_scope_in_another_sentence_is_used_with_a_warning(shop):
    ruling = shop.ask("I live in the United Kingdom. What is the delivery fee? Can you help?")
    assert (ruling.action, ruling.record.id) == ("warn", "uk")


def test_a_key_that_starts_with_a_verb_is_no_order(memory):
    memory.remember("refund.window", 30)
    memory.remember(text="Never refund the app.", source_type="correction")
    assert memory.ask("refund window for the app").value == 30


def test_a_proposal_does_not_make_a_scope_ambiguous(memory):
    memory.remember("fee", 60, scope={"country": "Georgia"})
    memory.remember("tax", 4, scope={"state": "Georgia"})
    memory.acting_as("agent:x").propose("fee", 1, scope={"state": "Ohio"})
    assert memory.ask("What is the fee in Georgia?").value == 60


def test_a_summary_does_not_hide_the_key_that_took_over(memory):
    old = memory.decide("fee", 30, effective="2020-01-01", evidence=EVIDENCE)
    memory.decide("charge", 40, supersedes=old.id, evidence=EVIDENCE)
    memory.remember("fee", 1, source_type="summary")
    assert memory.ask("What is the fee?").value == 40


def test_a_proposals_scope_does_not_hide_a_subject_that_fits(memory):
    memory.remember("ferry.fare", 4)
    memory.remember("bus.fare", 2, aliases=["ferry fare"], scope={"port": "Mull"})
    memory.propose("bus.fare", 3, scope={"port": "Oban"})
    assert memory.ask("What is the ferry fare in Oban?").abstention.reason == "ambiguous"
