"""A publication that copies rows from the last one has the same bytes as one that is made from nothing."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from inforce import StorageError
from inforce.features.publish import runs
from support.random_histories import PAUSES, Call, driving, some_policy, some_setting, with_groups
from support.records import EVIDENCE
from support.tampering import execute

KEYS = ["price", "host", "fee", "cap", "toll"]
TEXTS = ["It holds until tomorrow.", "Never reveal the fee.", "The cap is 2.", "Take care today."]


@pytest.fixture(autouse=True)
def short_runs(monkeypatch):
    monkeypatch.setattr(runs, "RUN_LENGTH", 1)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def publish(memory, folder):
    memory.admin.publish(folder / "out", into=folder / "AGENTS.md")
    return contents(folder)


def disturb(driver, folder, random):
    """Changes something that the history's own steps do not."""
    file = random.choice(sorted(contents(folder)))
    match random.randrange(7):
        case 0:
            driver.perform(Call("ann", "remember", {"text": random.choice(TEXTS), "source_type": "correction"}))
        case 1:
            scope = {random.choice(["market", "customer"]): random.choice(["germany", "germani", "de"])}
            fields = {"key": random.choice(KEYS), "value": 7, "scope": scope, "text": random.choice(TEXTS)}
            driver.perform(Call("ann", random.choice(["remember", "propose"]), fields))
        case 2:
            driver.memory.policy.apply(some_policy(random))
        case 3:
            (folder / file).write_text((folder / file).read_text().replace("| 1 |", "| 5 |").replace(":1,", ":5,"))
        case 4:
            (folder / file).unlink()
        case _:
            driver.wait(random.choice(PAUSES))


def check_history(tmp_path, seed, rounds):
    random, setting = Random(seed), some_setting(seed, ())
    setting = with_groups(setting, seed, ()) if seed % 2 else setting
    setting.keys, again, anew = KEYS, tmp_path / f"again{seed}", tmp_path / "anew"
    with driving(tmp_path / "memory", setting) as driver:
        driver.play(random.sample(range(2**32), 12))
        publish(driver.memory, again)
        for _ in range(rounds):
            if random.random() < 0.5:
                disturb(driver, again, random)
            else:
                driver.play([random.randrange(2**32)])
            shutil.rmtree(anew, ignore_errors=True)
            assert publish(driver.memory, again) == publish(driver.memory, anew)
        assert driver.memory.admin.audit(again / "out", again / "AGENTS.md").ok


@pytest.mark.parametrize("seed", range(2))
def test_whatever_has_changed_the_bytes_are_those_of_a_full_run(tmp_path, monkeypatch, seed):
    monkeypatch.setattr("support.random_histories.note", print)
    check_history(tmp_path, seed, rounds=6)


@pytest.fixture
def published(memory, tmp_path):
    memory.load([{"id": key, "key": key, "value": 4711} for key in KEYS], evidence=EVIDENCE, expires="2030-01-01")
    publish(memory, tmp_path / "site")
    return tmp_path / "site"


@pytest.mark.on_both_stores
def test_only_the_rows_of_a_changed_key_are_rendered_again(memory, published, monkeypatch):
    rendered, render = [], runs.StoredRuns.render
    monkeypatch.setattr(runs.StoredRuns, "render", lambda *given: rendered.extend(given[1]) or render(*given))
    memory.retire("fee")
    (behind, *_) = memory.admin.audit(published / "out").discrepancies
    assert (behind.kind, behind.keys) == ("behind", ("fee",))
    publish(memory, published)
    assert {entry.id for entry in rendered} == {"fee"}


def test_a_date_that_passes_is_seen_without_a_write(memory, published, clock):
    clock.now += timedelta(days=3000)
    assert "expired" in {found.kind for found in memory.admin.audit(published / "out").discrepancies}
    assert b"4711" not in publish(memory, published)[(published / "AGENTS.md").relative_to(published)]


def test_the_outlines_hold_no_content_and_go_with_an_erasure(memory, published, location):
    def outlines():
        with closing(sqlite3.connect(location / "ledger.db")) as connection:
            return b"".join(body for (body,) in connection.execute("SELECT body FROM outline"))

    assert outlines() and b"4711" not in outlines() and b"price" not in outlines()
    memory.erase("fee")
    assert not outlines()


def test_a_damaged_record_is_not_hidden_by_its_published_row(memory, published, tmp_path):
    execute(tmp_path, "UPDATE entry SET body = CAST(replace(body, '4711', '4712') AS BLOB) WHERE id = 'fee'")
    with pytest.raises(StorageError):
        memory.admin.audit(published / "out")
