"""Decides whether a remark of a draft gives the answer to what a gate leaves open."""

from dataclasses import dataclass

from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore, score_of
from inforce.matching.stated_value import is_attribute
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.constraints import ParsedConstraint
from inforce.text.draft_remarks import Remark
from inforce.text.terms import swaps_a_modifier, terms_of

_MIN_SHARE_OF_THING = 0.6  # Of its words, for a match without the judge.


@dataclass(frozen=True)
class GateAnswer:
    """A remark and the rule of a gate that it may answer. `label` is the gate's key and aliases."""

    remark: Remark
    rule: ParsedConstraint
    label: str


def match_gate_answer(pair: GateAnswer, models: LoadedModels) -> MatchScore:
    """How surely the remark answers what the gate leaves open."""
    remark, thing = pair.remark, terms_of(pair.rule.thing)
    names = [
        [word for word in terms.informative if not is_attribute(word.stem)] for terms in (thing, terms_of(pair.label))
    ]
    share = max(map(terms_of(remark.text).share_of, names))
    if models.can_judge and terms_of(remark.text).is_english:
        text = " ".join([*remark.context[: not share], remark.text])
        return score_of(Task.DOUBTS, models.log_odds(Pair(Task.DOUBTS, pair.rule.text, text)))
    is_named = share >= _MIN_SHARE_OF_THING and not swaps_a_modifier(terms_of(remark.text), thing)
    return MatchScore(MatchLevel.SURE, share) if is_named else NO_MATCH
