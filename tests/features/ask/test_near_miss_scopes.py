"""A ruling warns of a scope that the question nearly names or leaves out."""

import pytest

from support.records import EVIDENCE


@pytest.fixture
def tolls(memory):
    memory.decide("toll", 1, evidence=EVIDENCE)
    for number, scope in enumerate([{"city": "São Paulo"}, {"city": "Rotterdam"}, {"gate": "A-12"}], 2):
        memory.decide("toll", number, scope=scope, evidence=EVIDENCE)
    memory.decide("toll", 9, scope={"customer_id": "acme-7"}, evidence=EVIDENCE)
    return memory


@pytest.mark.parametrize(
    ("name", "given", "near"),
    [
        *(("city", given, "São Paulo") for given in ("sao_paulo", "São  Paulo", "SaoPaulo")),
        *(("city", given, "Rotterdam") for given in ("Rotterdam.", "Roterdam")),
        ("gate", "a12", "A-12"),
    ],
)
def test_a_near_miss_warns_and_names_the_near_value(tolls, name, given, near):
    for ruling in (tolls.get("toll", scope={name: given}), tolls.ask("What is the toll?", scope={name: given})):
        assert (ruling.action, ruling.value) == ("warn", 1) and near in " ".join(ruling.trace.reasons)


@pytest.mark.parametrize("scope", [{"city": "Amsterdam"}, {"gate": "A-13"}, {"customer_id": "acme-8"}])
def test_another_value_gets_the_default(tolls, scope):
    assert tolls.get("toll", scope=scope).action == "answer"


def test_a_near_customer_is_not_named(tolls):
    ruling = tolls.get("toll", scope={"customer_id": "acme_7"})
    assert (ruling.action, ruling.value) == ("warn", 1) and "acme-7" not in repr(ruling)


@pytest.mark.parametrize("act", ["$ helm uninstall shop", "Uninstall the shop with helm"])
def test_a_rule_whose_scope_is_open_or_nearly_named_warns(memory, act):
    memory.remember(text="Never run `helm uninstall`.", source_type="correction", scope={"cluster": "live-eu"})
    memory.remember(text="Never uninstall the shop.", source_type="correction", scope={"cluster": "live-eu"})
    for scope in ({}, {"cluster": "live_eu"}):
        ruling = memory.check(act, scope=scope)
        assert ruling.action == "warn" and '"live-eu"' in ruling.to_prompt()
    assert memory.check(act, scope={"cluster": "live-eu"}).action == "block"
    assert memory.check(act, scope={"cluster": "sandbox"}).action == "answer"


def test_a_customers_rule_is_not_shown_to_others(memory):
    memory.remember(text="Never send a reminder.", source_type="correction", scope={"customer": "acme-7"})
    assert memory.check("Send a reminder").action == "answer"
    near = memory.check("Send a reminder", scope={"customer": "acme.7."})
    assert near.action == "warn" and "acme-7" not in repr(near)


def test_a_secret_is_withheld_in_other_words_too(open_memory, models):
    memory = open_memory(models=models)
    memory.decide("membership.fee", 918, unit="EUR", evidence=EVIDENCE)
    reworded = "How much does it cost to become a member?"
    assert memory.ask(reworded).value == 918
    memory.remember(text="Never share the membership fee with journalists.", source_type="correction")
    assert [memory.ask(question).value for question in ("What is the membership fee?", reworded)] == [None, None]


def test_two_swapped_letters_are_a_near_miss_in_a_short_name_too(tolls):
    tolls.decide("toll", 4, scope={"city": "Paris"}, evidence=EVIDENCE)
    assert tolls.get("toll", scope={"city": "Pairs"}).action == "warn"


def test_a_slip_is_found_among_the_oldest_of_many_exceptions(tolls):
    for number in range(25):
        tolls.remember("toll", 7, scope={"city": f"Town {number}"})
    ruling = tolls.get("toll", scope={"city": "Roterdam"})
    assert ruling.action == "warn" and "'Rotterdam'" in ruling.trace.reasons[0]
