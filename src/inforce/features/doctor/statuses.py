"""Decisions whose status leads nowhere, or is not what other files say of them.

What time has overtaken: stale state, expired entries, and summaries of what no longer holds.

Open questions: entries that are unresolved, and questions under such a label within another entry.
"""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from inforce.core.enums import Status
from inforce.features.doctor.corpus import Chart, Filed, plain_words
from inforce.features.doctor.results import Ailment, Place, Symptom
from inforce.features.doctor.values import without_history
from inforce.rules.query import is_stale
from inforce.rules.review import is_open_question
from inforce.sources.markdown.fields import PARTLY, STATUS_NAMES, decision_status
from inforce.sources.markdown.file import Page
from inforce.sources.markdown.parse import (
    DATE,
    LINK,
    Line,
    Part,
    bare,
    cells_of,
    label_in,
    labelled,
    name_of,
    unbulleted,
)
from inforce.sources.markdown.source_types import is_about_open_questions
from inforce.validation.policy import duration_text

_NAMES = (*STATUS_NAMES, "epistemic status")
_UNADMITTED = (Status.PENDING, Status.REJECTED)
_OPENING = 80  # Characters. What comes later explains a status, and is none.
_SUPERSEDED = re.compile(r"\b(?:super[sc]ee?ded|replaced|obsoleted)\b", re.IGNORECASE)
_AFTER_A_LINK = re.compile(r"[\s*_]*[-–—:(\[,]\W*(?:status: )?(\w+|super[sc]eded by .*?)\W*", re.IGNORECASE)

_ASKS = re.compile(r"[?？](?:\W|$)|\b(?:whether|tbd|undecided|unclear|to be decided)\b", re.IGNORECASE)
_ANSWERED = re.compile(r"\[x\]|✅|\b(?:resolved|answered|answer|decided)(?::|\)| -)", re.IGNORECASE)
_MESSAGE = "It is open, so an agent must not guess the answer. Settle it, or remove it."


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


def stale_state(chart: Chart) -> Iterator[Symptom]:
    """One finding for a file, at the latest of its stale entries."""
    vantage, files = chart.vantage, defaultdict(list)
    for one in without_history(chart.in_force):
        if one.entry.is_claim and one.entry.effective and vantage.policy.rule(one.entry.source_type).stale_after:
            files[one.place.file].append(one)
    for dated in files.values():
        stale = [one for one in dated if is_stale(one.entry, vantage.now, vantage.policy)]
        if len(stale) < len(dated):  # A log that is kept up has old entries too.
            stale = list(filter(_speaks_of_the_present, stale))
        if not stale:
            continue
        # A log grows downwards. Under one date for all, the top is where to look.
        is_log = len({one.entry.start for one in stale}) > 1
        latest = max(reversed(stale) if is_log else stale, key=lambda one: one.entry.start)
        entry, more = latest.entry, len(stale) - 1
        day, days = entry.start.astimezone(vantage.policy.zone).date(), (vantage.now - entry.start).days
        limit = duration_text(vantage.policy.rule(entry.source_type).stale_after)
        message = (
            f"It dates from {day}{f', {days:,} days ago' if days > 1 else ''}, "
            f"and {entry.source_type.replace('_', ' ')} is stale after {limit}. "
            + (f"So {'is 1 more entry' if more == 1 else f'are {more:,} more entries'} of this file. " if more else "")
            + "Confirm or update it."
        )
        yield Symptom.at(latest.place, Ailment.STALE, message)


def _speaks_of_the_present(one: Filed) -> bool:
    return bool(one.entry.key or (one.found and "as of" in one.found.words.lower()))


def expired_entries(chart: Chart) -> Iterator[Symptom]:
    """A table keeps rows that have ended as a matter of course, and so does a key that has a later value."""
    taken = {one.entry.slot for one in chart.in_force if one.entry.slot}
    for one in chart.filed:
        entry = one.entry
        stands = one.note and one.status is not Status.HISTORY and entry.takes_effect and not entry.superseded_by
        if stands and entry.expires and entry.expires <= chart.vantage.now and entry.slot not in taken:
            message = f"It expired on {chart.vantage.when(entry.expires)}, yet still stands here. Renew or archive it."
            yield Symptom.at(one.place, Ailment.EXPIRED, message)


def outdated_summaries(chart: Chart) -> Iterator[Symptom]:
    current = {one.entry.id for one in without_history(chart.in_force)}
    for one in chart.in_force:
        sources = (chart.by_id[id] for id in one.entry.derived_from if id in chart.by_id and id not in current)
        if ended := [source.place for source in sources if _has_ended(source, chart)]:
            message = "It is derived from an entry that no longer holds. Write it again from what does."
            yield Symptom.at(one.place, Ailment.SUMMARY, message, *ended)


def _has_ended(one: Filed, chart: Chart) -> bool:
    """Of an entry that is not current: it may also be yet to come."""
    return one.entry.live and one.entry.start <= chart.vantage.now and not one.entry.parked


def open_questions(chart: Chart) -> Iterator[Symptom]:
    for one in chart.in_force:
        if is_open_question(one.entry):
            if not _introduces_the_list(one, chart):
                yield Symptom.at(one.place, Ailment.OPEN_QUESTION, _MESSAGE)
            continue
        for line, words, above, _ in chart.passages.get(one, ()):
            if not _ASKS.search(words) or _ANSWERED.search(words):
                continue
            if any(map(is_about_open_questions, (*above[-2:], *(label_in(line) or ())[:1]))):
                yield Symptom.at(Place(one.place.file, line.number, words), Ailment.OPEN_QUESTION, _MESSAGE)


def _introduces_the_list(one: Filed, chart: Chart) -> bool:
    """As "Things that we have yet to settle" does, above the questions."""
    first, *others = chart.by_file[one.place.file][:2]
    if one is not first or not others or not one.found or one.found.titles or one.entry.certainty == "unresolved":
        return False
    is_prose = all(passage.line.part in (Part.TEXT, Part.HEADING) for passage in chart.passages.get(one, ()))
    return is_prose and not _ASKS.search(one.entry.statement)
