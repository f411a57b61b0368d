"""The source has no import circle, a class name means one thing, and there is one way to the classifiers."""

import ast
import re
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

from support.paths import ROOT

SOURCE = ROOT / "src/inforce"


def test_no_module_imports_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count too."""
    graph = grimp.build_graph("inforce", exclude_type_checking_imports=False, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)


def test_no_class_name_is_defined_twice():
    """A leading underscore does not make a name another one. Public names are exempt, as they cannot change."""
    public = set(re.findall(r"(?m)^python class (\w+)", (ROOT / "tests/surface.txt").read_text("utf-8")))
    files = defaultdict(list)
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                files[node.name.lstrip("_")].append(path.relative_to(SOURCE).as_posix())
    assert {name: paths for name, paths in files.items() if len(paths) > 1 and name not in public} == {}


def test_features_have_texts_judged_through_the_matcher():
    """They may build a classifier's pairs and read its thresholds, but call neither it nor the judge."""
    classifiers = {"action", "answer", "conflict", "document", "gate", "gate_answer", "paraphrase", "stated_value"}
    judgements = re.compile(r"match_\w+|judge_\w+|prefilter_score|\w*contradict|differs?_\w+")
    calls = []
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())) if "matching" not in path.parts else ():
            if isinstance(node, ast.ImportFrom) and node.module.removeprefix("inforce.matching.") in classifiers:
                calls += [(path.name, name.name) for name in node.names if judgements.fullmatch(name.name)]
            elif isinstance(node, ast.Attribute):
                owner = ast.unparse(node.value).rpartition(".")[2]
                is_a_model = owner == "models" and node.attr == "log_odds"
                if is_a_model or (owner in classifiers and judgements.fullmatch(node.attr)):
                    calls.append((path.name, ast.unparse(node)))
    assert calls == []
