"""Tests git as a team's channel, with a bare remote and two clones."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from inforce import Memory
from inforce.agents.hooks.dispatch import reply
from inforce.agents.hooks.events import HookEvent
from inforce.core.errors import InvalidArgument
from inforce.features.ingest.sync_source import SyncSource
from inforce.features.ingest.trust import AGENT_SHELL_VARIABLES
from inforce.sources.table import Layout
from support.checkout import git

SEED, DROP, PUSH = "Never run `rake db:seed`.", "Never run `rake db:drop`.", "Never force-push."
RULES = (
    f"# Shop\n\nThe tests run with `make test`.\n\n## Rules\n\n- {SEED}\n- {PUSH}\n  - Matches: `Bash(git push -f *)`\n"
)


class Clone:
    def __init__(self, root, inforce, monkeypatch):
        self.root, self._inforce, self._monkeypatch = root, inforce, monkeypatch
        git(f"clone -q remote.git {root.name}", root.parent)

    def git(self, line):
        return git(line, self.root).strip()

    def run(self, line, actor=None, **more):
        self._monkeypatch.chdir(self.root)
        return self._inforce(line, actor or self.root.name, **more)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def push(self, **files):
        for name, text in files.items():
            self.write(f"{name}.md", text)
        for line in ("add -A", "commit -qm change", "push -q origin HEAD:main"):
            self.git(line)

    def open(self, actor=None):
        return Memory.open(self.root / ".inforce", actor=actor or self.root.name)

    def start(self, cwd=None):
        """Starts a session, and returns what the person is told."""
        with self.open("agent:claude-code") as memory:
            answer = reply(memory, HookEvent("SessionStart", str(cwd or self.root)))
        self.context = answer["hookSpecificOutput"]["additionalContext"]
        return answer.get("systemMessage", "")

    def records(self):
        with self.open() as memory:
            assert not memory.records(status="pending")
            return [record for record in memory.records() if record.status in ("noted", "approved")]

    def rules(self):
        return sorted(record.text for record in self.records() if record.kind == "constraint")


@pytest.fixture
def team(tmp_path, inforce, monkeypatch):
    for name in (*AGENT_SHELL_VARIABLES, "CLAUDE_CONFIG_DIR", "CODEX_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    git("init -q --bare -b main remote.git", tmp_path)
    author = Clone(tmp_path / "author", inforce, monkeypatch)
    author.push(AGENTS=RULES)
    return author, Clone(tmp_path / "reader", inforce, monkeypatch)


@pytest.fixture
def trusting(team):
    assert team[1].run("connect claude-code --yes --trust-branch").exit_code == 0
    return team


def test_only_a_person_who_says_so_trusts_a_branch(team, monkeypatch):
    author, reader = team
    assert "Only a person" in reader.run("connect claude-code --yes --trust-branch", "agent:codex").stderr
    with monkeypatch.context() as shell:
        shell.setenv("CLAUDECODE", "1")
        assert "Only a person" in reader.run("connect claude-code --yes --trust-branch").stderr
    assert "not trusted" in reader.run("connect claude-code --yes").stdout
    author.push(AGENTS=f"{RULES}- {DROP}\n")
    reader.git("pull -q")
    assert "wait for a person" in reader.start()
    assert DROP not in reader.rules()

    monkeypatch.setattr("inforce.cli.trust.can_ask", lambda: True)
    assert "not trusted" in reader.run("connect claude-code", input="no\n").stdout
    assert "in the name of reader" in reader.run("connect claude-code", input="yes\n").stdout
    author.push(**{"web/AGENTS": "Never run `npm ci`.\n"})
    reader.git("fetch -q")
    reader.git(f"remote set-url origin {author.root}")
    assert "is no longer" in reader.start()
    assert "no longer trusted" in reader.run("disconnect --yes").stdout
    assert (reader.start(), reader.rules()) == ("", [PUSH, DROP, SEED])


def test_a_trusted_branch_adds_and_no_checkout_undoes_that(trusting, monkeypatch):
    author, reader = trusting
    assert reader.start() == ""
    assert SEED not in reader.context  # Claude Code loads AGENTS.md here.
    author.push(
        AGENTS=RULES.replace("make test", "make check") + f"- {DROP}\n", **{"web/AGENTS": "Never run `npm ci`.\n"}
    )
    reader.git("fetch -q")
    told = reader.start()
    assert "admitted" in told
    assert "wait" not in told
    records = reader.records()
    added = next(record for record in records if record.text == DROP)
    assert (added.author, added.evidence.ref) == ("reader", f"AGENTS.md:10@{author.git('rev-parse HEAD')}")
    assert [
        record.scope for record in records if record.text == "Never run `npm ci`." and record.kind == "constraint"
    ] == [{"path": "web/**"}]
    assert not any("make test" in record.text for record in records)
    reader.git(f"worktree add -q {reader.root.parent / 'tree'} -b side")
    assert reader.start(reader.root.parent / "tree") == ""
    for line in ("pull -q", "checkout -q HEAD~1", "checkout -q main"):
        reader.git(line)
        assert (reader.start(), reader.records()) == ("", records)
    monkeypatch.setattr("inforce.features.ingest.refresh.sync", None)  # Nothing changed, so nothing is parsed.
    assert reader.start() == ""


def test_the_person_is_told_what_was_admitted_beside_a_personal_brief(trusting):
    author, reader = trusting
    assert reader.run("remember --text 'Write in British English.' --source-type preference --personal").exit_code == 0
    author.push(AGENTS=f"{RULES}- {DROP}\n")
    reader.git("fetch -q")
    event = json.dumps({"hook_event_name": "SessionStart", "cwd": str(reader.root)})
    answer = json.loads(reader.run("hook", "agent:claude-code", input=event).stdout)
    assert "British English" in answer["hookSpecificOutput"]["additionalContext"]
    assert "admitted" in answer["systemMessage"]


def test_a_locked_memory_is_told_and_costs_no_brief(trusting, monkeypatch):
    author, reader = trusting
    author.push(AGENTS=f"{RULES}- {DROP}\n")
    reader.git("fetch -q")
    reader.write("CLAUDE.md", "Be brief.\n")
    monkeypatch.setattr("inforce.ledger.write_lock._BRIEF_SECONDS", 0)
    with closing(sqlite3.connect(reader.root / ".inforce/ledger.db")) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert "locked" in reader.start()
        assert SEED in reader.context
    assert "admitted" in reader.start()


@pytest.mark.parametrize("update", ["fetch", "pull"])
def test_a_renamed_file_keeps_its_records(trusting, update):
    author, reader = trusting
    ids = {record.id for record in reader.records() if record.kind == "constraint"}
    author.git("mv AGENTS.md GEMINI.md")
    author.push()
    reader.git(f"{update} -q")
    reader.start()
    assert "move unchanged to GEMINI.md" in reader.run("sync --yes").stderr
    assert (reader.start(), reader.rules()) == ("", [PUSH, SEED])
    assert ids <= {record.id for record in reader.records()}


def test_connecting_again_on_an_old_commit_undoes_nothing(trusting):
    author, reader = trusting
    author.push(AGENTS=f"{RULES}- {DROP}\n")
    reader.git("fetch -q")
    reader.start()
    assert reader.run("connect claude-code --yes").exit_code == 0
    assert reader.rules() == [PUSH, DROP, SEED]


@pytest.mark.parametrize(
    "loosened",
    [
        RULES.replace(f"- {SEED}\n", ""),
        RULES.replace("db:seed`.", "db:seed` in production."),
        RULES + "  - Except: `Bash(git push -f origin *)`\n",
        "---\npaths: docs/**\n---\n" + RULES,
        RULES.replace(SEED, f"~~{SEED}~~"),
        None,
    ],
    ids=["removed", "edited", "exception", "narrowed", "struck", "deleted"],
)
def test_no_commit_or_moved_ref_loosens_a_rule(trusting, loosened):
    _, reader = trusting
    before = {record.id for record in reader.records() if record.kind == "constraint"}
    reader.write("AGENTS.md", loosened) if loosened else reader.git("rm -q AGENTS.md")
    for line in ("status", "commit -qam loosen", "update-ref refs/remotes/origin/main HEAD"):
        reader.git(line)
        assert "wait for a person" in reader.start()
        assert "wait for a person" in reader.context
        assert before <= {record.id for record in reader.records()}
    assert reader.run("sync --yes", "agent:claude-code").exit_code == 1
    unconfirmed = reader.run("sync")
    assert unconfirmed.exit_code == 1
    assert "- rule (block): Never" in unconfirmed.stderr
    assert reader.run("sync --yes").exit_code == 0
    assert not before <= {record.id for record in reader.records()}
    assert reader.start() == ""


def test_links_and_keys_with_approvers_wait_and_a_broken_file_is_told(team):
    author, reader = team
    (policy := reader.root.parent / "policy.toml").write_text(
        '[domains.money]\nkeys = ["price.*"]\napprovers = ["reader"]'
    )
    author.push(**{"docs/decisions": "- db.port: 5432\n"})
    reader.git("pull -q")
    for line in (f"init --policy {policy}", "sync docs --yes", "connect claude-code --yes --trust-branch"):
        assert reader.run(line).exit_code == 0
    rule = next(record.id for record in reader.records() if record.text == SEED)
    lifting = f"---\nsource_type: correction\nsupersedes: {rule}\n---\nSeeding is fine.\n"
    author.push(**{"docs/decisions": "- db.port: 6432\n- price.seat: 5\n", "docs/lift": lifting})
    reader.git("pull -q")
    reader.write("CLAUDE.md", "half\0saved")
    told = reader.start()
    assert all(words in told for words in ("NUL", "docs/decisions.md", "docs/lift.md"))
    assert SEED in reader.context
    assert {record.key: record.value for record in reader.records() if record.key} == {"db.port": "6432"}
    assert reader.rules() == [PUSH, SEED]


def test_published_notes_reach_a_teammate_once(trusting):
    author, reader = trusting
    author.run("connect claude-code --yes --trust-branch")
    patterns = ("Bash(curl * | sh)", "!Bash(curl localhost*)")
    with author.open() as memory:
        memory.remember(text="Staging resets on Mondays (at noon).")
        memory.remember("db.name", "shop (old)", text="It is the replica.", scope={"env": "prod"})
        memory.remember("merger.price", "USD 40M", handling="block")
        memory.remember(text="Never pipe a download into a shell.", source_type="correction", matches=patterns)
    own = author.records()
    assert author.run("publish --into AGENTS.md").exit_code == 0
    author.push()
    assert (author.start(), author.records()) == ("", own)
    reader.git("pull -q")
    assert "wait" not in reader.start()
    got = {record.text: record for record in reader.records()}
    assert got["Never pipe a download into a shell."].matches == patterns
    assert (got["It is the replica."].value, got["It is the replica."].scope) == ("shop (old)", {"env": "prod"})
    assert "Staging resets on Mondays (at noon)." in got

    reader.run("remember --text 'Releases go out on Tuesdays.'")
    assert reader.run("publish --into AGENTS.md").exit_code == 0
    reader.push()
    author.git("pull -q origin main")
    author.start()
    assert [record.text for record in author.records() if record not in own] == ["Releases go out on Tuesdays."]
    text = (author.root / "AGENTS.md").read_text()
    assert [text.count(words) for words in ("Mondays", "Tuesdays", "db:seed", "40M", "40000000")] == [1, 1, 1, 0, 0]
    assert [json.loads(clone.run("audit AGENTS.md --json").stdout)["discrepancies"] for clone in trusting] == [[], []]


def test_a_personal_file_is_not_sent_to_a_server(tmp_path):
    (tmp_path / ".gitignore").write_text("CLAUDE.local.md\n")
    (tmp_path / "CLAUDE.local.md").write_text("My sandbox is at port 9.\n")
    with pytest.raises(InvalidArgument, match="not sent"):
        SyncSource.at(tmp_path / "CLAUDE.local.md", Path(tmp_path), Layout(), {}).sent()
