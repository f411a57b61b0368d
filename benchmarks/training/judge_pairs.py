"""The labelled pairs of texts on which the judge is trained and chosen."""

import json
import random
from collections import defaultdict
from functools import cache
from itertools import combinations
from typing import NamedTuple

import yaml

from benchmarks.common.paths import CASES
from inforce import Models
from inforce.core.value import format_statement
from inforce.matching.answer import answer_pair
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.passages import key_as_words
from inforce.text.question import QuestionType, parse_question
from inforce.text.terms import terms_of

JUDGE_CASES = CASES / "judge"
_FOR_EXACT_CODE = "messages.yaml"  # Its cases turn on clauses, dates and scopes.
_DEVELOPMENT_EVERY = 3
_NEAREST_STRAYS, _MISSES_AS_STRAYS = 3, 0.3


class Labelled(NamedTuple):
    """`source` names the file or scenario, whose records might be in one memory."""

    pair: Pair
    matches: bool
    source: str = ""


def _read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@cache
def _embedder():
    models = LoadedModels(Models(judge=None))
    models.load()
    return models


@cache
def vector(text):
    return _embedder().vector(text)


def own_pairs(split):
    """The pairs in `cases/judge/SPLIT`."""
    return [
        Labelled(Pair(Task(path.parent.name), group["record"], other), label == "matches", path.stem)
        for path in sorted((JUDGE_CASES / split).glob("*/*.yaml"))
        for group in _read(path)
        for label in ("matches", "misses")
        for other in group[label]
    ]


def tuning_scenarios(development):
    """The scenarios of each file in `cases/tuning` that are trained on, or the third that is kept for development."""
    paths = (path for path in sorted((CASES / "tuning").glob("*.yaml")) if path.name != _FOR_EXACT_CODE)
    return {
        path.stem: [one for at, one in enumerate(_read(path)) if (at % _DEVELOPMENT_EVERY == 0) == development]
        for path in paths
    }


def tuning_pairs(development):
    scenarios = (scenario for in_file in tuning_scenarios(development).values() for scenario in in_file)
    return [
        labelled._replace(source=f"tuning {number}")
        for number, scenario in enumerate(scenarios)
        for labelled in _from_scenario(scenario["steps"])
    ]


def _from_scenario(steps):
    records = [record for step in steps if (record := step.get("remember") or step.get("decide"))]
    rules = [record for record in records if record.get("source_type") in ("correction", "unresolved")]
    notes = [record for record in records if record not in rules and "\n" not in record.get("text", "")]
    for step in (step for step in steps if "expect" in step):
        text, expect = step["ask"]["question"] if "ask" in step else step["check"]["action"], step["expect"]
        is_act = "check" in step or parse_question(text).form is QuestionType.ACT
        if "evidence" in records[0]:  # Two decisions that both answer, and may conflict.
            yield from (Labelled(Pair(Task.ANSWERS, _words_of(note), text), True) for note in notes)
            yield Labelled(Pair(Task.CONFLICTS, *map(_words_of, notes)), "abstention" in expect)
            continue
        yield from _right_and_nearest(Task.COVERS if is_act else Task.DOUBTS, rules, text, expect.get("cites"))
        if not is_act and ("record" in expect or expect.get("action") == "answer"):
            current = [note for note in notes if "state" not in note]
            yield from _right_and_nearest(Task.ANSWERS, current, text, expect.get("record", expect.get("cites")))


def _right_and_nearest(task, records, text, expected_id):
    """The expected record as a match, and the other one with the most words of the text as a miss."""
    yield from (Labelled(Pair(task, _words_of(one), text), True) for one in records if one["id"] == expected_id)
    words = terms_of(text).informative
    shares = {_words_of(one): terms_of(_words_of(one)).share_of(words) for one in records if one["id"] != expected_id}
    nearest = max(shares, key=shares.get, default=None)
    if nearest and (shares[nearest] > 0 or expected_id is None):
        yield Labelled(Pair(task, nearest, text), False)


def _words_of(record):
    if "key" not in record:
        return record["text"]
    return f"The {key_as_words(record['key'])} is {format_statement(record['value'], record.get('unit'), None)}."


def strays(labelled, count, chance):
    """Misses of the kind that a search brings: a text with another record of its source that is near it in meaning.

    Writers make their misses share words with the record. From those alone, a model learns that few shared words mean
    a match.
    """
    known, records = {one.pair for one in labelled}, defaultdict(dict)
    for one in labelled:
        records[one.source, one.pair.task][one.pair.record] = None
    texts = [one for one in labelled if one.source and (one.matches or chance.random() < _MISSES_AS_STRAYS)]
    for one in chance.sample(texts, min(count, len(texts))):
        others = (one.pair._replace(record=record) for record in records[one.source, one.pair.task])
        unknown = [pair for pair in others if pair not in known]
        nearest = sorted(unknown, key=lambda pair: -vector(pair.record) @ vector(pair.other))[:_NEAREST_STRAYS]
        if nearest:
            yield Labelled(chance.choice(nearest), False)


def rival_pairs(labelled, count, chance):
    """More for `replaces`, which has the fewest pairs: its own again, and half of those written for `conflicts`.

    A later note that cannot be true beside an earlier one replaces it.
    """
    written = [one for one in labelled if one.source]
    yield from (one for one in written if one.pair.task is Task.REPLACES)
    clashes = (one for one in written if one.pair.task is Task.CONFLICTS and chance.random() < 0.5)
    yield from (Labelled(one.pair._replace(task=Task.REPLACES), one.matches) for one in clashes)
    yield from _neighbours(written, count, chance)


def _neighbours(labelled, count, chance):
    """Misses for `replaces` and `conflicts`: two records that answer different questions in one source both hold."""
    records = defaultdict(dict)
    for one in labelled:
        if one.pair.task is Task.ANSWERS:
            records[one.source][one.pair.record] = terms_of(one.pair.record)
    with_source = [(record, near) for near in records.values() if len(near) > 2 for record in near]
    for record, near in chance.sample(with_source, min(count, len(with_source))):
        other = max(
            (other for other in near if other != record), key=lambda other: near[other].share_of(near[record].words)
        )
        yield Labelled(Pair(chance.choice([Task.REPLACES, Task.CONFLICTS]), record, other), False)


def more_outside_pairs(folder):
    """From SelQA again: each answer, a second sentence that does not answer, and two sentences that both hold."""
    chance, pairs = random.Random(1), []
    for row in map(json.loads, (folder / "answers.jsonl").read_bytes().splitlines()):
        pairs += _from_selqa(row, place=1)
        if len(short := [text for text in row["sentences"] if 0 < len(text) < 140]) > 1 and chance.random() < 0.25:
            pairs.append(
                Labelled(Pair(chance.choice([Task.REPLACES, Task.CONFLICTS]), *chance.sample(short, 2)), False)
            )
    return pairs


def compatible_prose(folder):
    """Misses for `conflicts` in real text: the two most alike sentences of a section, and alike clauses of policies."""
    sections = (row["sentences"] for row in map(json.loads, (folder / "answers.jsonl").read_bytes().splitlines()))
    clauses = sorted(
        {json.loads(row)["clause"].strip() for row in (folder / "clauses.jsonl").read_bytes().splitlines()}
    )
    random.Random(0).shuffle(clauses)
    pairs = {}
    for texts in (*sections, *(clauses[start : start + 40] for start in range(0, len(clauses), 4))):
        short = [terms_of(text.strip()) for text in texts if 20 < len(text) < 170]
        texts = [text.strip() for text in texts if 20 < len(text) < 170]
        alike = (
            (
                len(short[first].stems & short[second].stems) / len(short[first].stems | short[second].stems),
                first,
                second,
            )
            for first, second in combinations(range(len(texts)), 2)
            if short[first].stems != short[second].stems
        )
        if best := max(alike, default=None):
            pairs[Labelled(Pair(Task.CONFLICTS, texts[best[1]], texts[best[2]]), False)] = None
    return list(pairs)


def outside_pairs(folder):
    """A fixed sample of each of the public sets in the folder."""
    chance, pairs = random.Random(0), []
    for name, read, most in (
        ("answers", _from_selqa, 4000),
        ("clauses", _from_privacyqa, 300),
        ("edits", _from_edits, 600),
    ):
        rows = map(json.loads, (folder / f"{name}.jsonl").read_bytes().splitlines())
        found = [labelled for row in rows for labelled in read(row)]
        pairs += chance.sample(found, min(most, len(found)))
    return pairs


def _from_selqa(row, place=0):
    """A sentence that answers, and the one of its section that does not and has the most words of the question.

    With a `place`, the latter is so many further down that order.
    """
    words, indexed = terms_of(row["question"]).informative, list(enumerate(row["sentences"]))
    for matches in (True, False):
        if sentences := [text.strip() for at, text in indexed if text.strip() and (at in row["answers"]) == matches]:
            sentence = sorted(sentences, key=lambda text: -terms_of(text).share_of(words))[: place + 1][-1]
            yield Labelled(answer_pair(row["question"], sentence, row["title"]), matches)


def _from_privacyqa(row):
    """Its negatives alone: a clause that it calls relevant often does not answer."""
    if not row["relevant"]:
        yield Labelled(Pair(Task.ANSWERS, row["clause"].strip(), row["question"]), False)


def _from_edits(row):
    yield Labelled(Pair(Task.CONFLICTS, row["premise"], row["hypothesis"]), row["label"] == "contradiction")
