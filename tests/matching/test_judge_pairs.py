"""The judge's training pairs are well formed, and share no text with the cases that measure it."""

import re
from functools import cache

import yaml

from support.paths import ROOT

CASES = ROOT / "benchmarks/cases"


def read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def groups(split):
    folder = "round_*" if split == "training" else split
    return [group for path in sorted(CASES.glob(f"judge/{folder}/*/*.yaml")) for group in read(path)]


def texts(part):
    """Every string within it, without its letter case and punctuation."""
    if isinstance(part, dict | list):
        return {text for child in (part.values() if isinstance(part, dict) else part) for text in texts(child)}
    return {" ".join(re.findall(r"\w+", part.lower()))} if isinstance(part, str) else set()


def test_each_group_has_a_record_and_gives_each_text_one_label():
    assert groups("training") and groups("development")
    for group in [*groups("training"), *groups("development")]:
        assert group.keys() == {"record", "matches", "misses"}, group
        own = [group["record"], *group["matches"], *group["misses"]]
        assert all(isinstance(text, str) and text.strip() for text in own) and len(set(own)) == len(own), group


def test_no_record_is_in_both_splits():
    training, development = (texts([group["record"] for group in groups(name)]) for name in ("training", "development"))
    assert not training & development


def test_no_text_is_that_of_a_held_out_case():
    files = [path for path in CASES.rglob("*.yaml") if "held_out" in path.relative_to(CASES).as_posix()]
    assert files
    assert not texts(groups("training") + groups("development")) & texts(list(map(read, files)))
