"""Made-up records of any number, with questions whose right answers are known."""

import itertools
import random
from typing import NamedTuple

import yaml

from benchmarks.common.paths import CASES

WORDING = yaml.safe_load((CASES / "wording.yaml").read_text(encoding="utf-8"))
SYLLABLES = (
    "al ber bra cas cor dal den eld fen gar gil har hol jor kel lan lum mar mon nor "
    "ol pel quin ram ros sel stan tor ul ven wick wil zan ton ley field ford by wood dale"
).split()
EVIDENCE = {"ref": "price list", "quote": "As listed."}
COLUMNS = ["key", "value", "unit", "scope.market", "effective"]
_TEAMS = "billing search checkout support hiring travel storage mobile legal payroll".split()
_THINGS = "price limit quota budget fee discount rate threshold target allowance".split()
_DATES = ["2023-01-01", "2024-01-01", "2025-01-01"]


def price_list(records, rng):
    """Each key has three versions that hold everywhere and one exception. Also returns the right answers."""
    rows, answers = [], []
    for number in range(records // 4):
        key = f"{rng.choice(_TEAMS)}.{rng.choice(_THINGS)}.item{number}"
        values = rng.sample(range(1, 100_000), 4)
        rows += [[key, value, "USD", "", day] for value, day in zip(values, _DATES, strict=False)]
        rows.append([key, values[3], "EUR", "DE", _DATES[1]])
        answers += [
            (key, {}, values[2]),
            (key, {"scope": {"market": "DE"}}, values[3]),
            (key, {"as_of": "2024-06-01"}, values[1]),
        ]
    rng.shuffle(rows)
    return rows, answers


class Corpus(NamedTuple):
    """`asked` has, for each kind of question, pairs of a question and the id that must govern, or None.

    `patterns` gives the wording from which each row was made, and `questioned` the rows whose subject is asked about.
    """

    rows: list[dict]
    patterns: list[str]
    asked: dict[str, list[tuple[str, str | None]]]
    questioned: list[int]


def corpus(records, questions=200):
    """Ten records on each of many firms, projects, sites and machines: half keyed, 48 % notes, 2 % constraints."""
    rng, rows, patterns = random.Random(3), [], []
    asked = {kind: [] for kind in ("search", "keyed", "own words", "other words", "near miss", "act", "allowed")}
    names = rng.sample(_names(records // 10), records // 10)
    everyone = range(len(names))
    among = dict.fromkeys(asked, everyone) | {"act": everyone[::5], "allowed": everyone[1::5]}
    chosen = {kind: set(rng.sample(some, min(questions, len(some)))) for kind, some in among.items()}

    def add(pattern, **fields):
        rows.append({"id": f"r{len(rows)}", **fields})
        patterns.append(pattern)
        return rows[-1]["id"]

    for number, name in enumerate(names):
        kind, own = rng.choice(WORDING["kinds"]), {question_kind: [] for question_kind in asked}
        name = rng.choice(kind["names"]).format(name)
        for attribute, unit in rng.sample(list(kind["keys"].items()), 5):
            id = add(attribute, key=f"{name}.{attribute}", value=rng.randrange(1, 9999), unit=unit)
            own["keyed"].append((rng.choice(WORDING["asking for a key"]).format(attribute, name), id))
        has_a_rule = number % 5 == 0
        missing, *notes = rng.sample(kind["notes"], 6 - has_a_rule)
        for note in notes:
            pattern, question = rng.choice(note["said"])
            id = add(pattern, text=_sentence(pattern, name, note["values"], rng))
            own["own words"].append((question.format(name), id))
            own["other words"].append((note["other words"].format(name), id))
        own["near miss"].append((missing["said"][0][1].format(name), None))
        rule, act = rng.choice(kind["rules"])
        own["allowed"].append((act.format(name), None))  # It is forbidden of others alone.
        if has_a_rule:
            own["act"].append((act.format(name), add(rule, text=rule.format(name), source_type="correction")))
        own["search"] = [own["keyed"].pop(), own["own words"].pop()]
        for question_kind in (question_kind for question_kind in asked if number in chosen[question_kind]):
            asked[question_kind].append(rng.choice(own[question_kind]))
    subjects = sorted(set().union(*chosen.values()))
    return Corpus(rows, patterns, asked, [10 * subject + step for subject in subjects for step in range(10)])


def _names(count):
    lengths = (3,) if count < 60_000 else (3, 4)
    runs = (parts for length in lengths for parts in itertools.product(SYLLABLES, repeat=length))
    return sorted({"".join(parts).title() for parts in runs})


def _sentence(pattern, name, values, rng):
    value = rng.choice(WORDING["values"][values]) if values in WORDING["values"] else rng.randrange(2, 400)
    aside = rng.choice(WORDING["asides"]) if rng.random() < 0.4 else ""
    text = f"{pattern.format(name, value)}{aside and f', {aside}'}."
    return text[0].upper() + text[1:]
