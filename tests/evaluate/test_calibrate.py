"""Tests how `calibrate` runs scenarios at each strictness."""

import json
import re

import pytest

import inforce as package
from support.paths import ROOT

DOUBTFUL = """
- name: a rumour deserves a warning
  policy: {strictness: strict}
  steps:
    - remember: {key: rumour, value: 1, confidence: 0.6}
    - {get: {key: rumour}, expect: {action: warn}}
- name: a likely figure is good enough
  steps:
    - remember: {key: likely, value: 1, confidence: 0.8}
    - {get: {key: likely}, expect: {action: answer}}
"""


def counts(results):
    return {name: (result.right, result.falsely_certain, result.overblocked) for name, result in results.items()}


def test_each_strictness_takes_the_place_of_a_scenarios_own(inforce, tmp_path):
    (tmp_path / "own.yaml").write_text(DOUBTFUL)
    expected = {"strict": (1, 0, 1), "balanced": (2, 0, 0), "permissive": (1, 1, 0), "risk_adjusted": (2, 0, 0)}
    assert counts(package.calibrate(tmp_path / "own.yaml")) == expected
    assert json.loads(inforce("calibrate own.yaml --json").stdout)["permissive"]["falsely_certain"] == 1
    assert "a rumour deserves a warning" in inforce("calibrate own.yaml --failures").stdout


def test_the_shipped_scenarios_fail_in_both_directions_as_the_manual_says():
    results = package.calibrate()
    assert results["strict"].scenarios >= 35
    assert results["permissive"].falsely_certain > results["strict"].falsely_certain
    assert results["strict"].overblocked > results["permissive"].overblocked
    rows = re.findall(r"\| `(\w+)` \| (\d+) \| (\d+) \| (\d+) \|", (ROOT / "docs/policy/tuning.md").read_text())
    assert counts(results) == {name: tuple(map(int, figures)) for name, *figures in rows}


def test_no_scenario_is_an_error(tmp_path):
    with pytest.raises(package.InvalidArgument, match="No scenario"):
        package.calibrate(tmp_path)
