import gc
import os
import shlex
import shutil
from functools import cache

import pytest
import typer.testing
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from inforce import Memory, Models
from inforce.cli import application
from inforce.ledger.database import Database
from inforce.ledger.sqlite import SQLite
from inforce.models.toolkit import Toolkit
from support import Clock, Files

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Tests match by words, except those that ask for the `models` fixture.
os.environ["INFORCE_MODELS"] = "off"


# The runner would build every command's options anew for each line, which takes longer than most commands do.
typer.testing._get_command = cache(typer.testing._get_command)


def pytest_collection_finish():
    """Spares the collector from walking the libraries and the collected tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    for name in ("INFORCE_ACTOR", "INFORCE_MEMORY", "INFORCE_NAMESPACE", "FORCE_COLOR", "PYTHONDONTWRITEBYTECODE"):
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
    tools = Toolkit(Models())
    tools.load()
    if not tools.reads:
        pytest.skip(tools.trouble)
    return Models()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def empty_tables(tmp_path_factory):
    """Copying them takes a quarter of the time that migrating does."""
    database = Database(SQLite.created(folder := tmp_path_factory.mktemp("tables")))
    database.migrate()
    database.close()
    return folder


@pytest.fixture
def open_memory(tmp_path, clock, empty_tables):
    """Opens the test's memory as `owner`; keywords go to `Memory.open`."""
    opened = []

    def opener(**options):
        if not (tmp_path / "memory").exists():
            shutil.copytree(empty_tables, tmp_path / "memory")
        opened.append(Memory.open(tmp_path / "memory", **{"actor": "owner", "clock": clock, **options}))
        return opened[-1]

    yield opener
    for memory in opened:
        memory.close()


@pytest.fixture
def memory(open_memory):
    return open_memory()


@pytest.fixture
def files(tmp_path):
    return Files(tmp_path / "notes")


@pytest.fixture
def inforce(tmp_path, monkeypatch):
    """Runs a command line in the test's folder, as `owner`, without a terminal."""
    monkeypatch.chdir(tmp_path)

    def run(line, actor="owner"):
        return CliRunner().invoke(
            application(), shlex.split(line), env={"INFORCE_ACTOR": actor}, catch_exceptions=False
        )

    return run
