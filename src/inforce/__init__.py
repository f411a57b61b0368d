"""A memory for AI agents that knows which of its records is in force."""

from importlib import import_module
from typing import TYPE_CHECKING

from inforce.core.access import NewToken, Refusal, Token
from inforce.core.calls import Impact, LoggedRuling, NotReproduced, Report
from inforce.core.changes import Change, ChangeKind, ChangeReport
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
from inforce.core.hits import GovernedHit
from inforce.core.metrics import Metrics, Probe
from inforce.core.misstating import Misstatement
from inforce.core.publication import AuditReport, Publication, Release
from inforce.core.recall import Recall
from inforce.core.record import Evidence, Record
from inforce.core.reports import Diff, InboxItem, LoadReport, PolicyVersion, StaleProposal, SyncReport, Transaction
from inforce.core.ruling import Abstention, Reading, Ruling, Trace, Verdict
from inforce.core.terms import AbstentionReason, Action, Certainty, Kind, Priority, Risk, State, Status
from inforce.core.transfer import TransferReport
from inforce.core.upkeep import Checkpoint, Erasure
from inforce.evaluate import calibrate
from inforce.models.settings import Models

if TYPE_CHECKING:
    from inforce.memory import Memory
else:

    def __getattr__(name):
        """`Memory` brings SQLAlchemy, which a command loads only once it knows that it needs it."""
        if name != "Memory":
            raise AttributeError(f"module 'inforce' has no attribute {name!r}")
        return import_module("inforce.memory").Memory


__all__ = [
    "Abstention",
    "AbstentionReason",
    "Action",
    "AuditReport",
    "Certainty",
    "Change",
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
