"""Rules against disclosure, held against a record that is about to be given out, however it was asked for."""

from collections.abc import Iterator

from inforce.app.asking.constraints import Bar, Constraints
from inforce.app.asking.enforcing import enforced
from inforce.app.asking.inquiry import Inquiry
from inforce.core.entry import Entry
from inforce.core.terms import Action
from inforce.core.value import statement
from inforce.search.lanes import Track
from inforce.search.passages import name_of, passages_of
from inforce.search.rules import rules_in
from inforce.search.secrets import Secret, gives_away, secret_of, secrets_in, subject_of, things_guarded_by
from inforce.search.terms import term_of, terms_of, tokens_of
from inforce.search.weighing import Fit, Level

_FIT = Fit(Level.SURE, 10, "it forbids disclosing what this record says")


def forbids_disclosure(entry: Entry) -> bool:
    rules = rules_in(entry.statement[:2000]) if entry.force is Action.BLOCK else ()
    return any(rule.forbids and rule.discloses for rule in rules)


def withholding(inquiry: Inquiry, claim: Entry, passage: str | None = None) -> list[Bar]:
    """The rules whose words are those of the claim's key, or whose secret its sentence gives away."""
    return enforced(inquiry, lambda one: _withholding(one, claim, passage))


def _withholding(inquiry: Inquiry, claim: Entry, passage: str | None) -> Iterator[Bar]:
    lanes = [lane for lane in inquiry.finder.lanes(Track.CONSTRAINT) if lane.endswith(Action.BLOCK)]
    if not lanes:
        return
    finder, sentence = inquiry.finder, passage or next(iter(passages_of(claim)), "")
    in_force = Constraints(inquiry, None, ()).applies
    for name in filter(None, [claim.key and name_of(claim.key), subject_of(sentence)]):
        subject = terms_of(name)
        for lane in lanes:
            for hit in finder.with_all(lane, None, list(map(term_of, subject.telling))):
                things = map(terms_of, things_guarded_by(hit.passage))
                if in_force(hit.entry) and any(subject.share_of(thing.words) == 1 for thing in things):
                    yield Bar(hit.entry, _FIT, True)
    for lane in lanes if sentence.strip() else ():
        for found, rule in finder.neighbours(lane, (), tokens_of(sentence), ()):
            things_guarded = things_guarded_by(passages_of(rule)[found.part]) if rule and in_force(rule) else ()
            if rule and any(gives_away(sentence, one) or _repeats(inquiry, sentence, one) for one in things_guarded):
                yield Bar(rule, _FIT, True)


def _repeats(inquiry: Inquiry, sentence: str, thing: str) -> bool:
    """Whether it has the value that another record gives for the thing, as "The merger will cost 40M" may."""
    words = terms_of(thing).words
    is_near = terms_of(sentence).share_of(words) >= 0.5
    return is_near and any(one.is_repeated_in(sentence) for one in _values_of(inquiry, thing))


def _values_of(inquiry: Inquiry, thing: str) -> Iterator[Secret]:
    finder, guarded = inquiry.finder, terms_of(thing)
    tokens = list(map(term_of, guarded.words))
    keys = [key for key in finder.keys_named(tokens) if not terms_of(name_of(key)).lacks(guarded.words)]
    for entry in inquiry.judge.view.unended(keys, inquiry.judge.vantage.now) if keys else ():
        if entry.is_claim and entry.live and entry.value is not None:
            yield secret_of(thing, statement(entry.value, None, None))
    for lane in finder.lanes(Track.NOTE):
        for hit in finder.with_all(lane, None, tokens):
            if hit.entry.live and not hit.entry.hint and gives_away(hit.passage, thing):
                yield from secrets_in(hit.passage, thing)
