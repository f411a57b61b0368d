"""Decides whether a passage answers a question: by the judge or, without it, by their words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from inforce.matching import scoring
from inforce.matching.scoring import NO_MATCH, MatchLevel, MatchScore
from inforce.models.loader import LoadedModels
from inforce.models.tasks import Pair, Task
from inforce.text.answer_types import allows_several_values, may_contain_answer
from inforce.text.lexicon import is_filler
from inforce.text.question import ParsedQuestion, QuestionType, kind_asked
from inforce.text.terms import TextTerms, names_in, swapped_words, swaps_a_modifier, term_of, terms_of
from inforce.text.tokens import Word

WORTH_READING = 0.2  # In nearness.
WORTH_A_SECOND = 0.6  # Once an answer is found, reading goes on for its likely rivals alone.
_MAX_LABEL_CHARS = 150
_NEAR = 0.4
_NO_AMOUNT = 1.5  # The log-odds that a passage loses if an amount or a time is asked for, and it has none.


@dataclass(frozen=True)
class QuestionPassagePair:
    """A question and a retrieved passage, with their word overlap cached.

    `context` is the rest of the passage's record, with its `label`. `similarity` is that of the two texts' vectors.
    `keyed` says that the passage is a key and its value, put into a sentence.
    """

    question: ParsedQuestion
    passage: str
    context: str
    similarity: float
    keyed: bool = False
    label: str = ""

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
    def is_about_another(self) -> bool:
        """Whether words alone show it: the other direction, or another name in the same place."""
        question, passage_terms = self.question_terms, self.passage_terms
        if _words_after(question, "to") & _words_after(passage_terms, "from") - _words_after(
            passage_terms, "to"
        ) and _words_after(question, "from") - _words_after(passage_terms, "from"):
            return True
        # Whoever types without capitals marks no names, but the passage does. One at its end may be the answer.
        if not self.question.text[1:].islower():
            return False
        names = [word for word in names_in(self.passage) if word.typed.istitle()]
        subjects = [
            word for word in names if not set(passage_terms.words[passage_terms.words.index(word) :]) <= set(names)
        ]
        swaps = swapped_words(question, passage_terms, -1)
        return any(word in self.missing and other in subjects for word, other in swaps)

    @property
    def asks_of_another_item(self) -> bool:
        """Whether it asks "Is she allergic to milk?" of a passage on walnuts."""
        takes_several = allows_several_values(self.passage) and allows_several_values(self.question.focus)
        is_swapped = bool(swapped_words(self.question_terms, self.passage_terms, 1))
        return self.question.form is QuestionType.WHETHER and takes_several and is_swapped


def _words_after(terms: TextTerms, preposition: str) -> set[str]:
    words = [word for word in terms.all if word.plain != "the"]
    return {term_of(word) for before, word in pairwise(words) if before.plain == preposition}


def _is_short_form(word: Word) -> bool:
    letters = word.typed.removesuffix("s")
    return letters.isupper() and letters.isalpha() and 1 < len(letters) <= 4


def prefilter_score(pair: QuestionPassagePair, models: LoadedModels) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the judge need not read it."""
    if pair.missing_names or not pair.wanted or pair.is_about_another:
        return None
    if not (models.can_judge and pair.is_readable):
        score = _match_by_words(pair, models)
        return score.odds if score.level else None
    near = scoring.nearness(pair.similarity, pair.record_terms.share_of(pair.wanted))
    return near if near >= WORTH_READING else None


def match_answer(pair: QuestionPassagePair, models: LoadedModels) -> MatchScore:
    """Decide whether the passage answers the question, and how sure that is."""
    if (near := prefilter_score(pair, models)) is None:
        return NO_MATCH
    if not (models.can_judge and pair.is_readable):
        return _match_by_words(pair, models)
    discount = scoring.remoteness(near, _NEAR) if models.can_embed else 0
    return judge_answer(answer_pair(pair.question.focus, pair.passage, pair.label), discount, models)


def prefetch_answer(pair: QuestionPassagePair, models: LoadedModels) -> None:
    """Start the judge on a pair that has passed the prefilter, and is about to be matched."""
    if pair.is_readable:
        models.prefetch_odds(answer_pair(pair.question.focus, pair.passage, pair.label))


def answer_pair(question: str, passage: str, label: str) -> Pair:
    """What the judge reads, with the record's label if that has words of the question which the passage lacks."""
    unsaid = terms_of(passage).lacks(terms_of(question).informative)
    record = f"{label[:_MAX_LABEL_CHARS]}: {passage}" if terms_of(label).share_of(unsaid) else passage
    return Pair(Task.ANSWERS, record, question)


def judge_answer(pair: Pair, discount: float, models: LoadedModels) -> MatchScore:
    odds = models.log_odds(pair) - discount - _NO_AMOUNT * (not may_contain_answer(pair.other, pair.record))
    return scoring.score_of(
        Task.ANSWERS, odds, "it speaks of what was asked", "it may be about something else than was asked"
    )


def _match_by_words(pair: QuestionPassagePair, models: LoadedModels) -> MatchScore:
    """Without the judge, a passage must have the question's words, and something to add."""
    share = pair.record_terms.share_of(pair.wanted)
    if pair.keyed or (pair.question.form is QuestionType.DETAIL and not pair.added) or pair.asks_of_another_item:
        return NO_MATCH
    if not pair.missing and pair.is_in_order:
        return MatchScore(MatchLevel.SURE, 1 + pair.similarity, "it has every word of the question")
    if swaps_a_modifier(pair.question_terms, pair.passage_terms):
        return NO_MATCH
    if share >= 0.7:
        return MatchScore(
            MatchLevel.UNSURE, share, "it has the words of the question only in part, or in another order"
        )
    return scoring.match_by_similarity(pair.similarity, models.settings.multilingual)
