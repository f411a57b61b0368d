"""The constraints that bear on a question or an act, whatever their key. Claims cannot crowd them out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.retrieval import Hit
from inforce.app.near_scopes import are_near, is_private
from inforce.core.entry import Entry
from inforce.core.names import fold
from inforce.core.scope import Where, where_of
from inforce.core.sight import withheld
from inforce.core.terms import Action
from inforce.ledger.batches import batched
from inforce.search import covering, gating
from inforce.search.deeds import Deed
from inforce.search.gating import Query
from inforce.search.lanes import Track
from inforce.search.outlines import is_document
from inforce.search.passages import label_of
from inforce.search.phrasing import Form, Phrasing, as_order, phrasing_of, sentences_of
from inforce.search.rules import Rule, rules_in
from inforce.search.terms import terms_of, tokens_of
from inforce.search.weighing import Fit, Level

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


class Bar(NamedTuple):
    """`breached` says that it covers the very act or disclosure that was asked for, and `gates` a fact."""

    entry: Entry
    fit: Fit
    breached: bool
    gates: bool = False

    @property
    def faint(self) -> bool:
        """Too unlikely to cast doubt on an answer, yet worth naming where there is none."""
        return self.fit.level is Level.UNSURE and self.gates and self.fit.odds < gating.UNSURE_FROM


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
        fit = Fit(Level.UNSURE, max(bar.fit.odds, gating.UNSURE_FROM), "it holds for a scope that was not named")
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
                fit = covering.covers(trial, tools) if isinstance(trial, Deed) else gating.gates(trial, tools)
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
            (covering.promise(trial, tools) if isinstance(trial, Deed) else gating.promise(trial, tools), trial)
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
