"""An actor's access to one namespace: opening it, and the frame of every read and write."""

import getpass
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TypeAlias

from inforce.app.meaning import Meaning
from inforce.core.draft import Draft
from inforce.core.errors import InvalidArgument, NotFound, PolicyError, StorageError
from inforce.core.events import Stamp
from inforce.core.limits import checked_name, excerpt
from inforce.core.moments import next_recorded, present
from inforce.core.names import actor_named
from inforce.core.policy import Policy
from inforce.ledger import chain
from inforce.ledger.database import Database
from inforce.ledger.ledger import Ledger
from inforce.ledger.rulings import RulingLog
from inforce.ledger.sqlite import FILE_NAME, SQLite
from inforce.ledger.view import View
from inforce.models.settings import models_given
from inforce.models.toolkit import Toolkit

Clock: TypeAlias = Callable[[], datetime]
Location: TypeAlias = str | os.PathLike[str]


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Session:
    """`home` is the folder against which `evidence_root` is read.

    `witness` sees each transaction just before it is committed, and calls it off by raising.
    """

    ledger: Ledger
    actor: str
    clock: Clock
    home: Path
    meaning: Meaning
    checks: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    rulings: RulingLog | None = None
    witness: Callable[[View, Draft], None] | None = None

    def now(self, view: View) -> datetime:
        return present(self._time(), view.head.recorded)

    def draft(self, view: View) -> Draft:
        stamp = Stamp(view.head.position + 1, next_recorded(self._time(), view.head.recorded), self.actor)
        rules = self.ledger.rules(view)
        return Draft(view, rules.policy, stamp, rules.strays)

    @contextmanager
    def transaction(self, verb: str, dry_run: bool = False) -> Iterator[tuple[View, Draft]]:
        with self.ledger.reading() if dry_run else self.ledger.writing() as view:
            draft = self.draft(view)
            yield view, draft
            if draft.events and not dry_run:
                if self.witness:
                    self.witness(view, draft)
                self.ledger.commit(view, draft, verb)

    def start(self, policy: Policy | None, create: bool) -> None:
        """Makes sure that the namespace exists, and that it has `policy` if one is given."""
        if not self.ledger.prepare():
            if not create:
                raise NotFound(f"The memory has no namespace {excerpt(self.ledger.namespace)}; a write creates it.")
            from inforce.intake.policy_file import read_policy

            self.ledger.create(Stamp(0, self._time(), self.actor), policy or read_policy({}))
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
        self.ledger.scrub(position)

    def close(self) -> None:
        if self.rulings:
            self.rulings.close()
        self.ledger.database.close()

    def _time(self) -> datetime:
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
    folder, namespace, actor = folder_at(location), _namespace_named(namespace), actor_or_default(actor)
    tools, callables = Toolkit(models_given(models)), _checks_given(checks)
    if not create and not os.path.isfile(folder / FILE_NAME):  # noqa: PTH113 - unlike Path's, it never raises.
        raise NotFound(
            f"There is no memory at {location}. A write or `inforce init` creates one; --memory names another."
        )
    ledger = Ledger(Database(SQLite.created(folder) if create else SQLite(folder)), namespace)
    meaning, rulings = Meaning(ledger, tools), RulingLog(ledger, folder)
    session = Session(ledger, actor, clock or system_clock, folder.parent, meaning, callables, rulings)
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


def folder_at(location: Location) -> Path:
    if not isinstance(location, str | os.PathLike) or not os.fspath(location).strip():
        raise InvalidArgument("The location of a memory must be the path of a folder.")
    if "://" in os.fspath(location):
        # The rest of a URL may hold a password, so it is not repeated.
        raise StorageError(f"A {os.fspath(location).partition('://')[0]}:// location is not supported; name a folder.")
    return Path(os.path.abspath(os.path.expanduser(location)))  # noqa: PTH100, PTH111 - these never raise.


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


def _namespace_named(name: str) -> str:
    try:
        return checked_name(name)
    except ValueError as fault:
        raise InvalidArgument(f"The namespace {fault}.") from None
