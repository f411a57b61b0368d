"""What people mean by the words after "Status"."""

import re
from typing import Any

from inforce.core.terms import Status
from inforce.sources.markdown.labels import DATE, STRUCK, bare
from inforce.text.patterns import patterns_of

_pattern = patterns_of(
    PARTLY=r"part(?:ial)?ly|in part|partial|parts? of|mostly|largely",
    SUPERSEDED=r"super[sc]ee?ded|replaced|obsoleted",
)
PARTLY = _pattern(r"\bPARTLY\b")
SUPERSEDED_BY = _pattern(r"\bSUPERSEDED[ -](?:in part |partly |partially )?(?:(?:on|in) \S+ )?by\b")
_REPLACED = _pattern(
    r"(?:^|[,;.(—–>→-] ?|\b(?:but|and|now|then|later) )(?:PARTLY )?(?:SUPERSEDED|deprecated)\b"
    r"(?! (?!by|in|on|as|at|since|because|due|and|see|with|after|for|from|adr|PARTLY)[a-z])"
)
_MEANINGS = [
    (_pattern(rf"(?:{words})\b"), status)
    for words, status in [
        ("accepted|approved|adopted|agreed|decided|implemented|active|^amended(?= by)", Status.APPROVED),
        ("proposed|proposal|pending|draft", Status.PENDING),
        ("rejected(?! (?:option|alternative))|withdrawn|declined|abandoned", Status.REJECTED),
        ("obsolete|retired|reversed|history", Status.HISTORY),
    ]
]
_WORD_ALONE = _pattern(r"\w+(?: on| in| since)?\W*")
# What may follow "accepted" and take it back.
_QUALIFIERS = [
    (_pattern(r"\?|\bnot yet\b|[(,] ?pending\b|[/|] ?(?:rejected|proposed|superseded|deprecated)"), Status.PENDING),
    (
        _pattern(r"(?:[,;(—–-] ?|\b(?:but|and|now|then|later) )(?:rejected|withdrawn|abandoned)\b(?! \w{4})"),
        Status.REJECTED,
    ),
    (_pattern(r"\b(?:reverted|reversed|no longer)\b"), Status.HISTORY),
]
_TICKED = _pattern(r"[\s*+-]*\[x\] (.*)")
_EMPTY_LINK = _pattern(r"(?:SUPERSEDED[ -]by|super[sc]edes|replaces)\W*+(?:none|n/?a|nothing|null|tbd)?\W*")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_STATES = {"active": "active", "ready": "ready", "parked": "parked", "blocked": "blocked", "archived": "archived"}
_SETTLED = _pattern(r"(?:done|complete|completed|resolved|answered|closed)\b")
_FINE = _pattern(r"(?:current|noted|open|unresolved|in progress|final|settled|confirmed)\W*$")


def decision_status(words: str) -> dict[str, Any] | None:
    """None if it is not known. The opening words count, unless a history of statuses follows; then the latest does."""
    lines = [line for line in STRUCK.sub("", words[:5000]).splitlines() if line.strip()]
    lines = [ticked[1] for line in lines if (ticked := _TICKED.match(line))] or lines
    if len(lines) > 1 and all(map(_ISO_DATE.search, lines)):
        lines.sort(key=_ISO_DATE.findall)
    steps = [
        bare(DATE.sub("", step).lstrip(" *+-").removeprefix(": ")) for line in lines for step in re.split("→|->", line)
    ]
    found = None
    for at, step in enumerate(steps):
        said = _meaning(step)
        ends_it = said in (Status.REJECTED, Status.HISTORY)
        if said and (at == 0 or ends_it or _WORD_ALONE.fullmatch(step)):
            found = said
        if found is said is Status.APPROVED:
            found = next((status for pattern, status in _QUALIFIERS if pattern.search(step)), found)
    replaced = [step for step in steps if _REPLACED.search(step) and not names_nothing(step)]
    if found is Status.REJECTED or not (found or replaced):
        return {"status": found} if found else None
    if replaced and all(PARTLY.search(step) for step in replaced):
        return {"status": found or Status.APPROVED, "certainty": "contested"}
    return {"status": Status.HISTORY if replaced else found}


def names_nothing(words: str) -> bool:
    """Whether it is a form's "Superseded by" that was left empty."""
    return bool(_EMPTY_LINK.fullmatch(bare(words).strip("|* ")))


def _meaning(step: str) -> Status | None:
    return next((status for pattern, status in _MEANINGS if pattern.match(step)), None)


def note_status(words: str, source_type: str) -> dict[str, Any] | None:
    """The status of any other entry may be its state. No word gives it more standing than its file does."""
    plain = bare(words).lower()
    if state := _STATES.get(re.split(r"\W", plain)[0]):
        return {"state": state}
    if _SETTLED.match(plain):
        return {"status": Status.HISTORY} if source_type == "unresolved" else {}
    found = decision_status(words) if source_type == "decision" or _meaning(plain) or _REPLACED.match(plain) else None
    if found and found["status"] is Status.APPROVED and source_type != "decision":
        del found["status"]
    return {} if found is None and _FINE.match(plain) else found
