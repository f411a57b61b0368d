"""Splits a message into the texts that `recall` searches for: the whole, its sentences, and their listed items."""

import re
from collections.abc import Callable
from typing import NamedTuple

from inforce.text.clauses import REFERS_BACK
from inforce.text.question import QuestionType, parse_question
from inforce.text.sentences import split_sentences
from inforce.text.small_talk import is_small_talk
from inforce.text.terms import term_of, terms_of

_END_CHARS = 1000  # A long message is cut to so many characters from its ends. The embedder reads no more.


_MAX_DEPENDENT_WORDS = 1  # A question with so few terms is searched for with the sentence before it.


_MAX_PARTS = 12


_MAX_GROUPS = 48


_GROUP_CHARS = 400  # In a longer message, neighbouring sentences are searched for together.


_LISTING = re.compile(r"[,;:] (?:and |or |but |then )?| (?:and|as well as|plus) ", re.IGNORECASE)


class SearchText(NamedTuple):
    """A text to search for. `asks` is false if the text only gives background to the question."""

    text: str
    asks: bool = True


def build_search_texts(message: str, is_common: Callable[[str], bool]) -> list[SearchText]:
    """Return the texts to search for: the whole message, then its sentences and the things that they list.

    `is_common` says whether a token occurs in many of the memory's passages.
    """
    is_short = len(message) <= 2 * _END_CHARS
    whole = message if is_short else f"{message[: _END_CHARS // 2]}\n{message[-_END_CHARS // 2 :]}"
    sentences = [sentence for sentence in dict.fromkeys(split_sentences(message)) if _has_words(sentence)]
    if not sentences:
        return []
    if len(sentences) > _MAX_PARTS:
        # In a long message, pasted material is usually in the middle, and the question at either end.
        ends = [SearchText(sentence, _is_a_question(sentence)) for sentence in (*sentences[:2], *sentences[-3:])]
        return [SearchText(whole), *ends, *(SearchText(run, asks=False) for run in _group_sentences(sentences[2:-3]))]
    parts = [SearchText(sentence, _is_a_question(sentence)) for sentence in sentences]
    for index, part in enumerate(parts[1:], 1):  # "Can I keep it?" is about the sentence before it.
        if part.asks and REFERS_BACK.search(part.text) and len(terms_of(part.text).informative) <= _MAX_DEPENDENT_WORDS:
            parts[index] = SearchText(f"{sentences[index - 1]} {part.text}")
    if not any(part.asks for part in parts):
        parts = [SearchText(sentence) for sentence in sentences]
    listed = [SearchText(item) for part in parts if part.asks for item in _listed_items(part.text, is_common)]
    by_words = {terms_of(whole).stems: SearchText(whole)}
    for query in [*parts, *listed[:_MAX_PARTS]]:
        by_words.setdefault(terms_of(query.text).stems, query)
    return list(by_words.values())


def _listed_items(sentence: str, is_common: Callable[[str], bool]) -> list[str]:
    """Split a list into its items, each with the sentence's rare names.

    In "the budget, date and vendor of Alder", each item is about Alder.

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
    return sentence.endswith("?") or parse_question(sentence).form is not QuestionType.TOPIC


def _group_sentences(sentences: list[str]) -> list[str]:
    size = max(_GROUP_CHARS, sum(map(len, sentences)) // _MAX_GROUPS)
    runs = [""]
    for sentence in sentences:
        if len(runs[-1]) >= size:
            runs.append("")
        runs[-1] = f"{runs[-1]} {sentence}".lstrip()
    return runs
