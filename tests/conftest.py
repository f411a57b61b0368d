import gc
import os
import shlex
import shutil
import sys
from functools import cache
from uuid import uuid4

import pytest
import typer.testing
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from inforce import Memory, Models
from inforce.cli import application
from inforce.ledger import postgresql as postgresql_dialect
from inforce.ledger import schema, sqlite
from inforce.ledger.database import Database
from inforce.ledger.sqlite import SQLite
from inforce.models.loader import LoadedModels
from support.clock import Clock
from support.compiled_sql import create_engine_with_shared_cache
from support.postgresql_cluster import Cluster, programs
from support.source_folder import Files

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Tests match by words, except those that ask for the `models` fixture.
os.environ["INFORCE_MODELS"] = "off"
# No test reads or writes the real personal memory. This path is for the fixtures that outlast a test.
os.environ["INFORCE_PERSONAL_MEMORY"] = os.path.join(__file__, "no-personal-memory")  # noqa: PTH118
# NumPy's idle threads would spin, in each process that a test starts.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Container images often forbid bytecode. Each worker and each child process would then compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

sqlite.create_engine = postgresql_dialect.create_engine = create_engine_with_shared_cache


# The runner would build every command's options anew for each line, which takes longer than most commands do.
typer.testing._get_command = cache(typer.testing._get_command)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Spares the garbage collector from walking the libraries and the collected tests again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(200_000)
        gc.enable()


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("INFORCE_PERSONAL_MEMORY", str(tmp_path_factory.getbasetemp() / f"personal-{uuid4().hex}"))
    for name in ("INFORCE_ACTOR", "INFORCE_MEMORY", "INFORCE_NAMESPACE", "INFORCE_TOKEN", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker runs all tests that need the models, so that they are fetched and loaded once."""
    for item in items:
        if "models" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("models"))


@pytest.fixture(scope="session")
def models():
    """The default models, fetched on first use."""
    from inforce.models import runtime

    # Tests repeat their texts, in each store and in each memory that they compare. The judge's answer stays the same.
    runtime.TrainedJudge._probability = cache(runtime.TrainedJudge._probability)
    tools = LoadedModels(Models())
    tools.load()
    if not tools.can_judge:
        pytest.skip(tools.load_error)
    return Models()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def empty_tables(tmp_path_factory):
    """Copying them takes a quarter of the time that migrating does."""
    database = Database(SQLite.create_in(folder := tmp_path_factory.mktemp("tables")))
    database.migrate()
    database.close()
    return folder


@pytest.fixture(scope="session")
def cluster():
    if not programs():
        pytest.skip("PostgreSQL is not installed: its `initdb` is not on PATH")
    server = Cluster()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def _shared_database(cluster):
    Memory.open(url := cluster.create("shared"), actor="owner").close()
    return url


@pytest.fixture
def postgresql(cluster, _shared_database):
    """The URL of a database with empty tables."""
    emptying = "".join(f"DELETE FROM {name};" for name in (*schema.metadata.tables, "words", "ruling"))
    cluster.execute(_shared_database, f"SET inforce.unguarded = on; {emptying}")
    return _shared_database


def pytest_generate_tests(metafunc):
    """The contract of a store is every test that has this mark."""
    if metafunc.definition.get_closest_marker("on_both_stores") and "kind_of_store" in metafunc.fixturenames:
        metafunc.parametrize("kind_of_store", ["sqlite", "postgresql"])


@pytest.fixture
def kind_of_store():
    return "sqlite"


@pytest.fixture
def location(kind_of_store, request, tmp_path):
    return request.getfixturevalue("postgresql") if kind_of_store == "postgresql" else tmp_path / "memory"


@pytest.fixture
def open_memory(kind_of_store, location, clock, empty_tables):
    """Opens the test's memory as `owner`; keywords go to `Memory.open`."""
    opened = []

    def opener(**options):
        if kind_of_store == "sqlite" and not location.exists():
            shutil.copytree(empty_tables, location)
        opened.append(Memory.open(location, **{"actor": "owner", "clock": clock, **options}))
        return opened[-1]

    yield opener
    for memory in opened:
        memory.close()


@pytest.fixture
def memory(open_memory):
    return open_memory()


@pytest.fixture
def same_ids(monkeypatch):
    """Every memory gives a row or an entry the same id, so that two can be compared."""
    monkeypatch.setattr("inforce.ledger.log.first_salt", lambda connection, namespace: bytes(16))


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path / "notes")


@pytest.fixture
def inforce(tmp_path, monkeypatch):
    """Runs a command line in the test's folder, as `owner`, without a terminal."""
    monkeypatch.chdir(tmp_path)

    def run(line, actor="owner", input=None):
        return CliRunner().invoke(
            application(), shlex.split(line), input, env={"INFORCE_ACTOR": actor}, catch_exceptions=False
        )

    return run
