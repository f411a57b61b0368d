"""How sure a match is, and the thresholds that turn the judge's log-odds into that."""

from enum import IntEnum
from typing import NamedTuple

from inforce.models.tasks import Task


class MatchLevel(IntEnum):
    """How sure a match is."""

    NONE = 0
    UNSURE = 1
    SURE = 2


class MatchScore(NamedTuple):
    """The result of matching a pair.

    `odds` is the log-odds, which orders the matches of one level. `why` is the explanation that the user sees. A sure
    match that is `narrow` is not sure enough where the risk is high.
    """

    level: MatchLevel
    odds: float = 0.0
    why: str = ""
    narrow: bool = False

    @property
    def is_plain(self) -> bool:
        """Whether it is sure by a wide margin."""
        return self.level is MatchLevel.SURE and not self.narrow


NO_MATCH = MatchScore(MatchLevel.NONE, -20.0)


class JudgeThresholds(NamedTuple):
    """The log-odds from which a match is unsure, and from which it is sure."""

    unsure: float
    sure: float


# Chosen on the development cases, as docs/judge.md tells.
THRESHOLDS = {
    Task.ANSWERS: JudgeThresholds(-0.3, 0.3),
    Task.COVERS: JudgeThresholds(-0.6, 0.0),
    Task.DOUBTS: JudgeThresholds(-0.5, 0.3),
    Task.REPLACES: JudgeThresholds(0.5, 1.0),
    Task.CONFLICTS: JudgeThresholds(0.0, 1.0),
    Task.STATES: JudgeThresholds(0.0, 0.0),
}
_SAME_WORDS_SIMILARITY = 0.7  # About the similarity of two texts that have the same words.
_ODDS_PER_NEARNESS = 4.0
HIGH_RISK_MARGIN = 1.5  # At high risk, an answer needs so much more to be sure, and a rule so much less to warn.


def score_of(task: Task, odds: float, why_sure: str = "", why_unsure: str = "") -> MatchScore:
    unsure, sure = THRESHOLDS[task]
    if odds >= sure:
        return MatchScore(MatchLevel.SURE, odds, why_sure, narrow=odds < sure + HIGH_RISK_MARGIN)
    return MatchScore(MatchLevel.UNSURE if odds >= unsure else MatchLevel.NONE, odds, why_unsure)


def at_high_risk(task: Task, score: MatchScore) -> MatchScore:
    """The score of a rule where the risk is high: one that nearly matched may apply."""
    is_near = score.odds >= THRESHOLDS[task].unsure - HIGH_RISK_MARGIN
    return score._replace(level=MatchLevel.UNSURE) if is_near and not score.level else score


def nearness(similarity: float, share_of_words: float) -> float:
    """Orders the pairs that wait for the judge. Either a likeness in meaning or shared words bring one forward.

    A text that was not embedded has no similarity, so its words stand in for one.
    """
    return (similarity or share_of_words * _SAME_WORDS_SIMILARITY) + share_of_words / 2


def remoteness(near: float, usual: float) -> float:
    """The log-odds that a pair loses for being less near than matches usually are.

    Many remote pairs are judged for each that matches, so some would pass by chance.
    """
    return _ODDS_PER_NEARNESS * max(0, usual - near)


def match_by_similarity(similarity: float, multilingual: bool) -> MatchScore:
    """Match by the similarity of embeddings. They cannot tell an answer from a near miss, so this is never sure."""
    if multilingual and similarity >= 0.6:
        return MatchScore(
            MatchLevel.UNSURE, similarity - 1, "it is near in meaning, and no model can read its language"
        )
    return NO_MATCH
