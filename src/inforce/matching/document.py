"""Decides whether a document answers a question, by the few of its statements that come nearest."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from inforce.matching.answer import WORTH_READING, answer_pair, judge_answer
from inforce.matching.scoring import MatchScore, nearness, remoteness
from inforce.models.loader import LoadedModels
from inforce.text.lexicon import is_filler, is_generic
from inforce.text.outline import Outline
from inforce.text.question import ParsedQuestion, QuestionType
from inforce.text.terms import TextTerms, terms_of
from inforce.text.tokens import Word

_STATEMENTS_READ = 3
_NEAR = 0.8  # A document has many passages on its topic, so more is asked than of a note.
_BACKGROUND = 0.5  # The log-odds that the context or a rejected option loses.
_MAX_STATEMENTS = 100  # Statements, the nearest in meaning.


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

        def rank(index: int) -> float:
            words = 0.25 * self._statement_terms[index].share_of(self.wanted) + 0.1 * self._statement_terms[
                index
            ].share_of(beyond_title)
            return self.similarities[index] + words - 0.05 * self.outline.statements[index].is_background

        stated = [index for index in self._statement_terms if index or not self.outline.title] or [0]
        indices = [index for index in stated if not self.outline.statements[index].words.endswith("?")] or stated
        return sorted(indices, key=rank, reverse=True)[:_STATEMENTS_READ]

    @property
    def missing_names(self) -> list[Word]:
        """A short form in capitals may be spelled out. A yes-or-no question may offer a name that it rules out."""
        names = [
            word for word in self.lacks(self.question_terms.names) if not (word.typed.isupper() and word.typed[1:])
        ]
        return names if self.question.form in (QuestionType.DETAIL, QuestionType.TOPIC) else []


def prefilter_score(pair: QuestionDocumentPair) -> float | None:
    """Score a pair without running a model. None means that it is no match, and the judge need not read it."""
    if not pair.wanted or not pair.similarities or pair.missing_names:
        return None
    near = nearness(max(pair.similarities.values()), pair.share(pair.nearest))
    return near if near >= WORTH_READING else None


def match_document(pair: QuestionDocumentPair, models: LoadedModels) -> tuple[MatchScore, str]:
    """Decide whether the document answers the question. Return the score, and the passage that answers."""
    title, judged = pair.outline.title, []
    outer_headings, label = "".join(title.rpartition(" > ")[:2]), "" if title else pair.label
    texts = (pair.outline.passages[index].removeprefix(outer_headings) for index in pair.nearest)
    unread = [answer_pair(pair.question.focus, text, label) for text in texts]
    for index in pair.nearest:
        reading, *unread = unread
        for following in unread[:1]:
            models.prefetch_odds(following)
        passage, near = pair.outline.passages[index], nearness(pair.similarities[index], pair.share([index]))
        discount = remoteness(near, _NEAR) + _BACKGROUND * pair.outline.statements[index].is_background
        score = judge_answer(reading, discount, models)
        judged.append((score, passage))
        if score.is_plain:
            break
    return max(judged)
