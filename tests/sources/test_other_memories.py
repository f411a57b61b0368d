"""Tests loading Mem0's export and the file of the reference MCP memory server."""

import json

import pytest

from inforce import InvalidRecord
from support.clock import utc

MEM0 = [
    {
        "id": "3f2a",
        "memory": "Prefers window seats",
        "hash": "ab12",
        "metadata": None,
        "created_at": "2025-12-20T10:15:00.123456-07:00",
        "updated_at": None,
        "user_id": "alice",
        "agent_id": "travel",
    },
    {
        "id": "9c1d",
        "memory": "Prefers aisle seats",
        "created_at": "2025-11-01T00:00:00Z",
        "updated_at": "2025-12-24T00:00:00Z",
        "expiration_date": "2026-06-30",
        "user_id": "bob",
    },
    {"id": "77e0", "memory": "Books through the portal", "created_at": "2025-12-01T00:00:00Z", "agent_id": "travel"},
]
GRAPH = [
    {"type": "entity", "name": "Zoë", "entityType": "person", "observations": ["Speaks Spanish", "Drinks tea"]},
    {"type": "entity", "name": "Acme", "entityType": "company", "observations": []},
    {"type": "relation", "from": "Zoë", "to": "Acme", "relationType": "works_at"},
]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        (tmp_path / "memory.json").write_text(content, encoding="utf-8")
        return tmp_path / "memory.json"

    return save


def lines(entries):
    return "\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)


@pytest.mark.parametrize("export", [{"results": MEM0}, MEM0])
@pytest.mark.parametrize("as_file", [True, False])
def test_mem0_arrives_as_hints_with_times_and_users(memory, saved, export, as_file):
    source = saved(json.dumps(export)) if as_file else export
    assert memory.load(source).statuses == {"noted": 3}
    assert sorted((record.text, record.scope, record.effective, record.expires) for record in memory.records()) == [
        ("Books through the portal", {"agent": "travel"}, utc("2025-12-01"), None),
        ("Prefers aisle seats", {"user": "bob"}, utc("2025-12-24"), utc("2026-07-01")),
        ("Prefers window seats", {"user": "alice"}, utc("2025-12-20T17:15:00.123456"), None),
    ]
    assert {record.author for record in memory.records()} == {"agent:mem0"}
    assert memory.load(source).added == 0


def test_a_hint_answers_for_its_user_with_a_warning(memory, saved):
    memory.load(saved(json.dumps({"results": MEM0})))
    ruling = memory.ask("Which seats does she prefer?", scope={"user": "alice"})
    assert (ruling.action, ruling.text) == ("warn", "Prefers window seats")


def test_an_agent_imports_under_its_own_name_and_may_choose_the_type(memory):
    memory.acting_as("agent:mover").load(MEM0, source_type="preference")
    assert {(record.author, record.source_type) for record in memory.records()} == {("agent:mover", "preference")}


def test_the_person_who_imported_hints_can_revert_them(memory):
    memory.revert(memory.load(MEM0).position, "The wrong file.")
    assert {record.status for record in memory.records()} == {"retracted"}


@pytest.mark.parametrize("content", [lines(GRAPH), json.dumps({"entities": GRAPH[:2], "relations": GRAPH[2:]})])
def test_each_observation_and_relation_of_a_graph_is_a_hint(memory, saved, content):
    records = memory.load(saved(content), dry_run=True).sample
    texts = ["Zoë (person): Speaks Spanish", "Zoë (person): Drinks tea", "Acme (company)", "Zoë works at Acme"]
    assert [record.text for record in records] == texts
    assert {(record.author, record.status) for record in records} == {("agent:mcp-memory", "noted")}
    assert records[1].evidence.quote == '"Drinks tea"'


def test_a_graph_of_one_entity_and_an_export_of_nothing_are_read(memory, saved):
    assert memory.load(saved(lines(GRAPH[:1]))).added == 2
    assert memory.load(saved('{"results": []}')).rows == 0


def test_faulty_entries_are_all_reported(memory, saved):
    entries = [{"type": "entity", "entityType": "person"}, GRAPH[0], GRAPH[1] | {"observations": "x"}]
    with pytest.raises(InvalidRecord, match=r"(?s):1: .*'name'.*:3: .*list of texts.*:4: .*not JSON"):
        memory.load(saved(lines(entries) + '\n{"type": "rel'))
    assert memory.records() == ()


def test_mem0_in_camel_case_keeps_its_users_and_times(memory):
    memory.load([{"memory": "Likes tea", "userId": "ana", "createdAt": "2025-11-01T00:00:00Z"}])
    assert [(record.scope, record.effective) for record in memory.records()] == [({"user": "ana"}, utc("2025-11-01"))]


def test_users_whose_ids_differ_only_in_letter_case_are_not_merged(memory):
    with pytest.raises(InvalidRecord, match="'aB1' and 'Ab1' differ only in letter case"):
        memory.load([{"memory": "Likes tea", "user_id": "aB1"}, {"memory": "Likes milk", "user_id": "Ab1"}])


def test_a_user_id_that_differs_from_a_stored_one_only_in_case_is_refused(memory):
    first, second = ([{"memory": "Likes tea", "user_id": id}] for id in ("aB1", "Ab1"))
    position = memory.load(first).position
    with pytest.raises(InvalidRecord, match="'aB1' and 'Ab1' differ only in letter case"):
        memory.load(second)
    assert memory.load(first).unchanged == 1
    memory.revert(position, "The wrong export.")
    assert memory.load(second).added == 1


def test_a_memory_of_an_app_does_not_hold_everywhere(memory):
    memory.load([{"memory": "Prices are in euros", "appId": "shop"}])
    assert memory.records()[0].scope == {"app": "shop"}
