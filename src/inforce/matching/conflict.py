"""Decides whether two passages cannot both hold. Exact code compares their amounts, and the judge reads the rest."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from inforce.core.policy import DOCUMENT
from inforce.matching.scoring import NO_MATCH, THRESHOLDS, MatchLevel, MatchScore, nearness, score_of
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.answer_types import allows_several_values, asks_for_an_amount, is_expected_answer_type
from inforce.text.negation import is_negated
from inforce.text.numbers import words_to_digits
from inforce.text.quantities import (
    Quantity,
    all_agree,
    are_equal,
    extract_quantities,
    quantities_or_periods,
    without_quantities,
)
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.terms import TextTerms, join_words, names_in, term_of, terms_of
from inforce.text.tokens import Word

_WORTH_COMPARING, _SAME_SUBJECT = 0.45, 0.55  # In nearness.
_ALIKE_WORDS = 0.5
_PLAINLY_COMPATIBLE = -2.0  # The log-odds at which the other order is not worth reading.
_LIST_MARGIN, _SAME_AMOUNT_MARGIN = 1.0, 3.0  # In log-odds.
_MIN_FRAME_WORDS, _MAX_ANSWER_WORDS = 3, 6
_OTHER_AMOUNT = MatchScore(MatchLevel.SURE, 0, "they give different amounts")
_BEFORE_AN_AMOUNT = frozenset("is are be at of to within after above below over under than costs takes lasts".split())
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


class NotePair(NamedTuple):
    """Two sentences that no question ties together. `from_manuals` counts those of a `document` or a `summary`."""

    first: str
    second: str
    similarity: float
    from_manuals: int

    @classmethod
    def of(cls, first: str, second: str, similarity: float, source_types: Iterable[str]) -> "NotePair":
        return cls(first, second, similarity, sum(name in (DOCUMENT, "summary") for name in source_types))


def contradict(pair: PassagePair, models: LoadedModels) -> bool:
    """Whether the two passages give answers that cannot both hold."""
    first, second = terms_of(pair.first), terms_of(pair.second)
    if _can_judge(pair.first, pair.second, models):
        return _conflict_as_answers(pair, models)
    if _differ_in_a_unit(pair.first, pair.second):
        return not allows_several_values(pair.first)
    if _say_the_same(pair.first, pair.second):
        return False
    if is_negated(pair.first) == is_negated(pair.second) and all(map(allows_several_values, (pair.first, pair.second))):
        return False
    if pair.question.form is QuestionType.TOPIC and _give_two_amounts(terms_of(pair.question.focus), first, second):
        return True
    # Without the judge, two answers are taken to differ unless one only adds to the other.
    differ = bool(first.lacks(second.words) and second.lacks(first.words))
    return is_negated(pair.first) != is_negated(pair.second) or (differ and not _takes_a_list(pair.question))


def _conflict_as_answers(pair: PassagePair, models: LoadedModels) -> bool:
    """Sentences that differ only in the answer clash. Items of a list seldom do, nor do spellings of one amount."""
    asks_for_a_detail = pair.question.form is QuestionType.DETAIL
    amounts = [quantities_or_periods(text) for text in (pair.first, pair.second)]
    agree = asks_for_a_detail and asks_for_an_amount(pair.question.focus) and all(amounts) and all_agree(*amounts)
    takes_a_list = asks_for_a_detail and (_takes_a_list(pair.question) or allows_several_values(pair.first))
    if not takes_a_list and differ_only_in_the_answer(pair) and not _say_the_same(pair.first, pair.second):
        return True
    score = judge_conflict(pair.first, pair.second, models)
    margin = _LIST_MARGIN * takes_a_list + _SAME_AMOUNT_MARGIN * agree
    return score.why == _OTHER_AMOUNT.why or score.odds - margin >= THRESHOLDS[Task.CONFLICTS].unsure


def differ_only_in_the_answer(pair: PassagePair) -> bool:
    """Whether they are one sentence, but for a few words that the question lacks. An unlikely answer is still one."""
    first, second, asked = terms_of(pair.first), terms_of(pair.second), terms_of(pair.question.focus)
    spans = _differing_spans(first.all, second.all)
    start = _common_prefix_length(first.all, second.all)
    frame = terms_of(join_words([*first.all[:start], *first.all[start + len(spans[0]) :]]))
    is_framed = len(frame.all) >= _MIN_FRAME_WORDS and frame.lacks(asked.words) == second.lacks(
        first.lacks(asked.words)
    )
    answers = [" ".join(word.typed for word in span) for span in spans]
    return (
        pair.question.form is QuestionType.DETAIL
        and is_framed
        and all(0 < len(span) <= _MAX_ANSWER_WORDS for span in spans)
        and all(terms_of(answer).lacks(span) for answer, span in zip(answers, spans[::-1], strict=True))
        and all(is_expected_answer_type(pair.question.focus, answer) is not False for answer in answers)
    )


def judge_conflict(first: str, second: str, models: LoadedModels) -> MatchScore:
    """How surely the judge finds that two notes cannot both be true. It reads them in both orders."""
    if not _can_judge(first, second, models) or _say_the_same(first, second):
        return NO_MATCH
    first, second = sorted([first, second])
    if (odds := models.log_odds(Pair(Task.CONFLICTS, first, second))) > _PLAINLY_COMPATIBLE:
        odds = (odds + models.log_odds(Pair(Task.CONFLICTS, second, first))) / 2
    if _differ_in_a_unit(first, second) and not allows_several_values(first):
        return _OTHER_AMOUNT._replace(odds=odds)
    return score_of(Task.CONFLICTS, odds, "they cannot both be true", "they may contradict each other")


def prefilter_score(earlier: str, later: str, similarity: float) -> float | None:
    """Scores a pair without running a model. None means that the judge need not read it."""
    first, second = terms_of(earlier), terms_of(later)
    shares = first.share_of(second.informative), second.share_of(first.informative)
    near = nearness(similarity, max(shares))
    return near if near >= _WORTH_COMPARING and not _are_namesakes(earlier, later) else None


def _are_namesakes(first: str, second: str) -> bool:
    """Whether each opens with a name that the other lacks, and they have no name in common."""
    names = [[word for word in names_in(text) if word.typed.istitle()] for text in (first, second)]
    subjects = [terms_of(text).words[:1] for text in (first, second)]
    return all(subject and subject == own[:1] for subject, own in zip(subjects, names, strict=True)) and not (
        terms_of(second).share_of(names[0]) or terms_of(first).share_of(names[1])
    )


def prefetch_replacement(earlier: str, later: str, models: LoadedModels) -> None:
    if _can_judge(earlier, later, models) and not _say_the_same(earlier, later):
        models.prefetch_odds(Pair(Task.REPLACES, earlier, later))


def judge_replacement(earlier: str, later: str, models: LoadedModels) -> MatchScore:
    """How surely the judge finds that the later note ends or replaces the earlier one."""
    if not _can_judge(earlier, later, models) or _say_the_same(earlier, later):
        return NO_MATCH
    odds = models.log_odds(Pair(Task.REPLACES, earlier, later))
    return score_of(Task.REPLACES, odds, "it ends or replaces it", "it may end or replace it")


def may_replace(earlier: str, later: str, models: LoadedModels) -> bool:
    """Without the judge, a note may replace another that has much the same words."""
    if _can_judge(earlier, later, models):
        return bool(judge_replacement(earlier, later, models).level)
    first, second = terms_of(earlier), terms_of(later)
    return min(first.share_of(second.words), second.share_of(first.words)) >= _ALIKE_WORDS and not _say_the_same(
        earlier, later
    )


def are_contradictory(pair: NotePair, models: LoadedModels) -> bool:
    """No question shows that the two have one subject, so more is asked than of two answers.

    Manuals are full of alike sentences on other cases, which the judge takes for contradictions. So beside one it must
    be surer, and between two only amounts count.
    """
    first, second, similarity, from_manuals = pair
    if not _can_judge(first, second, models):
        return differ_in_an_amount(first, second)
    if from_manuals == 2 and not differ_in_an_amount(first, second):
        return False
    if (prefilter_score(first, second, similarity) or 0) < _SAME_SUBJECT:
        return False
    score = judge_conflict(first, second, models)
    return score.level is MatchLevel.SURE and not (score.narrow and from_manuals == 1)


def _can_judge(first: str, second: str, models: LoadedModels) -> bool:
    return models.can_judge and terms_of(first).is_english and terms_of(second).is_english


def _say_the_same(first: str, second: str) -> bool:
    is_repeated = join_words(terms_of(first).all) == join_words(terms_of(second).all)
    return (is_repeated and not _differ_in_a_unit(first, second)) or _respell_an_amount(first, second)


def _same_but_for_amounts(first: str, second: str) -> bool:
    return join_words(terms_of(without_quantities(first)).all) == join_words(terms_of(without_quantities(second)).all)


def _differ_in_a_unit(first: str, second: str) -> bool:
    """Whether they have the same words, but for "5 MB" and "5 GB", or "$2 million" and "$2 billion"."""
    first_amounts, second_amounts = quantities_or_periods(first), quantities_or_periods(second)
    if len(first_amounts) != len(second_amounts) or not _same_but_for_amounts(first, second):
        return False
    pairs = [(a, b) for a, b in zip(first_amounts, second_amounts, strict=True) if not are_equal(a, b)]
    digits = [re.findall(r"\d+", words_to_digits(text)) for text in (first, second)]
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
    start, amounts = _common_prefix_length(first_words, second_words), _differing_spans(first_words, second_words)
    if not all(amount and all(term_of(word).isdigit() for word in amount) for amount in amounts):
        return False
    before = next((word for word in reversed(first_words[:start]) if not word.plain.isdigit()), None)
    return before is not None and before.plain in _BEFORE_AN_AMOUNT


def share_a_kind_of_amount(first: str, second: str) -> bool | None:
    """Whether both state a price, say, or both a duration. A bare number is of any kind. None if one has no amount."""
    kinds = [{amount.dimension for amount in extract_quantities(words_to_digits(text))} for text in (first, second)]
    return bool(kinds[0] & kinds[1] or None in kinds[0] | kinds[1]) if all(kinds) else None


def changed_figure(earlier: str, later: str) -> dict[str, str]:
    """The amount that the later text changes, and its new one, as they are written. Empty unless just one pair fits."""
    pairs = [
        (old, new)
        for old in extract_quantities(earlier)
        for new in extract_quantities(later)
        if new.dimension in (old.dimension, None)
    ]
    pairs = [(old, new) for old, new in pairs if old.dimension == new.dimension] or pairs
    if len(pairs) != 1 or are_equal(*pairs[0]):
        return {}
    return {_as_written(pairs[0][0], earlier): _as_written(pairs[0][1], later)}


def _as_written(amount: Quantity, text: str) -> str:
    start, end = amount.span
    return text[start:end] + "".join(takewhile(str.isalpha, text[end:]))  # As in "15p".


def _differing_spans(first: list[Word], second: list[Word]) -> list[list[Word]]:
    """What is left of each, without the words that they start and end with alike."""
    start = _common_prefix_length(first, second)
    end = _common_prefix_length(first[start:][::-1], second[start:][::-1])
    return [words[start : len(words) - end] for words in (first, second)]


def _common_prefix_length(first: list[Word], second: list[Word]) -> int:
    """How many words they start with alike."""
    return sum(takewhile(bool, (term_of(a) == term_of(b) for a, b in zip(first, second, strict=False))))


def _takes_a_list(question: ParsedQuestion) -> bool:
    return (
        question.form is QuestionType.TOPIC
        or bool(_LISTING.search(question.focus))
        or allows_several_values(question.focus)
    )
