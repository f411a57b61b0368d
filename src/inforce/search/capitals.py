"""Names in a question that was typed without capitals. The passages that it found show which words they are."""

import re
from collections.abc import Sequence

from inforce.search.terms import terms_of
from inforce.search.words import Word

_OPENS_WITH_A_NAME = re.compile(r"[A-Z][a-z]*[a-rt-z](?<!ing)(?:['’]s| is| was| has) |(?!The |Our |An? )[A-Z]\w+ [A-Z]")
_PASSAGES = 3


def names_in(passage: str) -> list[Word]:
    """With its first word, if that is likely to be one."""
    said = terms_of(passage)
    return [*(said.words[:1] if _OPENS_WITH_A_NAME.match(passage) else []), *said.names]


def with_capitals(question: str, passages: Sequence[str]) -> str:
    if not question[1:].islower():
        return question
    asked = terms_of(question).words
    nearest = sorted(passages, key=lambda passage: (-terms_of(passage).share_of(asked), passage))[:_PASSAGES]
    common = {word.typed for passage in passages for word in terms_of(passage).words}
    names = {word.typed.lower(): word.typed for passage in nearest for word in names_in(passage)}
    return re.sub(r"\w+", lambda word: word[0] if word[0] in common else names.get(word[0], word[0]), question)
