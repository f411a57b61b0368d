"""`Session`, an actor's access to one namespace: opening it, and the frame of every read and write."""

import getpass
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias

from inforce.core.credentials import require_admin_outside_domains
from inforce.core.entry import Entry
from inforce.core.enums import Kind
from inforce.core.errors import InvalidArgument, NotFound, PolicyError, StorageError
from inforce.core.events import OF_NO_RECORD, Stamp
from inforce.core.limits import LONG_TEXT, checked_name, excerpt
from inforce.core.names import actor_named, is_agent
from inforce.core.policy import Policy
from inforce.core.scope import Where, contradicts
from inforce.core.time import current_time, next_recorded
from inforce.ledger import credentials, log
from inforce.ledger.candidates import elevations
from inforce.ledger.database import Database
from inforce.ledger.ledger import Commit, Ledger
from inforce.ledger.ruling_log import RulingLog
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View
from inforce.models.loader import Toolkit
from inforce.models.settings import models_given
from inforce.rules.choose import Bearing, other_meaning
from inforce.rules.query import Question, Vantage
from inforce.rules.resolve import resolve
from inforce.rules.transaction import Draft
from inforce.rules.visibility import Sight
from inforce.service.embeddings import Meaning
from inforce.service.locations import Location, home_of, open_store

Clock: TypeAlias = Callable[[], datetime]


def find_overridden(view: View, work: Draft) -> list[Entry]:
    """Finds the approved records and constraints that a transaction ends or overrules without approving anything.

    They are returned as they are before the transaction. `view` must hide nothing.
    """
    by_id = {entry.id: entry for entry in (*_find_ended(view, work), *_find_overruled(view, work))}
    return sorted(by_id.values(), key=lambda entry: (entry.position, entry.id))


def _find_ended(view: View, work: Draft) -> Iterator[Entry]:
    """Yields the protected records that the transaction ends.

    An erasure, a revert and an approved successor are confirmed in their own right.
    """
    older = [entry.id for entry in work.changed.values() if entry.position < work.stamp.position]
    for before in view.entries(older):
        after = work.entry(before.id)
        if not _is_protected(before) or after.erased or after.reverted:
            continue
        successor = work.find(after.superseded_by) if after.superseded_by else None
        if after.gone or (after.end < before.end and not (successor and successor.approved)):
            yield before


def _is_protected(entry: Entry) -> bool:
    limits = entry.kind is Kind.CONSTRAINT or entry.handling is not None or entry.is_secret
    return entry.live and entry.kind is not Kind.ELEVATION and (entry.approved or (limits and not entry.hint))


def _find_overruled(view: View, work: Draft) -> Iterator[Entry]:
    """Yields the approved claims that would no longer win against a note or an elevation of the transaction."""
    now = work.stamp.recorded
    changed = [entry for entry in work.changed.values() if entry.live and entry.end > now]
    new_elevations = [entry for entry in changed if entry.elevation]
    elevated_types = {elevation.source_type for elevation in new_elevations}
    new_notes = _newly_in_force(view, work, [entry for entry in changed if _is_note(entry)])
    notes = new_notes + [
        entry
        for entry in (view.open_at(now) if new_elevations else ())
        if entry.source_type in elevated_types and _is_note(entry)
    ]
    snapshot = Vantage(view.position, now, work.policy, view.head.policy_version, work.find)
    for note, approved in (
        *_keyed_rivals(view, work, [entry for entry in notes if entry.key]),
        *_keyless_rivals(view, work, notes),
    ):
        start = max(now, note.start, approved.start)
        scope = (
            {name: value for elevation in new_elevations for name, value in elevation.scope.items()}
            | approved.scope
            | note.scope
        )
        question = Question.about(approved.key, scope, start, None, snapshot)
        if note.covers(start) and approved.covers(start):
            in_force_elevations = elevations(view, question)
            match_info = None if note.key else Bearing(other_meaning, {}, frozenset(), frozenset(), ())
            winner = resolve(
                [note, approved], [*in_force_elevations, *new_elevations], question, match_info
            ).choice.winner
            if winner is None or winner.id != approved.id:
                yield approved


def _is_note(entry: Entry) -> bool:
    return entry.live and entry.is_claim and not (entry.approved or entry.hint)


def _newly_in_force(view: View, work: Draft, notes: list[Entry]) -> list[Entry]:
    """Keeps the notes that the transaction adds, brings back or prolongs."""
    before = {
        entry.id: entry for entry in view.entries([note.id for note in notes if note.position < work.stamp.position])
    }
    return [note for note in notes if not (was := before.get(note.id)) or not was.live or was.end < note.end]


def _keyed_rivals(view: View, work: Draft, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each note with the approved claims of its key that differ from it, in a scope where both can apply."""
    respelled = work.policy.respelled
    by_shape: dict[tuple[str | None, frozenset[str]], list[Entry]] = defaultdict(list)
    for stored in view.unended({note.subject for note in notes if note.subject}, work.stamp.recorded) if notes else ():
        if (claim := work.changed.get(stored.id, stored)).approved and claim.is_claim and claim.live:
            by_shape[claim.subject, frozenset(claim.scope)].append(claim)
    alike: dict[str | None, dict[frozenset[str], list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for note in notes if by_shape else ():
        alike[note.subject][frozenset(note.scope)].append(note)
    # A key may have thousands of scopes, so the two sides are joined on the scope names that they share.
    for (subject, names), claims in by_shape.items():
        for other_names, group in alike[subject].items():
            index: dict[Where, list[Entry]] = defaultdict(list)
            for note in group:
                index[_restrict_scope(respelled(note.where), names)].append(note)
            for claim in claims:
                matching = index.get(_restrict_scope(respelled(claim.where), other_names), ())
                yield from ((note, claim) for note in matching if note.meaning != claim.meaning)


def _keyless_rivals(view: View, work: Draft, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each short note without a key, with the approved claims for whose subject it gives another value."""
    if short := [entry for entry in notes if not entry.key and entry.solid and len(entry.text or "") <= LONG_TEXT]:
        from inforce.service.contradictions import find_contradicted_claims  # A keyed write reads no words.

        respelled = work.policy.respelled
        for note, stored in find_contradicted_claims(view, short, work.stamp.recorded):
            claim = work.changed.get(stored.id, stored)
            if claim.live and not contradicts(respelled(note.where), respelled(claim.where)):
                yield note, claim


def _restrict_scope(where: Where, names: frozenset[str]) -> Where:
    return frozenset(pair for pair in where if pair[0] in names)


class ChunkedTransaction:
    """A transaction that is built and written a part at a time, so that a long one need not fit in memory.

    No part may bear on the records of another. The last is held back for the confirm hook, and nothing is committed
    before that has passed. `commit` is None in a dry run.
    """

    def __init__(
        self, view: View, empty: Draft, commit: Commit | None, witness: Callable[[Draft], None] | None
    ) -> None:
        self._empty, self._commit, self._witness = empty, commit, witness
        self._view = view
        self._held: Draft | None = None

    @property
    def stamp(self) -> Stamp:
        return self._empty.stamp

    def draft(self) -> Draft:
        """An empty unit of work for the next part."""
        return self._empty.fork()

    def keep(self, work: Draft) -> None:
        """Adds a finished part, and writes out the one before it."""
        if self._commit and work.events:
            if held := self._held:
                if self._witness:
                    work.earlier_overrides = held.earlier_overrides + len(find_overridden(self._view, held))
                self._commit.add(held)
                work.earlier_approvals = held.earlier_approvals + (len(held.approvals()) if self._witness else 0)
            self._held = work

    def finish(self) -> None:
        """Shows the last part to the confirm hook, and completes the transaction."""
        if self._commit and self._held:
            if self._witness:
                self._witness(self._held)
            self._commit.add(self._held)
            self._commit.finish()


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Session:
    """One actor's open connection to one namespace, with its clock, models and live checks.

    `home` is the folder against which `evidence_root` is read. `witness` is the confirm hook: it sees each transaction
    just before it is committed, and calls it off by raising. Reads leave out what was written after the position
    `up_to`. `served` says that the actor came over HTTP.
    """

    ledger: Ledger
    actor: str
    clock: Clock
    home: Path
    meaning: Meaning
    checks: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    rulings: RulingLog | None = None
    witness: Callable[[View, Draft], None] | None = None
    up_to: int | None = None
    served: bool = False
    sees_all: bool = False  # For the memory's own work, which no pattern under [readers] may limit.

    def now(self, view: View) -> datetime:
        """The present time for a read, which a small step back of the clock does not put before the last write."""
        return current_time(self.time(), view.head.recorded)

    def sighted(self, view: View, now: datetime | None = None, policy: Policy | None = None) -> View:
        """Limits a view to what the actor may see, by default under the policy at its position."""
        policy = policy or self.ledger.rules(view).policy
        limited = policy.readers and not self.sees_all
        return view.seeing(Sight.of(self.actor, policy, now or self.now(view)) if limited else None)

    @contextmanager
    def reading(self) -> Iterator[View]:
        with self.ledger.reading() as view:
            yield self.sighted(view) if self.up_to is None else self.sighted(view).at(self.up_to)

    def require_full_sight(self, act: str) -> None:
        """Raises `NotAuthorized` if the policy's `[readers]` limit the actor."""
        with self.reading() as view:
            if view.sight:
                raise view.sight.refusal(act)

    def importing_for(self, author: str | None) -> "Session":
        """The session that imports rows for `author`.

        Another memory's rows are an agent's hints. Over HTTP the credential still names who wrote them.
        """
        if not author or is_agent(self.actor):
            return self
        return replace(self, actor=f"agent:{self.actor}" if self.served else author)

    def draft(self, view: View) -> Draft:
        """An empty unit of work for the next position."""
        stamp = Stamp(view.head.position + 1, next_recorded(self.time(), view.head.recorded), self.actor)
        rules = self.ledger.rules(view)
        return Draft(view.whole, rules.policy, stamp, rules.strays)

    @contextmanager
    def transaction(self, verb: str, dry_run: bool = False) -> Iterator[tuple[View, Draft]]:
        """Opens a write, and commits its unit of work at the end of the block.

        The view is as the actor may see it, while the draft knows every record.
        """
        with self.transaction_in_parts(verb, dry_run) as (visible, parts):
            yield visible, (work := parts.draft())
            self.require_served_right(verb, work)
            parts.keep(work)

    def require_served_right(self, verb: str, work: Draft) -> None:
        """Over HTTP, requires an admin to erase or revert outside a domain with approvers."""
        if self.served and verb in ("erase", "revert"):
            touched = work.stored.entries({event.id for event in work.events if not isinstance(event, OF_NO_RECORD)})
            require_admin_outside_domains(self.actor, work.policy, verb, (entry.subject for entry in touched))

    @contextmanager
    def transaction_in_parts(self, verb: str, dry_run: bool) -> Iterator[tuple[View, ChunkedTransaction]]:
        """Opens a write that is built a part at a time, and commits it at the end of the block."""
        with self.ledger.reading() if dry_run else self.ledger.writing() as view:
            empty = self.draft(view)
            visible = self.sighted(view, empty.stamp.recorded)
            if visible.sight:
                visible.sight.require_right(verb)
            commit = None if dry_run else Commit(view, empty.stamp, verb)
            yield (
                visible,
                (parts := ChunkedTransaction(view, empty, commit, self.witness and partial(self.witness, view))),
            )
            parts.finish()

    def start(self, policy: Policy | None, create: bool) -> None:
        """Makes sure that the namespace exists, and that it has `policy` if one is given."""
        if not self.ledger.prepare():
            if not create:
                raise NotFound(f"The memory has no namespace {excerpt(self.ledger.namespace)}; a write creates it.")
            from inforce.validation.policy import read_policy

            self.ledger.create(Stamp(0, self.time(), self.actor), policy or read_policy({}))
        with self.ledger.reading() as view:
            if policy and policy != self.ledger.rules(view).policy:
                raise PolicyError(
                    "The memory already has another policy. Leave the policy out, or change it "
                    "with `memory.policy.apply` or `inforce policy apply`."
                )

    def finish_erasure(self, repeats: Callable[[str], bool] = lambda text: False) -> None:
        """Clears the files of what erasures have left there. `repeats` tells the questions that must go as well."""
        if (position := self.ledger.unscrubbed()) is None:
            return
        if self.rulings:
            with self.ledger.reading() as view:
                erased = log.erased_ids(view.connection, view.namespace)
            self.rulings.forget(
                lambda logged: (
                    not erased.isdisjoint(logged.cites) or repeats("\n".join([logged.question, *logged.scope.values()]))
                )
            )
        with self.ledger.writing() as view:
            credentials.forget_refusals(view, repeats)
        self.ledger.scrub(position)

    def close(self) -> None:
        if self.rulings:
            self.rulings.close()
        self.ledger.database.close()

    def time(self) -> datetime:
        """The clock's own time, in UTC."""
        time = self.clock() if callable(self.clock) else None
        if not isinstance(time, datetime) or time.utcoffset() is None:
            raise InvalidArgument("The clock must be a function that returns a datetime with a time zone.")
        return time.astimezone(UTC)


def open_session(
    location: Location,
    namespace: str,
    actor: str | None,
    clock: Clock | None,
    policy: Policy | None,
    create: bool,
    models: object = None,
    checks: object = None,
) -> Session:
    """Opens the memory at a location, and finishes any erasure that was cut short."""
    namespace, actor = parse_namespace(namespace), actor_or_default(actor)
    loaded_models, callables = Toolkit(models_given(models)), _parse_checks(checks)
    ledger = Ledger(Database(open_store(location, create)), namespace)
    embeddings, rulings = Meaning(ledger, loaded_models), RulingLog(ledger)
    session = Session(ledger, actor, clock or system_clock, home_of(location), embeddings, callables, rulings)
    try:
        session.start(policy, create)
        with suppress(StorageError):  # One that was cut short. A memory that cannot be written to can still be read.
            session.finish_erasure()
    except BaseException:
        session.close()
        raise
    return session


@contextmanager
def scratch_session(home: Path, actor: str, clock: Clock, policy: Policy | None) -> Iterator[Session]:
    """Opens an empty memory that touches no disk."""
    ledger = Ledger(Database(SQLite.holding(_empty_tables())), "default")
    session = Session(ledger, actor, clock, home, Meaning(ledger, Toolkit(models_given(None))))
    try:
        session.start(policy, create=True)
        yield session
    finally:
        session.close()


@cache
def _empty_tables() -> SQLite:
    """A cached empty database to copy, since migrating takes longer than most scenarios do."""
    Database(tables := SQLite(None)).migrate()
    return tables


def actor_or_default(actor: str | None) -> str:
    """The validated actor, by default `INFORCE_ACTOR` or the login name."""
    if actor is None:
        try:
            actor = os.environ.get("INFORCE_ACTOR") or getpass.getuser()
        except (KeyError, OSError):
            raise InvalidArgument("There is no login name to act as; set INFORCE_ACTOR.") from None
    return actor_named(actor)


def _parse_checks(checks: object) -> dict[str, Callable[..., object]]:
    if checks is None:
        return {}
    if not isinstance(checks, Mapping) or not all(isinstance(name, str) and callable(checks[name]) for name in checks):
        raise InvalidArgument("`checks` must map names to functions.")
    return dict(checks)


def parse_namespace(name: str) -> str:
    try:
        return checked_name(name)
    except ValueError as fault:
        raise InvalidArgument(f"The namespace {fault}.") from None
