"""Recognises small talk: greetings, thanks, go-aheads and bare requests for help, which are about nothing."""

from inforce.text.lexicon import FUNCTION_WORDS, MINOR_WORDS, is_filler, pattern_compiler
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
