"""What the opening of a file says about all of it: a table or lines of fields under the title, or a banner."""

import re
from collections.abc import Sequence

from inforce.core.terms import Status
from inforce.sources.markdown.kinds import status_marked
from inforce.sources.markdown.labels import Labelled, bare, labelled, name_of, unbulleted
from inforce.sources.markdown.lines import STAMP, Line, Part
from inforce.sources.markdown.settings import STATUS_NAMES
from inforce.sources.markdown.statuses import decision_status

_OF_THE_FILE = (*STATUS_NAMES, "document status", "adr status", "rfc status")
_UNDECIDED = re.compile(r"(?:(?:in|under|for) )?(?:review|discussion)|wip|work in progress|tbd|provisional", re.I)
_BANNER = re.compile(r"(?:this (?:\w+ )?is (?:still )?an? (?:early )?)?draft(?:$| ?[-–—:.,;(])", re.IGNORECASE)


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
