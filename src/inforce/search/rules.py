"""A constraint's words taken apart: the act that it is about, and the exception that it allows."""

import re
from typing import NamedTuple

from inforce.search.phrasing import sentences_of

_NEVER = r"(?:never(?: ever)?|do not(?: ever)?|don['’]?t(?: ever)?|avoid|stop|no longer)"
_MUST_NOT = (
    r"(?:(?:must|should|shall|may|can|will|is|are|do|does) (?:not|never)|cannot|(?:can|won|mustn|shouldn|don)['’]t)"
)
_BANNED = r"(?:(?:strictly )?(?:forbidden|prohibited|banned|barred|blocked|disallowed|off[- ]limits)|not (?:allowed|permitted))"
_CHECK = r"(?:verify|confirm|check|ask|consult|get|obtain|make sure|ensure|double-check)"

# Each form gives the act, as an order (`does`), as an -ing form (`doing`), or as a sentence that it is done (`done`).
_FORMS = [
    (re.compile(pattern, re.IGNORECASE), wording)
    for pattern, wording in [
        (rf"(?:if|when|while) (?P<when>.+?),? (?:then )?{_NEVER} (?P<does>.+)", "We {does} when {when}"),
        (rf"(?:please |(?:we|you) )?{_NEVER} (?P<doing>\w+ing\b.*)", "We are {doing}"),
        (rf"(?:(?P<where>.+?)[,:] )?(?:please |(?:we|you) )?{_NEVER} (?P<does>.+)", "We {does} {where}"),
        (rf"(?:we|you|agents?|staff|the (?:agent|assistant)) {_MUST_NOT}(?: allowed to)? (?P<does>.+)", "We {does}"),
        (r"(?:nobody|no one) (?:may|can|should|must|is allowed to) (?P<does>.+)", "We {does}"),
        (r"only (?P<unless>.+?) (?:may|can|should|(?:is|are) allowed to) (?P<does>.+)", "We {does}"),
        (rf"it is {_BANNED} to (?P<does>.+)", "We {does}"),
        (
            r"(?:always |only )?(?P<verb>\w+) (?P<thing>.*?)(?:,? (?:not|never|instead of|rather than)) (?<!must not )(?P<other>.+)",
            "",
        ),
        (rf"(?P<doing>\w+ing\b.*?) (?:is|are) {_BANNED}(?P<rest>.*)", "We are {doing} {rest}"),
        (rf"(?P<thing>.+?) (?:is|are) {_BANNED}(?P<rest>.*)", "There is {thing} {rest}"),
        (rf"(?P<thing>.+?) {_MUST_NOT}(?: to)? be (?P<done>\w+)(?P<rest>.*)", "We {done} {thing} {rest}"),
        (rf"(?P<thing>.+?) {_MUST_NOT} (?P<rest>.+)", "{thing} {rest}"),
        (r"no (?P<thing>.+)", "There is {thing}"),
        (r"before (?P<doing>\w+ing\b.+?), (?P<check>.+)", "We are {doing}"),
        (r"before (?P<rest>.+?), (?P<check>.+)", "{rest}"),
        (rf"(?:always )?(?P<check>{_CHECK} .+?) before (?P<doing>.+)", "We are {doing}"),
        (
            r"(?P<thing>.+?) (?P<check>(?:must|should|has to|have to|needs? to|requires?|needs?) .+?) before (?P<rest>.+)",
            "{thing} {rest}",
        ),
        (r"(?P<doing>\w+ing\b.*?) (?P<check>(?:must|should|has to|needs to|requires|needs) .+)", "We are {doing}"),
        (
            r"(?P<thing>.+?) (?P<check>(?:must|should|has to|have to|requires?|(?:still )?needs?|(?:may|can) (?:only )?be) .+)",
            "{thing}",
        ),
        (r"(?:open question|unresolved|todo|tbd):? (?P<thing>.+)", "{thing}"),
        (
            r".*?\b(?:not|nobody|unknown|unclear|open|undecided)\b.*? (?P<thing>(?:whether|if|who|which|what|when|where|how) .+)",
            "{thing}",
        ),
        (r"(?P<thing>.+?) (?:is|are|was|were|has|have|remains?) .+", "{thing}"),
    ]
]
_REASON = re.compile(
    r"\s*(?:;|\s[—–-]\s|,? because\b|, (?:since|as|or else|otherwise|whoever|even)\b| under any circumstances\b).*",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(r",? (unless|until|without|except(?: for)?) (.+)", re.IGNORECASE)
_FORBIDS = re.compile(rf"\b(?:{_NEVER}|{_MUST_NOT}|{_BANNED})\b|^(?:no|only|nobody)\b", re.IGNORECASE)
_DISCLOSING = re.compile(
    r"\b(?:disclos|reveal|divulg|shar(?:e|ing)|tell|told|quot(?:e|ing)|cit(?:e|ing)|show|giv(?:e|en|ing) out|read(?:ing)? out"
    r"|mention|discuss|leak|repeat|stat(?:ed|ing)\b|state$|say|said|communicat|pass(?:ed|ing)? on|confidential|secret\b|answer|advis|relied|rely)",
    re.IGNORECASE,
)
_CHANGING = re.compile(
    r"\b(?:before|approv(?:al|ed)|authori[sz]|sign[- ]?off|signed off|permission|consent|cleared)"
    r"|^(?:any|every|all)\b|^\w+ing\b.* (?:requires|needs)",
    re.IGNORECASE,
)


class Rule(NamedTuple):
    """`act` says that the act is done. `thing` is what the rule is about, and `verb` what is done with it, if it says.

    `unless` lifts the rule.
    """

    text: str
    act: str
    thing: str
    verb: str | None
    unless: str | None
    forbids: bool

    @property
    def discloses(self) -> bool:
        """Whether the act is to pass something on, as an answer would."""
        return bool(_DISCLOSING.search(self.verb or self.act))

    @property
    def guards_a_fact(self) -> bool:
        """Whether it doubts something or guards the telling of it, rather than limits what is done."""
        if self.forbids:
            return self.discloses
        return bool(_DISCLOSING.search(self.text)) or not (self.verb or _CHANGING.search(self.text))


def rules_in(text: str) -> list[Rule]:
    """One for each sentence that forbids something or, if none does, for each sentence."""
    rules = [_rule(sentence) for sentence in sentences_of(text)]
    return [rule for rule in rules if rule.forbids] or rules


def _rule(sentence: str) -> Rule:
    whole = sentence.rstrip(" .!?")
    clauses = re.split(r";\s*", whole)
    core = _REASON.sub("", next(filter(_FORBIDS.search, clauses), whole)) or whole
    exception = _EXCEPTION.search(core)
    core, unless = (core[: exception.start()], exception[2]) if exception else (core, None)
    forbids = bool(_FORBIDS.search(core))
    for form, wording in _FORMS:
        if not (found := form.fullmatch(core)):
            continue
        parts = {name: words or "" for name, words in found.groupdict().items()}
        if "other" in parts:
            if not re.match(r"(?i)always |use |prefer ", core):
                continue
            kept = parts["thing"].split()[: -len(parts["other"].split())]
            parts, wording, forbids = {"does": " ".join([parts["verb"], *kept, parts["other"]])}, "We {does}", True
        if "done" in parts:
            parts["thing"] = _uncapitalised(parts["thing"])
        act = " ".join(wording.format_map(parts).split())
        verb, _, thing = (parts.get("does") or parts.get("doing") or "").partition(" ")
        verb = verb or parts.get("done", "")
        return Rule(
            sentence,
            f"{act}.",
            parts.get("thing") or thing or act,
            verb or None,
            parts.get("unless") or unless,
            forbids,
        )
    return Rule(sentence, f"{core}.", core, None, unless, forbids)


def _uncapitalised(words: str) -> str:
    return words[0].lower() + words[1:] if words[1:2].islower() else words
