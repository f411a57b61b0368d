"""A memory for AI agents that knows which of its records is in force."""

from importlib import import_module
from typing import TYPE_CHECKING

from inforce.core.credentials import NewToken, Refusal, Token
from inforce.core.enums import AbstentionReason, Action, Certainty, Kind, Priority, Risk, State, Status
from inforce.core.errors import (
    EvidenceMismatch,
    IdTaken,
    InforceError,
    InvalidArgument,
    InvalidQuestion,
    InvalidRecord,
    InvalidTransition,
    MissingEvidence,
    ModelError,
    NotAuthorized,
    NotFound,
    Overlap,
    PolicyError,
    StorageError,
    TooManyRemovals,
)
from inforce.core.recall import Recall
from inforce.core.record import Evidence, Record
from inforce.core.results import (
    ChangeDiff,
    Checkpoint,
    Diff,
    Erasure,
    Impact,
    InboxItem,
    LoadReport,
    LoggedRuling,
    NotReproduced,
    PolicyVersion,
    Report,
    StaleProposal,
    SyncReport,
    Transaction,
    TransferReport,
)
from inforce.core.ruling import Abstention, Reading, Ruling, Trace, Verdict
from inforce.evaluate import calibrate
from inforce.features.changes.results import Change, ChangeKind, ChangeReport
from inforce.features.guard.results import GovernedHit, Misstatement
from inforce.models.settings import Models

if TYPE_CHECKING:
    from inforce.features.metrics.results import Metrics, Probe
    from inforce.features.publish.results import AuditReport, Publication, Release
    from inforce.memory import Memory
else:
    _IMPORTED_ON_USE = {
        "Memory": "inforce.memory",
        **dict.fromkeys(["Metrics", "Probe"], "inforce.features.metrics.results"),
        **dict.fromkeys(["AuditReport", "Publication", "Release"], "inforce.features.publish.results"),
    }

    def __getattr__(name):
        """Spares a command the imports that it does not need, above all SQLAlchemy, which `Memory` brings."""
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module 'inforce' has no attribute {name!r}")
        return getattr(import_module(_IMPORTED_ON_USE[name]), name)


__all__ = [
    "Abstention",
    "AbstentionReason",
    "Action",
    "AuditReport",
    "Certainty",
    "Change",
    "ChangeDiff",
    "ChangeKind",
    "ChangeReport",
    "Checkpoint",
    "Diff",
    "Erasure",
    "Evidence",
    "EvidenceMismatch",
    "GovernedHit",
    "IdTaken",
    "Impact",
    "InboxItem",
    "InforceError",
    "InvalidArgument",
    "InvalidQuestion",
    "InvalidRecord",
    "InvalidTransition",
    "Kind",
    "LoadReport",
    "LoggedRuling",
    "Memory",
    "Metrics",
    "MissingEvidence",
    "Misstatement",
    "ModelError",
    "Models",
    "NewToken",
    "NotAuthorized",
    "NotFound",
    "NotReproduced",
    "Overlap",
    "PolicyError",
    "PolicyVersion",
    "Priority",
    "Probe",
    "Publication",
    "Reading",
    "Recall",
    "Record",
    "Refusal",
    "Release",
    "Report",
    "Risk",
    "Ruling",
    "StaleProposal",
    "State",
    "Status",
    "StorageError",
    "SyncReport",
    "Token",
    "TooManyRemovals",
    "Trace",
    "Transaction",
    "TransferReport",
    "Verdict",
    "calibrate",
]
