"""Matching with the default models stays above a floor of right answers on the held-out cases."""

import json
import shlex

import pytest
import yaml

from support.paths import ROOT, SCENARIOS, SHARED


@pytest.fixture
def results(inforce, models, monkeypatch):
    monkeypatch.delenv("INFORCE_MODELS")
    return lambda path: json.loads(inforce(f"test {shlex.quote(str(path))} --json").stdout)


@pytest.mark.parametrize("name", ["questions", "messages"])
def test_the_scenarios_in_words_pass_whole(results, name):
    assert results(SCENARIOS / f"{name}.yaml")["failures"] == []


# Each floor leaves one case of slack, because int8 arithmetic differs a little between processors.
@pytest.mark.parametrize(
    ("name", "scenarios", "right", "falsely_certain"),
    [
        ("acts", 1, 21, 1),
        ("gates", 6, 18, 1),
        ("keys", 1, 17, 3),
        ("notes", 1, 24, 3),
        ("requests", 10, 4, 1),
        ("rivals", 16, 10, 3),
    ],
)
def test_the_first_held_out_cases_stay_above_their_floor(results, tmp_path, name, scenarios, right, falsely_certain):
    cases = yaml.safe_load((ROOT / f"benchmarks/cases/held_out/{name}.yaml").read_bytes())
    (sample := tmp_path / "sample.json").write_text(json.dumps(cases[:scenarios], default=str))
    found = results(sample)
    assert found["right"] >= right
    assert found["falsely_certain"] <= falsely_certain


@pytest.mark.skipif(not SHARED.is_dir(), reason="the outside cases are not beside the checkout")
@pytest.mark.parametrize(
    ("path", "right", "falsely_certain"),
    [
        ("requests", 26, 0),
        ("wording/rivals.yaml", 17, 1),
        ("wording/updates.yaml", 17, 2),
        ("instructions/recall.yaml", 27, 0),
    ],
)
def test_the_outside_cases_stay_above_their_floor(results, path, right, falsely_certain):
    found = results(SHARED / "suites" / path)
    assert found["right"] >= right
    assert found["falsely_certain"] <= falsely_certain


def test_a_rule_for_an_occasion_does_not_block_a_note_on_its_subject(open_memory, models):
    memory = open_memory(models=models)
    rule = "When a boiler pressure question involves a gas leak, do not answer."
    memory.remember(text=rule, source_type="correction", handling="block", aliases=["boiler", "pressure"])
    memory.remember(text="The boiler pressure was logged as 2 bar last week.")
    ruling = memory.ask("How many bar did the boiler show last week?")
    assert (ruling.blocked, "2 bar" in ruling.text) == ((), True)
