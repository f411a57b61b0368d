"""The product keeps the limits that docs/limits.md states, and refuses more at little cost."""

import json
import os
import re
import subprocess
import sys
import tempfile

import pytest

from support.oversized_inputs import STATED
from support.paths import ROOT

pytestmark = pytest.mark.xdist_group("limits")


@pytest.fixture(scope="module")
def outcomes():
    # Each thread's buffers would count against the cap on address space.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT / "tests"), os.getenv("PYTHONPATH")]))
    command = [sys.executable, "-m", "support.oversized_inputs"]
    with tempfile.TemporaryDirectory() as folder:
        child = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert child.returncode == 0, child.stderr.decode()
    return json.loads(child.stdout)


def test_each_stated_limit_is_tried(outcomes):
    assert outcomes["past"].keys() == STATED.keys()


@pytest.mark.parametrize("row", STATED)
def test_one_more_than_the_limit_is_refused_with_the_limit(outcomes, row):
    figure = re.sub(r",| (hits|results|actors)", "", STATED[row])
    for refusal in outcomes["past"][row]:
        assert figure in (refusal or "accepted").replace(",", "")


def test_the_limit_itself_is_accepted(outcomes):
    assert {row: refusals for row, refusals in outcomes["at"].items() if any(refusals)} == {}


@pytest.mark.parametrize(
    ("bomb", "cause"),
    [
        ("a workbook that declares its size", "zip bomb"),
        ("a workbook that hides its size", "zip bomb"),
        ("aliases in a table", "fewer aliases"),
        ("aliases in a scenario", "fewer aliases"),
        ("aliases in front matter", "fewer aliases"),
        ("brackets in JSON", "64 levels"),
        ("brackets in YAML", "nest"),
        ("a value that holds itself", "64 levels"),
        ("a value that doubles", "1 MB"),
        ("an exponent", "1000 digits"),
        ("hits without end", "1,000"),
        ("a name of many parts", "64 levels"),
        ("NUL", "NUL"),
    ],
)
def test_a_small_input_that_stands_for_a_huge_one_is_refused(outcomes, bomb, cause):
    assert cause in outcomes["bombs"][bomb]
