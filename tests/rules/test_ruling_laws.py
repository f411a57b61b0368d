"""Tests the seven laws of a ruling on real memories with random histories."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import InforceError
from support.random_histories import Call, driving, histories, outline, seeds, some_policy
from support.records import ids, loosened, record_id

NEWCOMER = "agent:new"
BELOW_OR_AT_SUMMARY = ("summary", "preference", "archive")

# Shares of the profile's examples, so that a larger profile makes a deeper search.
a_few_examples = settings(max_examples=settings.default.max_examples // 8)
short_histories = histories(min_steps=3, max_steps=12, grouped=0.5)
several_seeds = st.lists(seeds, min_size=4, max_size=6, unique=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("memory")


@contextmanager
def played(folder, history):
    setting, steps = history
    with driving(folder, setting) as driver:
        driver.play(steps)
        yield driver


def questions_for(driver, seed, count=4):
    dice = driver.dice(seed)
    return [dice.question() for _ in range(count)]


def rulings_on(driver, questions):
    return [driver.memory.get(**question) for question in questions]


def step_off_the_edges(driver):
    """A write moves "now" by a microsecond, which must not be what carries it over a start or an end."""
    driver.wait(timedelta(seconds=1))


def before_and_after(driver, call, questions):
    step_off_the_edges(driver)
    before = rulings_on(driver, questions)
    result = driver.perform(call)
    return result, list(zip(before, rulings_on(driver, questions), strict=True))


def is_hint(record):
    return record.author.startswith("agent:") and not record.approved_at and record.status in ("noted", "history")


@a_few_examples
@given(history=short_histories, additions=several_seeds)
def test_a_pending_record_never_changes_the_record_or_loosens_the_action(folder, history, additions):
    with played(folder, history) as driver:
        for seed in additions:
            dice = driver.dice(seed)
            fields = dice.membership() if driver.setting.links and dice.chance(0.5) else dice.fields()
            verb = dice.pick(["propose", "propose", "remember"])
            call = Call(dice.actor("propose"), verb, fields | dice.change("remember"))
            added, pairs = before_and_after(driver, call, questions_for(driver, seed))
            if isinstance(added, InforceError) or added.status == "pending":
                for before, after in pairs:
                    assert record_id(after) == record_id(before)
                    assert not loosened(before, after)


def outranks_summaries(claim, ruling):
    lifted = any(elevation.source_type == "summary" for elevation in ruling.trace.elevations)
    return claim.source_type not in BELOW_OR_AT_SUMMARY and not lifted


@a_few_examples
@given(history=short_histories, additions=several_seeds)
def test_a_summary_never_takes_the_place_of_a_higher_ranked_claim_that_is_not_a_hint(folder, history, additions):
    with played(folder, history) as driver:
        for seed in additions:
            dice = driver.dice(seed)
            # Not `decide`: an approver may supersede anything with anything.
            call = Call(dice.actor("remember"), "remember", dice.fields() | {"source_type": "summary"})
            _, pairs = before_and_after(driver, call, questions_for(driver, seed))
            for before, after in pairs:
                claim = before.record
                if claim and claim.kind == "claim" and not is_hint(claim) and outranks_summaries(claim, after):
                    assert not (after.record and after.record.source_type == "summary")


@a_few_examples
@given(history=short_histories, additions=several_seeds)
def test_a_new_gate_never_loosens_the_action(folder, history, additions):
    with played(folder, history) as driver:
        for seed in additions:
            dice = driver.dice(seed)
            # One that supersedes another record does more than add a gate.
            gate = {"kind": "constraint", "handling": dice.pick(["warn", "verify_first"]), "supersedes": []}
            call = Call(dice.actor("remember"), dice.pick(["remember", "decide"]), dice.fields() | gate)
            _, pairs = before_and_after(driver, call, questions_for(driver, seed))
            assert not any(loosened(before, after) for before, after in pairs)


@a_few_examples
@given(history=histories(without=["elevate"], min_steps=3, max_steps=12, grouped=0.5), additions=several_seeds)
def test_a_record_whose_scope_contradicts_the_questions_changes_nothing(folder, history, additions):
    with played(folder, history) as driver:
        for seed in additions:
            dice = driver.dice(seed)
            here, elsewhere = dice.random.sample([{"market": "de"}, {"market": "fr"}], 2)
            questions = [each | {"scope": each["scope"] | here} for each in questions_for(driver, seed)]
            fields = dice.fields() | ({"supersedes": [dice.admitted()]} if dice.chance(0.4) else {})
            verb = dice.pick(["remember", "decide", "propose"])
            call = Call(dice.actor(verb), verb, fields | {"scope": fields["scope"] | elsewhere})
            for before, after in before_and_after(driver, call, questions)[1]:
                # `derived_from` and an elevation's `until` follow a record of any scope, which this one may displace.
                if not (before.record and before.record.derived_from):
                    assert outline(after) == outline(before)


@a_few_examples
@given(history=histories(without=["erase"], max_steps=16, grouped=0.5))
def test_a_ruling_at_a_past_position_never_changes(folder, history):
    setting, steps = history
    with driving(folder, setting) as driver:
        questions, rulings = [], []
        for seed in steps:
            driver.play([seed])
            asked = [question | {"known_at": driver.position} for question in questions_for(driver, seed, count=2)]
            questions += asked
            rulings += rulings_on(driver, asked)
        driver.wait(timedelta(days=99))
        driver.memory.policy.apply(some_policy(driver.dice(steps[0]).random))
        assert rulings_on(driver, questions) == rulings


def after_import(folder, history, seed, shuffled):
    with played(folder, history) as driver:
        dice = driver.dice(seed)
        call, more = Call(dice.actor("load"), "load", dice.load()), dice.load()
        unnamed = [{name: value for name, value in dice.row().items() if name != "id"} for _ in range(2)]
        rows = [*call.arguments["data"], *more["data"], *unnamed, unnamed[0]]
        questions = questions_for(driver, seed, count=8)
        if shuffled:
            dice.random.shuffle(rows)
        result = driver.perform(call._replace(arguments=call.arguments | {"data": rows}))
        return type(result), {record.id: record for record in driver.records}, rulings_on(driver, questions)


@a_few_examples
# The ids of revisions are random.
@given(history=histories(without=["revise", "confirm"], min_steps=0, max_steps=6, grouped=0.5), seed=seeds)
def test_the_order_of_an_imports_rows_is_irrelevant(folder, same_ids, history, seed):
    assert after_import(folder, history, seed, shuffled=True) == after_import(folder, history, seed, shuffled=False)


def newcomers_call(driver, seed):
    """Any verb, but mostly those that an agent may use."""
    dice = driver.dice(seed)
    if dice.chance(0.5):
        return dice.call()._replace(actor=NEWCOMER)
    noteable = dice.pick(["current_state", "preference", "preference", "summary", "unresolved"])
    return Call(NEWCOMER, "remember", dice.fields() | {"source_type": noteable})


def check_agent_gained_nothing(before, after):
    if before.record:
        assert record_id(after) == record_id(before)
        assert not loosened(before, after)
    if after.value is not None and before.value is None:
        assert before.abstention.reason == "no_record"


@a_few_examples
@given(history=short_histories, attempts=st.lists(seeds, min_size=6, max_size=10, unique=True))
def test_an_unapproved_agent_cannot_take_over(folder, history, attempts):
    with played(folder, history) as driver:
        step_off_the_edges(driver)
        # Hints displace each other whoever wrote them, so another agent's is no protected record.
        had_hints = any(map(is_hint, driver.records))
        questions = questions_for(driver, attempts[0])
        untouched = rulings_on(driver, questions)
        for seed in attempts:
            driver.perform(newcomers_call(driver, seed))
            for before, after in zip(untouched, rulings_on(driver, questions), strict=True):
                assert set(ids(before.gates + before.blocked)) <= set(ids(after.gates + after.blocked))
                if not had_hints:
                    check_agent_gained_nothing(before, after)
