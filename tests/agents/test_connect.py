"""Tests what `inforce connect` adds to a client's files, and that it leaves the rest alone."""

import json
import os
import shlex
import subprocess
import sys
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inforce import Memory
from inforce.agents.connect import json_edit
from inforce.core.errors import ModelError
from inforce.models import download
from support.checkout import git, install_program
from support.records import EVIDENCE

SETTINGS, CURSOR, CODEX = ".claude/settings.local.json", ".cursor/mcp.json", ".codex/config.toml"
EVENTS = ("SessionStart", "SubagentStart", "UserPromptSubmit", "PreToolUse")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in (
        "CODEX_HOME",
        "CLAUDE_CONFIG_DIR",
        "APPDATA",
        "XDG_CONFIG_HOME",
        "XDG_CACHE_HOME",
        "INFORCE_MODEL_FOLDER",
    ):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def put(tmp_path):
    def write(name, content):
        (file := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write


def read(file):
    return (tomllib if file.suffix == ".toml" else json).loads(file.read_text(encoding="utf-8-sig"))


def everything(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def only_adds(before, after):
    rest = iter(after)
    return all(character in rest for character in before)


@pytest.mark.parametrize(
    ("client", "pattern", "section"),
    [
        ("claude-code", ".mcp.json", "mcpServers"),
        ("cursor", CURSOR, "mcpServers"),
        ("codex", CODEX, "mcp_servers"),
        ("claude-desktop", "home/**/Claude/claude_desktop_config.json", "mcpServers"),
    ],
)
def test_each_client_gets_the_server_once(inforce, tmp_path, client, pattern, section):
    outcome = inforce(f"connect {client} --yes --namespace team")
    (file,) = tmp_path.glob(pattern)
    arguments = ["mcp", "--memory", str(tmp_path / ".inforce"), "--namespace", "team", "--name", client]
    assert read(file)[section]["inforce"]["args"][-7:] == arguments
    assert f"+++ {file}" in outcome.stderr
    assert inforce("brief --namespace team").exit_code == 0

    written = file.read_bytes()
    assert "already connected" in inforce(f"connect {client} --namespace team").stdout
    assert file.read_bytes() == written
    inforce(f"disconnect {client} --yes")
    assert not file.exists() or read(file) == {}
    assert inforce("brief --namespace team").exit_code == 0


def test_nothing_is_written_without_consent(inforce, tmp_path):
    unconfirmed, rehearsed = inforce("connect claude-code"), inforce("connect claude-code --dry-run")
    assert (unconfirmed.exit_code, rehearsed.exit_code) == (1, 0)
    assert "Add --yes" in unconfirmed.stderr
    assert '+    "INFORCE_ACTOR": "agent:claude-code"' in rehearsed.stdout
    assert len(json.loads(inforce("connect claude-code --dry-run --json").stdout)["files"]) == 2
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_changes_while_the_diff_is_read_is_left_alone(inforce, put, monkeypatch):
    file = put(CURSOR, "{}")
    monkeypatch.setattr("inforce.cli.connect.confirm", lambda shown: file.write_text('{"new": 1}'))
    assert "changed while you were reading" in inforce("connect cursor").stderr
    assert read(file) == {"new": 1}


@pytest.mark.parametrize("installed", ["with its script", "as a module alone"])
def test_the_hook_runs_from_any_folder_without_a_path(inforce, tmp_path, put, monkeypatch, installed):
    if installed == "as a module alone":
        monkeypatch.setattr("sysconfig.get_path", lambda name: str(tmp_path))
    folder = tmp_path / "Zoë's $HOME `x`"
    inforce(f"connect claude-code --yes --memory {shlex.quote(folder.name)}")
    assert "already" in inforce(f"connect claude-code --memory {shlex.quote(folder.name)}").stdout
    (command,) = {read(tmp_path / SETTINGS)["hooks"][event][0]["hooks"][0]["command"] for event in EVENTS}
    assert shlex.split(command)[-5:] == ["hook", "--memory", str(folder), "--namespace", "default"]

    elsewhere = put("elsewhere/inforce.py", "raise SystemExit(9)").parent
    # Unlike a hook, `brief` fails when it finds no memory.
    line = command.replace(" hook ", " brief ")
    assert subprocess.run(line, shell=True, cwd=elsewhere, env={"PATH": ""}, capture_output=True).returncode == 0


@pytest.mark.parametrize("client", ["claude-code", "codex"])
def test_the_agents_shell_cannot_approve(inforce, tmp_path, client):
    inforce(f"connect {client} --yes")
    codex = client == "codex"
    shell = read(tmp_path / CODEX)["shell_environment_policy"]["set"] if codex else read(tmp_path / SETTINGS)["env"]
    with Memory.open(actor="owner") as memory:
        memory.propose("launch.price", 3000, evidence=EVIDENCE, id="p")
        assert "NotAuthorized" in inforce("approve p --yes", shell["INFORCE_ACTOR"]).stderr
        assert memory.record("p").status == "pending"
    assert inforce("approve p --yes").exit_code == 0


def test_another_memory_replaces_ours_and_the_users_hooks_and_settings_stay(inforce, put, tmp_path):
    theirs = [{"type": "command", "command": line} for line in ("lint 'open", "inforce hook && notify", "")]
    old = {"type": "command", "command": "/old/bin/inforce hook --memory /old", "timeout": 5}
    put(SETTINGS, json.dumps({"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [*theirs, old]}]}}))
    put(".mcp.json", json.dumps({"mcpServers": {"inforce": {"command": "old", "args": ["x"] * 9, "env": {"A": "1"}}}}))
    inforce("connect claude-code --yes --memory other")

    (group,) = read(tmp_path / SETTINGS)["hooks"]["PreToolUse"]
    assert (group["matcher"], group["hooks"][:-1], group["hooks"][-1]["timeout"]) == ("Bash", theirs, 5)
    assert str(tmp_path / "other") in group["hooks"][-1]["command"]
    server = read(tmp_path / ".mcp.json")["mcpServers"]["inforce"]
    assert (server["env"]["A"], server["args"][-1]) == ("1", "claude-code")


@pytest.mark.parametrize(("indent", "newline", "bom"), [("  ", "\n", ""), ("\t", "\r\n", "\ufeff"), ("    ", "\n", "")])
def test_json_keeps_every_byte_and_its_style(inforce, put, indent, newline, bom):
    lines = ["{", '>"z": [1.50, 1e3, "\\u00e9é"],', '>"mcpServers": {', '>>"a": {"command": "x"}', ">}", "}"]
    before = bom + newline.join(lines).replace(">", indent)
    file = put(CURSOR, before)
    inforce("connect cursor --yes")
    after = file.read_bytes().decode()
    ours = f',{newline}{indent * 2}"inforce": {{{newline}{indent * 3}"command": '
    assert after.startswith(before[: before.index('"x"}') + 4] + ours)
    assert after.endswith(f"{newline}{indent * 2}}}{newline}{indent}}}{newline}}}")
    inforce("disconnect --yes")
    assert file.read_bytes().decode() == before


_VALUES = st.recursive(
    st.none() | st.integers() | st.text('a"\\,:{] \né', max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b", '":']), inner),
    max_leaves=6,
)


@settings(max_examples=40)
@given(_VALUES, _VALUES, st.sampled_from([None, 0, 2, "\t"]))
def test_any_json_value_can_be_changed_to_any_other(old, new, indent):
    text = json.dumps({"kept": old, "changed": old}, indent=indent)
    wanted = {"kept": old, "changed": new, "added": new}
    assert json.loads(json_edit.rewritten(text, wanted)) == wanted


@pytest.mark.parametrize(
    "before",
    [
        "# Mine.\na = 1  # Why.\n\n[mcp_servers.a]\ncommand = 'x'\n\n[tui]\nb = 1\n\n[mcp_servers.c]\nurl = \"y\"",
        '\ufeffmodel = "o3"\r\n[shell_environment_policy]\r\nset = { A = "1" }\r\n',
        'mcp_servers = { a = { command = "x" } }\nshell_environment_policy = { inherit = "core" }\n',
        'mcp_servers.a.command = "x"\nshell_environment_policy.inherit = "core"\nmodel = "o3"\n[tui]\nb = 1\n',
        '[mcp_servers]\na.command = "x"\n[shell_environment_policy]\nset.A = "1"\ninherit = "all"\n',
        '[shell_environment_policy]\ninclude_only = [\n  "PATH",  # Needed.\n]\n',
    ],
)
def test_toml_keeps_its_comments_and_layout(inforce, put, before):
    file = put(CODEX, before)
    assert inforce("connect codex --yes").exit_code == 0
    after, policy = file.read_bytes().decode(), read(file)["shell_environment_policy"]
    assert only_adds(before, after)
    assert after.count("\r\n") == (after.count("\n") if "\r" in before else 0)
    assert policy["set"]["INFORCE_ACTOR"] == "agent:codex"
    assert policy.get("include_only") in (None, ["PATH", "INFORCE_ACTOR"])
    server = read(file)["mcp_servers"]["inforce"]
    assert (server["required"], server["env_vars"]) == (True, ["INFORCE_TOKEN"])
    assert inforce("disconnect codex --yes").exit_code == 0
    assert file.read_bytes().decode().split() == before.split()


def test_a_link_and_its_files_permissions_stay(inforce, put, tmp_path):
    (target := put("dotfiles/mcp.json", "")).chmod(0o600)
    (tmp_path / ".mcp.json").symlink_to(target)
    inforce("connect claude-code --yes")
    assert (tmp_path / ".mcp.json").is_symlink()
    assert (target.stat().st_mode & 0o777, list(read(target)["mcpServers"])) == (0o600, ["inforce"])
    assert list(target.parent.iterdir()) == [target]


@pytest.mark.parametrize(
    ("client", "name", "content", "complaint"),
    [
        ("claude-code", SETTINGS, '{\n  // Mine.\n  "a": 1\n}', "line 2"),
        ("claude-code", SETTINGS, '{"hooks": {"PreToolUse": {}}}', "`PreToolUse` is not a list"),
        ("claude-code", SETTINGS, '{"env": {}, "env": {}}', "'env' twice"),
        ("claude-code", SETTINGS, "[]", "does not hold a mapping"),
        ("claude-code", f"{SETTINGS}/file", "", "cannot be read"),
        ("cursor", CURSOR, "{}".encode("utf-16"), "UTF-8"),
        ("cursor", CURSOR, '{"mcpServers": {"inforce": {"url": "x"}}}', "remote server"),
        ("codex", CODEX, "a = 1\nb =\n", "line 2"),
        ("codex", CODEX, "mcp_servers = 1", "`mcp_servers` is not a mapping"),
    ],
)
def test_a_malformed_file_is_named_and_none_is_written(inforce, put, tmp_path, client, name, content, complaint):
    put(name, content)
    before = everything(tmp_path)
    outcome = inforce(f"connect {client} --yes")
    assert outcome.exit_code == 1
    assert complaint in outcome.stderr
    assert name.removesuffix("/file") in outcome.stderr
    assert everything(tmp_path) == before


def test_a_read_only_file_stops_the_other_too(inforce, put, tmp_path, monkeypatch):
    file, access = put(SETTINGS, "{}"), os.access
    # The tests may run as root, who can write to any file.
    monkeypatch.setattr(os, "access", lambda path, *mode, **rest: path != file and access(path, *mode, **rest))
    assert "is read-only" in inforce("connect claude-code --yes").stderr
    assert not (tmp_path / ".mcp.json").exists()


def test_the_models_are_pulled_to_where_the_client_will_look_unless_they_are_off(inforce, tmp_path, monkeypatch):
    pulled = []
    monkeypatch.setattr(download, "fetch", lambda name, job, place: pulled.append(place.parent))
    inforce("connect codex --yes")
    assert read(tmp_path / CODEX)["mcp_servers"]["inforce"]["env"] == {"INFORCE_MODELS": "off"}
    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setenv("INFORCE_MODEL_FOLDER", "models")
    inforce("connect cursor --dry-run")
    assert pulled == []

    inforce("connect cursor --yes")
    assert [place.absolute() for place in pulled] == [tmp_path / "models"] * 2
    assert read(tmp_path / CURSOR)["mcpServers"]["inforce"]["env"] == {"INFORCE_MODEL_FOLDER": str(tmp_path / "models")}


def test_a_failed_pull_and_a_missing_sdk_warn_but_connect(inforce, tmp_path, monkeypatch):
    def fetch(name, job, place):
        raise ModelError("No network.")

    monkeypatch.delenv("INFORCE_MODELS")
    monkeypatch.setattr(download, "fetch", fetch)
    monkeypatch.setitem(sys.modules, "mcp", None)
    outcome = inforce("connect cursor --yes")
    assert outcome.exit_code == 0
    assert "No network. Questions are matched by words alone" in outcome.stderr
    assert "inforce[mcp]" in outcome.stderr
    assert "inforce" in read(tmp_path / CURSOR)["mcpServers"]


FILES = (".mcp.json", SETTINGS, CODEX, ".codex/hooks.json", CURSOR, ".cursor/hooks.json")


def denies(settings, cwd, path="/usr/bin:/bin"):
    """Runs the hook of a file on a forbidden command, as a client would."""
    command = read(settings)["hooks"]["PreToolUse"][-1]["hooks"][0]["command"]
    event = {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "terraform apply"}}
    options = {"cwd": cwd, "env": {"PATH": path}, "capture_output": True, "text": True}
    done = subprocess.run(command, shell=True, input=json.dumps(event), **options)
    assert (done.returncode, done.stderr) == (0, "")
    return '"deny"' in done.stdout


def test_from_a_subfolder_it_finds_the_clients_and_the_files_and_git_sees_nothing(inforce, put, tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: None)
    assert "no sign of" in inforce("connect --yes").stderr
    git("init -q")
    put("CLAUDE.md", "- node.version: 20\n")
    put(".cursor/rules/a.mdc", b"x" * 9_000_000)
    put("api/AGENTS.md", "Never run `rake db:seed`.\n")
    before, excluded = git("status --porcelain -uall"), (tmp_path / ".git/info/exclude").read_bytes()
    monkeypatch.chdir(tmp_path / "api")
    outcome = inforce("connect --yes --json")
    result = json.loads(outcome.stdout)
    assert (outcome.exit_code, result["clients"]) == (1, ["claude-code", "cursor"])
    assert result["memory"] == str(tmp_path / ".inforce")
    faulty = {file["name"]: bool(file["error"]) for file in result["synced"]}
    assert faulty == {"CLAUDE.md": False, "api/AGENTS.md": False, ".cursor/rules/a.mdc": True}
    assert git("status --porcelain -uall") == before

    git("commit -q --allow-empty -m first")
    git(f"worktree add -q {tmp_path / 'tree'}")
    monkeypatch.chdir(tmp_path / "tree")
    inforce("connect cursor --yes")
    inforce("disconnect --yes")
    assert ".json" not in git("status --porcelain -uall", tmp_path)
    monkeypatch.chdir(tmp_path)
    inforce("disconnect --yes")
    assert [name for name in FILES if (tmp_path / name).exists()] == []
    assert (tmp_path / ".git/info/exclude").read_bytes() == excluded
    assert "20" in inforce("get node.version").stdout


def test_a_file_that_git_shares_serves_each_teammate_and_harms_none(inforce, put, tmp_path, monkeypatch):
    install_program(tmp_path / "bin", monkeypatch)
    git("init -q ours")
    for name in FILES:
        put(f"ours/{name}", 'theirs = "1"\n' if name == CODEX else '{"version": 1, "theirs": 1}\n')
    put("ours/.gitignore", "!.cursor/hooks.json\n")
    (tmp_path / "ours/.cursor/hooks.json").unlink()
    monkeypatch.chdir(tmp_path / "ours")
    git(f"add -f {SETTINGS} {CODEX}")  # The others are not tracked yet, but git would add them.
    for client in ("claude-code", "codex", "cursor"):
        assert "you can commit it" in inforce(f"connect {client} --yes").stdout
    git("add -A")
    git("commit -q -m connected")
    assert set(git("grep -l inforce").split()) == set(FILES)
    assert str(tmp_path) not in git("show")
    assert "required" not in read(tmp_path / "ours" / CODEX)["mcp_servers"]["inforce"]

    git(f"clone -q . {tmp_path / 'theirs'}")
    monkeypatch.chdir(theirs := tmp_path / "theirs")
    assert not denies(theirs / ".codex/hooks.json", theirs)
    inforce("connect codex --yes")
    inforce('remember --text "Never run `terraform apply`." --source-type correction')
    assert denies(theirs / ".codex/hooks.json", theirs / ".codex")
    assert git("status --porcelain") == ""
    inforce("disconnect --yes")
    assert read(theirs / SETTINGS) == read(theirs / ".mcp.json") == {"version": 1, "theirs": 1}
    assert (theirs / CODEX).read_text() == 'theirs = "1"\n'
    assert not (theirs / ".git/inforce").exists()


def test_it_replaces_the_set_up_of_the_first_release(inforce, put, tmp_path):
    arguments = ["--memory", "/old/.inforce", "--namespace", "default"]
    hooks = [{"hooks": [{"type": "command", "command": shlex.join(["/old/inforce", "hook", *arguments])}]}]
    old = {"model": "x", "env": {"INFORCE_ACTOR": "agent:claude-code"}, "hooks": {"SessionStart": hooks}}
    shared = put(".claude/settings.json", json.dumps(old))
    theirs = ['model = "x"\n', "\n# My colours.\n[tui]\na = 1\n"]
    ours = (
        f'\n[mcp_servers.inforce]\ncommand = "/old/inforce"\nargs = {["mcp", *arguments, "--name", "codex"]}\n'
        '\n[shell_environment_policy.set]\nINFORCE_ACTOR = "agent:codex"\n'
    )
    codex = put("home/.codex/config.toml", ours.join(theirs))
    assert "nothing to disconnect" in inforce("disconnect codex --yes").stdout  # That is another project's memory.
    inforce("connect claude-code --yes")
    assert "-[mcp_servers.inforce]" in inforce("connect codex --yes").stderr
    assert (shared.read_text(), codex.read_text()) == ('{"model": "x"}', "".join(theirs))
