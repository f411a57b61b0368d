"""The fields that an entry sets for itself, in front matter or in labelled lines, as people spell them.

What people mean by the words after "Status".

The date that an entry gives itself: before or after its title, or after "as of".

What the opening of a file says about all of it: a table or lines of fields under the title, or a banner.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from inforce.core.enums import Certainty, Priority, State, Status
from inforce.core.limits import KEY_CHARACTERS, excerpt
from inforce.sources.columns import column_named
from inforce.sources.markdown.parse import (
    DATE,
    STAMP,
    STRUCK,
    Labelled,
    Line,
    Part,
    bare,
    labelled,
    name_of,
    unbulleted,
)
from inforce.sources.markdown.source_types import status_marked
from inforce.text.lexicon import patterns_of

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

DATE_NAMES = ("effective", "effective date", "date", "as of", "status as of", "decided", "decided on", "decision date")
UPDATE_NAMES = ("last updated", "updated")
REASON_NAMES = ("why", "reason", "rationale")
STATUS_NAMES = ("status", "decision status")
_CERTAINTIES = {name_of(one): str(one) for one in Certainty} | dict.fromkeys(("confirmed", "verified"), "settled")
_OPTIONAL = ("expires", "through", "supersedes", "derived_from", "handling", "scope")
_NOTHING = ("", "none", "never", "n/a", "na")
_NO = ("no", "false", "none", "n/a", "not required")
# In prose these labels often mean something else, so they set a field only with a value of its form.
_IN_PROSE = {
    "id": r"[\w.:/-]{1,100}",
    "source type": r"[\w -]{1,40}",
    "scope": r"[\w .-]+=.+",
    "confidence": r"[01](?:\.\d+)?|\.\d+",
    "handling": r"warn|verify[ _-]first|block",
    "certainty": "|".join(name.replace(" ", "[ _-]") for name in _CERTAINTIES),
}
OWN_NAMES = frozenset({"source type", "epistemic status", "verification required", *REASON_NAMES})
# The parts of one entry, as headings or labels.
PARTS = OWN_NAMES | frozenset(
    "context|decision|decision outcome|outcome|consequences|alternatives|alternatives considered|considered options"
    "|trade offs|tradeoffs|impact|implications|implementation|implementation details|how to apply|pros|cons|problem"
    "|solution|correction|rule|claim|mistake|wrong|right|instead".split("|")
)

_AFTER_A_DATE = re.compile(r"[*\])_]*(?:\s*[-–—:|]\**\s+|\s+(?=[A-Z])|$)")
_AT_THE_END = re.compile(
    r"(?:,? [(\[]?(?P<marked>as of|decided(?: on)?|added(?: on)?) | [(\[]| [-–—] )(?P<when>[^()\[\]]{6,40}?)[)\]]?\.?$",
    re.IGNORECASE,
)
_AS_OF = re.compile(r"\bas of:? \**", re.IGNORECASE)

_OF_THE_FILE = (*STATUS_NAMES, "document status", "adr status", "rfc status")
_UNDECIDED = re.compile(r"(?:(?:in|under|for) )?(?:review|discussion)|wip|work in progress|tbd|provisional", re.I)
_BANNER = re.compile(r"(?:this (?:\w+ )?is (?:still )?an? (?:early )?)?draft(?:$| ?[-–—:.,;(])", re.IGNORECASE)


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


@dataclass
class Settings:
    """`cells` are by column. `status` and `declared` are the words of `status` and `type`, yet to be understood.

    A file that `is_foreign` was not written for a memory, so no line of it sets an id, a source type or a scope.
    """

    cells: dict[str, Any] = field(default_factory=dict)
    status: str | None = None
    declared: str = ""
    updated: str | None = None
    replaces: list[str] = field(default_factory=list)
    replaced_by: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_foreign: bool = False

    def copy(self) -> "Settings":
        """For one entry to add to. What a cell holds is shared."""
        return Settings(**{name: copy(setting) for name, setting in vars(self).items()})

    def take_front_matter(self, given: dict[str, Any]) -> None:
        for name, value in given.items():
            if name == "status" and isinstance(value, list) and all(isinstance(one, str) for one in value):
                value = ", ".join(value)
            words = "" if value is None else str(value) if not isinstance(value, dict | list) else None
            if words == "" or (words is not None and self._take_as_spelled(name, words)):
                continue
            if name == "draft" and value is True:
                self.cells.setdefault("status", Status.PENDING)
            elif name == "type":
                self.declared = name_of(words or "")
            elif not (column := column_named(name)) or (column in _OPTIONAL and name_of(words or "x") in _NOTHING):
                continue
            elif column == "state" and name_of(words or "") not in list(State) and decision_status(words or ""):
                self.status = self.status or words
            elif column == "confidence" and name_of(words or "") in ("high", "medium", "low"):
                self.cells.setdefault("certainty", "settled" if name_of(words or "") == "high" else "inferred")
            elif column == "supersedes" and words and words.endswith(".md"):
                self.replaces.append(words)
            elif column == "aliases" and isinstance(value, list):
                self.cells[column] = [alias for alias in value if alias is not None and alias != ""]
            elif _is_another_tools(column, value, words):
                self.warnings.append(
                    f"the {column} {excerpt(words or '[…]')} is not one of a record's, and was passed over"
                )
            else:
                self.cells[column] = (
                    words if column == "value" and words and words[-1] == "0" and "." in words else value
                )

    def take_lines(self, found: Iterable[Labelled]) -> Iterator[Labelled]:
        """Yields those that it understood."""
        for one in found:
            if self._take_as_spelled(one.name, one.value):
                yield one
            elif self.is_foreign and one.name in _IN_PROSE:
                continue
            elif (form := _IN_PROSE.get(one.name)) and re.fullmatch(form, words := bare(one.value), re.IGNORECASE):
                self.cells.setdefault(one.name.replace(" ", "_"), words)
                yield one
            elif one.name in ("supersedes", "superseded by") and not names_nothing(link := f"{one.name} {one.value}"):
                (self.replaces if one.name == "supersedes" else self.replaced_by).append(link)
            elif one.name == "state" and decision_status(one.value):
                self.status = self.status or one.value
            elif one.name == "priority" and name_of(one.value) in list(Priority):
                self.cells.setdefault("priority", name_of(one.value))
                yield one
            elif one.name in ("expires", "through") and (date := DATE.fullmatch(bare(one.value))):
                self.cells.setdefault(one.name, date[0])
                yield one

    def _take_as_spelled(self, name: str, words: str) -> bool:
        if name in STATUS_NAMES:
            self.status = self.status or words
        elif name in REASON_NAMES:
            self.cells.setdefault("reason", words.strip())
        elif name == "epistemic status":
            self._take_certainty(name_of(words))
        elif name == "verification required":
            if not name_of(words).startswith(_NO):
                self.cells["certainty"] = Certainty.VERIFICATION_REQUIRED.value
        elif name in (*DATE_NAMES, *UPDATE_NAMES) and (date := DATE.search(bare(words)[:100])):
            if name in UPDATE_NAMES:
                self.updated = self.updated or date[0]
            elif name == "effective" or "effective" not in self.cells:
                self.cells["effective"] = date[0]
        elif name == "date" and words.strip():
            self.warnings.append(f"the date {excerpt(words)} cannot be read, so it counts from its first sync")
        else:
            return False
        return True

    def _take_certainty(self, words: str) -> None:
        if words.startswith(("superseded", "superceded")):
            self.cells["status"] = Status.HISTORY
            return
        known = next((certainty for name, certainty in _CERTAINTIES.items() if words.startswith(name)), None)
        if known is None:  # Whatever it says, it was not "settled".
            self.warnings.append(f"the epistemic status {excerpt(words)} is not known, so it counts as inferred")
        self.cells.setdefault("certainty", known or Certainty.INFERRED.value)


def _is_another_tools(column: str, value: object, words: str | None) -> bool:
    """Front matter also serves site generators and trackers, whose `priority` is "high"."""
    if column == "priority":
        return name_of(words or "") not in list(Priority)
    if column in ("kind", "state"):
        return name_of(words or "") not in (list(State) if column == "state" else ["claim", "constraint"])
    return column == "scope" and not isinstance(value, dict) and "=" not in (words or "")


def undated(words: str, is_title: bool = True) -> tuple[str, str | None]:
    """A title or a bullet without its stamp, and the date of that. In "Freeze ends (5 May 2027)" it is none."""
    if (stamp := STAMP.match(words)) and DATE.match(stamp["when"]):
        return stamp["title"], stamp["when"]
    opening = words.lstrip("*[(_ ")
    if (date := DATE.match(opening)) and (gap := _AFTER_A_DATE.match(opening, date.end())):
        return opening[gap.end() :], date[0]
    endings = (_AT_THE_END.match(words, at) for at in range(max(0, len(words) - 60), len(words)) if words[at] in ", ")
    for ending in filter(None, endings) if re.search(r"\d\d", words[-30:]) else ():
        if (is_title or ending["marked"]) and (date := DATE.fullmatch(ending["when"])):
            return words.removesuffix(ending[0]), date[0]
    return words, None


def title_of(heading: str) -> str:
    return bare(undated(heading[:2000])[0])[: KEY_CHARACTERS // 2].strip()


def stated_date(words: str) -> str | None:
    dates = (DATE.match(words, found.end()) for found in _AS_OF.finditer(words[:400]))
    return next((date[0] for date in dates if date), None)


def has_title(lines: Sequence[Line]) -> bool:
    """Whether they open with a heading under which all the others stand."""
    levels = [line.level for line in lines if line.part is Part.HEADING]
    return bool(lines) and lines[0].part is Part.HEADING and sum(level <= levels[0] for level in levels) == 1


def opening_fields(lines: Sequence[Line]) -> list[Labelled]:
    """Those before the first section. Without sections, a field outside a table may be of the first entry alone."""
    head, has_sections = _opening(lines)
    return [
        one for one in labelled(head) if one.line.part is Part.ROW or (has_sections and one.line.part is not Part.INNER)
    ]


def withheld_status(lines: Sequence[Line]) -> Status | None:
    """The status of a file that calls itself a draft, rejected or superseded. No entry of it can stand higher."""
    for words in (one.value for one in opening_fields(lines) if one.name in _OF_THE_FILE):
        status: Status | None = (decision_status(words) or {}).get("status")
        if status is not Status.APPROVED:
            return status or (Status.PENDING if _UNDECIDED.match(bare(words)) else None)
    head, has_sections = _opening(lines)
    banners = (bare(unbulleted(line)[:200]) for line in head[:6] if line.part is Part.TEXT)
    if has_sections and any(map(_BANNER.match, banners)):
        return Status.PENDING
    return status_marked(lines[0].text) if has_sections and has_title(lines) else None


def _opening(lines: Sequence[Line]) -> tuple[Sequence[Line], bool]:
    """With whether any section follows. One named "Status" at the top is part of it."""
    body = lines[has_title(lines) :]
    starts = [at for at, line in enumerate(body) if line.part is Part.HEADING or STAMP.match(line.text)]
    names = [name_of(body[at].text) for at in starts]
    if names[:1] == ["status"] and names.count("status") == 1:
        del starts[0]
    return (body[: starts[0]], True) if starts else (body, False)
