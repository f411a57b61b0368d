"""Tests `ask` on messages as people write them: stories, follow-ups and partly named scopes."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import Memory
from support.clock import Clock
from support.records import EVIDENCE, ids

ROWS = [
    {"key": "sick.pay", "value": 60},
    {"key": "sick.pay", "value": 80, "effective": "2026-01-01"},
    {"key": "sick.pay", "value": 90, "effective": "2026-09-01"},
    {"key": "desk.rent", "value": 300},
    {"key": "parking.fee", "value": 45},
    {"key": "team.size", "value": 9},
    {"key": "meal.allowance", "value": 50},
    {"key": "meal.allowance", "value": 74, "scope": {"state": "CO", "city": "Denver"}},
    {"key": "meal.allowance", "value": 59, "scope": {"state": "IL", "city": "Springfield"}, "id": "il"},
    {"key": "meal.allowance", "value": 64, "scope": {"state": "MA", "city": "Springfield"}, "id": "ma"},
    {"key": "request.limit", "value": 100},
    {"key": "request.limit", "value": 900, "scope": {"product": "Maps", "tier": "Platinum"}},
    {"key": "shipping.cost", "value": 5},
    {"key": "shipping.cost", "value": 1919, "scope": {"market": "Nordics"}},
    {"key": "volume.discount", "value": 2},
    {"key": "volume.discount", "value": 1919, "scope": {"buyer": "wholesale"}},
    {"key": "upload.limit", "value": 2, "scope": {"plan": "Basic"}},
    {"key": "upload.limit", "value": 200, "scope": {"plan": "Enterprise"}},
    {"key": "holidays", "value": 11, "scope": {"country": "France"}},
    {"key": "holidays", "value": 14, "scope": {"country": "Spain"}},
]


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    clock = Clock()
    clock.set("2026-05-15T12:00")
    with Memory.open(tmp_path_factory.mktemp("office"), actor="owner", clock=clock) as memory:
        memory.load(ROWS, overlaps="series", effective="2020-01-01", evidence=EVIDENCE)
        yield memory


def outcome(ruling):
    return ruling.action, ruling.value


@pytest.mark.parametrize(
    ("message", "action", "value"),
    [
        ("I joined in June 2025, how much sick pay do I get?", "answer", 80),
        ("i started in 2024 whats the sick pay", "answer", 80),
        ("What is the sick pay, I was hired on 3 May 2023", "answer", 80),
        ("What is the sick pay (I joined in 2024)?", "answer", 80),
        ("Haven't been ill since 2024, remind me of the sick pay", "answer", 80),
        ("When I joined in 2024, it was less. What is the sick pay?", "answer", 80),
        ("Joined in November 2024, sick pay?", "answer", 80),
        ("In 2023, I broke my leg; what is the sick pay these days?", "answer", 80),
        ("Is the sick pay still 60 like it was in 2023?", "answer", 80),
        ("My previous employer paid well so what is the sick pay", "answer", 80),
        ("I joined in 2024 and was wondering how much sick pay I get", "answer", 80),
        ("What is the sick pay? Has it changed since 2024?", "answer", 80),
        ("What is the sick pay for someone who joined in 2023?", "warn", 80),
        ("I have an operation in October 2026. What is the sick pay?", "warn", 80),
        ("I have an operation in June 2026. What is the sick pay?", "answer", 80),
        ("I am filing a claim for March 2024. What is the sick pay?", "warn", 80),
        ("In June 2025, what was the sick pay?", "answer", 60),
        ("back in 2024 what was the sick pay", "answer", 60),
        ("What was the sick pay? I mean in 2024.", "answer", 60),
        ("I was ill in February 2024. What was the sick pay then?", "answer", 60),
        ("When I was ill in 2024, what was the sick pay?", "answer", 60),
        ("I joined in 2026, but what was the sick pay in 2023?", "answer", 60),
        ("I was ill in February 2024. What was the sick pay?", "warn", 60),
        ("What is the sick pay? And what was it in 2024?", "warn", 60),
        ("From October 2026, what is the sick pay?", "answer", 90),
        ("I was born in 1990. What was the desk rent?", "answer", 300),
    ],
)
def test_a_date_counts_only_if_it_is_asked_about(office, message, action, value):
    assert outcome(office.ask(message)) == (action, value)


def test_the_callers_date_wins_over_a_told_one(office):
    assert outcome(office.ask("I was ill in 2024. What was the sick pay then?", as_of="2026-02-01")) == ("answer", 80)


@pytest.mark.parametrize(
    ("message", "action", "value"),
    [
        ("What is the desk rent? Is that per team?", "answer", 300),
        ("whats the desk rent is that per team", "answer", 300),
        ("What is the desk rent? Does it include the parking fee?", "answer", 300),
        ("What is the desk rent? Does it apply to the team?", "answer", 300),
        ("Desk rent? Per month? Which currency? Are you sure?", "answer", 300),
        ("What is the desk rent? Can I pay it later?", "warn", 300),
        ("What is the desk rent? Who founded the company?", "warn", 300),
        ("I saw the desk rent on a bill. How much is it?", "warn", 300),
        ("What is the desk rent? Actually, what is the parking fee?", "answer", 45),
        ("What is the desk rent? And the parking fee?", "answer", 45),
        ("What is the desk rent? Is that parking fee still 45?", "answer", 45),
        ("What is the locker deposit? Is that per team?", "verify_first", None),
    ],
)
def test_a_follow_up_keeps_the_subject_and_a_new_question_changes_it(office, message, action, value):
    assert outcome(office.ask(message)) == (action, value)


def test_a_follow_up_that_asks_for_a_forbidden_act_is_blocked(memory):
    memory.remember("desk.rent", 300)
    memory.remember(text="Never waive the desk rent.", source_type="correction")
    assert memory.ask("What is the desk rent? Is that per month?").value == 300
    assert memory.ask("What is the desk rent? Can I waive the desk rent for them?").action == "block"


@pytest.mark.parametrize(
    ("message", "scope", "action", "value"),
    [
        ("What is the meal allowance in Denver?", None, "answer", 74),
        ("What is the meal allowance?", {"city": "Denver"}, "answer", 74),
        ("What is the meal allowance in Springfield?", {"state": "MA"}, "answer", 64),
        ("I fly to Denver. What is the meal allowance?", None, "warn", 74),
        ("What is the meal allowance in CO?", None, "warn", 50),
        ("What is the meal allowance in Denver, IL?", None, "warn", 50),
        ("What is the meal allowance?", {"state": "CO"}, "answer", 50),
        ("What is the request limit on Platinum?", None, "warn", 900),
        ("What is the request limit?", {"tier": "Platinum"}, "answer", 100),
    ],
)
def test_a_part_of_a_scope_is_completed_from_the_records(office, message, scope, action, value):
    assert outcome(office.ask(message, scope=scope)) == (action, value)


def test_a_part_that_several_records_have_abstains_and_names_them(office):
    ruling = office.ask("What is the meal allowance in Springfield?")
    assert (ruling.action, ruling.record, ruling.abstention.reason) == ("verify_first", None, "needs_scope")
    assert sorted(ids(ruling.abstention.candidates)) == ["il", "ma"]
    assert all(state in ruling.abstention.missing for state in ("state=IL", "state=MA"))


def test_a_hint_does_not_complete_or_split_a_reviewed_scope(memory):
    memory.decide("rate", 1, evidence=EVIDENCE)
    memory.decide("rate", 2, scope={"state": "CO", "city": "Denver"}, evidence=EVIDENCE)
    memory.acting_as("agent:x").remember("rate", 3, scope={"state": "PA", "city": "Denver"}, source_type="preference")
    assert outcome(memory.ask("What is the rate in Denver?")) == ("answer", 2)


def test_a_constraint_on_the_completed_scope_applies(memory):
    memory.remember("room.rate", 2, scope={"state": "CO", "city": "Denver"})
    memory.remember(text="Never disclose the room rate.", source_type="correction", scope={"state": "CO"})
    assert memory.ask("What is the room rate in Denver?").action == "block"


@pytest.mark.parametrize(
    ("message", "scope"),
    [
        ("A buyer in Tromsø asks what the shipping cost is", None),
        ("what is the shipping cost? im in kiruna", None),
        ("our swedish reseller called. shipping cost?", None),
        ("shipping cost? we live on öland", None),
        ("we're all resellers. volume discount?", None),
        ("What is the shipping cost in Spain?", None),
        ("What is the shipping cost?", {"country": "Sweden"}),
        ("They want 800 pallets. What is the volume discount?", None),
        ("i'm a reseller, what is the volume discount?", None),
    ],
)
def test_what_may_be_an_exception_warns_and_shows_the_exceptions(office, message, scope):
    ruling = office.ask(message, scope=scope)
    assert ruling.action == "warn"
    assert "exception: 1919" in ruling.to_prompt()


@pytest.mark.parametrize(
    ("message", "scope"),
    [
        ("Hi Sam, what is the shipping cost?", None),
        ("I am writing the FAQ on Monday. What is the shipping cost?", None),
        ("I have 2 questions. What is the shipping cost?", None),
        ("What is the shipping cost?", {"tenant": "Acme"}),
        ("Is the volume discount still 2?", None),
        ("I live in Kiruna. What is the desk rent?", None),
    ],
)
def test_a_default_that_nothing_puts_in_doubt_is_a_plain_answer(office, message, scope):
    assert office.ask(message, scope=scope).action == "answer"


@pytest.mark.parametrize(
    ("message", "scope", "action", "value"),
    [
        ("What is the upload limit on Enterprise?", {"plan": "Basic"}, "warn", 2),
        ("We may move to Enterprise. What is the upload limit?", {"plan": "Basic"}, "warn", 2),
        ("I am visiting Portugal. How many holidays are there?", {"country": "France"}, "warn", 11),
        ("What is the upload limit on basic?", {"plan": "Basic"}, "answer", 2),
        ("What is the upload limit in Spain?", {"plan": "Basic", "country": "France"}, "answer", 2),
        ("I live in France. How many holidays are there in Spain?", None, "answer", 14),
    ],
)
def test_another_scope_than_the_callers_warns_where_the_key_varies_by_it(office, message, scope, action, value):
    assert outcome(office.ask(message, scope=scope)) == (action, value)


def test_words_and_not_models_choose_between_neighbouring_keys(open_memory, models):
    memory = open_memory(models=models)
    for key, value in [("db.read.timeout", 5), ("db.write.timeout", 30)]:
        memory.remember(key, value, unit="second")
    for key, value in [("Adult-only dental plan", 31), ("Adult-child dental plan", 57)]:
        memory.remember(key, value, unit="USD")
    assert memory.ask("is the timeout for db read queries still five seconds").value == 5
    assert memory.ask("Has the dental premium for the adult-only plan gone up?").value == 31
    assert memory.ask("How long before a db write times out?").value == 30


def test_a_model_does_not_find_a_new_subject_for_a_follow_up(open_memory, models):
    memory = open_memory(models=models)
    for key, value, unit in [("seat.price", 25, "USD"), ("warranty.period", 12, "month"), ("parking.fee", 4, "USD")]:
        memory.remember(key, value, unit=unit)
    assert memory.ask("What is the seat price? Do I pay each month?").value == 25
    assert memory.ask("What is the seat price? Is the warranty 12 months?").value == 12
    assert memory.ask("What is the seat price? What does it cost to park?").value == 4
    assert memory.ask("What is the locker rent? Do I pay each month?").action != "answer"


PIECES = "I joined what is was it that then and if who , . ? ( ) - in 2024 May previous sick pay Denver can $5 back"


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=14))
def test_any_jumble_of_clauses_gets_a_ruling(office, pieces):
    ruling = office.ask(" ".join(pieces))
    assert (ruling.value is not None) == (ruling.action in ("answer", "warn"))


def test_a_very_long_message_is_read_in_good_time(office):
    started = time.process_time()
    ruling = office.ask("I moved in 2024, and is it so? " * 2000 + "What is the shipping cost?")
    assert (ruling.value, time.process_time() - started < 10) == (5, True)
