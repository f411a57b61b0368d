"""Decides which records an actor under the policy's `[readers]` sees. For that actor, the others do not exist."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.errors import NotAuthorized
from inforce.core.input_limits import excerpt
from inforce.core.names import matches_glob
from inforce.core.policy import Policy, ReaderRule
from inforce.core.scope import EVERYWHERE, CanonicalScope, lies_within
from inforce.core.value import digest

WITHHELD_ID_PREFIX = "withheld-"  # Starts the id of a constraint that is enforced and not shown.
_CLOCK_TOLERANCE = timedelta(minutes=1)  # A caller's "now" is not quite the server's.
# The verbs that every limited reader may use.
_OWN_WRITES = ("propose", "remember", "revise", "confirm", "reject", "reject_change", "retire", "retract", "report")
_APPROVAL_VERBS = ("approve", "approve_change", "decide", "diff")


class Visibility(Struct, frozen=True):
    """What one limited reader may see in one request.

    `named` holds the scope values that the reader has given. `rewound` is set if the reader asked what was known at an
    earlier time. With `all_constraints`, constraints on hidden keys or without a key are visible too, and must go
    through `redact_constraint` before they are shown.
    """

    actor: str
    reader: ReaderRule
    policy: Policy
    now: datetime
    named: CanonicalScope = EVERYWHERE
    rewound: bool = False
    all_constraints: bool = False

    @classmethod
    def of(cls, actor: str, policy: Policy, now: datetime) -> "Visibility | None":
        """The actor's visibility, or None if the policy does not limit it."""
        reader = policy.reader(actor)
        return cls(actor, reader, policy, now) if reader else None

    def covers(self, subject: str | None) -> bool:
        """Whether the key is among those that the reader may see."""
        keys = self.reader.keys
        return keys is None or (subject is not None and any(matches_glob(subject, pattern) for pattern in keys))

    def may_have(self, subject: str) -> bool:
        """Whether any record of the key could be seen."""
        return self.all_constraints or self.covers(subject)

    def sees(self, entry: Entry) -> bool:
        return not self._why_hidden(entry) and not (self.rewound and "history" in self.reader.hide)

    def may_name(self, entry: Entry) -> bool:
        """Whether the reader may refer to a hidden record by id, which it may for its own proposals and hints."""
        return entry.author == self.actor and (entry.pending or entry.hint)

    def hides_time(self, as_of: datetime) -> bool:
        """Whether the records in force at `as_of` are hidden, so that a weaker record would seem to be the winner."""
        hide = self.reader.hide
        before = self.rewound or as_of < self.now - _CLOCK_TOLERANCE
        return (before and "history" in hide) or (as_of > self.now + _CLOCK_TOLERANCE and "upcoming" in hide)

    def hides_as_history(self, entry: Entry) -> bool:
        """Whether the entry is hidden only because it is history."""
        return self._why_hidden(entry) == {"history"}

    def _why_hidden(self, entry: Entry) -> set[str]:
        """The hidden groups that the entry is in, with "key" if its key is hidden. Empty if it is visible."""
        if entry.admitted is None:
            groups = {"rejected"} if entry.rejection else {"pending", "rejected"} if entry.gone else {"pending"}
        elif entry.start > self.now:
            groups = {"upcoming", "history"} if entry.gone else {"upcoming"}
        else:
            groups = set() if entry.in_force(self.now) else {"history"}
        if entry.is_claim and not lies_within(self.named, self.policy.resolve_stored_aliases(entry.where)):
            groups.add("exceptions")
        return groups.intersection(self.reader.hide) | (set() if self._may_see_key_of(entry) else {"key"})

    def _may_see_key_of(self, entry: Entry) -> bool:
        is_own_note = entry.subject is None and entry.author == self.actor
        # An elevation has no key, and holds no words of any record.
        if is_own_note or entry.kind is Kind.ELEVATION:
            return True
        return self.covers(entry.subject) or (self.all_constraints and not entry.is_claim)

    def shown(self, entries: list[Entry], find: Callable[[set[str]], Iterable[Entry]]) -> list[Entry]:
        """Filters entries to the visible ones, without their links to hidden records."""
        visible = [entry for entry in entries if self.sees(entry)]
        linked = load_linked(visible, find)
        return [self._trimmed(entry, linked) for entry in visible if not self._derives_from_hidden(entry, linked)]

    def trimmed(self, entry: Entry, find: Callable[[set[str]], Iterable[Entry]]) -> Entry:
        """The entry without the links and dates that would reveal a hidden record."""
        return self._trimmed(entry, load_linked([entry], find))

    def _trimmed(self, entry: Entry, linked: Mapping[str, Entry]) -> Entry:
        """Like `trimmed`, given the records that the entry links to."""
        visible_ids = {
            id for id in (*entry.supersedes, entry.superseded_by or "") if id in linked and self.sees(linked[id])
        }
        if "upcoming" in self.reader.hide and entry.end > self.now:
            entry = replace(entry, ends=entry.expires, retirement=None, superseded_by=None)
        successor = entry.superseded_by if entry.superseded_by in visible_ids else None
        supersedes = tuple(id for id in entry.supersedes if id in visible_ids)
        return replace(entry, supersedes=supersedes, superseded_by=successor, named_by=(), displaced_by=None)

    def _derives_from_hidden(self, entry: Entry, linked: Mapping[str, Entry]) -> bool:
        """Whether the entry is a summary, preference or hint derived from a hidden record, and so is hidden too."""
        return any(self._why_hidden(linked[id]) for id in sources_of(entry, linked))

    def require_right(self, act: str, subject: str | None = None) -> None:
        """Raises unless a limited reader may use the verb, on this key.

        An approver must see all that a change affects, so a reader whose rule has `hide` may not approve.
        """
        if not (act in _OWN_WRITES or (act in _APPROVAL_VERBS and not self.reader.hide)):
            raise self.refusal(f"use `{act}`")
        if subject is not None and not self.covers(subject):
            raise self.refusal(f"write to the key {excerpt(subject)}")

    def refusal(self, act: str) -> NotAuthorized:
        return NotAuthorized(f"{self.actor} may not {act}, because the policy's [readers] limit what it sees.")


def redact_constraint(constraint: Entry) -> Entry:
    """A stand-in for a hidden constraint, which has its force and none of its words."""
    return Entry(
        WITHHELD_ID_PREFIX + digest(constraint.id)[:8],
        constraint.source_type,
        "",
        text="A constraint that is not shown to this reader.",
        kind=constraint.kind,
        handling=constraint.handling,
        fingerprint="",
        author="system:readers",
        position=constraint.position,
        recorded=constraint.recorded,
        admitted=constraint.admitted,
    )


def sources_of(entry: Entry, linked: Mapping[str, Entry]) -> set[str]:
    """The ids of all that a summary, preference or hint is derived from, through any number of steps."""
    waiting, sources = [] if entry.solid else list(entry.derived_from), set[str]()
    while waiting:
        if (id := waiting.pop()) in linked and id not in sources:
            sources.add(id)
            waiting += linked[id].derived_from
    return sources


def load_linked(entries: list[Entry], find: Callable[[set[str]], Iterable[Entry]]) -> dict[str, Entry]:
    """Loads, by id, the records that the entries link to, and all that those are derived from."""
    linked: dict[str, Entry] = {}
    wanted = {id for entry in entries for id in (*entry.supersedes, *entry.derived_from, entry.superseded_by) if id}
    while batch := list(find(wanted - linked.keys())):
        linked |= {entry.id: entry for entry in batch}
        wanted = {id for entry in batch for id in entry.derived_from}
    return linked
