"""Decides whether a remark of a draft gives the answer to what a gate leaves open."""

from dataclasses import dataclass

from inforce.matching.regression import Features, logit
from inforce.matching.stated_value import is_attribute
from inforce.models.loader import LoadedModels
from inforce.text.constraints import ParsedConstraint
from inforce.text.draft_remarks import Remark
from inforce.text.entities import extract_entities
from inforce.text.terms import swaps_a_modifier, terms_of


@dataclass(frozen=True)
class GateAnswer:
    """A remark and the rule of a gate that it may answer. `label` is the gate's key and aliases."""

    remark: Remark
    rule: ParsedConstraint
    label: str


def match_logit(pair: GateAnswer, models: LoadedModels) -> float:
    """Return the log-odds that the remark answers what the gate leaves open."""
    if models.can_judge and terms_of(pair.remark.text).is_english:
        return logit("settling", model_features(pair, models))
    return logit("settling_by_words", lexical_features(pair))


def lexical_features(pair: GateAnswer) -> Features:
    remark, thing = pair.remark, terms_of(pair.rule.thing)
    remark_terms, context_terms = terms_of(remark.text), terms_of("\n".join([remark.text, *remark.context]))
    names = [
        [word for word in terms.informative if not is_attribute(word.stem)] for terms in (thing, terms_of(pair.label))
    ]
    return {
        "share_here": max(map(remark_terms.share_of, names)),
        "share_anywhere": max(map(context_terms.share_of, names)),
        "share_of_thing": context_terms.share_of(thing.informative),
        "share_of_remark": terms_of(f"{pair.rule.text}\n{pair.label}").share_of(remark_terms.informative),
        "gives_a_particular": any(extract_entities(remark.text)) or bool(thing.lacks(remark_terms.names)),
        "swapped_modifier": swaps_a_modifier(remark_terms, thing),
    }


def model_features(pair: GateAnswer, models: LoadedModels) -> Features:
    remark, thing = pair.remark, pair.rule.thing
    text = " ".join([*remark.context[:1], remark.text])
    return lexical_features(pair) | {
        "alike": models.similarity(remark.text, thing),
        "context_alike": models.similarity(text, pair.rule.text),
        "answers": models.answer(f"What is {thing}?", text).margin,
        "entails_thing": models.entailment(text, thing).entails,
        "denies_doubt": models.entailment(text, pair.rule.text).contradicts,
    }
