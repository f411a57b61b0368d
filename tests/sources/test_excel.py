"""Tests how the cells and sheets of xlsx files are loaded."""

import zipfile
from datetime import date, datetime, time
from decimal import Decimal

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from inforce import InvalidRecord
from support.clock import utc

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.fixture
def load(memory, tmp_path):
    """`edits` replace bytes in the workbook's parts, to make what only other programs write."""

    def loader(book, edits=(), **options):
        book.save(path := tmp_path / "t.xlsx")
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        for name, old, new in edits:
            assert old in parts[name]
            parts[name] = parts[name].replace(old, new)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return memory.load(path, dry_run=True, **options)

    return loader


@pytest.mark.parametrize(
    ("stored", "form", "unit", "expected"),
    [
        (0.1 + 0.7, "General", None, (Decimal("0.8"), None)),
        (0.07, "0.0%", None, (7, "%")),
        (0.19, "0%", "%", (19, "%")),
        (19, '0"%"', None, (19, "%")),
        (1.234, "#,##0.00\\ [$€-407]", None, (Decimal("1.234"), "€")),
        (-5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', "USD", (-5, "USD")),
        (12, "[$CHF] 0.00", None, (12, "CHF")),
        (3, '0 "kg"', None, (3, "kg")),
        (5_000_000, '0,,"m"', None, (5_000_000, None)),
        (1.2, '"$"0.0"M"', "USD", (1_200_000, "USD")),
        (1_200_000, '"$"0.0,,"M"', None, (1_200_000, "$")),
        (1200, '0.0,"M"', "USD", (1_200_000, "USD")),
        (45, '0"k€"', None, (45_000, "€")),
        (2.5, '0.0 "Mrd. EUR"', None, (2_500_000_000, "EUR")),
        (3, '0" TEUR"', None, (3000, "EUR")),
        (3, '0 "million"', None, (3_000_000, None)),
        (3, '0 "m"', None, (3, "m")),
        (3, '0 "teams"', None, (3, None)),
        (7, "000", None, ("007", None)),
        (3.1, "0.00", None, ("3.10", None)),
        (1.23, "0.000", "EUR", (Decimal("1.23"), "EUR")),
        (12.345, "0.0", "EUR", (Decimal("12.345"), "EUR")),
        ("1 234,5", "@", "EUR", (Decimal("1234.5"), "EUR")),
        (True, "General", None, (True, None)),
        (0, "General", None, (0, None)),
        (time(17), "h:mm", None, ("17:00", None)),
        (date(2026, 3, 4), "m/d/yy", None, ("2026-03-04", None)),
    ],
)
def test_a_cell_is_read_with_its_format(load, stored, form, unit, expected):
    book = workbook(["key", "value", "unit"], ["k", stored, unit])
    book.active["B2"].number_format = form
    [record] = load(book).sample
    assert (record.value, record.unit) == expected


def test_dates_years_titles_and_merged_cells(load):
    book = workbook(
        ["Fees"],
        [],
        [None, "Item", "Since", "Fee", "Zone"],
        [None, "parking", date(2024, 3, 4), 2, 1],
        [None, None, 2025, 3, 2],
        [None, "permit", datetime.fromisoformat("2024-03-04T09:30"), 4, None, "ask Ann"],
    )
    book.active.merge_cells("A1:E1")
    book.active.merge_cells("B4:B5")
    report = load(book, columns={"key": "Item", "effective": "Since", "value": "Fee", "scope.zone": "Zone"})
    assert [(record.key, record.effective, record.value, record.scope) for record in report.sample] == [
        ("parking", utc("2024-03-04"), 2, {"zone": "1"}),
        ("parking", utc("2025-01-01"), 3, {"zone": "2"}),
        ("permit", utc("2024-03-04T09:30"), 4, {}),
    ]
    evidence = report.sample[0].evidence
    assert (evidence.ref[-8:], evidence.quote) == ("t.xlsx:4", "parking | 2024-03-04 | 2 | 1")
    assert report.unused_columns == ("column 6 (no header)",)


def with_result(result):
    return [(SHEET, b"<f>1+2</f><v />", b"<f>1+2</f><v>%d</v>" % result)]


def test_a_formula_gives_its_saved_result(load):
    assert load(workbook(["key", "value", "note"], ["k", "=1+2", "#REF!"]), with_result(3)).sample[0].value == 3


def test_cells_without_a_result_are_all_reported(load):
    book = workbook(["key", "value"], ["a", "=2+2"], ["b", "#DIV/0!"], ["c", "=1+2"])
    with pytest.raises(InvalidRecord, match=r"(?s)B2 has no saved result.*B3 .*#DIV/0!.*B4 has no saved result"):
        load(book, with_result(0))


def test_the_one_visible_sheet_with_a_table_is_read_unless_another_is_named(load):
    book = workbook(["Read me first"])
    for title in ("Old", "New"):
        book.create_sheet(title).append(["key", "value"])
        book[title].append([title, 1])
    with pytest.raises(InvalidRecord, match=r"'Old', 'New'.*--sheet"):
        load(book)
    book["Old"].sheet_state = "hidden"
    book["New"].row_dimensions[2].hidden = True
    report = load(book)
    assert (report.sample[0].key, load(book, sheet="old").sample[0].key) == ("New", "Old")
    assert "not 'Sheet', 'Old'" in report.warnings[0] and "Hidden rows" in report.warnings[1]
    with pytest.raises(InvalidRecord, match=r"no sheet 'Prices'.*'Sheet', 'Old', 'New'"):
        load(book, sheet="Prices")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'ref="A1:B2"', b'ref="A1:XFD1048576"'),
        (b'ref="A1:B2"', b'ref="A1:A1"'),
        (b"</sheetData>", b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
        (b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'),
    ],
)
def test_a_sheet_costs_what_it_holds_not_what_it_spans(load, old, new):
    report = load(workbook(["key", "value"], ["k", 1]), [(SHEET, old, new)])
    assert [(record.key, record.value) for record in report.sample] == [("k", 1)]


def test_a_zip_bomb_is_refused(load):
    with pytest.raises(InvalidRecord, match="zip bomb"):
        load(workbook(["key", "value"]), [(SHEET, b"</sheetData>", b"<row/>" * 1_000_000 + b"</sheetData>")])


def test_a_long_text_that_is_repeated_without_end_is_refused(load):
    book = workbook(["text", "key"], ["x" * 30_000, 0], *([None, number] for number in range(1000)))
    merged = b'</sheetData><mergeCells><mergeCell ref="A2:A1002"/></mergeCells>'
    with pytest.raises(InvalidRecord, match="zip bomb"):
        load(book, [(SHEET, b"</sheetData>", merged)])


@pytest.mark.parametrize(
    ("old", "new"), [(b"</sheetData>", b""), (b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "b">]><worksheet')]
)
def test_broken_xml_and_entities_are_refused(load, old, new):
    with pytest.raises(InvalidRecord, match="damaged"):
        load(workbook(["key", "value"]), [(SHEET, old, new)])


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"\xd0\xcf\x11\xe0 Workbook", "t.xls", r"old \.xls"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "t.xlsx", "encrypted"),
        (b"key,value\n", "t.xlsx", r"name it \.csv"),
        (b"PK\x03\x04 cut off", "t.xlsx", "damaged"),
        (b"", "t.xlsx", "empty"),
    ],
)
def test_a_file_that_is_no_workbook_is_told_apart(memory, tmp_path, content, name, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InvalidRecord, match=cause):
        memory.load(tmp_path / name)


RAISED, STRUCK = InlineFont(vertAlign="superscript"), InlineFont(strike=True)


@pytest.mark.parametrize(
    ("runs", "value", "warns"),
    [
        (["$15", TextBlock(RAISED, "2")], 15, True),
        ([TextBlock(STRUCK, "10"), "12 EUR"], 12, True),
        (["15 m", TextBlock(RAISED, "2")], "15 m²", False),
        (["1", TextBlock(RAISED, "st")], "1st", False),
        (["$1", TextBlock(InlineFont(b=True), "5")], 15, False),
    ],
)
def test_footnote_marks_and_struck_text_join_no_number(load, runs, value, warns):
    report = load(workbook(["key", "value"], ["k", CellRichText(runs)]))
    assert (report.sample[0].value, "B2" in str(report.warnings)) == (value, warns)


def test_a_cell_that_is_struck_whole_is_refused(load):
    book = workbook(["key", "value"], ["k", 10])
    book.active["B2"].font = Font(strike=True)
    with pytest.raises(InvalidRecord, match="B2 is struck"):
        load(book)
