"""Settles a conflict in favour of one of its sides."""

from collections.abc import Sequence
from typing import NamedTuple

from inforce.core.entry import Entry
from inforce.core.errors import InvalidTransition
from inforce.core.record import Record
from inforce.core.value import digest, encode
from inforce.features.withhold.withhold import redact_for_actor
from inforce.ledger.entry_queries import snapshot_of
from inforce.rules import add_and_approve
from inforce.rules.resolve import Resolution
from inforce.rules.scope_crossings import with_current_scope
from inforce.rules.unit_of_work import no_such_record
from inforce.service.key_resolver import KeyResolver, open_resolver
from inforce.service.reader_access import require_writable
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.validation.arguments import id_argument
from inforce.validation.records import FIELD_NAMES, RawFields


class Conflict(NamedTuple):
    """A conflict as a reviewer sees it. `sides` is empty once it is settled, and `mark` is a digest of their ids."""

    key: str | None
    scope: dict[str, str]
    sides: tuple[Record, ...]
    owner: str | None
    mark: str


def find_conflict(session: Session, ids: Sequence[str]) -> Conflict:
    """The present conflict on the key of these records, in the scope where all of them apply."""
    with open_resolver(session) as resolver:
        resolution = _resolve_common_scope(resolver, ids)
        question, sides = resolution.query, resolution.groups["conflicts"]
        records = tuple(side.as_record(resolver.snapshot.now) for side in sides)
    shown = redact_for_actor(session, records)
    return Conflict(question.key, question.scope, shown, question.domain.who_settles, _digest_sides(sides))


def settle(
    session: Session, ids: Sequence[str], mark: str, chosen: str, terms: RawFields, only_propose: bool = False
) -> Record:
    """Writes a copy of the chosen side that replaces all sides, unless the sides have changed since `mark` was read.

    If the sides have different scopes, such as a market and a plan, the copy is an exception for the combined scope.
    """
    with session.transaction("propose" if only_propose else "revise") as (view, work):
        now = work.stamp.recorded
        snapshot = snapshot_of(view, now, work.policy, work.aliases)
        resolution = _resolve_common_scope(KeyResolver(view, snapshot, work.aliases), ids)
        question, sides = resolution.query, resolution.groups["conflicts"]
        winner = next((side for side in sides if side.id == chosen), None)
        if winner is None or _digest_sides(sides) != mark:
            raise InvalidTransition("The conflict has changed since you opened it. Nothing was written; look again.")
        fields = {name: getattr(winner, name) for name in FIELD_NAMES if name not in ("id", "effective", "change")}
        fields |= {"scope": question.scope, "supersedes": [side.id for side in sides if side.where == question.where]}
        submission = validator_for(session, work).submission({**fields, **terms})
        require_writable(view, "propose" if only_propose else "decide", submission.header)
        return view.trimmed(
            (add_and_approve.propose if only_propose else add_and_approve.revise)(work, submission)
        ).as_record(now)


def _resolve_common_scope(resolver: KeyResolver, ids: Sequence[str]) -> Resolution:
    """Resolves the key of these records, in the scope where all of them apply."""
    names = list(map(id_argument, ids or [""]))
    entries = {entry.id: with_current_scope(entry, resolver.snapshot.policy) for entry in resolver.view.entries(names)}
    if missing := [name for name in names if name not in entries]:
        raise no_such_record(missing[0])
    scope = {name: value for entry in entries.values() for name, value in entry.scope.items()}
    return resolver.resolve(entries[names[0]].key, scope, None, None)


def _digest_sides(sides: Sequence[Entry]) -> str:
    return digest(encode(sorted(side.id for side in sides)))
