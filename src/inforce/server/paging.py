"""A list, one page at a time. It is read as it was at its first page, so that writes meanwhile shift nothing."""

import re
from dataclasses import replace
from typing import Any

from inforce.app.session import Session
from inforce.core.errors import InvalidQuestion
from inforce.wire.verbs import LARGEST_PAGE, PAGE, Verb

_CURSOR = re.compile(r"([0-9]{1,18})\.([0-9]{1,18})")


def page_of(session: Session, verb: Verb, arguments: dict[str, Any]) -> dict[str, object]:
    limit = arguments.get("limit") if "limit" in verb.takes else arguments.pop("limit", None)
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    position, start = _place_of(arguments.pop("cursor", None), session)
    items, end = verb.call(replace(session, up_to=position), arguments), start + min(limit or PAGE, LARGEST_PAGE)
    return {"items": items[start:end], "next": f"{position}.{end}" if end < len(items) else None}


def _place_of(cursor: object, session: Session) -> tuple[int, int]:
    """A position in the log, and an offset into the list as it was there."""
    if cursor is None:
        with session.ledger.reading() as view:
            return view.position, 0
    if not (found := isinstance(cursor, str) and _CURSOR.fullmatch(cursor)):
        raise InvalidQuestion("The cursor must be the `next` of an earlier page.")
    return int(found[1]), int(found[2])
