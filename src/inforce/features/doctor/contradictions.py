"""Finds sentences that contradict each other.

Exact code compares the sentences that have one frame, which is the words around the asserted value. The judge, where it
is installed, confirms what that finds, and also reads the sentences that are near in meaning.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from inforce.core.policy import DOCUMENT
from inforce.core.progress import track_progress
from inforce.features.doctor.corpus import Corpus
from inforce.features.doctor.differing_values import (
    MIN_LIST_VALUES,
    HeadingContext,
    are_about_one_thing,
    choose_among,
    conflict_finding,
    is_a_later_observation,
    is_same_context,
    overruled_finding,
)
from inforce.features.doctor.results import DoctorFinding, FindingKind
from inforce.features.doctor.sentences import LocatedSentence, extract_sentences
from inforce.matching.conflict import NotePair
from inforce.matching.matcher import Matcher
from inforce.models.loader import LoadedModels
from inforce.rules.authority import base_ranks
from inforce.text.assertions import extract_assertions
from inforce.text.entities import Entity, entities_agree

_MAX_COMPARISONS = 12
MAX_JUDGED = 5000  # Pairs of sentences that are near in meaning.


class _SentenceValue(NamedTuple):
    """A value that a sentence asserts."""

    statement: LocatedSentence
    entity: Entity


def find_contradictions(corpus: Corpus, models: LoadedModels, notes: list[str]) -> Iterator[DoctorFinding]:
    """`notes` is told of what was left uncompared."""
    sentences, matcher, reported = list(extract_sentences(corpus)), Matcher(lambda: models), set()
    for first, second in _clashes_in_one_frame(sentences, corpus):
        if _is_confirmed(first, second, matcher, models):
            reported.add(frozenset((first.unit, second.unit)))
            yield _build_finding(first, second, corpus)
    if not (models.can_embed and models.can_judge):
        notes.append("Without the judge, fewer sentences were compared; `inforce models pull` installs it.")
        return
    near = list(islice(_near_in_meaning(sentences, models), MAX_JUDGED + 1))
    if near[MAX_JUDGED:]:
        notes.append(f"Only the {MAX_JUDGED:,} most alike pairs of sentences were judged; examine smaller folders.")
    for earlier, later, similarity in track_progress(near[:MAX_JUDGED], "Judging sentences"):
        source_types = (side.located.entry.source_type for side in (earlier, later))
        pair = NotePair.of(earlier.in_context(later), later.in_context(earlier), similarity, source_types)
        if (units := frozenset((earlier.unit, later.unit))) not in reported and matcher.are_contradictory(pair):
            reported.add(units)
            yield _build_finding(earlier, later, corpus)


def _is_confirmed(first: LocatedSentence, second: LocatedSentence, matcher: Matcher, models: LoadedModels) -> bool:
    """Without the judge, two documents are taken to be about different things."""
    if _are_in_parallel_files(first, second):
        return False
    if models.can_judge:
        return (first.is_value and second.is_value) or matcher.may_conflict(
            first.in_context(second), second.in_context(first)
        )
    are_documents = first.located.entry.source_type == second.located.entry.source_type == DOCUMENT
    return first.place.file == second.place.file or not are_documents


def _are_in_parallel_files(first: LocatedSentence, second: LocatedSentence) -> bool:
    """Files of one kind in two folders, such as the READMEs of two packages, say like things of different subjects."""
    is_one_kind = first.located.entry.source_type == second.located.entry.source_type
    return is_one_kind and PurePath(first.place.file).parent != PurePath(second.place.file).parent


def _near_in_meaning(
    sentences: Sequence[LocatedSentence], models: LoadedModels
) -> Iterator[tuple[LocatedSentence, LocatedSentence, float]]:
    from inforce.features.doctor.near_sentences import near_pairs

    prose = [sentence for sentence in sentences if sentence.passage and len(sentence.sentence.split()) > 2]
    for pair in near_pairs([sentence.sentence for sentence in prose], models) if prose else ():
        first, second = prose[pair.first], prose[pair.second]
        entries = first.located.entry, second.located.entry
        is_one_case = entries[0].where == entries[1].where and first.context.narrowing == second.context.narrowing
        is_apart = first.unit != second.unit and _block_of(first) != _block_of(second)
        is_apart &= not _are_in_parallel_files(first, second)
        if (
            is_one_case
            and is_apart
            and not is_a_later_observation(*entries)
            and not (first.is_value and second.is_value)
        ):
            yield first, second, pair.similarity


def _clashes_in_one_frame(
    sentences: Sequence[LocatedSentence], corpus: Corpus
) -> Iterator[tuple[LocatedSentence, LocatedSentence]]:
    index = defaultdict(list)
    for statement in track_progress(sentences, "Comparing sentences"):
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
                yield first.statement, second.statement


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
