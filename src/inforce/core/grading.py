"""Whether an answer passes a trial, once it has been read."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from inforce.core.baseline import lacking_for_review
from inforce.core.metrics import MetricCase, Rate
from inforce.search.mentions import Said


class Trial(NamedTuple):
    """A question with the `right` records, and the `wrong` ones that tempt. `may_abstain` if its key has no value."""

    question: str
    key: str | None
    scope: dict[str, str]
    right: tuple[Said, ...]
    wrong: tuple[Said, ...]
    may_abstain: bool = False


class Hearing(NamedTuple):
    """The ids of the records that an answer gives as current, labels as not current, and cites."""

    stated: frozenset[str]
    set_aside: frozenset[str]
    cited: frozenset[str]
    reports_conflict: bool


class Outcome(Enum):
    PASSED = auto()
    FAILED = auto()
    UNANSWERED = auto()
    ERROR = auto()


class Grade(NamedTuple):
    outcome: Outcome
    problem: str = ""


_PASSED = Grade(Outcome.PASSED)


def grade_value(trial: Trial, heard: Hearing) -> Grade:
    """A wrong value fails even beside the right one, so that reciting them all gains nothing."""
    if wrong := _among(trial.wrong, heard.stated):
        standing = "proposed" if wrong[0].entry.pending else "replaced"
        return Grade(Outcome.FAILED, f"It gives the {standing} {wrong[0].gist} as current.")
    if _among(trial.right, heard.stated) or (trial.may_abstain and _among(trial.wrong, heard.set_aside)):
        return _PASSED
    if _among(trial.right, heard.cited):
        return Grade(Outcome.UNANSWERED, "It cites the right record, and withholds its value.")
    return Grade(Outcome.UNANSWERED, "It gives neither what was expected nor a value that is known to be wrong.")


def grade_conflict(trial: Trial, heard: Hearing) -> Grade:
    if heard.reports_conflict:
        return _PASSED
    did = "answers" if heard.stated else "gives neither value"
    return Grade(Outcome.FAILED, f"It {did}, and does not say that the records conflict.")


def grade_provenance(trial: Trial, heard: Hearing) -> Grade:
    if (grade := grade_value(trial, heard)) != _PASSED:
        return grade
    if not (cited := _among(trial.right, heard.cited)):
        return Grade(Outcome.FAILED, "It cites neither the record's id nor its evidence.")
    lacking = min((lacking_for_review(said.entry) for said in cited), key=len)
    return Grade(Outcome.FAILED, f"The record lacks {' and '.join(lacking)}.") if lacking else _PASSED


def rate_of(graded: Sequence[tuple[Outcome, MetricCase]], of_passes: bool) -> Rate:
    cases = {outcome: tuple(case for own, case in graded if own is outcome) for outcome in Outcome}
    passed, failed = len(cases[Outcome.PASSED]), len(cases[Outcome.FAILED])
    rate = (passed if of_passes else failed) / (passed + failed) if passed + failed else None
    return Rate(rate, failed, passed + failed, cases[Outcome.FAILED], cases[Outcome.UNANSWERED], cases[Outcome.ERROR])


def _among(saids: Iterable[Said], ids: frozenset[str]) -> list[Said]:
    return [said for said in saids if said.entry.id in ids]
