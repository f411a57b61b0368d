"""The memory and the export that each release wrote, in `tests/released`, open with the same rulings."""

import json
import shutil
from decimal import Decimal

import pytest
import yaml
from msgspec import inspect

from inforce.core.events import Event
from support.paths import ROOT
from support.records import EVIDENCE, ids

RELEASES = sorted(path.parent for path in (ROOT / "tests" / "released").glob("*/rulings.yaml"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture
def cases(release, clock):
    expected = yaml.safe_load((release / "rulings.yaml").read_text("utf-8"))
    clock.now = expected["now"]
    return expected["rulings"]


def lines_of(release):
    return [json.loads(line) for line in (release / "export.jsonl").read_bytes().splitlines()]


def outcome(memory, case):
    """The case, with what the memory rules in the place of what it expects."""
    (verb,) = case.keys() & {"get", "ask", "check"}
    ruling = getattr(memory.acting_as(case.get("as", "ann")), verb)(case[verb], **case.get("with", {}))
    is_digits = isinstance(ruling.value, Decimal) and isinstance(case.get("value"), str)
    ruled = {
        "action": ruling.action,
        "value": str(ruling.value) if is_digits else ruling.value,
        "unit": ruling.unit,
        "record": ruling.record and ruling.record.id,
        "abstains": ruling.abstention and ruling.abstention.reason,
        "policy": ruling.trace.policy_version,
    }
    asked = {name: case[name] for name in case.keys() & {verb, "as", "with"}}
    return asked | {name: ruled[name] if name in ruled else ids(getattr(ruling, name)) for name in case.keys() - asked}


def check_and_go_on(memory, release, cases, tmp_path):
    assert [outcome(memory, case) for case in cases] == cases
    end = memory.admin.verify(release / "export.jsonl")
    assert memory.admin.rebuild() == end
    assert [outcome(memory, case) for case in cases] == cases

    handbook = shutil.copytree(release / "handbook", tmp_path / "handbook")
    assert memory.sync(handbook).position is None  # It knows its entries again, as it does the next record.
    memory.decide("support.channel", "chat", id="line-new", supersedes=["line-old"], evidence=EVIDENCE)
    memory.approve("refund-proposed")
    assert memory.admin.verify(end).position == end.position + 1
    assert memory.get("refund.window").value == 14


@each_release
def test_a_released_memory_opens(release, cases, open_memory, location, tmp_path):
    shutil.copytree(release / "memory", location)
    memory = open_memory(actor="ann")
    assert [logged.question for logged in memory.admin.rulings()][-2:] == ["licence.seats", "app.version"]
    assert [token.actor for token in memory.admin.tokens()] == ["agent:support"]
    assert open_memory(namespace="other").get("launch.price").value == 7
    check_and_go_on(memory, release, cases, tmp_path)


@each_release
def test_a_released_memory_is_copied_for_an_answerer_whatever_its_page_size(release, cases, open_memory, location):
    shutil.copytree(release / "memory", location)
    asked = []
    open_memory(actor="ann").admin.metrics(answerer=lambda probe: asked.append(probe) or "", sample=1, timeout=0.01)
    assert asked


@each_release
@pytest.mark.on_both_stores
def test_a_released_export_imports(release, cases, open_memory, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    memory = open_memory(actor="ann")
    memory.admin.import_(release / "export.jsonl")
    check_and_go_on(memory, release, cases, tmp_path)


def fields_in(kind, value=None):
    """Those of a type and of all within it, as `Type.field`; given a value, those that it sets."""
    if isinstance(kind, inspect.StructType | inspect.DataclassType):
        if value is None or value.get("event") == getattr(kind, "tag", None):
            for field in kind.fields:
                if value is None or value.get(field.name) is not None:
                    yield f"{kind.cls.__name__}.{field.name}"
                    yield from fields_in(field.type, None if value is None else value[field.name])
    elif isinstance(kind, inspect.UnionType):
        for member in kind.types:
            yield from fields_in(member, value)
    elif isinstance(kind, inspect.VarTupleType):
        for item in [None] if value is None else value:
            yield from fields_in(kind.item_type, item)
    elif isinstance(kind, inspect.DictType):
        for item in [None] if value is None else value.values():
            yield from fields_in(kind.value_type, item)


def test_the_released_memories_use_every_kind_of_event_and_every_field():
    """A new one needs a migration and a new version of the export, so that older releases refuse it, and a fixture."""
    kind = inspect.type_info(Event)
    events = [line["event"] for release in RELEASES for line in lines_of(release) if "event" in line]
    assert set(fields_in(kind)) == {name for event in events for name in fields_in(kind, event)}
