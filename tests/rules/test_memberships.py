"""A membership puts a scope value within a group, and so gives it the group's records."""

from itertools import pairwise

import pytest

from inforce import InvalidRecord, NotAuthorized, Overlap, StaleProposal
from support.records import EVIDENCE, decide, ids, outcome, put_within


@pytest.fixture
def fees(memory):
    decide(memory, "fee", 1, effective="2020-01-01")
    decide(memory, "fee", 2, "plan=Basic", effective="2020-01-01")
    decide(memory, "fee", 3, "plan=Gold", effective="2020-01-01")
    decide(memory, "fee", 4, "area=Alps", effective="2020-01-01")
    return lambda scope, **when: outcome(memory.get("fee", scope=scope, **when))


@pytest.mark.on_both_stores
def test_a_member_has_the_value_of_its_group_through_any_number_of_steps(memory, fees):
    put_within(memory, "hut=Eagle", "valley=Aosta", id="hut")
    put_within(memory, "valley=Aosta", "area=Graians", id="valley")
    put_within(memory, "area=Graians", "area=Alps", id="range")
    put_within(memory, "hut=Eagle", "warden=Cooperative", id="beside")
    ruling = memory.get("fee", scope="hut=eagle")
    assert (ruling.value, ids(ruling.trace.memberships)) == (4, ["hut", "valley", "range"])
    assert ruling.trace.scope == {"hut": "eagle"}
    assert 'membership: "hut=Eagle is within valley=Aosta."' in ruling.to_prompt()
    assert fees("hut=Marmot") == ("answer", 1)


@pytest.mark.on_both_stores
def test_a_member_is_narrower_than_its_group_and_is_its_exception(memory, fees):
    put_within(memory, "area=Graians", "area=Alps")
    decide(memory, "fee", 5, "area=Graians", id="own")
    decide(memory, "fee", 6, "area=Andes")
    assert fees("area=Graians") == ("answer", 5)
    of_group = memory.get("fee", scope="area=Alps")
    assert (of_group.value, "own" in ids(of_group.exceptions)) == (4, True)
    assert all(record.scope.get("area") != "Andes" for record in of_group.exceptions)


@pytest.mark.on_both_stores
def test_only_the_memberships_in_force_and_known_at_the_time_count(memory, fees, clock):
    before = memory.log()[-1].position
    put_within(memory, "shop=Oak", "plan=Gold", effective="2024-01-01", expires="2025-01-01")
    assert fees("shop=Oak", as_of="2024-06-01") == ("answer", 3)
    assert fees("shop=Oak", as_of="2023-06-01") == fees("shop=Oak") == ("answer", 1)
    assert fees("shop=Oak", as_of="2024-06-01", known_at=before) == ("answer", 1)


@pytest.mark.on_both_stores
def test_into_another_name_the_later_displaces_whatever_its_source_type(memory, fees, clock):
    put_within(memory, "shop=Oak", "plan=Basic", id="first")
    clock.set("2026-02-01")
    note = memory.remember(scope="shop=Oak", within="plan=Gold", expires="2026-03-01")
    assert (note.status, fees("shop=Oak")) == ("pending", ("answer", 2))
    assert memory.diff(note.id).current.id == "first"
    memory.approve(note.id)
    assert (fees("shop=Oak"), memory.record("first").superseded_by) == (("answer", 3), note.id)
    assert fees("shop=Oak", as_of="2026-04-01") == ("answer", 1)
    memory.retract(note.id)
    assert fees("shop=Oak") == ("answer", 2)


def test_a_temporary_membership_lies_over_the_standing_one(memory, fees):
    put_within(memory, "shop=Oak", "plan=Gold", temporary=True, expires="2026-02-01")
    put_within(memory, "shop=Oak", "plan=Basic")
    assert (fees("shop=Oak"), fees("shop=Oak", as_of="2026-02-02")) == (("answer", 3), ("answer", 2))


@pytest.mark.on_both_stores
def test_a_list_of_members_holds_for_each_until_one_moves(memory, fees):
    put_within(memory, {"shop": ["Oak", "Elm"]}, "plan=Basic")
    put_within(memory, "shop=Elm", "plan=Gold")
    assert (fees("shop=Oak"), fees("shop=Elm")) == (("answer", 2), ("answer", 3))


def test_groups_of_one_name_add_up_and_conflict_unless_one_lies_within_the_other(memory, fees):
    decide(memory, "fee", 7, "area=Italy")
    put_within(memory, "area=Aosta", "area=Alps")
    put_within(memory, "area=Aosta", "area=Italy")
    assert fees("area=Aosta") == ("verify_first", "conflict")
    put_within(memory, "area=Italy", "area=Alps")
    assert fees("area=Aosta") == ("answer", 7)


def test_scope_precedence_decides_between_groups_also_for_their_members(memory, fees):
    put_within(memory, "shop=Oak", "plan=Gold")
    put_within(memory, "shop=Oak", "town=Cogne")
    put_within(memory, "town=Cogne", "area=Alps")
    assert fees("shop=Oak") == ("verify_first", "conflict")
    memory.policy.apply({"scope_precedence": ["area", "plan"]})
    assert fees("shop=Oak") == ("answer", 4)
    decide(memory, "fee", 8, "town=Cogne")
    assert fees("shop=Oak") == ("answer", 8)


def test_a_name_that_the_caller_gave_is_not_overridden(memory, fees):
    put_within(memory, "shop=Oak", "plan=Gold")
    assert fees("shop=Oak; plan=Basic") == ("answer", 2)
    assert fees("shop=Oak; plan=Other") == ("answer", 1)


def test_a_list_lies_within_a_group_that_has_all_its_values(memory, fees):
    put_within(memory, {"area": ["Graians", "Pennines"]}, "area=Alps")
    decide(memory, "fee", 9, {"area": ["Graians", "Pennines"]})
    assert fees("area=Graians") == ("answer", 9)
    decide(memory, "toll", 1, "area=Alps")
    decide(memory, "toll", 2, {"area": ["Graians", "Andes"]})
    assert outcome(memory.get("toll", scope="area=Graians")) == ("verify_first", "conflict")
    assert outcome(memory.get("toll", scope={"area": ["Graians", "Pennines"]})) == ("answer", 1)


def test_a_constraint_and_temporary_authority_of_a_group_bind_its_members(memory, fees):
    put_within(memory, "shop=Oak", "plan=Gold")
    memory.remember("fee", 0, source_type="runbook")
    memory.elevate("runbook", "decision", "outage", "plan=Gold", expires="2026-01-02")
    assert memory.get("fee", scope="shop=Oak").value == 0
    memory.remember("fee", text="Under review.", handling="verify_first", scope="plan=Gold")
    assert (fees("shop=Oak")[0], fees("shop=Elm")[0]) == ("verify_first", "answer")


class TestCircles:
    def test_one_is_refused_when_it_is_proposed_decided_or_approved(self, memory):
        put_within(memory, "a=1", "b=1")
        waiting = memory.propose(scope="c=1", within="a=1", evidence=EVIDENCE)
        put_within(memory, "b=1", "c=1")
        for write in (
            lambda: memory.approve(waiting.id),
            lambda: memory.propose(scope="c=1", within="a=1"),
            lambda: put_within(memory, {"c": [1, 2]}, "b=1"),
            lambda: put_within(memory, "a=1", "a=1"),
        ):
            with pytest.raises(InvalidRecord, match="circle"):
                write()

    def test_links_that_never_hold_together_are_none(self, memory):
        put_within(memory, "team=A", "team=B", effective="2020-01-01", expires="2022-01-01")
        assert put_within(memory, "team=B", "team=A", effective="2022-01-01").status == "approved"

    def test_a_change_may_turn_a_link_round(self, memory):
        put_within(memory, "shop=Oak", "chain=North")
        memory.propose(scope="chain=North", within="shop=Oak", change="swap")
        memory.propose(scope="shop=Oak", within="chain=South", change="swap")
        assert len(memory.approve_change("swap", evidence=EVIDENCE)) == 2

    def test_one_that_an_alias_has_made_can_be_ended(self, memory):
        link = put_within(memory, "team=A", "team=B", effective="2020-01-01")
        memory.policy.apply({"scopes": {"team": {"A": ["B"]}}})
        assert memory.retire(link.id).status == "history"


@pytest.mark.parametrize("order", ["abc", "cab", "cba"])
def test_the_narrowest_wins_in_any_order_where_a_name_comes_back(memory, order):
    for member, group in pairwise(["till=1", "shop=Oak", "plan=Gold", "shop=Chain"]):
        put_within(memory, member, group)
    scopes = {"a": "shop=Oak", "b": "plan=Gold", "c": "shop=Chain"}
    for letter in order:
        decide(memory, "fee", letter, scopes[letter])
    assert memory.get("fee", scope="till=1").value == "a"


def test_the_trace_has_the_membership_that_leads_into_a_range(memory):
    decide(memory, "fee", 1, "seats=10..49")
    link = put_within(memory, "shop=Oak", "seats=25")
    assert ids(memory.get("fee", scope="shop=Oak").trace.memberships) == [link.id]


def test_many_names_with_several_groups_each_do_not_multiply_the_work(memory):
    names = [f"n{number}" for number in range(30)]
    links = [{"scope": {name: "x"}, "within": {name: group}} for name in names for group in "yz"]
    memory.load([*links, {"key": "fee", "value": 1, "scope": dict.fromkeys(names, "z")}], evidence=EVIDENCE)
    assert memory.get("fee", scope=dict.fromkeys(names, "x")).value == 1


@pytest.mark.parametrize(
    "fields",
    [
        {"key": "k"},
        {"value": 1},
        {"scope": None},
        {"scope": "a=1; b=2"},
        {"scope": "a=1..5"},
        {"within": "b=1; c=1"},
        {"within": {"b": [1, 2]}},
        {"within": None, "kind": "membership"},
        {"kind": "claim"},
        {"handling": "block"},
    ],
    ids=str,
)
def test_what_is_no_membership_is_refused(memory, fields):
    with pytest.raises(InvalidRecord):
        memory.propose(**{"scope": "a=1", "within": "b=1", **fields})


def test_a_domain_owns_memberships_by_the_name_of_the_group(open_memory):
    memory = open_memory(policy={"domains": {"sales": {"keys": ["plan"], "approvers": ["cfo"]}}})
    with pytest.raises(NotAuthorized):
        put_within(memory, "shop=Oak", "plan=Gold")
    assert put_within(memory, "shop=Oak", "area=Alps").status == "approved"
    record = put_within(memory.acting_as("cfo"), "shop=Oak", "plan=Gold")
    with pytest.raises(NotAuthorized):
        memory.retire(record.id)


def test_its_words_always_say_what_it_does(memory):
    record = memory.acting_as("agent:x").propose(scope="shop=Oak", within="plan=Gold", text="Just a note.")
    assert (record.kind, record.key, record.within) == ("membership", None, {"plan": "Gold"})
    assert record.text == "shop=Oak is within plan=Gold. Just a note."
    assert memory.revise(record.id, within="plan=Basic", evidence=EVIDENCE).text == "shop=Oak is within plan=Basic."
    assert len(memory.records(scope="plan=Basic")) == 1


@pytest.mark.on_both_stores
def test_a_move_is_stale_or_overlaps_as_a_claim_would(memory):
    waiting = memory.propose(scope="shop=Oak", within="plan=Gold", evidence=EVIDENCE)
    put_within(memory, "shop=Oak", "plan=Basic", effective="2025-01-01")
    with pytest.raises(StaleProposal):
        memory.approve(waiting.id)
    with pytest.raises(Overlap):
        put_within(memory, "shop=Oak", "plan=Gold", effective="2025-01-01")


def test_a_limited_reader_is_ruled_by_a_membership_that_it_cannot_see(memory, fees):
    put_within(memory, "shop=Oak", "plan=Gold")
    memory.policy.apply({"readers": {"agent:shop": {"keys": ["fee"], "hide": ["exceptions"]}}})
    ruling = memory.acting_as("agent:shop").get("fee", scope="shop=Oak")
    assert (ruling.value, ruling.trace.memberships) == (3, ())


@pytest.mark.on_both_stores
def test_erasing_one_leaves_neither_of_its_names_and_revives_nothing(memory, fees, tmp_path):
    put_within(memory, "shop=Oak", "plan=Basic")
    memory.erase(put_within(memory, "shop=Oak", "plan=Sapphire").id)
    memory.erase(put_within(memory, {"shop": ["Juniper", "Larch"]}, "shop=Conifers").id)
    assert fees("shop=Oak") == ("answer", 1)
    memory.admin.verify()
    memory.admin.export(tmp_path / "all.jsonl")
    assert not any(word in (tmp_path / "all.jsonl").read_text().lower() for word in ("sapphire", "juniper", "conifers"))
