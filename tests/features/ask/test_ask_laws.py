"""Tests the seven laws of a ruling for `ask`, by words and with the default models."""

from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import InforceError, Memory, Models
from inforce.models.loader import LoadedModels
from support.clock import Clock
from support.records import EVIDENCE, ids, loosened, record_id

QUESTIONS = [
    "What is the ferry fare?",
    "How much does the ferry cost?",
    "What is the fare?",
    "What is the ferry fare in Oban?",
    "What was the ferry fare in November 2025?",
    "Where does the ferry dock?",
    "Can I raise the ferry fare?",
]
CLAIMS = [
    *({"key": key, "value": value, "unit": "GBP"} for key in ("ferry.fare", "fare") for value in (4, 6)),
    {"key": "ferry.ticket.cost", "value": 7, "unit": "GBP"},
    {"key": "bus.fare", "value": 2, "unit": "GBP", "aliases": ["ferry fare"]},
    {"key": "ferry.fare", "text": "The ferry docks at the north pier."},
    {"key": "ferry.berth", "text": "The ferry docks at the old quay."},
    {"text": "The ferry fare is 5 GBP."},
    {"text": "A ride on the ferry costs 9 GBP."},
    {"text": "The ferry fare in November 2025 was 3 GBP."},
    {"text": "The ferry docks at the south pier."},
]
CONSTRAINTS = [
    {"text": "The ferry fare is in doubt."},
    {"text": "Never raise the ferry fare."},
    {"text": "Never reveal where the ferry docks."},
    {"key": "ferry.fare", "text": "Ask the harbour office."},
    {"key": "bus.fare", "text": "Under review.", "aliases": ["ferry cost"]},
]
SOFT = ("summary", "preference")
SCOPES = [{}, {}, {}, {"port": "Oban"}, {"port": "Mull"}]


def records(bodies, source_types, **more):
    own = {"scope": st.sampled_from(SCOPES), "effective": st.sampled_from([None, "2025-10-01", "2025-12-20"])}
    fields = st.fixed_dictionaries({"source_type": st.sampled_from(source_types), **own, **more})
    return st.builds(lambda body, fields: {**body, **fields, "evidence": EVIDENCE}, st.sampled_from(bodies), fields)


claims = records(CLAIMS, ["decision", "current_state", "source_file", "summary", "preference"])
gates = records(CONSTRAINTS, ["unresolved"], handling=st.sampled_from([None, "warn"]))
any_record = st.one_of(claims, claims, claims, gates, records(CONSTRAINTS, ["correction"]))
memories = st.lists(st.tuples(st.sampled_from(["owner", "owner", "agent:old"]), any_record), max_size=5)
a_few_examples = settings(max_examples=settings.default.max_examples // 12)
namespaces = count()


@cache
def remembering_models():
    """The real models, each asked about a text once."""
    tools = LoadedModels(Models())
    tools.load()
    once = {job: cache(lambda item, run=run: run([item])[0]) for job, run in tools._functions.items()}
    return Models(**{job: lambda items, run=run: list(map(run, items)) for job, run in once.items()})


@pytest.fixture(scope="module", params=["words", pytest.param("meaning", marks=pytest.mark.xdist_group("models"))])
def filled(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("memory")
    models = request.param == "meaning" and request.getfixturevalue("models") and remembering_models()

    @contextmanager
    def memory_with(writes):
        clock, namespace = Clock(), f"n{next(namespaces)}"
        with Memory.open(folder, namespace=namespace, actor="owner", clock=clock, models=models) as memory:
            for actor, fields in writes:
                write(memory, actor, fields)
            clock.set("2026-01-02")
            yield memory

    return memory_with


def write(memory, actor, fields):
    verb = "decide" if actor == "owner" and fields["source_type"] == "decision" else "remember"
    with suppress(InforceError):
        return getattr(memory.acting_as(actor), verb)(**fields)


def rulings(memory, **options):
    return [memory.ask(question, **options) for question in QUESTIONS]


def around(memory, change, **options):
    before = rulings(memory, **options)
    change()
    return zip(before, rulings(memory, **options), strict=True)


def outline(ruling):
    groups = (ruling.pending, ruling.conflicts, ruling.gates, ruling.blocked)
    return ruling.action, record_id(ruling), ruling.abstention and ruling.abstention.reason, *map(ids, groups)


@a_few_examples
@given(writes=memories, fields=any_record)
def test_a_pending_record_never_changes_the_record_or_loosens_the_action(filled, writes, fields):
    with filled(writes) as memory:
        for before, after in around(memory, lambda: memory.propose(**fields)):
            assert record_id(after) == record_id(before)
            assert not loosened(before, after)


@a_few_examples
@given(writes=memories, fields=records(CLAIMS, ["summary"]))
def test_a_summary_never_takes_the_place_of_a_higher_ranked_claim_that_is_not_a_hint(filled, writes, fields):
    with filled(writes) as memory:
        for before, after in around(memory, lambda: write(memory, "owner", fields)):
            claim = before.record
            if claim and (claim.kind, claim.author) == ("claim", "owner") and claim.source_type not in SOFT:
                assert not (after.record and after.record.source_type == "summary")


@a_few_examples
@given(writes=memories, fields=gates)
def test_a_new_gate_never_loosens_the_action(filled, writes, fields):
    with filled(writes) as memory:
        for before, after in around(memory, lambda: write(memory, "owner", fields)):
            assert not loosened(before, after)


@a_few_examples
@given(writes=memories, fields=any_record)
def test_a_record_whose_scope_contradicts_the_questions_changes_nothing(filled, writes, fields):
    with filled(writes) as memory:
        elsewhere = fields | {"scope": {"port": "Skye"}}
        for before, after in around(memory, lambda: write(memory, "owner", elsewhere), scope={"port": "Oban"}):
            assert outline(after) == outline(before)


@a_few_examples
@given(writes=memories, later=memories)
def test_a_ruling_at_a_past_position_never_changes(filled, writes, later):
    with filled(writes) as memory:

        def go_on():
            for actor, fields in later:
                write(memory, actor, fields)
            for record in memory.records(status="noted")[:1]:
                memory.retract(record.id)

        for before, after in around(memory, go_on, known_at=memory.log(limit=1)[0].position):
            assert replace(after, related=()) == replace(before, related=())
            assert list(map(outline, after.related)) == list(map(outline, before.related))


@a_few_examples
@given(rows=st.lists(any_record, min_size=2, max_size=6), data=st.data())
def test_the_order_of_an_imports_rows_is_irrelevant(filled, same_ids, rows, data):
    outcomes = []
    for ordered in (rows, data.draw(st.permutations(rows))):
        with filled([]) as memory:
            memory.load(ordered, overlaps="keep")
            outcomes.append(list(map(outline, rulings(memory))))
    assert outcomes[0] == outcomes[1]


@a_few_examples
@given(writes=memories, fields=any_record)
def test_unapproved_an_agent_never_replaces_loosens_or_ends_what_is_anothers(filled, writes, fields):
    with filled([(actor, fields) for actor, fields in writes if actor == "owner"]) as memory:
        for before, after in around(memory, lambda: write(memory, "agent:new", fields)):
            assert {*ids(before.gates), *ids(before.blocked)} <= {*ids(after.gates), *ids(after.blocked)}
            if before.record:
                assert record_id(after) == record_id(before)
                assert not loosened(before, after)
            elif after.value is not None or after.text is not None:
                assert before.abstention.reason == "no_record"
