"""Splits a message into the texts that are searched for: the whole, its sentences, and the things that they list."""

import re
from collections.abc import Callable
from typing import NamedTuple

from inforce.search.clauses import REFERS_BACK
from inforce.search.phrasing import Form, phrasing_of, sentences_of
from inforce.search.small_talk import is_small_talk
from inforce.search.terms import term_of, terms_of

_WHOLE = 1000  # Characters of each end. The embedder reads no more than that.
_LEANING = 1  # A question with no more words of its own leans on the sentence before it.
_MOST_PARTS = 12
_MOST_RUNS = 48
_RUN = 400  # Characters. In a longer message, neighbouring sentences are searched for together.
_LISTING = re.compile(r"[,;:] (?:and |or |but |then )?| (?:and|as well as|plus) ", re.IGNORECASE)


class Query(NamedTuple):
    """`asks` is false for what only tells the circumstances."""

    text: str
    asks: bool = True


def queries_of(message: str, is_common: Callable[[str], bool]) -> list[Query]:
    """The whole message comes first. `is_common` tells the tokens that much of the memory has."""
    whole = message if len(message) <= 2 * _WHOLE else f"{message[: _WHOLE // 2]}\n{message[-_WHOLE // 2 :]}"
    sentences = [one for one in dict.fromkeys(sentences_of(message)) if _has_words(one)]
    if not sentences:
        return []
    if len(sentences) > _MOST_PARTS:
        # What is pasted lies in the middle, and what is asked at either end.
        ends = [Query(one, _is_a_question(one)) for one in (*sentences[:2], *sentences[-3:])]
        return [Query(whole), *ends, *(Query(run, asks=False) for run in _runs(sentences[2:-3]))]
    parts = [Query(one, _is_a_question(one)) for one in sentences]
    for at, part in enumerate(parts[1:], 1):  # "Can I keep it?" is about what was just told.
        if part.asks and REFERS_BACK.search(part.text) and len(terms_of(part.text).telling) <= _LEANING:
            parts[at] = Query(f"{sentences[at - 1]} {part.text}")
    if not any(part.asks for part in parts):
        parts = [Query(one) for one in sentences]
    listed = [Query(item) for part in parts if part.asks for item in _items(part.text, is_common)]
    by_words = {terms_of(whole).stems: Query(whole)}
    for query in [*parts, *listed[:_MOST_PARTS]]:
        by_words.setdefault(terms_of(query.text).stems, query)
    return list(by_words.values())


def _items(sentence: str, is_common: Callable[[str], bool]) -> list[str]:
    """In "the budget, date and vendor of Alder", each item is about Alder.

    If most passages speak of Alder, though, the name would only drown out the item.
    """
    if not _LISTING.search(sentence):
        return []
    names = [word for word in terms_of(sentence).names if word.plain.isalpha()]
    rare = [word.typed for word in names if not is_common(term_of(word))]
    common = "|".join(word.typed for word in names if word.typed not in rare)
    items = _LISTING.split(re.sub(rf" (?:{common})\b(?:['’]s)?", "", sentence) if common else sentence)
    return [item if terms_of(f"of {item}").names else " ".join([*rare[:3], item]) for item in filter(_has_words, items)]


def _has_words(text: str) -> bool:
    return bool(terms_of(text).words) and not is_small_talk(text)


def _is_a_question(sentence: str) -> bool:
    return sentence.endswith("?") or phrasing_of(sentence).form is not Form.TOPIC


def _runs(sentences: list[str]) -> list[str]:
    size = max(_RUN, sum(map(len, sentences)) // _MOST_RUNS)
    runs = [""]
    for sentence in sentences:
        if len(runs[-1]) >= size:
            runs.append("")
        runs[-1] = f"{runs[-1]} {sentence}".lstrip()
    return runs
