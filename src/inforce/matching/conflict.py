"""Do two passages that answer one question contradict each other?"""

import re
from dataclasses import dataclass
from itertools import takewhile

from inforce.matching.classifier import Signs, weighed
from inforce.models.loader import Toolkit
from inforce.text.answer_types import admits_several
from inforce.text.lexicon import is_filler
from inforce.text.negation import is_negated
from inforce.text.quantities import all_agree, amounts_said, are_equal, without_quantities
from inforce.text.question import Form, Phrasing
from inforce.text.terms import Terms, joined, swapped, term_of, terms_of
from inforce.text.tokens import Word

_RIVALS_FROM = -0.3
_BEFORE_AN_AMOUNT = frozenset("is are be at of to within after above below over under than costs takes lasts".split())
_VERSIONS = frozenset({"new", "old", "updat", "revis", "former", "previous"})
# Questions that take a list for an answer.
_LISTING = re.compile(
    r"^(?:what|which(?: \w+){1,2}|what \w+s)\b.* (?:includ|contain|cover|support|offer|need|requir|accept|provid|stock"
    r"|sell|come with|bring|allow|speak|teach|get|receiv|carr|serv|integrat)\w*\W*$"
    r"|^(?:who|which \w+|what \w*|where|how) ?(?:can|may)\b"
    r"|^(?:in )?(?:what|which) (?:\w+ )?\w+[^su\W]s (?:are|do|does|can|were)\b|^(?:what|who) are\b|^why\b"
    r"|\b(?:available|offered|accepted|supported)\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Pair:
    asked: Phrasing
    one: str
    other: str


def are_rivals(pair: Pair, tools: Toolkit) -> bool:
    one, other = terms_of(pair.one), terms_of(pair.other)
    if _differ_in_a_unit(pair.one, pair.other):
        return not admits_several(pair.one)
    if joined(one.all) == joined(other.all) or _respell_an_amount(pair.one, pair.other):
        return False
    if is_negated(pair.one) == is_negated(pair.other) and admits_several(pair.one) and admits_several(pair.other):
        return False
    if pair.asked.form is Form.TOPIC and _give_two_amounts(terms_of(pair.asked.focus), one, other):
        return True
    if tools.reads and one.is_english and other.is_english:
        signs = reading(pair, tools)
        return bool(signs["plain_swap"]) or (not signs["other_things"] and weighed("rivals", signs) >= _RIVALS_FROM)
    # Without a reader, two answers are taken to differ unless one only adds to the other.
    differ = bool(one.lacks(other.words) and other.lacks(one.words))
    return is_negated(pair.one) != is_negated(pair.other) or (differ and not _takes_a_list(pair.asked))


def _same_but_for_amounts(one: str, other: str) -> bool:
    return joined(terms_of(without_quantities(one)).all) == joined(terms_of(without_quantities(other)).all)


def _differ_in_a_unit(one: str, other: str) -> bool:
    """Whether they have the same words, but for "5 MB" and "5 GB", or "$2 million" and "$2 billion"."""
    mine, theirs = amounts_said(one), amounts_said(other)
    if len(mine) != len(theirs) or not _same_but_for_amounts(one, other):
        return False
    pairs = [(a, b) for a, b in zip(mine, theirs, strict=True) if not are_equal(a, b)]
    digits = [re.findall(r"\d+", text) for text in (one, other)]
    return len(pairs) == 1 and (digits[0] == digits[1] or pairs[0][0].dimension != pairs[0][1].dimension)


def _respell_an_amount(one: str, other: str) -> bool:
    mine, theirs = amounts_said(one), amounts_said(other)
    return 0 < len(mine) == len(theirs) and all(map(are_equal, mine, theirs)) and _same_but_for_amounts(one, other)


def _give_two_amounts(topic: Terms, one: Terms, other: Terms) -> bool:
    """Whether each says no more than "TOPIC is NUMBER", perhaps with one unit, and the numbers differ."""
    amounts = []
    for said in (one, other):
        rest = topic.lacks(said.words)
        if not rest or said.all[-len(rest) :] != rest or said.all[-len(rest) - 1 :][0].plain not in ("is", "are"):
            return False
        amounts.append([term_of(word) for word in rest])
    numbers = [[term for term in amount if term.isdigit()] for amount in amounts]
    units = [[term for term in amount if not term.isdigit()] for amount in amounts]
    return all(numbers) and numbers[0] != numbers[1] and units[0] == units[1] and len(units[0]) <= 1


def differ_in_an_amount(one: str, other: str) -> bool:
    """Whether they have the same words but for one amount. A number after a noun, as in "room 12", is a name."""
    if _differ_in_a_unit(one, other):
        return True
    mine, theirs = terms_of(one).all, terms_of(other).all
    start = _same_for(mine, theirs)
    end = _same_for(mine[start:][::-1], theirs[start:][::-1])
    amounts = [words[start : len(words) - end] for words in (mine, theirs)]
    if not all(amount and all(term_of(word).isdigit() for word in amount) for amount in amounts):
        return False
    before = next((word for word in reversed(mine[:start]) if not word.plain.isdigit()), None)
    return before is not None and before.plain in _BEFORE_AN_AMOUNT


def _same_for(one: list[Word], other: list[Word]) -> int:
    """How many words they start with alike."""
    return sum(takewhile(bool, (term_of(a) == term_of(b) for a, b in zip(one, other, strict=False))))


def reading(pair: Pair, tools: Toolkit) -> Signs:
    asked, texts = pair.asked, sorted([pair.one, pair.other])
    one, other = map(terms_of, texts)
    forth, back = tools.inference(*texts), tools.inference(*reversed(texts))
    question = terms_of(asked.focus)
    own = [question.lacks(other.lacks(one.words)), question.lacks(one.lacks(other.words))]
    answers = [
        tools.answer(asked.focus, text).words if asked.form is Form.DETAIL else joined(words)
        for text, words in zip(texts, own, strict=True)
    ]
    given = list(map(terms_of, answers))
    amounts = list(map(amounts_said, answers))
    frames = [
        {term_of(word) for word in answer.lacks(whole.words)} for whole, answer in zip((one, other), given, strict=True)
    ]
    agreeing = all_agree(*amounts)
    within = agreeing and (not given[0].lacks(given[1].words) or not given[1].lacks(given[0].words))
    same_amount = bool(amounts[0] and amounts[1]) and agreeing
    named = [any(word.typed[0].isupper() for word in answer.words) for answer in given]
    return {
        "contradict_both_ways": min(forth.contradicts, back.contradicts),
        "contradict_one_way": max(forth.contradicts, back.contradicts),
        "one_entails_other": max(forth.entails, back.entails),
        "takes_a_list": _takes_a_list(asked),
        "yes_or_no": asked.form in (Form.WHETHER, Form.ACT),
        "one_negates": is_negated(pair.one) != is_negated(pair.other),
        "same_frame": asked.form is Form.DETAIL and frames[0] == frames[1] and not within,
        "plain_swap": asked.form is Form.DETAIL
        and frames[0] == frames[1]
        and not within
        and not same_amount
        and not _takes_a_list(asked),
        "weaker_answer": min(tools.answer(asked.focus, text).margin for text in texts)
        if asked.form is Form.DETAIL
        else 5,
        # "The east gate opens at 8" and "the west gate opens at 9".
        "other_things": asked.form is Form.DETAIL
        and len(frames[0] ^ frames[1]) == 2
        and all(term_of(word) not in _VERSIONS for word in (*one.words, *other.words))
        and any(
            frames[0] ^ frames[1] == set(map(term_of, words)) and _is_qualifier(words[0], one, question)
            for words in swapped(one, other, -1)
        ),
        "answer_within_other": within,
        "answers_alike": tools.similarity(*answers),
        "same_amount": same_amount,
        "other_amount": bool(amounts[0] and amounts[1]) and not same_amount,
        "other_name": all(named) and not within,
    }


def _is_qualifier(word: Word, said: Terms, question: Terms) -> bool:
    """Whether it stands between "the" and a word of the question."""
    at = said.all.index(word)
    after_the = at > 0 and said.all[at - 1].plain in ("the", "our")
    return after_the and question.has(said.all[at + 1]) and not question.has(word) and not is_filler(word.stem)


def _takes_a_list(asked: Phrasing) -> bool:
    return asked.form is Form.TOPIC or bool(_LISTING.search(asked.focus)) or admits_several(asked.focus)
