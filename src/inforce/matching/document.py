"""Does this document answer what was asked? It is judged as a whole, by the few statements that come nearest."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from inforce.core.limits import excerpt
from inforce.matching.classifier import NO_FIT, Fit, Level, Signs, level_of, weighed
from inforce.models.loader import Answer, Toolkit
from inforce.text.answer_types import lacks_an_amount, suits
from inforce.text.lexicon import is_filler, is_light
from inforce.text.negation import NOT
from inforce.text.outline import Outline
from inforce.text.question import Form, Phrasing, claim_of, head_asked, statement_of
from inforce.text.terms import Terms, joined, term_of, terms_of
from inforce.text.tokens import Word

WORTH_READING = -3.5
_UNSURE_FROM, _SURE_FROM = -0.7, 0.3
_UNSURE_WITHOUT_WORDS, _SURE_IN_ITS_WORDS = -0.3, -0.7
_READ_TOGETHER = 3
_WORDS = 40
_LOOKED_AT = 100  # Statements, the nearest in meaning.
# The reader looks for a few words, and these questions want an account.
_OPEN = re.compile(
    r"how (?:do|does|did|should|can|could|would|is|are|will)\b|why\b|what (?:happens|(?:should|do) (?:i|we) do)\b",
    re.IGNORECASE,
)
_REASON = re.compile(r"\b(?:because|since|why|so|as|due to|thanks to|in order to|otherwise|but|would)\b", re.IGNORECASE)
_TURNED_DOWN = re.compile(rf"{NOT}|\b(?:over|instead of|rather than)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Document:
    """A longer record, held against a question. `similarities` are by the places of its passages."""

    asked: Phrasing
    outline: Outline
    label: str
    similarities: Mapping[int, float]

    @cached_property
    def question(self) -> Terms:
        return terms_of(self.asked.focus)

    @cached_property
    def wanted(self) -> list[Word]:
        """Without the words that an answer need not repeat."""
        own = [word for word in self.question.words if not is_filler(word.stem)] or self.question.words
        return [word for word in own if not is_light(word.stem)] or own

    @cached_property
    def heading(self) -> Terms:
        return terms_of(f"{self.label}\n{self.outline.title}")

    @cached_property
    def _said(self) -> dict[int, Terms]:
        places = sorted(self.similarities, key=lambda at: (-self.similarities[at], at))[:_LOOKED_AT]
        return {at: terms_of(self.outline.statements[at].words) for at in places}

    def lacks(self, words: list[Word], places: list[int] | None = None) -> list[Word]:
        """Those that are neither in its titles nor in these statements, by default in any."""
        words = self.heading.lacks(words)
        for at in self._said if places is None else places:
            words = self._said[at].lacks(words)
        return words

    def share(self, places: list[int] | None = None) -> float:
        return 1 - len(self.lacks(self.wanted, places)) / len(self.wanted)

    @cached_property
    def nearest(self) -> list[int]:
        """The statements to read, the best first. The title is read with any of them."""
        beyond_title = self.heading.lacks(self.wanted)

        def nearness(at: int) -> float:
            words = 0.25 * self._said[at].share_of(self.wanted) + 0.1 * self._said[at].share_of(beyond_title)
            return self.similarities[at] + words - 0.05 * self.outline.statements[at].is_background

        stated = [at for at in self._said if at or not self.outline.title] or [0]
        places = [at for at in stated if not self.outline.statements[at].words.endswith("?")] or stated
        return sorted(places, key=nearness, reverse=True)[:_READ_TOGETHER]

    @property
    def missing_names(self) -> list[Word]:
        """A short form in capitals may be spelled out. A yes-or-no question may offer a name that it rules out."""
        names = [word for word in self.lacks(self.question.names) if not (word.typed.isupper() and word.typed[1:])]
        return names if self.asked.form in (Form.DETAIL, Form.TOPIC) else []

    @property
    def shares_a_phrase(self) -> bool:
        texts = (self.heading, *(self._said[at] for at in self.nearest))
        return any(not _pairs(self.question).isdisjoint(_pairs(said)) for said in texts)

    def text(self, places: list[int]) -> str:
        said = [self.outline.statements[at].words for at in sorted({*places, *([0] if self.outline.title else [])})]
        return " ".join(words if words[-1] in ".:?!" else f"{words}." for words in said)

    def answer(self, tools: Toolkit) -> tuple[Answer, int]:
        """The reader's, and the place of its statement. Neighbours may help the reader, or distract it."""
        texts = dict.fromkeys(map(self.text, (self.nearest[:1], self.nearest)))
        found = max((tools.answer(self.asked.focus, text) for text in texts), key=lambda one: one.margin)
        holding = (at for at in self.nearest if found.words[:30] in self.outline.statements[at].words)
        return found, next(holding, self.nearest[0]) if self.asked.form is Form.DETAIL else self.nearest[0]


def _pairs(terms: Terms) -> set[tuple[str, str]]:
    return set(pairwise(map(term_of, terms.words)))


def promise(document: Document) -> float | None:
    if not document.wanted or not document.similarities or document.missing_names:
        return None
    odds = weighed("document_promise", glance(document))
    return odds if odds >= WORTH_READING else None


def answers(document: Document, tools: Toolkit) -> tuple[Fit, str]:
    """With the passage that answers."""
    odds = weighed(*reading(document, tools))
    found, place = document.answer(tools)
    passage, level = document.outline.passages[place], level_of(odds, *_thresholds(document))
    if level is not Level.SURE:
        return Fit(level, odds, "it may be about something else than was asked") if level else NO_FIT, passage
    is_pointed = _step(document.asked) == "document_detail"
    return Fit(
        level, odds, f"it answers with {excerpt(found.words)}" if is_pointed else "it speaks of what was asked"
    ), passage


def _thresholds(document: Document) -> tuple[float, float]:
    """The models' word is worth more where the question's own words bear it out, and never sure without any."""
    if not document.lacks(document.wanted, document.nearest):
        return _UNSURE_FROM, _SURE_IN_ITS_WORDS
    return (_UNSURE_FROM, _SURE_FROM) if document.share() else (_UNSURE_WITHOUT_WORDS, math.inf)


def glance(document: Document) -> Signs:
    return {
        "similarity": max(document.similarities.values()),
        "share_of_question": max(document.share([at]) for at in document.nearest),
        "share_in_record": document.share(),
        "share_in_title": document.heading.share_of(document.wanted),
        "shares_a_phrase": document.shares_a_phrase,
        "unmatched_name": bool(document.lacks(document.question.names)),
    }


def reading(document: Document, tools: Toolkit) -> tuple[str, Signs]:
    asked, (found, place) = document.asked, document.answer(tools)
    focus, missing = asked.focus, document.lacks(document.wanted)
    statement = document.outline.statements[place]
    is_detail = asked.form is Form.DETAIL
    claim = statement_of(focus, found.words) if is_detail else focus if asked.form is Form.TOPIC else claim_of(focus)
    inference = tools.inference(document.text([place]), claim)
    unsaid = [] if is_detail else missing[:_READ_TOGETHER]
    asks_why = focus.lower().startswith("why")
    gives_a_reason = statement.is_background or bool(_REASON.search(document.text(document.nearest[:2])))
    kind = [word for word in terms_of(head_asked(focus)).words[-1:] if word in document.wanted]
    return _step(asked), glance(document) | {
        "answer_margin": found.margin,
        "clear_answer": max(0, found.margin),
        "answer_of_wrong_kind": is_detail
        and (suits(focus, found.words) is False or lacks_an_amount(focus, found.words)),
        "answer_repeats_question": is_detail and not document.question.lacks(terms_of(found.words).words),
        "passage_alike": document.similarities[place],
        "whole_in_passages": not document.lacks(document.wanted, document.nearest),
        "other_words_alike": tools.similarity(joined(missing), statement.words) if missing else 0.5,
        "least_alike_word": min((_likeness(word, document, tools) for word in unsaid), default=1),
        "gives_the_reason": asks_why and gives_a_reason,
        "unmatched_why": asks_why and not gives_a_reason,
        "turned_down": asks_why and not missing and bool(_TURNED_DOWN.search(focus)),
        "unmatched_kind": 1 - tools.similarity(joined(kind), found.words) if document.lacks(kind) else 0,
        "background_only": statement.is_background,
        "entails_answer": max(0, inference.entails),
        "settles_it": max(inference) if not is_detail else 0,
        "contradicts_answer": inference.contradicts if is_detail else 0,
    }


def _likeness(word: Word, document: Document, tools: Toolkit) -> float:
    """To the most alike of the words that the nearest statements have and the question has not."""
    said = document.question.lacks(terms_of(document.text(document.nearest)).words)
    return max(
        (tools.similarity(word.plain, one) for one in list(dict.fromkeys(one.plain for one in said))[:_WORDS]),
        default=0,
    )


def _step(asked: Phrasing) -> str:
    if asked.form is not Form.DETAIL:
        return "document_whether"
    return "document_open" if _OPEN.match(asked.focus) else "document_detail"
