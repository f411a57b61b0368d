"""What the judge's word that one note ends another does to `ask`, `recall`, a writer and the inbox."""

import json

import pytest

from inforce import Models, NotFound
from support.records import EVIDENCE, ids

OLD, QUESTION = "The choir rehearses in the chapel.", "Where does the choir rehearse?"
MOVED, MOVED_AGAIN = "The choir left the chapel for the barn.", "The choir left the barn for the loft."
UNRELATED = "The choir has forty singers in the chapel."


def scripted(sureness=0.99, answering=(OLD,)):
    """A judge that knows these notes alone."""
    clashes = {(OLD, MOVED), (MOVED, MOVED_AGAIN)}

    def probability(task, record, other):
        if task == "answers":
            return 0.99 if record.endswith(answering) else 0.01
        is_a_clash = (record, other) in clashes or (task == "conflicts" and (other, record) in clashes)
        return sureness if is_a_clash else 0.01

    return Models(embed=None, judge=lambda pairs: [probability(*pair) for pair in pairs])


def with_notes(memory, *texts):
    for number, text in enumerate(texts):
        memory.remember(text=text, id=f"n{number}")
    return memory


@pytest.mark.parametrize(("answering", "action"), [((OLD,), "warn"), ((OLD, MOVED), "answer")])
def test_a_later_note_takes_over_and_is_sure_only_if_it_answers(open_memory, answering, action):
    ruling = with_notes(open_memory(models=scripted(answering=answering)), OLD, UNRELATED, MOVED).ask(QUESTION)
    assert (ruling.action, ruling.record.id, ids(ruling.overruled)) == (action, "n2", ["n0"])


def test_a_chain_of_replacements_is_followed(open_memory):
    assert with_notes(open_memory(models=scripted()), OLD, MOVED, MOVED_AGAIN).ask(QUESTION).record.id == "n2"


@pytest.mark.parametrize("texts", [(OLD, UNRELATED), (MOVED, OLD)])
def test_a_note_that_is_earlier_or_ends_nothing_changes_nothing(open_memory, texts):
    ruling = with_notes(open_memory(models=scripted()), *texts).ask(QUESTION)
    assert (ruling.action, ruling.text) == ("answer", OLD)


def test_an_unsure_replacement_only_warns(open_memory):
    ruling = with_notes(open_memory(models=scripted(0.67)), OLD, MOVED).ask(QUESTION)
    assert (ruling.action, ruling.text, "n1" in ruling.reading.notes[0]) == ("warn", OLD, True)


@pytest.mark.parametrize(
    "write",
    [
        lambda memory: memory.acting_as("agent:clerk").remember(text=MOVED),
        lambda memory: memory.remember(text=MOVED, source_type="summary"),
        lambda memory: memory.propose(text=MOVED),
        lambda memory: memory.remember(text=MOVED, scope={"town": "Ely"}),
        lambda memory: memory.remember(text=MOVED, effective="2099-01-01"),
        lambda memory: memory.retract(memory.remember(text=MOVED).id),
    ],
    ids=["a hint", "a summary", "a proposal", "another scope", "still to come", "retracted"],
)
def test_what_does_not_stand_over_a_note_cannot_end_it(open_memory, write):
    write(memory := with_notes(open_memory(models=scripted()), OLD))
    assert memory.ask(QUESTION).text == OLD


def test_a_decision_beats_a_document_that_was_read_after_it(open_memory):
    memory = open_memory(models=scripted())
    memory.decide(text=MOVED, evidence=EVIDENCE)
    memory.remember(text=OLD, source_type="document")
    assert memory.ask(QUESTION).text == MOVED


def test_recency_does_not_settle_two_decisions(open_memory):
    memory = open_memory(models=scripted())
    for text in (OLD, MOVED):
        memory.decide(text=text, evidence=EVIDENCE)
    assert memory.ask(QUESTION).abstention.reason == "conflict"


def test_recall_marks_the_loser_and_shows_the_winner_first(open_memory):
    recall = with_notes(open_memory(models=scripted()), OLD, MOVED).recall("We rehearse tonight. Is it the chapel?")
    assert [(ruling.text, ruling.action) for ruling in recall.rulings] == [(MOVED, "answer"), (OLD, "warn")]
    assert "it seems replaced" in recall.to_prompt()


def test_a_writer_learns_what_its_note_may_replace_until_it_names_it(open_memory):
    memory = with_notes(open_memory(models=scripted()), OLD, UNRELATED, MOVED)
    assert [ids(memory.may_replace(id)) for id in ("n1", "n2")] == [[], ["n0"]]
    assert memory.may_replace(memory.revise("n2", supersedes=["n0"]).id) == ()
    with pytest.raises(NotFound):
        memory.may_replace("n9")


def test_a_write_asks_no_judge(open_memory):
    with_notes(open_memory(models=Models(embed=None, judge=lambda pairs: pytest.fail("judged"))), OLD, MOVED)


def test_the_command_line_names_what_may_be_replaced_by_words_alone(inforce):
    inforce("remember --text 'The choir rehearses on Mondays.' --id monday")
    outcome = inforce("propose --text 'The choir rehearses on Fridays.' --json")
    assert (json.loads(outcome.stdout)["status"], "may replace" in outcome.stderr) == ("pending", True)
    assert "(monday" in outcome.stderr


def test_the_inbox_lists_a_contradiction_until_one_side_is_retired(open_memory):
    (memory := open_memory(models=scripted())).remember(text=UNRELATED)
    first, second = (memory.decide(text=text, evidence=EVIDENCE) for text in (OLD, MOVED))
    (item,) = memory.inbox()
    assert (item.kind, ids(item.records), "neither governs" in item.reason) == (
        "contradiction",
        [first.id, second.id],
        True,
    )
    memory.retire(first.id)
    assert memory.inbox() == ()


def test_without_the_judge_the_inbox_lists_two_amounts(memory):
    with_notes(memory, "The hall rent is 40 EUR.", "The hall rent is 55 EUR.", "The organ rent is 10 EUR.")
    assert [(ids(item.records), "n1 governs" in item.reason) for item in memory.inbox()] == [(["n0", "n1"], True)]


@pytest.mark.parametrize(("risk", "action"), [("low", "answer"), ("high", "warn")])
def test_high_risk_takes_a_surer_answer(open_memory, risk, action):
    memory = with_notes(open_memory(models=Models(embed=None, judge=lambda pairs: [0.85] * len(pairs))), OLD)
    assert memory.ask(QUESTION, risk=risk).action == action


@pytest.mark.parametrize(("risk", "action"), [("low", "answer"), ("high", "warn")])
def test_high_risk_warns_of_a_rule_that_nearly_matches(open_memory, risk, action):
    memory = open_memory(models=Models(embed=None, judge=lambda pairs: [0.25] * len(pairs)))
    memory.remember(text="Never move the chapel organ.", source_type="correction")
    assert memory.check("Shift the chapel organ", risk=risk).action == action
