"""Removes the content of blocked records from results. A redacted record still shows its id, dates and status."""

import re
from collections.abc import Collection
from dataclasses import replace

from inforce.core.enums import Action, Kind
from inforce.core.record import WITHHELD_TEXT, Evidence, Record, is_redacted
from inforce.core.results import cited_ids
from inforce.core.ruling import MATCHED_NOTE, RECORD_GROUPS, Ruling

WITHHELD_PASSAGE = "[withheld]"  # Replaces a passage that may not be disclosed.
_BLOCKED_NOW = "its subject is blocked"
_EXCERPT = re.compile(r"""(?<!\w)(['"])((?:(?!\1)[^\\]|\\.)*)\1""")  # A quotation in the form of `limits.excerpt`.


def redact_record(record: Record) -> Record:
    """Removes the content from a record of a blocked subject.

    A constraint keeps its text, which says what is forbidden. Its quote and reason are removed, since they may give the
    value away.
    """
    if record.kind is Kind.CLAIM:
        evidence = record.evidence and Evidence(verified=record.evidence.verified)
        return replace(record, value=None, unit=None, text=WITHHELD_TEXT, evidence=evidence, reason=None)
    record = replace(record, evidence=record.evidence and replace(record.evidence, quote=None), reason=None)
    if record.source_type == "unresolved" and record.value is not None:  # A tentative value is still a value.
        return replace(record, value=None, unit=None, text=record.text or WITHHELD_TEXT)
    return record


def is_withheld_in_part(record: Record) -> bool:
    return is_redacted(record) or WITHHELD_PASSAGE in (record.text or "")


def redact_excerpts(message: str, harmless: Collection[str] = ()) -> str:
    """Removes the stored text that one of inforce's messages quotes, except for the `harmless` quotes."""
    return _EXCERPT.sub(lambda match: match[0] if match[2] in harmless else "(withheld)", message)


def redact_reasons(ruling: Ruling) -> Ruling:
    """Removes what the ruling's reasons quote: the words that matched, or why a proposal was rejected."""
    abstention, reading, trace = ruling.abstention, ruling.reading, ruling.trace
    scopes = (name for record in ruling.exceptions for name in record.scope)
    names = {*cited_ids(ruling), *scopes, trace.key or ""}

    def plain(*messages: str) -> tuple[str, ...]:
        return tuple(redact_excerpts(message, names) for message in messages)

    def plain_note(note: str) -> str:
        return note if f": {MATCHED_NOTE}" in note and not ruling.trace.key else plain(note)[0]

    return replace(
        ruling,
        abstention=abstention and replace(abstention, missing=plain(abstention.missing)[0]),
        verdicts=tuple(replace(verdict, reason=plain(verdict.reason)[0]) for verdict in ruling.verdicts),
        trace=replace(trace, reasons=plain(*trace.reasons), would_change=plain(*trace.would_change)),
        reading=reading and replace(reading, notes=tuple(map(plain_note, reading.notes))),
    )


def redact_ruling(ruling: Ruling) -> Ruling:
    """Redacts every record of the ruling if its action is `block`, and does the same for each related ruling."""
    if ruling.related:
        ruling = replace(ruling, related=tuple(map(redact_ruling, ruling.related)))
    if ruling.action is not Action.BLOCK:
        return ruling
    ruling = redact_reasons(ruling)
    if abstention := ruling.abstention:
        abstention = replace(abstention, candidates=tuple(map(redact_record, abstention.candidates)))
    return replace(
        ruling,
        record=ruling.record and redact_record(ruling.record),
        abstention=abstention,
        verdicts=tuple(replace(verdict, record=redact_record(verdict.record)) for verdict in ruling.verdicts),
        reading=ruling.reading and replace(ruling.reading, passage=None),
        **{name: tuple(map(redact_record, getattr(ruling, name))) for name in RECORD_GROUPS},  # type: ignore[arg-type]
    )


def as_blocked(ruling: Ruling, constraints: tuple[Record, ...]) -> Ruling:
    """Turns a ruling into a redacted `block`, because of constraints that the ruling did not consider.

    The cause is a block that began after `as_of`, or a rule against disclosure under another key.
    """
    blocked = tuple({record.id: record for record in (*ruling.blocked, *constraints)}.values())
    trace = replace(
        ruling.trace,
        claim=ruling.trace.key,
        allowed_action=Action.BLOCK,
        reasons=(_BLOCKED_NOW,),
        blocked_actions=tuple(record.text or record.id for record in blocked),
        would_change=("the end of the block",),
    )
    verdicts = tuple(
        replace(verdict, action=Action.BLOCK, reason=_BLOCKED_NOW) if verdict.record == ruling.record else verdict
        for verdict in ruling.verdicts
    )
    emptied = replace(ruling, action=Action.BLOCK, value=None, unit=None, text=None)
    return redact_ruling(replace(emptied, blocked=blocked, verdicts=verdicts, trace=trace))
