"""A passage held against a question: what their words alone show."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from inforce.search.capitals import names_in
from inforce.search.common_words import is_filler
from inforce.search.measures import admits_several, completes
from inforce.search.phrasing import Form, Phrasing
from inforce.search.sought import kind_asked
from inforce.search.terms import Terms, swapped, term_of, terms_of
from inforce.search.words import Word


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
