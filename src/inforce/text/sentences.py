"""Splits text into sentences, and recognises the sentences that are only small talk."""

import re

from inforce.text.dates import MONTH_ABBREVIATIONS
from inforce.text.lexicon import FUNCTION_WORDS, MINOR_WORDS, compile_grammar, is_filler, pattern_compiler
from inforce.text.tokens import stems_of, words_of

_SMALL_TALK_WORDS = """
    afternoon again ahead alright awesome bye carry cheers continue cool done evening excellent fine fixed good goodbye
    go got great haha hello help hey hi hm hmm lgtm lol look make morning nice nope oh ok okay one other perfect proceed
    really retry right sense sorry sound sure thanks thx try ty understood wait well work wow yay yeah yep yes yup
"""
_pattern = pattern_compiler(FINE=r"ok|okay|fine|alright|(?:all )?right|safe|allowed|permitted|free|good")
_SMALL_TALK_PHRASE = _pattern(
    r"(?:(?:(?:can|could) you |please )?(?:help|check|confirm|advise|tell me|let me know)(?: me)?"
    r"(?: with)?(?: that| this)?"
    r"|do you (?:know|remember)|any ideas?|(?:is|does) that (?:make sense|(?:sound |look )?FINE)|thanks?(?: you)?)"
    r"(?:,? please)?\W*"
)
# "How does it work?" consists of small-talk words too, but asks about what was said before.
_OPENS_A_QUESTION = _pattern(r"(?:wh(?:at|ich|o|en|ere|y)|how|is|are|was|were|do|does|did|has|have)\b")

# A longer sentence is cut into pieces, which bounds the time that any pattern takes on a sentence.
MAX_SENTENCE_CHARS = 500
_PIECE = re.compile(rf"\S.{{0,{MAX_SENTENCE_CHARS - 1}}}(?= |$)|\S{{{MAX_SENTENCE_CHARS}}}")
_BREAK = compile_grammar(
    r"(?<=[?!。？！])\s+|(?<=[。？！])|\s[—–-]\s(?=(?:WH|AUX)\b)"
    r"|(?<=\.)(?-i:(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Jr|Sr|No|vs)\.)(?<!\bMrs\.)(?<!\b[ei]\.[ge]\.))"
    + "".join(rf"(?<!\b{short}\.)" for short in (*MONTH_ABBREVIATIONS, *"inc ltd etc co corp bros prof".split()))
    + r"\s+"
)


def is_small_talk(sentence: str) -> bool:
    """Whether the sentence is only a greeting, thanks, a go-ahead or a bare request for help."""
    if _SMALL_TALK_PHRASE.fullmatch(sentence):
        return True
    chat = stems_of(_SMALL_TALK_WORDS)
    stems = {
        word.stem for word in words_of(sentence) if word.plain not in FUNCTION_WORDS and word.plain not in MINOR_WORDS
    }
    others = stems.difference(chat)
    return others != stems and all(map(is_filler, others)) and not _OPENS_A_QUESTION.match(sentence)


def split_sentences(text: str) -> list[str]:
    lines = (" ".join(line.split()) for line in text.splitlines())
    return [piece.strip() for line in lines for part in _BREAK.split(line) for piece in _PIECE.findall(part)]


def split_if_long(words: str) -> list[str]:
    """Return a table cell or similar text in one piece, unless it is far too long to treat as a sentence."""
    return [words] if len(words) <= 2 * MAX_SENTENCE_CHARS else split_sentences(words)
