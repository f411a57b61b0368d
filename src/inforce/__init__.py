"""A memory for AI agents that knows which of its records is in force."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
    from inforce.features.metrics.results import Metrics, Probe
    from inforce.features.publish.results import AuditReport, Publication, Release
    from inforce.features.rules.results import Rule
    from inforce.memory import Memory
    from inforce.models.settings import Models
else:
    _NAMES_BY_MODULE = {
        "core.credentials": "NewToken Refusal Token",
        "core.enums": "AbstentionReason Action Certainty Kind Priority Risk State Status",
        "core.errors": "EvidenceMismatch IdTaken InforceError InvalidArgument InvalidQuestion InvalidRecord "
        "InvalidTransition MissingEvidence ModelError NotAuthorized NotFound Overlap "
        "PolicyError StorageError TooManyRemovals",
        "core.recall": "Recall",
        "core.record": "Evidence Record",
        "core.results": "ChangeDiff Checkpoint Diff Erasure Impact InboxItem LoadReport LoggedRuling "
        "NotReproduced PolicyVersion Report StaleProposal SyncReport Transaction "
        "TransferReport",
        "core.ruling": "Abstention Reading Ruling Trace Verdict",
        "evaluate": "calibrate",
        "features.changes.results": "Change ChangeKind ChangeReport",
        "features.guard.results": "GovernedHit Misstatement",
        "features.metrics.results": "Metrics Probe",
        "features.publish.results": "AuditReport Publication Release",
        "features.rules.results": "Rule",
        "memory": "Memory",
        "models.settings": "Models",
    }

    def __getattr__(name):
        """Each name is imported on first use, so that the hook and the commands load only what they need."""
        for module, names in _NAMES_BY_MODULE.items():
            if name in names.split():
                return globals().setdefault(name, getattr(import_module(f"inforce.{module}"), name))
        raise AttributeError(f"module 'inforce' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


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
    "Rule",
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
