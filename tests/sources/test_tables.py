"""Tests column mappings, dates and numbers in CSV, JSON and YAML tables."""

import json
import os
import subprocess
import sys
from decimal import Decimal

import pytest

from inforce import InvalidArgument, InvalidRecord
from support.clock import utc

WAGES = "State,Year,Hourly wage,Note\nOhio,2023,10.10,indexed\nOhio,2024,10.45,\nUtah,2024,7.25,\n"
MAPPING = {"value": "Hourly wage", "effective": "Year", "scope.state": "State"}


@pytest.fixture
def load(memory, tmp_path):
    def loader(content, name="t.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return memory.load(tmp_path / name, **options)

    return loader


@pytest.fixture
def read(load):
    """The records that a file would give."""
    return lambda *arguments, **options: load(*arguments, dry_run=True, **options).sample


def faults(refusal):
    return [(fault.place.rpartition(":")[2], fault.message) for fault in refusal.value.faults]


@pytest.mark.parametrize(
    "content",
    [
        WAGES,
        "Hourly wage\nSource: the states\n\n" + WAGES,
        WAGES.replace(",", ";").replace(".", ",").replace("Hourly wage", '"HOURLY\nWAGE"'),
        WAGES.replace("2023", "2023.0") + "\nSource: the states\nSee also the notes\n",
        f"```csv\n{WAGES}```\n",
        "sep=:\r" + WAGES.replace(",", ":").replace("\n", "\r"),
    ],
)
def test_a_mapped_table_is_keyed_on_its_value_column(memory, load, content):
    report = load(content, columns=MAPPING, unit="USD", overlaps="series")
    assert (report.added, report.unused_columns) == (3, ("Note",))
    assert "keyed 'Hourly wage'" in report.warnings[-1]
    assert memory.get("hourly wage", scope={"state": "Ohio"}, as_of="2023-06-01").value == Decimal("10.10")


def test_a_default_key_comes_before_the_header(load):
    report = load(WAGES, columns=MAPPING, key="wage", overlaps="series", dry_run=True)
    assert ({record.key for record in report.sample}, report.warnings) == ({"wage"}, ())


def test_a_mapping_leaves_the_other_fields_their_columns_unless_it_empties_them(read):
    [record] = read("Key,Price,Value,Unit,State\nfee,3,9,EUR,Ohio\n", columns={"value": "price", "state": ""})
    assert (record.key, record.value, record.unit, record.state) == ("fee", 3, "EUR", "active")


def test_a_mapping_serves_python_rows_and_reaches_into_objects(memory):
    rows = [{"Item": "fee", "price": {"amount": 3, "currency": "EUR"}, "Owner": "Ann"}]
    report = memory.load(rows, columns={"key": "Item", "value": "price.amount", "unit": "price.currency"}, dry_run=True)
    assert [(record.key, record.value, record.unit) for record in report.sample] == [("fee", 3, "EUR")]
    assert report.unused_columns == ("Owner",)


@pytest.mark.parametrize(("content", "name"), [("Title\n" + WAGES, "t.csv"), ('[{"State": 1, "Year": 2}]', "t.json")])
def test_a_mapped_header_that_is_missing_is_named_with_the_columns(load, content, name):
    with pytest.raises(InvalidRecord, match=r"no column 'Pay'.*'State', 'Year'"):
        load(content, name, columns=MAPPING | {"value": "Pay"})


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"columns": {"Hourly wage": "value"}}, "field first"),
        ({"columns": ["value"]}, "map fields"),
        ({"encoding": "klingon"}, "no encoding"),
        ({"date_order": "ydm"}, "dmy, mdy, ymd"),
        ({"decimal_mark": ";"}, "decimal_mark"),
        ({"sheet": "Prices"}, "no sheets"),
    ],
)
def test_a_layout_that_makes_no_sense_is_named(load, options, cause):
    with pytest.raises(InvalidArgument, match=cause):
        load(WAGES, **options)


def test_a_named_encoding_is_used_and_reported(memory, load):
    assert load("key,value\nгород,Киев\n".encode("cp1251"), encoding="cp1251").encoding == "cp1251"
    assert memory.get("город").value == "Киев"
    with pytest.raises(InvalidRecord, match="not text in utf-8"):
        load("key,value\na,é\n".encode("cp1252"), encoding="utf-8")


def dated(*cells, column="effective"):
    return f"key;value;{column}\n" + "".join(f"k{number};1;{cell}\n" for number, cell in enumerate(cells))


def test_dates_are_read_as_people_spell_them(read):
    days = ["2026/10/05", "05.10.2026", "5 Oct 2026", "October 5th, 2026", "5-Oct-26", "20261005", "5. Oktober 2026"]
    days += ["Monday, 5 October 2026", "2026年10月5日", "5 de octubre de 2026"]
    assert [record.effective for record in read(dated(*days))] == [utc("2026-10-05")] * 10
    others = {
        "Oct 2026": "2026-10-01",
        "10/25/26 2:30 PM": "2026-10-25T14:30",
        "12/31/99 12:00 am": "1999-12-31",
        "2026-10-05 09:00 +0200": "2026-10-05T07:00",
        "Mon, 05 Oct 2026 09:00:00 EST": "2026-10-05T14:00",
        "5 Oct 2026 at 9:00 Europe/Berlin": "2026-10-05T07:00",
    }
    assert [record.effective for record in read(dated(*others))] == [utc(moment) for moment in others.values()]


@pytest.mark.parametrize(
    ("other", "order", "day"),
    [("25/04/2026", None, "2026-04-03"), ("4/25/2026", None, "2026-03-04"), ("2026-01-01", "mdy", "2026-03-04")],
)
def test_another_cell_or_the_caller_settles_the_order(read, other, order, day):
    assert read(dated("03/04/2026", other), date_order=order)[0].effective == utc(day)


def test_a_date_that_is_in_doubt_or_incomplete_is_refused(load):
    cells = {"03/04/2026": "--date-order dmy or mdy", "46300": "day number"}
    cells |= dict.fromkeys(["today", "5 Oct", "Oct-26", "31/02/2026", "1st 2026", "2026-10-05 9:00 IST"], "not a date")
    with pytest.raises(InvalidRecord) as refusal:
        load(dated(*cells, "13/01/2026", "01/13/2026"))
    assert all(cause in message for cause, (_, message) in zip(cells.values(), faults(refusal), strict=True))
    with pytest.raises(InvalidRecord, match="not a date in the order dmy"):
        load(dated("4/25/2026"), date_order="dmy")


def test_through_is_the_end_of_its_day_month_or_year(read):
    records = read(dated("31/01/2030", "Feb 2030", "2030", column="through"))
    assert [record.expires for record in records] == [utc("2030-02-01"), utc("2030-03-01"), utc("2031-01-01")]


def test_numbers_are_read_as_accountants_write_them(read):
    cells = ["(30,5)", "30,5-", "−30,5", "12,-", "１２", "1\xa0234,5", "1.234"]
    records = read("key;value\n" + "".join(f"k{n};{cell}\n" for n, cell in enumerate(cells)), unit="EUR")
    assert [str(record.value) for record in records] == ["-30.5", "-30.5", "-30.5", "12", "12", "1234.5", "1234"]


def test_brackets_and_hyphens_in_words_are_no_minus(read):
    assert [record.value for record in read("key,value\na,5-day\nb,(5 min)\nc,(5)\n")] == ["5-day", "(5 min)", "(5)"]


def test_a_given_decimal_mark_settles_and_is_held_to(read):
    assert read('key,value\na,"1,234"\n', unit="kg", decimal_mark=",")[0].value == Decimal("1.234")
    with pytest.raises(InvalidRecord, match="not written with the decimal mark"):
        read("key,value\na,2.5\n", unit="kg", decimal_mark=",")


def test_a_default_unit_says_which_dollar(read):
    assert [(record.value, record.unit) for record in read("key,value\na,$7.25\n", unit="CAD")] == [
        (Decimal("7.25"), "CAD")
    ]


def test_words_are_read_as_people_type_them(read):
    [record] = read("key;value;status;temporary;confidence;expires\na;1;Draft.;WAHR;0,9;2030\n")
    assert (record.status, record.temporary, record.confidence) == ("pending", True, 0.9)


def test_text_that_was_guarded_against_a_spreadsheet_comes_back(read):
    records = read("key,value\na,'=x\nb,'-y\nc,'tis\nd,=\"007\"\n")
    assert [record.value for record in records] == ["=x", "-y", "'tis", "007"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("State,Year,Hourly wage\n,,USD\nOhio,2024,10\n", ":2: .*units"),
        ("State,Year,Hourly wage\nOhio,2024,10\nUtah,2024,7.5\nTotal,,17.5\n", ":4: .*sum"),
        ("State,Year,Hourly wage\nOhio,2024,#N/A\n", ":2: .*spreadsheet error"),
        ("State,Year,Hourly wage\n\nMidwest\nOhio,2024,10\n", ":3: .*needs a value"),
    ],
)
def test_a_row_that_is_no_record_does_not_become_one(load, content, cause):
    with pytest.raises(InvalidRecord, match=cause):
        load(content, columns=MAPPING)


ROWS = [{"key": "a", "value": 1}, {"Key": "b", "value": "2,5", "unit": "h"}]


@pytest.mark.parametrize(
    ("content", "name", "lines"),
    [
        (json.dumps(ROWS, indent=1), "t.json", ["2", "6"]),
        (json.dumps(ROWS, indent=1).replace("\n", "\r"), "t.jsonl", ["2", "6"]),
        (json.dumps({"tags": ["x"], "rows": ROWS}, indent=1), "t.json", ["6", "10"]),
        (json.dumps({"value": ROWS}), "t.json", ["1", "1#2"]),
        ("\n".join(map(json.dumps, ROWS)), "t.json", ["1", "2"]),
        ("# Café\n- key: a\n  value: 1\n- {key: b, value: '2,5', unit: h}", "t.yaml", ["2", "4"]),
        ("base: &h {unit: h}\nrows:\n- {key: a, value: 1}\n- <<: *h\n  key: b\n  value: 2.50\n", "t.yml", ["3", "4"]),
        ("key: a\nvalue: 1\n---\nkey: b\nvalue: 2.5 h\n---\n", "t.yaml", ["1", "4"]),
    ],
)
def test_documents_give_rows_with_their_lines_and_words(read, content, name, lines):
    records = read(content, name)
    assert [(record.key, record.value, record.unit) for record in records] == [
        ("a", 1, None),
        ("b", Decimal("2.5"), "h"),
    ]
    assert [record.evidence.ref.rpartition(":")[2] for record in records] == lines
    assert all(record.evidence.quote in content and "value" in record.evidence.quote for record in records)


def test_yaml_stays_as_typed(read):
    cells = ["NO", "3.10", "17:00", "007", "true", "2.5", "[1, on]"]
    records = read("".join(f"- key: {n}.10\n  value: {cell}\n" for n, cell in enumerate(cells)), "t.yaml")
    assert [record.value for record in records] == ["NO", "3.10", "17:00", "007", True, Decimal("2.5"), [1, "on"]]
    assert records[0].key == "0.10"


def test_the_caller_chooses_among_several_lists(read):
    content = json.dumps({"old": ROWS[:1], "new": ROWS[1:]})
    assert [record.key for record in read(content, "t.json", sheet="new")] == ["b"]
    with pytest.raises(InvalidRecord, match=r"'old', 'new'.*--sheet"):
        read(content, "t.json")


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ('[{"key": "a", "value": 1},\n3,\n{"value": 1, "value": 2},\n{"text": ["x"]}]', "t.json"),
        ("- {key: a, value: 1}\n- 3\n- {value: 1, value: 2}\n- {text: !!python/name:os.getcwd ''}", "t.yaml"),
    ],
)
def test_every_faulty_item_is_reported(load, content, name):
    with pytest.raises(InvalidRecord) as refusal:
        load(content, name)
    assert [line for line, _ in faults(refusal)] == ["2", "3", "4"]


def doubling(first, step):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {step.replace('@', f'*a{n}')}\n" for n in range(60))


REFUSED = {
    "aliases": (doubling("[x]", "[@, @]"), "t.yaml", "expands"),
    "merge keys": (doubling("{x: 1}", "{<<: [@, @]}"), "t.yaml", "expands"),
    "long text": (f"- text: &t {'x' * 100_000}\n" + "- text: *t\n" * 1000, "t.yaml", "expands"),
    "endless": ("- &a {value: *a}", "t.yaml", "expands"),
    "deep YAML": ("- " * 200_000, "t.yaml", "nested deeper"),
    "deep JSON": ("[" * 200_000, "t.json", "nested deeper"),
    "broken JSON": ('[\n{"value": 1},\n]', "t.json", r"t\.json:3 is not valid JSON"),
    "broken YAML": ("- key: a\n\tvalue: 1", "t.yaml", "line 2"),
    "list twice": ("rows: [{text: a}]\nrows: [{text: b}]", "t.yaml", "twice"),
    "UTF-16": ("key,value\na,é\n".encode("utf-16-le"), "t.csv", "byte-order mark"),
    "comments": ("# nothing\n", "t.yaml", "empty"),
    "export": ('{"format": "inforce", "version": 1}\n{"position": 0}\n', "t.jsonl", "inforce import"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_document_that_cannot_be_read_is_refused_with_its_cause(load, case):
    content, name, cause = REFUSED[case]
    with pytest.raises(InvalidRecord, match=cause):
        load(content, name)


def test_only_a_dry_run_has_a_sample_and_it_is_the_first_rows(load):
    content = "key,value\n" + "".join(f"k{number},1\n" for number in range(30))
    assert load(content).sample == ()
    assert [record.key for record in load(content, dry_run=True).sample] == [f"k{number}" for number in range(10)]


def test_the_command_shows_the_rows_as_they_would_be_read(inforce, tmp_path):
    (tmp_path / "t.csv").write_text(WAGES)
    options = "--column value='Hourly wage' --column effective=Year --column scope.state=State --key wage --unit USD"
    shown = " ".join(inforce(f"load t.csv {options} --overlaps series --dry-run").stdout.split())
    assert "wage 10.10 USD state=Ohio from 2023-01-01 until 2024-01-01 history" in shown
    assert inforce("load t.csv --column value").exit_code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress_and_a_csv_file_needs_no_other_reader(tmp_path):
    (tmp_path / "t.csv").write_text("key,value,effective\na,1,2026-01-01\n")
    script = (
        "import sys\nfrom inforce import Memory\nfrom inforce.cli.output import progress_bars\n"
        "with progress_bars(): Memory.open('memory', actor='owner').load('t.csv')\n"
        "print(sorted({'openpyxl', 'dateparser'} & set(sys.modules)))"
    )
    screen, terminal = os.openpty()
    with os.fdopen(screen, "rb", 0) as shown, os.fdopen(terminal, "wb") as errors:
        environment = os.environ | {"TERM": "xterm"}
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=errors
        )
        assert (done.returncode, done.stdout) == (0, b"[]\n")
        assert b"Reading" in shown.read(4096)


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((words, "cp1252") for words in ("Tromsø", "è così", "naïve", "København", "5 m³", "£k", "§ 5", "m³ and £5")),
        *((words, "cp1250") for words in ("Łódź", "Wrocław", "Michał")),
        ("Plzeň je krásné město a říká to Jiří", "cp1250"),
        ("Киев", "cp1251"),
        ("Αθήνα", "cp1253"),
        ("東京", "cp932"),
    ],
)
def test_a_code_page_is_recognised_and_a_word_of_it_shown(load, words, encoding):
    report = load(f"key,value\nc,{words}\n".encode(encoding), dry_run=True)
    assert (report.sample[0].value, report.encoding) == (words, encoding)
    assert repr(next(word for word in words.split() if not word.isascii())) in report.warnings[0]


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ("a,1 b,2 Subtotal,3 c,4 Subtotal,4 Grand_total,7", ["4", "6", "7"]),
        ("Total,3 a,1 b,2", ["2"]),
        ("a,1 b,2 Overall,3", ["4"]),
        ("a,1.26 b,2.13 Total_(USD),3.4 c,9", ["4"]),
        ("a,1 b,2 EMEA_total,3 Average,1.5", ["4", "5"]),
    ],
)
def test_a_total_is_refused_wherever_it_stands(load, rows, lines):
    with pytest.raises(InvalidRecord) as refusal:
        load("key,value\n" + rows.replace(" ", "\n").replace("_", " "))
    assert [line for line, _ in faults(refusal)] == lines


def test_a_total_that_is_no_sum_is_a_record_with_a_warning(load):
    report = load("key,value\na,1\nb,2\nbudget.total,3\nTotal,50\n")
    assert report.added == 4 and "t.csv:5 is labelled as a total" in report.warnings[0]
