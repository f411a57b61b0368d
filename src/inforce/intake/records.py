"""From a caller's fields to a record's canonical content."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from inforce.core.content import Content, Elevation, Heading, check_sense, default_confidence, default_kind
from inforce.core.entry import Entry
from inforce.core.errors import InvalidRecord
from inforce.core.names import subject_of
from inforce.core.policy import Policy
from inforce.core.scope import where_of
from inforce.core.terms import Action, Kind
from inforce.core.writes import Statement, Submission, Terms, imposed_end
from inforce.intake.evidence import EvidenceFiles
from inforce.intake.fields import FIELD_NAMES, ElevationFields, HeadingFields, RecordFields, TermsFields, read_fields
from inforce.intake.quantities import has_own_unit, meaning_of, read_quantity

Given = Mapping[str, Any]


def random_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Intake:
    policy: Policy
    files: EvidenceFiles

    def submission(self, given: Given) -> Submission:
        fields = read_fields(HeadingFields, given, self.policy)
        heading = Heading(fields.id, fields.key and subject_of(fields.key), fields.supersedes, fields.derived_from)
        return Submission(heading, lambda: self.statement(given, random_id()))

    def statement(self, given: Given, default_id: str) -> Statement:
        fields = read_fields(RecordFields, given, self.policy)
        value, unit = _value_and_unit(fields.value, fields.unit)
        handling = Action(fields.handling) if fields.handling else None
        evidence, misquoted = self.files.checked(fields.evidence)
        content = Content(
            id=fields.id or default_id,
            source_type=fields.source_type,
            meaning=meaning_of(value, unit, fields.text),
            key=fields.key,
            subject=fields.key and subject_of(fields.key),
            value=value,
            unit=unit,
            text=fields.text,
            kind=Kind(fields.kind) if fields.kind else default_kind(fields.source_type, value, handling),
            scope=fields.scope or {},
            where=where_of(fields.scope or {}),
            effective=fields.effective,
            expires=fields.expires,
            temporary=fields.temporary,
            evidence=evidence,
            supersedes=fields.supersedes,
            reason=fields.reason,
            certainty=fields.certainty,
            confidence=default_confidence(fields.certainty) if fields.confidence is None else fields.confidence,
            state=fields.state,
            priority=fields.priority,
            handling=handling,
            verify_with=fields.verify_with,
            derived_from=fields.derived_from,
            aliases=fields.aliases,
        )
        check_sense(content)
        return Statement(content, misquoted)

    def terms(self, proposal: Entry, given: Given) -> Terms:
        fields = read_fields(TermsFields, given, self.policy)
        evidence, misquoted = self.files.checked(fields.evidence or proposal.evidence)
        return Terms(fields.effective or proposal.effective, evidence, fields.reason or proposal.reason, misquoted)

    def effective(self, given: object) -> datetime | None:
        return read_fields(TermsFields, {"effective": given}, self.policy).effective

    def reason(self, given: object) -> str | None:
        return read_fields(TermsFields, {"reason": given}, self.policy).reason

    def elevation(self, given: Given) -> Content:
        fields = read_fields(ElevationFields, given, self.policy)
        text = f"{fields.mode}: {fields.source_type} outranks {fields.outranks}"
        return Content(
            id=fields.id or random_id(),
            source_type=fields.source_type,
            meaning=meaning_of(None, None, text),
            text=text,
            kind=Kind.ELEVATION,
            scope=fields.scope or {},
            where=where_of(fields.scope or {}),
            expires=fields.expires,
            temporary=True,
            reason=fields.reason,
            elevation=Elevation(fields.outranks, fields.mode, fields.until),
        )

    def revision(self, original: Entry, changes: Given, now: datetime) -> Submission:
        """A copy with changes. What was only a default of the original is worked out anew.

        The text and the evidence were written for what the original says, so they go when that changes.
        """
        copy = {name: getattr(original, name) for name in FIELD_NAMES if name not in ("id", "effective", "supersedes")}
        if original.kind is default_kind(original.source_type, original.value, original.handling):
            del copy["kind"]
        if original.confidence == default_confidence(original.certainty):
            del copy["confidence"]
        if changes:
            del copy["reason"]  # It explained the last change, not this one.
        if original.effective and original.effective > now and changes.get("effective") is None:
            # Correcting a scheduled change must not bring it forward.
            changes = {**changes, "effective": original.effective}
        if "value" in changes and (changes["value"] is None or has_own_unit(changes["value"])):
            del copy["unit"]
        if end := imposed_end(original):
            copy["expires"] = end
        also = read_fields(HeadingFields, changes, self.policy).supersedes
        fields = {**copy, **changes, "supersedes": (original.id, *also)}
        heading, read_copy = self.submission(fields)

        def read() -> Statement:
            copied = read_copy()
            outdated = _outdated_fields(original, copied.content, changes)
            return self.statement(fields | dict.fromkeys(outdated), random_id()) if outdated else copied

        return Submission(heading, read)


def _outdated_fields(original: Entry, copy: Content, changes: Given) -> list[str]:
    """The copied fields that speak of what the original said, where the copy says something else."""
    if copy.meaning == original.meaning or (copy.value is None and copy.text == original.text):
        return []
    outdated = [name for name in ("text", "evidence") if name not in changes and getattr(copy, name) is not None]
    if "text" in outdated and copy.key is None:
        raise InvalidRecord(f"Only the text of {original.id} says what its value is about; give a new `text` too.")
    return outdated


def _value_and_unit(value: Any, unit: str | None) -> tuple[Any, str | None]:
    try:
        quantity = read_quantity(value, unit) if isinstance(value, str) else None
    except ValueError as fault:
        raise InvalidRecord(f"The field value {fault}.") from None
    return (quantity.number, quantity.unit) if quantity else (value, unit)
