"""Does a remark say what a note says, rather than what the record that governs in its place says?"""

import re
from dataclasses import dataclass
from functools import cached_property

from inforce.matching.classifier import Signs, weighed
from inforce.matching.values import particulars_of
from inforce.models.loader import Toolkit
from inforce.text.assertions import assertions_in
from inforce.text.entities import Particular, agree, lacks_its_unit, particulars_in, without_particulars
from inforce.text.negation import is_negated
from inforce.text.numbers import normalised
from inforce.text.remarks import Remark
from inforce.text.terms import Terms, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_WITHOUT = re.compile(r"(?i)\b(?:closed|free|only|banned|forbidden|prohibited|optional|excluded|disabled|fully)\b")
_ALIKE = 0.5  # The share of words that two notes need before a model is asked whether they clash.


@dataclass(frozen=True)
class Echo:
    """`note` is a passage of the record, and `counterpart` all that governs instead; it may be empty."""

    remark: Remark
    note: str
    counterpart: str

    @cached_property
    def said(self) -> Terms:
        return terms_of(self.remark.text)

    @cached_property
    def own_particulars(self) -> list[Particular]:
        theirs = particulars_of(self.counterpart)
        return [one for one in particulars_of(self.note) if not any(_same(one, other) for other in theirs)]

    @cached_property
    def own_words(self) -> list[Word]:
        return terms_of(self.counterpart).lacks(_wording(self.note).words)

    @cached_property
    def is_turned(self) -> bool:
        """Whether the counterpart is its denial, or the other way round."""
        return bool(self.counterpart) and is_negated(self.note) != is_negated(self.counterpart)

    @property
    def is_negative(self) -> bool:
        return is_negated(self.note) or bool(_WITHOUT.search(self.note))

    @cached_property
    def span(self) -> tuple[int, int] | None:
        """Where the remark has what sets the note apart."""
        text = self.remark.text
        if self.own_particulars:
            found = particulars_in(text)
            return next(
                ((start, end) for start, end, one in found if any(_same(one, own) for own in self.own_particulars)),
                None,
            )
        wanted = self.own_words or (terms_of(self.note).words if self.is_turned or not self.counterpart else [])
        shared = list(filter(terms_of(" ".join(one.typed for one in wanted)).has, self.said.words))
        found_word = re.search(rf"\b{re.escape(shared[-1].typed)}\b", text) if shared else None
        return found_word.span() if found_word else (len(text) - 1, len(text)) if wanted else None


def odds_of(echo: Echo, tools: Toolkit) -> float:
    if tools.reads and echo.said.is_english:
        return weighed("restating", reading(echo, tools))
    return weighed("restating_by_words", glance(echo))


def glance(echo: Echo) -> Signs:
    note, said = _wording(echo.note), _wording(echo.remark.text)
    around = terms_of("\n".join([echo.remark.text, *echo.remark.context]))
    theirs = note.lacks(_wording(echo.counterpart).words)
    both = terms_of(f"{echo.note}\n{echo.counterpart}")
    return {
        "share_of_note": around.share_of(note.words),
        "share_of_remark": note.share_of(said.telling),
        "own_words": said.share_of(echo.own_words),
        "own_particulars": bool(echo.own_particulars),
        "contradicts_words": said.share_of(theirs) if len(theirs) < 12 else 0,
        "contradicts_denial": is_negated(echo.note) != is_negated(echo.remark.text),
        "swapped_modifier": swaps_a_modifier(said, both),
        "other_name": bool(both.lacks(said.names)),
    }


def reading(echo: Echo, tools: Toolkit) -> Signs:
    text, counterpart = echo.remark.text, echo.counterpart[:500]
    forth, back = tools.inference(text, echo.note), tools.inference(echo.note, text)
    alike = tools.similarity(text, echo.note)
    return glance(echo) | {
        "alike": alike,
        "more_alike": alike - tools.similarity(text, counterpart) if counterpart else 0.1,
        "entails": max(forth.entails, back.entails),
        "contradicts": min(forth.contradicts, back.contradicts),
        "denies_counterpart": tools.inference(counterpart, text).contradicts if counterpart else 0,
    }


def clash(one: str, other: str, tools: Toolkit) -> bool:
    """Whether two notes cannot both be true. With no question to go by, they must have much the same words."""
    theirs = {assertion.frame: assertion.particular for assertion in assertions_in(other)}
    for frame, mine in assertions_in(one):
        if (their := theirs.get(frame)) and their.kind == mine.kind and not agree(mine, their):
            return True
    first, second = _wording(one), _wording(other)
    if not tools.reads or max(first.share_of(second.words), second.share_of(first.words)) < _ALIKE:
        return False
    both_ways = (tools.inference(one, other), tools.inference(other, one))
    return not _are_of_two_things(one, other) and all(way.contradicts > 0 for way in both_ways)


def _are_of_two_things(one: str, other: str) -> bool:
    """As "The north gate opens at 8" and "The south gate opens at 9" are, and "Ann is 30" and "Bob is 40"."""
    first, second = terms_of(one), terms_of(other)
    return bool(second.lacks(first.words[:1]) and first.lacks(second.words[:1])) or (
        swaps_a_modifier(_wording(one), _wording(other)) and particulars_of(one) != particulars_of(other)
    )


def _same(one: Particular, other: Particular) -> bool:
    return agree(one, other) if one.kind == other.kind else lacks_its_unit(one, other)


def _wording(text: str) -> Terms:
    return terms_of(without_particulars(normalised(text)))
