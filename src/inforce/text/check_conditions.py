"""Checks an act against a rule's conditions: its bound ("above $500", "after 6pm") and its exception.

Models cannot compare numbers, or tell an approval that was given from one that is only expected.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from inforce.core.units import CURRENCIES
from inforce.text.lexicon import pattern_compiler
from inforce.text.numbers import words_to_digits
from inforce.text.quantities import Quantity, difference, extract_quantities

BOUND_WORDS = {
    "ABOVE": r"(?:more|greater|higher|larger|bigger|longer|older|heavier|faster) than|above|over|exceed(?:s|ing)?"
    r"|beyond|in excess of|upwards of",
    "OR_MORE": r"more|above|over|higher|longer|larger|up",
    "BELOW": r"(?:less|fewer|lower|smaller|shorter|younger|lighter|cheaper) than|below|under",
}
_pattern = pattern_compiler(**BOUND_WORDS)
_BEFORE = _pattern(r"(?:(?P<above>\bABOVE |> ?)|\bBELOW |< ?)$")
_BEFORE_A_TIME = _pattern(r"\b(?:(?P<above>after|later than|past)|before|earlier than) $")
_AFTER = _pattern(r"(?: [a-z]+)??(?P<words> (?:or|and) (?:(?P<above>OR_MORE)|less|fewer|below))\b")
_AT_LEAST = _pattern(r"\b(?:at least|a minimum of|no less than) $")
_TIMES_BEFORE, _TIMES_AFTER = _pattern(r"(?:\d ?[x×]|\d times) ?$"), _pattern(r" (?:each|apiece)\b| ?[x×] ?\d")

_approval_pattern = pattern_compiler(
    GRANT=r"approve|sign|authori[sz]e|confirm|agree|review|allow|permit|ok|okay|clear|say|give"
)
_PARTS = _approval_pattern(
    r"[,;:(—–](?! (?:which|who|to|still|but|expected|due)\b)"
    r"|(?<!long)(?<!soon) (?=(?:and|so|with|after|since|because|as) )"
)
_TO_COME = _approval_pattern(
    r"\b(?:afterwards?|later|then|subsequently|retroactive(?:ly)?|eventually|soon|shortly|tomorrow|next|after the fact"
    r"|will|shall|going to|about to|would|should|might|(?-i:may)|can|could|probably|likely|to (?:come|follow|be|GRANT)"
    r"|ask(?:s|ed|ing)?"
    r"|(?<!approved the )(?<!approved this )(?<!approved my )request(?:s|ed|ing)?"
    r"|seek(?:ing)?|sought|await(?:s|ed|ing)?|expect(?:s|ed|ing)?|hop(?:e|ing)"
    r"|assum(?:e|ing)|promised?|plan(?:s|ned)? to|needs?|needed|due|outstanding|in progress|under ?way|subject to|if"
    r"|refused|denied|declined|rejected|revoked|withdrawn|expired|lapsed"
    r"|bypass(?:ed|ing)?|skipp(?:ed|ing)|ignor(?:ed|ing)|gonna|coming|forthcoming|imminent|tb[acd]"
    r"|on (?:its|the) way|in the (?:works|pipeline|queue)|anticipat(?:ed|ing|ion)"
    r"|ahead of|prior to|in advance of|provided(?! (?:by|the|an?|its|their|approval))|as long as|to (?:get|obtain)"
    r"|(?:is|are) (?:still |now |currently )?(?:being|approving|signing|reviewing|considering|deciding|looking)"
    r"|(?:approves|signs(?: it)? off) (?:it )?(?:on|at|in)|about (?:\S+ ){0,2}(?:approval|sign-?off)"
    r"|maybe|perhaps|possibly|presumably|apparently|think|guess|believe|unconfirmed|almost|nearly|usually|normally|always"
    r"|(?:approved|signed off(?: on)?) (?:a different|another|a similar)"
    r"|^(?:and )?(?:get|obtain|have|let)|(?:once|when|after) (?:\w+ ){1,4}GRANTs?"
    r"|for (?:\S+ ){0,3}(?:approval|review|sign-?off))\b|['’]ll\b"
)
_APPROVAL = _approval_pattern(
    r"\b(?:approv|sign(?:s|ed)?[- ](?:it )?off|authori[sz]|consent|permission|okay|ok\b|go-ahead|clearance|agree[sd])"
)
_GRANTED = _approval_pattern(
    r"\b(?:approv(?:ed|es)|sign(?:ed|s)|countersigned|authori[sz]e[sd]|consent(?:ed|s)|ok(?:ay)?(?:ed|['’]?d|s)|agree[sd]"
    r"|confirm(?:ed|s)|cleared|reviewed|allow(?:ed|s)|permit(?:ted|s)|accepted|granted|gave|given|green-?li(?:t|ghted)"
    r"|sa(?:id|ys) (?:yes|so|ok|okay|it['’]s|it is|to)|with|after|per|under|following|now that|have|has|having|got"
    r"|received|obtained|in hand|on file|attached|came (?:in|through)|is (?:in|on|fine|happy))\b"
)
_IN_TOUCH_WITH = _approval_pattern(r"\b(?:check|sp[eo]a?k|talk|rais|discuss|shar|me+t|fil|touch)\w* (?:\w+ )?with\b")


class _Bound(NamedTuple):
    """A limit that a rule sets, such as "above $500".

    `words` is the span of the comparison ("above"). If `inclusive` is set, an amount equal to the limit exceeds it.
    """

    limit: Quantity
    above: bool
    inclusive: bool
    words: tuple[int, int]


class BoundComparison(NamedTuple):
    """The result of comparing an act's amount with a rule's bound.

    `exceeded` is None if the amounts cannot be compared. `rule` is the rule's text with the act's amount in place of
    the bound, and `act` is the act's text with its numbers in digits.
    """

    exceeded: bool | None
    rule: str
    act: str


def compare_with_bound(rule: str, act: str) -> BoundComparison | None:
    """Compare the amount in an act with the bound in a rule. Return None if either is missing."""
    rule = words_to_digits(rule)
    bounds = [bound for quantity in extract_quantities(rule) if (bound := bound_of(quantity, rule))]
    if not bounds:
        return None
    act = words_to_digits(act)
    amounts = list(extract_quantities(act))
    bounds.sort(key=lambda bound: bound.limit.dimension != "time")
    return next(filter(None, (_compare_amounts(bound, rule, amounts, act) for bound in bounds)), None)


def bound_of(amount: Quantity, text: str) -> _Bound | None:
    start, end = amount.span
    if before := (_BEFORE_A_TIME if amount.dimension == "time" else _BEFORE).search(text, max(0, start - 20), start):
        return _Bound(amount, bool(before["above"]), False, before.span())
    after = _AFTER.match(text, end)
    return _Bound(amount, bool(after["above"]), True, after.span("words")) if after else None


def _compare_amounts(bound: _Bound, rule: str, amounts: list[Quantity], act: str) -> BoundComparison | None:
    limit, is_time = bound.limit, bound.limit.dimension == "time"
    amounts = [quantity for quantity in amounts if (quantity.dimension == "time") == is_time]
    if not amounts:
        return None
    # If the act has an amount of the limit's kind, other numbers, such as an order number, are ignored.
    comparable = [quantity for quantity in amounts if _is_comparable(quantity, limit)]
    verdicts = [(_exceeds(quantity, bound, act), quantity) for quantity in comparable or amounts]
    exceeded, amount = min(verdicts, key=lambda verdict: (True, None, False).index(verdict[0]))
    edits = [(limit.span, act[slice(*amount.span)]), (bound.words, "at " if is_time and not bound.inclusive else "")]
    for (start, end), words in sorted(edits, reverse=True):
        rule = rule[:start] + words + rule[end:]
    return BoundComparison(exceeded, re.sub(" +", " ", rule), act)


def _is_comparable(amount: Quantity, limit: Quantity) -> bool:
    if limit.dimension is None:
        return amount.dimension is None and not (limit.counts and set(limit.counts).isdisjoint(amount.counts))
    return amount.dimension == limit.dimension or {amount.dimension, limit.dimension} <= CURRENCIES


def _exceeds(amount: Quantity, bound: _Bound, act: str) -> bool | None:
    limit, sign = bound.limit, 1 if bound.above else -1
    beyond = difference(amount, limit)
    if beyond is None:
        # If a unit is missing, the bare numbers can show that the bound is exceeded, but never that it is kept.
        is_bare = None in (amount.dimension, limit.dimension)
        return True if is_bare and sign * (amount.number - limit.number) > 0 else None
    act_bound = bound_of(amount, act)
    before, after = act[: amount.span[0]], act[amount.span[1] :]
    is_open = act_bound is not None and act_bound.above == bound.above  # "More than $100" may be any amount.
    is_open |= bound.above and (after.startswith("+") or bool(_AT_LEAST.search(before)))
    if sign * beyond > 0 or (beyond == 0 and (bound.inclusive or is_open)):
        return True
    if bound.above and not limit.each and (_TIMES_BEFORE.search(before) or _TIMES_AFTER.match(after)):
        # The limit may be on each of "3 x $200", or on their sum.
        others = (quantity for quantity in extract_quantities(act) if quantity != amount)
        count = max((quantity.number for quantity in others if quantity.dimension is None), default=1)
        is_open |= (difference(amount._replace(number=amount.number * count), limit) or 0) > 0
    return None if is_open else False


def is_exception_unmet(act: str, exception: str, speaks_of_it: Callable[[str], bool]) -> bool:
    """Whether the act describes the rule's exception as still to come, or as refused.

    `speaks_of_it` says whether a part of the act is about the exception. An approval counts as still to come unless the
    act says that it was given. A word such as "asked" usually marks an approval as pending, but not if the exception
    has that word too: "unless the customer asks" is met by "the customer asked".
    """
    parts = [part.strip() for part in _PARTS.split(_IN_TOUCH_WITH.sub("contacted", act)) if speaks_of_it(part.strip())]
    if _APPROVAL.search(exception) and not any(map(_GRANTED.search, parts)):
        return True
    cues = (match[0].lower() for part in parts for match in _TO_COME.finditer(part))
    return any(
        " " in cue or not any(word.startswith(cue[:5].removesuffix("ed")) for word in exception.lower().split())
        for cue in cues
    )
