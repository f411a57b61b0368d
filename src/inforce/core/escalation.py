"""What is announced of the things that wait for a person."""

from datetime import timedelta

from msgspec import Struct

from inforce.core.reports import InboxItem
from inforce.core.review import doubt_in
from inforce.core.value import digest, encode

KINDS = ("proposal", "conflict", "doubt", "policy_review")
_LONGEST_PAUSE = 300  # Seconds.


class Notice(Struct, frozen=True):
    """It holds no word of any record, so erasure need not reach it. `id` is the same for as long as the matter is."""

    id: str
    kind: str
    records: tuple[str, ...]
    owner: str | None


def kind_of(item: InboxItem) -> str:
    """An agent's open question is announced as a doubt, since it too can take a value away."""
    return "doubt" if item.kind == "open_question" and doubt_in(item.records[0]) else item.kind


def notice_of(item: InboxItem, namespace: str, policy_version: int) -> Notice:
    ids = tuple(sorted(record.id for record in item.records))
    return Notice(digest(encode((namespace, item.kind, ids or policy_version))), kind_of(item), ids, item.owner)


def pause_after(failures: int) -> timedelta:
    return timedelta(seconds=min(2 ** min(failures, 20), _LONGEST_PAUSE))
