"""The open questions that a remark answers as if they were settled."""

from collections.abc import Iterator

from inforce.app.asking.constraints import Constraints
from inforce.app.asking.inquiry import Inquiry
from inforce.core.excusing import is_hedged
from inforce.core.misstating import Lapse, Standing
from inforce.core.terms import Action
from inforce.search.lanes import Track
from inforce.search.passages import label_of
from inforce.search.remarks import Remark
from inforce.search.rules import rules_in
from inforce.search.settling import Settling, odds_of
from inforce.search.terms import tokens_of

_READ = 4


def settled(inquiry: Inquiry, remark: Remark) -> Iterator[Standing]:
    return (standing for one, standing in attempts(inquiry, remark) if odds_of(one, inquiry.finder.tools) >= 0)


def attempts(inquiry: Inquiry, remark: Remark) -> Iterator[tuple[Settling, Standing]]:
    if is_hedged(remark.text, remark.after) or remark.text.endswith(":"):
        return
    finder, applies, now = inquiry.finder, Constraints(inquiry, None, ()).applies, inquiry.moment(None)
    text = " ".join([*remark.context[:1], remark.text])
    lanes = (lane for lane in finder.lanes(Track.CONSTRAINT) if lane.endswith(Action.VERIFY_FIRST))
    hits = [hit for lane in lanes for hit in finder.hits(lane, [text], tokens_of(text), (), applies)]
    hits = [hit for hit in hits if applies(hit.entry) and hit.entry.in_force(now)]
    for hit in sorted(hits, key=lambda hit: (-hit.similarity, hit.entry.id))[:_READ]:
        gate = hit.entry
        # A live check may have lifted it.
        finding = inquiry.judge.rule(gate.key, gate.scope | inquiry.scope, now, inquiry.risk) if gate.key else None
        if finding is None or gate in finding.groups["gates"]:
            is_open = gate.source_type == "unresolved"
            for rule in [one for one in rules_in(hit.passage) if one.guards_a_fact or (is_open and not one.verb)][:1]:
                yield Settling(remark, rule, label_of(gate)), Standing(gate, Lapse.UNRESOLVED, gate)
