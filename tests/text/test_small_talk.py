"""Tests how small talk is told from a sentence that has a subject."""

import pytest

from inforce.text.small_talk import is_small_talk


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Thank you!", True),
        ("Great, go ahead.", True),
        ("Can you help me with that?", True),
        ("Does that make sense?", True),
        ("How does it work?", False),
        ("Thanks, drain the pond.", False),
        ("", False),
    ],
)
def test_small_talk_is_told_from_a_subject(sentence, expected):
    assert is_small_talk(sentence) is expected
