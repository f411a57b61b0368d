"""An actor's access to one namespace: opening it, and the frame of every read and write.

A transaction that is drafted and written a part at a time, so that a long one need not fit in memory.

Finds the approved records and the constraints that a transaction ends or overrules without approving anything.
"""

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
from inforce.service.locations import Location, home_of, store_at

Clock: TypeAlias = Callable[[], datetime]


def overridden(view: View, draft: Draft) -> list[Entry]:
    """The records as they are before the transaction. `view` must hide nothing."""
    found = {entry.id: entry for entry in (*_ended(view, draft), *_overruled(view, draft))}
    return sorted(found.values(), key=lambda entry: (entry.position, entry.id))


def _ended(view: View, draft: Draft) -> Iterator[Entry]:
    """An erasure, a revert and an approved successor are confirmed in their own right."""
    older = [entry.id for entry in draft.changed.values() if entry.position < draft.stamp.position]
    for before in view.entries(older):
        after = draft.entry(before.id)
        if not _is_protected(before) or after.erased or after.reverted:
            continue
        successor = draft.find(after.superseded_by) if after.superseded_by else None
        if after.gone or (after.end < before.end and not (successor and successor.approved)):
            yield before


def _is_protected(entry: Entry) -> bool:
    limits = entry.kind is Kind.CONSTRAINT or entry.handling is not None or entry.is_secret
    return entry.live and entry.kind is not Kind.ELEVATION and (entry.approved or (limits and not entry.hint))


def _overruled(view: View, draft: Draft) -> Iterator[Entry]:
    now = draft.stamp.recorded
    changed = [entry for entry in draft.changed.values() if entry.live and entry.end > now]
    lifts = [entry for entry in changed if entry.elevation]
    lifted = {lift.source_type for lift in lifts}
    was_out = _newly_in(view, draft, [entry for entry in changed if _is_note(entry)])
    notes = was_out + [
        one for one in (view.open_at(now) if lifts else ()) if one.source_type in lifted and _is_note(one)
    ]
    vantage = Vantage(view.position, now, draft.policy, view.head.policy_version, draft.find)
    for note, approved in (*_rivals(view, draft, [one for one in notes if one.key]), *_in_words(view, draft, notes)):
        start = max(now, note.start, approved.start)
        scope = {name: value for lift in lifts for name, value in lift.scope.items()} | approved.scope | note.scope
        question = Question.about(approved.key, scope, start, None, vantage)
        if note.covers(start) and approved.covers(start):
            raised = elevations(view, question)
            bearing = None if note.key else Bearing(other_meaning, {}, frozenset(), frozenset(), ())
            winner = resolve([note, approved], [*raised, *lifts], question, bearing).choice.winner
            if winner is None or winner.id != approved.id:
                yield approved


def _is_note(entry: Entry) -> bool:
    return entry.live and entry.is_claim and not (entry.approved or entry.hint)


def _newly_in(view: View, draft: Draft, notes: list[Entry]) -> list[Entry]:
    """Those that the transaction adds, brings back or prolongs."""
    before = {one.id: one for one in view.entries([note.id for note in notes if note.position < draft.stamp.position])}
    return [note for note in notes if not (was := before.get(note.id)) or not was.live or was.end < note.end]


def _rivals(view: View, draft: Draft, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each note with the approved claims of its key that differ from it, in a scope where both can apply."""
    respelled = draft.policy.respelled
    by_shape: dict[tuple[str | None, frozenset[str]], list[Entry]] = defaultdict(list)
    for stored in view.unended({note.subject for note in notes if note.subject}, draft.stamp.recorded) if notes else ():
        if (claim := draft.changed.get(stored.id, stored)).approved and claim.is_claim and claim.live:
            by_shape[claim.subject, frozenset(claim.scope)].append(claim)
    alike: dict[str | None, dict[frozenset[str], list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for note in notes if by_shape else ():
        alike[note.subject][frozenset(note.scope)].append(note)
    # A key may have thousands of scopes, so the two sides are joined on the scope names that they share.
    for (subject, names), claims in by_shape.items():
        for other_names, group in alike[subject].items():
            index: dict[Where, list[Entry]] = defaultdict(list)
            for note in group:
                index[_within(respelled(note.where), names)].append(note)
            for claim in claims:
                matching = index.get(_within(respelled(claim.where), other_names), ())
                yield from ((note, claim) for note in matching if note.meaning != claim.meaning)


def _in_words(view: View, draft: Draft, notes: list[Entry]) -> Iterator[tuple[Entry, Entry]]:
    """Each short note without a key, with the approved claims for whose subject it gives another value."""
    if short := [one for one in notes if not one.key and one.solid and len(one.text or "") <= LONG_TEXT]:
        from inforce.service.contradictions import contradicted  # A keyed write reads no words.

        respelled = draft.policy.respelled
        for note, stored in contradicted(view, short, draft.stamp.recorded):
            claim = draft.changed.get(stored.id, stored)
            if claim.live and not contradicts(respelled(note.where), respelled(claim.where)):
                yield note, claim


def _within(where: Where, names: frozenset[str]) -> Where:
    return frozenset(pair for pair in where if pair[0] in names)


class Parts:
    """No part may bear on the records of another. The last is held back for the witness, and nothing lasts before it.

    `commit` is None in a dry run.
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
        return self._empty.fork()

    def keep(self, draft: Draft) -> None:
        if self._commit and draft.events:
            if held := self._held:
                if self._witness:
                    draft.earlier_overrides = held.earlier_overrides + len(overridden(self._view, held))
                self._commit.add(held)
                draft.earlier_approvals = held.earlier_approvals + (len(held.approvals()) if self._witness else 0)
            self._held = draft

    def finish(self) -> None:
        if self._commit and self._held:
            if self._witness:
                self._witness(self._held)
            self._commit.add(self._held)
            self._commit.finish()


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Session:
    """`home` is the folder against which `evidence_root` is read.

    `witness` sees each transaction just before it is committed, and calls it off by raising. Reads leave out what was
    written after the position `up_to`. `served` says that the actor came over HTTP.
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
        return current_time(self.time(), view.head.recorded)

    def sighted(self, view: View, now: datetime | None = None, policy: Policy | None = None) -> View:
        """As the actor may see it, by default under the policy at its position."""
        policy = policy or self.ledger.rules(view).policy
        limited = policy.readers and not self.sees_all
        return view.seeing(Sight.of(self.actor, policy, now or self.now(view)) if limited else None)

    @contextmanager
    def reading(self) -> Iterator[View]:
        with self.ledger.reading() as view:
            yield self.sighted(view) if self.up_to is None else self.sighted(view).at(self.up_to)

    def require_full_sight(self, act: str) -> None:
        with self.reading() as view:
            if view.sight:
                raise view.sight.refusal(act)

    def importing_for(self, author: str | None) -> "Session":
        """Another memory's rows are an agent's hints. Over HTTP the credential still names who wrote them."""
        if not author or is_agent(self.actor):
            return self
        return replace(self, actor=f"agent:{self.actor}" if self.served else author)

    def draft(self, view: View) -> Draft:
        stamp = Stamp(view.head.position + 1, next_recorded(self.time(), view.head.recorded), self.actor)
        rules = self.ledger.rules(view)
        return Draft(view.whole, rules.policy, stamp, rules.strays)

    @contextmanager
    def transaction(self, verb: str, dry_run: bool = False) -> Iterator[tuple[View, Draft]]:
        """The view is as the actor may see it, while the draft knows every record."""
        with self.transaction_in_parts(verb, dry_run) as (seen, parts):
            yield seen, (draft := parts.draft())
            self.require_served_right(verb, draft)
            parts.keep(draft)

    def require_served_right(self, verb: str, draft: Draft) -> None:
        if self.served and verb in ("erase", "revert"):
            touched = draft.stored.entries({one.id for one in draft.events if not isinstance(one, OF_NO_RECORD)})
            require_admin_outside_domains(self.actor, draft.policy, verb, (entry.subject for entry in touched))

    @contextmanager
    def transaction_in_parts(self, verb: str, dry_run: bool) -> Iterator[tuple[View, Parts]]:
        with self.ledger.reading() if dry_run else self.ledger.writing() as view:
            empty = self.draft(view)
            seen = self.sighted(view, empty.stamp.recorded)
            if seen.sight:
                seen.sight.require_right(verb)
            commit = None if dry_run else Commit(view, empty.stamp, verb)
            yield seen, (parts := Parts(view, empty, commit, self.witness and partial(self.witness, view)))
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
                lambda one: not erased.isdisjoint(one.cites) or repeats("\n".join([one.question, *one.scope.values()]))
            )
        with self.ledger.writing() as view:
            credentials.forget_refusals(view, repeats)
        self.ledger.scrub(position)

    def close(self) -> None:
        if self.rulings:
            self.rulings.close()
        self.ledger.database.close()

    def time(self) -> datetime:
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
    namespace, actor = namespace_named(namespace), actor_or_default(actor)
    tools, callables = Toolkit(models_given(models)), _checks_given(checks)
    ledger = Ledger(Database(store_at(location, create)), namespace)
    meaning, rulings = Meaning(ledger, tools), RulingLog(ledger)
    session = Session(ledger, actor, clock or system_clock, home_of(location), meaning, callables, rulings)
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
    """An empty memory that touches no disk."""
    ledger = Ledger(Database(SQLite.holding(_empty_tables())), "default")
    session = Session(ledger, actor, clock, home, Meaning(ledger, Toolkit(models_given(None))))
    try:
        session.start(policy, create=True)
        yield session
    finally:
        session.close()


@cache
def _empty_tables() -> SQLite:
    """Migrating takes longer than most scenarios do."""
    Database(tables := SQLite(None)).migrate()
    return tables


def actor_or_default(actor: str | None) -> str:
    if actor is None:
        try:
            actor = os.environ.get("INFORCE_ACTOR") or getpass.getuser()
        except (KeyError, OSError):
            raise InvalidArgument("There is no login name to act as; set INFORCE_ACTOR.") from None
    return actor_named(actor)


def _checks_given(checks: object) -> dict[str, Callable[..., object]]:
    if checks is None:
        return {}
    if not isinstance(checks, Mapping) or not all(isinstance(name, str) and callable(checks[name]) for name in checks):
        raise InvalidArgument("`checks` must map names to functions.")
    return dict(checks)


def namespace_named(name: str) -> str:
    try:
        return checked_name(name)
    except ValueError as fault:
        raise InvalidArgument(f"The namespace {fault}.") from None
