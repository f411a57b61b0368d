"""Decides whether a remark of a draft says what a note says, rather than what governs in the note's place."""

import re
from dataclasses import dataclass
from functools import cached_property

from inforce.matching.conflict import judge_conflict
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore, score_of
from inforce.matching.value_mentions import entities_of
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.assertions import extract_assertions
from inforce.text.draft_remarks import Remark
from inforce.text.entities import Entity, differ_only_by_unit, entities_agree, extract_entities, without_entities
from inforce.text.negation import is_negated
from inforce.text.numbers import normalise_numbers
from inforce.text.terms import TextTerms, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_WITHOUT = re.compile(r"(?i)\b(?:closed|free|only|banned|forbidden|prohibited|optional|excluded|disabled|fully)\b")
_MIN_SHARED_WORDS = 0.5  # The share of its words that a text needs to be taken for the same subject.


@dataclass(frozen=True)
class NoteParaphrase:
    """A remark and a note that it may paraphrase.

    `note` is a passage of the record, and `counterpart` all that governs instead; it may be empty.
    """

    remark: Remark
    note: str
    counterpart: str

    @cached_property
    def remark_terms(self) -> TextTerms:
        return terms_of(self.remark.text)

    @cached_property
    def distinct_entities(self) -> list[Entity]:
        counterpart_entities = entities_of(self.counterpart)
        return [
            entity
            for entity in entities_of(self.note)
            if not any(_same_entity(entity, other) for other in counterpart_entities)
        ]

    @cached_property
    def distinct_words(self) -> list[Word]:
        return terms_of(self.counterpart).lacks(_terms_without_entities(self.note).words)

    @cached_property
    def is_opposite(self) -> bool:
        """Whether the counterpart is its denial, or the other way round."""
        return bool(self.counterpart) and is_negated(self.note) != is_negated(self.counterpart)

    @property
    def is_negative(self) -> bool:
        return is_negated(self.note) or bool(_WITHOUT.search(self.note))

    @cached_property
    def span(self) -> tuple[int, int] | None:
        """Where the remark has what sets the note apart."""
        text = self.remark.text
        if self.distinct_entities:
            entities = extract_entities(text)
            return next(
                (
                    (start, end)
                    for start, end, entity in entities
                    if any(_same_entity(entity, distinct) for distinct in self.distinct_entities)
                ),
                None,
            )
        wanted = self.distinct_words or (terms_of(self.note).words if self.is_opposite or not self.counterpart else [])
        shared = list(filter(terms_of(" ".join(word.typed for word in wanted)).has, self.remark_terms.words))
        found_word = re.search(rf"\b{re.escape(shared[-1].typed)}\b", text) if shared else None
        return found_word.span() if found_word else (len(text) - 1, len(text)) if wanted else None


def match_paraphrase(pair: NoteParaphrase, models: LoadedModels) -> MatchScore:
    """How surely the remark says what the note says, and not what governs in its place."""
    if not (models.can_judge and pair.remark_terms.is_english):
        return _match_by_words(pair)

    def stated(record: str) -> MatchScore:
        return score_of(Task.STATES, models.log_odds(Pair(Task.STATES, record, pair.remark.text)))

    score = stated(pair.note)
    is_the_other = score.level and pair.counterpart and not pair.distinct_entities and stated(pair.counterpart) > score
    return NO_MATCH if is_the_other else score


def _match_by_words(pair: NoteParaphrase) -> MatchScore:
    """Without the judge, the remark must have most of the note's words, with those that set it apart."""
    around = terms_of("\n".join([pair.remark.text, *pair.remark.context]))
    share = around.share_of(_terms_without_entities(pair.note).words)
    is_set_apart = pair.distinct_entities or not pair.distinct_words or pair.remark_terms.share_of(pair.distinct_words)
    is_about_another = swaps_a_modifier(
        _terms_without_entities(pair.remark.text), terms_of(f"{pair.note}\n{pair.counterpart}")
    )
    if share < _MIN_SHARED_WORDS or not is_set_apart or is_about_another:
        return NO_MATCH
    return MatchScore(MatchLevel.SURE, share) if is_negated(pair.note) == is_negated(pair.remark.text) else NO_MATCH


def notes_contradict(note: str, other_note: str, models: LoadedModels) -> bool:
    """Whether two notes cannot both be true. With no question to go by, they must have much the same words."""
    other_entities = {assertion.frame: assertion.entity for assertion in extract_assertions(other_note)}
    for frame, entity in extract_assertions(note):
        if (
            (other_entity := other_entities.get(frame))
            and other_entity.kind == entity.kind
            and not entities_agree(entity, other_entity)
        ):
            return True
    first, second = _terms_without_entities(note), _terms_without_entities(other_note)
    are_alike = max(first.share_of(second.words), second.share_of(first.words)) >= _MIN_SHARED_WORDS
    return are_alike and judge_conflict(note, other_note, models).level is MatchLevel.SURE


def _same_entity(first: Entity, second: Entity) -> bool:
    return entities_agree(first, second) if first.kind == second.kind else differ_only_by_unit(first, second)


def _terms_without_entities(text: str) -> TextTerms:
    return terms_of(without_entities(normalise_numbers(text)))
