"""Random histories give the same errors and rulings in a real memory as in the reference model."""

from dataclasses import replace
from datetime import timedelta
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import InforceError, InvalidRecord, Memory, NotFound, Record
from support.random_histories import DATES, SCOPES, TUPLES, Call, driving, histories, outline, seeds
from support.records import EVIDENCE, ids
from support.reference_model import Model, Refused


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("memory")


class Comparison:
    def __init__(self, driver):
        self.driver, self.memory = driver, driver.memory
        self.model = Model(driver.setting.policy, driver.clock)

    def write(self, call):
        result = self.driver.perform(call)
        assert outcome_of(result) == self.expected_outcome(call, result)
        assert self.driver.position == self.model.ledger.position

    def expected_outcome(self, call, result):
        arguments = call.arguments
        if call.verb in ("revise", "confirm"):
            arguments = arguments | {"new_id": getattr(result, "id", "refused")}
        try:
            return self.model.write(call.actor, call.verb, arguments)
        except Refused as refusal:
            return str(refusal)

    def ask(self, question):
        ruling = outline(self.memory.get(**question))
        expected = self.model.get(**question)
        if ruling != expected and self.driver.setting.links:
            # An erased record still limits a hint, but its masked scope is in no group, range or list.
            expected = self.model.get(**question, without_erased=True)
        assert ruling == expected, question
        return ruling

    def ask_around(self, seed, times):
        dice = self.driver.dice(seed)
        for _ in range(times):
            self.ask(dice.question() | ({"known_at": dice.known_at()} if dice.chance(0.25) else {}))

    def check_statuses(self):
        ledger, now = self.model.ledger, self.model.now
        expected = {record.id: ledger.status(record, now) for record in ledger.records if not record.erased}
        assert {record.id: record.status for record in self.memory.records()} == expected

    def check_copy(self, folder, seed):
        self.memory.admin.verify()
        self.memory.admin.export(file := folder / "export.jsonl", overwrite=True)
        with Memory.open(folder, namespace=uuid4().hex, actor="ann", clock=self.driver.clock) as self.memory:
            self.memory.admin.import_(file)
            self.ask_around(seed, times=4)
            self.check_statuses()


def outcome_of(result):
    if isinstance(result, InforceError):
        return type(result).__name__
    return result.status if isinstance(result, Record) else None


def compare(driver, steps):
    comparison = Comparison(driver)
    for seed in steps:
        comparison.write(driver.next_call(seed))
        comparison.ask_around(seed, times=2)
    comparison.ask_around(steps[0], times=12)
    comparison.check_statuses()
    return comparison


@settings(max_examples=settings.default.max_examples // 3)
@given(history=histories())
def test_a_memory_agrees_with_the_model(folder, history):
    with driving(folder, history[0]) as driver:
        compare(driver, history[1])


@settings(max_examples=settings.default.max_examples // 8)
@given(history=histories(min_steps=16, grouped=1), seed=seeds)
def test_a_memory_with_groups_and_changes_agrees_and_so_does_its_copy(folder, history, seed):
    with driving(folder, history[0]) as driver:
        compare(driver, history[1]).check_copy(folder, seed)


def crowding_rows(dice, name):
    """More rows than a ruling shows, for the named tuple, on few dates so that ties are many."""
    now, day = dice.driver.clock.now, timedelta(days=1)
    for number in range(dice.pick([7, 7, 8, 12])):
        past = now - dice.pick([2, 3, 4]) * day
        row = {"id": dice.driver.new_id(), "key": "host", "value": 1, "evidence": EVIDENCE, "effective": past}
        overlay = {"temporary": True, "expires": now + 99 * day}
        shapes = {
            "pending": {"status": "pending", "effective": dice.pick([past, None])},
            "upcoming": {"effective": past + 50 * day, **overlay},
            "history": dice.pick([{"expires": past + day}, {"state": "archived"}, {"status": "history"}]),
            "rejected": {"status": "rejected", "effective": dice.pick([past, None])},
            "overruled": {"source_type": "preference", **overlay},
            "conflicts": {"value": number, "effective": DATES[0], "temporary": True, "expires": now + 99 * day},
            "exceptions": {"scope": dice.pick(SCOPES[1:]), **overlay},
            "gates": {"source_type": "unresolved"},
            "blocked": {"kind": "constraint", "handling": "block"},
        }
        yield row | shapes[name]


@pytest.mark.parametrize("name", TUPLES)
@settings(max_examples=settings.default.max_examples // 33)
@given(history=histories(min_steps=2, max_steps=4), batches=st.lists(seeds, min_size=3, max_size=4, unique=True))
def test_a_long_tuple_is_cut_to_the_latest_twenty(folder, name, history, batches):
    setting, steps = history
    with driving(folder, replace(setting, keys=["host"])) as driver:
        comparison = Comparison(driver)
        if name == "overruled":
            comparison.write(Call("ann", "decide", {"id": "top", "key": "host", "value": 2, "evidence": EVIDENCE}))
        for seed in batches:
            rows = list(crowding_rows(driver.dice(seed), name))
            comparison.write(Call("ann", "load", {"data": rows, "overlaps": "keep"}))
        assert name in comparison.ask({"key": "host"})["truncated"]
        for seed in steps:
            comparison.write(driver.next_call(seed))
            comparison.ask({"key": "host"})
            comparison.ask_around(seed, times=2)


def test_a_later_write_leaves_the_past_of_a_history_row_alone(memory, clock):
    memory.decide("fee", 2, effective="2026-06-01", evidence=EVIDENCE)
    memory.load([{"key": "fee", "value": 1, "effective": "2025-01-01", "status": "history", "evidence": EVIDENCE}])
    clock.set("2026-02-01")
    memory.decide("fee", 3, evidence=EVIDENCE)
    assert memory.get("fee", as_of="2025-06-01").value == 1


def test_what_is_derived_from_a_change_that_was_called_off_needs_verifying(memory):
    rise = memory.decide("price", 120, effective="2026-06-01", evidence=EVIDENCE)
    memory.remember("forecast", 1200, derived_from=[rise.id])
    assert memory.get("forecast").action == "answer"
    memory.retire(rise.id)
    assert memory.get("forecast").action == "verify_first"


def test_an_elevation_builds_on_an_earlier_one_whose_source_type_has_no_claim(memory):
    terms = {"mode": "outage", "scope": {"service": "payments"}, "expires": "2026-01-03"}
    memory.decide("failover", "wait", evidence=EVIDENCE)
    memory.remember("failover", "now", source_type="runbook")
    first = memory.elevate("incident", "decision", **terms)
    second = memory.elevate("runbook", "incident", **terms)
    ruling = memory.get("failover", scope=terms["scope"])
    assert ruling.value == "now"
    assert ids(ruling.trace.elevations) == [first.id, second.id]


def test_a_history_row_cannot_be_approved_to_start_after_it_expires(memory):
    span = {"effective": "2024-01-01", "expires": "2025-01-01"}
    memory.load([{"id": "old", "key": "fee", "value": 1, "status": "history", **span}])
    with pytest.raises(InvalidRecord):
        memory.approve("old", effective="2025-06-01", evidence=EVIDENCE)
    assert memory.approve("old", evidence=EVIDENCE).status == "history"


def test_an_import_reports_an_unknown_id_before_a_cycle(memory):
    rows = [{"id": "a", "supersedes": ["b", "missing"]}, {"id": "b", "supersedes": ["a"]}]
    with pytest.raises(NotFound):
        memory.load(rows, key="fee", value=1)
