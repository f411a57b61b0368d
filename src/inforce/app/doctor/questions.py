"""Open questions: entries that are unresolved, and questions under such a label within another entry."""

import re
from collections.abc import Iterator

from inforce.app.doctor.chart import Chart, Filed
from inforce.core.diagnosis import Ailment, Place, Symptom
from inforce.core.review import is_open_question
from inforce.sources.markdown.kinds import is_about_open_questions
from inforce.sources.markdown.labels import label_in
from inforce.sources.markdown.lines import Part

_ASKS = re.compile(r"[?？](?:\W|$)|\b(?:whether|tbd|undecided|unclear|to be decided)\b", re.IGNORECASE)
_ANSWERED = re.compile(r"\[x\]|✅|\b(?:resolved|answered|answer|decided)(?::|\)| -)", re.IGNORECASE)
_MESSAGE = "It is open, so an agent must not guess the answer. Settle it, or remove it."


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
