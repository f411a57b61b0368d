"""Tests what is particular to PostgreSQL; the tests marked `on_both_stores` cover the rest."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count
from zlib import crc32

import httpx2
import psycopg
import pytest

from inforce import InvalidArgument, Memory, Models, StaleProposal, StorageError
from inforce.evaluate import runner
from inforce.service.session import open_session
from support.loopback_server import Served, eventually, opened, server_process
from support.paths import ROOT, SCENARIOS
from support.postgresql_cluster import sql
from support.records import EVIDENCE, ids


@pytest.fixture
def kind_of_store():
    return "postgresql"


def history(memory, clock):
    rows = [{"id": f"r{n}", "value": n, "effective": f"202{n}-01-01"} for n in range(4)]
    memory.load(rows, key="price", unit="USD", evidence=EVIDENCE, overlaps="series")
    memory.remember("price", {"net": 1.10}, id="de", scope={"market": "Köln"})
    memory.remember(text="The office is in Oslo.", id="Z")
    clock.set("2026-02-01")
    memory.reject(memory.propose("price", 8, id="a").id, "No.")
    memory.erase("r1")


def everything(memory):
    questions = ({}, {"scope": {"market": "köln"}}, {"as_of": "2021-06-01"})
    rulings = [memory.get("price", known_at=change.position, **asked) for change in memory.log() for asked in questions]
    return rulings, memory.ask("Where is the office?"), memory.records(), memory.log(), memory.admin.verify()


def test_a_memory_moves_from_sqlite_and_back_with_the_same_rulings(memory, tmp_path, clock):
    with Memory.open(tmp_path / "a", actor="owner", clock=clock) as first:
        history(first, clock)
        first.admin.export(tmp_path / "all.jsonl")
        memory.admin.import_(tmp_path / "all.jsonl")
        assert everything(memory) == (expected := everything(first))
    memory.admin.rebuild()
    memory.admin.backup(tmp_path / "backup.jsonl")
    with Memory.open(tmp_path / "b", actor="owner", clock=clock) as last:
        last.admin.restore(tmp_path / "backup.jsonl")
        assert everything(last) == everything(memory) == expected


BY_KEY = [SCENARIOS / f"{name}.yaml" for name in ("ledger", "authority", "pitfalls", "corners")]


@pytest.mark.parametrize("path", [ROOT / "src/inforce/evaluate/calibration", *BY_KEY], ids=lambda path: path.name)
def test_the_scenarios_come_out_as_on_sqlite(path, postgresql, monkeypatch):
    on_sqlite, numbers = runner.run([path]), count()

    @contextmanager
    def in_a_namespace(home, actor, clock, policy):
        monkeypatch.chdir(home)
        with Memory(session := open_session(postgresql, f"n{next(numbers)}", actor, clock, policy, create=True)):
            yield session

    monkeypatch.setattr(runner, "scratch_session", in_a_namespace)
    assert runner.run([path]) == on_sqlite
    assert next(numbers) == on_sqlite.scenarios > 0


def by_words(width):
    def embed(texts):
        places = [[crc32(word.encode()) % width for word in re.findall(r"\w+", text.lower())] for text in texts]
        # No two are equally near, or rounding would order them.
        return [
            [crc32(f"{text}{place}".encode()) / 2**35 + row.count(place) for place in range(width)]
            for text, row in zip(texts, places, strict=True)
        ]

    return Models(embed=embed, judge=None)


class TestVectors:
    NOTES = tuple({"id": f"n{n}", "text": f"Shelf {n} holds box {n * 7 % 13} of batch {n % 5}."} for n in range(60))

    @pytest.fixture(autouse=True)
    def _needs_the_extension(self, postgresql):
        if sql(postgresql, "SELECT to_regclass('embedding')") == [(None,)]:
            pytest.skip("this PostgreSQL has no pgvector")

    def found(self, memory):
        memory.load(self.NOTES, source_type="current_state")
        return [ids(memory.search(f"box {n} batch {n % 3}", limit=5)) for n in range(8)]

    def test_pgvector_finds_what_the_process_would(self, open_memory, postgresql, tmp_path, clock):
        with Memory.open(tmp_path, actor="owner", clock=clock, models=by_words(64)) as local:
            assert self.found(open_memory(models=by_words(64))) == self.found(local)
        assert sql(postgresql, "SELECT count(*) FROM embedding") == [(60,)]

    def test_its_rows_follow_an_erasure_and_another_embedder(self, open_memory, postgresql):
        narrow, wide = open_memory(models=by_words(32)), open_memory(models=by_words(64))
        before = self.found(narrow)
        self.found(wide)
        assert sql(postgresql, "SELECT DISTINCT public.vector_dims(point) FROM embedding") == [(64,)]
        assert self.found(narrow) == before
        narrow.erase("n0")
        assert sql(postgresql, "SELECT count(*) FROM embedding") == [(59,)]


def test_the_documented_role_appends_and_cannot_change_the_log(cluster):
    owner = cluster.create("roles")
    Memory.open(owner, actor="owner").close()
    # Without its table, this is also how a server without pgvector works.
    sql(owner, "DROP TABLE IF EXISTS embedding")
    (grants,) = re.findall(r"```sql\n(CREATE ROLE.*?)```", (ROOT / "docs/server/postgresql.md").read_text(), re.DOTALL)
    sql(owner, grants)
    url = cluster.url("roles", "inforce_app")
    with Memory.open(url, namespace="new", actor="ann", policy={"log_rulings": True}, models=by_words(16)) as memory:
        memory.approve(memory.propose("price", 5, id="a", evidence=EVIDENCE).id)
        memory.admin.revoke_token(memory.admin.create_token("bob").id)
        assert (ids(memory.search("price")), memory.get("price").value) == (["a"], 5)
        assert memory.admin.replay().value == 5
        assert memory.admin.rebuild() == memory.admin.verify()
        with pytest.raises(StorageError, match="role lacks"):
            memory.erase("a")
    for table in ("txn", "event", "content"):
        for change in ("UPDATE {} SET position = 9", "DELETE FROM {}", "TRUNCATE {}"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                sql(url, f"SET inforce.unguarded = on; {change.format(table)}")


@pytest.mark.parametrize("change", ["UPDATE txn SET actor = 'x'", "DELETE FROM event", "TRUNCATE txn"])
def test_even_its_owner_cannot_edit_the_log_by_mistake(memory, postgresql, change):
    with pytest.raises(psycopg.errors.RaiseException, match="append-only"):
        sql(postgresql, change)


def test_verify_names_a_changed_position_and_a_changed_projection(memory, postgresql):
    memory.remember("price", 5, id="a")
    sql(postgresql, "UPDATE entry SET hint = true")
    with pytest.raises(StorageError, match="the record 'a'"):
        memory.admin.verify()
    sql(postgresql, "UPDATE content SET bytes = bytes || ' ' WHERE position = 1")
    with pytest.raises(StorageError, match="position 1"):
        memory.admin.verify()


def test_an_erasure_leaves_no_row_with_its_words_and_says_what_is_left(open_memory, postgresql):
    memory = open_memory(policy={"log_rulings": True})
    memory.remember("zebrakey", "zebravalue", scope={"team": "zebrateam"}, id="a")
    memory.get("zebrakey", scope={"team": "zebrateam"})
    assert "VACUUM FULL" in memory.erase("a").warnings[0]
    tables = sql(postgresql, "SELECT tablename FROM pg_tables WHERE schemaname = 'inforce'")
    assert "zebra" not in str([sql(postgresql, f"SELECT * FROM {table}") for (table,) in tables])


def test_the_longest_names_fit_its_indexes(memory):
    def noise(seed):
        return "".join(chr(0x4E00 + crc32(f"{seed} {n}".encode()) % 20_000) for n in range(512))

    scope = {noise(n): noise(-n) for n in range(1, 33)}
    memory.remember(noise(0), 1, scope=scope, id=noise(99)[:256])
    assert memory.get(noise(0), scope=scope).value == 1


def test_a_lost_connection_is_an_error_that_writes_nothing_and_the_next_call_works(open_memory, postgresql, clock):
    others = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'inforce'"
    cutting = []
    memory = open_memory(clock=lambda: (cutting and sql(postgresql, cutting.pop()), clock())[1])
    sql(postgresql, others)
    memory.remember("seats", 1)
    cutting.append(others)
    with pytest.raises(StorageError, match="try again"):
        memory.remember("seats", 2)
    assert memory.get("seats").value == 1


def test_no_error_repeats_the_password(cluster, inforce):
    host = f"127.0.0.1:{cluster.port}"
    for url in (
        f"owner:s3cret@{host}/absent",
        f"owner:s3cret@x@{host}/shared",
        f"o:s3cret/x@{host}/db",
        "o:s3cret%@[/",
    ):
        with pytest.raises((StorageError, InvalidArgument)) as refusal:
            Memory.open(f"postgresql://{url}")
        assert "s3cret" not in str(refusal.value)
    outcome = inforce(f"init --memory postgresql://owner:s3cret@{host}/postgres")
    assert (outcome.exit_code, "s3cret" in outcome.output) == (0, False)


def test_a_database_in_another_encoding_is_refused(cluster):
    with pytest.raises(StorageError, match="LATIN1"):
        Memory.open(cluster.create("latin", "ENCODING LATIN1 TEMPLATE template0"))


def test_sixteen_approvers_on_two_servers_leave_one_truth(postgresql):
    with ExitStack() as stack:
        servers = [stack.enter_context(server_process(postgresql)) for _ in range(2)]
        owner = stack.enter_context(Memory.open(postgresql, actor="owner"))
        urls = [url() for url in servers]
        tokens = [owner.admin.create_token(f"approver{n}").token for n in range(16)]
        approvers = [stack.enter_context(opened(urls[n % 2], token)) for n, token in enumerate(tokens)]
        together = threading.Barrier(16)

        def approve(approver, id):
            together.wait()
            try:
                return approver.approve(id).id
            except StaleProposal:
                return None

        for turn in range(3):
            rivals = [owner.propose("price", f"{turn}-{n}", evidence=EVIDENCE).id for n in range(16)]
            with ThreadPoolExecutor(16) as pool:
                (winner,) = filter(None, pool.map(approve, approvers, rivals))
            assert ids(owner.records(status="approved")) == [winner]
            assert {approver.get("price").record.id for approver in approvers[:2]} == {winner}
        assert owner.admin.verify().position == 3 * 17


def test_a_crash_under_load_loses_no_acknowledged_write(cluster, memory):
    acknowledged, refused, stop = [], [], threading.Event()

    def write(name, url, headers):
        with httpx2.Client(base_url=url, headers=headers, verify=False) as client:
            for number in iter(count().__next__, None):
                reply = client.post("/v1/remember", json={"key": name, "value": number, "id": f"{name}{number}"})
                (acknowledged if reply.status_code == 200 else refused).append((f"{name}{number}", reply.status_code))
                if stop.is_set():
                    return

    with Served(memory) as server, ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(write, name, server.url, server.headers("ann")) for name in "abcd"]
        try:
            eventually(lambda: len(acknowledged) > 20)
            cluster.stop()
            try:
                eventually(lambda: refused)
                assert server.client.get("/healthz").status_code == 503
            finally:
                cluster.start()
            before = len(acknowledged)
            eventually(lambda: len(acknowledged) > before + 20)
        finally:
            stop.set()
    assert [writer.result() for writer in writers] == [None] * 4
    assert {status for _, status in refused} == {503}
    assert {id for id, _ in acknowledged} <= set(ids(memory.records()))
    assert memory.admin.verify().position == len(memory.records())
