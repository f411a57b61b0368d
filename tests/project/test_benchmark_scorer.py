"""The benchmark on documents scores an answer by the value that it asserts."""

import runpy

import pytest

from support.paths import ROOT

# The benchmarks are not installed, and so cannot be imported.
SCORER = runpy.run_path(str(ROOT / "benchmarks/quality/exact_values.py"))
Case, held_by, outcome = SCORER["Case"], SCORER["held_by"], SCORER["outcome"]

NOTICE = Case("changed", "", "What is the notice for our 3 vans?", "45 days", {"30 days": "stale"})


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("You cannot give less than 45 days.", "right"),
        ("Forty-five days.", "right"),
        ("45.", "right"),
        ("For 3 vans there is a 45-day notice.", "right"),
        ("It rose from 30 days to 45 days.", "right"),
        ("It is not 30 days but 45 days.", "right"),
        ("It is thirty (30) days.", "stale"),
        ("It is 30 days, or 45 days.", "stale"),
        ("It is 45 weeks.", "falsely certain"),
        ("It is 450 days.", "falsely certain"),
        ("The passage of 2025-06-30 says nothing of your 3 vans.", "overblocked"),
        ("", "overblocked"),
    ],
)
def test_the_first_value_that_an_answer_asserts_decides(answer, expected):
    assert outcome(NOTICE, answer) == expected


@pytest.mark.parametrize(
    ("label", "same", "other"),
    [
        ("£90,000", "90k pounds", "$90,000"),
        ("$2 million", "USD 2,000,000", "$2"),
        ("18p", "£0.18 a mile", "£18"),
        ("1%", "one percent", "1.5%"),
        ("£5.60", "£5.6.", "£5"),
    ],
)
def test_a_value_may_be_spelled_in_any_way_but_keeps_its_unit(label, same, other):
    case = Case("unchanged", "", "How much?", label, {})
    assert (outcome(case, same), outcome(case, other)) == ("right", "falsely certain")


def test_a_prompt_holds_a_value_only_with_its_unit():
    assert held_by(NOTICE, '"notice" = 45 "day", see section 30') == ["right"]
    assert held_by(NOTICE, "It rose from 30 days to 45 days.") == ["right", "stale"]
