"""The verbs that are served. Their arguments, defaults and results are those of the methods.

Routes that are no method of `Memory`: what a client needs in order to stand in for one.
"""

import inspect
import operator
from collections import abc
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cached_property, reduce
from types import UnionType
from typing import Any, Literal, Union, Unpack, get_args, get_origin, get_type_hints

from inforce.admin import Admin
from inforce.core.credentials import Identity
from inforce.core.record import Evidence
from inforce.core.results import Checkpoint, LoadReport, SyncReport
from inforce.features.ingest import load
from inforce.features.withhold.withhold import withholding_from_agents
from inforce.memory import Changes, Memory, Policies
from inforce.service import browse
from inforce.service.session import Session
from inforce.sources.table import Layout
from inforce.sources.upload import SentSource, SentTable
from inforce.validation.arguments import key_argument

BODY_BYTES, IMPORT_BYTES = 4 * 2**20, 64 * 2**20
PAGE, LARGEST_PAGE = 100, 5000
# With this header, a write that a person should confirm is refused until the header repeats the digest of its preview.
CONFIRM = "inforce-confirm"


@withholding_from_agents
class Extras:
    def __init__(self, session: Session) -> None:
        self._session = session

    def whoami(self) -> Identity:
        """Say whom the credential stands for."""
        with self._session.ledger.reading() as view:
            policy, actor = self._session.ledger.rules(view).policy, self._session.actor
            return Identity(actor, view.namespace, actor in policy.admins, policy.timezone, self._session.now(view))

    def id_starting(self, prefix: str) -> str:
        """Give the one id that starts so, or else the prefix itself."""
        return browse.id_from_prefix(self._session, prefix)

    def keys_near(self, key: str) -> list[str]:
        """List up to three keys like one that the memory does not hold."""
        return browse.nearest_keys(self._session, key_argument(key))

    def load_table(
        self, table: SentTable, overlaps: str = "refuse", dry_run: bool = False, defaults: dict[str, Any] | None = None
    ) -> LoadReport:
        """`load` a file that the client has read."""
        return load.load(self._session, table, Layout(), overlaps, dry_run, defaults or {})

    def sync(
        self,
        source: SentSource,
        overlaps: str | None = None,
        dry_run: bool = False,
        force: bool = False,
        attended: bool = True,
        layout: Layout | None = None,
        defaults: dict[str, Any] | None = None,
    ) -> SyncReport:
        """`sync` files that the client has read."""
        from inforce.features.ingest.sync import Manner, sync

        manner = Manner(overlaps, dry_run, force, attended)
        return sync(self._session, source, layout or Layout(), defaults or {}, manner)


_HOLDERS: dict[str, Callable[[Session], object]] = {
    "Memory": Memory,
    "Policies": lambda session: Memory(session).policy,
    "Admin": lambda session: Memory(session).admin,
    "Extras": Extras,
}
_JSON = str | bool | int | float | dict[str, Any] | list[Any] | None
_JSON_TYPES: dict[object, object] = {date: str, datetime: str, Decimal: float, Evidence: dict[str, str]}
_CONTAINERS: dict[object, Any] = {abc.Mapping: dict, abc.Sequence: list, abc.Iterable: list}
_FILE_OPTIONS = dict.fromkeys(["encoding", "sheet"])


@dataclass(frozen=True, eq=False)
class Verb:
    """`instead` gives a narrower type to an argument that could name a path, or None if it is not taken."""

    name: str
    method: Callable[..., Any]
    writes: bool = False
    paged: bool = False
    who: Literal["anyone", "people", "admins"] = "anyone"
    instead: Mapping[str, object] = field(default_factory=dict)
    most_bytes: int = BODY_BYTES

    @property
    def holder(self) -> str:
        return self.method.__qualname__.partition(".")[0]

    @property
    def title(self) -> str:
        return self.name.title().replace("/", "")

    def call(self, session: Session, arguments: Mapping[str, Any]) -> Any:
        return self.method(_HOLDERS[self.holder](session), **arguments)

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.method)

    @cached_property
    def _hints(self) -> dict[str, Any]:
        return get_type_hints(self.method)

    @property
    def returns(self) -> Any:
        return self._hints["return"]

    @cached_property
    def has_prompt(self) -> bool:
        """Whether its result has a text for a model, which a reply over HTTP then carries."""
        return hasattr(self.returns, "to_prompt")

    @cached_property
    def takes(self) -> dict[str, Any]:
        """The types of its arguments, as JSON has them."""
        hints: dict[str, Any] = {}
        for name, parameter in list(self.signature.parameters.items())[1:]:
            hint = self._hints[name]
            if parameter.kind is not parameter.VAR_KEYWORD:
                hints[name] = hint
            elif get_origin(hint) is Unpack:
                hints |= get_type_hints(get_args(hint)[0])
            else:
                hints |= get_type_hints(Changes) | {"status": str | None}
        hints = {name: _JSON if hint is Any else hint for name, hint in hints.items()}
        types = {name: self.instead[name] if name in self.instead else _as_json(hint) for name, hint in hints.items()}
        return {name: kind for name, kind in types.items() if kind is not None}

    @cached_property
    def required(self) -> list[str]:
        return [name for name in self.takes if self.default_of(name) is inspect.Parameter.empty]

    def default_of(self, argument: str) -> Any:
        own = self.signature.parameters
        return own[argument].default if argument in own else None


def _as_json(hint: Any) -> Any:
    origin, parts = get_origin(hint), tuple(map(_as_json, get_args(hint)))
    if origin in (Union, UnionType):
        return reduce(operator.or_, dict.fromkeys(parts))
    return _CONTAINERS[origin][parts] if origin in _CONTAINERS else _JSON_TYPES.get(hint, hint)


def _of_memory(names: str, **settings: Any) -> list[Verb]:
    return [Verb(name, getattr(Memory, name), **settings) for name in names.split()]


VERBS = (
    *_of_memory("recall get ask check guard govern brief search changes record diff"),
    *_of_memory("records timeline log inbox", paged=True),
    *_of_memory(
        "propose decide remember approve reject revise confirm retire retract erase revert elevate", writes=True
    ),
    *_of_memory("load", writes=True, instead={"data": list[dict[str, Any]], **_FILE_OPTIONS}, most_bytes=IMPORT_BYTES),
    *_of_memory("report", writes=True, instead={"scenario": None}),
    Verb("load/table", Extras.load_table, writes=True, most_bytes=IMPORT_BYTES),
    Verb("sync", Extras.sync, writes=True, most_bytes=IMPORT_BYTES),
    Verb("policy/current", Policies.current),
    Verb("policy/versions", Policies.versions, paged=True),
    Verb("policy/apply", Policies.apply, writes=True, who="admins", instead={"policy": dict[str, Any]}),
    Verb("policy/rollback", Policies.rollback, writes=True, who="admins"),
    Verb("policy/impact", Policies.impact, paged=True, who="admins", instead={"policy": dict[str, Any]}),
    Verb("token/create", Admin.create_token, writes=True, who="admins"),
    Verb("token/list", Admin.tokens, paged=True, who="admins"),
    Verb("token/revoke", Admin.revoke_token, writes=True, who="admins"),
    Verb("refusals", Admin.refusals, paged=True, who="admins"),
    Verb("rulings", Admin.rulings, paged=True, who="admins"),
    Verb("replay", Admin.replay, who="admins"),
    Verb("verify", Admin.verify, who="admins", instead={"checkpoint": Checkpoint | None}),
    Verb("metrics", Admin.metrics, who="people", instead={"answerer": None, "timeout": None}),
    Verb("whoami", Extras.whoami),
    Verb("lookup/id", Extras.id_starting),
    Verb("lookup/keys", Extras.keys_near),
)
BY_NAME = {verb.name: verb for verb in VERBS}
