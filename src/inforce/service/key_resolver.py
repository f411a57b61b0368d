"""`KeyResolver`, which every read uses to resolve a key at one snapshot, and the `get` verb."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from inforce.core.enums import Risk
from inforce.core.errors import InvalidQuestion
from inforce.core.policy import Policy
from inforce.core.results import LoggedRuling, RulingRequest, cited_ids
from inforce.core.ruling import Ruling
from inforce.core.scope import AliasedValues, CanonicalScope, canonical_scope, has_sets
from inforce.core.scope_values import is_set
from inforce.core.time import parse_instant
from inforce.core.value import digest, encode
from inforce.ledger import scope_index
from inforce.ledger.entry_queries import fetch_candidates, fetch_elevations, snapshot_of
from inforce.ledger.view import View
from inforce.rules.doubt import with_limits
from inforce.rules.explain import explain
from inforce.rules.limit import Limit
from inforce.rules.privacy import with_bound_scope
from inforce.rules.resolve import Resolution, resolve
from inforce.rules.ruling_input import KeyQuery, Snapshot
from inforce.service.scope_typos import near_miss_limits
from inforce.service.session import Session
from inforce.validation.arguments import enum_argument, key_argument, parse_argument, scope_argument

# Fields that version 1 of the format lacked. Where they are empty, a ruling that was logged then keeps its id.
_UNUSED_NEW_FIELDS = re.compile(
    rb',"within":\{\},"change":null,"matches":\[\],"must_match":\[\],"must_not_match":\[\]'
    rb'|,"memberships":\[\]|,"for_prompt":null'
)


class PinnedRead(NamedTuple):
    """A `known_at` that fixes the position and the clock separately, and may substitute another policy.

    Rulings that are read this way are never logged.
    """

    position: int
    now: datetime
    policy: Policy | None = None
    replays: bool = False  # Whether `private_scopes` is taken from the policy at the position, and not today's.


class KeyResolver(Struct, frozen=True):
    """Resolves keys against one snapshot of the ledger: it loads the candidates and applies the rules."""

    view: View
    snapshot: Snapshot
    aliases: AliasedValues

    def resolve(self, key: str | None, scope: dict[str, str], as_of: datetime | None, risk: Risk | None) -> Resolution:
        """Resolves a key in a scope, with warnings for scope values that only just miss."""
        resolution = self.resolve_exactly(key, scope, as_of, risk)
        return with_limits(resolution, self.near_misses(resolution)) if scope else resolution

    def near_misses(self, resolution: Resolution) -> list[Limit]:
        """The warnings for scope values of the query that look like misspellings of stored values."""
        key, as_of = resolution.query.key, resolution.query.as_of
        query, sets = resolution.query, {}
        if has_sets(query.where):  # A range or a list is no misspelling, although "..3" has the letters of "3".
            sets = {name: query.scope[name] for name, value in query.where if is_set(value)}
            plain = {name: value for name, value in query.scope.items() if name not in sets}
            resolution = replace(resolution, query=replace(query, scope=plain))
        # The warning names no private value, so it may rest on the records of one.
        wider = replace(self, view=self.view.asking_for_all) if self.view.privacy else self
        limits = near_miss_limits(
            resolution, self.view, lambda scope: wider.resolve_exactly(key, scope | sets, as_of, None)
        )
        return list(limits)

    def resolve_exactly(
        self, key: str | None, scope: dict[str, str], as_of: datetime | None, risk: Risk | None
    ) -> Resolution:
        """Resolves a key in a scope whose values cannot be misspelled, which spares a search among all values."""
        question = KeyQuery.about(key, scope, as_of or self.snapshot.now, risk, self.snapshot)
        return resolve(
            fetch_candidates(self.view, question, self.aliases), fetch_elevations(self.view, question), question
        )

    def resolve_stored_scope(self, key: str, scope: dict[str, str], as_of: datetime | None = None) -> Resolution:
        """Resolves a key in a record's scope, whose values the policy may since have made aliases, or dropped."""
        with suppress(ValueError):
            scope = self.snapshot.policy.resolve_aliases(scope)
        return self.resolve(key, scope, as_of, None)

    def with_policy(self, policy: Policy) -> "KeyResolver":
        """The same resolver under another policy."""
        aliases = scope_index.find_aliased_values(self.view, policy)
        return KeyResolver(self.view, snapshot_of(self.view, self.snapshot.now, policy, aliases), aliases)

    def naming(self, where: CanonicalScope) -> "KeyResolver":
        """The same resolver for a limited reader who has named this scope, and so may see its exceptions."""
        return replace(self, view=self.view.naming(self.snapshot.memberships.expand(where, self.snapshot.now).reach))

    def through(self, view: View) -> "KeyResolver":
        """The same resolver, for a view that hides other private records."""
        return (
            self if view is self.view else KeyResolver(view, replace(self.snapshot, privacy=view.privacy), self.aliases)
        )

    def asking(self, scope: dict[str, str], as_of: datetime | None = None) -> "KeyResolver":
        """The same resolver for a caller who has asked for this scope, and so sees its private records."""
        if not (self.view.privacy and scope):
            return self
        return self.through(self.view.asking(canonical_scope(scope), as_of or self.snapshot.now))

    def as_of(self, raw: object) -> datetime | None:
        """Reads an `as_of` argument in the policy's time zone."""
        return None if raw is None else parse_argument("as_of", lambda: parse_instant(raw, self.snapshot.policy.zone))


@contextmanager
def open_resolver(session: Session, known_at: object = None, up_to: int | None = None) -> Iterator[KeyResolver]:
    """Opens a read, and yields a resolver for the ledger as it is now or was at `known_at`.

    `up_to` leaves out what was written after that position, without going back in time.
    """
    with session.reading() as view:
        latest = view.privacy.policy if view.privacy else session.ledger.active_policy(view).policy
        if known_at is None:
            now = session.now(view)
        elif isinstance(known_at, PinnedRead):
            view, now = view.at(known_at.position), known_at.now
            view = session.limit_view(view, now, known_at.policy)
            if not known_at.replays:  # What is private today is private in the past too.
                view = view.with_privacy(session.privacy_in(view, now, latest))
        elif type(known_at) is int:
            if not 0 <= known_at <= view.head.position:
                raise InvalidQuestion(f"As a number, known_at is a ledger position, from 0 to {view.head.position}.")
            view, now = view.at(known_at), view.stamp(known_at).recorded
        else:
            zone = session.ledger.active_policy(view).policy.zone
            now = parse_argument("known_at", lambda: parse_instant(known_at, zone))
            view = view.at(view.position_at(now))
        if view.visibility and view.past is not None and not isinstance(known_at, PinnedRead | None):
            view = view.with_visibility(replace(view.visibility, rewound=True))
        if up_to is not None and up_to < view.position:
            view = view.at(up_to)
        if view.past is not None and not isinstance(known_at, PinnedRead) and not session.bound:
            view = view.with_privacy(session.privacy_in(view, now, latest))
        rules = session.ledger.active_policy(view)
        snapshot = snapshot_of(view, now, rules.policy, rules.aliases)
        resolver = KeyResolver(view, snapshot, rules.aliases)
        pinned_policy = known_at.policy if isinstance(known_at, PinnedRead) else None
        yield resolver.with_policy(pinned_policy) if pinned_policy else resolver


def log_ruling(
    session: Session, resolver: KeyResolver, known_at: object, call: RulingRequest, ruling: Ruling
) -> Ruling:
    """Logs the ruling if the policy asks for that, and returns it. Today's policy decides, also for a past ruling."""
    view, snapshot = resolver.view, resolver.snapshot
    policy = snapshot.policy if view.past is None else session.ledger.active_policy(view.at(view.head.position)).policy
    if policy.log_rulings and session.rulings and not isinstance(known_at, PinnedRead):
        id = log_id(call, ruling)
        outcome = ruling.action, ruling.record.id if ruling.record else None, cited_ids(ruling)
        entry = LoggedRuling(id, session.actor, *call, snapshot.now, snapshot.position, *outcome, dict(session.bound))
        session.rulings.add(entry, view.head.erased, policy.max_logged_rulings)
        object.__setattr__(ruling.trace, "log_id", id)  # Nobody else has the ruling yet, and a copy takes longer.
    return ruling


def log_id(call: RulingRequest, ruling: Ruling) -> str:
    """The id of a logged ruling: a digest of the call and the whole ruling."""
    return digest(_UNUSED_NEW_FIELDS.sub(b"", encode((call, ruling))))[:16]


def caller_scope(session: Session, scope: object, policy: Policy) -> dict[str, str]:
    """Reads a `scope` argument, and adds the scope of the caller's token."""
    given = scope_argument(scope, policy)
    return with_bound_scope(given, scope_argument(session.bound, policy)) if session.bound else given


def risk_argument(risk: object) -> Risk | None:
    return None if risk is None else enum_argument("risk", Risk, risk)


def get(session: Session, key: object, scope: object, as_of: object, known_at: object, risk: object) -> Ruling:
    """Gives the ruling on a key."""
    name = key_argument(key)
    with open_resolver(session, known_at) as resolver:
        parsed_scope = caller_scope(session, scope, resolver.snapshot.policy)
        call = RulingRequest("get", name, parsed_scope, resolver.as_of(as_of), risk_argument(risk))
        ruling = explain(resolver.asking(call.scope, call.as_of).resolve(name, call.scope, call.as_of, call.risk))
        return log_ruling(session, resolver, known_at, call, ruling)
