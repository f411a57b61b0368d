"""Parses the metadata that people give an entry or a file: fields, statuses and dates.

Metadata may be in front matter, in labelled lines, around a title, or in a table or a banner at the top of the file.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from inforce.core.enums import Certainty, Priority, State, Status
from inforce.core.input_limits import KEY_CHARACTERS, excerpt
from inforce.sources.columns import column_for_header, names_a_group
from inforce.sources.markdown.parse_lines import (
    DATE,
    LOG_STAMP,
    STRUCK,
    LabelledValue,
    LineKind,
    MarkdownLine,
    find_labelled_values,
    normalize_label,
    strip_bullet,
    strip_markup,
)
from inforce.sources.markdown.source_types import MEMORY_TYPES, status_from_mark
from inforce.sources.pattern_cells import PATTERN_COLUMNS
from inforce.text.lexicon import pattern_compiler

_pattern = pattern_compiler(
    PARTLY=r"part(?:ial)?ly|in part|partial|parts? of|mostly|largely",
    SUPERSEDED=r"super[sc]ee?ded|replaced|obsoleted",
)
PARTLY = _pattern(r"\bPARTLY\b")
SUPERSEDED_BY = _pattern(r"\bSUPERSEDED[ -](?:in part |partly |partially )?(?:(?:on|in) \S+ )?by\b")
_REPLACED = _pattern(
    r"(?:^|[,;.(—–>→-] ?|\b(?:but|and|now|then|later) )(?:PARTLY )?(?:SUPERSEDED|deprecated)\b"
    r"(?! (?!by|in|on|as|at|since|because|due|and|see|with|after|for|from|adr|PARTLY)[a-z])"
)
_STATUS_WORDS = [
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
_NEUTRAL_STATUS = _pattern(r"(?:current|noted|open|unresolved|in progress|final|settled|confirmed)\W*$")

DATE_NAMES = ("effective", "effective date", "date", "as of", "status as of", "decided", "decided on", "decision date")
UPDATE_NAMES = ("last updated", "updated")
REASON_NAMES = ("why", "reason", "rationale")
STATUS_NAMES = ("status", "decision status")
_CERTAINTIES = {normalize_label(certainty): str(certainty) for certainty in Certainty} | dict.fromkeys(
    ("confirmed", "verified"), "settled"
)
_OPTIONAL = ("expires", "through", "supersedes", "derived_from", "handling", "scope")
_NOTHING = ("", "none", "never", "n/a", "na")
_NO = ("no", "false", "none", "n/a", "not required")
# In prose these labels often mean something else, so they set a field only with a value of its form.
_VALUE_FORMS = {
    "id": r"[\w.:/-]{1,100}",
    "source type": r"[\w -]{1,40}",
    "scope": r"[\w .-]+=.+",
    "within": r"[^\W\d][\w.-]* ?=.+",
    "confidence": r"[01](?:\.\d+)?|\.\d+",
    "handling": r"warn|verify[ _-]first|block",
    "certainty": "|".join(name.replace(" ", "[ _-]") for name in _CERTAINTIES),
}
ENTRY_FIELD_NAMES = frozenset({"source type", "epistemic status", "verification required", *REASON_NAMES})
# The parts of one entry, as headings or labels.
ENTRY_PART_NAMES = ENTRY_FIELD_NAMES | frozenset(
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

_FILE_STATUS_NAMES = (*STATUS_NAMES, "document status", "adr status", "rfc status")
_UNDECIDED = re.compile(r"(?:(?:in|under|for) )?(?:review|discussion)|wip|work in progress|tbd|provisional", re.I)
_BANNER = re.compile(r"(?:this (?:\w+ )?is (?:still )?an? (?:early )?)?draft(?:$| ?[-–—:.,;(])", re.IGNORECASE)


def parse_decision_status(words: str) -> dict[str, Any] | None:
    """Parses the text after a decision's "Status" into cells, or returns None for an unknown status.

    The opening words give the status. If the text is a history of statuses, the latest counts.
    """
    lines = [line for line in STRUCK.sub("", words[:5000]).splitlines() if line.strip()]
    lines = [ticked[1] for line in lines if (ticked := _TICKED.match(line))] or lines
    if len(lines) > 1 and all(map(_ISO_DATE.search, lines)):
        lines.sort(key=_ISO_DATE.findall)
    steps = [
        strip_markup(DATE.sub("", step).lstrip(" *+-").removeprefix(": "))
        for line in lines
        for step in re.split("→|->", line)
    ]
    result = None
    for index, step in enumerate(steps):
        step_status = _status_of_word(step)
        ends_it = step_status in (Status.REJECTED, Status.HISTORY)
        if step_status and (index == 0 or ends_it or _WORD_ALONE.fullmatch(step)):
            result = step_status
        if result is step_status is Status.APPROVED:
            result = next((status for pattern, status in _QUALIFIERS if pattern.search(step)), result)
    replaced = [step for step in steps if _REPLACED.search(step) and not is_empty_link(step)]
    if result is Status.REJECTED or not (result or replaced):
        return {"status": result} if result else None
    if replaced and all(PARTLY.search(step) for step in replaced):
        return {"status": result or Status.APPROVED, "certainty": "contested"}
    return {"status": Status.HISTORY if replaced else result}


def is_empty_link(words: str) -> bool:
    """Whether the words are a "Supersedes" or "Superseded by" field that was left empty."""
    return bool(_EMPTY_LINK.fullmatch(strip_markup(words).strip("|* ")))


def _status_of_word(step: str) -> Status | None:
    return next((status for pattern, status in _STATUS_WORDS if pattern.match(step)), None)


def parse_note_status(words: str, source_type: str) -> dict[str, Any] | None:
    """Parses the status of any entry into cells, or returns None for an unknown status.

    The words may name a state, such as "parked". Words such as "accepted" approve only a decision.
    """
    plain = strip_markup(words).lower()
    if state := _STATES.get(re.split(r"\W", plain)[0]):
        return {"state": state}
    if _SETTLED.match(plain):
        return {"status": Status.HISTORY} if source_type == "unresolved" else {}
    cells = (
        parse_decision_status(words)
        if source_type == "decision" or _status_of_word(plain) or _REPLACED.match(plain)
        else None
    )
    if cells and cells["status"] is Status.APPROVED and source_type != "decision":
        del cells["status"]
    return {} if cells is None and _NEUTRAL_STATUS.match(plain) else cells


@dataclass
class EntryMetadata:
    """The metadata collected for an entry from front matter and labelled lines."""

    cells: dict[str, Any] = field(default_factory=dict)  # The record's fields by column.
    status: str | None = None  # The unparsed text of the status.
    declared: str = ""  # The front matter's `type`.
    updated: str | None = None  # The "Last updated" date.
    modified: str | None = None  # When an agent last wrote its memory note.
    replaces: list[str] = field(default_factory=list)
    replaced_by: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_foreign: bool = False  # True for a converted document, whose lines cannot set an id, source type or scope.

    def copy(self) -> "EntryMetadata":
        """Returns a copy that an entry can add to. The values inside `cells` are not copied."""
        return EntryMetadata(**{name: copy(setting) for name, setting in vars(self).items()})

    def read_front_matter(self, front_matter: dict[str, Any]) -> None:
        for name, value in front_matter.items():
            if name == "status" and isinstance(value, list) and all(isinstance(word, str) for word in value):
                value = ", ".join(value)
            words = "" if value is None else str(value) if not isinstance(value, dict | list) else None
            if words == "" or (words is not None and self._read_known_label(name, words)):
                continue
            if name == "draft" and value is True:
                self.cells.setdefault("status", Status.PENDING)
            elif name == "modified" and normalize_label(str(front_matter.get("type"))) in MEMORY_TYPES:
                self._read_stamp(words or "")
            elif name == "type":
                self.declared = normalize_label(words or "")
            elif (
                not (column := column_for_header(name))
                or (column in _OPTIONAL and normalize_label(words or "x") in _NOTHING)
                or column in PATTERN_COLUMNS
                or (column == "within" and not names_a_group(value))
            ):
                continue
            elif (
                column == "state"
                and normalize_label(words or "") not in list(State)
                and parse_decision_status(words or "")
            ):
                self.status = self.status or words
            elif column == "confidence" and normalize_label(words or "") in ("high", "medium", "low"):
                self.cells.setdefault("certainty", "settled" if normalize_label(words or "") == "high" else "inferred")
            elif column == "supersedes" and words and words.endswith(".md"):
                self.replaces.append(words)
            elif column == "aliases" and isinstance(value, list):
                self.cells[column] = [alias for alias in value if alias is not None and alias != ""]
            elif _belongs_to_another_tool(column, value, words):
                self.warnings.append(
                    f"the {column} {excerpt(words or '[…]')} is not one of a record's, and was passed over"
                )
            else:
                self.cells[column] = (
                    words if column == "value" and words and words[-1] == "0" and "." in words else value
                )

    def read_labelled(self, labelled_values: Iterable[LabelledValue]) -> Iterator[LabelledValue]:
        """Sets fields from labelled values, and yields those that it understood."""
        for labelled_value in labelled_values:
            name, value = labelled_value.name, labelled_value.value
            if self._read_known_label(name, value):
                yield labelled_value
            elif self.is_foreign and name in _VALUE_FORMS:
                continue
            elif (form := _VALUE_FORMS.get(name)) and re.fullmatch(form, words := strip_markup(value), re.IGNORECASE):
                self.cells.setdefault(name.replace(" ", "_"), words)
                yield labelled_value
            elif name in ("supersedes", "superseded by") and not is_empty_link(link := f"{name} {value}"):
                (self.replaces if name == "supersedes" else self.replaced_by).append(link)
            elif name == "state" and parse_decision_status(value):
                self.status = self.status or value
            elif name == "priority" and normalize_label(value) in list(Priority):
                self.cells.setdefault("priority", normalize_label(value))
                yield labelled_value
            elif name in ("expires", "through") and (date := DATE.fullmatch(strip_markup(value))):
                self.cells.setdefault(name, date[0])
                yield labelled_value

    def _read_known_label(self, name: str, words: str) -> bool:
        if name in STATUS_NAMES:
            self.status = self.status or words
        elif name in REASON_NAMES:
            self.cells.setdefault("reason", words.strip())
        elif name == "epistemic status":
            self._read_certainty(normalize_label(words))
        elif name == "verification required":
            if not normalize_label(words).startswith(_NO):
                self.cells["certainty"] = Certainty.VERIFICATION_REQUIRED.value
        elif name in (*DATE_NAMES, *UPDATE_NAMES) and (date := DATE.search(strip_markup(words)[:100])):
            if name in UPDATE_NAMES:
                self.updated = self.updated or date[0]
            elif name == "effective" or "effective" not in self.cells:
                self.cells["effective"] = date[0]
        elif name == "date" and words.strip():
            self.warnings.append(f"the date {excerpt(words)} cannot be read, so it counts from its first sync")
        else:
            return False
        return True

    def _read_stamp(self, words: str) -> None:
        if date := DATE.search(words[:100]):
            self.modified = date[0]
        else:
            self.warnings.append(f"the stamp {excerpt(words)} cannot be read, so it counts from its first sync")

    def _read_certainty(self, words: str) -> None:
        if words.startswith(("superseded", "superceded")):
            self.cells["status"] = Status.HISTORY
            return
        known = next((certainty for name, certainty in _CERTAINTIES.items() if words.startswith(name)), None)
        if known is None:  # Whatever it says, it was not "settled".
            self.warnings.append(f"the epistemic status {excerpt(words)} is not known, so it counts as inferred")
        self.cells.setdefault("certainty", known or Certainty.INFERRED.value)


def _belongs_to_another_tool(column: str, value: object, words: str | None) -> bool:
    """Whether a field of the front matter is meant for a site generator or a tracker, as `priority: high` is."""
    if column == "priority":
        return normalize_label(words or "") not in list(Priority)
    if column in ("kind", "state"):
        return normalize_label(words or "") not in (list(State) if column == "state" else ["claim", "constraint"])
    return column == "scope" and not isinstance(value, dict) and "=" not in (words or "")


def split_date(words: str, is_title: bool = True) -> tuple[str, str | None]:
    """Splits a title or a bullet into its words and its date stamp.

    A date at the end of a bullet is a stamp only after a word such as "decided", so "Freeze ends (5 May 2027)" has
    none.
    """
    if (stamp := LOG_STAMP.match(words)) and DATE.match(stamp["when"]):
        return stamp["title"], stamp["when"]
    opening = words.lstrip("*[(_ ")
    if (date := DATE.match(opening)) and (gap := _AFTER_A_DATE.match(opening, date.end())):
        return opening[gap.end() :], date[0]
    endings = (
        _AT_THE_END.match(words, index) for index in range(max(0, len(words) - 60), len(words)) if words[index] in ", "
    )
    for ending in filter(None, endings) if re.search(r"\d\d", words[-30:]) else ():
        if (is_title or ending["marked"]) and (date := DATE.fullmatch(ending["when"])):
            return words.removesuffix(ending[0]), date[0]
    return words, None


def title_of(heading: str) -> str:
    return strip_markup(split_date(heading[:2000])[0])[: KEY_CHARACTERS // 2].strip()


def find_as_of_date(words: str) -> str | None:
    dates = (DATE.match(words, match.end()) for match in _AS_OF.finditer(words[:400]))
    return next((date[0] for date in dates if date), None)


def has_title(lines: Sequence[MarkdownLine]) -> bool:
    """Whether the first line is a heading of a higher level than all other headings."""
    levels = [line.level for line in lines if line.kind is LineKind.HEADING]
    return bool(lines) and lines[0].kind is LineKind.HEADING and sum(level <= levels[0] for level in levels) == 1


def opening_fields(lines: Sequence[MarkdownLine]) -> list[LabelledValue]:
    """Returns the labelled values before the first section.

    Without sections, only a table counts, since any other field may belong to the first entry alone.
    """
    head, has_sections = _lines_before_sections(lines)
    return [
        labelled_value
        for labelled_value in find_labelled_values(head)
        if labelled_value.line.kind is LineKind.ROW or (has_sections and labelled_value.line.kind is not LineKind.INNER)
    ]


def unapproved_file_status(lines: Sequence[MarkdownLine]) -> Status | None:
    """Returns the status of a file that is marked as a draft, rejected or superseded, or None.

    This status overrides an approval that the file's entries would otherwise get.
    """
    for words in (
        labelled_value.value for labelled_value in opening_fields(lines) if labelled_value.name in _FILE_STATUS_NAMES
    ):
        status: Status | None = (parse_decision_status(words) or {}).get("status")
        if status is not Status.APPROVED:
            return status or (Status.PENDING if _UNDECIDED.match(strip_markup(words)) else None)
    head, has_sections = _lines_before_sections(lines)
    banners = (strip_markup(strip_bullet(line)[:200]) for line in head[:6] if line.kind is LineKind.TEXT)
    if has_sections and any(map(_BANNER.match, banners)):
        return Status.PENDING
    return status_from_mark(lines[0].text) if has_sections and has_title(lines) else None


def _lines_before_sections(lines: Sequence[MarkdownLine]) -> tuple[Sequence[MarkdownLine], bool]:
    """Returns the lines before the first section, and whether a section follows.

    A "Status" section at the top is included.
    """
    body = lines[has_title(lines) :]
    starts = [index for index, line in enumerate(body) if line.kind is LineKind.HEADING or LOG_STAMP.match(line.text)]
    names = [normalize_label(body[index].text) for index in starts]
    if names[:1] == ["status"] and names.count("status") == 1:
        del starts[0]
    return (body[: starts[0]], True) if starts else (body, False)
