"""`Connection`: what a `Memory` that was opened at a server's URL holds in place of a session.

The server never opens a client's paths, so the verbs that take files read and write them on the client.
"""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeVar, get_type_hints

from inforce.client.forwarding import not_served_error
from inforce.client.http import HttpClient
from inforce.core.credentials import Identity, require_agent
from inforce.core.errors import InvalidArgument, InvalidRecord, NotAuthorized, PolicyError
from inforce.core.names import is_agent, parse_actor
from inforce.core.policy import Policy
from inforce.core.record import Evidence
from inforce.core.results import Checkpoint, Impact, LoadReport, PolicyVersion, Report, SyncReport
from inforce.core.ruling import Ruling
from inforce.core.value import validate_value
from inforce.features.guard.results import GovernedHit
from inforce.protocol.routes import ROUTES
from inforce.service.locations import expand_home, home_of
from inforce.sources.table import Layout
from inforce.validation.arguments import parse_argument

if TYPE_CHECKING:
    from inforce.features.ingest.sync import SyncOptions

_Result = TypeVar("_Result")
_ROUTE_BY_NAME = {route.name: route for route in ROUTES}
_ROUTE_BY_METHOD = {route.method_name: route for route in ROUTES}


@dataclass(frozen=True)
class Connection:
    """An HTTP client, and the identity that the server gave for its token."""

    http: HttpClient
    identity: Identity

    @classmethod
    def open(cls, url: str, namespace: str, actor: str | None, policy: Policy | None) -> Self:
        """Connect to a server.

        The token determines the actor and the namespace. `namespace`, `actor` and `policy` are only checked against the
        server's, and a mismatch raises an error.
        """
        http = HttpClient.connect(url.strip())
        try:
            identity = http.call(_ROUTE_BY_NAME["whoami"], {}, Identity)
            connection = cls(http, identity)
            if namespace not in ("default", identity.namespace):
                raise NotAuthorized(f"The token is for the namespace {identity.namespace}, not {namespace}.")
            if actor is not None:
                connection.require_actor(actor)
            elif (default_actor := os.environ.get("INFORCE_ACTOR")) and is_agent(parse_actor(default_actor)):
                require_agent(identity.actor)
            if policy and policy != connection.fetch_policy():
                raise PolicyError("The server has another policy. Leave the policy out, or use `policy apply`.")
        except BaseException:
            http.client.close()
            raise
        return connection

    def close(self) -> None:
        self.http.client.close()

    def require_actor(self, actor: str) -> None:
        if parse_actor(actor) != self.identity.actor:
            raise NotAuthorized(f"The token is that of {self.identity.actor}; to act as {actor}, use theirs.")

    def serves(self, method: Callable[..., Any]) -> bool:
        return method.__qualname__ in _ROUTE_BY_METHOD or method.__qualname__ in _CLIENT_SIDE

    def forward(self, method: Callable[..., Any], positional: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        """Have the server carry out a call to a method of `Memory`, `Policies` or `Admin`."""
        if prepare_and_send := _CLIENT_SIDE.get(method.__qualname__):
            return prepare_and_send(self, *positional, **keywords)
        route, (signature, returns) = _ROUTE_BY_METHOD[method.__qualname__], _inspect(method)
        arguments = dict(list(signature.bind(None, *positional, **keywords).arguments.items())[1:])
        arguments |= arguments.pop("fields", None) or arguments.pop("changes", None) or {}
        if any(arguments.pop(name, None) is not None for name, kind in route.type_overrides.items() if kind is None):
            raise not_served_error()
        return self.http.call(route, _as_json(arguments), returns, "limit" in signature.parameters)

    def call(self, name: str, returns: type[_Result], /, **arguments: Any) -> _Result:
        """Call a route by its name, and decode the reply as `returns`."""
        result: _Result = self.http.call(_ROUTE_BY_NAME[name], _as_json(arguments), returns)
        return result

    def fetch_policy(self) -> Policy:
        from inforce.validation.policy import read_policy

        return read_policy(self.call("policy/current", PolicyVersion).settings)


@cache
def _inspect(method: Callable[..., Any]) -> tuple[inspect.Signature, Any]:
    """The method's signature and its return type."""
    return inspect.signature(method), get_type_hints(method)["return"]


def _as_json(arguments: Mapping[str, Any]) -> dict[str, Any]:
    plain = dict(arguments)
    if "value" in arguments:
        plain["value"] = parse_argument("field value", lambda: validate_value(arguments["value"]), InvalidRecord)
    if isinstance(evidence := arguments.get("evidence"), Evidence):
        plain["evidence"] = {"ref": evidence.ref, "quote": evidence.quote}
    return plain


def _govern(
    connection: Connection, question: str, hits: Iterable[Mapping[str, Any] | str], **options: Any
) -> tuple[GovernedHit, ...]:
    """Call `govern` on the server. Of each hit's metadata only the id is sent, and the rest is restored afterwards."""
    from inforce.features.guard.govern import validate_hits

    originals = validate_hits(hits)
    ids = ({"id": str(hit.metadata["id"])} if hit.metadata.get("id") is not None else {} for hit in originals)
    sent = [{"text": hit.text, "ref": hit.ref, "metadata": id} for hit, id in zip(originals, ids, strict=True)]
    remaining = iter(originals)
    governed = connection.call("govern", tuple[GovernedHit, ...], question=question, hits=sent, **options)
    return tuple(hit if hit.added else replace(hit, metadata=next(remaining).metadata) for hit in governed)


def _load(
    connection: Connection, data: Any, *, overlaps: str = "refuse", dry_run: bool = False, **options: Any
) -> LoadReport:
    from inforce.features.ingest.load import table_of
    from inforce.sources.upload import SentTable

    layout = Layout(*(options.pop(option.name, None) for option in fields(Layout)))
    table = SentTable.of(table_of(expand_home(data), layout, options))
    arguments = {"overlaps": overlaps, "dry_run": bool(dry_run), "defaults": _as_json(options)}
    return connection.call("load/table", LoadReport, table=table, **arguments)


def _sync(
    connection: Connection, path: object, layout: Layout, defaults: Mapping[str, Any], options: "SyncOptions"
) -> SyncReport:
    from inforce.features.ingest.import_rows import read_defaults
    from inforce.features.ingest.sync_source import SyncSource

    source = SyncSource.at(path, home_of(str(connection.http.client.base_url)), layout, read_defaults(defaults)).sent()
    flags = {name: bool(getattr(options, name)) for name in ("dry_run", "force", "attended")}
    arguments = {"overlaps": options.overlaps, "layout": layout, "defaults": _as_json(defaults), **flags}
    return connection.call("sync", SyncReport, source=source, **arguments)


def _report(
    connection: Connection,
    ruling: Ruling,
    kind: str,
    note: str | None = None,
    *,
    scenario: str | PathLike[str] | None = None,
) -> Report:
    from inforce.features.replay.report_ruling import scenario_file

    with scenario_file(scenario) as write:
        report = connection.call("report", Report, ruling=ruling, kind=kind, note=note)
        write(report.scenario)
    return report


def _apply_policy(
    connection: Connection, policy: Mapping[str, Any] | str | PathLike[str], reason: str | None = None
) -> PolicyVersion:
    return connection.call("policy/apply", PolicyVersion, policy=_read_settings(connection, policy), reason=reason)


def _policy_impact(connection: Connection, policy: Mapping[str, Any] | str | PathLike[str]) -> tuple[Impact, ...]:
    return connection.call("policy/impact", tuple[Impact, ...], policy=_read_settings(connection, policy))


def _read_settings(connection: Connection, source: Mapping[str, Any] | str | PathLike[str]) -> dict[str, Any]:
    from inforce.service.policy import read_next_policy
    from inforce.validation.policy import settings_of

    return settings_of(read_next_policy(connection.fetch_policy(), expand_home(source)))


def _verify(connection: Connection, checkpoint: Checkpoint | str | PathLike[str] | None = None) -> Checkpoint:
    from inforce.features.maintenance.verify import parse_checkpoints

    pairs = [] if checkpoint is None else parse_checkpoints(checkpoint)
    if any(position is None for position, _ in pairs):
        raise InvalidArgument("A server needs the checkpoint whole, as POSITION:HASH.")
    checkpoints: list[object] = [{"position": position, "hash": hash} for position, hash in pairs]
    results = [connection.call("verify", Checkpoint, checkpoint=expected) for expected in checkpoints or [None]]
    return results[-1]


# The methods that need work on the client, each with a function that takes the same arguments and replaces it.
_CLIENT_SIDE: dict[str, Callable[..., Any]] = {
    "Memory.govern": _govern,
    "Memory.load": _load,
    "Memory._sync": _sync,
    "Memory.report": _report,
    "Policies.apply": _apply_policy,
    "Policies.impact": _policy_impact,
    "Admin.verify": _verify,
}
