"""The examples in the README and the manual run as written, and their links lead somewhere."""

import json
import os
import re
import shlex
import shutil
import tomllib
from base64 import b64encode
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import httpx2
import pytest
from typer.testing import CliRunner

from inforce import Memory
from inforce.cli import application
from support import interfaces, scripted_llm
from support.loopback_server import Served
from support.manual_parser import PAGES, anchors, blocks, pages_with, spans
from support.paths import ROOT
from support.records import EVIDENCE

EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
commands = cache(interfaces.commands)


@pytest.mark.parametrize("page", pages_with("python"))
def test_the_python_examples_hold_their_assertions(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page, "python"):
        assert "assert " in block.text
        exec(block.text, {})


def test_the_tutorial_shows_the_handbook_that_ships():
    tutorial = (ROOT / "docs/tutorial.md").read_text("utf-8")
    assert all(path.read_text("utf-8") in tutorial for path in (ROOT / "examples/handbook").iterdir())


class Shell:
    """Runs a page's command lines for a person who confirms what they are asked. `stand_ins` replace addresses."""

    def __init__(self, monkeypatch):
        self.monkeypatch, self.stand_ins = monkeypatch, {}
        monkeypatch.setenv("INFORCE_ACTOR", "owner")
        monkeypatch.setattr("inforce.cli.confirm.can_ask", lambda: True)

    def run(self, line):
        """Returns what it printed."""
        status = int(found[1]) if (found := re.search(r"# exits with (\d)", line)) else 0
        for pattern, stand_in in self.stand_ins.items():
            line = re.sub(pattern, stand_in, line)
        match shlex.split(os.path.expandvars(line), comments=True):
            case ["inforce", *words] | ["uv", "run", "inforce", *words]:
                outcome = CliRunner().invoke(application(), words, input="yes\n", catch_exceptions=False)
                assert outcome.exit_code == status, (line, outcome.output)
                return outcome.output
            case ["export", *settings]:
                for setting in settings:
                    self.monkeypatch.setenv(*setting.split("=", 1))
            case ["grep", word, file]:
                return "".join(row for row in Path(file).read_text(encoding="utf-8").splitlines() if word in row)
            case ["curl", "-H", header, "-d", body, url]:
                reply = httpx2.post(url, content=body, headers=[header.split(": ")], verify=False, trust_env=False)
                return reply.raise_for_status().text
            case ["pip", "install", target]:
                assert target.removeprefix(".[").removesuffix("]") in EXTRAS
            case words:
                assert words == ["uv", "run", "pytest"]
        return ""


@contextmanager
def with_a_handbook_and_decision_records(shell, request):
    shutil.copytree(ROOT / "examples" / "handbook", "examples/handbook")
    Path("docs/adr").mkdir(parents=True)
    record = "# 1. Hosting region\n\n## Status\n\nAccepted\n\n## Decision\n\nWe host in the region eu-west-1.\n"
    Path("docs/adr/0001-hosting-region.md").write_text(record)
    yield


@contextmanager
def with_a_language_model(shell, request):
    shell.run("inforce remember launch.price 5000")
    Path("minutes.md").write_text("We meet on Mondays.")
    with scripted_llm.endpoint(shell.monkeypatch) as endpoint:
        endpoint.replies = ["It is 5000.", [{"quote": "We meet on Mondays.", "text": "We meet on Mondays."}]]
        shell.stand_ins = {r"http://localhost:8080/v1": os.environ["OPENAI_BASE_URL"]}
        yield
        assert endpoint.replies == []


@contextmanager
def with_a_server_that_stops_at_once(shell, request):
    shell.monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: None)
    for name in ("INFORCE_CLIENT_SECRET", "INFORCE_WEBHOOK_SECRET"):
        shell.monkeypatch.setenv(name, b64encode(bytes(32)).decode())
    shell.stand_ins = {r"inforce serve( --port \d+)?": "inforce serve --port 0"}
    yield


@contextmanager
def with_a_server(shell, request):
    (memory := request.getfixturevalue("memory")).propose("launch.price", 3000, id="cut", evidence=EVIDENCE)
    with Served(memory) as server:
        shell.monkeypatch.setenv("INFORCE_TOKEN", server.token("cfo"))
        shell.monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        shell.stand_ins = {r"https?://[\w.:]+": server.url, r"inforce_\.\.\.": server.token("cfo")}
        yield
    assert memory.record("cut").status == "approved"


@contextmanager
def with_postgresql(shell, request):
    shell.run("inforce remember launch.price 5000")
    shell.stand_ins = {r"'?postgresql://\S+": shlex.quote(request.getfixturevalue("postgresql"))}
    yield
    assert "5000" in shell.run("inforce get launch.price")


@contextmanager
def with_nothing(shell, request):
    yield


# What a page takes its reader to have.
SETTINGS = {
    "README.md": with_a_handbook_and_decision_records,
    "docs/agents/answers.md": with_a_language_model,
    "docs/server/running.md": with_a_server_that_stops_at_once,
    "docs/server/review.md": with_a_server_that_stops_at_once,
    "docs/server/http.md": with_a_server,
    "docs/server/postgresql.md": with_postgresql,
}


@pytest.mark.parametrize("page", pages_with("console", "sh"))
def test_the_commands_end_and_print_as_shown(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    shell, printed = Shell(monkeypatch), ""
    with SETTINGS.get(page, with_nothing)(shell, request):
        for block in blocks(page):
            if block.file:
                Path(block.file).parent.mkdir(exist_ok=True)
                Path(block.file).write_text(block.text, encoding="utf-8")
            for line in block.text.replace("\\\n", "").splitlines() if block.language in ("console", "sh") else ():
                if block.language == "sh" or line.startswith("$ "):
                    printed = shell.run(line.removeprefix("$ "))
                else:
                    assert " ".join(line.split()) in " ".join(printed.split())


def test_each_sample_of_settings_is_a_valid_policy(memory):
    for block in (block for page in PAGES for block in blocks(page, "toml") if block.file != "server.toml"):
        before = memory.policy.current().version
        assert memory.policy.apply(tomllib.loads(block.text)).version == before + 1


def test_the_sample_policy_does_what_its_comments_say(tmp_path):
    (tmp_path / "policy.toml").write_text(blocks("docs/policy/settings.md", "toml")[0].text)
    with Memory.open(tmp_path / "memory", policy=tmp_path / "policy.toml") as memory:
        assert memory.get("price.pro", scope={"market": "Deutschland"}).abstention.owner == "finance-lead"


def unknown_words_in(words):
    """The command or the options that the command line does not have."""
    name = next((name for name in (" ".join(words[:2]), words[0]) if name in commands()), "")
    flags = {"--help", *(flag for parameter in commands()[name].params for flag in parameter.opts)}
    unknown = [word for word in words if word.startswith("--") and word not in flags]
    return unknown if name or words[0].isupper() else [words[0]]


def test_the_commands_within_the_text_and_the_sample_client_exist():
    (sample,) = blocks("docs/agents/clients.md", "json")
    lines = [
        span.content.split()[1:]
        for page in PAGES
        for span in spans(page, "code_inline")
        if span.content[:8] == "inforce "
    ]
    lines.append(json.loads(sample.text)["mcpServers"]["inforce"]["args"])
    assert [word for words in lines for word in unknown_words_in(words)] == []


def test_the_reference_lists_every_command():
    listed = " ".join(span.content for span in spans("docs/reference/command-line.md", "code_inline"))
    assert {word for name in commands() for word in name.split()} <= set(re.findall(r"[\w-]+", listed))


def targets_of(page):
    """Each link's file, from the root, and its anchor."""
    for span in spans(page, "link_open", "image"):
        if "://" not in (target := span.attrs.get("href") or span.attrs["src"]):
            path, _, anchor = target.partition("#")
            yield Path(os.path.normpath(Path(page).parent / path)).as_posix() if path else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    links = [(page, *target) for page in PAGES for target in targets_of(page)]
    assert [link for link in links if not (ROOT / link[1]).exists()] == []
    assert [(page, file, anchor) for page, file, anchor in links if anchor and anchor not in anchors(file)] == []


def test_the_readme_links_to_every_page():
    assert PAGES.keys() - {file for file, _ in targets_of("README.md")} == {"README.md"}


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_the_source_files_that_a_page_names_exist(page):
    named = set(re.findall(r"`(\w+(?:/\w+)*\.(?:py|toml))`", (ROOT / page).read_text("utf-8")))
    files = [path.as_posix() for folder in ("src", "tests") for path in (ROOT / folder).rglob("*.*")]
    files.append("/pyproject.toml")
    assert named and not [name for name in named if not any(file.endswith(f"/{name}") for file in files)]
