"""The sentences by which entries lay something down, without their background, reasons and rejected options."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from inforce.app.doctor.chart import Chart, Filed
from inforce.app.doctor.outline import Passage
from inforce.app.doctor.surroundings import Surroundings, surroundings_of
from inforce.app.doctor.values import without_history
from inforce.core.diagnosis import Place
from inforce.search.passages import name_of
from inforce.search.phrasing import sentences_of
from inforce.sources.markdown.kinds import is_about_open_questions, is_for_later
from inforce.sources.markdown.labels import label_in
from inforce.sources.markdown.lines import Part
from inforce.text.patterns import patterns_of
from inforce.text.prohibitions import heads_a_ban, is_negative

_pattern = patterns_of(KIND=r"\w+ ")
_ASIDE = _pattern(
    r"[\W\d]*(?:(?:context|background|problem|why|reasons?|rationale|motivation|consequences|before|previously|old|was"
    r"|wrong|bad|mistake|incorrect|history|changelog|non-goals|out of scope|anti-?patterns|trade-?offs|risks|todo"
    r"|next steps|goals?|symptoms?|steps)(?: and .*| statement)?\W*$"
    r"|KIND{0,3}(?:alternatives?|options?|rejected|considered|pros|cons|examples?|drivers|superseded|deprecated)\b)"
)
_ABOUT_THE_ENTRY = _pattern(
    r"(?:date|status|authors?|deciders?|tags|id|source|evidence|scope|effective|expires|through|as of|created|decided"
    r"|(?:last )?(?:updated|reviewed|modified)|(?:decided|approved|reviewed) (?:by|on)|confidence|priority|attendees)$"
)
_DECIDES = _pattern(r"[\W\d]*(?:the )?(?:decisions?|decision outcome|outcome|resolution|proposal|what|how)\W*$")
_NOT_A_STATEMENT = re.compile(r"\[[ xX]\]|[❌✗✘🚫⛔]")
_NUMBER = re.compile(r"^(?:ADR[ -]?)?\d+\W+", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Statement:
    """`before` is what its paragraph has said so far. A row of a table has no `passage`."""

    filed: Filed
    sentence: str
    passage: Passage | None = None
    above: tuple[str, ...] = ()
    before: str = ""
    is_value: bool = False

    @cached_property
    def surroundings(self) -> Surroundings:
        return surroundings_of(self.filed, self.above, self.before)

    @property
    def unit(self) -> object:
        """Its entry; but each sentence that a document lists is as good as an entry of its own."""
        line = self.passage and self.passage.line
        if (
            line
            and line.part is Part.ITEM
            and line.text.endswith(".")
            and self.filed.found
            and self.filed.found.heading
        ):
            return self.filed, line.number
        return self.filed

    @property
    def stands_alone(self) -> bool:
        """Within one entry, a label or a later sentence is about whatever came just before it."""
        line = self.passage and self.passage.line
        return bool(line and line.part is not Part.INNER and not label_in(line) and not self.before)

    @property
    def place(self) -> Place:
        if self.is_value or not self.passage:
            return self.filed.place
        return Place(self.filed.place.file, self.passage.number_of(self.sentence), self.sentence)


def statements_in(chart: Chart) -> Iterator[Statement]:
    for one in without_history(chart.in_force):
        entry, passages = one.entry, chart.passages.get(one, [])
        if "unresolved" in (entry.source_type, entry.certainty) or entry.temporary:
            continue
        if entry.key and entry.value is not None:
            first = passages[0] if passages and not (one.found and one.found.is_whole_file) else None
            if not (first and (any(map(_is_aside, first.above)) or _ABOUT_THE_ENTRY.match(entry.key))):
                sentence = f"{name_of(entry.key)}: {entry.statement}"
                yield Statement(one, sentence, first, first.above if first else (), is_value=True)
        elif one.note is None:
            yield from (Statement(one, sentence, above=entry.aliases) for sentence in sentences_of(entry.statement))
        else:
            yield from _in_prose(one, passages)


def _in_prose(one: Filed, passages: Sequence[Passage]) -> Iterator[Statement]:
    is_whole_file = bool(one.found and one.found.is_whole_file)
    titles = one.found.titles[:1] if one.found and is_whole_file else ()
    if one.is_decision_record and passages and titles:
        yield Statement(one, _NUMBER.sub("", titles[0]), passages[0])
        if decided := [passage for passage in passages if any(map(_DECIDES.match, passage.above))]:
            passages = decided
    opening = ""
    for passage in passages:
        line, words, above = passage.line, passage.words, (*titles, *passage.above)
        label = (label_in(line) or ("",))[0]
        if line.part in (Part.HEADING, Part.ROW) or line.text.startswith(">") or _NOT_A_STATEMENT.match(words):
            continue
        if _ABOUT_THE_ENTRY.match(label) or any(map(_is_aside, (*passage.above, label))):
            continue
        if line.part is not Part.TEXT and above and is_negative(above[-1]) and not is_negative(words):
            if not heads_a_ban(above[-1]):
                continue
            words, above = f"Never {words[:1].lower()}{words[1:]}", above[:-1]
        if label and opening and not is_whole_file:  # "Owner: Ada" describes what the entry opened with.
            above = (*above, opening)
        before = ""
        for sentence in sentences_of(words):
            yield Statement(one, sentence, passage, above, before)
            before = before or sentence
        opening = opening or before


def _is_aside(name: str) -> bool:
    return bool(name) and bool(_ASIDE.match(name) or is_about_open_questions(name) or is_for_later(name))
