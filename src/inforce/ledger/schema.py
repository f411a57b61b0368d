"""The tables, as the latest migration leaves them. Times are microseconds since 1970, in UTC."""

from datetime import UTC, datetime

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, MetaData, Table, Text, text

from inforce.core.time import TICK

REVISION = "0003"
OPEN = 2**62  # As `known_to`: this is the current version.
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

metadata = MetaData()


def micros(moment: datetime) -> int:
    """Returns a time as the tables store it, in microseconds since 1970."""
    return (moment - _EPOCH) // TICK


def moment_of(microseconds: int) -> datetime:
    """Returns the time that a stored number of microseconds stands for."""
    return _EPOCH + microseconds * TICK


def _table(name: str, key: dict[str, type], rest: dict[str, type], *, nullable: str = "", wide: bool = False) -> Table:
    return Table(
        name,
        metadata,
        *(Column(column, kind, primary_key=True) for column, kind in {"namespace": Text, **key}.items()),
        *(Column(column, kind, nullable=column in nullable.split()) for column, kind in rest.items()),
        sqlite_with_rowid=wide,
    )


# The log: the truth, and the one format that must stay readable.
head = _table(
    "head",
    {},
    {"position": BigInteger, "hash": LargeBinary, "recorded": BigInteger, "policy": Integer, "projected": Boolean}
    # See `view.Head`. `scrubbed` is the last erasure of which no byte is left in the database's files.
    | {"erased": BigInteger, "generation": Integer, "scrubbed": BigInteger},
    nullable="recorded",
)
txn = _table(
    "txn", {"position": BigInteger}, {"recorded": BigInteger, "actor": Text, "verb": Text, "hash": LargeBinary}
)
event = _table(
    "event",
    {"position": BigInteger, "step": Integer},
    {"kind": Text, "record": Text, "digest": LargeBinary},
    nullable="record",
)
content = _table(
    "content", {"position": BigInteger, "step": Integer}, {"salt": LargeBinary, "bytes": LargeBinary}, wide=True
)
Index("txn_by_time", txn.c.namespace, txn.c.recorded)
LOG = (head, txn, event, content)

# Neither log nor projection: the paths that content was written to, and when each position was first written there.
copy = _table("copy", {"kind": Text, "path": LargeBinary, "position": BigInteger}, {"written": BigInteger})

# Neither log nor projection: see `branch_trust`.
trusted_branch = _table(
    "trusted_branch",
    {"repository": Text},
    {"remote": Text, "url": Text, "branch": Text, "actor": Text, "admitted": Text},
)

# What a server needs, which is neither log nor projection. See `credentials` and `outbox`.
credential = _table(
    "credential",
    {"id": Text},
    {"digest": LargeBinary, "kind": Text, "actor": Text, "creator": Text, "parent": Text}
    | {"created": BigInteger, "expires": BigInteger, "revoked": BigInteger, "access": Text, "scope": Text},
    nullable="parent expires revoked scope",
)
Index("credential_by_digest", credential.c.digest)
refusal = _table(
    "refusal",
    {"actor": Text, "number": BigInteger},
    {"at": BigInteger, "verb": Text, "target": Text, "error": Text},
    nullable="target",
)
outbox = _table(
    "outbox",
    {"receiver": Text, "id": Text},
    {"body": LargeBinary, "created": BigInteger, "due": BigInteger, "attempts": Integer},
    nullable="due",
)
Index("outbox_by_time", outbox.c.namespace, outbox.c.receiver, outbox.c.due)

# Projections. A migration that changes one clears `head.projected`, and the next open replays the log.
policy = _table("policy", {"version": Integer}, {"position": BigInteger, "body": LargeBinary}, wide=True)
# One row for each version of each entry, valid for the positions from `known_from` up to `known_to`.
entry = _table(
    "entry",
    {"id": Text, "known_from": BigInteger},
    {
        "known_to": BigInteger,
        "slot": BigInteger,  # A digest of the key and scope.
        "shape": BigInteger,  # A digest of the key and the scope's names; NULL without a scope.
        "pairs": Text,  # A digest of each name and value of the scope.
        "role": Text,
        "valid_from": BigInteger,
        "valid_to": BigInteger,  # See `displacement.last_affected_at`.
        "length": Integer,  # See `rows.LENGTHS`.
        "in_force_to": BigInteger,  # Equal to `valid_from` if it is never in force.
        "admitted": BigInteger,
        "hint": Boolean,
        "briefed": Boolean,  # True if a brief may list the entry, or the entry blocks its own subject.
        "body": LargeBinary,
        "written": BigInteger,  # The position that added the record.
    },
    nullable="shape",
    wide=True,
)
# The sets of scope names that each key has been used with, as JSON. Digests keep primary keys short.
shape = _table("shape", {"subject": Text, "digest": Text}, {"names": Text})
# See `passages.PassageRow`. The dialect keeps an index of their words.
passage = _table(
    "passage",
    {"number": BigInteger},
    {"lane": Text, "target": Text, "part": Integer, "name": Text, "since": BigInteger},
    nullable="name",
)
lane = _table("lane", {"name": Text}, {"since": BigInteger})
vector = _table("vector", {"number": BigInteger}, {"bytes": LargeBinary}, wide=True)
# `phrase` is a digest of the value's words. `standing` is the `TrustLevel` of a record that has used the value.
scope_value = _table(
    "scope_value",
    {"phrase": Text, "digest": Text, "standing": Integer},
    {"name": Text, "spelling": Text, "since": BigInteger},
)
Index("scope_value_by_name", scope_value.c.namespace, scope_value.c.name)
# The ranges and lists in scopes: see `scope_sets`. `owner` is a digest of the key and the name.
scope_set = _table(
    "scope_set",
    {"owner": BigInteger, "cell": Text, "digest": Text},
    {"subject": Text, "value": Text, "low": Text, "high": Text},
)
# The records that were proposed under the name of a change, by a digest of that name.
change_part = _table("change_part", {"digest": Text, "id": Text}, {})
# From the position `since` on, the canonical key `subject` stands for `key`. See `key_names`.
key_name = _table("key_name", {"subject": Text, "since": BigInteger}, {"key": Text})
# The ids of the records that `sync` keeps in step with entries of files.
mirrored = _table("mirrored", {"id": Text}, {})
# For each source's last sync: a digest of its settings and, in `report`, its manifest. `erase` clears the table.
synced = _table("synced", {"source": Text}, {"digest": Text, "report": LargeBinary}, wide=True)
# Where each key's rows are in the last published text of each name: see `publish/outlines.py`. `erase` clears it.
outline = _table("outline", {"name": Text}, {"body": LargeBinary}, wide=True)
PROJECTIONS = (
    policy,
    entry,
    shape,
    passage,
    lane,
    vector,
    scope_value,
    scope_set,
    change_part,
    key_name,
    mirrored,
    synced,
    outline,
)

Index("passage_by_target", passage.c.namespace, passage.c.target)
_c = entry.c
Index("entry_by_end", _c.namespace, _c.slot, _c.role, _c.known_to, _c.length, _c.valid_to, _c.valid_from)
Index("entry_by_start", _c.namespace, _c.slot, _c.role, _c.known_to, _c.valid_from, _c.admitted, _c.id)
Index("entry_briefed", _c.namespace, _c.known_to, sqlite_where=text("briefed"))
Index("entry_briefed_claims", _c.namespace, _c.known_to, sqlite_where=text("briefed AND role = 'claim'"))
Index("entry_pending", _c.namespace, _c.known_to, sqlite_where=text("role = 'pending'"))
# Its condition always holds, and keeps the planner from choosing it for other queries.
Index("entry_in_order", _c.namespace, _c.written, _c.valid_from, _c.admitted, _c.id, sqlite_where=text("written > 0"))
Index(
    "entry_by_shape",
    *(_c.namespace, _c.shape, _c.role, _c.known_to, _c.valid_from, _c.admitted, _c.id, _c.in_force_to, _c.pairs),
    sqlite_where=text("shape IS NOT NULL"),
)

# The twin indexes, each with its WHERE clause. They duplicate other indexes so that damage shows, in SQLite alone.
TWINS = {
    "entry_twin": "known_from > 0",
    "entry_shape_twin": "known_from > 0 AND shape IS NOT NULL AND role = 'claim'",
    "entry_briefed_twin": "known_from > 0 AND briefed",
    "shape_twin": "names > ''",
    "scope_set_twin": "digest > ''",
}
for _name, _columns in {
    "entry_twin": (_c.slot, _c.role, _c.known_to, _c.length, _c.valid_to, _c.valid_from, _c.known_from),
    "entry_shape_twin": (
        _c.shape,
        _c.known_to,
        _c.valid_from,
        _c.admitted,
        _c.id,
        _c.in_force_to,
        _c.pairs,
        _c.known_from,
    ),
    "entry_briefed_twin": (_c.known_to, _c.role, _c.known_from),
    "shape_twin": (shape.c.subject, shape.c.names),
    "scope_set_twin": tuple(scope_set.c[name] for name in ("owner", "cell", "low", "high", "value")),
}.items():
    Index(_name, _columns[0].table.c.namespace, *_columns, sqlite_where=text(TWINS[_name])).ddl_if(dialect="sqlite")
