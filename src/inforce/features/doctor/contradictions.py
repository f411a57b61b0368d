"""Finds sentences that contradict each other.

Only sentences that state a fact or a rule count, not background, reasons or rejected options. Sentences are grouped by
their frame (the words around the asserted value), and each is compared with only a few others of its group.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from inforce.core.progress import track_progress
from inforce.features.doctor.corpus import Corpus, LineInContext, LocatedEntry
from inforce.features.doctor.differing_values import (
    MIN_LIST_VALUES,
    HeadingContext,
    are_about_one_thing,
    build_context,
    choose_among,
    conflict_finding,
    is_a_later_observation,
    is_same_context,
    overruled_finding,
    without_history,
)
from inforce.features.doctor.results import DoctorFinding, FindingKind, Location
from inforce.rules.authority import base_ranks
from inforce.sources.markdown.parse_lines import LineKind, label_in
from inforce.sources.markdown.source_types import is_about_open_questions, is_for_later
from inforce.text.assertions import extract_assertions
from inforce.text.entities import Entity, entities_agree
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
_RECORD_NUMBER_PREFIX = re.compile(r"^(?:ADR[ -]?)?\d+\W+", re.IGNORECASE)

_MAX_COMPARISONS = 12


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

    @property
    def place(self) -> Location:
        if self.is_value or not self.passage:
            return self.located.place
        return Location(self.located.place.file, self.passage.number_of(self.sentence), self.sentence)


def extract_sentences(corpus: Corpus) -> Iterator[LocatedSentence]:
    """Yields the sentences of the entries in force, except those of open questions and temporary entries."""
    for located in without_history(corpus.in_force):
        entry, passages = located.entry, corpus.passages.get(located, [])
        if "unresolved" in (entry.source_type, entry.certainty) or entry.temporary:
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


class _SentenceValue(NamedTuple):
    """A value that a sentence asserts."""

    statement: LocatedSentence
    entity: Entity


def find_contradictions(corpus: Corpus) -> Iterator[DoctorFinding]:
    index = defaultdict(list)
    for statement in track_progress(list(extract_sentences(corpus)), "Comparing sentences"):
        for frame, entity in extract_assertions(statement.sentence):
            index[frame, entity.kind, statement.located.entry.where].append(_SentenceValue(statement, entity))
    ranks, reported = base_ranks(corpus.snapshot.policy), set()
    for (frame, _, _), group in index.items():
        if len({mention.entity for mention in group}) == 1:
            continue
        group.sort(key=lambda mention: ranks.of(mention.statement.located.entry.source_type))
        for first, second in _clashes(_without_lists(group), frame):
            # A decision record's title often repeats its decision, so a pair of entries is reported once.
            clash = frozenset((mention.statement.located, mention.entity) for mention in (first, second))
            if clash not in reported:
                reported.add(clash)
                yield _build_finding(first.statement, second.statement, corpus)


def _without_lists(group: Sequence[_SentenceValue]) -> list[_SentenceValue]:
    """Drops the values of any list or paragraph that gives so many values that they must be of different things."""
    values = Counter(block for block, _ in {(_block_of(mention.statement), mention.entity) for mention in group})
    return [mention for mention in group if values[_block_of(mention.statement)] < MIN_LIST_VALUES]


def _block_of(statement: LocatedSentence) -> tuple[str, int]:
    """Returns the file and the first line of the list or paragraph that holds the sentence."""
    return statement.located.place.file, statement.passage.block if statement.passage else statement.located.place.line


def _clashes(
    group: Sequence[_SentenceValue], frame: tuple[str, ...]
) -> Iterator[tuple[_SentenceValue, _SentenceValue]]:
    """Pairs each value with the first earlier value of the group that contradicts it."""
    several_things = _describes_several_things(group)
    anywhere: dict[object, _SentenceValue] = {}
    nearby: dict[HeadingContext, dict[object, _SentenceValue]] = defaultdict(dict)
    for mention in group:
        context, entry = mention.statement.context, mention.statement.located.entry
        tried = (*nearby[context].values(), *anywhere.values())
        if rival := next((earlier for earlier in tried if _contradict(earlier, mention, frame, several_things)), None):
            yield rival, mention
        for seen in (nearby[context], anywhere):
            if len(seen) < _MAX_COMPARISONS:
                seen.setdefault((context, mention.entity, entry.source_type, entry.effective), mention)


def _describes_several_things(group: Sequence[_SentenceValue]) -> bool:
    """Whether entries of the same kind give three values or more, as they do for the port of each service."""
    values = {(mention.statement.located.entry.source_type, mention.entity) for mention in group}
    return max(Counter(source_type for source_type, _ in values).values(), default=0) >= MIN_LIST_VALUES


def _contradict(first: _SentenceValue, second: _SentenceValue, frame: tuple[str, ...], several_things: bool) -> bool:
    first_sentence, second_sentence = first.statement, second.statement
    first_entry, second_entry = first_sentence.located.entry, second_sentence.located.entry
    if entities_agree(first.entity, second.entity) or is_a_later_observation(first_entry, second_entry):
        return False
    if first_sentence.is_value and second_sentence.is_value and first_entry.subject == second_entry.subject:
        return False  # `find_differing_values` compares these.
    if _block_of(first_sentence) == _block_of(second_sentence) and (
        first_sentence.unit == second_sentence.unit or _may_be_listed(first, second)
    ):
        return False
    if first_sentence.unit == second_sentence.unit:
        return (
            first_sentence.stands_alone
            and second_sentence.stands_alone
            and is_same_context(first_sentence.context, second_sentence.context, frame)
        )
    # A bare label such as "Port: 80" is compared only with statements under the same headings.
    is_bare = len(frame) == 1 and not all(
        side.sentence.lower().startswith(("we ", "our ")) for side in (first_sentence, second_sentence)
    )
    if several_things or (is_bare and first_entry.source_type == second_entry.source_type):
        return is_same_context(first_sentence.context, second_sentence.context, frame)
    return are_about_one_thing(
        first_sentence.context,
        second_sentence.context,
        frame,
        first_entry.source_type == second_entry.source_type,
    )


def _may_be_listed(*pair: _SentenceValue) -> bool:
    """Whether two sentences of the same block may be items of a list, which do not contradict each other.

    "Use Ruff for linting" and "Use mypy for linting" can both hold. Sentences that follow an item's first sentence give
    details of that item alone.
    """
    adding = all(mention.entity.kind == "name" and " for " in mention.statement.sentence for mention in pair)
    return adding or all(mention.statement.before for mention in pair)


def _build_finding(first: LocatedSentence, second: LocatedSentence, corpus: Corpus) -> DoctorFinding:
    forbidding = [side for side in (first, second) if not side.located.entry.is_claim]
    if len(forbidding) == 1 and second.located.entry.source_type not in ("summary", first.located.entry.source_type):
        rule, claim = (first, second) if forbidding[0] is first else (second, first)
        message = f"These differ. An agent would be held to the rule at {rule.place}."
        return DoctorFinding.at(claim.place, FindingKind.CONTRADICTION, message, rule.place)
    choice = choose_among([first.located.entry, second.located.entry], corpus.snapshot, by_words=True)
    if choice.winner is None or not choice.lost:
        return conflict_finding(first.place, [second.place])
    winner, loser = (first, second) if choice.winner.id == first.located.entry.id else (second, first)
    return overruled_finding(loser.located, loser.place, winner.located, winner.place, choice)
