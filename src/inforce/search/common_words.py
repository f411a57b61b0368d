"""English words that do not say what a question is about."""

from functools import cache

from inforce.search.words import words_of

FUNCTION_WORDS = frozenset(
    """
    a about am an and any are as at be been being by can could did do does for from had has have how i in is it its
    me much many my of on or our ours per please shall should that the their there these they this those to under us
    was we were what when where which who whom whose why will with would you your
    """.split()
)
YES_OR_NO = frozenset("is are was were do does did has have will".split())
NEGATIONS = frozenset("not no never without except excluding other outside t".split())

_FILLERS = """
    actual actually again agreed already applicable applies apply approved back check chosen confirm confirmed current
    currently decide decided effect effective exact exactly find force give going high hello hi just know latest
    long look moment need now official present presently remind right say set show still tell thanks then today
    up use valid value want
"""


def is_filler(stem: str) -> bool:
    """Whether a word only frames the question. A key that contains such a word still needs it."""
    return stem in _filler_stems()


@cache
def _filler_stems() -> frozenset[str]:
    return frozenset(word.stem for word in words_of(_FILLERS))
