"""Governed records as a framework's store shows them, and what an agent's overwrite or delete of one becomes."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from inforce.agents.crossing import ONLY_DATA
from inforce.core.errors import IdTaken, InvalidQuestion, NotAuthorized, NotFound
from inforce.core.limits import KEY_CHARACTERS
from inforce.core.names import is_agent
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import GROUPS
from inforce.core.terms import RELIABLE, Action, Kind, Status
from inforce.core.value import digest, encode, is_number, quoted
from inforce.fields import ScopeLike
from inforce.memory import Memory

STANDING = (Status.APPROVED, Status.NOTED)
_OPENING = 200  # Words: enough for `govern` to know a note by.


@dataclass(frozen=True)
class Subject:
    """The ruling on a key, or on one note without a key.

    `targets` are the records that a change would replace, and `known` all that the ruling names.
    """

    key: str | None
    action: Action
    record: Record | None
    targets: tuple[Record, ...]
    pending: tuple[Record, ...]
    known: tuple[Record, ...]
    prompt: str

    @property
    def reliable(self) -> Record | None:
        return self.record if self.action in RELIABLE else None


def is_vouched_for(record: Record) -> bool:
    """Admitted, and more than a hint."""
    admitted = record.status in (*STANDING, Status.HISTORY)
    return admitted and (record.approved_at is not None or not is_agent(record.author))


def on_key(memory: Memory, key: str, scope: ScopeLike | None) -> Subject | None:
    if not key.strip() or len(key) > KEY_CHARACTERS or not key.isprintable():
        return None  # A framework allows names that cannot be keys.
    ruling = memory.get(key, scope=scope)
    governing = (ruling.record,) if ruling.record else ()
    if not (known := (*governing, *(record for group in GROUPS for record in getattr(ruling, group)))):
        return None
    targets = governing or ruling.conflicts or ruling.gates
    pending = () if ruling.action is Action.BLOCK else ruling.pending
    return Subject(known[0].key, ruling.action, ruling.record, targets, pending, known, ruling.to_prompt())


def on_name(memory: Memory, name: str, scope: ScopeLike | None) -> Subject | None:
    """`name` is a key, or the id of a standing note without one."""
    if subject := on_key(memory, name, scope):
        return subject
    try:
        note = memory.record(name)
    except (NotFound, InvalidQuestion):
        return None
    if note.key or not note.text or note.kind is Kind.ELEVATION or note.status not in STANDING:
        return None
    if is_redacted(note):
        prompt = f"action: {Action.BLOCK}\n{ONLY_DATA}\nid: {quoted(note.id)} ({note.status} {note.source_type})"
        return Subject(None, Action.BLOCK, note, (note,), (), (note,), prompt)
    opening = " ".join(note.text.split()[:_OPENING])[:10_000]
    hit = memory.govern(opening, [{"text": opening, "ref": note.id}], scope=scope)[-1]
    action = hit.action or Action.VERIFY_FIRST
    lines = [f"action: {action}", ONLY_DATA]
    if note.kind is Kind.CONSTRAINT:
        lines.append(f"constraint: {quoted(note.text)}")
    elif action is not Action.BLOCK:
        lines.append(f"{'text' if hit.usable else 'not to be relied on'}: {quoted(note.text)}")
        lines.append(f"why: {quoted(hit.reason)}")
    lines.append(f"id: {quoted(note.id)} ({note.status} {note.source_type})")
    return Subject(None, action, note, (note,), (), (note,), "\n".join(lines))


def change(memory: Memory, subject: Subject | None, given: dict[str, Any]) -> Record | None:
    """Writes a record in the place of others. Returns it unless it was admitted, as over the agent's own hint."""
    fields = {**given, "key": subject.key} if subject else dict(given)
    if not subject or not (targets := subject.targets):
        return _once(memory, "propose", fields)
    old = targets[0]
    if is_number(fields.get("value")) and "unit" not in given:
        fields["unit"] = old.unit
    said = {name: fields.get(name) for name in ("value", "unit", "text")}
    # Under a block, "no change" would confirm a guess at the value.
    if subject.record and subject.action is not Action.BLOCK and said == {name: getattr(old, name) for name in said}:
        return None
    # Evidence is not among them: it supports the old value.
    kept = {name: getattr(old, name) for name in ("source_type", "kind", "handling", "temporary", "expires", "aliases")}
    shared = {name: value for name, value in old.scope.items() if all(one.scope.get(name) == value for one in targets)}
    return _once(memory, "remember", {**kept, **fields, "scope": shared, "supersedes": [one.id for one in targets]})


def end(memory: Memory, record: Record) -> Record | None:
    """Retires a record if the agent may. Otherwise it returns a proposal that ends the record when approved."""
    try:
        memory.retire(record.id)
    except NotAuthorized:
        # An `archive` record supersedes without ever governing, and disturbs no other record of the line.
        ending = {"text": f"End the record {record.id}.", "source_type": "archive", "supersedes": [record.id]}
        return _once(memory, "propose", {"key": record.key, "scope": record.scope, **ending})
    return None


def notice(proposal: Record) -> str:
    if proposal.status is Status.REJECTED:
        return f"Nothing changed: this was proposed before, as {proposal.id}, and was rejected."
    return (
        f"Nothing changed: this is governed, so it became the pending proposal {proposal.id}. "
        "It takes effect only if a person approves it."
    )


def _once(memory: Memory, verb: str, fields: dict[str, Any]) -> Record | None:
    """The id comes from the content, so the same attempt meets its own proposal, pending or rejected."""
    for attempt in count():
        try:
            record: Record = getattr(memory, verb)(id=digest(encode([memory.actor, fields, attempt]))[:16], **fields)
        except IdTaken:
            continue  # The earlier one was erased.
        if record.status not in (Status.HISTORY, Status.RETRACTED, Status.ERASED):
            break
    return record if record.status in (Status.PENDING, Status.REJECTED) else None
