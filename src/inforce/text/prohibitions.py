"""Parses prohibitions: whether a sentence is one, the act that it forbids, and the exception that lifts it.

The rarer ways of forbidding something are first rewritten in the common forms.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from inforce.text.lexicon import CHOSEN_ACT, CHOSEN_ACT_DONE, COMMON_VERBS, pattern_compiler
from inforce.text.negation import NOT

# For patterns: things of which "private" or "internal" is a setting, and no secret.
HAS_A_VISIBILITY = (
    r"(?:repo|repository|repositories|bucket|subnet|network|ip|registry|package|image|channel|method|field|class|classes"
    r"|function|constructor|module|api|endpoint|service|tool|beta|office|room|company)s?"
)
# For patterns: the verbs that a developer's orders open with, as well as the common ones.
_DEVELOPER_VERBS = """
    amend bump bypass catch declare define duplicate execute expose force force-push hard-code hardcode ignore implement
    introduce invoke log mix mock modify mutate override overwrite pass pin read rebase refactor rely return rewrite
    silence suppress swallow throw touch work wrap
"""
ORDER_VERBS = "|".join(sorted(COMMON_VERBS.union(_DEVELOPER_VERBS.split())))
# For patterns: what opens a sentence that gives the exception to the rule before it.
THE_EXCEPTION = r"(?:(?:the )?(?:only|one|sole) )?exceptions?"
LEAVING_OUT = ("forget", "skip", "omit", "neglect")  # A ban on one of these is a reminder to do something.
_rewrite_pattern = pattern_compiler(
    ORDER=ORDER_VERBS,
    LABEL=r"(?:strictly )?(?:(?:forbidden|prohibited|banned|not allowed)(?::| [—–-]|(?= `))|(?-i:FORBIDDEN)(?= [a-z]))",
    HAS_A_VISIBILITY=HAS_A_VISIBILITY,
    SECRET=r"confidential|secret|private",
    NOT_EVER=r"under no circumstances?|on no account|at no (?:point|time)|in no case|never",
    MODAL=r"should|may|must|can|shall",
    DOING=r"(?!(?:some|any|every|no)?thing\b)[\w-]{2,}ing\b",
    UNWELCOME=r"not (?:ok|okay|acceptable)|unacceptable|a no-(?:no|go)|out of the question"
    r"|against (?:the |our |company )?(?:policy|rules)",
    APPROVAL=r"approv\w+|sign(?:s|ed)?[- ]?off|permission|consent|authori[sz]\w+|review(?:ed)?|agree[sd]",
)
_EMPHASIS = _rewrite_pattern(r"\b(never|do not|don['’]?t),? (?:ever|under any circumstances)\b,?")
_REWRITES = [
    (_rewrite_pattern(pattern), replacement)
    for pattern, replacement in [
        (r"^(it)['’]s (?=not |forbidden|prohibited|never |against )", r"\1 is "),
        (r"^(you|we)['’]re (?=not |never |forbidden|prohibited)", r"\1 are "),
        (r"\b(is|are)n['’]t (?=allowed|permitted|ok|acceptable)", r"\1 not "),
        (r"\bought not to\b", "must not"),
        (r"^LABEL (?:to )?(?=ORDER )", "Never "),
        (r"^LABEL (?=DOING)", "Avoid "),
        (r"^LABEL (?!\d|you |the \w+ (?:is|has|does) )", "Never use "),
        (r"^NOT_EVER,? MODAL (?:you|we|anyone|staff|agents?) ", "Never "),
        (r"^NOT_EVER,? MODAL (.+?) be ", r"\1 must not be "),
        (r"^(?:please )?(?:make sure|ensure) (?:that )?(?:you|we) (?:never|do not|don['’]t) ", "Never "),
        (r"^(?:please )?(?:make sure|be sure|be careful|take care|remember) (?:(?:not|never) to|to never) ", "Never "),
        (r"^(?:please )?(?:refrain from|hold off(?: on)?) (?=DOING)", "Avoid "),
        (r"^(?:please )?(?:(?:stay|keep) (?:away from|out of)|steer clear of) ", "Hands off "),
        (r"^we (?:forbid|prohibit|(?:do not|don['’]t|never) (?:allow|permit)) (?=DOING)", "Avoid "),
        (r"^(?!\S+ is (?:not|un))(DOING.*?) is UNWELCOME\b", r"\1 is forbidden"),
        (r"^it is UNWELCOME to ", "Never "),
        (r"^(?!status|error|\d)([^:]+): (?:forbidden|prohibited|banned|not allowed)$", r"\1 is forbidden"),
        (
            r"^(?!.*\bHAS_A_VISIBILITY private$)(?:always |please )?(?:keep|treat) (.+?) (?:as )?(?:strictly )?SECRET$",
            r"\1 must stay confidential",
        ),
        (r"^(?!.*\bHAS_A_VISIBILITY (?:is|are))(.+ (?:is|are)) (?:for )?internal(?: use)?[- ]only\b", r"\1 secret"),
        (r"\b(is|are) under (?:an )?(?:NDA|embargo)\b", r"\1 confidential"),
        (r"^(?:always )?wait (?:for|until) ((?=.*APPROVAL.* before ).+?) before (DOING.*)", r"Avoid \2 until \1"),
        (r"^(only \w+\b.*?|\w+\b.*? only) (?:if|when|with) (?=.*\bAPPROVAL\b)", r"\1 once "),
        (r"\bw/o(?= )", "without"),
        (r"\bunless and until\b", "until"),
        (r"^((?:never|do not|don['’]t) .+?),? pending (?=(?:\S+ ){1,2}APPROVAL$)", r"\1 until "),
    ]
]

WORD_CLASSES = {
    "NEVER": r"never(?: ever)?|do not(?: ever)?|don['’]?t(?: ever)?|under no circumstances|on no account",
    "WE": r"we|you|agents?|staff|the (?:agent|assistant|bot)",
    "MUST_NOT": r"(?:must|should|shall|may|can|will) (?:not|never)(?: ever)?|cannot|(?:can|won|mustn|shouldn)['’]t"
    r"|(?:is|are)(?: not| never|n['’]t)(?: allowed| permitted)? to",
    "BANNED": r"(?:strictly )?(?:forbidden|prohibited|banned|barred|blocked|disallowed|frozen|off[- ]limits)"
    r"|(?:not|never) (?:allowed|permitted)",
    "VERB": "|".join(sorted(COMMON_VERBS)),
}
_pattern = pattern_compiler(
    **WORD_CLASSES,
    A_TIME=r"(?:the )?\d|(?:\w+day|noon|midnight|tomorrow|(?-i:[A-Z])[a-z]+ \d+|q[1-4])\b(?!['’])",
    AN_ORDER=rf"(?:{WORD_CLASSES['VERB']}) |\w+(?<!s) (?:the|an?|to) ",
    UNLESS=r"unless|until|till|without|except(?: for)?",
    EARLIER=r"before|prior to|ahead of|in advance of",
    HARMLESS=r"forget|worry|be afraid|hesitate|mind|need|have to|know",
    PAST=r"\w+[^e]ed\b|had|did|was|were|been|got|saw",
    THESE=r"(?:(?:any|all|one) of )?(?:this|these|the following)(?: things| actions| commands)?",
    THINGS=r"things|actions|commands|operations|practices|patterns|changes|what",
    DONE=r"[\w-]+(?:(?:,| or|, or) [\w-]+)*",
    CANNOT=r"cannot|can not|can['’]t|may not",
    CHOSEN=CHOSEN_ACT,
    CHOSEN_DONE=CHOSEN_ACT_DONE,
    PEOPLE=r"agents?|staff|employees?|contractors?|interns?|vendors?|volunteers?|managers?|engineers?|developers?"
    r"|reps?|support|sales|assistants?|bots?",
    HAS_A_VISIBILITY=HAS_A_VISIBILITY,
    NOT_YOURS=r"for (?:humans|people)|not something|.{1,40}['’]s (?:job|call)",
)

_DISCLOSING = "We disclose {thing}"
# Each pattern comes with a template that states the forbidden act. `does` is an order, and `doing` its -ing form.
_FORBIDDING = [
    (r"(?:if|when|while) (?P<when>.+?),? (?:then )?NEVER (?P<does>.+)", "We {does} when {when}"),
    (r"(?:please |WE )?(?:avoid|stop|no more) (?P<doing>[\w-]+ing\b.*)", "We are {doing}"),
    (
        r"(?:(?P<where>.+?)[,:] )?(?:please |WE )?(?:NEVER|no longer) (?!(?:yet )?know )(?P<does>.+)",
        "We {does} {where}",
    ),
    (r"hands off (?P<thing>.+)", "We change {thing}"),
    (r"leave (?P<thing>.+) (?:alone|untouched|as it is)", "We change {thing}"),
    (r"leave (?P<doing>[\w-]+ing\b.*) to .+", "We are {doing}"),
    (r"(?P<thing>.+?) (?:is|are) read-only(?P<rest>[^:]*).*", "We change {thing} {rest}"),
    (r"nothing (?P<thing>.+?) (?:may|can|should|is to) (?:ever )?be (?P<done>\w+)", "We {done} something {thing}"),
    (r"WE MUST_NOT (?P<does>.+)", "We {does}"),
    (r"(?:nobody|no one) (?:may|can|should|must|is (?:allowed |permitted )?to) (?P<does>.+)", "We {does}"),
    (r"only (?P<unless>.+?) (?:may|can|should|(?:is|are) allowed to) (?P<does>.+)", "We {does}"),
    (r"only (?P<does>AN_ORDER.*?|VERB) (?:after|once) (?!A_TIME)(?P<unless>.+)", "We {does}"),
    (r"(?P<does>AN_ORDER.*?|VERB) only (?:after|once) (?!A_TIME)(?P<unless>.+)", "We {does}"),
    (r"it is BANNED to (?P<does>.+)", "We {does}"),
    (
        r"(?P<thing>.+?) (?:is|are|must|remains?)\b.*(?<! not)(?<! no longer)(?<! as a)"
        r" (?:confidential|secret|private)(?: and .*)?",
        _DISCLOSING,
    ),
    (r"(?P<thing>.+?) MUST_NOT be (?P<done>\w+)(?P<rest>.*)", "We {done} {thing} {rest}"),
    (r"(?P<who>.+?) MUST_NOT (?P<does>.+)", "{who} {does}"),
    (r"WE (?:is|are) BANNED from (?P<doing>[\w-]+ing\b.*)", "We are {doing}"),
    (r"(?P<who>.+? (?:is|are)) BANNED from (?P<doing>[\w-]+ing\b.*)", "{who} {doing}"),
    (r"(?P<doing>[\w-]+ing\b.*?) (?:is|are) BANNED(?P<rest>.*)", "We are {doing} {rest}"),
    (r"(?P<thing>.+?) (?:is|are) BANNED(?P<rest>.*)", "There is {thing} {rest}"),
    (r"(?:no more|no(?! (?:one|it|that|the|we|they|you|i)\b)|avoid) (?P<thing>.+)", "There is {thing}"),
]
_FORBIDDING_FORMS = [(_pattern(form), wording) for form, wording in _FORBIDDING]
_PREFERENCE = _pattern(
    r"(?:always |only |(?=use |prefer ))(?P<verb>\w+) (?P<thing>.*?),? "
    r"(?:and )?(?:not|never|instead of|rather than) (.+)"
)
_REASON = _pattern(
    r"\s*(?:\s[—–-]\s|,? because\b|, (?:since|as|so|or else|otherwise|whoever|even)\b| under any circumstances\b).*"
)
_THEREFORE = _pattern(r";\s*|, so (?=NEVER )")
_INSTEAD = _pattern(
    r"^(NEVER \S+ [^,]+), (?:and |but )?(?:VERB \S(?!.* (?:or|and) ).*|\w+ (?:it|them)\b.*|.* instead\b.*)"
)
_ALERT = _pattern(
    r"^\W*(?:\[!\w+\][+-]?|(?<=:::)\w+|(?<=!!! )\w+|(?:warning|important|caution|danger|note|critical|rule)\W{0,2}:"
    r"[*_]*|(?:no|nope|wrong),)\s+"
)
_EXCEPTION = _pattern(r",? UNLESS (.+)")
_TOO_EARLY = _pattern(r",? EARLIER (?!A_TIME)(.+)")
_OPENS_WITH_AN_EXCEPTION = _pattern(r"((?:UNLESS|EARLIER) [^,]+), (.+)")

# Within a longer sentence: an order, or a rule about what must not be.
_ORDERS = _pattern(
    r"(?:[,;:(—–] ?| - |\b(?:and|but|so|please) )NEVER (?!HARMLESS|PAST|have\b|\w+[^sua\W]s\b)\S"
    r"|(?<!\bit )(?<!\bthis )(?<!\bthat )\b(?:(?:should|shall) not|shouldn['’]t) (?!HARMLESS)"
    r"|\b(?:must not|mustn['’]t|(?:must|should|shall|may) never|(?:is|are) never to)\b"
    r"|\b(?:is|are) (?!blocked|frozen)BANNED\b"
)
# These have the form of a prohibition, and only describe: "We never had one", "The tests cannot run offline".
_DESCRIBES = _pattern(
    r"(?:^|[,:] )NEVER (?:HARMLESS|had|did|was|been)|(?:[,:] |\bWE )NEVER (?:HARMLESS|PAST|have\b|\w+[^sua\W]s\b)"
    r"|\bno longer\b|^no (?:need\b|(?:\S+ ){4}|.*[,:])|\b(?:is|are) blocked\b"
    r"|\b(?:it|this|that) should(?: not|n['’]t)|\bshould(?: not|n['’]t) HARMLESS"
    r"|\b(?:will (?:not|never)|won['’]t)\b"
)
# "Salaries are private" forbids disclosure. "The repo is private" and "It is the client secret" do not.
_KEEPS_A_SECRET = _pattern(
    r"\bconfidential\b|^(?!.*\bHAS_A_VISIBILITY (?:\S+ ){1,3}private)"
    r".* (?:is|are|be|stay|remains?) (?:(?:\w+ly|always|still|kept|considered|top|a) )*(?:private|secret)\b"
)
# "Cannot" reports a failure, unless the act is one that a person chooses to do or can permit.
_CANNOT = _pattern(r"\bCANNOT\b")
_CANNOT_FORBIDS = _pattern(
    r"^(?:we|you) CANNOT (?!(?:reproduce|find|see|know|reach|remember|be sure)\b)|\bmay not be \w+ed\b"
    r"|\bPEOPLE CANNOT CHOSEN\b|\bCANNOT (?:ever )?be CHOSEN_DONE\b"
)
_PERMISSION = _pattern(r"\b(?:approv|permission|consent|authori[sz]|sign(?:s|ed)?[- ]?off)")
_LIFTED = _pattern(r"\b(?:no longer (?:appl|hold)|(?:old|former) rule|used to\b|(?:is|was|been) lifted)")
_HEADS_A_LIST = _pattern(
    r"\W*(?:(?:please |WE )?(?:NEVER|MUST_NOT|avoid)(?: do)?(?: THESE)?|don['’]?ts|no-?gos?"
    r"|(?:(?:THESE|it) (?:is|are) )?(?!blocked|frozen)BANNED(?: THINGS| to)?"
    r"|THINGS (?:(?:not|never) to do|to (?:avoid|never do)|(?:that )?WE (?:MUST_NOT|NEVER) do"
    r"|(?:that )?(?:is|are) BANNED))\W*"
)
_ITEM = re.compile(r"\s*(?:[-*+•]|\d{1,3}[.)])\s+(\S.*)")
_NEGATIVE = _pattern(rf"{NOT}|\b(?:avoid|BANNED)\b")
_ORDERS_NOT_TO = _pattern(r"NEVER ")
_OPENS_WITH_A_BAN = _pattern(r"(?:please |WE )?(?:NEVER|MUST_NOT|no|nobody|avoid) ")
_GERUND = _pattern(r"(?!(?:br|p|r|s|str|sw)ing\b)[\w-]+ing\b")
_DEVELOPER_REWRITES = [
    (_pattern(pattern), replacement)
    for pattern, replacement in [
        (r"\(((?:except|unless) [^()]*)\)", r"\1"),
        (r"\b(?:apart from|other than|outside(?: of)?(?= literal))\b", "except"),
        (r"^(?:nobody|no one) (?:ever )?(\w+?)e?s\b", r"Never \1"),
        (r"^only (?:the |a )?(?:[\w-]+ ){1,3}?(\w+)s (?=to |the )", r"Never \1 "),
        (r"(^|, )(?:we|you) NEVER ", r"\1never "),
        (r"^hands off ", "Never touch "),
        (r"^([\w-]+ing\b.*?) is (?:NOT_YOURS|BANNED)(?:(?! (?:UNLESS|EARLIER) )[^;])*", r"Never \1"),
        (r"^none of (.+?) (?:may|can|should) be (DONE)", r"Never \2 \1"),
        (r"^(.+?)(?: (?:is|are|holds?|contains?) [^,;]* and)? MUST_NOT be (?:hand-)?(DONE)", r"Never \2 \1"),
        (r"^(?!NEVER |no )(.+) (?:rather than|instead of|but not) (\w+ing\b.*|\w+ (?:it|them)\b.*)", r"\1. Never \2"),
        (r"^(?!NEVER |no )(.+) (?:rather than|instead of) (.+)", r"\1. Never use \2"),
        (
            r"^(?!(?:in|on|if|when|while|for|during|UNLESS|EARLIER) )(.+?)[,:] (?:and |but |so )?"
            r"((?:NEVER|no) (?!longer).*)",
            r"\1. \2",
        ),
    ]
]


def without_emphasis(words: str) -> str:
    """Replace "never, ever" and the like with a plain "never"."""
    return _EMPHASIS.sub(r"\1", words)


def normalise_prohibition(clause: str) -> str:
    """Rewrite a rare way of forbidding, such as "Refrain from", in a form that `parse_clauses` knows."""
    clause = without_emphasis(clause)
    for pattern, replacement in _REWRITES:
        if pattern.search(clause):  # `sub` prepares its replacement even if nothing matches.
            clause = pattern.sub(replacement, clause)
    return clause


class ConstraintClause(NamedTuple):
    """A clause of a constraint, split into its core and its exception (`unless`).

    `core` is the clause without its reason and its exception. For a prohibition, `form` is the match of the pattern
    that recognised it, and `wording` a template that states the forbidden act, such as "We {does}".
    """

    core: str
    unless: str | None
    form: re.Match[str] | None = None
    wording: str = ""


def parse_clauses(sentence: str) -> list[ConstraintClause]:
    return list(map(_parse_as_written, _THEREFORE.split(without_alert(sentence).rstrip(" .!?"))))


@lru_cache(maxsize=256)
def _parse_as_written(words: str) -> ConstraintClause:
    return _parse_clause(normalise_prohibition(words))


def _parse_clause(words: str) -> ConstraintClause:
    if fronted := _OPENS_WITH_AN_EXCEPTION.fullmatch(words):
        turned = _parse_clause(f"{_REASON.sub('', fronted[2])} {fronted[1][0].lower()}{fronted[1][1:]}")
        if turned.form:
            return turned
    core, unless = _split_exception(_INSTEAD.sub(r"\1", _REASON.sub("", words) or words), _EXCEPTION)
    if preference := _PREFERENCE.fullmatch(core):  # "Always use X, not Y" forbids using Y.
        shared_words = preference["thing"].split()[: -len(preference[3].split())]
        core = " ".join(["Never", preference["verb"], *shared_words, preference[3]])
    # "Never deploy before QA signs off" is read as "Never deploy unless QA signs off".
    early, awaited = _split_exception(core, _TOO_EARLY)
    for act, exception in dict.fromkeys([(early, unless or awaited), (core, unless)]):
        for form, wording in _FORBIDDING_FORMS:
            if match := form.fullmatch(act):
                return ConstraintClause(act, match.groupdict().get("unless", exception), match, wording)
    return ConstraintClause(core, unless)


def _split_exception(words: str, exception: re.Pattern[str]) -> tuple[str, str | None]:
    match = exception.search(words)
    return (words[: match.start()], match[1]) if match else (words, None)


def without_alert(sentence: str) -> str:
    """Remove the "Warning:" or the mark of a callout that opens a sentence."""
    return _ALERT.sub("", _ALERT.sub("", sentence))


def is_prohibition(sentence: str) -> bool:
    """Whether a sentence among others lays down a prohibition, and does not just describe what cannot be."""
    if _LIFTED.search(sentence):
        return False
    clauses = () if sentence.endswith("?") else parse_clauses(sentence)
    return bool(_ORDERS.search(sentence)) or any(clause.form and not _only_describes(clause) for clause in clauses)


def _only_describes(clause: ConstraintClause) -> bool:
    if clause.wording == _DISCLOSING and not _KEEPS_A_SECRET.search(clause.core):
        return True
    if _CANNOT.search(clause.core) and not opens_with_never(clause.core):
        return not (_CANNOT_FORBIDS.search(clause.core) or _PERMISSION.search(clause.unless or ""))
    return bool(_DESCRIBES.search(clause.core))


def only_forbids(prohibition: str) -> bool:
    """Whether a prohibition gives no fact as well, unlike "Use pnpm, not npm" and "The replica is read-only"."""
    return bool(_OPENS_WITH_A_BAN.match(prohibition) or _ORDERS.search(prohibition))


def opens_with_never(words: str) -> bool:
    """Whether the words open with "Never", "Do not" or the like."""
    return bool(_ORDERS_NOT_TO.match(words))


def is_negative(words: str) -> bool:
    return bool(_NEGATIVE.search(words))


def introduces_banned_list(lead: str) -> bool:
    """Whether the line introduces a list of forbidden things, as "Never do any of these:" does."""
    return len(lead) < 100 and bool(_HEADS_A_LIST.fullmatch(without_alert(lead)))


def item_as_prohibition(item: str) -> str:
    """Rewrite an item of a list of forbidden things as a sentence that stands alone."""
    if _GERUND.match(item) and not (_EXCEPTION.search(item) or _REASON.search(item) or ";" in item):
        return f"{item[0].upper()}{item[1:].rstrip('.')} is forbidden."
    return f"Never {mid_sentence(item)}"


def mid_sentence(words: str) -> str:
    """Lower the capital that opens the words, unless it is part of a short form such as "CI"."""
    return f"{words[:1].lower() if words[1:2].islower() else words[:1]}{words[1:]}"


def expand_banned_lists(text: str) -> str:
    """Rewrite each item of a list of forbidden things as a prohibition of its own."""

    def lines() -> Iterator[str]:
        banning = False
        for line in text.splitlines():
            if item := _ITEM.fullmatch(line):
                yield item_as_prohibition(item[1]) if banning and not is_prohibition(item[1]) else item[1]
            elif line.strip() and not (banning := introduces_banned_list(line)):
                yield line

    return ("\n".join(lines()) or text) if "\n" in text else text


def as_prohibition(sentence: str) -> str:
    """Rewrite a developer's way of forbidding a command as "Never …".

    What is recommended instead goes on a line of its own.
    """
    sentence = normalise_prohibition(sentence)
    for pattern, replacement in _DEVELOPER_REWRITES:
        sentence = pattern.sub(replacement, sentence)
    return sentence.replace(". ", ".\n")
