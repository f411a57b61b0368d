"""One examination: read the source as `sync` would, run each check, and report."""

import os
from collections.abc import Collection, Iterator
from datetime import datetime
from pathlib import Path

from inforce.core.errors import InvalidArgument, NotFound
from inforce.core.time import instant
from inforce.features.doctor.contradictions import clashing_sentences
from inforce.features.doctor.corpus import Chart, chart_of, place_of
from inforce.features.doctor.results import Ailment, Diagnosis, Place, Symptom
from inforce.features.doctor.statuses import (
    broken_successions,
    expired_entries,
    misleading_indexes,
    open_questions,
    outdated_summaries,
    stale_state,
    unknown_statuses,
)
from inforce.features.doctor.values import differing_values
from inforce.features.ingest.source import Source
from inforce.sources.documents.formats import is_plain_text
from inforce.sources.markdown.folder import place_in
from inforce.sources.read import TABLE_SUFFIXES
from inforce.sources.table import Layout
from inforce.sources.walk import holds_prose, skipped_lines
from inforce.validation.arguments import argument
from inforce.validation.policy import read_policy


def _refusals(chart: Chart) -> Iterator[Symptom]:
    return (Symptom.at(place_of(fault.place), Ailment.REFUSED, fault.message) for fault in chart.faults)


_CHECKS = (
    *(_refusals, differing_values, clashing_sentences, outdated_summaries, misleading_indexes),
    *(broken_successions, unknown_statuses, stale_state, expired_entries, open_questions),
)


def examine(
    path: Path, layout: Layout, policy_file: Path | None, as_of: str | datetime, ignored: Collection[Ailment]
) -> Diagnosis:
    policy = read_policy(policy_file or {})
    now = argument("option --as-of", lambda: instant(as_of, policy.zone), InvalidArgument)
    chart = chart_of(source := _source_at(path, layout), policy, now)
    skipped = skipped_lines(source.shelf, chart.unreadable) if source.shelf else []
    unread = tuple(line.replace("a table is synced", "a table is examined") for line in skipped)
    if not (chart.filed or chart.faults):
        lacking = "Markdown file or other document" if source.shelf and not source.shelf.files else "entries"
        advice = f"{path} holds no {lacking}; name a folder of notes, one such file, or a table."
        raise NotFound("\n  ".join([advice, *unread[:10]]))
    found = dict.fromkeys(symptom for check in _CHECKS for symptom in check(chart))
    kept = [symptom for symptom in found if symptom.kind not in ignored]
    kept.sort(key=lambda symptom: (list(Ailment).index(symptom.kind), symptom.file, symptom.line))
    kept = [_by_page_or_heading(symptom, chart) for symptom in kept]
    files = len(source.shelf.files) - len(chart.unreadable) if source.shelf else 1
    return Diagnosis(tuple(kept), files, len(chart.filed) + len(chart.faults), len(found) - len(kept), unread)


def _by_page_or_heading(symptom: Symptom, chart: Chart) -> Symptom:
    """The lines that were counted in a converted document are not the file's."""
    message, places = symptom.message, []
    for place in (Place(symptom.file, symptom.line, symptom.text), *symptom.others):
        if chart.source.shelf and (page := chart.pages.get(place.file)) and not is_plain_text(place.file):
            above = [one.found for one in chart.by_file.get(place.file, []) if one.place.line <= place.line]
            section = above[-1].section if above and above[-1] else ""
            named = place_in(chart.source.shelf.root, page, place.line, section)
            message, place = message.replace(str(place), named), Place(named, 0, place.text)
        places.append(place)
    return Symptom.at(places[0], symptom.kind, message, *places[1:])


def _source_at(path: Path, layout: Layout) -> Source:
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path's, it never raises.
        raise NotFound(f"{path} does not exist; check the path.")
    if not (path.is_dir() or holds_prose(path) or path.suffix.lower() in TABLE_SUFFIXES):
        raise InvalidArgument(f"{path} is no document or table; name a folder, or a file such as .md, .pdf or .csv.")
    return Source.at(path, Path(), layout, {})
