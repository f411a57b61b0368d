"""A correction without a key answers with the fact that it states, and stops the action that it forbids."""

import pytest

from inforce.text.constraints import states_a_fact


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("No, it is on pier 9.", True),
        ("That is wrong, the ferry leaves from pier 9.", True),
        ("The ferry leaves from pier 9, not pier 4.", True),
        ("Never use pier 4; the ferry leaves from pier 9.", True),
        ("Use pier 9, not pier 4.", True),
        ("The timetable is wrong.", False),
        ("Never cancel the ferry.", False),
        ("In a storm, never board cars, vans or heavy lorries.", False),
        ("Cancelling the ferry is forbidden.", False),
    ],
)
def test_a_fact_is_told_from_a_ban_and_a_complaint(sentence, expected):
    assert states_a_fact(sentence) is expected


@pytest.mark.parametrize("has_a_note", [False, True])
@pytest.mark.parametrize("rest", ["", " Never cancel the night ferry."])
def test_it_answers_and_still_forbids(memory, has_a_note, rest):
    memory.remember(text=f"No, the night ferry leaves from pier 9.{rest}", source_type="correction", id="right")
    if has_a_note:
        memory.remember(text="The night ferry leaves from pier 4.", id="wrong")
    ruling = memory.ask("Where does the night ferry leave from?")
    assert (ruling.action, ruling.record.id, ruling.blocked) == ("answer", "right", ())
    assert [record.id for record in ruling.overruled] == ["wrong"] * has_a_note
    if rest:
        assert memory.check("Cancel the night ferry").action == "block"
        assert memory.ask("Can I cancel the night ferry?").action == "block"


def test_an_agents_correction_does_not_outrank_a_persons_note(memory):
    memory.remember(text="The night ferry leaves from pier 4.", id="note")
    memory.acting_as("agent:x").remember(text="The night ferry leaves from pier 9.", source_type="correction")
    assert memory.ask("Where does the night ferry leave from?").record.id == "note"


def test_a_correction_that_forbids_sharing_its_fact_does_not_answer(memory):
    memory.remember(text="The gate code is 4417. Never share the gate code.", source_type="correction")
    assert memory.ask("What is the gate code?").action == "block"


@pytest.mark.parametrize(
    ("text", "follows", "expected"),
    [
        ("No, it is pier 9.", True, ("answer", "correction")),
        ("No, it is pier 9, not 4.", False, ("answer", "correction")),
        ("No, it is pier 9.", False, ("warn", "note")),
        ("No, the canteen is by pier 9.", False, ("answer", "note")),
    ],
)
def test_one_without_a_subject_is_held_against_the_note(memory, text, follows, expected):
    memory.remember(text="The night ferry leaves from pier 4.", id="note")
    if not follows:
        memory.remember("crew.size", 6)
    memory.remember(text=text, source_type="correction", id="correction")
    ruling = memory.ask("Where does the night ferry leave from?")
    assert (ruling.action, ruling.record.id) == expected


@pytest.mark.parametrize("text", ["No, it is pier 9.", "The night ferry to Harwick leaves from pier 9."])
def test_recall_and_the_brief_give_it_as_a_claim_ahead_of_the_note(memory, text):
    memory.remember(text="The night ferry to Harwick leaves from pier 4.", priority="active")
    memory.remember(text=text, source_type="correction", id="right")
    found = memory.recall("When does the night ferry to Harwick leave?")
    assert (found.rulings[0].action, found.rulings[0].record.id) == ("answer", "right")
    assert found.to_prompt().splitlines()[1].startswith("- correction ")
    assert [line.partition(":")[0] for line in memory.brief().splitlines()[2:]] == ["correction", "active"]


def test_a_correction_that_also_forbids_is_shown_once_as_a_rule_ahead_of_the_note(memory):
    memory.remember(text="The night ferry leaves from pier 4.")
    memory.remember(text="No, it is pier 9. Never cancel a crossing.", source_type="correction")
    _, first, second = memory.recall("Where does the night ferry leave from?").to_prompt().splitlines()
    assert first.startswith("- binding rule") and "pier 9" in first and "pier 4" in second
    assert 'blocked: "No, it is pier 9. Never cancel' in memory.brief()


def test_a_correction_with_headings_is_found_by_its_last_sentence(memory):
    memory.remember(text="# Cache\n\n## Port\n\nThe cache is on port 6379.", source_type="correction")
    for read in (memory.ask, memory.recall):
        assert "6379" in read("Which port is the cache on, and when does the office open?").to_prompt()
