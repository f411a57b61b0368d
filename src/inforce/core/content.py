"""The stored content of a record, in canonical form, and its link to the file entry that `sync` made it from.

The fields of `Content` and `Mirror`, and their defaults, are part of the log's format.
"""

from collections.abc import Iterator, Mapping
from datetime import datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.enums import Action, Certainty, Kind, Priority, State, Status
from inforce.core.errors import InvalidRecord
from inforce.core.names import MEMBERSHIPS, fold
from inforce.core.policy import SOFT_SOURCE_TYPES
from inforce.core.record import Evidence
from inforce.core.scope import CanonicalScope, Pair, canonical_scope, has_sets, scope_text, single_values
from inforce.core.scope_values import is_range, items_of, list_items
from inforce.core.value import digest, encode, format_statement


class Slot(Struct, frozen=True, gc=False):
    """One canonical key in one canonical scope. The claims of a slot compete with each other."""

    subject: str
    where: CanonicalScope


class RecordHeader(NamedTuple):
    """The part of a record that decides who may write it, which is checked before the rest."""

    id: str | None
    subject: str | None
    supersedes: tuple[str, ...]
    derived_from: tuple[str, ...]


class Elevation(Struct, frozen=True):
    """The terms of a grant of temporary authority.

    `outranks` is the source type that is outranked, `mode` names the occasion, and `until` is the id of a record whose
    end also ends the grant.
    """

    outranks: str
    mode: str
    until: str | None


# gc=False: these structs hold no cycles, and the garbage collector would spend a tenth of an import looking for some.
class Content(Struct, frozen=True, omit_defaults=True, gc=False):
    """What the author of a record wrote, without anything that the ledger adds later."""

    id: str
    source_type: str
    meaning: str  # A digest of the value and unit, or else of the text. Records that agree have the same digest.
    key: str | None = None
    subject: str | None = None  # The canonical key, or what `membership_subject` gives.
    value: Any = None
    unit: str | None = None
    text: str | None = None
    kind: Kind = Kind.CLAIM
    scope: dict[str, str] = {}
    where: CanonicalScope = frozenset()  # The canonical scope.
    effective: datetime | None = None
    expires: datetime | None = None
    temporary: bool = False
    evidence: Evidence | None = None
    supersedes: tuple[str, ...] = ()
    reason: str | None = None
    certainty: Certainty = Certainty.SETTLED
    confidence: float = 1.0
    state: State = State.ACTIVE
    priority: Priority = Priority.NONE
    handling: Action | None = None
    verify_with: str | None = None
    derived_from: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    elevation: Elevation | None = None
    within: dict[str, str] = {}  # The group of a membership.
    change: str | None = None  # The name under which it was proposed together with others.
    matches: tuple[str, ...] = ()  # The patterns of the tool calls that a constraint covers. `!` starts an exception.
    must_match: tuple[str, ...] = ()  # Examples of calls, against which the patterns were checked.
    must_not_match: tuple[str, ...] = ()

    @property
    def slot(self) -> Slot | None:
        return None if self.subject is None else Slot(self.subject, self.where)

    @property
    def in_line(self) -> bool:
        """Whether the record belongs to a line: those of one slot and `line_type`, which displace one another."""
        return (self.kind is Kind.CLAIM or self.is_membership) and self.subject is not None and not self.temporary

    @property
    def line_type(self) -> str | None:
        """Claims displace only those of their own source type, and memberships those of any."""
        return None if self.is_membership else self.source_type

    @property
    def is_membership(self) -> bool:
        return self.kind is Kind.MEMBERSHIP

    @property
    def named_values(self) -> Iterator[Pair]:
        """Each scope value that the record names, as it is spelled: those of lists and the group too, but no range."""
        for name, canonical in self.where if self.scope else ():
            if not is_range(canonical):
                spelled = self.scope[name]
                yield from ((name, item) for item in (list_items(spelled) if items_of(canonical) else [spelled]))
        yield from self.within.items()

    @property
    def named_pairs(self) -> CanonicalScope:
        """The scope's canonical values, with each list taken apart, and a membership's group."""
        return single_values(self.where) | canonical_scope(self.within)

    @property
    def soft(self) -> bool:
        """Whether the source type is `summary` or `preference`."""
        return self.source_type in SOFT_SOURCE_TYPES

    @property
    def parked(self) -> bool:
        return self.state is State.PARKED or self.priority is Priority.LATER

    @property
    def archived(self) -> bool:
        return self.state is State.ARCHIVED or self.source_type == "archive"

    @property
    def is_secret(self) -> bool:
        """Whether the record is a claim that is marked as blocked, so that its value must not be disclosed."""
        return self.kind is Kind.CLAIM and (self.handling is Action.BLOCK or self.state is State.BLOCKED)

    @property
    def has_evidence(self) -> bool:
        return bool(self.evidence and self.evidence.ref and self.evidence.quote)

    @property
    def force(self) -> Action:
        """The action that the record imposes if it is a constraint."""
        return constraint_force(self.source_type, self.handling)

    @property
    def statement(self) -> str:
        """The value and unit, or else the text, for a person to read."""
        if self.within:
            return " ".join(filter(None, [membership_sentence(self.scope, self.within), self.text]))
        return format_statement(self.value, self.unit, self.text)


def membership_sentence(scope: Mapping[str, str], within: Mapping[str, str]) -> str:
    return f"{scope_text(scope)} is within {scope_text(within)}."


def membership_subject(member_name: str, group: Pair) -> str:
    """What puts memberships of one member in a line. Those within one name add up, so each group has its own."""
    name, value = group
    return f"{MEMBERSHIPS}{name} {digest(value) if name == member_name else ''}"


def validate_membership(scope: Mapping[str, str], within: Mapping[str, str]) -> str:
    """Returns the subject of a membership. Raises `InvalidRecord` unless it puts members of one name in one group."""
    members, groups = canonical_scope(scope), canonical_scope(within)
    if len(members) != 1 or not single_values(members):
        raise InvalidRecord("A membership needs a scope of one name, with a value or a list, such as country=Spain.")
    if len(groups) != 1 or has_sets(groups):
        raise InvalidRecord("`within` names one group, such as country=EU. Write a membership for each group.")
    if groups <= single_values(members):
        raise InvalidRecord(f"Memberships cannot form a circle, and {scope_text(within)} would be within itself.")
    return membership_subject(min(scope), min(groups))


def constraint_force(source_type: str, handling: Action | None) -> Action:
    """The action that a constraint imposes: its `handling`, or else the default of its source type."""
    return handling or (Action.BLOCK if source_type == "correction" else Action.VERIFY_FIRST)


def default_kind(source_type: str, value: object, handling: Action | None) -> Kind:
    """The kind of a record whose author gave none."""
    forbids = value is None and (source_type == "correction" or handling is not None)
    return Kind.CONSTRAINT if forbids or source_type == "unresolved" else Kind.CLAIM


def default_confidence(certainty: Certainty) -> float:
    return 0.6 if certainty is Certainty.INFERRED else 1.0


def validate_content(content: Content) -> None:
    """Raises `InvalidRecord` if the fields do not fit together."""
    if content.is_membership:
        if content.key is not None or content.value is not None:
            raise InvalidRecord("A membership has no key and no value. Leave those out, or leave out `within`.")
        if content.handling or content.verify_with or content.state is State.BLOCKED or content.parked:
            raise InvalidRecord(
                "A membership cannot be blocked, parked, checked or given a `handling`; `retire` ends it."
            )
    elif content.value is None and content.text is None:
        raise InvalidRecord("A record needs a value or a text; give one.")
    if content.value is None and content.unit is not None:
        raise InvalidRecord("A unit needs a value; give the value, or leave out the unit.")
    if content.matches and content.kind is not Kind.CONSTRAINT:
        raise InvalidRecord("Only a constraint has `matches`; make it a correction, or give it a `handling`.")
    if content.temporary and content.expires is None:
        raise InvalidRecord("A temporary record needs `expires`; say when it ends.")
    if content.effective is not None:
        validate_span(content.effective, content.expires)


def validate_span(start: datetime, expires: datetime | None) -> None:
    """Raises `InvalidRecord` if the record would expire at or before its start."""
    if expires is not None and expires <= start:
        raise InvalidRecord(
            f"It would expire ({expires.isoformat()}) at or before its start ({start.isoformat()}); "
            "give an earlier `effective` or a later `expires`."
        )


def fingerprint(content: Content) -> str:
    """A digest that is equal for the same content written again, in whichever spelling and under whichever id."""
    evidence = content.evidence and (content.evidence.ref, content.evidence.quote)
    substance = (
        content.subject,
        sorted(content.where),
        content.source_type,
        content.kind,
        content.value is None,
        content.meaning,
        content.text,
        evidence,
        content.reason,
    )
    conditions = (
        content.effective,
        content.expires,
        content.temporary,
        content.certainty,
        content.confidence,
        content.state,
        content.priority,
        content.handling,
    )
    links = (
        sorted(content.supersedes),
        sorted(content.derived_from),
        sorted(content.aliases),
        content.verify_with,
        content.elevation,
    )
    # Fields that version 1 of the format lacked count only where they are set, so that its fingerprints still hold.
    later = filter(None, [content.change and fold(content.change), content.matches])
    return digest(encode((substance, conditions, links, *later)))


class Presence(StrEnum):
    """Whether a synced file still has the entry that a record was made from."""

    PRESENT = auto()  # The file has the entry, unchanged.
    EDITED = auto()
    REMOVED = auto()


class Mirror(Struct, frozen=True, omit_defaults=True, gc=False):
    """The link from a record to the file entry that `sync` wrote it for.

    All versions of one entry share a `thread`. The entry's words are held only as digests.
    """

    file: str
    thread: str
    mark: str  # A digest of the entry's content and status.
    status: Status  # The status that the file asked for.
    name: str | None = None  # A digest of the id that the file gives the entry.
    slot: str | None = None  # A digest of the entry's key, scope, date, source type and kind.
    title: str | None = None  # A digest of the entry's title.
    presence: Presence = Presence.PRESENT
    left: int = 0  # The position at which the entry was edited or removed, or 0.

    def redacted(self) -> "Mirror":
        """The link as it is kept after an erasure, so that the next sync does not bring the entry back.

        The file's name is removed too, since it may have been the entry's title or key.
        """
        folder, slash, name = self.file.rpartition("/")
        return replace(self, file=f"{folder}{slash}erased{name[name.rfind('.') :]}", slot=None, title=None)
