"""Every error that inforce raises on purpose."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fault:
    """One faulty row of an import: `place` is `path:line`, or `row N` for mappings."""

    place: str
    message: str


class InforceError(Exception):
    """The base of all errors. After a refused import, `faults` has one item for each faulty row."""

    faults: tuple[Fault, ...] = ()


class NotFound(InforceError):
    """No record, position, policy version, file or memory has that name."""


class NotAuthorized(InforceError):
    """The actor may not do this."""


class IdTaken(InforceError):
    """The id belongs to a record with other content."""


class InvalidTransition(InforceError):
    """The verb does not apply to a record or transaction in this state."""


class InvalidRecord(InforceError):
    """The record, or the file that holds it, makes no sense or is past a limit."""


class MissingEvidence(InforceError):
    """Approval needs evidence or a reason that the record lacks."""


class EvidenceMismatch(InforceError):
    """The quote is not in the file that the evidence names."""


class Overlap(InforceError):
    """Two values would be in force at one instant."""


class TooManyRemovals(InforceError):
    """A sync would retire most of a source, as it would after a file was half saved, emptied or deleted."""


class InvalidQuestion(InforceError):
    """A read has an argument that makes no sense or is past a limit."""


class InvalidArgument(InforceError):
    """An actor, namespace, clock, option or scenario file cannot be used."""


class PolicyError(InforceError):
    """The policy is invalid, or is not the one that the memory has."""


class StorageError(InforceError):
    """The memory cannot be opened, read or written."""


class ModelError(InforceError):
    """A model cannot be fetched or run, or a function in its place returned something else than it should."""


_PRECEDENCE = (NotFound, NotAuthorized, IdTaken, InvalidTransition, InvalidRecord, MissingEvidence, EvidenceMismatch)


def combine_row_errors(errors: Sequence[tuple[str, InforceError]]) -> InforceError:
    """Builds one error that lists every faulty row, of the kind that a single write would raise first."""
    kinds = {type(error) for _, error in errors}
    kind = next((kind for kind in _PRECEDENCE if kind in kinds), InvalidRecord)
    faults = tuple(dict.fromkeys(Fault(place, str(error)) for place, error in errors))
    listing = "".join(f"\n  {fault.place}: {fault.message}" for fault in faults)
    refusal = kind(f"Nothing was written. Correct {'this row' if len(faults) == 1 else 'these rows'}:{listing}")
    refusal.faults = faults
    return refusal
