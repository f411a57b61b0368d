"""Architecture decision records, in the Nygard, MADR and log4brains layouts."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from inforce.core.limits import excerpt
from inforce.core.names import subject_of
from inforce.core.terms import Status
from inforce.sources.markdown.entries import Found, quote_of
from inforce.sources.markdown.kinds import is_archived, words_in
from inforce.sources.markdown.labels import DATE, bare, labelled, name_of
from inforce.sources.markdown.lines import STAMP, Line, Part, text_of, trimmed
from inforce.sources.markdown.settings import Settings
from inforce.sources.markdown.stamps import title_of
from inforce.sources.markdown.statuses import PARTLY, SUPERSEDED_BY, decision_status

NUMBERED = re.compile(r"(?:adr|dr|decision)?[\s_#-]*(?P<number>\d{1,14})(?:\s*[.:_–—-]+\s*|\s+|$)", re.IGNORECASE)
_DATED = re.compile(r"((?:19|20)\d\d)-?(0[1-9]|1[012])-?([012]\d|3[01])(?!\d)")
_DECISION = re.compile(r"(?:the )?(?:decisions?|decision outcome|outcome|resolution|proposal|proposed solution)")
_CONTEXT = re.compile(r"context.*|problem.*|background|consequences|considered options|decision drivers")
_FOLDERS = re.compile(r"adrs?|(?:architecture )?decisions?(?: records)?")
_SUPERSEDES = re.compile(
    r"(?:^|[.,;(] ?)(?:(?:this|it)(?: \w+){0,2}? )?(?:in part |partly |partially )?"
    r"(?:super[sc]edes|replaces|obsoletes|deprecates)\b",
    re.IGNORECASE,
)


def is_decision_record(path: PurePosixPath, lines: Sequence[Line], has_status: bool) -> bool:
    """A log has many decisions, and a record one."""
    names = [_section_name(line) for line in lines if line.part is Part.HEADING or line.text.startswith("**")]
    decisions = [name for name in names if _DECISION.fullmatch(name)]
    if len(decisions) > len(set(decisions)) or any(STAMP.match(line.text) for line in lines):
        return False
    statuses = sum(one.name == "status" for one in labelled(lines))
    filed = path.stem.lower().startswith("adr") or any(_FOLDERS.fullmatch(words_in(name)) for name in path.parts[:-1])
    numbered = bool(NUMBERED.match(_name_of_file(path)))
    if statuses > 1 and not numbered:
        return False
    laid_out = bool(decisions) + any(_CONTEXT.fullmatch(name) for name in names)
    stated = has_status or bool(statuses)
    if numbered and not _DATED.match(path.stem):
        return bool(decisions) or (stated + laid_out + (filed or path.stem[:3].isdigit()) >= 2)
    return laid_out + stated + (filed and (numbered or laid_out == 2)) >= 3 - (filed or (numbered and stated))


def tell_apart(entries: Sequence[tuple[PurePosixPath, Found]]) -> None:
    """Records of one name in several folders are not versions of one thing, so their keys get their folders."""
    named = [(path, one) for path, one in entries if one.is_whole_file and one.cells.get("key") == _name_of_file(path)]
    counts = Counter(subject_of(one.cells["key"]) for _, one in named)
    for path, entry in named:
        if counts[subject_of(entry.cells["key"])] > 1 and not is_archived(path):
            entry.cells["key"] = str(path.with_suffix(""))


def decision_of(path: PurePosixPath, lines: list[Line], settings: Settings, title: str) -> Found:
    """`title` is that of the front matter."""
    opening = lines[0] if lines[0].part is Part.HEADING and not _is_a_section(lines[0]) else None
    body = trimmed(lines[1:]) if opening else lines
    title = _unnumbered(title_of(opening.text if opening else title)) or words_in(_name_of_file(path))
    head = body[: next((at for at, line in enumerate(body) if _is_prose_section(line)), len(body))]
    wanted = ("status", "decision status")
    fields = [*labelled(head), *(one for one in labelled(body[len(head) :]) if one.name in (*wanted, "rationale"))]
    list(settings.take_lines(one for one in fields if one.name not in ("id", "supersedes")))
    cells = settings.cells
    entry = Found(1, cells, quote_of(_decided(body) or lines), "file", (title,), settings.warnings)
    entry.is_whole_file = True
    status = decision_status(words := settings.status or "")
    if status is None and words.strip():
        entry.warnings.append(f"the status {excerpt(bare(words))} is not known, so it is pending")
    if date := _date_of(path, settings, is_approved=bool(status and status["status"] is Status.APPROVED)):
        cells.setdefault("effective", date)
    defaults = {"source_type": "decision", "key": _name_of_file(path), "text": f"{title}\n\n{text_of(body)}".strip()}
    archived = {"state": "archived"} if is_archived(path) else {}
    entry.cells = defaults | archived | (status or {"status": Status.PENDING}) | cells
    _take_links(entry, words, body)
    return entry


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
    struck = re.compile(r"~~[^~]*~~")
    lines = (line.text for line in body if line.part is not Part.CODE)
    for words in (re.sub(r"^[\s*_|>+-]+", "", struck.sub("", text)) for text in (*status.splitlines(), *lines)):
        plain = bare(words[:300])
        if (found := _SUPERSEDES.search(plain)) and (found.start() == 0 or words in status):
            (entry.replaces_in_part if PARTLY.search(plain) else entry.replaces).append(words)
        elif (found := SUPERSEDED_BY.search(plain)) and (found.start() == 0 or words in status):
            if PARTLY.search(plain):
                entry.cells.setdefault("certainty", "contested")
            else:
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
    return bool(_DECISION.fullmatch(name) or _CONTEXT.fullmatch(name))


def _decided(body: Sequence[Line]) -> list[Line]:
    """The lines that say what was decided."""
    for at, line in enumerate(body):
        if line.part is Part.HEADING and _DECISION.fullmatch(_section_name(line)):
            rest = body[at + 1 :]
            end = next(
                (at for at, one in enumerate(rest) if one.part is Part.HEADING and one.level <= line.level), None
            )
            return trimmed(rest[:end])
    return []
