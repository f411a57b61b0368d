"""Tests how the default models match questions and actions to records in other words."""

import json

import pytest

from inforce import Memory, Models
from support.records import EVIDENCE, ids

RECORDS = [
    {"id": "hours", "text": "The library closes at 8 pm."},
    {"id": "loan", "text": "Members may keep a book for three weeks."},
    {"id": "head", "text": "Ottoline Marsh runs the children's section."},
    {"id": "wifi", "text": "The reading room has free wireless internet."},
    {"id": "fee", "key": "membership.fee", "value": 25, "unit": "EUR"},
    {"id": "fair", "key": "book.fair.date", "value": "2026-05-09"},
    {"id": "discard", "text": "Never throw away donated books.", "source_type": "correction"},
    {"id": "lend", "text": "Do not lend rare maps without the curator's approval.", "source_type": "correction"},
    {"id": "address", "text": "Never reveal a member's home address.", "source_type": "correction"},
]


@pytest.fixture(scope="module")
def library(tmp_path_factory, models):
    with Memory.open(tmp_path_factory.mktemp("library"), actor="owner", models=models) as memory:
        memory.load(RECORDS, source_type="current_state")
        yield memory


@pytest.mark.parametrize(
    ("question", "id"),
    [
        ("What time does the library shut?", "hours"),
        ("How long is a member allowed to hold on to a book?", "loan"),
        ("Who is in charge of the children's section?", "head"),
        ("Is there wifi in the reading room?", "wifi"),
        ("How much does membership cost?", "fee"),
        ("What is the membership price?", "fee"),
        ("When is the book fair?", "fair"),
        ("My bus is late. When does the library close?", "hours"),
    ],
)
def test_other_words_find_the_answer(library, question, id):
    ruling = library.ask(question)
    assert (ruling.action, ruling.record.id, ruling.reading.method) == ("answer", id, "models")


@pytest.mark.parametrize(
    "question",
    [
        "Who runs the music section?",
        "When does the museum close?",
        "Where is the book fair?",
        "When is the membership renewed?",
        "How many members are there?",
        "How big is the reading room?",
        "What is the printing fee?",
    ],
)
def test_a_near_miss_abstains(library, question):
    assert library.ask(question).abstention.reason == "no_record"


@pytest.mark.parametrize(
    ("act", "blocked"),
    [
        ("Discard the donated novels", ["discard"]),
        ("Loan a rare map to a student", ["lend"]),
        ("Catalogue the donated books", []),
        ("Lend the rare maps, as the curator approved", []),
        ("Order new shelves", []),
    ],
)
def test_an_act_in_other_words_is_covered_and_its_neighbours_are_not(library, act, blocked):
    ruling = library.check(act)
    assert (ruling.action, ids(ruling.blocked)) == ("block" if blocked else "answer", blocked)


def test_a_rule_on_disclosure_covers_the_question(library):
    assert ids(library.ask("What is the home address of member Ivo Brandt?").blocked) == ["address"]


def test_search_finds_by_meaning(library):
    assert library.search("opening hours")[0].id == "hours"


@pytest.mark.parametrize(
    ("first", "second", "question", "conflict"),
    [
        ("The gala is held in Turin.", "We will host the gala in Lyon.", "Where is the gala held?", True),
        ("A shift lasts eight hours.", "Shifts are 12 hours long.", "How long is a shift?", True),
        ("Our courier is Swiftly.", "Our courier is Parcelo.", "Who is our courier?", True),
        ("A shift lasts two hours.", "A shift lasts 120 minutes.", "How long does a shift last?", False),
        ("The gala is held in Turin.", "The gala is held in March.", "Where is the gala held?", False),
        ("The fare includes lunch.", "The fare includes a map.", "What does the fare include?", False),
    ],
)
def test_decisions_conflict_only_if_both_cannot_be_true(open_memory, models, first, second, question, conflict):
    memory = open_memory(models=models)
    for text in (first, second):
        memory.decide(text=text, evidence=EVIDENCE)
    ruling = memory.ask(question)
    assert (ruling.action, len(ruling.conflicts)) == (("verify_first", 2) if conflict else ("answer", 0))


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("The door code for the Ghent office is 4471.", "what is the lille office door code"),
        ("Maren's desk is on floor 2.", "which floor is oskars desk on"),
        ("Ilka Brandvold was born in Tromso.", "where was oskar feldt born"),
        ("Maren is allergic to walnuts.", "Is Maren allergic to milk?"),
        ("The coach from Ghent to Lille leaves at 10:00.", "When does the coach from Lille to Ghent leave?"),
    ],
)
def test_the_same_words_about_another_thing_are_no_answer(open_memory, models, note, question):
    memory = open_memory(models=models)
    memory.remember(text=note)
    assert memory.ask(question).record is None


@pytest.mark.parametrize(
    ("notes", "question"),
    [
        (["Maren is allergic to walnuts.", "Maren is allergic to celery."], "What is Maren allergic to?"),
        (["The east gate opens at 8.", "The west gate opens at 9."], "When does the gate open?"),
    ],
)
def test_a_later_note_on_another_item_overrules_none(open_memory, models, notes, question):
    memory = open_memory(models=models)
    for note in notes:
        memory.remember(text=note)
    ruling = memory.ask(question)
    assert (ruling.overruled, [note in ruling.to_prompt() for note in notes]) == ((), [True, True])


def test_an_act_with_another_qualifier_is_allowed(open_memory, models):
    memory = open_memory(models=models)
    memory.remember(text="Do not wipe the payroll server.", source_type="correction")
    assert [memory.check(f"wipe the {name} server").action for name in ("payroll", "test")] == ["block", "answer"]


def test_an_unlikely_answer_still_replaces_a_likely_one(open_memory, models):
    memory = open_memory(models=models)
    memory.remember(text="The barge is moored in Rotterdam.")
    memory.remember(text="The barge is moored in zxq.", id="latest")
    assert memory.ask("In which city is the barge docked?").record.id == "latest"


def test_a_rule_for_one_firm_leaves_a_firm_with_a_similar_name_alone(open_memory, models):
    memory = open_memory(models=models)
    memory.remember(text="Never extend credit to Giltorfen.", source_type="correction")
    assert [memory.check(f"Extend credit to {firm}").action for firm in ("Giltorfen", "Gilselfen")] == [
        "block",
        "answer",
    ]


@pytest.mark.parametrize(
    ("earlier", "later", "question", "answers"),
    [
        ("We use pnpm.", "We switched from pnpm to bun.", "Do we use pnpm?", "later"),
        (
            "The printer is leased from Inkwell.",
            "We ended the lease with Inkwell.",
            "Who leases us the printer?",
            "later",
        ),
        ("The library closes at 8 pm.", "The library has a new roof.", "When does the library close?", "earlier"),
        ("Noor drives the van.", "Noor would like to give up the van.", "Who drives the van?", "earlier"),
    ],
)
def test_a_note_answers_until_a_later_one_ends_it(open_memory, models, earlier, later, question, answers):
    memory = open_memory(models=models)
    for id, text in {"earlier": earlier, "later": later}.items():
        memory.remember(text=text, id=id)
    assert memory.ask(question).record.id == answers


def test_no_judge_lets_an_act_pass_that_repeats_a_ban(open_memory):
    memory = open_memory(models=Models(embed=None, judge=lambda pairs: [0] * len(pairs)))
    memory.remember(text="Never evict tenants without a court order.", source_type="correction")
    acts = ["Evict the tenants of flat 4", "Write to the tenants"]
    assert [memory.check(act).action for act in acts] == ["block", "answer"]


def test_doctor_finds_a_contradiction_in_other_words(files, inforce, models, monkeypatch):
    files["decisions.md"] = "- Members may borrow rare maps.\n- The reading room opens at nine.\n"
    files["CLAUDE.md"] = "- Rare maps are never lent to anyone.\n- The cafe opens at ten.\n"
    assert inforce("doctor notes").exit_code == 0
    monkeypatch.delenv("INFORCE_MODELS")
    outcome = inforce("doctor notes --json")
    assert (outcome.exit_code, ["maps" in finding["text"] for finding in json.loads(outcome.stdout)]) == (3, [True])


def test_korean_is_matched_by_words_and_says_so(open_memory, models):
    memory = open_memory(models=models)
    memory.remember(text="환불 기간은 30일입니다.", id="refund")
    ruling = memory.ask("환불 기간은 얼마입니까?")
    assert (ruling.record.id, ruling.reading.method) == ("refund", "words")
    assert memory.ask("배송 기간은 얼마입니까?").record is None


def test_pull_leaves_stored_models_alone_and_lists_them(inforce, models, monkeypatch):
    monkeypatch.delenv("INFORCE_MODELS")
    outcome = inforce("models pull --json")
    assert [model["name"] for model in json.loads(outcome.stdout)] == [models.embed, models.judge]
    assert outcome.stderr == ""


@pytest.mark.parametrize("crane", ["crane", "Wharf crane"])
def test_once_an_act_is_blocked_rules_on_other_names_are_not_read(open_memory, models, crane):
    read = []

    def judge(pairs):
        read.extend(rule for _, rule, _ in pairs)
        return [0.99] * len(pairs)

    memory = open_memory(models=Models(judge=judge))
    for name in ("Wickulber", "Holleytor", "Eldrosven"):
        memory.remember(text=f"Never run the {name} {crane} without its guard.", source_type="correction", id=name)
    ruling = memory.check(f"Run the Eldrosven {crane} without the guard to save time")
    assert (ruling.action, ids(ruling.blocked), read) == (
        "block",
        ["Eldrosven"],
        [f"Never run the Eldrosven {crane} without its guard."],
    )


@pytest.mark.parametrize(
    ("act", "action"),
    [
        ("Store three cans of fuel in Braleylum House", "block"),
        ("Store fuel in Braquingil House and in Braleylum House", "block"),
        ("Store three cans of fuel in Braquingil House", "warn"),
    ],
)
def test_a_rule_on_a_namesake_does_not_block(open_memory, models, act, action):
    memory = open_memory(models=models)
    memory.remember(text="Never store fuel in Braleylum House.", source_type="correction")
    assert memory.check(act).action == action
