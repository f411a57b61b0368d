"""The examples in the README and the manual run as written."""

import re
import tomllib

import pytest

from inforce import Memory
from support import ROOT

PAGES = {page.name: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]}


def blocks(language, page):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def pages_with(language):
    return sorted(page for page in PAGES if blocks(language, page))


@pytest.mark.parametrize("page", pages_with("python"))
def test_the_python_examples_hold_their_assertions(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks("python", page):
        assert "assert " in block
        exec(block, {})


@pytest.mark.parametrize("page", pages_with("console"))
def test_the_commands_end_and_print_as_shown(page, inforce, tmp_path):
    (tmp_path / "rates.csv").write_text("".join(blocks("csv", page)))
    (tmp_path / "policy.toml").write_text("".join(blocks("toml", page)))
    actor, printed = "owner", ""
    for line in "".join(blocks("console", page)).splitlines():
        if line.startswith("$ export INFORCE_ACTOR="):
            actor = line.partition("=")[2]
        elif line.startswith("$ grep "):
            word, file = line.split()[2:]
            printed = "".join(row for row in (tmp_path / file).read_text().splitlines() if word in row)
        elif line.startswith("$ "):
            outcome = inforce(line.removeprefix("$ inforce ").removesuffix("# fails"), actor)
            assert outcome.exit_code == line.endswith("# fails"), (line, outcome.output)
            printed = outcome.output
        else:
            assert line in " ".join(printed.split())


@pytest.mark.parametrize("page", pages_with("toml"))
def test_each_sample_of_settings_is_a_valid_policy(page, memory):
    for block in blocks("toml", page):
        assert memory.policy.apply(tomllib.loads(block)).version > 1


def test_the_sample_policy_is_valid(tmp_path):
    (tmp_path / "policy.toml").write_text(*blocks("toml", "policy.md"))
    with Memory.open(tmp_path / "memory", policy=tmp_path / "policy.toml") as memory:
        assert memory.get("price.pro", scope={"market": "Deutschland"}).abstention.owner == "finance-lead"


def test_the_sample_scenario_passes(inforce, tmp_path):
    (tmp_path / "sample.yaml").write_text(*blocks("yaml", "command-line.md"))
    assert inforce("test sample.yaml").stdout.startswith("1 of 1 scenario passed")
