import os
import shlex

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

from inforce import Memory
from inforce.cli.commands import app
from support import Clock

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


# Tests match by words, except those that ask for the `models` fixture.
os.environ["INFORCE_MODELS"] = "off"


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    for name in ("INFORCE_ACTOR", "INFORCE_MEMORY", "INFORCE_NAMESPACE", "FORCE_COLOR", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def open_memory(tmp_path, clock):
    """Opens the test's memory as `owner`; keywords go to `Memory.open`."""
    opened = []

    def opener(**options):
        opened.append(Memory.open(tmp_path / "memory", **{"actor": "owner", "clock": clock, **options}))
        return opened[-1]

    yield opener
    for memory in opened:
        memory.close()


@pytest.fixture
def memory(open_memory):
    return open_memory()


@pytest.fixture
def inforce(tmp_path, monkeypatch):
    """Runs a command line in the test's folder, as `owner`, without a terminal."""
    monkeypatch.chdir(tmp_path)

    def run(line, actor="owner"):
        return CliRunner().invoke(app, shlex.split(line), env={"INFORCE_ACTOR": actor}, catch_exceptions=False)

    return run
