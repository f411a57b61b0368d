"""Tests `ask` on notes without a key, matched by words alone."""

import pytest

from inforce import InvalidQuestion
from support.records import EVIDENCE, ids

WHERE = "Where is the spare generator stored?"


def stored(place):
    return f"The spare generator is stored in {place}."


@pytest.mark.parametrize(
    "text",
    [
        "Move\n## Status\nThe Zanzibar cluster is read-only for now.",
        "Plan\n\n| Date | Event |\n|---|---|\n| 2026-03-01 | Zanzibar launch |",
        "Clusters\n## Zanzibar\n### Access\nIt is read-only.",
        "Clusters\n## We moved all to Zanzibar\n## Access\nIt is read-only.",
        "Mirrors\n" + ",".join(f"https://example.org/{number}" for number in range(60)) + " serve Zanzibar",
    ],
)
def test_a_note_of_several_lines_is_found_by_any_of_its_words(memory, text):
    memory.remember(text=text, id="long")
    assert [hit.id for hit in memory.search("Zanzibar")] == ["long"]


def test_a_note_is_found_as_soon_as_it_is_written(memory):
    assert memory.ask(WHERE).abstention.reason == "no_record"
    memory.remember(text=stored("Shed B"), id="note")
    ruling = memory.ask(WHERE)
    assert (ruling.action, ruling.record.id, ruling.text) == ("answer", "note", stored("Shed B"))
    assert (ruling.reading.intent, ruling.reading.match, ruling.reading.method) == ("fact", "sure", "words")


@pytest.mark.parametrize(
    "question", ["Where is the main generator stored?", "Who services the spare generator?", "Where is Shed C?"]
)
def test_another_thing_or_another_attribute_is_no_answer(memory, question):
    memory.remember(text=stored("Shed B"))
    assert memory.ask(question).abstention.reason == "no_record"


def test_a_near_miss_comes_along_as_context(memory):
    memory.remember(text=stored("Shed B"), id="note")
    (near,) = memory.ask("Who services the spare generator?").related
    assert (near.record.id, near.action, near.text, near.reading.match) == ("note", "answer_context", None, "none")


def test_the_latest_of_rival_observations_wins(memory):
    memory.remember(text=stored("Shed B"), id="late", effective="2025-12-30")
    memory.remember(text=stored("Shed A"), id="early", effective="2025-12-20")
    ruling = memory.ask(WHERE)
    assert (ruling.action, ruling.record.id, ids(ruling.overruled)) == ("answer", "late", ["early"])
    assert memory.ask("Where was the spare generator stored on 25 December 2025?").record.id == "early"
    assert memory.ask("Where was the spare generator stored before the change?").record.id == "early"


def test_rival_decisions_are_a_conflict_until_one_is_superseded(memory):
    memory.decide(text=stored("Shed A"), id="a", evidence=EVIDENCE)
    memory.decide(text=stored("Shed B"), id="b", evidence=EVIDENCE)
    ruling = memory.ask(WHERE)
    assert (ruling.abstention.reason, ids(ruling.conflicts)) == ("conflict", ["b", "a"])
    memory.retire("a")
    assert memory.ask(WHERE).record.id == "b"


def test_authority_comes_before_recency(memory):
    memory.remember(text=stored("Shed A"), source_type="source_file", id="file")
    memory.remember(text=stored("Shed B"), source_type="summary")
    memory.acting_as("agent:x").remember(text=stored("Shed C"))
    memory.propose(text=stored("Shed D"), id="proposal")
    ruling = memory.ask(WHERE)
    assert (ruling.action, ruling.record.id, ids(ruling.pending)) == ("answer", "file", ["proposal"])


def test_notes_that_add_to_each_other_come_back_together(memory):
    for thing in ("a torch", "two blankets"):
        memory.decide(text=f"The rescue kit contains {thing}.", evidence=EVIDENCE)
    ruling = memory.ask("What does the rescue kit contain?")
    assert [(part.action, part.reading.match) for part in (ruling, *ruling.related)] == [("answer", "sure")] * 2
    assert "a torch" in ruling.to_prompt()
    assert "two blankets" in ruling.to_prompt()


def test_a_thousand_hints_and_summaries_do_not_crowd_out_a_decision(memory):
    memory.decide(text=stored("Shed A"), id="decision", evidence=EVIDENCE)
    notes = [{"text": stored(f"bay {number}")} for number in range(500)]
    memory.load(notes, source_type="summary")
    memory.acting_as("agent:x").load(notes, source_type="current_state")
    assert memory.ask(WHERE).record.id == "decision"


def test_a_hit_on_a_replaced_note_leads_through_its_successors(memory, clock):
    memory.remember(text=stored("Shed A"), id="first")
    clock.set("2026-01-05")
    memory.remember(text="It has moved to the quay.", id="second", supersedes="first")
    clock.set("2026-01-09")
    memory.remember("backup.power", "rented as needed", id="third", supersedes="second")
    ruling = memory.ask(WHERE)
    assert (ruling.action, ruling.value, ruling.reading.key) == ("answer", "rented as needed", "backup.power")
    assert [memory.ask(WHERE, as_of=f"2026-01-0{day}").record.id for day in (2, 6)] == ["first", "second"]
    assert memory.ask("What was the backup power on 2 January 2026?").record.id == "first"


def test_a_hit_on_a_text_brings_in_its_key_with_its_constraints(memory):
    memory.remember("depot.note", text=stored("Shed A"))
    memory.remember("depot.note", text="It was sold.", id="current")
    memory.remember("depot.note", text="Ask Facilities.", source_type="unresolved", id="gate")
    ruling = memory.ask(WHERE)
    assert (ruling.action, ruling.record.id, ids(ruling.gates)) == ("verify_first", "current", ["gate"])


def test_a_hint_cannot_lend_anothers_record_to_a_question(memory):
    memory.decide("canteen", "second floor", evidence=EVIDENCE)
    memory.acting_as("agent:x").remember("canteen", text=stored("the canteen"))
    assert memory.ask(WHERE).record is None


def test_a_note_that_contradicts_a_named_key_is_ruled_on_with_it(memory):
    memory.decide("mooring.fee", 40, unit="EUR", id="decided", evidence=EVIDENCE)
    memory.remember(text="The mooring fee is 55 EUR.", id="seen")
    ruling = memory.ask("What is the mooring fee?")
    assert (ruling.action, ruling.record.id, ids(ruling.overruled)) == ("warn", "seen", ["decided"])


def test_notes_have_scopes(memory):
    memory.remember(text="The shop opens at nine.", id="all")
    memory.remember(text="The shop opens at ten.", scope={"town": "Leiden"}, id="leiden")
    memory.remember(text="Parking is free.", scope={"town": "Delft"})
    assert memory.ask("When does the shop open in Leiden?").record.id == "leiden"
    assert memory.ask("When does the shop open in Delft?").record.id == "all"
    assert memory.ask("When does the shop open in Paris?").record is None
    ruling = memory.ask("When does the shop open?")
    assert (ruling.record.id, ids(ruling.exceptions)) == ("all", ["leiden"])


def test_a_time_that_a_note_contains_is_its_subject(memory):
    memory.remember(text="The turnover in 2023 was 4 million.", id="note")
    assert memory.ask("What was the turnover in 2023?").record.id == "note"
    assert memory.ask("What was the turnover in 2022?").abstention.reason == "no_record"


def test_a_sentence_deep_in_a_long_text_is_found(memory):
    filler = " ".join(f"Item {number} was discussed at length." for number in range(300))
    memory.remember(text=f"{filler} {stored('Shed B')}", id="minutes")
    ruling = memory.ask(WHERE)
    assert (ruling.record.id, ruling.reading.passage) == ("minutes", stored("Shed B"))
    assert stored("Shed B") in ruling.to_prompt(600)


def test_a_text_of_many_empty_lines_is_indexed(memory):
    memory.remember(text="Notes" + "\n" * 500_000 + stored("Shed B"), id="note")
    assert memory.ask(WHERE).record.id == "note"


@pytest.mark.parametrize("verb", ["retract", "erase"])
def test_a_note_that_is_gone_is_not_found(memory, verb):
    note = memory.remember(text=stored("Shed B"))
    getattr(memory, verb)(note.id)
    assert (memory.ask(WHERE).record, memory.ask(WHERE).related, memory.search("generator")) == (None, (), ())
    assert (memory.ask(WHERE, known_at=note.position).record is None) == (verb == "erase")


@pytest.mark.parametrize(
    ("note", "question", "near_miss"),
    [
        ("환불 기간은 30일입니다.", "환불 기간은 얼마입니까?", "배송 기간은 얼마입니까?"),
        ("회의실은 3층에 있습니다.", "회의실은 어디에 있나요?", "식당은 어디에 있나요?"),
        ("保修期限是两年。", "保修期限是多久？", "试用期限是多久？"),
        ("営業時間は九時からです。", "営業時間はいつですか？", "休憩時間はいつですか？"),
        ("Die Kantine öffnet um elf.", "Wann öffnet die Kantine?", "Wann öffnet die Bibliothek?"),
    ],
)
def test_other_languages_are_matched_by_words(memory, note, question, near_miss):
    memory.remember(text=note)
    assert memory.ask(question).text == note
    assert memory.ask(near_miss).record is None


class TestSearch:
    def test_it_ranks_records_of_every_status(self, memory):
        memory.remember("generator.fuel", "diesel", id="old")
        memory.remember("generator.fuel", "petrol", id="new")
        memory.propose(text="Buy a second generator.", id="idea")
        memory.remember(text="Lunch is at noon.")
        found = [(record.id, record.status) for record in memory.search("generator fuel")]
        assert found == [("new", "noted"), ("old", "history"), ("idea", "pending")]

    def test_it_keeps_to_a_limit_and_a_scope(self, memory):
        rows = [{"text": f"Pump {number} hums.", "scope": {"site": "ab"[number % 2]}} for number in range(60)]
        memory.load(rows, source_type="current_state")
        assert [len(memory.search("pump", limit=limit)) for limit in (1, 50)] == [1, 50]
        assert {record.scope["site"] for record in memory.search("pump", scope={"site": "a"})} == {"a"}

    @pytest.mark.parametrize("limit", [0, 101, "5", True])
    def test_a_wrong_limit_is_refused(self, memory, limit):
        with pytest.raises(InvalidQuestion, match="limit"):
            memory.search("pump", limit=limit)


@pytest.mark.parametrize(
    ("said", "other", "conflicts"),
    [
        ("The ferry fare is 4 GBP.", "The ferry fare is 5 GBP.", 2),
        ("The ferry fare is 4.", "The ferry fare is five.", 2),
        ("The ferry fare is 4 GBP.", "The ferry fare is four GBP.", 0),
        ("The ferry fare is 4 GBP.", "The ferry fare is fair.", 0),
        ("The ferry fare is 4 GBP for children.", "The ferry fare is 5 GBP for adults.", 0),
    ],
)
def test_a_bare_topic_does_not_hide_two_amounts(memory, said, other, conflicts):
    for text in (said, other):
        memory.decide(text=text, evidence=EVIDENCE)
    assert len(memory.ask("The ferry fare?").conflicts) == conflicts
