"""Sample evidence, and short summaries of records and rulings for assertions."""

EVIDENCE = {"ref": "minutes", "quote": "Agreed."}
LOOSEST_FIRST = ["answer", "warn", "answer_context", "archive_only", "verify_first", "block"]


def ids(records):
    return [record.id for record in records]


def line_of(record):
    """Of a synced record, in its file."""
    return int(record.evidence.ref.partition("#")[0].rpartition(":")[2])


def standing(memory):
    """What the records in force say."""
    found = [*memory.records(status="approved"), *memory.records(status="noted")]
    return sorted(record.text if record.value is None else f"{record.key}={record.value}" for record in found)


def record_id(ruling):
    return ruling.record and ruling.record.id


def loosened(before, after):
    return LOOSEST_FIRST.index(after.action) < LOOSEST_FIRST.index(before.action)


def decide(memory, key, value, scope=None, **fields):
    return memory.decide(key, value, scope=scope, **{"evidence": EVIDENCE, **fields})


def put_within(memory, member, group, **fields):
    """Approves a membership. `member` and `group` are scopes, such as "country=Spain"."""
    return memory.decide(scope=member, within=group, **{"evidence": EVIDENCE, **fields})


def outcome(ruling):
    return ruling.action, ruling.abstention.reason if ruling.abstention else ruling.value
