"""Parses the text of a constraint into the act or fact that it is about, and the exception that it allows.

It also decides whether a correction states a fact ("No, it is on port 6379") besides what it forbids.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from inforce.text.lexicon import pattern_compiler
from inforce.text.prohibitions import (
    WORD_CLASSES,
    ConstraintClause,
    expand_banned_lists,
    only_forbids,
    parse_clauses,
    without_alert,
)
from inforce.text.sentences import split_sentences
from inforce.text.terms import terms_of

_pattern = pattern_compiler(
    **WORD_CLASSES,
    CHECK=r"verify|confirm|check|ask|consult|get|obtain|make sure|ensure|double-check",
    MUST=r"must|should|ha(?:s|ve) to|(?:still )?needs?|requires?",
    DOING=r"\w+ing (?:a|an|the|any\w*|our|my|to|with|from|on|in|out|\w+s)\b",
    CHANGED=r"changed|moved|expired|rotated|disagrees?|does not|do not",
)

# For clauses that set a condition or raise a doubt: a pattern, and a template for the act or fact concerned.
_CONDITIONAL = [
    (r"before (?P<doing>\w+ing\b.+?), .+", "We are {doing}"),
    (r"before (?:WE|i) (?P<does>.+?), .+", "We {does}"),
    (r"before (?P<thing>.+?), .+", "{thing}"),
    (r"(?:always )?CHECK (?P<thing>.+?)(?: (?:with|against) .+)? before \w+ (?:it|them|one)\b.*", "{thing}"),
    (r"(?:always )?CHECK .+? before (?P<doing>\w+ing\b.+)", "We are {doing}"),
    (r"(?:always )?CHECK .+? before (?:WE|i) (?P<does>.+)", "We {does}"),
    (r"(?:always \w+|VERB|.+? MUST (?!be\b)\w+)\b.*? before (?!being)(?P<doing>\w+ing\b.*)", "We are {doing}"),
    (r"(?:WE MUST )?always (?!CHECK)(?P<does>.+)", "We {does}"),
    (r"(?P<doing>DOING.*?) MUST .+", "We are {doing}"),
    (r"(?P<thing>.+?) (?:is|are|was|were|ha(?:s|ve) been|CHANGED) .*\band MUST .+", "{thing}"),
    (r"(?P<thing>.+?) MUST .+? before (?P<rest>.+)", "{thing} {rest}"),
    (r"(?:open question|unresolved|todo|tbd):? (?P<thing>.+)", "{thing}"),
    (r"(?:we have|there is) no (?:confirmed|agreed|firm|final) (?P<thing>.+)", "{thing}"),
    (r".*?\b(?:not|n['’]t|nobody|no one|unknown|unclear|open|undecided)\b.*? (?:whether|if) (?P<thing>.+)", "{thing}"),
    (r".*?\b(?:not|nobody|unknown|unclear|open)\b.*? (?P<thing>(?:who|which|what|when|where|how) .+)", "{thing}"),
    (r"(?P<thing>.+?) (?:MUST|(?:may|can) (?:only )?be) .+", "{thing}"),
    (r"(?:always )?CHECK (?P<thing>.+?) (?:with|against|first)\b.*", "{thing}"),
    (r"(?P<thing>.+? (?:has an? new|changed its) .+)", "{thing}"),
    (r"(?:whether )?(?P<thing>.+?) (?:is|are|was|were|has|have|remains?|CHANGED)\b.*", "{thing}"),
]
_CONDITIONAL_FORMS = [(_pattern(form), wording) for form, wording in _CONDITIONAL]
_EITHER = _pattern(
    r"(?P<before>[^,]+?) or (?P<other>\S+(?: \S+){0,2}?)(?P<rest>(?: (?:in|on|at|to|for|from|with) .*)?)"
)
_DISCLOSING = _pattern(
    r"\b(?:disclos|display|report(?:ed|ing)\b|reveal|divulg|shar(?:e|ing)|tell|told|quot(?:e|ing)|cit(?:e|ing)"
    r"|show|mention|discuss|leak\b|repeati"
    r"|(?:give|given|giving|read|reading|hand|handed) (?:\S+ ){0,8}out\b|giv(?:en|ing) (?:it |them )?to\b|let on\b"
    r"|stat(?:ed|ing)\b|^(?:state|name) |say|said|communicat|pass(?:ed|ing)? (?:\w+ )?on\b|answer|advis|relied|rely)"
)
_CHANGING = _pattern(
    r"\b(?:before|only (?:after|once)|approv(?:al|ed)|authori[sz]ation|sign[- ]?off|signed off"
    r"|permission|consent|cleared|requires)|^(?:any|every|all)\b"
)

_correction_pattern = pattern_compiler(**WORD_CLASSES)
_PARTS = _correction_pattern(r"[;:] |, | [—–-] ")
_DEMANDS_OR_DOUBTS = _correction_pattern(
    r"\?$|\b(?:before|unless|until|without|first(?=\W*$|,)|verif\w+|confirm\w*|double-check|approv\w+"
    r"|sign[- ]?off|permission|pending|(?:needs?|under|requires?) (?:\w+ )?review"
    r"|whether|unknown|unclear|undecided|unconfirmed|unverified|unreliable|not (?:yet|sure|final|known)|tbd|might"
    r"|confidential|secret|private)\b|^(?:always )?(?:check|ask|consult)\b"
)
_CALLS_WRONG = _correction_pattern(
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


@dataclass(frozen=True)
class ParsedConstraint:
    """A single rule of a constraint, parsed into its parts.

    For "Never refund gift cards unless Ann agrees", `act` is "We refund gift cards.", `verb` is "refund", `thing` is
    "gift cards" and `unless` is "Ann agrees". `when` is the condition of a rule such as "If X, never Y".
    """

    text: str
    act: str
    thing: str
    verb: str | None
    forbids: bool
    unless: str | None = None
    when: str | None = None

    @property
    def obliges(self) -> bool:
        """Whether the act is what must be done, as in "Always lock the door"."""
        return not self.forbids and f"always {self.verb} ".lower() in self.text.lower()

    @cached_property
    def discloses(self) -> bool:
        """Whether the act is to pass information on, as answering a question does."""
        return bool(
            _DISCLOSING.match(self.act[self.act.find(self.verb) :]) if self.verb else _DISCLOSING.search(self.act)
        )

    @cached_property
    def guards_a_fact(self) -> bool:
        """Whether the rule doubts a fact or restricts its disclosure, as opposed to restricting some other act."""
        if self.forbids or self.verb:
            return self.discloses and not self.obliges
        return bool(_DISCLOSING.search(self.text)) or not _CHANGING.search(self.text)


@lru_cache(maxsize=4096)
def parse_constraint(text: str) -> Sequence[ParsedConstraint]:
    """Return a rule for each clause that forbids something or, if none does, for each sentence."""
    sentences = split_sentences(expand_banned_lists(text))
    rules = [[_parse_clause(sentence, clause) for clause in parse_clauses(sentence)] for sentence in sentences]
    forbidding = [rule for of_sentence in rules for rule in of_sentence if rule.forbids]
    return [variant for rule in forbidding for variant in (rule, *_split_alternatives(rule))] or [
        of_sentence[0] for of_sentence in rules
    ]


def _split_alternatives(rule: ParsedConstraint) -> list[ParsedConstraint]:
    """Return a rule for each alternative: "Never log names or addresses in full" forbids each of the two."""
    if not (match := _EITHER.fullmatch(rule.thing)) or rule.thing not in rule.act:
        return []
    before, other, rest = match["before"].split(), match["other"], match["rest"]
    things = [f"{match['before']}{rest}", " ".join([*before[: -len(other.split())], other]) + rest]
    return [replace(rule, thing=thing, act=rule.act.replace(rule.thing, thing)) for thing in things]


def _parse_clause(sentence: str, clause: ConstraintClause) -> ParsedConstraint:
    forms = (
        [(clause.form, clause.wording)]
        if clause.form
        else ((pattern.fullmatch(clause.core), template) for pattern, template in _CONDITIONAL_FORMS)
    )
    match, wording = next((form for form in forms if form[0]), (None, ""))
    if not match:
        return ParsedConstraint(sentence, f"{clause.core}.", clause.core, None, False, clause.unless)
    parts = {name: words or "" for name, words in match.groupdict().items()}
    parts |= {name: _uncapitalise(parts[name]) for name in ("doing", "thing") if name in parts}
    act = " ".join(wording.format_map(parts).split())
    verb, _, thing = (parts.get("does") or parts.get("doing") or "").partition(" ")
    verb = verb or parts.get("done") or next((word for word in ("disclose", "change") if word in wording), "")
    thing = match["thing"] if "thing" in parts else thing or parts.get("when") or act
    if parts.get("when") and len(terms_of(thing).words) < 2:  # "If it is about X, do not answer."
        thing = parts["when"]
    return ParsedConstraint(
        sentence, f"{act}.", thing, verb or None, bool(clause.form), clause.unless, parts.get("when")
    )


def _uncapitalise(words: str) -> str:
    """Put the first word in lower case, unless it is an acronym, a possessive or a title such as "Dr"."""
    first, _, rest = words.partition(" ")
    is_name = not first[1:].islower() or first.endswith(("'s", "’s")) or first in ("Dr", "Mr", "Mrs", "Ms")
    return words if is_name else f"{first.lower()} {rest}".rstrip()


def demands_or_doubts(sentence: str) -> bool:
    """Whether the sentence sets a condition or leaves a question open, and so settles no fact."""
    return bool(_DEMANDS_OR_DOUBTS.search(sentence))


def is_a_retort(sentence: str) -> bool:
    """Whether the sentence opens with a contradiction, such as "No," or "Actually,"."""
    return bool(_RETORT.match(sentence))


def without_retort(sentence: str) -> str:
    return _RETORT.sub("", sentence)


def states_a_fact(sentence: str) -> bool:
    """Whether some part of the sentence gives information, beyond forbidding something or calling it wrong."""
    parts = _PARTS.split(without_alert(sentence).rstrip(" .!"))
    if any(map(_is_a_ban, parts)):
        # Beside a ban, a part without a verb is the ban's condition, or another thing that is banned.
        return any(_is_informative(part) and _HAS_A_VERB.search(part) for part in parts)
    return any(map(_is_informative, parts)) or (
        len(parts) == 2 and ": " in sentence and not _CALLS_WRONG.search(sentence)
    )


def _is_a_ban(part: str) -> bool:
    return only_forbids(part) and any(clause.form for clause in parse_clauses(part))


def _is_informative(part: str) -> bool:
    return " " in part and not (_is_a_ban(part) or _CALLS_WRONG.search(part) or _NO_FACT.match(part))
