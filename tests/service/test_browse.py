"""Tests the calls that show records, their history and the log."""

import pytest

from inforce import InvalidQuestion, NotFound
from support.clock import utc
from support.records import EVIDENCE, ids

pytestmark = pytest.mark.on_both_stores


@pytest.fixture(autouse=True)
def _records(memory):
    memory.decide("price.pro", 2, id="now", effective="2025-06-01", evidence=EVIDENCE, reason="Costs rose.")
    memory.decide("price.pro", 1, id="old", effective="2025-01-01", evidence=EVIDENCE)
    memory.decide("price.pro", 3, id="de", scope={"market": "DE", "plan": "x"}, evidence=EVIDENCE)
    memory.acting_as("agent:a").propose("price.pro", 4, id="wish", effective="2027-01-01")
    memory.reject(memory.propose("price.pro", 5, id="no").id, "Too high.")
    memory.retract(memory.remember("price.pro", 6, id="wrong").id)
    memory.erase(memory.remember("price.pro", 7, id="gone").id)
    memory.remember("Price Max", 8, id="max")
    memory.remember(text="A note without a key.", id="free")


def test_a_record_is_shown_as_it_stands_now(memory):
    old = memory.record("old")
    assert (old.value, old.status, old.superseded_by, old.ends) == (1, "history", "now", utc("2025-06-01"))


def test_a_status_follows_the_clock(memory, clock):
    memory.remember("seats", 1, id="a", expires="2026-02-01")
    assert memory.record("a").status == "noted"
    clock.set("2026-02-01")
    assert memory.record("a").status == "history"


def test_changing_what_was_read_does_not_change_the_memory(memory):
    memory.remember("sizes", ["S"], id="a", scope={"site": "x"}).value.append("M")
    memory.record("a").scope.clear()
    assert (memory.record("a").value, memory.record("a").scope) == (["S"], {"site": "x"})


@pytest.mark.parametrize("id", ["nothing", "no-", "NOW", "", None, "\0"])
def test_an_unknown_id_is_not_found(memory, id):
    with pytest.raises(NotFound, match="id"):
        memory.record(id)


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({}, "now old de wish no wrong max free"),
        ({"key": "PRICE_max"}, "max"),
        ({"key": "price"}, ""),
        ({"key": "price.m??"}, "max"),
        ({"key": "price.*", "status": "approved"}, "now de"),
        ({"key": "[p]rice*"}, ""),
        ({"scope": {"Market": "de"}}, "de"),
        ({"scope": {"market": "FR"}}, ""),
        ({"status": "noted"}, "max free"),
        ({"status": "history"}, "old"),
        ({"status": "pending"}, "wish"),
        ({"status": "rejected"}, "no"),
        ({"status": "retracted"}, "wrong"),
        ({"status": "erased"}, "gone"),
        ({"status": "erased", "key": "price.*"}, ""),
    ],
)
def test_records_are_filtered_and_listed_in_the_order_written(memory, filters, expected):
    assert ids(memory.records(**filters)) == expected.split()


def test_a_timeline_runs_by_start_without_what_never_held(memory):
    assert ids(memory.timeline("Price Pro")) == ["old", "now", "de", "wish"]
    assert ids(memory.timeline("price.pro", scope={"market": "DE"})) == ["de"]
    assert memory.timeline("unknown") == ()


def test_the_log_says_who_did_what_and_why(memory):
    log = memory.log()
    assert [entry.position for entry in log] == list(range(13))
    assert [(entry.actor, entry.verb, entry.ids, entry.reason) for entry in (log[1], log[4], log[6])] == [
        ("owner", "decide", ("now",), "Costs rose."),
        ("agent:a", "propose", ("wish",), None),
        ("owner", "reject", ("no",), "Too high."),
    ]
    assert (log[1].recorded, len({entry.hash for entry in log})) == (memory.record("now").recorded, 13)


def test_an_import_is_one_transaction(memory):
    memory.load([{"id": "x", "key": "x", "value": 1}, {"id": "y", "key": "y", "value": 2}], evidence=EVIDENCE)
    assert [(entry.position, entry.verb, entry.ids) for entry in memory.log(limit=1)] == [(13, "load", ("x", "y"))]


@pytest.mark.parametrize("limit", [2, 99])
def test_a_limit_keeps_the_latest_transactions(memory, limit):
    assert memory.log(limit=limit) == memory.log()[-limit:]


@pytest.mark.parametrize(
    ("verb", "name", "given"),
    [("records", "status", "live"), ("records", "scope", 5), ("timeline", "key", ""), ("log", "limit", 0)],
)
def test_a_senseless_filter_is_refused_by_name(memory, verb, name, given):
    with pytest.raises(InvalidQuestion, match=name):
        getattr(memory, verb)(**{name: given})


def test_search_filters_by_status_before_its_limit(memory):
    memory.retire(memory.remember(text="The ferry left once.", id="left", effective="2025-01-01").id)
    rows = [{"text": f"The ferry leaves from pier {number}."} for number in range(220)]
    memory.load(rows, status="noted", source_type="current_state")
    assert ids(memory.search("ferry pier", status="history", limit=1)) == ["left"]
    found = {status: ids(memory.search("pro price", status=status)) for status in ("pending", "rejected", "history")}
    assert found == {"pending": ["wish"], "rejected": ["no"], "history": ["old"]}


@pytest.mark.parametrize(("status", "cause"), [("open", "give one of pending"), ("retracted", "use `records`")])
def test_search_refuses_a_status_that_it_cannot_find(memory, status, cause):
    with pytest.raises(InvalidQuestion, match=cause):
        memory.search("price", status=status)
