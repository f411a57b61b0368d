"""The manual's description of the log matches the code, and is enough to read a memory by."""

import json
import re
import shutil
from typing import get_args

import pytest
from msgspec import NODEFAULT, inspect

from inforce.core.events import Event
from inforce.core.value import encode
from inforce.ledger import schema
from support.manual_parser import blocks, tables
from support.paths import ROOT
from support.tampering import execute

PAGE = "docs/reference/format.md"
RELEASED = ROOT / "tests/released/0.2.0"
PLAIN = {
    inspect.StrType: "text",
    inspect.IntType: "integer",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.DateTimeType: "time",
    inspect.TimeDeltaType: "duration",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
}


def described(*headers):
    """From the tables with one of these first headers: for each thing, each name in the next cell, with the rest."""
    found = {}
    for header, *rows in tables(PAGE):
        for first, names, *rest in rows if header[0] in headers else ():
            members = found.setdefault(first.strip("`"), []) if first else [*found.values()][-1]
            members += [(name, *(cell.strip("`") for cell in rest)) for name in re.findall("`(.+?)`", names)]
    return found


def spelled(kind, objects, words):
    """Notes the objects and the words that it meets."""
    match kind:
        case inspect.UnionType():
            return " or ".join(spelled(member, objects, words) for member in kind.types)
        case inspect.CollectionType():
            return f"list of {spelled(kind.item_type, objects, words)}"
        case inspect.TupleType():
            return f"[{', '.join(spelled(member, objects, words) for member in kind.item_types)}]"
        case inspect.DictType():
            return f"map of {spelled(kind.value_type, objects, words)}"
        case inspect.EnumType():
            words[kind.cls.__name__] = [(member.value,) for member in kind.cls]
        case inspect.StructType() | inspect.DataclassType():
            name = getattr(kind, "tag", None) or kind.cls.__name__
            objects[name] = [
                (field.encode_name, spelled(field.type, objects, words), if_absent(kind, field))
                for field in kind.fields
            ]
        case _:
            return PLAIN[type(kind)]
    return kind.cls.__name__


def if_absent(kind, field):
    if field.required or not (isinstance(kind, inspect.StructType) and kind.cls.__struct_config__.omit_defaults):
        return ""
    return encode(field.default_factory() if field.default is NODEFAULT else field.default).decode()


def test_every_event_has_the_fields_types_and_defaults_that_are_described():
    objects, words = {}, {}
    spelled(inspect.type_info(Event), objects, words)
    assert {name: [row[:3] for row in rows] for name, rows in described("event", "object").items()} == objects
    assert described("type") == words


def test_the_tables_have_the_columns_that_are_described():
    columns = {table: [row[0] for row in rows] for table, rows in described("table").items()}
    assert columns == {table.name: table.columns.keys() for table in (schema.txn, schema.event, schema.content)}


@pytest.fixture
def read_log():
    """The manual's reader, without the example of its use, and so without inforce."""
    (block,) = blocks(PAGE, "python")
    exec(block.text.replace("from inforce import Memory", "").partition("\nwith Memory")[0], names := {})
    return names["read_log"]


def test_the_manuals_reader_reads_every_kind_of_event_as_the_export_has_it(read_log, tmp_path):
    shutil.copytree(RELEASED / "memory", tmp_path / "memory")
    lines = map(json.loads, (RELEASED / "export.jsonl").read_text(encoding="utf-8").splitlines())
    events = read_log(tmp_path / "memory/ledger.db")
    assert json.loads(encode(events)) == [line["event"] for line in lines if "digest" in line]
    assert {event["event"] for event in events} == {kind.__struct_config__.tag for kind in get_args(Event)}


def test_the_manuals_reader_agrees_on_odd_names_and_notices_a_change(read_log, memory, tmp_path):
    memory.acting_as('Zoë "Z" \\ 李').remember("k", "db1", id='é/"\\😀')
    assert read_log(tmp_path / "memory/ledger.db")[1]["content"]["id"] == 'é/"\\😀'
    execute(tmp_path, "UPDATE content SET bytes = CAST(replace(bytes, 'db1', 'db2') AS BLOB)")
    with pytest.raises(AssertionError):
        read_log(tmp_path / "memory/ledger.db")


def test_the_sample_export_is_what_export_writes(open_memory, clock, tmp_path):
    memory = open_memory(actor="ann")
    clock.set("2026-01-02")
    memory.remember("db.host", "db1", id="n1")
    clock.set("2026-01-03")
    memory.retract("n1", "A typo.")
    memory.admin.export(tmp_path / "all.jsonl")
    (sample,) = blocks(PAGE, "jsonl")
    assert re.fullmatch(re.escape(sample.text).replace("…", ".+"), (tmp_path / "all.jsonl").read_text())
