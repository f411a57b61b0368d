"""Tests how `load` turns the rows of a table into records."""

import json
from decimal import Decimal

import pytest

from inforce import Evidence, EvidenceMismatch, IdTaken, InvalidArgument, InvalidRecord, NotFound, Overlap
from support.clock import utc
from support.records import EVIDENCE, ids

FEES = [
    ["key", "value", "unit", "scope.city", "effective"],
    ["parking fee", "2.5", "EUR", "Zürich", "2024-01-01"],
    ["parking fee", "3", "EUR", "Zürich", "2025-01-01"],
    ["parking fee", "1", "EUR", "", "2024-01-01"],
]


def table(rows=FEES, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


@pytest.fixture
def load(memory, tmp_path):
    def loader(content, name="fees.csv", encoding="utf-8", **options):
        (tmp_path / name).write_bytes(content.encode(encoding))
        return memory.load(tmp_path / name, **options)

    return loader


def fees(memory):
    asked = [{"scope": {"city": "Zürich"}, "as_of": "2024-06-01"}, {"scope": {"city": "Zürich"}}, {}]
    return [memory.get("parking fee", **options).value for options in asked]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (table(), "utf-8"),
        (table(end="\r\n"), "utf-8-sig"),
        (table(end="\r"), "utf-8"),
        (table(separator="\t"), "utf-16"),
        (table(separator=";").replace("2.5", "2,5"), "cp1252"),
        (table(separator=", "), "utf-8"),
        ("Parking fees, 2025\n\n" + table(end=",,\n,,,,,,\n"), "utf-8"),
        ("sep=;\n" + table(separator=";"), "utf-8"),
        (table([[" KEY", "Value ", "Unit", "Scope City", "EFFECTIVE"], *FEES[1:]]), "utf-8"),
        (table([[f'"{cell}"' for cell in row] for row in FEES]).rstrip(), "utf-8"),
        (table([*FEES[:2], FEES[0], *FEES[2:]]), "utf-8"),
        (table().replace("-01-01", ""), "utf-8"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(memory, load, content, encoding):
    assert load(content, encoding=encoding, overlaps="series").added == 3
    assert fees(memory) == [Decimal("2.5"), 3, 1]


def test_json_lines_read_like_the_table(memory, load):
    rows = [dict(zip(FEES[0], row, strict=True)) for row in FEES[1:]]
    load("\r\n\r\n".join(map(json.dumps, rows)), "fees.jsonl", "utf-8-sig", overlaps="series")
    assert fees(memory) == [Decimal("2.5"), 3, 1]
    assert memory.get("parking fee").record.evidence.ref.endswith("fees.jsonl:5")


def test_json_lines_keep_their_types(memory, load):
    values = ["0.10000000000000000000001", "false", '""', '{"a": [1]}']
    load("".join(f'{{"key": "k{n}", "value": {value}}}\n' for n, value in enumerate(values)), "rows.jsonl")
    assert [memory.get(f"k{n}").value for n in range(4)] == [Decimal(values[0]), False, "", {"a": [1]}]


def test_a_row_is_its_own_evidence(memory, load, tmp_path):
    load('key,text\na,"Two\nlines"\n\nb,One line\n')
    assert memory.get("a").record.evidence == Evidence(f"{tmp_path / 'fees.csv'}:2", 'a,"Two\nlines"')
    assert memory.get("b").record.evidence == Evidence(f"{tmp_path / 'fees.csv'}:5", "b,One line")


def test_a_row_under_the_evidence_root_is_verified(memory, load):
    memory.policy.apply({"evidence_root": ".", "domains": {"all": {"keys": ["*"], "require": ["verified_evidence"]}}})
    assert load("key,value\na,1\n").statuses == {"approved": 1}


def test_with_an_evidence_column_a_decision_with_an_empty_cell_waits(memory, load):
    report = load("key,value,evidence.ref,evidence.quote\na,1,minutes,Agreed.\nb,2,,\n")
    assert report.statuses == {"approved": 1, "pending": 1}
    assert "fees.csv:3 arrived pending, because a decision needs evidence" in report.warnings[0]
    assert memory.get("b").abstention.reason == "missing_evidence"


def test_a_mapping_has_no_place_and_so_no_evidence(memory):
    assert memory.load([{"key": "a", "value": 1}]).statuses == {"pending": 1}


def test_a_row_that_misquotes_its_file_is_refused(memory, tmp_path):
    memory.policy.apply({"evidence_root": "."})
    (tmp_path / "minutes").write_text("Nothing was settled.")
    with pytest.raises(EvidenceMismatch, match="row 1"):
        memory.load([{"key": "a", "value": 1, "evidence": EVIDENCE}])


@pytest.mark.parametrize(
    ("cell", "unit", "value", "stored_unit"),
    [
        ("3.10", "", "3.10", None),
        ("007", "", "007", None),
        ("NO", "", "NO", None),
        ("12", "", "12", None),
        ("007", "seats", 7, "seats"),
        ("16%", "", 16, "%"),
        ('"1,234"', "USD", 1234, "USD"),
        ("1.234", "USD", Decimal("1.234"), "USD"),
        ('"USD 1,234.50"', "", Decimal("1234.5"), "USD"),
    ],
)
def test_a_cell_is_a_number_only_with_a_unit(memory, load, cell, unit, value, stored_unit):
    load(f"key,value,unit\nk,{cell},{unit}\n")
    assert (memory.get("k").value, memory.get("k").unit) == (value, stored_unit)


@pytest.mark.parametrize(
    ("cell", "other", "value"),
    [("1,234", "0,5", "1.234"), ("1.234", "0,5", "1234"), ("1,234", "0.5", "1234"), ("1.234", "2,000.5", "1.234")],
)
def test_another_cell_settles_what_a_separator_means(memory, load, cell, other, value):
    load(f"key;value;unit\na;{cell};EUR\nb;{other};EUR\n")
    assert memory.get("a").value == Decimal(value)


@pytest.mark.parametrize("cell", ["1,234", "1.234"])
def test_a_separator_that_nothing_settles_is_refused(load, cell):
    with pytest.raises(InvalidRecord, match=r"fees\.csv:2: .*ambiguous"):
        load(f"key;value;unit\na;{cell};EUR\nb;12;EUR\n")


def test_the_other_columns_are_read(memory, load):
    report = load(
        "id,key,value,scope,through,Source Type,status,aliases,supersedes,temporary,confidence,Comment\n"
        "a,k,old,market=DE; plan=pro,2026-01-31,source file,Noted,fee; charge,,TRUE,0.9,ignore me\n"
        "b,k,new,market=DE,,decision,pending,,a,no,,\n"
    )
    first, second = memory.record("a"), memory.record("b")
    assert (first.scope, first.expires) == ({"market": "DE", "plan": "pro"}, utc("2026-02-01"))
    assert (first.source_type, first.status, first.aliases) == ("source_file", "noted", ("fee", "charge"))
    assert (first.temporary, first.confidence, second.supersedes, second.status) == (True, 0.9, ("a",), "pending")
    assert (report.unused_columns, report.encoding) == (("Comment",), "utf_8")


def test_defaults_fill_empty_cells_alone(memory, load):
    load("key,value,unit,scope.plan\na,1,,pro\nb,2,CHF,\nc,3 GBP,,\n", unit="EUR", scope={"market": "DE"})
    found = [(record.value, record.unit, record.scope) for record in map(memory.timeline, "abc") for record in record]
    assert found == [
        (1, "EUR", {"market": "DE", "plan": "pro"}),
        (2, "CHF", {"market": "DE"}),
        (3, "GBP", {"market": "DE"}),
    ]


def test_every_faulty_row_is_reported_with_its_line_and_nothing_is_written(memory, load):
    rows = [
        "key,value,unit,effective,status",
        "fine,1,,,",
        "a,1,,03/04/2026,",
        "b,,,,",
        "c,lots,EUR,,",
        "d,1,,,maybe",
        "e,1,,,,extra",
        "f,1\0,,,",
        'g,"unclosed,,,',
    ]
    with pytest.raises(InvalidRecord) as refusal:
        load("\n".join(rows))
    causes = ["ambiguous", "value or a text", "not a number", "status", "more cells", "NUL", "quotation marks"]
    assert [fault.place.rpartition("/")[2] for fault in refusal.value.faults] == [f"fees.csv:{n}" for n in range(3, 10)]
    assert all(cause in fault.message for cause, fault in zip(causes, refusal.value.faults, strict=True))
    assert all(fault.place in str(refusal.value) for fault in refusal.value.faults)
    assert memory.records() == ()


def test_faults_of_several_kinds_come_together_under_the_first_kind(memory):
    memory.remember("k", 1, id="taken")
    rows = [{"id": "taken", "value": 2}, {"value": 1, "supersedes": ["nothing"]}, {"vaule": 1}, "text"]
    with pytest.raises(NotFound, match="did you mean 'value'") as refusal:
        memory.load(rows)
    assert [fault.place for fault in refusal.value.faults] == ["row 1", "row 2", "row 3", "row 4"]


def test_faulty_json_lines_are_each_named(load):
    lines = ['{"key": "a", "value": 1}', "{broken", "[1]", '{"value": 1, "value": 2}', '{"value": NaN}', "[" * 100_000]
    with pytest.raises(InvalidRecord) as refusal:
        load("\n".join(lines), "rows.jsonl")
    assert [fault.place.rpartition(":")[2] for fault in refusal.value.faults] == ["2", "3", "4", "5", "6"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("State,Hourly wage\nOhio,10\n", "a.csv", "'State', 'Hourly wage'"),
        ('{"Wage": 10}', "a.jsonl", "'Wage'"),
        ("", "a.csv", "empty"),
        ("\n", "a.jsonl", "empty"),
        ("key,value,unit\na,1.5,EUR\nb,2,EUR\nTotal,3.5,\n", "a.csv", "a.csv:4: .*sum"),
        ("key,value\na,1\n,2\n", "a.csv", "a.csv:3: .*no key or text"),
        ("key,value,Value\n", "a.csv", "twice"),
        ("key,value\n", "a.ods", "format"),
    ],
)
def test_a_file_that_is_no_table_of_records_is_refused(load, content, name, cause):
    with pytest.raises(InvalidRecord, match=cause):
        load(content, name)


def test_a_file_past_the_limit_is_refused_unread(memory, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(2 * 2**30 + 1)
    with pytest.raises(InvalidRecord, match="2 GB"):
        memory.load(tmp_path / "huge.csv")


def test_bad_arguments_are_named(memory, tmp_path):
    with pytest.raises(NotFound, match=r"missing\.csv"):
        memory.load(tmp_path / "missing.csv")
    with pytest.raises(InvalidArgument, match="refuse, series, keep"):
        memory.load([], overlaps="merge")
    with pytest.raises(InvalidArgument, match="list of mappings"):
        memory.load({"key": "a", "value": 1})
    with pytest.raises(InvalidRecord, match="did you mean 'unit'"):
        memory.load([], units="EUR")


def test_a_reordered_copy_of_a_file_adds_nothing(memory, load):
    load(table(), overlaps="series")
    report = load(table([FEES[0], *reversed(FEES[1:])], ";"), "copy.csv")
    assert (report.added, report.unchanged, report.position, len(memory.log())) == (0, 3, None, 2)


def test_one_id_on_two_different_rows_is_refused(load):
    with pytest.raises(IdTaken, match=r"fees\.csv:3: .*fees\.csv:2"):
        load("id,key,value\na,k,1\na,j,2\n")


def test_overlapping_rows_are_refused_with_both_places_and_the_options(memory, load):
    with pytest.raises(Overlap, match=r"(?s)fees\.csv:2.*fees\.csv:3.*series.*keep"):
        load(table())
    assert memory.records() == ()


def test_kept_overlaps_are_counted_and_abstain(memory, load):
    assert load(table(), overlaps="keep").conflicts == 1
    assert fees(memory) == [Decimal("2.5"), None, 1]


def test_a_dry_run_reports_the_same_and_writes_nothing(memory, load):
    trial = load(table(), overlaps="series", dry_run=True)
    assert (memory.records(), trial.position) == ((), None)
    assert trial.statuses == load(table(), overlaps="series").statuses == {"approved": 2, "history": 1}


def test_an_agent_imports_decisions_as_proposals_and_notes_as_hints(memory):
    rows = [{"id": "d", "key": "a", "value": 1}, {"id": "n", "key": "b", "value": 2, "source_type": "current_state"}]
    memory.acting_as("agent:x").load(rows, evidence=EVIDENCE)
    assert (ids(memory.get("a").pending), memory.get("b").action) == (["d"], "warn")
