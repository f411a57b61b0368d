"""Decisions whose status leads nowhere, or is not what other files say of them."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from inforce.app.doctor.chart import Chart, Filed
from inforce.app.doctor.outline import plain_words
from inforce.core.diagnosis import Ailment, Place, Symptom
from inforce.core.terms import Status
from inforce.sources.markdown.files import Page
from inforce.sources.markdown.labels import DATE, LINK, bare, cells_of, labelled, name_of, unbulleted
from inforce.sources.markdown.lines import Line, Part
from inforce.sources.markdown.settings import STATUS_NAMES
from inforce.sources.markdown.statuses import PARTLY, decision_status

_NAMES = (*STATUS_NAMES, "epistemic status")
_UNADMITTED = (Status.PENDING, Status.REJECTED)
_OPENING = 80  # Characters. What comes later explains a status, and is none.
_SUPERSEDED = re.compile(r"\b(?:super[sc]ee?ded|replaced|obsoleted)\b", re.IGNORECASE)
_AFTER_A_LINK = re.compile(r"[\s*_]*[-–—:(\[,]\W*(?:status: )?(\w+|super[sc]eded by .*?)\W*", re.IGNORECASE)


def broken_successions(chart: Chart) -> Iterator[Symptom]:
    successors, in_part = defaultdict(list), defaultdict(list)
    for one in chart.filed:
        for id in one.entry.supersedes:
            successors[id].append(one)
        for words in one.found.replaces_in_part if one.found else ():
            in_part[_number_in(words)].append(one)
    taken = {one.entry.slot for one in chart.in_force if one.entry.slot}
    for one in chart.filed:
        if not one.found or one.entry.archived:
            continue
        named = successors.get(one.entry.id, [])
        standing = [other for other in named if other.status not in _UNADMITTED]
        if any("circle" in warning for warning in one.found.warnings):
            message = "It is in a circle of records that supersede each other. Remove one link."
            yield Symptom.at(_status_of(one, chart) or one.place, Ailment.SUPERSEDED, message)
        elif one.status is Status.HISTORY and not standing and one.entry.slot not in taken:
            yield from _without_successor(one, named, chart)
        elif one.status is Status.APPROVED and not one.entry.in_force(chart.vantage.now) and standing:
            if place := _status_of(one, chart):
                message = f"It still says that it holds, but {standing[0].place} supersedes it. Mark it superseded."
                yield Symptom.at(place, Ailment.STATUS, message, standing[0].place)
        elif one.status is Status.APPROVED and one.entry.certainty == "contested":
            yield from _partly_superseded(one, in_part.get(_number_in(one.entry.key or ""), []), chart)


def unknown_statuses(chart: Chart) -> Iterator[Symptom]:
    for one in chart.filed:
        for warning in one.found.warnings if one.found and not one.entry.archived else ():
            if warning.startswith(("the status ", "the epistemic status ")):
                is_epistemic = warning.startswith("the epistemic")
                known = "settled, inferred, contested or unresolved"
                known = known if is_epistemic else "accepted, proposed, rejected, deprecated or superseded"
                place = _status_of(one, chart, _NAMES[-1:] if is_epistemic else STATUS_NAMES) or one.place
                yield Symptom.at(place, Ailment.STATUS, f"T{warning[1:]}. Write {known}.")


def misleading_indexes(chart: Chart) -> Iterator[Symptom]:
    """Rows and bullets that link to a decision record, and give it another status than it has."""
    records = {str(one.note.path): one for one in chart.filed if one.note and one.is_decision_record}
    for file, page in chart.pages.items() if records else ():
        for line, target, words in _listed_in(page) if str(page.path) not in records else ():
            record = records.get(posixpath.normpath(page.path.parent / _file_in(target)))
            listed = (decision_status(words) or {}).get("status")
            if not (record and listed) or listed is record.status or PARTLY.search(words):
                continue
            own = _status_of(record, chart)
            # Where the record is behind its successor, it is the record that is wrong.
            if own and listed is not record.entry.status(chart.vantage.now) and not PARTLY.search(own.text):
                message = f"It lists the record as {bare(words)!r}, but the record says otherwise. Update it."
                yield Symptom.at(Place(file, line.number, plain_words(unbulleted(line))), Ailment.SUMMARY, message, own)


def _without_successor(one: Filed, named: Sequence[Filed], chart: Chart) -> Iterator[Symptom]:
    assert one.found is not None
    place, said = _status_of(one, chart), " ".join(one.found.replaced_by)
    if not any(_SUPERSEDED.search(words[:_OPENING]) for words in (*one.found.replaced_by, place.text if place else "")):
        return  # What is deprecated needs no successor.
    place = place or one.place
    if named:
        yield _awaiting(place, named[0], chart, "It is superseded")
    elif missing := next((warning for warning in one.found.warnings if warning.startswith("its successor")), None):
        if not _may_lie_elsewhere(one, said, chart):
            yield Symptom.at(place, Ailment.SUPERSEDED, f"I{missing[1:]}. Link to the record that replaces it.")
    elif not (LINK.search(said) or _links_on(one, place, chart)):
        message = "It is superseded, but nothing says by what. Link to its successor, or mark it deprecated."
        yield Symptom.at(place, Ailment.SUPERSEDED, message)


def _awaiting(place: Place, successor: Filed, chart: Chart, opening: str) -> Symptom:
    standing = "only proposed" if successor.status is Status.PENDING else "rejected"
    message = f"{opening} by a record that is {standing}, so nothing takes its place. Accept one of the two."
    return Symptom.at(place, Ailment.SUPERSEDED, message, _status_of(successor, chart) or successor.place)


def _partly_superseded(one: Filed, named: Sequence[Filed], chart: Chart) -> Iterator[Symptom]:
    place = _status_of(one, chart)
    if not (place and _SUPERSEDED.search(place.text) and PARTLY.search(place.text)):
        return
    if named and all(other.status in _UNADMITTED for other in named):
        yield _awaiting(place, named[0], chart, "It is partly superseded")
    elif not (named or re.search(r"\bby\b|\d", place.text) or _links_on(one, place, chart)):
        message = "It is partly superseded, but its status does not say by what. Link to its successor there."
        yield Symptom.at(place, Ailment.SUPERSEDED, message)


def _number_in(words: str) -> str:
    """That of the record which they name."""
    return next(iter(re.findall(r"[1-9]\d*", words)), "")


def _links_on(one: Filed, status: Place, chart: Chart) -> bool:
    """Whether its status goes on to point at another page, as "Superseded. See [the new plan](…)" does."""
    passages = chart.passages.get(one, ())
    own = (p for p in passages if p.line.number == status.line or (p.above and name_of(p.above[-1]) in _NAMES))
    return any(_leads_somewhere(one, link["target"]) for p in own for link in LINK.finditer(p.line.text))


def _may_lie_elsewhere(one: Filed, said: str, chart: Chart) -> bool:
    """A successor may be outside of what was read, or be named by its date, which the reader does not follow."""
    if links := list(LINK.finditer(said)):
        return any(_leads_somewhere(one, link["target"]) for link in links)
    return "://" in said or (not chart.source.path.is_dir() if one.is_decision_record else bool(DATE.search(said)))


def _leads_somewhere(one: Filed, target: str) -> bool:
    path = os.path.join(os.path.dirname(one.place.file), _file_in(target))  # noqa: PTH118, PTH120
    return "://" in target or os.path.isfile(path)  # noqa: PTH113 - unlike Path's, it never raises.


def _file_in(target: str) -> str:
    return unquote(target.strip("<>").partition("#")[0])


def _status_of(one: Filed, chart: Chart, names: Sequence[str] = _NAMES) -> Place | None:
    """Where the entry gives its status, and in which words."""
    file, passages = one.place.file, chart.passages.get(one, [])
    page = chart.pages[file]
    for number, text in enumerate(page.words.splitlines(), 2):
        if name_of(text.partition(":")[0]) in names:
            return Place(file, number, plain_words(text))
    lines = [passage.line for passage in passages]
    for field in labelled(lines):
        if field.name in names and (said := field.value.strip()):
            later = (line for line in lines if line.number >= field.line.number)
            line = next((line for line in later if said.partition("\n")[0] in line.text), field.line)
            return Place(file, line.number, f"{field.name.capitalize()}: {plain_words(said[:1000])}")
    return None


def _listed_in(page: Page) -> Iterator[tuple[Line, str, str]]:
    """Each line that gives a status to what it links to, with the link's target and that status."""
    header: list[str] = []
    for line in page.lines:
        if line.part is not Part.ROW:
            header = []
            link = LINK.match(words := unbulleted(line).lstrip("*_")) if line.part is Part.ITEM else None
            if link and (status := _AFTER_A_LINK.fullmatch(words[:1000], link.end())):
                yield line, link["target"], status[1]
        elif not header:
            header = list(map(name_of, cells_of(line)))
        elif "status" in header:
            cells = list(zip(header, cells_of(line), strict=False))
            links = (LINK.search(cell) for name, cell in cells if not re.search("status|supers|replace", name))
            if (link := next(filter(None, links), None)) and (said := dict(cells).get("status")):
                yield line, link["target"], said
