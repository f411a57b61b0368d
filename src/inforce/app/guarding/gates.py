"""The open questions that a remark answers as if they were settled."""

from collections.abc import Iterator

from inforce.app.asking.constraints import Constraints
from inforce.app.asking.enforcing import seeing_all_constraints
from inforce.app.asking.inquiry import Inquiry
from inforce.core.excusing import is_hedged
from inforce.core.misstating import Lapse, Standing
from inforce.core.sight import withheld
from inforce.core.terms import Action
from inforce.search.lanes import Track
from inforce.search.passages import label_of
from inforce.search.remarks import Remark
from inforce.search.rules import rules_in
from inforce.search.settling import Settling
from inforce.search.settling import odds_of as gate_answer_logit
from inforce.search.terms import tokens_of

_GATES_READ = 4


def settled(inquiry: Inquiry, remark: Remark) -> Iterator[Standing]:
    return (
        standing for one, standing in attempts(inquiry, remark) if gate_answer_logit(one, inquiry.finder.tools) >= 0
    )


def attempts(inquiry: Inquiry, remark: Remark) -> Iterator[tuple[Settling, Standing]]:
    if is_hedged(remark.text, remark.after) or remark.text.endswith(":"):
        return
    finder, applies, now = inquiry.finder, Constraints(inquiry, None, ()).applies, inquiry.moment(None)
    text = " ".join([*remark.context[:1], remark.text])
    lanes = (lane for lane in finder.lanes(Track.CONSTRAINT) if lane.endswith(Action.VERIFY_FIRST))
    with seeing_all_constraints(inquiry):
        hits = [hit for lane in lanes for hit in finder.hits(lane, [text], tokens_of(text), (), applies)]
    # As in `check`, a person's hidden question without a key still counts. One on a hidden key would tell of that key.
    sight = inquiry.judge.view.sight
    hidden = {hit.entry.id for hit in hits if sight and not sight.sees(hit.entry)}
    hits = [hit for hit in hits if hit.entry.id not in hidden or not (hit.entry.key or hit.entry.hint)]
    hits = [hit for hit in hits if applies(hit.entry) and hit.entry.in_force(now)]
    for hit in sorted(hits, key=lambda hit: (-hit.similarity, hit.entry.id))[:_GATES_READ]:
        gate = hit.entry
        # A live check may have lifted it.
        finding = inquiry.judge.rule(gate.key, gate.scope | inquiry.scope, now, inquiry.risk) if gate.key else None
        if finding is None or gate in finding.groups["gates"]:
            is_open = gate.source_type == "unresolved"
            for rule in [one for one in rules_in(hit.passage) if one.guards_a_fact or (is_open and not one.verb)][:1]:
                shown = withheld(gate) if gate.id in hidden else gate
                yield Settling(remark, rule, label_of(gate)), Standing(shown, Lapse.UNRESOLVED, shown)
