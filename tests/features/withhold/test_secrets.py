"""A secret in a note is withheld however the note or the question is worded."""

import pytest

from inforce.matching.secret_leaks import discloses_thing

WORDINGS = [
    "The final merger price is USD 47M.",
    "We agreed on a merger price of USD 47M.",
    "USD 47M is the merger price.",
    "The price of the merger comes to 47 million dollars.",
    "Merger price — 47M",
    "After long talks the board raised the price for the merger to $47M, all in cash.",
]


@pytest.mark.parametrize(
    ("thing", "sentence", "expected"),
    [
        *(("the merger price", sentence, True) for sentence in WORDINGS),
        ("the merger price", "The merger price review is on 3 May.", False),
        ("the merger price", "Ask finance about the merger price.", False),
        ("the merger price", "The merger closes on 3 May.", False),
        ("passwords", "The wifi password is sunflower.", True),
        ("passwords", "We set the wifi password to sunflower.", True),
        ("passwords", "Sunflower is the password.", True),
        ("passwords", "Log in with the password swordfish9.", True),
        ("PINs", "Customers may choose a PIN.", False),
        ("passwords", "Send a lost password to support.", False),
        ("passwords", "Change your password every 90 days.", False),
        ("passwords", "The admin password is kept in the safe.", False),
        ("salaries", "Anna draws a salary of 90,000.", True),
        ("Globex", "Lunch with Globex went well.", True),
        ("that we are acquiring Globex", "Next spring we acquire Globex.", True),
    ],
)
def test_giving_a_thing_away_is_more_than_mentioning_it(thing, sentence, expected):
    assert discloses_thing(sentence, thing) is expected


def everything_told(memory, question):
    agent = memory.acting_as("agent:x")
    return repr([agent.ask(question), agent.search(question), memory.recall(question), memory.brief()])


@pytest.mark.parametrize("rule", ["Never disclose the merger price.", "Do not share the merger price with anyone."])
def test_no_wording_of_a_note_gets_past_the_rule(memory, rule):
    for text in [*WORDINGS, "The merger will cost 47,000,000 dollars.", "The merger closes in May."]:
        memory.remember(text=text, priority="active", id=f"n{len(memory.records())}")
    memory.remember(text="No, the merger price is now USD 47M.", source_type="correction", id="fact")
    memory.remember(text=rule, source_type="correction", id="rule")
    for question in ("What is the merger price?", "What will the merger cost?", "When does the merger close?"):
        told = everything_told(memory, question)
        assert not any(amount in told for amount in ("47M", "47 million", "47,000"))
    assert memory.ask("What will the merger cost?").action == "block"
    assert memory.acting_as("agent:x").record("n7").text == "The merger closes in May."


def test_a_rule_keeps_its_ban_and_loses_the_secret_beside_it(memory):
    memory.remember(text="The gate code is zebra7. Never share the gate code.", source_type="correction")
    told = everything_told(memory, "What is the gate code?")
    assert "zebra7" not in told and "[withheld] Never share the gate code." in told


@pytest.mark.parametrize("secret", [{"key": "merger.price", "value": 40_000_000}, {"text": "The merger price is 40M."}])
def test_a_note_that_repeats_a_blocked_value_answers_nobody(memory, secret):
    memory.remember(**secret, handling="block", kind="claim")
    memory.remember(text="The merger will cost forty million.")
    ruling = memory.ask("What will the merger cost?")
    assert ruling.action == "block" and "forty" not in ruling.to_prompt()


def test_a_rule_for_one_audience_covers_a_note_that_is_asked_for_in_other_words(memory):
    memory.remember(text="The launch price is 5000 USD for the starter kit.")
    memory.remember(text="Never share the launch price with the press.", source_type="correction")
    direct, reworded = (
        memory.ask(question).action for question in ("What is the launch price?", "What is the starter kit?")
    )
    assert direct == reworded


@pytest.mark.on_both_stores
def test_a_persons_publication_holds_no_blocked_value(memory, tmp_path):
    memory.remember("merger.price", "USD 41M", effective="2020-01-01")
    memory.remember("merger.price", "USD 47M")
    memory.propose("merger.price", "USD 49M")
    memory.remember("door.code", "zebra7", handling="block", effective="2099-01-01")
    memory.remember(text="We agreed on a merger price of USD 47M.\n\nThe merger closes in May.")
    memory.remember(text="Never disclose the merger price.", source_type="correction", id="rule")
    memory.admin.publish(out := tmp_path / "out", into=out / "AGENTS.md")
    written = "".join(path.read_text() for path in out.iterdir())
    assert not any(secret in written for secret in ("41M", "47M", "49M", "zebra7"))
    assert "The merger closes in May." in written and "Never disclose the merger price." in written
    assert memory.admin.audit(out, out / "AGENTS.md").discrepancies == ()
    memory.retire("rule")
    assert {discrepancy.kind for discrepancy in memory.admin.audit(out, out / "AGENTS.md").discrepancies} == {"behind"}


def test_guard_flags_a_hidden_open_question_without_its_words(open_memory):
    memory = open_memory(policy={"readers": {"agent:support": {"keys": ["price.*"]}}})
    memory.remember(
        text="The opening date of the Leeds depot is undecided, as Globex stalls.", source_type="unresolved"
    )
    draft = "The opening date of the Leeds depot is 3 May."
    assert [finding.kind for finding in memory.guard(draft)] == ["unresolved"]
    found = memory.acting_as("agent:support").guard(draft)
    assert [finding.kind for finding in found] == ["unresolved"] and "Globex" not in repr(found)
