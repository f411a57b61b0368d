"""What a past change of the policy did to the answers, on the memory as it stood at that change."""

from contextlib import closing
from typing import NamedTuple

from inforce.core.policy import Policy
from inforce.core.progress import track_progress
from inforce.core.results import Impact, PolicyVersion
from inforce.features.replay.replay import impact_on_records
from inforce.service.background import OutOfTime
from inforce.service.key_resolver import PinnedRead
from inforce.service.preview import setting_changes
from inforce.service.scratch_copies import scratch_copy
from inforce.service.session import Session

_MAX_IMPACTS = 50
# No ruling for an unlimited person reads these settings, so a change of them alone needs no comparison.
_NOT_IN_RULINGS = frozenset(
    {"admins", "agents_may_note", "files", "log_rulings", "max_logged_rulings", "readers", "release", "review_trigger"}
)


class ChangedAnswers(NamedTuple):
    """`compared` counts the questions. The comparison stops when it `has_more` than it lists, or has `run_out`."""

    impacts: list[Impact]
    compared: int = 0
    has_more: bool = False
    run_out: bool = False


def changed_answers(session: Session, version: PolicyVersion, old: Policy, new: Policy) -> ChangedAnswers:
    impacts, compared = list[Impact](), 0
    if _NOT_IN_RULINGS.issuperset(change.setting.partition(".")[0] for change in setting_changes(old, new)):
        return ChangedAnswers(impacts)
    just_before = PinnedRead(version.position - 1, version.recorded)
    with scratch_copy(session) as copy, closing(impact_on_records(copy, just_before, new)) as comparisons:
        try:
            for impact in track_progress(comparisons, "Comparing answers"):
                if impact and len(impacts) == _MAX_IMPACTS:
                    return ChangedAnswers(impacts, compared, has_more=True)
                impacts += [impact] if impact else []
                compared += 1
        except OutOfTime:
            return ChangedAnswers(impacts, compared, run_out=True)
    return ChangedAnswers(impacts, compared)
