"""Settles a conflict in favour of one of its sides."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from inforce.core.entry import Entry, latest_first
from inforce.core.errors import InvalidTransition
from inforce.core.record import Record
from inforce.core.scope import Pair, canonical_scope, single_values
from inforce.core.value import digest, encode
from inforce.features.review.edits import submit
from inforce.ledger.entry_queries import snapshot_of
from inforce.rules.end_and_revert import retire
from inforce.rules.groups import Groups, rival_memberships, spelled_members
from inforce.rules.ruling_input import KeyQuery
from inforce.rules.scope_crossings import with_current_scope
from inforce.rules.scope_overlaps import Overlap, common_scopes
from inforce.rules.unit_of_work import no_such_record
from inforce.service.key_resolver import KeyResolver, open_resolver
from inforce.service.reader_access import require_writable
from inforce.service.session import Session
from inforce.service.write import validator_for
from inforce.validation.arguments import id_argument
from inforce.validation.records import FIELD_NAMES, RawFields


class Conflict(NamedTuple):
    """A conflict as a reviewer sees it. `sides` is empty once it is settled, and `mark` is a digest of their ids.

    `starts` is set if it has yet to begin. `choices` are the proposals that would settle it. With `by_ending`, the
    sides share no key and only seem to contradict each other, so that it is settled by ending all but one.
    """

    key: str | None
    scope: dict[str, str]
    sides: tuple[Record, ...]
    starts: datetime | None
    choices: tuple[Record, ...]
    by_ending: bool
    mark: str


def find_conflict(session: Session, ids: Sequence[str]) -> Conflict:
    """The conflict on the key of these records, in the scope where all of them apply, now or once all have started."""
    with open_resolver(session) as resolver:
        (question, sides), now = _find_sides(resolver, ids), resolver.snapshot.now
        meanings, by_ending = {side.meaning for side in sides}, _share_no_key(sides)
        pending = resolver.view.pending_at(sides[0].subject, question.where) if sides and not by_ending else ()
        choices = tuple(proposal.as_record(now) for proposal in pending if proposal.meaning in meanings)
        records = tuple(side.as_record(now) for side in sides)
    starts = question.as_of if question.as_of > now else None
    return Conflict(question.key, question.scope, records, starts, choices, by_ending, _digest_sides(sides))


def settle(
    session: Session, ids: Sequence[str], mark: str, chosen: str, terms: RawFields, only_propose: bool = False
) -> Record:
    """Writes a copy of the chosen side that replaces all sides, unless the sides have changed since `mark` was read.

    If the sides have different scopes, such as a market and a plan, the copy is an exception for where they
    meet: the combined scope, the crossing part of ranges, the shared values of lists, or a member of both groups.
    If another approver has made the same choice, this one is a vote for that.
    """
    with session.transaction("propose" if only_propose else "revise") as (view, work):
        now, validator = work.stamp.recorded, validator_for(session, work)
        snapshot = snapshot_of(view, now, work.policy, work.aliases)
        question, sides = _find_sides(KeyResolver(view, snapshot, work.aliases), ids)
        winner = next((side for side in sides if side.id == chosen), None)
        if winner is None or _digest_sides(sides) != mark:
            raise InvalidTransition("The conflict has changed since you opened it. Nothing was written; look again.")
        start = validator.effective(terms.get("effective")) or (question.as_of if question.as_of > now else None)
        if _share_no_key(sides) and not only_propose:
            for side in (side for side in sides if side is not winner):
                retire(work, side.id, lambda: start, lambda: validator.reason(terms.get("reason")))
            return winner.as_record(now)
        fields = {name: getattr(winner, name) for name in FIELD_NAMES if name not in ("id", "change")}
        fields |= {"scope": question.scope, "supersedes": [side.id for side in sides if side.where == question.where]}
        submission = validator.submission({**fields, **terms, "effective": start})
        require_writable(view, "propose" if only_propose else "decide", submission.header)
        return view.trimmed(submit(view, work, submission, not only_propose, any_start=True)).as_record(now)


def _share_no_key(sides: Sequence[Entry]) -> bool:
    return not all((side.subject and side.subject == sides[0].subject) or side.is_membership for side in sides)


def _find_sides(resolver: KeyResolver, ids: Sequence[str]) -> tuple[KeyQuery, Sequence[Entry]]:
    """The question to which all of these records apply, and the records that conflict in it."""
    names = list(map(id_argument, ids or [""]))
    entries = {entry.id: with_current_scope(entry, resolver.snapshot.policy) for entry in resolver.view.entries(names)}
    if missing := [name for name in names if name not in entries]:
        raise no_such_record(missing[0])
    records, snapshot = [entries[name] for name in names], resolver.snapshot
    as_of = max([snapshot.now, *(record.start for record in records if record.live)])
    if records[0].is_membership:
        return _rival_memberships(resolver, records, as_of)
    if _share_no_key(records):
        standing = [record for record in records if record.is_claim and record.in_force(as_of)]
        return KeyQuery.about(None, records[0].scope, as_of, None, snapshot), standing if len(standing) > 1 else ()
    groups, key = Groups(snapshot, lambda: resolver.view.open_at(snapshot.now)), records[0].key
    of_key = resolver.view.of_subject(records[0].subject) if records[0].subject and snapshot.memberships.fetch else []
    named = {pair for entry in of_key for pair in single_values(snapshot.policy.resolve_stored_aliases(entry.where))}
    scopes = [records[0].scope]
    for record in records[1:]:
        scopes = [common for scope in scopes for common in _where_both_hold(scope, record.scope, groups, named)]
    resolutions = (resolver.resolve(key, scope, as_of, None) for scope in scopes)
    contested = [resolution for resolution in resolutions if resolution.groups["conflicts"]]
    contested.sort(key=lambda resolution: {side.id for side in resolution.groups["conflicts"]} != set(names))
    if contested:
        return contested[0].query, contested[0].groups["conflicts"]
    return KeyQuery.about(key, next(iter(scopes), records[0].scope), snapshot.now, None, snapshot), ()


def _where_both_hold(
    first: dict[str, str], second: dict[str, str], groups: Groups, named: set[Pair]
) -> Iterator[dict[str, str]]:
    overlap = Overlap(canonical_scope(first), canonical_scope(second))
    return common_scopes(overlap, {overlap.first: first, overlap.second: second}, groups, named)


def _rival_memberships(
    resolver: KeyResolver, records: Sequence[Entry], as_of: datetime
) -> tuple[KeyQuery, Sequence[Entry]]:
    """The first member that these memberships put in several groups of one name, and those that do so."""
    snapshot, ids = resolver.snapshot, {record.id for record in records}
    for member, spelling in spelled_members(records[0], snapshot.policy).items():
        for rivals in rival_memberships(member, snapshot.memberships, as_of):
            shown = latest_first(resolver.view.entries([rival.id for rival in rivals]))
            if len(shown) > 1 and ids <= {rival.id for rival in shown}:
                sides = [with_current_scope(side, snapshot.policy) for side in shown]
                return KeyQuery.about(None, {member[0]: spelling}, as_of, None, snapshot), sides
    return KeyQuery.about(None, records[0].scope, snapshot.now, None, snapshot), ()


def _digest_sides(sides: Sequence[Entry]) -> str:
    return digest(encode(sorted(side.id for side in sides)))
