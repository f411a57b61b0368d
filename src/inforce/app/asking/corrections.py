"""A correction without a key that states a fact. It stays a constraint on acts, and answers questions as a claim."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from inforce.app.asking.constraints import Bar, Constraints
from inforce.app.asking.inquiry import Inquiry
from inforce.app.asking.leads import Lead, counted
from inforce.core.entry import Entry
from inforce.core.resolve import resolve
from inforce.core.terms import Kind
from inforce.search.gating import UNSURE_FROM
from inforce.search.lanes import Track
from inforce.search.phrasing import Form, Phrasing, sentences_of
from inforce.search.rules import rules_in
from inforce.search.terms import terms_of, tokens_of
from inforce.search.weighing import Fit, Level
from inforce.search.words import Word
from inforce.text.corrections import demands_or_doubts, is_a_retort, states_a_fact, without_retort
from inforce.text.prohibitions import with_lists_spelled_out

_LONGEST = 1500  # Characters.
_DEMANDS = frozenset({"must", "should", "always", "only"})
_MAY_CORRECT = Fit(Level.UNSURE, UNSURE_FROM, "it may correct the record that answers")


def facts_of(entry: Entry) -> list[str]:
    """The sentences by which it answers. One that was given a force, or that guards what is told, has none."""
    is_plain = entry.source_type == "correction" and not (entry.is_claim or entry.key or entry.handling)
    if not (is_plain and entry.value is None and entry.text and len(entry.text) <= _LONGEST):
        return []
    sentences = sentences_of(with_lists_spelled_out(entry.text))
    guards = any(rule.forbids and rule.discloses for rule in rules_in(entry.text))
    if guards or any(map(demands_or_doubts, sentences)) or not terms_of(entry.text).is_english:
        return []
    return list(filter(states_a_fact, sentences))


def tells_a_fact(entry: Entry, passage: str) -> bool:
    return bool(facts_of(entry)) and any(map(states_a_fact, sentences_of(passage)))


def sets_a_rule(entry: Entry) -> bool:
    """Whether a correction that states a fact also forbids or demands something."""
    text = entry.text or ""
    return any(rule.forbids for rule in rules_in(text)) or any(word.plain in _DEMANDS for word in terms_of(text).all)


def as_shown(entry: Entry) -> Entry:
    """For a list of rules and claims, in which one that only states a fact is a claim."""
    return as_claim(entry) if facts_of(entry) and not sets_a_rule(entry) else entry


def retorts_to(correction: Entry, note: Entry) -> bool:
    """Whether it contradicts the write just before it, whose subject it need not repeat."""
    follows = correction.source_type == "correction" and correction.position == note.position + 1
    return follows and is_a_retort(correction.text or "")


def as_claim(entry: Entry) -> Entry:
    return structs.replace(entry, kind=Kind.CLAIM)


def on_the_note(inquiry: Inquiry, asked: Phrasing, found: list[Lead]) -> tuple[list[Lead], list[Bar]]:
    """The corrections that lean on the best note for their subject, as "No, it is on port 6379" does.

    One answers in the note's place if it plainly changes the number that was asked for. Any other is shown as a doubt.
    """
    leads, bars = list[Lead](), list[Bar]()
    best = next(iter(counted(found)), None)
    if not (best and (note := best.source) and (passage := best.passage)):
        return leads, bars
    finder, applies = inquiry.finder, Constraints(inquiry, asked, (), best.timing.as_of).applies
    answering = {lead.source.id for lead in found if lead.source and lead.sure}
    said = terms_of(passage)
    for lane in finder.lanes(Track.CONSTRAINT):
        for hit in finder.hits(lane, [asked.focus], tokens_of(passage), (), applies):
            entry = hit.entry
            if entry.id in answering or entry.recency <= note.recency or not (entry.live and applies(entry)):
                continue
            if (entry.hint and not note.hint) or not tells_a_fact(entry, hit.passage):
                continue
            own = terms_of(without_retort(hit.passage)).telling
            new, follows = said.lacks(own), entry.position == note.position + 1
            renumbers = 0 < len(new) < len(own) and all(word.plain.isdigit() for word in new)
            old = _numbers_asked_for(inquiry, asked, passage) if renumbers else []
            if old and (follows or not terms_of(hit.passage).lacks(old)):
                finding = resolve(
                    [as_claim(entry)], [], inquiry.question(None, inquiry.scope_of(best.match), best.timing.as_of)
                )
                leads.append(Lead(best.fit, best.match, best.timing, finding, False, as_claim(entry), hit.passage))
            elif old or retorts_to(entry, note):
                bars.append(Bar(entry, _MAY_CORRECT, False, True))
    return leads, bars


def _numbers_asked_for(inquiry: Inquiry, asked: Phrasing, passage: str) -> list[Word]:
    tools = inquiry.finder.tools
    answer = tools.answer(asked.focus, passage).words if tools.reads and asked.form is Form.DETAIL else passage
    return [word for word in terms_of(asked.focus).lacks(terms_of(answer).words) if word.plain.isdigit()]


def in_one_role(found: list[Lead], bars: list[Bar]) -> tuple[list[Lead], list[Bar]]:
    """A correction that is breached is no answer, and one that answers does not also stand in its own way."""
    breached = {bar.entry.id for bar in bars if bar.breached and facts_of(bar.entry)}
    found = [lead for lead in found if not (lead.source and lead.source.id in breached)]
    return found, list(_beside({lead.source.id for lead in found if lead.source and lead.fit.level}, bars))


def _beside(answering: set[str], bars: Iterable[Bar]) -> Iterator[Bar]:
    for bar in bars:
        if bar.breached or not facts_of(bar.entry):
            yield bar
        elif bar.entry.id not in answering:  # It is on the subject, so it is still shown.
            yield bar._replace(fit=bar.fit._replace(level=Level.UNSURE))
