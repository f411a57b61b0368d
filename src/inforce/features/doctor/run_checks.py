"""Runs `doctor`: reads a source as `sync` would, runs each check, and reports."""

import os
from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path

from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.time import parse_instant
from inforce.features.doctor.contradictions import find_contradictions
from inforce.features.doctor.corpus import Corpus, build_corpus, parse_location
from inforce.features.doctor.differing_values import find_differing_values
from inforce.features.doctor.lifecycle_checks import (
    find_broken_successions,
    find_expired_entries,
    find_misleading_indexes,
    find_open_questions,
    find_outdated_summaries,
    find_stale_state,
    find_unknown_statuses,
)
from inforce.features.doctor.results import DoctorFinding, DoctorReport, FindingKind, Location
from inforce.features.ingest.sync_source import SyncSource
from inforce.models.loader import LoadedModels
from inforce.models.settings import models_without_download
from inforce.sources.collect_files import describe_skipped, holds_prose
from inforce.sources.documents.formats import is_plain_text
from inforce.sources.markdown.read_folder import format_place
from inforce.sources.read_table import TABLE_SUFFIXES
from inforce.sources.table import Layout
from inforce.validation.arguments import parse_argument
from inforce.validation.policy import read_policy


def _find_refusals(corpus: Corpus) -> Iterator[DoctorFinding]:
    return (
        DoctorFinding.at(parse_location(fault.place), FindingKind.REFUSED, fault.message) for fault in corpus.faults
    )


_CHECKS = (
    *(_find_refusals, find_differing_values, find_outdated_summaries, find_misleading_indexes),
    *(find_broken_successions, find_unknown_statuses, find_stale_state, find_expired_entries, find_open_questions),
)


def examine(
    path: Path, layout: Layout, policy_file: Path | None, as_of: str | datetime, ignored: Collection[FindingKind]
) -> DoctorReport:
    """Checks the files at `path`, and reports all findings but those of the `ignored` kinds."""
    policy = read_policy(policy_file or {})
    now = parse_argument("option --as-of", lambda: parse_instant(as_of, policy.zone), InvalidArgument)
    corpus = build_corpus(source := _source_at(path, layout), policy, now)
    skipped = describe_skipped(source.file_set, corpus.unreadable) if source.file_set else []
    unread = tuple(line.replace("a table is synced", "a table is examined") for line in skipped)
    if not (corpus.entries or corpus.faults):
        lacking = "Markdown file or other document" if source.file_set and not source.file_set.files else "entries"
        advice = f"{path} holds no {lacking}; name a folder of notes, one such file, or a table."
        raise NotFound("\n  ".join([advice, *unread[:10]]))
    models, notes = LoadedModels(models_without_download()), list[str]()
    models.load()
    findings = dict.fromkeys(finding for check in _CHECKS for finding in check(corpus))
    findings |= dict.fromkeys(find_contradictions(corpus, models, notes))
    shown = [finding for finding in findings if finding.kind not in ignored]
    shown.sort(key=lambda finding: (list(FindingKind).index(finding.kind), finding.file, finding.line))
    shown = [_relocate_in_document(finding, corpus) for finding in shown]
    files = len(source.file_set.files) - len(corpus.unreadable) if source.file_set else 1
    return DoctorReport(
        tuple(shown), files, len(corpus.entries) + len(corpus.faults), len(findings) - len(shown), unread, tuple(notes)
    )


def _relocate_in_document(finding: DoctorFinding, corpus: Corpus) -> DoctorFinding:
    """Locates a finding by page or heading, since the lines of a converted document are not the file's."""
    message, places = finding.message, []
    for place in (Location(finding.file, finding.line, finding.text), *finding.others):
        if corpus.source.file_set and (parsed := corpus.parsed_files.get(place.file)) and not is_plain_text(place.file):
            above = [
                located.parsed_entry
                for located in corpus.by_file.get(place.file, [])
                if located.place.line <= place.line
            ]
            section = above[-1].section if above and above[-1] else ""
            named = format_place(corpus.source.file_set.root, parsed, place.line, section)
            message, place = message.replace(str(place), named), Location(named, 0, place.text)
        places.append(place)
    return DoctorFinding.at(places[0], finding.kind, message, *places[1:])


def _source_at(path: Path, layout: Layout) -> SyncSource:
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path's, it never raises.
        raise NotFound(f"{path} does not exist; check the path.")
    if not (path.is_dir() or holds_prose(path) or path.suffix.lower() in TABLE_SUFFIXES):
        raise InvalidArgument(f"{path} is no document or table; name a folder, or a file such as .md, .pdf or .csv.")
    return SyncSource.at(path, Path(), layout, {})
