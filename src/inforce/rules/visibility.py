"""What an actor under `[readers]` sees. For that actor, the other records do not exist."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.errors import NotAuthorized
from inforce.core.limits import excerpt
from inforce.core.names import matches_glob
from inforce.core.policy import Policy, Reader
from inforce.core.scope import EVERYWHERE, Where
from inforce.core.value import digest

WITHHELD = "withheld-"  # Starts the id of a constraint that is enforced and not shown.
_PRESENT = timedelta(minutes=1)  # A caller's "now" is not quite the server's.
_OWN_WRITES = ("propose", "remember", "revise", "confirm", "reject", "retire", "retract", "report")
_APPROVING = ("approve", "decide", "diff")


class Sight(Struct, frozen=True):
    """`named` holds the scope values that the reader has given, and `rewound` says that it asked what was once known.

    With `all_constraints`, those on other keys or on none are seen too, and must be `withheld` before they are shown.
    """

    actor: str
    reader: Reader
    policy: Policy
    now: datetime
    named: Where = EVERYWHERE
    rewound: bool = False
    all_constraints: bool = False

    @classmethod
    def of(cls, actor: str, policy: Policy, now: datetime) -> "Sight | None":
        reader = policy.reader(actor)
        return cls(actor, reader, policy, now) if reader else None

    def covers(self, subject: str | None) -> bool:
        keys = self.reader.keys
        return keys is None or (subject is not None and any(matches_glob(subject, pattern) for pattern in keys))

    def may_have(self, subject: str) -> bool:
        """Whether any record of the key could be seen."""
        return self.all_constraints or self.covers(subject)

    def sees(self, entry: Entry) -> bool:
        return not self._why_hidden(entry) and not (self.rewound and "history" in self.reader.hide)

    def may_name(self, entry: Entry) -> bool:
        """By its id, a reader also reaches what it wrote itself, until somebody has ruled on that."""
        return entry.author == self.actor and (entry.pending or entry.hint)

    def is_blind(self, as_of: datetime) -> bool:
        """Without the records of that time, one that they outrank would pass for the winner."""
        hide = self.reader.hide
        before = self.rewound or as_of < self.now - _PRESENT
        return (before and "history" in hide) or (as_of > self.now + _PRESENT and "upcoming" in hide)

    def is_over(self, entry: Entry) -> bool:
        return self._why_hidden(entry) == {"history"}

    def _why_hidden(self, entry: Entry) -> set[str]:
        if entry.admitted is None:
            groups = {"rejected"} if entry.rejection else {"pending", "rejected"} if entry.gone else {"pending"}
        elif entry.start > self.now:
            groups = {"upcoming", "history"} if entry.gone else {"upcoming"}
        else:
            groups = set() if entry.in_force(self.now) else {"history"}
        if entry.is_claim and not self.policy.respelled(entry.where) <= self.named:
            groups.add("exceptions")
        return groups.intersection(self.reader.hide) | (set() if self._has_key_of(entry) else {"key"})

    def _has_key_of(self, entry: Entry) -> bool:
        is_own_note = entry.subject is None and entry.author == self.actor
        # An elevation has no key, and holds no words of any record.
        if is_own_note or entry.kind is Kind.ELEVATION:
            return True
        return self.covers(entry.subject) or (self.all_constraints and not entry.is_claim)

    def shown(self, entries: list[Entry], find: Callable[[set[str]], Iterable[Entry]]) -> list[Entry]:
        seen = [entry for entry in entries if self.sees(entry)]
        linked = _linked(seen, find)
        return [self._trimmed(entry, linked) for entry in seen if not self._repeats_a_secret(entry, linked)]

    def trimmed(self, entry: Entry, find: Callable[[set[str]], Iterable[Entry]]) -> Entry:
        return self._trimmed(entry, _linked([entry], find))

    def _trimmed(self, entry: Entry, linked: Mapping[str, Entry]) -> Entry:
        """Without what would tell of a record that is hidden."""
        seen = {id for id in (*entry.supersedes, entry.superseded_by or "") if id in linked and self.sees(linked[id])}
        if "upcoming" in self.reader.hide and entry.end > self.now:
            entry = replace(entry, ends=entry.expires, retirement=None, superseded_by=None)
        successor = entry.superseded_by if entry.superseded_by in seen else None
        supersedes = tuple(id for id in entry.supersedes if id in seen)
        return replace(entry, supersedes=supersedes, superseded_by=successor, named_by=(), displaced_by=None)

    def _repeats_a_secret(self, entry: Entry, linked: Mapping[str, Entry]) -> bool:
        """A summary or a hint is as hidden as what it is derived from."""
        waiting, sources = [] if entry.solid else list(entry.derived_from), set[str]()
        while waiting:
            if (id := waiting.pop()) in linked and id not in sources:
                sources.add(id)
                waiting += linked[id].derived_from
        return any(self._why_hidden(linked[id]) for id in sources)

    def require_right(self, act: str, subject: str | None = None) -> None:
        """To approve is to take in all that a change affects, so it takes sight of all of a key."""
        if not (act in _OWN_WRITES or (act in _APPROVING and not self.reader.hide)):
            raise self.refusal(f"use `{act}`")
        if subject is not None and not self.covers(subject):
            raise self.refusal(f"write to the key {excerpt(subject)}")

    def refusal(self, act: str) -> NotAuthorized:
        return NotAuthorized(f"{self.actor} may not {act}, because the policy's [readers] limit what it sees.")


def withheld(constraint: Entry) -> Entry:
    """Its force without its words."""
    return Entry(
        WITHHELD + digest(constraint.id)[:8],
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


def _linked(entries: list[Entry], find: Callable[[set[str]], Iterable[Entry]]) -> dict[str, Entry]:
    linked: dict[str, Entry] = {}
    wanted = {id for one in entries for id in (*one.supersedes, *one.derived_from, one.superseded_by) if id}
    while found := list(find(wanted - linked.keys())):
        linked |= {one.id: one for one in found}
        wanted = {id for one in found for id in one.derived_from}
    return linked
