"""`Memory`, the public API: one method for each verb, which delegates to `features` or `service`, or to a server.

The command line, MCP and HTTP take their arguments from these signatures, and show a docstring's first paragraph.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack

from inforce import service
from inforce.client.forwarding import forwarding_to_server
from inforce.core.credentials import require_agent
from inforce.core.errors import InvalidArgument
from inforce.core.names import parse_actor
from inforce.core.recall import Recall
from inforce.core.record import Record
from inforce.core.results import (
    ChangeDiff,
    Diff,
    Erasure,
    Impact,
    InboxItem,
    LoadReport,
    PolicyVersion,
    Report,
    SyncReport,
    Transaction,
)
from inforce.core.ruling import Ruling
from inforce.core.time import When
from inforce.features.brief import brief
from inforce.features.changes.results import ChangeReport
from inforce.features.guard.results import GovernedHit, Misstatement
from inforce.features.prompt_forms import with_prompt_form
from inforce.features.rules.results import Rule
from inforce.features.withhold.withhold import (
    require_nothing_private,
    require_nothing_withheld,
    withholding_from_agents,
)
from inforce.models.settings import Models
from inforce.protocol.record_fields import EvidenceLike, NewRecordFields, RecordChanges, ScopeLike
from inforce.service.key_resolver import get
from inforce.service.locations import NEAREST, Location, expand_home, is_server, nearest_memory
from inforce.service.session import Clock, Session, open_session
from inforce.sources.table import Layout

if TYPE_CHECKING:
    from inforce.admin import Admin
    from inforce.client.connection import Connection
    from inforce.features.ingest.sync import SyncOptions


@forwarding_to_server
@withholding_from_agents
class Memory:
    """One namespace of a ledger, as one actor. Get one from `Memory.open`. Threads may share it.

    What a method returns to an agent holds no value of a blocked subject.
    """

    def __init__(self, target: Session | Connection, owns_connection: bool = True) -> None:
        self._remote = None if isinstance(target, Session) else target
        if isinstance(target, Session):
            self._session = target
        self._owns_connection = owns_connection

    @classmethod
    def open(
        cls,
        location: Location = NEAREST,
        *,
        namespace: str = "default",
        actor: str | None = None,
        clock: Clock | None = None,
        policy: Mapping[str, Any] | str | PathLike[str] | None = None,
        checks: Mapping[str, Callable[..., object]] | None = None,
        models: Models | Literal[False] | None = None,
    ) -> Self:
        """Open the memory in a folder or at a `postgresql://` URL, creating it if need be, or that of a server.

        For a server, at `https://`, the token in `INFORCE_TOKEN` says who acts, and in which namespace.

        Without a location it is the nearest `.inforce`, here or above, which a repository's worktrees share.
        `actor` defaults to `INFORCE_ACTOR`, else the login name. `policy`, a mapping or the path of a TOML file, seeds
        a new namespace; one that differs from an existing namespace's raises `PolicyError`. `checks` maps the names
        of live checks to functions. `models` are those that match questions in words, by default as the environment
        sets them; False turns them off.
        """
        seed = None if policy is None else service.policy.seed(expand_home(policy))
        location = nearest_memory() if location is NEAREST else location
        if is_server(location):
            from inforce.client.connection import Connection

            if clock is not None or checks:
                raise InvalidArgument("A server has its own clock and live checks; leave out `clock` and `checks`.")
            return cls(Connection.open(str(location), namespace, actor, seed))
        return cls(open_session(location, namespace, actor, clock, seed, create=True, models=models, checks=checks))

    def close(self) -> None:
        """Close the connection. A memory from `acting_as` shares its connection, so closing it does nothing."""
        if self._owns_connection:
            (self._remote or self._session).close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def acting_as(self, actor: str) -> Self:
        """The same memory as another actor: a person, `agent:NAME` or `system:NAME`."""
        if self._remote:
            self._remote.require_actor(actor)
            return type(self)(self._remote, owns_connection=False)
        return type(self)(replace(self._session, actor=parse_actor(actor)), owns_connection=False)

    def _as_agent(self, name: str) -> Self:
        """The same memory as an agent. On a server that is the token's own agent, and any other token is refused."""
        if self._remote:  # The token says which agent it is.
            require_agent(self.actor)
            return self.acting_as(self.actor)
        return self.acting_as(name)

    @property
    def actor(self) -> str:
        return self._remote.identity.actor if self._remote else self._session.actor

    @property
    def policy(self) -> Policies:
        if self._remote:
            return Policies(self._remote)
        self._session.require_unrestricted("see the policy")
        return Policies(self._session)

    @property
    def admin(self) -> Admin:
        from inforce.admin import Admin

        if self._remote:
            return Admin(self._remote)
        self._session.require_unrestricted("administer the memory")
        require_nothing_withheld(self._session, "administer the memory")
        return Admin(self._session)

    def get(
        self,
        key: str,
        *,
        scope: ScopeLike | None = None,
        as_of: When | None = None,
        known_at: When | int | None = None,
        risk: str | None = None,
        verify: bool = False,
    ) -> Ruling:
        """Rule on a key.

        `as_of` asks what governed then; `known_at`, a time or a position, what the ledger held. `verify` first runs the
        live checks that the key's records name, and stores their results.
        """
        if verify:
            from inforce.features.live_checks.run import verify_key

            self._session.require_unbound("run live checks")
            verify_key(self._session, key, scope, as_of, known_at, risk)
        ruling = get(self._session, key, scope, as_of, known_at, risk)
        return with_prompt_form(self._session, ruling, lambda session, pin: get(session, key, scope, as_of, pin, risk))

    def recall(
        self,
        text: str,
        *,
        budget: int = 4000,
        scope: ScopeLike | None = None,
        as_of: When | None = None,
        known_at: When | int | None = None,
        risk: str | None = None,
    ) -> Recall:
        """Give all that is in force for a message, a task or a question: decisions, passages and constraints.

        It claims no answer, and is empty where nothing is near. Its prompt takes at most `budget` characters.
        """
        from inforce.features.recall.recall import recall

        return recall(self._session, text, budget, scope, as_of, known_at, risk)

    def ask(
        self,
        question: str,
        *,
        scope: ScopeLike | None = None,
        as_of: When | None = None,
        known_at: When | int | None = None,
        risk: str | None = None,
    ) -> Ruling:
        """Rule on the records that answer a question, or abstain.

        Explicit arguments win over what the question says.
        """
        from inforce.features.ask.ask import ask

        ruling = ask(self._session, question, scope, as_of, known_at, risk)
        return with_prompt_form(
            self._session, ruling, lambda session, pin: ask(session, question, scope, as_of, pin, risk)
        )

    def check(self, action: str, *, scope: ScopeLike | None = None, risk: str | None = None) -> Ruling:
        """Say whether an act is allowed.

        The action is the strictest force of the constraints that cover it, or `answer` if none does. A command
        line such as `$ git push`, or a call such as `Edit(vendor/x.c)`, is held against the constraints' patterns.
        """
        from inforce.features.ask.check_action import check

        ruling = check(self._session, action, scope, risk)
        return with_prompt_form(self._session, ruling, lambda session, pin: check(session, action, scope, risk, pin))

    def rules(self, *, scope: ScopeLike | None = None) -> tuple[Rule, ...]:
        """List each rule in force as enforced on tool calls, with its patterns, or as advice, with the reason.

        An agent is shown the rules of a private scope only if it gives that `scope`.
        """
        from inforce.features.rules.rules import rules

        return rules(self._session, scope)

    def propose_patterns(
        self, id: str, matches: Sequence[str], must_match: Sequence[str], must_not_match: Sequence[str] | None = None
    ) -> Record:
        """Propose the patterns by which a rule is enforced, with calls that they must and must not match.

        The proposal is a copy of the rule, which takes its place once a person approves it.
        """
        from inforce.features.rules.rules import propose_patterns

        return propose_patterns(self._session, id, matches, must_match, must_not_match)

    def guard(
        self, draft: str, *, question: str | None = None, scope: ScopeLike | None = None, as_of: When | None = None
    ) -> tuple[Misstatement, ...]:
        """List the passages of a draft that give as current what is not in force, or assert what a gate leaves open.

        `question` is the one that the draft answers, which may be all that names its subject.
        """
        from inforce.features.guard.guard import guard

        return guard(self._session, draft, question, scope, as_of)

    def govern(
        self,
        question: str,
        hits: Iterable[Mapping[str, Any] | str],
        *,
        scope: ScopeLike | None = None,
        as_of: When | None = None,
        risk: str | None = None,
    ) -> tuple[GovernedHit, ...]:
        """Judge the results of another retriever, and add the governing records that it missed.

        Each hit is a text, or `{text, ref, metadata}`.
        """
        from inforce.features.guard.govern import govern

        return govern(self._session, question, hits, scope, as_of, risk)

    def brief(self, budget: int | None = None, *, scope: ScopeLike | None = None) -> str:
        """Give the constraints, open questions and next steps, as text for a model.

        It takes at most `budget` characters.
        """
        return brief(self._session, budget, scope)

    def search(
        self, query: str, *, scope: ScopeLike | None = None, status: str | None = None, limit: int = 10
    ) -> tuple[Record, ...]:
        """List the records nearest to some words, with their status. Use `recall` or `ask` to learn what governs."""
        from inforce.features.ask.search import search

        return search(self._session, query, scope, limit, status)

    def changes(self, since: When, until: When | None = None, scope: ScopeLike | None = None) -> ChangeReport:
        """List what came into force, ended or was proposed in a period, with the old record beside the new.

        `until` defaults to now, and may be in the future.
        """
        from inforce.features.changes.changes import changes

        return changes(self._session, since, until, scope)

    def propose(self, key: str | None = None, value: Any = None, **fields: Unpack[NewRecordFields]) -> Record:
        """Add a pending record, by default a `decision`."""
        return service.write.add(self._session, "propose", {"key": key, "value": value, **fields})

    def decide(self, key: str | None = None, value: Any = None, **fields: Unpack[NewRecordFields]) -> Record:
        """Propose and approve a record in one step.

        Under a quorum the record stays pending, with one vote.
        """
        return service.write.add(self._session, "decide", {"key": key, "value": value, **fields})

    def remember(self, key: str | None = None, value: Any = None, **fields: Unpack[NewRecordFields]) -> Record:
        """Add a note, by default a `current_state`, or a pending record where approval is needed."""
        return service.write.add(self._session, "remember", {"key": key, "value": value, **fields})

    def may_replace(self, id: str) -> tuple[Record, ...]:
        """List the records in force that a new record may end or replace, though it does not name them.

        To replace one for certain, `revise` the new record with that one's id in `supersedes`.
        """
        from inforce.features.rivals import may_replace

        return may_replace(self._session, id)

    def approve(
        self,
        id: str,
        *,
        effective: When | None = None,
        evidence: EvidenceLike | None = None,
        reason: str | None = None,
        seen: str | None = None,
    ) -> Record:
        """Admit a pending record.

        If records were admitted to the proposal's line after it was proposed, `seen` must be the id of the last.
        """
        return service.write.approve(
            self._session, id, {"effective": effective, "evidence": evidence, "reason": reason}, seen
        )

    def reject(self, id: str, reason: str | None = None) -> Record:
        """Close a pending record."""
        return service.write.close(self._session, "reject", id, reason)

    def approve_change(
        self,
        name: str,
        *,
        effective: When | None = None,
        evidence: EvidenceLike | None = None,
        reason: str | None = None,
        seen: str | Sequence[str] | None = None,
    ) -> tuple[Record, ...]:
        """Admit all the proposals of a change, or none.

        `effective`, `evidence` and `reason` serve the proposals that have none. It takes the right to approve each, and
        the highest quorum among them.
        """
        terms = {"effective": effective, "evidence": evidence, "reason": reason}
        return service.change_sets.approve_change(self._session, name, terms, seen)

    def reject_change(self, name: str, reason: str | None = None) -> tuple[Record, ...]:
        """Close all the proposals of a change."""
        return service.change_sets.reject_change(self._session, name, reason)

    def rename(self, key: str, to: str, reason: str | None = None) -> Transaction:
        """Move a key to a new name, with its history, exceptions and proposals. The old name keeps working."""
        from inforce.features.rename import rename

        return rename(self._session, key, to, reason)

    def revise(self, id: str, **changes: Unpack[RecordChanges]) -> Record:
        """Supersede a record with a changed copy.

        The caller is the copy's author. It starts at `effective`: by default now, or at the record's start if that is
        still to come. A new value does not keep the old text or evidence, so a decision needs `evidence` with it.
        """
        return service.write.revise(self._session, "revise", id, changes)

    def confirm(self, id: str) -> Record:
        """Refresh a stale note, or make an agent's note your own.

        It is `revise` with no change. A record that was replaced or retired meanwhile is refused.
        """
        return service.write.revise(self._session, "confirm", id, {})

    def retire(self, id: str, effective: When | None = None, reason: str | None = None) -> Record:
        """End a record that was right. What it replaced does not come back."""
        return service.write.retire(self._session, id, effective, reason)

    def retract(self, id: str, reason: str | None = None) -> Record:
        """Withdraw a record that was never right. It answers for no time and displaces nothing."""
        return service.write.close(self._session, "retract", id, reason)

    def erase(self, id: str, reason: str | None = None) -> Erasure:
        """Destroy a record's content, also in its other versions, and name the files that still hold it."""
        from inforce.features.maintenance.erase import erase

        return erase(self._session, id, reason)

    def revert(self, position: int, reason: str | None = None) -> Transaction:
        """Undo one transaction, such as a bad import, with a new one."""
        return service.write.revert(self._session, position, reason)

    def elevate(
        self,
        source_type: str,
        outranks: str,
        mode: str | None = None,
        scope: ScopeLike | None = None,
        expires: When | None = None,
        until: str | None = None,
        reason: str | None = None,
        *,
        id: str | None = None,
    ) -> Record:
        """Rank one source type just above another, within a scope and for a limited time.

        It lasts up to `expires`, or to the end of the record `until`.
        """
        fields = {"mode": mode, "scope": scope, "expires": expires, "until": until, "reason": reason, "id": id}
        return service.write.elevate(self._session, {"source_type": source_type, "outranks": outranks, **fields})

    def load(
        self,
        data: str | PathLike[str] | Iterable[Mapping[str, Any]],
        *,
        overlaps: str = "refuse",
        columns: Mapping[str, str] | None = None,
        dry_run: bool = False,
        encoding: str | None = None,
        date_order: str | None = None,
        decimal_mark: str | None = None,
        sheet: str | None = None,
        ranges: str | Sequence[str] | None = None,
        lists: str | Sequence[str] | None = None,
        wide: str | None = None,
        **defaults: Any,
    ) -> LoadReport:
        """Import a table or another memory's export, in one transaction. Fields given with it fill empty cells.

        `data` is a path, or mappings. `columns` maps fields to the table's own headers. The other options settle what
        a file leaves ambiguous: `date_order` is `dmy`, `mdy` or `ymd`, and `decimal_mark` is `.` or `,`.

        `ranges` and `lists` name the scope columns whose cells are such as `10-49` or `DE, FR`. `wide` says what the
        headers of a wide table are: `key`, or the name of a scope. With `change`, the rows are proposed as one change.
        """
        layout = Layout(columns, encoding, date_order, decimal_mark, sheet, ranges, lists, wide)
        from inforce.features.ingest.load import load

        return load(self._session, expand_home(data), layout, overlaps, dry_run, defaults)

    def sync(
        self,
        path: str | PathLike[str],
        *,
        overlaps: str | None = None,
        columns: Mapping[str, str] | None = None,
        dry_run: bool = False,
        force: bool = False,
        encoding: str | None = None,
        date_order: str | None = None,
        decimal_mark: str | None = None,
        sheet: str | None = None,
        ranges: str | Sequence[str] | None = None,
        lists: str | Sequence[str] | None = None,
        wide: str | None = None,
        **defaults: Any,
    ) -> SyncReport:
        """Mirror files that you go on editing: write what is new, revise what changed, retire what is gone.

        `path` is a folder of documents, one document or a table, and the options are those of `load`. `overlaps`
        defaults to `keep` for documents. Without `force`, retiring more than half of a source of ten or more entries
        raises `TooManyRemovals`.
        """
        from inforce.features.ingest.sync import SyncOptions

        layout = Layout(columns, encoding, date_order, decimal_mark, sheet, ranges, lists, wide)
        return self._sync(expand_home(path), layout, defaults, SyncOptions(overlaps, dry_run, force))

    def _sync(self, path: object, layout: Layout, defaults: Mapping[str, Any], options: SyncOptions) -> SyncReport:
        """`sync` with its options in objects, so that the command line can also set `attended`."""
        from inforce.features.ingest.sync import sync

        return sync(self._session, path, layout, defaults, options)

    def record(self, id: str) -> Record:
        """Give one record, whatever its status."""
        return service.browse.record(self._session, id)

    def records(
        self, key: str | None = None, *, scope: ScopeLike | None = None, status: str | None = None
    ) -> tuple[Record, ...]:
        """List records, in the order written.

        `key` may hold `*` and `?`; `scope` keeps those whose scope includes it.
        """
        return service.browse.records(self._session, key, scope, status)

    def timeline(self, key: str, *, scope: ScopeLike | None = None) -> tuple[Record, ...]:
        """Give a key's admitted and pending records, by start."""
        return service.browse.timeline(self._session, key, scope)

    def log(self, *, limit: int | None = None) -> tuple[Transaction, ...]:
        """List the transactions, oldest first.

        With `limit`, only that many of the latest are listed.
        """
        return service.browse.log(self._session, limit)

    def diff(self, id: str) -> Diff:
        """Set a proposal beside the current record, with the timeline that would result."""
        return service.diff_and_inbox.diff(self._session, id)

    def diff_change(self, name: str) -> ChangeDiff:
        """Set each proposal of a change beside the record that it would replace."""
        return service.change_sets.diff_change(self._session, name)

    def inbox(self) -> tuple[InboxItem, ...]:
        """List all that waits for a person."""
        from inforce.features.rivals import inbox

        return inbox(self._session)

    def report(
        self, ruling: Ruling, kind: str, note: str | None = None, *, scenario: str | PathLike[str] | None = None
    ) -> Report:
        """Record that a ruling was too loose or too rigid, and write it out as a scenario.

        `kind` is `too_loose` or `too_rigid`, and `scenario` a new file to write it to.
        """
        from inforce.features.replay.report_ruling import report

        return report(self._session, ruling, kind, note, scenario)


@forwarding_to_server
@withholding_from_agents
class Policies:
    """The versions of a namespace's policy, as `memory.policy`."""

    def __init__(self, target: Session | Connection) -> None:
        self._remote = None if isinstance(target, Session) else target
        if isinstance(target, Session):
            self._session = target

    def current(self) -> PolicyVersion:
        """Give the policy in force."""
        return service.policy.current(self._session)

    def versions(self) -> tuple[PolicyVersion, ...]:
        """List the policy's versions, oldest first."""
        return service.policy.versions(self._session)

    def apply(self, policy: Mapping[str, Any] | str | PathLike[str], reason: str | None = None) -> PolicyVersion:
        """Replace the whole policy, as its next version.

        `policy` is a mapping or a TOML file; a folder's `index.md` changes the order alone. An equal policy makes no
        new version, unless a review is due and `reason` says why it is kept.
        """
        return service.policy.apply(self._session, expand_home(policy), reason)

    def impact(self, policy: Mapping[str, Any] | str | PathLike[str]) -> tuple[Impact, ...]:
        """List the current and the logged rulings that applying a policy would alter. Nothing is written."""
        from inforce.features.replay.replay import impact

        require_nothing_private(self._session, "try a policy on the memory")
        return impact(self._session, expand_home(policy))

    def rollback(self, version: int | None = None, reason: str | None = None) -> PolicyVersion:
        """Apply an earlier version again, by default the one before the current."""
        return service.policy.rollback(self._session, version, reason)
