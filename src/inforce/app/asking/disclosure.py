"""Rules against disclosure, held against a record that is about to be given out, however it was asked for."""

import re
from collections.abc import Iterator

from inforce.app.asking.constraints import Bar, Constraints
from inforce.app.asking.enforcing import enforced
from inforce.app.asking.inquiry import Inquiry
from inforce.core.entry import Entry
from inforce.core.terms import Action
from inforce.search.lanes import Track
from inforce.search.passages import name_of, passages_of
from inforce.search.rules import rules_in
from inforce.search.terms import term_of, terms_of
from inforce.search.weighing import Fit, Level

_SUBJECT = re.compile(r"(.{1,120}?)(?: (?:is|are|was|were) |: | ?= ?)")
_FIT = Fit(Level.SURE, 10, "it forbids disclosing what this record says")


def forbids_disclosure(entry: Entry) -> bool:
    rules = rules_in(entry.statement[:2000]) if entry.force is Action.BLOCK else ()
    return any(rule.forbids and rule.discloses for rule in rules)


def withholding(inquiry: Inquiry, claim: Entry, passage: str | None = None) -> list[Bar]:
    """The rules whose words are those of the claim's key, or of the subject of its sentence."""
    return enforced(inquiry, lambda one: _withholding(one, claim, passage))


def _withholding(inquiry: Inquiry, claim: Entry, passage: str | None) -> Iterator[Bar]:
    lanes = [lane for lane in inquiry.finder.lanes(Track.CONSTRAINT) if lane.endswith(Action.BLOCK)]
    if not lanes:
        return
    stated = _SUBJECT.match(passage or next(iter(passages_of(claim)), ""))
    in_force = Constraints(inquiry, None, ()).applies
    for name in filter(None, [claim.key and name_of(claim.key), stated and stated[1]]):
        subject = terms_of(name)
        for lane in lanes:
            for hit in inquiry.finder.with_all(lane, None, list(map(term_of, subject.telling))):
                things = (terms_of(one.thing) for one in rules_in(hit.passage) if one.forbids and one.discloses)
                if in_force(hit.entry) and any(subject.share_of(thing.words) == 1 for thing in things):
                    yield Bar(hit.entry, _FIT, True)
