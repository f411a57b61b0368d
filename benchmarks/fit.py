"""Fits the weights of the matching steps to the cases in `cases/tuning`, and writes `weights.toml`.

Each step is a logistic regression over the signs that the product itself computes. The figures that it prints are
cross-validated by scenario. `cases/held_out` is never read.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tomli_w

from inforce.evaluate.documents import read_document
from inforce.models.toolkit import Models, Toolkit
from inforce.search import answering, covering, gating, rivalry
from inforce.search.passages import _split, name_of
from inforce.search.phrasing import Form, as_order, phrasing_of
from inforce.search.rules import rules_in

HERE = Path(__file__).parent
WEIGHTS = HERE.parent / "src/inforce/search/weights.toml"
FOLDS = 5
RIDGE = 2.0
NEAREST = 3  # Of a question's wrong candidates, so many teach the reading steps.

tools = Toolkit(Models())


class Example(NamedTuple):
    signs: dict
    right: bool
    scenario: int
    about: str


def questions(paths):
    """Each question of each scenario, with the records before it and what it expects."""
    scenarios = (scenario for path in paths for scenario in read_document(path))
    for number, scenario in enumerate(scenarios):
        records = []
        for step in scenario["steps"]:
            if record := step.get("remember") or step.get("decide"):
                records.append(record)
            elif "ask" in step:
                yield number, phrasing_of(step["ask"]["question"]), records, step["expect"]
            elif "check" in step:
                action = step["check"]["action"]
                yield number, phrasing_of(action)._replace(form=Form.ACT, act=as_order(action)), records, step["expect"]


def is_constraint(record):
    return record.get("source_type") in ("correction", "unresolved")


def offers(asked, record):
    label = ". ".join(record.get("aliases", []))
    if "key" in record:
        sentence = f"The {name_of(record['key'])} is {record['value']} {record.get('unit', '')}".strip() + "."
        return [answering.Offer(asked, sentence, "", tools.similarity(asked.focus, sentence), keyed=True)]
    passages = _split(record["text"])
    context = f"{record['text'] if len(passages) > 1 else ''}\n{label}".strip()
    return [answering.Offer(asked, one, context, tools.similarity(asked.focus, one)) for one in passages]


def answer_examples(asked, records, expect):
    if "record" not in expect and not (expect.get("action") == "answer" and "cites" in expect):
        return
    best = {}
    for record in records:
        if not is_constraint(record) and record.get("state") != "archived":
            if possible := [one for one in offers(asked, record) if one.wanted and not one.missing_names]:
                best[record["id"]] = max(possible, key=lambda one: one.similarity + one.said.share_of(one.wanted) / 2)
    for rank, id in enumerate(sorted(best, key=lambda id: -best[id].similarity)):
        offer, right = best[id], id == expect.get("record", expect.get("cites"))
        about = f"{asked.focus} | {offer.passage}"
        yield "promise", answering.glance(offer), right, about
        if right or (rank < NEAREST and offer.similarity > 0.25):
            yield *answering.reading(offer, tools), right, about


def constraint_examples(asked, records, expect):
    for record in filter(is_constraint, records):
        label, right = ". ".join(record.get("aliases", [])), record["id"] == expect.get("cites")
        similarity = tools.similarity(asked.text, record["text"])
        rule = max(rules_in(record["text"]), key=lambda rule: tools.similarity(asked.text, rule.text))
        about = f"{asked.act or asked.focus} | {rule.text} | {rule.act if asked.form is Form.ACT else rule.thing}"
        if asked.form is Form.ACT:
            deed = covering.Deed(asked.act, asked.text, rule, label, similarity)
            if deed.needed and not deed.is_exempt:
                yield "act_promise", covering.glance(deed), right, about
                if right or similarity > 0.25:
                    yield "act", covering.reading(deed, tools), right, about
        elif not (query := gating.Query(asked, rule, label, similarity)).is_its_very_matter:
            yield "gate_promise", gating.glance(query), right, about
            if right or similarity > 0.2:
                yield "gate", gating.reading(query, tools), right, about


def rival_examples(asked, records, expect):
    if len(records) == 2 and all("evidence" in record for record in records):
        one, other = (record["text"] for record in records)
        signs = rivalry.reading(rivalry.Pair(asked, one, other), tools)
        yield "rivals", signs, expect.get("abstention") == "conflict", f"{asked.focus} | {one} | {other}"
        for record in records:
            (offer, *_) = offers(asked, record)
            if offer.wanted and not offer.missing_names:
                yield *answering.reading(offer, tools), True, f"{asked.focus} | {offer.passage}"


def examples_in(paths):
    examples = defaultdict(list)
    for scenario, *question in questions(paths):
        for source in (answer_examples, constraint_examples, rival_examples):
            for step, signs, right, about in source(*question):
                examples[step].append(Example(signs, right, scenario, about))
    return examples


def fitted(signs, right):
    """Newton's method, with a ridge on the weights of standardised signs. The last weight is the base."""
    mean, spread = signs.mean(0), np.maximum(signs.std(0), 0.3)
    rows = np.c_[(signs - mean) / spread, np.ones(len(signs))]
    ridge = np.diag([RIDGE] * signs.shape[1] + [1e-6])
    weights = np.zeros(rows.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T @ (rows * (chance * (1 - chance))[:, None]) + ridge
        weights -= np.linalg.solve(curvature, rows.T @ (chance - right) + ridge @ weights)
    return np.r_[weights[:-1] / spread, weights[-1] - (weights[:-1] * mean / spread).sum()]


def fit(step, examples, show_errors):
    names = list(examples[0].signs)
    signs = np.array([[float(one.signs[name]) for name in names] for one in examples])
    right = np.array([one.right for one in examples])
    folds = np.array([one.scenario % FOLDS for one in examples])
    odds = np.zeros(len(examples))
    for fold in range(FOLDS):
        weights = fitted(signs[folds != fold], right[folds != fold])
        odds[folds == fold] = signs[folds == fold] @ weights[:-1] + weights[-1]
    missed, false = (right & (odds < 0)).sum(), (~right & (odds >= 0)).sum()
    loss = np.log1p(np.exp(np.where(right, -odds, odds))).sum()
    print(f"{step}: {len(examples)} pairs, {right.sum()} true; {missed} missed, {false} false; log loss {loss:.0f}")
    for at in np.argsort(odds) if show_errors else ():
        if right[at] != (odds[at] >= 0):
            print(f"  {odds[at]:5.1f} {examples[at].about}")
    weights = fitted(signs, right)
    return {name: round(float(weight), 2) for name, weight in zip([*names, "base"], weights, strict=True)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", nargs="*", default=[], metavar="STEP", help="list the pairs that a step gets wrong")
    errors = parser.parse_args().errors
    tools.load()
    if not tools.reads:
        raise SystemExit(tools.trouble)
    examples = examples_in(sorted((HERE / "cases/tuning").glob("*.yaml")))
    weights = {step: fit(step, examples[step], step in errors) for step in sorted(examples)}
    WEIGHTS.write_text(f"# Written by benchmarks/fit.py. Log-odds for each unit of a sign.\n\n{tomli_w.dumps(weights)}")


if __name__ == "__main__":
    main()
