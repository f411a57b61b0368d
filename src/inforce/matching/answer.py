"""Decides whether a passage answers a question. Each step costs more than the last, and may spare the next."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import pairwise, takewhile

from inforce.core.input_limits import excerpt
from inforce.matching.scoring import NO_MATCH, Features, MatchLevel, MatchScore, level_of, logit, match_by_similarity
from inforce.models.loader import LoadedModels
from inforce.text.answer_types import (
    allows_several_values,
    completes_question,
    is_expected_answer_type,
    may_contain_answer,
)
from inforce.text.lexicon import is_filler
from inforce.text.question import (
    ParsedQuestion,
    QuestionType,
    answer_as_statement,
    aspect_asked,
    head_asked,
    kind_asked,
    question_as_statement,
)
from inforce.text.terms import TextTerms, join_words, names_in, swapped_words, swaps_a_modifier, term_of, terms_of
from inforce.text.tokens import Word

WORTH_READING = -5.0
WORTH_A_SECOND = -1.2  # Once an answer is found, reading goes on for its likely rivals alone.
_HOPELESS, _BEYOND_DOUBT = -3.0, 4.0
_UNSURE_FROM, _SURE_FROM = -0.4, 0.3
_PLAINLY = 6.0  # The log-odds of a match that needs no reader.
_WHAT_IS = re.compile(r"what(?: is| are| was|['’]s) ", re.IGNORECASE)
_A_LONG_QUESTION = 3  # In words that tell. In such a one, the models overlook a single other word.
_SYNONYMS, _MISTYPED = 0.6, 0.85
_FIRMLY_ENTAILED = 4.3  # Related words reach about 4, and words for the same thing about 5.


@dataclass(frozen=True)
class QuestionPassagePair:
    """A question and a retrieved passage, with their word overlap cached.

    `context` is the rest of the passage's record, with its labels. `similarity` is that of the two texts' vectors.
    `keyed` says that the passage is a key and its value, put into a sentence.
    """

    question: ParsedQuestion
    passage: str
    context: str
    similarity: float
    keyed: bool = False

    @cached_property
    def question_terms(self) -> TextTerms:
        return terms_of(self.question.focus)

    @cached_property
    def passage_terms(self) -> TextTerms:
        return terms_of(self.passage)

    @cached_property
    def record_terms(self) -> TextTerms:
        return terms_of(f"{self.passage}\n{self.context}") if self.context else self.passage_terms

    @cached_property
    def wanted(self) -> list[Word]:
        """The question's own words, less those that frame it or name the kind of answer."""
        kind = terms_of(kind_asked(self.question.focus))
        words = [word for word in self.question_terms.words if not is_filler(word.stem) or self.passage_terms.has(word)]
        return kind.lacks(words) or words

    @cached_property
    def missing(self) -> list[Word]:
        """A word is not found in a name that the question has besides: "port" in "the port of Port Louis"."""
        names = set(map(term_of, self.question_terms.names))
        plain = {term_of(word) for word in self.passage_terms.words if word not in self.passage_terms.names}
        in_a_name = [word for word in self.wanted if word.typed.islower() and term_of(word) in names - plain]
        return [word for word in self.wanted if word in in_a_name or not self.passage_terms.has(word)]

    @cached_property
    def missing_names(self) -> list[Word]:
        """A short form in capitals may be spelled out, and "Is it still Oslo?" offers a value, not a subject."""
        initials = "".join(word.plain[0] for word in self.record_terms.words)
        related = self.record_terms.share_of(self.wanted) > 0 or not self.passage_terms.names or self.keyed
        lacking = self.record_terms.lacks(self.question_terms.names)
        names = [word for word in lacking if not (_is_short_form(word) and (related or word.plain in initials))]
        if self.question.form in (QuestionType.WHETHER, QuestionType.ACT) and self.question_terms.lacks(
            self.passage_terms.names
        ):
            words = self.question_terms.words
            last = max(
                (index for index, word in enumerate(words[:-1]) if word not in self.question_terms.names), default=0
            )
            return [word for word in names if word not in words[last + 1 :]]
        return names

    @property
    def is_readable(self) -> bool:
        return self.question_terms.is_english and self.passage_terms.is_english

    @cached_property
    def added(self) -> list[Word]:
        return self.question_terms.lacks(self.passage_terms.words)

    @cached_property
    def repeats_the_question(self) -> bool:
        """Whether the passage is the question with the answer at its end. A reader would doubt an unlikely answer."""
        if self.question.form is not QuestionType.DETAIL or self.missing or len(self.wanted) < 2 or self.keyed:
            return False
        content_words = [word for word in self.passage_terms.words if not is_filler(word.stem)]
        opening = list(takewhile(self.question_terms.has, content_words))
        if len(opening) == len(content_words) or not set(map(term_of, self.wanted)) <= set(map(term_of, opening)):
            return False
        rest = self.passage.partition(opening[-1].typed)[2].strip()
        names = list(map(term_of, self.question_terms.names))
        same_order = [term for term in map(term_of, opening) if term in names] == names
        return (
            same_order
            and self.is_in_order
            and not self.is_about_another(terms_of(rest))
            and completes_question(self.question.focus, rest)
        )

    @property
    def is_in_order(self) -> bool:
        """ "Who coaches Ann?" has the words of "Ann coaches Ben", with her on the other side."""
        question = self.question_terms
        asked, stated = (list(map(term_of, terms.words)) for terms in (question, self.passage_terms))
        is_subject = question.all[0].plain in ("who", "what") and question.all[1:2] == question.words[:1]
        shared = [term for term in asked if term in stated]
        is_passive = any(word.plain == "by" for word in self.passage_terms.all)
        return is_passive or not (is_subject and len(shared) > 1 and stated.index(shared[0]) > stated.index(shared[-1]))

    @property
    def has_subject_as_value(self) -> bool:
        """Whether the passage ends in "is NAME" for the question's name, and so is about something else."""
        words, names = self.passage_terms.all, set(map(term_of, self.question_terms.names))
        copula = max((index for index, word in enumerate(words[:-1]) if word.plain in ("is", "was")), default=None)
        if copula is None or not names or words[copula + 1].typed.islower():
            return False
        return names <= set(map(term_of, words[copula + 1 :]))

    def is_about_another(self, answer: TextTerms) -> bool:
        """Whether words alone show it: another name in the same place, the other direction, or another item."""
        question, passage_terms = self.question_terms, self.passage_terms
        if (
            self.question.form is QuestionType.WHETHER
            and allows_several_values(self.passage)
            and allows_several_values(self.question.focus)
            and swapped_words(question, passage_terms, 1)
        ):
            return True
        if _words_after(question, "to") & _words_after(passage_terms, "from") - _words_after(
            passage_terms, "to"
        ) and _words_after(question, "from") - _words_after(passage_terms, "from"):
            return True
        # Whoever types without capitals marks no names, but the passage does.
        if not self.question.text[1:].islower():
            return False
        names = answer.lacks(word for word in names_in(self.passage) if word.typed.istitle())
        if (
            self.question.form is QuestionType.DETAIL
            and len(self.missing) > 1
            and len(question.lacks(names)) == len(names) > 1
        ):
            return True
        sides = (-1,) if self.question.form is QuestionType.WHETHER else (-1, 1)
        pairs = (swap for side in sides for swap in swapped_words(question, passage_terms, side))
        return any(word in self.missing and other in names for word, other in pairs)

    def reverses(self, answer: TextTerms) -> bool:
        """Whether the answer stands on the other side of the verb than the question leaves open."""
        plain = [word.plain for word in self.question_terms.all]
        stated = list(map(term_of, self.passage_terms.words))
        places = [stated.index(term) for term in map(term_of, self.question_terms.words) if term in stated]
        is_passive = any(word.plain == "by" for word in (*self.question_terms.all, *self.passage_terms.all))
        if len(places) < 2 or not answer.words or term_of(answer.words[0]) not in stated or is_passive:
            return False
        answer_index = stated.index(term_of(answer.words[0]))
        if {"do", "does", "did"} & set(plain):
            return answer_index < places[-1] < places[0]
        is_subject = plain[0] in ("who", "what", "which") and not {"is", "are", "was", "were"} & set(plain)
        return is_subject and places[-1] < places[-2] < answer_index

    def around_answer(self, answer: str) -> str:
        """The reader may leave out a unit, or the "in" that makes June a month."""
        before, _, after = self.passage.partition(answer or "\0")
        return " ".join(["in"] * before.endswith(" in ") + [answer] + after.split()[:1] * answer[-1:].isdigit())


def _words_after(terms: TextTerms, preposition: str) -> set[str]:
    words = [word for word in terms.all if word.plain != "the"]
    return {term_of(word) for before, word in pairwise(words) if before.plain == preposition}


def _is_short_form(word: Word) -> bool:
    return word.typed.isupper() and word.typed.isalpha() and 1 < len(word.typed) <= 4


def prefilter_score(pair: QuestionPassagePair, models: LoadedModels) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the models need not read it."""
    if pair.missing_names or not pair.wanted:
        return None
    if not (models.all_loaded and pair.is_readable):
        score = _match_by_words(pair, models)
        return score.odds if score.level else None
    odds = logit("promise", lexical_features(pair))
    return odds if odds >= WORTH_READING else None


def match_answer(pair: QuestionPassagePair, models: LoadedModels) -> MatchScore:
    """Decide whether the passage answers the question, and how sure that is."""
    if prefilter_score(pair, models) is None:
        return NO_MATCH
    if not (models.all_loaded and pair.is_readable):
        return _match_by_words(pair, models)
    if pair.repeats_the_question:
        return MatchScore(
            MatchLevel.SURE, _PLAINLY + pair.similarity, "it has the words of the question, and adds the answer"
        )
    if pair.question.form is not QuestionType.DETAIL:
        if pair.is_about_another(terms_of("")):
            return NO_MATCH
        odds, why = logit(*model_features(pair, models)), "it speaks of what was asked"
    else:
        if _HOPELESS < (odds := logit("span", span_features(pair, models))) < _BEYOND_DOUBT:
            odds = logit(*model_features(pair, models))
        answer = models.answer(pair.question.focus, pair.passage).words
        if odds < _UNSURE_FROM or pair.is_about_another(terms_of(answer)) or _is_another_attribute(pair, models):
            return NO_MATCH
        why = f"it answers with {excerpt(answer)}"
    level = level_of(odds, _UNSURE_FROM, _SURE_FROM)
    return MatchScore(level, odds, why if level is MatchLevel.SURE else "it may be about something else than was asked")


def differs_only_in_answer(pair: QuestionPassagePair, known: QuestionPassagePair, models: LoadedModels) -> bool:
    """Whether the passage differs from an already scored one only in its answer, however unlikely that sounds."""
    if (
        pair.question != known.question
        or known.question.form is not QuestionType.DETAIL
        or not (models.all_loaded and known.is_readable)
    ):
        return False
    if pair.missing_names or pair.missing != known.missing or pair.repeats_the_question or known.repeats_the_question:
        return False
    answer = models.answer(known.question.focus, known.passage).words
    before, separator, after = known.passage.partition(answer or "\0")
    other = pair.passage.removeprefix(before).removesuffix(after)
    framed = bool(separator) and before + other + after == pair.passage and len(terms_of(before + after).words) > 1
    return framed and 0 < len(other.split()) <= 8 and is_expected_answer_type(known.question.focus, other) is not False


def lexical_features(pair: QuestionPassagePair) -> Features:
    return {
        "similarity": pair.similarity,
        "share_of_question": pair.passage_terms.share_of(pair.wanted),
        "share_in_record": pair.record_terms.share_of(pair.wanted),
        "whole_question": not pair.missing,
        "swapped_modifier": swaps_a_modifier(pair.question_terms, pair.passage_terms),
        "shares_only_names": bool(pair.question_terms.names)
        and set(pair.wanted) <= {*pair.missing, *pair.question_terms.names},
        "holds_wrong_kind": pair.question.form is QuestionType.DETAIL
        and not may_contain_answer(pair.question.focus, pair.passage),
        "keyed": pair.keyed,
    }


def span_features(pair: QuestionPassagePair, models: LoadedModels) -> Features:
    """Return the lexical features, and those of the answer that the question-answering model extracts."""
    extracted = models.answer(pair.question.focus, pair.passage)
    answer = terms_of(extracted.words)
    extra = answer.lacks(pair.added)
    lacking = aspect_asked(pair.question.focus) + join_words(pair.missing)
    added = join_words(word for word in pair.added if word not in pair.passage_terms.names)
    return lexical_features(pair) | {
        "other_words_alike": models.similarity(lacking, added) if pair.missing else 1,
        "reversed_by_is": pair.has_subject_as_value,
        "answer_margin": extracted.margin,
        "answer_of_wrong_kind": is_expected_answer_type(pair.question.focus, pair.around_answer(extracted.words))
        is False,
        "other_name": bool(pair.missing and set(extra) & set(pair.passage_terms.names)),
        "roles_reversed": pair.reverses(answer),
    }


def model_features(pair: QuestionPassagePair, models: LoadedModels) -> tuple[str, Features]:
    """Return the name of the last classifier for this type of question, and the features that it takes."""
    focus = pair.question.focus
    if pair.question.form is QuestionType.DETAIL:
        inference = models.entailment(
            pair.passage, answer_as_statement(focus, models.answer(focus, pair.passage).words)
        )
        return "detail", span_features(pair, models) | {
            "entails_answer": inference.entails,
            "firmly_entailed": max(0, inference.entails - 3),
            "contradicts_answer": inference.contradicts,
        }
    missing = pair.record_terms.lacks(pair.wanted)
    alike = models.similarity(join_words(missing), join_words(pair.added))
    features = lexical_features(pair) | {"whole_in_record": not missing, "other_words_alike": alike}
    if pair.question.form is QuestionType.TOPIC:
        return "topic", features
    inference = models.entailment(pair.passage, question_as_statement(focus))
    return "whether", features | {"settles_it": max(inference), "confirms_it": max(0, inference.entails)}


def _is_another_attribute(pair: QuestionPassagePair, models: LoadedModels) -> bool:
    """ "What is the hotel deposit?" is not about the hotel rate. A reader takes one amount for the other."""
    focus = pair.question.focus
    answer = models.answer(focus, pair.passage).words
    swaps = swapped_words(terms_of(head_asked(focus)), pair.passage_terms, 1) if _WHAT_IS.match(focus) else []
    added = terms_of(answer).lacks(pair.added)
    if len(pair.missing) == len(added) == 1 and len(pair.wanted) > _A_LONG_QUESTION:
        swaps.append((pair.missing[0], added[0]))
    if all(_are_synonyms(word.plain, other.plain, models) for word, other in swaps):
        return False
    claim = answer_as_statement(focus, answer)
    return models.entailment(pair.passage, claim).entails < _FIRMLY_ENTAILED


def _are_synonyms(first: str, second: str, models: LoadedModels) -> bool:
    return SequenceMatcher(None, first, second).ratio() >= _MISTYPED or models.similarity(first, second) >= _SYNONYMS


def _match_by_words(pair: QuestionPassagePair, models: LoadedModels) -> MatchScore:
    """Without a reader, a passage must have the question's words, and something to add."""
    share = pair.record_terms.share_of(pair.wanted)
    if (
        pair.keyed
        or (pair.question.form is QuestionType.DETAIL and not pair.added)
        or pair.is_about_another(terms_of(""))
    ):
        return NO_MATCH
    if not pair.missing and pair.is_in_order:
        return MatchScore(MatchLevel.SURE, 1 + pair.similarity, "it has every word of the question")
    if swaps_a_modifier(pair.question_terms, pair.passage_terms):
        return NO_MATCH
    if share >= 0.7:
        return MatchScore(
            MatchLevel.UNSURE, share, "it has the words of the question only in part, or in another order"
        )
    return match_by_similarity(pair.similarity, models.settings.multilingual)
