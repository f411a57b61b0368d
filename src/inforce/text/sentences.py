"""Splits text into sentences."""

import re

from inforce.text.dates import MONTH_ABBREVIATIONS
from inforce.text.lexicon import compile_grammar

# A longer sentence is cut into pieces, which bounds the time that any pattern takes on a sentence.
MAX_SENTENCE_CHARS = 500
_PIECE = re.compile(rf"\S.{{0,{MAX_SENTENCE_CHARS - 1}}}(?= |$)|\S{{{MAX_SENTENCE_CHARS}}}")
_BREAK = compile_grammar(
    r"(?<=[?!。？！])\s+|(?<=[。？！])|\s[—–-]\s(?=(?:WH|AUX)\b)"
    r"|(?<=\.)(?-i:(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Jr|Sr|No|vs)\.)(?<!\bMrs\.)(?<!\b[ei]\.[ge]\.))"
    + "".join(rf"(?<!\b{short}\.)" for short in (*MONTH_ABBREVIATIONS, *"inc ltd etc co corp bros prof".split()))
    + r"\s+"
)
_MAY_BREAK = re.compile("[.?!—–-] |[。？！]")  # Most texts are one sentence, which this shows far sooner.


def split_sentences(text: str) -> list[str]:
    lines = [" ".join(line.split()) for line in text.splitlines()]
    if len(text) <= MAX_SENTENCE_CHARS and not any(map(_MAY_BREAK.search, lines)):
        return list(filter(None, lines))
    return [piece.strip() for line in lines for part in _BREAK.split(line) for piece in _PIECE.findall(part)]


def split_if_long(words: str) -> list[str]:
    """Return a table cell or similar text in one piece, unless it is far too long to treat as a sentence."""
    return [words] if len(words) <= 2 * MAX_SENTENCE_CHARS else split_sentences(words)
