"""The log and its projections."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, text, types

revision = "0001"
down_revision = None

# Text sorts by its bytes on both databases.
Text = types.Text().with_variant(types.Text(collation="C"), "postgresql")


def _key(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _create(name: str, *columns: Column[Any], wide: bool = False) -> None:
    op.create_table(name, _key("namespace", Text), *columns, sqlite_with_rowid=wide)


def upgrade() -> None:
    _create_log()
    _create(
        "copy",
        _key("kind", Text),
        _key("path", LargeBinary),
        _key("position", BigInteger),
        *_required(written=BigInteger),
    )
    _create_server_tables()
    _create_projections()
    if op.get_context().dialect.name == "sqlite":
        _create_sqlite_parts()
    else:
        _create_postgresql_parts()


def _create_log() -> None:
    _create(
        "head",
        *_required(position=BigInteger, hash=LargeBinary, policy=Integer, projected=Boolean),
        *_required(erased=BigInteger, generation=Integer, scrubbed=BigInteger),
        Column("recorded", BigInteger),
    )
    _create(
        "txn", _key("position", BigInteger), *_required(recorded=BigInteger, actor=Text, verb=Text, hash=LargeBinary)
    )
    op.create_index("txn_by_time", "txn", ["namespace", "recorded"])
    _create(
        "event",
        _key("position", BigInteger),
        _key("step", Integer),
        *_required(kind=Text, digest=LargeBinary),
        Column("record", Text),
    )
    _create(
        "content",
        _key("position", BigInteger),
        _key("step", Integer),
        *_required(salt=LargeBinary, bytes=LargeBinary),
        wide=True,
    )


def _create_server_tables() -> None:
    _create(
        "credential",
        _key("id", Text),
        *_required(digest=LargeBinary, kind=Text, actor=Text, creator=Text, created=BigInteger),
        *(Column("parent", Text), Column("expires", BigInteger), Column("revoked", BigInteger)),
    )
    op.create_index("credential_by_digest", "credential", ["digest"])
    _create(
        "refusal",
        _key("actor", Text),
        _key("number", BigInteger),
        *_required(at=BigInteger, verb=Text, error=Text),
        Column("target", Text),
    )
    _create(
        "outbox",
        _key("receiver", Text),
        _key("id", Text),
        *_required(body=LargeBinary, created=BigInteger, attempts=Integer),
        Column("due", BigInteger),
    )
    op.create_index("outbox_by_time", "outbox", ["namespace", "receiver", "due"])


def _create_projections() -> None:
    _create("policy", _key("version", Integer), *_required(position=BigInteger, body=LargeBinary), wide=True)
    _create(
        "entry",
        _key("id", Text),
        _key("known_from", BigInteger),
        Column("shape", BigInteger),
        *_required(known_to=BigInteger, slot=BigInteger, pairs=Text, role=Text, valid_from=BigInteger),
        *_required(valid_to=BigInteger, length=Integer, in_force_to=BigInteger, admitted=BigInteger, hint=Boolean),
        *_required(briefed=Boolean, body=LargeBinary),
        wide=True,
    )
    by_end = ["role", "known_to", "length", "valid_to", "valid_from"]
    op.create_index("entry_by_end", "entry", ["namespace", "slot", *by_end])
    by_start = ["role", "known_to", "valid_from", "admitted", "id"]
    op.create_index("entry_by_start", "entry", ["namespace", "slot", *by_start])
    scoped = text("shape IS NOT NULL")
    by_shape = ["namespace", "shape", *by_start, "in_force_to", "pairs"]
    op.create_index("entry_by_shape", "entry", by_shape, sqlite_where=scoped, postgresql_where=scoped)
    briefed = text("briefed")
    op.create_index("entry_briefed", "entry", ["namespace", "known_to"], sqlite_where=briefed, postgresql_where=briefed)
    _create("shape", _key("subject", Text), _key("digest", Text), *_required(names=Text))
    _create(
        "passage",
        _key("number", BigInteger),
        *_required(lane=Text, target=Text, part=Integer),
        Column("name", Text),
        *_required(since=BigInteger),
    )
    op.create_index("passage_by_target", "passage", ["namespace", "target"])
    _create("lane", _key("name", Text), *_required(since=BigInteger))
    _create("vector", _key("number", BigInteger), *_required(bytes=LargeBinary), wide=True)
    _create(
        "scope_value",
        *(_key("phrase", Text), _key("digest", Text), _key("standing", Integer)),
        *_required(name=Text, spelling=Text, since=BigInteger),
    )
    _create("mirrored", _key("id", Text))
    _create("synced", _key("source", Text), *_required(digest=Text, report=LargeBinary), wide=True)


def _create_sqlite_parts() -> None:
    op.execute(
        "CREATE VIRTUAL TABLE words USING fts5("
        "tokens, detail = none, columnsize = 0, tokenize = \"ascii tokenchars '+#'\")"
    )
    op.execute("CREATE TABLE word_space (ordinal INTEGER PRIMARY KEY, namespace TEXT NOT NULL UNIQUE)")
    # Left to guess, the planner takes the namespace to be selective, and scans all of one to find an id.
    op.execute("ANALYZE sqlite_master")
    rows_per_prefix = {
        "sqlite_autoindex_entry_1": "2 1",
        "entry_by_end": "8 6 4 2 1 1",
        "entry_by_start": "8 6 4 1 1 1",
        "entry_by_shape": "16 12 8 1 1 1 1 1",
    }
    for index, rows in rows_per_prefix.items():
        op.execute(f"INSERT INTO sqlite_stat1 VALUES ('entry', '{index}', '1000000 1000000 {rows} noskipscan')")
    op.execute("INSERT INTO sqlite_stat1 VALUES ('entry', 'entry_briefed', '100 100 50 noskipscan')")
    op.execute("INSERT INTO sqlite_stat1 VALUES ('passage', 'passage', '1000000 1000000 1')")
    op.execute("INSERT INTO sqlite_stat1 VALUES ('passage', 'passage_by_target', '1000000 1000000 2 noskipscan')")
    op.execute("ANALYZE sqlite_master")
    for table in ("txn", "event"):
        for change in ("UPDATE", "DELETE"):
            op.execute(
                f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
            )


def _create_postgresql_parts() -> None:
    _create("ruling", _key("number", BigInteger), *_required(body=LargeBinary))
    _create("words", _key("number", BigInteger), *_required(tokens=Text, marks=types.ARRAY(BigInteger)))
    op.execute("CREATE INDEX words_by_mark ON words USING gin (marks) WITH (gin_pending_list_limit = 64)")
    op.execute(
        "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "IF TG_OP = 'DELETE' AND current_setting('inforce.unguarded', true) = 'on' THEN RETURN NULL; END IF; "
        "RAISE 'the log is append-only'; END $$"
    )
    for table in ("txn", "event"):
        op.execute(
            f"CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()"
        )
