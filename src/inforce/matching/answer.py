"""Does this passage answer what was asked? Each step costs more than the last, and may spare the next.

A passage held against a question: what their words alone show.
"""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise, takewhile

from inforce.core.limits import excerpt
from inforce.matching.classifier import NO_FIT, Fit, Level, Signs, by_meaning_alone, level_of, weighed
from inforce.models.loader import Toolkit
from inforce.text.answer_types import admits_several, completes, could_hold, suits
from inforce.text.lexicon import is_filler
from inforce.text.question import Form, Phrasing, aspect_asked, claim_of, head_asked, kind_asked, statement_of
from inforce.text.terms import Terms, joined, names_in, swapped, swaps_a_modifier, term_of, terms_of
from inforce.text.tokens import Word

WORTH_READING = -5.0
WORTH_A_SECOND = -1.2  # Once an answer is found, reading goes on for its likely rivals alone.
_HOPELESS, _BEYOND_DOUBT = -3.0, 4.0
_UNSURE_FROM, _SURE_FROM = -0.4, 0.3
_PLAINLY = 6.0  # The log-odds of a match that needs no reader.
_WHAT_IS = re.compile(r"what(?: is| are| was|['’]s) ", re.IGNORECASE)
_A_LONG_QUESTION = 3  # In words that tell. In such a one, the models overlook a single other word.
_SYNONYMS, _MISTYPED = 0.6, 0.85
_FIRMLY_ENTAILED = 4.3  # Related words reach about 4, and words for the same thing about 5.


@dataclass(frozen=True)
class Offer:
    """A passage, held against a question.

    `context` is the rest of its record with its labels. `similarity` is that of the two texts' vectors. `keyed` says
    that the passage is a key and its value, put into a sentence.
    """

    asked: Phrasing
    passage: str
    context: str
    similarity: float
    keyed: bool = False

    @cached_property
    def question(self) -> Terms:
        return terms_of(self.asked.focus)

    @cached_property
    def said(self) -> Terms:
        return terms_of(self.passage)

    @cached_property
    def around(self) -> Terms:
        return terms_of(f"{self.passage}\n{self.context}") if self.context else self.said

    @cached_property
    def wanted(self) -> list[Word]:
        """The question's own words, less those that frame it or name the kind of answer."""
        kind = terms_of(kind_asked(self.asked.focus))
        words = [word for word in self.question.words if not is_filler(word.stem) or self.said.has(word)]
        return kind.lacks(words) or words

    @cached_property
    def missing(self) -> list[Word]:
        """A word is not found in a name that the question has besides: "port" in "the port of Port Louis"."""
        names = set(map(term_of, self.question.names))
        plain = {term_of(word) for word in self.said.words if word not in self.said.names}
        in_a_name = [word for word in self.wanted if word.typed.islower() and term_of(word) in names - plain]
        return [word for word in self.wanted if word in in_a_name or not self.said.has(word)]

    @cached_property
    def missing_names(self) -> list[Word]:
        """A short form in capitals may be spelled out, and "Is it still Oslo?" offers a value, not a subject."""
        initials = "".join(word.plain[0] for word in self.around.words)
        related = self.around.share_of(self.wanted) > 0 or not self.said.names or self.keyed
        lacking = self.around.lacks(self.question.names)
        names = [word for word in lacking if not (_is_short_form(word) and (related or word.plain in initials))]
        if self.asked.form in (Form.WHETHER, Form.ACT) and self.question.lacks(self.said.names):
            words = self.question.words
            last = max((at for at, word in enumerate(words[:-1]) if word not in self.question.names), default=0)
            return [word for word in names if word not in words[last + 1 :]]
        return names

    @property
    def is_readable(self) -> bool:
        return self.question.is_english and self.said.is_english

    @cached_property
    def added(self) -> list[Word]:
        return self.question.lacks(self.said.words)

    @cached_property
    def repeats_the_question(self) -> bool:
        """Whether the passage is the question with the answer at its end. A reader would doubt an unlikely answer."""
        if self.asked.form is not Form.DETAIL or self.missing or len(self.wanted) < 2 or self.keyed:
            return False
        own = [word for word in self.said.words if not is_filler(word.stem)]
        opening = list(takewhile(self.question.has, own))
        if len(opening) == len(own) or not set(map(term_of, self.wanted)) <= set(map(term_of, opening)):
            return False
        rest = self.passage.partition(opening[-1].typed)[2].strip()
        names = list(map(term_of, self.question.names))
        same_order = [term for term in map(term_of, opening) if term in names] == names
        return (
            same_order
            and self.is_in_order
            and not self.is_about_another(terms_of(rest))
            and completes(self.asked.focus, rest)
        )

    @property
    def is_in_order(self) -> bool:
        """ "Who coaches Ann?" has the words of "Ann coaches Ben", with her on the other side."""
        question = self.question
        asked, stated = (list(map(term_of, terms.words)) for terms in (question, self.said))
        is_subject = question.all[0].plain in ("who", "what") and question.all[1:2] == question.words[:1]
        shared = [term for term in asked if term in stated]
        is_passive = any(word.plain == "by" for word in self.said.all)
        return is_passive or not (is_subject and len(shared) > 1 and stated.index(shared[0]) > stated.index(shared[-1]))

    @property
    def has_subject_as_value(self) -> bool:
        """Whether the passage ends in "is NAME" for the question's name, and so is about something else."""
        words, names = self.said.all, set(map(term_of, self.question.names))
        copula = max((at for at, word in enumerate(words[:-1]) if word.plain in ("is", "was")), default=None)
        if copula is None or not names or words[copula + 1].typed.islower():
            return False
        return names <= set(map(term_of, words[copula + 1 :]))

    def is_about_another(self, answer: Terms) -> bool:
        """Whether words alone show it: another name in the same place, the other direction, or another item."""
        question, said = self.question, self.said
        if (
            self.asked.form is Form.WHETHER
            and admits_several(self.passage)
            and admits_several(self.asked.focus)
            and swapped(question, said, 1)
        ):
            return True
        if _ends(question, "to") & _ends(said, "from") - _ends(said, "to") and _ends(question, "from") - _ends(
            said, "from"
        ):
            return True
        # Whoever types without capitals marks no names, but the passage does.
        if not self.asked.text[1:].islower():
            return False
        names = answer.lacks(word for word in names_in(self.passage) if word.typed.istitle())
        if self.asked.form is Form.DETAIL and len(self.missing) > 1 and len(question.lacks(names)) == len(names) > 1:
            return True
        sides = (-1,) if self.asked.form is Form.WHETHER else (-1, 1)
        pairs = (pair for side in sides for pair in swapped(question, said, side))
        return any(one in self.missing and other in names for one, other in pairs)

    def reverses(self, answer: Terms) -> bool:
        """Whether the answer stands on the other side of the verb than the question leaves open."""
        plain = [word.plain for word in self.question.all]
        stated = list(map(term_of, self.said.words))
        places = [stated.index(term) for term in map(term_of, self.question.words) if term in stated]
        is_passive = any(word.plain == "by" for word in (*self.question.all, *self.said.all))
        if len(places) < 2 or not answer.words or term_of(answer.words[0]) not in stated or is_passive:
            return False
        given = stated.index(term_of(answer.words[0]))
        if {"do", "does", "did"} & set(plain):
            return given < places[-1] < places[0]
        is_subject = plain[0] in ("who", "what", "which") and not {"is", "are", "was", "were"} & set(plain)
        return is_subject and places[-1] < places[-2] < given

    def around_answer(self, answer: str) -> str:
        """The reader may leave out a unit, or the "in" that makes June a month."""
        before, _, after = self.passage.partition(answer or "\0")
        return " ".join(["in"] * before.endswith(" in ") + [answer] + after.split()[:1] * answer[-1:].isdigit())


def _ends(terms: Terms, preposition: str) -> set[str]:
    words = [word for word in terms.all if word.plain != "the"]
    return {term_of(word) for before, word in pairwise(words) if before.plain == preposition}


def _is_short_form(word: Word) -> bool:
    return word.typed.isupper() and word.typed.isalpha() and 1 < len(word.typed) <= 4


def promise(offer: Offer, tools: Toolkit) -> float | None:
    """How likely it is to be worth reading, from what is cheap to see. None if it is not."""
    if offer.missing_names or not offer.wanted:
        return None
    if not (tools.reads and offer.is_readable):
        fit = _by_words(offer, tools)
        return fit.odds if fit.level else None
    odds = weighed("promise", glance(offer))
    return odds if odds >= WORTH_READING else None


def answers(offer: Offer, tools: Toolkit) -> Fit:
    if promise(offer, tools) is None:
        return NO_FIT
    if not (tools.reads and offer.is_readable):
        return _by_words(offer, tools)
    if offer.repeats_the_question:
        return Fit(Level.SURE, _PLAINLY + offer.similarity, "it has the words of the question, and adds the answer")
    if offer.asked.form is not Form.DETAIL:
        if offer.is_about_another(terms_of("")):
            return NO_FIT
        odds, why = weighed(*reading(offer, tools)), "it speaks of what was asked"
    else:
        if _HOPELESS < (odds := weighed("span", span(offer, tools))) < _BEYOND_DOUBT:
            odds = weighed(*reading(offer, tools))
        answer = tools.answer(offer.asked.focus, offer.passage).words
        if odds < _UNSURE_FROM or offer.is_about_another(terms_of(answer)) or _is_another_attribute(offer, tools):
            return NO_FIT
        why = f"it answers with {excerpt(answer)}"
    level = level_of(odds, _UNSURE_FROM, _SURE_FROM)
    return Fit(level, odds, why if level is Level.SURE else "it may be about something else than was asked")


def differs_only_in_answer(offer: Offer, read: Offer, tools: Toolkit) -> bool:
    """Whether it is a passage that was read, with another answer. How likely that answer sounds must not matter."""
    if offer.asked != read.asked or read.asked.form is not Form.DETAIL or not (tools.reads and read.is_readable):
        return False
    if offer.missing_names or offer.missing != read.missing or offer.repeats_the_question or read.repeats_the_question:
        return False
    answer = tools.answer(read.asked.focus, read.passage).words
    before, found, after = read.passage.partition(answer or "\0")
    other = offer.passage.removeprefix(before).removesuffix(after)
    framed = bool(found) and before + other + after == offer.passage and len(terms_of(before + after).words) > 1
    return framed and 0 < len(other.split()) <= 8 and suits(read.asked.focus, other) is not False


def glance(offer: Offer) -> Signs:
    return {
        "similarity": offer.similarity,
        "share_of_question": offer.said.share_of(offer.wanted),
        "share_in_record": offer.around.share_of(offer.wanted),
        "whole_question": not offer.missing,
        "swapped_modifier": swaps_a_modifier(offer.question, offer.said),
        "shares_only_names": bool(offer.question.names)
        and set(offer.wanted) <= {*offer.missing, *offer.question.names},
        "holds_wrong_kind": offer.asked.form is Form.DETAIL and not could_hold(offer.asked.focus, offer.passage),
        "keyed": offer.keyed,
    }


def span(offer: Offer, tools: Toolkit) -> Signs:
    found = tools.answer(offer.asked.focus, offer.passage)
    answer = terms_of(found.words)
    extra = answer.lacks(offer.added)
    lacking = aspect_asked(offer.asked.focus) + joined(offer.missing)
    added = joined(word for word in offer.added if word not in offer.said.names)
    return glance(offer) | {
        "other_words_alike": tools.similarity(lacking, added) if offer.missing else 1,
        "reversed_by_is": offer.has_subject_as_value,
        "answer_margin": found.margin,
        "answer_of_wrong_kind": suits(offer.asked.focus, offer.around_answer(found.words)) is False,
        "other_name": bool(offer.missing and set(extra) & set(offer.said.names)),
        "roles_reversed": offer.reverses(answer),
    }


def reading(offer: Offer, tools: Toolkit) -> tuple[str, Signs]:
    """The last step for this form of question, and the signs that it sees."""
    focus = offer.asked.focus
    if offer.asked.form is Form.DETAIL:
        inference = tools.inference(offer.passage, statement_of(focus, tools.answer(focus, offer.passage).words))
        return "detail", span(offer, tools) | {
            "entails_answer": inference.entails,
            "firmly_entailed": max(0, inference.entails - 3),
            "contradicts_answer": inference.contradicts,
        }
    missing = offer.around.lacks(offer.wanted)
    alike = tools.similarity(joined(missing), joined(offer.added))
    signs = glance(offer) | {"whole_in_record": not missing, "other_words_alike": alike}
    if offer.asked.form is Form.TOPIC:
        return "topic", signs
    inference = tools.inference(offer.passage, claim_of(focus))
    return "whether", signs | {"settles_it": max(inference), "confirms_it": max(0, inference.entails)}


def _is_another_attribute(offer: Offer, tools: Toolkit) -> bool:
    """ "What is the hotel deposit?" is not about the hotel rate. A reader takes one amount for the other."""
    focus = offer.asked.focus
    answer = tools.answer(focus, offer.passage).words
    swaps = swapped(terms_of(head_asked(focus)), offer.said, 1) if _WHAT_IS.match(focus) else []
    added = terms_of(answer).lacks(offer.added)
    if len(offer.missing) == len(added) == 1 and len(offer.wanted) > _A_LONG_QUESTION:
        swaps.append((offer.missing[0], added[0]))
    if all(_are_one_word(one.plain, other.plain, tools) for one, other in swaps):
        return False
    claim = statement_of(focus, answer)
    return tools.inference(offer.passage, claim).entails < _FIRMLY_ENTAILED


def _are_one_word(one: str, other: str, tools: Toolkit) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= _MISTYPED or tools.similarity(one, other) >= _SYNONYMS


def _by_words(offer: Offer, tools: Toolkit) -> Fit:
    """Without a reader, a passage must have the question's words, and something to add."""
    share = offer.around.share_of(offer.wanted)
    if offer.keyed or (offer.asked.form is Form.DETAIL and not offer.added) or offer.is_about_another(terms_of("")):
        return NO_FIT
    if not offer.missing and offer.is_in_order:
        return Fit(Level.SURE, 1 + offer.similarity, "it has every word of the question")
    if swaps_a_modifier(offer.question, offer.said):
        return NO_FIT
    if share >= 0.7:
        return Fit(Level.UNSURE, share, "it has the words of the question only in part, or in another order")
    return by_meaning_alone(offer.similarity, tools.models.multilingual)
