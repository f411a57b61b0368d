"""Does a remark give the answer to what a gate leaves open?"""

from dataclasses import dataclass

from inforce.matching.classifier import Signs, weighed
from inforce.matching.stated_value import is_attribute
from inforce.models.loader import Toolkit
from inforce.text.constraints import Rule
from inforce.text.entities import particulars_in
from inforce.text.remarks import Remark
from inforce.text.terms import swaps_a_modifier, terms_of


@dataclass(frozen=True)
class Settling:
    """`label` is the gate's key and aliases."""

    remark: Remark
    rule: Rule
    label: str


def odds_of(settling: Settling, tools: Toolkit) -> float:
    if tools.reads and terms_of(settling.remark.text).is_english:
        return weighed("settling", reading(settling, tools))
    return weighed("settling_by_words", glance(settling))


def glance(settling: Settling) -> Signs:
    remark, thing = settling.remark, terms_of(settling.rule.thing)
    said, around = terms_of(remark.text), terms_of("\n".join([remark.text, *remark.context]))
    names = [[word for word in one.telling if not is_attribute(word.stem)] for one in (thing, terms_of(settling.label))]
    return {
        "share_here": max(map(said.share_of, names)),
        "share_anywhere": max(map(around.share_of, names)),
        "share_of_thing": around.share_of(thing.telling),
        "share_of_remark": terms_of(f"{settling.rule.text}\n{settling.label}").share_of(said.telling),
        "gives_a_particular": any(particulars_in(remark.text)) or bool(thing.lacks(said.names)),
        "swapped_modifier": swaps_a_modifier(said, thing),
    }


def reading(settling: Settling, tools: Toolkit) -> Signs:
    remark, thing = settling.remark, settling.rule.thing
    text = " ".join([*remark.context[:1], remark.text])
    return glance(settling) | {
        "alike": tools.similarity(remark.text, thing),
        "context_alike": tools.similarity(text, settling.rule.text),
        "answers": tools.answer(f"What is {thing}?", text).margin,
        "entails_thing": tools.inference(text, thing).entails,
        "denies_doubt": tools.inference(text, settling.rule.text).contradicts,
    }
