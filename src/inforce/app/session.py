"""An actor's access to one namespace: opening it, and the frame of every read and write."""

import getpass
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias

from inforce.app.locations import Location, home_of, store_at
from inforce.app.meaning import Meaning
from inforce.app.parts import Parts
from inforce.core.access import require_admin_outside_domains
from inforce.core.draft import Draft
from inforce.core.errors import InvalidArgument, NotFound, PolicyError, StorageError
from inforce.core.events import OF_NO_RECORD, Stamp
from inforce.core.limits import checked_name, excerpt
from inforce.core.moments import next_recorded, present
from inforce.core.names import actor_named, is_agent
from inforce.core.policy import Policy
from inforce.core.sight import Sight
from inforce.ledger import chain, refusals
from inforce.ledger.database import Database
from inforce.ledger.ledger import Commit, Ledger
from inforce.ledger.rulings import RulingLog
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View
from inforce.models.settings import models_given
from inforce.models.toolkit import Toolkit

Clock: TypeAlias = Callable[[], datetime]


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
        return present(self.time(), view.head.recorded)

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
            from inforce.intake.policy_file import read_policy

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
                erased = chain.erased_ids(view.connection, view.namespace)
            self.rulings.forget(
                lambda one: not erased.isdisjoint(one.cites) or repeats("\n".join([one.question, *one.scope.values()]))
            )
        with self.ledger.writing() as view:
            refusals.forget_refusals(view, repeats)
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
