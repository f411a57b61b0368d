"""Decides whether a remark of a draft says what a note says, rather than what governs in the note's place."""

import re
from dataclasses import dataclass
from functools import cached_property

from inforce.matching.regression import Features, logit
from inforce.matching.value_mentions import entities_of
from inforce.models.loader import LoadedModels
from inforce.text.assertions import extract_assertions
from inforce.text.draft_remarks import Remark
from inforce.text.entities import Entity, differ_only_by_unit, entities_agree, extract_entities, without_entities
from inforce.text.negation import is_negated
from inforce.text.numbers import normalise_numbers
from inforce.text.terms import TextTerms, swaps_a_modifier, terms_of
from inforce.text.tokens import Word

_WITHOUT = re.compile(r"(?i)\b(?:closed|free|only|banned|forbidden|prohibited|optional|excluded|disabled|fully)\b")
_MIN_SHARED_WORDS = 0.5  # The share of words that two notes need before a model is asked whether they clash.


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


def match_logit(pair: NoteParaphrase, models: LoadedModels) -> float:
    """Return the log-odds that the remark paraphrases the note."""
    if models.can_judge and pair.remark_terms.is_english:
        return logit("restating", model_features(pair, models))
    return logit("restating_by_words", lexical_features(pair))


def lexical_features(pair: NoteParaphrase) -> Features:
    note, remark_terms = _terms_without_entities(pair.note), _terms_without_entities(pair.remark.text)
    around = terms_of("\n".join([pair.remark.text, *pair.remark.context]))
    only_in_note = note.lacks(_terms_without_entities(pair.counterpart).words)
    both = terms_of(f"{pair.note}\n{pair.counterpart}")
    return {
        "share_of_note": around.share_of(note.words),
        "share_of_remark": note.share_of(remark_terms.informative),
        "own_words": remark_terms.share_of(pair.distinct_words),
        "own_particulars": bool(pair.distinct_entities),
        "contradicts_words": remark_terms.share_of(only_in_note) if len(only_in_note) < 12 else 0,
        "contradicts_denial": is_negated(pair.note) != is_negated(pair.remark.text),
        "swapped_modifier": swaps_a_modifier(remark_terms, both),
        "other_name": bool(both.lacks(remark_terms.names)),
    }


def model_features(pair: NoteParaphrase, models: LoadedModels) -> Features:
    text, counterpart = pair.remark.text, pair.counterpart[:500]
    forth, back = models.entailment(text, pair.note), models.entailment(pair.note, text)
    alike = models.similarity(text, pair.note)
    return lexical_features(pair) | {
        "alike": alike,
        "more_alike": alike - models.similarity(text, counterpart) if counterpart else 0.1,
        "entails": max(forth.entails, back.entails),
        "contradicts": min(forth.contradicts, back.contradicts),
        "denies_counterpart": models.entailment(counterpart, text).contradicts if counterpart else 0,
    }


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
    if not models.can_judge or max(first.share_of(second.words), second.share_of(first.words)) < _MIN_SHARED_WORDS:
        return False
    both_ways = (models.entailment(note, other_note), models.entailment(other_note, note))
    return not _are_of_two_things(note, other_note) and all(way.contradicts > 0 for way in both_ways)


def _are_of_two_things(note: str, other_note: str) -> bool:
    """As "The north gate opens at 8" and "The south gate opens at 9" are, and "Ann is 30" and "Bob is 40"."""
    first, second = terms_of(note), terms_of(other_note)
    return bool(second.lacks(first.words[:1]) and first.lacks(second.words[:1])) or (
        swaps_a_modifier(_terms_without_entities(note), _terms_without_entities(other_note))
        and entities_of(note) != entities_of(other_note)
    )


def _same_entity(first: Entity, second: Entity) -> bool:
    return entities_agree(first, second) if first.kind == second.kind else differ_only_by_unit(first, second)


def _terms_without_entities(text: str) -> TextTerms:
    return terms_of(without_entities(normalise_numbers(text)))
