"""The checks of `doctor` on statuses and time.

They find broken successions, unknown statuses, misleading indexes, stale state, expired entries, outdated summaries and
open questions.
"""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from inforce.core.enums import Status
from inforce.features.doctor.corpus import Corpus, LocatedEntry, plain_words
from inforce.features.doctor.differing_values import without_history
from inforce.features.doctor.results import DoctorFinding, FindingKind, Location
from inforce.features.ingest.import_rows import UNADMITTED_STATUSES
from inforce.rules.diff_and_inbox import is_open_question
from inforce.rules.ruling_input import is_stale
from inforce.sources.markdown.metadata import PARTLY, STATUS_NAMES, parse_decision_status
from inforce.sources.markdown.parse_lines import (
    DATE,
    LINK,
    LineKind,
    MarkdownLine,
    cells_of,
    find_labelled_values,
    label_in,
    normalize_label,
    strip_bullet,
    strip_markup,
)
from inforce.sources.markdown.read_file import ParsedFile
from inforce.sources.markdown.source_types import is_about_open_questions
from inforce.validation.policy import format_duration

_STATUS_LABELS = (*STATUS_NAMES, "epistemic status")
_STATUS_LENGTH = 80  # Characters. Any later text is an explanation, and not part of the status.
_SUPERSEDED = re.compile(r"\b(?:super[sc]ee?ded|replaced|obsoleted)\b", re.IGNORECASE)
_AFTER_A_LINK = re.compile(r"[\s*_]*[-–—:(\[,]\W*(?:status: )?(\w+|super[sc]eded by .*?)\W*", re.IGNORECASE)

_ASKS = re.compile(r"[?？](?:\W|$)|\b(?:whether|tbd|undecided|unclear|to be decided)\b", re.IGNORECASE)
_ANSWERED = re.compile(r"\[x\]|✅|\b(?:resolved|answered|answer|decided)(?::|\)| -)", re.IGNORECASE)
_OPEN_QUESTION_MESSAGE = "It is open, so an agent must not guess the answer. Settle it, or remove it."


def find_broken_successions(corpus: Corpus) -> Iterator[DoctorFinding]:
    """Finds superseded decisions that have no admitted successor, or that are not marked as superseded."""
    successors, in_part = defaultdict(list), defaultdict(list)
    for located in corpus.entries:
        for id in located.entry.supersedes:
            successors[id].append(located)
        for words in located.parsed_entry.replaces_in_part if located.parsed_entry else ():
            in_part[_number_in(words)].append(located)
    taken = {located.entry.slot for located in corpus.in_force if located.entry.slot}
    for located in corpus.entries:
        if not located.parsed_entry or located.entry.archived:
            continue
        named = successors.get(located.entry.id, [])
        standing = [other for other in named if other.status not in UNADMITTED_STATUSES]
        if any("circle" in warning for warning in located.parsed_entry.warnings):
            message = "It is in a circle of records that supersede each other. Remove one link."
            yield DoctorFinding.at(_locate_status(located, corpus) or located.place, FindingKind.SUPERSEDED, message)
        elif located.status is Status.HISTORY and not standing and located.entry.slot not in taken:
            yield from _without_successor(located, named, corpus)
        elif located.status is Status.APPROVED and not located.entry.in_force(corpus.snapshot.now) and standing:
            if place := _locate_status(located, corpus):
                message = f"It still says that it holds, but {standing[0].place} supersedes it. Mark it superseded."
                yield DoctorFinding.at(place, FindingKind.STATUS, message, standing[0].place)
        elif located.status is Status.APPROVED and located.entry.certainty == "contested":
            yield from _partly_superseded(located, in_part.get(_number_in(located.entry.key or ""), []), corpus)


def find_unknown_statuses(corpus: Corpus) -> Iterator[DoctorFinding]:
    for located in corpus.entries:
        for warning in located.parsed_entry.warnings if located.parsed_entry and not located.entry.archived else ():
            if warning.startswith(("the status ", "the epistemic status ")):
                is_epistemic = warning.startswith("the epistemic")
                known = "settled, inferred, contested or unresolved"
                known = known if is_epistemic else "accepted, proposed, rejected, deprecated or superseded"
                place = (
                    _locate_status(located, corpus, _STATUS_LABELS[-1:] if is_epistemic else STATUS_NAMES)
                    or located.place
                )
                yield DoctorFinding.at(place, FindingKind.STATUS, f"T{warning[1:]}. Write {known}.")


def find_misleading_indexes(corpus: Corpus) -> Iterator[DoctorFinding]:
    """Finds table rows and bullets that link to a decision record and list the wrong status for it."""
    records = {
        str(located.origin.path): located for located in corpus.entries if located.origin and located.is_decision_record
    }
    for file, parsed in corpus.parsed_files.items() if records else ():
        for line, target, words in _listed_statuses(parsed) if str(parsed.path) not in records else ():
            record = records.get(posixpath.normpath(parsed.path.parent / _file_in(target)))
            listed = (parse_decision_status(words) or {}).get("status")
            if not (record and listed) or listed is record.status or PARTLY.search(words):
                continue
            own_status = _locate_status(record, corpus)
            # If the index agrees with the computed status, the record's own status line is what is out of date.
            if (
                own_status
                and listed is not record.entry.status(corpus.snapshot.now)
                and not PARTLY.search(own_status.text)
            ):
                message = f"It lists the record as {strip_markup(words)!r}, but the record says otherwise. Update it."
                yield DoctorFinding.at(
                    Location(file, line.number, plain_words(strip_bullet(line))),
                    FindingKind.SUMMARY,
                    message,
                    own_status,
                )


def _without_successor(located: LocatedEntry, named: Sequence[LocatedEntry], corpus: Corpus) -> Iterator[DoctorFinding]:
    """Reports an entry that is marked as superseded but has no admitted successor."""
    assert located.parsed_entry is not None
    place, successor_text = _locate_status(located, corpus), " ".join(located.parsed_entry.replaced_by)
    if not any(
        _SUPERSEDED.search(words[:_STATUS_LENGTH])
        for words in (*located.parsed_entry.replaced_by, place.text if place else "")
    ):
        return  # What is deprecated needs no successor.
    place = place or located.place
    if named:
        yield _unapproved_successor(place, named[0], corpus, "It is superseded")
    elif missing := next(
        (warning for warning in located.parsed_entry.warnings if warning.startswith("its successor")), None
    ):
        if not _successor_may_exist(located, successor_text, corpus):
            yield DoctorFinding.at(
                place, FindingKind.SUPERSEDED, f"I{missing[1:]}. Link to the record that replaces it."
            )
    elif not (LINK.search(successor_text) or _status_has_link(located, place, corpus)):
        message = "It is superseded, but nothing says by what. Link to its successor, or mark it deprecated."
        yield DoctorFinding.at(place, FindingKind.SUPERSEDED, message)


def _unapproved_successor(place: Location, successor: LocatedEntry, corpus: Corpus, opening: str) -> DoctorFinding:
    standing = "only proposed" if successor.status is Status.PENDING else "rejected"
    message = f"{opening} by a record that is {standing}, so nothing takes its place. Accept one of the two."
    return DoctorFinding.at(
        place, FindingKind.SUPERSEDED, message, _locate_status(successor, corpus) or successor.place
    )


def _partly_superseded(located: LocatedEntry, named: Sequence[LocatedEntry], corpus: Corpus) -> Iterator[DoctorFinding]:
    place = _locate_status(located, corpus)
    if not (place and _SUPERSEDED.search(place.text) and PARTLY.search(place.text)):
        return
    if named and all(other.status in UNADMITTED_STATUSES for other in named):
        yield _unapproved_successor(place, named[0], corpus, "It is partly superseded")
    elif not (named or re.search(r"\bby\b|\d", place.text) or _status_has_link(located, place, corpus)):
        message = "It is partly superseded, but its status does not say by what. Link to its successor there."
        yield DoctorFinding.at(place, FindingKind.SUPERSEDED, message)


def _number_in(words: str) -> str:
    """Returns the first number in the words, without leading zeros: "7" for "ADR-007"."""
    return next(iter(re.findall(r"[1-9]\d*", words)), "")


def _status_has_link(located: LocatedEntry, status: Location, corpus: Corpus) -> bool:
    """Whether the entry's status links to a page that exists, as in "Superseded. See [the new plan](…)"."""
    passages = corpus.passages.get(located, ())
    status_lines = (
        passage
        for passage in passages
        if passage.line.number == status.line
        or (passage.above and normalize_label(passage.above[-1]) in _STATUS_LABELS)
    )
    return any(
        _link_target_exists(located, link["target"])
        for passage in status_lines
        for link in LINK.finditer(passage.line.text)
    )


def _successor_may_exist(located: LocatedEntry, successor_text: str, corpus: Corpus) -> bool:
    """Whether a successor that was not found may be outside the examined files, or is named only by its date."""
    if links := list(LINK.finditer(successor_text)):
        return any(_link_target_exists(located, link["target"]) for link in links)
    return "://" in successor_text or (
        not corpus.source.path.is_dir() if located.is_decision_record else bool(DATE.search(successor_text))
    )


def _link_target_exists(located: LocatedEntry, target: str) -> bool:
    path = os.path.join(os.path.dirname(located.place.file), _file_in(target))  # noqa: PTH118, PTH120
    return "://" in target or os.path.isfile(path)  # noqa: PTH113 - unlike Path's, it never raises.


def _file_in(target: str) -> str:
    return unquote(target.strip("<>").partition("#")[0])


def _locate_status(located: LocatedEntry, corpus: Corpus, names: Sequence[str] = _STATUS_LABELS) -> Location | None:
    """Returns the location and text of the entry's status, in the front matter or in a labelled line."""
    file, passages = located.place.file, corpus.passages.get(located, [])
    parsed = corpus.parsed_files[file]
    for number, text in enumerate(parsed.front_text.splitlines(), 2):
        if normalize_label(text.partition(":")[0]) in names:
            return Location(file, number, plain_words(text))
    lines = [passage.line for passage in passages]
    for field in find_labelled_values(lines):
        if field.name in names and (status_text := field.value.strip()):
            later = (line for line in lines if line.number >= field.line.number)
            line = next((line for line in later if status_text.partition("\n")[0] in line.text), field.line)
            return Location(file, line.number, f"{field.name.capitalize()}: {plain_words(status_text[:1000])}")
    return None


def _listed_statuses(parsed: ParsedFile) -> Iterator[tuple[MarkdownLine, str, str]]:
    """Yields each bullet or table row that has a link and a status, with the link's target and the status."""
    header: list[str] = []
    for line in parsed.lines:
        if line.kind is not LineKind.ROW:
            header = []
            link = LINK.match(words := strip_bullet(line).lstrip("*_")) if line.kind is LineKind.ITEM else None
            if link and (status := _AFTER_A_LINK.fullmatch(words[:1000], link.end())):
                yield line, link["target"], status[1]
        elif not header:
            header = list(map(normalize_label, cells_of(line)))
        elif "status" in header:
            cells = list(zip(header, cells_of(line), strict=False))
            links = (LINK.search(cell) for name, cell in cells if not re.search("status|supers|replace", name))
            if (link := next(filter(None, links), None)) and (status_text := dict(cells).get("status")):
                yield line, link["target"], status_text


def find_stale_state(corpus: Corpus) -> Iterator[DoctorFinding]:
    """Finds stale entries. Each file is reported once, at its most recent stale entry."""
    snapshot, files = corpus.snapshot, defaultdict(list)
    for located in without_history(corpus.in_force):
        if (
            located.entry.is_claim
            and located.entry.effective
            and snapshot.policy.rule(located.entry.source_type).stale_after
        ):
            files[located.place.file].append(located)
    for dated in files.values():
        stale = [located for located in dated if is_stale(located.entry, snapshot.now, snapshot.policy)]
        if len(stale) < len(dated):  # A log that is kept up has old entries too.
            stale = list(filter(_describes_the_present, stale))
        if not stale:
            continue
        # On a tie, report the last entry of a log, or the first entry if all have the same date.
        is_log = len({located.entry.start for located in stale}) > 1
        latest = max(reversed(stale) if is_log else stale, key=lambda located: located.entry.start)
        entry, more = latest.entry, len(stale) - 1
        day, days = entry.start.astimezone(snapshot.policy.zone).date(), (snapshot.now - entry.start).days
        limit = format_duration(snapshot.policy.rule(entry.source_type).stale_after)
        message = (
            f"It dates from {day}{f', {days:,} days ago' if days > 1 else ''}, "
            f"and {entry.source_type.replace('_', ' ')} is stale after {limit}. "
            + (f"So {'is 1 more entry' if more == 1 else f'are {more:,} more entries'} of this file. " if more else "")
            + "Confirm or update it."
        )
        yield DoctorFinding.at(latest.place, FindingKind.STALE, message)


def _describes_the_present(located: LocatedEntry) -> bool:
    return bool(located.entry.key or (located.parsed_entry and "as of" in located.parsed_entry.quote.lower()))


def find_expired_entries(corpus: Corpus) -> Iterator[DoctorFinding]:
    """Finds expired entries in prose that nothing has replaced.

    Rows of tables are not reported, since tables normally keep ended rows. Nor is a key that has a value in force.
    """
    taken = {located.entry.slot for located in corpus.in_force if located.entry.slot}
    for located in corpus.entries:
        entry = located.entry
        stands = (
            located.origin and located.status is not Status.HISTORY and entry.takes_effect and not entry.superseded_by
        )
        if stands and entry.expires and entry.expires <= corpus.snapshot.now and entry.slot not in taken:
            day = corpus.snapshot.format_moment(entry.expires)
            message = f"It expired on {day}, yet still stands here. Renew or archive it."
            yield DoctorFinding.at(located.place, FindingKind.EXPIRED, message)


def find_outdated_summaries(corpus: Corpus) -> Iterator[DoctorFinding]:
    """Finds entries that are derived from an entry which no longer holds."""
    current = {located.entry.id for located in without_history(corpus.in_force)}
    for located in corpus.in_force:
        sources = (corpus.by_id[id] for id in located.entry.derived_from if id in corpus.by_id and id not in current)
        if ended := [source.place for source in sources if _has_ended(source, corpus)]:
            message = "It is derived from an entry that no longer holds. Write it again from what does."
            yield DoctorFinding.at(located.place, FindingKind.SUMMARY, message, *ended)


def _has_ended(located: LocatedEntry, corpus: Corpus) -> bool:
    """Whether an entry that is not current has ended, rather than being yet to come."""
    return located.entry.live and located.entry.start <= corpus.snapshot.now and not located.entry.parked


def find_open_questions(corpus: Corpus) -> Iterator[DoctorFinding]:
    """Finds entries that are unresolved, and questions under such a label within another entry."""
    for located in corpus.in_force:
        if is_open_question(located.entry):
            if not _introduces_the_list(located, corpus):
                yield DoctorFinding.at(located.place, FindingKind.OPEN_QUESTION, _OPEN_QUESTION_MESSAGE)
            continue
        for line, words, above, _ in corpus.passages.get(located, ()):
            if not _ASKS.search(words) or _ANSWERED.search(words):
                continue
            if any(map(is_about_open_questions, (*above[-2:], *(label_in(line) or ())[:1]))):
                yield DoctorFinding.at(
                    Location(located.place.file, line.number, words), FindingKind.OPEN_QUESTION, _OPEN_QUESTION_MESSAGE
                )


def _introduces_the_list(located: LocatedEntry, corpus: Corpus) -> bool:
    """Whether a file's first entry only introduces its questions, as "Things that we have yet to settle" does."""
    first, *others = corpus.by_file[located.place.file][:2]
    if (
        located is not first
        or not others
        or not located.parsed_entry
        or located.parsed_entry.titles
        or located.entry.certainty == "unresolved"
    ):
        return False
    is_prose = all(
        passage.line.kind in (LineKind.TEXT, LineKind.HEADING) for passage in corpus.passages.get(located, ())
    )
    return is_prose and not _ASKS.search(located.entry.statement)
