"""Finds the amounts by which a text describes a case, each with the words that say what it measures."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from inforce.text.check_conditions import bound_of
from inforce.text.lexicon import FUNCTION_WORDS, YES_NO_OPENERS, pattern_compiler
from inforce.text.numbers import words_to_digits
from inforce.text.quantities import AMOUNT, Quantity, extract_quantities
from inforce.text.question_dates import tense_of, without_times
from inforce.text.sentences import split_sentences
from inforce.text.tokens import stems_of

_REACH = 80  # Characters on either side of an amount that may belong to its phrase.
_pattern = pattern_compiler(
    AMOUNT=AMOUNT,
    ROUGHLY=r"about|around|roughly|approximately|nearly|almost|maybe|perhaps|another|add|adding|not",
    LINK=r"is|are|was|of|at|worth|comes? to|totall?(?:s|ing)?|weigh(?:s|ing)|aged|will be|that|which|exactly|only",
    NOUN=rf"(?!(?:{'|'.join(sorted(FUNCTION_WORDS))}|or|but|if|each)\b)[^\W\d]+",
    PERSON=r"i|s?he|who|son|daughter|child|kid|wife|husband|mother|father|mum|mom|dad|partner|friend",
)
_AMOUNT = _pattern("AMOUNT")
_JOINS = _pattern(r" ?[-–] ?| (?:to|or) ")
_LIMIT = _pattern(r"\b(?:(?P<most>up to|at most|a maximum of)|at least|a minimum of) $")
_SUPPOSES = _pattern(
    r"\b(?:(?:if|when) (?:i|we|you|they) |to )(?:buy|order|take|book|need|have|send|ship|spend|stay|bring) (?:an? )?$"
)
_NEGATES = _pattern(r"\b(?:no|not) $")
_LABEL = _pattern(r"\b(?P<label>NOUN)(?P<links>(?: (?:LINK|ROUGHLY)\b)*) ?[:=]? ?$")
_COUNTED = _pattern(r"(?:[ -]NOUN){1,2}")
_DESCRIBED = _pattern(r"(?:[ -]olds?\b)?(?P<thing> NOUN(?! NOUN)\b)?")
_ARTICLE = _pattern(r"\b(?:an?|my|our|the|this) $")
_OF_THE_CASE = _pattern(r"\b(?:for|on) (?:(?:an?|my|our|the|this) )?$")
_LOOSE_BEFORE = _pattern(r"(?:\b(?:ROUGHLY) |~ ?|\d ?[x×] ?)$")
_LOOSE_AFTER = _pattern(r" (?:more|extra|additional|fewer|less|further|ago)\b|(?:[ -]\w+)? (?:each|apiece|or so)\b")
_AGE_BEFORE = _pattern(r"(?:\b(?:PERSON)(?: is| am|['’][sm]| (?:just )?turn(?:s|ed))|\baged?|\bchild of) $")
_AGE_AFTER = _pattern(r"[ -](?:olds?|of age)\b| ?y/?o\b")
_STILL = _pattern(r"\b(?:still|really|now|it) $")


class AmountPhrase(NamedTuple):
    """An amount in a text, or a span of amounts such as "more than 40" or "10 to 20".

    `number` is then written as a range. `neighbours` are the stems that may name what it measures, and `words` is all
    of the phrase, such as "team of 25".
    """

    quantity: Quantity
    number: str
    unit: str
    neighbours: frozenset[str]
    words: str
    is_age: bool  # "She is 17."
    is_loose: bool  # "About 50", "5 more", or told of the past.
    is_offered: bool  # "Is it still 10%?"
    is_the_case: bool  # "For $120."
    is_year: bool
    is_linked: bool  # "An order of 12", unlike "order 12" and "12 orders".

    def as_value(self, unit: str) -> str:
        """The amount as a scope's value. Of whole things, more than 9 is 10 or more."""
        if not (unit or self.unit) and (bound := re.fullmatch(r">(\d+)\.\.|\.\.<(\d+)", self.number)):
            return f"{int(bound[1]) + 1}.." if bound[1] else f"..{int(bound[2]) - 1}"
        return f"{self.number} {unit}".strip()


@lru_cache(maxsize=64)
def find_amount_phrases(text: str) -> tuple[AmountPhrase, ...]:
    """The amounts of a text, other than its dates, times and ordinals."""
    sentences = (" ".join(words_to_digits(_without_dates(sentence)).split()) for sentence in split_sentences(text))
    return tuple(phrase for sentence in sentences for phrase in _phrases_in(sentence))


def _without_dates(sentence: str) -> str:
    """In "I joined 6 years ago", the span may be what is measured, so it stays."""
    is_a_span = not sentence.endswith("?") and re.search(r"\bago\b", sentence)
    return sentence if is_a_span else without_times(sentence)


def _phrases_in(sentence: str) -> Iterator[AmountPhrase]:
    sentence = re.sub(r"(?<=\d)[-–](?=\d)", " to ", sentence)
    sentence = re.sub(r"(?<=\d)\+", " or more", sentence)
    quantities = [
        quantity
        for quantity in extract_quantities(sentence)
        if quantity.dimension != "time" and not re.search(r"\d(?:st|nd|rd|th)$", sentence[slice(*quantity.span)])
    ]
    is_told_of_the_past = bool(quantities) and not sentence.endswith("?") and tense_of(sentence) == "past"
    low: Quantity | None = None
    for quantity, following in zip(quantities, [*quantities[1:], None], strict=False):
        if not low and following and _are_ends(quantity, following, sentence):
            low = quantity
            continue
        phrase = _phrase(quantity, low, sentence)
        yield phrase._replace(is_loose=phrase.is_loose or is_told_of_the_past)
        low = None


def _are_ends(low: Quantity, high: Quantity, sentence: str) -> bool:
    between = sentence[low.span[1] : high.span[0]]
    is_joined = _JOINS.fullmatch(between) or (between == " and " and sentence.endswith("etween ", 0, low.span[0]))
    is_alike = low.dimension is None or (low.dimension, low.size) == (high.dimension, high.size)
    return bool(is_joined) and is_alike and low.number < high.number


def _phrase(quantity: Quantity, low: Quantity | None, sentence: str) -> AmountPhrase:
    number, start, end = _extent(quantity, low, sentence)
    *_, typed = _AMOUNT.finditer(sentence, *quantity.span)
    unit = typed["unit"] or typed["sign"] or ""
    before, after = sentence[max(0, start - _REACH) : start], sentence[quantity.span[1] : quantity.span[1] + _REACH]
    after = re.sub(r"^ or (?:more|fewer|less)\b", "", after)
    counted, label = _COUNTED.match(after), _LABEL.search(before)
    is_age = bool(_AGE_AFTER.match(after) or (_AGE_BEFORE.search(before) and (unit or not counted)))
    neighbours = [unit, counted[0] if counted else ""]
    if label and (unit or not counted):
        neighbours.append(label["label"])
    if counted and not unit:
        noun = re.split("[ -]", counted[0])[1]
        end = max(end, sentence.index(noun, quantity.span[1]) + len(noun))
    if (described := _DESCRIBED.match(sentence, end)) and (is_age or _ARTICLE.search(before)):
        end = described.end()
    if label and (label["links"] or is_age):
        start -= len(label[0])
    elif supposes := _SUPPOSES.search(before):
        start -= len(supposes[0])
    is_the_case = bool(_OF_THE_CASE.search(before) or _SUPPOSES.search(before))
    asks_whether = sentence[:20].split()[0].lower() in YES_NO_OPENERS
    is_described = is_the_case or is_age or bool(label and label["links"]) or bool(_ARTICLE.search(before))
    return AmountPhrase(
        quantity,
        number,
        unit,
        frozenset(stems_of(" ".join(neighbours))),
        sentence[start:end],
        is_age,
        is_loose=bool(_LOOSE_BEFORE.search(before) or _LOOSE_AFTER.match(after) or quantity.may_be_thousands),
        is_offered=bool(_STILL.search(before) and sentence.endswith("?")) or (asks_whether and not is_described),
        is_the_case=is_the_case,
        is_year=not (unit or counted) and bool(re.fullmatch(r"(?:19|20)\d\d", typed[0])),
        is_linked=bool(label and label["label"] != label[0].strip()),
    )


def _extent(quantity: Quantity, low: Quantity | None, sentence: str) -> tuple[str, int, int]:
    """The number or range that is meant, and where its words start and end."""
    number, (start, end) = _digits(quantity), quantity.span
    if low:
        return f"{_digits(low)}..{number}", len(sentence[: low.span[0]].removesuffix("between ")), end
    if limit := _LIMIT.search(sentence, max(0, start - _REACH), start):
        return f"..{number}" if limit["most"] else f"{number}..", limit.start(), end
    if not (bound := bound_of(quantity, sentence)):
        return number, start, end
    above, inclusive, start, end = bound.above, bound.inclusive, min(start, bound.words[0]), max(end, bound.words[1])
    if negation := _NEGATES.search(sentence, max(0, start - _REACH), start):
        above, inclusive, start = not above, not inclusive, negation.start()
    return f"{'>' * (not inclusive)}{number}.." if above else f"..{'<' * (not inclusive)}{number}", start, end


def _digits(quantity: Quantity) -> str:
    return format(Decimal(str(round(quantity.number, 9))).normalize(), "f")
