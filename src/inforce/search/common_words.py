"""English words that do not say what a question is about."""

from functools import cache

from inforce.search.words import words_of

FUNCTION_WORDS = frozenset(
    """
    a about am an and any are as at be been being by can could did do does for from had has have how i in is it its
    me much many my of on or our ours per please shall should that the there these they this those to us
    was we were what when where which who whom whose why will with would you your
    """.split()
)
# They matter to a key or a date, and say little of what a sentence is about.
MINOR_WORDS = frozenset(
    """
    all also anyone anything but each every he her him his if into just may might must no not once only onto or out
    own she so some someone something t than their them then up very
    """.split()
)
# Common in other languages of the Latin script, and rare in English.
FOREIGN_WORDS = frozenset(
    """
    al che como con cual cuando cuanto da das de dei del dem den der des det di donde du ein eine el em en er est et fur
    het hoe ich il ist je jest la las le les los mit nao nicht nie och ou para pas por pour qual quale quand quando que
    quel quelle qui quien se sie sind sont su un una und une uma voor vous wann wat welche wer wie wir wird wo zijn zu
    """.split()
)
YES_OR_NO = frozenset("is are was were do does did has have will".split())
# The function words that a question may leave out of a key.
GLUE = frozenset("a an and for of per the".split())
ACTS_OF_DECIDING = frozenset("agreed approve approved chosen confirmed decide decided set".split())

_FILLERS = """
    actual actually again agreed already applicable applies apply approved big check chosen configured confirm
    confirmed current currently decide decided default effect effective exact exactly find force get give hello here hi
    high just know latest long moment need now official present presently question quick remind right say set show still
    tell thanks today use valid value want asap btw lol pls plz rn thx whats
"""
# Kinds of thing and ways of asking, which the answer to "Which tool did we pick for mail?" need not name.
_LIGHT = """
    anymore aren choose chose come deal didn doesn don framework go got handle happen instead isn keep kind library like
    look make new over package pick platform product provider put really run see select service software solution sort
    system take thing tool type vendor way went work
"""


def is_filler(stem: str) -> bool:
    """Whether a word only frames the question. A key that contains such a word still needs it."""
    return stem in _stems(_FILLERS)


def is_light(stem: str) -> bool:
    return stem in _stems(_LIGHT)


@cache
def _stems(words: str) -> frozenset[str]:
    return frozenset(word.stem for word in words_of(words))
