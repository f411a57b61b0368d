"""English word lists that the parsers share, and a compiler of regular expressions with named word classes."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, cast

from inforce.text.tokens import words_of

FUNCTION_WORDS = frozenset(
    """
    a about am an and any are as at be been being by can could did do does for from had has have how i in is it its
    me much many my of on or our ours per please shall should that the there these they this those to us
    was we were what when where which who whom whose why will with would you your
    """.split()
)
# These words count in a key or a date, but say little about a sentence's topic.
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
YES_NO_OPENERS = frozenset("is are was were do does did has have will".split())
# The function words that a question may leave out of a key.
OPTIONAL_KEY_WORDS = frozenset("a an and for of per the".split())
ACTS_OF_DECIDING = frozenset("agreed approve approved chosen confirmed decide decided set".split())

_FILLERS = """
    actual actually again agreed already applicable applies apply approved big check chosen configured confirm
    confirmed current currently decide decided default effect effective exact exactly find force get give hello here hi
    high just know latest long moment need now official present presently question quick remind right say set show still
    tell thanks today use valid value want asap btw lol pls plz rn thx whats
"""
# Kinds of thing and ways of asking, which the answer to "Which tool did we pick for mail?" need not name.
_GENERIC = """
    anymore aren choose chose come deal didn doesn don framework go got handle happen instead isn keep kind library like
    look make new over package pick platform product provider put really run see select service software solution sort
    system take thing tool type vendor way went work
"""

# The headings of decision records, in lower case and without numbers or markup.
DECISION_HEADING = re.compile(r"(?:the )?(?:decisions?|decision outcome|outcome|resolution|proposal|proposed solution)")
CONTEXT_HEADING = re.compile(r"context.*|problem.*|background|consequences|considered options|decision drivers")
# The same two parts, in records that have no section called "Decision".
WHAT_HEADING = re.compile(r"(?:what|how|(?:chosen |proposed )?(?:solution|approach|design)|detailed design)\??")
WHY_HEADING = re.compile(
    r"(?:why|motivation|rationale|(?:\w+ )?alternatives(?: considered)?|options(?: considered)?)\??"
)

# The verbs that orders commonly open with. They tell an order from bare search words even where no article follows.
COMMON_VERBS = frozenset(
    """
    accept add allow approve archive ask assign back bill block book bring build buy call cancel change charge check
    clear close commit confirm connect copy create cut delete deploy disable download draft drop edit email enable
    enter export extend file fill fix forward get give grant hire import increase install invite issue keep knock
    leave let lower make mark merge message move offer open order pay ping post print promise publish pull push put
    quote raise reboot refund reject release remove rename renew replace reply reset restart restore return revoke
    roll run save schedule sell send set share ship sign skip start stop store submit switch take tell text transfer
    turn update upgrade upload use waive wipe wire write
    """.split()
)

# With these verbs, "cannot" usually reports a failure ("cannot connect") and not a prohibition.
_MECHANICAL = """
    back build call check clear close confirm connect download fix get import install open reboot restart
    fill make ping print restore run save set start stop take tell turn
"""
_ALSO_CHOSEN = "access alter bypass combine contact disclose discount discuss exchange modify override reveal touch"
_IRREGULAR = "bought given kept left overridden paid sent sold told written"
_CHOSEN = sorted(COMMON_VERBS.difference(_MECHANICAL.split()).union(_ALSO_CHOSEN.split()))
# For patterns: acts that someone chooses to do, so that a rule can forbid them, and their past participles.
CHOSEN_ACT = "|".join(_CHOSEN)
CHOSEN_ACT_DONE = "|".join([*(rf"{verb}(?:d|\w?ed)?|{verb[:-1]}ied" for verb in _CHOSEN), *_IRREGULAR.split()])


def is_filler(stem: str) -> bool:
    """Whether a word only frames a question, as "currently" does. In a key, such a word must still be matched."""
    return stem in _stems(_FILLERS)


def is_generic(stem: str) -> bool:
    """Whether a word is too general to name a subject, as "tool" and "pick" are."""
    return stem in _stems(_GENERIC)


@cache
def _stems(words: str) -> frozenset[str]:
    return frozenset(word.stem for word in words_of(words))


class _LazyPattern:
    """A regular expression that is compiled on first use.

    Compiling all of them would add a tenth of a second to every command.
    """

    def __init__(self, source: Callable[[], str], flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, attribute := getattr(re.compile(self._source(), self._flags), name))
        return attribute


def compile_lazily(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, for a large pattern in a module that a keyed `get` imports."""
    return cast("re.Pattern[str]", _LazyPattern(lambda: pattern, flags))


def pattern_compiler(**classes: str) -> Callable[[str], re.Pattern[str]]:
    """Return a function that compiles patterns lazily, ignoring case, with each class name standing for its words."""
    names = re.compile(rf"(?<![A-Z_])(?:{'|'.join(classes)})(?![A-Z_])")

    def compile_with_classes(pattern: str) -> re.Pattern[str]:
        lazy = _LazyPattern(lambda: names.sub(lambda name: f"(?:{classes[name[0]]})", pattern), re.IGNORECASE)
        return cast("re.Pattern[str]", lazy)

    return compile_with_classes


# Compiles patterns in which these names stand for the word classes of English grammar.
compile_grammar = pattern_compiler(
    AUX=r"(?:is|are|was|were|do|does|did|has|have|had|can|could|may|might|must|shall|should|will|would)(?:n['’]t)?",
    WH=r"what|which|who|whom|whose|when|where|why|how",
    PREPOSITION=r"about|at|by|for|from|in|of|on|since|through|to|under|until|with",
    DETERMINER=r"the|a|an|this|that|these|those|my|our|your|his|her|their|its|all|some|any|every|both",
    PRONOUN=r"i|we|you|he|she|it|they|there|\w+one|\w+body",
    VERB="|".join(sorted(COMMON_VERBS)),
    ALLOWED=r"ok|okay|fine|alright|all right|safe|allowed|permitted|free|able",
    IRREGULAR=r"kept|held|paid|sent|built|made|sold|born|written|bought|due|set|run|done|taken|given|known",
    PAST=r"[a-z]{2,}(?<!e)ed|agreed|been|began|became|born|bought|broke|built|came|drove|fell|flew|gave|got|left|lost"
    r"|made|met|paid|quit|ran|said|saw|sent|sold|spent|told|took|went|won|wrote",
)
