"""Tests how values and their units are parsed, compared and refused."""

from datetime import date
from decimal import Decimal

import pytest

from inforce import InvalidRecord


def are_same(memory, first, second):
    """A proposal is left out of `pending` exactly when it has the winner's value."""
    first, second = (given if isinstance(given, tuple) else (given, None) for given in (first, second))
    memory.remember("k", first[0], unit=first[1])
    memory.propose("k", second[0], unit=second[1])
    return not memory.get("k").pending


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((7500, "CHF"), "CHF 7'500"),
        ((7500, "usd"), "7.5k USD"),
        ((1_200_000, "EUR"), "€1.2m"),
        ((Decimal("1234.50"), "EUR"), "1.234,5 EUR"),
        ((-20, "GBP"), "-£20"),
        ((100_000, "INR"), "1,00,000 INR"),
        ((49, "USD"), ("$49", "USD")),
        ((1.5, "h"), "90 minutes"),
        ((2, "weeks"), (14, "day")),
        ((1, "year"), "12 months"),
        ((1, "GB"), "1000 MB"),
        ((0.1, "km"), (100, "m")),
        ((500, "ml"), "0.5 L"),
        ((19, "%"), "19 percent"),
        ((5, "ＥＵＲ"), (5, "eur")),
        ((3, "Seats"), (3, "seats")),
        (0.1, Decimal("0.10")),
        (30, "30"),
        ({"a": 1, "b": [1.0, None]}, {"b": [1, None], "a": 1}),
        ("caf\u00e9  noir", " cafe\u0301 noir"),
    ],
)
def test_two_spellings_of_one_value_are_the_same(memory, first, second):
    assert are_same(memory, first, second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((49, "USD"), "$49"),
        ((49, "USD"), (49, "EUR")),
        ((49, "USD"), 49),
        ((1, "year"), (365.25, "day")),
        ((1, "GB"), (1024, "MB")),
        ((5, "mW"), (5, "MW")),
        ((1, "ml"), (1, "cm")),
        ("2.50", "2.5"),
        ("007", 7),
        ("PHP 8.10", "PHP 8.1"),
        (1, True),
        (0, False),
        (0, ""),
        ([1, 2], [2, 1]),
        ({"a": "1"}, {"a": 1}),
        ("Secret", "secret"),
        (10**40, 10**40 + 1),
    ],
)
def test_values_that_only_look_alike_differ(memory, first, second):
    assert not are_same(memory, first, second)


@pytest.mark.parametrize("text", ["5k", "3 pm", "1990s", "5m", "3 engineers", "TOP 10", "1.2.3", "5 all", "1,23,4 USD"])
def test_text_without_a_sure_unit_stays_text(memory, text):
    record = memory.remember("k", text)
    assert (record.value, record.unit) == (text, None)


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        (19.6, Decimal("19.6")),
        (12, Decimal(12)),
        (Decimal("0.1234567890123456789012345678901234567890"), Decimal("0.1234567890123456789012345678901234567890")),
        (10**50 + 1, Decimal(10**50 + 1)),
        (False, False),
        ("", ""),
        ([], []),
        ({"rate": 0.1, "tiers": (1, 2)}, {"rate": Decimal("0.1"), "tiers": [1, 2]}),
        (date(2026, 11, 2), "2026-11-02"),
    ],
)
def test_a_value_comes_back_exact(memory, given, stored):
    memory.remember("k", given)
    value = memory.get("k").value
    assert (value, type(value)) == (stored, type(stored))


@pytest.mark.parametrize(
    ("value", "unit", "cause"),
    [
        (float("nan"), None, "finite"),
        (Decimal("Infinity"), None, "finite"),
        (Decimal("1e999999999"), None, "digits"),
        ("1e9999 USD", None, "digits"),
        ("5 EUR", "USD", "unit of its own"),
        ({1: "one"}, None, "names"),
        (b"bytes", None, "bytes"),
        (["\0"], None, "NUL"),
    ],
)
def test_a_value_that_cannot_be_kept_exactly_is_refused(memory, value, unit, cause):
    with pytest.raises(InvalidRecord, match=cause):
        memory.remember("k", value, unit=unit)
