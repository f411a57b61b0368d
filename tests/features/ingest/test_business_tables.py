"""Tables with memberships, ranges and lists, wide tables, and tables that are proposed as a change."""

import json
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from inforce import InvalidArgument, InvalidRecord, Overlap
from inforce.sources import spool, table_builder
from inforce.sources.read_table import read_table
from inforce.sources.table import Layout
from support.loopback_server import Served
from support.records import EVIDENCE


@pytest.fixture
def table(tmp_path):
    def write(text, name="t.csv"):
        (path := tmp_path / name).write_text(text, "utf-8")
        return path

    return write


def read_column(cells, name="size", **options):
    return read_table([{"key": "k", "value": 1, f"scope.{name}": cell} for cell in cells], Layout(**options), {})


def groups(memory):
    return sorted((*record.scope.values(), *record.within.values()) for record in memory.records(status="approved"))


def test_cells_are_read_as_ranges_and_lists():
    ranges = {
        **dict.fromkeys(["10-49", "10 – 49", "10 to 49", "between 10 and 49", "From 10 to 49", "10..49"], "10..49"),
        **dict.fromkeys(["50+", "50 or more", ">= 50", "≥50", "at least 50", "50 and above"], "50.."),
        **dict.fromkeys(["under 2 kg", "< 2kg", "Less than 2 kg"], "..<2 kg"),
        **dict.fromkeys(["up to 5", "<=5", "5 or fewer", "max. 5"], "..5"),
        "over 10": ">10..",
        "$0-$49.99": "0 $..49.99 $",
        "1,000-4,999": "1000..4999",
        "7": "7",
        "-5 to -1": "-5..-1",
        "over 2 kg up to 5 kg": ">2 kg..5 kg",
        "2 - <5": "2..<5",
        "50+ seats": "50 seats..",
        "500-1k": "500..1000",
        "500g-2kg": "500 g..2 kg",
        "10-20%": "10..20 %",
        "EUR 10 - EUR 20": "10 EUR..20 EUR",
    }
    rows = read_column(ranges, ranges="size").rows
    assert {cell: row.fault or row.fields["scope"]["size"] for cell, row in zip(ranges, rows, strict=True)} == ranges
    faults = {
        "10 onwards": "cannot be read",
        "10-50k": "cannot be read",
        "49-10": "empty",
        "2 kg - 5 h": "do not compare",
    }
    faults |= dict.fromkeys(["Oct-49", "9-Jan", "2026-01-09", "1/9/2026"], "spreadsheet")
    for row, fault in zip(read_column(faults, ranges="size").rows, faults.values(), strict=True):
        assert fault in row.fault
    rows = read_column(["DE, FR", "DE; FR", "DE/FR", "DE | FR", "DE\nFR", "[DE, FR]"], lists=["scope.size"]).rows
    assert {row.fields["scope"]["size"] for row in rows} == {"[DE, FR]"}
    with pytest.raises(InvalidArgument, match=r"no scope\.seat "):
        read_column(["1-9"], ranges="seat")


def test_undeclared_ranges_and_lists_get_one_warning_and_codes_get_none():
    for cells in (["1-9", "10-49"], ["under 2 kg", "other"], ["50+"]):
        [warning] = read_column(cells).warnings
        assert "--ranges size" in warning
    for cells in (["DE, FR", "US"], ["Germany, France"], ["Pro/Team", "Pro", "Team"], ["a; b"]):
        [warning] = read_column(cells).warnings
        assert "--lists size" in warning
    quiet = [["2024-25", "2025-26"], ["2024-2025", "2025-2026"], ["10115-2233", "02134-9999"], ["30-100", "31-150"]]
    quiet += [["100-200", "340-910"], ["Washington, D.C.", "Washington"], ["Portland, OR", "N/A", "EUR/USD"]]
    assert [cells for cells in [*quiet, ["1..9", "10..", "[DE, FR]"]] if read_column(cells).warnings] == []


def test_tiers_follow_the_decimal_mark_and_a_shared_end_is_named(memory, table):
    path = table("key;Weight;value\nfee;0-2,5 kg;4 EUR\nfee;2,5-1.000 kg;9 EUR\n")
    [warning] = memory.load(path, ranges="Weight").warnings
    assert "t.csv:3" in warning and "exactly 2.5 gets a conflict" in warning
    assert [memory.get("fee", scope={"weight": w}).value for w in ("2 kg", "2.5 kg", "900 kg")] == [4, None, 9]


@pytest.mark.on_both_stores
def test_memberships_are_synced(memory, table):
    head = "scope.country,within.country,Change,Within\n"
    report = memory.sync(table(head + "Spain,EU,+1,2 days\nSweden,EU,,\nSweden,Nordics,,\nUK,EU,,\nMalta,EU,,\n"))
    assert (report.statuses, report.unused_columns) == ({"approved": 5}, ("Change", "Within"))
    memory.sync(table(head + "Spain,EU,,\nSweden,Nordics,,\nSweden,EU,,\nUK,Europe,,\n"))
    memory.decide("warranty", 24, scope={"country": "EU"}, evidence=EVIDENCE)
    found = [memory.get("warranty", scope={"country": name}).value for name in ("Spain", "Sweden", "UK", "Malta")]
    assert found == [24, 24, None, None]
    memory.decide("seats", 50, scope={"plan": "Pro"}, evidence=EVIDENCE)
    for plan, seats in (("Pro", 50), ("Starter", None)):
        memory.sync(table(json.dumps([{"scope": {"firm": "Acme"}, "within": {"plan": plan}}]), "plans.json"))
        assert memory.get("seats", scope={"firm": "Acme"}).value == seats


def test_a_row_may_name_several_members_and_groups(memory, table):
    path = table('Firm,within.plan,within.region\n"Acme, Initech",Pro,"EU, US"\n')
    with pytest.raises(Overlap):  # A member has one group of another name.
        memory.load(path, lists=["Firm", "within.region"])
    memory.load(path, lists="Firm")
    assert groups(memory) == [("[Acme, Initech]", "EU, US"), ("[Acme, Initech]", "Pro")]


def test_the_rows_of_one_member_meet_in_a_long_load(open_memory, table, monkeypatch):
    for module in (table_builder, spool):
        monkeypatch.setattr(module, "PART", 2)
    memory = open_memory(policy={"scopes": {"firm": {"Acme": ["ACME Inc"], "B": [], "C": []}}})
    with pytest.raises(Overlap, match=r"t\.csv:5"):
        memory.load(table("scope.firm,within.plan\nAcme,Pro\nB,Pro\nC,Pro\nacme inc,Starter\n"))


def test_wide_tables(memory, table, tmp_path):
    plans = table("Prices, 2026\n\nplan;seat.price;storage;Notes\nStarter;9,50 EUR;;new\nPro;20 EUR;1 TB;\n")
    with pytest.raises(InvalidRecord, match="--wide key"):
        memory.load(plans)
    report = memory.sync(plans, wide="key")
    assert (report.added, report.unused_columns) == (3, ("Notes",))
    assert memory.get("seat.price", scope={"plan": "Starter"}).value == 9.5
    assert memory.records("storage")[0].evidence.ref == f"{plans}:5#storage"
    plans.write_text(plans.read_text().replace("20 EUR", "22 EUR"))
    assert memory.sync(plans, wide="key").revised == 1
    memory.load([{"key": "vat", "DE": "19 %", "FR": "20 %", "US": None}], wide="country", evidence=EVIDENCE)
    assert [memory.get("vat", scope={"country": name}).value for name in ("FR", "US")] == [20, None]

    memory.load(table("DE,FR\n2 EUR,3 EUR\n"), wide="country", key="toll")
    assert memory.get("toll", scope={"country": "DE"}).value == 2

    def tiers(*header):
        book = openpyxl.Workbook()
        for row in (["Discounts"], header, ["discount", "0 %", "10 %"]):
            book.active.append(row)
        book.save(tmp_path / "t.xlsx")
        return memory.load(tmp_path / "t.xlsx", wide="seats", ranges="seats")

    with pytest.raises(InvalidRecord, match=r"(?s)xlsx:3#2026-01-09.*spreadsheet"):
        tiers(None, date(2026, 1, 9), "10+")
    tiers(None, "1-9", "10+")
    assert memory.get("discount", scope={"seats": 25}).value == 10
    for text, fault in {
        "key,DE,ID\na,1,2": "--column id=",
        "key,DE,de\na,1,2": "twice",
        "key,DE\nTotal,1": "total",
    }.items():
        with pytest.raises(InvalidRecord, match=fault):
            memory.load(table(text), wide="country")


@pytest.mark.on_both_stores
def test_a_table_is_proposed_as_one_change(memory, table):
    memory.decide("a", "old", evidence=EVIDENCE)
    path = table("key,value,status\na,new,\nb,note,noted\nc,never,rejected\nd,past,history\n")
    report = memory.load(path, change="new prices")
    assert report.statuses == {"pending": 3, "rejected": 1}
    assert "`inforce approve-change 'new prices'`" in report.warnings[-1]
    assert memory.load(path, change="new prices").added == 0
    with pytest.raises(InvalidArgument, match="`load`"):
        memory.sync(path, change="new prices")
    with pytest.raises(Overlap, match="reject-change"):
        memory.load(table("key,value\na,newer\n"), change="new prices")
    assert [memory.get(key).value for key in "abcd"] == ["old", None, None, None]
    memory.approve_change("new prices")
    assert [memory.get(key).value for key in "abcd"] == ["new", "note", None, None]
    path = table("key,value,effective\ne,x,2020-01-01\ne,y,2021-01-01\n")
    with pytest.raises(Overlap, match=r"t\.csv:3"):
        memory.load(path, change="history")
    memory.load(path, change="history", overlaps="series")
    memory.approve_change("history")
    assert [memory.get("e", as_of=day).value for day in ("2020-06-01", "2021-06-01")] == ["x", "y"]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_an_exported_table_loads_back(open_memory, clock, table, tmp_path, suffix):
    memory, copy = open_memory(), open_memory(namespace="copy")
    memory.load(table('scope.country,within.country,text\n"[Spain, Malta]",EU,By treaty.\n'))
    memory.load(table("scope.firm,within.plan,effective\nAcme,Free,2020\nAcme,Pro,2021\n"), overlaps="series")
    memory.load(table("key,value,scope\na,1 EUR,country=EU; heat=-5..<9\na,2 EUR,plan=Pro\na,3 EUR,plan=Free\n"))
    memory.admin.export(tmp_path / f"out.{suffix}")
    clock.set("2026-02-01")
    copy.load(tmp_path / f"out.{suffix}")
    assert {record.text for record in copy.records()} == {record.text for record in memory.records()}
    assert copy.get("a", scope={"country": "Malta", "heat": -2}).value == 1
    assert copy.get("a", scope={"firm": "Acme"}).value == 2


def test_markdown_has_memberships_ranges_and_lists(memory, table):
    head = "---\nsource_type: decision\n"
    memory.sync(table(head + "scope: {country: [Spain, Malta]}\nwithin: {country: EU}\n---\n", "eu.md"))
    entry = "# Decisions\n\n## France joins\n\nAgreed.\n\nScope: country=[France, Italy]\nWithin: country=EU\n"
    memory.sync(table(entry, "decisions.md"))
    fields = "key: a\nvalue: x\nscope: {country: EU, seats: 10..49}\nwithin: 30 days\nchange: minor\n---\n"
    memory.sync(table(head + fields, "a.md"))
    found = [memory.get("a", scope={"country": name, "seats": 12}).value for name in ("Malta", "Italy", "US")]
    assert found == ["x", "x", None]


def test_the_command_line_has_the_options(inforce):
    Path("t.csv").write_text('country,1-9,10+\n"DE, FR",5 EUR,4 EUR\n')
    inforce("load t.csv --key price --wide seats --ranges seats --lists country --yes")
    assert "4 EUR" in inforce("get price --scope country=FR --scope seats=12").stdout


def test_a_client_loads_and_syncs_through_a_server(memory, table):
    with Served(memory) as server, server.open("owner") as remote:
        remote.sync(table("scope.country,within.country\nSpain,EU\n", "regions.csv"))
        path, options = table("country,1-9,10+\nEU/US,5 EUR,4 EUR\n"), {"wide": "seats", "ranges": ["seats"]}
        remote.sync(path, key="price", lists="country", **options)
        remote.load(path, key="fee", lists="country", change="fees", **options)
        assert len(remote.approve_change("fees")) == 2
        assert [remote.get(key, scope={"country": "Spain", "seats": 12}).value for key in ("price", "fee")] == [4, 4]
