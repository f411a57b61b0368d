"""What people mean by the words after "Status"."""

import re
from typing import Any

from inforce.core.terms import Status
from inforce.search.patterns import patterns_of
from inforce.sources.markdown.labels import bare

_pattern = patterns_of(
    PARTLY=r"part(?:ial)?ly|in part|partial|parts? of|mostly|largely",
    SUPERSEDED=r"super[sc]ee?ded|replaced|obsoleted",
)
PARTLY = _pattern(r"\bPARTLY\b")
SUPERSEDED_BY = _pattern(r"\bSUPERSEDED[ -](?:in part |partly |partially )?(?:(?:on|in) \S+ )?by\b")
_STRUCK = re.compile(r"~~[^~]*~~")
_REPLACED = _pattern(r"(?:^|[,;.(—–>→-] ?|\b(?:but|and|now|then|later) )(?:PARTLY )?(?:SUPERSEDED|deprecated)\b")
_MEANINGS: list[tuple[re.Pattern[str], dict[str, Any]]] = [
    (_pattern(rf"(?:{words})\b"), fields)
    for words, fields in [
        ("accepted|approved|adopted|agreed|decided|implemented|active", {"status": Status.APPROVED}),
        ("proposed|proposal|pending|draft", {"status": Status.PENDING}),
        ("rejected|withdrawn|declined|abandoned", {"status": Status.REJECTED}),
        ("obsolete|retired|reversed|history", {"status": Status.HISTORY}),
    ]
]
_STATES = {"active": "active", "ready": "ready", "parked": "parked", "blocked": "blocked", "archived": "archived"}
_SETTLED = _pattern(r"(?:done|complete|completed|resolved|answered|closed)\b")
_FINE = _pattern(r"(?:current|noted|open|unresolved|in progress|final|settled|confirmed)\W*$")


def decision_status(words: str) -> dict[str, Any] | None:
    """None if it is not known. Of a history of statuses the last counts."""
    said = [bare(re.sub(r"^[\s*+-]*(?:\d[\d./-]{7,9}\W*)?", "", line)) for line in _STRUCK.sub("", words).splitlines()]
    if replaced := [line for line in said if _REPLACED.search(line)]:
        partly = all(PARTLY.search(line) for line in replaced)
        return {"status": Status.APPROVED, "certainty": "contested"} if partly else {"status": Status.HISTORY}
    steps = [step.strip() for line in said for step in re.split("→|->", line)]
    known = [fields for step in steps for pattern, fields in _MEANINGS if pattern.match(step)]
    if not known and any(line.lower().startswith("amended") for line in said):
        return {"status": Status.APPROVED}
    return dict(known[-1]) if known else None


def note_status(words: str, source_type: str) -> dict[str, Any] | None:
    """The status of any other entry may be its state. No word gives it more standing than its file does."""
    plain = bare(words).lower()
    if state := _STATES.get(re.split(r"\W", plain)[0]):
        return {"state": state}
    if _SETTLED.match(plain):
        return {"status": Status.HISTORY} if source_type == "unresolved" else {}
    found = decision_status(words)
    if found and found["status"] is Status.APPROVED and source_type != "decision":
        del found["status"]
    return {} if found is None and _FINE.match(plain) else found
