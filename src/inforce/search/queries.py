"""Splits a message into the texts that are searched for: the whole, its sentences, and the things that they list."""

import re
from typing import NamedTuple

from inforce.search.phrasing import Form, phrasing_of, sentences_of
from inforce.search.terms import terms_of

_WHOLE = 1000  # Characters of each end. The embedder reads no more than that.
_MOST_PARTS = 12
_MOST_RUNS = 48
_RUN = 400  # Characters. In a longer message, neighbouring sentences are searched for together.
_LISTING = re.compile(r"[,;] (?:and |or |but |then )?| (?:and|as well as|plus) ", re.IGNORECASE)


class Query(NamedTuple):
    """`asks` is false for what only tells the circumstances."""

    text: str
    asks: bool = True


def queries_of(message: str) -> list[Query]:
    """The whole message comes first."""
    whole = message if len(message) <= 2 * _WHOLE else f"{message[: _WHOLE // 2]}\n{message[-_WHOLE // 2 :]}"
    sentences = [one for one in dict.fromkeys(sentences_of(message)) if _has_words(one)]
    if len(sentences) > _MOST_PARTS:
        # What is pasted lies in the middle, and what is asked at either end.
        ends = [Query(one, _asks(one)) for one in (*sentences[:2], *sentences[-3:])]
        return [Query(whole), *ends, *(Query(run, asks=False) for run in _runs(sentences[2:-3]))]
    parts = [Query(one, _asks(one)) for one in sentences]
    if not any(part.asks for part in parts):
        parts = [Query(one) for one in sentences]
    listed = [Query(item) for part in parts if part.asks for item in _LISTING.split(part.text) if _has_words(item)]
    by_words = {terms_of(whole).stems: Query(whole)}
    for query in [*parts, *listed[:_MOST_PARTS]]:
        by_words.setdefault(terms_of(query.text).stems, query)
    return list(by_words.values())


def _has_words(text: str) -> bool:
    return bool(terms_of(text).words)


def _asks(sentence: str) -> bool:
    return sentence.endswith("?") or phrasing_of(sentence).form is not Form.TOPIC


def _runs(sentences: list[str]) -> list[str]:
    size = max(_RUN, sum(map(len, sentences)) // _MOST_RUNS)
    runs = [""]
    for sentence in sentences:
        if len(runs[-1]) >= size:
            runs.append("")
        runs[-1] = f"{runs[-1]} {sentence}".lstrip()
    return runs
