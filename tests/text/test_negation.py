"""Tests which words negate a statement, and which value they deny."""

import pytest

from inforce.text.negation import (
    count_denials,
    denies_a_condition,
    has_negation,
    is_negated,
    is_value_denied,
    without_denials,
)


@pytest.mark.parametrize(
    ("text", "denials", "negative", "negated"),
    [
        ("The gate is not locked", 1, True, True),
        ("The gate isn’t locked", 1, True, True),
        ("We cannot lock it", 1, True, True),
        ("The gate is no longer locked", 1, True, True),
        ("Nobody locks the gate", 1, True, True),
        ("None of the gates lock", 1, True, True),
        ("Never leave it with no lock", 2, True, True),
        ("Locked: no", 0, True, True),
        ("Enter without a key", 0, False, True),
        ("AT&T sends a T-shirt", 0, False, False),
        ("Use gate No. 5", 0, False, False),
        ("Entry costs nothing", 0, False, False),
        ("Note the knot on the notice", 0, False, False),
    ],
)
def test_negative_words_are_found(text, denials, negative, negated):
    assert (count_denials(text), has_negation(text), is_negated(text)) == (denials, negative, negated)


def test_a_statement_is_read_apart_from_its_denial():
    assert without_denials("Gates are no longer locked, and doors aren't").split() == (
        "Gates are locked, and doors are".split()
    )
    assert [denies_a_condition(sentence) for sentence in ("Ring if it isn't open", "If it is open, don't ring")] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("sentence", "denied"),
    [
        ("The fee is not $5.", True),
        ("We no longer charge $5.", True),
        ("We cannot charge $5.", True),
        ("$5 isn't the fee.", True),
        ("$5 is no longer the fee.", True),
        ("$5 was a mistake.", True),
        ("The fee is not more than $5.", False),
        ("It is not free, it is $5.", False),
        ("The fee is $5.", False),
    ],
)
def test_a_value_is_denied_from_either_side(sentence, denied):
    assert is_value_denied(*sentence.split("$5")) is denied
