"""The constraints that bear on a question or an act, whatever their key. Claims cannot crowd them out.

Constraints bind a reader who may not see them.

Rules against disclosure, held against a record that is about to be given out, however it was asked for.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from inforce.core.entry import Entry
from inforce.core.enums import Action
from inforce.core.names import fold
from inforce.core.scope import Where, where_of
from inforce.core.value import statement
from inforce.features.ask.query import Inquiry
from inforce.features.ask.retrieve import Hit
from inforce.ledger.statements import batched
from inforce.matching import action, gate
from inforce.matching.action import Deed
from inforce.matching.classifier import Fit, Level
from inforce.matching.gate import Query
from inforce.matching.secrets import Secret, gives_away, secret_of, secrets_in, subject_of, things_guarded_by
from inforce.rules.visibility import withheld
from inforce.service.read import are_near, is_private
from inforce.text.constraints import Rule, rules_in
from inforce.text.outline import is_document
from inforce.text.passages import Track, label_of, name_of, passages_of
from inforce.text.question import Form, Phrasing, as_order, phrasing_of, sentences_of
from inforce.text.terms import term_of, terms_of, tokens_of

_READ = 12  # Of each lane.
_MISSES = 3
_SENTENCES = 16  # Searched together.
_SAME_WORDS = 0.7  # About the similarity of an act that has the words of a rule.
_NEAR_IN_MEANING, _SOME_WORDS = 0.5, 0.4
_TRIALS_OF_A_RECORD = 2
_SHORT = 1500  # Of a longer constraint, only the passage that was found is read.
_REFERS_BACK = re.compile(
    r"\b(?:it|them|that|this|those|these|so)\b(?! \w+ (?:\w+ )?(?:to|for|on|in)\b)", re.IGNORECASE
)

_FIT = Fit(Level.SURE, 10, "it forbids disclosing what this record says")


class Bar(NamedTuple):
    """`breached` says that it covers the very act or disclosure that was asked for, and `gates` a fact."""

    entry: Entry
    fit: Fit
    breached: bool
    gates: bool = False

    @property
    def faint(self) -> bool:
        """Too unlikely to cast doubt on an answer, yet worth naming where there is none."""
        return self.fit.level is Level.UNSURE and self.gates and self.fit.odds < gate.UNSURE_FROM


@dataclass(frozen=True)
class Constraints:
    """`acts` are what the caller would do. `asked` is None if no fact is asked for."""

    inquiry: Inquiry
    asked: Phrasing | None
    acts: Sequence[str]
    as_of: datetime | None = None

    @classmethod
    def on_asking(cls, inquiry: Inquiry, asked: Phrasing, as_of: datetime | None) -> "Constraints":
        acts = [asked.act] if asked.act else []
        leans = asked.form is Form.ACT and _REFERS_BACK.search(asked.act or "")
        others = [one for one in sentences_of(inquiry.text) if asked.focus not in one]
        acts += [as_order(one) for one in others if leans or phrasing_of(one).form is Form.ACT]
        return cls(inquiry, asked, acts, as_of)

    @cached_property
    def within(self) -> Where:
        """Every scope that is named: an act may concern two customers, and a constraint on either applies."""
        given = self.inquiry.scope
        values = (value for mention in self.inquiry.whole.mentions for value in mention.values)
        return where_of(given) | {(value.name, fold(value.spelling)) for value in values if value.name not in given}

    def applies(self, entry: Entry) -> bool:
        """What may not be disclosed now may not be disclosed of the past either."""
        return not entry.is_claim and not self._beyond_scope(entry) and self._stands(entry)

    def may_apply(self, entry: Entry) -> bool:
        """Also if its scope is nearly the one named, or one that an act leaves open. A customer is never guessed."""
        named = dict(self.within)
        return (
            not entry.is_claim
            and self._stands(entry)
            and all(
                are_near(value, named[name])
                if name in named
                else not is_private(name) and (bool(self.acts) or not self.asked)
                for name, value in self._beyond_scope(entry)
            )
        )

    def in_scope(self, bar: Bar) -> Bar:
        """One that only may apply is unsure, and its scope is not shown if that is another's."""
        if not (beyond := self._beyond_scope(bar.entry)):
            return bar
        fit = Fit(Level.UNSURE, max(bar.fit.odds, gate.UNSURE_FROM), "it holds for a scope that was not named")
        is_anothers = any(is_private(name) for name, _ in beyond)
        return Bar(withheld(bar.entry) if is_anothers else bar.entry, fit, False, bar.gates)

    def _beyond_scope(self, entry: Entry) -> Where:
        return entry.where and self.inquiry.judge.vantage.policy.respelled(entry.where) - self.within

    def _stands(self, entry: Entry) -> bool:
        vantage = self.inquiry.judge.vantage
        lasting = entry.force is Action.BLOCK and entry.in_force(vantage.now)
        moment = self.inquiry.moment(self.as_of)
        return entry.pending or entry.in_force(moment) or (lasting and moment < vantage.now)

    def bars(self) -> Iterator[Bar]:
        finder, scope = self.inquiry.finder, [value for _, value in sorted(self.within)]
        for lane in finder.lanes(Track.CONSTRAINT):
            for part in self._parts:
                text = self.asked.text if self.asked else ". ".join(part.acts)
                sentences = [*([self.asked.focus] if self.asked else []), *part.acts]
                texts = dict.fromkeys([text, *(one for one in sentences if len(one) + 20 < len(text))])
                # A long plan is searched by the words of all of it, and by the meaning of its start and its end.
                embedded = list(texts) if part is self._parts[0] or part is self._parts[-1] else []
                hits = finder.hits(lane, embedded, tokens_of(" ".join(texts)), scope, self.applies)
                yield from part._read([hit for hit in hits if self.applies(hit.entry)])
                others = [hit for hit in hits if self._beyond_scope(hit.entry) and self.may_apply(hit.entry)]
                yield from (self.in_scope(bar) for bar in part._read(others) if bar.fit.level is Level.SURE)

    @cached_property
    def _parts(self) -> list["Constraints"]:
        return [replace(self, acts=acts) for acts in batched(dict.fromkeys(self.acts), _SENTENCES)] or [self]

    def _read(self, hits: list[Hit]) -> Iterator[Bar]:
        tools = self.inquiry.finder.tools
        nearest = {hit.entry.id: hit for hit in sorted(hits, key=lambda hit: hit.similarity)}
        promising = [(trials, hit.entry) for hit in nearest.values() if (trials := self._trials(hit))]
        promising.sort(key=lambda one: (one[0][0][0], one[1].recency), reverse=True)
        misses, broken = 0, list[Deed]()
        for trials, entry in promising[:_READ]:
            if broken and all(isinstance(trial, Deed) and _is_beside(trial, broken) for _, trial in trials):
                continue
            judged = []
            for _, trial in trials:
                fit = action.covers(trial, tools) if isinstance(trial, Deed) else gate.gates(trial, tools)
                breached = fit.level is Level.SURE and (isinstance(trial, Deed) or trial.rule.discloses)
                judged.append(Bar(entry, fit, breached, isinstance(trial, Query)))
            best = max(judged, key=lambda bar: (bar.fit.level, not bar.faint, bar.breached))
            if best.fit.level:
                if best.breached and entry.force is Action.BLOCK and not entry.pending:
                    broken += [trial for _, trial in trials if isinstance(trial, Deed)]
                yield best
            elif (misses := misses + 1) == _MISSES:
                return

    def _trials(self, hit: Hit) -> list[tuple[float, Deed | Query]]:
        """The most promising ways in which one of its rules may bear on what was said."""
        tools, text = self.inquiry.finder.tools, hit.entry.text or hit.entry.statement
        if self._is_far_from(hit):
            return []
        weighed = [
            (action.promise(trial, tools) if isinstance(trial, Deed) else gate.promise(trial, tools), trial)
            for rule in rules_in(text if len(text) <= _SHORT else hit.passage)
            for trial in self._ways(rule, label_of(hit.entry), hit.similarity)
        ]
        promising = [(odds, trial) for odds, trial in weighed if odds is not None]
        return sorted(promising, key=lambda one: -one[0])[:_TRIALS_OF_A_RECORD]

    def _is_far_from(self, hit: Hit) -> bool:
        """Among the sentences of an open question that is told at length, one would fit almost anything."""
        if hit.entry.force is Action.BLOCK or not is_document(hit.entry.text) or hit.similarity >= _NEAR_IN_MEANING:
            return False
        said = terms_of(f"{label_of(hit.entry)}\n{hit.passage}")
        return said.is_english and said.share_of(terms_of(self.inquiry.text[:_SHORT]).telling) < _SOME_WORDS

    def _ways(self, rule: Rule, label: str, similarity: float) -> Iterator[Deed | Query]:
        needed = terms_of(rule.act).words
        nearest = sorted(self.acts, key=lambda act: -terms_of(act).share_of(needed))[:_TRIALS_OF_A_RECORD]
        context = self.asked.text if self.asked else self.inquiry.text
        for act in nearest:
            leans = len(context) <= _SHORT and (self.asked or _REFERS_BACK.search(act))
            by_words = terms_of(act).share_of(needed) * _SAME_WORDS if not similarity else 0  # It was not embedded.
            yield Deed(act, context if leans else act, rule, label, similarity or by_words)
        if self.asked and self.asked.form is not Form.ACT:
            yield Query(self.asked, rule, label, similarity)
        elif rule.guards_a_fact and not rule.forbids:  # An act may rest on the fact that is in doubt.
            yield from (Query(Phrasing(act, act, Form.TOPIC), rule, label, similarity) for act in nearest[:1])


def _is_beside(deed: Deed, broken: list[Deed]) -> bool:
    """Once an act is blocked, a rule on something else adds nothing: one on Ash House, for an act in Elm House."""

    def wording(one: Deed) -> list[str]:
        return [word.stem for word in one.needed if word not in terms_of(one.ruled).names]

    def names_lacking(one: Deed) -> bool:
        return bool(one.told.lacks(terms_of(one.ruled).names))

    twins = (one for one in broken if wording(one) == wording(deed) and not names_lacking(one))
    return bool(deed.other_names) or (names_lacking(deed) and any(twins))


@contextmanager
def seeing_all_constraints(inquiry: Inquiry) -> Iterator[Inquiry]:
    """Those that the reader does not see must be `withheld` before they are shown."""
    view = inquiry.judge.view
    if view.sight is None or view.sight.reader.keys is None:
        yield inquiry
        return
    wider = view.seeing(structs.replace(view.sight, all_constraints=True))
    with inquiry.finder.looking_at(wider):
        yield replace(inquiry, judge=structs.replace(inquiry.judge, view=wider), _wordings={})


def enforced(
    inquiry: Inquiry, find: Callable[[Inquiry], Iterable[Bar]], gates: bool = True, keyless_gates: bool = False
) -> list[Bar]:
    """What `find` gives when it sees the constraints on all keys, and those without one.

    Of the hidden ones that only doubt a fact, `gates` keeps all, and `keyless_gates` those without a key.
    """
    view = inquiry.judge.view
    if view.sight is None or view.sight.reader.keys is None:
        return list(find(inquiry))
    with seeing_all_constraints(inquiry) as wider:
        bars = list(find(wider))
    shown = [bar for bar in bars if view.sight.sees(bar.entry)]
    hidden = [
        bar for bar in bars if bar not in shown and (gates or not bar.gates or (keyless_gates and not bar.entry.key))
    ]
    return shown + [bar._replace(entry=withheld(bar.entry), fit=bar.fit._replace(why="it applies")) for bar in hidden]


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
