"""What the LangGraph store and Anthropic's memory tool share: governed records as items, and the agent's own items.

When an agent overwrites or deletes a governed record, the change becomes a proposal. The agent's own items keep their
exact path and content, although a memory normalises its keys and values.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from inforce.agents.common import ONLY_DATA
from inforce.core.enums import RELIABLE, Action, Kind, Status
from inforce.core.errors import IdTaken, InvalidQuestion, NotAuthorized, NotFound
from inforce.core.input_limits import KEY_CHARACTERS
from inforce.core.names import is_agent, is_store_item_key
from inforce.core.record import Record, is_redacted
from inforce.core.ruling import RECORD_GROUPS, Ruling
from inforce.core.scope import parse_scope
from inforce.core.value import digest, encode, is_number, quoted
from inforce.memory import Memory
from inforce.protocol.record_fields import ScopeLike

STANDING = (Status.APPROVED, Status.NOTED)
_OPENING_WORDS = 200  # So many of a note's first words let `govern` identify it.

Path: TypeAlias = tuple[str, ...]

_KEY_LEVELS = 8  # An item's key encodes so many folders of its path, so that a key pattern lists a folder.


@dataclass(frozen=True)
class GovernedItem:
    """The ruling on a key, or on one note without a key, as an item of a store.

    `targets` are the records that a change would replace, and `known` is every record that the ruling names.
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


def is_item(record: Record) -> bool:
    """Whether a record is a standing claim or constraint. A store shows no elevation or membership, and edits none."""
    return record.status in STANDING and record.kind in (Kind.CLAIM, Kind.CONSTRAINT)


def is_vouched_for(record: Record) -> bool:
    """Whether a record was admitted, and is more than a hint."""
    admitted = record.status in (*STANDING, Status.HISTORY)
    return admitted and (record.approved_at is not None or not is_agent(record.author))


def records_in(memory: Memory, key: str | None, scope: ScopeLike | None) -> list[Record]:
    """The records that a store lists: those of no private scope, and those of its own."""
    named = parse_scope(scope)
    scopes = [None, *({name: value} for name, value in named.items()), *([named] if len(named) > 1 else [])]
    return list({record.id: record for part in scopes for record in memory.records(key, scope=part)}.values())


def find_by_key(memory: Memory, key: str, scope: ScopeLike | None) -> GovernedItem | None:
    if not key.strip() or len(key) > KEY_CHARACTERS or not key.isprintable():
        return None  # A framework allows names that cannot be keys.
    ruling = memory.get(key, scope=scope)
    governing = (ruling.record,) if ruling.record else ()
    if not (known := (*governing, *(record for group in RECORD_GROUPS for record in getattr(ruling, group)))):
        return None
    targets = governing or ruling.conflicts or ruling.gates
    pending = () if ruling.action is Action.BLOCK else ruling.pending
    return GovernedItem(known[0].key, ruling.action, ruling.record, targets, pending, known, ruling.to_prompt())


def find_by_name(memory: Memory, name: str, scope: ScopeLike | None) -> GovernedItem | None:
    """Find the ruling on a name, which is a key or the id of an approved or noted record that has no key."""
    if subject := find_by_key(memory, name, scope):
        return subject
    try:
        note: Record | None = memory.record(name)
    except InvalidQuestion:
        return None
    except NotFound:  # A record of a private scope is found only through that scope.
        note = (
            next((record for record in records_in(memory, None, scope) if record.id == name), None) if scope else None
        )
    if not note or note.key or not note.text or not is_item(note):
        return None
    if is_redacted(note):
        prompt = f"action: {Action.BLOCK}\n{ONLY_DATA}\nid: {quoted(note.id)} ({note.status} {note.source_type})"
        return GovernedItem(None, Action.BLOCK, note, (note,), (), (note,), prompt)
    opening = " ".join(note.text.split()[:_OPENING_WORDS])[:10_000]
    hit = memory.govern(opening, [{"text": opening, "ref": note.id}], scope=scope)[-1]
    action = hit.action or Action.VERIFY_FIRST
    lines = [f"action: {action}", ONLY_DATA]
    if note.kind is Kind.CONSTRAINT:
        lines.append(f"constraint: {quoted(note.text)}")
    elif action is not Action.BLOCK:
        lines.append(f"{'text' if hit.usable else 'not to be relied on'}: {quoted(note.text)}")
        lines.append(f"why: {quoted(hit.reason)}")
    lines.append(f"id: {quoted(note.id)} ({note.status} {note.source_type})")
    return GovernedItem(None, action, note, (note,), (), (note,), "\n".join(lines))


def replace_record(memory: Memory, subject: GovernedItem | None, new_fields: dict[str, Any]) -> Record | None:
    """Write a record that supersedes the item's targets.

    Return the new record if it is a proposal. Return None if nothing changed or if the record was admitted at once, as
    when an agent replaces its own hint.
    """
    fields = {**new_fields, "key": subject.key} if subject else dict(new_fields)
    if not subject or not (targets := subject.targets):
        return _write_once(memory, "propose", fields)
    old = targets[0]
    if is_number(fields.get("value")) and "unit" not in new_fields:
        fields["unit"] = old.unit
    statement = {name: fields.get(name) for name in ("value", "unit", "text")}
    # Under a block, "no change" would confirm a guess at the value.
    if (
        subject.record
        and subject.action is not Action.BLOCK
        and statement == {name: getattr(old, name) for name in statement}
    ):
        return None
    # The evidence is not inherited, because it supports the old value.
    inherited = {
        name: getattr(old, name) for name in ("source_type", "kind", "handling", "temporary", "expires", "aliases")
    }
    shared = {
        name: value for name, value in old.scope.items() if all(target.scope.get(name) == value for target in targets)
    }
    return _write_once(
        memory, "remember", {**inherited, **fields, "scope": shared, "supersedes": [target.id for target in targets]}
    )


def end_record(memory: Memory, record: Record) -> Record | None:
    """Retire a record if the agent may. Otherwise return a proposal that ends the record when approved."""
    try:
        memory.retire(record.id)
    except (NotAuthorized, NotFound):  # By its id alone, a record of a private scope is not found.
        # An `archive` record supersedes without ever governing, and disturbs no other record of the line.
        ending = {"text": f"End the record {record.id}.", "source_type": "archive", "supersedes": [record.id]}
        return _write_once(memory, "propose", {"key": record.key, "scope": record.scope, **ending})
    return None


def describe_proposal(proposal: Record) -> str:
    if proposal.status is Status.REJECTED:
        return f"Nothing changed: this was proposed before, as {proposal.id}, and was rejected."
    return (
        f"Nothing changed: this is governed, so it became the pending proposal {proposal.id}. "
        "It takes effect only if a person approves it."
    )


def _write_once(memory: Memory, verb: str, fields: dict[str, Any]) -> Record | None:
    """Write a record, and return it if it is a pending or rejected proposal.

    The id is a digest of the content, so a repeated attempt finds the earlier proposal and adds no second one.
    """
    for attempt in count():
        try:
            record: Record = getattr(memory, verb)(id=digest(encode([memory.actor, fields, attempt]))[:16], **fields)
        except IdTaken:
            continue  # The record with this id was erased.
        if record.status not in (Status.HISTORY, Status.RETRACTED, Status.ERASED):
            break
    return record if record.status in (Status.PENDING, Status.REJECTED) else None


class AgentItem(NamedTuple):
    """One of an agent's own items.

    `since` is the ledger position of the first write to the path. Overwriting the item does not change it.
    """

    path: Path
    content: Any
    since: int
    record: Record


def is_agent_item(record: Record) -> bool:
    return is_store_item_key(record.key)


class AgentItemStore:
    """An agent's own items, by path.

    Each item is a hint whose key is made of digests and which has no text, so that no question finds it. Its source
    type is `summary`, which never goes stale and needs no approval even in a domain with approvers.
    """

    def __init__(self, memory: Memory, kind: str) -> None:
        self._memory = memory
        self._name = "shelf" + digest(_dump([kind, memory.actor]))[:16]

    def get(self, path: Path) -> AgentItem | None:
        return _governing_item(self._memory.get(self._key(path)))

    def under(self, folder: Path) -> list[AgentItem]:
        """The items below a folder, oldest first."""
        standing = defaultdict(list)
        for record in self._memory.records(f"{self._stem(folder)}.*"):
            if record.status in STANDING:
                standing[record.key or ""].append(record)
        items = (
            _unpack_item(records[0]) if len(records) == 1 else _governing_item(self._memory.get(key))
            for key, records in standing.items()
        )
        within = (item for item in items if item and item.path[:-1][: len(folder)] == folder)
        return sorted(within, key=lambda item: item.since)

    def put(self, path: Path, content: object) -> Record | None:
        """Store an item. If a person has adopted the item, the write becomes a proposal, which is returned."""
        ruling = self._memory.get(key := self._key(path))
        old = _governing_item(ruling)
        value = _dump({"path": path, "content": content, "since": old and old.since})
        pending = next((proposal for proposal in ruling.pending if proposal.value == value), None)
        replaced = [old.record.id] if old else []
        record = pending or self._memory.remember(key, value, source_type="summary", supersedes=replaced)
        return record if record.status is Status.PENDING else None

    def remove(self, item: AgentItem) -> Record | None:
        """Remove an item. If the agent may not, return the proposal to remove it."""
        return end_record(self._memory, item.record)

    def _key(self, path: Path) -> str:
        return f"{self._stem(path[:-1])}.{digest(_dump(path))}"

    def _stem(self, folder: Path) -> str:
        return ".".join([self._name, *(digest(_dump(label))[:8] for label in folder[:_KEY_LEVELS])])


def _dump(content: object) -> str:
    """Serialise content as JSON text.

    A record's JSON value would not do: its floats become decimals, and it cannot hold NUL or a lone surrogate.
    """
    return json.dumps(content, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _governing_item(ruling: Ruling) -> AgentItem | None:
    return _unpack_item(ruling.record) if ruling.record and ruling.action is not Action.BLOCK else None


def _unpack_item(record: Record) -> AgentItem | None:
    try:
        packed = json.loads(record.value)
        return AgentItem(tuple(packed["path"]), packed["content"], packed["since"] or record.position, record)
    except (ValueError, TypeError, KeyError):
        return None  # Someone wrote something else under its key.
