"""A table that is loaded in batches gives the same result as one that is loaded at once."""

import random
import tracemalloc
from dataclasses import replace

import pytest

from inforce import InforceError, InvalidRecord, Memory
from inforce.sources import spool, table_builder
from support.records import EVIDENCE


@pytest.fixture
def in_parts(monkeypatch):
    def set_size(rows):
        for module in (table_builder, spool):
            monkeypatch.setattr(module, "PART", rows)

    return set_size


def tangled_rows(rng):
    rows = []
    for number in range(30):
        row = {"key": rng.choice(["Fee", "fee ", "tax.rate", "TAX rate", "cap", "toll", "dues"]), "value": number % 4}
        row = rng.choice([row, row, row | {"scope": f"city={rng.choice('ab')}"}, {"text": f"Note {number % 5}."}])
        row |= {"effective": f"{rng.randint(1, 28)}/{rng.randint(1, 2)}/2025"} if "key" in row else {}
        row |= rng.choice([{}, {}, {"status": "pending"}, {"status": "noted"}, {"source_type": "current_state"}])
        rows.append(row | ({"id": f"r{number}"} if rng.random() < 0.3 else {}))
    twists = [
        [],
        [],
        [{"id": "x", "key": "levy", "value": 1, "supersedes": "y"}, {"id": "y", "key": "cap", "value": 9}],
        [{"id": "x", "key": "levy", "value": 1}, {"id": "x", "key": "cap", "value": 9}],
        [{"key": "cap"}, {"key": "levy", "value": lambda: 1}, {"key": "fee", "value": 1, "effective": "soon"}, 7],
        [{"key": "levy", "value": "1.250", "unit": "EUR"}, {"key": "rent", "value": "3,5", "unit": "EUR"}],
    ]
    for row in rng.choice(twists):
        rows.insert(rng.randrange(len(rows)), row)
    return rows


def outcome(memory, rows, **options):
    try:
        report = memory.load(iter(rows), evidence=EVIDENCE, **options)
    except InforceError as error:
        return type(error), error.faults, str(error).count("\n"), memory.records()
    return replace(report, warnings=sorted(report.warnings)), memory.records()


@pytest.mark.parametrize("seed", range(24))
def test_loading_in_batches_gives_the_same_result(open_memory, in_parts, same_ids, seed):
    rng = random.Random(seed)
    rows, overlaps, outcomes = tangled_rows(rng), rng.choice(["refuse", "series", "series", "keep"]), []
    for size in (1000, 3):
        in_parts(size)
        memory = open_memory(namespace=f"parts of {size}")
        memory.decide("fee", 7, effective="2024-01-01", evidence=EVIDENCE, id="old")
        outcomes.append([outcome(memory, rows, overlaps=overlaps, dry_run=dry) for dry in (True, False, False)])
    assert outcomes[0] == outcomes[1]
    memory.admin.verify()


@pytest.mark.on_both_stores
def test_the_parts_are_one_transaction(memory, in_parts):
    in_parts(2)
    rows = [{"key": f"fee {number}", "value": number, "source_type": "current_state"} for number in range(9)]
    with pytest.raises(InvalidRecord, match="row 10"):
        memory.load([*rows, {"key": "last"}])
    assert memory.records() == ()
    report = memory.load(rows)
    assert [(change.position, len(change.ids)) for change in memory.log(limit=1)] == [(report.position, 9)]
    memory.admin.verify()
    memory.revert(report.position)
    assert memory.get("fee 0").record is None


def test_the_confirmation_counts_every_part(inforce, in_parts, tmp_path):
    in_parts(2)
    (tmp_path / "fees.csv").write_text("key,value\n" + "".join(f"fee {number},1\n" for number in range(47)))
    refused = inforce("load fees.csv")
    assert (refused.exit_code, "47" in refused.output, (tmp_path / ".inforce").exists()) == (1, True, False)
    assert inforce("load fees.csv --yes").exit_code == 0


def test_a_closing_sum_is_seen_across_parts(memory, in_parts, tmp_path):
    in_parts(2)
    (path := tmp_path / "fees.csv").write_text("key,value\na,1\nb,2\nc,3\nd,4\nTotal,10\n")
    with pytest.raises(InvalidRecord, match=r"fees.csv:6: The row is the sum"):
        memory.load(path)


def test_more_rows_take_no_more_memory(tmp_path, in_parts):
    in_parts(50)

    def peak(count):
        rows = ({"key": f"fee {at % 50}.{at // 500}", "value": "x" * 5000, "id": f"r{at}"} for at in range(count))
        with Memory.open(tmp_path / str(count), actor="owner") as memory:
            tracemalloc.start()
            try:
                memory.load(rows, source_type="current_state", overlaps="keep")
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    peak(60)
    assert peak(1200) < 1.5 * peak(300)


def test_rows_that_differ_only_in_key_and_number_are_each_validated_in_full(memory, tmp_path):
    def load(*lines):
        (table := tmp_path / "fees.csv").write_text("\n".join(["key,value,unit", *lines]))
        return memory.load(table, source_type="current_state")

    memory.remember("toll", 1, effective="2020-01-01", expires="2021-01-01")
    memory.rename("toll", "levy")
    with pytest.raises(InvalidRecord, match=r"fees\.csv:3: The field key is longer"):
        load("fee,2,h", f"{'k' * 600},3,h")
    lines = ["Toll,2,h", "Wait Time,3,h", "toll.time,4,h"]
    assert load(*lines).added == 3
    assert [memory.get(key).value for key in ("levy", "wait.time", "toll.time")] == [2, 3, 4]
    assert load(*reversed(lines)).unchanged == 3
