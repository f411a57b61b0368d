"""`Memory` with each verb sent to a server. Files are read and written here."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, replace
from functools import wraps
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeVar

from inforce.admin import Admin
from inforce.client.http import Line
from inforce.core.credentials import Identity, require_agent
from inforce.core.errors import InvalidArgument, InvalidRecord, NotAuthorized, PolicyError
from inforce.core.names import actor_named, is_agent
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.results import Checkpoint, Impact, LoadReport, PolicyVersion, Report, SyncReport
from inforce.core.ruling import Ruling
from inforce.core.value import checked_value
from inforce.features.guard.results import GovernedHit
from inforce.memory import Memory, Policies
from inforce.protocol.verbs import BY_NAME, VERBS, Verb
from inforce.service.locations import expanded, home_of
from inforce.service.session import Session
from inforce.sources.table import Layout
from inforce.validation.arguments import argument

if TYPE_CHECKING:
    from inforce.features.ingest.sync import Manner

_Class = TypeVar("_Class", bound=type)


def _forwarding(cls: _Class) -> _Class:
    """Each served method of the last base class that `cls` does not define itself."""
    for verb in VERBS:
        if verb.holder == cls.__bases__[-1].__name__ and verb.method.__name__ not in vars(cls):
            setattr(cls, verb.method.__name__, _forwarded(verb))
    return cls


def _forwarded(verb: Verb) -> Callable[..., Any]:
    @wraps(verb.method)
    def method(self: _Remote, *positional: Any, **keywords: Any) -> Any:
        given = dict(list(verb.signature.bind(self, *positional, **keywords).arguments.items())[1:])
        given |= given.pop("fields", None) or given.pop("changes", None) or {}
        if any(given.pop(name, None) is not None for name, kind in verb.instead.items() if kind is None):
            raise _needs_the_store()
        return self.call(verb.name, **given)

    return method


def _needs_the_store() -> InvalidArgument:
    return InvalidArgument("This needs the memory's own folder or postgresql:// URL, and not that of a server.")


class _Remote:
    def __init__(self, line: Line) -> None:
        self.line = line

    @property
    def _session(self) -> Session:
        """What the methods that are not served ask for."""
        raise _needs_the_store()

    def call(self, name: str, /, **arguments: Any) -> Any:
        return self.line.call(BY_NAME[name], _as_json(arguments))


def _as_json(given: Mapping[str, Any]) -> dict[str, Any]:
    arguments = dict(given)
    if "value" in arguments:
        arguments["value"] = argument("field value", lambda: checked_value(given["value"]), InvalidRecord)
    if isinstance(evidence := arguments.get("evidence"), Evidence):
        arguments["evidence"] = {"ref": evidence.ref, "quote": evidence.quote}
    return arguments


@_forwarding
class RemoteMemory(_Remote, Memory):  # type: ignore[override]
    def __init__(self, line: Line, identity: Identity, owns_connection: bool = True) -> None:
        self.line, self.identity, self._owns_connection = line, identity, owns_connection

    @classmethod
    def at(cls, url: str, namespace: str, actor: str | None, policy: Policy | None) -> Self:
        """The token says who acts, and where. The arguments can only insist on that."""
        line = Line.to(url.strip())
        try:
            memory = cls(line, line.call(BY_NAME["whoami"], {}))
            if namespace not in ("default", memory.identity.namespace):
                raise NotAuthorized(f"The token is for the namespace {memory.identity.namespace}, not {namespace}.")
            if actor is not None:
                memory.acting_as(actor)
            elif (usual := os.environ.get("INFORCE_ACTOR")) and is_agent(actor_named(usual)):
                require_agent(memory.actor)
            if policy and policy != memory.policy.in_force():
                raise PolicyError("The server has another policy. Leave the policy out, or use `policy apply`.")
        except BaseException:
            line.client.close()
            raise
        return memory

    def close(self) -> None:
        if self._owns_connection:
            self.line.client.close()

    def acting_as(self, actor: str) -> Self:
        if actor_named(actor) != self.actor:
            raise NotAuthorized(f"The token is that of {self.actor}; to act as {actor}, use theirs.")
        return type(self)(self.line, self.identity, owns_connection=False)

    def _as_agent(self, name: str) -> Self:
        require_agent(self.actor)
        return self.acting_as(self.actor)

    @property
    def actor(self) -> str:
        return self.identity.actor

    @property
    def policy(self) -> "RemotePolicies":
        return RemotePolicies(self.line)

    @property
    def admin(self) -> "RemoteAdmin":
        return RemoteAdmin(self.line)

    def govern(self, question: str, hits: Iterable[Mapping[str, Any] | str], **terms: Any) -> tuple[GovernedHit, ...]:
        """Metadata stays here, but for an id."""
        from inforce.features.guard.govern import checked_hits

        given = checked_hits(hits)
        ids = ({"id": str(hit.metadata["id"])} if hit.metadata.get("id") is not None else {} for hit in given)
        sent = [{"text": hit.text, "ref": hit.ref, "metadata": id} for hit, id in zip(given, ids, strict=True)]
        own = iter(given)
        judged = self.call("govern", question=question, hits=sent, **terms)
        return tuple(hit if hit.added else replace(hit, metadata=next(own).metadata) for hit in judged)

    def load(self, data: Any, *, overlaps: str = "refuse", dry_run: bool = False, **options: Any) -> LoadReport:
        from inforce.features.ingest.load import table_of
        from inforce.sources.upload import SentTable

        layout = Layout(*(options.pop(option.name, None) for option in fields(Layout)))
        table = SentTable.of(table_of(expanded(data), layout, options))
        terms = {"overlaps": overlaps, "dry_run": bool(dry_run), "defaults": _as_json(options)}
        report: LoadReport = self.call("load/table", table=table, **terms)
        return report

    def _sync(self, path: object, layout: Layout, defaults: Mapping[str, Any], manner: "Manner") -> SyncReport:
        from inforce.features.ingest.rows import read_defaults
        from inforce.features.ingest.source import Source

        source = Source.at(path, home_of(str(self.line.client.base_url)), layout, read_defaults(defaults)).sent()
        flags = {name: bool(getattr(manner, name)) for name in ("dry_run", "force", "attended")}
        terms = {"overlaps": manner.overlaps, "layout": layout, "defaults": _as_json(defaults), **flags}
        report: SyncReport = self.call("sync", source=source, **terms)
        return report

    def report(
        self, ruling: Ruling, kind: str, note: str | None = None, *, scenario: str | PathLike[str] | None = None
    ) -> Report:
        from inforce.features.replay.report import scenario_file

        with scenario_file(scenario) as write:
            made: Report = self.call("report", ruling=ruling, kind=kind, note=note)
            write(made.scenario)
        return made


@_forwarding
class RemotePolicies(_Remote, Policies):  # type: ignore[override]
    def in_force(self) -> Policy:
        from inforce.validation.policy import read_policy

        return read_policy(self.current().settings)

    def apply(self, policy: Mapping[str, Any] | str | PathLike[str], reason: str | None = None) -> PolicyVersion:
        version: PolicyVersion = self.call("policy/apply", policy=self._settings(policy), reason=reason)
        return version

    def impact(self, policy: Mapping[str, Any] | str | PathLike[str]) -> tuple[Impact, ...]:
        return tuple(self.call("policy/impact", policy=self._settings(policy)))

    def _settings(self, source: Mapping[str, Any] | str | PathLike[str]) -> dict[str, Any]:
        from inforce.service.policy import successor_of
        from inforce.validation.policy import settings_of

        return settings_of(successor_of(self.in_force(), expanded(source)))


@_forwarding
class RemoteAdmin(_Remote, Admin):  # type: ignore[override]
    def verify(self, checkpoint: Checkpoint | str | PathLike[str] | None = None) -> Checkpoint:
        from inforce.features.maintenance.verify import checkpoints_in

        kept = [] if checkpoint is None else checkpoints_in(checkpoint)
        if any(position is None for position, _ in kept):
            raise InvalidArgument("A server needs the checkpoint whole, as POSITION:HASH.")
        given = [{"position": position, "hash": hash} for position, hash in kept] or [None]  # type: ignore[list-item]
        ends: list[Checkpoint] = [self.call("verify", checkpoint=one) for one in given]
        return ends[-1]
