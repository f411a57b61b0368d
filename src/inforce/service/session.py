"""`Session`, an actor's access to one namespace: how it is opened, and how it begins every read and write."""

import getpass
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import TypeAlias

from msgspec import structs

from inforce.core.credentials import require_admin_outside_domains
from inforce.core.entry import Entry
from inforce.core.errors import InvalidArgument, NotFound, PolicyError, StorageError
from inforce.core.events import NON_RECORD_EVENTS, TransactionStamp
from inforce.core.input_limits import MAX_SHOWN, excerpt, validate_name
from inforce.core.names import is_agent, parse_actor
from inforce.core.policy import Policy
from inforce.core.scope import EVERYWHERE, canonical_scope
from inforce.core.time import current_time, next_recorded
from inforce.ledger import credentials, log
from inforce.ledger.database import Database
from inforce.ledger.entry_queries import memberships_in
from inforce.ledger.ledger import Commit, Ledger
from inforce.ledger.ruling_log import RulingLog
from inforce.ledger.sqlite import SQLite
from inforce.ledger.view import View
from inforce.ledger.write_lock import waiting_briefly
from inforce.models.loader import LoadedModels
from inforce.models.settings import parse_models
from inforce.rules.memberships import lasts_longer
from inforce.rules.privacy import Privacy, bound_refusal
from inforce.rules.unit_of_work import UnitOfWork
from inforce.rules.visibility import Visibility
from inforce.service.bound_writes import require_verb_for_bound, require_within_bounds
from inforce.service.embeddings import EmbeddingStore
from inforce.service.locations import Location, home_of, open_store
from inforce.service.overrides import find_overridden

Clock: TypeAlias = Callable[[], datetime]


class ChunkedTransaction:
    """A transaction that is built and written a part at a time, so that a long import need not fit in memory.

    A part may affect the records of another only if that one went through `write_part`. The last part is held back for
    the confirm hook, and nothing is committed until the hook returns. `commit` is None in a dry run.
    """

    def __init__(
        self, view: View, empty: UnitOfWork, commit: Commit | None, confirm_hook: Callable[[UnitOfWork], None] | None
    ) -> None:
        self._empty, self._commit, self._confirm_hook = empty, commit, confirm_hook
        self._view = view
        self._held: UnitOfWork | None = None
        self._written: UnitOfWork | None = None  # Has the counts over all the parts that were written.
        self._longer: list[str] = []  # The memberships that those parts made last longer, which a later one may undo.

    @property
    def stamp(self) -> TransactionStamp:
        return self._empty.stamp

    def new_part(self) -> UnitOfWork:
        """An empty unit of work for the next part."""
        return self._empty.fork()

    def add_part(self, work: UnitOfWork) -> None:
        """Adds a finished part, and writes out the one before it."""
        if self._commit and work.events:
            if self._held:
                self._write(self._commit, self._held)
            self._held = work
        self._refuse_circles(work)

    def write_part(self, work: UnitOfWork) -> None:
        """Writes a part at once, so that the next one sees it. The last part goes through `add_part`."""
        if self._commit:
            self._longer += [entry.id for entry in self._lasting_longer(work.changed.values())]
            self._write(self._commit, work)

    def _write(self, commit: Commit, work: UnitOfWork) -> None:
        self._written = counts = self._written or self.new_part()
        if self._confirm_hook:
            undone = work.reversals()
            counts.earlier_overrides += len(find_overridden(self._view, work))
            counts.earlier_approvals += len(work.approvals())
            counts.earlier_reversals += len(undone)
            counts.first_reversed += undone[: MAX_SHOWN - len(counts.first_reversed)]
        commit.add(work)

    def _lasting_longer(self, entries: Iterable[Entry]) -> list[Entry]:
        """The memberships among the entries that are new, or that last longer than before the transaction."""
        memberships = [entry for entry in entries if entry.is_membership]
        older = [entry.id for entry in memberships if entry.position < self.stamp.position]
        before = {entry.id: entry for entry in structs.replace(self._view, past=self._view.position).entries(older)}
        return [entry for entry in memberships if lasts_longer(entry, before.get(entry.id))]

    def _refuse_circles(self, work: UnitOfWork) -> None:
        """Checks the memberships that are new, or that last longer, against those of the earlier parts too."""
        changed = [entry for entry in work.changed.values() if entry.is_membership]
        position = work.stamp.position
        earlier, self._longer = [id for id in self._longer if id not in work.changed], []
        # A change may end one link as it adds another, so it is checked when it is approved.
        proposed = (entry for entry in changed if entry.pending and entry.position == position and not entry.change)
        if checked := [*self._lasting_longer([*changed, *work.stored.entries(earlier)]), *proposed]:
            memberships_in(self._view, work.policy, work.aliases, changed).refuse_circles(checked)

    def finish(self) -> None:
        """Shows the last part to the confirm hook, and completes the transaction."""
        if self._commit and (self._held or self._written):
            last = self._held or self.new_part()
            if self._confirm_hook:
                if counts := self._written:
                    last.earlier_approvals, last.earlier_overrides = counts.earlier_approvals, counts.earlier_overrides
                    last.earlier_reversals, last.first_reversed = counts.earlier_reversals, counts.first_reversed
                self._confirm_hook(last)
            if last.events:
                self._commit.add(last)
            self._commit.finish()


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Session:
    """One actor's open connection to one namespace, with its clock, models and live checks.

    `home` is the folder against which `evidence_root` is read. `confirm_hook` sees each transaction just before it is
    committed, and calls it off by raising. Reads leave out what was written after the position `up_to`.
    `served` says that the actor came over HTTP.
    """

    ledger: Ledger
    actor: str
    clock: Clock
    home: Path
    embeddings: EmbeddingStore
    checks: Mapping[str, Callable[..., object]] = field(default_factory=dict)
    rulings: RulingLog | None = None
    confirm_hook: Callable[[View, UnitOfWork], None] | None = None
    up_to: int | None = None
    served: bool = False
    sees_all: bool = False  # For the memory's own work, which no pattern under [readers] may limit.
    bound: Mapping[str, str] = field(default_factory=dict)  # The scope of the caller's token.
    rehearses: bool = False  # Whether a write takes no lock and commits nothing, and only calls `confirm_hook`.
    makes_prompt: bool | None = None  # Whether reads are for a model. By default those of an agent are.

    @property
    def is_for_a_model(self) -> bool:
        """Whether reads leave out the records of private scopes that were not asked for."""
        return is_agent(self.actor) if self.makes_prompt is None else self.makes_prompt

    @property
    def for_a_model(self) -> "Session":
        return self if self.is_for_a_model else replace(self, makes_prompt=True)

    @property
    def without_download(self) -> "Session":
        """The session for a caller that must never wait for a model to be fetched."""
        return replace(self, embeddings=self.embeddings.offline) if self.embeddings.models.needs_a_download else self

    def policy(self) -> Policy:
        with self.ledger.reading() as view:
            return self.ledger.active_policy(view).policy

    def holds_private(self) -> bool:
        with self.ledger.reading() as view:
            return self.ledger.holds_private(view, self.ledger.active_policy(view).policy)

    def now(self, view: View) -> datetime:
        """The present time for a read. If the clock stepped back a little, this is the time of the last write."""
        return current_time(self.time(), view.head.recorded)

    def limit_view(self, view: View, now: datetime | None = None, policy: Policy | None = None) -> View:
        """Limits a view to what the actor may see, by default under the policy at its position."""
        policy = policy or self.ledger.active_policy(view).policy
        limited = policy.readers and not self.sees_all
        view = view.with_privacy(self.privacy_in(view, now, policy))
        return view.with_visibility(Visibility.of(self.actor, policy, now or self.now(view)) if limited else None)

    def privacy_in(self, view: View, now: datetime | None, policy: Policy) -> Privacy | None:
        """What hides private records from this session, or None if nothing needs to."""
        if self.sees_all or not (self.bound or (self.is_for_a_model and self.ledger.holds_private(view, policy))):
            return None
        memberships = memberships_in(view, policy, self.ledger.active_policy(view).aliases)
        bound = policy.resolve_stored_aliases(canonical_scope(self.bound))
        asked = EVERYWHERE if self.is_for_a_model else None
        moment = self.now(view) if now is None else now
        return Privacy(policy, memberships, moment, self.actor, asked, bound).asking(bound)

    @contextmanager
    def reading(self) -> Iterator[View]:
        with self.ledger.reading() as view:
            yield self.limit_view(view) if self.up_to is None else self.limit_view(view).at(self.up_to)

    def holds_text(self, name: str, value: str) -> bool:
        """`View.holds_text`, for work that has no view open."""
        with self.ledger.reading() as view:
            return view.holds_text(name, value)

    def require_unrestricted(self, act: str) -> None:
        """Raises `NotAuthorized` if the policy's `[readers]` limit the actor, or its token is bound to a scope."""
        self.require_unbound(act)
        with self.reading() as view:
            if view.visibility:
                raise view.visibility.refusal(act)

    def require_unbound(self, act: str) -> None:
        if self.bound:
            raise bound_refusal(self.bound, act)

    def importing_for(self, author: str | None) -> "Session":
        """The session under which rows are imported for `author`.

        Rows from another memory become an agent's hints. Over HTTP the agent is named after the caller, so that nobody
        can write under another name.
        """
        if not author or is_agent(self.actor):
            return self
        return replace(self, actor=f"agent:{self.actor}" if self.served else author)

    def new_work(self, view: View) -> UnitOfWork:
        """An empty unit of work for the next position."""
        stamp = TransactionStamp(view.head.position + 1, next_recorded(self.time(), view.head.recorded), self.actor)
        rules = self.ledger.active_policy(view)
        return UnitOfWork(view.unrestricted, rules.policy, stamp, rules.aliases)

    @contextmanager
    def transaction(self, verb: str, dry_run: bool = False) -> Iterator[tuple[View, UnitOfWork]]:
        """Opens a write, and commits its unit of work at the end of the block.

        The view is limited to what the actor may see, while the unit of work reads every record.
        """
        with self.transaction_in_parts(verb, dry_run or self.rehearses) as (visible, parts):
            yield visible, (work := parts.new_part())
            self.require_served_right(verb, work)
            require_within_bounds(self.bound, work)
            parts.add_part(work)
            if self.rehearses and self.confirm_hook and work.events:
                self.confirm_hook(visible.asking_for_all.with_visibility(None), work)

    def require_served_right(self, verb: str, work: UnitOfWork) -> None:
        """Over HTTP, requires an admin to erase or revert outside a domain with approvers."""
        if self.served and verb in ("erase", "revert"):
            ids = {event.id for event in work.events if not isinstance(event, NON_RECORD_EVENTS)}
            touched = work.stored.entries(ids)
            require_admin_outside_domains(self.actor, work.policy, verb, (entry.subject for entry in touched))

    @contextmanager
    def transaction_in_parts(self, verb: str, dry_run: bool) -> Iterator[tuple[View, ChunkedTransaction]]:
        """Opens a write that is built a part at a time, and commits it at the end of the block."""
        require_verb_for_bound(self.bound, verb)
        with self.ledger.reading() if dry_run else self.ledger.writing() as view:
            empty = self.new_work(view)
            visible = self.limit_view(view, empty.stamp.recorded)
            if visible.visibility:
                visible.visibility.require_right(verb)
            commit = None if dry_run else Commit(view, empty.stamp, verb)
            parts = ChunkedTransaction(
                view,
                empty,
                commit,
                self.confirm_hook and partial(self.confirm_hook, view.with_privacy(visible.asking_for_all.privacy)),
            )
            yield visible, parts
            parts.finish()

    def start(self, policy: Policy | None, create: bool) -> None:
        """Makes sure that the namespace exists, and that it has `policy` if one is given."""
        if not self.ledger.prepare():
            if not create:
                raise NotFound(f"The memory has no namespace {excerpt(self.ledger.namespace)}; a write creates it.")
            from inforce.validation.policy import read_policy

            self.ledger.create(TransactionStamp(0, self.time(), self.actor), policy or read_policy({}))
        with self.ledger.reading() as view:
            if policy and policy != self.ledger.active_policy(view).policy:
                raise PolicyError(
                    "The memory already has another policy. Leave the policy out, or change it "
                    "with `memory.policy.apply` or `inforce policy apply`."
                )

    def finish_erasure(self, repeats: Callable[[str], bool] = lambda text: False) -> None:
        """Removes what erasures have left in the ruling log, the list of refusals and the database's files.

        `repeats` tests whether a text repeats erased words. Logged rulings and refusals that do are removed too.
        """
        if (position := self.ledger.unscrubbed()) is None:
            return
        if isinstance(store := self.ledger.database.dialect, SQLite) and store.file:
            from inforce.service.rule_cache import remove_rule_caches

            try:
                remove_rule_caches(str(store.file.parent))
            except OSError as error:
                raise StorageError(f"{error.filename} cannot be removed: {error.strerror}.") from None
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
        """The clock's time in UTC, without the correction that `now` makes."""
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
    loaded_models, callables = LoadedModels(parse_models(models)), _parse_checks(checks)
    ledger = Ledger(Database(open_store(location, create)), namespace)
    embeddings, rulings = EmbeddingStore(ledger, loaded_models), RulingLog(ledger)
    session = Session(ledger, actor, clock or system_clock, home_of(location), embeddings, callables, rulings)
    try:
        session.start(policy, create)
        # A memory that is read-only, or busy with an import, cannot finish an erasure, but must still open.
        with suppress(StorageError), waiting_briefly():
            session.finish_erasure()
    except BaseException:
        session.close()
        raise
    return session


@contextmanager
def scratch_session(
    home: Path, actor: str, clock: Clock, policy: Policy | None, models: object = None
) -> Iterator[Session]:
    """Opens an empty memory that touches no disk."""
    ledger = Ledger(Database(SQLite.copy_in_memory(_empty_tables())), "default")
    session = Session(ledger, actor, clock, home, EmbeddingStore(ledger, LoadedModels(parse_models(models))))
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
    return parse_actor(actor)


def _parse_checks(checks: object) -> dict[str, Callable[..., object]]:
    if checks is None:
        return {}
    if not isinstance(checks, Mapping) or not all(isinstance(name, str) and callable(checks[name]) for name in checks):
        raise InvalidArgument("`checks` must map names to functions.")
    return dict(checks)


def parse_namespace(name: str) -> str:
    try:
        return validate_name(name)
    except ValueError as fault:
        raise InvalidArgument(f"The namespace {fault}.") from None
