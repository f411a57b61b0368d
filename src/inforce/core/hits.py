"""What `govern` says of each result of someone else's retriever."""

from dataclasses import dataclass
from typing import Any

from inforce.core.misstating import Lapse, Misstatement
from inforce.core.record import Record
from inforce.core.terms import RELIABLE, Action

IN_FORCE, UNGOVERNED = "in_force", "ungoverned"
# As a ruling's verdicts have it for records of the same standing.
ACTIONS = {
    Lapse.PENDING: Action.WARN,
    Lapse.UPCOMING: Action.ANSWER_CONTEXT,
    Lapse.OVERRULED: Action.ANSWER_CONTEXT,
    Lapse.OTHER_SCOPE: Action.ANSWER_CONTEXT,
    Lapse.REPLACED: Action.ARCHIVE_ONLY,
    Lapse.REJECTED: Action.ARCHIVE_ONLY,
    Lapse.RETRACTED: Action.ARCHIVE_ONLY,
    Lapse.CONFLICT: Action.VERIFY_FIRST,
    Lapse.UNRESOLVED: Action.VERIFY_FIRST,
    Lapse.BLOCKED: Action.BLOCK,
}


@dataclass(frozen=True, slots=True)
class GovernedHit:
    """`status` is `in_force`, `ungoverned`, or a kind of misstatement. Only `ungoverned` text has no `action`.

    `record` is the one that the hit is, or states. `added` marks a governing record that the retriever missed.
    """

    text: str
    ref: str | None
    metadata: dict[str, Any]
    status: str
    action: Action | None
    reason: str
    record: Record | None = None
    findings: tuple[Misstatement, ...] = ()
    added: bool = False

    @property
    def usable(self) -> bool:
        """Whether a model may be given its text without a warning."""
        return self.status == UNGOVERNED or (self.status == IN_FORCE and self.action in RELIABLE)
