"""Fits the weights of `guard` to its tuning cases, and puts them into `weights.toml` beside the others.

Run: uv run python -m benchmarks.training.fit_guard [--errors STEP...]
"""

from collections import defaultdict
from dataclasses import replace

from benchmarks.common.arguments import script_parser
from benchmarks.common.paths import CASES
from benchmarks.training.fit_matching import tools
from benchmarks.training.regression import Example, fit, save_weights
from inforce import Memory
from inforce.evaluate.runner import START
from inforce.features.ask.query import run_query
from inforce.features.guard import guard
from inforce.features.guard.guard import StatedValueFinder
from inforce.matching import gate_answer, paraphrase, stated_value
from inforce.service.session import scratch_session
from inforce.text.draft_remarks import split_remarks
from inforce.validation.yaml_json import read_document

# The names under which `weights.toml` holds the weights of each module.
STEP_NAMES = {stated_value: "stating", paraphrase: "restating", gate_answer: "settling"}


def pairs_in(inquiry):
    """Each pair of a remark and a record that would be flagged if it fitted, with the module that judges it."""
    found, values = [], StatedValueFinder(inquiry)
    for remark in split_remarks(inquiry.text):
        own = replace(inquiry, text=" ".join([*remark.context, remark.text]))
        for candidate in (candidate for candidates in values.candidates(remark) for candidate in candidates):
            if (
                candidate.standing.lapse
                and not candidate.excused
                and not (candidate.claim.is_plain or candidate.claim.is_of_another)
            ):
                found.append((stated_value, candidate.claim, candidate.standing))
        found += [(paraphrase, *pair) for pair in guard.paraphrase_candidates(own, remark)]
        found += [(gate_answer, *pair) for pair in guard.gate_candidates(own, remark)]
    return found


def examples():
    found = defaultdict(list)
    for number, scenario in enumerate(read_document(CASES / "guard/tuning.yaml")):
        with scratch_session(CASES.parent, "owner", lambda: START, None) as session:
            for step in scenario["steps"]:
                if "guard" not in step:
                    ((verb, arguments),) = step.items()
                    getattr(Memory(session), verb)(**arguments)
                    continue
                best = {}
                for module, pair, standing in run_query(session, pairs_in, "draft", step["guard"]["draft"], scope=None):
                    id = (standing.governing if standing.lapse == "unresolved" else standing.entry).id
                    right, signs = id in step["expect"]["flags"], module.model_features(pair, tools)
                    example = Example(
                        signs, right, number, f"{pair.remark.text} | {standing.entry.key or standing.entry.text}"
                    )
                    # A label is for the whole draft, so of its remarks the nearest stands for it.
                    near = tools.similarity(pair.remark.text, f"{standing.entry.key or ''} {standing.entry.statement}")
                    place = (module, id, None if right else len(best))
                    best[place] = max(
                        best.get(place, (-9,)),
                        (near, example, module.lexical_features(pair)),
                        key=lambda scored: scored[0],
                    )
                for (module, *_), (_, example, glance) in best.items():
                    name = STEP_NAMES[module]
                    found[name].append(example)
                    found[f"{name}_by_words"].append(example._replace(signs=glance))
    return found


if __name__ == "__main__":
    parser = script_parser(__doc__)
    parser.add_argument("--errors", nargs="*", default=[], metavar="STEP", help="list the pairs that a step gets wrong")
    errors = parser.parse_args().errors
    tools.load()
    fitted = {step: fit(step, found, step in errors) for step, found in sorted(examples().items())}
    save_weights(fitted)
