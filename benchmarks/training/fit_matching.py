"""Fits the weights of the matching steps to the tuning cases, and writes `weights.toml`.

Run: uv run python -m benchmarks.training.fit_matching [--errors STEP...]

Each step is a logistic regression over the signs that the product itself computes. The figures that it prints are
cross-validated by scenario. The held-out cases are never read.
"""

import re
from collections import defaultdict

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import CASES
from benchmarks.training.regression import Example, fit, save_weights
from inforce import Memory
from inforce.matching import action, answer, conflict, gate
from inforce.matching import document as documents
from inforce.matching.action import ActionRulePair
from inforce.matching.answer import QuestionPassagePair
from inforce.models.loader import LoadedModels
from inforce.models.settings import parse_models
from inforce.service.session import scratch_session, system_clock
from inforce.text.constraints import parse_constraint
from inforce.text.passages import _split_passages, key_as_words, label_of, outline_in
from inforce.text.question import QuestionType, as_order, parse_question
from inforce.validation.yaml_json import read_document

FOR_RULES = ("messages.yaml",)  # Exact code reads clauses, dates and scopes, so these cases fit no weight.
DOCUMENTS = 4
GLANCES = {answer: "promise", action: "act_promise", gate: "gate_promise", documents: "document_promise"}
tools = LoadedModels(parse_models(None))


def questions(paths):
    """Each question of each scenario, with the records before it and what it expects."""
    scenarios = (scenario for path in paths for scenario in read_document(path))
    for number, scenario in enumerate(scenarios):
        records = []
        for step in scenario["steps"]:
            if record := step.get("remember") or step.get("decide"):
                records.append(record)
            elif "ask" in step:
                yield number, parse_question(step["ask"]["question"]), records, step["expect"]
            elif "check" in step:
                action = step["check"]["action"]
                yield (
                    number,
                    parse_question(action)._replace(form=QuestionType.ACT, act=as_order(action)),
                    records,
                    step["expect"],
                )


def is_constraint(record):
    return record.get("source_type") in ("correction", "unresolved")


def offers(asked, record):
    label = ". ".join(record.get("aliases", []))
    if "key" in record:
        sentence = f"The {key_as_words(record['key'])} is {record['value']} {record.get('unit', '')}".strip() + "."
        return [
            QuestionPassagePair(
                asked, sentence, "", tools.similarity(asked.focus, key_as_words(record["key"])), keyed=True
            )
        ]
    passages = _split_passages(record["text"])
    context = f"{record['text'] if len(passages) > 1 else ''}\n{label}".strip()
    return [
        QuestionPassagePair(asked, passage, context, tools.similarity(asked.focus, passage)) for passage in passages
    ]


def answer_pairs(asked, records, expect):
    if "record" not in expect and not (expect.get("action") == "answer" and "cites" in expect):
        return
    for record in records:
        possible = [] if is_constraint(record) or record.get("state") == "archived" else offers(asked, record)
        if possible := [offer for offer in possible if offer.wanted and not offer.missing_names]:
            offer = max(possible, key=lambda offer: offer.similarity + offer.passage_terms.share_of(offer.wanted) / 2)
            right = record["id"] == expect.get("record", expect.get("cites"))
            yield answer, offer, right, f"{asked.focus} | {offer.passage}"


def constraint_pairs(asked, records, expect):
    for record in filter(is_constraint, records):
        label, right = ". ".join(record.get("aliases", [])), record["id"] == expect.get("cites")
        similarity = tools.similarity(asked.text, record["text"])
        rule = max(parse_constraint(record["text"]), key=lambda rule: tools.similarity(asked.text, rule.text))
        if asked.form is QuestionType.ACT:
            deed = ActionRulePair(asked.act, asked.text, rule, label, similarity)
            if deed.needed and not deed.is_exempt:
                yield action, deed, right, f"{asked.text} | {rule.text}"
        elif not asked.act and not (query := gate.QuestionRulePair(asked, rule, label, similarity)).names_same_thing:
            yield gate, query, right, f"{asked.focus} | {rule.text}"


def document_pairs():
    """Each question about a folder, with the documents that come nearest to it and the one that answers."""
    for scenario, path in enumerate(sorted((CASES / "folders/tuning").glob("*.yaml"))):
        with scratch_session(CASES.parent, "owner", system_clock, None) as session:
            Memory(session).sync(path.with_suffix(""))
            with session.ledger.reading() as view:
                entries = [
                    entry for entry in view.everything() if entry.is_claim and outline_in(entry) and not entry.ends
                ]
        proposals = dict(re.findall(r'question: "(.+)"}.*pending_only.* # (\S+)', path.read_text("utf-8")))
        for step in (step for step in read_document(path)[0]["steps"] if "ask" in step):
            question, expect = step["ask"]["question"], step["expect"]
            source = str(expect.get("from", proposals.get(question, "")))
            words = expect.get("mentions", "").lower()
            right = {
                entry.id for entry in entries if source and source in entry.evidence.ref and words in entry.text.lower()
            }
            if source and not right:  # A short entry answers it.
                continue
            asked, found = parse_question(question), []
            for entry in entries:
                outline = outline_in(entry)
                near = {at: tools.similarity(asked.focus, passage) for at, passage in enumerate(outline.passages)}
                found.append((documents.QuestionDocumentPair(asked, outline, label_of(entry), near), entry.id in right))
            found.sort(
                key=lambda labelled: (not labelled[1], -max(labelled[0].similarities.values()), labelled[0].outline)
            )
            for document, is_right in found[:DOCUMENTS]:
                if document.wanted and not document.missing_names:
                    about = f"{question} | {document.text(document.nearest[:1])}"
                    yield document, Example(documents.lexical_features(document), is_right, scenario, about)


def are_two_decisions(records):
    return len(records) == 2 and all("evidence" in record for record in records)


def glances(asked_in_cases):
    """Each pair of a question and a record, by the module that judges it."""
    found = defaultdict(list)
    for scenario, asked, records, expect in asked_in_cases:
        pairs = [*answer_pairs(asked, records, expect), *constraint_pairs(asked, records, expect)]
        if are_two_decisions(records) and "record" not in expect:  # Rivals or not, both answer.
            pairs = [pair for record in records for pair in answer_pairs(asked, [record], {"record": record["id"]})]
        for module, pair, right, about in pairs:
            found[module].append((pair, Example(module.lexical_features(pair), right, scenario, about)))
    return found


def rivals(asked_in_cases):
    for scenario, asked, records, expect in asked_in_cases:
        if are_two_decisions(records):
            pair = conflict.PassagePair(asked, *(record["text"] for record in records))
            about = f"{asked.focus} | {pair.first} | {pair.second}"
            yield Example(conflict.model_features(pair, tools), expect.get("abstention") == "conflict", scenario, about)


def examples_in(paths, fit_step):
    """Each step learns from the pairs that the steps before it let through, as those are all that it will see."""

    def through(step, pairs, threshold):
        weights = fit_step(step, [example for _, example in pairs])
        odds = (
            weights["base"] + sum(weights[name] * example.signs[name] for name in example.signs) for _, example in pairs
        )
        return [pair for pair, its_odds in zip(pairs, odds, strict=True) if its_odds >= threshold]

    asked_in_cases = list(questions(paths))
    examples = defaultdict(list, rivals=list(rivals(asked_in_cases)))
    for module, pairs in (glances(asked_in_cases) | {documents: list(document_pairs())}).items():
        pairs = through(GLANCES[module], pairs, module.WORTH_READING)
        if module is answer:
            details = [(offer, example) for offer, example in pairs if offer.question.form is QuestionType.DETAIL]
            examples["span"] = [
                example._replace(signs=answer.span_features(offer, tools)) for offer, example in details
            ]
        for pair, example in pairs:
            step, signs = module.model_features(pair, tools)
            examples[step].append(example._replace(signs=signs))
    return examples


def main():
    parser = script_parser(__doc__)
    parser.add_argument("--errors", nargs="*", default=[], metavar="STEP", help="list the pairs that a step gets wrong")
    errors = parser.parse_args().errors
    tools.load()
    if not tools.can_judge:
        raise SystemExit(tools.load_error)
    weights = {}

    def fit_step(step, examples):
        weights[step] = fit(step, examples, step in errors)
        return weights[step]

    paths = sorted(path for path in (CASES / "tuning").glob("*.yaml") if path.name not in FOR_RULES)
    for step, examples in sorted(examples_in(paths, fit_step).items()):
        fit_step(step, examples)
    save_weights(weights)


if __name__ == "__main__":
    main()
