"""Removes the content of blocked records from results. What is left says that a record exists, and how it stands."""

from dataclasses import replace

from inforce.core.record import Evidence, Record
from inforce.core.ruling import GROUPS, Ruling
from inforce.core.terms import AbstentionReason, Action, Kind

WITHHELD = "Withheld: this subject is blocked."  # The text of a redacted claim.


def redact_record(record: Record) -> Record:
    """A record of a blocked subject, without its content.

    A constraint keeps its words, since they say what is forbidden. Its evidence and reason may quote the value.
    """
    bare = replace(record, evidence=record.evidence and Evidence(verified=record.evidence.verified), reason=None)
    return replace(bare, value=None, unit=None, text=WITHHELD) if record.kind is Kind.CLAIM else bare


def is_redacted(record: Record) -> bool:
    return record.value is None and record.text == WITHHELD


def redact_ruling(ruling: Ruling) -> Ruling:
    """The ruling with every record redacted if its action is `block`, and likewise each related ruling."""
    if ruling.related:
        ruling = replace(ruling, related=tuple(map(redact_ruling, ruling.related)))
    if ruling.action is not Action.BLOCK:
        return ruling
    if abstention := ruling.abstention:
        rejected = abstention.reason is AbstentionReason.REJECTED  # It quotes the reason for the rejection.
        missing = "An accepted proposal; the last one was rejected." if rejected else abstention.missing
        abstention = replace(abstention, candidates=tuple(map(redact_record, abstention.candidates)), missing=missing)
    groups = {name: tuple(map(redact_record, getattr(ruling, name))) for name in GROUPS}
    return replace(
        ruling,
        record=ruling.record and redact_record(ruling.record),
        abstention=abstention,
        verdicts=tuple(replace(verdict, record=redact_record(verdict.record)) for verdict in ruling.verdicts),
        reading=ruling.reading and replace(ruling.reading, passage=None),
        **groups,  # type: ignore[arg-type]
    )
