"""Tests that `export` and `import` keep every ruling, and refuse a changed log."""

import csv
import json
import os
import sqlite3
import subprocess
import sys
from decimal import Decimal
from uuid import uuid4
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from inforce import InvalidArgument, InvalidRecord, InvalidTransition, Memory, NotAuthorized, NotFound, StorageError
from support.random_histories import driving, histories
from support.records import EVIDENCE, ids
from support.tampering import execute, forge

FORMULAS = ["=1+1", "+49 30 1234", "-x", "@SUM(A1)", "\t=1", "\r=1"]
RENAMING_A_NOTE = {"event": "renamed", "id": "b", "key": "size", "subject": "size", "reason": None}


@pytest.fixture
def filled(open_memory, clock):
    """Its export has the header, and then two lines for each position but the first decision's, which has three."""
    memory = open_memory(policy={"timezone": "Europe/Berlin"})
    clock.set("2026-02-01")
    memory.decide(
        "price", Decimal("19.90"), unit="EUR", id="a", scope={"market": "DE", "plan": "pro"}, evidence=EVIDENCE
    )
    clock.set("2026-03-01")
    memory.remember(text="Größe matters in 東京.", id="b")
    memory.policy.apply({"timezone": "Asia/Tokyo"}, "We moved.")
    memory.retire("a", reason="Sold out.")
    return memory


@pytest.fixture
def file(filled, tmp_path):
    filled.admin.export(tmp_path / "all.jsonl")
    return tmp_path / "all.jsonl"


@pytest.fixture
def target(open_memory):
    return open_memory(namespace="target")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("memory")


def state(memory):
    return memory.records(), memory.records(status="erased"), memory.log(), memory.policy.versions()


def exported(memory, folder, suffix="jsonl"):
    memory.admin.export(path := folder / f"{uuid4().hex}.{suffix}")
    return path


@settings(max_examples=settings.default.max_examples // 10)
@given(history=histories(max_steps=16))
def test_rulings_at_every_position_are_the_same_after_an_import(folder, history):
    setting, steps = history
    setting.verbs["erase"] = 12
    with driving(folder, setting) as driver:
        driver.play(steps)
        original, path = driver.memory, exported(driver.memory, folder)
        with Memory.open(folder, namespace=uuid4().hex, actor="zoe", clock=driver.clock) as copy:
            copy.admin.import_(path)
            assert state(copy) == state(original)
            dice = driver.dice(steps[0])
            for known_at in [*range(driver.position + 1), dice.moment(), None]:
                for question in (dice.question() | {"known_at": known_at} for _ in range(3)):
                    assert copy.get(**question) == original.get(**question)
                words = f"What is the {question.pop('key')}?"
                assert copy.ask(words, **question) == original.ask(words, **question)
            assert exported(copy, folder).read_bytes() == path.read_bytes()


class TestRoundTrip:
    def test_ids_times_policies_and_hashes_arrive(self, filled, file, target):
        report = target.admin.import_(file)
        assert (report.records, report.position, report.hash) == (2, 4, filled.log()[-1].hash)
        assert state(target) == state(filled)
        assert str(target.get("price", scope="market=de; plan=pro", known_at=1).value) == "19.90"
        assert target.remember("next", 1).position == 5

    def test_another_process_writes_the_same_bytes(self, filled, tmp_path):
        scope = dict.fromkeys("abcdefgh", "x")
        filled.remember("size", 1, scope=scope)
        filled.erase(filled.remember("size", 2, scope=scope).id)
        line = [sys.executable, "-m", "inforce", "export", "--memory", tmp_path / "memory"]
        printed = subprocess.run(line, env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, check=True)
        assert printed.stdout == exported(filled, tmp_path).read_bytes()

    @pytest.mark.parametrize(
        "saved",
        [
            lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
            lambda text: ("\n" + text.replace("\n", "\r\n").strip()).encode("utf-16"),
            lambda text: (
                "\n".join(json.dumps(json.loads(line)) for line in text.splitlines())
                .replace("19.9,", "19.90,")
                .encode()
            ),
        ],
    )
    def test_a_file_that_was_saved_again_imports_the_same(self, filled, file, target, saved):
        file.write_bytes(saved(file.read_text("utf-8")))
        target.admin.import_(file)
        assert state(target) == state(filled)

    def test_a_memory_that_is_open_elsewhere_takes_up_the_new_first_policy(self, file, target, open_memory):
        elsewhere = open_memory(namespace="target")
        assert elsewhere.get("price").trace.timezone == "UTC"
        target.admin.import_(file)
        assert elsewhere.get("price", known_at=1).trace.timezone == "Europe/Berlin"

    def test_the_log_is_append_only_afterwards(self, file, target, tmp_path):
        target.admin.import_(file)
        for table in ("txn", "event"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                execute(tmp_path, f"DELETE FROM {table}")


class TestErasure:
    @pytest.fixture
    def erased(self, memory, clock):
        memory.decide("fee", 1, id="old", evidence=EVIDENCE)
        clock.set("2026-02-01")
        words = {"text": "secret", "unit": "secrets", "aliases": ["secret"], "reason": "secret"}
        memory.propose("fee", 987654321, id="new", **words)
        memory.approve("new", evidence={"ref": "secret", "quote": "secret"}, reason="secret")
        memory.retire("new", "2026-06-01", reason="secret")
        memory.revert(memory.retract("new", "secret") and memory.log()[-1].position, "secret")
        memory.remember("secret.key", "secret", scope={"secret": "secret"}, id="alone", verify_with="secret")
        memory.remember("fee", 3, scope={"customer": "secret"}, id="scoped")
        memory.elevate("incident", "decision", "secret", {"service": "secret"}, "2026-02-02", id="lift")
        for id in ("new", "alone", "scoped", "lift"):
            memory.erase(id, "On request.")
        return memory

    @pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx"])
    def test_no_format_holds_the_content(self, erased, tmp_path, suffix):
        path = exported(erased, tmp_path, suffix)
        data = b"".join(map((book := ZipFile(path)).read, book.namelist())) if suffix == "xlsx" else path.read_bytes()
        assert b"minutes" in data and b"secret" not in data and b"987654321" not in data

    def test_no_digest_confirms_a_guess(self, memory, open_memory, tmp_path):
        (guesser := open_memory(namespace="guess")).remember("pin", 1234)
        guess = json.loads(exported(guesser, tmp_path).read_bytes().splitlines()[-1])["event"]
        memory.erase(memory.remember("pin", 1234).id)
        text = exported(memory, tmp_path).read_text()
        assert guess["fingerprint"] not in text and guess["content"]["meaning"] not in text

    def test_what_it_displaced_stays_displaced_and_the_log_replays(self, erased, target, open_memory, tmp_path):
        target.admin.import_(exported(erased, tmp_path))
        execute(tmp_path, "UPDATE head SET projected = 0")
        rebuilt = open_memory(namespace="target")
        assert state(rebuilt) == state(erased)
        assert (rebuilt.get("fee").abstention.reason, rebuilt.get("fee", as_of="2026-01-15").value) == ("ended", 1)

    def test_it_still_limits_a_hint(self, memory, target, tmp_path):
        memory.erase(memory.remember("fee", 1, scope={"market": "de"}).id)
        memory.acting_as("agent:one").remember("fee", 2)
        target.admin.import_(exported(memory, tmp_path))
        assert [target.get("fee", scope={"market": at}).action for at in ("de", "fr")] == ["answer_context", "warn"]

    def test_loading_its_row_again_does_not_bring_it_back(self, memory, target, tmp_path):
        rows = [{"key": "fee", "value": 1, "evidence": EVIDENCE}]
        memory.load(rows)
        memory.erase(memory.records()[0].id)
        target.admin.import_(exported(memory, tmp_path))
        assert (target.load(rows).unchanged, target.records()) == (1, ())

    def test_syncing_its_file_again_does_not_bring_it_back(self, memory, target, tmp_path):
        (notes := tmp_path / "notes").mkdir()
        (notes / "decisions.md").write_text("- We ship the secret on Friday.\n- Invoices are paid monthly.\n")
        memory.sync(notes)
        (notes / "decisions.md").write_text("# Secret plans\n\n- We ship the secret on Friday.\n")
        memory.sync(notes)
        memory.erase(next(record.id for record in memory.records() if "Friday" in record.text))
        target.admin.import_(path := exported(memory, tmp_path))
        assert b"secret" not in path.read_bytes().lower()
        target.sync(notes)
        assert target.records() == memory.records()

    def test_a_changed_remnant_is_noticed(self, erased, target, open_memory, tmp_path):
        target.admin.import_(exported(erased, tmp_path))
        moved = "CAST(replace(CAST(bytes AS TEXT), '2026-06', '2026-07') AS BLOB)"
        execute(tmp_path, f"UPDATE content SET bytes = {moved} WHERE namespace = 'target'")
        with pytest.raises(StorageError, match="position 4"):
            target.admin.export(tmp_path / "again.jsonl")
        assert not [path for path in tmp_path.iterdir() if "again" in path.name or path.suffix == ".tmp"]


def content(lines):
    return lines[4]["event"]["content"]


def as_remnant(line):
    del line["salt"]


class TestRefusals:
    @pytest.mark.parametrize(
        ("change", "line", "cause"),
        [
            (lambda lines: [], 1, "empty"),
            (lambda lines: lines[1:], 1, "not an export"),
            (lambda lines: [lines[0].replace(b'"version":2', b'"version":3,"more":0'), *lines[1:]], 1, "upgrade"),
            (lambda lines: lines[:-1], 11, "cut short"),
            (lambda lines: lines[:-2], 10, "cut short"),
            (lambda lines: [*lines[:-1], lines[-1][:40]], 12, "cut short"),
            (lambda lines: [line.replace(b"19.90", b"9.90") for line in lines], 5, "edited"),
            (
                lambda lines: [line.replace(b'"owner","verb":"retire', b'"cfo","verb":"retire') for line in lines],
                11,
                "edited",
            ),
            (lambda lines: [*lines[:6], *lines[8:10], *lines[6:8], *lines[10:]], 7, "moved"),
            (lambda lines: [*lines[:4], lines[5], lines[4], *lines[6:]], 4, "moved"),
            (lambda lines: [*lines, *lines], 13, "not a transaction"),
            (lambda lines: [line.decode().encode("cp1252", "replace") for line in lines], 8, "encoding"),
        ],
    )
    def test_a_damaged_file_is_refused_with_its_line(self, file, target, change, line, cause):
        before = state(target)
        file.write_bytes(b"\n".join(change(file.read_bytes().splitlines())))
        with pytest.raises(InvalidRecord, match=cause) as refusal:
            target.admin.import_(file)
        assert refusal.value.faults[0].place == f"{file}:{line}"
        assert state(target) == before

    @pytest.mark.parametrize(
        ("change", "line", "cause"),
        [
            (lambda lines: lines[11]["event"].update(id="ghost"), 12, "no record has that id"),
            (lambda lines: content(lines).update(derived_from=["ghost"]), 5, "no record has that id"),
            (lambda lines: lines[7]["event"]["content"].update(id="a"), 8, "a second time"),
            (lambda lines: lines[6].update(position=7), 7, "Position 2 is due"),
            (lambda lines: lines[6].update(recorded=lines[3]["recorded"]), 7, "no later"),
            (lambda lines: lines[10].update(recorded="9999-12-31T23:59:59Z"), 11, "end of the calendar"),
            (lambda lines: lines[6].update(actor="Agent:one"), 7, "agent:one"),
            (lambda lines: lines[2].update(event=lines[7]["event"]), 3, "first policy"),
            (lambda lines: lines[2]["event"]["policy"].update(timezone="Mars/Olympus"), 3, "not a time zone"),
            (lambda lines: lines[9]["event"].update(version=1), 10, "2 is due"),
            (lambda lines: lines[11]["event"].update(reason="x" * (2**20 + 1)), 12, "1 MB"),
            (lambda lines: lines[11]["event"].update(event="teleported"), 12, "upgrade"),
            (lambda lines: content(lines).update(effective="2026-01-01T00:00:00"), 5, "not in UTC"),
            (lambda lines: content(lines).update(value=json.loads("[" * 99 + "]" * 99)), 5, "nested"),
            (lambda lines: content(lines).update(value=None), 5, "needs a value"),
            (lambda lines: content(lines).update(subject="other"), 5, "not its key"),
            (lambda lines: as_remnant(lines[4]), 5, "not erased"),
            (lambda lines: lines[11].update(event=RENAMING_A_NOTE), 12, "has no key"),
        ],
    )
    def test_a_senseless_file_with_fitting_hashes(self, file, target, change, line, cause):
        forge(file, change)
        with pytest.raises(InvalidRecord, match=cause) as refusal:
            target.admin.import_(file)
        assert refusal.value.faults[0].place == f"{file}:{line}"
        assert target.records() == ()

    def test_only_a_person_may_import_and_only_into_an_empty_memory(self, filled, file, target, tmp_path):
        for actor in ("agent:one", "system:cron"):
            with pytest.raises(NotAuthorized):
                target.acting_as(actor).admin.import_(file)
        with pytest.raises(NotFound):
            target.admin.import_(tmp_path / "missing.jsonl")
        target.admin.import_(file)
        with pytest.raises(InvalidTransition, match="has records already"):
            target.admin.import_(file)
        assert state(target) == state(filled)

    def test_where_an_export_may_go(self, filled, file, tmp_path):
        file.write_text("mine")
        for path, options in [
            (file, {}),
            (tmp_path / "all.txt", {}),
            (tmp_path / "all.csv", {"format": "pdf"}),
            (tmp_path, {"format": "csv", "overwrite": True}),
            (tmp_path / "memory" / "ledger.db", {"format": "csv", "overwrite": True}),
        ]:
            with pytest.raises(InvalidArgument):
                filled.admin.export(path, **options)
        with pytest.raises(StorageError, match="cannot be written"):
            filled.admin.export(tmp_path / "missing" / "all.csv")
        assert file.read_text() == "mine"
        assert filled.admin.export(file, overwrite=True).records == 2
        assert file.read_text("utf-8").startswith('{"format":"inforce","version":2,')


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.DictReader(text))


def xlsx_rows(path):
    header, *rows = load_workbook(path).active.iter_rows()
    return [{name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows]


class TestTables:
    def test_a_row_has_the_fields_and_the_ledgers_own(self, filled, tmp_path):
        row = csv_rows(exported(filled, tmp_path, "csv"))[0]
        expected = {"id": "a", "value": "19.90", "unit": "EUR", "scope.market": "DE", "evidence.quote": "Agreed."}
        expected |= {"status": "history", "effective": "2026-02-01T09:00:00+09:00", "approvers": "owner"}
        assert expected.items() <= row.items()

    def test_load_reads_a_csv_back(self, memory, target, tmp_path):
        memory.decide("fee", Decimal("-1.250"), unit="EUR", id="a", scope={"city": "A; b=c"}, evidence=EVIDENCE)
        memory.remember(text='Größe, "quoted"\nand a second line.', id="b", aliases=["one", "two"])
        target.load(exported(memory, tmp_path, "csv"))
        for name in "id key value unit text scope effective evidence aliases status".split():
            assert [getattr(record, name) for record in target.records()] == [
                getattr(record, name) for record in memory.records()
            ]

    def test_text_never_becomes_a_formula(self, memory, tmp_path):
        for text in FORMULAS:
            memory.remember("=key", -5, text=text, scope={"at": "@home"})
        rows = csv_rows(exported(memory, tmp_path, "csv"))
        assert [row["text"] for row in rows] == [f"'{text}" for text in FORMULAS]
        assert (rows[0]["key"], rows[0]["value"], rows[0]["scope.at"]) == ("'=key", "-5", "'@home")
        rows = xlsx_rows(exported(memory, tmp_path, "xlsx"))
        assert [(unescape(row["text"].value), row["text"].data_type) for row in rows] == [
            (formula, "s") for formula in FORMULAS
        ]
        assert (rows[0]["value"].value, rows[0]["value"].data_type) == (-5, "n")

    def test_a_workbook_loses_nothing_in_silence(self, memory, tmp_path):
        values = [Decimal("0.07"), 1234567890123456, Decimal("1e-400"), "bell\a _x0041_ \uffff", "#N/A", False]
        for value in values:
            memory.remember("it", value)
        memory.remember(text="😀" * 20_000, id="long")
        report = memory.admin.export(tmp_path / "all.xlsx")
        *rows, long = xlsx_rows(tmp_path / "all.xlsx")
        cells = [row["value"] for row in rows]
        assert [cell.data_type for cell in cells] == ["n", "s", "s", "s", "s", "b"]
        assert [cells[0].value, int(cells[1].value), Decimal(cells[2].value)] == [0.07, *values[1:3]]
        assert [unescape(cell.value) for cell in cells[3:5]] == values[3:5]
        assert long["text"].value.endswith("😀 [cut: too long for a cell]")
        assert [warning[:18] for warning in report.warnings] == ["The text of 'long'"]
        assert {part.date_time[0] for part in ZipFile(tmp_path / "all.xlsx").infolist()} == {1980}
        assert exported(memory, tmp_path, "xlsx").read_bytes() == (tmp_path / "all.xlsx").read_bytes()


class TestCommandLine:
    def test_export_goes_to_a_file_or_standard_output(self, file, inforce, tmp_path):
        assert inforce("export --memory memory").stdout_bytes == file.read_bytes()
        assert "Exported 2 records to all.csv." in inforce("export all.csv --memory memory").stdout
        assert inforce("export --format csv --memory memory").stdout_bytes == (tmp_path / "all.csv").read_bytes()
        report = json.loads(inforce("export all.csv --overwrite --json --memory memory").stdout)
        assert (report["format"], report["records"], report["position"]) == ("csv", 2, 4)

    def test_a_refused_import_creates_no_memory(self, file, inforce, tmp_path):
        (tmp_path / "cut.jsonl").write_bytes(file.read_bytes()[:-30])
        unconfirmed = inforce("import all.jsonl")
        assert "2 records, 1 of them with approval" in unconfirmed.stderr and "--yes" in unconfirmed.stderr
        assert "cut.jsonl:12" in (cut := inforce("import cut.jsonl --yes")).stderr
        assert "NotAuthorized" in (by_agent := inforce("import all.jsonl --yes", actor="agent:one")).stderr
        assert [outcome.exit_code for outcome in (unconfirmed, cut, by_agent)] == [1, 1, 1]
        assert not (tmp_path / ".inforce").exists()
        assert "Imported 2 records from all.jsonl." in inforce("import all.jsonl --yes").stdout

    def test_notes_alone_need_no_confirmation_unless_a_policy_is_replaced(self, memory, inforce, tmp_path):
        memory.remember("host", "db1", id="n")
        memory.admin.export(tmp_path / "notes.jsonl")
        assert inforce("import notes.jsonl").exit_code == 0
        with Memory.open(tmp_path / ".inforce") as imported:
            assert ids(imported.records()) == ["n"]
        Memory.open(tmp_path / "other", policy={"timezone": "Asia/Tokyo"}).close()
        assert "Asia/Tokyo" in (asked := inforce("import notes.jsonl --memory other")).stderr
        assert asked.exit_code == 1


@pytest.mark.parametrize("verb", ["import_", "restore"])
def test_a_log_from_a_file_names_what_its_live_checks_would_do(open_memory, tmp_path, verb):
    checks = {"clean": {"command": ["git", "diff"]}, "version": {"file": "VERSION"}, "own": {"callable": True}}
    open_memory(policy={"allow_commands": True, "checks": checks}).admin.export(tmp_path / "all.jsonl")
    first, second = getattr(open_memory(namespace="other").admin, verb)(tmp_path / "all.jsonl").warnings
    assert 'runs "git diff"' in first and 'reads "VERSION"' in second
