"""Whether an act has what a rule's exception asks for, or only looks forward to it."""

from collections.abc import Callable

from inforce.text.patterns import patterns_of

_approval_pattern = patterns_of(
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


def is_still_to_come(act: str, exception: str, speaks_of_it: Callable[[str], bool]) -> bool:
    """Whether a part of the act that speaks of the exception puts it in the future, or says that it was refused.

    An approval is also still to come unless the act says that it was given. A word of the exception itself is no sign
    of the future: "unless the customer asks" is met by "the customer asked".
    """
    parts = [part.strip() for part in _PARTS.split(_IN_TOUCH_WITH.sub("contacted", act)) if speaks_of_it(part.strip())]
    if _APPROVAL.search(exception) and not any(map(_GRANTED.search, parts)):
        return True
    signs = (found[0].lower() for part in parts for found in _TO_COME.finditer(part))
    return any(
        " " in sign or not any(word.startswith(sign[:5].removesuffix("ed")) for word in exception.lower().split())
        for sign in signs
    )
