"""Tests how amounts in running text are read and compared by size and unit."""

import pytest

from inforce.text.check_conditions import compare_with_bound
from inforce.text.quantities import quantities_or_periods
from support.records import EVIDENCE


@pytest.mark.parametrize(
    ("text", "magnitude", "dimension"),
    [
        ("$2 billion", 2e9, "usd"),
        ("$2bn", 2e9, "usd"),
        ("$1.5M", 1.5e6, "usd"),
        ("$3B", 3e9, "usd"),
        ("$2 000", 2000, "usd"),
        ("CHF 2'500", 2500, "chf"),
        ("1.234,50 €", 1234.5, "eur"),
        ("₹1,00,000", 1e5, "inr"),
        ("Rs. 2 lacs", 2e5, "inr"),
        ("₹2 cr", 2e7, "inr"),
        ("$2 bln", 2e9, "usd"),
        ("$.5M", 5e5, "usd"),
        ("₺600", 600, "lira"),
        ("2 hours and 30 minutes", 9000, "duration"),
        ("2h30m", 9000, "duration"),
        ("50 basis points", 0.5, "points"),
        ("A$40", 40, "aud"),
        ("$40 CAD", 40, "cad"),
        ("50 cents", 0.5, "usd"),
        ("half a million euros", 5e5, "eur"),
        ("twenty-five thousand dollars", 25000, "usd"),
        ("two dozen eggs", 24, None),
        ("2m rows", 2e6, None),
        ("5 GB", 5e9, "data"),
        ("2KiB", 2048, "data"),
        ("a 2-hour slot", 7200, "duration"),
        ("weekly", 604800, "duration"),
        ("3 tonnes", 3e6, "weight"),
        ("12 per cent", 12, "share"),
        ("6:30 p.m.", 1110, "time"),
    ],
)
def test_an_amount_keeps_its_size_and_unit(text, magnitude, dimension):
    assert [(amount.magnitude, amount.dimension) for amount in quantities_or_periods(text)] == [(magnitude, dimension)]


@pytest.mark.parametrize(
    ("bound", "amount", "exceeded"),
    [
        ("more than $1 million", "$2 billion", True),
        ("more than $1 million", "$900k", False),
        ("more than $500", "$500", False),
        ("$500 or more", "$500", True),
        ("more than $500", "over $500", True),
        ("more than $500", "over $100", None),
        ("more than $500", "$20 on order 7731", False),
        ("more than $500", "€40", None),
        ("more than $500", "$20 and €40", None),
        ("more than $500", "40 bitcoin", None),
        ("more than €500", "€2.000", None),
        ("more than $500 a month", "$100 a day", True),
        ("more than $1000 a year", "$100/mo", True),
        ("more than $50 per seat per month", "$40 per seat per week", True),
        ("more than $5 per kg", "$4 per lb", None),
        ("more than $5 per kg", "$4 per kg", False),
        ("more than $500", "$400-600", True),
        ("more than $500", "at least $400", None),
        ("more than $500", "3 x $200", None),
        ("more than $500", "2 x $200", False),
        ("more than 5%", "3 percentage points", None),
        ("above 100 MB", "100 MiB", True),
        ("above 500 MB", "2 GB", True),
        ("above 2 GB", "500 MB", False),
        ("longer than 90 minutes", "two hours", True),
        ("longer than 30 days", "a 1-month trial", None),
        ("below 2 kg", "500 g", True),
        ("more than 20 sacks", "12 large sacks", False),
        ("more than 20 sacks", "3 pallets", None),
        ("after 6pm", "at 19:30", True),
        ("after 6pm", "at noon", False),
    ],
)
def test_a_bound_is_compared_by_size_and_unit(bound, amount, exceeded):
    assert compare_with_bound(f"We use {bound}.", f"Use {amount}").exceeded is exceeded


@pytest.mark.parametrize(
    ("amount", "action"), [("$2 billion", "block"), ("two million dollars", "block"), ("€5", "warn"), ("$2k", "answer")]
)
def test_only_an_amount_that_is_known_to_be_within_the_limit_passes(memory, amount, action):
    memory.remember(text="Never spend more than $1 million on a deal.", source_type="correction")
    assert memory.check(f"Spend {amount} on a deal").action == action


@pytest.mark.parametrize(
    ("first", "second", "conflicts"),
    [("5 MB", "5 GB", True), ("$40", "€40", True), ("$2m", "$2bn", True), ("2 hours", "120 minutes", False)],
)
def test_notes_conflict_by_size_and_unit(memory, first, second, conflicts):
    for amount in (first, second):
        memory.decide(text=f"The upload limit is {amount}.", evidence=EVIDENCE)
    assert (memory.ask("What is the upload limit?").action == "verify_first") is conflicts
