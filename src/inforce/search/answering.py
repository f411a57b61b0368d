"""Does this passage answer what was asked?"""

import re
from dataclasses import dataclass
from functools import cached_property

from inforce.core.limits import excerpt
from inforce.models.toolkit import Toolkit
from inforce.search.common_words import is_filler
from inforce.search.measures import completes, suits
from inforce.search.phrasing import Form, Phrasing, claim_of, head_asked, kind_asked, statement_of
from inforce.search.terms import Terms, joined, swapped, swaps_a_modifier, term_of, terms_of
from inforce.search.weighing import NO_FIT, Fit, Level, Signs, level_of, weighed
from inforce.search.words import Word

WORTH_READING = -3.5
_WHAT_IS = re.compile(r"what(?: is| are| was|['’]s) ", re.IGNORECASE)
_SYNONYMS = 0.6
_FIRMLY_ENTAILED = 4.3  # Related words reach about 4, and words for the same thing about 5.
_PLAINLY = 6.0  # The log-odds of a match that needs no reader.
_UNSURE_FROM, _SURE_FROM = -0.4, 0.3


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
    if _repeats_the_question(offer):
        return Fit(Level.SURE, _PLAINLY + offer.similarity, "it has the words of the question, and adds the answer")
    step, signs = reading(offer, tools)
    odds = weighed(step, signs)
    level = level_of(odds, _UNSURE_FROM, _SURE_FROM)
    if level and step == "detail" and _is_another_attribute(offer, tools):
        return NO_FIT
    if level is Level.UNSURE:
        return Fit(level, odds, "it may be about something else than was asked")
    if step == "detail":
        return Fit(level, odds, f"it answers with {excerpt(tools.answer(offer.asked.focus, offer.passage).words)}")
    return Fit(level, odds, "it speaks of what was asked")


def differs_only_in_answer(offer: Offer, read: Offer, tools: Toolkit) -> bool:
    """Whether it is a passage that was read, with another answer. How likely that answer sounds must not matter."""
    if offer.asked != read.asked or read.asked.form is not Form.DETAIL or not (tools.reads and read.is_readable):
        return False
    if offer.missing_names or offer.missing != read.missing or _repeats_the_question(offer):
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
        "keyed": offer.keyed,
    }


def reading(offer: Offer, tools: Toolkit) -> tuple[str, Signs]:
    """The step that weighs this form of question, and the signs that it sees."""
    if offer.asked.form is Form.DETAIL:
        return "detail", glance(offer) | _of_a_detail(offer, tools)
    extra = offer.question.lacks(offer.said.words)
    missing = offer.around.lacks(offer.wanted)
    signs = glance(offer) | {
        "whole_in_record": not missing,
        "other_words_alike": tools.similarity(joined(missing), joined(extra)),
    }
    if offer.asked.form is Form.TOPIC:
        return "topic", signs
    inference = tools.inference(offer.passage, claim_of(offer.asked.focus))
    return "whether", signs | {"settles_it": max(inference), "confirms_it": max(0, inference.entails)}


def _of_a_detail(offer: Offer, tools: Toolkit) -> Signs:
    focus, question, said = offer.asked.focus, offer.question, offer.said
    found = tools.answer(focus, offer.passage)
    answer = terms_of(found.words)
    extra = answer.lacks(question.lacks(said.words))
    inference = tools.inference(offer.passage, statement_of(focus, found.words))
    suitable = suits(focus, _with_its_neighbours(found.words, offer.passage))
    other_names = [
        word for word in extra if word.typed[0].isupper() and (word in said.names or word.stem == word.plain)
    ]
    return {
        "answer_margin": found.margin,
        "shares_only_names": bool(question.names) and set(offer.wanted) <= {*offer.missing, *question.names},
        "rest_alike": tools.similarity(joined(offer.missing), joined(question.lacks(said.words)))
        if offer.missing
        else 1,
        "entails_answer": inference.entails,
        "firmly_entailed": max(0, inference.entails - 3),
        "reversed_by_is": bool(question.names) and _is_value(question.names, said),
        "contradicts_answer": inference.contradicts,
        "answer_repeats_question": not question.lacks(answer.words),
        "answer_of_wrong_kind": suitable is False,
        "other_words_alike": tools.similarity(joined(offer.missing), joined(extra)),
        "other_name": bool(offer.missing and set(other_names) & set(said.names)),
        "narrower_subject": _narrows(question, said, extra),
        "roles_reversed": _reverses(question, said, answer),
    }


def _is_another_attribute(offer: Offer, tools: Toolkit) -> bool:
    """ "What is the hotel deposit?" is not about the hotel rate. A reader takes one amount for the other."""
    focus = offer.asked.focus
    swaps = swapped(terms_of(head_asked(focus)), offer.said, 1) if _WHAT_IS.match(focus) else []
    if all(tools.similarity(one.plain, other.plain) >= _SYNONYMS for one, other in swaps):
        return False
    claim = statement_of(focus, tools.answer(focus, offer.passage).words)
    return tools.inference(offer.passage, claim).entails < _FIRMLY_ENTAILED


def _repeats_the_question(offer: Offer) -> bool:
    """Whether the passage is the question with the answer at its end. A reader would doubt an unlikely answer."""
    question, said = offer.question, offer.said
    if offer.asked.form is not Form.DETAIL or offer.missing or len(offer.wanted) < 2 or offer.keyed:
        return False
    own = [word for word in said.words if not is_filler(word.stem)]
    wanted = {term_of(word) for word in offer.wanted}
    ends = [at for at in range(len(own)) if wanted <= set(map(term_of, own[: at + 1]))]
    if not ends or len(question.lacks(own[: ends[0]])) > 0 or not own[ends[0] + 1 :]:
        return False
    rest = offer.passage.partition(own[ends[0]].typed)[2].strip()
    names = [term_of(word) for word in question.names]
    same_order = [term_of(word) for word in said.words if term_of(word) in names][: len(names)] == names
    return same_order and _is_in_order(question, said) and completes(offer.asked.focus, rest)


def _with_its_neighbours(answer: str, passage: str) -> str:
    """The reader may leave out a unit, or the "in" that makes June a month."""
    before, _, after = passage.partition(answer or "\0")
    return " ".join(["in"] * before.endswith(" in ") + [answer] + after.split()[:1] * answer[-1:].isdigit())


def _by_words(offer: Offer, tools: Toolkit) -> Fit:
    """Without a reader, a passage must have the question's words, and something to add."""
    share = offer.around.share_of(offer.wanted)
    adds = offer.question.lacks(offer.said.words)
    if offer.keyed or (offer.asked.form is Form.DETAIL and not adds):
        return NO_FIT
    if not offer.missing and _is_in_order(offer.question, offer.said):
        return Fit(Level.SURE, 1 + offer.similarity, "it has every word of the question")
    if share >= 0.7 and not swaps_a_modifier(offer.question, offer.said):
        return Fit(Level.UNSURE, share, "it has the words of the question only in part, or in another order")
    if tools.models.multilingual and offer.similarity >= 0.6 and not swaps_a_modifier(offer.question, offer.said):
        return Fit(Level.UNSURE, offer.similarity - 1, "it is near in meaning, and no model can read its language")
    return NO_FIT


def _is_short_form(word: Word) -> bool:
    return word.typed.isupper() and word.typed.isalpha() and 1 < len(word.typed) <= 4


def _is_in_order(question: Terms, said: Terms) -> bool:
    """ "Who coaches Ann?" has the words of "Ann coaches Ben", with her on the other side."""
    asked, stated = ([term_of(word) for word in terms.words] for terms in (question, said))
    is_subject = question.all[0].plain in ("who", "what") and question.all[1:2] == question.words[:1]
    shared = [term for term in asked if term in stated]
    return not (is_subject and len(shared) > 1 and stated.index(shared[0]) > stated.index(shared[-1]))


def _is_value(names: list[Word], said: Terms) -> bool:
    """Whether the passage ends in "is NAME", and so is about something else."""
    copula = max((at for at, word in enumerate(said.all) if word.plain in ("is", "was")), default=None)
    if copula is None or not said.all[copula + 1 :] or said.all[copula + 1].typed.islower():
        return False
    return {term_of(word) for word in names} <= set(map(term_of, said.all[copula + 1 :]))


def _narrows(question: Terms, said: Terms, extra: list[Word]) -> bool:
    """Whether it says "table tennis" or "Tennis Canada" where the question says "tennis"."""
    asked = question.modifiers()
    return any(
        (before in extra and term in asked and not asked[term])
        or (before and question.has(before) and any(term_of(word) == term for word in extra if word in said.names))
        for term, before in said.modifiers().items()
    )


def _reverses(question: Terms, said: Terms, answer: Terms) -> bool:
    """Whether the answer stands on the other side of the verb than the question leaves open."""
    plain = [word.plain for word in question.all]
    stated = [term_of(word) for word in said.words]
    shared = [term for word in question.words if (term := term_of(word)) in stated]
    if len(shared) < 2 or not answer.words or (given := term_of(answer.words[0])) not in stated or "by" in plain:
        return False
    if any(word.plain == "by" for word in said.all):
        return False
    if plain[0] in ("who", "what", "which") and not {"is", "are", "was", "were", "do", "does", "did"} & set(plain):
        return stated.index(shared[-1]) < stated.index(shared[-2]) < stated.index(given)
    return bool({"do", "does", "did"} & set(plain)) and stated.index(given) < stated.index(shared[-1]) < stated.index(
        shared[0]
    )
