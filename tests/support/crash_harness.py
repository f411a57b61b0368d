"""Kills a process with SIGKILL while it works on a memory, and judges what is left.

Each kind of work is a list of steps. It is run once undisturbed, which gives the state after every step. A killed
memory must be in the state of the last acknowledged step or of the one that was under way, pass `verify`, and reach the
same end when the work is taken up again.
"""

import os
import random
import shutil
import signal
import sqlite3
import time
import traceback
import zlib
from collections import Counter
from collections.abc import Callable
from contextlib import closing, contextmanager, suppress
from itertools import count
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine, event

from inforce import InforceError, Memory, Models
from inforce.features.ingest.sent_file import SentFile
from inforce.features.review.upload import UploadTerms, upload
from inforce.ledger import log, schema, sqlite, write_ahead_log
from inforce.sources import spool, table_builder
from support.clock import Clock
from support.office_files import docx, paragraph
from support.paths import ROOT
from support.postgresql_cluster import sql
from support.records import EVIDENCE

_NOUNS = "kiln glaze ledger harbour pallet invoice turbine orchard".split()
_BEGUN, _ACKNOWLEDGED = b"(", b")"
_SMALL_LOG = 16 << 10  # Bytes.
_SMALL_PART = 25  # Rows or events.


class Work(NamedTuple):
    """`before` makes the memory that `steps` start from; without it there is none. Both are given it open."""

    before: Callable | None
    steps: list[Callable]
    replays: bool = False  # The projections are dropped first, as a migration may do.
    embeds: bool = False
    check: Callable = lambda memory, done: None  # Judges the files that were written, after so many steps.
    origin: Path | None = None  # A memory to start from, which the steps are the first to open.


def _rows(size, start=0):
    return [
        {"id": f"r{n}", "key": f"item{n // 3}.price", "value": n, "effective": f"202{n % 3}-01-01", "text": _note(n)}
        for n in range(start, start + size)
    ]


def _note(n):
    return f"The {_NOUNS[n % 8]} of lot {n} goes to the {_NOUNS[n // 8 % 8]}."


def _loading(size, start=0):
    return lambda memory: memory.load(_rows(size, start), overlaps="series", evidence=EVIDENCE)


def writes(folder, size):
    steps = [
        lambda memory: memory.decide("price", 1, id="a", evidence=EVIDENCE),
        lambda memory: memory.propose("price", 2, id="b", evidence=EVIDENCE),
        lambda memory: memory.approve("b"),
        lambda memory: memory.remember("seats", 3, id="c", scope={"market": "DE"}, text="Three may sit."),
        lambda memory: memory.revise("c", value=4),
        lambda memory: memory.policy.apply({"profile": "coding"}),
        lambda memory: memory.retract("b"),
        lambda memory: memory.revert(memory.log()[-1].position),
        lambda memory: memory.erase("c"),
        lambda memory: memory.retire(memory.records("seats")[-1].id),
    ]
    return Work(_loading(6), steps)


def changes(folder, size):
    def proposing(name, rise):
        rows = [{"key": f"item{n}.price", "value": n + rise} for n in range(size // 6)]
        return lambda memory: memory.load(rows, change=name, evidence=EVIDENCE)

    steps = [
        proposing("spring", 1000),
        lambda memory: memory.approve_change("spring"),
        proposing("summer", 2000),
        lambda memory: memory.reject_change("summer", "Too dear."),
        lambda memory: memory.revert(memory.log()[-1].position),
        lambda memory: memory.revert(next(one.position for one in memory.log() if one.verb.startswith("approve"))),
        lambda memory: memory.rename("item0.price", "price"),
    ]
    return Work(_loading(size // 2), steps)


def groups(folder, size):
    members = [{"scope.market": f"m{n}" if n else "DE", "within.region": "north"} for n in range(size // 6)]
    moved = {"scope": {"market": "DE"}, "within": {"region": "south"}, "evidence": EVIDENCE}
    steps = [
        lambda memory: memory.load(members, evidence=EVIDENCE),
        lambda memory: memory.decide("price", 1, scope={"region": "north"}, evidence=EVIDENCE),
        lambda memory: memory.decide("price", 2, scope={"region": ["south", "east"]}, evidence=EVIDENCE),
        lambda memory: memory.decide("price", 3, scope={"market": "DE", "seats": "10..49"}, evidence=EVIDENCE),
        lambda memory: memory.propose(id="moved", **moved),
        lambda memory: memory.approve("moved"),
        lambda memory: memory.rename("price", "fee"),
        lambda memory: memory.retract("moved"),
        lambda memory: memory.remember(text="Do not deploy on Fridays.", source_type="correction", id="rule"),
        lambda memory: memory.propose_patterns("rule", ["Bash(deploy *)"], ["Bash(deploy now)"]),
    ]
    return Work(_loading(6), steps)


def loads(folder, size):
    return Work(_loading(6), [_loading(size, 6), _loading(size, 6 + size)])


def _history(folder, size):
    def write(memory):
        _loading(size)(memory)
        for step in (*writes(folder, size).steps, *groups(folder, 12).steps):
            step(memory)

    return write


def imports(folder, size):
    with opened(folder / "exported") as memory:
        _history(folder, size)(memory)
        memory.admin.export(folder / "export.jsonl")
    return Work(lambda memory: None, [lambda memory: memory.admin.import_(folder / "export.jsonl")])


def syncs(folder, size):
    def syncing(edition):
        def step(memory):
            """Each edition drops a tenth of the entries, adds as many, and changes a third."""
            numbers = range(edition * size // 20, edition * size // 20 + size // 2)
            lines = (f"- item{n}.price: {n + edition * (n % 3 == 0)}\n" for n in numbers)
            (folder / "prices.md").write_text("".join(lines))
            memory.sync(folder / "prices.md")

        return step

    return Work(syncing(0), [syncing(1), syncing(2)])


def _sections(size, edition):
    """Each edition drops the first section, adds one, and changes a third."""
    return [(f"Lot {n}", _note(n + edition * (n % 3 == 0))) for n in range(edition, edition + size // 10 + 3)]


def _word_file(size, edition):
    return docx(*(paragraph(title, "Heading1") + paragraph(text) for title, text in _sections(size, edition)))


def documents(folder, size):
    def syncing(edition):
        def step(memory):
            (handbook := folder / "files").mkdir(exist_ok=True)
            page = "".join(f"<h1>{title}</h1><p>{text}</p>" for title, text in _sections(size, edition + 5))
            (handbook / "yard.html").write_text(page)
            (handbook / "lots.docx").write_bytes(_word_file(size, edition // 2))  # The first sync skips it.
            (handbook / "AGENTS.md").write_text(f"- Never run `make lot{edition}`.\n- Never force-push to main.\n")
            memory.sync(handbook, force=True)

        return step

    return Work(syncing(0), [syncing(1), syncing(2)])


def uploads(folder, size):
    def uploading(name, data):
        return lambda memory: upload(memory._session, SentFile(name, data), UploadTerms(decides=True), [])

    table = "key,value\n" + "".join(f"item{n}.price,{n + 1000}\n" for n in range(size // 6))
    editions = (uploading("lots.docx", _word_file(size, edition)) for edition in (0, 1))
    return Work(_loading(size // 6), [uploading("prices.csv", table.encode()), *editions])


def publishing(folder, size):
    out, host, own_words = folder / "files/out", folder / "files/AGENTS.md", "# Ours\n\nKeep this.\n"

    def publish(memory):
        memory.admin.publish(out, into=host)

    def before(memory):
        _loading(size)(memory)
        host.parent.mkdir()
        host.write_text(own_words)
        publish(memory)

    def check(memory, done):
        """Files may be of two publications, but each is whole. The next one equals one that used no outline."""
        found = {discrepancy.kind for discrepancy in memory.admin.audit(out, host).discrepancies}
        assert found <= ({"behind", "partial"} if done % 2 else set()), f"the published files are {found}"
        assert host.read_text().startswith(own_words), "the words around the block were lost"
        if done == len(steps):
            memory.admin.publish(fresh := folder / "files/fresh")
            assert _contents(out) == _contents(fresh), "publishing again did not mend the files"
            assert {*host.parent.iterdir()} == {out, host, fresh}, "a draft was left behind"
            shutil.rmtree(fresh)

    steps = [
        lambda memory: memory.decide("item1.price", 1000, evidence=EVIDENCE),
        publish,
        lambda memory: memory.erase("r8"),
        publish,
    ]
    return Work(before, steps, check=check)


def _contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def indexing(folder, size):
    return Work(_loading(size), [lambda memory: memory.search("harbuor")], embeds=True)


def creation(folder, size):
    return Work(None, [lambda memory: None])


def replays(folder, size):
    return Work(_history(folder, size), [lambda memory: None], replays=True)


def rebuilds(folder, size):
    return Work(_history(folder, size), [lambda memory: memory.admin.rebuild()])


def upgrades(folder, size):
    return Work(None, [lambda memory: None], origin=ROOT / "tests/released/0.1.0/memory")


_KINDS = (
    *(writes, changes, groups, loads, imports, syncs, documents, uploads),
    *(publishing, indexing, creation, replays, rebuilds),
)


def _trigrams(texts):
    vectors = [[0] * 64 for _ in texts]
    for vector, text in zip(vectors, texts, strict=True):
        for at in range(len(text) - 2):
            vector[zlib.crc32(text[at : at + 3].encode()) % 64] += 1
    return vectors


def opened(location, embeds=False):
    models = embeds and Models(embed=_trigrams, judge=None)
    return Memory.open(location, actor="owner", clock=Clock(), models=models)


class State(NamedTuple):
    """Without ids, which may be random. `found` is for a misspelt query, which vectors alone can answer."""

    records: Counter
    log: list
    found: list
    prices: list
    policy: int


_COMPARED = attrgetter("key", "value", "text", "status", "position", "effective", "ends", "change", "scope", "within")


def _state(memory):
    records = Counter(repr(_COMPARED(record)) for record in memory.records())
    history = [(change.position, change.verb, len(change.ids)) for change in memory.log()]
    found = [hit.text for hit in memory.search("harbuor", limit=100)]
    scopes = (None, {"market": "DE"}, {"market": "DE", "seats": 20})
    prices = [memory.get("price", scope=scope).value for scope in scopes]
    return State(records, history, found, prices, memory.policy.current().version)


_WRITE_LOCK_BYTE = 120  # https://sqlite.org/walformat.html#locks
_UNPROJECT = "UPDATE head SET projected = false;" + "".join(
    f"DELETE FROM {table.name};" for table in schema.PROJECTIONS
)


class Folders:
    kinds = (*_KINDS, upgrades)

    def __init__(self, folder):
        self._places = (folder / f"memory{n}" for n in count())

    @contextmanager
    def place(self, template=None):
        location = next(self._places)
        if template and template.exists():
            shutil.copytree(template, location)
        yield location
        shutil.rmtree(location, ignore_errors=True)

    def execute(self, location, statements):
        with closing(sqlite3.connect(location / "ledger.db")) as connection:
            connection.executescript(statements)

    def kill(self, child, location):
        """Returns whether the child held the write lock, which is a byte of the write-ahead log's index."""
        import fcntl

        try:
            with suppress(FileNotFoundError), (location / "ledger.db-shm").open("r+b") as index:
                fcntl.lockf(index, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, _WRITE_LOCK_BYTE)
        except (BlockingIOError, PermissionError):
            return True
        finally:
            os.kill(child, signal.SIGKILL)
        return False


class Databases:
    kinds = _KINDS

    def __init__(self, cluster):
        self._cluster, self._names = cluster, (f"killed{n}" for n in count())

    @contextmanager
    def place(self, template=None):
        name = next(self._names)
        yield self._cluster.create(name, f"TEMPLATE {template.rpartition('/')[2]}" if template else "")
        sql(self._cluster.url("postgres"), f"DROP DATABASE {name}")

    def execute(self, location, statements):
        sql(location, statements)

    def kill(self, child, location):
        """Waits for the server to miss its client, since a commit that was sent may still go through."""
        os.kill(child, signal.SIGKILL)
        name, server = location.rpartition("/")[2], self._cluster.url("postgres")
        while sql(server, f"SELECT 1 FROM pg_stat_activity WHERE datname = '{name}'"):
            time.sleep(0.01)
        return sql(server, f"SELECT xact_rollback FROM pg_stat_database WHERE datname = '{name}'") != [(0,)]


class Tally(Counter):
    """`kills` in all; those `inside` a step; of these, those that cut a `transaction`, and that came after a commit."""

    def __init__(self):
        super().__init__()
        self.faults = []


def kill(kind, store, folder, wanted, size, seed=1):
    """Goes on until `wanted` kills have landed inside a step, or one has left a fault.

    Half of them hit work that goes as a large one does. A run of one or two has only those, and so times the work once.
    """
    rng, tally, work = random.Random(seed), Tally(), kind(folder, size)
    with store.place(work.origin) as template:
        if work.before:
            with opened(template) as memory:
                work.before(memory)
        place = _places_like(store, template, folder / "files")
        with place() as location, opened(location, work.embeds) as memory:
            states = [_state(memory)]
            for step in work.steps:
                step(memory)
                states.append(_state(memory))
        assert states[-1].found or not work.embeds, "vectors found nothing, so their loss would not show"
        if work.replays:
            store.execute(template, _UNPROJECT)
        seconds = {}
        while tally["inside"] < wanted and not tally.faults:
            if (as_if_large := tally["inside"] < wanted / 2 or wanted < 3) not in seconds:
                with place() as location:
                    _, seconds[as_if_large], _ = _run(work, store, location, None, as_if_large)
            with place() as location:
                marks, _, was_writing = _run(work, store, location, rng.uniform(0, seconds[as_if_large]), as_if_large)
                acknowledged, inside = marks.count(_ACKNOWLEDGED), marks.endswith(_BEGUN)
                tally.update(kills=1, inside=int(inside), transaction=int(was_writing and inside))
                if acknowledged == len(work.steps):
                    seconds[as_if_large] *= 0.9  # The machine was busier when the work was timed.
                try:
                    tally["committed"] += _steps_done(work, location, states, acknowledged, inside) - acknowledged
                except (AssertionError, InforceError) as fault:
                    tally.faults.append(f"{kind.__name__}, with {acknowledged} steps acknowledged: {fault}")
    return tally


def _places_like(store, template, files):
    """Each place starts as the template, and with the `files` as they are now."""
    files.mkdir(exist_ok=True)
    saved = shutil.copytree(files, files.with_name("saved"))

    def place():
        shutil.rmtree(files)
        shutil.copytree(saved, files)
        return store.place(template)

    return place


def _steps_done(work, location, states, acknowledged, inside):
    with opened(location, work.embeds) as memory:
        allowed, state = states[acknowledged : acknowledged + 1 + inside], _state(memory)
        assert state in allowed, "a write was lost or half made"
        done = acknowledged + allowed.index(state)
        memory.admin.verify()
        work.check(memory, done)
        for step in work.steps[done:]:
            step(memory)
        assert _state(memory) == states[-1], "the rest of the work came out otherwise"
        work.check(memory, len(work.steps))
    return done


def _run(work, store, location, delay, as_if_large):
    """Returns what the child reported before it was killed, or ended if `delay` is None, and how long that took.

    The third item is whether the kill cut a transaction.
    """
    was_writing = False
    reading, writing = os.pipe()
    if not (child := os.fork()):
        _work(work, location, writing, as_if_large)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        marks, started = pipe.read(1), time.perf_counter()
        if delay is not None:
            time.sleep(delay)
            was_writing = store.kill(child, location)
        marks += pipe.read()
    seconds = time.perf_counter() - started
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) in (0, -signal.SIGKILL), "the work itself failed"
    return marks, seconds, was_writing


def _work(work, location, pipe, as_if_large):
    try:
        if as_if_large:
            _work_as_if_large()
        memory = None if work.replays or not work.before else opened(location, work.embeds)
        for step in work.steps:
            os.write(pipe, _BEGUN)
            step(memory or opened(location))
            os.write(pipe, _ACKNOWLEDGED)
        os._exit(0)
    finally:
        traceback.print_exc()
        os._exit(1)


def _shrink_cache(connection):
    """SQLite then writes to the file long before the commit, as it does in a large import."""
    if connection.dialect.name == "sqlite":
        connection.connection.execute("PRAGMA cache_size = 1")


def _work_as_if_large():
    """A little work then goes in several parts, and SQLite ends nearly every write with a checkpoint."""
    event.listen(Engine, "engine_connect", _shrink_cache)
    log.PART = spool.PART = table_builder.PART = _SMALL_PART
    write_ahead_log._USUAL_SIZE = _SMALL_LOG
    sqlite._PRAGMAS += f";PRAGMA journal_size_limit = {_SMALL_LOG}"
