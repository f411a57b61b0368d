"""Decides whether a document answers a question. It is judged as a whole, by the few statements that come nearest."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from inforce.core.input_limits import excerpt
from inforce.matching.scoring import NO_MATCH, Features, MatchLevel, MatchScore, level_of, logit
from inforce.models.loader import ExtractedAnswer, LoadedModels
from inforce.text.answer_types import is_expected_answer_type, lacks_expected_amount
from inforce.text.lexicon import is_filler, is_generic
from inforce.text.negation import NOT
from inforce.text.outline import Outline
from inforce.text.question import ParsedQuestion, QuestionType, answer_as_statement, head_asked, question_as_statement
from inforce.text.terms import TextTerms, join_words, term_of, terms_of
from inforce.text.tokens import Word

WORTH_READING = -3.5
_UNSURE_FROM, _SURE_FROM = -0.7, 0.3
_UNSURE_WITHOUT_WORDS, _SURE_IN_ITS_WORDS = -0.3, -0.7
_READ_TOGETHER = 3
_MAX_WORDS_COMPARED = 40
_MAX_STATEMENTS = 100  # Statements, the nearest in meaning.
# The reader looks for a few words, and these questions want an account.
_OPEN = re.compile(
    r"how (?:do|does|did|should|can|could|would|is|are|will)\b|why\b|what (?:happens|(?:should|do) (?:i|we) do)\b",
    re.IGNORECASE,
)
_REASON = re.compile(r"\b(?:because|since|why|so|as|due to|thanks to|in order to|otherwise|but|would)\b", re.IGNORECASE)
_TURNED_DOWN = re.compile(rf"{NOT}|\b(?:over|instead of|rather than)\b", re.IGNORECASE)


@dataclass(frozen=True)
class QuestionDocumentPair:
    """A question and a record of several statements. `similarities` are by the indices of its passages."""

    question: ParsedQuestion
    outline: Outline
    label: str
    similarities: Mapping[int, float]

    @cached_property
    def question_terms(self) -> TextTerms:
        return terms_of(self.question.focus)

    @cached_property
    def wanted(self) -> list[Word]:
        """Without the words that an answer need not repeat."""
        content_words = [
            word for word in self.question_terms.words if not is_filler(word.stem)
        ] or self.question_terms.words
        return [word for word in content_words if not is_generic(word.stem)] or content_words

    @cached_property
    def heading(self) -> TextTerms:
        return terms_of(f"{self.label}\n{self.outline.title}")

    @cached_property
    def _statement_terms(self) -> dict[int, TextTerms]:
        indices = sorted(self.similarities, key=lambda index: (-self.similarities[index], index))[:_MAX_STATEMENTS]
        return {index: terms_of(self.outline.statements[index].words) for index in indices}

    def lacks(self, words: list[Word], indices: list[int] | None = None) -> list[Word]:
        """Return the words that are in neither the titles nor the given statements, by default all statements."""
        words = self.heading.lacks(words)
        for index in self._statement_terms if indices is None else indices:
            words = self._statement_terms[index].lacks(words)
        return words

    def share(self, indices: list[int] | None = None) -> float:
        return 1 - len(self.lacks(self.wanted, indices)) / len(self.wanted)

    @cached_property
    def nearest(self) -> list[int]:
        """The statements to read, the best first. The title is read with any of them."""
        beyond_title = self.heading.lacks(self.wanted)

        def nearness(index: int) -> float:
            words = 0.25 * self._statement_terms[index].share_of(self.wanted) + 0.1 * self._statement_terms[
                index
            ].share_of(beyond_title)
            return self.similarities[index] + words - 0.05 * self.outline.statements[index].is_background

        stated = [index for index in self._statement_terms if index or not self.outline.title] or [0]
        indices = [index for index in stated if not self.outline.statements[index].words.endswith("?")] or stated
        return sorted(indices, key=nearness, reverse=True)[:_READ_TOGETHER]

    @property
    def missing_names(self) -> list[Word]:
        """A short form in capitals may be spelled out. A yes-or-no question may offer a name that it rules out."""
        names = [
            word for word in self.lacks(self.question_terms.names) if not (word.typed.isupper() and word.typed[1:])
        ]
        return names if self.question.form in (QuestionType.DETAIL, QuestionType.TOPIC) else []

    @property
    def shares_a_phrase(self) -> bool:
        texts = (self.heading, *(self._statement_terms[index] for index in self.nearest))
        return any(not _bigrams(self.question_terms).isdisjoint(_bigrams(statement_words)) for statement_words in texts)

    def text(self, indices: list[int]) -> str:
        statement_words = [
            self.outline.statements[index].words for index in sorted({*indices, *([0] if self.outline.title else [])})
        ]
        return " ".join(words if words[-1] in ".:?!" else f"{words}." for words in statement_words)

    def answer(self, models: LoadedModels) -> tuple[ExtractedAnswer, int]:
        """The answer that the model extracts, and its statement's index.

        Neighbouring statements may help or distract.
        """
        texts = dict.fromkeys(map(self.text, (self.nearest[:1], self.nearest)))
        extracted = max((models.answer(self.question.focus, text) for text in texts), key=lambda answer: answer.margin)
        holding = (index for index in self.nearest if extracted.words[:30] in self.outline.statements[index].words)
        return extracted, next(holding, self.nearest[0]) if self.question.form is QuestionType.DETAIL else self.nearest[
            0
        ]


def _bigrams(terms: TextTerms) -> set[tuple[str, str]]:
    return set(pairwise(map(term_of, terms.words)))


def prefilter_score(pair: QuestionDocumentPair) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the models need not read it."""
    if not pair.wanted or not pair.similarities or pair.missing_names:
        return None
    odds = logit("document_promise", lexical_features(pair))
    return odds if odds >= WORTH_READING else None


def match_document(pair: QuestionDocumentPair, models: LoadedModels) -> tuple[MatchScore, str]:
    """Decide whether the document answers the question. Return the score, and the passage that answers."""
    odds = logit(*model_features(pair, models))
    extracted, position = pair.answer(models)
    passage, level = pair.outline.passages[position], level_of(odds, *_thresholds(pair))
    if level is not MatchLevel.SURE:
        return MatchScore(level, odds, "it may be about something else than was asked") if level else NO_MATCH, passage
    is_pointed = _classifier_for(pair.question) == "document_detail"
    return MatchScore(
        level, odds, f"it answers with {excerpt(extracted.words)}" if is_pointed else "it speaks of what was asked"
    ), passage


def _thresholds(pair: QuestionDocumentPair) -> tuple[float, float]:
    """The models' word is worth more where the question's own words bear it out, and never sure without any."""
    if not pair.lacks(pair.wanted, pair.nearest):
        return _UNSURE_FROM, _SURE_IN_ITS_WORDS
    return (_UNSURE_FROM, _SURE_FROM) if pair.share() else (_UNSURE_WITHOUT_WORDS, math.inf)


def lexical_features(pair: QuestionDocumentPair) -> Features:
    return {
        "similarity": max(pair.similarities.values()),
        "share_of_question": max(pair.share([index]) for index in pair.nearest),
        "share_in_record": pair.share(),
        "share_in_title": pair.heading.share_of(pair.wanted),
        "shares_a_phrase": pair.shares_a_phrase,
        "unmatched_name": bool(pair.lacks(pair.question_terms.names)),
    }


def model_features(pair: QuestionDocumentPair, models: LoadedModels) -> tuple[str, Features]:
    question, (extracted, position) = pair.question, pair.answer(models)
    focus, missing = question.focus, pair.lacks(pair.wanted)
    statement = pair.outline.statements[position]
    is_detail = question.form is QuestionType.DETAIL
    claim = (
        answer_as_statement(focus, extracted.words)
        if is_detail
        else focus
        if question.form is QuestionType.TOPIC
        else question_as_statement(focus)
    )
    inference = models.entailment(pair.text([position]), claim)
    unsaid = [] if is_detail else missing[:_READ_TOGETHER]
    asks_why = focus.lower().startswith("why")
    gives_a_reason = statement.is_background or bool(_REASON.search(pair.text(pair.nearest[:2])))
    kind = [word for word in terms_of(head_asked(focus)).words[-1:] if word in pair.wanted]
    return _classifier_for(question), lexical_features(pair) | {
        "answer_margin": extracted.margin,
        "clear_answer": max(0, extracted.margin),
        "answer_of_wrong_kind": is_detail
        and (is_expected_answer_type(focus, extracted.words) is False or lacks_expected_amount(focus, extracted.words)),
        "answer_repeats_question": is_detail and not pair.question_terms.lacks(terms_of(extracted.words).words),
        "passage_alike": pair.similarities[position],
        "whole_in_passages": not pair.lacks(pair.wanted, pair.nearest),
        "other_words_alike": models.similarity(join_words(missing), statement.words) if missing else 0.5,
        "least_alike_word": min((_likeness(word, pair, models) for word in unsaid), default=1),
        "gives_the_reason": asks_why and gives_a_reason,
        "unmatched_why": asks_why and not gives_a_reason,
        "turned_down": asks_why and not missing and bool(_TURNED_DOWN.search(focus)),
        "unmatched_kind": 1 - models.similarity(join_words(kind), extracted.words) if pair.lacks(kind) else 0,
        "background_only": statement.is_background,
        "entails_answer": max(0, inference.entails),
        "settles_it": max(inference) if not is_detail else 0,
        "contradicts_answer": inference.contradicts if is_detail else 0,
    }


def _likeness(word: Word, pair: QuestionDocumentPair, models: LoadedModels) -> float:
    """Return the word's highest similarity to a word that the nearest statements have and the question has not."""
    added = pair.question_terms.lacks(terms_of(pair.text(pair.nearest)).words)
    others = list(dict.fromkeys(other.plain for other in added))[:_MAX_WORDS_COMPARED]
    return max((models.similarity(word.plain, other) for other in others), default=0)


def _classifier_for(question: ParsedQuestion) -> str:
    if question.form is not QuestionType.DETAIL:
        return "document_whether"
    return "document_open" if _OPEN.match(question.focus) else "document_detail"
