"""Whether a correction tells what is so ("No, it is on port 6379"), apart from anything that it forbids."""

from inforce.text.patterns import patterns_of
from inforce.text.prohibitions import WORD_CLASSES, clauses_in, only_forbids, without_alert

_correction_pattern = patterns_of(**WORD_CLASSES)
_PARTS = _correction_pattern(r"[;:] |, | [—–-] ")
_DEMANDS_OR_DOUBTS = _correction_pattern(
    r"\?$|\b(?:before|unless|until|without|first(?=\W*$|,)|verif\w+|confirm\w*|double-check|approv\w+"
    r"|sign[- ]?off|permission|pending|(?:needs?|under|requires?) (?:\w+ )?review"
    r"|whether|unknown|unclear|undecided|unconfirmed|unverified|unreliable|not (?:yet|sure|final|known)|tbd|might"
    r"|confidential|secret|private)\b|^(?:always )?(?:check|ask|consult)\b"
)
_FAULTS = _correction_pattern(
    r"\b(?:wrong|incorrect|outdated|out of date|stale|mistake|typo|not (?:right|correct|true))\b"
)
_HAS_A_VERB = _correction_pattern(
    r"\b(?:is|are|uses?|(?:the|our) (?:\w+ ){1,3}\w+s (?:on|in|at|from|to))\b|['’]s (?:on|in|at)\b"
)
_RETORT = _correction_pattern(
    r"^(?:(?:no|nope|actually|correction|(?:that(?: is|['’]s) )?(?:wrong|incorrect))[,:;.!] )+"
)
_NO_FACT = _correction_pattern(
    r"(?:not|but not|never|if|when|because|(?!use )(?:please )?VERB (?:the|an?|it|them|all|any))\b"
)


def demands_or_doubts(sentence: str) -> bool:
    """Whether it sets a condition or leaves something open, so that it settles nothing."""
    return bool(_DEMANDS_OR_DOUBTS.search(sentence))


def is_a_retort(sentence: str) -> bool:
    """Whether it opens by contradicting what was said before it."""
    return bool(_RETORT.match(sentence))


def without_retort(sentence: str) -> str:
    return _RETORT.sub("", sentence)


def states_a_fact(sentence: str) -> bool:
    """Whether some part of it does more than forbid, or than call something wrong."""
    parts = _PARTS.split(without_alert(sentence).rstrip(" .!"))
    if any(map(_is_a_ban, parts)):
        # Beside a ban, a part without a verb is the case that it is for, or more of what it forbids.
        return any(_tells(part) and _HAS_A_VERB.search(part) for part in parts)
    return any(map(_tells, parts)) or (len(parts) == 2 and ": " in sentence and not _FAULTS.search(sentence))


def _is_a_ban(part: str) -> bool:
    return only_forbids(part) and any(clause.form for clause in clauses_in(part))


def _tells(part: str) -> bool:
    return " " in part and not (_is_a_ban(part) or _FAULTS.search(part) or _NO_FACT.match(part))
