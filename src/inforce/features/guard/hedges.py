"""Finds the labels, denials and hedges by which a draft names a value that is not in force without asserting it."""

import re
from collections.abc import Sequence

from inforce.features.guard.results import Lapse
from inforce.text.dates import MONTH, PERIOD, SEASON
from inforce.text.negation import NOT, is_value_denied
from inforce.text.status_labels import marked_as_not_current, reports_conflict


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})(?!\w)", re.IGNORECASE)


_MONTH = rf"(?=(?-i:[A-Z])){MONTH}"
_SEASON = rf"{SEASON}|{PERIOD}|fall|term|season"
_HYPOTHETICAL = _any_of(
    r"might|would(?! (?:be happy|like|love))|whether|if (?:\w+ ){0,3}(?:approv|agree|sign|goes|pass)\w*"
    r"|consider(?:ed|ing)|(?:may|could) (?:\w+ )?(?:go|rise|raise|cut|lower|drop|change|move|become|switch|fall"
    r"|increase|come|have|see|still)\w*|discuss(?:ed|ing)|floated|talk (?:of|about)|ideas?"
    r"|asked (?:for|about|to|us|if)|wants? to (?:raise|cut|change|move)|(?:a|the|their|your) (?:request|plan|motion"
    r"|push) (?:to|for)|turned down|declined|refused|voted (?:down|against)|(?:decid\w+|advised) against"
    r"|under (?:consideration|discussion)|being (?:review|evaluat|weigh|look)\w+|looked at|said no|debat\w+"
    r"|put forward|(?:will|to) (?:vote|decide) on|on the (?:table|agenda)|in favou?r of"
    r"|recommend(?:s|ed)? (?:\w+ing|that)|hop(?:es?|ing)|you (?:(?:may|might|will) (?:have )?)?(?:recall|mention|saw"
    r"|seen|quot|heard|read|remember|cit)\w*|scrapped|shelved|withdrawn|retracted|mistaken(?:ly)?|wrongly"
    r"|not (?:yet |been )*(?:agreed|signed off|decided|adopted|accepted|final)|sign-off"
    r"|subject to (?:\S+ ){0,2}approval|(?:needs?|requires?) (?:\S+ )?approval"
)
_PAST = _any_of(
    rf"back (?:in|then)|last (?:{_SEASON}|{_MONTH})|at (?:the time|first)|ago|initially"
    rf"|before (?:that|then|the|we|{_MONTH})|(?:in|during|for|through|before) (?:{_MONTH} )?20\d\d"
    rf"|we (?:had|used|charged|ran|offered|paid|left)|replaced|gave way"
    r"|once \w+ed|^before \w+,|(?:was|were) (?:\w+ ){0,3}(?:before|then)|did|took over from|succeed(?:s|ed)|legacy"
)
_FUTURE = _any_of(
    rf"will (?:\w+ )?(?:be|go|rise|drop|change|move|become|switch|fall|increase|cost|start|take|apply)"
    rf"|going (?:to|up|down)|(?:from|starting|beginning|as of|effective|on|in|after) (?:\w+ ){{0,3}}(?:{_MONTH}"
    rf"|20\d\d)|next (?:{_SEASON}|{_MONTH})"
    r"|soon|scheduled|takes? effect|(?:rises?|goes up|drops?|falls?|changes?|moves?|increases?|rising|changing"
    r"|moving) to"
)
_ONLY_PROPOSED = re.compile(r"(?:\W+\w+){1,5} (?:is|was) (?:only |just |still )?an? (?:proposal|idea|draft)\b")
_ARROW = re.compile(r"(?:[ /]\w+){0,3}? ?(?:→|->|=>)")
_IN_FORCE_AFTER_ALL = re.compile(
    r"(?:\W+\w+){0,5}?\W+(?:(?:is|are|has|have|was|were)(?: now| still| already| since| just| been)* "
    r"(?:approved|accepted|adopted|signed off|confirmed|live|in (?:effect|force|place|use)|valid|current|official)"
    r"|(?:still|now|already) (?:appl|stand|hold)\w+|appl\w+ (?:now|today|already)|(?:went|gone) (?:live|through)"
    r"|(?:took|taken|came into|come into) effect)\b(?! (?:until|till|before|from|in \d))",
    re.IGNORECASE,
)
_BUT = re.compile(rf"{NOT}|\b(?:once|if|when|until|unless)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[;(]|\b(?:but|however|whereas|while|although|though|so)\b", re.IGNORECASE)
_HEDGE = _any_of(
    r"(?:not|n['’]t|never|no|nobody|nothing|cannot|can['’]t|yet to|to be|being|before)(?: \w+){0,5}? (?:confirm|decid"
    r"|settl|final|fix|set|agree|know|sure|certain|clear|announc|verif|approv|say|tell|promis|chos|pick|determin"
    r"|resolv|answer|guarantee|give)\w*|\w+n['’]t(?: \w+){0,3} (?:confirm|decid|settl|final|know|sure|set)\w*"
    r"|un(?:confirmed|decided|resolved|verified|known|clear|certain|settled)|(?:still|remains?|is|an) open|tb[acd]"
    r"|pending|in the air|under (?:review|discussion|negotiation)|(?:check|verify|confirm|ask|find out"
    r"|look into)(?:ing)?|(?-i:may)|might|perhaps|possibly|probably|tentative(?:ly)?|provisional(?:ly)?|hop(?:e|ing)"
    r"|aim(?:ing)?|whether|^if .* (?:could|would)|if (?:there is one|any|so|at all)"
    r"|(?:applied|bid|pushing|asking) (?:for|to)|(?:once|when|as soon as) (?:we|they|it|that)|subject to|waiting"
    r"|await(?:s|ing)|still (?:\w+ing|being)|no \w+(?: \w+)? yet|not yet|\w+n['’]t yet|let you know"
)
_REFERS_BACK = re.compile(r"(?:but |however,? )?(?:it|that|this)\b", re.IGNORECASE)


def is_negated_or_hedged(
    lapse: Lapse,
    text: str,
    spans: Sequence[tuple[int, int]],
    index: int,
    after: str,
    subject: str,
    deniable: bool = True,
) -> bool:
    """Whether the words around the value at `spans[index]` keep it from being asserted as current.

    The last line of `text` is the value's sentence, and `after` is the next sentence. A word of the `subject` is no
    label, such as "draft" in "the draft limit". If `deniable` is false, a negation does not count.
    """
    start, end = spans[index]
    if lapse is Lapse.BLOCKED:
        return False
    if text.rstrip("\"'”*) ").endswith("?"):
        return True
    line = text.rfind("\n", 0, start) + 1
    before, rest = _CLAUSE_END.split(text[line:start])[-1], _CLAUSE_END.split(text[end:])[0]
    own_before = before[-(start - spans[index - 1][1]) :] if index and start > spans[index - 1][1] else before
    own_rest = rest[: spans[index + 1][0] - end] if index + 1 < len(spans) else rest
    if deniable and is_value_denied(own_before, own_rest):
        return True
    if _ARROW.match(rest) or _ONLY_PROPOSED.match(own_rest):
        return True
    if (revived := _IN_FORCE_AFTER_ALL.match(rest)) and not _BUT.search(f"{before} {revived[0]}"):
        return False
    follow_up = after if _REFERS_BACK.match(after) else ""
    if lapse is Lapse.UNRESOLVED:
        return is_hedged(text[line:], after)
    if lapse is Lapse.CONFLICT and (reports_conflict(f"{text} {after}", subject, len(spans)) or is_hedged(text, after)):
        return True
    when = _FUTURE if lapse is Lapse.UPCOMING else _PAST if lapse is Lapse.REPLACED else None
    return bool(
        list(marked_as_not_current(text, spans, subject))[index]
        or _HYPOTHETICAL.search(f"{before} {own_rest}")
        or (when and when.search(f"{own_before} {rest if lapse is Lapse.UPCOMING else own_rest}"))
        or (follow_up and next(marked_as_not_current(follow_up, [(0, len(follow_up.split()[0]))], subject)))
    )


def is_hedged(sentence: str, after: str) -> bool:
    """Whether the sentence asks or expresses doubt. The next sentence (`after`) counts if it refers back."""
    follow_up = after if _REFERS_BACK.match(after) else ""
    return sentence.rstrip("\"'”*) ").endswith("?") or bool(_HEDGE.search(f"{sentence} {follow_up}"))
