"""The inbox page."""

from starlette.responses import Response

from inforce.server.pages.common import PageRequest, View

_PER_PAGE = 50


def inbox(visit: PageRequest) -> Response:
    items, offset = visit.memory.inbox(), visit.query.get("from", "")
    is_number = offset.isascii() and offset.isdecimal() and len(offset) < 10
    start = int(offset) if is_number and int(offset) < len(items) else 0
    end = start + _PER_PAGE
    earlier, later = max(start - _PER_PAGE, 0) if start else None, end if end < len(items) else None
    return visit.page("inbox", items=items[start:end], total=len(items), earlier=earlier, later=later)


def pages() -> dict[str, View]:
    return {"/": inbox}
