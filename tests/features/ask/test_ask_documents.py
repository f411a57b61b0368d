"""Tests `ask` on texts of several lines, with the default models."""

import pytest

STORAGE = """Store uploads in S3

Date: 2025-01-10

## Context

Uploads used to lie on the web server's disk, which filled up twice.

## Considered options

- Google Cloud Storage
- A network drive

## Decision

We keep uploads in Amazon S3, in the Frankfurt region, because the application already runs there.

| bucket | retention |
|---|---|
| invoices | ten years |
| avatars | 90 days |

## Links

- <https://example.org/database-choices>
"""
RELEASES = """Release train

We cut a release every second Tuesday. The support lead writes the release notes.
Each release is tagged with its date.
"""


@pytest.fixture
def memory(open_memory, models):
    memory = open_memory(models=models)
    for id, text in {"storage": STORAGE, "releases": RELEASES}.items():
        memory.decide(text=text, id=id, evidence={"ref": "minutes", "quote": "Agreed."})
    return memory


def test_a_document_answers_with_the_statement_that_says_it(memory, models):
    for question, id, words in [
        ("In which region are uploads stored?", "storage", "Frankfurt"),
        ("What is the retention of the invoices bucket?", "storage", "ten years"),
        ("Why do we keep uploads in S3?", "storage", "already runs there"),
        ("Who writes the release notes?", "releases", "support lead"),
    ]:
        ruling = memory.ask(question)
        assert (ruling.action, ruling.record.id) == ("answer", id), question
        assert words in ruling.reading.passage


def test_its_topic_alone_is_no_answer(memory, models):
    for question in ("Which database do we use?", "What is the size limit for uploads?", "Which S3 version do we use?"):
        assert memory.ask(question).abstention.reason == "no_record", question


def test_two_documents_that_disagree_are_a_conflict(memory, models):
    memory.decide(text=RELEASES.replace("Tuesday", "Friday"), evidence={"ref": "memo", "quote": "Agreed."})
    assert memory.ask("When do we cut a release?").abstention.reason == "conflict"


def test_a_long_open_question_gates_its_own_subject_alone(memory, models):
    text = "Concession places\n\nSeveral people have asked about a lower rate. Nobody has worked out who would qualify."
    memory.remember(text=text, source_type="unresolved")
    assert memory.ask("Who writes the release notes?").action == "answer"
    assert memory.ask("Do we offer concession places?").abstention.reason == "unresolved"


def test_a_rule_on_either_of_two_things_covers_each(memory, models):
    memory.remember(text="Do not log phone numbers or passport details.", source_type="correction")
    assert [
        memory.check(f"Log the {thing}").action for thing in ("phone number", "passport details", "order total")
    ] == [
        "block",
        "block",
        "answer",
    ]
