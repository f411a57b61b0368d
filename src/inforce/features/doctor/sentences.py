"""Extracts the sentences that state a fact or a rule, without background, reasons or rejected options."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from inforce.features.doctor.corpus import Corpus, LineInContext, LocatedEntry
from inforce.features.doctor.differing_values import (
    HeadingContext,
    build_context,
    without_history,
)
from inforce.features.doctor.results import Location
from inforce.sources.markdown.parse_lines import LineKind, label_in
from inforce.sources.markdown.source_types import is_about_open_questions, is_for_later
from inforce.text.lexicon import pattern_compiler
from inforce.text.passages import key_as_words
from inforce.text.prohibitions import introduces_banned_list, is_negative
from inforce.text.sentences import split_sentences

_pattern = pattern_compiler(KIND=r"\w+ ")
_ASIDE = _pattern(
    r"[\W\d]*(?:(?:context|background|problem|why|reasons?|rationale|motivation|consequences|before|previously|old|was"
    r"|wrong|bad|mistake|incorrect|history|changelog|non-goals|out of scope|anti-?patterns|trade-?offs|risks|todo"
    r"|next steps|goals?|symptoms?|steps)(?: and .*| statement)?\W*$"
    r"|KIND{0,3}(?:alternatives?|options?|rejected|considered|pros|cons|examples?|drivers|superseded|deprecated)\b)"
)
_METADATA_LABEL = _pattern(
    r"(?:date|status|authors?|deciders?|tags|id|source|evidence|scope|effective|expires|through|as of|created|decided"
    r"|(?:last )?(?:updated|reviewed|modified)|(?:decided|approved|reviewed) (?:by|on)|confidence|priority|attendees)$"
)
_DECISION_HEADING = _pattern(
    r"[\W\d]*(?:the )?(?:decisions?|decision outcome|outcome|resolution|proposal|what|how)\W*$"
)
_NOT_A_STATEMENT = re.compile(r"\[[ xX]\]|[❌✗✘🚫⛔]")
_MAX_HEADING_CHARS = 80
_RECORD_NUMBER_PREFIX = re.compile(r"^(?:ADR[ -]?)?\d+\W+", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class LocatedSentence:
    """A sentence in which an entry states a fact or a rule, with the sentence's context."""

    located: LocatedEntry
    sentence: str
    passage: LineInContext | None = None  # The sentence's line. None for a row of a table.
    above: tuple[str, ...] = ()  # The headings and bullets that the sentence is nested under.
    before: str = ""  # The paragraph's first sentence, if this is a later one.
    is_value: bool = False  # Whether the sentence was made from the entry's key and value.

    @cached_property
    def context(self) -> HeadingContext:
        return build_context(self.located, self.above, self.before)

    @property
    def unit(self) -> object:
        """The entry that the sentence belongs to. A bullet that is a whole sentence under a heading is its own unit."""
        line = self.passage and self.passage.line
        if (
            line
            and line.kind is LineKind.ITEM
            and line.text.endswith(".")
            and self.located.parsed_entry
            and self.located.parsed_entry.heading
        ):
            return self.located, line.number
        return self.located

    @property
    def stands_alone(self) -> bool:
        """Whether the sentence opens a paragraph or a top-level bullet and has no label, so needs no earlier text."""
        line = self.passage and self.passage.line
        return bool(line and line.kind is not LineKind.INNER and not label_in(line) and not self.before)

    def in_context(self, other: "LocatedSentence") -> str:
        """The sentence under its nearest heading, unless the other one is under that heading too."""
        heading = next((heading for heading in reversed(self.above) if heading not in other.above), "")
        words = self.sentence.replace("`", "")
        return f"{heading.rstrip(':.')}: {words}" if heading and len(heading) <= _MAX_HEADING_CHARS else words

    @property
    def place(self) -> Location:
        if self.is_value or not self.passage:
            return self.located.place
        return Location(self.located.place.file, self.passage.number_of(self.sentence), self.sentence)


def extract_sentences(corpus: Corpus) -> Iterator[LocatedSentence]:
    """Yields the sentences of the entries in force, except open questions, memberships and temporary entries."""
    for located in without_history(corpus.in_force):
        entry, passages = located.entry, corpus.passages.get(located, [])
        if "unresolved" in (entry.source_type, entry.certainty) or entry.temporary or entry.is_membership:
            continue
        if entry.key and entry.value is not None:
            is_whole_file = located.parsed_entry and located.parsed_entry.is_whole_file
            first = passages[0] if passages and not is_whole_file else None
            if not (first and (any(map(_is_aside, first.above)) or _METADATA_LABEL.match(entry.key))):
                sentence = f"{key_as_words(entry.key)}: {entry.statement}"
                yield LocatedSentence(located, sentence, first, first.above if first else (), is_value=True)
        elif located.origin is None:
            yield from (
                LocatedSentence(located, sentence, above=entry.aliases) for sentence in split_sentences(entry.statement)
            )
        else:
            yield from _sentences_in_prose(located, passages)


def _sentences_in_prose(located: LocatedEntry, passages: Sequence[LineInContext]) -> Iterator[LocatedSentence]:
    is_whole_file = bool(located.parsed_entry and located.parsed_entry.is_whole_file)
    titles = located.parsed_entry.titles[:1] if located.parsed_entry and is_whole_file else ()
    if located.is_decision_record and passages and titles:
        yield LocatedSentence(located, _RECORD_NUMBER_PREFIX.sub("", titles[0]), passages[0])
        if decided := [passage for passage in passages if any(map(_DECISION_HEADING.match, passage.above))]:
            passages = decided
    opening = ""
    for passage in passages:
        line, words, above = passage.line, passage.words, (*titles, *passage.above)
        label = (label_in(line) or ("",))[0]
        if line.kind in (LineKind.HEADING, LineKind.ROW) or line.text.startswith(">") or _NOT_A_STATEMENT.match(words):
            continue
        if _METADATA_LABEL.match(label) or any(map(_is_aside, (*passage.above, label))):
            continue
        if line.kind is not LineKind.TEXT and above and is_negative(above[-1]) and not is_negative(words):
            if not introduces_banned_list(above[-1]):
                continue
            words, above = f"Never {words[:1].lower()}{words[1:]}", above[:-1]
        if label and opening and not is_whole_file:  # "Owner: Ada" describes what the entry opened with.
            above = (*above, opening)
        before = ""
        for sentence in split_sentences(words):
            yield LocatedSentence(located, sentence, passage, above, before)
            before = before or sentence
        opening = opening or before


def _is_aside(name: str) -> bool:
    """Whether a heading or a label introduces background, examples, open questions or ideas for later."""
    return bool(name) and bool(_ASIDE.match(name) or is_about_open_questions(name) or is_for_later(name))
