"""The routes that a server offers under `/v1/`, and the limits on a request. Client and server both read them here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from inforce.core.results import Checkpoint

BODY_BYTES, IMPORT_BYTES = 4 * 2**20, 64 * 2**20
PAGE, LARGEST_PAGE = 100, 5000
# With this header, a write that a person should confirm is refused until the header repeats the digest of its preview.
CONFIRM = "inforce-confirm"
_FILE_OPTIONS = dict.fromkeys(["encoding", "sheet"])


@dataclass(frozen=True, eq=False)
class Route:
    """One route: its name, the method that it calls (such as `Memory.get`), and who may call it.

    `type_overrides` narrows the type of an argument that could otherwise name a path on the server. An override of None
    means that the route does not accept the argument.
    """

    name: str
    method_name: str
    writes: bool = False
    paged: bool = False
    who: Literal["anyone", "people", "admins"] = "anyone"
    type_overrides: Mapping[str, object] = field(default_factory=dict)
    max_bytes: int = BODY_BYTES


def _memory_routes(names: str, **settings: Any) -> list[Route]:
    return [Route(name, f"Memory.{name}", **settings) for name in names.split()]


ROUTES = (
    *_memory_routes("recall get ask check guard govern brief search changes record diff diff_change may_replace"),
    *_memory_routes("records timeline log inbox rules", paged=True),
    *_memory_routes(
        "propose decide remember approve reject revise confirm retire retract erase revert elevate", writes=True
    ),
    *_memory_routes("approve_change reject_change rename propose_patterns", writes=True),
    *_memory_routes(
        "load", writes=True, type_overrides={"data": list[dict[str, Any]], **_FILE_OPTIONS}, max_bytes=IMPORT_BYTES
    ),
    *_memory_routes("report", writes=True, type_overrides={"scenario": None}),
    Route("approve/each", "ClientSupport.approve_each", writes=True),
    Route("load/table", "ClientSupport.load_table", writes=True, max_bytes=IMPORT_BYTES),
    Route("sync", "ClientSupport.sync", writes=True, max_bytes=IMPORT_BYTES),
    Route("policy/current", "Policies.current"),
    Route("policy/versions", "Policies.versions", paged=True),
    Route("policy/apply", "Policies.apply", writes=True, who="admins", type_overrides={"policy": dict[str, Any]}),
    Route("policy/rollback", "Policies.rollback", writes=True, who="admins"),
    Route("policy/impact", "Policies.impact", paged=True, who="admins", type_overrides={"policy": dict[str, Any]}),
    Route("token/create", "Admin.create_token", writes=True, who="admins"),
    Route("token/list", "Admin.tokens", paged=True, who="admins"),
    Route("token/revoke", "Admin.revoke_token", writes=True, who="admins"),
    Route("refusals", "Admin.refusals", paged=True, who="admins"),
    Route("rulings", "Admin.rulings", paged=True, who="admins"),
    Route("replay", "Admin.replay", who="admins"),
    Route("verify", "Admin.verify", who="admins", type_overrides={"checkpoint": Checkpoint | None}),
    Route("metrics", "Admin.metrics", who="people", type_overrides={"answerer": None, "timeout": None}),
    Route("whoami", "ClientSupport.whoami"),
    Route("lookup/id", "ClientSupport.id_starting"),
    Route("lookup/keys", "ClientSupport.keys_near"),
)
