"""Tells which sentences of instructions for a coding agent forbid something, and words each so that it stands alone.

Such files mostly describe a project, so the test is stricter than that for a correction, where a ban is expected.
"""

from inforce.text.lexicon import pattern_compiler
from inforce.text.prohibitions import (
    ORDER_VERBS,
    THE_EXCEPTION,
    WORD_CLASSES,
    introduces_banned_list,
    is_prohibition,
    item_as_prohibition,
    mid_sentence,
    normalise_prohibition,
    without_alert,
)

CROSS_MARKS = "❌✗✘✖🚫⛔"

_pattern = pattern_compiler(
    **WORD_CLASSES,
    ORDER=ORDER_VERBS,
    CONDITION=r"when(?:ever)?|if|while|during|before|after|in|inside|on|for|under",
    THESE=r"(?:(?:any|all) of )?(?:these|the following)",
)
_NO_BAN = _pattern(
    r"^(?:[^,:]+[,:] )?(?:prefer|consider|try)\b(?!.*\bNEVER )"
    r"|^no\b.*\b(?:needed|required|necessary|yet|exists?|available)\b"
    r"|^(?:if|when) [^,]*:$"
    r"|^(?!.*\b(?:NEVER|must|instead of|rather than|BANNED)\b)(?:"
    r"(?:always|only|use) .*\b(?:is|are|does|did|was|can|will|has|have|if|when|or) not\b|use (?:for|when|in|to) "
    r"|[^`/]* (?:is|are) read-only)"
)
_REMINDER = _pattern(
    r"\b(?:NEVER|(?:must|should) (?:not|never)) (?:forget|hesitate|worry|assume|expect|panic|be (?:afraid|surprised))\b"
)
# "Tests run in parallel and do not share state" has a subject, unlike "Keep it short and do not repeat the code".
_SECOND_VERB = _pattern(r"\b(?:and|but) NEVER |[,;] never (?!ORDER\b)\w+\W*$")
_WE_USE = _pattern(r"^(?:we|this (?:project|repo|repository)) uses? (?=[^,(]+(?:, | \()(?:not|never) )")
_ASIDE = _pattern(r"^((?:always |only )?use [^()]+) \(((?:not|never) [^()]+)\)")
_OPENS_AS_AN_ORDER = _pattern(
    r"(?:[^:]{1,40}: |CONDITION [^,]+, )?(?:please |WE (?:must |should )?)?(?:ORDER|NEVER|always|only|avoid)\b"
)
_DEMANDS_AN_OPTION = _pattern(
    r"(?:^|[,:;] |\b(?:must|should) )always (?:pass|use|add|include|specify|run|call|invoke)\b[^`]{0,20}"
    r"(?:`[^`]+`[^`]{0,12} with (?:the )?)?`?--?[a-z]"
)
_ONLY_ONE_TOOL = _pattern(r"(?:only use|use only) \S+$|use \S+ (?:only|exclusively)\b")
_RATHER_THAN = _pattern(r"^((?!use )ORDER .+?),? (?:rather than|instead of) (\w+ing\b.*`.*)")
_LEANS_BACK = _pattern(
    r"^(?!if |when ).*\bNEVER \w+ (?:that|this|so|those|these|(?:\w+ )?(?:it|them|here|there))\b"
    r"|\bNEVER (?:hand-)?(?:edit|modify|change|touch|commit|delete|use|run)(?: directly| manually| by hand)?\W*$"
    r"|^(?:it|they|this|these|those) (?:is|are|must|should)\b|^always \w+ (?:the )?`?-(?!.* with )"
)
_EXCEPTION = _pattern(rf"{THE_EXCEPTION}(?::| is| are)|except |unless ")
_CONDITION = _pattern(r"CONDITION (?!example|instance|particular|short|general|doubt)[^,:.]{1,80}")
_HEADS_BANS = _pattern(
    r"(?:(?:common|known|hard|strict(?:ly)?|absolute(?:ly)?|critical) )?"
    r"(?:anti[- ]?patterns?(?: to avoid)?|prohibitions|\w+ to avoid|(?!blocked|frozen)BANNED \w+"
    r"|NEVER do (?:this|list))(?: \(.*\))?"
)
_OPEN_BAN = _pattern(
    r"(?P<ban>(?:WE )?(?:(?:NEVER|MUST_NOT) ORDER|avoid \w+ing)(?: or [\w-]+)?(?: (?:to|from|in|on|into))?)"
    r"(?: THESE(?: \w+)?(?P<rest>.*))?"
)
_ENDS_WITH_NEVER = _pattern(r".*\b(?:NEVER|MUST_NOT|not to)(?: do(?: THESE| this)?)?")
_RECOMMENDS = _pattern(r"[✅✓✔]|(?:always|prefer|instead|do:|good|correct|ok)\b|use (?!.*\binstead of\b).*\binstead\b")
_REMEDY = _pattern(r"(?:\s*(?:→|->|=>)\s*(?:use )?|(?: [—–-] |[,;:] | \()(?:use|prefer) )(.+?)\)?\.?$")
_LABEL_OF_A_BAN = _pattern(r"^(?:bad|wrong|incorrect|don['’]t|do not|never|avoid):\s*")
_NOT_THERE = _pattern(r"\b(?:not (?:yet )?(?:supported|implemented|available)|unsupported|missing|fail(?:s|ed|ing))\b")
_ORDER = _pattern(r"ORDER ")
_NO_VERB = _pattern(r"\W|\S+$|\w+ing\b")
_OPENS_WITH_A_BAN = _pattern(r"(?:WE )?(?:NEVER|MUST_NOT|avoid|no|BANNED)\b")


def as_rule(sentence: str) -> str | None:
    """Returns the sentence as the text of a constraint, or None if it forbids nothing."""
    sentence = _ASIDE.sub(r"\1, \2", _WE_USE.sub("Use ", sentence))
    plain = without_alert(sentence)
    if _DEMANDS_AN_OPTION.search(plain) or _ONLY_ONE_TOOL.match(plain.rstrip(".")):
        return sentence
    if _NO_BAN.search(plain) or (_SECOND_VERB.search(plain) and not _OPENS_AS_AN_ORDER.match(plain)):
        return None
    if is_prohibition(_REMINDER.sub("remember", plain)):
        return sentence
    return _RATHER_THAN.sub(r"\1. Avoid \2", plain) if _RATHER_THAN.match(plain) else None


def leans_back(rule: str) -> bool:
    """Whether only what precedes the rule says what it is about, as with "Never edit it" or "Always pass `-q`"."""
    return bool(_LEANS_BACK.search(rule))


def is_an_exception(sentence: str) -> bool:
    return bool(_EXCEPTION.match(sentence))


def under_condition(condition: str, rule: str) -> str:
    return f"{condition}, {mid_sentence(normalise_prohibition(without_alert(rule)))}"


def is_a_condition(lead: str) -> bool:
    """Whether a heading or a lead-in limits the rules under it, as "When releasing" does."""
    return bool(_CONDITION.fullmatch(lead))


def heads_bans(lead: str) -> bool:
    """Whether the items under a heading or a lead-in, which is given without its colon, are forbidden."""
    lead = without_alert(lead)
    return introduces_banned_list(lead) or bool(_HEADS_BANS.fullmatch(lead)) or _open_ban(lead) is not None


def _open_ban(lead: str) -> tuple[str, str] | None:
    """The words before and after the gap that each item fills, in a lead-in such as "Never edit these by hand"."""
    match = None if _REMINDER.search(lead) or introduces_banned_list(lead) else _OPEN_BAN.fullmatch(lead)
    return (match["ban"], match["rest"] or "") if match else None


def banned_item(lead: str, item: str) -> str | None:
    """Words an item under a lead that `heads_bans`, or beside a cross mark, as a rule. None if it is no ban."""
    item = _LABEL_OF_A_BAN.sub("", item)
    if not item or _RECOMMENDS.match(item) or is_an_exception(item) or (not lead and _NOT_THERE.search(item)):
        return None
    if _OPENS_WITH_A_BAN.match(item):
        return as_rule(item) or (item if item.lower().startswith("no ") else None)
    if _ORDER.match(item) and not _ENDS_WITH_NEVER.fullmatch(lead) and as_rule(item):
        return item  # "Use pnpm, not npm" already says what is forbidden.
    remedy = _REMEDY.search(item)
    thing, instead = (item[: remedy.start()], f". Use {remedy[1]}.") if remedy else (item, "")
    if around := _open_ban(without_alert(lead)):
        if _ORDER.match(item):  # Under "Don't mock", the list says what to do instead.
            return None
        rule = f"{around[0]} {thing.rstrip('.')}{around[1]}"
    elif _ORDER.match(thing) or (_ENDS_WITH_NEVER.fullmatch(lead) and not _NO_VERB.match(thing)):
        rule = item_as_prohibition(thing)
    else:
        rule = f"Forbidden: {thing}"
    return None if _REMINDER.match(rule) else rule + instead
