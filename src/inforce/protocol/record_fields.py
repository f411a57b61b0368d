"""The types of the keyword arguments that the verbs take to write a record."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, TypeAlias, TypedDict

from inforce.core.record import Evidence
from inforce.core.time import When

ScopeLike: TypeAlias = Mapping[str, str | int | float | Sequence[str | int]]
EvidenceLike: TypeAlias = Evidence | Mapping[str, str]


class _CommonFields(TypedDict, total=False):
    unit: str | None
    text: str | None
    source_type: str | None
    kind: str | None
    scope: ScopeLike | None
    effective: When | None
    expires: When | None
    temporary: bool | None
    evidence: EvidenceLike | None
    supersedes: Sequence[str] | None
    reason: str | None
    certainty: str | None
    confidence: float | Decimal | None
    state: str | None
    priority: str | None
    handling: str | None
    verify_with: str | None
    derived_from: Sequence[str] | None
    aliases: Sequence[str] | None
    within: Mapping[str, str | int] | None
    change: str | None
    matches: Sequence[str] | None
    must_match: Sequence[str] | None
    must_not_match: Sequence[str] | None


class NewRecordFields(_CommonFields, total=False):
    """The fields of a new record, beside its key and value."""

    id: str | None


class RecordChanges(_CommonFields, total=False):
    """The fields that `revise` may change."""

    key: str | None
    value: Any
