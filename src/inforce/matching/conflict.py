"""Decides whether two passages that answer the same question contradict each other."""

import re
from dataclasses import dataclass
from itertools import takewhile

from inforce.matching.scoring import Features, logit
from inforce.models.loader import LoadedModels
from inforce.text.answer_types import allows_several_values
from inforce.text.lexicon import is_filler
from inforce.text.negation import is_negated
from inforce.text.quantities import all_agree, are_equal, quantities_or_periods, without_quantities
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.terms import TextTerms, join_words, swapped_words, term_of, terms_of
from inforce.text.tokens import Word

_CONFLICT_FROM = -0.3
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
class PassagePair:
    """A question and two passages that both answer it."""

    question: ParsedQuestion
    first: str
    second: str


def contradict(pair: PassagePair, models: LoadedModels) -> bool:
    """Whether the two passages give answers that cannot both hold."""
    first, second = terms_of(pair.first), terms_of(pair.second)
    if _differ_in_a_unit(pair.first, pair.second):
        return not allows_several_values(pair.first)
    if join_words(first.all) == join_words(second.all) or _respell_an_amount(pair.first, pair.second):
        return False
    if (
        is_negated(pair.first) == is_negated(pair.second)
        and allows_several_values(pair.first)
        and allows_several_values(pair.second)
    ):
        return False
    if pair.question.form is QuestionType.TOPIC and _give_two_amounts(terms_of(pair.question.focus), first, second):
        return True
    if models.all_loaded and first.is_english and second.is_english:
        features = model_features(pair, models)
        return bool(features["plain_swap"]) or (
            not features["other_things"] and logit("rivals", features) >= _CONFLICT_FROM
        )
    # Without a reader, two answers are taken to differ unless one only adds to the other.
    differ = bool(first.lacks(second.words) and second.lacks(first.words))
    return is_negated(pair.first) != is_negated(pair.second) or (differ and not _takes_a_list(pair.question))


def _same_but_for_amounts(first: str, second: str) -> bool:
    return join_words(terms_of(without_quantities(first)).all) == join_words(terms_of(without_quantities(second)).all)


def _differ_in_a_unit(first: str, second: str) -> bool:
    """Whether they have the same words, but for "5 MB" and "5 GB", or "$2 million" and "$2 billion"."""
    first_amounts, second_amounts = quantities_or_periods(first), quantities_or_periods(second)
    if len(first_amounts) != len(second_amounts) or not _same_but_for_amounts(first, second):
        return False
    pairs = [(a, b) for a, b in zip(first_amounts, second_amounts, strict=True) if not are_equal(a, b)]
    digits = [re.findall(r"\d+", text) for text in (first, second)]
    return len(pairs) == 1 and (digits[0] == digits[1] or pairs[0][0].dimension != pairs[0][1].dimension)


def _respell_an_amount(first: str, second: str) -> bool:
    first_amounts, second_amounts = quantities_or_periods(first), quantities_or_periods(second)
    return (
        0 < len(first_amounts) == len(second_amounts)
        and all(map(are_equal, first_amounts, second_amounts))
        and _same_but_for_amounts(first, second)
    )


def _give_two_amounts(topic: TextTerms, first: TextTerms, second: TextTerms) -> bool:
    """Whether each says no more than "TOPIC is NUMBER", perhaps with one unit, and the numbers differ."""
    amounts = []
    for terms in (first, second):
        rest = topic.lacks(terms.words)
        if not rest or terms.all[-len(rest) :] != rest or terms.all[-len(rest) - 1 :][0].plain not in ("is", "are"):
            return False
        amounts.append([term_of(word) for word in rest])
    numbers = [[term for term in amount if term.isdigit()] for amount in amounts]
    units = [[term for term in amount if not term.isdigit()] for amount in amounts]
    return all(numbers) and numbers[0] != numbers[1] and units[0] == units[1] and len(units[0]) <= 1


def differ_in_an_amount(first: str, second: str) -> bool:
    """Whether they have the same words but for one amount. A number after a noun, as in "room 12", is a name."""
    if _differ_in_a_unit(first, second):
        return True
    first_words, second_words = terms_of(first).all, terms_of(second).all
    start = _common_prefix_length(first_words, second_words)
    end = _common_prefix_length(first_words[start:][::-1], second_words[start:][::-1])
    amounts = [words[start : len(words) - end] for words in (first_words, second_words)]
    if not all(amount and all(term_of(word).isdigit() for word in amount) for amount in amounts):
        return False
    before = next((word for word in reversed(first_words[:start]) if not word.plain.isdigit()), None)
    return before is not None and before.plain in _BEFORE_AN_AMOUNT


def _common_prefix_length(first: list[Word], second: list[Word]) -> int:
    """How many words they start with alike."""
    return sum(takewhile(bool, (term_of(a) == term_of(b) for a, b in zip(first, second, strict=False))))


def model_features(pair: PassagePair, models: LoadedModels) -> Features:
    question, texts = pair.question, sorted([pair.first, pair.second])
    first, second = map(terms_of, texts)
    forth, back = models.entailment(*texts), models.entailment(*reversed(texts))
    question_terms = terms_of(question.focus)
    distinct_words = [question_terms.lacks(second.lacks(first.words)), question_terms.lacks(first.lacks(second.words))]
    answers = [
        models.answer(question.focus, text).words if question.form is QuestionType.DETAIL else join_words(words)
        for text, words in zip(texts, distinct_words, strict=True)
    ]
    answer_terms = list(map(terms_of, answers))
    amounts = list(map(quantities_or_periods, answers))
    frames = [
        {term_of(word) for word in answer.lacks(whole.words)}
        for whole, answer in zip((first, second), answer_terms, strict=True)
    ]
    agreeing = all_agree(*amounts)
    within = agreeing and (
        not answer_terms[0].lacks(answer_terms[1].words) or not answer_terms[1].lacks(answer_terms[0].words)
    )
    same_amount = bool(amounts[0] and amounts[1]) and agreeing
    named = [any(word.typed[0].isupper() for word in answer.words) for answer in answer_terms]
    return {
        "contradict_both_ways": min(forth.contradicts, back.contradicts),
        "contradict_one_way": max(forth.contradicts, back.contradicts),
        "one_entails_other": max(forth.entails, back.entails),
        "takes_a_list": _takes_a_list(question),
        "yes_or_no": question.form in (QuestionType.WHETHER, QuestionType.ACT),
        "one_negates": is_negated(pair.first) != is_negated(pair.second),
        "same_frame": question.form is QuestionType.DETAIL and frames[0] == frames[1] and not within,
        "plain_swap": question.form is QuestionType.DETAIL
        and frames[0] == frames[1]
        and not within
        and not same_amount
        and not _takes_a_list(question),
        "weaker_answer": min(models.answer(question.focus, text).margin for text in texts)
        if question.form is QuestionType.DETAIL
        else 5,
        # "The east gate opens at 8" and "the west gate opens at 9".
        "other_things": question.form is QuestionType.DETAIL
        and len(frames[0] ^ frames[1]) == 2
        and all(term_of(word) not in _VERSIONS for word in (*first.words, *second.words))
        and any(
            frames[0] ^ frames[1] == set(map(term_of, words)) and _is_qualifier(words[0], first, question_terms)
            for words in swapped_words(first, second, -1)
        ),
        "answer_within_other": within,
        "answers_alike": models.similarity(*answers),
        "same_amount": same_amount,
        "other_amount": bool(amounts[0] and amounts[1]) and not same_amount,
        "other_name": all(named) and not within,
    }


def _is_qualifier(word: Word, terms: TextTerms, question_terms: TextTerms) -> bool:
    """Whether it stands between "the" and a word of the question."""
    index = terms.all.index(word)
    after_the = index > 0 and terms.all[index - 1].plain in ("the", "our")
    return (
        after_the
        and question_terms.has(terms.all[index + 1])
        and not question_terms.has(word)
        and not is_filler(word.stem)
    )


def _takes_a_list(question: ParsedQuestion) -> bool:
    return (
        question.form is QuestionType.TOPIC
        or bool(_LISTING.search(question.focus))
        or allows_several_values(question.focus)
    )
