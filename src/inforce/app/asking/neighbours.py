"""Keys whose names differ in a word or two. A model takes one for the other, so the question's words decide."""

from collections.abc import Iterator
from dataclasses import replace

from inforce.app.asking.leads import Lead
from inforce.core.limits import excerpt
from inforce.search.common_words import GLUE
from inforce.search.subjects import Match
from inforce.search.terms import term_of
from inforce.search.weighing import NO_FIT, Fit, Level
from inforce.search.words import words_of
from inforce.text.negation import EXCLUSIONS, is_negated

_SHARED = 2  # Words that make two keys neighbours.


def told_apart(leads: list[Lead], question: str) -> list[Lead]:
    """The leads, where a key that was matched loosely gives way to a neighbour that the question names."""
    keys = [lead for lead in leads if lead.subject and lead.is_value and not lead.is_document]
    loose = (lead for lead in keys if lead.fit.level and not (lead.named and lead.sure))
    judged = {id(lead): list(_judged(lead, keys, question)) for lead in loose}
    return [one for lead in leads for one in judged.get(id(lead), [lead])]


def _judged(lead: Lead, keys: list[Lead], question: str) -> Iterator[Lead]:
    """The lead, as sure as its neighbours leave it, and those that take its place."""
    asked, words, own = _terms(question), words_of(question), _terms(lead.subject or "")
    aliased = set().union(*(_terms(alias) for entry in lead.entries for alias in entry.aliases))
    # "Without a partner" has the word "partner", and does not mean it.
    excluding = {term_of(word) for word in words if word.plain in EXCLUSIONS}
    fit = lead.fit
    for other, theirs in _neighbours(lead, keys, asked):
        if (asked & (own | aliased)) - theirs or (theirs - own) & aliased:
            continue
        is_named = bool(theirs - own) and theirs - own <= asked and excluding <= theirs
        if is_named or (own - theirs == {"non"} and not is_negated(question)):
            fit, why = NO_FIT, f"the question has the words that tell it from {excerpt(lead.key)}, among others"
            match = Match(other.match.scope, unclear=other.match.unclear)
            yield replace(other, fit=Fit(Level.UNSURE, lead.fit.odds, why), match=match, named=False)
        elif fit.level is Level.SURE and len(own - theirs) == len(theirs - own) == 1 and len(own & theirs) >= _SHARED:
            fit = Fit(Level.UNSURE, fit.odds, f"no word of the question tells it from {excerpt(other.key)}")
    yield replace(lead, fit=fit)


def _neighbours(lead: Lead, keys: list[Lead], asked: set[str]) -> Iterator[tuple[Lead, set[str]]]:
    """With the terms of their names. A hint or a proposal cannot draw a question away from a reviewed record."""
    own = _terms(lead.subject or "")
    for other in keys:
        theirs = _terms(other.subject or "")
        if other.subject != lead.subject and other.tier <= lead.tier:
            same_head = words_of(other.subject or "")[-1:] == words_of(lead.subject or "")[-1:]
            if len(own & theirs) >= _SHARED or (same_head and theirs <= asked):
                yield other, theirs


def _terms(text: str) -> set[str]:
    return {term_of(word) for word in words_of(text) if word.plain not in GLUE}
