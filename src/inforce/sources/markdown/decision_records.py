"""Architecture decision records, in the Nygard, MADR and log4brains layouts, or with a What, a Why and a How."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import PurePosixPath

from inforce.core.enums import Status
from inforce.core.limits import excerpt
from inforce.core.names import subject_of
from inforce.core.policy import DOCUMENT
from inforce.sources.documents.formats import is_markdown
from inforce.sources.markdown.blocks import unstruck_lines
from inforce.sources.markdown.entries import Found, quote_of
from inforce.sources.markdown.fields import (
    PARTLY,
    STATUS_NAMES,
    SUPERSEDED_BY,
    Settings,
    decision_status,
    names_nothing,
    opening_fields,
    title_of,
)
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
    text_of,
    trimmed,
)
from inforce.sources.markdown.source_types import (
    MEMORY_TYPES,
    is_archived,
    is_named_as_a_document,
    sort_of,
    status_marked,
    status_named,
    words_in,
)
from inforce.text.lexicon import CONTEXT, DECISION, WHAT, WHY

NUMBERED = re.compile(
    r"(?:(?:[a-z]{2,10}[_-])?adr(?:[_-][a-z]{2,20}){0,3}|dr|decision)?"
    r"[\s_#-]*(?P<number>\d{1,14})(?:\s*[.:_–—-]+\s*|\s+|$)",
    re.IGNORECASE,
)
_NAMED_SO = re.compile(r"adr|[a-z]{2,10}[_-]adr[_-]", re.IGNORECASE)
_DATED = re.compile(r"((?:19|20)\d\d)-?(0[1-9]|1[012])-?([012]\d|3[01])(?!\d)")
_FOLDERS = re.compile(r"adrs?|(?:architecture )?decisions?(?: records)?")
_SUPERSEDES = re.compile(
    r"(?:^|[.,;(] ?)(?:(?:this|it)(?: \w+){0,2}? )?(?:in part |partly |partially )?"
    r"(?:super[sc]edes|replaces|obsoletes|deprecates)\b",
    re.IGNORECASE,
)
_IS_SUPERSEDED = re.compile(
    r"(?:this (?:adr|decision|record|document)(?: record)? (?:has been|is|was)(?: now)? )?(?:part(?:ial)?ly )?"
    r"super[sc]ee?ded[ -](?:in part )?by\b|replaced by:",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(r"^[^\w\[]*(?:(?:note|update|warning|important)\W*:[^\w\[]*)?", re.IGNORECASE)


def is_decision_record(path: PurePosixPath, lines: Sequence[Line], settings: Settings) -> bool:
    """A log has many decisions, and a record one. The less its name and place say, the more its sections must."""
    name = _name_of_file(path)
    numbered = bool(NUMBERED.match(name)) and not re.match(r"\d{4}-\d\d-\d\d", name)
    filed = bool(_NAMED_SO.match(name)) or any(_FOLDERS.fullmatch(words_in(folder)) for folder in path.parts[:-1])
    labels = (line for line in lines if line.part is Part.HEADING or ((numbered or filed) and line.text[:2] == "**"))
    sections = list(map(_section_name, labels))
    decisions = [section for section in sections if DECISION.fullmatch(section)]
    statuses = sum(one.name == "status" for one in labelled(lines))
    stated, contexts = bool(settings.status or statuses), sum(bool(CONTEXT.fullmatch(one)) for one in sections)
    # Tutorials have a "What" and a "Why" too, so these count only under a status.
    has_own_status = bool(settings.status) or any(one.name in STATUS_NAMES for one in opening_fields(lines))
    plainly_named = (
        has_own_status and any(map(WHAT.fullmatch, sections)) and (contexts or any(map(WHY.fullmatch, sections)))
    )
    if settings.declared in MEMORY_TYPES:
        return False
    if plainly_named and (numbered or filed or not is_named_as_a_document(path)):
        return True
    if len(decisions) > len(set(decisions)):
        return False
    if not numbered and (statuses > 1 or any(STAMP.match(line.text) for line in lines)):
        return False
    # A policy may have a year in its name, a background, and a section on the resolution of complaints.
    if not filed and not is_markdown(path.name) and not (stated and decisions):
        return False
    if not (filed or stated or name.startswith("0")) and is_named_as_a_document(path):
        return False
    if numbered:
        return bool(decisions) or stated + bool(contexts) + (filed or name[:3].isdigit()) >= 2
    unnamed = sort_of(PurePosixPath(path.name)).source_type in ("summary", DOCUMENT)
    return bool(decisions) and stated + bool(contexts) + filed + (unnamed and (stated or contexts > 1)) >= 2


def tell_apart(entries: Sequence[tuple[PurePosixPath, Found]]) -> None:
    """Namesakes in several folders are not versions of one thing, so their keys and ids get the folder."""
    named = [(path, one) for path, one in entries if one.is_whole_file and one.cells.get("key") == _name_of_file(path)]
    counts = Counter(subject_of(one.cells["key"]) for _, one in named)
    for path, entry in named:
        if counts[subject_of(entry.cells["key"])] > 1 and not is_archived(path):
            entry.cells["key"] = str(path.with_suffix(""))
    folders = defaultdict(set)
    for path, entry in entries:
        folders[str(entry.cells.get("id"))].add(path.parent)
    for path, entry in entries:
        if "id" in entry.cells and len(folders[str(entry.cells["id"])]) > 1:
            entry.cells["id"] = str(path.parent / str(entry.cells["id"]))


def decision_of(path: PurePosixPath, lines: list[Line], settings: Settings, title: str) -> Found:
    """`title` is that of the front matter."""
    opening = lines[0] if lines[0].part is Part.HEADING and not _is_a_section(lines[0]) else None
    body = trimmed(lines[1:]) if opening else lines
    title = _unnumbered(title_of(opening.text if opening else title)) or words_in(_name_of_file(path))
    head = body[: next((at for at, line in enumerate(body) if _is_prose_section(line)), len(body))]
    fields = [*labelled(head), *(one for one in labelled(body[len(head) :]) if _is_its_own(one))]
    list(settings.take_lines(one for one in fields if one.name != "id"))
    cells = settings.cells
    entry = Found(1, cells, quote_of(_decided(body) or lines), "file", (title,), settings.warnings)
    entry.is_whole_file, entry.replaces = True, list(settings.replaces)
    status = decision_status(words := settings.status or "")
    if status is None and words.strip():
        entry.warnings.append(f"the status {excerpt(bare(words))} is not known, so it is pending")
    if date := _date_of(path, settings, is_approved=bool(status and status["status"] is Status.APPROVED)):
        cells.setdefault("effective", date)
    text = f"{title}\n\n{text_of(unstruck_lines(body))}".strip()
    defaults = {"source_type": "decision", "key": _name_of_file(path), "text": text}
    archived = {"state": "archived"} if is_archived(path) else {}
    marked = status_marked(opening.text) if opening else None
    shelved = next(filter(None, (marked, *map(status_named, path.parent.parts))), None)
    entry.cells = defaults | archived | (status or {"status": shelved or Status.PENDING}) | cells
    if shelved and entry.cells["status"] is Status.APPROVED and shelved is not Status.PENDING:
        entry.cells["status"] = shelved
    _take_links(entry, words, body)
    return entry


def _is_its_own(one: Labelled) -> bool:
    """Further down, a status in a list or a table is that of an option."""
    return one.name == "rationale" or (one.name in STATUS_NAMES and one.line.part in (Part.HEADING, Part.TEXT))


def _date_of(path: PurePosixPath, settings: Settings, is_approved: bool) -> str | None:
    """For a record without a `Date`. One beside any other status than "accepted" is not when it took effect."""
    if dated := _DATED.match(_name_of_file(path)):
        return "-".join(dated.groups())
    stated = DATE.search(bare(settings.status or ""))
    return (stated[0] if stated else settings.updated) if is_approved else None


def _take_links(entry: Found, status: str, body: Sequence[Line]) -> None:
    entry.cells.pop("id", None)
    named = entry.cells.pop("supersedes", None) or []
    entry.replaces += [str(name) for name in named] if isinstance(named, list) else [str(named)]
    stated = set(status.splitlines())
    headed = (f"{one.name} {one.value}" for one in labelled(body) if one.line.part is Part.HEADING)
    fields = [words for words in headed if words.startswith(("supersedes", "superseded by"))]
    lines = (line.text for line in body if line.part not in (Part.CODE, Part.HEADING))
    for text in dict.fromkeys([*status.splitlines(), *fields, *lines]):
        words = _LEAD_IN.sub("", STRUCK.sub("", text[:2000]))
        plain, anywhere = bare(words[:300]), text.strip() in stated
        if names_nothing(plain):
            continue
        if (_SUPERSEDES.search if anywhere else _SUPERSEDES.match)(plain):
            (entry.replaces_in_part if PARTLY.search(plain) else entry.replaces).append(words)
        elif (SUPERSEDED_BY.search if anywhere else _IS_SUPERSEDED.match)(plain):
            if PARTLY.search(plain):
                entry.cells.setdefault("certainty", "contested")
            elif entry.cells["status"] is not Status.REJECTED:
                entry.replaced_by.append(words)
                entry.cells["status"] = Status.HISTORY


def _name_of_file(path: PurePosixPath) -> str:
    """A record may have a folder of its own."""
    return path.parent.name if path.stem.lower() in ("readme", "index") and path.parent.name else path.stem


def _unnumbered(title: str) -> str:
    found = NUMBERED.match(title.lstrip("[").replace("]", ":", title.startswith("[")))
    marked = found and (not title[0].isdigit() or found[0].strip()[-1] in ".:–—-" or title[0] == "0")
    return title[found.end() + title.startswith("[") :].strip() if found and marked else title


def _section_name(line: Line) -> str:
    return re.sub(r"^[\d. ]+", "", name_of(line.text.partition(":")[0][:60]))


def _is_a_section(line: Line) -> bool:
    return name_of(line.text) == "status" or (line.level > 1 and _is_prose_section(line))


def _is_prose_section(line: Line) -> bool:
    name = _section_name(line) if line.part is Part.HEADING else ""
    return any(form.fullmatch(name) for form in (DECISION, CONTEXT, WHAT, WHY))


def _decided(body: Sequence[Line]) -> list[Line]:
    """The lines that say what was decided."""
    for form, (at, line) in product((DECISION, WHAT), enumerate(body)):
        if line.part is Part.HEADING and form.fullmatch(_section_name(line)):
            rest = body[at + 1 :]
            end = next(
                (at for at, one in enumerate(rest) if one.part is Part.HEADING and one.level <= line.level), None
            )
            return trimmed(rest[:end])
    return []
