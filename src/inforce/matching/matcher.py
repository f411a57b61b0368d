"""The `Matcher`, through which every feature has a pair of texts judged."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from inforce.matching import action, answer, conflict, document, gate
from inforce.matching.action import ActionRulePair
from inforce.matching.answer import QuestionPassagePair
from inforce.matching.conflict import NotePair, PassagePair
from inforce.matching.document import QuestionDocumentPair
from inforce.matching.gate import QuestionRulePair
from inforce.matching.scoring import MatchScore, at_high_risk
from inforce.models.loader import LoadedModels
from inforce.models.settings import NO_MODELS
from inforce.models.tasks import Task

if TYPE_CHECKING:
    from inforce.matching.gate_answer import GateAnswer
    from inforce.matching.paraphrase import NoteParaphrase
    from inforce.matching.stated_value import ValueMention


class Matcher:
    """Judges pairs of texts. It knows nothing of authority, and its callers know nothing of models.

    `models` is called when a judgement needs them, so one that words alone settle loads none. The modules for
    `guard` are imported on first use.
    """

    def __init__(self, models: Callable[[], LoadedModels], high_risk: bool = False) -> None:
        self._models, self._high_risk = models, high_risk

    def prefilter(
        self, pair: QuestionPassagePair | QuestionDocumentPair | ActionRulePair | QuestionRulePair
    ) -> float | None:
        """A cheap score by which to choose the pairs that are judged in full. None means that it is not worth it."""
        match pair:
            case QuestionPassagePair():
                return answer.prefilter_score(pair, self._models())
            case QuestionDocumentPair():
                return document.prefilter_score(pair)
            case ActionRulePair():
                return action.prefilter_score(pair, self._models())
            case QuestionRulePair():
                return gate.prefilter_score(pair, self._models())

    def prefetch(self, pair: QuestionPassagePair | ActionRulePair | QuestionRulePair) -> None:
        """Starts the judge, on a spare core, on a pair that will soon be judged. It changes no result."""
        match pair:
            case QuestionPassagePair():
                answer.prefetch_answer(pair, self._models())
            case ActionRulePair():
                action.prefetch_action(pair, self._models())
            case QuestionRulePair():
                gate.prefetch_gate(pair, self._models())

    def passage_answers(self, pair: QuestionPassagePair) -> MatchScore:
        return answer.match_answer(pair, self._models())

    def document_answers(self, pair: QuestionDocumentPair) -> tuple[MatchScore, str]:
        """How surely the document answers, and by which of its passages."""
        return document.match_document(pair, self._models())

    def rule_covers(self, pair: ActionRulePair | QuestionRulePair) -> MatchScore:
        """How surely a rule covers an act, or doubts or guards the fact that a question asks for."""
        if isinstance(pair, ActionRulePair):
            task, score = Task.COVERS, action.match_action(pair, self._models())
        else:
            task, score = Task.DOUBTS, gate.match_gate(pair, self._models())
        return at_high_risk(task, score) if self._high_risk else score

    def answers_alike(self, pair: PassagePair) -> bool:
        """Whether the second passage says what the first does, with another answer in its place. Words alone decide."""
        return conflict.differ_only_in_the_answer(pair)

    def answers_conflict(self, pair: PassagePair) -> bool:
        """Whether two passages that answer one question cannot both be true."""
        return conflict.contradict(pair, self._models())

    def prefilter_notes(self, first: str, second: str, similarity: float) -> float | None:
        """A cheap score by which to choose the notes to compare. None means that it is not worth it."""
        return conflict.prefilter_score(first, second, similarity)

    def replaces(self, earlier: str, later: str) -> MatchScore:
        """How surely the later note ends or replaces the earlier one. Without the judge, it never does."""
        return conflict.judge_replacement(earlier, later, self._models())

    def prefetch_replaces(self, earlier: str, later: str) -> None:
        conflict.prefetch_replacement(earlier, later, self._models())

    def may_replace(self, earlier: str, later: str) -> bool:
        """Whether the later note's writer should look at the earlier one."""
        return conflict.may_replace(earlier, later, self._models())

    def are_contradictory(self, pair: NotePair) -> bool:
        """Whether two notes surely cannot both be true. Without the judge, only those that differ in an amount."""
        return conflict.are_contradictory(pair, self._models())

    def may_conflict(self, first: str, second: str) -> bool:
        """Whether the judge bears out a contradiction that exact code has found."""
        return bool(conflict.judge_conflict(first, second, self._models()).level)

    def differ_in_an_amount(self, first: str, second: str) -> bool:
        """Whether two sentences say the same with another amount. Words alone decide."""
        return conflict.differ_in_an_amount(first, second)

    def share_a_kind_of_amount(self, first: str, second: str) -> bool | None:
        """Whether an amount of one text could change one of the other. None if either has no amount."""
        return conflict.share_a_kind_of_amount(first, second)

    def changed_figure(self, earlier: str, later: str) -> dict[str, str]:
        """The one amount of a passage that its replacement changes, and the new one. Words alone decide."""
        return conflict.changed_figure(earlier, later)

    def notes_conflict(self, first: str, second: str) -> bool:
        """Whether two notes cannot both be true, where no question ties them together."""
        from inforce.matching.paraphrase import notes_contradict

        return notes_contradict(first, second, self._models())

    def draft_states(self, pair: ValueMention | NoteParaphrase | GateAnswer, is_secret: bool = False) -> MatchScore:
        """How surely a remark of a draft states a key's value, a note, or the answer to an open question.

        A secret is given away even as a past value, which the judge would pass, so there the words count as well.
        """
        from inforce.matching import gate_answer, paraphrase, stated_value

        def score_by(models: LoadedModels) -> MatchScore:
            match pair:
                case stated_value.ValueMention():
                    return stated_value.match_value(pair, models)
                case paraphrase.NoteParaphrase():
                    return paraphrase.match_paraphrase(pair, models)
                case gate_answer.GateAnswer():
                    return gate_answer.match_gate_answer(pair, models)

        score = score_by(self._models())
        return max(score, score_by(LoadedModels(NO_MODELS))) if is_secret else score
