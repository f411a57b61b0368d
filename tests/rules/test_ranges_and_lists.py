"""A scope may give a name a range or a list, and a record then holds for every value in it."""

import random

import pytest

from inforce import InvalidQuestion, InvalidRecord
from support.records import decide, ids, outcome


@pytest.mark.parametrize(
    ("name", "held", "inside", "outside"),
    [
        ("seats", "10..49", [10, "49", 25.5, "25 seats", "11..20", [10, 12]], [9, 49.5, "-10"]),
        ("seats", " 10 .. 49 seats", [10], [50]),
        ("seats", "1,000..", [1000, "2,500", 10**15], [999]),
        ("age", "..17", [17, 0, -3], ["17.01"]),
        ("size", "2..<5", [2, "4.999"], [5]),
        ("size", ">2..5", ["2.001", 5], [2]),
        ("cold", "-20..-5", [-20, "−7"], [-4, 0]),
        ("weight", "2..10 kg", ["2000 g", "2kg", "10 KG", "5 lb"], ["1999 g", "1 tonne"]),
        ("weight", "500 g..2 kg", ["0.5 kg"], ["499 g"]),
        ("weight", "30.. kg", ["30 kg"], ["29 kg"]),
        ("weight_kg", "2..10", [2, "3000 g"], [11]),
        ("total", "$50..<100", ["50 USD", "$99.99"], ["USD 100"]),
        ("tenure", "1..<3 years", ["12 months", "35 months"], ["36 months"]),
        ("power", "5..9 kW", ["7 kW"], ["10 kW"]),
    ],
    ids=str,
)
def test_a_range_holds_the_amounts_between_its_ends(memory, name, held, inside, outside):
    decide(memory, "rate", 0)
    decide(memory, "rate", 1, {name: held})
    rulings = [outcome(memory.get("rate", scope={name: asked})) for asked in inside + outside]
    assert rulings == [("answer", 1)] * len(inside) + [("answer", 0)] * len(outside)


@pytest.mark.parametrize("asked", [3, "3 m", "heavy"])
@pytest.mark.on_both_stores
def test_an_amount_that_does_not_compare_never_gets_the_default_as_a_plain_answer(memory, asked):
    decide(memory, "rate", 1, "weight=2..10 kg")
    assert outcome(memory.get("rate", scope={"weight": asked})) == ("verify_first", "needs_scope")
    decide(memory, "rate", 0)
    ruling = memory.get("rate", scope={"weight": asked})
    assert (ruling.action, "2..10 kg" in ruling.trace.reasons[0]) == ("warn", True)


@pytest.mark.on_both_stores
def test_an_inner_range_is_narrower_and_crossing_ones_conflict_where_they_cross(memory):
    for value, held in enumerate(["1..100", "10..20", "15", "90..200"]):
        decide(memory, "rate", value, {"seats": held})
    rulings = [outcome(memory.get("rate", scope={"seats": seats}))[1] for seats in (5, 12, 15, 95, 150, 201)]
    assert rulings == [0, 1, 2, "conflict", 3, "no_record"]
    whole = memory.get("rate", scope="seats=10..20")
    assert (whole.value, [record.value for record in whole.exceptions]) == (1, [2])


def test_a_range_is_no_misspelling_of_its_end(memory):
    decide(memory, "rate", 0)
    decide(memory, "rate", 1, "seats=3")
    assert outcome(memory.get("rate", scope="seats=..3")) == ("answer", 0)


@pytest.mark.on_both_stores
def test_the_index_finds_what_a_scan_would(memory):
    chance = random.Random(18)
    ends = [
        sorted(chance.choice([-1, 1]) * chance.randrange(10 ** chance.randrange(1, 7)) for _ in "ab") for _ in range(15)
    ]
    for number, (low, high) in enumerate(dict.fromkeys(map(tuple, ends))):
        memory.remember(
            "rate", text="Check.", handling="warn", scope={"n": f"{low}..{high}"}, id=f"{number} {low} {high}"
        )
    for asked in {end + step for pair in ends for end in pair for step in (-1, 0, 1)}:
        found = {tuple(map(int, id.split()[1:])) for id in ids(memory.get("rate", scope={"n": asked}).gates)}
        assert found == {(low, high) for low, high in ends if low <= asked <= high}


def test_one_range_or_list_in_other_words_is_the_same_line(memory):
    for first, second, asked in [("2..10 kg", "2000 g..10000 g", "3 kg"), (["DE", "AT"], "[at, de]", "AT")]:
        old, new = decide(memory, "rate", 1, {"of": first}), decide(memory, "rate", 2, {"of": second})
        assert (memory.get("rate", scope={"of": asked}).value, memory.record(old.id).superseded_by) == (2, new.id)


@pytest.mark.parametrize(
    "held",
    [
        "9..1",
        "1,5..2,5",
        "1...9",
        f"1..{10**30}",
        "[a, A]",
        "5..<5",
        "1 kg..5 m",
        [],
        ["1..5", "7"],
        [["a"]],
        list(range(501)),
    ],
    ids=str,
)
def test_an_empty_or_mixed_range_or_list_is_refused(memory, held):
    with pytest.raises(InvalidRecord, match="scope"):
        decide(memory, "rate", 1, {"n": held})


@pytest.mark.parametrize("held", ["v1..v3", "1.2.3..1.4", "2025-01..2025-03", "..", "wait...", "../docs", "[draft]"])
def test_other_text_with_dots_or_brackets_is_text(memory, held):
    decide(memory, "rate", 1, {"n": held})
    assert (memory.get("rate", scope={"n": held}).value, memory.get("rate", scope={"n": 2}).value) == (1, None)


@pytest.mark.on_both_stores
def test_a_value_is_narrower_than_a_list_and_a_list_than_a_longer_one(memory):
    for value, held in enumerate([["A", "B", "C", "D"], ["A", "B"], "A", ["D", "E"]]):
        decide(memory, "rate", value, {"zone": held})
    rulings = [outcome(memory.get("rate", scope={"zone": zone}))[1] for zone in "abcdef"]
    assert rulings == [2, 1, 0, "conflict", 3, "no_record"]
    assert outcome(memory.get("rate", scope={"zone": ["B", "C"]})) == ("answer", 0)


def test_a_list_comes_back_as_text_that_means_the_same(memory):
    record = decide(memory, "rate", 1, {"city": ["Washington, D.C.", 'The "Loop"', "Boston", "boston"], "n": ["x"]})
    assert record.scope == {"city": '["Washington, D.C.", "The ""Loop""", boston]', "n": "x"}
    assert memory.get("rate", scope=record.scope).value == 1
    assert memory.get("rate", scope={"city": "washington, d.c.", "n": "x"}).value == 1
    assert ids(memory.records(scope="city=Boston")) == [record.id]


@pytest.mark.on_both_stores
def test_the_values_of_a_list_are_declared_and_aliased_like_any_other(memory):
    decide(memory, "rate", 1, {"market": ["Deutschland", "AT"]})
    memory.policy.apply({"scopes": {"market": {"DE": ["Deutschland"], "AT": [], "CH": ["Swiss"]}}})
    assert memory.get("rate", scope="market=DE").value == 1
    assert decide(memory, "rate", 2, {"market": ["swiss", "at"]}).scope == {"market": "[CH, AT]"}
    with pytest.raises(InvalidQuestion, match="not a declared market"):
        memory.get("rate", scope={"market": ["DE", "FR"]})


def test_a_wider_range_may_supersede_and_a_narrower_may_not(memory):
    old = decide(memory, "rate", 1, "seats=10..49")
    with pytest.raises(InvalidRecord, match="cannot supersede"):
        decide(memory, "rate", 2, "seats=10..20", supersedes=[old.id])
    decide(memory, "rate", 2, "seats=5..", supersedes=[old.id])
    assert memory.get("rate", scope="seats=20").value == 2


@pytest.mark.on_both_stores
def test_erasure_takes_the_values_of_a_list_out_of_every_index(memory):
    decide(memory, "rate", 1, {"shop": ["Oak", "Elm"], "seats": "1..5"})
    memory.erase(decide(memory, "rate", 2, {"shop": ["Oak", "Juniper"], "seats": "7..9"}).id)
    assert memory.get("rate", scope="shop=Oak; seats=2").value == 1
    memory.admin.verify()
