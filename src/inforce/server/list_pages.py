"""Cuts the lists of the HTTP API into pages.

A cursor has the position of the log at which the first page was read, so later writes shift nothing. After a dot it
says where the next page starts. For `records` that is the place of the last record shown, which tells nothing of hidden
ones. For the whole `log` it is a position, and for any other list an offset.
"""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from inforce.core.errors import InvalidQuestion
from inforce.core.input_limits import validate_name
from inforce.core.results import Transaction
from inforce.features.withhold.withhold import withholding_from_agents
from inforce.ledger.written_order import START, ListPlace
from inforce.protocol.routes import LARGEST_PAGE, PAGE
from inforce.protocol.verbs import Verb
from inforce.service import browse
from inforce.service.session import Session

_CURSOR = re.compile(r"([0-9]{1,18})\.(.+)")
_NUMBER = re.compile(r"[0-9]{1,18}")
_PLACE = re.compile(r"([0-9]{1,18})\.(-?[0-9]{1,18})\.([0-9]{1,18})\.([0-9a-f]+)")
_BAD_CURSOR = "The cursor must be the `next` of an earlier page."


@withholding_from_agents
class _LongLists:
    """The lists that grow with the whole memory, of which only the page is read."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def records(self, arguments: dict[str, Any], after: ListPlace, size: int) -> list[Any]:
        key, scope, status = map(arguments.get, ("key", "scope", "status"))
        page = browse.record_page(self._session, key, scope, status, after, size)
        return [page.records, page.last and _place_text(page.last)]

    def log(self, first: int, count: int) -> tuple[Transaction, ...]:
        return browse.log_from(self._session, first, count)


def read_page(session: Session, verb: Verb, arguments: dict[str, Any]) -> dict[str, object]:
    limit = arguments.get("limit") if "limit" in verb.parameter_types else arguments.pop("limit", None)
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InvalidQuestion("The limit must be a whole number from 1 up.")
    position, start = _parse_cursor(arguments.pop("cursor", None), session)
    session, size = replace(session, up_to=position), min(limit or PAGE, LARGEST_PAGE)
    if verb.name == "records":
        items, following = _LongLists(session).records(arguments, _parse_place(start), size)
    elif verb.name == "log" and limit is None:
        listed = _LongLists(session).log(_parse_number(start), size + 1)
        items, following = listed[:size], listed[size].position if len(listed) > size else None
    else:
        offset, listed = _parse_number(start), verb.call(session, arguments)
        items, following = listed[offset : offset + size], offset + size if offset + size < len(listed) else None
    return {"items": items, "next": None if following is None else f"{position}.{following}"}


def _parse_cursor(cursor: object, session: Session) -> tuple[int, str | None]:
    if cursor is None:
        with session.ledger.reading() as view:
            return view.position, None
    if not (match := isinstance(cursor, str) and _CURSOR.fullmatch(cursor)):
        raise InvalidQuestion(_BAD_CURSOR)
    return int(match[1]), match[2]


def _parse_number(text: str | None) -> int:
    if text and not _NUMBER.fullmatch(text):
        raise InvalidQuestion(_BAD_CURSOR)
    return int(text or 0)


def _place_text(place: ListPlace) -> str:
    return f"{place.written}.{place.valid_from}.{place.admitted}.{place.id.encode().hex()}"


def _parse_place(text: str | None) -> ListPlace:
    if text is None:
        return START
    with suppress(ValueError):
        if match := _PLACE.fullmatch(text):
            return ListPlace(
                int(match[1]), int(match[2]), int(match[3]), validate_name(bytes.fromhex(match[4]).decode())
            )
    raise InvalidQuestion(_BAD_CURSOR)
