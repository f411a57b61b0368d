"""The inbox, `diff`, `settle` and the confirmation of overrides, where ranges, lists and groups meet."""

import random

import pytest

from inforce import Memory
from inforce.features.review.settle import find_conflict, settle
from support.records import EVIDENCE, decide, ids, outcome, put_within


def conflicts(memory):
    return [sorted(ids(item.records)) for item in memory.inbox() if item.kind == "conflict"]


def settle_for(memory, chosen):
    (sides,) = conflicts(memory)
    return settle(memory._session, sides, find_conflict(memory._session, sides).mark, chosen, {"evidence": EVIDENCE})


@pytest.mark.on_both_stores
@pytest.mark.parametrize(
    ("first", "second", "common", "inside"),
    [
        ("seats=10..49", "seats=30..60", {"seats": "30..49"}, "seats=35"),
        ("weight=..<2 kg", "weight=1500 g..", {"weight": "1500 g..<2 kg"}, "weight=1.6 kg"),
        ("country=[DE, AT, FR]", "country=[DE, AT, IT]", {"country": "[DE, AT]"}, "country=AT"),
        ("region=EU", "region=Nordics", {"country": "Sweden"}, "city=Lund"),
        ("region=EU", "country=Scandinavia", {"country": "Sweden"}, "city=Lund"),
        ("country=[Sweden, US]", "region=Baltic; seats=5..", None, None),
        ("region=[EU, Asia]", "region=Nordics; seats=5..", {"country": "Sweden", "seats": "5.."}, "city=Lund; seats=7"),
    ],
)
def test_a_crossing_is_a_conflict_until_it_is_settled(memory, first, second, common, inside):
    put_within(memory, "city=Lund", "country=Sweden")
    put_within(memory, "country=[Sweden, US]", "region=Trade" if common else "region=Atlantic")
    put_within(memory, "country=Sweden", "country=Scandinavia")
    put_within(memory, "country=Scandinavia", "region=Nordics")
    put_within(memory, "country=Sweden", "country=Union")
    put_within(memory, "country=Union", "region=EU")
    decide(memory, "fee", 1, first, id="a")
    decide(memory, "fee", 2, second, id="b")
    if common is None:  # The memberships put these countries in another region.
        assert conflicts(memory) == []
        return
    assert conflicts(memory) == [["a", "b"]]
    assert settle_for(memory, "b").scope == common
    assert (conflicts(memory), outcome(memory.get("fee", scope=inside))) == ([], ("answer", 2))


def test_narrower_records_settle_a_crossing_piece_by_piece(memory):
    for value, scope in enumerate(["seats=10..49", "seats=30..60", "seats=30..39", "seats=40..45"]):
        decide(memory, "fee", value, scope, id=f"r{value}")
    assert [item.reason for item in memory.inbox()] == ["Claims of equal authority differ (seats=>45..49)."]
    decide(memory, "fee", 9, "seats=46..49")
    assert memory.inbox() == ()


@pytest.mark.parametrize("seed", range(12))
def test_the_inbox_has_just_the_conflicts_that_questions_meet(memory, seed):
    pick = random.Random(seed)
    for country in "abc":
        for group in pick.sample("XYZ", pick.randrange(3)):
            put_within(memory, f"land={country}", f"land={group}")
    lands = [None, *"abXYZ", "[a, b]", "[b, c]", "[a, X]", "[Y, c]"]
    scopes = {(pick.choice(lands), pick.choice([None, "0..<2", "1..<3", "2..", "..<3"])) for _ in range(5)}
    for value, (land, size) in enumerate(sorted(scopes, key=str)):
        decide(memory, "fee", value, {name: part for name, part in (("land", land), ("size", size)) if part})
    asked = [{"land": land, "size": size} for land in "abcXYZq" for size in (-1, 0, 1, 2, 3, "unknown")]
    met = {id for scope in asked for id in ids(memory.get("fee", scope=scope).conflicts)}
    assert {id for sides in conflicts(memory) for id in sides} == met


def test_a_search_that_is_cut_short_says_so(memory):
    rows = [{"key": "fee", "value": n, "scope": {name: f"v{n}"}} for name in ("land", "plan") for n in range(24)]
    memory.load([{**row, "status": "noted", "source_type": "current_state"} for row in rows])
    assert [item.key for item in memory.inbox() if item.kind == "unchecked"] == ["fee"]


def test_two_plans_of_one_member_at_once_are_a_conflict(memory, clock):
    memory.propose(scope="shop=[Oak, Elm]", within="plan=Basic", id="a", change="plans")
    memory.propose(scope="shop=[Oak, Ash]", within="plan=Gold", id="b", change="plans")
    assert "shop=Oak would be in more than one plan" in memory.diff_change("plans").diffs[0].warnings[-1]
    memory.approve_change("plans", evidence=EVIDENCE)
    assert conflicts(memory) == [["a", "b"]]
    settled = settle_for(memory, "b")
    assert (settled.scope, settled.within, conflicts(memory)) == ({"shop": "Oak"}, {"plan": "Gold"}, [])


@pytest.mark.on_both_stores
def test_the_diff_of_a_membership_names_what_it_moves(open_memory):
    memory = open_memory(policy={"readers": {"clerk": {"keys": ["land", "vat"]}}})
    put_within(memory, "land=Sweden", "land=Nordics")
    for key, value, scope in [
        ("warranty", 24, "land=EU; seats=5.."),
        ("same", 1, None),
        ("same", 1, "land=EU"),
        ("own", 1, "land=Sweden"),
        ("own", 2, "land=EU"),
        ("vat", 20, "land=EU"),
        ("vat", 25, "land=Nordics"),
    ]:
        decide(memory, key, value, scope)
    memory.propose(scope="land=Sweden", within="land=EU", id="joins", evidence=EVIDENCE)
    assert memory.diff("joins").warnings == (
        "For land=Sweden, it would change the ruling on 'warranty'.",
        "For land=Sweden, it would create a conflict on 'vat'.",
    )
    assert "warranty" not in str(memory.acting_as("clerk").diff("joins").warnings)


def test_a_note_that_overrules_through_a_range_a_list_or_a_group_needs_confirmation(inforce):
    with Memory.open(actor="owner") as memory:
        put_within(memory, "land=Spain", "land=EU")
        decide(memory, "fee", 5, "land=EU; seats=10..49", id="fee")
        for scope in ("land=Spain; seats=12", "land=[EU, US]; seats=40.."):
            refused = inforce(f"remember fee 3 --scope '{scope}'")
            assert refused.exit_code and len(memory.records()) == 2, scope
        for scope in ("land=US; seats=12", "land=Spain; seats=50.."):
            assert inforce(f"remember fee 3 --scope '{scope}'").exit_code == 0, scope
