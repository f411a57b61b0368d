"""Every path that a caller gives may start with `~`."""

import pytest

from inforce import Memory, calibrate
from support.loopback_server import Served


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    (home / "rows.csv").write_text("key,value\nloaded,1\n")
    (home / "status.md").write_text("- synced.value: 2\n")
    (home / "policy.toml").write_text('profile = "coding"\nadmins = ["owner"]')
    (home / "case.yaml").write_text("- steps: [{get: {key: k}, expect: {record: null}}]")
    return home


def reads_files(memory):
    assert (memory.load("~/rows.csv").added, memory.sync("~/status.md").added) == (1, 1)
    assert memory.policy.impact("~/policy.toml") == ()
    assert memory.policy.apply("~/policy.toml").settings["profile"] == "coding"


def test_a_memory_reads_and_writes_files_there(memory, home):
    reads_files(memory)
    memory.admin.publish("~/published", into="~/AGENTS.md")
    assert memory.admin.audit("~/published", "~/AGENTS.md").ok
    memory.admin.export("~/all.jsonl")
    memory.admin.backup("~/backup.jsonl")
    memory.admin.verify("~/backup.jsonl")
    memory.report(memory.get("loaded"), "too_loose", scenario="~/report.yaml")
    assert {"published", "AGENTS.md", "all.jsonl", "backup.jsonl", "report.yaml"} < {
        path.name for path in home.iterdir()
    }
    with Memory.open("~/copy", policy="~/policy.toml", actor="owner") as copy:
        assert copy.admin.restore("~/backup.jsonl").records == 2
    assert calibrate("~/case.yaml")["strict"].right == 1


def test_a_servers_client_reads_files_there(open_memory):
    with Served(open_memory(policy={"admins": ["owner"]})) as server, server.open("owner") as remote:
        reads_files(remote)


@pytest.mark.parametrize("line", ["init --policy=~/policy.toml", "doctor ~/status.md", "guard --file=~/status.md"])
def test_a_command_takes_what_a_shell_leaves_as_it_is(inforce, line):
    inforce("init --policy home/policy.toml")
    assert inforce(line).exit_code == 0
